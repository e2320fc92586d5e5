from copy import deepcopy
from functools import cache
from pathlib import Path
from shutil import copytree

import pytest
from msgspec.structs import replace
from solo_player import Hurrier, games

from kitgen.crawl.model.layers import Block, Section, Written, text_id
from kitgen.crawl.model.marks import marks_in, texts_of
from kitgen.crawl.model.places import Site, Way
from kitgen.crawl.model.records import Campaign, Hex, Settings
from kitgen.crawl.model.rules import TONES
from kitgen.crawl.model.threads import Item
from kitgen.crawl.rolling import roll_additions, roll_campaign
from kitgen.crawl.solo.bearing import bearings
from kitgen.crawl.solo.decisions import PRIZES, scene_of
from kitgen.crawl.solo.dice_strips import throws
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.finale import CHOICE, FINALE, STRUGGLE, THRESHOLD
from kitgen.crawl.solo.foes import introduced
from kitgen.crawl.solo.gamebook import gamebook
from kitgen.crawl.solo.model import (
    BEATEN,
    DOOM,
    EPILOGUE,
    FALLEN,
    GEAR,
    NOTHING,
    ONWARD,
    START,
    Outcome,
    Step,
    answer,
    hex_key,
    settled,
)
from kitgen.crawl.solo.reading import places_in, silver_in, sums_in, with_dice_rolled
from kitgen.crawl.solo.reading import test_in as first_test
from kitgen.crawl.solo.retelling import (
    as_seen,
    daring,
    gear_in,
    tale_of,
    without_idle_offers,
    without_numbers,
    without_rulings,
    without_title,
)
from kitgen.crawl.solo.rules import BAG, GEAR_PRICES, RENOWN_FOR_A_PLACE, RENOWN_FOR_HELP
from kitgen.crawl.solo.things import things_of
from kitgen.crawl.storage.store import load
from kitgen.dice.stream import Stream
from kitgen.errors import KitgenError
from kitgen.rolltables.library import bundled
from kitgen.systems.creatures import Creature
from kitgen.systems.ruleset import RULE_SETS, rule_set
from kitgen.systems.system import load_system

SEEDS = 6


def rolled(seed, **settings):
    campaign = roll_campaign(str(seed), Settings(solo=True, **settings))
    roll_additions(campaign)
    return campaign


@cache
def crawls():
    campaigns = [rolled(f"{tone} {seed}", tone=tone) for tone in TONES for seed in range(SEEDS)]
    return [(campaign, gamebook(campaign)) for campaign in campaigns]


def turns(entry, steps):
    outcomes = [outcome for step in steps for outcome in (step.win, step.lose)]
    return {entry.then, *(outcome.to for outcome in outcomes), *(hex_key(way.hex) for way in entry.exits)} - {""}


def explore(book):
    """The entries and codewords that can be come by, taking no step until what it needs has been gained."""
    reached, held, size = {START, DOOM, FALLEN, *(date.entry for date in book.calendar if date.entry)}, set(), 0
    while size < (size := len(reached) + len(held)):
        for entry in [book.entries[key] for key in reached]:
            steps = [step for step in entry.every_step if held.issuperset(step.needs)]
            held.update(gain for step in steps for gain in (*step.win.gains, *step.lose.gains))
            reached |= turns(entry, steps) - {ONWARD}
    return reached, held


def is_always_open(step):
    """A day can always be spent, harm taken and the alarm raised."""
    is_free = step.cost._replace(days=0, harm="", alarm=0) == NOTHING
    return (
        is_free
        and not (step.once or step.needs or step.needs_one_of or step.unless or step.from_day or step.before_day)
        and not (step.from_alarm or step.below_alarm)
    )


def always_leads_on(step):
    return is_always_open(step) and step.win.to and (step.lose.to or not (step.test or step.foe))


