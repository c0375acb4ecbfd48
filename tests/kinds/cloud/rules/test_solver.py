import pytest
from hypothesis import given, settings

from mazeblocks import solve
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.cloud.rules import generator, solver
from mazeblocks.play.solving import generate
from tests.support.clouds import cloud, played, random_cloud, random_turns, seeds


@settings(max_examples=50)
@given(seeds)
def test_it_agrees_with_the_plain_search_from_the_start_and_in_mid_game(seed):
    rules = rules_of(random_cloud(seed, largest=3))
    for state in (rules.first_state, *(turn.state for _, turn in random_turns(rules, seed, most=1))):
        plain = best_answer(breadth_first(rules, state, Budget(3_000)))
        if plain.proved:
            answer = best_answer(rules.search(state, Budget()))
            assert (answer.status, answer.par) == (plain.status, plain.par)


def test_the_beam_gives_a_solution_before_the_proof_and_claims_no_more(monkeypatch):
    monkeypatch.setattr(solver, "_WORK_BEFORE_A_BEAM", 0)
    level = revised(generate(4, 4, 6, kind="cloud"), turns=None)
    rules = rules_of(level)
    answers = list(rules.search(rules.first_state, Budget()))
    assert any(answer.status == "found" for answer in answers)
    assert answers[-1].par == 6
    for answer in answers:
        assert answer.lower_bound <= 6
        assert answer.moves is None or played(level, " ".join(answer.moves)).status == "won"


def test_a_search_that_cannot_remember_more_proves_nothing(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_REMEMBERED", 0)
    assert solve(cloud("R R", {"water": 2}, solid="0,0:N 1,0:N 0,0:S 1,0:S")).status == "unknown"


def test_an_unsolvable_level_gets_its_reason():
    assert solve(cloud("R I", {"water": 2})).reason == "The target needs 2 water, and the board has 1."
    assert "turn limit" in solve(cloud("R R", {"water": 2}, solid="0,0:N", turns=1)).reason


@pytest.mark.parametrize(("width", "height", "par"), [(2, 1, 1), (3, 3, 4), (1, 6, 3), (6, 5, 6)])
def test_a_generated_cloud_has_exactly_its_par(width, height, par):
    level = generate(width, height, par, seed=3, kind="cloud")
    assert (level.blocks.width, level.blocks.height) == (width, height)
    assert solve(revised(level, turns=None), 600).par == level.par == level.turns == par
    assert generate(width, height, par, seed=3, kind="cloud") == level


def test_seeds_differ():
    assert len({generate(4, 4, 3, seed=seed, kind="cloud").blocks for seed in range(4)}) == 4


def test_generating_says_why_it_cannot(monkeypatch):
    monkeypatch.setattr(generator, "_WORK", 5_000)
    with pytest.raises(CannotGenerate, match=r"highest par reached was [1-9]"):
        generate(2, 1, 30, kind="cloud")
    with pytest.raises(CannotGenerate, match="from 1 to"):
        generate(3, 3, 0, kind="cloud")
    with pytest.raises(CannotGenerate, match="cancelled"):
        generate(3, 3, 9, kind="cloud", cancelled=lambda: True)
