import random
import stat
import struct
import tracemalloc
import unicodedata
import zipfile
from contextlib import suppress
from types import SimpleNamespace

import pytest

from mazeblocks import LevelError, load_level, load_pack, save_pack
from mazeblocks.store.library import Library, own_worlds
from mazeblocks.store.packs import pack as packs
from mazeblocks.store.packs.installing import install_pack
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.places import place_at, place_of, places_after
from tests.support.folders import FIXTURES, ROOT
from tests.support.packs import FILES, LEVELS, ORDER, RawName, tree, write_folder, write_zip

ONE = LEVELS["one.toml"]


def under(folder, files=FILES):
    return {folder + name: text for name, text in files.items()}


def by_windows(path):
    files = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in under("Tides\\").items()}
    return write_zip(path, {**files, "Tides\\Thumbs.db": b"\0\1"}, "cp850")


def by_macos(path):
    files = {"Tides/": "", "Tides/.DS_Store": b"\0", **under("Tides/")}
    files |= {f"__MACOSX/Tides/._{name}": b"\0\5\26\7" for name in FILES}
    return write_zip(
        path, {unicodedata.normalize("NFD", name): data for name, data in files.items()}, "utf-8"
    )


def by_linux(path):
    extras = {"./README.md": "Hello", "./.git/config.toml": "?", "./one.toml~": "?"}
    return write_zip(path, under("./") | extras, "utf-8")


def with_unicode_path_fields(path):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in FILES.items():
            member, spelt = RawName(name.replace("é", "_"), "ascii"), name.encode()
            member.extra = struct.pack("<HHBL", 0x7075, 5 + len(spelt), 1, zipfile.crc32(member.raw)) + spelt
            archive.writestr(member, text)
    return path


@pytest.mark.parametrize(
    "make",
    [by_windows, by_macos, by_linux, with_unicode_path_fields, lambda path: write_zip(path, under("a/b/"))],
)
def test_a_zip_from_any_system_installs_with_its_order_theme_and_tutorial(tmp_path, make):
    installed = install_pack(make(tmp_path / "download.ZIP"))
    [world] = own_worlds()
    assert (installed.faults, world.error) == ((), None)
    assert (world.name, world.author, world.theme) == ("Tides", "A designer", "night")
    assert [(entry.level.name, entry.tutorial) for entry in world.entries] == [
        (n, n == "café") for n in ORDER
    ]


@pytest.mark.parametrize(("folder", "name"), [("", "Rivers"), ("Lakes/", "Lakes")])
def test_a_pack_with_no_world_file_is_named_after_its_folder_and_ordered_by_name(tmp_path, folder, name):
    install_pack(write_zip(tmp_path / "Rivers (2).zip", under(folder, {"10.toml": ONE, "2.TOML": ONE})))
    [world] = own_worlds()
    assert (world.name, [entry.id for entry in world.entries]) == (name, ["2", "10"])


def patched(path, offset, value):
    """Changes two bytes of the last entry in the index."""
    data = bytearray(path.read_bytes())
    struct.pack_into("<H", data, data.rindex(b"PK\1\2") + offset, value)
    path.write_bytes(data)


def with_link(path):
    member = zipfile.ZipInfo("notes")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    write_zip(path, {**FILES, member: "elsewhere"})


def with_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("one.toml", ONE)
        with archive.open("huge.toml", "w") as stream:
            for _ in range(48):
                stream.write(bytes(2**20))


def with_huge_index(path):
    entry = write_zip(path, {"a": ""}).read_bytes().partition(b"PK\1\2")[2].partition(b"PK\5\6")[0]
    index = (b"PK\1\2" + entry) * 200_000
    path.write_bytes(index + struct.pack("<4s4H2LH", b"PK\5\6", 0, 0, 65535, 65535, len(index), 0, 0))


