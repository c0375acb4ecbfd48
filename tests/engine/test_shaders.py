"""Every shader, through Khronos's reference compiler. Some drivers read 1.20 by the newest rules."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.folders import ROOT

VERSIONS = ("120", "460 compatibility")
needs_glslang = pytest.mark.skipif(sys.platform != "linux", reason="CI installs glslang on Linux")


def complaints_about(fragments, folder):
    """By fragment. One is sound if it compiles, in both versions, with a vertex shader that feeds it."""
    from mazeblocks.engine.drawing.shading import COMMON_SHADERS, sources_of

    if shutil.which("glslangValidator") is None:
        pytest.skip("needs glslangValidator; on Debian: apt-get install glslang-tools")
    files, pairings = {}, {fragment: [] for fragment in fragments}
    for fragment in fragments:
        for vertex in COMMON_SHADERS.glob("*.vert"):
            sources = sources_of(vertex.stem, fragment)
            if varyings_of(sources[1]) <= varyings_of(sources[0]):
                pairings[fragment].append(
                    [
                        files.setdefault(source.replace("120", version, 1), f"{len(files)}.{stage}")
                        for stage, source in zip(("vert", "frag"), sources, strict=True)
                        for version in VERSIONS
                    ]
                )
    for source, name in files.items():
        (folder / name).write_text(source, encoding="utf-8")
    told = subprocess.run(["glslangValidator", *files.values()], cwd=folder, capture_output=True, text=True)
    _, *parts = re.split(r"^(\d+\.(?:vert|frag))$", told.stdout, flags=re.MULTILINE)
    errors = {name: re.findall("ERROR.*", log) for name, log in zip(parts[::2], parts[1::2], strict=True)}
    assert any(errors.values()) == bool(told.returncode), told.stdout + told.stderr
    complaints = {
        fragment: min(
            ([error for name in names for error in errors.get(name, [])] for names in tries),
            key=len,
            default=["no vertex shader gives its varyings"],
        )
        for fragment, tries in pairings.items()
    }
    return {str(fragment): found for fragment, found in complaints.items() if found}


def varyings_of(source):
    declared = re.findall(r"^\s*varying\s+(\w+)\s+([^;]+);", source, flags=re.MULTILINE)
    return {(kind, name.strip()) for kind, names in declared for name in names.split(",")}


@needs_glslang
def test_every_shader_compiles_by_the_oldest_rules_and_the_newest(tmp_path):
    fragments = sorted(ROOT.glob("mazeblocks/**/*.frag"))
    assert len(fragments) > 40
    assert complaints_about(fragments, tmp_path) == {}


@needs_glslang
def test_a_word_that_a_later_version_reserves_is_found(tmp_path):
    for name in ("shared", "common_to_all"):
        (tmp_path / f"{name}.frag").write_text(
            f"void main() {{ float {name} = 1.; gl_FragColor = vec4({name}); }}"
        )
    found = complaints_about(sorted(tmp_path.glob("*.frag")), tmp_path)
    assert [Path(fragment).stem for fragment in found] == ["shared"]
