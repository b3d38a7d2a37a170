"""Words that settle what a message does to a draft, where its intent alone does not."""

import re

from sofra.turkish.letters import fold, folded_words


class Cue:
    """Patterns for the beginnings of words, with `|` between them. `$` after one makes it a whole word."""

    def __init__(self, *beginnings: str) -> None:
        self._pattern = re.compile(r"(?<!\w)(" + fold("|".join(beginnings)).replace("$", r"\b") + ")")

    def __call__(self, text: str) -> bool:
        return bool(self._pattern.search(fold(text)))

    def opens(self, text: str) -> bool:
        return bool(self._pattern.match(" ".join(folded_words(text))))

    def is_all_of(self, text: str) -> bool:
        return bool(self._pattern.fullmatch(" ".join(folded_words(text))))

    def removed_from(self, text: str) -> str:
        return self._pattern.sub(" ", fold(text))


# Replies to a read-back or an offer.
EVET = Cue("eve+t")
YES = Cue(
    "eve+t|tamam|tmm|olur$|oldu$|onay|aynen|doğru$|doğrudur|uygun$|uygundur|uyar$|kabul|tabii?$|peki$|ok(ey|ay)?$",
    "tm$|evt$|he$|eminim|👍|👌|✅",
)
DO_IT = Cue(r"(eve+t |tamam )?(değiştir|güncelle|ertele|kaydır|yap|kayde[td])(y?in|[ae]bilirsin\w*)?( lütfen| gitsin)?")
NO_OBJECTION = Cue(
    r"(sorun|sıkıntı|problem|mahsur|yanlış|hata|değişikli|eksi|itiraz|sakınca|diyece|şey)\w* (yok|değil)",
    "neden olmasın",
)
DOUBT = Cue(
    "ama$|fakat|ancak|yalnız$|lakin|değil|hayır$|yok$|yanlış|hatalı|dur$|bekle$|belki|galiba|acaba|aslında|pardon",
    r"düşün|sonra$|birazdan|bakar[iı]z|bakal[iı]m$|sorup|\w\w[ae]yim$",  # Putting it off.
    r"\w\w+m(iyor|uyor|iyim|ayın|eyin|asın|esin|az$|ez$|adı|edi)|(et|yap|ayırt?|onayla|sil|değiştir)m[ae]$",
)
CANCEL_IT = Cue(
    r"((iptal\w*|et|et[a-z]+|ed[a-z]+|sil\w*|kaldır\w*|rez\w*|masa\w*|bunu|onu|şunu|istiyor\w+|lütfen|hadi|gitsin|olsun"
    r"|eve+t|tamam\w*|aynen|peki|maalesef|eminim|onayl\w+|abi|ya|artık|hemen|teşekkür\w*|sağ ?ol\w*) ?)+"
)
GIVES_UP = Cue(r"vazgeç(ti[mk]|iyor|elim)|boş ?ver|cay(dı|ıyor)|(ayırt?|iptal et)m[ae]($|yin|yalım|yelim)")
EARLIER, LATER = Cue("erken|önceki"), Cue("geç$|sonraki")

# What a message does.
QUESTION = Cue(
    r"m[iu](s[iu]n\w*|y[dm]\w+|d[iu]r)?$|\w+(var|ık|or)m[iu]$|nasıl|ne$|nedir|neydi|neler|neden|niye|nere|nerde",
    "kaç$|kaça|kaçta|hangi|kim$|kimsin|hakkında|anlat|bilgi$|bilgi ver|bahset",
)
CHOOSES = Cue("olsun|yapalım|seç|gidelim|geçelim|istiyo|tercih|ayır|çevir|taşı$|taşıy|alalım|diyelim")
INSTEAD = Cue("değil$|yerine$")
WRONG = Cue("değiş|yanlış|hatalı|düzelt|başka|farklı|olmaz|olmadı|uymu|güncelle|ertele|ekle|bırak|düş$|düşe|yaz")
FIELDS = {
    "venue": Cue("mekan|restoran|lokanta|başka (bir? )?yer"),
    "date": Cue("tarih|gün$|günü|güne|günde|ertele"),
    "time": Cue("saat"),
    "party_size": Cue("kişi|sayı"),
    "name": Cue("isi?m|adı$|adım|ad$|adını|soyad"),
    "phone": Cue("telefon|numara|tel$"),
    "note": Cue("not$|notu|notum"),
}

