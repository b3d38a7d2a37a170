"""Words that settle what a message does to a draft, where its intent alone does not. They match folded text."""

import re

from sofra.turkish.letters import fold


class Cue:
    def __init__(self, beginnings: str) -> None:
        """Beginnings of words, with `|` between them. `$` after one makes it a whole word."""
        self._pattern = re.compile(r"\b(" + fold(beginnings).replace("$", r"\b") + ")")

    def __call__(self, text: str) -> bool:
        return bool(self._pattern.search(fold(text)))

    def removed_from(self, text: str) -> str:
        return self._pattern.sub(" ", fold(text))


YES = Cue(
    "eve+t|tamam|tmm|olur$|oldu$|onay|aynen|doğru$|doğrudur|uygun$|uygundur|uyar$|kabul|tabii?$|peki$|ok(ey|ay)?$|he$|eminim"
)
NO_OBJECTION = Cue(
    r"(sorun|sıkıntı|problem|mahsur|yanlış|hata|değişiklik|eksik|itiraz|sakınca|diyece)\w* (yok|değil)|neden olmasın"
)
DOUBT = Cue(
    "ama$|fakat|ancak|yalnız$|lakin|değil|hayır$|yok$|yanlış|hatalı|dur$|bekle$|belki|galiba|acaba|aslında|pardon"
    r"|\w\w+m(iyor|uyor|iyim|ayın|eyin|asın|esin|az$|ez$|adı|edi)|(et|yap|ayırt?|onayla|sil|değiştir)m[ae]$"
)
QUESTION = Cue(
    r"m[iu](s[iu]n\w*|y[dm]\w+|d[iu]r)?$|\w+(var|ık|or)m[iu]$|nasıl|ne$|nedir|neydi|neler|neden|niye|nere|nerde|kaç$|kaça"
    "|kaçta|hangi|kim$|kimsin|hakkında|anlat|bilgi|bahset"
)
CHOOSES = Cue("olsun|yapalım|seç|gidelim|geçelim|istiyo|tercih|ayır|alalım|diyelim")
EARLIER, LATER = Cue("erken|önceki"), Cue("geç$|sonraki")
ANOTHER = Cue(
    "bir? (tane |rezervasyon |masa )?daha (rez|masa|yap|ayır|iste)|(rezervasyon|masa) daha|yeni (bir? )?rez|ayrıca"
)
GIVES_UP = Cue(
    r"vazgeç(ti[mk]|iyor|eli?m|tik)|boş ?ver|cay(dı|ıyor)|(ayırt?|iptal et)m[ae]($|y[iı]n|yal[iı]m)|istemiyorum artık"
)
EXISTING = Cue(
    r"rezervasyon(um|umuz)(u|un|a|da)?$"
    r"|rezervasyonu değiş|saatini|tarihini|gününü|\w+[dt][ae]ki (rez|masa)|ayırt?t[ıi]ğım"
)
DO_IT = Cue(r"^\W*(değiştir|güncelle|yap|kaydet)\w*( lütfen)?\W*$")
THE_CHANGE = Cue("değişikli|işlemi|^iptal[.!]*$")
THE_OTHER = Cue("diğer|öteki|öbürü")
ALL_OF_THEM = Cue("hepsi|tüm|bütün|ikisini de|üçünü de|her iki")
# What a restaurant must hear of, even where no note was recognised.
NEEDS = Cue("alerj|çölyak|gluten|laktoz|(mama|bebek|tekerlekli) sandalye|bebek arabası|doğum ?gün|yıl ?dönüm|cam kenar")
NO_NOTE = Cue(r"not\w* (sil|kaldır|iptal|çıkar|istemi|gerek)")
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
# What people put around a name.
NAME_CARRIERS = Cue(
    r"(ben|benim|bana|ad|adı|adım|adıma|adımı|adına|adında|soyad\w*|isi?m(im|i|ine|iyle|ime|imi|e)?|ve|de|da|olsun|olarak"
    r"|olacak|olur|diye|lütfen|tabii?|ki|tamam|peki|evet|hayır|pardon|ya|yani|şey|bu|için|kayde\w+|yaz|yazın\w*|yazalım"
    r"|yazabil\w+|yazar|yazs\w+|yazıver\w*|yap|yapın|yapalım|yapabil\w+|ayırt?\w*|al|alın|m[iu]s[iu]n\w*|rez|rezervasyon\w*"
    r"|masa|masayı|telefon\w*|tel|no|numara\w*|cep|cebim|eşim\w*|kendi|üzerine|üstüne|bey|hanım|abi|kardeşim|teşekkür\w*"
    r"|evladım|efendim|canım|kızım|oğlum|hocam|yavrum|abla|not|düş\w*|ederim|sağol\w*|merhaba|saat|gibi|yeter\w*)$"
)
BOOKING = Cue("masa|yer$|yerimiz|yerim$|rezerv|ayır|kişi|bir?$|lazım|isti|gel|olsun|biz|hazır")
NAMING = Cue("adı|adına|isi?m|soyad|ben$|diye$")
# No name has the form of a verb, or is one of these words.
NO_NAME = Cue(
    r"\w\w+([iu]yo(r\w*|m|z)?|[ae]c[ae][gk][iu][mz]|[ae]c[ae][mz]|m[ae]yec\w+|m[ae]m|m[ae]y[ae]l[iu]m|[ae]bilir\w*"
    r"|\w[ae]l[iu]m|\w\w[dt][iu][mk])$|(yok|var|iptal|vazgeç\w*|boşver\w*|boş|kalsın|gerek|lazım|istemem|dur|bekle|bir?|"
    r"başka|farketmez|fark|önemli|değil|yanlış|yardım|selam|hm+|ee+|sen|siz|aynı|hiç|şimdi|sonra|önce)$"
)
