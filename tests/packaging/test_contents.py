"""What each archive holds, read with other tools than those that built it."""

import hashlib
import json
import plistlib
import re
import struct
import subprocess
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from mazeblocks import __version__
from tests.support.desktop import ROOT
from tests.support.releases import ARCHIVES, MACOS, PROGRAMS

pytestmark = pytest.mark.release
every_system = pytest.mark.parametrize("system", ARCHIVES)

DATA = {"linux": "lib/resources", "windows": "resources", "macos": f"{MACOS}/Resources"}
MAGIC = {"linux": b"\x7fELF", "windows": b"MZ", "macos": b"\xcf\xfa\xed\xfe"}
LINUX_HAS = r"lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+|z|X11|GL|EGL)\.so\.\d|ld-linux-x86-64\.so\.2"
WINDOWS_HAS = (
    r"api-ms-win-.*|(advapi32|bcrypt|bcryptprimitives|gdi32|imm32|iphlpapi|kernel32|ntdll|ole32|oleaut32"
    r"|opengl32|rpcrt4|setupapi|shell32|shlwapi|user32|userenv|version|winmm|ws2_32|wsock32)\.dll"
)


def files_in(folder):
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink()]


def data_in(folder):
    sources = ".py", ".pyc", ".typed", ".po", ".pot", ".md"
    files = (path for path in files_in(folder) if path.suffix not in sources)
    return {path.relative_to(folder): path.read_bytes() for path in files}


def binaries(folder, system):
    """Also checks that there is none for another system."""
    found = {
        path: owner
        for path in files_in(folder)
        for owner, magic in [*MAGIC.items(), ("universal", b"\xca\xfe\xba\xbe")]
        if path.read_bytes().startswith(magic)
    }
    assert set(found.values()) == {system}
    return list(found)


def notice(folder, name):
    return (folder / "licences" / f"{name}.txt").read_text(encoding="utf-8")


def headers(path):
    return subprocess.run(["objdump", "-p", path], capture_output=True, check=True).stdout.decode()


@every_system
def test_the_checksum_is_listed(archive_for, system):
    archive = archive_for(system)
    line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}"
    assert line in archive.with_name("SHA256SUMS").read_text().splitlines()


@every_system
def test_the_levels_art_sounds_and_fonts_are_there(unpacked, system):
    data = unpacked(system) / DATA[system]
    assert data_in(data / "mazeblocks") == data_in(ROOT / "mazeblocks") | {
        "levels" / name: content for name, content in data_in(ROOT / "levels").items()
    }
    assert len(list(data.rglob("*.mo"))) == 9
    weights = ["Bold", "Light", "Medium", "Regular"]
    assert sorted(path.name for path in data.rglob("*.?tf")) == [f"Roboto-{one}.ttf" for one in weights]
    assert f"Version: {__version__}" in next(data.glob("*.dist-info/METADATA")).read_text(encoding="utf-8")


@every_system
def test_no_build_is_portable_as_it_comes(unpacked, system):
    assert "data" not in {path.name.lower() for path in unpacked(system).iterdir()}


@every_system
def test_every_module_of_ours_is_frozen_in(unpacked, system):
    sources = [
        path.relative_to(top).with_suffix("")
        for top, package in ((ROOT, "mazeblocks"), (ROOT / "editor", "mazeblocks_editor"))
        for path in (top / package).rglob("*.py")
    ]
    names = {".".join(path.parts).removesuffix(".__init__") for path in sources}
    wanted = {name for name in names if not name.startswith(("mazeblocks.testing", "mazeblocks.__main__"))}
    for program in PROGRAMS[system]:
        frozen = re.findall(rb"mazeblocks[\w.]*(?=\0)", (unpacked(system) / program).read_bytes())
        assert wanted - {name.decode() for name in frozen} == set()
        assert b"mazeblocks.testing.scene" not in frozen


@every_system
def test_the_libraries_that_are_imported_late_are_there(unpacked, system):
    for program in PROGRAMS[system]:
        frozen = (unpacked(system) / program).read_bytes()
        for module in (b"arabic_reshaper.letters", b"bidi.wrapper", b"filelock.version"):
            assert module + b"\0" in frozen, module
    assert any(path.name.startswith("bidi.bidi.") for path in binaries(unpacked(system), system))


