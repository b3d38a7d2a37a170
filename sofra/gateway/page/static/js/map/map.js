// The map: its tiles and credits, and how it follows the search, the open venue and the diner.

import { latestOnly } from "../core/http.js";
import { state, watch } from "../core/state.js";
import { searchInArea, searchNearMe } from "../search/by-menu.js";
import { isPoint } from "../search/filters.js";
import { findMarks } from "../search/search.js";
import { byId, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { externalLink } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { pinAt, Pins } from "./pins.js";

const TURKIYE = { center: [39, 35], zoom: 5 };
const STREET_ZOOM = 17;
const MAX_ZOOM = 19;
const MARGIN_PX = 60;

export function startMap() {
  const animated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const motion = { zoomAnimation: animated, fadeAnimation: animated, inertia: animated };
  const map = L.map("map", { ...TURKIYE, ...motion, minZoom: 3, maxZoom: MAX_ZOOM, zoomControl: false });
  map.attributionControl.setPrefix(false);
  L.control.zoom({ position: "topright", zoomInTitle: "Yakınlaştır", zoomOutTitle: "Uzaklaştır" }).addTo(map);
  new ResizeObserver(() => map.invalidateSize()).observe(map.getContainer());
  const pins = new Pins(map);
  watch(["options"], () => addTilesAndCredits(map));
  followSearch(map, pins);
  followVenue(map, pins);
  followDiner(map);
  offerAreaSearch(map);
}

export function credits() {
  const { tiles, attributions } = state.options;
  // When the venues come from the tiles' source, their credit serves for both.
  const forTiles = tiles && (attributions.find((text) => text.startsWith(tiles.attribution)) ?? tiles.attribution);
  const linked = (text) => text === forTiles && tiles.attribution_url && externalLink("a", tiles.attribution_url, text);
  return [...new Set([forTiles, ...attributions])].filter(Boolean).map((text) => h("span", {}, linked(text) || text));
}

function addTilesAndCredits(map) {
  const { tiles } = state.options;
  if (tiles) L.tileLayer(tiles.url, { maxZoom: MAX_ZOOM }).addTo(map);
  // Leaflet takes markup, so it gets that of elements which hold the credits as text.
  for (const credit of credits()) map.attributionControl.addAttribution(credit.outerHTML);
}

function followSearch(map, pins) {
  const latest = latestOnly();
  watch(["marks"], () => {
    const { marks = [], bounds } = state.marks ?? {};
    const { near } = state.filters;
    const box = state.bbox?.split(",").map(Number) ?? bounds;
    const shown = box ? L.latLngBounds([box[1], box[0]], [box[3], box[2]]) : L.latLngBounds([]);
    if (isPoint(near)) shown.extend([near.lat, near.lon]);
    // Without animation, since Leaflet ignores a new view while it is zooming to the last.
    const fit = {
      padding: state.bbox ? [0, 0] : margin(map),
      maxZoom: state.bbox ? MAX_ZOOM : STREET_ZOOM,
      animate: false,
    };
    if (shown.isValid() && state.bbox !== boxInView(map)) map.fitBounds(shown, fit);
    pins.show(marks);
  });
  // Of very many venues the server sends merged marks, and finer ones for a smaller box.
  map.on("moveend", () => {
    const { marks: whole } = state;
    if (!whole || whole.marks.length === whole.total) return;
    latest(
      findMarks(boxInView(map, 0.3, state.bbox?.split(","))),
      ({ marks }) => state.marks === whole && pins.show(marks),
      (failure) => toast(failure.message),
    );
  });
}

function followVenue(map, pins) {
  let chosen;
  let left = null; // The view of the search, to come back to.
  watch(["filters", "bbox", "marks"], () => (left = null));
  watch(["venue", "marks"], () => {
    const { venue } = state;
    chosen?.remove();
    if (venue) {
      const drawing = h("div.pin.chosen", {}, icon("plate"), h("span", {}, venue.name));
      chosen = pinAt(venue, drawing, { zIndexOffset: 1000, interactive: false }).addTo(map);
      left ??= [map.getCenter(), map.getZoom()];
      if (map.getZoom() < STREET_ZOOM) map.setView(chosen.getLatLng(), STREET_ZOOM, { animate: false });
      else map.panInside(chosen.getLatLng(), { padding: margin(map) });
    } else if (left) {
      map.setView(...left, { animate: false });
      left = null;
    }
    pins.draw();
  });
}

function followDiner(map) {
  let dot;
  byId("near-me").addEventListener("click", searchNearMe);
  watch(["filters"], () => (byId("near-me").disabled = false));
  watch(["location"], () => {
    dot?.remove();
    dot = pinAt(state.location, h("div.me", { role: "img", "aria-label": "Konumunuz" }), { interactive: false }).addTo(
      map,
    );
  });
}

function offerAreaSearch(map) {
  const button = byId("search-area");
  const offer = () => (button.hidden = !state.marks);
  map.on("dragend zoomend keydown", offer);
  watch(["marks", "venue"], () => (button.hidden = true)); // Those moves were not the diner's.
  button.addEventListener("click", () => searchInArea(boxInView(map)));
}

/** Keeps pins clear of the map's edges and buttons, as far as a small map has room. */
function margin(map) {
  const { x, y } = map.getSize();
  return [x, y].map((side) => Math.min(MARGIN_PX, side / 6));
}

/** As the API takes it. A view may reach past the edge of the world, or of the box that is searched. */
function boxInView(map, padding = 0, [west, south, east, north] = [-180, -90, 180, 90]) {
  const view = map.getBounds().pad(padding);
  const lon = (degrees) => Math.min(Math.max(degrees, west), east).toFixed(5);
  const lat = (degrees) => Math.min(Math.max(degrees, south), north).toFixed(5);
  return [lon(view.getWest()), lat(view.getSouth()), lon(view.getEast()), lat(view.getNorth())].join();
}
