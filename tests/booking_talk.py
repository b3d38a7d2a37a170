"""What the tests of faults say to get a booking as far as its read-back."""

import json
from datetime import timedelta

from sofra.catalogue.hours import istanbul_now

VENUES = (
    "id,name,district,lat,lon,cuisines,opening_hours,seats\n"
    "duman,Dumanlı Ocakbaşı,Kadıköy,40.981,29.026,kebap|ızgara,Mo-Su 12:00-23:00,40\n"
    "yosun,Yosun Balıkçısı,Konak,38.438,27.14,deniz ürünleri,,\n"
)
GUEST = {"name": "Ayşegül Işıkçı", "phone": "0532 555 01 02", "note": "pencere kenarı"}


def load_venues(product):
    (product.home / "bookable.csv").write_text(VENUES, encoding="utf-8")
    product.load(product.home / "bookable.csv")


def book(days_ahead=7, **changes):
    table = {"venue_id": "duman", "date": str(istanbul_now().date() + timedelta(days_ahead)), "time": "20:00"}
    return "/book" + json.dumps(table | {"party_size": 2} | GUEST | changes, ensure_ascii=False)
