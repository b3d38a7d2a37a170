"""The plain sentence of each of Sofra's acts, for when the model has no verified one.

A key is an act's type with the slots or values that the sentence is for; the first key that fits an act is taken.
`[properties]` stands for the act's clauses below, and `[price]` and the like for that slot's clause.
"""

_PRICES = {"cheap": "uygun fiyatlı", "average": "orta fiyatlı", "expensive": "pahalı"}
_RATINGS = {"low": "düşük puanlı", "average": "orta puanlı", "high": "yüksek puanlı"}

# By placeholder or slot, in the order spoken. Several levels are joined by OR.
CLAUSES: dict[str, str | dict[str, str]] = {
    "region": "{region:loc} bulunan",
    "near": "{near:dat} yakın",
    "open_now": "şu an açık",
    "cuisine": "{cuisine} sunan",
    "not_cuisine": "{not_cuisine} sunmayan",
    "features": "{features} olan",
    "min_rating": "puanı en az {min_rating} olan",
    "score": "{score} puanlı",
    "price": _PRICES,
    "rating": _RATINGS,
    "other_price": _PRICES,
    "other_rating": _RATINGS,
}
OR = " ya da "

TEMPLATES = {
    "greeting": "Merhaba, size nasıl yardımcı olabilirim?",
    "goodbye": "Hoşça kalın, afiyet olsun!",
    "inform properties": "{name}, [properties] bir yer.",
    "inform": "{name} listemdeki yerlerden biri.",
    "inform_only": "[properties] tek yer {name}.",
    "inform_not": "[properties] bir yer bulamadım.",
    "inform_all count": "[properties] {count} yer var: {other_names}.",
    "inform_all total": "[properties] {total} yer var; listenin başında {other_names} geliyor.",
    "inform_all": "[properties] yerler: {other_names}.",
    "request": "[properties] bir yer var mı?",
    "compare price": "{name} [price]; {other_names} [other_price].",
    "compare rating": "{name} [rating]; {other_names} [other_rating].",
    "compare_only other_price": "Yalnızca {name} [price]; {other_names} [other_price].",
    "compare_only other_rating": "Yalnızca {name} [rating]; {other_names} [other_rating].",
    "compare_only": "{other_names:gen} aksine yalnızca {name} [properties].",
    "inform_more": "Sırada {other_names} var.",
    "no_more": "Bu aramada başka sonuç kalmadı.",
    "recommend reason=best": "Aralarında puanı en yüksek olan {name}.",
    "recommend reason=cheapest": "Aralarında en uygun fiyatlı olan {name}.",
    "recommend reason=nearest": "Aralarında en yakın olan {name}.",
    "offer_unknown": "{attribute} bilgisi olmayan {count} yer var. Göstereyim mi?",
    "offer_without": "{attribute} koşulu olmadan {count} yer var. Göstereyim mi?",
    "offer_region": "{region:loc} {count} yer var. Göstereyim mi?",
    "cannot_filter": "Şuna göre arama yapamıyorum: {wish}.",
    "search_reset": "Aramayı sıfırladım.",
    "inform_address": "{name:gen} adresi: {address}.",
    "inform_phone": "{name:gen} telefonu: {phone}.",
    "inform_hours": "{name:gen} çalışma saatleri: {hours}.",
    "inform_open": "{name} şu an açık.",
    "inform_closed": "{name} şu an kapalı.",
    "inform_unknown": "{name} için {attribute} bilgisi elimde yok.",
    "inform_unlisted features cuisine": "Kayıtlarımda {name:gen} {features} ve menüsünde {cuisine} görünmüyor.",
    "inform_unlisted features": "Kayıtlarımda {name:gen} {features} görünmüyor.",
    "inform_unlisted cuisine": "Kayıtlarımda {name:gen} menüsünde {cuisine} görünmüyor.",
    "unknown_venue": "{name} adında bir yer bulamadım.",
    "cannot_book": "Rezervasyon yapamıyorum.",
    "ask_search": "Nasıl bir yer arıyorsunuz?",
    "ask_place": "Hangi semtte bakayım?",
    "ask_venue": "Hangi mekânı soruyorsunuz?",
    "ask_venues": "Hangi mekânları karşılaştırayım?",
    "ask_which": "Hangisini kastediyorsunuz: {options}?",
    "ask_intent": "Size nasıl yardımcı olabilirim?",
    "welcome": "Rica ederim.",
    "acknowledge": "Tamam.",
    "help": "Semte, mutfağa, fiyata ve puana göre yer bulabilirim.",
    "demo_notice": "Bu bir demo listesi; mekânlar gerçek değil.",
    "out_of_scope": "Bu konuda yardımcı olamıyorum, ama yemek için yer bulabilirim.",
    "not_understood": "Anlayamadım, başka türlü söyler misiniz?",
}
