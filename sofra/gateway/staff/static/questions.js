// Asks before whatever cannot be undone.

import { byId, h } from "/static/js/ui/dom.js";
import { dayName, summary } from "./words.js";

const TELL_THEM = "Misafir bunu ancak Sofra'ya yeniden yazdığında öğrenir; arayıp haber verin.";

export const askToCancel = (booking) =>
  ask("Rezervasyon iptal edilsin mi?", [booking], TELL_THEM, { yes: "Evet, iptal et" });

export const askNoShow = (booking) =>
  ask("Misafir gelmedi mi?", [booking], "Yeri boşa çıkar. Bu işlem geri alınamaz.", { yes: "Evet, gelmedi" });

/** Gives "keep", "cancel" or "". */
export function askToClose(sheet, bookings) {
  const title = `${dayName(sheet)} kapatılsın mı?`;
  if (!bookings.length) return ask(title, [], "Siz açana kadar rezervasyon alınmaz.", { keep: "Evet, kapat" });
  const text = "Yeni rezervasyon alınmaz. Yukarıdakileri iptal ederseniz misafirleri arayıp haber verin.";
  const cancel = `Kapat ve ${bookings.length} rezervasyonu iptal et`;
  return ask(title, bookings, text, { keep: "Kapat, rezervasyonlar kalsın", cancel });
}

/** Resolves to the key of the chosen answer, or to "". */
function ask(title, bookings, text, answers) {
  const dialog = byId("question");
  const button = ([value, label]) =>
    h(value === "keep" ? "button.button" : "button.button.danger", { type: "submit", value }, label);
  dialog.replaceChildren(
    h(
      "form",
      { method: "dialog" },
      h("h2", { id: "question-title" }, title),
      h("ul", {}, bookings.map((booking) => h("li", {}, summary(booking)))),
      h("p.muted", {}, text),
      Object.entries(answers).map(button),
      h("button.button", { type: "submit", value: "", autofocus: true }, "Vazgeç"),
    ),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
