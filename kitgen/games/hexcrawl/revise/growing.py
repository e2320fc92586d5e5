"""Growing a map. No old hex's record changes."""

from typing import NamedTuple

from kitgen.errors import KitgenError
from kitgen.games.hexcrawl.campaign.records import Campaign, Hex
from kitgen.games.hexcrawl.land.chart import bounds
from kitgen.games.hexcrawl.land.survey import grow_land
from kitgen.games.hexcrawl.lore.siting import choose_site_hexes
from kitgen.games.hexcrawl.lore.stocking import stock
from kitgen.games.hexcrawl.lore.world import World
from kitgen.games.hexcrawl.revise.hearsay import borrowed_talk
from kitgen.games.hexcrawl.rules import LARGEST_GROWN_SIDE, MOST_HEXES


class Growth(NamedTuple):
    north: int = 0
    south: int = 0
    east: int = 0
    west: int = 0


def expand(campaign: Campaign, growth: Growth) -> list[Hex]:
    """Returns the new hexes."""
    left, top, right, bottom = bounds(campaign.by_cell)
    cols, rows = right - left + 1 + growth.east + growth.west, bottom - top + 1 + growth.north + growth.south
    if max(cols, rows) > LARGEST_GROWN_SIDE or cols * rows > MOST_HEXES:
        raise KitgenError(
            f"That would make the map {cols}x{rows}. It can grow to {LARGEST_GROWN_SIDE} hexes a side and "
            f"{MOST_HEXES:,} in all, so ask for less."
        )
    with borrowed_talk(campaign):
        hexes = grow_land(campaign, *growth)
        world = World(campaign)
        stock(world, hexes, choose_site_hexes(world, hexes), {})
    return hexes
