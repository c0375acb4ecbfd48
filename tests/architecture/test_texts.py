"""Texts must stay ready for translation."""

import ast

import pytest

from tests.support.folders import ROOT

TRANSLATORS = {"_", "ngettext", "pgettext"}
SCOPES = ast.FunctionDef, ast.Lambda


def is_translation(node):
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in TRANSLATORS


def run_on_import(node):
    yield node
    children = [node.args] if isinstance(node, SCOPES) else ast.iter_child_nodes(node)
    for child in children:
        yield from run_on_import(child)


def faults_in(source):
    tree = ast.parse(source)
    for node in filter(is_translation, run_on_import(tree)):
        yield node.lineno, "translated on import"
    for node in ast.walk(tree):
        if isinstance(node, SCOPES) and any(map(is_translation, ast.walk(node))):
            for name in ast.walk(node):
                if isinstance(name, ast.Name) and name.id == "_" and isinstance(name.ctx, ast.Store):
                    yield name.lineno, "a variable hides _"
        if isinstance(node, ast.BinOp | ast.FormattedValue) and any(
            map(is_translation, ast.iter_child_nodes(node))
        ):
            yield node.lineno, "a sentence is glued together"


@pytest.mark.parametrize("package", ["mazeblocks", "editor"])
def test_texts_are_whole_and_translated_when_used(package):
    sources = {file: file.read_text(encoding="utf-8") for file in (ROOT / package).rglob("*.py")}
    faults = [
        f"{file.relative_to(ROOT)}:{line}: {fault}"
        for file, source in sources.items()
        if "core.i18n" in source
        for line, fault in faults_in(source)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('class Menu:\n    title = _("Menu")', "translated on import"),
        ('def title(text=_("Menu")): ...', "translated on import"),
        ('def title(pair):\n    first, _ = pair\n    return _("Menu")', "a variable hides _"),
        ('def title(name):\n    return _("Play ") + name', "a sentence is glued together"),
        ("def title(name):\n    return f\"{_('Play')} {name}\"", "a sentence is glued together"),
    ],
)
def test_each_fault_is_found(source, fault):
    assert [found for _line, found in faults_in(source)] == [fault]
