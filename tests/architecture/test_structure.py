"""What the import contracts in pyproject.toml cannot say."""

import tomllib
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest
from packaging.specifiers import SpecifierSet

from tests.support.folders import ROOT

SOURCE_FOLDERS = ROOT, ROOT / "editor", ROOT / "packaging"
PACKAGES = [marker.parent for folder in SOURCE_FOLDERS for marker in sorted(folder.glob("*/__init__.py"))]


def circle_among(*packages):
    """grimp counts imports within functions and under TYPE_CHECKING too."""
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) - {module} for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as circle:
        return circle.args[1]
    return []


def test_no_files_import_each_other_in_a_circle(monkeypatch):
    for folder in SOURCE_FOLDERS:
        monkeypatch.syspath_prepend(folder)
    names = [package.name for package in PACKAGES]
    assert {"mazeblocks", "mazeblocks_editor", "content"} <= set(names)
    assert circle_among(*names) == []


@pytest.mark.parametrize("hiding", ["def late():", "if TYPE_CHECKING:"])
def test_hidden_circles_are_found(tmp_path, monkeypatch, hiding):
    (package := tmp_path / "knotted").mkdir()
    (package / "__init__.py").touch()
    (package / "hen.py").write_text("import knotted.egg")
    (package / "egg.py").write_text(f"{hiding}\n    import knotted.hen")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_among("knotted")) == {"knotted.hen", "knotted.egg"}


def test_no_python_is_accepted_that_the_engine_has_no_wheel_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    accepted = SpecifierSet(project["requires-python"]).filter(f"3.{minor}" for minor in range(8, 30))
    assert list(accepted) == ["3.11", "3.12", "3.13", "3.14"]
