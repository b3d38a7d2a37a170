import itertools
import json

import pytest

from nlg_server.generator import Generator
from nlg_server.model import Mode


@pytest.fixture(scope="session")
def generators():
    return {mode: Generator.shipped(mode) for mode in Mode}


@pytest.fixture(scope="session")
def seq2seq(generators):
    return generators[Mode.SEQ2SEQ]


@pytest.fixture(scope="session")
def tsdg(generators):
    return generators[Mode.TSDG]


@pytest.fixture(scope="session")
def weather_corpus(tmp_path_factory):
    """A corpus that has nothing of Sofra's: other acts, another language, and no list of verbatim slots."""
    folder = tmp_path_factory.mktemp("weather")
    skies = {"sun": "sunny", "rain": "wet", "fog": "misty"}
    wordings = {
        "forecast": ("Tomorrow will be {sky} in {town}.", "Expect a {sky} day in {town} on Monday."),
        "report": ("It is {sky} in {town} now.", "Right now {town} is {sky}."),
    }
    towns = ["".join(parts) for parts in itertools.product(("Ash", "Elm", "Oak", "Yew"), ("ford", "ton", "by", "wick"))]
    for split, names in (("train", towns), ("valid", ["Fenmouth"]), ("test", ["Lakeside Cross"])):
        pairs = [
            {"act": {"type": kind, "slots": {"town": town, "sky": sky}}, "text": text.format(sky=word, town=town)}
            for town, (sky, word), (kind, texts) in itertools.product(names, skies.items(), wordings.items())
            for text in texts
        ]
        (folder / f"{split}.jsonl").write_text("".join(json.dumps(pair) + "\n" for pair in pairs))
    (folder / "corpus.json").write_text('{"language": "en"}')
    return folder
