"""The supplements and the errata slip, through one campaign's life."""

import json
import shutil
from types import SimpleNamespace

import pytest
from kits import pdf_text, run

from kitgen.crawl.book.corrections import Corrections
from kitgen.crawl.book.passages import passages
from kitgen.crawl.entries.chapters import every_entry
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.marks import pieces
from kitgen.crawl.storage import store
from kitgen.crawl.storage.history import STEPS_KEPT, History

OWN_TEXT = "My [inns] {{ 7*7 }} <b>light harm</b> (0101, two hexes north)"


def squeezed(text):
    return "".join(text.split())


def words_from(marked):
    """Its longest run of plain words."""
    return squeezed(max((piece for piece in pieces(marked) if isinstance(piece, str)), key=len))[:40]


def slip_of(kit):
    """What the slip would list."""
    campaign = store.load(kit)
    return Corrections(History(kit, campaign).outdated, passages(Wording(campaign)), every_entry(Wording(campaign)))


def listed(kit):
    slip = slip_of(kit)
    renames = [(*each.old, each.new) for each in slip.renames]
    return renames, {each.key: [row.key for row in each.rows] for each in slip.entries}


@pytest.fixture
def kit(tmp_path):
    run("hexcrawl", "--seed", "heron", "--size", "4x4", "--tone", "whimsical", "--out", tmp_path / "new", "--no-pdf")
    return tmp_path / "new"


@pytest.fixture(scope="module")
def life(tmp_path_factory):
    kit = tmp_path_factory.mktemp("kit")
    run("hexcrawl", "--seed", "heron", "--size", "4x4", "--tone", "whimsical", "--out", kit, "--no-pdf")
    first = store.load(kit)
    run("expand", kit, "--west", 3)
    grown, supplement = store.load(kit), pdf_text(kit / "gm/supplement.pdf")
    had_errata = (kit / "gm/errata.pdf").exists()
    wild = next(hex for hex in first.hexes if not hex.place)
    site = next(hex for hex in first.hexes if hex.site)
    run("edit", kit, wild.label, "--text", OWN_TEXT, "--no-pdf")
    run("edit", kit, "--rename", grown.factions[0].name, "the Quince", "--no-pdf")
    run("reroll", kit, site.label)
    return SimpleNamespace(**locals())


def test_the_supplement_has_the_new_hexes_and_no_old_entry(life):
    printed = squeezed(life.supplement)
    for hex in life.grown.hexes:
        words = words_from(hex.place.look if hex.place else hex.text)
        assert (words in printed) == (hex.label not in life.first.by_label), hex.label
    assert "three columns to the west" in life.supplement
    assert not life.had_errata


def test_the_supplement_lists_the_ties_that_reach_old_hexes(life):
    pencilled = squeezed(life.supplement.partition("To pencil into your book")[2])
    ties = [
        tie for tie in life.grown.every_tie() if tie.at not in life.first.by_label and tie.about in life.first.by_label
    ]
    assert ties
    for tie in ties:
        assert (
            tie.about in pencilled and tie.at in pencilled and (not tie.payoff or words_from(tie.payoff) in pencilled)
        )


def test_the_errata_slip_gathers_every_change_since_the_printing(life):
    slip, now = squeezed(pdf_text(life.kit / "gm/errata.pdf")), store.load(life.kit)
    assert slip.count(squeezed(f"For {life.grown.factions[0].name} read the Quince")) == 1
    assert words_from(now.by_label[life.site.label].site.look) in slip
    assert squeezed(OWN_TEXT) in slip
    for rumour in now.rumours:
        is_new = words_from(rumour.text) not in [words_from(old.text) for old in life.grown.rumours]
        assert not is_new or words_from(rumour.text) in slip
    assert words_from(now.realm.history[0]) not in slip


def test_the_book_prints_a_users_text_as_typed(life):
    assert squeezed(OWN_TEXT) in squeezed(pdf_text(life.kit / "gm/book.pdf"))


def test_a_new_slip_leaves_off_what_has_been_corrected(life, tmp_path):
    kit = shutil.copytree(life.kit, tmp_path / "kit")
    run("edit", kit, life.wild.label, "--note", "A cairn.", "--new-errata", "--no-pdf")
    assert listed(kit) == ([], {life.wild.label: ["note"]})
    run("undo", kit, "--no-pdf")
    assert listed(kit) == listed(life.kit)


def test_undoing_takes_away_the_papers_that_are_no_longer_true(life, tmp_path):
    kit = shutil.copytree(life.kit, tmp_path / "kit")
    for _ in range(2):
        run("undo", kit, "--no-pdf")
    run("undo", kit)
    assert not (kit / "gm/errata.pdf").exists()
    assert pdf_text(kit / "gm/supplement.pdf") == life.supplement
    run("undo", kit, "--no-pdf")
    assert not list(kit.glob("gm/supplement*"))


def test_every_supplement_can_be_printed_again_beyond_the_undo_history(life, tmp_path):
    kit = shutil.copytree(life.kit, tmp_path / "kit")
    run("expand", kit, "--south", 1, "--no-pdf")
    for step in range(STEPS_KEPT + 1):
        run("edit", kit, "0101", "--note", step, "--no-pdf")
    shutil.rmtree(kit / "gm")
    run("build", kit)
    earlier, newest = (pdf_text(kit / f"gm/{name}.pdf") for name in ("supplement-1", "supplement"))
    assert "three columns to the west: 12 hexes in all" in earlier and "one row to the south: 7 hexes in all" in newest
    run("hexcrawl", "--seed", "other", "--size", "3x3", "--out", kit, "--force", "--no-pdf")
    assert not list(kit.glob("gm/*")) and listed(kit) == ([], {})


def test_hand_edits_are_listed_and_other_rules_are_not(kit):
    run("build", kit, "--rules", "5e", "--level", 5, "--detail", "brief", "--no-pdf")
    assert listed(kit) == ([], {}) and not slip_of(kit).loose
    saved = json.loads((kit / store.FILE).read_bytes())
    home = next(hex for hex in saved["hexes"] if hex["label"] == saved["home"])
    was, home["settlement"]["name"], home["settlement"]["trouble"] = home["settlement"]["name"], "Ashby", "Rats."
    (kit / store.FILE).write_text(json.dumps(saved))
    run("reveal", kit, "0101", "--no-pdf")
    run("build", kit, "--rules", "none", "--no-pdf")
    assert listed(kit) == ([(was, "Ashby")], {saved["home"]: ["trouble"]})


def test_a_name_is_listed_once_as_it_stands_and_not_at_all_if_it_comes_back(kit):
    old = store.load(kit).factions[0].name
    for was, new in ((old, "the Pear"), ("the Pear", "the Plum")):
        run("edit", kit, "--rename", was, new, "--no-pdf")
    assert listed(kit) == ([(old, "the Plum")], {})
    run("edit", kit, "--rename", "the Plum", old, "--no-pdf")
    assert listed(kit) == ([], {})


def test_a_name_that_has_passed_to_another_is_corrected_passage_by_passage(kit):
    first, second, *_ = store.load(kit).factions
    run("edit", kit, "--rename", first.name, "the Pear", "--rename", second.name, first.name, "--no-pdf")
    renames, rows = listed(kit)
    assert renames == [(second.name, first.name)]
    assert first.id in rows and "here" in rows[first.seat]
