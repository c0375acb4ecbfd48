"""What format 1 stored must replay the same, refills included. These fixtures are never regenerated."""

import json
import shutil

import pytest

from mazeblocks import Game, load_level
from mazeblocks.core.level import fingerprint
from mazeblocks.store.player import PlayerData, Score
from tests.support.folders import FIXTURES

FOLDER = FIXTURES / "format-1" / "forge"
PINNED = json.loads((FOLDER / "pinned.json").read_text())


@pytest.mark.parametrize("name", PINNED)
def test_a_level_keeps_its_fingerprint_its_share_code_and_its_replay(name):
    level, pinned = load_level(FOLDER / "levels" / f"{name}.toml"), PINNED[name]
    assert (fingerprint(level), level) == (pinned["fingerprint"], load_level(pinned["share_code"]))
    game = Game(level)
    for line in pinned["replay"]:
        move, board, *details = line.split(" | ")
        game.play(move)
        assert [row.split(",") if level.kind == "maze" else list(row) for row in board.split()] == game.board
        assert details == ([" ".join(game.stacks), str(game.score)] if name == "round" else [])
    assert game.status == "won"


def test_a_timed_round_resumes_with_its_seed_its_heat_and_its_best_score(home):
    shutil.copytree(FOLDER, home, dirs_exist_ok=True)
    player = PlayerData.open()
    history, _ = player.last_game()
    state = history.now.state
    assert " ".join(map("".join, history.puzzle.board(state))) == "GCBSG GSSIB SITCT GBGCB SBITI"
    assert history.puzzle.details(state) == {"stacks": ["I/C/T/C/S", "T./IC"], "marks": 3, "score": 70}
    assert (history.now.run.time_left, history.can_undo) == (17.5, False)
    assert player.score(history.level) == Score(3, 20, 600)
