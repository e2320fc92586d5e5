"""The part of the map that the book covers: the plot's hexes, the ways between, and the fuller places near them."""

from collections import Counter
from heapq import heappop, heappush

from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.plots import Mystery
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.solo.travel import days_to_enter

ROOM = 88
"""What fits in one booklet, where a wild hex counts 1."""
SITE_ROOM, SETTLEMENT_ROOM = 4, 6
MOST_WRITTEN, WRITTEN_REACH = 6, 10
DAYS_ROUND_WATER = 3


def _room_for(hex: Hex) -> int:
    return SETTLEMENT_ROOM if hex.settlement else SITE_ROOM if hex.site else 1


def _way_to(campaign: Campaign, start: Hex, chosen: dict[str, Hex]) -> list[Hex]:
    """The quickest, from a hex to any that is chosen. On a map in pieces there may be none."""
    frontier, came_from = [(0, start.label, "")], dict[str, str]()
    while frontier:
        days, label, before = heappop(frontier)
        if label in chosen:
            way = []
            while before:
                way.append(campaign.by_label[before])
                before = came_from[before]
            return way
        if label not in came_from:
            came_from[label] = before
            for there in campaign.beside(campaign.by_label[label]):
                more = days_to_enter(campaign, there) + DAYS_ROUND_WATER * campaign.is_water(there)
                heappush(frontier, (days + more, there.label, label))
    return [start]


def country_of(campaign: Campaign, mystery: Mystery) -> dict[str, Hex]:
    home = campaign.by_label[campaign.home]

    def from_home(hex: Hex) -> tuple[int, str]:
        return distance(hex.cell, home.cell), hex.label

    written = sorted(
        (hex for hex in campaign.hexes if hex.written and from_home(hex)[0] <= WRITTEN_REACH), key=from_home
    )
    needed = [campaign.by_label[label] for label in (mystery.heart, *(clue.at for clue in campaign.clues))]
    chosen = {home.label: home}
    for hex in sorted([*needed, *(hex for hex in campaign.hexes if hex.part), *written[:MOST_WRITTEN]], key=from_home):
        chosen |= {each.label: each for each in _way_to(campaign, hex, chosen)}
    errands = [tie for tie in campaign.ties if tie.payoff or tie.kind == "job"]
    while sum(map(_room_for, chosen.values())) < ROOM:
        sides = Counter(there.label for hex in chosen.values() for there in campaign.beside(hex))
        if not (rim := [campaign.by_label[label] for label in sides if label not in chosen]):
            break
        tied = {tie.about for tie in errands if tie.at in chosen}

        def merit(hex: Hex, sides: Counter[str] = sides, tied: set[str] = tied) -> int:
            """A hex with many chosen neighbours fills a gap, and so gives a choice of ways."""
            full = 3 * bool(hex.place) + (hex.label in tied) - 3 * campaign.is_water(hex)
            return 2 * sides[hex.label] + full - from_home(hex)[0] // 2

        best = min(rim, key=lambda hex: (-merit(hex), from_home(hex)))
        chosen[best.label] = best
    return dict(sorted(chosen.items()))
