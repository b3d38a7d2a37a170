"""How much one guest may hold when anyone can book."""

from collections.abc import Sequence

from sofra.booking.booking import Booking, Order
from sofra.booking.schedule import service_day

MOST_UPCOMING = 10
MOST_IN_A_DAY = 2  # At one venue.


def is_too_much(order: Order, held: Sequence[Booking]) -> bool:
    """`held` are the guest's other upcoming bookings. Two on one day may take half a venue's seats between them."""
    day = service_day(order.starts_at)
    same_day = [other for other in held if other.venue_id == order.venue.id and service_day(other.starts_at) == day]
    guests = order.party_size + sum(other.party_size for other in same_day)
    takes_over = bool(same_day) and 2 * guests > (order.venue.seats or 0)
    return takes_over or len(same_day) >= MOST_IN_A_DAY or len(held) >= MOST_UPCOMING