BAD_PACKS = {
    "too many levels": lambda path: write_zip(path, {f"{n}.toml": ONE for n in range(1001)}),
    "too many files": with_huge_index,
    "32 MB unpacked": with_bomb,
    "cut short": lambda path: path.write_bytes(write_zip(path, FILES).read_bytes()[:-30]),
    "damaged": lambda path: patched(write_zip(path, FILES), 16, 0),
    "not a zip": lambda path: path.write_text("<html>"),
    "encrypted": lambda path: patched(write_zip(path, FILES), 8, 1),
    "bzip2": lambda path: patched(write_zip(path, FILES), 10, 12),
    "no level files": lambda path: write_zip(path, {"world.toml": "", "a.txt": ""}),
    "no level that can be read": lambda path: write_zip(path, {"a.toml": "rooms"}),
    "is a link": with_link,
    '"../up.toml", which points outside': lambda path: write_zip(path, {**FILES, "../up.toml": ONE}),
    '"a/../../up", which points outside': lambda path: write_zip(
        path, {**FILES, "a\\..\\..\\up": ""}, "cp850"
    ),
    '"/top.toml", which points outside': lambda path: write_zip(path, {**FILES, "/top.toml": ONE}),
    '"C:/top.toml", which points outside': lambda path: write_zip(path, {**FILES, "C:/top.toml": ONE}),
    'both "a" and "b"': lambda path: write_zip(path, under("a/") | under("b/")),
}


@pytest.mark.parametrize("cause", BAD_PACKS)
def test_a_bad_pack_is_refused_by_name_in_little_memory_and_leaves_nothing(tmp_path, home, cause):
    BAD_PACKS[cause](path := tmp_path / "bad.mazepack")
    tracemalloc.start()
    try:
        with pytest.raises(LevelError) as refusal:
            install_pack(path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (refusal.value.file, cause in refusal.value.problem) == (str(path), True)
    assert peak < 8 * 2**20
    assert (list(home.iterdir()), list(tmp_path.iterdir())) == ([], [path])


def test_the_size_limit_counts_all_the_levels_together_and_the_level_limit_is_inclusive(tmp_path):
    padding = "#" * 250_000
    with pytest.raises(LevelError, match="32 MB"):
        read_pack(write_zip(tmp_path / "a.zip", {f"{n}.toml": ONE + padding for n in range(135)}))
    assert len(load_pack(write_zip(tmp_path / "b.zip", {f"{n}.toml": ONE for n in range(1000)}))) == 1000


def test_no_damage_to_a_zip_raises_anything_but_a_level_error(tmp_path):
    sound, dice, refused = by_macos(tmp_path / "sound.zip").read_bytes(), random.Random(1), 400
    for number in range(refused):
        data = bytearray(sound)
        for _ in range(3):
            data[dice.randrange(len(data))] = dice.choice([0, 255, dice.randrange(256)])
        (path := tmp_path / f"{number}.zip").write_bytes(data)
        with suppress(LevelError):
            read_pack(path)
            refused -= 1
    assert 0 < refused < 400


def test_a_dropped_pack_is_listed_played_and_resumed_as_it_lies(home):
    path = by_macos(home / "levels" / "tides.mazepack")
    before, library = tree(home), Library()
    [world] = library.own()
    assert (world.name, world.folder, [entry.id for entry in world.entries]) == ("Tides", path, ORDER)
    assert load_level("café") == load_level(str(world.entries[1].path)) == world.entries[1].level
    place = place_at(place_of(world.entries[0].path).address)
    assert [(later.file.stem, later.tutorial) for later in places_after(place)] == [
        ("café", True),
        ("one", False),
    ]
    assert tree(home) == before
    write_zip(path, {"two.toml": ONE + "par = 1"})
    assert [entry.level.par for entry in library.own()[0].entries] == [1]


def test_a_dropped_pack_that_is_refused_says_why(home):
    BAD_PACKS["encrypted"](home / "levels" / "secret.zip")
    [world] = own_worlds()
    assert (world.entries, "encrypted" in str(world.error)) == ((), True)


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("x.toml.txt", b"", 'rename it to "x.toml"'),
        ("x.txt", ONE.encode("utf-16"), 'rename it to "x.toml"'),
        ("x", ONE.encode(), 'rename it to "x.toml"'),
        ("x.mazepack.bin", b"PK\3\4", 'rename it to "x.mazepack"'),
        ("x.7z", b"7z", "unpack"),
        ("x.mazepack.crdownload", b"PK", "not finished"),
        ("codes.txt", b"Try mb1-ynrlm42omjyxczrszruchlcgooau2", "share code"),
        ("x.toml.bak", ONE.encode(), None),
        ("README.md", b"My levels", None),
    ],
)
def test_a_file_that_was_meant_as_a_level_gets_a_notice(home, name, data, advice):
    (write_folder(home / "levels", {}) / name).write_bytes(data)
    notices = [str(entry.error) for world in own_worlds() for entry in world.entries]
    assert [name in notice and advice in notice for notice in notices] == [True] * bool(advice)


