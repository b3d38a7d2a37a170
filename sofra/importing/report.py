"""What an import did, or would do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sofra.catalogue.venue import Venue
from sofra.importing.remarks import SHOWN, Remarks, some


@dataclass(frozen=True)
class Report:
    added: Sequence[Venue]
    changed: Sequence[Venue]  # With their new values.
    unchanged: int
    retired: Sequence[Venue]
    remarks: Sequence[Remarks]  # Of each file.

    def lines(self, verbose: bool = False) -> Iterator[str]:
        added, changed, retired = len(self.added), len(self.changed), len(self.retired)
        yield f"{added} added, {changed} changed, {self.unchanged} unchanged, {retired} retired"
        for remarks in self.remarks:
            yield from remarks.lines(verbose)
        if verbose:
            yield from (f"added: {venue.name} ({venue.id})" for venue in self.added)
            yield from (f"retired: {venue.name} ({venue.id})" for venue in self.retired)
        elif retired:
            yield f"retired: {some([venue.name for venue in self.retired[:SHOWN]], retired)}"
