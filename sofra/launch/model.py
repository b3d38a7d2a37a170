"""The trained Rasa model, which is made once for each version of the code and the data."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sofra import settings
from sofra.launch.children import running
from sofra.launch.commands import Command
from sofra.launch.fingerprint import training_fingerprint
from sofra.progress import step

KEPT_MODELS = 5


async def trained_model() -> Path:
    folder = settings.cache()
    model = folder / f"{training_fingerprint()}.tar.gz"
    if not model.exists():
        with step("Training the assistant (once; it takes a minute or two)"):
            await _train(model)
    with suppress(OSError):  # The cache may be part of a read-only image.
        model.touch()
    for unused in sorted(folder.glob("*.tar.gz"), key=lambda path: path.stat().st_mtime)[:-KEPT_MODELS]:
        unused.unlink(missing_ok=True)
    return model


async def _train(model: Path) -> None:
    """It trains aside and moves the result into place, so that an interrupted run leaves no broken model."""
    with TemporaryDirectory(dir=model.parent) as scratch:
        options = ["--out", scratch, "--fixed-model-name", "model", "--augmentation", 0, "--skip-validation"]
        command = Command("training", ["rasa", "train", *options])
        async with running(command, model.with_name("training.log")) as child:
            await child.process.wait()
        trained = Path(scratch) / "model.tar.gz"
        if child.process.returncode or not trained.exists():
            raise child.failure()
        trained.replace(model)
