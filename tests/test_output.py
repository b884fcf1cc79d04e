"""Commands whose output has nowhere to go, and what they say beside it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import COMMAND, ROOT, companion
from tests.storage.games import salaries, table_with

GAME = ROOT / "tests" / "games" / "classic_shortest_game.txt"
LINES = [["export"], ["export", "--backup"], ["audit"], ["rent", "Baltic"], ["replay", GAME], ["--help"]]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and resource limits")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return table_with(tmp_path_factory.mktemp("data"), salaries(50)).store.folder


def ran(folder, line, **settings):
    command = [*COMMAND, "--data-dir", folder, *line]
    done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, **settings)
    return done.returncode, done.stderr


@on_linux
@pytest.mark.parametrize("line", LINES, ids=lambda line: line[0])
def test_a_full_disk_is_told_in_one_line(folder, line):
    with Path("/dev/full").open("wb") as full:
        assert ran(folder, line, stdout=full) == (2, "Cannot write the output: No space left on device.\n")


@on_linux
@pytest.mark.parametrize("line", LINES[1:4], ids=lambda line: line[0])
def test_a_closed_pipe_ends_a_command_quietly(folder, line):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert ran(folder, line, stdout=pipe) == (2, "")


@on_linux
def test_a_write_that_fails_leaves_the_older_backup(folder, tmp_path):
    import resource

    (backup := tmp_path / "backup.json").write_text("older")
    code, said = ran(
        folder,
        ["export", "--backup", "-o", backup],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert (code, said.startswith("Cannot write")) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["older"]


@pytest.mark.parametrize("line", [["replay"], ["replay", "--json"], ["import"], ["audit"]], ids=" ".join)
def test_each_command_says_which_encoding_it_assumed(tmp_path, line):
    done = companion("--data-dir", tmp_path, *line, ROOT / "tests" / "calls" / "files" / "enc-cp1251.txt")
    assert (done.returncode, "Windows-1251" in done.stderr) == (0, True)
    assert "--json" not in line or json.loads(done.stdout)["notices"] == [done.stderr.strip()]
