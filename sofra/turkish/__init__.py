"""Turkish text: letters, suffixes, stems, dates and times."""

from sofra.turkish.details import parse_when
from sofra.turkish.suffixes import CASES, FORMS, attach, inflect, read_suffix, suffix
from sofra.turkish.when import When

__all__ = ["CASES", "FORMS", "When", "attach", "inflect", "parse_when", "read_suffix", "suffix"]
