"""Choosing where a pointer leads, so that no entry is swamped with far ends."""

from collections.abc import Container

from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.records import Hex
from kitgen.crawl.stocking.world import World
from kitgen.rolltables.model import holds

NEEDS = {"site": "site", "town": "settlement", "wild": "wild, land", "home": "settlement"}
"""By slot, what its hex must be."""
MOST_PAYOFFS = {"wild": 1, "site": 2, "village": 2, "town": 3, "city": 3}
CLOSE_BY, WILD_REACH, SHORT_LIST = 4, 3, 5


def has_room(world: World, hex: Hex) -> bool:
    most = MOST_PAYOFFS[hex.settlement.size if hex.settlement else "site" if hex.site else "wild"]
    return world.payoffs[hex.label] < most


def candidates(world: World, hex: Hex, slot: str, needs: str = "") -> list[Hex]:
    """The hexes near by that a slot could mean, nearest first."""
    if slot == "home":
        return [world.home] * (hex is not world.home)
    near = (
        world.around(hex, WILD_REACH)
        if slot == "wild"
        else (world.sites if slot == "site" else world.towns).around(hex, 3)
    )
    return [other for other in near if holds(needs or NEEDS[slot], world.ground.host_tags(other))]


def can_pay_off(world: World, hex: Hex, slot: str, needs: str = "") -> bool:
    """Whether there is a host within a few days that has room."""
    near = candidates(world, hex, slot, needs)[: None if slot == "wild" else SHORT_LIST]
    return any(has_room(world, other) and distance(hex.cell, other.cell) <= CLOSE_BY + 1 for other in near)


def choose_host(world: World, hex: Hex, slot: str, needs: str, taken: Container[str]) -> Hex | None:
    """With `needs`, it is to hold a far end, and any hex is better than none. Without, it is only spoken of."""
    near = candidates(world, hex, slot, needs)
    if needs and not near:
        others = sorted((other for other in world.around(hex, 3 * CLOSE_BY)), key=lambda other: other.label in taken)
        fitting = (
            other
            for each in (needs, NEEDS[slot], "land", "")
            for other in others
            if holds(each, world.ground.host_tags(other))
        )
        return next(fitting, None)
    rank = world.stream_for(f"host {slot}", hex).rank

    def cost(other: Hex) -> tuple[bool, bool, int, int]:
        hexes = distance(hex.cell, other.cell)
        load = world.payoffs[other.label] if needs else 0
        remoteness = hexes if slot == "town" else max(0, hexes - CLOSE_BY + (slot == "wild") * 2)
        # A plot's wild hex is named for one spot in it, which another story's "in [wild]" would not suit.
        in_plot = bool(other.part) * (6 if slot == "wild" else 2 * bool(needs))
        penalty = remoteness + 2 * load + 3 * world.campaign.is_water(other) + in_plot
        return other.label in taken, bool(needs) and not has_room(world, other), penalty, rank(other.label)

    return min(near if slot == "wild" else near[: 2 * SHORT_LIST], key=cost, default=None)
