"""Draws what stands round the grid of a round."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from mazeblocks.kinds.forge.play.look import BLOW, FROST, LANDING
from mazeblocks.kinds.forge.play.places import RoundPlaces
from mazeblocks.kinds.forge.play.smithy import anvil, plates
from mazeblocks.kinds.forge.play.smithy.show import RoundShow, share_of
from mazeblocks.kinds.forge.rules.round import RoundState
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.viewpoint import Viewpoint


@dataclass(frozen=True)
class Smithy:
    """One frame of it."""

    places: RoundPlaces
    show: RoundShow
    state: RoundState
    marks_wanted: int
    glow: float
    formed: Set[int]  # slots
    rings: Mapping[int, Colour]  # by slot

    @property
    def _tint(self) -> Colour:
        return skin.WHITE.mixed(FROST.mixed(skin.SHADE, 0.35), self.show.chill)

    def draw(self, canvas: Canvas, viewpoint: Viewpoint) -> None:
        places, show = self.places, self.show
        earned = self.state.marks - show.falling
        self._draw_plates(canvas)
        if show.triumph < 1 or not places.upright:  # or a win's words lie over them
            anvil.draw_marks(canvas, places, earned, self.marks_wanted, show)
        if show.triumph < 0.15:
            anvil.draw_work(canvas, places, earned / self.marks_wanted, self.glow)
        anvil.draw_hammer(
            canvas, places, show, self._tint.faded(min(1.0, 3 * show.poise) if places.upright else 1)
        )
        if show.swing is not None:
            anvil.draw_blow(canvas, places, viewpoint, show.swing, show.age)
        if show.triumph:
            anvil.draw_sword(canvas, places, viewpoint, show.triumph)

    def _draw_plates(self, canvas: Canvas) -> None:
        """A win hoists them out of the way of its stars."""
        hung, show = self.places.stacks, self.show
        hoisted = share_of(show.triumph, 0.1, 0.6) ** 2
        if hoisted == 1:
            return
        hoist, tint = hoisted * (hung[-1].bottom + 40), self._tint
        for slot, plate in enumerate(hung):
            struck = show.swing is not None and show.swing.blow.slot == slot
            arrival = share_of(show.age, LANDING / 2, BLOW / 2) if struck else 1.0
            formed = slot in self.formed and arrival == 1
            plates.draw_order(
                canvas,
                plate.moved(0, 6 * show.flare * formed - hoist),
                "" if show.chill else plates.order_caption(slot, plate, formed=formed),
                None if struck and self.state.marks >= self.marks_wanted else self.state.stacks[slot],
                formed=formed,
                ring=self.rings.get(slot),
                tint=tint,
                arrival=arrival,
            )
        plates.draw_chains(canvas, hung, self.places.ceiling, hoist, tint)
