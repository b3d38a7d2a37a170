"""A small recurrent policy: from the last few dialogue states to the next action."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from rasa.core.policies.policy import Policy, PolicyPrediction
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_project.core.network import Network, fit
from rasa_project.core.states import State, states_of
from sofra.launch.fingerprint import training_fingerprint

History = tuple[State, ...]


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class RecurrentPolicy(Policy):
    _columns: dict[str, int]
    _network: Network

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        # Three states reach back over the previous turn, which is what the tracker store keeps.
        return {"priority": 1, "max_history": 3, "units": 48, "epochs": 20, "seed": 1}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return training_fingerprint()

    def train(self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any) -> Resource:
        # Augmented stories are glued together at random, and so contradict what the previous turn implies.
        stories = (tracker for tracker in training_trackers if not (tracker.is_rule_tracker or tracker.is_augmented))
        examples = list(dict.fromkeys(example for tracker in stories for example in self._examples(tracker, domain)))
        names = sorted({name for history, _ in examples for state in history for name in state})
        self._columns = {name: column for column, name in enumerate(names)}
        histories = np.stack([self._matrix(history) for history, _ in examples])
        actions = np.array([domain.index_for_action(action) for _, action in examples])
        model = fit(histories, actions, domain.num_actions, *(self.config[key] for key in ("units", "epochs", "seed")))
        self._network = Network(*model.get_weights())
        with self._model_storage.write_to(self._resource) as folder:
            (folder / "columns.json").write_text(json.dumps(self._columns))
            self._network.save(folder / "network.npz")
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "RecurrentPolicy":
        policy = cls(config, model_storage, resource, execution_context)
        with model_storage.read_from(resource) as folder:
            policy._columns = json.loads((folder / "columns.json").read_bytes())
            policy._network = Network.load(folder / "network.npz")
        return policy

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        history = self._history(states_of(tracker.events, domain)[0])
        return self._prediction(self._network.probabilities(self._matrix(history)).tolist())

    def _examples(self, tracker: DialogueStateTracker, domain: Domain) -> Iterator[tuple[History, str]]:
        states, actions = states_of(tracker.events, domain)
        return ((self._history(states[: step + 1]), action) for step, action in enumerate(actions))

    def _history(self, states: Sequence[State]) -> History:
        return tuple(states[-self.config["max_history"] :])

    def _matrix(self, history: History) -> np.ndarray:
        matrix = np.zeros((self.config["max_history"], len(self._columns)), np.float32)
        for step, state in enumerate(history, len(matrix) - len(history)):
            matrix[step, [self._columns[name] for name in state if name in self._columns]] = 1
        return matrix