@every_system
def test_licences_are_there_and_nothing_unfree(unpacked, system):
    folder = unpacked(system)
    assert __version__ in (folder / "README.txt").read_text(encoding="utf-8")
    for name in ("mazeblocks", "python", "panda3d", "ursina", "pillow", "pydantic-core", "typer", "rich"):
        assert any(folder.glob(f"licences/{name}-[0-9]*/LICENSE*")), name
    for name in ("arabic-reshaper", "filelock"):
        assert any(folder.glob(f"licences/{name}-[0-9]*/LICENSE*")), name
    [bidi] = folder.glob("licences/python-bidi-[0-9]*")
    assert {"COPYING", "COPYING.LESSER", "LICENSE-THIRD-PARTY.yml"} <= {path.name for path in bidi.iterdir()}
    assert "Apache License" in (folder / "licences/roboto/LICENSE").read_text(encoding="utf-8")
    assert (folder / "licences/openal-soft.txt").is_file()
    libraries = binaries(folder, system)
    assert any("p3openal_audio" in path.name for path in libraries)
    for path in libraries:
        assert not re.search("fmod|ffmpeg|avcodec|d3d|readline", path.name, re.IGNORECASE)
        if re.match("(lib)?cg", path.name, re.IGNORECASE):
            assert path.stat().st_size < 20_000
            assert b"NVIDIA" not in path.read_bytes()


@every_system
def test_every_rust_crate_has_its_notice(unpacked, system):
    """After renewing the pins, copy what this finds missing into packaging/licences/rust-crates.txt."""
    folder = unpacked(system)
    headings = re.findall(r"={79}\n(.+?)\n={79}\n\n\S", notice(folder, "rust-crates"), re.DOTALL)
    noticed = set(re.split(r",\s", ", ".join(headings)))
    written_in_rust = [path for path in binaries(folder, system) if b"/rustc/" in path.read_bytes()]
    assert len(written_in_rust) >= 2
    for path in written_in_rust:
        package = path.name.partition(".")[0].replace("_", "-")
        [bill] = folder.glob(f"licences/*{package}-[0-9]*/*.cyclonedx.json")
        listed = {
            f"{crate['name']}-{crate['version']}"
            for crate in json.loads(bill.read_bytes())["components"]
            if crate["scope"] != "excluded"
        }
        # A program names the source files in which it may panic, which checks the bill.
        text = path.read_bytes().decode("latin-1").replace("\\", "/")
        seen = set(re.findall(r"/registry/src/[^/]+/([^/]+)/", text))
        standard = set(re.findall(r"/rust/deps/([\w-]+)-\d+\.", text))
        assert seen
        assert (listed | seen | standard) - noticed == set(), path.name


@every_system
def test_mimalloc_has_its_notice_and_openal_soft_its_version(unpacked, system):
    folder = unpacked(system)
    assert re.search(r"mimalloc\n-+\n.*Daan Leijen", notice(folder, "python-libraries"), re.DOTALL)
    # Pinned, as another version may have other parts than those in openal-soft-parts.txt.
    version = "1.24.3" if system == "macos" else "1.19.1"
    assert f"ALSOFT {version}\0".encode() in next(folder.rglob("libp3openal_audio.*")).read_bytes()
    assert f"OpenAL Soft {version} " in notice(folder, "README")


def test_the_linux_archive_is_small_enough(archive_for):
    assert archive_for("linux").stat().st_size <= 45_000_000


def test_linux_needs_only_what_every_desktop_has_and_hides_none_of_it(unpacked):
    programs = binaries(unpacked("linux"), "linux")
    text, own = "".join(map(headers, programs)), {path.name for path in programs}
    needed = set(re.findall(r"NEEDED +(\S+)", text))
    assert "libX11.so.6" in needed
    assert {name for name in needed - own if not re.fullmatch(LINUX_HAS, name)} == set()
    assert max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", text)) <= 28
    # A name with a hash in it, or one of the engine's, is no library that a graphics driver asks for.
    plain = {name for name in own if name.startswith("lib") and not re.search(r"-\w{8}\.|panda|p3|Cg", name)}
    assert plain <= {"libffi.so.6"}


