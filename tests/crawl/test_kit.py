"""The hex crawl's kit, made as users make it and read back."""

import json
import os
import re
import shutil
import subprocess
import sys

import pikepdf
import pytest
from books import faults_of, squeezed
from kits import page_texts, pdf_text, refused, run

from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.gm_book import compose
from kitgen.crawl.model.marks import change_marks
from kitgen.crawl.storage import store
from kitgen.press.documents import PrintOptions
from kitgen.rolltables import library

FILES = [
    "campaign.json",
    *(f"gm/{name}" for name in ("book.pdf", "book-booklet.pdf", "map.pdf", "map.svg", "sheets.pdf", "handouts.pdf")),
    "gm/pictures.pdf",
    *(f"players/{name}" for name in ("map.pdf", "map.svg", "sheets.pdf")),
]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    run("hexcrawl", "--seed", "grey-heron", "--out", folder)
    return folder


@pytest.fixture(scope="module")
def pages(kit):
    return page_texts(kit / "gm/book.pdf")


@pytest.fixture
def copy(kit, tmp_path):
    return shutil.copytree(kit, tmp_path / "my kït")


def contents_of(folder, names=FILES):
    return {name: (folder / name).read_bytes() for name in names}


def test_the_book_has_no_fault_and_fits_one_booklet(kit, pages):
    assert faults_of(store.load(kit), (kit / "gm/book.pdf").read_bytes()) == []
    assert len(page_texts(kit / "gm/book-booklet.pdf")) * 2 == len(pages) <= 64
    assert [number for number, page in enumerate(pages, 1) if "grey-heron" in page] == [2]
    assert [number for number, page in enumerate(pages, 1) if "kitgen" in page] == [len(pages)]


def test_the_composer_knows_the_length_and_the_tables_give_the_bestiarys_page(kit, pages):
    assert 0 <= len(pages) - compose(Printing(store.load(kit), PrintOptions())).length < 4
    bestiary = next(number for number, page in enumerate(pages, 1) if "more foes" in page)
    pointing = [page for page in pages if "Bestiary, page" in page]
    assert pointing and all(re.search(rf"\b{bestiary}\b", page) for page in pointing)


def test_the_screen_lists_each_place_with_its_page(kit, pages):
    screen = page_texts(kit / "gm/sheets.pdf")[0]
    for hex in store.load(kit).hexes:
        if hex.place:
            number = int(re.search(rf"{hex.label} {re.escape(hex.place.name)}, \D+ (\d+)", screen, re.I)[1])
            assert squeezed(hex.label + hex.place.name) in squeezed(pages[number - 1])


def test_every_place_has_a_picture_to_show_and_a_bookmark(kit):
    places, shown = [hex for hex in store.load(kit).hexes if hex.place], pdf_text(kit / "gm/pictures.pdf")
    assert squeezed(shown) == squeezed("".join(hex.place.name + hex.label for hex in places))
    with pikepdf.open(kit / "gm/book.pdf") as pdf, pdf.open_outline() as outline:
        titles = [each.title for item in outline.root for each in (item, *item.children)]
    assert sorted(title[:4] for title in titles if title[:4].isdecimal()) == [hex.label for hex in places]


def test_how_to_play_is_one_spread(pages):
    assert "The party sets out" in pages[3]
    assert "Change them freely" in pages[4]


def test_the_book_has_bookmarks_and_live_links(kit):
    with pikepdf.open(kit / "gm/book.pdf") as pdf, pdf.open_outline() as outline:
        assert {"Contents", "How to play", "Index"} <= {item.title for item in outline.root}
        assert sum(len(page.get("/Annots", [])) for page in pdf.pages) > 150
        assert pdf.Root.Lang == "en-GB"


