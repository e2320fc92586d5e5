"""The entry of a hex with no site or settlement, and trails between those that nothing else ties in."""

from collections.abc import Callable, Sequence
from functools import cache

from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.marks import words_of
from kitgen.crawl.model.records import Hex
from kitgen.crawl.stocking.encounters import bestiary_creature
from kitgen.crawl.stocking.hosts import NEEDS, WILD_REACH, can_pay_off
from kitgen.crawl.stocking.marking import is_named, number_met, with_wants
from kitgen.crawl.stocking.telling import Telling, needs_of, pointer_in, story_of
from kitgen.crawl.stocking.world import World, cell
from kitgen.crawl.stories import words
from kitgen.dice.stream import Stream
from kitgen.rolltables.model import Row, holds

FEATURE_PERCENT = {"river": 65, "road": 55, "shore": 30, "land": 12}
"""How often a feature's table is tried before the terrain's."""
TIED_PERCENT = 80
EDGE_HEXES_FOR_A_TIE = 3


def _pools(world: World, hex: Hex, stream: Stream) -> dict[str, list[Row]]:
    """The rows that fit, table by table, the likeliest first."""
    tags, like = world.tags(hex), world.campaign.like(hex.terrain)
    features = [feature for feature in FEATURE_PERCENT if feature in tags]
    first = [feature for feature in features if stream.chance(FEATURE_PERCENT[feature])]
    own_terrain = [hex.terrain] if hex.terrain in world.campaign.settings.own_terrains else []
    order = dict.fromkeys([*own_terrain, *first, like, *features])
    replaced = [name for name in order if f"{name} hexes" in world.replaced]
    pools = {name: rows for name in replaced or order if (rows := world.rows(f"{name} hexes", tags))}
    return pools or {like: world.library[f"{like} hexes"].rows}


def _deal(world: World, hex: Hex, pools: dict[str, list[Row]], points_already: bool) -> tuple[str, Row]:
    """A new row whose errand can pay off; failing that any new row; failing that a repeat."""
    fresh = {name: world.fresh(rows) for name, rows in pools.items()}
    can_point = cache(lambda slot, needs: can_pay_off(world, hex, slot, needs))

    def suits(row: Row) -> bool:
        if row.id in world.own_ids or not (slot := world.pointers[row.id]):
            return True
        return not points_already and can_point(slot, needs_of(slot, cell(row, "payoff")))

    for name, rows in fresh.items():
        for row in rows:
            if row.id not in world.pointers:
                world.pointers[row.id] = pointer_in(row)
        if suited := list(filter(suits, rows)):
            return name, world.deal(suited)
    if name := next((name for name, rows in fresh.items() if rows), ""):
        return name, world.deal(fresh[name])
    name = next(iter(pools))
    return name, world.deal_at(
        hex, [row for row in pools[name] if world.pointers.get(row.id) in ("", "wild", None)] or pools[name]
    )


def stated_picture(text: str) -> str:
    """Empty if it cannot be drawn: a user's column of that name may be meant for something else."""
    try:
        return text and words.picture(text)
    except ValueError:
        return ""


def write_text(telling: Telling) -> str:
    telling.hex.foes += telling.foes()
    telling.describe()
    text = with_wants(telling.headed("text"))
    telling.dates()
    telling.tie_up(text)
    return text


def _of_factions(world: World, pools: dict[str, list[Row]]) -> dict[str, list[Row]]:
    """The new rows that show a faction at work, if there are any."""
    shown = {name: [row for row in world.fresh(rows) if "[faction" in row.text] for name, rows in pools.items()}
    return {name: rows for name, rows in shown.items() if rows} or pools


def write_wild(world: World, hex: Hex, points_already: bool = False, shows_faction: bool = False) -> None:
    stream = world.stream_for("wild", hex)
    pools = _pools(world, hex, stream)
    table, row = _deal(world, hex, _of_factions(world, pools) if shows_faction else pools, points_already)
    telling = Telling(world, hex, stream, story_of(row, "text"))
    hex.text, hex.source, hex.picture = write_text(telling), row.id, stated_picture(cell(row, "picture"))
    hex.when = ", ".join(filter(None, (table if table in FEATURE_PERCENT else "", row.when)))
    for foe in bestiary_creature(telling, cell(row, "creature")):
        name, payoff = words_of(foe.name), cell(row, "payoff")
        foe.number = number_met(f"{row.text} {payoff}", name) or foe.number
        if telling.slots.places.get(pointer_in(row)) and is_named(payoff, name) and not is_named(row.text, name):
            world.campaign.ties[-1].foes.append(foe)  # It is met at the far end.
        else:
            hex.foes.append(foe)


def _lay_trail(world: World, hex: Hex, is_shunned: Callable[[Hex], bool]) -> Hex | None:
    """Returns where it leads, if there is a trail and a place for it."""
    campaign, tags = world.campaign, world.tags(hex)
    rows = [
        row
        for row in world.rows("Trails", tags)
        if "land" in tags or not holds(row.when, frozenset({"land", world.tone}))
    ]
    ends = [each for each in world.around(hex, WILD_REACH) if holds(NEEDS["wild"], world.ground.host_tags(each))]
    if not (rows and ends):
        return None
    row, telling = world.deal(rows), Telling(world, hex, world.stream_for("trail", hex), owner=campaign.new_id("t"))
    needs = needs_of("wild", cell(row, "payoff"))

    def cost(end: Hex) -> tuple[bool, bool, int, bool]:
        is_beside = distance(hex.cell, end.cell) == 1
        return not holds(needs, world.ground.host_tags(end)), is_shunned(end), world.payoffs[end.label], is_beside

    end = min(ends, key=cost)
    telling.slots.places["wild"] = end
    text = telling.say(row.text)
    tie = telling.tie("trail", end, cell(row, "payoff"), NEEDS["wild"])
    tie.text, tie.at_needs = text, "water" if campaign.is_water(hex) else "land"
    return end


def _join_to_old_land(world: World, hexes: Sequence[Hex]) -> None:
    """The old places may have no room left for the new land's errands, so some trails always cross the join."""
    campaign, new = world.campaign, {hex.label for hex in hexes}
    edge = [hex for hex in hexes if not hex.place and any(other.label not in new for other in campaign.beside(hex))]
    crossing = sum(tie.at in new and tie.about not in new for tie in campaign.ties)
    for hex in sorted(edge, key=campaign.is_water)[: max(0, -(-len(edge) // EDGE_HEXES_FOR_A_TIE) - crossing)]:
        _lay_trail(world, hex, lambda end: end.label in new)


def lay_trails(world: World, hexes: Sequence[Hex]) -> None:
    campaign = world.campaign
    _join_to_old_land(world, hexes)
    tied = {label for tie in campaign.every_tie() for label in (tie.at, tie.about)}
    loose = [hex for hex in hexes if hex.label not in tied]
    wanted = len(loose) - len(hexes) * (100 - TIED_PERCENT) // 100
    rank = world.stream.fork("trails").rank

    def is_tied(hex: Hex) -> bool:
        return hex.label in tied

    for hex in sorted(loose, key=lambda hex: (campaign.is_water(hex), rank(hex.label))):
        if wanted > 0 and not is_tied(hex) and (end := _lay_trail(world, hex, is_tied)):
            wanted -= 1 + (end.label not in tied)
            tied |= {hex.label, end.label}
