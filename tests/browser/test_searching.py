import re

from playwright.sync_api import expect

from tests.product import until
from tests.tiles import ATTRIBUTION

MARKUP = "<img src=x onerror=alert(1)>"
KEBAP = ["Köz Ocakbaşı", "Şiş & Şamata", "Dürüm 34", "Sumak Sofrası"]


def test_menus_lead_to_the_map_and_a_pin_to_a_description(any_diner):
    diner, page = any_diner, any_diner.page
    diner.open()
    diner.choose("Yer", "Kadıköy")
    diner.choose("Mutfak", "Pide")
    expect(diner.names).to_have_text(["Taş Fırın", "Dürüm 34"])
    expect(page.locator(".pin")).to_have_count(2)
    expect(diner.asked.last).to_contain_text("pide")
    diner.button("Taş Fırın", page.locator("#map")).click()
    expect(page.locator(".description")).to_contain_text(re.compile("Taş Fırın.*Caddebostan|Caddebostan.*Taş Fırın"))
    diner.say("burası kaçta kapanıyor")
    expect(diner.answers.last).to_contain_text("08:00-20:00")
    expect(page.locator(".leaflet-tile-loaded").first).to_be_attached()


def test_a_message_refines_the_menus_search_and_both_survive_a_reload(any_diner):
    diner = any_diner
    diner.open()
    diner.choose("Mutfak", "Kebap")
    expect(diner.names).to_have_text(KEBAP)
    diner.say("ucuz olsun")
    for _ in range(2):
        expect(diner.button("Fiyat: Hesaplı")).to_be_attached()
        expect(diner.names).to_have_text(["Köz Ocakbaşı", "Dürüm 34"])
        expect(diner.answers).to_have_count(2)
        assert until(lambda: diner.venues_on_map() == 2, 20)
        diner.page.reload()


def test_a_link_opens_the_same_search_and_venue_and_back_closes_the_venue(diner, new_diner):
    diner.open("/?cuisines=KEBAB&utm_source=friend")
    diner.names.first.click()
    expect(diner.page).to_have_url(re.compile(r"/\?cuisines=kebap&venue=koz$"))
    friend = new_diner("phone")
    friend.open(diner.page.url)
    expect(friend.page.get_by_role("heading", name="Köz Ocakbaşı")).to_be_visible()
    expect(friend.names).to_have_text(KEBAP)
    diner.page.go_back()
    expect(diner.names.first).to_be_visible()


def test_near_me_keeps_the_location_out_of_the_link_and_an_area_takes_its_place(new_diner):
    diner = new_diner(geolocation={"latitude": 41.0776, "longitude": 29.0436}, permissions=["geolocation"])
    diner.open()
    diner.press("Yakınımda")
    expect(diner.names).to_have_text(["Sır Mutfak", "Pizza Topacı"])
    assert "41.07" not in diner.page.url
    diner.press("Uzaklaştır")
    diner.press("Bu alanda ara")
    expect(diner.button("Kaldır: Haritadaki alan")).to_be_visible()
    expect(diner.names).to_have_text(["Pizza Topacı", "Sır Mutfak"])


def test_an_empty_search_offers_the_nearest_one_that_is_not(diner):
    diner.open("/?neighbourhood=Caddebostan&cuisines=kebap")
    diner.button("Evet", diner.page.locator("#results")).click()
    expect(diner.names.first).to_be_visible()


def test_two_venues_are_compared(diner):
    diner.open("/?cuisines=kebap")
    for name in KEBAP[:2]:
        diner.names.get_by_text(name).click()
        diner.button("Karşılaştır", diner.page.locator("#venue")).click()
        diner.press("Listeye dön")
    diner.press("Yan yana gör")
    expect(diner.dialog.locator(".description")).to_contain_text("Şiş & Şamata")
    expect(diner.dialog.get_by_role("row", name="Fiyat").get_by_role("cell")).to_have_text(["Hesaplı", "Orta fiyatlı"])


def test_names_and_messages_stay_text_and_venues_at_one_point_can_be_told_apart(diner):
    diner.open("/?district=Şile")
    expect(diner.page.locator(".leaflet-control-attribution")).to_contain_text(ATTRIBUTION)
    for _ in range(2):
        diner.press("2 mekân")
    diner.press(MARKUP)
    expect(diner.page.locator(".description")).to_contain_text(MARKUP)
    diner.say("<b>merhaba</b>")
    assert diner.page.locator("img[src=x], #log b, #places b, #map b").count() == 0


def test_the_keyboard_alone_gets_from_a_menu_to_a_venue_and_back(diner):
    diner.open()
    diner.button("Fiyat", exact=True).focus()
    for key in ("Enter", "Tab", "Tab", "Space", "Enter"):
        diner.page.keyboard.press(key)
    expect(diner.button("Fiyat: Hesaplı")).to_be_focused()
    expect(diner.page.locator("#status")).to_have_text("2 mekân bulundu.")
    card = diner.page.locator(".venue").first
    card.press("Enter")
    expect(diner.page.locator("#venue")).to_be_focused()
    diner.page.keyboard.press("Escape")
    expect(card).to_be_focused()


def test_the_sheet_follows_a_drag(new_diner):
    diner = new_diner("phone")
    diner.open()
    grip, mouse = diner.button("Paneli büyüt"), diner.page.mouse
    for target, height in ((740, "peek"), (60, "full")):
        grip.hover()
        mouse.down()
        mouse.move(195, target, steps=3)
        mouse.up()
        expect(diner.page.locator("body")).to_have_attribute("data-sheet", height)
