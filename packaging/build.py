"""Builds the desktop archives: uv run --group build packaging/build.py [linux] [windows] [macos]"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import archives, freezing, wheels
from desktop.targets import ROOT, TARGETS, VERSION, BuildError, BuildTarget


def build(target: BuildTarget, wheel: Path, scratch: Path, output: Path) -> Path:
    site = wheels.install(target, wheel, scratch / "site")
    frozen = freezing.freeze(target, site, scratch)
    folder = scratch / f"mazeblocks-{VERSION}-{target.label}"
    archives.arrange(target, frozen, site, folder)
    return archives.pack(folder, output / f"{folder.name}{target.archive_suffix}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds the desktop archives of Maze Blocks.")
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=f"{', '.join(TARGETS)} (default: all)")
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist", help="the folder (default: dist)")
    asked = parser.parse_args()
    if unknown := [system for system in asked.systems if system not in TARGETS]:
        parser.error(f"found {unknown[0]}; expected one of {', '.join(TARGETS)}")
    output = asked.output.resolve()
    try:
        wheels.require_tools()
        output.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            wheel = wheels.build_own(Path(scratch))
            for system in dict.fromkeys(asked.systems or TARGETS):
                print(f"Building for {system}", file=sys.stderr, flush=True)
                archive = build(TARGETS[system], wheel, Path(scratch) / system, output)
                archives.write_checksums(output)
                print(f"{archive} ({archive.stat().st_size / 1e6:.1f} MB)", flush=True)
    except (BuildError, OSError, subprocess.CalledProcessError) as failure:
        sys.exit(f"build.py: {failure}")


if __name__ == "__main__":
    main()
