"""Every private name that these tests use, for what no command or public function shows.

When modules move, this file follows them. The fixtures and the expected values stay as they are.
"""

from pathlib import Path

from mazeblocks.core.kind import Difficulty
from mazeblocks.core.level import fingerprint
from mazeblocks.play.endless import PuzzleRequest, fresh_level_job, mode_named
from mazeblocks.store.daily import DailyRecord
from mazeblocks.store.endless import EndlessRecord
from mazeblocks.store.player import PlayerData
from mazeblocks.testing.scene import Scene
from mazeblocks_editor.files.document import RecentFiles
from mazeblocks_editor.files.recovery import Recovery

__all__ = ["SavedData", "Scene", "endless_puzzle", "fingerprint"]


def endless_puzzle(mode, size, par, seed):
    order = PuzzleRequest(mode, Difficulty(size, par))
    return fresh_level_job(order, seed, (), report=lambda _: None, cancelled=lambda: False)


class SavedData:
    """The data folder at MAZEBLOCKS_HOME, in plain values."""

    def __init__(self):
        self.player = PlayerData.open()

    def notices(self):
        return self.player.take_notices()

    def settings(self):
        return dict(self.player.settings)

    def points(self, level):
        return self.player.score(level).best_points

    def game(self, level):
        history = self.player.saved_game(level)
        run = history.now.run
        return {
            "source": self.player.source_of(level),
            "steps": list(history.record().steps),
            "position": history.record().position,
            "moves": history.now.moves,
            "board": " / ".join(map(" ".join, history.puzzle.board(history.now.state))),
            "hinted": run.hinted,
            "scrambled": run.scrambled,
            "time_left": run.time_left,
        }

    def last_game(self):
        history, source = self.player.last_game()
        return history.level, source

    def recent_levels(self):
        return self.player.recent_levels(())

    def dailies(self):
        return {str(day): tuple(result) for day, result in DailyRecord(self.player.saves).results().items()}

    def endless_mode(self):
        return EndlessRecord(self.player).chosen_mode()

    def endless_standing(self, mode):
        return dict(EndlessRecord(self.player).standing(mode_named(mode)))

    def has_seen(self, level):
        return self.player.has_seen(level)

    def recent_files(self):
        return [path.as_posix() for path in RecentFiles().paths()]

    def add_recent_file(self, path):
        RecentFiles().add(Path(path))

    def recovery_drafts(self):
        found = list(Recovery().abandoned())
        for abandoned in found:
            abandoned.claim.release()
        return [abandoned.document.draft.level() for abandoned in found]
