"""Finds the fewest turns: breadth first, with a beam beside it for boards too rich to search through.

Two things keep the breadth-first search small without costing it a solution. What a turn does depends on the
board's contents and not on which way it hung before, so each contents is turned each way only once, at its
first chance. And contents that can never win are dropped (see `_Expander.hopeless`).
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mazeblocks.core.i18n import N_, _
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds.cloud.rules.fall import CloudSetup, CloudState, Contents, Fall
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.kinds.cloud.rules.pieces import BLOCKS, COUNTERS

_WORK_BEFORE_A_BEAM = 40_000
_FIRST_BEAM_WIDTH = 12
_MOST_REMEMBERED = 2_000_000  # contents; about a gigabyte
_TOO_MUCH = {
    "water": N_("Too much water has left."),
    "co2": N_("Too much CO2 has left."),
    "heat": N_("Too much warm air has left."),
}
_TOO_LITTLE = {
    "water": N_("The target needs {needed} water, and the board has {supply}."),
    "co2": N_("The target needs {needed} CO2, and the board has {supply}."),
    "heat": N_("The target needs {needed} warm air, and the board has {supply}."),
}
# For each counter, the codes of the blocks that do not add to it, and of an empty cell
_OTHERS = {
    counter: bytes([0, *(code for code, block in BLOCKS.items() if block.nature.counter != counter)])
    for counter in COUNTERS
}


class _Node(NamedTuple):
    contents: Contents
    down: Direction
    before: "_Node | None" = None

    def moves(self) -> list[str]:
        moves, node = [], self
        while node.before is not None:
            moves.append(node.down.name)
            node = node.before
        return moves[::-1]


class _Expander:
    """Makes turns, and remembers which it has made."""

    def __init__(self, cloud: CloudSetup, budget: Budget) -> None:
        self._cloud = cloud
        self._lattice = cloud.lattice
        self._directions = cloud.directions
        self._budget = budget
        blocks = cloud.first_state.contents.blocks
        self._cost = 1 + len(blocks) // 100 + (len(blocks) - blocks.count(0)) // 4
        self.untried: dict[Contents, tuple[Direction, ...]] = {}

    def onward(self, node: _Node) -> Iterator[_Node]:
        """The turns from here that have not been made before, and that leave some hope."""
        untried = self.untried.get(node.contents, self._directions)
        self.untried[node.contents] = (node.down,) if node.down in untried else ()
        for down in untried:
            if down != node.down:
                self._budget.spend(self._cost)
                after = Fall(self._lattice, node.contents, down).run(self._cloud.returns)
                if not self.hopeless(after):
                    yield _Node(after, down, node)

    def hopeless(self, contents: Contents) -> str | None:
        """Why no win can follow. No block is ever made, and only returns lower a counter."""
        if contents.escaped:
            return _("A block that must stay has left.")
        for quota in self._cloud.target:
            count = quota.count_in(contents.counters)
            if count > quota.most and not self._cloud.returns:
                return _(_TOO_MUCH[quota.counter])
            supply = count + len(contents.blocks.translate(None, _OTHERS[quota.counter]))
            if supply < quota.least:
                return _(_TOO_LITTLE[quota.counter]).format(needed=quota.least, supply=supply)
        return None


def search(cloud: CloudSetup, state: CloudState, budget: Budget) -> Iterator[Solution]:
    if state.status != "playing":
        yield (
            Solution.bounded([], 0) if state.status == "won" else Solution.impossible(_("The level is lost."))
        )
        return
    expander, root = _Expander(cloud, budget), _Node(state.contents, state.down)
    if reason := expander.hopeless(state.contents):
        yield Solution.impossible(reason)
        return
    best: list[str] | None = None
    layer, depth = [root], 1
    next_beam, width = budget.spent + _WORK_BEFORE_A_BEAM, _FIRST_BEAM_WIDTH
    while layer and (state.turns_left is None or depth <= state.turns_left):
        yield (answer := Solution.bounded(best, depth))
        if answer.proved:
            return
        parents, layer = layer, []
        for parent in parents:
            for node in expander.onward(parent):
                if cloud.wins(node.contents):
                    yield Solution.bounded(node.moves(), depth)
                    return
                layer.append(node)
            if budget.spent > next_beam:
                best = _beam(cloud, root, width, len(best) - 1 if best else state.turns_left, budget) or best
                next_beam, width = 3 * budget.spent, 3 * width
                yield Solution.bounded(best, depth)
            if len(expander.untried) > _MOST_REMEMBERED:
                return
        depth += 1
    yield Solution.impossible(_("No way meets the target within the turn limit.") if layer else None)


def first_reached(cloud: CloudSetup, most_turns: int, budget: Budget) -> dict[tuple[int, ...], int]:
    """Each reading of the counters that can be reached, with its fewest turns: the par of that target."""
    expander = _Expander(replace(cloud, target=()), budget)
    layer = [_Node(cloud.first_state.contents, cloud.first_state.down)]
    reached: dict[tuple[int, ...], int] = {}
    for depth in range(1, most_turns + 1):
        layer = [node for parent in layer for node in expander.onward(parent)]
        for node in layer:
            reached.setdefault(node.contents.counters, depth)
    return reached


def _beam(
    cloud: CloudSetup, root: _Node, width: int, most_turns: int | None, budget: Budget
) -> list[str] | None:
    """Follows only the boards that are nearest to the target. It proves nothing."""

    def distance(node: _Node) -> int:
        return sum(abs(quota.miss(node.contents.counters)) for quota in cloud.target)

    expander, layer, patience = _Expander(cloud, budget), [root], 8 * sum(cloud.size)
    for _turn in range(patience if most_turns is None else min(patience, most_turns)):
        onward = {node.contents: node for parent in layer for node in expander.onward(parent)}
        layer = sorted(onward.values(), key=lambda node: (distance(node), node.contents in expander.untried))
        del layer[width:]
        if layer and cloud.wins(layer[0].contents):
            return layer[0].moves()
    return None
