"""The error that a user can put right."""


class NlgError(Exception):
    """A corpus, a model folder or a setting is unusable. The message is one line that names the cause."""
