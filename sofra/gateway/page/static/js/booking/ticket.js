// A booking, drawn as a ticket.

import { requestOwn } from "../core/session.js";
import { dateIn, joined, longDate } from "../core/words.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";

export function ticket(booking, ...actions) {
  const { date, time, party_size, code, note } = booking;
  const day = h(
    "span.day",
    { "aria-hidden": true },
    h("b", {}, dateIn(date, { day: "numeric" })),
    dateIn(date, { month: "short" }),
  );
  const facts = h(
    "div",
    {},
    h("h3", {}, booking.venue_name),
    h("p", {}, `${longDate(date)}, `, h("strong", {}, time)),
    h("p.muted", {}, joined([`${party_size} kişi`, booking.name])),
    h("p.muted", {}, booking.phone),
    note && h("p.muted", {}, `Not: ${note}`),
  );
  const stub =
    code && h("div.stub", {}, h("p", {}, h("small.muted", {}, "Rezervasyon kodu"), h("code", {}, code)), actions);
  return h("div.ticket.card", {}, h("div.visit", {}, day, facts), stub);
}

/** A plain link could not carry the token. */
export function calendarButton({ code }) {
  const onclick = async () => {
    try {
      const file = await requestOwn(`/api/bookings/${code}/calendar.ics`);
      h("a", { href: URL.createObjectURL(file), download: `sofra-${code}.ics` }).click();
    } catch (failure) {
      toast(failure.message);
    }
  };
  return h("button.button", { onclick }, icon("calendar"), "Takvime ekle");
}