def assert_sound(book):
    assert sorted(book.numbers.values()) == list(range(1, len(book.entries) + 1))
    assert book.numbers[START] == 1
    read = set()
    for entry in book.entries.values():
        assert entry.is_ending or entry.exits or entry.then or any(map(always_leads_on, entry.steps)), entry.key
        if entry.scene and entry.scene.forced:
            assert sum(map(is_always_open, entry.scene.steps)) >= 2, entry.key
        # An order is obeyed at every reading, so one that led away from a hex would never let the player stay.
        assert not any(step.must and (step.once or (entry.exits and step.win.to)) for step in entry.steps), entry.key
        for step in (*entry.every_step, *entry.memories):
            # To be stopped from gaining it twice is no use of a codeword.
            read |= {*step.needs, *step.needs_one_of, *step.unless, *(step.test.eased_by if step.test else ())} - set(
                step.win.gains
            )
    reached, held = explore(book)
    assert reached == book.entries.keys()
    assert held - set(GEAR) == book.codewords.keys() | book.things.keys()
    assert book.codewords.keys() <= read
    assert len(set(book.codewords.values())) == len(book.codewords)
    # From every entry there is a sure way back to a hex, or on to an end.
    safe = {key for key, entry in book.entries.items() if entry.is_ending or entry.exits} | {ONWARD}
    left = [entry for entry in book.entries.values() if entry.key not in safe]
    while freed := {entry.key for entry in left if safe & turns(entry, filter(is_always_open, entry.steps))}:
        safe, left = safe | freed, [entry for entry in left if entry.key not in freed]
    assert not left


def test_every_entry_can_be_reached_every_codeword_matters_and_nothing_is_a_dead_end():
    for _, book in crawls():
        assert_sound(book)


def test_what_a_choice_promises_or_threatens_is_what_its_entry_does():
    checked = 0
    for campaign, book in crawls():
        for story, step in ((entry.story, step) for entry in book.entries.values() for step in entry.every_step):
            for told, outcome in ((step.hope, step.win), (step.fear, step.lose)):
                if told != NOTHING:
                    [paid] = [each.win for each in book.entries[outcome.to].steps if each.must]
                    renown = RENOWN_FOR_HELP if campaign.by_label[story].part else RENOWN_FOR_A_PLACE
                    assert paid.renown == renown * (told is step.hope)
                    things = tuple(gain for gain in paid.gains if gain in book.things)
                    assert paid._replace(gains=things, renown=0) == told
                    checked += 1
    assert checked > 500


def test_every_sum_that_is_offered_can_be_won():
    checked = 0
    for campaign, book in crawls():
        for entry in book.entries.values():
            pays = {outcome.silver for outcome in entry.outcomes()}
            pays |= {-step.cost.silver for step in entry.every_step if step.say and step.say.words == "hand_over"}
            for say in entry.says():
                if say.words in ("work", "room") or (entry.key.startswith("errand") and "text" in say.data):
                    pay = sums_in(say.data["text"]).pay
                    assert not pay or max(pays) >= pay, say.data["text"]
                    checked += bool(pay)
        for label in book.hexes:
            if (site := campaign.by_label[label].site) and settled(label) in book.codewords and site.solo:
                paid = [each.win for entry in book.entries.values() if entry.story == label for each in entry.steps]
                prizes = {word for way in site.solo.ways for word in way.prize}
                if "money" in prizes and marks_in(site.reward, "loot"):
                    assert silver_in(site.reward) in {each.silver for each in paid}
                assert prizes & {item.id for item in campaign.items} <= {gain for each in paid for gain in each.gains}
    assert checked > 50


@pytest.mark.parametrize("name", RULE_SETS)
def test_silver_is_printed_as_it_is_paid(name):
    system = load_system(name)
    assert {system.treasure(275, 1, 3), system.price(275)} == {"275 silver"}


def playable():
    return [replace(each, settings=replace(each.settings), heroes=dict(each.heroes)) for each, _ in crawls()]


def test_even_the_quickest_win_takes_twenty_decisions():
    winners = [player for [player] in games(playable(), "ohe", [Hurrier]) if player.wins()]
    assert len(winners) > 10
    assert min(len(player.decisions) for player in winners) >= 20


def test_silver_friends_and_days_can_all_be_spent_in_the_finale():
    for _, book in crawls():
        inside, waiting = (
            {},
            [next(step.win.to for step in book.entries[THRESHOLD].steps if step.say.words == "go_down")],
        )
        while waiting:
            if (key := waiting.pop()) not in inside:
                inside[key] = book.entries[key].every_step
                waiting += turns(book.entries[key], inside[key])
        costs = [step.cost for steps in inside.values() for step in steps]
        assert sum(cost.silver for cost in costs) <= -400
        assert any(cost.friends for cost in costs)
        assert any(cost.days for cost in costs)


