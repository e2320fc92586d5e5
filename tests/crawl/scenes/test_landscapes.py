from itertools import product

import pytest
from crawl.scenes.test_pictures import assert_inside, ink, printed

from kitgen.crawl.model.rules import TERRAINS
from kitgen.crawl.scenes.details import read_detail
from kitgen.crawl.scenes.geometry import shape
from kitgen.crawl.scenes.landscapes import PASSERS
from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.palette import Palette
from kitgen.crawl.scenes.pictures import scene
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.things.anatomy import moved
from kitgen.crawl.scenes.things.catalogue import THINGS, drawn
from kitgen.crawl.scenes.things.sketch import measure
from kitgen.crawl.scenes.vistas import PEOPLED, VISTAS, vista, vistas_for
from kitgen.draw.drawing import MM

BOOK_BOXES = [(126 * MM, 23 * MM), (58 * MM, 32 * MM), (126 * MM, 115 * MM)]


def test_things_fill_a_low_a_small_or_a_tall_box_and_are_light_on_ink(tmp_path):
    pictures = ("open ground, a dog", "open ground, a wagon, two horses, people", "open water, a giant pinnacle")
    jobs = product(pictures, ("forest", "desert"), BOOK_BOXES)
    arts = [scene(picture, terrain, "summer", "k", *box) for picture, terrain, box in jobs]
    for art, picture in zip(arts, printed(arts, tmp_path), strict=True):
        assert_inside(art, picture)
        left, _, right, _ = picture.convert("L").point(lambda grey: 255 * (grey < 128)).getbbox()
        assert right - left > art.width * 0.85
        assert 0.04 < ink(art, picture) < 0.22


@pytest.mark.parametrize("terrain", TERRAINS)
def test_every_terrain_has_vistas_in_any_season_and_passers_that_can_be_drawn(terrain):
    for palette in (Palette(), Palette(bare=True, snow=True)):
        p = Nib(palette, "k")
        assert all(vista(p, kind, terrain).art.marks for kind in VISTAS[terrain])
        lonely = vistas_for(p, terrain, is_seaside=True, is_lonely=True)
        assert len(lonely) > 1
        assert PEOPLED.isdisjoint(lonely)
    assert all(read_detail(phrase).thing in THINGS for each in PASSERS[terrain] for phrase in each.split(", "))


def test_every_drawing_of_a_thing_can_be_made():
    p = Stage(Palette(), Setting("plains", 0.16), "k")
    for name, thing in THINGS.items():
        for variant in range(len(thing.art) if isinstance(thing.art, tuple) else 1):
            assert drawn(p, name, 12, variant)[0].art.marks


def test_moving_strokes_changes_their_points_and_not_their_widths_or_steps():
    assert moved("ink2>1 0,0 1,2 / 3,0 4,0 2x1,0", 10, 0, 0, 2) == "ink2>1 10.0,0.0 12.0,4.0 / 16.0,0.0 18.0,0.0 2x1,0"
    assert measure("ink2 0,0 1,2 / 3,0 4,0")[1] == shape("4,2")[0]
