// Gathers venues in a tray, and sets them side by side under the assistant's verdict.

import { payload, send } from "../chat/conversation.js";
import { set, state, watch } from "../core/state.js";
import { body, openDialog } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { failureNotice, iconButton, skeleton } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { cuisinesOf, featuresOf, openBadge, priceOf, stars, whereIs } from "./facts.js";

const MOST = 5;
const ROWS = {
  Puan: stars,
  Fiyat: priceOf,
  Mutfak: cuisinesOf,
  Yer: whereIs,
  Durum: openBadge,
  Özellikler: (venue) => featuresOf(venue).join(", "),
};

const isCompared = (id) => state.compared.some((venue) => venue.id === id);
const names = () => state.compared.map(({ name }) => name).join(", ");

export function startCompare() {
  watch(["compared"], () => {
    const { length } = state.compared;
    byId("tray").hidden = !length;
    byId("compare")?.setAttribute("aria-pressed", isCompared(state.venueId));
    fill(
      byId("tray"),
      iconButton("close", "Karşılaştırmayı boşalt", () => set({ compared: [] })),
      h("p", { role: "status" }, h("strong", {}, names()), length === 1 && h("span", {}, "Bir mekân daha ekleyin.")),
      length > 1 && h("button.button.primary", { onclick: compare }, "Yan yana gör"),
    );
  });
}

export function compareButton(venue) {
  const onclick = () => {
    if (isCompared(venue.id)) set({ compared: state.compared.filter(({ id }) => id !== venue.id) });
    else if (state.compared.length < MOST) set({ compared: [...state.compared, venue] });
    else toast(`En çok ${MOST} mekân karşılaştırılabilir.`);
  };
  const attributes = { id: "compare", "aria-pressed": isCompared(venue.id), onclick };
  return h("button.button", attributes, icon("compare"), "Karşılaştır");
}

function compare() {
  const venues = state.compared;
  const verdict = h("div", { "aria-live": "polite" });
  const ask = () => {
    fill(verdict, skeleton(1));
    send(payload("compare", { venue_id: venues.map(({ id }) => id) }), `Karşılaştır: ${names()}`, {
      reports: true,
    }).then(
      ({ texts }) => fill(verdict, h("p.description", {}, texts.join(" "))),
      (failure) => fill(verdict, failureNotice(failure.message, ask)),
    );
  };
  const cells = (fact) => venues.map((venue) => h("td", {}, fact(venue) || h("span.muted", {}, "Bilinmiyor")));
  const table = h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        venues.map(({ name }) => h("th", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      Object.entries(ROWS).map(([label, fact]) => h("tr", {}, h("th", { scope: "row" }, label), cells(fact))),
    ),
  );
  openDialog("Karşılaştırma").show(body(verdict, h("div.comparison", { tabindex: 0 }, table)));
  ask();
}
