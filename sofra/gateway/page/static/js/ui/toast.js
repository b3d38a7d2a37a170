// A passing word about something that has no place of its own on the page.

import { byId, h } from "./dom.js";

const SHOWN_MS = 6000;

export function toast(text) {
  const element = h("p", {}, text);
  byId("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}
