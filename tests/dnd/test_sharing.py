"""Zips from anywhere, packing and installing, and the files in a folder that are not played."""

import io
import stat
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cabinet.storage import scores
from dnd.authoring.pack import parcel_of
from dnd.levelfiles import library
from dnd.levelfiles.campaign import load
from dnd.levelfiles.cover import cover_of
from tests.support.program import run

ROOM = "#####\n#@.r#\n#####\n"
SETTINGS = "name: The Crypt\nauthor: Aino\nintro: Mind the rats.\nenemies:\n  r: {like: B}\n"
CRYPT = {"campaign.yaml": SETTINGS, "level1.txt": ROOM, "level2 ä.txt": f"Deep\r\n{ROOM}"}
APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X"


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def inside(folder, files=CRYPT):
    return {folder + name: content for name, content in files.items()}


def with_flags(data, change):
    data = bytearray(data)
    for signature, at in ((b"PK\3\4", 6), (b"PK\1\2", 8)):
        for start in (n for n in range(len(data)) if data.startswith(signature, n)):
            flags = change(int.from_bytes(data[start + at : start + at + 2], "little"))
            data[start + at : start + at + 2] = flags.to_bytes(2, "little")
    return bytes(data)


def link():
    entry = zipfile.ZipInfo("level3.txt")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.fixture
def crypt(write):
    paths = [write(f"crypt/{name}", text) for name, text in CRYPT.items()]
    return paths[0].parent


MADE_BY = {
    "no folder": zip_of(CRYPT),
    "Windows": zip_of({"crypt/": "", "crypt/desktop.ini": "[x]"} | inside("crypt/")),
    "PowerShell": zip_of(inside("crypt\\")),
    "tar": zip_of(inside("./"), zipfile.ZIP_STORED),
    "twice wrapped": zip_of(inside("a/crypt/") | {"a/README.txt": "Hi", "notes.txt": "Enjoy"}),
    "macOS": with_flags(
        zip_of(
            inside("crypt/")
            | inside("__MACOSX/crypt/._", dict.fromkeys(CRYPT, APPLE_DOUBLE))
            | {"crypt/.DS_Store": b"\0\0"}
        ),
        lambda flags: flags & ~0x800,
    ),
}


@pytest.mark.parametrize("maker", MADE_BY)
def test_a_zip_is_the_campaign_that_is_in_it(write, crypt, maker):
    loaded = load(path := write("gift.ZIP", MADE_BY[maker]), advise=True)
    assert (loaded.campaign, loaded.problems) == (load(crypt).campaign, [])
    assert loaded.files[1].source.path.name == "level2 ä.txt"
    assert loaded.version == load(write("other.zip", zip_of(CRYPT))).version
    assert cover_of(path)[:3] == ("The Crypt", "Aino", "Mind the rats.")


def test_a_folder_round_the_campaigns_folder(crypt):
    assert load(crypt.parent).campaign == load(crypt).campaign


