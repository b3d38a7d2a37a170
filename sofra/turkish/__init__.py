"""Turkish text: letters, suffixes and stems."""

from sofra.turkish.suffixes import CASES, FORMS, attach, inflect, read_suffix, suffix

__all__ = ["CASES", "FORMS", "attach", "inflect", "read_suffix", "suffix"]
