from itertools import combinations
from math import cos, dist, radians

from kitgen.crawl.plans.lettering import DISC
from kitgen.crawl.plans.props import SIGHTS
from kitgen.crawl.plans.town_lettering import Names
from kitgen.crawl.plans.town_plan import draw_town
from kitgen.crawl.plans.town_reading import Character, Sight
from kitgen.crawl.plans.town_site import TownSite
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import MM, Placed, Text

WIDTH, HEIGHT = 124 * MM, 75 * MM


def lettering(drawing, face="Bold"):
    for mark in drawing.marks:
        if isinstance(mark, Text) and mark.face == face:
            yield mark
        elif isinstance(mark, Placed) and not mark.clip:
            yield from lettering(mark.drawing, face)


def towns(count):
    for seed in range(count):
        stream = Stream("town", seed)
        roads = stream.shuffled(range(6))[: stream.below(7)]
        size = stream.pick(("village", "town", "city"))
        river, shore = (stream.shuffled(range(6))[: stream.pick((0, 0, 1, 2))] for _ in range(2))
        yield stream, size, river, shore, roads


def test_every_place_has_a_number_of_its_own_inside_the_frame():
    for seed, (stream, size, river, shore, roads) in enumerate(towns(100)):
        terrain = stream.pick(("plains", "forest", "mountains", "swamp", "desert", "hills", "jungle", "tundra"))
        around = {"river": river, "shore": shore, "roads": roads, "terrain": terrain, "colour": stream.chance(50)}
        height = (50, 62, 80)[seed % 3] * MM
        marks = list(lettering(draw_town(f"Home {seed}", size, ["place"] * 8, WIDTH, height, **around)))
        assert [mark.text for mark in marks] == [f"Home {seed}", "N", *"12345678"]
        spots = [mark.matrix[4:] for mark in marks[2:]]
        assert all(0 < x < WIDTH - DISC and DISC < y < height for x, y in spots)
        assert all(dist(a, b) > 2 * DISC for a, b in combinations(spots, 2)), seed


def test_roads_leave_the_picture_dry_and_the_river_is_bridged():
    for stream, size, river, shore, roads in towns(300):
        site = TownSite(size, WIDTH, HEIGHT, river, shore, roads, stream)
        for road in site.streets[: len(roads)]:
            x, y = road.points[-1]
            assert not (0 < x < WIDTH and 0 < y < HEIGHT)
            assert not any(map(site.in_sea, road.points))
        assert not site.is_wet(site.middle, site.build.market)
        assert bool(river) == any(
            site.in_river(point) for street in site.streets if street.is_main for point in street.points
        )


def test_the_river_the_shore_and_the_roads_are_named_clear_of_the_numbers():
    wanted = missing = 0
    for seed, (_, size, river, shore, roads) in enumerate(towns(60)):
        names = Names("Wend", "Mere", tuple((side, f"Ham{side}") for side in roads[:3]))
        around = {"river": river, "shore": shore, "roads": roads[:3], "terrain": "plains", "colour": False}
        plan = draw_town(f"Home {seed}", size, ["place"] * 6, WIDTH, HEIGHT, names=names, **around)
        labels, numbers = list(lettering(plan, "Italic")), list(lettering(plan))[2:]
        there = {*["Wend"] * bool(river), *["Mere", "quay"] * bool(shore), *(f"to {place}" for _, place in names.roads)}
        said = {label.text for label in labels}
        assert said <= there | {"gate"}
        wanted, missing = wanted + len(there), missing + len(there - said)
        for label in labels:
            east, south, _, _, x, y = label.matrix
            letters = [(x + east * run, y + south * run) for run in range(int(label.width))]
            assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in letters)
            assert all(dist(at, number.matrix[4:]) > DISC / 2 for at in letters for number in numbers), seed
    assert missing < wanted / 20


def test_the_sea_leaves_most_of_the_picture_to_the_town():
    spots = [(WIDTH * across / 20, HEIGHT * down / 10) for across in range(21) for down in range(11)]
    for stream, size, river, _, roads in towns(60):
        site = TownSite(size, WIDTH, HEIGHT, river, [stream.below(6)], roads, stream)
        assert 0 < sum(map(site.in_sea, spots)) < len(spots) / 4


def test_the_sea_and_the_river_lie_as_on_the_map():
    for stream, size, _, _, roads in towns(120):
        side = stream.below(6)
        heading, roads = radians(60 * side - 90), [road for road in roads if road != side]
        assert cos(TownSite(size, WIDTH, HEIGHT, [], [side], roads, stream).sea.facing - heading) > 0.4
        # A bank faces across its river.
        river = TownSite(size, WIDTH, HEIGHT, [side, (side + 3) % 6], [], roads, stream).river
        assert abs(cos(river.facing - heading)) < 0.7


def test_any_sights_are_numbered_inside_the_frame_in_any_town():
    for seed, (stream, size, river, shore, roads) in enumerate(towns(len(SIGHTS) // 2)):
        kinds = [*SIGHTS[2 * seed : 2 * seed + 2], stream.pick(("gate", "wall", "bridge", "boom", "quay", "mill"))]
        character = Character(
            tuple(Sight(kind, f"old {kind}") for kind in kinds), *(stream.chance(30) for _ in range(5))
        )
        around = {"river": river, "shore": shore, "roads": roads, "terrain": "plains", "colour": seed % 2}
        height = (42, 62, 80)[seed % 3] * MM
        marks = list(lettering(draw_town("Home", size, ["place"] * 8, WIDTH, height, character=character, **around)))
        assert [mark.text for mark in marks] == ["Home", "N", *"12345678"]
        assert all(dist(a.matrix[4:], b.matrix[4:]) > 2 * DISC for a, b in combinations(marks[2:], 2)), seed
        assert all(0 < mark.matrix[4] < WIDTH - mark.width and 5 < mark.matrix[5] < height for mark in marks)
