"""What there is to watch of a game: the player's solution, whole attempt and best, and a shortest."""

from dataclasses import dataclass
from typing import Literal

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.i18n import _
from mazeblocks.play.session import Session
from mazeblocks.store.player import PlayerData

Subject = Literal["solution", "attempt", "best", "shortest", "found", "sent"]


@dataclass(frozen=True)
class Showing:
    subject: Subject
    attempt: Attempt
    player: str = ""  # who sent it

    @property
    def is_explained(self) -> bool:
        """The solver's own solutions come with their plan."""
        return self.subject in ("shortest", "found")

    @property
    def title(self) -> str:
        return (
            self.player
            or {
                "solution": _("Your solution"),
                "attempt": _("Your attempt"),
                "best": _("Your best"),
                "shortest": _("A shortest solution"),
                "found": _("A solution, not proved best"),
                "sent": _("An attempt"),
            }[self.subject]
        )


def showings_of(session: Session, player: PlayerData) -> list[Showing]:
    """Never empty. What would only repeat an earlier one is left out."""
    history, level = session.history, session.history.level
    whole, line, won = history.attempt(), history.line(), history.status == "won"
    showings = [Showing("attempt", whole)]
    if won:
        own = Showing("solution", whole if whole.steps == line else Attempt.untimed(level, line))
        showings.insert(0, own)
    if moves := shorter_solution(session):
        scrambles = line[: len(line) - history.now.moves]
        showings.insert(1, Showing("shortest", Attempt.untimed(level, [*scrambles, *moves])))
    if best := player.best_solution(level):
        showings.append(Showing("best", Attempt.untimed(level, best)))
    firsts = {tuple(showing.attempt.steps): showing for showing in reversed(showings)}
    return [one for one in showings if one.attempt.steps and one in firsts.values()] or showings[:1]


def shorter_solution(session: Session) -> list[str] | None:
    """After a win that was over par, a solution that is proved shortest."""
    history, known = session.history, session.solutions.from_start
    if history.status != "won" or not history.puzzle.has_par or known is None or known.par is None:
        return None
    return known.moves if known.par < history.now.moves else None