def test_the_letter_waits_until_it_can_give_nothing_away():
    for campaign, book in crawls():
        holders = [key for key, entry in book.entries.items() if any(say.words == "old_letter" for say in entry.text)]
        assert holders == [answer(1)] * bool(campaign.mystery.letter)


def test_a_test_is_offered_in_the_words_of_its_text():
    def doing(text):
        return daring(text, first_test(text)).data["doing"]

    assert doing("Sails roll by. Catching them, [a test](test:hard/Might), wins a pie.") == "catching them"
    assert doing("Getting clear is [a test](test:hard/Agility).") == "getting clear"
    assert doing("Nothing else is [a test](test:hard/Agility).") == ""


def test_a_title_is_not_left_to_look_like_a_choice():
    assert without_title("**Ant gold.** Ants heap up spoil.") == "Ants heap up spoil."
    assert without_title("**Blind beekeeper.** He has candles.") == "You come upon the blind beekeeper. He has candles."


def test_an_item_keeps_its_tale_but_not_the_gms_rule():
    assert (
        tale_of("It gives [light healing](term:light healing). Three sips. It hums at dusk, once a day.")
        == "It hums at dusk."
    )
    assert tale_of("Once a week, it answers a question.") == "It answers a question."


def test_a_reader_wins_most_games_and_far_more_than_a_gambler():
    campaigns = playable()
    pairs = [[player.wins() for player in pair] for name in RULE_SETS for pair in games(campaigns, name)]
    read, gambled = zip(*pairs, strict=True)
    assert 0.55 <= sum(read) / len(read) <= 0.8
    assert (sum(read) - sum(gambled)) / len(read) >= 0.3


def test_at_most_one_hex_in_five_has_nothing_to_decide():
    for _, book in crawls():
        hubs = [book.entries[hex_key(label)] for label in book.hexes]
        empty = [hub for hub in hubs if not any(not step.must and not step.needs for step in hub.every_step)]
        assert len(empty) <= len(hubs) / 5


def test_the_ways_of_a_place_differ_and_knowledge_helps_at_most():
    places = [
        entry
        for _, book in crawls()
        for entry in book.entries.values()
        if entry.key.startswith("scene at") and entry.steps
    ]
    places = [[step for step in entry.steps if step.hope != NOTHING] for entry in places]
    places = list(filter(None, places))
    for ways in places:
        stakes = [(step.hope, step.fear, step.peril, step.cost, step.foe, step.needs) for step in ways]
        assert all(stakes.count(each) == 1 for each in stakes) or len({step.test for step in ways}) > 1
    helped = [ways for ways in places if any(step.needs or (step.test and step.test.eased_by) for step in ways)]
    assert len(helped) > 0.9 * len(places)


def test_a_right_guess_gets_into_the_finale():
    for campaign, book in crawls():
        [way_in] = [each for each in book.entries[hex_key(campaign.mystery.heart)].steps if each.win.to == THRESHOLD]
        assert is_always_open(way_in)
        assert any(step.say.words == "go_down" and is_always_open(step) for step in book.entries[THRESHOLD].steps)


def test_each_hero_has_an_opening():
    for campaign, book in crawls():
        tests = [step.test for entry in book.entries.values() for step in entry.every_step if step.test]
        assert {test.talent.hero for test in tests if test.talent} == {
            hero["name"] for hero in campaign.heroes["ohe"][:3]
        }


def test_the_entries_of_one_story_are_far_apart():
    for _, book in crawls():
        stories = [entry.story for entry in book.entries.values()]
        near = [number for number, story in enumerate(stories) if story in stories[max(0, number - 8) : number]]
        assert len(near) <= len(stories) // 50


def test_every_row_of_decisions_can_be_played():
    campaign, _ = crawls()[0]
    draft = Draft(campaign, campaign.mystery)
    for title in ("Wild scenes", "Meetings", "Settings out", "Strokes", "Eves", "Gates", "Reckonings", "Onsets"):
        for row in bundled("solo")[title].rows:
            draft.lore[next(label for label in draft.hexes if label != campaign.home)] = 0
            steps = scene_of(draft, row, campaign.by_label[campaign.home], row.id).steps
            assert len({(step.win, step.lose, step.cost, step.test) for step in steps}) == len(steps) >= 2, row.text
            assert title == "Wild scenes" or sum(map(is_always_open, steps)) >= 2, row.text


