// The pins in view. Only those exist in the document, however many venues match.

import { state } from "../core/state.js";
import { number } from "../core/words.js";
import { body, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openVenue } from "../venues/venue.js";
import { clusterer } from "./clusters.js";

const MARGIN_PX = 80;
const PIN_RADIUS = 20;
const LABEL = { top: 16, height: 18, widest: 124, letter: 7 }; // As map.css draws it.
const CHOSEN = { before: [80, 24], after: [80, 48] }; // The room that the open venue's pin and name take.

export function pinAt(place, content, options) {
  const drawing = L.divIcon({ html: content, className: "pin-holder", iconSize: [0, 0] });
  return L.marker([place.lat, place.lon], { icon: drawing, keyboard: false, ...options });
}

export class Pins {
  #map;
  #clustersAt = () => [];
  #drawn = new Map();

  constructor(map) {
    this.#map = map;
    map.on("moveend", () => this.draw());
  }

  show(rows) {
    this.#clustersAt = clusterer(rows);
    this.draw();
  }

  draw() {
    const { min, max } = this.#map.getPixelBounds();
    const view = L.bounds(min.subtract([MARGIN_PX, MARGIN_PX]), max.add([MARGIN_PX, MARGIN_PX]));
    const isChosen = ({ count, marks }) => count === 1 && marks[0].id === state.venue?.id;
    const visible = this.#clustersAt(this.#map.getZoom()).filter(({ x, y }) => view.contains(L.point(x, y)));
    const labelled = withRoomForLabels(visible, state.venue && this.#map.project(state.venue));
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const cluster of visible.filter((cluster) => !isChosen(cluster))) {
      const pin = before.get(cluster) ?? pinAt(cluster.marks[0], this.#button(cluster)).addTo(this.#map);
      pin.getElement().classList.toggle("labelled", labelled.has(cluster));
      this.#drawn.set(cluster, pin);
    }
    for (const [cluster, pin] of before) if (!this.#drawn.has(cluster)) pin.remove();
  }

  #button({ count, marks }) {
    const [{ id, name }] = marks;
    const button =
      count === 1
        ? h("button.pin", { "aria-label": name }, icon("plate"), h("span", {}, name))
        : h(`button.cluster.digits-${String(count).length}`, { "aria-label": `${number(count)} mekân` }, number(count));
    button.addEventListener("click", ({ detail: mouseClicks }) => {
      if (mouseClicks && this.#map.dragging.moved()) return; // It only ended a drag.
      if (count === 1) openVenue(id, name);
      else this.#open(marks);
    });
    return button;
  }

  #open(marks) {
    const map = this.#map;
    const bounds = L.latLngBounds(marks.map(({ lat, lon }) => [lat, lon]));
    if (map.getZoom() < map.getMaxZoom()) {
      const fitting =
        marks.length > 1 ? map.getBoundsZoom(bounds, false, map.getSize().divideBy(4)) : map.getZoom() + 3;
      map.getContainer().focus({ preventScroll: true }); // The cluster that has the focus is about to go.
      map.setView(bounds.getCenter(), Math.max(fitting, map.getZoom() + 1));
      return;
    }
    // No zoom can part venues that share a building.
    const dialog = openDialog("Buradaki mekânlar");
    const choose = (id, name) => {
      dialog.close();
      openVenue(id, name);
    };
    const row = ({ id, name }) => id && h("button.pill", { onclick: () => choose(id, name) }, name);
    dialog.show(body(h("div.rows", {}, marks.map(row))));
  }
}

/** The venues whose name covers no pin and no better venue's name. */
function withRoomForLabels(clusters, chosen) {
  const taken = clusters.map(({ x, y }) => L.bounds([x - PIN_RADIUS, y - PIN_RADIUS], [x + PIN_RADIUS, y + LABEL.top]));
  if (chosen) taken.push(L.bounds(chosen.subtract(CHOSEN.before), chosen.add(CHOSEN.after)));
  return new Set(
    clusters.filter(({ x, y, count, marks }) => {
      if (count > 1) return false;
      const half = Math.min(marks[0].name.length * LABEL.letter, LABEL.widest) / 2;
      const label = L.bounds([x - half, y + LABEL.top], [x + half, y + LABEL.top + LABEL.height]);
      return !taken.some((box) => box.overlaps(label)) && taken.push(label);
    }),
  );
}
