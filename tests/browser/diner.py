"""What a diner does on the page."""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


class Diner:
    def __init__(self, page):
        self.page, self.errors = page, []
        self.dialog = page.get_by_role("dialog")
        self.names = page.locator(".venue strong")
        self.asked, self.answers = page.locator(".bubble.diner"), page.locator(".answer")
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, address="/"):
        self.page.goto(address)
        expect(self.button("Şu an açık", exact=True)).to_be_enabled()

    def button(self, name, within=None, **options):
        return (within or self.page).get_by_role("button", name=name, **options)

    def press(self, name):
        """In the dialog, if one is open."""
        self.button(name, self.dialog if self.dialog.count() else None).first.click()

    def choose(self, menu, *choices):
        self.button(menu, self.page.locator("#menus")).click()
        for choice in choices:
            self.dialog.locator("label", has_text=choice).first.click()
        self.dialog.locator("[type=submit]").click()

    def type(self, message):
        self.page.get_by_label("Mesajınız").fill(message)
        self.page.keyboard.press("Enter")

    def say(self, message):
        self.wait_for_sofra()
        answered = self.answers.count()
        self.type(message)
        expect(self.answers).to_have_count(answered + 1)

    def wait_for_sofra(self):
        expect(self.page.locator(".typing")).to_have_count(0)

    def venues_on_map(self):
        clusters = self.page.locator(".cluster").all_inner_texts()
        return sum(int(count.replace(".", "")) for count in clusters) + self.page.locator(".pin").count()

    def expect_refusals(self, count):
        """The browser logs a request that fails, however well the page deals with it."""
        refusals = [error for error in self.errors if error.startswith("Failed to load resource")]
        assert len(refusals) == count
        self.errors[:] = [error for error in self.errors if error not in refusals]
