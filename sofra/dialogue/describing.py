"""The acts that tell of one venue. They say only what the catalogue knows."""

from sofra.acts import MAX_ITEMS
from sofra.catalogue.hours import is_open, spoken_week
from sofra.catalogue.venue import Venue
from sofra.dialogue.request import Request
from sofra.dialogue.turn import Turn
from sofra.dialogue.wording import description_slots, region_of


def tell(turn: Turn, venue: Venue, request: Request) -> None:
    """Answer each of the request's questions, or with none, describe the venue."""
    topics = topics_of(request)
    for topic in topics:
        _tell_topic(turn, venue, topic)
    _tell_whether(turn, venue, "features", request.features, venue.features)
    _tell_whether(turn, venue, "cuisine", request.cuisines, venue.cuisines)
    if not (topics or request.features or request.cuisines or request.wishes):
        describe(turn, venue)


def topics_of(request: Request) -> list[str]:
    """`Pahalı mı?` asks for the price just as `fiyatı ne?` does."""
    implied = {
        "price": request.prices or request.sort == "cheapest",
        "rating": request.ratings or request.min_rating or request.sort == "best",
        "hours": request.open_now,
    }
    return list(dict.fromkeys([*request.topics, *(topic for topic, is_asked in implied.items() if is_asked)]))


def describe(turn: Turn, venue: Venue) -> None:
    turn.say("inform", **description_slots(venue) | {"name": turn.name(venue)})


def _tell_topic(turn: Turn, venue: Venue, topic: str) -> None:
    name = turn.name(venue)
    if topic == "price" and venue.price:
        turn.say("inform", name=name, price=venue.price)
    elif topic == "rating" and venue.rating is not None:
        turn.say("inform", name=name, score=venue.rating)
    elif topic == "cuisine" and venue.cuisines:
        turn.say("inform", name=name, cuisine=list(venue.cuisines[:MAX_ITEMS]))
    elif topic == "features" and venue.features:
        turn.say("inform", name=name, features=list(venue.features))
    elif topic == "phone" and venue.phone:
        turn.say("inform_phone", name=name, phone=venue.phone)
    elif topic == "address" and venue.address:
        turn.say("inform_address", name=name, address=", ".join([venue.address, *region_of(venue)]))
    elif topic == "hours" and venue.opening_hours:
        turn.say("inform_hours", name=name, hours=spoken_week(venue.opening_hours, turn.now.date()))
        turn.say("inform_open" if is_open(venue.opening_hours, turn.now) else "inform_closed", name=name)
    else:
        if topic == "address" and region_of(venue):
            turn.say("inform", name=name, region=region_of(venue))
        turn.say_unknown(name, topic)


def _tell_whether(turn: Turn, venue: Venue, slot: str, asked: tuple[str, ...], listed: tuple[str, ...]) -> None:
    if present := [value for value in asked if value in listed]:
        turn.say("inform", name=turn.name(venue), **{slot: present})
    if absent := [value for value in asked[:MAX_ITEMS] if value not in listed]:
        if listed:
            turn.say("inform_unlisted", name=turn.name(venue), **{slot: absent})
        else:
            turn.say_unknown(turn.name(venue), *(absent if slot == "features" else [slot]))
