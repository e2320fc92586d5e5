import msgspec

from kitgen.dice.stream import Stream
from kitgen.games.ohe import rules
from kitgen.games.ohe.adventure import roll_adventure
from kitgen.games.ohe.heroes import roll_heroes


def test_heroes_are_legal_and_unlike_each_other():
    builds = set()
    for seed in range(500):
        level = seed % 10 + 1
        growth = sum(level >= step for step in (3, 5, 7, 9))
        heroes = roll_heroes(Stream(seed), 3, level)
        assert len({hero.calling for hero in heroes}) == len({hero.ancestry for hero in heroes}) == 3
        for hero in heroes:
            bonus = {"Fighter": 6, "Rogue": 3, "Magic User": 0}[hero.calling]
            assert sorted(hero.attributes.values()) == [11, 11, 11, 12, 13, 14]
            assert hero.hp == hero.attributes["Constitution"] + bonus + 2 * growth
            assert hero.mp == (0 if bonus else 7 + growth)
            assert len({trait.name for trait in hero.traits}) == 3
            assert len({tag.name for tag in hero.tags}) == 3 + sum(level >= step for step in (2, 6, 10))
            assert len({spell.name for spell in hero.spells}) == (0 if bonus else 3 + (level >= 4) + (level >= 8))
            assert all(1 <= spell.cost <= 3 for spell in hero.spells)
            builds.add((*hero.attributes.values(), *(trait.name for trait in hero.traits)))
    assert len(builds) > 1200


def test_adventures_are_whole_and_lead_on():
    tests = {f"{difficulty} {attribute}" for difficulty in rules.DIFFICULTIES for attribute in rules.ATTRIBUTES}
    stories = [roll_adventure(Stream(seed), 1) for seed in range(100)]
    assert len({tuple(scene.title for scene in story.scenes) for story in stories}) > 95
    assert len({scene.title for story in stories for scene in story.scenes}) == 48
    for scene in (scene for story in stories for scene in story.scenes):
        assert all(scene.number < following <= 6 for following in scene.leads_to)
        assert len(scene.leads_to) == (0 if scene.kind == "Finale" else 2)
        assert len(scene.ways) == 2
        for way in scene.ways:
            assert way.test in tests or (scene.foe and not way.test)
            assert not set("[]") & set(scene.look + scene.objective + scene.obstacle + way.success + way.failure)


def test_level_changes_the_numbers_and_not_the_story():
    low, high = (roll_adventure(Stream("one"), level).scenes[-1] for level in (1, 10))
    assert low.look == high.look
    assert high.foe == msgspec.structs.replace(low.foe, hp=2 * low.foe.hp)
