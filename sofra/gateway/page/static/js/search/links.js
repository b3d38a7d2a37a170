// Keeps the search and the open venue in the page's address, so that a reload, "back" and a shared link find them.

import { rememberedFilters } from "../chat/conversation.js";
import { request, venuePath } from "../core/http.js";
import { set, state, watch } from "../core/state.js";
import { body, openDialog } from "../ui/dialog.js";
import { field } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { openVenue } from "../venues/venue.js";
import { searchByMenu } from "./by-menu.js";
import { changed, isPoint, QUERY_KEYS, same, toQuery } from "./filters.js";

export function startLinks() {
  watch(["filters", "bbox", "venueId"], record);
  addEventListener("popstate", () => history.state && restore(history.state));
  const query = new URLSearchParams(location.search);
  const search = [...query].filter(([key]) => QUERY_KEYS.includes(key)); // Messengers add parameters of their own.
  if (history.state) restore(history.state);
  else if (search.length || query.has("venue")) follow(search, query.get("bbox"), query.get("venue"));
  else set({ filters: rememberedFilters() });
}

/** A link never holds where the diner is. */
export function searchLink(venue) {
  const own = ["near", "origin"].filter((key) => isPoint(state.filters[key]));
  const query = toQuery(changed(state.filters, own, { left_out: state.filters.left_out }), { bbox: state.bbox, venue });
  return `${location.origin}/${String(query) && `?${query}`}`;
}

export function venueLink(id) {
  return `${location.origin}/?${new URLSearchParams({ venue: id })}`;
}

export async function share(title, url) {
  try {
    if (navigator.share) return await navigator.share({ title, url });
    await navigator.clipboard.writeText(url);
    toast("Bağlantı kopyalandı.");
  } catch (error) {
    if (error.name === "AbortError") return;
    openDialog("Paylaş").show(body(field("Bağlantı", { value: url, readonly: true })));
  }
}

async function follow(search, bbox, venueId) {
  try {
    const { filters } = await request("/api/venues", { query: [...search, ["limit", 0]] });
    if (Object.keys(filters).length) searchByMenu(filters);
    set({ filters, bbox });
  } catch (error) {
    if (error.status !== 400) return set({ results: { error, retry: () => follow(search, bbox, venueId) } });
    toast("Bağlantıdaki arama anlaşılamadı; bütün mekânlar gösteriliyor.");
    set({ filters: {} });
  }
  if (!venueId) return;
  request(venuePath(venueId)).then(
    ({ name }) => openVenue(venueId, name),
    () => set({ venueId }), // Its sheet says what is wrong.
  );
}

function restore({ filters, bbox, venueId }) {
  if (!state.filters || !same(filters, state.filters)) set({ filters });
  set({ bbox, venueId, tab: "places" });
}

function record() {
  const { filters, bbox, venueId } = state;
  const entry = { filters, bbox, venueId };
  const isNew = history.state && searchLink(venueId) !== location.href.split("#")[0];
  history[isNew ? "pushState" : "replaceState"](entry, "", searchLink(venueId));
}
