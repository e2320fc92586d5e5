"""The book by the composer's own figures, which is quick enough for many worlds."""

from functools import cache
from itertools import pairwise

import pytest
from worlds import COMPASS, compass_point

from kitgen.crawl.book.blocks import height_of
from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.cues import with_cues
from kitgen.crawl.book.easing import unbroken
from kitgen.crawl.book.gm_book import compose
from kitgen.crawl.book.key import key_pages, measured_key
from kitgen.crawl.book.letter import letter_of
from kitgen.crawl.book.notable import MOST_LINES
from kitgen.crawl.book.paging import LEAST_PANORAMA
from kitgen.crawl.book.paragraphs import TRACKINGS, broken, width_of
from kitgen.crawl.book.runs import Run, runs_of
from kitgen.crawl.entries.lines import foe_lines, number_rooms
from kitgen.crawl.entries.model import Entry, Line, Row
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.records import Settings
from kitgen.crawl.model.rules import TONES
from kitgen.crawl.model.travel import Travel
from kitgen.crawl.rolling import roll_campaign
from kitgen.dice.stream import Stream
from kitgen.press.documents import PrintOptions
from kitgen.systems.creatures import Creature

GAMES = ("none", "bx", "cairn", "5e", "d20")


@cache
def composed(number):
    settings = Settings(rules=GAMES[number % len(GAMES)], tone=TONES[number % len(TONES)])
    printing = Printing(roll_campaign(f"composed {number}", settings), PrintOptions(("a4", "letter")[number % 2]))
    return printing, compose(printing)


@pytest.mark.parametrize("number", range(10))
def test_pages_are_full_and_none_is_overfull(number):
    printing, book = composed(number)
    for page in (*book.realm, *book.home, *book.plots, *book.key, *book.encounters):
        assert 0.9 * printing.frame.height < height_of(page.blocks) <= printing.frame.height + 0.01


@pytest.mark.parametrize("number", range(10))
def test_each_hex_is_keyed_once_near_its_turn_and_headed_by_its_page(number):
    printing, book = composed(number)
    labels = list(printing.campaign.by_label)
    keyed = [(block.hex, page) for page in book.key for block in page.blocks if block.hex]
    assert sorted(label for label, _ in keyed) == labels
    assert max(abs(place - labels.index(label)) for place, (label, _) in enumerate(keyed)) <= 25
    for label, page in keyed:
        assert any(run[:4] <= label <= run[-4:] for run in page.outer.split(", "))