def assert_can_be_played(campaign):
    assert_sound(gamebook(campaign))
    assert {player.play() for pair in games([campaign], "spend") for player in pair} <= {EPILOGUE, DOOM, BEATEN, FALLEN}


@pytest.mark.parametrize(
    "settings",
    [
        {"cols": 3, "rows": 3},
        {"cols": 3, "rows": 3, "density": 0},
        {"cols": 4, "rows": 4, "density": 100},
        {"cols": 24, "rows": 24},
        {"land": "classic"},
        {"shape": "archipelago"},
    ],
)
def test_unusual_maps_can_be_played(settings):
    for tone in ("grim", "whimsical"):
        campaign = rolled(1, tone=tone, **settings)
        assert_can_be_played(campaign)
        assert len(gamebook(campaign).entries) < 400


def test_a_format_1_campaign_can_be_played(tmp_path):
    assert_can_be_played(load(copytree(Path(__file__).parents[2] / "fixtures/format-1", tmp_path / "kit")))


def test_bare_sites_and_a_map_in_pieces():
    campaign = rolled("bare", cols=5, rows=5)
    for hex in campaign.hexes:
        if hex.site:
            hex.site = Site(kind="point of interest", name=hex.site.name, now="A goat is on the roof.")
    campaign.add_hexes([Hex(label="0903", col=9, row=3, terrain="plains", written=Written(text="An island."))])
    assert_can_be_played(campaign)
    [way_back] = gamebook(campaign).entries[hex_key("0903")].exits
    assert way_back.days >= 4


def test_a_retold_site_is_played_in_the_gms_words():
    campaign = rolled("retold")
    codewords = gamebook(campaign).codewords
    hex = next(hex for hex in campaign.hexes if hex.site and settled(hex.label) in codewords)
    hex.written = Written(
        sections=[Section(key="look", label="Read aloud", blocks=[Block(text="A goat is on the roof.")])],
        struck=[text_id(text) for text in texts_of(hex.site)],
        is_retold=True,
    )
    assert_can_be_played(campaign)
    assert [say.data["text"] for say in gamebook(campaign).entries[f"scene at {hex.label}"].text] == [
        "A goat is on the roof."
    ]


def test_a_campaign_with_no_mystery_is_refused():
    with pytest.raises(KitgenError, match="--no-solo"):
        gamebook(Campaign())


@pytest.mark.parametrize(
    ("text", "price", "pay"),
    [
        ("A blade worth [40 silver](loot:40/0).", 0, 40),
        ("He owes [70 silver](loot:70/1).", 70, 0),
        ("The toll is [5 silver](price:5), and she offers [30 silver](price:30).", 5, 30),
        ("She pays [40 silver](loot:40/0), or he pays [90 silver](loot:90/0).", 0, 90),
        ("He pays [10 silver](price:10) for each one.", 0, 30),
        ("A purse of 40 silver.", 0, 0),
    ],
)
def test_a_sum_is_a_price_or_pay(text, price, pay):
    assert sums_in(text) == (price, pay)


def test_a_reward_of_several_sums_pays_the_greatest():
    assert silver_in("The bounty is [225 silver](loot:225/0). If spared, she gives [20 silver](loot:20/0).") == 225


@pytest.mark.parametrize(
    ("text", "gear"),
    [
        ("A boat is the reward for bringing him home.", ("boat",)),
        ("She gives her horse to whoever delivers it.", ("horse",)),
        ("He gives ten silver and his canoe.", ("boat",)),
        ("His village gives a feast, and a guide for three days.", ("guide",)),
        ("They give a purse for their boat.", ()),
        ("Rain from them gives a horse light healing.", ()),
        ("Pilgrims give their guide a flask.", ()),
    ],
)
def test_gear_is_offered_in_plain_words(text, gear):
    assert gear_in(text) == gear


def test_gear_that_an_errand_offers_is_paid():
    campaign = rolled("boats")
    for tie in campaign.ties:
        tie.payoff += " A boat is the reward." * bool(tie.payoff)
    ends = [entry for key, entry in gamebook(campaign).entries.items() if key.startswith("errand")]
    assert ends
    assert all("boat" in step.win.gains for entry in ends for step in entry.every_step)


