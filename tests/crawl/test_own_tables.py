"""Users' tables in the crawl."""

import pytest
from kits import pdf_text, refused, run

from kitgen.crawl.model.marks import words_of
from kitgen.crawl.storage import store
from kitgen.crawl.stories.library import as_table
from kitgen.rolltables.coverage import roll_label
from kitgen.rolltables.library import bundled_folder


def numbered(title, rows):
    return f"## {title}\n\n" + "".join(f"{number}. {row}\n" for number, row in enumerate(rows, 1)) + "\n"


def crawl(tmp_path, text, *options):
    (tmp_path / "mine.md").write_text(text, "utf-8")
    said = run(
        "hexcrawl", "--seed", "own", "--tables", tmp_path / "mine.md", "--out", tmp_path / "kit", *options
    ).stdout
    return store.load(tmp_path / "kit"), said


@pytest.mark.parametrize(
    "title", ["Forest encounters", "d100 Random Encounters in the Woods", "FOREST ENCOUNTER TABLE"]
)
def test_a_long_encounter_table_yields_twelve(tmp_path, title):
    rows = [f"Owl number {number}" for number in range(100)]
    campaign, said = crawl(tmp_path, numbered(title, rows), "--no-pdf")
    dealt = {row.text for row in campaign.encounters["forest"]}
    assert len(dealt) == 12
    assert dealt <= set(rows)
    assert "feeds Forest encounters" in said


def test_a_short_encounter_table_is_filled_up_unless_it_replaces(tmp_path):
    text = numbered("Swamp encounters", ["Frog", "Toad", "Newt", "Eel"])
    added = [row.text for row in crawl(tmp_path, text, "--no-pdf")[0].encounters["swamp"]]
    replaced = [row.text for row in crawl(tmp_path, text, "--no-pdf", "--replace", "--force")[0].encounters["swamp"]]
    assert added[:4] == ["Frog", "Toad", "Newt", "Eel"]
    assert len(set(added)) == len(replaced) == 12
    assert set(replaced) == {"Frog", "Toad", "Newt", "Eel"}


def test_a_general_encounter_table_feeds_every_terrain(tmp_path):
    campaign, said = crawl(tmp_path, numbered("d4 Random encounters", ["Frog", "Toad", "Newt", "Eel"]), "--no-pdf")
    assert "feeds Random encounters" in said
    assert {tuple(row.text for row in rows[:4]) for rows in campaign.encounters.values()} == {
        ("Frog", "Toad", "Newt", "Eel")
    }


def test_a_story_in_the_short_form_is_told_in_every_tone(tmp_path):
    story = (
        "## Strange monolith: the thumb\n- name: the Thumb\n- look: A stone thumb.\n- later: It wags.\n"
        "- lead: It points at [site.way].\n- foe: Hangnail :: fair :: Snags.\n- reward: [2d4x50] silver.\n"
        "- choice: Climb :: hard Might test :: Up. :: Down.\n"
    )
    for tone in ("classic", "grim", "whimsical"):
        campaign, _ = crawl(tmp_path, story, "--no-pdf", "--force", "--tone", tone)
        (hex,) = [hex for hex in campaign.hexes if hex.site and hex.site.name == "the Thumb"]
        assert (hex.site.later, hex.site.foes[0].rank, hex.site.solo.ways[0].success) == ("It wags.", "fair", "Up.")
        assert [tie.kind for tie in campaign.ties if tie.at == tie.owner == hex.label] == ["lead"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("foe: Rat :: puny :: Bites.", "'puny' is no rank"),
        ("foe: Rat :: weak", "`foe` needs 3 or 6 parts"),
        ("foe: Rat :: weak :: Bites. :: brutte :: bite :: None.", "Did you mean 'brute'"),
        ("picture: towr", "Did you mean 'tower'"),
        ("date: soon :: It falls.", "'soon' is no date"),
        ("way: Dig :: pay :: a day :: gold :: Yes. :: No.", "'gold' is no prize"),
    ],
)
def test_a_mistake_in_a_story_is_told_by_file_and_line(tmp_path, line, message):
    (file := tmp_path / "mine.md").write_text(f"## Strange monolith: the thumb\n- look: A thumb.\n- {line}\n")
    said = refused("hexcrawl", "--tables", file, "--no-pdf", "--out", tmp_path / "kit")
    assert "mine.md, line 3" in said and message in said


def test_an_open_ended_roll_is_saved(tmp_path):
    campaign, _ = crawl(tmp_path, "## Moods\n|2d6|Mood|\n|-|-|\n|2-10|Sour|\n|11+|Sweet|", "--no-pdf")
    assert [roll_label(row) for row in as_table(campaign.own_tables[0]).rows] == ["2–10", "11+"]


def test_points_of_interest_become_sites_that_are_pointed_to(tmp_path):
    rows = ["Glass Tower: a wizard lives here", "A giant teapot, still warm", "Bandit camp"]
    campaign, _ = crawl(tmp_path, numbered("Points of interest", rows), "--no-pdf")
    sites = {hex.site.now: hex for hex in campaign.hexes if hex.site}
    tower, teapot = sites["A wizard lives here"], sites["A giant teapot, still warm"]
    assert (tower.site.name, tower.site.kind, teapot.site.kind) == (
        "Glass Tower",
        "forbidden tower",
        "point of interest",
    )
    assert {tower.label, teapot.label} <= {tie.about for tie in campaign.ties if tie.kind == "sign"}
    assert any(hex.site.kind == "bandit camp" and hex.site.past for hex in campaign.hexes if hex.site)


