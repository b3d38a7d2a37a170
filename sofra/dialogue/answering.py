"""The steps that answer about particular venues: a question, and a request to pick one."""

from sofra.catalogue.venue import Venue
from sofra.dialogue.choosing import ATTRIBUTE_OF, contenders, leader, the_one_that_fits
from sofra.dialogue.comparing import SCALES, compare, weigh
from sofra.dialogue.describing import tell, topics_of
from sofra.dialogue.memory import Pending
from sofra.dialogue.mentions import resume, venues_meant
from sofra.dialogue.request import THERE, Mention, Request
from sofra.dialogue.searching import find
from sofra.dialogue.turn import Turn


def answer(turn: Turn) -> None:
    resume(turn)
    if turn.request.echoes and turn.pending.request and not (turn.request.topics or turn.request.has_conditions):
        turn.request = turn.request.completing(turn.pending.request)
    if not turn.request.mentions:
        turn.request = _about_someone(turn)
    venues = venues_meant(turn)
    if not venues:
        return
    if len(venues) > 1 and SCALES.keys() & topics_of(turn.request):
        weigh(turn, venues)
        return
    for venue in venues:
        tell(turn, venue, turn.request)
    turn.say_unknown_wishes()
    question = Request(topics=tuple(topics_of(turn.request)), features=turn.request.features)
    turn.remember(focus=venues[0].id if len(venues) == 1 else None, pending=Pending(question), bookings=())


def pick(turn: Turn) -> None:
    """`Hangisini önerirsin?`, `ucuz olanı`, `bahçeli olanı`. When no one venue fits, it is a narrower search."""
    request = turn.request
    mentions = [] if request.has_conditions else [mention for mention in request.mentions if mention != THERE]
    if len(mentions) > 1 or any(mention.is_plural for mention in mentions):  # `Bu üçünden en ucuzu hangisi?`
        compare(turn)
    elif mentions:  # `İkincisini seçiyorum.`
        answer(turn)
    elif not turn.memory.named:
        find(turn)
    elif venue := the_one_that_fits(turn) if request.has_conditions else _recommended(turn):
        tell(turn, venue, Request(topics=tuple(topic for topic in request.topics if topic not in SCALES)))
        turn.remember(focus=venue.id)
    elif request.has_conditions:
        find(turn)


def _recommended(turn: Turn) -> Venue | None:
    """Says which venue leads and why, or why that cannot be told."""
    reason = turn.request.sort or ("cheapest" if turn.request.topics == ("price",) else "best")
    venues = contenders(turn, reason)
    if venue := leader(turn, venues, reason):
        turn.say("recommend", name=turn.name(venue), reason=reason)
        return venue
    if reason == "nearest" or not venues:
        turn.say("ask_place" if venues else "no_more")
        return None
    turn.say_unknown(turn.name(venues[0]), ATTRIBUTE_OF[reason])
    return venues[0]


def _about_someone(turn: Turn) -> Request:
    """A question that names no venue is about the one that it singles out (`ucuz olanın adresi`), else the focus."""
    request, memory = turn.request, turn.memory
    venue = None
    if len(memory.named) > 1:
        if request.sort:
            venue = leader(turn, turn.catalogue.among(memory.named), request.sort)
        # With a venue in focus, `otoparkı var mı?` asks about that one.
        elif request.places or (request.has_conditions and request.topics and not (memory.focus and request.features)):
            venue = the_one_that_fits(turn)
    if venue:
        return Request(mentions=(Mention(ids=(venue.id,)),), topics=request.topics, wishes=request.wishes)
    # After a comparison, `puan olarak?` goes on comparing.
    goes_on = memory.compared and not memory.focus and SCALES.keys() & topics_of(request)
    return request.but(mentions=(Mention(reference="all") if goes_on else THERE,))
