// A modal dialog: a sheet from below on a phone, a card on a desktop. The browser traps the focus and gives it back.

import { fill, h } from "./dom.js";
import { iconButton } from "./parts.js";

export function openDialog(title, onClose) {
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  const content = h("div.dialog-content");
  const close = () => element.close();
  const element = h(
    "dialog",
    {
      "aria-label": title,
      onpointerdown: ({ target }) => target === element && close(),
      onclose() {
        element.remove();
        onClose?.();
      },
    },
    h("header", {}, heading, iconButton("close", "Kapat", close)),
    content,
  );
  document.body.append(element);
  element.showModal();
  return {
    close,
    isOpen: () => element.open,
    show(...children) {
      fill(content, children);
      heading.focus();
    },
  };
}

/** A dialog's content scrolls; its buttons stay in view. */
export const body = (...children) => h("div.dialog-body", {}, children);
export const footer = (...buttons) => h("footer", {}, buttons);
