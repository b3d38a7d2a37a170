// Keeps the page in step with its address and with the server.

import { byId } from "/static/js/ui/dom.js";
import { forgetToken, get, keepToken, send } from "./api.js";
import { openEntry } from "./entry.js";
import { drawVenues, searchAsTyped } from "./picker.js";
import { askNoShow, askToCancel, askToClose } from "./questions.js";
import { drawSheet, entriesOf, scrollToPresent } from "./sheet.js";
import { shifted, summary } from "./words.js";

const REFRESH_MS = 15_000;
const TOAST_MS = 6_000;

let choice, sheet, toastTimer;
let latestLoad = 0;

const asked = (name) => new URLSearchParams(location.search).get(name);

const actions = {
  add: (time) => openEntry(sheet, time, (booking) => report(`Kaydedildi: ${summary(booking)}. Kod: ${booking.code}`)),
  async cancel(booking) {
    if (await askToCancel(booking)) change("POST", `/bookings/${booking.code}/cancel`, {}, "Rezervasyon iptal edildi.");
  },
  async markNoShow(booking) {
    if (await askNoShow(booking)) change("POST", `/bookings/${booking.code}/no-show`, {}, "Gelmedi olarak işaretlendi.");
  },
};

async function load() {
  const number = ++latestLoad; // An answer that was overtaken is dropped.
  try {
    choice ??= await get("/venues", {});
    const venue_id = choice.is_fixed ? choice.venues[0].id : asked("venue");
    const fresh = venue_id ? await get("/day", { venue_id, day: asked("day") ?? "" }) : null;
    if (number !== latestLoad) return;
    if (JSON.stringify(fresh) !== JSON.stringify(sheet)) show(fresh);
    showTrouble(null);
  } catch (failure) {
    if (number !== latestLoad) return;
    if (failure.reason === "no_venue" && choice && !choice.is_fixed) show(null);
    showTrouble(failure);
  }
}

function show(fresh) {
  const isAnotherDay = fresh?.day !== sheet?.day;
  const focused = document.activeElement.id;
  sheet = fresh;
  if (sheet) drawSheet(sheet, actions);
  else if (!byId("search").value) drawVenues(choice);
  byId("sheet").hidden = byId("leave").hidden = !sheet;
  byId("picker").hidden = Boolean(sheet);
  byId("title").textContent = sheet?.venue.name ?? "Mekân seçin";
  byId("place").textContent = sheet?.venue.place ?? "";
  byId("leave").textContent = choice.is_fixed ? "Çıkış" : "Mekânlar";
  if (focused) byId(focused)?.focus({ preventScroll: true });
  if (isAnotherDay) scrollToPresent();
}

function showTrouble(failure) {
  if (failure?.reason === "no_access") {
    byId("sheet").hidden = true;
    sheet = undefined;
  }
  byId("trouble").hidden = !failure;
  byId("trouble").textContent = failure ? (sheet ? "Liste güncel olmayabilir. " : "") + failure.message : "";
}

function report(text, isFailure = false) {
  byId("toast").classList.toggle("warning", isFailure);
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
  load();
}

const change = (method, path, body, done) =>
  send(method, path, body).then(() => report(done), (failure) => report(failure.message, true));

async function closeDay() {
  const day = { venue_id: sheet.venue.id, day: sheet.day };
  const standing = entriesOf(sheet).filter((entry) => entry.can_cancel).map((entry) => entry.booking);
  const answer = await askToClose(sheet, standing);
  const cancel = answer === "cancel" ? standing.map((booking) => booking.code) : [];
  if (answer) change("PUT", "/day", { ...day, is_closed: true, cancel }, "Gün kapatıldı.");
}

/** Today has no date in the address, so a page that is left open turns to the next day by itself. */
function goTo(day) {
  const query = { venue: sheet.venue.id, ...(day !== sheet.today && { day }) };
  history.replaceState(null, "", `?${new URLSearchParams(query)}`);
  load();
}

const CLICKS = {
  earlier: () => goTo(shifted(asked("day") ?? sheet.today, -1)),
  later: () => goTo(shifted(asked("day") ?? sheet.today, 1)),
  today: () => goTo(sheet.today),
  day: () => byId("day").showPicker(),
  add: () => actions.add(),
  "close-day": closeDay,
  "open-day": () => change("PUT", "/day", { venue_id: sheet.venue.id, day: sheet.day, is_closed: false }, "Gün açıldı."),
  leave() {
    forgetToken();
    location.assign(location.pathname);
  },
};

for (const [id, act] of Object.entries(CLICKS)) byId(id).addEventListener("click", act);
byId("day").addEventListener("change", ({ target }) => target.validity.valid && goTo(target.value));
searchAsTyped(showTrouble);
addEventListener("hashchange", () => location.reload()); // Another link was opened in this tab.

const refresh = () => document.hidden || load();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
keepToken();
load();
