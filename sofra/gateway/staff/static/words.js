// The page's Turkish for refusals and days.

import { dateIn, joined } from "/static/js/core/words.js";

export const REASONS = {
  no_bookings: "Bu mekân rezervasyon almıyor.",
  party: "Bu kadar kişilik rezervasyon alınamıyor.",
  past_date: "Geçmiş bir güne rezervasyon alınamaz.",
  far_date: "Bu kadar ileri bir güne henüz rezervasyon alınamıyor.",
  closed_day: "Mekân o gün kapalı.",
  past_time: "Bu saat geçti. Daha ileri bir saat seçin.",
  closed_time: "Mekân bu saatte kapalı.",
  near_closing: "Son rezervasyon kapanıştan yarım saat önce alınır.",
  full: "Bu saatte yeterli yer yok.",
  unknown: "Bu rezervasyon iptal edilmiş ya da saati geçmiş.",
  name: "Misafirin adını yazın.",
  phone: "Telefon numarası geçerli değil. Alan koduyla birlikte yazın.",
  draft_used: "Bu rezervasyon ilk girdiğiniz bilgilerle kaydedilmiş. Değiştirmek için listeden iptal edip yeniden girin.",
  no_venue: "Böyle bir mekân yok.",
  no_access: "Bu sayfa mekânınıza özel bağlantıyla açılır. Bağlantınız yoksa ya da süresi dolduysa yöneticinizden yenisini isteyin.",
  busy: "Çok sık istek gönderildi. Biraz sonra yeniden deneyin.",
  offline: "Sunucuya ulaşılamadı. Bağlantınızı kontrol edip yeniden deneyin.",
  fault: "Bir sorun çıktı. Lütfen yeniden deneyin.",
};

// Days are ISO dates, worked on in UTC, so that the device's own zone and clock never matter.
const DAY_MS = 24 * 60 * 60 * 1000;
const NEAR_DAYS = { "-1": "Dün", 0: "Bugün", 1: "Yarın" };

export const daysAhead = ({ day, today }) => (Date.parse(day) - Date.parse(today)) / DAY_MS;
export const shifted = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export function dayName(sheet) {
  const year = sheet.day.slice(0, 4) === sheet.today.slice(0, 4) ? undefined : "numeric";
  const name = dateIn(sheet.day, { day: "numeric", month: "long", year, weekday: "long" });
  return joined([NEAR_DAYS[daysAhead(sheet)], name], ", ");
}

export const guestName = (booking) => booking.name ?? "Bilgileri silinmiş misafir";
export const summary = (booking) => `${booking.time} · ${guestName(booking)} · ${booking.party_size} kişi`;
