// The row of menus. Each chip shows its part of the search in force, whether a menu or a message set it.

import { latestOnly } from "../core/http.js";
import { state, watch } from "../core/state.js";
import { joined, longDate, number } from "../core/words.js";
import { body, footer, openDialog } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { searchByMenu } from "./by-menu.js";
import { changed, PLACE_KEYS } from "./filters.js";
import { MENUS } from "./menus.js";
import { findVenues } from "./search.js";

const SORTS = { best: "Önce en iyiler", cheapest: "Önce en hesaplılar", nearest: "Önce en yakınlar" };

export function startChips() {
  const chips = MENUS.map((menu) => h("button.chip", { "aria-haspopup": "dialog", onclick: () => openMenu(menu) }));
  const toggle = () => searchByMenu(changed(state.filters, ["open_now"], { open_now: !state.filters.open_now }));
  const openNow = h("button.chip", { onclick: toggle }, "Şu an açık");
  const others = h("span.contents");
  const draw = () => {
    const filters = state.filters ?? {};
    MENUS.forEach((menu, at) => drawChip(chips[at], menu.title, menu.summary(filters)));
    for (const chip of [...chips, openNow]) chip.disabled = !state.options;
    openNow.setAttribute("aria-pressed", Boolean(filters.open_now));
    fill(others, removableChips(filters));
  };
  fill(byId("menus"), chips, openNow, others);
  watch(["filters", "bbox", "options"], draw);
  draw();
}

function drawChip(chip, title, summary) {
  const isNews = summary && summary !== chip.textContent;
  chip.classList.toggle("set", Boolean(summary));
  chip.setAttribute("aria-label", joined([title, summary], ": "));
  fill(chip, h("span", {}, summary || title), icon("down"));
  if (isNews) chip.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** For what no menu sets. */
function removableChips(filters) {
  const chip = (text, onclick) =>
    h("button.chip.set", { "aria-label": `Kaldır: ${text}`, onclick }, h("span", {}, text), icon("close"));
  const without = (key) => () => searchByMenu(changed(filters, [key]));
  const { date, time, party_size } = filters.table ?? {};
  const table = joined([
    date || time || party_size ? "Boş masa" : "Rezervasyon alanlar",
    date && longDate(date),
    time,
    party_size && `${party_size} kişi`,
  ]);
  return [
    state.bbox && chip("Haritadaki alan", () => searchByMenu(filters, null)),
    filters.table && chip(table, without("table")),
    filters.sort && chip(SORTS[filters.sort], without("sort")),
    filters.left_out && chip("Bilgisi eksik olanlar", without("left_out")),
    Object.keys(filters).length && h("button.chip.quiet", { onclick: () => searchByMenu({}, null) }, "Temizle"),
  ];
}

function openMenu(menu) {
  const dialog = openDialog(menu.title);
  const latest = latestOnly();
  const chosen = () => changed(state.filters, menu.keys, menu.read(new FormData(form), state.filters));
  const apply = (filters) => {
    dialog.close();
    searchByMenu(filters);
  };
  const count = () => {
    const filters = chosen();
    latest(
      findVenues(filters, { limit: 0, bbox: PLACE_KEYS.some((key) => filters[key]) ? null : state.bbox }),
      ({ total }) => fill(submit, total ? `${number(total)} mekânı göster` : "Sonuç yok, yine de ara"),
      () => fill(submit, "Göster"),
    );
  };
  const onsubmit = (event) => {
    event.preventDefault();
    apply(chosen());
  };
  const submit = h("button.button.primary", { type: "submit" }, "Göster");
  const clear = h("button.button", { onclick: () => apply(changed(state.filters, menu.keys)) }, "Fark etmez");
  const form = h(
    "form.contents",
    { onchange: count, onsubmit },
    body(menu.controls(state.filters)),
    footer(clear, submit),
  );
  // A choice's count is of the whole catalogue, and would mislead within a search.
  form.classList.toggle("uncounted", Boolean(state.bbox) || Object.keys(changed(state.filters, menu.keys)).length > 0);
  dialog.show(form);
  count();
}
