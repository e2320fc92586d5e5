import json
from itertools import combinations, pairwise, product
from math import dist
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from crawl.plans.sites import rolled_rooms

from kitgen.crawl.model.plans import Plan, Room
from kitgen.crawl.plans.checks import plan_faults
from kitgen.crawl.plans.digging import overlap, shared_wall, squares_of
from kitgen.crawl.plans.floor_plan import draw_plan
from kitgen.crawl.plans.layout import lay_out_plan
from kitgen.crawl.plans.props import FORMS, PROPS
from kitgen.crawl.plans.styles import STYLES
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import MM, Placed, Text
from kitgen.draw.svg import to_svg

WIDTH, HEIGHT = 124 * MM, 77 * MM


def plain_rooms(*roles):
    return [Room(name=f"Room {number}", text="", role=role) for number, role in enumerate(roles)]


@pytest.fixture(scope="module", params=FORMS)
def sites(request):
    laid_out = []
    for seed, style in enumerate([*STYLES] * 5):
        stream = Stream(request.param, seed)
        sizes = [stream.between(5, 8) for _ in range(3)] if seed % 5 == 0 else [4 + seed % 9]
        rooms = rolled_rooms(stream, sizes)
        laid_out.append((rooms, lay_out_plan(style, request.param, rooms, stream)))
    return laid_out


def reached(ways, start):
    rooms = {start}
    while more := {room for way in ways if rooms & set(way.rooms) for room in way.rooms} - rooms:
        rooms |= more
    return rooms


def words(drawing):
    return [mark for mark in drawing.marks if isinstance(mark, Text)]


def count_marks(drawing):
    return sum(1 + (count_marks(mark.drawing) if isinstance(mark, Placed) else 0) for mark in drawing.marks)


def test_open_ways_reach_every_open_room_and_only_secret_ways_reach_a_secret(sites):
    for rooms, plan in sites:
        assert not list(plan_faults(SimpleNamespace(plan=plan, rooms=rooms)))
        assert reached(plan.passages, 0) == set(range(len(rooms)))
        ways = [way for way in plan.passages if way.kind != "secret"]
        assert reached(ways, 0) == {number for number, room in enumerate(rooms) if room.role != "secret"}
        assert len({frozenset(way.rooms) for way in plan.passages}) == len(plan.passages)
        assert [way.room for way in plan.entrances] == [n for n, room in enumerate(rooms) if room.role == "entrance"]


def test_nothing_overlaps_and_every_way_meets_its_rooms(sites):
    for rooms, plan in sites:
        for a, b in combinations(range(len(rooms)), 2):
            assert rooms[a].level != rooms[b].level or not overlap(plan.rooms[a], plan.rooms[b])
        dug = [(room.level, square) for room, box in zip(rooms, plan.rooms, strict=True) for square in squares_of(box)]
        dug += [(rooms[way.rooms[0]].level, square) for way in plan.passages for square in way.squares]
        assert len(dug) == len(set(dug))
        for way in plan.passages:
            if way.kind in ("open", "door"):
                assert way.squares or shared_wall(*(plan.rooms[room] for room in way.rooms))


def test_a_room_is_joined_to_the_one_that_it_is_beside_and_seldom_by_a_stair(sites):
    kinds = []
    for rooms, plan in sites:
        ways = {frozenset(rooms[room].name for room in way.rooms): way.kind for way in plan.passages}
        kinds += [ways[frozenset((room.name, room.beside))] for room in rooms if room.beside]
    assert kinds.count("stairs") < len(kinds) / 4


def test_a_great_dungeon_has_loops_on_each_level_and_two_ways_down(sites):
    for rooms, plan in sites[::5]:
        levels = [sorted(rooms[room].level for room in way.rooms) for way in plan.passages if way.kind != "secret"]
        assert all(levels.count([upper, lower]) >= 2 for upper, lower in pairwise(range(3)))
        for level in range(3):
            open_rooms = sum(room.level == level and room.role != "secret" for room in rooms)
            assert levels.count([level, level]) >= open_rooms or open_rooms < 3


def test_a_drawing_numbers_its_rooms_marks_its_stairs_and_letters_inside_its_box(sites):
    for number, (rooms, plan) in enumerate(sites[:16]):
        level, height = rooms[-1].level, (50, 77, 90)[number % 3] * MM
        drawing = draw_plan(plan, rooms, level, WIDTH, height, colour=number % 2)
        marks, here = words(drawing), [n for n, room in enumerate(rooms) if room.level == level]
        assert (drawing.width, drawing.height) == (WIDTH, height)
        assert [mark.text for mark in marks if mark.text.isdigit()] == [str(room + 1) for room in here]
        for mark in marks:
            x, y = mark.matrix[4:]
            assert mark.size >= 7 and 0 <= x <= WIDTH - mark.width and 4 < y < height
        for way in plan.passages:
            for start, end in (way.rooms, way.rooms[::-1]):
                assert not (way.kind == "stairs" and start in here) or any(
                    mark.text.endswith(f"to {end + 1}") for mark in marks
                )


def test_no_two_labels_or_numbers_overlap(sites):
    for rooms, plan in sites[:12]:
        marks = [mark for mark in words(draw_plan(plan, rooms, 0, WIDTH, 90 * MM, False)) if mark.text != "S"]
        boxes = [(mark.matrix[4], mark.matrix[5] - 4, mark.width, 4) for mark in marks]
        assert not any(overlap(first, second) for first, second in combinations(boxes, 2))


