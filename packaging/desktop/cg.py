"""Panda3D's wheels link to Nvidia's Cg, which is not free software and which the game never uses.

The engine does not load without those libraries, so a build has stand-ins whose functions all return zero.
To the engine, that is a graphics card with no Cg profile.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

_FUNCTION = re.compile(rb"\0(cg[A-Z]\w+)(?=\0)")
_LIBRARIES = {"linux": ("libCg.so", "libCgGL.so"), "windows": ("cg.dll", "cgGL.dll")}
_USERS = ("libpanda.*", "libpandagl.*", "libp3headlessgl.*")
_ZIG_TARGETS = {"linux": "x86_64-linux-none", "windows": "x86_64-windows-gnu"}


def replace_with_stand_ins(system: str, engine: Path) -> None:
    users = [path for pattern in _USERS for path in engine.glob(pattern)]
    functions = sorted({name.decode() for path in users for name in _FUNCTION.findall(path.read_bytes())})
    export = "__declspec(dllexport) " if system == "windows" else ""
    lines = [f"{export}long long {name}(void) {{ return 0; }}" for name in functions]
    if system == "windows":
        lines.append("int DllMainCRTStartup(void) { return 1; }")
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "cg.c").write_text("\n".join(lines), encoding="ascii")
        for library in _LIBRARIES[system]:
            compiler = [sys.executable, "-m", "ziglang", "cc", "-target", _ZIG_TARGETS[system]]
            options = ["-shared", "-nostdlib", "-O2", "-s", "-o", library, "cg.c"]
            subprocess.run([*compiler, *options], cwd=scratch, check=True)
            (engine / library).write_bytes(Path(scratch, library).read_bytes())
