"""The plain values that a HUD is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.puzzle import Status
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit.canvas import Tip
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.widgets import Card, Handler


class HudButton(NamedTuple):
    icon: Icon
    tip: Tip | str
    on_click: Handler


class Milestone(NamedTuple):
    """A level is the last of this world."""

    world: str
    ends_campaign: bool


class Verdict(NamedTuple):
    word: str
    stars: int | None  # None for a win that earns none
    detail: str
    milestone: Milestone | None
    age: float  # seconds since the stars set out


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
    tally: Card
    stars: int | None  # those won, or still in reach
    verdict: Verdict | None
    recover_text: str
    undo_tip: Tip | str
    hint_price: str | None  # None while a hint is free
    nudged: bool
    leave: HudButton
    actions: Mapping[str, Handler | None]  # by the button's name; None disables it
