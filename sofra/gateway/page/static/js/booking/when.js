// The part of the booking form that picks the party, the day and the time. It offers only what is free.

import { latestOnly, request, venuePath } from "../core/http.js";
import { requestOwn } from "../core/session.js";
import { dateIn, dayName, longDate } from "../core/words.js";
import { fill, h } from "../ui/dom.js";
import { failureNotice, iconButton, pill, skeleton } from "../ui/parts.js";

const MEALS = [
  ["05:00", "Sabaha karşı"],
  ["11:30", "Sabah"],
  ["17:00", "Öğle"],
  ["24:00", "Akşam"],
];

/** `chosen` is {party_size, date, time}, and `code` for a booking that is being changed. It is kept up to date. */
export function whenPicker(venue, chosen) {
  const latest = latestOnly();
  const held = { ...chosen };
  const [count, days, times] = [h("output"), h("div.days"), h("div.times")];
  const pickDate = ({ target }) => {
    if (!target.value || !target.validity.valid) return;
    chosen.date = target.value;
    reload();
  };
  const otherDay = h("input.input", { type: "date", onchange: pickDate });

  const ask = (path, query) => {
    const { party_size, code = "" } = chosen;
    return (code ? requestOwn : request)(`${venuePath(venue.id)}/${path}`, { query: { party_size, code, ...query } });
  };

  async function findDays() {
    const free = await ask("days");
    if (chosen.date && !free.days.some(({ date }) => date === chosen.date)) {
      free.days.push(await ask("times", { date: chosen.date }));
    }
    return free;
  }

  function reload() {
    fill(count, `${chosen.party_size} kişi`);
    fill(times, skeleton(1));
    latest(findDays(), drawDays, (failure) => fill(times, failureNotice(failure.message, reload)));
  }

  function drawDays(free) {
    chosen.date ??= (free.days.find((day) => day.times.length) ?? free.days[0]).date;
    Object.assign(otherDay, { min: free.days[0].date, max: free.last_date });
    const dayPill = (day) => {
      const checked = day.date === chosen.date;
      const input = { type: "radio", name: "date", checked, disabled: !checked && !day.times.length };
      const label = [h("small", {}, dayName(day.date)), h("b", {}, dateIn(day.date, { day: "numeric" }))];
      const named = { "aria-label": longDate(day.date), onchange: () => drawTimes(day) };
      return pill({ ...input, ...named }, label, h("small", {}, dateIn(day.date, { month: "short" })));
    };
    fill(days, free.days.map(dayPill));
    const current = days.querySelector(":checked").parentElement;
    days.scrollLeft = current.offsetLeft - (days.clientWidth - current.offsetWidth) / 2;
    drawTimes(free.days.find(({ date }) => date === chosen.date));
  }

  function drawTimes(day) {
    // A booking may be at a minute that is never offered, and can stay there.
    const own = held.code && held.date === day.date ? [held.time] : [];
    const offered = [...new Set([...day.times, ...own])].sort();
    chosen.date = otherDay.value = day.date;
    if (!offered.includes(chosen.time)) chosen.time = undefined;
    const timePill = (time) =>
      pill({ type: "radio", name: "time", checked: time === chosen.time, onchange: () => (chosen.time = time) }, time);
    const groups = MEALS.map((meal) => {
      const within = offered.filter((time) => MEALS.find(([until]) => time < until) === meal);
      return within.length && [h("p.muted", {}, meal[1]), h("div.slots", {}, within.map(timePill))];
    });
    fill(times, offered.length ? groups : h("p.muted", {}, "Bu gün için boş masa yok. Başka bir gün seçin."));
  }

  const step = (by) => () => {
    const size = chosen.party_size + by;
    if (size < 1 || size > venue.largest_party) return;
    chosen.party_size = size;
    reload();
  };
  const stepper = h(
    "div.stepper",
    {},
    iconButton("minus", "Bir kişi eksilt", step(-1)),
    count,
    iconButton("plus", "Bir kişi ekle", step(1)),
  );
  reload();
  return {
    reload,
    elements: [
      h("div.party", {}, h("strong", {}, "Kaç kişisiniz?"), stepper),
      h("fieldset", {}, h("legend", {}, "Gün"), days, h("label.other-day", {}, "Başka bir gün", otherDay)),
      h("fieldset", {}, h("legend", {}, "Saat"), times),
    ],
  };
}