def test_other_tables_are_typeset_as_text_and_subtables_are_not(tmp_path):
    text = numbered("Omens", ["A <b>red</b> moon", "{{ 7*7 }} crows", "Rain of [vermin]"])
    text += numbered("Vermin", ["earwigs", "silverfish"]) + numbered(
        "Forest hexes", ["<script>x</script> & co", "Elms"]
    )
    _, said = crawl(tmp_path, text, "--size", "5x5")
    (tmp_path / "mine.md").unlink()
    run("build", tmp_path / "kit", "--paper", "letter")
    book = pdf_text(tmp_path / "kit/gm/book.pdf")
    assert "{{ 7*7 }} crows" in book
    assert "<script>x</script> & co" in book
    assert "'Omens' (d3): typeset" in said
    assert "'Vermin' (d2): kept" in said


def test_any_table_can_be_put_to_any_use(tmp_path):
    text = numbered("Pubs I like", ["The Bent Nail. Cheap.", "The Owl. Dear."])
    campaign, _ = crawl(tmp_path, text, "--no-pdf", "--use", "inns=pubs i like", "--replace")
    assert {hex.settlement.inn for hex in campaign.hexes if hex.settlement} == {
        "The Bent Nail. Cheap.",
        "The Owl. Dear.",
    }
    assert "Did you mean 'Inns'" in refused("hexcrawl", "--tables", tmp_path / "mine.md", "--use", "ins=pubs i like")


def test_a_terrain_of_ones_own(tmp_path):
    text = numbered("Ashland hexes", ["Warm cinders.", "A glass tree."]) + numbered(
        "Ashland encounters", ["Imp", "Smoke"]
    )
    campaign, _ = crawl(
        tmp_path, text, "--terrains", "plains,forest,water,ashland:desert", "--size", "6x6", "--replace"
    )
    lines = {hex.text for hex in campaign.hexes if hex.terrain == "ashland" and not hex.place}
    assert lines and lines <= {"Warm cinders.", "A glass tree."}
    assert "Imp" in pdf_text(tmp_path / "kit/gm/book.pdf")


def test_a_story_of_ones_own_is_used_first(tmp_path):
    story = (
        "## Strange monolith: the thumb\n- name: the Thumb\n- look: A stone thumb.\n- now: [woman] files its nail.\n"
    )
    campaign, said = crawl(tmp_path, story, "--no-pdf")
    (site,) = [hex.site for hex in campaign.hexes if hex.site and hex.site.name == "the Thumb"]
    assert words_of(site.now).removesuffix(" files its nail.") in [person.name for person in campaign.people]
    assert "feeds Strange monolith" in said


def test_kin_share_a_surname(tmp_path):
    story = (
        "## Strange monolith: twins\n- name: Twins\n- kin: man, woman\n- look: Two.\n- now: [man], [woman], [man2]\n"
    )
    campaign, _ = crawl(tmp_path, story, "--no-pdf")
    (site,) = [hex.site for hex in campaign.hexes if hex.site and hex.site.name == "Twins"]
    brother, sister, stranger = (name.split()[1] for name in words_of(site.now).split(", "))
    assert brother == sister != stranger


def test_copied_bundled_tables_all_feed_the_crawl(tmp_path):
    said = run("hexcrawl", "--tables", bundled_folder() / "hexcrawl", "--replace", "--no-pdf", "--out", tmp_path).stdout
    lines = [line for line in said.splitlines() if line.startswith("Table")]
    assert len(lines) > 250
    assert [line for line in lines if "replaces" not in line] == []


def test_a_table_that_refers_to_itself_is_refused(tmp_path):
    (tmp_path / "loop.md").write_text(numbered("Inns", ["[inns]", "[inns] again"]))
    assert "never finishes" in refused(
        "hexcrawl", "--tables", tmp_path / "loop.md", "--replace", "--no-pdf", "--out", tmp_path / "kit"
    )


def test_a_small_map_makes_room_for_a_story_of_ones_own(tmp_path):
    story = "## Strange monolith: the thumb\n- name: the Thumb\n- look: A stone thumb.\n"
    for seed in "abcd":
        campaign, _ = crawl(tmp_path, story, "--no-pdf", "--force", "--size", "8x6", "--seed", seed)
        assert [hex.site.name for hex in campaign.hexes if hex.site].count("the Thumb") == 1


THIRST = (
    "## Mystery: the thirst\n- title: The Thirst\n- fall: the Drought\n- pitch: Dry wells.\n- history: It rained.\n"
    "- omen: Dust.\n- goal: Find water.\n- truth: [man] saw [woman] take it.\n- conclusion: It is stolen.\n"
    "- conclusion: [woman] of [culprit] stole it.\n- conclusion: It is at [heart].\n"
    + "- told: A word.\n- found: A cup.\n- seen: A drip.\n" * 3
    + "- finale: A tank.\n- foe: Eel :: fair :: Bites.\n- doom: Sand.\n- letter: Send water.\n"
    + "- ending: Pull the plug :: hard Might test :: It flows.\n" * 3
)


def test_a_mystery_in_the_short_form_has_its_villain(tmp_path):
    mystery = crawl(tmp_path, THIRST, "--no-pdf", "--size", "6x5")[0].mystery
    assert mystery.villain and mystery.conclusions[1].text.startswith(mystery.villain)


def test_a_plot_may_state_its_opening_picture(tmp_path):
    story = THIRST + "- opening: The well is dry.\n- picture: Well, buckets\n"
    assert crawl(tmp_path, story, "--no-pdf", "--size", "6x5")[0].realm.opening_picture == "well, buckets"
    (file := tmp_path / "mine.md").write_text(story.replace("Well,", "wel,"))
    assert "Did you mean 'well'" in refused("hexcrawl", "--tables", file, "--no-pdf", "--out", tmp_path / "other")
