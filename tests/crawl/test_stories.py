"""The story form, marked text, and the standard of the bundled stories."""

import re

import pytest
from house_style import ROOT, slips
from hypothesis import given, settings
from hypothesis import strategies as st
from stat_lines import shares_in_band
from worlds import rolled

from kitgen.crawl.model.marks import Mark, literal, marks_in, pieces, with_marks_changed, words_of
from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.stocking.marking import is_named, marked, number_met, with_terms
from kitgen.crawl.stories import words
from kitgen.crawl.stories.library import StoryLibrary
from kitgen.crawl.stories.story import STRESS, read_stories
from kitgen.english import plural
from kitgen.rolltables.readers.markdown import read_markdown
from kitgen.systems.creatures import Creature

AWKWARD = st.text(alphabet="ab []()*\\:/1 \n", max_size=24)
STORY = """
## Lost city: Ys
- look: Wet.
- danger: Cold.
- danger (grim): Colder.
- entrance: Gate :: Open.
- room: Hall :: Empty.
- heart: Throne :: Bare.

## Lost city: Ys / rising
- room: Hall :: Full.
- room: Well :: Deep.
- heart: Tower :: Tall.
"""


@settings(derandomize=True, max_examples=300)
@given(AWKWARD, AWKWARD, AWKWARD)
def test_any_text_stays_text_beside_a_mark(before, name, after):
    mark = Mark("place", "0101", "way", name)
    text = f"{literal(before)}{mark}{literal(after)}"
    assert pieces(text) == tuple(filter(None, (before, mark, after)))
    assert words_of(with_marks_changed(text, lambda mark: mark._replace(ref="0202"))) == before + name + after


def test_fixed_phrases_become_marks():
    text = marked("A hard Grit save, or light harm. 2d4 owls ask 1,200 silver, or 3d10 silver.")
    assert [piece[:3] for piece in pieces(text) if isinstance(piece, Mark)] == [
        ("save", "hard", "Grit"),
        ("harm", "light", ""),
        ("dice", "2d4", ""),
        ("price", "1200", ""),
        ("price", "3d10", ""),
    ]


@pytest.mark.parametrize(
    ("words", "is_a_time"), [("stunned for a round.", True), ("It loses a round", True), ("twice a round.", False)]
)
def test_a_round_is_a_length_of_time_unless_it_is_a_rate(words, is_a_time):
    assert (with_terms(words) != words) == is_a_time


@pytest.mark.parametrize(
    ("prose", "name", "number"),
    [
        ("Here [2d4] raiders sleep.", "Boat raider", "2d4"),
        (f"Five {STRESS}grey wolves{STRESS} watch.", "Wolf", "5"),
        ("A hill troll does one labour.", "Hill troll", "1"),
        ("On a failure, the boar comes.", "Boar", "1"),
        ("A wolf leads the other wolves.", "Wolf", ""),
        ("Two of the bears are lame.", "Bear", ""),
    ],
)
def test_foes_are_as_many_as_their_hex_says(prose, name, number):
    assert number_met(prose, name) == number


@pytest.mark.parametrize(
    ("prose", "name", "named"),
    [
        (f"Six {STRESS}wolves{STRESS} wait.", "Wolf", True),
        ("Hornets live in it.", "Hornet swarm", True),
        ("Its bearers rest.", "Bear", False),
    ],
)
def test_a_creature_is_named_by_a_whole_word(prose, name, named):
    assert is_named(prose, name) == named


@pytest.fixture(scope="module")
def wild_foes():
    """Of each straight wild hex that has a creature: its prose, and the creature's name and traits."""
    tables = StoryLibrary("classic").tables
    traits = {row.cells["name"]: words.traits(row.cells["traits"]) for row in tables["Bestiary"].rows}
    return [
        (f"{row.text} {row.cells['payoff']}", name, traits[name])
        for path in sorted((ROOT / "straight" / "hexes").glob("*.md"))
        for row in tables[f"{path.stem} hexes"].rows
        if (name := row.cells.get("creature"))
    ]


def test_every_straight_wild_hex_names_its_creature(wild_foes):
    assert len(wild_foes) > 200
    assert [prose for prose, name, _ in wild_foes if not is_named(prose, name)] == []


def test_an_uncounted_wild_foe_is_plural_only_if_it_comes_in_numbers(wild_foes):
    uncounted = [
        (prose, plural(name.split()[-1]).lower() in prose.lower(), traits.get("number", "1") != "1")
        for prose, name, traits in wild_foes
        if not number_met(prose, name) and traits["build"] != "swarm" and plural(name) != name
    ]
    assert [prose for prose, is_plural, is_group in uncounted if is_plural != is_group] == []


