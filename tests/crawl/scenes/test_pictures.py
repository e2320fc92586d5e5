from functools import partial
from itertools import cycle, product
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import ImageStat

from kitgen.crawl.model.rules import SEASONS, TERRAINS
from kitgen.crawl.scenes.heraldry import shield
from kitgen.crawl.scenes.landscapes import panorama
from kitgen.crawl.scenes.moments.catalogue import MOMENTS
from kitgen.crawl.scenes.pictures import scene
from kitgen.crawl.scenes.subjects import CHARGES, SUBJECTS, TOUCHES, charge_of
from kitgen.draw.drawing import MM, Drawing, Placed
from kitgen.errors import KitgenError
from kitgen.press.stamps import Stamper

BOXES = [(124 * MM, 42 * MM), (62 * MM, 21 * MM), (180 * MM, 120 * MM), (124 * MM, 20 * MM), (124 * MM, 90 * MM)]
USUAL = BOXES[0]
FEATURES = [frozenset(words.split()) for words in ("", "river", "road coast", "lake", "river road", "shore", "sea")]
MARGIN = 12


def as_pdf(drawings, path):
    pdf = pikepdf.new()
    stamper = Stamper(pdf)
    for art in drawings:
        page = pdf.add_blank_page(page_size=(art.width + 2 * MARGIN, art.height + 2 * MARGIN))
        page.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(A=stamper.form(art)))
        page.Contents = pdf.make_stream(f"1 0 0 -1 {MARGIN} {art.height + MARGIN} cm /A Do".encode())
    stamper.finish()
    pdf.save(path)
    return path


def printed(drawings, folder):
    pages = pypdfium2.PdfDocument(as_pdf(drawings, folder / "pictures.pdf"))
    return [page.render(scale=1).to_pil().convert("RGB") for page in pages]


def marks(art: Drawing):
    return [
        (mark.matrix, marks(mark.drawing)) if isinstance(mark, Placed) else (mark.fill, mark.path.steps)
        for mark in art.marks
    ]


def ink(art, picture):
    darkness = 1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255
    return darkness * picture.width * picture.height / (art.width * art.height)


def assert_inside(art, picture):
    left, top, right, bottom = picture.convert("L").point(lambda grey: 255 * (grey < 250)).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= MARGIN - 1
    assert right - left > art.width * 0.6


def test_every_subject_draws_on_every_terrain_with_every_touch():
    touches, seasons, boxes, features = cycle(TOUCHES), cycle(SEASONS), cycle(BOXES[:3]), cycle(FEATURES)
    for subject in SUBJECTS:
        for terrain in TERRAINS:
            picture, box = f"{subject}, {next(touches)}, {next(touches)}", next(boxes)
            art = scene(picture, terrain, next(seasons), subject, *box, features=next(features))
            assert (art.width, art.height) == box
            assert len(art.marks[0].drawing.marks) > 5
        next(boxes)


def test_a_book_of_scenes_is_inside_its_boxes_and_light_on_ink_and_bytes(tmp_path):
    jobs = zip(SUBJECTS, cycle(TOUCHES), cycle(TERRAINS), cycle(SEASONS))
    book = [scene(f"{subject}, {touch}", terrain, season, "k", *USUAL) for subject, touch, terrain, season in jobs]
    for art, picture in zip(book, printed(book, tmp_path), strict=True):
        assert_inside(art, picture)
        assert 0.04 < ink(art, picture) < 0.22
    assert (tmp_path / "pictures.pdf").stat().st_size < 45_000 * len(book)


@pytest.mark.parametrize("size", ["", "urban", "urban city"])
def test_a_street_of_any_build_and_size_is_inside_its_box_and_light_on_ink(tmp_path, size):
    street = partial(scene, "doorsteps, sacks at doors", "plains", "summer", "k", *USUAL)
    book = [street(features=frozenset(size.split()), settlement=number) for number in range(7)]
    for art, picture in zip(book, printed(book, tmp_path), strict=True):
        assert_inside(art, picture)
        assert 0.04 < ink(art, picture) < 0.22


