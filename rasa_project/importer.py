"""Gives Rasa the training data, wherever Sofra is installed and whichever folder the command runs in."""

import gc
import warnings
from collections.abc import Iterable

from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.formats import RasaYAMLReader
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_project.simulator.stories import simulated_stories
from sofra.settings import DATA

STORIES = 2800


def read_examples(files: Iterable[str]) -> TrainingData:
    """Rasa takes `[ucuz](price:cheap)` to declare a synonym. Here it is a label, and a word may have several."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Found inconsistent entity synonyms")
        return TrainingData([example for file in files for example in RasaYAMLReader().read(file).training_examples])


class SofraImporter(RasaFileImporter):
    def __init__(self, config_file: str | None = None, domain_path: str | None = None, _data: object = None) -> None:
        super().__init__(config_file, domain_path, [str(DATA / "nlu"), str(DATA / "dialogue")])

    def get_nlu_data(self, language: str | None = "tr") -> TrainingData:
        gc.set_threshold(200_000)  # Training keeps millions of objects, which every collection would walk again.
        return read_examples(self._nlu_files)

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        """The rules, and stories straight from the simulator: as YAML they would take minutes to load."""
        count = STORIES * (100 - (exclusion_percentage or 0)) // 100
        return super().get_stories().merge(StoryGraph(simulated_stories(count, seed=1)))
