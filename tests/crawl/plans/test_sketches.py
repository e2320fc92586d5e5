"""Plans that were composed for their stories."""

import json
from itertools import combinations

import pytest
from crawl.plans.composed import faults_of, rooms_and_plan, tellings_by_file
from crawl.scenes.test_pictures import ink, marks, printed
from house_style import ROOT
from kits import pdf_text, refused, run
from worlds import rolled

from kitgen.crawl.plans.sketches.captions import PERSON
from kitgen.crawl.plans.sketches.drafting import VERBS, Drafter, draw_sketch
from kitgen.crawl.plans.sketches.notation import FLAGS, OPTIONS, WIDTH, read_sketch
from kitgen.crawl.plans.stamps import MONO, symbol
from kitgen.crawl.stocking.sketching import CONDITION
from kitgen.crawl.stories.faults import levels_of
from kitgen.crawl.stories.story import STRESS
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import MM, Text
from kitgen.errors import KitgenError

PAGE, TEXT_HEIGHT = 124 * MM, 186 * MM
WORDS_INK = 0.112
"""Of the densest rooms and foes that books print."""
MOST_INK = 0.137
"""A little under the 14% that a page may have."""


@pytest.fixture(scope="module")
def plans():
    told = ((name, story, company) for name, each in tellings_by_file().items() for story, company in each)
    return [(name, *rooms_and_plan(story, company, extras)) for name, story, company in told for extras in (1, 0)]


def lettered(sketch, **more):
    return [mark.text for mark in draw_sketch(sketch, PAGE, PAGE, False, **more).marks if isinstance(mark, Text)]


def test_every_bundled_story_with_rooms_has_a_plan_and_every_plan_a_story():
    assert {path.name for path in (ROOT.parent / "plans").glob("*.plan")} == set(tellings_by_file())
    assert len(tellings_by_file()) > 100


def test_in_every_telling_a_plan_numbers_and_joins_its_rooms_as_their_story_says(plans):
    assert [(name, fault) for name, rooms, plan in plans for fault in faults_of(rooms, plan)] == []


def test_every_sketch_is_drawn_with_no_word_over_another(plans):
    sketches, clashes = {sketch: name for name, _, plan in plans for sketch in plan.sketches}, []
    for sketch, name in sketches.items():
        names = dict.fromkeys(PERSON.findall(sketch), "Hasharin")
        drafter = Drafter(sketch, 0.88 * PAGE / WIDTH, MONO, "forest", names)
        drafter.draw()
        for first, second in combinations(drafter.captions, 2):
            a, b = first.box.grown(-0.4), second.box.grown(-0.4)
            if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom:
                clashes.append((name, first.order.line, second.order.line))
    assert len(sketches) > 150 and clashes == []


def test_no_plan_takes_its_page_over_the_limit_of_ink(plans, tmp_path):
    """Each level in its fullest telling and in colour, which is the heavier ink, over a page that is full of words."""
    levels = (((name, level), each) for name, _, plan in plans if plan for level, each in enumerate(plan.sketches))
    fullest = dict(sorted(levels, key=lambda each: len(each[1])))
    drawings = [draw_sketch(sketch, PAGE, TEXT_HEIGHT, True, "forest") for sketch in fullest.values()]
    heavy = {}
    for level, art, picture in zip(fullest, drawings, printed(drawings, tmp_path), strict=True):
        inked = PAGE * (art.height * ink(art, picture) + (TEXT_HEIGHT - art.height) * WORDS_INK)
        if (share := inked / (148 * MM * 210 * MM)) > MOST_INK:
            heavy[level] = round(share, 3)
    assert heavy == {}


@pytest.mark.parametrize("tone", ["classic", "grim", "whimsical"])
def test_a_rolled_site_has_the_plan_of_its_story_with_its_own_rooms_and_people(tone):
    campaign = rolled("plans", tone=tone)
    sites = [hex.site for hex in campaign.hexes if hex.site and hex.site.rooms]
    assert len(sites) > 3
    for site in sites:
        assert list(faults_of(site.rooms, site.plan)) == []
        assert set(PERSON.findall("".join(site.plan.sketches))) <= {person.id for person in campaign.people}
        numbers = {text for sketch in site.plan.sketches for text in lettered(sketch) if text.isdigit()}
        assert numbers >= {str(number + 1) for number in range(len(site.rooms))}


def test_a_telling_has_only_the_lines_that_suit_it():
    told = tellings_by_file()["mysterious-cave-the-cheese-vault.plan"]
    sketches = [rooms_and_plan(*each)[1].sketches[0] for each in told]
    assert [("pillar" in each, "rinds" in each, "cradle" in each) for each in sketches[:3]] == [
        (True, False, False),
        (False, True, False),
        (False, False, True),
    ]


