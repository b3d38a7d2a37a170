"""The checker's reading of a sentence about a booking: what it claims, and which role each value has."""

import re

from sofra.acts import Act

_READ_BACKS = ("confirm_booking", "confirm_change", "confirm_cancel")
_OFFERS = ("offer_times", "offer_date", "offer_venue")
_OF_A_VENUE = r"^(?=.*<name>).*"  # A question for a detail may speak of booking too, but names no venue.

# Each claim with its words, and the acts that must make it. No other act may.
CLAIMS: dict[str, tuple[str, tuple[str, ...]]] = {
    "made": (r"ayırdım|ayrıldı|rezervasyon\w* (yaptım|yapıldı|oluşturdum|oluşturuldu)", ("booked",)),
    "changed": (r"değiştirdim|değiştirildi|güncelledim|güncellendi|kaydettim|kaydedildi", ("changed",)),
    "cancelled": (r"iptal (ettim|etti|edildi)", ("cancelled", "cancelled_by_venue")),
    "by the venue": (r"(restoran|mekân) [\w ]*iptal etti|(restoran|mekân|<name>) tarafından", ("cancelled_by_venue",)),
    "will book": (_OF_A_VENUE + r"(ayıracağım|ayırayım|rezervasyonu? (yapacağım|yapayım))", ("confirm_booking",)),
    "will change": (
        _OF_A_VENUE + r"(değiş(tireyim|tireceğim|ecek|ikliği|iklikten)(?! kayd)|güncelleyeceğim)",
        ("confirm_change",),
    ),
    "will cancel": (r"iptal (edeyim|edeceğim|edilecek|edilsin|edelim|etmemi|etmek)", ("confirm_cancel",)),
    "not made": (r"yapmadım|ayırmadım|oluşturmadım|yapılmadı", ("draft_dropped",)),
    "kept": (r"(olduğu gibi|aynen) (duruyor|kalıyor|geçerli|bıraktım)|dokunmadım", ("booking_kept",)),
    "already": (r"zaten", ("already_booked",)),
    "none held": (r"rezervasyonunuz (yok|görünmüyor|bulunmuyor)", ("no_bookings",)),
    "not found": (r"rezervasyon (yok|bulamadım|görünmüyor|bulunmuyor|çıkmadı)", ("booking_not_found",)),
    "past": (r"geçti|geçtiği|geçmiş|geçmişte", ("refuse_past_date", "refuse_past_time")),
    "closed": (r"kapalı", ("refuse_closed_day", "refuse_closed_time")),
    "closing": (r"kapan\w+( saatine)? çok (yakın|az)", ("refuse_near_closing",)),
    "full": (r"dolu", ("refuse_full_time", "refuse_full_day")),
    "free": (r"boş|müsait|(yer|masa) (var|buldum)|(ayıra|yapa|önere)bilirim", _OFFERS),
    "invalid": (
        r"(diye|böyle) bir \w+ (yok|bulunmuyor)|geçerli [\w ]*(değil|görünmüyor)|geçersiz",
        ("refuse_no_such_date", "refuse_no_such_time", "refuse_phone"),
    ),
}

_HELD = r"(rezervasyonunuz|masanız|yeriniz) (zaten )?(var|bulunuyor|görünüyor|mevcut)"
# What else an act's sentence must have.
NEEDS = {
    "ask_booking_venue": r"mekân|restoran|nere",
    "ask_date": r"gün|tarih",
    "ask_time": r"saat",
    "ask_party_size": r"kaç kişi",
    "ask_name": r"kimin adına|adınızı",
    "ask_phone": r"telefon|numara",
    "ask_change": r"(?=.*değiş).*(gün|tarih).*saat.*kişi sayısı.*(isim|ismi).*telefon",
    "ask_note": r"not|ilet",
    "ask_code": r"kod.*telefon",
    "hint_code": r"cihaz.*kod.*telefon",
    "ask_booking": r"(?=.*hangi).*rezervasyon",
    "inform_note": r"(?=.*not).*(restoran|mekân|ilet).*: <note>",
    "inform_booking": rf"^<(name|date)>.*{_HELD}",
    "already_booked": _HELD,
    "booking_found": r"(buldum|bulundu).*bura",
    "booking_not_found": r"kod.*telefon",
    "too_many_tries": r"(fazla deneme|deneme sınırı).*sonra",
    "too_many_bookings": r"sınırı.*iptal.* ya da .*ara",
    "refuse_far_date": r"en fazla <count> gün",
    "refuse_party": r"en fazla <count> kişi|kişi sayısı.*en fazla <count> olabilir",
    "refuse_no_such_date": r"gün|tarih",
    "refuse_phone": r"telefon",
    "cannot_book": r"(yapa|ala|ayıra|yapıla)mıyor",
    "offer_venue": r"yakın.*benzer",
}
ROLES = {
    "date": r"(?<!saat )(?<!isim )<date>(,? saat|\.| (günü|için|tarihinde|diye|geç|artık))",
    "time": r"saat <time>|<time> (diye|geçmiş|geçersiz) bir saat|saat[\w ]*: <time>",
    "times": r"saat <times>",
    "party_size": r"<party_size> kişi",
    "guest": r"(ad:|isim) <guest>|<guest> adına",
    "phone": r"(telefon:?|telefonunuz|numaranız) <phone>",
    "code": r"kodu(nuz)? <code>|<code> kodlu",
    "name": r"(?<!saat )(?<!isim )<name>(?! (günü|kişi|adına|kodlu))",
}
BOOKING_ACTS = tuple(dict.fromkeys((*NEEDS, *(act_type for _, types in CLAIMS.values() for act_type in types))))


def misplaced_values(text: str) -> list[str]:
    """For a lower-case sentence with `<slot>` in place of each quoted value."""
    return [f"missing {slot}" for slot, role in ROLES.items() if f"<{slot}>" in text and not re.search(role, text)]


def meaning_faults(act: Act, text: str) -> list[str]:
    faults = [
        f"claim: {claim}"
        for claim, (words, types) in CLAIMS.items()
        if bool(re.search(rf"(?<!\w)(?:{words})\b", text)) != (act.type in types)
    ]
    if not re.search(NEEDS.get(act.type, ""), text):
        faults.append("off the subject")
    asks = act.type.startswith("ask_") or act.type in _READ_BACKS + _OFFERS
    if text.count("?") != asks or (asks and not text.endswith("?")):
        faults.append("polarity: question")
    return faults
