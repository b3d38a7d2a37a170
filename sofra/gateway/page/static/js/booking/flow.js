// Making, changing and cancelling a booking by taps. Each step is a turn of the chat, with its read-back and its yes.

import { privacyLink } from "../about.js";
import { payload, say, send } from "../chat/conversation.js";
import { request, venuePath } from "../core/http.js";
import { load, save } from "../core/saved.js";
import { state } from "../core/state.js";
import { longDate } from "../core/words.js";
import { body, footer, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { failureNotice, skeleton } from "../ui/parts.js";
import { guestFields } from "./guest.js";
import { calendarButton, ticket } from "./ticket.js";
import { whenPicker } from "./when.js";

export function book(venue) {
  const { party_size = 2, ...when } = state.filters.table ?? {};
  const values = { ...when, party_size: Math.min(party_size, venue.largest_party), ...load("guest") };
  new Flow(venue.name).fillIn(venue, values);
}

export function change(booking) {
  const flow = new Flow(booking.venue_name);
  flow.start(
    () => request(venuePath(booking.venue_id)),
    (venue) => flow.fillIn(venue, { ...booking }),
  );
}

export function cancel({ code, venue_name }) {
  const flow = new Flow("Rezervasyonu iptal et");
  flow.start(
    () => flow.turn(payload("cancel_booking", { code }), `${venue_name} rezervasyonumu iptal et.`),
    (reply) => (isReadBack(reply) ? flow.readBack(reply, "Evet, iptal et", ["Vazgeç", flow.close]) : flow.end(reply)),
  );
}

const isReadBack = ({ custom }) => custom.asking?.includes("confirmation");

class Flow {
  #dialog;
  #isUnfinished = false;

  constructor(title) {
    this.#dialog = openDialog(title, () => this.#giveUp());
  }

  close = () => this.#dialog.close();

  start(attempt, then) {
    this.#dialog.show(body(skeleton(2)));
    attempt().then(then, ({ message }) =>
      this.#dialog.show(body(failureNotice(message, () => this.start(attempt, then)))),
    );
  }

  async turn(message, label) {
    this.#isUnfinished = false; // If the reply is lost, the turn may have worked, and the chat offers to try it again.
    const reply = await send(message, label);
    this.#isUnfinished = Boolean(reply.custom.asking);
    if (!this.#dialog.isOpen()) this.#giveUp();
    return reply;
  }

  fillIn(venue, values, refusal) {
    const when = whenPicker(venue, values);
    const problem = h("div.problem", {}, refusal && failureNotice(refusal));
    const submit = h("button.button.primary", { type: "submit" }, "Devam");
    const guest = guestFields(values);
    const onsubmit = (event) => {
      event.preventDefault();
      if (!values.time) return fill(problem, failureNotice("Lütfen bir saat seçin."));
      this.#press(submit, problem, requestFor(venue, values), (reply) => {
        const back = (refused) => this.fillIn(venue, values, refused?.texts.join(" "));
        if (isReadBack(reply)) return this.readBack(reply, "Onayla", ["Düzenle", () => back()], back);
        fill(problem, failureNotice(reply.texts.join(" ")));
        const faulty = guest.map(({ control }) => control).find(({ name }) => reply.custom.asking?.includes(name));
        if (faulty) faulty.focus();
        else when.reload();
      });
    };
    this.#dialog.show(
      h("form.contents", { onsubmit }, body(when.elements, guest, privacyLink()), problem, footer(submit)),
    );
  }

  readBack({ texts, custom }, yes, [no, onNo], onRefusal = (reply) => this.end(reply)) {
    const problem = h("div.problem");
    const onclick = () =>
      this.#press(affirm, problem, ["/affirm", yes], (reply) =>
        reply.custom.asking ? onRefusal(reply) : this.end(reply),
      );
    const affirm = h("button.button.primary", { onclick }, yes);
    const buttons = footer(h("button.button", { onclick: onNo }, no), affirm);
    this.#dialog.show(body(ticket(custom.booking), h("p", { role: "status" }, texts.join(" "))), problem, buttons);
  }

  end({ texts, custom: { booking } }) {
    const isHeld = booking?.status === "confirmed";
    if (isHeld) save("guest", { name: booking.name, phone: booking.phone });
    const medallion = h("span.medallion", {}, icon(booking ? "check" : "info"));
    const outcome = h(
      "div.empty.outcome",
      { role: "status" },
      medallion,
      isHeld && h("h3", {}, "Masanız hazır"),
      h("p", {}, texts.join(" ")),
    );
    const done = h("button.button.primary", { onclick: this.close }, "Tamam");
    this.#dialog.show(body(outcome, isHeld && ticket(booking, calendarButton(booking))), footer(done));
  }

  async #press(button, problem, turn, then) {
    button.disabled = true;
    fill(problem);
    await this.turn(...turn).then(then, ({ message }) => fill(problem, failureNotice(message)));
    button.disabled = false;
  }

  /** A draft left open would take the diner's next "evet" for its own. */
  #giveUp() {
    if (this.#isUnfinished) say("/give_up", "Vazgeçtim.");
    this.#isUnfinished = false;
  }
}

function requestFor(venue, { code, date, time, party_size, name, phone, note = "" }) {
  const details = { date, time, party_size, name, phone, note };
  const visit = `${longDate(date)} ${time}, ${party_size} kişi`;
  return code
    ? [payload("change_booking", { code, ...details }), `Rezervasyonumu değiştir: ${visit}.`]
    : [payload("book", { venue_id: venue.id, ...details }), `${venue.name} için masa ayırt: ${visit}.`];
}