def test_levels_are_saved_and_loaded_in_order_whatever_their_names(tmp_path):
    names = ["Zed", "Zed", "World", "?", "con", "Été"]
    levels = [load_level("classic").model_copy(update={"name": name}) for name in names]
    save_pack(levels, path := tmp_path / "new.mazepack", name="New", author="Me")
    assert (load_pack(path), read_pack(path).world.author) == (levels, "Me")
    with pytest.raises(LevelError, match="at least one"):
        save_pack([], path)


def test_load_pack_passes_no_broken_level_over(tmp_path):
    with pytest.raises(LevelError, match=r"bad\.toml"):
        load_pack(write_zip(tmp_path / "a.zip", {**FILES, "bad.toml": "rooms"}))


def test_the_same_files_give_the_bytes_of_the_first_format(tmp_path):
    fixture = ROOT / "tests" / "fixtures" / "format-1" / "tides.mazepack"
    save_pack(write_folder(tmp_path / "any", dict(reversed(FILES.items()))), tmp_path / "new.mazepack")
    assert (tmp_path / "new.mazepack").read_bytes() == fixture.read_bytes()
    assert [level.name for level in load_pack(fixture)] == ORDER


def test_a_bulk_of_broken_files_is_refused_unparsed_unless_a_level_is_among_them(tmp_path, monkeypatch):
    junk = {f"{number}.toml": "#" * 100_000 + "\nrooms" for number in range(20)}
    mixed = read_pack(write_zip(tmp_path / "mixed.zip", {**junk, "z.toml": ONE}))
    assert (list(mixed.levels), len(mixed.faults)) == (["z.toml"], 20)
    parsed, parse = [], packs.parse_level
    monkeypatch.setattr(packs, "parse_level", lambda data, file: parsed.append(file) or parse(data, file))
    with pytest.raises(LevelError, match=r"no level that can be read.*bad TOML on line 2"):
        read_pack(write_zip(tmp_path / "junk.zip", junk))
    assert len(parsed) == 3


def test_of_two_world_files_the_one_that_was_read_is_installed(tmp_path):
    files = {"a.toml": ONE, "World.toml": 'name = "First"', "world.toml": 'name = "Second"'}
    installed = install_pack(write_zip(tmp_path / "a.zip", files))
    assert [world.name for world in own_worlds()] == [installed.name]


def stems():
    [world] = own_worlds()
    assert world.error is None
    return [entry.path.stem for entry in world.entries]


@pytest.mark.parametrize(("name", "order"), [("root-entry", ["b", "a"]), ("capitals", ["Second", "First"])])
def test_a_bare_root_entry_and_other_capitals_keep_the_order(name, order):
    assert (install_pack(FIXTURES / "faults" / f"{name}.zip").faults, stems()) == ((), order)


def test_roles_are_found_whatever_the_capitals(tmp_path):
    files = {"world.toml": 'tutorial = ["ONE"]\nchallenges = ["Two.TOML"]', **LEVELS}
    install_pack(write_zip(tmp_path / "a.zip", files))
    roles = [(entry.tutorial, entry.challenge) for entry in own_worlds()[0].entries]
    assert roles == [(False, False), (True, False), (False, True)]


def test_a_japanese_windows_zip_installs_every_level_and_says_why_the_names_are_odd():
    done = install_pack(FIXTURES / "faults" / "windows-japanese.zip")
    assert (len(stems()), ["which alphabet" in fault.problem for fault in done.faults]) == (3, [True])


