import asyncio

import pytest

from sofra.errors import SofraError
from sofra.launch import keeper
from sofra.launch.commands import Command

# A server that comes up, and then dies, as often as it is told to; after that it cannot start.
SERVER = """
import pathlib, sys, time
folder = pathlib.Path(__file__).parent
with (folder / "starts").open("a") as starts:
    starts.write("x")
if len((folder / "starts").read_text()) > int(sys.argv[1]):
    sys.exit("the disk is full")
(folder / "up").touch()
while (folder / "up").exists():
    time.sleep(0.01)
"""


@pytest.fixture
def keep(tmp_path, monkeypatch):
    """Gives the error with which the keeper gave up, and the pauses that it made."""
    (tmp_path / "server.py").write_text(SERVER)
    pauses = []

    class Noted(tuple):
        def __getitem__(self, index):
            pauses.append(super().__getitem__(index))
            return 0

    monkeypatch.setattr(keeper, "PAUSES", Noted(keeper.PAUSES))

    async def is_healthy():
        if was_up := (tmp_path / "up").exists():
            (tmp_path / "up").unlink()
        return was_up

    def keep(good_starts):
        command = Command("the server", ["server", good_starts], {"PYTHONPATH": str(tmp_path)})
        with pytest.raises(SofraError) as raised:
            asyncio.run(keeper.Keeper(command, tmp_path / "log", is_healthy, on_restart=lambda: None).run())
        return str(raised.value), pauses

    return keep


def test_a_server_that_never_came_up_is_not_tried_again(keep):
    error, pauses = keep(good_starts=0)
    assert error.startswith("the server stopped with status 1: the disk is full")
    assert pauses == []


def test_a_server_that_dies_is_started_again_ever_more_slowly_until_it_is_given_up(keep):
    error, pauses = keep(good_starts=2)
    assert error.startswith("gave up after 7 tries: the server stopped with status 1: the disk is full")
    assert pauses == [0.5, 1, 2, 4, 8, 16, 16, 16]
