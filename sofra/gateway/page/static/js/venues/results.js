// The list of the venues that match.

import { replyButtons } from "../chat/chat.js";
import { state, watch } from "../core/state.js";
import { joined, number } from "../core/words.js";
import { searchByMenu } from "../search/by-menu.js";
import { searchLink, share } from "../search/links.js";
import { findMore } from "../search/search.js";
import { byId, fill, h } from "../ui/dom.js";
import { emptyState, failureNotice, iconButton, skeleton } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { cuisinesOf, emblem, openBadge, priceOf, stars, whereIs } from "./facts.js";
import { openVenue } from "./venue.js";

export function startResults() {
  watch(["results"], draw);
  watch(["advice"], () => state.results?.total === 0 && draw());
  draw();
}

function draw() {
  const { results } = state;
  const panel = byId("results");
  panel.scrollTop = 0;
  if (!results) return fill(panel, skeleton(6));
  if (results.error) return fill(panel, failureNotice(results.error.message, results.retry));
  fill(byId("status"), `${number(results.total)} mekân bulundu.`);
  fill(panel, results.total ? [heading(results), list(results)] : nothingFound());
}

function heading({ total, question }) {
  const title = h("div", {}, h("h2", {}, `${number(total)} mekân`), question && h("p.muted", {}, question));
  return h(
    "header.panel-head",
    {},
    title,
    iconButton("share", "Aramayı paylaş", () => share("Sofra", searchLink())),
  );
}

function list({ total, venues }) {
  const cards = h("ul.venues", {}, venues.map(card));
  const showMore = async () => {
    more.disabled = true;
    try {
      const added = (await findMore(cards.children.length)).venues.map(card);
      cards.append(...added);
      added[0]?.firstChild.focus();
      more.hidden = !added.length || cards.children.length >= total;
    } catch (failure) {
      toast(failure.message);
    }
    more.disabled = false;
  };
  const more = h("button.button.more", { onclick: showMore, hidden: venues.length >= total }, "Daha fazla göster");
  return [cards, more];
}

function card(venue) {
  const facts = h(
    "span.facts",
    {},
    h("span.title", {}, h("strong", {}, venue.name), stars(venue)),
    h("span.muted", {}, joined([cuisinesOf(venue), priceOf(venue)])),
    h("span.muted.title", {}, h("span", {}, whereIs(venue)), openBadge(venue)),
  );
  const onclick = () => openVenue(venue.id, venue.name);
  return h("li", {}, h("button.venue", { onclick }, emblem(venue), facts));
}

function nothingFound() {
  const { texts, buttons } = state.advice ?? { texts: ["Bir seçimi kaldırın ya da haritada başka bir yere bakın."] };
  const clear = h("button.chip.quiet", { onclick: () => searchByMenu({}, null) }, "Aramayı temizle");
  const accept = replyButtons(buttons?.filter(({ payload }) => payload === "/affirm") ?? []);
  return emptyState("bowl", "Bu sofra boş kaldı", texts.join(" "), accept, clear);
}