def test_a_name_is_lettered_as_it_is_whatever_is_in_it():
    assert lettered('plan 12\nlabel "{p1}/sleeps" 9 4', names={"p1": 'A/B "{p2}"'}) == ['A/B "{p2}"', "sleeps"]


def test_a_secret_door_is_drawn_at_each_point():
    assert lettered("plan 12\nsecret 3 3 9 4 20 8") == ["S"] * 3


def test_repeats_frames_and_defined_things_are_spelt_out():
    sketch = "plan 12\ndefine pair\nput jar 0 0 1 0\nend\nframe 10 5 turn=90\nput pair 2 0 size=2 times=2 step=0,1"
    points = [at for order in read_sketch(sketch)[1] for at in order.points]
    assert points == pytest.approx([10 + 7j, 10 + 9j, 9 + 7j, 9 + 9j])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("fill cheese R 1 1 2 2", "a fill is one of"),
        ("put unicorn 1 1", "'unicorn' is not known"),
        ("room R 1 1 2", "R takes 4 numbers"),
        ("put jar 1 1 times=700 step=9,9", "far outside"),
        ("scatter jar gap=0.4 R 0 0 30 30 times=700", "over 100,000 strokes"),
        ("room O 1 1 1e9", "no number may be over"),
    ],
)
def test_a_damaged_line_is_quoted_with_what_is_wrong(line, reason):
    with pytest.raises(KitgenError) as error:
        draw_sketch(f"plan 12\n{line}", PAGE, PAGE, False)
    assert line in str(error.value) and reason in str(error.value)


def test_any_line_is_drawn_or_refused_in_words():
    stream, drawn = Stream("sketches"), 0
    nouns = ["water", "pool", "chain", "rails", "stairs", "steps", "arrow", "hedge", "jar", "country", '"a/b"', ""]
    for _ in range(3000):
        numbers = [str(stream.pick((0, 0, 1, 1, 2, -3, 0.5, 9))) for _ in range(stream.pick((0, 1, 2, 4, 4, 5, 6, 8)))]
        option = f"{stream.pick(sorted(OPTIONS))}={stream.pick(('0', '2', '-1', '1,2', '0.01'))}"
        verb = stream.pick([*VERBS, "frame", "define", "end", "@", "plan"])
        words = [verb, stream.pick(nouns), stream.pick(sorted(FLAGS)), option, stream.pick([*"MMMLSQARO", ""])]
        try:
            drawing = draw_sketch(f"plan 12\n{' '.join(words + numbers)} {stream.pick(('', 'Z'))}", PAGE, PAGE, True)
        except KitgenError as error:
            assert "sketch cannot be drawn" in str(error)
        else:
            drawn += 1
            assert drawing.width == pytest.approx(PAGE)
    assert drawn > 300


def test_a_kit_letters_a_renamed_person_on_a_plan_and_refuses_a_damaged_sketch(tmp_path):
    run("hexcrawl", "--seed", "plans", "--out", tmp_path, "--no-pdf")
    saved = json.loads((file := tmp_path / "campaign.json").read_text("utf-8"))
    sites = (hex["site"] for hex in saved["hexes"] if hex.get("site"))
    plan, person = next(site["plan"] for site in sites if site.get("plan")), saved["people"][0]
    plan["sketches"][0] += f'\nlabel "here is {{{person["id"]}}}" 15 1'
    file.write_text(json.dumps(saved), "utf-8")
    run("edit", tmp_path, "--rename", person["name"], "Zebedee Quill")
    run("build", tmp_path)
    assert "here is Zebedee" in pdf_text(tmp_path / "gm/book.pdf")

    file.write_text(file.read_text("utf-8").replace("\\nlabel", "\\nlable"), "utf-8")
    before = (tmp_path / "gm/book.pdf").read_bytes()
    assert "'lable' is not known" in refused("build", tmp_path)
    assert (tmp_path / "gm/book.pdf").read_bytes() == before


def test_every_condition_in_a_straight_plan_is_met_by_some_telling():
    """Else rewording a room would leave it empty."""
    unmet = []
    for name, told in tellings_by_file().items():
        texts = [line.text.replace(STRESS, "") for story, _ in told for level in levels_of(story) for line in level]
        words = " ".join(texts).casefold().replace("’", "'")
        lines = (ROOT.parent / "plans" / name).read_text("utf-8").casefold().replace("’", "'").splitlines()
        phrases = {found[2] for line in lines if (found := CONDITION.fullmatch(line))}
        is_straight = "straight" in told[0][0].place
        unmet += [(name, each) for each in phrases if is_straight and not any(x in words for x in each.split("|"))]
    assert unmet == []


@pytest.mark.parametrize("stamp", ["person", "guard", "wolf", "jar"])
def test_a_thing_is_seen_from_above_unless_the_view_is_from_the_side(stamp):
    above, side = (marks(symbol(stamp, MONO, is_side)) for is_side in (False, True))
    assert above != side
