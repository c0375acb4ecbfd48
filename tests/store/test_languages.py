"""The catalogues: that they are whole and current, and that a bad one does no harm."""

import re
import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

import translations
from mazeblocks.core.i18n import _, current_language, ngettext, with_separators
from mazeblocks.play import texts
from mazeblocks.store import languages
from mazeblocks.store.languages import LANGUAGES, load_language, system_language

TRANSLATED = [code for code in LANGUAGES if code != "en"]
UPDATE = "run packaging/translations.py"


@pytest.fixture(scope="module")
def templates():
    return translations.templates()


@pytest.fixture
def template():
    return translations.read(translations.FOLDER / "mazeblocks.pot")


def test_the_templates_have_the_present_texts(templates):
    for file, template in templates.items():
        assert translations.texts_of(translations.read(file)) == translations.texts_of(template), UPDATE


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_catalogue_is_current_and_whole(code, template):
    assert list(translations.faults_in(code, translations.read(translations.file_of(code)), template)) == []


@pytest.mark.parametrize(
    ("text", "change", "fault"),
    [
        ("Settings", {"string": ""}, "not translated"),
        ("Settings", {"flags": {"fuzzy"}}, "not translated"),
        ("Settings", {"id": "Options"}, "out of date"),
        ("by {author}", {"string": "от {автор}"}, "other placeholders"),
        ("by {author}", {"string": "от {author"}, "other placeholders"),
        ("{count} move", {"string": ("{count} ход", "{count} ходов")}, "wrong number of plural forms"),
        ("{count} move", {"string": ("ход", "{count} хода", "{count} ходов")}, "other placeholders"),
    ],
)
def test_each_fault_of_a_catalogue_is_found(template, text, change, fault):
    catalogue = translations.read(translations.file_of("ru"))
    vars(catalogue[text]).update(change)
    assert {found.partition(":")[0] for found in translations.faults_in("ru", catalogue, template)} == {fault}


def test_a_translators_credit_is_kept(tmp_path):
    catalogue = translations.read(translations.file_of("de"))
    catalogue.last_translator, catalogue.language_team = "A <a@example.invalid>", "German " * 30
    translations.write(catalogue, file := tmp_path / "de.po")
    kept = translations.read(file)
    assert (kept.last_translator, kept.language_team.split()) == (catalogue.last_translator, ["German"] * 30)


def test_another_languages_plural_rule_is_found(template):
    polish = translations.read(translations.file_of("pl"))
    assert next(translations.faults_in("ru", polish, template)).startswith("Plural-Forms")


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_glossary_has_the_main_terms(code):
    glossary = (translations.FOLDER / code / "glossary.md").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^\| (\w+) \|", glossary)) >= {"room", "orb", "stop", "par", "nudge", "hint"}


def test_plurals_and_numbers_follow_the_language():
    load_language("ru")
    assert [texts.moves(count) for count in (1, 2, 5, 21)] == ["1 ход", "2 хода", "5 ходов", "21 ход"]
    load_language("de")
    assert with_separators(12345) == "12.345"


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path)
    (folder := tmp_path / "de" / "LC_MESSAGES").mkdir(parents=True)
    return folder / "mazeblocks.mo"


def test_a_broken_translation_gives_way_to_the_english(compiled):
    catalogue = Catalog("de")
    catalogue.add("Settings", "Einstellungen")
    catalogue.add("by {author}", "von {Autor}")
    catalogue.add("par {par}", "Par {par")
    catalogue.add(("{count} move", "{count} moves"), ("{count} Zug", "{count:x} Züge"))
    with compiled.open("wb") as file:
        write_mo(file, catalogue)
    assert load_language("de")
    said = _("Settings"), _("Map"), texts.by("A"), texts.par(2, 2), texts.moves(1), texts.moves(2)
    assert said == ("Einstellungen", "Map", "by A", "par 2", "1 Zug", "2 moves")
    assert ngettext("One turn", "{count} turns", 1) == "One turn"


@pytest.mark.parametrize("size", [None, 0, 3, 40, 5000])
def test_a_missing_or_damaged_catalogue_leaves_english(compiled, size):
    if size is not None:
        compiled.write_bytes(translations.file_of("de").with_suffix(".mo").read_bytes()[:size])
    assert (load_language("de"), current_language(), _("Settings")) == (False, "en", "Settings")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT"}, "pt_BR"),
        ({"LANG": "zh_SG.GB2312"}, "zh_CN"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
        ({"LANGUAGE": "zh_TW:zh"}, "en"),
        ({"LANG": "it_IT"}, "en"),
        ({"LANG": "ru_RU", "LC_MESSAGES": "ja_JP.eucJP"}, "ja"),
        ({"LANG": "ru_RU", "LC_ALL": "C"}, "en"),
        ({"LANG": "ru_RU", "LANGUAGE": "ca:es_MX:en"}, "es"),
        ({"LANGUAGE": "en_GB:fr"}, "en"),
        ({}, "en"),
    ],
)
def test_linux_names_the_language_in_variables(monkeypatch, variables, code):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code


def test_macos_lists_its_languages(monkeypatch):
    answer = subprocess.CompletedProcess([], 0, '(\n    "zh-Hant-HK",\n    "zh-Hans-HK",\n    en\n)\n')
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: answer)
    monkeypatch.delenv("LANGUAGE")
    assert system_language() == "zh_CN"


def test_only_linux_goes_by_the_locale_variables(monkeypatch):
    """Windows and macOS are really asked here, and answer with a tag such as en-GB."""
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "xx_XX")
    expected = "xx_XX" if sys.platform == "linux" else r"[a-z]{2,3}(-\w+)*"
    assert re.fullmatch(expected, languages._preferred_locales()[0])