def test_the_same_command_gives_the_same_bytes_anywhere(kit, tmp_path):
    settings = {"PYTHONHASHSEED": "77", "TZ": "Asia/Tokyo", "KITGEN_START_METHOD": "spawn", "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "kitgen", "hexcrawl", "--seed", "grey-heron"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | settings, check=True, capture_output=True)
    assert contents_of(tmp_path / "output/grey-heron") == contents_of(kit)


def test_build_prints_the_same_with_no_tables_at_all(kit, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "bundled_folder", lambda: tmp_path / "nothing")
    library.bundled.cache_clear()
    try:
        run("build", kit, "--out", tmp_path / "again")
    finally:
        library.bundled.cache_clear()
    assert contents_of(tmp_path / "again") == contents_of(kit)


def test_changing_every_secret_leaves_the_player_files_alone(kit, copy):
    campaign = store.load(copy)
    campaign.seed = "another"
    for record in (*campaign.hexes, *campaign.ties, *campaign.rumours, *campaign.factions, campaign.mystery):
        change_marks(record, lambda mark: "a secret" if mark.kind in ("test", "harm", "loot", "price") else mark)
    for each in (*campaign.people, *campaign.factions, *(hex.site for hex in campaign.hexes if hex.site)):
        each.name = each.name.replace("e", "a")
    for hex in campaign.hexes:
        hex.text = hex.text and "Something else is here."
    for tie in campaign.every_tie():
        tie.at_room = tie.about_room = ""
    wilds = [hex for hex in campaign.hexes if not hex.place]
    for hex, elsewhere in zip([hex for hex in campaign.hexes if hex.site], wilds, strict=False):
        hex.site, elsewhere.site = None, hex.site
    (copy / store.FILE).write_bytes(store.encode(campaign))
    run("build", copy)
    for_players = [name for name in FILES if name.startswith("players")]
    assert contents_of(copy, for_players) == contents_of(kit, for_players)
    assert contents_of(copy, ["gm/map.svg"]) != contents_of(kit, ["gm/map.svg"])


def test_player_files_hold_no_seed_and_no_hidden_place(kit):
    seen = pdf_text(kit / "players/map.pdf") + pdf_text(kit / "players/sheets.pdf")
    seen += "".join(path.read_bytes().decode("latin-1") for path in (kit / "players").iterdir())
    secrets = ["grey-heron", *(hex.site.name.removeprefix("the ") for hex in store.load(kit).hexes if hex.site)]
    assert [secret for secret in secrets if squeezed(secret) in squeezed(seen)] == []
    assert "grey-heron" not in pdf_text(kit / "gm/handouts.pdf") + pdf_text(kit / "gm/pictures.pdf")


def test_another_campaign_is_overwritten_only_by_force(kit, copy):
    assert "--force" in refused("hexcrawl", "--seed", "other", "--out", copy)
    assert contents_of(copy) == contents_of(kit)
    run("hexcrawl", "--seed", "grey-heron", "--out", copy, "--no-pdf")
    assert contents_of(copy) == contents_of(kit)
    run("hexcrawl", "--seed", "other", "--out", copy, "--no-pdf", "--force")
    assert store.load(copy).seed == "other"
    assert not (copy / "gm/book.pdf").exists()


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_failed_run_leaves_the_earlier_kit_whole(kit, copy, monkeypatch, failure):
    written = []

    def fail_at_the_third_file(descriptor):
        written.append(descriptor)
        if len(written) == 3:
            raise failure

    monkeypatch.setattr(os, "fsync", fail_at_the_third_file)
    refused("hexcrawl", "--seed", "other", "--size", "3x3", "--out", copy, "--force")
    assert contents_of(copy) == contents_of(kit)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--size", "ten"], "such as 12x8"),
        (["--size", "2x9"], "3 to 100"),
        (["--size", "101x9"], "3 to 100"),
        (["--terrains", "plains,forrest,swamp,water"], "Did you mean 'forest'"),
        (["--terrains", "plains,forest"], "4 to 6"),
        (["--shape", "iland"], "Did you mean 'island'"),
        (["--tables", "nowhere.md"], "does not exist"),
        (["--density", "101"], "0<=x<=100"),
    ],
)
def test_mistakes_are_named(tmp_path, arguments, message):
    assert message in refused("hexcrawl", "--seed", "x", "--out", tmp_path / "kit", "--no-pdf", *arguments)
    assert not (tmp_path / "kit").exists()


def test_with_no_seed_one_is_picked_and_shown(tmp_path):
    shown = run("hexcrawl", "--out", tmp_path, "--no-pdf").stderr
    assert json.loads((tmp_path / store.FILE).read_bytes())["seed"] in shown


@pytest.mark.parametrize(("rules", "discovery"), [("ohe", "Wisdom"), ("chaos", "2d6"), ("spend", "12WIS")])
def test_a_saved_campaign_prints_in_each_game(tmp_path, rules, discovery):
    run("hexcrawl", "--seed", "small", "--size", "4x4", "--out", tmp_path, "--no-pdf")
    before = store.load(tmp_path).hexes
    run("build", tmp_path, "--rules", rules, "--paper", "letter")
    book, campaign = pdf_text(tmp_path / "gm/book.pdf"), store.load(tmp_path)
    sheets = squeezed(pdf_text(tmp_path / "players/sheets.pdf"))
    assert discovery in book
    assert not re.search(r"(easy|hard) (Might|Agility|Grit|Wits|Sense|Charm) test", book)
    assert campaign.hexes == before
    assert all(squeezed(hero["name"]) in sheets for hero in campaign.heroes[rules])


def test_brief_is_thinner_and_cards_are_added(copy, pages):
    run("build", copy, "--detail", "brief", "--cards")
    brief = (copy / "gm/book.pdf").read_bytes()
    assert len(page_texts(brief)) <= 0.8 * len(pages)
    assert faults_of(store.load(copy), brief) == []
    cards = squeezed(pdf_text(copy / "gm/cards.pdf"))
    assert all(squeezed(hex.site.name) in cards for hex in store.load(copy).hexes if hex.site)


def test_a_previewed_seed_gives_that_world(tmp_path):
    lines = run("preview", "--seed", "p", "--size", "6x5", "--out", tmp_path).stdout.splitlines()[:12]
    (sheet,) = page_texts(tmp_path / "preview.pdf")
    assert all(line.split()[0] in sheet for line in lines)
    assert "kitgen hexcrawl --size 6x5 --tone classic --seed" in sheet
    run("hexcrawl", "--seed", lines[3].split()[0], "--size", "6x5", "--no-pdf", "--out", tmp_path / "kit")
    realm = store.load(tmp_path / "kit").realm
    assert f"{realm.name[1:]}: {realm.pitch}" in lines[3]