def test_the_gms_rulings_are_left_out():
    room = "Sheets hang in rows. They smother you: [a save](save:easy/Might), or worse. A lullaby gets past."
    assert as_seen(room) == "Sheets hang in rows. They smother you."
    assert as_seen("It leads to [St. Ann](place:0101). Crossing is [a test](test:hard/Wits).").endswith("0101).")
    assert without_rulings("She knew them. It gives advantage on one attempt to sway her.") == "She knew them."


def test_only_the_choices_give_numbers():
    text = "[A test](test:hard/Might) frees it. A dive is [a test](test:easy/Grit), or [light harm](harm:light)."
    assert without_numbers(text) == "Main strength frees it. A dive calls for endurance."
    assert without_numbers("Catching it, [a test](test:hard/Might), wins a pie.") == "Catching it wins a pie."
    assert without_numbers("Whoever stays takes [light harm](harm:light).") == "Whoever stays suffers."
    assert without_numbers("It sits for a round, by a round pit.") == "It sits for a moment, by a round pit."
    for _, book in crawls():
        for entry in book.entries.values():
            for say in entry.says():
                assert not marks_in(say.data.get("text", ""), "test", "save", "harm")


def test_the_first_answer_takes_a_journey():
    for campaign, book in crawls():
        at_home = [book.entries.get(step.win.to) for step in book.entries[hex_key(campaign.home)].steps]
        assert answer(0) not in {entry.then for entry in at_home if entry}


def test_a_place_that_was_put_right_does_not_get_worse():
    checked = 0
    for campaign, book in crawls():
        news = [step for entry in book.entries.values() if entry.story == "news" for step in entry.steps]
        for label in book.hexes - {campaign.mystery.heart}:
            if settled(label) in book.codewords:
                steps = [step for step in book.entries[hex_key(label)].steps if step.from_day]
                steps += [step for step in news if places_in(step.say.data.get("place", "")) == [label]]
                assert all(settled(label) in step.unless for step in steps)
                checked += len(steps)
    assert checked > 50


def test_the_two_ways_at_a_fork_call_for_different_things():
    for _, book in crawls():
        for key in ("fork 0", "fork 1"):
            left, right = (step.say.data["test"].approach for step in book.entries[key].steps[:2])
            assert left != right


@cache
def crawls_with_one_to_ask():
    campaigns = [deepcopy(campaign) for campaign, _ in crawls()[::2]]
    for place in (hex.place for campaign in campaigns for hex in campaign.hexes):
        if place and place.solo:
            del place.solo.askings[1:]
    return [(campaign, gamebook(campaign)) for campaign in campaigns]


def test_help_costs_a_day_and_eases_the_ways():
    checked = 0
    for _, book in crawls() + crawls_with_one_to_ask():
        for place in (entry for key, entry in book.entries.items() if key.startswith("scene at")):
            for help in (step for step in place.steps if step.say.words == "make_ready"):
                assert help.cost.days == 1
                assert {help.win.gains[0] in way.test.eased_by for way in place.steps if way.test and way.once} == {
                    True
                }
                checked += 1
    assert checked > 100


def test_where_there_is_no_choice_of_whom_to_ask_all_is_read_before_the_ways():
    checked = 0
    for campaign, book in crawls() + crawls_with_one_to_ask():
        for label in book.hexes:
            place, entry = campaign.by_label[label].place, book.entries.get(f"scene at {label}")
            if place and place.solo and place.solo.askings and entry:
                assert [say.data["whom"] for say in entry.text] == [each.whom for each in place.solo.askings]
                checked += 1
    assert checked > 100


def test_whom_you_question_decides_the_ways_and_the_other_costs_a_day():
    checked = 0
    for campaign, book in crawls():
        for label in book.hexes:
            sight = book.entries.get(f"first sight of {label}")
            if not (asked := [step for step in sight.steps if step.say.words == "question"] if sight else []):
                continue
            scene, deeds = campaign.by_label[label].place.solo, set()
            for step, other, asking in zip(asked, reversed(asked), scene.askings, strict=True):
                entry = book.entries[step.win.to]
                assert [say.data["whom"] for say in entry.text] == [asking.whom]
                assert step.unless == other.win.gains  # Leaving and coming back does not save the day.
                onward = [each for each in entry.steps if each.win.to == other.win.to]
                assert [(each.cost.days, each.needs) for each in onward] == [(1, ()), (0, other.win.gains)]
                ways = [each for each in entry.steps if each.say.words == "attempt"]
                tests = [each.foe.test if each.foe else each.test for each in ways]
                assert any(not test or step.win.gains[0] in test.eased_by for test in tests)
                deeds |= {each.say.data["deed"] for each in ways}
            assert deeds == {way.deed for way in scene.ways}
            checked += 1
    assert checked > 20


