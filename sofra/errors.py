"""The errors that Sofra's parts share."""


class SofraError(Exception):
    """The user's to mend. Its message is one line that names the cause; commands print it without a traceback."""


class TurnFailed(Exception):
    """Nothing of the turn was stored. Its message is logged, so it must hold nothing of a diner's."""
