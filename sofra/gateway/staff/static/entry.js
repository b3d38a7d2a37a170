// The form for a booking taken by phone.

import { byId } from "/static/js/ui/dom.js";
import { get, send } from "./api.js";
import { slotsOf } from "./sheet.js";
import { dayName } from "./words.js";

const dialog = byId("entry");
const form = dialog.querySelector("form");
const fields = form.elements;
const refusal = form.querySelector("[role=alert]");
const FIELD_AT_FAULT = { name: "guest", phone: "phone", party: "party_size" };

fields.dismiss.addEventListener("click", () => dialog.close());

/** One opening is one draft: however often it is sent, it makes one booking at most. */
export function openEntry(sheet, time, onSaved) {
  const day = { venue_id: sheet.venue.id, day: sheet.day };
  // `randomUUID` is missing from pages served without TLS.
  const draft_id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  form.reset();
  fields.time.value = time ?? "";
  fields.party_size.max = sheet.venue.largest_party;
  refusal.textContent = "";
  byId("entry-day").textContent = dayName(sheet);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const order = typed();
    fields.save.disabled = true;
    try {
      const booking = await send("POST", "/bookings", { ...day, draft_id, ...order });
      dialog.close();
      onSaved(booking);
    } catch (failure) {
      refusal.textContent = failure.message + (failure.reason === "full" ? await otherTimes(day, order) : "");
      fields[FIELD_AT_FAULT[failure.reason]]?.focus();
    } finally {
      fields.save.disabled = false;
    }
  };
  dialog.showModal();
}

function typed() {
  const { time, party_size, guest, phone, note } = Object.fromEntries(new FormData(form));
  return { time, party_size: Number(party_size), name: guest, phone, note };
}

/** The nearest three, so that the caller need not wait while the staff look. */
async function otherTimes(day, order) {
  const minutes = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  const distance = ({ time }) => 720 - Math.abs(720 - Math.abs(minutes(time) - minutes(order.time))); // Round the clock.
  const slots = await get("/day", day).then(slotsOf, () => []);
  const free = slots.filter((slot) => slot.is_bookable && slot.seats_left >= order.party_size);
  const nearest = [...free].sort((a, b) => distance(a) - distance(b)).slice(0, 3);
  const times = free.filter((slot) => nearest.includes(slot)).map((slot) => slot.time);
  return times.length ? ` Yer olan en yakın saatler: ${times.join(", ")}.` : "";
}
