import pytest

from kitgen.crawl.scenes.composition import draw_subject, within_reach
from kitgen.crawl.scenes.palette import Palette
from kitgen.crawl.scenes.places.catalogue import PLACES
from kitgen.crawl.scenes.places.streets import street
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.subjects import read_picture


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


@pytest.mark.parametrize("settlement", range(6))
@pytest.mark.parametrize(
    "picture",
    [
        "village, spinning wheels in windows, sacks at doors, masks on doors",
        "town, keys under eaves, shirts on lines, people",
        "market place, hides on racks, sheep in rows, gallows",
    ],
)
def test_a_near_street_leaves_nothing_out_in_the_fields(picture, settlement):
    wanted = within_reach(read_picture(picture))
    setting = Setting("plains", 0.16, hung="on lines" in picture, settlement=settlement)
    _, near = draw_subject(PLACES[wanted.subject], wanted, Stage(Palette(), setting, "k"), False)
    assert near == []
