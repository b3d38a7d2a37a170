"""The lifecycle that Sofra's trained NLU components share."""

from pathlib import Path
from typing import Any, TypeVar

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage

from sofra.launch.fingerprint import training_fingerprint

Self = TypeVar("Self", bound="TrainedComponent")


class TrainedComponent(GraphComponent):
    """A subclass writes its files in `train`, through `self.folder()`, and reads them in `restore`."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self.config, self.resource, self._storage = config, resource, storage

    @classmethod
    def create(
        cls: type[Self],
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> Self:
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls: type[Self],
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> Self:
        component = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            component.restore(folder)
        return component

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Rasa's cache sees only a class's own source, not the modules and word lists that it uses."""
        return training_fingerprint()

    def folder(self) -> Any:
        return self._storage.write_to(self.resource)

    def restore(self, folder: Path) -> None:
        raise NotImplementedError
