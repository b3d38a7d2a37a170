// Finds a venue. The server searches, since there may be thousands.

import { number } from "/static/js/core/words.js";
import { byId, fill, h } from "/static/js/ui/dom.js";
import { get } from "./api.js";

export function drawVenues({ venues, total }) {
  fill(byId("venues"), venues.map(venueLink));
  byId("found").textContent = count(venues.length, total);
}

export function searchAsTyped(onTrouble) {
  const search = byId("search");
  search.addEventListener("input", async () => {
    const q = search.value;
    try {
      const choice = await get("/venues", { q });
      if (q === search.value) drawVenues(choice);
      onTrouble(null);
    } catch (failure) {
      onTrouble(failure);
    }
  });
}

function count(shown, total) {
  if (!total) return "Rezervasyon alan böyle bir mekân bulunamadı.";
  const all = `${number(total)} mekân`;
  return shown < total ? `${all} var; ilk ${shown} tanesi gösteriliyor.` : all;
}

function venueLink({ id, name, place, is_retired }) {
  const link = h(
    "a.card",
    { href: `?${new URLSearchParams({ venue: id })}` },
    h("strong", {}, name),
    h("span.muted", {}, is_retired ? "Katalogdan kaldırıldı" : place),
  );
  return h("li", {}, link);
}
