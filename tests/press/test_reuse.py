import shutil
from functools import partial

import pikepdf
import pytest
from kits import files_under, page_texts, pdf_text, run

from kitgen.crawl.book.setting import Setter
from kitgen.crawl.editing.papers import PASSAGES
from kitgen.crawl.maps.chart import Chart
from kitgen.crawl.scenes.heraldry import shield
from kitgen.crawl.storage import store
from kitgen.press import run as press_run
from kitgen.press import workers
from kitgen.press.commissions import carry_out, commissioned, draw_all
from kitgen.press.reuse import LAYOUTS
from kitgen.rolltables import library


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reuse") / "kit"
    run("hexcrawl", "--seed", "again", "--size", "7x7", "--out", folder)
    return folder


@pytest.fixture
def kit(printed, tmp_path):
    return shutil.copytree(printed, tmp_path / "kit")


@pytest.fixture
def work(monkeypatch):
    """What the workers are given, and each chart that is drawn."""
    done, submit, chart = [], workers.submit, Chart.__init__
    monkeypatch.setattr(workers, "submit", lambda job: done.append(job.func.__name__) or submit(job))
    monkeypatch.setattr(Chart, "__init__", lambda *given, **more: done.append("chart") or chart(*given, **more))
    return done


def test_printing_again_does_no_work_and_leaves_the_files_alone(kit, work):
    dates = {path: path.stat().st_mtime_ns for path in kit.glob("*/*.*") if path.suffix in (".pdf", ".svg")}
    run("build", kit)
    assert work == []
    assert dates == {path: path.stat().st_mtime_ns for path in dates} != {}


def test_a_note_draws_no_map_and_prints_what_starting_afresh_would(kit, work, monkeypatch):
    run("edit", kit, "0404", "--note", "The bridge is out.")
    assert "The bridge is out." in pdf_text(kit / "gm/book.pdf")
    assert "chart" not in work
    edited, pieces = files_under(kit), len(work)
    (kit / LAYOUTS).unlink()
    monkeypatch.setattr(press_run, "LONG_BOOK", 5)  # Nor may the way that a long book is bound change anything.
    run("build", kit)
    assert files_under(kit) == edited
    assert pieces < (len(work) - pieces) / 4


def test_a_run_of_changes_prints_and_keeps_what_starting_afresh_would(kit):
    campaign = store.load(kit)
    sites = [hex.label for hex in campaign.hexes if hex.site]
    people = [person.name for person in campaign.people if person.name and person.at and person.at not in sites[:2]]
    run("reroll", kit, sites[0])
    run("record", kit, "--days", 9, "--ruined", sites[1], "--dead", people[0])
    run("edit", kit, "--rename", people[1], "Old Quoz", "--rename", campaign.by_label[sites[2]].site.name, "Zax Hall")
    run("reroll", kit, next(hex.label for hex in campaign.hexes if hex.settlement and hex.label != campaign.home))
    edited = files_under(kit)
    (kit / LAYOUTS).unlink()
    run("build", kit)
    assert [name for name, content in files_under(kit).items() if content != edited[name]] == []


def test_a_new_site_redraws_no_map_but_the_gms(kit, monkeypatch):
    label = next(hex.label for hex in store.load(kit).hexes if hex.site and not (hex.part or hex.site.found))
    views, ordered, submit = [], [], workers.submit

    def noted(job):
        if job.func is draw_all:
            views.append(job.args[0].args[0])
        elif job.func is carry_out:
            ordered.append(repr(job))
        return submit(job)

    monkeypatch.setattr(workers, "submit", noted)
    monkeypatch.setattr(Chart, "__init__", None)
    run("reroll", kit, label)
    assert [view.for_players for view in views] == [False]
    assert ordered and not any("MapView" in job for job in ordered)


def test_a_note_measures_one_hex_and_lays_out_few_pages(kit, monkeypatch):
    label = next(hex.label for hex in store.load(kit).hexes if not hex.place)
    measured, pages, wild, lay_out = [], [], Setter.wild, workers.submit

    def submit(job):
        pages.append(job.args[0].html.count("set leaf") if job.func is workers.lay_out else 0)
        return lay_out(job)

    monkeypatch.setattr(Setter, "wild", lambda setter, entry: measured.append(entry.key) or wild(setter, entry))
    monkeypatch.setattr(workers, "submit", submit)
    run("edit", kit, label, "--note", "The bridge is out.")
    assert set(measured) - {store.load(kit).home} == {label}
    assert 0 < sum(pages) < len(page_texts(kit / "gm/book.pdf")) / 4


def test_exploring_lays_out_nothing_and_leaves_the_book_alone(kit, work):
    date = (kit / "gm/book.pdf").stat().st_mtime_ns
    run("reveal", kit, *(hex.label for hex in store.load(kit).hexes if hex.site))
    assert work == ["draw_all"]
    assert (kit / "gm/book.pdf").stat().st_mtime_ns == date
    explored = files_under(kit)
    (kit / LAYOUTS).unlink()
    run("build", kit)
    assert files_under(kit) == explored


def test_the_errata_are_the_same_whatever_has_become_of_the_saved_passages(kit, tmp_path):
    other = shutil.copytree(kit, tmp_path / "other")
    (other / PASSAGES).write_bytes((kit / PASSAGES).read_bytes().replace(b"heading", b"heaving"))
    for each in (kit, other):
        run("edit", each, "0404", "--note", "The bridge is out.")
    assert "The bridge is out." in pdf_text(kit / "gm/errata.pdf")
    assert files_under(other) == files_under(kit)


def test_bundled_tables_are_read_again_when_they_change(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "bundled_folder", lambda: tmp_path)
    (tmp_path / "finds").mkdir()
    for find in ("A jar", "A jar", "A jug"):
        (tmp_path / "finds/a.md").write_text(f"# Finds\n\n| d2 | Find |\n|---|---|\n| 1 | {find} |\n| 2 | A nail |\n")
        assert [row.text for row in library.bundled_tables("finds")[0].rows] == [find, "A nail"]
    assert len([*tmp_path.glob("__pycache__/*")]) == 1


def test_every_pdf_is_well_formed_and_has_one_copy_of_each_font(printed):
    for path in printed.rglob("*.pdf"):
        pdf = pikepdf.open(path)
        dictionaries = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        faces = [str(each.FontName).partition("+")[2] for each in dictionaries if "/FontName" in each]
        assert (pdf.check_pdf_syntax(), len(faces)) == ([], len(set(faces)))


def test_a_picture_is_known_by_all_that_it_is_drawn_from():
    def key(badge="a boar", colour=False, width=50):
        return commissioned(partial(shield, badge, "key", colour=colour))(width, 60).key

    assert key() == key()
    assert len({key(), key(badge="a key"), key(colour=True), key(width=51)}) == 4
    with pytest.raises(TypeError, match="neither plain data"):
        _ = commissioned(lambda width, height: shield("a boar", "key", width, height))(50, 60).key
