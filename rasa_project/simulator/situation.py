"""What the simulator knows of a conversation: as much as the policy can see."""

from dataclasses import dataclass

VENUE = frozenset({"venue", "venue_id", "reference"})
# The actions that may stop to ask "which venue?", and that take up the answer themselves.
MAY_ASK_WHICH = frozenset({"action_search", "action_answer", "action_compare"})
FORM = "booking_form"


@dataclass(frozen=True)
class Message:
    intent: str
    entities: frozenset[str]


@dataclass(frozen=True)
class Situation:
    has_results: bool = False
    has_focus: bool = False
    has_visit: bool = False
    is_booking: bool = False  # The form is active.
    awaiting: str | None = None
    last_action: str | None = None

    @property
    def slots(self) -> dict[str, object]:
        return {
            "results": ["venue"] if self.has_results else None,
            "focus": "venue" if self.has_focus else None,
            "visit": "said" if self.has_visit else None,
            # Not an active loop: RulePolicy would keep every story's path through it, and scan them at each step.
            "draft": "open" if self.is_booking else None,
            "awaiting": self.awaiting,
        }
