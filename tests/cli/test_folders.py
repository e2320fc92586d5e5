"""Whatever is in a folder, a command does all of its work or none, and destroys nothing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from kits import files_under, pdf_text, refused, run
from paper import numbered_pdf

from kitgen.crawl.storage import store
from kitgen.errors import KitgenError

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has other permissions, and links need a privilege")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    run("hexcrawl", "--seed", "heron", "--size", "3x3", "--out", folder := tmp_path_factory.mktemp("kit"))
    return folder


@pytest.fixture
def kit(printed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(printed, Path("kit"))


@pytest.mark.parametrize(
    ("command", "other", "name"),
    [
        ("sheet calendar --out d", "--paper letter", "calendar.pdf"),
        ("impose in.pdf --to d/out.pdf", "--paper letter", "out.pdf"),
        ("spend --seed a --no-pdf --out d", "--heroes 2", "spend.json"),
    ],
)
def test_a_users_file_is_kept_and_kitgens_own_is_replaced(tmp_path, monkeypatch, command, other, name):
    monkeypatch.chdir(tmp_path)
    numbered_pdf(tmp_path / "in.pdf", 1)
    Path("d").mkdir()
    Path("d", name).write_text("mine")
    assert "kept" in run(*command.split()).stderr
    run(*command.split())
    run(*command.split(), *other.split())
    assert set(files_under(Path("d"))) == {name, "kept", f"kept/{name}"}
    Path("d", name).write_text("edited")
    run(*command.split())
    assert sorted(path.read_text() for path in Path("d/kept").iterdir()) == ["edited", "mine"]


def without_privileges(*arguments):
    """Root may write anywhere, unless it gives up the capabilities that let it."""
    mortal = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    command = [*mortal, sys.executable, "-m", "kitgen", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@posix_only
def test_an_unwritable_folder_is_named_and_the_map_grows_only_once(kit):
    before = files_under(kit)
    (kit / "players").chmod(0o555)
    failed = without_privileges("expand", kit, "--east", 1)
    (kit / "players").chmod(0o755)
    assert failed.returncode == 1 and f"{kit / 'players'}: Permission denied" in failed.stderr
    assert files_under(kit) == before
    run("expand", kit, "--east", 1, "--no-pdf")
    assert len(store.load(kit).hexes) == 12


@posix_only
@pytest.mark.parametrize("name", ["campaign.json", "gm/map.svg", "players", ".kitgen", ".kitgen/lock", "kept"])
def test_a_link_is_neither_followed_nor_replaced(kit, name):
    (kit / "gm/book.pdf").write_text("mine")
    (kit / "kept").mkdir()
    (kit / ".kitgen/lock").write_text("not empty")
    Path("outside").mkdir()
    (kit / name).symlink_to((kit / name).rename("outside/thing").resolve())
    before = files_under(Path())
    assert f"{kit / name} is a link" in refused("build", kit, "--show-terrain")
    assert files_under(Path()) == before and (kit / name).is_symlink()


@posix_only
def test_the_folder_itself_may_be_a_link_but_not_an_export(kit):
    Path("link").symlink_to(kit)
    run("edit", "link", "0101", "--note", "Mine.", "--no-pdf")
    assert b"Mine." in (kit / store.FILE).read_bytes()
    Path("map.txt").symlink_to("elsewhere.txt")
    assert "is a link" in refused("export", kit, "--as", "text-mapper", "--to", "map.txt", "--force")


def test_damage_in_the_hidden_folder_does_not_reach_the_paper(kit):
    before, layouts = pdf_text(kit / "gm/book.pdf"), bytearray((kit / ".kitgen/layouts").read_bytes())
    start = 0
    while (start := layouts.find(b"/FlateDecode", start) + 12) > 12:
        layouts[start : start + 8] = bytes(8)
    assert layouts != (kit / ".kitgen/layouts").read_bytes()
    (kit / ".kitgen/layouts").write_bytes(layouts)
    (kit / ".kitgen/printed.json").write_bytes(b'{"gm/book.pdf": \xff')
    run("build", kit)
    assert pdf_text(kit / "gm/book.pdf") == before


def test_a_campaign_that_could_not_be_loaded_is_not_saved(kit):
    campaign = store.load(kit)
    campaign.realm.name = "x" * 5000
    with pytest.raises(KitgenError, match=r"Nothing was saved.*realm\.name"):
        store.encode(campaign)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("## Settlement names\n\n- Ash\n- NAME", "at most 300"),
        (
            "## Points of interest\n\nd2|Name|Text\n-|-|-\n1|Ash|Old.\n2|NAME|New.",
            "at most 300",
        ),
        ("## Realm names\n\n- [Long]\n\n## Long\n\n- NAME", "Nothing was saved"),
    ],
)
def test_too_long_a_name_in_a_table_is_refused(tmp_path, table, message):
    (tmp_path / "own.md").write_text(table.replace("NAME", "x" * 1001))
    roll = ("hexcrawl", "--seed", "a", "--size", "3x3", "--no-pdf", "--tables", tmp_path / "own.md")
    assert message in refused(*roll, "--out", tmp_path / "kit")
    assert not (tmp_path / "kit" / store.FILE).exists()
