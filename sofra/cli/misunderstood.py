"""`sofra misunderstood`: what diners said that the NLU has yet to learn."""

import sys
from typing import Annotated

import typer

_ANNOTATION_MARKS = str.maketrans("[]{}", "()()")  # Rasa would read `[a](b)` in an example as an entity.


def misunderstood(
    as_yaml: Annotated[bool, typer.Option("--yaml", help="Write Rasa training data, to sort into intents.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, help="Only this many.")] = None,
) -> None:
    """List the messages that were not understood, most frequent first, with their numbers masked."""
    from sofra.storage.database import shared_database
    from sofra.storage.misunderstood import most_frequent

    tallies = most_frequent(shared_database())[:limit]
    if not tallies:
        print("No message that was not understood is on record.", file=sys.stderr)
    elif as_yaml:
        print('version: "3.1"\nnlu:\n  - intent: unsorted\n    examples: |')
        for tally in tallies:
            print(f"      - {tally.text.translate(_ANNOTATION_MARKS)}")
    else:
        for tally in tallies:
            print(f"{tally.times:>5}  {tally.text}")
