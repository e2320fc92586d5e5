"""A place's picture shows what its first look says, and so nothing that the players cannot see."""

import re
from pathlib import Path

import pytest

from kitgen.crawl.scenes.composition import draw_subject
from kitgen.crawl.scenes.details import PLACINGS, Detail, plural
from kitgen.crawl.scenes.displays import display
from kitgen.crawl.scenes.guessing import guess, guess_opening
from kitgen.crawl.scenes.palette import Palette
from kitgen.crawl.scenes.pictures import scene
from kitgen.crawl.scenes.places.catalogue import PLACES
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.subjects import read_picture
from kitgen.crawl.scenes.things.catalogue import THINGS
from kitgen.draw.drawing import MM

PARAPHRASES = """
    anvil: smith; arrow: arrowhead; barrel: brewhouse, barricade; bee: swarm; black cloth: black washing
    block: mason, peat; boat: gunwale; body: dead, asleep, armed men; boulder: rock; builder: gang, digging
    cauldron: pot; catapult: engine; chair: furniture, seat; child: lure; corn: crop; cottage: house, roofs
    cow: beast, grey back, cows; cradle: baby; crow: bird, hawk, owl; crystal: hailstone; dancer: dancing, leapfrog
    drum: drumhead; fence: fenced; gallows: gibbet; haystack: straw; hide: skin; hole: hatch; horned idol: idol
    horned skull: skull, trophy; hovel: hut; idol: figure; kiln: dome; kite: frames of cane; knight: armour
    letter: slip; log: stick, bonfire; manhole: ladder; mask: face; niche: hole; oak gate: gate; pipe: tube
    pennant: banner; person: everyone, everybody, queue, neighbour; plank: boarded; pool: stream, river
    porter: loaded, carrying
    resting cow: cow lies; ribcage: rib, skeleton; rider: racecourse; scales: pan; scarecrow: straw family
    seal: sleek head; seated woman: women, girl; seedling: row, shoot; serpent: neck; serpent head: serpents' head
    shirt: washing; shovel: tool; siege tower: timber tower; sign: marked; skull: bone; soldier: spear, spearmen, rank
    sitter: sit, sitting, kneel, crouches, teller, peeling; spear: weapon; spinning wheel: wheel; stake: rod
    statue: wooden woman, glass people, actor, figure, human shape; stilt walker: stilt; swordsman: steel
    table: dining; troll: giant, mossy; vulture: winged women; wall: walled; whale: island blows; wheel: turning
    bear skull: skull of a bear; digging monk: monk who is digging; drinking hind: hind are drinking
    half cart: half of a cart; half ox: half of an ox; kneeling camel: camels kneel; running hare: hare bolts
    seated skeleton: skeletons sit; sleeping bear: bears lie asleep; split anvil: two halves
    lying lion: lions with the same torn ear lie; turned deer: back turned
"""
"""How first looks speak of a thing, besides by the names that anyone's story may use."""
PLAIN_ENOUGH = 0.2
"""The share of first looks whose pictures may have a subject alone."""


@pytest.fixture(scope="module")
def looks():
    paths = sorted((Path(__file__).parents[3] / "tables/hexcrawl").rglob("*.md"))
    texts = [path.read_text(encoding="utf-8") for path in paths]
    sections = [dict(re.findall(r"(?m)^- (look|picture): (.*)", part)) for text in texts for part in text.split("\n##")]
    return [(fields["look"].lower(), fields.get("picture")) for fields in sections if "look" in fields]


def names_of(thing):
    paraphrases = dict(re.findall(r"\s*([^:;\n]+): ([^;\n]+)", PARAPHRASES))
    names = [thing, *THINGS[thing].called.split(", "), *paraphrases.get(thing, "").split(", ")]
    return "|".join(f"{name}|{plural(name)}" for name in names if name)


