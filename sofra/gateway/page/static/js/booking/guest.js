// The part of the booking form that says who is coming.

import { field } from "../ui/parts.js";

const FIELDS = {
  "Ad soyad": { name: "name", required: true, maxlength: 80, autocomplete: "name" },
  Telefon: { name: "phone", required: true, maxlength: 30, type: "tel", autocomplete: "tel" },
  "Not (isteğe bağlı)": { name: "note", maxlength: 300, placeholder: "Pencere kenarı, mama sandalyesi…" },
};

/** They keep `values` up to date. */
export function guestFields(values) {
  const oninput = ({ target }) => (values[target.name] = target.value.trim());
  return Object.entries(FIELDS).map(([label, input]) => field(label, { ...input, value: values[input.name], oninput }));
}
