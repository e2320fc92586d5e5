from collections import Counter
from hashlib import sha256

import pytest
from worlds import Reading, assert_names_are_unique, rolled

from kitgen.crawl.entries.lines import day_of
from kitgen.crawl.model import rules
from kitgen.crawl.model.marks import marks_in, subject_of, words_of
from kitgen.crawl.model.records import Settings
from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.rolling import roll_campaign
from kitgen.crawl.stocking import telling
from kitgen.crawl.stocking.world import World
from kitgen.crawl.storage import store
from kitgen.crawl.stories.library import StoryLibrary
from kitgen.rolltables.model import holds

TERRAIN_SETS = [
    list(rules.DEFAULT_TERRAINS),
    ["hills", "jungle", "tundra", "water"],
    ["plains", "forest", "hills", "swamp"],
]


@pytest.fixture(scope="module")
def campaigns():
    return [
        rolled(seed, terrains=TERRAIN_SETS[seed % 3], season=rules.SEASONS[seed % 4], tone=rules.TONES[seed // 3 % 3])
        for seed in range(200)
    ]


@pytest.fixture(scope="module")
def readings(campaigns):
    return [Reading(campaign) for campaign in campaigns]


def test_every_reference_resolves_and_gives_the_true_way(readings):
    for reading in readings:
        reading.assert_references_hold()
        assert_names_are_unique(reading.campaign)


def test_no_markup_or_wrong_article_is_left(readings):
    assert {text for reading in readings for text in reading.leftovers()} == set()


def test_every_tie_has_both_ends_and_no_payoff_is_used_twice(readings):
    for reading in readings:
        reading.assert_ties_have_both_ends()
        ties = reading.campaign.every_tie()
        assert max(Counter(tie.payoff for tie in ties if tie.payoff).values()) == 1
        assert all(tie.payoff for tie in ties if tie.kind in ("lead", "errand", "trail", "holds", "wants"))


def test_every_hex_that_a_lead_or_a_wild_hex_names_is_a_tie(campaigns):
    for campaign in campaigns:
        tied = {(tie.at, tie.about) for tie in campaign.ties if tie.payoff}
        for hex in campaign.hexes:
            named = [x.ref for x in marks_in(hex.site.lead if hex.site else hex.text, "place") if x.form != "name"]
            assert {(hex.label, label) for label in named if label != hex.label} <= tied, hex


def test_every_hex_has_an_entry_and_three_quarters_have_a_tie(campaigns):
    for campaign in campaigns:
        ties = campaign.every_tie()
        assert all(hex.text or hex.place.look for hex in campaign.hexes)
        assert len({label for tie in ties for label in (tie.at, tie.about)}) >= 0.75 * len(campaign.hexes)
        assert {hex.label for hex in campaign.hexes if hex.site} <= {tie.about for tie in ties}


def test_no_entry_outside_the_plot_is_swamped(campaigns):
    for campaign in campaigns:
        payoffs = Counter(tie.about for tie in campaign.ties if tie.payoff and tie.kind != "sign")
        assert all(payoffs[hex.label] <= (8 if hex.place else 3) for hex in campaign.hexes if not hex.part)


def test_everybody_who_is_named_is_in_the_key(readings):
    for reading in readings:
        printed = " ".join(text for texts in reading.marked.values() for text in texts)
        for person in reading.campaign.people:
            if f"(person:{person.id})" in printed or f"(person:{person.id}/" in printed:
                assert f"(person:{person.id})" in " ".join(reading.marked.get(person.at, [])), person


def test_the_plot_lives_in_the_places(readings):
    for reading in readings:
        campaign, mystery = reading.campaign, reading.campaign.mystery
        heart = campaign.by_label[mystery.heart].site
        assert mystery.villain in " ".join(reading.marked[mystery.culprit])
        assert any(mystery.villain in line.text for line in reading.entries[mystery.culprit].lines("foes"))
        assert heart.plan and any(room.role == "heart" for room in heart.rooms)
        if campaign.settings.tone != "whimsical":
            touched = {hex.label for hex in campaign.hexes if hex.part}
            touched |= {tie.at for tie in campaign.every_tie() if tie.owner == "mystery" and tie.kind != "rumour"}
            assert len(touched) >= 20 and campaign.home in touched
            assert 15 <= len(heart.rooms) <= 25 and len(heart.levels) in (2, 3)
            assert sum(row.owner == "mystery" for rows in campaign.encounters.values() for row in rows) >= 4


def test_one_timeline_ends_with_the_doom_and_each_step_is_at_its_hex(readings):
    for reading in readings:
        campaign = reading.campaign
        stages = [step for step in campaign.timeline if step.is_doom]
        assert len(stages) == 6 and campaign.timeline[-1] is stages[-1]
        for step in campaign.timeline:
            printed = [(line.cue, line.text) for line in reading.entries[step.hex].lines("later")]
            assert (f"Day {day_of(campaign, step)}", step.text) in printed


def test_every_room_can_be_reached(campaigns):
    sites = [hex.site for campaign in campaigns for hex in campaign.hexes if hex.site and hex.site.rooms]
    assert len(sites) > 400
    for site in sites:
        reached = {0}
        for _ in site.rooms:
            reached |= {room for way in site.plan.passages if reached & set(way.rooms) for room in way.rooms}
        assert 4 <= len(reached) == len(site.rooms) <= (25 if site.levels else 12)


def test_the_through_line_and_factions_are_whole(campaigns):
    for campaign in campaigns:
        assert 3 <= len(campaign.factions) <= 5
        steps = Counter(step.owner for step in campaign.timeline)
        assert all(steps[each.id] == 4 and f":{each.id})" not in each.rival for each in campaign.factions)
        assert [len({clue.at for clue in each.clues}) for each in campaign.mystery.conclusions] == [3, 3, 3]
        assert sum((tie.kind, tie.at) == ("job", campaign.home) for tie in campaign.ties) == 3
        assert list(campaign.encounters) == campaign.settings.terrains
        assert {tuple(row.kind for row in rows) for rows in campaign.encounters.values()} == {rules.ENCOUNTER_KINDS}
        known = {creature.id for creature in campaign.bestiary}
        assert {row.creature for rows in campaign.encounters.values() for row in rows} <= known | {""}


def test_natural_land_keeps_the_density_and_puts_kinds_where_they_suit(campaigns):
    kinds = set()
    for campaign in campaigns:
        world, sites = World(campaign), [hex for hex in campaign.hexes if hex.site]
        assert len(sites) == rules.SITE_PERCENT
        assert all(holds(SITE_KINDS[hex.site.kind].when, world.tags(hex)) for hex in sites)
        kinds |= {hex.site.kind for hex in sites}
    assert kinds == set(SITE_KINDS)


@pytest.mark.parametrize("shape", rules.SHAPES)
@pytest.mark.parametrize("terrains", TERRAIN_SETS[:2])
def test_a_20x20_map_uses_no_row_twice(shape, terrains):
    for seed in range(6):
        campaign = rolled(seed, 20, shape=shape, terrains=terrains, tone=rules.TONES[seed % 3])
        sources = Counter(hex.place.source if hex.place else hex.source for hex in campaign.hexes)
        assert sources.most_common(1)[0][1] == 1


def test_classic_land_follows_the_dice():
    campaign = rolled("dice", 60, land="classic")
    kinds = Counter(hex.site.kind for hex in campaign.hexes if hex.site)
    expected = kinds.total() / 20
    assert kinds.total() / len(campaign.hexes) == pytest.approx(0.15, abs=0.018)
    assert sum((kinds[kind] - expected) ** 2 / expected for kind in SITE_KINDS) < 43.8  # Chi-squared, p = 0.001.
    assert_names_are_unique(campaign)
    for hex in campaign.hexes:
        assert hex.place or all(other.source != hex.source for other in campaign.beside(hex))


@pytest.mark.parametrize("land", ["natural", "classic"])
@pytest.mark.parametrize(("cols", "rows", "density"), [(3, 3, 15), (3, 3, 0), (3, 20, 15), (5, 5, 100), (8, 8, 0)])
def test_extreme_maps_are_whole(land, cols, rows, density):
    for seed in range(10):
        campaign = rolled(seed, cols, rows, land=land, density=density, tone=rules.TONES[seed % 3])
        reading = Reading(campaign)
        reading.assert_references_hold()
        reading.assert_ties_have_both_ends()
        assert reading.leftovers() == []
        assert land == "classic" or sum(bool(hex.site) for hex in campaign.hexes) >= 2


@pytest.mark.parametrize(
    ("tone", "sites", "settlements", "factions", "plots"),
    [("classic", 6, 38, 14, 12), ("grim", 6, 38, 14, 12), ("whimsical", 8, 65, 22, 16)],
)
def test_each_tone_has_its_stories(tone, sites, settlements, factions, plots):
    stories = StoryLibrary(tone).stories
    assert min(len(stories(kind)) for kind in SITE_KINDS) >= sites
    assert len(stories("settlement")) >= settlements and len(stories("faction")) >= factions
    assert len(stories("mystery")) >= plots


def sources(campaign):
    places = [hex.place for hex in campaign.hexes if hex.place]
    return {each.source for each in (*places, *campaign.factions, campaign.mystery)}


@pytest.mark.parametrize("tone", ["classic", "grim"])
def test_four_worlds_that_avoid_each_other_share_no_story(tone):
    for first in range(0, 20, 4):
        worlds = []
        for seed in range(first, first + 4):
            met = sorted({id for world in worlds for id in world.dealt})
            worlds.append(roll_campaign(str(seed), Settings(tone=tone), avoided=met))
        assert max(Counter(source for world in worlds for source in sources(world)).values()) == 1


def test_a_fifth_world_is_mostly_new():
    worlds = [rolled(f"fifth {seed}") for seed in range(44)]
    sites = [{(hex.site.source, hex.site.variant) for hex in world.hexes if hex.site} for world in worlds]
    met = [len(sites[last] & set().union(*sites[last - 4 : last])) / len(sites[last]) for last in range(4, 44)]
    assert sum(met) / len(met) <= 0.25


def test_every_slot_in_the_bundled_text_is_known(monkeypatch):
    expanders, expander = [], telling.Expander
    monkeypatch.setattr(telling, "Expander", lambda *a, **k: expanders.append(expander(*a, **k)) or expanders[-1])
    for seed in range(12):
        rolled(seed, 24, land="classic", terrains=TERRAIN_SETS[seed % 3], density=40, tone=rules.TONES[seed // 4])
    assert len(expanders) > 5000
    assert {name for each in expanders for name in each.unknown} == set()


def test_the_rolled_world_is_pinned():
    """A change to the tables or the generator changes this; the same release must never."""
    assert sha256(store.encode(rolled("grey-heron"))).hexdigest()[:16] == "0b53a228783d14c7"


def test_made_up_names_are_not_confusable(campaigns):
    for campaign in [*campaigns, rolled("names", 20)]:
        assert len({word[:4] for word in campaign.words}) == len(campaign.words)


def test_those_who_roam_from_a_lair_are_met_with_their_own_figures(campaigns):
    met = {
        subject_of(row.text): words_of(creature.name)
        for campaign in campaigns
        for rows in campaign.encounters.values()
        for row in rows
        for creature in campaign.bestiary
        if row.about and creature.id == row.creature
    }
    # The first is not its story's first foe, and the second is.
    assert (met["Four robbers"], met["Six veterans"]) == ("Egg thief", "Unpaid veteran")
