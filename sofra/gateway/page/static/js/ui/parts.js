// Small pieces that several screens share.

import { h } from "./dom.js";
import { icon } from "./icons.js";

export function iconButton(name, label, onclick) {
  return h("button.icon-button", { "aria-label": label, title: label, onclick }, icon(name));
}

export function externalLink(selector, href, ...children) {
  return h(selector, { href, target: "_blank", rel: "noopener" }, children);
}

export function emptyState(drawing, title, text, ...actions) {
  const buttons = h("div.row", {}, actions);
  return h(
    "div.empty",
    {},
    h("span.medallion", {}, icon(drawing)),
    h("h3", {}, title),
    h("p.muted", {}, text),
    buttons,
  );
}

export function failureNotice(text, retry) {
  const again = retry && h("button.button", { onclick: retry }, "Yeniden dene");
  return h("div.notice", { role: "alert" }, icon("warning"), h("p", {}, text), again);
}

export function skeleton(rows) {
  const bones = Array.from({ length: rows }, () => h("div"));
  return h("div.skeleton", { role: "progressbar", "aria-label": "Yükleniyor" }, bones);
}

export function field(label, attributes) {
  return h("label.field", {}, label, h("input.input", attributes));
}

/** A checkbox or a radio button that looks like a pill. */
export function pill(attributes, ...label) {
  return h("label.pill", {}, h("input.visually-hidden", attributes), label);
}
