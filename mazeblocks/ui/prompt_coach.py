"""A coach that keeps the player waiting for a proof only so long."""

from mazeblocks.history import History
from mazeblocks.ui.advisor import Searcher
from mazeblocks.ui.coach import Coach


class PromptCoach(Coach):
    """After `patience` seconds, any way that works will do for a hint."""

    def __init__(self, history: History, searcher: Searcher, patience: float) -> None:
        super().__init__(history, searcher)
        self._patience = patience
        self._waited = 0.0

    @property
    def thinking(self) -> bool:
        return super().thinking and (self._waited < self._patience or self.next_move() is None)

    def wait(self, seconds: float) -> bool:
        """True if that ends the thinking."""
        was_thinking = self.thinking
        self._waited += seconds * was_thinking
        return was_thinking and not self.thinking

    def changed(self) -> None:
        super().changed()
        self._waited = 0.0

    def tick(self, *, wants_way: bool = False) -> bool:
        if self.hint is not None and super().thinking:
            self.pause()  # a shorter way might not begin with the move that is marked
            return False
        return super().tick(wants_way=wants_way)
