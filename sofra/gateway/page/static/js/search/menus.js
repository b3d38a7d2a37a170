// What each menu offers. `summary` is its chip's text, `controls` its form, and `read` the filters that a form sets.

import { state } from "../core/state.js";
import { capitalized, folded, joined, number, score } from "../core/words.js";
import { fill, h } from "../ui/dom.js";
import { pill } from "../ui/parts.js";
import { CUISINE_KEYS, isPoint, PLACE_KEYS } from "./filters.js";

const MOST_SHOWN = 60;
const MINIMUM_RATINGS = [3.5, 4.5];

export function labelOf(key, value) {
  return state.options?.[key].find((choice) => choice.value === value)?.label ?? value;
}

const labels = (key, values = []) => values.map((value) => labelOf(key, value));
const placeNames = (place) => [...new Set([place.neighbourhood, place.district, place.city].filter(Boolean))];
const counted = (count) => h("small.count", {}, number(count));

function choicePills(key, chosen = [], choices = state.options[key]) {
  return choices.map(({ value, label, count }) =>
    pill({ type: "checkbox", name: key, value, checked: chosen.includes(value) }, capitalized(label), counted(count)),
  );
}

/** A long list under a box that narrows it. What is chosen stays in it. */
function narrowed(label, selector, items, textOf, draw, first = []) {
  const list = h(selector, {}, first);
  const narrow = (typed) => {
    const chosen = [...list.querySelectorAll("input:checked")];
    const words = folded(typed).split(/\s+/);
    const matching = items.filter((item) => words.every((word) => folded(textOf(item)).includes(word)));
    const drawn = matching.slice(0, MOST_SHOWN).map(draw);
    const fresh = drawn.filter((row) => chosen.every(({ value }) => value !== row.firstChild.value));
    fill(
      list,
      chosen.map((input) => input.parentElement),
      fresh,
      !drawn.length && h("p.muted", {}, "Eşleşen yok."),
    );
  };
  narrow("");
  const oninput = ({ target }) => narrow(target.value);
  return [h("input.input", { type: "search", "aria-label": label, placeholder: label, oninput }), list];
}

function placeRow({ count, city, district, neighbourhood }, checked) {
  const place = { city, district, neighbourhood };
  const [name, ...larger] = placeNames(place);
  const input = { type: "radio", name: "place", value: JSON.stringify(place), checked };
  return pill(input, h("span", {}, name, " ", h("small", {}, larger.join(", "))), count && counted(count));
}

const place = {
  title: "Yer",
  keys: PLACE_KEYS,
  summary: (filters) =>
    joined([placeNames(filters)[0], filters.near && (isPoint(filters.near) ? "Yakınımda" : "Mekânın yakını")], ", "),
  controls(filters) {
    const current = placeNames(filters).length ? [placeRow(filters, true)] : [];
    const textOf = (item) => placeNames(item).join(" ");
    return narrowed(
      "Semt, ilçe ya da şehir",
      "div.rows",
      state.options.places,
      textOf,
      (item) => placeRow(item),
      current,
    );
  },
  read: (form, { near, origin }) => (form.has("place") ? JSON.parse(form.get("place")) : { near, origin }),
};

const cuisine = {
  title: "Mutfak",
  keys: CUISINE_KEYS,
  summary({ cuisines = [], any_cuisine = [], not_cuisines = [] }) {
    const without = not_cuisines.length && `${not_cuisines.join(", ")} hariç`;
    return capitalized(joined([cuisines.join(" ve "), any_cuisine.join(" ya da "), without], ", "));
  },
  controls({ cuisines = [], any_cuisine = [], not_cuisines = [] }) {
    const chosen = [...cuisines, ...any_cuisine];
    const known = (value) => state.options.cuisines.find((choice) => choice.value === value);
    const current = choicePills(
      "cuisines",
      chosen,
      chosen.map((value) => known(value) ?? { value, label: value, count: 0 }),
    );
    const draw = (choice) => choicePills("cuisines", [], [choice])[0];
    const option = (name, value, checked, text) => pill({ type: "checkbox", name, value, checked }, text);
    const [box, list] = narrowed(
      "Mutfak ara",
      "div.pills",
      state.options.cuisines,
      (item) => item.label,
      draw,
      current,
    );
    const options = [
      option("all", "yes", cuisines.length > 1, "Seçtiklerimin hepsi olsun"),
      not_cuisines.map((value) => option("not", value, true, `${capitalized(value)} hariç`)),
    ];
    return [box, list, h("div.pills.apart", {}, options)];
  },
  read(form) {
    const chosen = form.getAll("cuisines");
    const key = chosen.length > 1 && !form.has("all") ? "any_cuisine" : "cuisines";
    return { [key]: chosen, not_cuisines: form.getAll("not").filter((value) => !chosen.includes(value)) };
  },
};

/** Every level at once is no constraint. */
const levels = (form, key) => (form.getAll(key).length < state.options[key].length ? form.getAll(key) : []);

const price = {
  title: "Fiyat",
  keys: ["price"],
  summary: (filters) => labels("price", filters.price).join(", "),
  controls: (filters) => h("div.rows", {}, choicePills("price", filters.price)),
  read: (form) => ({ price: levels(form, "price") }),
};

const atLeast = (rating) => `${score(rating)} ve üstü`;

const rating = {
  title: "Puan",
  keys: ["rating", "min_rating"],
  summary: (filters) =>
    joined([...labels("rating", filters.rating), filters.min_rating && atLeast(filters.min_rating)], ", "),
  controls(filters) {
    const minimums = [...new Set([...MINIMUM_RATINGS, filters.min_rating])].filter(Boolean).sort();
    const minimum = (value) =>
      pill({ type: "radio", name: "min_rating", value, checked: value === filters.min_rating }, atLeast(value));
    // A search has levels or a minimum, so choosing the one clears the other.
    const onchange = ({ target }) => {
      for (const input of target.form.querySelectorAll("input")) input.checked &&= input.name === target.name;
    };
    return [
      h("div.rows", { onchange }, choicePills("rating", filters.rating).reverse()),
      h("div.pills.apart", { onchange }, minimums.map(minimum)),
    ];
  },
  read: (form) => ({ rating: levels(form, "rating"), min_rating: Number(form.get("min_rating")) }),
};

const features = {
  title: "Özellikler",
  keys: ["features"],
  summary: (filters) => labels("features", filters.features).join(", "),
  controls: (filters) => h("div.pills", {}, choicePills("features", filters.features)),
  read: (form) => ({ features: form.getAll("features") }),
};

export const MENUS = [place, cuisine, price, rating, features];