def test_people_are_shown_where_they_are_and_not_where_they_are_spoken_of():
    rooms = plain_rooms("entrance", "room", "heart")
    rooms[0].text = "[Ann Lee](person:p1)’s boots dry here. A note begs [Bram Ott](person:p2) to stay away."
    rooms[2].text = "A wheel turns. [Ann Lee](person:p1) oils it, and [Cole Fry](person:p3) was buried under it."
    plan = lay_out_plan("masonry", "", rooms, Stream("people"))
    marks = words(draw_plan(plan, rooms, 0, WIDTH, HEIGHT, False, names={"p1": "Ann", "p2": "Bram", "p3": "Cole"}))
    assert [mark.text for mark in marks if mark.text in ("Ann", "Bram", "Cole")] == ["Ann"]
    places = {mark.text: mark.matrix[4:] for mark in marks}
    assert min("123", key=lambda number: dist(places[number], places["Ann"])) == "3"


def furniture(drawing):
    """How much is drawn on the floors, leaving out the rock and walls beneath."""
    return sum(count_marks(layer.drawing) for layer in drawing.marks[0].drawing.marks[1:])


@pytest.mark.parametrize("form", ["underground", "side"])
def test_every_prop_is_drawn_and_labelled(form):
    rooms = plain_rooms("entrance", "room", "heart", "room")
    plan = lay_out_plan("masonry", form, rooms, Stream("props"))
    rooms[2].props = ["no such thing"]
    bare = furniture(draw_plan(plan, rooms, 0, WIDTH, HEIGHT, False))
    for prop in PROPS:
        rooms[2].props = [prop, "no such thing (lost)"]
        assert furniture(draw_plan(plan, rooms, 0, WIDTH, HEIGHT, False)) > bare, prop
    rooms[2].props = ["chest (<b>pay & more)"]
    drawing = draw_plan(plan, rooms, 0, WIDTH, HEIGHT, False)
    assert "<b>pay & more" in [mark.text for mark in words(drawing)]
    assert b"<b>" not in to_svg(drawing, "Plan")


def test_entrances_and_secrets_vary_and_a_seed_repeats():
    rooms = plain_rooms("entrance", "room", "room", "room", "heart", "secret")
    plans = [lay_out_plan("masonry", "", rooms, Stream(seed)) for seed in range(40)]
    assert {plan.entrances[0].side for plan in plans} >= {"north", "east", "south", "west"}
    secrets = [[way for way in plan.passages if way.kind == "secret"] for plan in plans]
    assert {len(ways) for ways in secrets} == {1, 2}
    assert {(4 in way.rooms, bool(way.squares)) for way, *_ in secrets} >= {(True, True), (False, True), (False, False)}
    assert plans[0] == lay_out_plan("masonry", "", rooms, Stream(0))


def test_rooms_that_cannot_all_touch_still_get_a_plan():
    rooms = plain_rooms("secret", "heart", *["room"] * 8, "entrance", "entrance")
    for room in rooms:
        room.beside, room.props = "Room 1", ["pool", "wheel", "statues", "chasm"]
    for style, form in product(("temple", "cave"), FORMS):
        plan = lay_out_plan(style, form, rooms, Stream(form))
        assert {sum(way.rooms) - 1 for way in plan.passages if 1 in way.rooms} == set(range(12)) - {1}
        assert words(draw_plan(plan, rooms, 0, WIDTH, HEIGHT, True))


def test_plans_of_the_first_format_still_draw():
    saved = json.loads((Path(__file__).parents[2] / "fixtures/format-1/campaign.json").read_text(encoding="utf-8"))
    sites = [hex["site"] for hex in saved["hexes"] if (hex.get("site") or {}).get("plan")]
    assert sites
    for site in sites:
        plan, rooms = msgspec.convert(site["plan"], Plan), msgspec.convert(site["rooms"], list[Room])
        assert not list(plan_faults(SimpleNamespace(plan=plan, rooms=rooms)))
        texts = {mark.text for mark in words(draw_plan(plan, rooms, 0, WIDTH, HEIGHT, False))}
        assert texts >= {"S", *map(str, range(1, len(rooms) + 1))}


def test_a_building_is_drawn_in_the_manner_of_its_picture():
    rooms = plain_rooms("entrance", "room", "room", "heart")
    plan = lay_out_plan("masonry", "building", rooms, Stream("manner"))
    hall, barn, *others = (
        to_svg(draw_plan(plan, rooms, 0, WIDTH, HEIGHT, False, picture=picture), "plan")
        for picture in ("hall", "barn, night", "castle, ruined", "abbey")
    )
    assert hall == barn and len({hall, *others}) == 3


def test_two_rooms_on_one_deck_are_joined_by_a_crawlway_and_never_by_a_ladder():
    rooms, labels = plain_rooms("entrance", *["room"] * 5, "heart"), []
    for seed in range(6):
        plan = lay_out_plan("masonry", "ship", rooms, Stream("decks", seed))
        labels += [mark.text for mark in words(draw_plan(plan, rooms, 0, WIDTH, HEIGHT, False))]
    assert any(label.startswith("crawlway") for label in labels)
    assert not any(
        now.startswith("to ") and before not in ("crawlway", "up", "down") for before, now in pairwise(labels)
    )