def test_every_moment_fills_a_low_box_and_a_tall_one_without_much_ink(tmp_path):
    jobs = list(zip(product(MOMENTS, (27, 70)), cycle(TERRAINS), cycle(SEASONS)))
    plates = [scene(name, terrain, season, "k", 124 * MM, high * MM) for (name, high), terrain, season in jobs]
    for job, art, picture in zip(jobs, plates, printed(plates, tmp_path), strict=True):
        assert_inside(art, picture)
        assert 0.1 < ink(art, picture) < 0.35, job


def test_panoramas_fill_any_box(tmp_path):
    jobs = zip(product(TERRAINS, BOXES[3:]), cycle(SEASONS), cycle(FEATURES))
    views = [panorama(terrain, season, "k", *box, features=features) for (terrain, box), season, features in jobs]
    for art, picture in zip(views, printed(views, tmp_path), strict=True):
        assert_inside(art, picture)


def test_only_colour_has_washes(tmp_path):
    pair = [scene("village, lit", "hills", "autumn", "k", *USUAL, colour=colour) for colour in (False, True)]
    plain, washed = (ImageStat.Stat(picture.convert("HSV")).mean[1] for picture in printed(pair, tmp_path))
    assert plain < 0.5 < 8 < washed


def test_a_picture_depends_on_its_key_and_season_and_not_on_what_was_drawn_before():
    first = marks(scene("tower", "forest", "summer", "0101", *USUAL))
    assert marks(scene("tower", "forest", "summer", "0102", *USUAL)) != first
    assert marks(scene("tower", "forest", "winter", "0101", *USUAL)) != first
    assert marks(scene("Tower", "forest", "summer", "0101", *USUAL)) == first


def test_scenes_face_either_way_unless_their_plans_do_not():
    def ways(picture):
        return {scene(picture, "hills", "summer", key, *USUAL).marks[0].matrix[0] > 0 for key in "abcdefgh"}

    assert ways("round tower") == {True, False}
    assert ways("leaning tower") == {True}


@pytest.mark.parametrize("touch", TOUCHES)
def test_every_touch_shows(touch):
    plain, touched = (marks(scene(picture, "hills", "summer", "k", *USUAL)) for picture in ("inn", f"inn, {touch}"))
    assert plain != touched


@pytest.mark.parametrize(("picture", "meant"), [("towre", "tower"), ("tower, nihgt", "night")])
def test_a_mistyped_word_is_refused_with_its_correction(picture, meant):
    with pytest.raises(KitgenError, match=meant):
        scene(picture, "hills", "summer", "k", *USUAL)


@pytest.mark.parametrize(
    ("badge", "charge"),
    [
        ("a white key", "key"),
        ("a horn lantern pane", "lantern"),
        ("a coffin nail through a coin", "nail"),
        ("Three Wolves", "wolf"),
        ("a pair of scales", "scales"),
        ("a thumbprint", None),
    ],
)
def test_a_badge_names_its_charge(badge, charge):
    assert charge_of(badge) == charge


def test_every_bundled_badge_has_a_charge():
    lines = [
        line for path in (Path(__file__).parents[3] / "tables").rglob("*.md") for line in path.open(encoding="utf-8")
    ]
    badges = [line.removeprefix("- badge:") for line in lines if line.startswith("- badge:")]
    assert badges
    assert [badge for badge in badges if not charge_of(badge)] == []


def test_every_charge_makes_a_different_shield_inside_its_box(tmp_path):
    shields = [shield(f"a {charge}", "k", 50, 59) for charge in (*CHARGES, "thumbprint")]
    pictures = printed(shields, tmp_path)
    for art, picture in zip(shields, pictures, strict=True):
        assert_inside(art, picture)
    assert len({picture.tobytes() for picture in pictures}) == len(shields)


@pytest.mark.parametrize("pale", ["white", "silver", "gold"])
def test_a_pale_badge_is_not_drawn_black(tmp_path, pale):
    shields = [shield(badge, "k", 50, 59) for badge in (f"a {pale} hand", f"a hand on a {pale} field")]
    palms = [picture.getpixel((MARGIN + 28, MARGIN + 29))[0] for picture in printed(shields, tmp_path)]
    assert palms[0] > 200 > 50 > palms[1]
