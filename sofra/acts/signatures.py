"""The types of act that Sofra speaks, with their slots and the values that those may hold."""

from dataclasses import dataclass

PRICES = ("cheap", "average", "expensive")
RATINGS = ("low", "average", "high")
FEATURES = ("outdoor", "view", "vegetarian", "alcohol", "parking", "kids", "wheelchair")
ATTRIBUTES = ("place", "distance", "cuisine", "price", "rating", "address", "phone", "hours", "features", *FEATURES,
              "table")  # fmt: skip
REASONS = ("best", "cheapest", "nearest")

MAX_ITEMS = 20
MAX_TIMES = 4
MAX_CHARACTERS = 1000


@dataclass(frozen=True)
class Slot:
    """What a slot holds: text, a number, or true; one value or several; from a fixed list or free."""

    kind: type = str
    most: int = 1
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Signature:
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    needs_one: bool = False  # At least one of the optional slots must be given.


_TEXT, _TEXTS = Slot(), Slot(most=MAX_ITEMS)
SLOTS = {
    **dict.fromkeys(("name", "message", "address", "phone", "hours"), _TEXT),
    **dict.fromkeys(("date", "time", "guest", "code", "note", "table"), _TEXT),
    **dict.fromkeys(("other_names", "options", "region", "near", "wish"), _TEXTS),
    **dict.fromkeys(("cuisine", "any_cuisine", "not_cuisine"), _TEXTS),
    **dict.fromkeys(("count", "total", "party_size"), Slot(int)),
    **dict.fromkeys(("min_rating", "score"), Slot(float)),
    **dict.fromkeys(("near_user", "open_now"), Slot(bool)),
    "times": Slot(most=MAX_TIMES),
    "price": Slot(most=2, choices=PRICES),
    "rating": Slot(most=2, choices=RATINGS),
    "other_price": Slot(choices=PRICES),
    "other_rating": Slot(choices=RATINGS),
    "features": Slot(most=len(FEATURES), choices=FEATURES),
    "attribute": Slot(most=len(ATTRIBUTES), choices=ATTRIBUTES),
    "reason": Slot(choices=REASONS),
}

_PROPERTIES = ("region", "near", "cuisine", "price", "rating", "features")
_FILTERS = (*_PROPERTIES, "near_user", "any_cuisine", "not_cuisine", "min_rating", "open_now", "table")
_VISIT = ("name", "date", "time")
_COMPARED = ("price", "other_price", "rating", "other_rating")
EXCLUSIVE = (("near", "near_user"), ("cuisine", "any_cuisine"), ("count", "total"), ("rating", "min_rating"),
             ("rating", "score"))  # fmt: skip

SIGNATURES = {
    "greeting": Signature(optional=("message",)),
    "goodbye": Signature(optional=("message",)),
    "inform": Signature(("name",), (*_PROPERTIES, "score")),
    "inform_only": Signature(("name",), _FILTERS),
    "inform_not": Signature(optional=_FILTERS, needs_one=True),
    # `count` when every match is named, `total` when only the first ones are.
    "inform_all": Signature(("other_names",), (*_FILTERS, "count", "total")),
    "request": Signature(optional=_FILTERS, needs_one=True),
    "compare": Signature(("name", "other_names"), _COMPARED, needs_one=True),
    "compare_only": Signature(("name", "other_names"), _COMPARED, needs_one=True),
    # More about a search.
    "inform_more": Signature(("other_names",)),
    "no_more": Signature(),
    "recommend": Signature(("name", "reason")),
    "offer_unknown": Signature(("count", "attribute")),
    "offer_without": Signature(("count", "attribute")),
    "offer_region": Signature(("count", "region")),
    "cannot_filter": Signature(("wish",)),
    "search_reset": Signature(),
    # More about a venue.
    "inform_address": Signature(("name", "address")),
    "inform_phone": Signature(("name", "phone")),
    "inform_hours": Signature(("name", "hours")),
    "inform_open": Signature(("name",)),
    "inform_closed": Signature(("name",)),
    "inform_unknown": Signature(("name", "attribute")),
    "inform_unlisted": Signature(("name",), ("features", "cuisine"), needs_one=True),
    "unknown_venue": Signature(("name",)),
    # Questions.
    "ask_search": Signature(),
    "ask_place": Signature(),
    "ask_venue": Signature(),
    "ask_venues": Signature(),
    "ask_which": Signature(("options",)),
    "ask_intent": Signature(),
    # A booking's questions, read-backs and results.
    **dict.fromkeys(("ask_booking_venue", "ask_date", "ask_time", "ask_party_size", "ask_name"), Signature()),
    **dict.fromkeys(("ask_phone", "ask_change", "ask_note", "ask_code"), Signature()),
    "ask_booking": Signature(("options",)),
    **dict.fromkeys(("confirm_booking", "confirm_change"), Signature((*_VISIT, "party_size", "guest", "phone"))),
    "confirm_cancel": Signature((*_VISIT, "party_size")),
    "inform_note": Signature(("note",)),
    **dict.fromkeys(("booked", "changed", "inform_booking"), Signature((*_VISIT, "party_size", "code"))),
    **dict.fromkeys(("cancelled", "cancelled_by_venue", "already_booked"), Signature(_VISIT)),
    **dict.fromkeys(("no_bookings", "booking_found", "booking_not_found", "too_many_tries"), Signature()),
    "hint_code": Signature(),
    **dict.fromkeys(("draft_dropped", "booking_kept", "too_many_bookings"), Signature()),
    # Why a table cannot be booked, and what can.
    **dict.fromkeys(("refuse_past_date", "refuse_no_such_date", "offer_date"), Signature(("date",))),
    **dict.fromkeys(("refuse_past_time", "refuse_no_such_time"), Signature(("time",))),
    **dict.fromkeys(("refuse_far_date", "refuse_party"), Signature(("count",))),
    **dict.fromkeys(("refuse_closed_time", "refuse_near_closing", "offer_venue"), Signature(("name", "time"))),
    "refuse_closed_day": Signature(("name", "date")),
    "refuse_full_time": Signature(("name", "time", "party_size")),
    "refuse_full_day": Signature(("name", "date", "party_size")),
    "refuse_phone": Signature(),
    "cannot_book": Signature(("name",)),
    "offer_times": Signature(("times",)),
    # Small talk.
    "welcome": Signature(),
    "acknowledge": Signature(),
    "help": Signature(),
    "demo_notice": Signature(),
    "out_of_scope": Signature(),
    "not_understood": Signature(),
}
