"""Intent and entity F1 on the held-out test set; with --diet, beside Rasa's default pipeline on the same data."""

import argparse
import asyncio
import os
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from rasa.core.agent import Agent
from rasa.model_training import train_nlu
from rasa.shared.nlu.training_data.message import Message
from rasa.utils.log_utils import configure_structlog
from sklearn.metrics import f1_score

from rasa_project.importer import read_examples
from sofra.launch.model import trained_model
from sofra.settings import DATA, RASA_PROJECT

MARKERS = ("proximity", "details")  # No label has them.
# What Rasa 3.6 fills in before DIET when a pipeline is left empty.
DEFAULT_FEATURIZERS = [
    {"name": "WhitespaceTokenizer"},
    {"name": "RegexFeaturizer"},
    {"name": "LexicalSyntacticFeaturizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
]


def train_diet(epochs: int, folder: Path) -> str:
    diet = {"name": "DIETClassifier", "epochs": epochs, "constrain_similarities": True, "random_seed": 1}
    config = yaml.safe_load((RASA_PROJECT / "config.yml").read_text()) | {
        "pipeline": [*DEFAULT_FEATURIZERS, diet],
        "policies": [],
    }
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    return train_nlu(str(folder / "config.yml"), str(DATA / "nlu"), str(folder))


def word_labels(text: str, entities: list[dict]) -> set[tuple[int, str]]:
    """Each word of an entity, by where it starts. Words, not spans, so that neither tokenizer is favoured."""
    starts = [at for at, letter in enumerate(text) if letter.isalnum() and (at == 0 or text[at - 1].isspace())]
    return {(at, entity["entity"]) for entity in entities for at in starts if entity["start"] <= at < entity["end"]}


async def report(name: str, model: str, examples: list[Message]) -> None:
    agent, counts, intents = Agent.load(model), Counter[str](), []
    await agent.parse_message("merhaba")
    start = time.perf_counter()
    for example in examples:
        text = example.get("text")
        parsed = await agent.parse_message(text)
        intents.append(next(guess["name"] for guess in parsed["intent_ranking"] if guess["name"] != "nlu_fallback"))
        if example.get("intent") != "out_of_scope":  # Its entities are not labelled, and never used.
            tagged = [entity for entity in parsed["entities"] if entity["entity"] not in MARKERS]
            wanted, found = word_labels(text, example.get("entities", [])), word_labels(text, tagged)
            counts.update(right=len(wanted & found), wrong=len(wanted ^ found))
    milliseconds = (time.perf_counter() - start) / len(examples) * 1000
    truth = [example.get("intent") for example in examples]
    intent_f1, entity_f1 = f1_score(truth, intents, average="weighted"), 1 / (1 + counts["wrong"] / counts["right"] / 2)
    errors = sum(wanted != found for wanted, found in zip(truth, intents, strict=True))
    print(
        f"{name}: intent F1 {intent_f1:.1%} ({errors} errors in {len(examples)}), "
        f"entity F1 {entity_f1:.1%} ({counts['wrong']} errors), {milliseconds:.1f} ms a message",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--diet", type=int, metavar="EPOCHS", help="also train DIET (Rasa's default is 100 epochs)")
    epochs = parser.parse_args().diet
    configure_structlog(40)
    examples = read_examples(map(str, sorted(DATA.glob("nlu_test/*.yml")))).training_examples
    with TemporaryDirectory() as scratch:
        # An empty home serves the demo catalogue, which lists none of the test set's venues.
        os.environ |= {"SOFRA_HOME": scratch, "RASA_MAX_CACHE_SIZE": "0", "RASA_TELEMETRY_ENABLED": "false"}
        asyncio.run(report("Sofra", str(asyncio.run(trained_model())), examples))
        if epochs:
            asyncio.run(report("DIET", train_diet(epochs, Path(scratch)), examples))


if __name__ == "__main__":
    main()