def test_every_bundled_first_look_has_a_picture_of_things_that_it_names(looks):
    assert [look for look, picture in looks if not picture] == []
    shown = [(look, read_picture(picture).details) for look, picture in looks]
    unnamed = [
        (detail.thing, look)
        for look, details in shown
        for detail in details
        if not re.search(rf"\b({names_of(detail.thing)})\b", look)
    ]
    assert unnamed == []
    assert sum(not details for _, details in shown) < PLAIN_ENOUGH * len(shown)


@pytest.mark.parametrize(
    ("words", "drawn"),
    [("winding (wheel|rope|house)", "pithead"), ("coffins hollowed", "coffins in trees"), ("on racks", "on racks")],
)
def test_what_a_first_look_turns_on_is_drawn(looks, words, drawn):
    pictures = [picture for look, picture in looks if re.search(words, look)]
    assert pictures
    assert all(drawn in picture for picture in pictures)


@pytest.mark.parametrize(
    ("usual", "look", "picture"),
    [
        ("cave", "Bells hang from the branches, in thick fog.", "cave, mist, bells in trees"),
        ("village", "Barrels are stacked by a gallows.", "village, barrels in heaps, gallows"),
        ("mine", "A hole as big as a cart. There are no dogs, and it smells of horses.", "mine"),
        ("ruins", "A lighthouse stands inland. A wolf guards it.", "lighthouse, a wolf"),
        ("tower", "A tower stands by a mill.", "tower"),
    ],
)
def test_a_story_with_no_picture_is_given_one_from_its_words(usual, look, picture):
    assert guess(usual, look, may_change=True) == picture


def test_any_first_look_gives_a_guess_that_can_be_read(looks):
    guesses = [read_picture(guess("ruins", look, may_change=True)) for look, _ in looks]
    assert sum(bool(each.details) for each in guesses) > len(guesses) / 2


def test_a_phrase_says_how_many_how_large_and_where():
    assert read_picture("hut, three giant geese on top, a deer, deer in rows").details == (
        Detail("goose", 3, "on top", giant=True),
        Detail("deer", 1),
        Detail("deer", None, "in rows"),
    )


def test_every_thing_draws_and_every_placing_takes_things_of_any_shape():
    things, placings = list(THINGS), ("", *PLACINGS)
    for start in range(0, len(things), 3):
        placing = placings[start // 3 % len(placings)]
        phrases = [f"{plural(thing)} {placing}".strip() for thing in things[start : start + 3]]
        subject = ("open ground", "round tower", "open water", "hall")[start % 4]
        art = scene(", ".join([subject, *phrases]), "plains", "summer", "k", 62 * MM, 21 * MM)
        assert len(art.marks[0].drawing.marks) > 5


@pytest.mark.parametrize(
    ("home", "opening", "picture"),
    [
        ("town, snow, carts", "A shout wakes you at midnight, in the inn.", "inn, snow, night"),
        ("town", "A cart overturns.", "street"),
        ("street, dancers", "A cart overturns.", "inn"),
    ],
)
def test_the_opening_scene_is_not_homes_picture_again(home, opening, picture):
    assert guess_opening(home, opening) == picture


def test_things_are_drawn_to_the_scale_of_the_people_beside_them():
    def height(thing, person):
        stage = Stage(Palette(), Setting("desert", 0.16), thing)
        stage.person = person
        display(stage, Detail(thing), 80)
        return -stage.top

    heights = [height(thing, 20) for thing in ("boot", "barrel", "woman", "gallows")]
    assert heights == sorted(heights)
    assert heights[0] < heights[2] / 2
    assert height("barrel", 10) < heights[1] * 0.7


@pytest.mark.parametrize(
    ("picture", "left"),
    [
        ("forest, coffins in trees, a deer", []),
        ("great skull, cattle, a cart", ["cart"]),
        ("open ground, giant gate, cattle", []),
        ("hut, coffins in trees, a deer", ["coffin", "deer"]),
    ],
)
def test_a_subject_takes_in_the_things_that_it_has_places_for(picture, left):
    wanted = read_picture(picture)
    _, near = draw_subject(PLACES[wanted.subject], wanted, Stage(Palette(), Setting("plains", 0.16), "k"), False)
    assert [detail.thing for detail in near] == left
