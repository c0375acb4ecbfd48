"""The plain values that a HUD is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.puzzle import Status
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.context import LeaveButton, Milestone
from mazeblocks.ui.toolkit.canvas import Tip
from mazeblocks.ui.toolkit.widgets import Card, Handler


class Verdict(NamedTuple):
    word: str
    stars: int | None  # None for a win that earns none
    detail: str
    milestone: Milestone | None
    age: float  # seconds since the stars' animation began
    lights_lighthouse: bool


@dataclass(frozen=True)
class HudContents:
    name: str
    caption: str
    tint: Colour  # of the small print
    status: Status
    untouched: bool
    message: str
    news: str | None  # the message or a lesson, when there is something to say
    cards: list[Card]
    tally: Card  # the one count that the quiet HUD shows
    against_par: bool  # a slash stands between that count and its note
    stars: int | None  # those won, or still in reach
    verdict: Verdict | None
    recover_text: str
    undo_tip: Tip | str
    hint_tip: Tip
    hint_costs: bool  # a star
    nudge_tip: Tip
    nudged: tuple[bool | None, ...]  # as `NudgeTracker.progress`
    leave: LeaveButton
    actions: Mapping[str, Handler | None]  # by the button's name; None disables it