def test_a_way_is_shown_only_after_the_answer_that_explains_it():
    def borne(*deeds):
        answers = ["She saw a rope in the belfry.", "He keeps the keys of the crypt."]
        return bearings("A bell tolls by itself.", answers, [Way(deed=deed) for deed in deeds])

    assert borne("Steal his key", "Cut the rope") == [(1, False), (0, False)]
    assert borne("Muffle the bell", "Cut the rope") == [(1, True), (0, False)]
    assert borne("Steal his key", "Search the crypt") == []
    assert borne("Muffle the bell", "Take the rope to the crypt") == []


def test_a_player_who_obeys_every_order_finds_a_loop():
    [player] = next(games(playable()[:1], "ohe", [Hurrier]))
    home = player.book.entries[hex_key(player.hex)]
    home.steps.insert(0, Step(None, Outcome(f"after {player.hex}"), must=True, once=True))
    with pytest.raises(AssertionError, match="circles"):
        player.play()
    with pytest.raises(AssertionError, match=home.key):
        assert_sound(player.book)


def test_the_last_foe_is_always_met_and_never_passed_without_a_roll():
    for campaign, book in crawls():
        assert bool(book.entries[FINALE].scene) == bool(campaign.mystery.foes)
        assert turns(book.entries[FINALE], book.entries[FINALE].every_step) == {STRUGGLE}
        leads = {key: turns(entry, entry.every_step) for key, entry in book.entries.items()}
        ways_past = {key for key in leads if CHOICE in leads[key]}
        assert sorted(ways_past) == sorted(step.win.to for step in book.entries[STRUGGLE].steps)
        assert [key for key in leads if ways_past & leads[key]] == [STRUGGLE]
        assert not any(step.foe.yields for step in book.entries[STRUGGLE].steps if step.foe)
        assert not any(DOOM in onward for onward in leads.values())
        for step in book.entries[STRUGGLE].steps:
            assert step.foe or not (step.test.talent or (step.test.grade == "easy" and step.test.eased_by))


def test_knowledge_still_takes_a_roll():
    steps = [step for _, book in crawls() for entry in book.entries.values() for step in entry.steps if step.say]
    better = [step for step in steps if step.say.words == "use_knowledge"]
    assert better
    assert all(step.test and step.lose.days and not (step.test.eased_by or step.test.talent) for step in better)


def test_the_epilogue_has_every_place_and_the_hunter_but_not_what_the_ending_may_undo():
    for campaign, book in crawls():
        epilogue = book.entries[EPILOGUE]
        words = [book.codewords[step.needs[0]] for step in epilogue.memories]
        assert words == sorted(words)
        lines = {step.needs[0]: step.say for step in epilogue.memories}
        for label in (label for label in book.hexes if settled(label) in book.codewords):
            assert not (lines[settled(label)].data.get("text") and campaign.by_label[label].part)
        [at_large] = [step for step in epilogue.steps if step.say.words == "at_large"]
        assert at_large.unless
        assert all(at_large.say.data["hunter"] in lines[fate].data["text"] for fate in at_large.unless)


def test_inns_do_not_talk_of_a_trouble_that_is_over():
    checked = 0
    for campaign, book in crawls():
        for label in (label for label in book.hexes if campaign.by_label[label].settlement):
            for step in book.entries[f"inn at {label}"].every_step:
                if step.say.words in ("work", "teller"):
                    about = places_in(step.say.data.get("place") or step.say.data["text"])
                    assert {*step.unless} & {*map(settled, about)} or not about
                    checked += 1
    assert checked > 100


def test_word_of_a_place_is_not_offered_once_it_is_settled():
    steps = [step for _, book in crawls() for entry in book.entries.values() for step in entry.every_step]
    offers = [step for step in steps if step.win.to.startswith("fact ")]
    assert {step.say.words for step in offers} == {"teller", "deed_for_lore"}
    assert all(settled(step.win.to.removeprefix("fact ")) in step.unless for step in offers)


