// "My bookings": the upcoming ones, and the way to bring one back on a new device.

import { payload, send } from "../chat/conversation.js";
import { latestOnly } from "../core/http.js";
import { currentSender, requestOwn } from "../core/session.js";
import { state, watch } from "../core/state.js";
import { body, footer, openDialog } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { emptyState, failureNotice, field, skeleton } from "../ui/parts.js";
import { showTab } from "../ui/sheet.js";
import { cancel, change } from "./flow.js";
import { calendarButton, ticket } from "./ticket.js";

const latest = latestOnly();

export function startBookings() {
  watch(["tab", "turn"], () => state.tab === "bookings" && reload());
  fill(byId("bookings"), skeleton(2));
}

function reload() {
  const upcoming = currentSender() ? requestOwn("/api/bookings") : { bookings: [] };
  latest(Promise.resolve(upcoming), draw, ({ message }) => fill(byId("bookings"), failureNotice(message, reload)));
}

function draw({ bookings }) {
  const recovery = h("button.button", { onclick: recover }, "Kodla geri getir");
  const browse = h("button.button.primary", { onclick: () => showTab("places") }, "Mekânlara bak");
  const hint = "Başka bir cihazda yaptığınız rezervasyonu kodu ve telefonuyla geri getirebilirsiniz.";
  fill(
    byId("bookings"),
    bookings.length
      ? [h("header.panel-head", {}, h("h2", {}, "Yaklaşanlar"), recovery), h("ul.tickets", {}, bookings.map(item))]
      : emptyState("calendar", "Yaklaşan rezervasyonunuz yok", hint, browse, recovery),
  );
}

function item(booking) {
  const changes = h(
    "div.row",
    {},
    h("button.button", { onclick: () => change(booking) }, "Değiştir"),
    h("button.button.danger", { onclick: () => cancel(booking) }, "İptal et"),
  );
  return h("li", {}, ticket(booking, calendarButton(booking), changes));
}

function recover() {
  const dialog = openDialog("Rezervasyonu geri getir");
  const problem = h("div.problem");
  const submit = h("button.button.primary", { type: "submit" }, "Getir");
  const onsubmit = async (event) => {
    event.preventDefault();
    const given = Object.fromEntries(new FormData(event.target));
    submit.disabled = true;
    await send(payload("list_bookings", given), `${given.code} kodlu rezervasyonumu getir.`).then(
      ({ texts, custom }) =>
        custom.acts.includes("booking_found") ? dialog.close() : fill(problem, failureNotice(texts.join(" "))),
      ({ message }) => fill(problem, failureNotice(message)),
    );
    submit.disabled = false;
  };
  const fields = body(
    h("p.muted", {}, "Rezervasyonun kodunu ve o sırada verdiğiniz telefon numarasını yazın."),
    field("Rezervasyon kodu", {
      name: "code",
      required: true,
      maxlength: 20,
      autocapitalize: "characters",
      autocomplete: "off",
    }),
    field("Telefon", { name: "phone", required: true, maxlength: 30, type: "tel", autocomplete: "tel" }),
  );
  dialog.show(h("form.contents", { onsubmit }, fields, problem, footer(submit)));
}
