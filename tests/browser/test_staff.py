"""The staff page in Chromium at a phone's size, against the gateway's own app and a real database."""

import socket
from threading import Thread

import pytest
import uvicorn
from playwright.sync_api import expect

from sofra.gateway import app
from sofra.gateway.staff.office import Office
from sofra.gateway.staff.routes import routes
from sofra.gateway.tokens import diner_token, staff_token
from sofra.storage.database import open_database
from sofra.storage.hosts import Hosts
from tests.bookings import KOZ, NOW, SIS, at, book, stock

TOMORROW = "?venue=koz&day=2027-03-02"
REFRESH_MS = 15_000


@pytest.fixture
def database(tmp_path):
    return open_database(f"sqlite:///{tmp_path / 'test.db'}")


@pytest.fixture
def public(monkeypatch):
    monkeypatch.setenv("SOFRA_SECRET", "s" * 32)


@pytest.fixture
def address(database, store, bookings, desk, monkeypatch):
    stock(store, KOZ, SIS)
    office = Office(Hosts(database, store), bookings, desk, lambda: NOW)
    monkeypatch.setattr(app, "staff_routes", lambda: routes(lambda: office))
    server = uvicorn.Server(uvicorn.Config(app.create_app(None), log_level="error", lifespan="off", ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/staff"
        server.should_exit = True
        thread.join()


@pytest.fixture
def errors():
    """The console's. A test takes out those that it provokes, and none may be left."""
    logged = []
    yield logged
    assert logged == []


@pytest.fixture
def staff(browser, address, errors):
    phone = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
    with browser.new_context(base_url=address, timezone_id="America/Los_Angeles", **phone) as context:
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.clock.install()
        yield page


def tap(within, name):
    within.get_by_role("button", name=name).tap()


def fill(page, **values):
    for name, value in values.items():
        page.locator(f"[name={name}]").fill(value)


def test_a_venue_is_found_and_its_day_shows_seats_and_guests(staff, desk):
    book(desk, party_size=4, note="Fıstık alerjisi")
    staff.goto("")
    staff.get_by_label("Mekân ara").fill("koz")
    expect(staff.get_by_role("link")).to_have_count(1)
    staff.get_by_role("link").tap()
    expect(staff.locator("#day-name")).to_have_text("Bugün, 1 Mart Pazartesi")
    tap(staff, "Sonraki gün")
    expect(staff.get_by_role("button", name="19:00 6 boş")).to_be_enabled()
    expect(staff.get_by_role("article")).to_contain_text("Fıstık alerjisi")
    expect(staff.get_by_role("link", name="0532 555 01 02")).to_have_attribute("href", "tel:+905325550102")
    staff.get_by_label("Tarih seç").fill("2027-03-20")
    expect(staff.locator("#day-name")).to_have_text("20 Mart Cumartesi")


def test_a_guests_text_stays_text_and_fits_the_phone(staff, desk):
    name = "<img src=x onerror=alert(1)>" + "W" * 50
    book(desk, name=name, note="<b>kalın</b>")
    staff.goto(TOMORROW)
    expect(staff.get_by_role("heading", name=name)).to_be_visible()
    tap(staff, "İptal et")
    expect(staff.get_by_role("dialog")).to_contain_text(name)
    assert staff.locator("img, b").count() == 0
    assert staff.evaluate("document.documentElement.scrollWidth") == 360


def test_a_refusal_is_worded_with_other_times_and_the_form_can_be_mended(staff, desk, bookings, errors):
    book(desk, party_size=8)
    staff.goto(TOMORROW)
    tap(staff, "19:30 2 boş")
    fill(staff, party_size="4", guest="Can Er", phone="555")
    tap(staff, "Kaydet")
    expect(staff.get_by_role("alert")).to_contain_text("Telefon numarası geçerli değil")
    fill(staff, phone="0533 555 01 03")
    tap(staff, "Kaydet")
    expect(staff.get_by_role("alert")).to_contain_text("yer yok. Yer olan en yakın saatler: 17:30, 20:30, 21:00.")
    fill(staff, time="20:30")
    tap(staff, "Kaydet")
    expect(staff.get_by_role("heading", name="Can Er")).to_be_visible()
    expect(staff.get_by_role("status")).to_contain_text(bookings.listed()[1].code)
    assert "409" in errors.pop() and "400" in errors.pop()


def test_saving_again_after_a_lost_answer_makes_one_booking(staff, bookings, errors):
    staff.goto(TOMORROW)
    tap(staff, "Rezervasyon ekle")
    fill(staff, time="19:00", guest="Can Er", phone="05335550103")
    staff.route("**/bookings", lambda route: (route.fetch(), route.abort()), times=1)
    tap(staff, "Kaydet")
    expect(staff.get_by_role("alert")).to_contain_text("Sunucuya ulaşılamadı")
    (saved,) = bookings.listed()
    tap(staff, "Kaydet")
    expect(staff.get_by_role("status")).to_contain_text(saved.code)
    assert bookings.listed() == [saved]
    assert "ERR_FAILED" in errors.pop()


@pytest.mark.parametrize(("action", "ending"), [("İptal et", "İptal edildi"), ("Gelmedi", "Gelmedi")])
def test_a_booking_is_ended_only_after_a_yes_and_frees_its_seats(staff, desk, action, ending):
    book(desk, at("12:00", 0), 10, now=at("09:00", 0))
    staff.goto("?venue=koz")
    for answer in ("Vazgeç", "Evet"):
        expect(staff.get_by_role("button", name="12:30 dolu")).to_be_disabled()
        tap(staff.get_by_role("article"), action)
        tap(staff.get_by_role("dialog"), answer)
    expect(staff.locator(".ending")).to_have_text(ending)
    expect(staff.get_by_role("button", name="12:30 10 boş")).to_be_enabled()


@pytest.mark.parametrize(("answer", "status"), [("kalsın", "confirmed"), ("1 rezervasyonu iptal et", "cancelled")])
def test_closing_a_day_shows_its_bookings_and_offers_to_cancel_them(staff, desk, bookings, answer, status):
    code = book(desk).code
    staff.goto(TOMORROW)
    tap(staff, "Günü kapat")
    expect(staff.get_by_role("dialog")).to_contain_text("19:00 · Ayşe Yılmaz · 2 kişi")
    tap(staff, answer)
    expect(staff.locator("#state")).to_have_text("Bu tarih rezervasyona kapatıldı.")
    assert bookings.find(code).status == status
    tap(staff, "Günü aç")
    expect(staff.get_by_role("button", name="Rezervasyon ekle")).to_be_visible()


def test_it_refreshes_by_itself_and_says_when_it_cannot(staff, desk, errors):
    staff.goto(TOMORROW)
    expect(staff.get_by_role("button", name="19:00 10 boş")).to_be_visible()
    staff.route("**/day?*", lambda route: route.abort(), times=1)
    staff.clock.run_for(REFRESH_MS)
    expect(staff.get_by_role("alert")).to_contain_text("Liste güncel olmayabilir")
    book(desk)
    staff.clock.run_for(REFRESH_MS)
    expect(staff.get_by_role("heading", name="Ayşe Yılmaz")).to_be_visible()
    expect(staff.get_by_role("alert")).to_have_count(0)
    assert "ERR_FAILED" in errors.pop()


def test_a_retired_venues_bookings_can_be_seen(staff, desk, store):
    book(desk)
    stock(store, KOZ, retired=True)
    staff.goto(TOMORROW)
    expect(staff.get_by_role("heading", name="Ayşe Yılmaz")).to_be_visible()
    expect(staff.locator("#state")).to_contain_text("katalogdan kaldırıldı")
    expect(staff.get_by_role("button", name="Rezervasyon ekle")).to_be_hidden()


def test_a_link_opens_its_own_venue_until_the_staff_leave(public, staff, address, errors):
    staff.goto(f"#token={staff_token('sis', days=1)}")
    expect(staff).to_have_url(address)
    staff.goto(TOMORROW)
    expect(staff.get_by_role("heading", level=1)).to_have_text(SIS.name)
    tap(staff, "Çıkış")
    expect(staff.get_by_role("alert")).to_contain_text("özel bağlantıyla açılır")
    assert "401" in errors.pop()
    staff.goto(f"#token={staff_token('koz', days=1)}")
    expect(staff.get_by_role("heading", level=1)).to_have_text(KOZ.name)


def test_a_diners_token_opens_nothing(public, staff, errors):
    staff.goto(f"#token={diner_token('koz')}")
    expect(staff.get_by_role("alert")).to_contain_text("özel bağlantıyla açılır")
    assert "401" in errors.pop()