@pytest.mark.parametrize("folder", ["", "迷路/", "表/", "表\\"])
@pytest.mark.parametrize(
    ("encoding", "names"), [("cp932", "表 ソラ アa チa ポ"), ("big5", "功 許多 四"), ("gbk", "乗 一 淺色")]
)
def test_no_byte_of_a_double_byte_name_costs_a_level(tmp_path, folder, encoding, names):
    files = {f"{name}.toml": f'rooms = "W {"EW " * number}E"' for number, name in enumerate(names.split())}
    path = write_zip(tmp_path / "a.zip", under(folder, {**files, "world.toml": 'name = "P"'}), encoding)
    install_pack(path)
    assert ({entry.level.rooms.width for entry in own_worlds()[0].entries}, own_worlds()[0].name) == (
        set(range(2, len(files) + 2)),
        "P",
    )


def test_on_windows_a_forbidden_name_gives_way_and_the_level_keeps_its_place(tmp_path, monkeypatch):
    monkeypatch.setattr("mazeblocks.store.packs.archive.os", SimpleNamespace(name="nt"))
    files = {"world.toml": 'levels = ["Why?", "con", "A: First"]', "A: First.toml": ONE, "Why?.toml": ONE}
    done = install_pack(write_zip(tmp_path / "a.zip", {**files, "con.toml": ONE}))
    assert (done.faults, stems()) == ((), ["Why-", "_con", "A- First"])


@pytest.mark.parametrize("write", [write_zip, write_folder])
@pytest.mark.parametrize("name", ["b.toml.txt", "b.txt", "b.tml"])
def test_a_misnamed_level_is_warned_of_and_the_pack_still_loads(tmp_path, write, name):
    source = write(tmp_path / "a.zip", {**FILES, name: ONE, "README.md": "Hello"})
    [warning] = install_pack(source).faults
    assert (name in warning.file, 'rename it to "b.toml"' in warning.problem) == (True, True)
    assert len(load_pack(source)) == 3


@pytest.mark.parametrize(("name", "advice"), [("b.toml.txt", "rename it"), ("p.mazepack", "take it out")])
def test_a_zip_with_no_level_says_what_it_has_instead(tmp_path, name, advice):
    with pytest.raises(LevelError, match=f"no level files.*{advice}"):
        read_pack(write_zip(tmp_path / "a.zip", {name: ONE}))


@pytest.mark.parametrize(("folder", "encoding"), [("小猫/", "gbk"), ("目录/", "gbk"), ("рай/", "cp866")])
def test_a_folder_whose_name_is_utf_8_by_chance_is_one_folder(tmp_path, folder, encoding):
    files = under(folder, {"1.toml": ONE, "Уровень.toml": ONE})
    assert len(install_pack(write_zip(tmp_path / "a.zip", files, encoding)).levels) == 2


def test_a_folder_that_is_spelt_in_two_encodings_is_one_folder(tmp_path):
    path = write_zip(tmp_path / "a.zip", {RawName("迷路/表.toml", "cp932"): ONE, "迷路/é.toml": ONE})
    assert (install_pack(path).name, len(stems())) == ("迷路", 2)


def test_a_backslash_after_an_accent_parts_a_folder_that_holds_everything(tmp_path):
    path = write_zip(tmp_path / "a.zip", under("Café\\", {"a.toml": ONE, "b.toml": ONE}), "cp850")
    assert (install_pack(path).name, stems()) == ("Café", ["a", "b"])


@pytest.mark.parametrize("write", [write_zip, write_folder])
def test_a_level_that_a_dot_hides_is_warned_of(tmp_path, write):
    source = write(tmp_path / "a.zip", {**FILES, "...and then.toml": ONE, ".ruff.toml": "line-length = 80"})
    assert ["begins with a dot" in fault.problem for fault in install_pack(source).faults] == [True]


def test_a_zips_readme_and_sources_are_no_cause_for_a_warning(tmp_path):
    extras = {"README.md": "Try mb1-ynrlm42omjyxczrszruchlcgooau2", "sources.tar.gz": "?"}
    assert install_pack(write_zip(tmp_path / "a.zip", FILES | extras)).faults == ()