REFUSED = {
    "leads out": zip_of(CRYPT | {"../level3.txt": ROOM}),
    "leads out of": zip_of(CRYPT | {"a\\..\\..\\x": ""}),
    "leads out of it": zip_of(CRYPT | {"/etc/x": ""}),
    "leads out of it,": zip_of(CRYPT | {"C:/x": ""}),
    "is a link": zip_of(CRYPT | {link(): "level1.txt"}),
    "is encrypted": with_flags(zip_of(CRYPT), lambda flags: flags | 1),
    "unusual way": zip_of(CRYPT, zipfile.ZIP_BZIP2),
    "twice": zip_of(CRYPT | {"./level1.txt": ROOM}),
    "limit of 32 MiB": zip_of({"level1.txt": bytes(33 << 20)}),
    "limit of 1 MiB": zip_of({"level1.txt": "#" * (2 << 20)}),
    "limit of 5,000": zip_of({f"{n}.png": "" for n in range(5001)}),
    "cut short": zip_of(CRYPT)[:-30],
    "damaged in the zip": zip_of({"1.txt": "#@.s#"}, zipfile.ZIP_STORED).replace(b"@.s", b"@.k"),
    "no levels": zip_of({}),
    "holds a and b": zip_of(inside("a/") | inside("b/")),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_bad_zip_is_refused_with_its_cause(write, words):
    loaded = load(path := write("in/bad.zip", REFUSED[words]))
    assert [words in error.message for error in loaded.errors] == [True]
    assert list(path.parents[1].rglob("*.*")) == [path]


@given(st.lists(st.tuples(st.integers(0, 999), st.binary(min_size=1, max_size=4)), min_size=1))
def test_any_damage_to_a_zip_gives_a_campaign_or_an_error(write, edits):
    data = bytearray(MADE_BY["no folder"])
    for at, new in edits:
        data[at % len(data) : at % len(data) + len(new)] = new
    loaded = load(path := write("1.zip", bytes(data)))
    assert bool(loaded.campaign) != bool(loaded.errors)
    assert cover_of(path).name


def test_a_campaign_has_a_limit_on_its_size(tmp_path):
    for number in range(33):
        with (tmp_path / f"{number}.txt").open("wb") as file:
            file.truncate(1 << 20)
    assert ["limit of 32 MiB" in error.message for error in load(tmp_path).errors] == [True]


def test_pack_writes_the_files_as_they_are(crypt, write):
    write("crypt/README.md", "Hello"), write("crypt/notes.txt", "Spoilers"), write("crypt/.x", "")
    result = run("levels", "pack", "crypt", cwd=crypt.parent)
    assert "Left out: notes.txt." in result.stdout
    with zipfile.ZipFile(crypt.parent / "crypt.zip") as archive:
        packed = {name: archive.read(name).decode() for name in archive.namelist()}
    assert packed == inside("crypt/", CRYPT | {"README.md": "Hello"})
    assert run("levels", "pack", "crypt", cwd=crypt.parent).returncode == 0
    theirs = write("theirs.zip", MADE_BY["Windows"])
    assert "left as it is" in run("levels", "pack", crypt, "-o", theirs).stderr
    assert theirs.read_bytes() == MADE_BY["Windows"]
    write("crypt/level3.txt", "#@?#")
    result = run("levels", "pack", crypt, "-o", crypt / "new.zip")
    assert (result.returncode, "level3.txt:1:3: error" in result.stderr) == (1, True)
    assert not (crypt / "new.zip").exists()


def test_any_level_of_ours_packed_alone_plays_as_it_does_at_home(write):
    for path in sorted(library.shipped_folder().glob("*/level*")):
        alone = load(path)
        packed = load(write("one.zip", parcel_of(alone).data))
        assert (packed.name, packed.intro) == (alone.name, alone.intro)
        assert not [problem for problem in packed.problems if "no map uses" in problem.message]
        content = packed.campaign.content._replace(items=alone.campaign.content.items)
        assert replace(packed.campaign, content=content) == alone.campaign
        assert packed.campaign.content.items.items() >= alone.campaign.content.items.items()


def test_a_level_is_packed_with_what_it_needs_and_no_more(write):
    enemies = "enemies:\n  r: {like: s, name: Rat}\n  Z: {like: M, name: Spoiler}\n"
    write("campaign.yaml", f"name: All\nending: Spoiler\nundo: true\n{enemies}")
    write("1.yaml", "map: ['@s']\nitems:\n  Bomb: {use: {shape: burst, damage: 9}}")
    text = "map: ['@bR']\ntiles: {b: {item: Bomb}}\nenemies: {R: {like: r, xp: 1}}"
    data = parcel_of(load(write("2.yaml", text))).data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert archive.read("2.yaml").decode() == text
        assert b"Spoiler" not in archive.read("campaign.yaml")
    campaign = load(write("elsewhere/x.zip", data)).campaign
    assert (campaign.levels[0].kinds["R"].name, campaign.levels[0].undo) == ("Rat", True)
    assert campaign.content.items["Bomb"].use


def test_a_new_version_asks_and_keeps_scores_and_runs(write, home, open_store, terminal):
    def play(*lines):
        return run("dnd", "crypt", "--hero", "warrior", "--seed", 1, lines=lines).stdout

    first = write("crypt.zip", MADE_BY["macOS"])
    assert "The Crypt, by Aino, 2 levels" in run("levels", "install", first).stdout
    assert "installed already" in run("levels", "install", first).stdout
    assert "Victory" in play("e", *["right", "e"] * 6)
    play("wait")
    second = write("crypt (1).zip", zip_of(CRYPT | {"level1.txt": f"Changed\n{ROOM}"}))
    installed = (home / "levels" / "crypt.zip").read_bytes()
    for answer in ([], ["n"]):
        result = run("levels", "install", second, lines=answer)
        assert (result.returncode, "Replace it?" in result.stdout) == (1, True)
        assert (home / "levels" / "crypt.zip").read_bytes() == installed
    assert run("levels", "install", second, lines=["y"]).returncode == 0
    assert [path.name for path in (home / "levels").iterdir()] == ["crypt.zip"]
    resumed = run("dnd", "--continue", "--plain").stdout
    assert ("Turn 1" in resumed, "Changed" in resumed) == (True, False)
    assert "Changed" in play("e", *["right", "e"] * 6)
    assert len(scores.boards(open_store().database, "dnd")) == 2
    menu = terminal("dnd").right_click("5  The Crypt")
    menu.see("by Aino", "Mind the rats.", "2 levels, version", "1 Changed")


def test_install_replaces_no_folder_and_no_other_authors_work(write, home):
    (mine := home / "levels" / "crypt").mkdir(parents=True)
    (mine / "1.txt").write_text("#@s#")
    other = CRYPT | {"campaign.yaml": SETTINGS.replace("Aino", "Veikko")}
    for files in (CRYPT, other):
        assert run("levels", "install", write("crypt.zip", zip_of(files))).returncode == 0
    assert [load(path).author for path in sorted(mine.parent.iterdir())] == ["", "Veikko", "Aino"]
    renamed = write("crypt.zip", zip_of(CRYPT | {"campaign.yaml": SETTINGS.replace("The", "A")}))
    assert run("levels", "install", renamed, "--yes").returncode == 0
    assert [load(p).name for p in sorted(mine.parent.glob("*.zip"))] == ["The Crypt", "A Crypt"]


STRAYS = {
    "level2.map": (ROOM, "rename it level2.txt"),
    "level3.txt.rtf": (b"{\\rtf1 ####\\par}", "as plain text, as level3.txt"),
    "level4.ymal": ("map: |\n  #@.s#\n", "rename it level4.yaml"),
    "level5.docx": (b"PK\3\4word/", "as plain text, as level5.txt"),
    "Level 6. The End": (ROOM, 'rename it "Level 6. The End.txt"'),
    "act 2/level7.txt": (ROOM, "is a folder"),
    "level1 (1).txt": (ROOM, "a copy of level1.txt"),
    "level1 - Copy.txt": (ROOM, "a copy of level1.txt"),
    "level1 - Copy (2).txt": (ROOM, "a copy of level1.txt"),
    "level1 2.txt": (ROOM, "a copy of level1.txt"),
    "level1_old.txt": (ROOM, "a copy of level1.txt"),
    "Copy of level1.txt": (ROOM, "a copy of level1.txt"),
    "campaign - Copy.yaml": (SETTINGS, "a copy of campaign.yaml"),
    "campaign.yaml.txt": (SETTINGS, "campaign.yaml is here too"),
}


@pytest.mark.parametrize("name", STRAYS)
def test_what_looks_like_a_level_is_never_passed_over_in_silence(crypt, write, name):
    content, words = STRAYS[name]
    write(f"crypt/{name}", content)
    files = {str(p.relative_to(crypt)): p.read_bytes() for p in crypt.rglob("*") if p.is_file()}
    for loaded in (load(crypt), load(write("crypt.zip", zip_of(files)))):
        assert [(p.is_error, words in p.message) for p in loaded.problems] == [(False, True)]
        assert [notice.startswith(name.split("/")[0]) for notice in loaded.notices] == [True]


def test_a_player_is_told_too_and_notepads_settings_are_read(crypt, write):
    (crypt / "campaign.yaml").rename(crypt / "campaign.yaml.txt")
    write("crypt/level3.map", ROOM), write("crypt/level1.png", b"\x89PNG\0")
    output = run("dnd", crypt, "--hero", "mage").stdout
    assert ("level3.map is not played" in output, "png" in output) == (True, False)
    assert load(crypt).name == "The Crypt"
    assert "Mind the rats." in output


def test_the_menu_lists_all_that_may_be_a_campaign_and_reads_only_those_in_view(terminal, home):
    (levels := home / "levels").mkdir()
    (levels / "0 gift.7z").write_bytes(b"7z\xbc\xaf")
    (levels / "0 mine.map").write_text("My Own\n#@.s#")
    (levels / "0 photo.png").write_bytes(b"\x89PNG\0")
    for number in range(1, 60):
        (levels / f"{number}.zip").write_bytes(zip_of({"1.txt": f"Cave {number}\n#@s#"}))
    menu = terminal("dnd").see("Broken: 0 gift.7z", "My Own", "Cave 9")
    assert "photo" not in menu.text
    menu.press(*["up"] * 5).see("Cave 59", "1 level, version").press("enter").see("Choose a hero")


def test_the_selection_stays_on_its_campaign_when_continue_appears(terminal):
    terminal("dnd").press("4", "1").see("Turn 0").press("q").see("Continue", "> 4  The Gauntlet")
