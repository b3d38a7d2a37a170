// How a venue's facts look, in the list, on its sheet and in a comparison. What is unknown is not shown.

import { state } from "../core/state.js";
import { capitalized, distance, joined, score } from "../core/words.js";
import { isPoint } from "../search/filters.js";
import { labelOf } from "../search/menus.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const DRAWINGS = [
  ["skewer", "accent", /kebap|ızgara|döner|köfte|dürüm|ciğer|kokoreç|steak|tantuni/],
  ["fish", "teal", /deniz|balık|suşi|midye|meze/],
  ["pide", "saffron", /pide|lahmacun|börek|gözleme|fırın|simit/],
  ["pizza", "accent", /pizza|italyan/],
  ["burger", "saffron", /burger|sandviç|tost|fast food|sosisli/],
  ["cake", "saffron", /tatlı|pasta|dondurma|baklava|künefe|waffle/],
  ["tea", "accent", /kahv|kafe|çay/],
  ["bowl", "teal", /çorba|yemekleri|mantı|makarna|çin|salata/],
];

export function emblem({ cuisines }) {
  const fitting = cuisines.flatMap((cuisine) => DRAWINGS.filter(([, , words]) => words.test(cuisine)));
  const [drawing, colour] = fitting[0] ?? ["plate", "teal"];
  return h(`span.emblem.${colour}`, {}, icon(drawing));
}

export function stars({ rating }) {
  return rating !== null && h("span.stars", {}, icon("star"), h("span.visually-hidden", {}, "Puanı "), score(rating));
}

export function openBadge({ open_now }) {
  return open_now !== null && (open_now ? h("span.open", {}, "Şu an açık") : h("span.closed", {}, "Şu an kapalı"));
}

export const priceOf = ({ price }) => price && labelOf("price", price);
export const cuisinesOf = ({ cuisines }) => cuisines.map(capitalized).join(", ");
export const featuresOf = ({ features }) => features.map((feature) => labelOf("features", feature));

export function whereIs(venue) {
  const from = [state.filters.near, state.location].find(isPoint);
  const away = from && distance(L.latLng(from.lat, from.lon).distanceTo([venue.lat, venue.lon]));
  const places = [...new Set([venue.neighbourhood, venue.district, venue.city])].filter(Boolean);
  return joined([places.slice(0, 2).join(", "), away]);
}