# Which booking it is about.
ANOTHER = Cue("bir? (tane )?daha (rez|masa|yap|ayır|iste)|(rezervasyon|masa) daha|yeni (bir? )?rez|ayrıca")
EXISTING = Cue(
    r"rezervasyon(um|umuz)(u|un|a|da)?$|değiştir|ertele|saatini|tarihini|gününü|\w+[dt][ae]ki (rez|masa)",
    "ayırt?tığım",
)
THE_CHANGE, JUST_CANCEL = Cue("değişikli|işlemi"), Cue("iptal")
THE_OTHER = Cue("diğer|öteki|öbürü")
ALL_OF_THEM = Cue("hepsi|tüm|bütün|ikisini de|üçünü de|her iki")

# Notes. The first are what a restaurant must hear of, even where the CRF marked no note.
NEEDS = Cue("alerj|çölyak|gluten|laktoz|(mama|bebek|tekerlekli) sandalye|bebek arabası|doğum ?gün|yıl ?dönüm|cam kenar")
PARTY = Cue("kişiyiz|kişilik|olsun|yapalım")
NO_NOTE = Cue(r"not\w* (sil|kaldır|iptal|çıkar|istemi|gerek)")
BOOKING = Cue("masa|yer$|yerimiz|yerim$|rezerv|ayır|kişi|bir?$|lazım|isti|gel|olsun|biz|hazır")

# Names: what announces one, what people put around one, and what none looks like.
NAMING = Cue("adı|isi?m|soyad|ben$|diye$")
TITLES = Cue("(ben|ad|adı|adım|adına|isim|ismim|soyadım|bey|hanım|olsun|lütfen|tabii?|evet|tel|telefon)$")
NAME_CARRIERS = Cue(
    r"(ben|benim|bana|ad|adı|adım|adıma|adımı|adına|adında|soyad\w*|isi?m(im|i|ine|iyle|ime|imi|e)?|kendi)$",
    r"((eşi|anne|baba|kardeşi|arkadaşı|oğlu|kızı|abla|abi|sevgili|patronu)m(ın|un)?|onun)$",
    "(ve|de|da|ki|ya|yani|şey|bu|için|gibi|diye|olsun|olarak|olacak|olur|üzerine|üstüne|yeter|yeterli)$",
    r"(lütfen|tabii?|tamam|peki|evet|hayır|pardon|merhaba|teşekkür\w*|ederim|sağol\w*|m[iu]s[iu]n\w*)$",
    r"(kayde\w+|yaz|yazın\w*|yazalım|yazabil\w+|yazar|yazs\w+|yazıver\w*|not|düş|düşün|düşer)$",
    r"(yap|yapın|yapalım|yapabil\w+|ayır\w*|al|alın|rez|rezervasyon\w*|masa|masayı|saat)$",
    r"(telefon\w*|tel|no|numara\w*|cep|cebim)$",
    "(bey|hanım|abi|abla|kardeşim|evladım|efendim|canım|kızım|oğlum|hocam|yavrum)$",
)
NO_NAME = Cue(
    r"\w\w+([iu]yo(r\w*|m|z)?|[ae]c[ae][gk][iu][mz]|[ae]c[ae][mz]|m[ae]yec\w+|m[ae]m|[ae]bilir\w*)$",
    r"\w\w\w+([ae]l[iu]m|\w[dt][iu][mk])$",
    r"(yok|var|iptal|vazgeç\w*|boşver\w*|boş|kalsın|gerek|lazım|istemem|dur|bekle|bir?|başka|farketmez|fark)$",
    "(önemli|değil|yanlış|yardım|selam|hm+|ee+|sen|siz|aynı|hiç|şimdi|sonra|önce)$",
)
