import pytest
from hypothesis import given, settings

from mazeblocks import LevelError, load_level
from mazeblocks.core.level import fingerprint
from mazeblocks.store.files import level_text, parse_level
from mazeblocks.store.share import share_code
from tests.support.shifting import moulds, rounds, shift_mazes

FORGE = 'kind = "forge"\nmetals = ["I C B S", "C S I B", "B I S C"]\n'
MAZE = 'rooms = ["E W E", "E W E", "E W E"]\n'
SHIFT = MAZE + 'movement = "shift"\n'


@settings(max_examples=25)
@given(shift_mazes() | moulds() | rounds())
def test_a_level_comes_back_from_its_file_and_from_its_share_code(level):
    assert parse_level(level_text(level)) == load_level(share_code(level)) == level


def test_case_spelling_and_defaults_do_not_change_the_puzzle():
    clean = parse_level(FORGE + 'stacks = ["I./CB"]\nfused = ["0,0:E"]')
    loose = 'kind = "Forge"\nmetals = [["i","c","b","s"], "c,s,i,b", "b\\ti s c"]\nmarks = "5"\nseed = 0\n'
    assert fingerprint(parse_level(loose + 'stacks = ["i. / cb"]\nfused = [" 1, 0 : w"]')) == fingerprint(
        clean
    )
    assert level_text(clean).endswith('"""\nfused = ["0,0:E"]\nstacks = ["I./CB"]\n')


@pytest.mark.parametrize(
    ("text", "key", "problem"),
    [
        (MAZE + 'pivots = ["1,1"]', "pivots", 'needs movement = "shift"'),
        (MAZE + 'fused = ["1,1:E"]', "fused", 'needs movement = "shift"'),
        (MAZE + 'movement = "slide"', "movement", '"swap" or "shift"'),
        (SHIFT + 'pivots = ["0,1"]', "pivots", "on the rim"),
        (SHIFT + 'pivots = ["5,1"]', "pivots", "off the 3x3 board"),
        (SHIFT + 'fused = ["0,0:E", "1,0:S"]', "fused", '"1,0" is in another pair'),
        (SHIFT + 'fused = ["0,0:E", "1,0:W"]', "fused", "listed already"),
        (SHIFT + 'fused = ["2,0:E"]', "fused", "across the wrap"),
        (SHIFT + 'fused = ["0,0:N"]', "fused", "across the wrap"),
        (SHIFT + 'fused = ["0,0"]', "fused", 'such as "1,0:E"'),
        (SHIFT + 'fused = "0,0:E"', "fused", "a list of pairs"),
        (FORGE + 'fused = ["0,0:E"]\nlocked = ["1,0"]', "fused", '"1,0" is locked'),
        (FORGE + 'fused = ["0,1:E"]\npivots = ["1,1"]', "fused", '"1,1" is a pivot'),
        ('kind = "forge"', "metals", "required"),
        ('kind = "forge"\nmetals = ["I X"]', "metals", "expected a metal"),
        ('kind = "forge"\nmetals = ["I ."]', "metals", "expected a metal"),
        (FORGE + 'mould = ["I C"]', "mould", "expected 4x3"),
        (FORGE + 'mold = ["I C"]', "mold", 'did you mean "mould"'),
        (FORGE + 'mould = [". . . .", ". . . .", ". . . ."]\nmarks = 5', "marks", "beside a mould"),
        (FORGE + "par = 3", "par", "has a score"),
        (FORGE + "marks = 0", "marks", "from 1"),
        (FORGE + "cooling = -1", "cooling", "from 0"),
        (FORGE + "slots = 5", "slots", "from 1 to 4"),
        (FORGE + "stack_height = [3, 2]", "stack_height", "least first"),
        (FORGE + "stack_height = [2, 6]", "stack_height", "from 2 to 5"),
        (FORGE + "stack_width = 2", "stack_width", "[least, most]"),
        (FORGE + "stack_height = [4, 5]", "stack_height", "no place"),
        ('kind = "forge"\nmetals = ["I C", "C I"]\nstack_width = [3, 3]', "stack_width", "no place"),
        (FORGE + 'locked = ["0,0", "1,1", "2,2", "3,0"]', "locked", "no legal move"),
        (FORGE + 'stacks = "I/C"', "stacks", "a list of stacks"),
        (FORGE + "stacks = [1]", "stacks", "in quotes"),
        (FORGE + 'stacks = ["I/X"]', "stacks", '"X" is no metal'),
        (FORGE + 'stacks = ["IC"]', "stacks", "1 high"),
        (FORGE + 'stacks = ["I/CB"]', "stacks", "differ in length"),
        (FORGE + 'stacks = ["ICBS/ICBS"]', "stacks", "4 wide"),
        (FORGE + 'stacks = ["IC/.B"]', "stacks", "hole"),
        (FORGE + 'stacks = ["I./C."]', "stacks", "empty column"),
        (FORGE + 'stacks = ["./I/C"]', "stacks", "top row is empty"),
        (FORGE + 'stacks = ["I/C/B/S"]', "stacks", "no place"),
        (FORGE + 'stacks = ["G/I"]', "stacks", "needs 1 gold; the grid has 0"),
        (FORGE + 'stacks = ["I/I/I"]\nlocked = ["0,0"]', "stacks", "needs 3 iron; the grid has 2 unlocked"),
    ],
    ids=lambda value: value.splitlines()[-1][:30],
)
def test_a_bad_level_names_its_file_key_and_fault(text, key, problem):
    with pytest.raises(LevelError) as fault:
        parse_level(text, "bad.toml")
    assert (fault.value.file, fault.value.key) == ("bad.toml", key)
    assert problem in str(fault.value)
