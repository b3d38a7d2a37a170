// The tabs, and on a phone the bottom sheet that holds them: it is dragged or tapped between three heights.

import { set, state, watch } from "../core/state.js";
import { byId } from "./dom.js";

const HEIGHTS = { peek: 0.2, half: 0.54, full: 0.92 }; // Of the screen, roughly: layout.css has the real ones.
const DRAG_PX = 8;
const FLICK_PX = 40;
const chatHasItsOwnPanel = matchMedia("(min-width: 1120px)");

export function showTab(tab) {
  if (tab === "chat" && chatHasItsOwnPanel.matches) return;
  set({ tab });
  if (document.body.dataset.sheet === "peek") resize("half");
}

export function startSheet() {
  const tabs = document.querySelectorAll(".tabs button");
  const draw = () => {
    document.body.dataset.tab = state.tab;
    for (const tab of tabs) tab.setAttribute("aria-current", tab.dataset.tab === state.tab);
  };
  for (const tab of tabs) tab.addEventListener("click", () => showTab(tab.dataset.tab));
  chatHasItsOwnPanel.addEventListener("change", () => state.tab === "chat" && set({ tab: "places" }));
  watch(["tab"], draw);
  draw();
  followDrags(byId("grip"));
}

function resize(height) {
  document.body.dataset.sheet = height;
  byId("grip").setAttribute("aria-expanded", height === "full");
}

function followDrags(grip) {
  const sheet = grip.parentElement;
  let start = null;
  let wasDragged = false;
  grip.addEventListener("pointerdown", ({ pointerId, clientY }) => {
    grip.setPointerCapture(pointerId);
    start = { y: clientY, height: sheet.offsetHeight };
  });
  grip.addEventListener("pointermove", ({ clientY }) => {
    if (!start || !(wasDragged ||= Math.abs(clientY - start.y) > DRAG_PX)) return;
    sheet.classList.add("dragged");
    sheet.style.height = `${start.height + start.y - clientY}px`;
  });
  grip.addEventListener("lostpointercapture", () => {
    if (wasDragged) resize(heightAfter(sheet.offsetHeight, sheet.offsetHeight - start.height));
    sheet.classList.remove("dragged");
    sheet.style.height = "";
    start = null;
    setTimeout(() => (wasDragged = false)); // After the click that ends a drag.
  });
  grip.addEventListener("click", () => wasDragged || resize(document.body.dataset.sheet === "half" ? "full" : "half"));
}

/** The nearest height; but a clear pull never falls back to where it began. */
function heightAfter(pixels, pulled) {
  const current = document.body.dataset.sheet;
  const ahead = Object.keys(HEIGHTS).filter((name) => (HEIGHTS[name] - HEIGHTS[current]) * pulled > 0);
  const gap = (name) => Math.abs(HEIGHTS[name] * innerHeight - pixels);
  return (Math.abs(pulled) > FLICK_PX && ahead.sort((a, b) => gap(a) - gap(b))[0]) || current;
}
