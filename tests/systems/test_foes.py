import re
from itertools import product

import pytest
from msgspec.structs import replace
from stat_lines import BANDS, read_back, shares_in_band

from kitgen.dice.stream import Stream
from kitgen.systems.creatures import Creature
from kitgen.systems.foes import TRAITS
from kitgen.systems.ruleset import RANKS, RULE_SETS, rule_set
from kitgen.systems.system import SYSTEMS, load_system

ATTACKS = ("", "sword", "knife", "halberd", "bow", "bite", "claws", "fists", "curse", "icy touch", "wet sock")


def every_kind():
    """Every rank, build, nature and armour together, with the other traits drawn for each."""
    crossed = TRAITS["rank"], (*TRAITS["build"], None), (*TRAITS["nature"], None), TRAITS["armour"]
    for count, (rank, build, nature, armour) in enumerate(product(*crossed)):
        stream = Stream("kinds", count)
        drawn = {trait: stream.pick(TRAITS[trait]) for trait in ("bulk", "movement", "nerve")}
        drawn |= {"attack": stream.pick(ATTACKS), "number": stream.pick(("1", "3", "2d4")), "tier": stream.below(4)}
        drawn["power"] = stream.pick(("", "Whoever it bites makes a hard Grit save or sleeps."))
        yield Creature(name=f"Foe {count}", rank=rank, text="", build=build, nature=nature, armour=armour, **drawn)


KINDS = list(every_kind())
WOLF = Creature(name="Wolf", rank="fair", text="", build="skirmisher", nature="beast", number="2d4", attack="bite")


@pytest.mark.parametrize("game", BANDS)
@pytest.mark.parametrize(("part", "level"), [(0, 1), (1, 3), (2, 6), (3, 10)])
def test_lines_add_up_and_match_the_real_bestiary(game, part, level):
    shares = shares_in_band(game, KINDS[part::4], level)
    assert min(shares.values()) >= 0.9, shares


@pytest.mark.parametrize("game", SYSTEMS)
def test_lines_vary_and_are_short_and_whole(game):
    lines = [load_system(game).stat_line(creature, 1) for creature in KINDS[::53]]
    assert len(set(lines)) >= 40
    assert max(map(len, lines)) <= (400 if game == "5e" else 190)
    assert not [line for line in lines if re.search(r"[{}]|  |, ,|\(\)|^\W|[ ,;.]$", line)]


@pytest.mark.parametrize("game", BANDS)
def test_a_wolf_stays_a_wolf_and_its_pack_grows(game):
    system = load_system(game)
    young, old = (read_back(game, system.stat_line(WOLF, level))[1] for level in (1, 7))
    assert old[0] <= 2 * young[0]
    assert [system.stats(WOLF, level)["appearing"] for level in (1, 7)] in (["1d6", "2d8"], ["1d6", "4d6"])
    three = system.stats(replace(WOLF, number="3"), 10)
    assert three["appearing"] == "3" and three["hp"] > system.stats(WOLF, 1)["hp"]


@pytest.mark.parametrize("game", BANDS)
def test_rank_level_and_distance_all_bring_danger(game):
    def hp(rank, level=1, tier=0):
        foes = [replace(each, rank=rank, tier=tier) for each in KINDS[::101]]
        return sum(load_system(game).stats(foe, level)["hp"] for foe in foes)

    assert hp("weak") < hp("fair") < hp("strong") < hp("dire")
    assert hp("strong") < hp("strong", tier=3) < hp("strong", level=8)


def test_a_fair_pack_near_home_is_a_fair_fight_for_four_beginners():
    stats = load_system("5e").stats(WOLF, 1)
    assert stats["appearing"] == "1d6" and 150 <= 3.5 * stats["xp"] <= 300


def test_the_attack_decides_range_and_damage_type():
    def line(attack):
        return load_system("5e").stat_line(replace(WOLF, nature="person", attack=attack), 1)

    assert re.search(r"Rusty crossbow\. Ranged .* range 80/320 ft\. .* Piercing", line("rusty crossbow"))
    assert re.search(r"Melee .* reach 5 ft\. .* Slashing", line("sickles"))


@pytest.mark.parametrize("game", ["5e", "d20"])
def test_a_clever_creature_has_a_persons_wits_and_fights_no_better(game):
    dull, clever = (load_system(game).stats(replace(WOLF, mind=mind), 1) for mind in TRAITS["mind"])
    assert dull["i"] < -2 and clever["i"] == clever["ch"] == 0
    assert (dull["hp"], dull["attack"]) == (clever["hp"], clever["attack"])


@pytest.mark.parametrize("game", RULE_SETS)
def test_builds_change_a_fight_but_keep_to_their_rank(game):
    rules = rule_set(game)
    heroes = rules.roll_heroes(Stream("builds"), 4) * 20

    def wins(rank, build):
        foe = replace(WOLF, rank=rank, build=build)
        return sum(rules.adventurer(hero, Stream(count)).beats(foe) for count, hero in enumerate(heroes)) / len(heroes)

    rates = {rank: [wins(rank, build) for build in TRAITS["build"]] for rank in RANKS}
    assert len(set(rates["strong"])) > 2
    assert min(rates["weak"]) > 0.85 and min(rates["fair"]) > 0.55 and max(rates["dire"]) < 0.4, rates
