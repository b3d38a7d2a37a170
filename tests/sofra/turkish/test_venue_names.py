"""Venue names with their suffixes, model-labelled. The form is read from each suffix."""

from sofra.turkish import attach, read_suffix

VENUES = """
Karadeniz Pidecisi'nde | Tarihi Sultanahmet Köftecisi'ne | Çiya Sofrası'nda | Kanaat Lokantası'ndan
Şehzade Cağ Kebap'ta
Dürümzade'ye | Zübeyir Ocakbaşı'nda | Asmalı Cavit'e | Hamdi Restaurant'ta | Pandeli'de | Nusr-Et'te
Balıkçı Kahraman'a
Van Kahvaltı Evi'nde | Emirgan Sütiş'te | Hafız Mustafa 1864'te | Saray Muhallebicisi'nden | Vefa Bozacısı'na
Fasuli'de | Borsam Taşfırın'da | Halil Lahmacun'a | Kızılkayalar'da | Bambi Büfe'ye | Şampiyon Kokoreç'te
Midyeci Ahmet'in | Ciğerci Apo'ya | Tavuk Dünyası'nda | Pilav Arabası'na | Lezzet Sokağı'nda | Dostlar Meclisi'ne
Balık Pazarı'nda | Ege Rüzgarı'nda | Anadolu Lezzetleri'ne | Yörük Çadırı'nda | Osmanlı Mutfağı'ndan | Gurbet Kuşu'nda
Deniz Feneri'ne | Zeytin Dalı'nda | Nar Çiçeği'ne | Dut Ağacı'nda | Ihlamur Kasrı'nda | Köy Kahvaltısı'na
Sefa Meyhanesi'nde | Güneşin Sofrası'na | Dedemin Çiftliği'nde | Babamın Teknesi'nde | Annemin Tarifi'nde
Kebapçı Şeyhmus'a | Dönerci Celal'e | Köfteci Yusuf'ta | Çorbacı Hüsnü'ye | Pilavcı Recai'de | Kokoreççi Baki'ye
Meşhur Tantunici'de | Bizim Kumpirci'ye | Adanalı'da | Öz Urfalı'ya | Hacı Arif Bey'de | Yanyalı Fehmi'ye
Sarı Kapı'da | Yeşil Çatı'ya | Taş Avlu'da | Kırmızı Kutu'ya | Asma Yaprağı'nda | Küçük Tilki'de | Deli Dolu'ya
Çıtır Lavaş'ta | Gözde Şarküteri'de | Nefis Kahvaltı'ya | Anne Eli'nde | Tuz Gölü'ne | Ateş Başı'nda | Kuzu Tandır'a
Sahil Balık Restoranı'nda | Belediye Sosyal Tesisleri'nde | Öğretmenevi'nde | Mülkiyeliler Birliği'nde | Şehir Kulübü'ne
Dicle Et Lokantasi'nda | Guven Pide Salonu'nda | Lezzet Duragi'nda | Ozkan Doner'de | Sahin Borekcisi'nde
KONYALI LOKANTASI'nda | ÇINARALTI ÇAY BAHÇESİ'nde | BURGER KING'de | SUSHI EXPRESS'te | ASLI BÖREK'te | TATLICI TOMBAK'a
Durak 34'e | Mekan 360'ta | Meyhane 1923'te | No 19'da | Kat 5'e | Cafe 2000'de | Sokak 216'ya | Pizza 7/24'te
Lokanta 40'a
Kanyon AVM'de | İTÜ Kantin'e | Big BBQ'de | HD İskender'de | Cafe NT'ye | Bar XL'de | Salon II'de | Plan B'ye
The North Shield'de | Big Chefs'te | Midpoint'a | Happy Moon's'ta | Cookshop'ta | Kitchenette'te | Shake Shack'te
Günaydın Steakhouse'ta | Sunset Grill'e | Roof Lounge'a | Daily Dana Burger'a | Kronotrop Coffee'de | The Irish Pub'da
Soul Kitchen'da | Green Garden'a | Fish Market'te | Meat Point'ta | Pizza Factory'de | Chicken Wings'te | Sweet Dreams'e
Urban Bites'ta | Little China'da | Golden Dragon'a | Blue Lagoon'da | Red Lion'a | Old Town'da | Harbour View'da
Hungry Wolf'ta | Sushi Express'e | Noodle Bar'da | Taco Bell'de | Pizza Hut'a | Arby's'te | Papa John's'ta
Krispy Kreme'de | Coffee Break'te | Daily Fresh'e | Healthy Bowl'da | Salad Station'a | Smash Bros'ta | Grill Zone'da
Burger Republic'te | The Local Table'a | Sunday Brunch'ta | Night Owl'da | Wine & Dine'a | Bread & Butter'da
Sea Side'da | Moonlight'ta | Paradise'a | Fusion'da | Upper Crust'ta | Good Mood'a | Black Sheep'te | Crab Shack'e
La Brise'de | Le Petit Chef'te | Brasserie Bomonti'de | Chez Moi'da | La Petite Maison'a | Cafe de Paris'te
Belle Epoque'ta | Bon Appetit'de | Le Chateau'ya | Trattoria Enzo'da | Da Mario'ya | Il Padrino'da | Pizzeria Napoli'ye
La Dolce Vita'da | Mamma Mia'ya | Pasta e Basta'da | Osteria Salvatore'de | Ristorante Bellini'de | Pane e Vino'ya
Los Amigos'ta | El Torito'ya | Miyabi'de | Udonya'da | Seoul'de | Taj Mahal'de | Beyrut Falafel'e | Tahin'de
Pizza Lazza (Moda)'da | Köfteci Ramiz (Beşiktaş)'ta | Baylan (Bebek Şubesi)'nde | Meat & Co.'da | Yummy!'de
Afiyet Olsun!'a
Kahve Diyarı ☕'nda | Simit+Çay'da | Ali Baba & Oğulları'nda | Nuri'nin Mekanı'nda | İstiklal'de | Bir Hayal'e
"""
LABELLED = [name.strip() for line in VENUES.strip().splitlines() for name in line.split("|")]


def misses() -> dict[str, str]:
    found = {}
    for labelled in LABELLED:
        name, _, written = labelled.rpartition("'")
        form = read_suffix(written)
        assert form, labelled
        found[labelled] = attach(name, form)
    return {labelled: got for labelled, got in found.items() if got != labelled}


def test_venue_names_take_their_labelled_suffixes() -> None:
    assert misses() == {}
