"""The recurrent policy against TEDPolicy, memoization and the rules alone, on stories that none of them trained on."""

import os
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from rasa.core.agent import Agent
from rasa.model_training import train_core
from rasa.utils.log_utils import configure_structlog

from rasa_project.simulator.stories import simulated_stories
from sofra.settings import DATA, RASA_PROJECT
from tests.rasa_project.replay import replay

HELD_OUT = 300
POLICIES = {
    "recurrent": [{"name": "rasa_project.core.policy.RecurrentPolicy"}],
    "memoization": [{"name": "AugmentedMemoizationPolicy", "max_history": 3}],
    "rules alone": [],
    "TED": [{"name": "TEDPolicy", "max_history": 3, "epochs": 20, "constrain_similarities": True, "random_seed": 1}],
}


def train(policies: list[dict], folder: Path) -> str:
    config = yaml.safe_load((RASA_PROJECT / "config.yml").read_text())
    rules = config["policies"][0]
    (folder / "config.yml").write_text(yaml.safe_dump(config | {"pipeline": [], "policies": [rules, *policies]}))
    files = (RASA_PROJECT / "domain.yml", folder / "config.yml", DATA / "dialogue", folder)
    return train_core(*map(str, files), additional_arguments={"augmentation_factor": 0})


def main() -> None:
    configure_structlog(40)
    os.environ |= {"RASA_MAX_CACHE_SIZE": "0", "RASA_TELEMETRY_ENABLED": "false"}
    stories, rows = simulated_stories(HELD_OUT, seed=2), []
    for name, policies in POLICIES.items():
        with TemporaryDirectory() as scratch:
            start = time.perf_counter()
            model = train(policies, Path(scratch))
            training, agent = time.perf_counter() - start, Agent.load(model)
        played = [list(replay(agent, story)) for story in stories]
        steps = [step for story in played for step in story]
        decisions = statistics.mean(step.is_right for step in steps if step.wanted != "action_listen")
        whole = statistics.mean(all(step.is_right for step in story) for story in played)
        milliseconds = statistics.median(step.seconds for step in steps) * 1000
        rows.append(f"{name:12} {decisions:9.1%} {whole:14.1%} {milliseconds:9.2f} ms {training:7.0f} s")
    print("policy       decisions  whole stories   prediction  training", *rows, sep="\n")


if __name__ == "__main__":
    main()
