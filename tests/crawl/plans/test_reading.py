"""A plan shows its text."""

import re
from copy import deepcopy

import pytest
from crawl.plans.composed import tellings_by_file
from house_style import ROOT
from worlds import rolled

from kitgen.crawl.entries.key import Key
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.marks import words_of
from kitgen.crawl.model.places import Settlement
from kitgen.crawl.model.plans import Room
from kitgen.crawl.model.rules import TONES
from kitgen.crawl.plans.floor_plan import draw_plan
from kitgen.crawl.plans.layout import lay_out_plan
from kitgen.crawl.plans.props import prop_and_label
from kitgen.crawl.plans.reading import features_of, with_features_bold
from kitgen.crawl.plans.sheet import Sheet
from kitgen.crawl.plans.stamps import MONO
from kitgen.crawl.plans.town_reading import character_of
from kitgen.crawl.stories import words
from kitgen.crawl.stories.faults import ROOMS
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import MM, Text

WIDTH = 124 * MM


def room(text, *props, name="Room", role="room"):
    return Room(name=name, text=text, role=role, props=list(props))


@pytest.fixture(scope="module")
def campaigns():
    """With their plans rolled, as those of a user's stories are."""
    campaigns = [deepcopy(rolled("plans", tone=tone)) for tone in TONES]
    forms = {story.id: story.text("form") for told in tellings_by_file().values() for story, _ in told}
    for site in (hex.site for each in campaigns for hex in each.hexes if hex.site and hex.site.plan):
        form = next(form for story, form in forms.items() if story.startswith(site.source))
        site.plan = lay_out_plan(site.plan.style, form, site.rooms, Stream(site.name))
    return campaigns


def test_every_label_in_a_bundled_story_is_in_the_words_that_it_stands_for():
    labelled = []
    for path in ROOT.rglob("*.md"):
        for story in path.read_text(encoding="utf-8").split("\n## "):
            for name, text, props in re.findall(
                rf"^- (?:{'|'.join(ROOMS)})[ (\w)]*: (.*?) :: (.*) :: (.*)", story, re.M
            ):
                labelled += [(prop, f"{name} {text}") for prop in words.props(props).drawn]
            told = " ".join(re.findall("^- (?:look|trouble|living): (.*)", story, re.M))
            labelled += [
                (each, told) for line in re.findall("^- sights: (.*)", story, re.M) for each in words.sights(line)
            ]
    assert len(labelled) > 2500
    assert [
        prop for prop, text in labelled if prop_and_label(prop)[1].lower() not in text.replace("*", "").lower()
    ] == []


def test_a_plan_letters_what_is_bold_in_its_rooms_and_names_its_way_in(campaigns):
    bold = 0
    for campaign in campaigns:
        key = Key(Wording(campaign))
        for hex in (hex for hex in campaign.hexes if hex.site and hex.site.plan):
            rooms, entry = hex.site.rooms, key.entry(hex)
            drawing = draw_plan(hex.site.plan, rooms, 0, WIDTH, 77 * MM, False)
            lettered = " ".join(mark.text for mark in drawing.marks if isinstance(mark, Text)).lower()
            assert "way in" in lettered
            for number, each in enumerate(rooms, 1):
                for feature in features_of(each) if each.level == 0 else ():
                    assert feature.label.lower() in lettered
                    bold += f"**{feature.label}**" in entry.lines(f"room {number}")[0].text
    assert bold > 50


def test_a_room_with_no_props_is_drawn_from_its_text():
    text = "Seven statues face an iron cage, as still as a pool. There is no altar, and [Bell](person:p1) sleeps well."
    assert features_of(room(text)) == (("statues", "statues", 7), ("cage", "iron cage", 1))


def test_a_prop_is_labelled_only_in_words_that_its_room_or_its_writer_gives():
    features = features_of(room("A cask stands by the fire.", "barrels", "nest", "chest (wages)"))
    assert [feature.label for feature in features] == ["cask", "", "wages"]


def test_bold_leaves_marks_and_other_bold_alone_and_changes_no_words():
    text = "[Old Well](place:0101) has **a well** and a Well, a bed, a bell and a cage."
    marked = with_features_bold(room(text, "well", "beds", "bell", "cage"))
    assert marked == "[Old Well](place:0101) has **a well** and a **Well**, a **bed**, a **bell** and a cage."
    assert words_of(marked) == words_of(text)


def test_rooms_take_the_size_and_shape_of_their_names():
    names = ("Porch", "Squeeze", "Long gallery", "Well", "Great hall", "Store")
    rooms = [room("", name=name, role="room" if number else "entrance") for number, name in enumerate(names)]
    for seed in range(20):
        plan = lay_out_plan("masonry", "", rooms, Stream(seed))
        porch, squeeze, gallery, well, hall, _ = (sorted(box[2:]) for box in plan.rooms)
        assert squeeze[0] == 3 and gallery[1] > 1.5 * gallery[0] and well[1] - well[0] < 2
        assert hall[0] * hall[1] > 2 * porch[0] * porch[1]


@pytest.mark.parametrize("height", [66, 77, 105])
def test_a_plan_fills_its_box(campaigns, height):
    sites = [hex.site for each in campaigns for hex in each.hexes if hex.site and hex.site.plan]
    for site in (site for site in sites if site.plan.form != "tower"):
        sheet = Sheet(site.plan, site.rooms, 0, WIDTH, height * MM, MONO)
        assert sheet.extent.width > 0.7 * sheet.page.width and sheet.extent.height > 0.65 * sheet.page.height


def test_a_town_with_no_stated_sights_is_drawn_from_its_text():
    town = Settlement(
        look="Every house stands on stilts. The ruined chapel is like a castle, and a miller keeps geese well.",
        trouble="**The gate.** No beast will pass it.",
        living="**Mules.** They are bred here.",
        inn="**The Two Stairs.** Each room has a second way out.",
    )
    character = character_of(town)
    assert character.sights == (("temple", "ruined chapel"), ("gate", "gate"), ("fold", "mule pens"))
    assert character.is_on_stilts
    town.sights = ["hall (miller)", "well (lost words)"]
    assert character_of(town).sights == (("hall", "miller"),)
