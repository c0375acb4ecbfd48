"""The cards and the verdict of a cloud."""

from mazeblocks.puzzles.cloud.rules import Cloud, CloudState
from mazeblocks.puzzles.cloud.target import Quota
from mazeblocks.ui import theme
from mazeblocks.ui.texts import cloud as texts
from mazeblocks.ui.widgets import Card


def counter_card(quota: Quota, counters: tuple[int, ...]) -> Card:
    miss = quota.miss(counters)
    colour = theme.GREEN if miss == 0 else theme.RED if miss > 0 else theme.YELLOW
    return Card(texts.COUNTERS[quota.counter], str(quota.count_in(counters)), colour, texts.of(quota.wanted))


def turns_card(turns_left: int) -> Card:
    return Card(texts.TURNS, str(turns_left), note=texts.LEFT)


def cause_of_loss(cloud: Cloud, state: CloudState) -> str:
    if state.contents.escaped:
        return texts.ESCAPED
    counters = state.contents.counters
    causes = [
        texts.missed(quota.counter, quota.count_in(counters), quota.wanted, over=miss > 0)
        for quota in cloud.target
        if (miss := quota.miss(counters))
    ]
    return texts.out_of_turns(causes)
