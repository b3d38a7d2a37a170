"""Why a booking cannot be had."""

from enum import Enum

from sofra.errors import SofraError


class Reason(str, Enum):
    NO_BOOKINGS = "the venue takes no bookings"
    PARTY = "the venue cannot seat a party of that size"
    PAST_DATE = "the day has passed"
    FAR_DATE = "the day is too far ahead"
    CLOSED_DAY = "the venue is closed on that day"
    PAST_TIME = "the time has passed"
    CLOSED_TIME = "the venue is closed at that time"
    NEAR_CLOSING = "the venue closes too soon after that time"
    FULL = "too few seats are free at that time"
    TOO_MANY = "the guest holds as many bookings as one may"
    UNKNOWN = "there is no such upcoming booking"
    STALE = "the booking has changed since it was read back"
    THROTTLED = "there have been too many wrong tries"


class Refused(SofraError):
    """Nothing was changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason
