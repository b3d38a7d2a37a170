// What the diner is owed: whether the venues are real, whose data this is, and how to erase their own.

import { forgetAll } from "./core/saved.js";
import { currentSender, requestOwn } from "./core/session.js";
import { state, watch } from "./core/state.js";
import { credits } from "./map/map.js";
import { body, footer, openDialog } from "./ui/dialog.js";
import { byId, fill, h } from "./ui/dom.js";
import { externalLink, failureNotice } from "./ui/parts.js";

const DEMO = "Buradaki mekânlar, puanları ve telefonları kurgusaldır; rezervasyonlar gerçek bir masa ayırmaz.";
const KEPT =
  "Sofra, konuşmanızın son durumunu, paylaştıysanız konumunuzu ve rezervasyon için verdiğiniz ad, telefon ve notu saklar. Konuşma geçmişi bu cihazda durur.";
const ERASING =
  "Konuşmanız, adınız ve telefonunuz silinir; yaklaşan rezervasyonlarınız iptal edilir. Bu işlem geri alınamaz.";

export function startAbout() {
  watch(["options"], () => (byId("demo").hidden = !state.options.demo));
  byId("about").addEventListener("click", openAbout);
}

export function privacyLink() {
  const url = state.options?.privacy_url;
  return url && h("p", {}, externalLink("a", url, "KVKK aydınlatma metni"));
}

function openAbout() {
  const dialog = openDialog("Sofra hakkında");
  const section = (title, ...content) => h("section.about", {}, h("h3", {}, title), content);
  const sources = state.options ? credits().map((credit) => h("p.muted", {}, credit)) : [];
  const erase = h("button.button.danger", { onclick: () => askToErase(dialog) }, "Verilerimi sil");
  dialog.show(
    body(
      h("p", {}, "Haritada gezin ya da ne istediğinizi yazın; Sofra yeri bulur, masanızı ayırtır."),
      state.options?.demo && section("Deneme sürümü", h("p.muted", {}, DEMO)),
      section("Verileriniz", h("p.muted", {}, KEPT), privacyLink(), erase),
      section(
        "Kaynaklar",
        sources,
        h("p.muted", {}, "Harita: ", externalLink("a", "https://leafletjs.com", "Leaflet")),
      ),
    ),
  );
}

function askToErase(dialog) {
  const problem = h("div.problem");
  const onclick = async () => {
    try {
      if (currentSender()) await requestOwn("/api/session", { method: "DELETE" });
    } catch (failure) {
      return fill(problem, failureNotice(failure.message));
    }
    forgetAll();
    history.replaceState(null, "", "/");
    location.reload();
  };
  dialog.show(
    body(h("h3", {}, "Verileriniz silinsin mi?"), h("p", {}, ERASING)),
    problem,
    footer(
      h("button.button", { onclick: dialog.close }, "Vazgeç"),
      h("button.button.primary", { onclick }, "Evet, sil"),
    ),
  );
}