@pytest.mark.parametrize("number", range(10))
def test_the_book_keeps_to_its_length_and_nine_spreads_in_ten_have_a_picture(number):
    printing, book = composed(number)
    assert book.length <= (64 if printing.campaign.settings.rules == "none" else 72)
    runs = [(book.home, 0), (book.plots, 100), ([*book.key, *book.encounters], 201 - book.key_is_on_left)]
    pages = [each for run, first in runs for each in enumerate(run, first)]
    pictured = [(at // 2, any(block.art or block.kind == "diagram" for block in page.blocks)) for at, page in pages]
    assert len({spread for spread, has in pictured if has}) >= 0.9 * len({spread for spread, _ in pictured})


def test_the_key_keeps_to_fewer_pages_when_it_must_and_loses_no_hex():
    printing, book = composed(0)
    pages = key_pages(printing, measured_key(printing, printing.campaign.by_label), most_pages=len(book.key) - 4)
    assert len(pages) <= len(book.key) - 4
    assert sorted(block.hex for page in pages for block in page.blocks if block.hex) == list(printing.campaign.by_label)


def test_a_place_is_located_once_in_a_line():
    printing, _ = composed(0)
    home = printing.campaign.by_label[printing.campaign.home]
    said = printing.wording.plain(f"To {mention(home)}, and from {mention(home)}.")
    assert said == f"To {home.place.name} ({home.label}), and from {home.place.name}."


def test_a_habit_that_the_power_repeats_is_left_out():
    habit, power = "A farmhand. Hates dogs. Runs when the first friend falls.", "When the first falls, all flee."
    foe = Creature(name="Bandit", rank="weak", text=habit, power=power)
    assert foe_lines([foe], composed(0)[0].wording)[0].aside == f"A farmhand. Hates dogs. {power}"


def test_a_stat_line_breaks_only_between_its_values():
    line = unbroken(Line("**Old wolf.** AC 7, MV 120' (40'), bites the hindmost, ML 8."))
    assert line.text.replace("\u00a0", "~") == "**Old wolf.** AC~7, MV~120'~(40'), bites the hindmost, ML~8."


@pytest.mark.parametrize("text", ["one two three " * 30, "x" * 500, "龍" * 200, "first\n\nthird line, for 25 gp"])
def test_lines_fit_their_room_and_lose_nothing(text):
    lines = broken([Run(text.strip())], 20)
    assert all(sum(map(width_of, line.runs)) <= 20.3 for line in lines)
    assert "".join("".join(run.text for run in line.runs) + line.end for line in lines) == text.strip()


def test_a_letter_is_parted_into_greeting_message_and_signature():
    assert letter_of("Dear cousin, all is well. Your loving Ann") == ("Dear cousin,", "all is well.", "Your loving Ann")
    assert letter_of("Come at once.") == ("", "Come at once.", "")


@pytest.mark.parametrize(
    ("miles", "open_ground", "forest"),
    [(0, "1 day", "1½ days"), (18, "1 day", "1½ days"), (36, "2 days", "3 days"), (9, "4 hours", "6 hours")],
)
def test_travel_times_scale_with_the_hexes(miles, open_ground, forest):
    assert (Travel(miles).time(2), Travel(miles).time(3)) == (open_ground, forest)


@pytest.mark.parametrize("number", range(40))
def test_prose_fits_its_room_loses_nothing_and_ends_on_no_lone_word(number):
    stream, room = Stream("prose", number), 22 + number % 15
    words = "a the river drowned king of salt whoever Harrow sluice and obeys".split()  # noqa: SIM905
    text = " ".join(stream.pick(words) for _ in range(8 + stream.below(50)))
    plain, lines = broken([Run(text)], room), broken([Run(text)], room, is_prose=True)
    texts = ["".join(run.text for run in line.runs) for line in lines]
    assert " ".join(texts) == text and len(lines) <= len(plain)
    assert all(width_of(Run(each)) - TRACKINGS[lines[0].snug] * len(each) <= room + 0.3 for each in texts)
    assert " " in texts[-1] and (len(lines) < len(plain)) == bool(lines[0].snug)


def test_an_arrow_gives_the_true_way():
    printing, _ = composed(0)
    by_label, arrows = printing.campaign.by_label, dict(zip(COMPASS, "→↘↓↙←↖↑↗", strict=True))
    start = by_label["0505"]
    for end in (hex for hex in by_label.values() if hex is not start):
        runs = runs_of(printing.wording, mention(end, "way"), start)
        assert runs[-1].text == f"{end.label}\u202f{arrows[compass_point(start.cell, end.cell)]}"


@pytest.mark.parametrize("number", range(1, 5))
def test_a_list_of_wild_hexes_points_to_the_places_between_them(number):
    printing, book = composed(number)
    order = {label: place for place, label in enumerate(printing.campaign.by_label)}
    pairs = [
        pair for page in book.key for pair in pairwise(page.blocks) if {x.kind for x in pair} <= {"wild", "pointer"}
    ]
    assert pairs and all(order[second.label] == order[first.label] + 1 for first, second in pairs)


def test_a_room_has_its_people_and_first_foe_in_bold_once():
    maud = "[Maud](person:p1)"
    entry = Entry("0101", "", rows=[Row("foes", "Foes", [Line("**Dead thane (4).** Slow.")])])
    line = Line(f"**Hall.** {maud} and four dead thanes wait. A dead thane serves {maud}.")
    expected = f"**Hall.** **{maud}** and **four dead thanes** wait. A dead thane serves {maud}."
    assert with_cues(entry, "room 1", line).text == expected
    assert with_cues(entry, "room 1", line._replace(form="paragraph")).text == line.text


def test_a_long_wild_hex_has_a_title_and_a_picture():
    blocks = [block for number in range(5) for page in composed(number)[1].key for block in page.blocks]
    titled = [pair for pair in pairwise(blocks) if pair[0].kind == "title" and pair[0].data["kind"] == "Wild hex"]
    assert titled and all(title.art or below.art for title, below in titled)
    assert max(sum(len(x.lines) for x in block.paragraphs) for block in blocks if block.kind == "wild") <= MOST_LINES


@pytest.mark.parametrize("number", range(10))
def test_a_view_that_fills_a_page_is_no_strip_and_names_a_hex_of_that_page(number):
    for page in composed(number)[1].key:
        for view in (block for block in page.blocks if block.data.get("fills")):
            wilds = [block.label for block in page.blocks if block.kind == "wild"]
            assert view.height >= LEAST_PANORAMA - 0.01 and (not wilds or view.paragraphs[0].text[-4:] in wilds)


@pytest.mark.parametrize("number", range(5))
def test_the_timeline_names_each_day_once(number):
    days = [block.label for page in composed(number)[1].plots for block in page.blocks if block.kind == "step"]
    assert days[0] and len(set(days) - {""}) == sum(map(bool, days))


@pytest.mark.parametrize("number", range(5))
def test_each_step_of_a_faction_is_in_the_timeline_or_under_its_shield(number):
    printing, book = composed(number)
    blocks = [block for page in book.plots for block in page.blocks]
    own = [x for x in blocks if x.kind == "shielded" and x.paragraphs[0].cue[0].text.startswith("Day ")]
    assert sum(block.kind == "step" for block in blocks) + len(own) == 6 + 4 * len(printing.campaign.factions)
    assert bool(own) == any(faction.part for faction in printing.campaign.factions)


def test_a_room_is_spoken_of_with_its_number():
    entry = Entry("0101", "The Den")
    entry.add("reward", "Reward", "It is in the Back run, with [the Back run Key](item:i1), past the Pit.")
    entry.add("room 1", "Room 1", "The Pit is deep, and the Pitch Bell hangs over the Back run.")
    number_rooms(entry, ["Pit", "Back run"])
    assert [row.lines[0].text.replace("\u00a0", " ") for row in entry.rows] == [
        "It is in the Back run (2), with [the Back run Key](item:i1), past the Pit (1).",
        "The Pit is deep, and the Pitch Bell hangs over the Back run (2).",
    ]


@pytest.mark.parametrize("number", range(5))
def test_the_people_of_home_bear_their_numbers_on_its_plan_and_its_prices_take_a_line(number):
    printing, book = composed(number)
    rows = {block.label: block for page in book.home for block in page.blocks}
    places = printing.art.landmarks(printing.entries[printing.campaign.home])
    for person in rows["Here"].paragraphs:
        pin, *words = person.lines[0].runs
        assert pin.style == "pin" and "".join(run.text for run in words).strip().startswith(places[int(pin.text) - 1])
    assert len(rows["Prices"].paragraphs[0].lines) == 1


@pytest.mark.parametrize("number", range(5))
def test_an_encounter_page_names_every_foe_by_its_row(number):
    printing, book = composed(number)
    for terrain, page in zip(printing.terrains, book.encounters, strict=False):
        texts = [text for block in page.blocks if block.kind == "foes" for text in block.paragraphs]
        faces = [run.text for text in texts for run in text.runs if run.style == "face"]
        assert faces == [foe.cue for foe in printing.entries[f"{terrain} encounters"].lines("foes")]
