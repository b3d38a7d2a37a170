"""Tells when a trained model no longer fits the code and the data."""

from functools import cache
from hashlib import sha256
from importlib.metadata import version

from sofra.settings import ROOT

TRAINED_FROM = (
    "data/nlu/*.yml",
    "data/dialogue/*.yml",
    "data/lexicon/*.tsv",
    "rasa_project/config.yml",
    "rasa_project/domain.yml",
    "rasa_project/*.py",
    "rasa_project/nlu/*.py",
    "rasa_project/simulator/*.py",
    "sofra/booking/given_names.py",
    *(f"rasa_project/core/{module}.py" for module in ("network", "policy", "states")),
    *(f"sofra/catalogue/{module}.py" for module in ("cuisines", "gazetteer", "names", "places")),
    *(f"sofra/turkish/{module}.py" for module in ("bases", "codes", "details", "letters", "morphology", "phones")),
    "sofra/turkish/grammar/*.py",
    "sofra/turkish/words/details.txt",
)


@cache
def training_fingerprint() -> str:
    digest = sha256(f"{version('rasa')} {version('python-crfsuite')}".encode())
    for pattern in TRAINED_FROM:
        for path in sorted(ROOT.glob(pattern)):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]
