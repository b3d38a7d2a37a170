// Numbers, dates and names as Turkish writes them.

const LOCALE = "tr-TR";
const DAY_MS = 24 * 60 * 60 * 1000;
const ISTANBUL_OFFSET_MS = 3 * 60 * 60 * 1000;
const NUMBER = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 1 });

export const number = (value) => NUMBER.format(value);
export const score = (rating) => rating.toFixed(1).replace(".", ",");
export const capitalized = (text) => text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);
export const joined = (parts, between = " · ") => parts.filter(Boolean).join(between);

/** For matching what was typed: `KADIKOY` finds `Kadıköy`. */
export function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");
}

export function distance(metres) {
  return metres < 995 ? `${Math.round(metres / 10) * 10} m` : `${number(metres / 1000)} km`;
}

export function dateIn(isoDate, parts) {
  return new Date(isoDate).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });
}

export function longDate(isoDate) {
  return dateIn(isoDate, { day: "numeric", month: "long", weekday: "long" });
}

/** By Istanbul's calendar, wherever the diner is. */
export function dayName(isoDate) {
  const ahead = Date.parse(isoDate) / DAY_MS - Math.floor((Date.now() + ISTANBUL_OFFSET_MS) / DAY_MS);
  return ["Bugün", "Yarın"][ahead] ?? dateIn(isoDate, { weekday: "short" });
}
