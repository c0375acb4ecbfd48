import subprocess
import sys

import pytest

from tests.support.folders import ROOT


@pytest.mark.parametrize(("program", "screen"), [("game", "PlayScreen"), ("editor", "EditorScreen")])
def test_random_events_raise_no_error(program, screen):
    command = [sys.executable, "-m", "tests.stress.monkey", program, "250"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert screen in done.stdout