def test_windows_has_every_library_that_it_imports(unpacked):
    programs = binaries(unpacked("windows"), "windows")
    own, texts = {path.name.lower() for path in programs}, [headers(path) for path in programs]
    assert all("pei-x86-64" in text for text in texts)
    needed = {name.lower() for text in texts for name in re.findall(r"DLL Name: (\S+)", text)}
    assert "libpanda.dll" in needed
    assert {name for name in needed - own if not re.fullmatch(WINDOWS_HAS, name)} == set()
    assert {"_multiprocessing.pyd", "_ctypes.pyd", "libpandagl.dll"} <= own


def test_only_the_windows_program_for_commands_has_a_console(unpacked):
    texts = [headers(unpacked("windows") / name) for name in PROGRAMS["windows"]]
    assert [re.search(r"Subsystem\s.*\(Windows (\w+)\)", text)[1] for text in texts] == ["GUI", "GUI", "CUI"]
    assert all("Entry: ID: 0x00000e" in text for text in texts)  # the resource that is a group of icons


def test_the_macos_applications_are_whole(archive_for, unpacked):
    folder = unpacked("macos")
    with zipfile.ZipFile(archive_for("macos")) as archive:
        runnable = {member.filename for member in archive.infolist() if member.external_attr >> 16 & 0o1}
    programs = list(PROGRAMS["macos"])
    for name in ("Maze Blocks", "Maze Blocks Editor"):
        properties = plistlib.loads((folder / f"{name}.app/Contents/Info.plist").read_bytes())
        assert (properties["CFBundleName"], properties["CFBundleVersion"]) == (name, __version__)
        assert (properties["LSArchitecturePriority"], properties["LSRequiresNativeExecution"]) == (
            ["arm64"],
            True,
        )
        with Image.open(folder / f"{name}.app/Contents/Resources" / properties["CFBundleIconFile"]) as icon:
            assert (icon.format, icon.size) == ("ICNS", (1024, 1024))
        programs.append(f"{name}.app/Contents/MacOS/{properties['CFBundleExecutable']}")
    assert {f"{folder.name}/{program}" for program in programs} <= runnable


def test_the_macos_game_opens_packs(unpacked):
    properties = plistlib.loads((unpacked("macos") / MACOS / "Info.plist").read_bytes())
    [declared] = properties["UTExportedTypeDeclarations"]
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["mazepack"]}
    [owned] = [kind for kind in properties["CFBundleDocumentTypes"] if kind["LSHandlerRank"] != "None"]
    assert owned["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert any(unpacked("macos").rglob("_ctypes.*")), "the launcher reads Finder's event with it"


def test_macos_binaries_are_arm64_find_their_libraries_and_match_their_hashes(unpacked):
    from macholib.MachO import MachO

    folder = unpacked("macos")
    for path in binaries(folder, "macos"):
        [header] = MachO(str(path)).headers
        assert header.header.cputype == 0x0100000C
        for _, _, name in header.walkRelocatables():
            place = name.replace("@loader_path", str(path.parent))
            place = place.replace("@executable_path", str(folder / MACOS / "MacOS"))
            assert name.startswith(("/usr/lib/", "/System/")) or Path(place).is_file(), (path.name, name)
        commands = {load.get_cmd_name(): command for load, command, _ in header.commands}
        data, last, signature = path.read_bytes(), commands["LC_SEGMENT_64"], commands["LC_CODE_SIGNATURE"]
        assert last.fileoff + last.filesize == signature.dataoff + signature.datasize == len(data)
        signed, blob = data[: signature.dataoff], data[signature.dataoff :]
        directory = blob[struct.unpack_from(">I", blob, 16)[0] :]
        hashes_at, _, _, count, limit = struct.unpack_from(">5I", directory, 16)
        hashes = [hashlib.sha256(signed[start : start + 4096]).digest() for start in range(0, limit, 4096)]
        assert (limit, count, directory[hashes_at:]) == (len(signed), len(hashes), b"".join(hashes))
