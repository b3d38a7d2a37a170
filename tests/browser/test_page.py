import pytest
from playwright.sync_api import expect

from sofra.catalogue.browsing import MOST_MARKS
from tests.product import until


@pytest.fixture(scope="module")
def product(server):
    """These tests load what they need."""
    return server


def test_the_page_takes_nothing_from_elsewhere_and_its_files_are_kept(diner, product):
    responses = []
    diner.page.on("response", lambda response: responses.append(response))
    diner.open()
    own = [response for response in responses if response.request.resource_type != "image"]
    assert all(response.url.startswith(f"http://127.0.0.1:{product.port}/") for response in own)
    assert all("default-src 'none'" in response.headers["content-security-policy"] for response in own)
    files = [response for response in own if response.request.resource_type in ("script", "stylesheet")]
    assert all("immutable" in file.headers["cache-control"] for file in files)
    assert {file.headers["content-encoding"] for file in files if "leaflet" in file.url} == {"gzip"}


def test_the_page_can_be_installed(diner):
    diner.open()
    devtools = diner.page.context.new_cdp_session(diner.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert devtools.send("Page.getAppManifest")["manifest"]["name"] == "Sofra"
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}  # As every context of Playwright's is.


def test_it_recovers_from_a_failed_start_works_without_tiles_and_shows_the_operators_notices(diner):
    notices = {"tiles": None, "demo": True, "attributions": ["© Kaynak"], "privacy_url": "https://sofra.test/kvkk"}
    diner.page.route("**/api/options", lambda route: route.fulfill(json=route.fetch().json() | notices))
    diner.page.route("**/api/map*", lambda route: route.fulfill(status=503), times=1)
    diner.open()
    diner.press("Yeniden dene")
    expect(diner.page.locator(".pin, .cluster").first).to_be_visible()
    expect(diner.page.locator(".leaflet-control-attribution")).to_have_text("© Kaynak")
    expect(diner.page.get_by_text("Mekânlar kurgusal")).to_be_visible()
    diner.press("Hakkında ve gizlilik")
    expect(diner.dialog.get_by_role("link", name="KVKK")).to_have_attribute("href", notices["privacy_url"])
    diner.expect_refusals(1)


def test_the_map_shows_all_of_istanbuls_cafes_with_few_elements(diner, product, shared):
    product.load(shared / "data" / "osm" / "istanbul_cafes.geojson")
    total = product.request("GET", "/api/options")[1]["total"]
    diner.open()
    assert until(lambda: diner.venues_on_map() == total > 3500, 20)
    assert diner.page.locator(".pin, .cluster").count() < 100


def test_merged_marks_part_into_venues_as_the_map_zooms_in(diner, product, tmp_path):
    total = MOST_MARKS + 1
    rows = (f"Kafe {number},{41 + number // 100 / 1000},{29 + number % 100 / 1000}\n" for number in range(total))
    (tmp_path / "crowd.csv").write_text("name,lat,lon\n" + "".join(rows))
    product.load(tmp_path / "crowd.csv")
    diner.open()
    assert until(lambda: diner.venues_on_map() == total, 20)
    for _ in range(5):
        diner.press("Yakınlaştır")
    expect(diner.page.locator(".cluster")).to_have_count(0)
    expect(diner.page.locator(".pin").first).to_contain_text("Kafe")
