// A search made by hand. It goes into the chat as the diner's question, for their next message to refine.

import { tellFilters } from "../chat/conversation.js";
import { set, state } from "../core/state.js";
import { showTab } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { changed, PLACE_KEYS, same } from "./filters.js";
import { findVenues } from "./search.js";

export function searchByMenu(filters, bbox = state.bbox) {
  const hasPlace = PLACE_KEYS.some((key) => filters[key]);
  set({ bbox: hasPlace ? null : bbox, venueId: null });
  showTab("places");
  if (state.filters && same(filters, state.filters)) return;
  set({ filters, advice: null });
  const fallback = Object.keys(filters).length ? "Seçtiğim gibi bir yer var mı?" : "Bütün mekânları göster.";
  const asked = findVenues(filters, { limit: 0 }).catch(() => ({}));
  tellFilters(asked.then(({ question }) => question ?? fallback));
}

export function searchInArea(bbox) {
  searchByMenu(changed(state.filters, PLACE_KEYS), bbox);
}

export function searchNearMe() {
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => {
      const location = { lat: Number(coords.latitude.toFixed(4)), lon: Number(coords.longitude.toFixed(4)) };
      set({ location });
      searchByMenu(changed(state.filters, PLACE_KEYS, { near: location }));
    },
    ({ code, PERMISSION_DENIED }) => {
      const cause = code === PERMISSION_DENIED ? "Konum izni verilmedi." : "Konumunuz bulunamadı.";
      toast(`${cause} “Yer” menüsünden bir semt seçebilirsiniz.`);
    },
    { timeout: 15_000, maximumAge: 60_000 },
  );
}
