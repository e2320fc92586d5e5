"""Factions. All are founded before any is written, since each speaks of the others."""

import re
from collections.abc import Sequence

from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.marks import first_ref
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.threads import Step, TieKind
from kitgen.crawl.stocking.cast import Cast
from kitgen.crawl.stocking.places import write_talk
from kitgen.crawl.stocking.telling import Telling
from kitgen.crawl.stocking.world import World
from kitgen.crawl.stories.story import Story
from kitgen.crawl.stories.words import LAST_DATE

FEWEST, USUAL_MOST, MOST = 3, 4, 12
HEXES_PER_FACTION = 250
CLAIMS: tuple[TieKind, ...] = ("holds", "wants")


def _seats(world: World, taken: list[Hex]) -> list[Hex]:
    """As far apart as can be. Home is neutral ground while there are other settlements."""
    towns, seats = world.towns.all, list(taken)
    count = min(world.stream.fork("factions").between(FEWEST, USUAL_MOST), max(FEWEST, len(towns) - 1))

    def merit(town: Hex) -> tuple[int, bool, int]:
        apart = min((distance(town.cell, seat.cell) for seat in seats), default=-distance(town.cell, world.home.cell))
        return -sum(town is seat for seat in seats), town is not world.home, apart

    while len(seats) < min(MOST, count + len(world.campaign.hexes) // HEXES_PER_FACTION):
        seats.append(max(towns, key=merit))
    return seats[len(taken) :]


def _prize(world: World, seat: Hex, never: str = "") -> Hex | None:
    """The nearest site on land that is least fought over; or failing that, a settlement."""
    taken = [label for faction in world.campaign.factions for label in (faction.holds, faction.wants)]
    sites, towns = (
        [hex for hex in places.around(seat, len(taken) + 2)[:12] if hex.label != never]
        for places in (world.sites, world.towns)
    )
    return min(
        sites or towns,
        key=lambda hex: (world.campaign.is_water(hex), taken.count(hex.label) + bool(hex.part)),
        default=None,
    )


def found_faction(world: World, seat: Hex, story: Story, cast: Cast | None = None) -> Telling:
    campaign, id = world.campaign, world.campaign.new_id("f")
    telling = Telling(world, seat, world.stream.fork("faction", story.id, len(campaign.factions)), story, id, cast)
    leader = telling.slots.new_person(f"leader of {id}", story.text("sex").casefold())
    faction = telling.slots.faction = Faction(id=id, name="", badge="", leader=mention(leader), seat=seat.label)
    telling.slots.places["seat"] = seat
    for claim in CLAIMS:
        prize = telling.cast.places.get(story.text(f"{claim} at").strip("[]").casefold())
        prize = prize if prize and prize.place and prize is not seat else _prize(world, seat, never=faction.holds)
        telling.slots.places[claim] = prize
        setattr(faction, claim, prize.label if prize else "")
    campaign.factions.append(faction)
    return telling


def name_faction(telling: Telling) -> None:
    faction, story = telling.slots.faction, telling.story
    assert faction
    faction.name = telling.new_name([line.text for line in story.all("name")] or ["the House of [word]"])
    faction.badge = telling.plain(story.text("badge") or "a plain ribbon")


def found_others(world: World) -> list[Telling]:
    """Those that are not the plot's."""
    tellings = []
    for seat in _seats(world, [world.campaign.by_label[faction.seat] for faction in world.campaign.factions]):
        story = world.deal(world.stories("faction", world.tags(seat)))
        tellings.append(telling := found_faction(world, seat, world.variant_of(story)))
        name_faction(telling)
        world.campaign.factions[-1].source = story.id
    return tellings


def set_at_odds(factions: Sequence[Faction]) -> None:
    """The plot's hate each other, and the rest each the next round a ring. It takes four to leave a friend."""
    plotters = [faction for faction in factions if faction.part]
    for number, faction in enumerate(factions):
        ring = plotters if faction.part and plotters[1:] else factions
        rival = ring[(ring.index(faction) + 1) % len(ring)]
        faction.rival, ally = mention(rival), factions[(number + 2) % len(factions)]
        faction.ally = mention(ally) if len(factions) > FEWEST and ally is not rival and ring is factions else ""


def _standing_alone(step: str) -> str:
    """A step is read in the timeline and at its hex, where "It" would mean nothing."""
    return re.sub(r"^It(s?)\b", lambda it: "[faction]" + "'s" * bool(it[1]), step)


def _free_day(telling: Telling, due: int, after: int) -> int:
    """One close by on which nothing else of the plot falls, so that each row of its timeline has a date."""
    campaign, stages = telling.world.campaign, range(1, LAST_DATE + 1)
    plotters = {faction.id for faction in campaign.factions if faction.part}
    taken = {step.day for step in campaign.timeline if step.owner in plotters}
    taken |= {telling.day(stage, LAST_DATE) for stage in stages}
    doom = telling.world.doom_day
    return next((day for day in (due, due + 1, due - 1, due + 2) if after < day < doom and day not in taken), due)


def write_faction(telling: Telling) -> None:
    faction, story, campaign = telling.slots.faction, telling.story, telling.world.campaign
    assert faction
    telling.slots.tier = min(telling.slots.tier, 1)  # Its people are met all over the map.
    faction.member, faction.foes = next(iter(telling.foes("member")), None), telling.foes()
    faction.leader_text, faction.aim, faction.offer = telling.one("leader"), telling.one("aim"), telling.one("offer")
    faction.enmity, faction.pact = telling.one("enmity"), telling.one("pact") if faction.ally else ""
    for claim in CLAIMS:
        if prize := telling.slots.places[claim]:
            setattr(faction, f"{claim}_text", telling.one(claim))
            telling.tie(claim, prize, story.text(f"at {claim}") or story.text(claim), "site/settlement")
    unclaimed = [f"[{claim}" for claim in CLAIMS if not getattr(faction, claim)]
    steps = [line.text for line in story.all("step") if not any(slot in line.text for slot in unclaimed)]
    turn, day = campaign.factions.index(faction), telling.world.today
    for number, text in enumerate(map(telling.say, map(_standing_alone, steps))):
        # The others are done before the plot's last stage, which may leave nothing for them to do it to.
        turns = len(steps) * len(campaign.factions)
        due = telling.day(number * len(campaign.factions) + turn + 1, turns if faction.part else turns * 4 // 3)
        day = _free_day(telling, due, after=day) if faction.part else due
        campaign.timeline.append(
            Step(day=day, hex=first_ref(text, "place") or faction.seat, owner=faction.id, text=text)
        )
    telling.tie_up()
    write_talk(telling)
