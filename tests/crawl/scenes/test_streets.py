from itertools import product

import pytest

from kitgen.crawl.scenes.composition import draw_subject, within_reach
from kitgen.crawl.scenes.near_houses import BUILDS, near_house
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.palette import Palette
from kitgen.crawl.scenes.places.catalogue import PLACES
from kitgen.crawl.scenes.places.streets import street
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.subjects import read_picture
from kitgen.crawl.scenes.vernaculars import VERNACULARS
from kitgen.draw.drawing import Placed

SIZES = [{}, {"urban": True}, {"urban": True, "city": True}]


def streets(terrain, urban, first):
    for number in range(first, first + 6):
        stage = Stage(Palette(), Setting(terrain, 0.16, urban=urban, settlement=number), "the same key")
        street(stage)
        yield stage


@pytest.mark.parametrize("urban", [False, True])
@pytest.mark.parametrize("terrain", ["plains", "desert", "jungle"])
def test_six_settlements_of_a_book_have_six_streets_with_places_to_hang_things(terrain, urban):
    stages = list(streets(terrain, urban, 17))
    assert all(stage.brackets and stage.peaks for stage in stages)
    assert len({tuple(wall for wall, _ in stage.brackets) for stage in stages}) == len(stages)


def test_a_village_that_is_known_by_one_building_has_its_cottages_too():
    def breadth(settlement):
        stage = Stage(Palette(), Setting("plains", 0.16, settlement=settlement), "the same key")
        stage, _ = draw_subject(PLACES["tower"], read_picture("tower"), stage, False)
        return stage.right - stage.left

    assert breadth(0) > breadth(None) + 40


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("settlement", range(6))
@pytest.mark.parametrize(
    "picture",
    [
        "village, spinning wheels in windows, sacks at doors, masks on doors",
        "town, keys under eaves, shirts on lines, people",
        "market place, hides on racks, sheep in rows, gallows",
    ],
)
def test_a_near_street_leaves_nothing_out_in_the_fields(picture, settlement, size):
    wanted = within_reach(read_picture(picture))
    setting = Setting("plains", 0.16, hung="on lines" in picture, settlement=settlement, **size)
    _, near = draw_subject(PLACES[wanted.subject], wanted, Stage(Palette(), setting, "k"), False)
    assert near == []


def close_view(subject, **setting):
    stage = Stage(Palette(), Setting("plains", 0.16, **setting), "the same key")
    PLACES[subject].draw(stage)
    return stage


def stamps(art):
    """The identity of everything that is stamped in a drawing, however deeply."""
    inner = [mark.drawing for mark in art.marks if isinstance(mark, Placed)]
    return {id(each) for each in inner}.union(*map(stamps, inner))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("subject", ["doorsteps", "market place", "gallows square", "inn"])
def test_seven_settlements_of_a_book_are_built_in_seven_ways(subject, size):
    walls = []
    for number in range(17, 24):
        stage = close_view(subject, settlement=number, **size)
        walls += {
            style.walls
            for style, build in product(VERNACULARS, range(BUILDS))
            if id(near_house(stage, style, build, stage.setting.storeys, False).art) in stamps(stage.art)
        }
    assert len(walls) == len(set(walls)) == 7


@pytest.mark.parametrize("subject", ["doorsteps", "market place"])
def test_six_settlements_of_a_book_set_their_houses_out_in_six_ways(subject):
    stages = [close_view(subject, settlement=number) for number in range(17, 23)]
    assert len({tuple(round(at.real / 4) for at, _ in stage.spots["on doors"]) for stage in stages}) == 6


@pytest.mark.parametrize("style", VERNACULARS)
def test_houses_rise_with_the_size_of_their_settlement(style):
    village, town, city = (-near_house(Nib(Palette()), style, 1, storeys, False).top for storeys in (1, 2, 3))
    assert village < town < city - 10


@pytest.mark.parametrize("size", SIZES)
def test_only_a_village_shows_the_country_round_it(size):
    assert close_view("doorsteps", settlement=3, **size).built_up == bool(size)
