from collections import Counter

from hypothesis import given, settings

from mazeblocks.core.level import rules_of
from mazeblocks.kinds.cloud.play.forecast import forecast_of
from mazeblocks.kinds.cloud.rules.events import Left, Returned
from tests.support.clouds import cloud, random_cloud, random_turns, seeds
from tests.support.screens import GameDriver


def numbers_on(game, *cells):
    """The number that is written nearest to each cell."""
    canvas, placement = game.shell.canvas, game.picture.placement
    written = [shape for shape in canvas.shapes if getattr(getattr(shape, "art", None), "text", "").isdigit()]
    points = (complex(*game.pixel_of(placement.spot(cell))) for cell in cells)
    return [
        min(written, key=lambda line: abs(complex(*line.rect.centre) - point)).art.text for point in points
    ]


def test_aiming_numbers_the_blocks_and_shows_where_each_ends():
    game = GameDriver(cloud("R R ./. . R", solid="2,0:E", sponge="2,1:E"))
    assert game.picture.courses == ()
    game.press("right")
    game.wait(1)
    assert numbers_on(game, (0, 0), (1, 0), (2, 1)) == ["1", "2", "3"]
    assert [(course.path[-1], course.fate) for course in game.picture.courses] == [
        ((0, 0), "hangs"),
        ((2, 0), "rests"),
        ((2.5, 1), "swallowed"),
    ]
    game.press("up")
    game.wait(1)
    assert numbers_on(game, (0, 0), (1, 0), (2, 1)) == ["3", "2", "1"]
    assert {course.fate for course in game.picture.courses} == {"leaves"}
    game.press("escape")
    assert (game.picture.courses, game.cards["MOVES"]) == ((), "0")


def test_pointing_at_an_arrow_shows_its_turn():
    game = GameDriver(cloud("R ."))
    game.shell.pointer_moved(game.pixel_of(game.picture.placement.on_ring(90)))
    assert [course.path for course in game.picture.courses] == [((0, 0), (1, 0), (1.5, 0))]


@settings(max_examples=40)
@given(seeds)
def test_a_forecast_is_what_then_happens(seed):
    rules = rules_of(random_cloud(seed))
    for before, turn in random_turns(rules, seed, most=6):
        courses, counters = forecast_of(rules, before, turn.state.down)
        ends = {course.path[-1]: course.block for course in courses if course.fate in ("rests", "hangs")}
        ends |= {event.cell: event.block for event in turn.events if isinstance(event, Returned)}
        after = rules.blocks(turn.state)
        assert ends == {cell: after[cell] for cell in after.cells() if after[cell]}
        assert Counter(course.fate for course in courses)["leaves"] == Counter(map(type, turn.events))[Left]
        assert counters == turn.state.contents.counters
        visits = [rules.lattice.cells[cell] for cell in rules.lattice.visits[turn.state.down]]
        assert [course.path[0] for course in courses] == [
            cell for cell in visits if rules.blocks(before)[cell]
        ]
