"""The language of a real window, of a job in another process, of the scene fixture and of a screenshot."""

from contextlib import closing

import pytest

from mazeblocks.core.i18n import _
from mazeblocks.play.importing import keep_codes_job
from mazeblocks.play.worker import Worker
from mazeblocks.store.languages import load_language
from tests.support.commands import run, run_python
from tests.support.desktop import eventually


def in_language(code, text):
    load_language(code)
    translated = _(text)
    load_language("en")
    assert translated != text
    return translated


def test_a_window_follows_the_system_and_then_the_players_choice(launch):
    game = launch(environment={"LANGUAGE": "fr"})
    game.expect_text(in_language("fr", "Hint"))
    for button in "settings", "language", "language:pl":
        game.wait_until(lambda seen, button=button: button in seen["buttons"])
        game.click(button)
    game.expect_text(in_language("pl", "Language"))
    game.close()
    launch(environment={"LANGUAGE": "fr"}).expect_text(in_language("pl", "Hint"))


def test_a_damaged_settings_file_is_told_of_in_the_systems_language(launch, home):
    (home / "settings.json").write_text("{")
    notice = in_language("de", "A damaged settings file was set aside, and play goes on without it.")
    launch(environment={"LANGUAGE": "de"}).expect(notice=notice)


def test_the_editor_stays_english(launch):
    launch("edit", "classic", environment={"LANGUAGE": "de"}).expect_text("Save As")


def test_each_job_speaks_the_present_language():
    notices = []
    with closing(Worker()) as worker:
        for code in "ru", "en":
            load_language(code)
            job = worker.submit(keep_codes_job, [])
            eventually(lambda job=job: job.poll() and job.done)
            notices.append(job.result.notice)
    assert "0 уровней" in notices[0] or "уровней: 0" in notices[0]
    assert notices[1] == "Added 0 levels to My Levels."


def test_the_scene_is_english_unless_asked(opengl, mazeblocks_scene, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    english, german = mazeblocks_scene("classic"), mazeblocks_scene("classic", language="de")
    assert "Hint" in english.visible_texts()
    assert in_language("de", "Hint") in german.visible_texts()
    assert german.hud()["buttons"] == english.hud()["buttons"]
    assert german.hud()["cards"].keys() == english.hud()["cards"].keys()
    with pytest.raises(ValueError, match="no language 'xx'; there are: en, de"):
        mazeblocks_scene("classic", language="xx")


def test_a_screenshot_is_english_unless_asked(opengl, tmp_path):
    def picture(system, *flags):
        command = "-m", "mazeblocks", "screenshot", "kindling", "--size", "420x420", "-o", tmp_path / "it.png"
        assert run_python(*command, *flags, LANGUAGE=system).status == 0
        return (tmp_path / "it.png").read_bytes()

    assert picture("en") == picture("de") != picture("en", "--language", "de")
    refused = run("screenshot", "kindling", "-o", tmp_path / "it.png", "--language", "xx")
    assert (refused.status, "pt_BR" in refused.err) == (2, True)
