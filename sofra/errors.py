"""The error that is the user's to mend."""


class SofraError(Exception):
    """Its message is one line that names the cause; commands print it without a traceback."""