def test_an_errand_with_nothing_to_choose_is_simply_paid_and_only_once():
    certain = 0
    for _, book in crawls():
        for step in (step for entry in book.entries.values() for step in entry.steps):
            if step.win.to.startswith("errand"):
                end = book.entries[step.win.to]
                assert len(end.scene.steps) > 1 if end.scene else step.once and end.steps[0].must
                certain += not end.scene
    assert certain


def test_no_hero_has_the_first_name_of_somebody_in_the_world():
    for campaign, _ in crawls():
        names = {person.name.partition(" ")[0] for person in campaign.people}
        assert names.isdisjoint(hero["name"].split()[0] for hero in campaign.heroes["ohe"])


def test_a_horse_is_worth_no_less_than_the_quiet_that_it_buys():
    assert GEAR_PRICES["horse"] >= -PRIZES["deep cover"].alarm * BAG


def test_each_faction_has_its_own_boon_and_its_price():
    for _, book in crawls():
        courts = [entry for key, entry in book.entries.items() if key.startswith("court of")]
        assert len({entry.text[0].data["boon"] for entry in courts}) == len(courts)
        assert all(step.cost.alarm for entry in courts for step in entry.steps)


def test_a_trait_that_needs_a_referee_is_a_talent():
    hero = {"traits": [{"name": "Cousins Everywhere"}, {"name": "First In"}, {"name": "Door Opener"}]}
    assert rule_set("ohe").talents(hero) == {"Charm": "Cousins Everywhere", "Might": "Door Opener"}


@pytest.mark.parametrize(
    ("rule", "knack"),
    [
        ("Whatever is shared out with this knife seems fair to everyone present.", "Charm"),
        ("It hisses in its owner's ear when a thief touches the goods.", "Sense"),
        ("It rolls towards the nearest way down.", "Sense"),
        ("Each sip gives [light healing](term:light healing).", "healing"),
    ],
)
def test_an_items_use_follows_from_its_rule(rule, knack):
    assert things_of([Item(id="i1", name="it", rule=rule, at="", owner="")])["i1"].knack == knack


@pytest.mark.parametrize(
    ("name", "nature", "note", "told"),
    [
        ("Free miner", "person", "Never kneels.", "the free miner, who never kneels."),
        ("The Dragon", "dragon", "Exact, and vain. Sleeps.", "the Dragon: exact, and vain."),
        ("Borer", "beast", "Comes through the roof.", "the borer, which comes through the roof."),
        ("Bear", "beast", "Its claws are long.", "the bear. Its claws are long."),
    ],
)
def test_a_foe_is_introduced_in_a_sentence(name, nature, note, told):
    assert introduced(Creature(name=name, rank="fair", text=note, nature=nature)) == told


def test_an_item_is_named_in_one_knack_at_most_and_keeps_that_one():
    names = [name for row in bundled("solo")["Knacks"].rows for name in row.cells["things"].split(", ")]
    assert len(names) == len(set(names))
    item = Item(id="i1", name="the Giant’s Belt", rule="Its wearer then needs a meal of food.", at="", owner="")
    assert things_of([item])["i1"].knack == "Might"


def test_an_offer_that_cannot_be_taken_is_not_printed():
    assert without_idle_offers("A herd grazes. She gives lessons in yodelling.", []) == "A herd grazes."
    assert without_idle_offers("A herd grazes. She gives a week's mutton.", []).endswith("mutton.")


def test_a_rider_fetches_the_last_clue_only_where_it_is_far():
    offered = 0
    for campaign, book in crawls():
        clues = {clue.at for clue in campaign.mystery.conclusions[-1].clues}
        for label in book.hexes:
            for step in (step for step in book.entries[hex_key(label)].steps if step.win.to == "clue by rider"):
                assert label not in clues
                assert step.cost.silver < 0
                assert book.entries[step.win.to].then == answer(book.questions - 1)
                offered += 1
    assert offered


def test_dice_are_rolled_for_the_reader():
    assert with_dice_rolled("**[1d1](dice:1d1) geese** eye [1d1+2](dice:1d1+2) dogs.", Stream(1)).endswith(
        "three dogs."
    )
    assert with_dice_rolled("**[1d1](dice:1d1) geese** hiss.", Stream(1)) == "**Two geese** hiss."


def test_the_strips_hold_every_throw_equally_often():
    rolled_dice = throws("2d6", Stream(1))
    totals = [sum(next(rolled_dice)) for _ in range(108)]
    assert [totals.count(total) for total in (2, 7, 12)] == [3, 18, 3]
