"""A trained model's folder."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import msgspec

from nlg_server.errors import NlgError
from nlg_server.graphs import Graph, GraphDecoder
from nlg_server.presets import Architecture, Size
from nlg_server.search import Decoder
from nlg_server.text.scheme import Scheme
from nlg_server.usage import Usage
from nlg_server.verifier import Labels, Verifier
from nlg_server.vocabulary import Vocabularies

MANIFEST, READER, USAGE = "model.json", "reader.onnx", "usage.json"


class Mode(str, Enum):
    """The models that ship with Sofra."""

    SEQ2SEQ = "seq2seq"
    TSDG = "tsdg"

    @property
    def folder(self) -> Path:
        return Path(__file__).parent / "weights" / self.value


class Manifest(msgspec.Struct, frozen=True):
    architecture: Architecture
    preset: Size
    seed: int
    parameters: int
    max_length: int
    scheme: Scheme
    vocabularies: Vocabularies
    labels: Labels
    spellings: dict[str, str]  # The words that are written with a capital.
    lemmas: dict[str, str]  # Each content word's lemma, so that serving needs no analyzer.


@dataclass(frozen=True)
class Model:
    manifest: Manifest
    stages: Mapping[str, Decoder]  # "sentence" and, for TSDG, "plan".
    verifier: Verifier
    usage: Mapping[str, Usage]  # By type of act.

    @classmethod
    def load(cls, folder: Path) -> "Model":
        try:
            manifest = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
            usage = msgspec.json.decode((folder / USAGE).read_bytes(), type=dict[str, Usage])
        except OSError as error:
            raise NlgError(f"no model in {folder}: cannot read {error.filename}") from error
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise NlgError(f"the model in {folder} is damaged: {error}") from error
        names = ("plan", "sentence") if manifest.architecture is Architecture.TSDG else ("sentence",)
        return cls(
            manifest,
            {name: GraphDecoder(folder, name) for name in names},
            Verifier(manifest.labels, Graph(folder / READER), strict=manifest.labels.clean),
            usage,
        )
