from playwright.sync_api import expect

WEBHOOK = "**/webhooks/rest/webhook"
PHONE = "0532 111 22 33"


def fill_in(diner, venue_id, day, time):
    diner.open(f"/?venue={venue_id}")
    diner.button("Masa ayırt", diner.page.locator("#venue")).click()
    diner.dialog.locator("[name=date]").nth(day).check()
    diner.dialog.get_by_role("radio", name=time).check()
    diner.dialog.get_by_label("Ad soyad").fill("Ada Işık")
    diner.dialog.get_by_label("Telefon").fill(PHONE)


def confirm(diner):
    diner.press("Devam")
    diner.press("Onayla")
    expect(diner.dialog.get_by_text("Masanız hazır")).to_be_visible()
    code = diner.dialog.locator("code").inner_text()
    diner.press("Tamam")
    return code


def my_bookings(diner):
    diner.button("Rezervasyonlarım", diner.page.get_by_role("navigation")).click()
    return diner.page.locator("#bookings")


def test_a_booking_made_in_the_chat_survives_a_reload_and_is_cancelled(any_diner):
    diner = any_diner
    diner.open()
    for message in ("Liman Meyhanesi'nde yarın akşam sekizde iki kişilik yer ayırt", "Ada Işık", PHONE):
        diner.say(message)
    diner.press("Evet")
    code = diner.answers.last.locator("code").inner_text()
    diner.page.reload()
    bookings = my_bookings(diner)
    expect(bookings.locator("code")).to_have_text(code)
    diner.button("İptal et", bookings).click()
    diner.press("Evet, iptal et")
    diner.press("Tamam")
    expect(bookings).to_contain_text("Yaklaşan rezervasyonunuz yok")
    expect(diner.page.locator(".ticket")).to_have_count(0)


def test_a_booking_is_made_by_taps_changed_and_brought_back_on_another_device(new_diner):
    diner, elsewhere = new_diner("phone"), new_diner()
    fill_in(diner, "dort", 2, "19:30")
    diner.press("Bir kişi ekle")
    code = confirm(diner)
    diner.button("Değiştir", my_bookings(diner)).click()
    diner.dialog.get_by_role("radio", name="20:00").check()  # Free only because the seats are its own.
    assert confirm(diner) == code
    elsewhere.open()
    bookings = my_bookings(elsewhere)
    elsewhere.press("Kodla geri getir")
    elsewhere.dialog.get_by_label("Rezervasyon kodu").fill(code.lower())
    elsewhere.dialog.get_by_label("Telefon").fill(PHONE)
    elsewhere.press("Getir")
    expect(bookings.locator(".ticket")).to_contain_text("20:00")
    with elsewhere.page.expect_download() as download:
        elsewhere.button("Takvime ekle", bookings).click()
    assert code in download.value.path().read_text()


def test_a_refusal_is_told_in_the_form_and_closing_it_leaves_no_draft(diner):
    fill_in(diner, "liman", 3, "13:00")
    diner.dialog.get_by_label("Telefon").fill("12345")
    diner.press("Devam")
    expect(diner.dialog.get_by_role("alert")).to_contain_text("numara")
    expect(diner.dialog.get_by_label("Telefon")).to_be_focused()
    diner.dialog.get_by_label("Telefon").fill(PHONE)
    diner.press("Devam")
    expect(diner.button("Onayla", diner.dialog)).to_be_visible()
    diner.page.keyboard.press("Escape")
    expect(diner.asked.last).to_contain_text("Vazgeçtim")
    diner.say("evet")
    expect(my_bookings(diner)).to_contain_text("Yaklaşan rezervasyonunuz yok")


def test_a_yes_whose_reply_is_lost_books_once_when_it_is_tried_again(diner):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    fill_in(diner, "liman", 4, "19:00")
    diner.press("Devam")
    expect(diner.button("Onayla", diner.dialog)).to_be_visible()
    diner.page.route(WEBHOOK, lose_the_reply, times=1)
    diner.press("Onayla")
    expect(diner.dialog.get_by_role("alert")).to_contain_text("ulaşılamadı")
    diner.page.reload()
    diner.press("Yeniden dene")
    expect(diner.answers.last.locator("code")).to_be_visible()
    expect(my_bookings(diner).locator(".ticket")).to_have_count(1)
    diner.expect_refusals(1)


def test_erasing_leaves_nothing_on_the_device_or_the_server(diner, product):
    fill_in(diner, "liman", 5, "19:00")
    confirm(diner)
    sender = diner.page.evaluate("JSON.parse(localStorage['sofra.session']).sender")
    diner.press("Hakkında ve gizlilik")
    diner.press("Verilerimi sil")
    diner.press("Evet, sil")
    expect(diner.page.get_by_text("Buyurun, sofraya!")).to_be_visible()
    assert "Ada" not in diner.page.evaluate("JSON.stringify(localStorage)")
    assert product.request("GET", f"/api/bookings?sender={sender}") == (200, {"bookings": []})


def test_a_refused_message_says_why_and_a_stale_token_is_replaced_without_losing_the_search(diner):
    diner.open()
    diner.say("Moda'da kebapçı var mı")
    diner.page.route(WEBHOOK, lambda route: route.fulfill(status=429, headers={"Retry-After": "7"}), times=1)
    diner.type("ucuz olsun")
    expect(diner.page.get_by_role("alert")).to_contain_text("7 saniye")
    diner.page.route(WEBHOOK, lambda route: route.fulfill(status=401), times=1)
    with diner.page.expect_request("**/api/session"):
        diner.press("Yeniden dene")
    expect(diner.names).to_have_text(["Köz Ocakbaşı", "Dürüm 34"])
    expect(diner.button("Mutfak: Kebap")).to_be_visible()
    diner.expect_refusals(2)