def test_a_variant_and_a_tone_replace_only_their_own_lines():
    (story,) = read_stories(read_markdown(STORY, "ys.md").tables)
    told = story.told_as(story.branches["rising"], "grim")
    assert [line.text for line in told.lines] == [
        "Wet.", "Colder.", "Gate :: Open.", "Hall :: Full.", "Tower :: Tall.", "Well :: Deep.",
    ]  # fmt: skip
    assert story.told_as(story.branches["rising"], "classic").text("danger") == "Cold."


@pytest.mark.parametrize("folder", ["shared", "straight", "whimsical"])
def test_the_bundled_stories_hold_all_that_they_should(folder):
    assert [slip for path in sorted((ROOT / folder).rglob("*.md")) for slip in slips(path)] == []


@pytest.mark.parametrize("tone", ["classic", "whimsical"])
def test_every_bundled_truth_and_job_has_one_bold_cue(tone):
    library = StoryLibrary(tone)
    stories = [story for kind in (*SITE_KINDS, "settlement") for story in library.stories(kind)]
    lines = [
        line
        for story in stories
        for each in (story, *story.branches.values())
        for line in each.all("past", "trouble", "hook", "job")
    ]
    assert len(lines) > 400
    assert [line.place for line in lines if line.text.count(STRESS) != 2] == []
    # Bold at the very start of a truth would be taken for a subject.
    truths = [line for line in lines if line.field in ("past", "trouble")]
    assert [line.place for line in truths if line.parts[-1].startswith(STRESS)] == []


def test_every_straight_job_opens_with_its_task_in_bold():
    library = StoryLibrary("classic")
    stories = [story for kind in (*SITE_KINDS, "settlement", "mystery") for story in library.stories(kind)]
    jobs = [line for story in stories for each in (story, *story.branches.values()) for line in each.all("hook", "job")]
    assert len(jobs) > 400
    form = r"\*(?!(An?|The) )[A-Z]\S*( [^ *]+){1,4}\*[^*]+"
    assert [line.place for line in jobs if not re.fullmatch(form, line.text.replace(STRESS, "*"))] == []


@pytest.mark.parametrize("tone", ["classic", "whimsical"])
def test_every_bundled_plot_can_be_scanned_by_its_bold_words(tone):
    plots = StoryLibrary(tone).stories("mystery")
    lines = [line for plot in plots for each in (plot, *plot.branches.values()) for line in each.lines]
    forms = {
        "conclusion": r"\*(\S+ ){1,8}\S+\.\*( \S+){1,18}",
        "stage": r".+? :: .+? :: \*(\S+ ){0,3}\S+\* .+",
        "dilemma": r"[^*]*(\*[^*]+\*[^*]*){1,3}",
        **dict.fromkeys(("truth", "past", "job"), r"[^*]*\*[^*]+\*[^*]*"),
    }
    cued = [line for line in lines if line.field in forms]
    assert len(cued) > 150
    assert [line.place for line in cued if not re.fullmatch(forms[line.field], line.text.replace(STRESS, "*"))] == []


def test_a_bundled_cue_is_dealt_in_bold():
    truths = [
        hex.site.past
        for hex in rolled("grey-heron").hexes
        if hex.site and hex.site.source.startswith(tuple(SITE_KINDS))
    ]
    assert truths
    assert all(len(marks_in(truth, "bold")) == 2 and STRESS not in truth for truth in truths)


def test_a_slow_swimmer_still_swims():
    assert words.traits("swims, slow") == words.traits("slow, swims") == {"movement": "swims"}


@pytest.fixture(scope="module")
def creatures():
    stated = set()
    for library in map(StoryLibrary, ("classic", "grim", "whimsical")):
        stories = [
            story for kind in (*SITE_KINDS, "settlement", "faction", "mystery") for story in library.stories(kind)
        ]
        lines = [
            line
            for story in stories
            for each in (story, *story.branches.values())
            for line in each.all("foe", "member")
        ]
        stated |= {(parts[0], parts[1], parts[3], parts[4], parts[5]) for parts in (line.parts for line in lines)}
        columns = ("name", "rank", "traits", "attack", "power")
        stated |= {tuple(row.cells[column] for column in columns) for row in library.tables["Bestiary"].rows}
    return [
        Creature(name=name, rank=rank, text="", attack=attack, power=power, tier=number % 4, **words.traits(traits))
        for number, (name, rank, traits, attack, power) in enumerate(sorted(stated))
    ]


@pytest.mark.parametrize(("game", "level"), [("cairn", 1), ("bx", 1), ("d20", 1), ("5e", 1), ("bx", 6), ("5e", 6)])
def test_the_bundled_creatures_are_like_those_of_each_games_bestiary(creatures, game, level):
    assert len(creatures) > 800
    assert min(shares_in_band(game, creatures, level).values()) >= 0.9
