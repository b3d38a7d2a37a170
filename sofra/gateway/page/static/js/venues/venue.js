// A venue's sheet.

import { book } from "../booking/flow.js";
import { payload, say } from "../chat/conversation.js";
import { latestOnly, request, venuePath } from "../core/http.js";
import { set, state, watch } from "../core/state.js";
import { capitalized, joined } from "../core/words.js";
import { share, venueLink } from "../search/links.js";
import { byId, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { externalLink, failureNotice, iconButton, skeleton } from "../ui/parts.js";
import { showTab } from "../ui/sheet.js";
import { compareButton } from "./compare.js";
import { cuisinesOf, emblem, featuresOf, openBadge, priceOf, stars, whereIs } from "./facts.js";

const DIRECTIONS = "https://www.google.com/maps/dir/?api=1&destination=";
const PAGE_TITLE = document.title;
const latest = latestOnly();
let opener = null; // What the diner opened the sheet with, to get the focus back.

/** The assistant is told too, which makes it "burası". */
export function openVenue(id, name) {
  opener = document.activeElement;
  showTab("places");
  if (id !== state.venueId) say(payload("ask_venue", { venue_id: id }), `${name} nasıl bir yer?`, { reports: true });
  set({ venueId: id });
}

export function startVenue() {
  watch(["venueId"], load);
  watch(["options"], () => state.venue && draw(state.venue));
  byId("venue").addEventListener("keydown", ({ key }) => key === "Escape" && close());
}

function close() {
  set({ venueId: null });
}

function load() {
  const { venueId } = state;
  const panel = byId("venue");
  const hadFocus = panel.contains(document.activeElement);
  [panel.hidden, byId("results").hidden] = [!venueId, Boolean(venueId)];
  if (venueId) {
    fill(panel, h("header.venue-head", {}, backButton()), skeleton(3));
    if (opener) panel.focus();
  } else {
    if (hadFocus) opener?.focus();
    opener = null;
  }
  const failed = (failure) => {
    set({ venue: null });
    fill(
      panel,
      h("header.venue-head", {}, backButton()),
      failureNotice(failure.message, failure.status !== 404 && load),
    );
  };
  latest(venueId ? request(venuePath(venueId)) : Promise.resolve(null), draw, failed);
}

function backButton() {
  return iconButton("back", "Listeye dön", close);
}

function draw(venue) {
  set({ venue });
  document.title = venue ? `${venue.name} · Sofra` : PAGE_TITLE;
  if (!venue) return;
  const title = h("div", {}, h("h2", {}, venue.name), h("p.muted", {}, joined([cuisinesOf(venue), whereIs(venue)])));
  const shareButton = iconButton("share", "Mekânı paylaş", () => share(venue.name, venueLink(venue.id)));
  fill(
    byId("venue"),
    h("header.venue-head", {}, backButton(), title, shareButton),
    h("p.summary", {}, stars(venue), venue.price && h("span", {}, priceOf(venue)), openBadge(venue)),
    h("div.description", {}, emblem(venue), h("p", {}, venue.description)),
    actions(venue),
    details(venue),
  );
  fill(byId("status"), venue.description);
}

function actions(venue) {
  const booking = venue.largest_party
    ? h("button.button.primary", { onclick: () => book(venue) }, icon("calendar"), "Masa ayırt")
    : h("p.muted", {}, `Bu mekân Sofra’dan rezervasyon almıyor${venue.phone ? "; arayarak sorabilirsiniz" : ""}.`);
  return h(
    "div.actions",
    {},
    booking,
    venue.phone &&
      h("a.button", { href: `tel:${venue.phone.split(/[;,/]/)[0].replace(/[^\d+]/g, "")}` }, icon("phone"), "Ara"),
    externalLink("a.button", `${DIRECTIONS}${venue.lat},${venue.lon}`, icon("directions"), "Yol tarifi"),
    compareButton(venue),
  );
}

function details(venue) {
  const line = (drawing, label, ...content) =>
    h("div", {}, h("dt", {}, icon(drawing), h("span.visually-hidden", {}, label)), h("dd", {}, content));
  const address = joined([venue.address, ...new Set([venue.neighbourhood, venue.district, venue.city])], ", ");
  const week = venue.week?.split(", ").map((days) => h("p", {}, capitalized(days)));
  const features = featuresOf(venue).map((feature) => h("span.badge.teal", {}, feature));
  return h(
    "dl.details",
    {},
    address && line("pin", "Adres", address),
    line("clock", "Çalışma saatleri", week ?? h("span.muted", {}, "Çalışma saatleri bilinmiyor.")),
    venue.phone && line("phone", "Telefon", venue.phone),
    features.length && line("check", "Özellikler", h("div.row", {}, features)),
  );
}
