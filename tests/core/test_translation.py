from gettext import NullTranslations

import pytest

from mazeblocks import Game, IllegalMove, LevelError, inspect, solve
from mazeblocks.core.i18n import use_translations
from mazeblocks.core.solution import Budget
from mazeblocks.core.suggestions import suggestions
from mazeblocks.kinds.cloud.rules.endless import MODES
from mazeblocks.store.files import parse_level
from tests.support.shifting import forge


class Bracketed(NullTranslations):
    def gettext(self, text):
        return f"[{text}]"


@pytest.fixture(autouse=True)
def bracketed():
    use_translations(Bracketed())
    yield
    use_translations(NullTranslations())


def test_refusals_faults_reasons_and_titles_are_translated_whole():
    with pytest.raises(IllegalMove) as refusal:
        Game(forge("IC CI", mould="CI IC", locked=["0,0"])).play("1,0:E")
    with pytest.raises(LevelError) as fault:
        parse_level('rooms = "NN N"')
    assert str(refusal.value) == "[That row is held by the locked piece at 0,0.]"
    assert fault.value.problem == '[found "NN", which repeats N; write each opening once]'
    assert solve(parse_level('rooms = ".."'), 600).reason == (
        "[Every room is closed, so no path can leave the start.]"
    )
    assert MODES[0].title == "[Clouds]"


def test_a_suggestion_is_translated_but_its_id_is_not():
    *_earlier, translated = suggestions(forge("IC II", mould="CI .."), Budget())
    use_translations(NullTranslations())
    *_earlier, english = suggestions(forge("IC II", mould="CI .."), Budget())
    assert english.best
    for one, other in zip(translated.best, english.best, strict=True):
        assert one.description.startswith("[")
        assert one.id == other.id


def test_an_idle_piece_is_translated_for_the_editor_but_not_in_the_json():
    known = inspect(parse_level('rooms = "E W EW\\n. . ."\ngoal = "2,0"\nlocked = ["0,1"]'))
    assert known.as_json()["idle"] == ["lock 0,1"]
    assert [piece.title for piece in known.idle_so_far] == ["[lock 0,1]"]
