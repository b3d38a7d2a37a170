// Draws a venue's day.

import { byId, fill, h } from "/static/js/ui/dom.js";
import { dayName, daysAhead, guestName } from "./words.js";

const ENDINGS = { cancelled: "İptal edildi", no_show: "Gelmedi" };

export const entriesOf = (sheet) => sheet.hours.flatMap((hour) => hour.entries);
export const slotsOf = (sheet) => sheet.hours.flatMap((hour) => hour.slots);

/** `actions` has `add(time)`, `cancel(booking)` and `markNoShow(booking)`. */
export function drawSheet(sheet, actions) {
  const ahead = daysAhead(sheet);
  const takesBookings = sheet.venue.seats > 0 && ahead >= 0;
  const isOpen = takesBookings && !sheet.is_closed;
  byId("day-name").textContent = dayName(sheet);
  byId("day").value = sheet.day;
  byId("today").hidden = Math.abs(ahead) < 2;
  byId("add").hidden = !isOpen || ahead > sheet.days_ahead || !slotsOf(sheet).length;
  byId("close-day").hidden = !isOpen;
  byId("open-day").hidden = !takesBookings || isOpen;
  fill(byId("totals"), totals(sheet));
  const hours = sheet.hours.filter((hour) => hour.entries.length || !hour.is_over);
  byId("state").textContent = state(sheet, hours);
  fill(byId("hours"), hours.map((hour) => hourRow(hour, sheet.venue.seats, actions)));
}

/** Late in the day, the guests who have been and gone would fill the screen. */
export function scrollToPresent() {
  scrollTo(0, 0);
  document.querySelector(".hour + .hour.now")?.scrollIntoView();
}

function state(sheet, hours) {
  if (sheet.venue.is_retired) return "Bu mekân katalogdan kaldırıldı. Yeni rezervasyon alınmıyor.";
  if (sheet.is_closed) return "Bu tarih rezervasyona kapatıldı.";
  if (!sheet.venue.seats) return "Bu mekân rezervasyon almıyor.";
  if (!slotsOf(sheet).length) return "Çalışma saatlerine göre mekân bu tarihte kapalı.";
  if (daysAhead(sheet) > sheet.days_ahead) return `En fazla ${sheet.days_ahead} gün sonrasına rezervasyon alınır.`;
  return hours.length ? "" : "Bu tarihte rezervasyon yok.";
}

function totals(sheet) {
  const standing = entriesOf(sheet).filter(({ booking }) => booking.status === "confirmed");
  const guests = standing.reduce((sum, { booking }) => sum + booking.party_size, 0);
  const figures = { rezervasyon: standing.length, misafir: guests, kapasite: sheet.venue.seats || "–" };
  return Object.entries(figures).map(([name, figure]) => h("div", {}, h("dt", {}, name), h("dd", {}, `${figure}`)));
}

function hourRow(hour, seats, actions) {
  const slots = hour.is_over || !seats ? [] : hour.slots;
  return h(
    hour.is_now ? "li.hour.now" : "li.hour",
    {},
    h("h2", {}, hour.time.slice(0, 2), hour.is_now && h("small", {}, "şimdi")),
    h("div.slots", {}, slots.map((slot) => slotButton(slot, seats, actions))),
    hour.entries.map((entry) => entryCard(entry, actions)),
  );
}

function slotButton({ time, seats_left, is_bookable }, seats, actions) {
  const level = !seats_left ? "full" : seats_left * 4 <= seats ? "scarce" : "roomy";
  return h(
    `button.slot.${level}`,
    { id: `slot-${time}`, disabled: !is_bookable, onclick: () => actions.add(time) },
    h("strong", {}, time),
    h("span", {}, seats_left ? ` ${seats_left} boş` : " dolu"),
    h("progress", { max: seats, value: seats - seats_left, "aria-hidden": "true" }),
  );
}

function entryCard({ booking, until, dial, can_cancel, can_mark_no_show }, actions) {
  const action = (name, label) =>
    h("button.button", { id: `${name}-${booking.code}`, onclick: () => actions[name](booking) }, label);
  const ending = ENDINGS[booking.status];
  const controls = [
    dial && h("a.button.call", { id: `call-${booking.code}`, href: `tel:${dial}` }, booking.phone),
    can_mark_no_show && action("markNoShow", "Gelmedi"),
    can_cancel && action("cancel", "İptal et"),
    ending && h("span.ending", {}, ending),
  ];
  return h(
    ending ? "article.card.entry.ended" : "article.card.entry",
    {},
    h("h3", {}, guestName(booking)),
    h("p.party", {}, `${booking.party_size} kişi`),
    h("p.muted", {}, `${booking.time}–${until} · ${booking.code}`),
    booking.note && h("p.note", {}, booking.note),
    h("div.controls", {}, controls),
  );
}
