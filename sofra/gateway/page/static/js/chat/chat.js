// Draws the conversation, and takes the next message.

import { calendarButton, ticket } from "../booking/ticket.js";
import { state, watch } from "../core/state.js";
import { searchNearMe } from "../search/by-menu.js";
import { byId, fill, h } from "../ui/dom.js";
import { failureNotice } from "../ui/parts.js";
import { showTab } from "../ui/sheet.js";
import { followConversation, say } from "./conversation.js";

const drawn = new Map(); // Elements by key. A screen reader reads out what is added, so nothing is drawn twice.

export function startChat() {
  const [input, talk] = [byId("message"), byId("talk")];
  const scrollToEnd = () => talk.scrollTo({ top: talk.scrollHeight });
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!input.value.trim() || !state.filters) return;
    say(input.value.trim());
    input.value = "";
    showTab("chat");
  });
  followConversation((exchanges) => {
    byId("welcome").hidden = exchanges.length > 0;
    drawLog(exchanges);
    dropOldTickets(exchanges);
    drawNext(exchanges.at(-1));
    scrollToEnd();
  });
  new ResizeObserver(scrollToEnd).observe(talk);
  watch(["options"], drawWelcome);
  drawWelcome();
}

export function replyButtons(buttons) {
  return buttons.map(({ title, payload }) => h("button.chip.reply", { onclick: () => say(payload, title) }, title));
}

function drawWelcome() {
  const { places = [], cuisines = [] } = state.options ?? {};
  const district = places.find((place) => place.district)?.district;
  const examples = [
    district && `${district} tarafında ${cuisines[0]?.label ?? "bir yer"} arıyorum`,
    "Şu an açık bir yer öner",
    "Neler yapabilirsin?",
  ];
  fill(
    byId("welcome"),
    h("h3", {}, "Buyurun, sofraya!"),
    h("p.muted", {}, "Ne yemek istediğinizi bir arkadaşınıza anlatır gibi yazın. Yeri bulayım, masanızı ayırtayım."),
    state.options && replyButtons(examples.filter(Boolean).map((text) => ({ title: text, payload: text }))),
  );
}

function drawLog(exchanges) {
  const wanted = new Map();
  for (const { key, label, reply } of exchanges) {
    if (label) wanted.set(key, () => bubble("diner", "Siz", label));
    if (reply) wanted.set(`${key} reply`, () => answer(reply));
  }
  for (const [key, element] of drawn) if (!wanted.has(key) && drawn.delete(key)) element.remove();
  let previous = null;
  for (const [key, draw] of wanted) {
    if (!drawn.has(key)) {
      drawn.set(key, draw());
      if (previous) previous.after(drawn.get(key));
      else byId("log").prepend(drawn.get(key));
    }
    previous = drawn.get(key);
  }
  for (const { key, failure } of exchanges) drawn.get(key)?.classList.toggle("failed", Boolean(failure));
}

/** A ticket stays in the chat only until its booking is changed or cancelled. */
function dropOldTickets(exchanges) {
  const settled = exchanges.filter(({ reply }) => reply && settledBooking(reply));
  const latest = new Map(settled.map(({ key, reply }) => [settledBooking(reply).code, key]));
  for (const { key, reply } of settled) {
    if (latest.get(settledBooking(reply).code) !== key) drawn.get(`${key} reply`).querySelector(".ticket")?.remove();
  }
}

function settledBooking({ custom: { booking, asking } }) {
  return booking?.status !== "draft" && !asking?.includes("confirmation") && booking;
}

function bubble(side, speaker, text) {
  return h(`p.bubble.${side}`, {}, h("span.visually-hidden", {}, `${speaker}: `), text);
}

function answer(reply) {
  const booking = settledBooking(reply);
  const bubbles = reply.texts.map((text) => bubble("sofra", "Sofra", text));
  return h("div.answer", {}, bubbles, booking?.status === "confirmed" && ticket(booking, calendarButton(booking)));
}

function locationOffer({ custom }) {
  return custom.asking?.includes("place") && h("button.chip.reply", { onclick: searchNearMe }, "Konumumu kullan");
}

/** Only the last message can be tried again: an old "evet" must not answer a new question. */
function drawNext(last) {
  const next = byId("next");
  if (next.contains(document.activeElement)) next.parentElement.focus({ preventScroll: true });
  const retry = () => say(last.message, last.label);
  if (!last) fill(next);
  else if (last.reply) fill(next, replyButtons(last.reply.buttons), locationOffer(last.reply));
  else if (last.failure) fill(next, failureNotice(last.failure, retry));
  else fill(next, h("p.bubble.sofra.typing", { role: "img", "aria-label": "Sofra yazıyor" }, h("i"), h("i"), h("i")));
}
