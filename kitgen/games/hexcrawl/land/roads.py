"""Which places are joined by road or by boat, and where the roads cross rivers."""

from heapq import nsmallest
from itertools import takewhile

from kitgen.dice.stream import Stream
from kitgen.games.hexcrawl.campaign.records import Campaign, Crossing
from kitgen.games.hexcrawl.grid import Cell, cell_of, distance, neighbours
from kitgen.games.hexcrawl.land.chart import Chart, bounds, steps_from
from kitgen.games.hexcrawl.land.network import Network, lengthen

NEIGHBOURING_TOWNS = 6
DETOUR = 3
"""Two neighbouring places get a road of their own if the way round is this many times as far."""
HEXES_FOR_A_ROAD_EACH_WAY = 600
FORDABLE_HEXES = 4


def lay_roads(chart: Chart, places: list[Cell], stream: Stream) -> None:
    network = Network(chart)
    _join_neighbours(network, places)
    _join_strays(network, places[1:], places[:1])
    _lead_out(network, places, set(chart.land), stream)


def extend_roads(chart: Chart, cells: list[Cell], places: list[Cell], stream: Stream) -> None:
    """Joins new settlements to one another and to the old roads, which run on from the old edge."""
    fresh = set(cells)
    network = Network(chart, fresh)
    old = [cell for cell in [*network.links, *chart.settled()] if cell not in fresh and cell not in chart.water]
    old_roads = list(chart.campaign.roads)
    _join_neighbours(network, places)
    for road in old_roads:
        for end in map(cell_of, (road.hexes[0], road.hexes[-1])):
            dead_end = len(network.links.get(end, ())) == 1 and end not in network.towns
            if dead_end and not fresh.isdisjoint(chart.near[end]):
                path = _way_on(network, end, fresh)
                first = list(takewhile(lambda cell: cell in fresh, path[1:]))
                if first and len(first) == len(path) - 1:
                    lengthen(road, chart.labels(path))
                    network.link(path)
    _join_strays(network, places, old)
    if not any(len(near) == 1 and cell in chart.edge and cell in fresh for cell, near in network.links.items()):
        _lead_out(network, places, fresh, stream)


def _way_on(network: Network, end: Cell, fresh: set[Cell]) -> list[Cell]:
    """From a dead end to the new roads if they are near, or else to the new edge."""
    chart = network.chart
    met = {cell for cell in fresh if cell in network.links or cell in network.towns}
    path = network.route(end, met, dry=True)
    if path and fresh.issuperset(path[1:]) and len(path) <= 12:
        return path
    return network.route(
        end, met | {cell for cell in chart.edge & fresh if not _beside_old(cell, chart, fresh)} or fresh, dry=True
    )


def _beside_old(cell: Cell, chart: Chart, fresh: set[Cell]) -> bool:
    return not fresh.issuperset(chart.near[cell])


def _join_neighbours(network: Network, places: list[Cell]) -> None:
    """Joins each pair with no third place between them, unless there is a fair way round already."""
    pairs = set()
    for place in places:
        nearest = nsmallest(NEIGHBOURING_TOWNS + 1, ((distance(place, other), other) for other in places))[1:]
        for apart, other in nearest:
            if not any(gap < apart and distance(third, other) < apart for gap, third in nearest):
                pairs.add((apart, min(place, other), max(place, other)))
    for apart, start, end in sorted(pairs):
        if not _within(network, start, end, DETOUR * apart):
            network.build(network.route(start, {end}, towards=end))


def _within(network: Network, start: Cell, end: Cell, steps: int) -> bool:
    seen = front = {start}
    for _ in range(steps):
        front = {other for cell in front for other in network.links.get(cell, ())} - seen
        seen = seen | front
    return end in seen


def _join_strays(network: Network, places: list[Cell], anchors: list[Cell]) -> None:
    reached = steps_from(anchors, network.links)
    for place in places:
        if place not in reached:
            network.build(network.route(place, reached.keys() - network.chart.water))
            reached = steps_from(anchors, network.links)


def _lead_out(network: Network, places: list[Cell], allowed: set[Cell], stream: Stream) -> None:
    """Runs roads out to the map's edge, for the world beyond and for land that is added later."""
    chart = network.chart
    wanted = 4 if len(allowed) >= HEXES_FOR_A_ROAD_EACH_WAY else min(2, (len(places) + 1) // 2)
    for side, limit in stream.shuffled(enumerate(bounds(chart.hexes))):
        gates = {cell for cell in chart.edge & allowed if cell[side % 2] == limit and not chart.is_shore(cell)}
        gates -= chart.water
        if wanted and gates:
            start = min((abs(place[side % 2] - limit), place) for place in places)[1]
            path = network.route(start, gates, dry=True)
            if path and allowed.issuperset(path):
                network.build(path)
                wanted -= 1


def ferry_islands(chart: Chart) -> None:
    """Adds boat routes, and no roads, until every settlement can be reached from home on foot and by boat."""
    network = Network(chart)
    afoot = {cell: [other for other in chart.near[cell] if other not in chart.water] for cell in chart.land}
    home = cell_of(chart.campaign.home)

    def reachable() -> dict[Cell, int]:
        return steps_from([home], {cell: afoot.get(cell, []) + network.links.get(cell, []) for cell in chart.hexes})

    reached = reachable()
    for place in chart.settled():
        if place not in reached:
            path = network.route(place, {cell for cell in reached if cell in network.towns})
            ashore = [index for index, cell in enumerate(path) if cell not in chart.water or cell == place]
            for first, last in zip(ashore, ashore[1:], strict=False):
                if last - first > 1:
                    network.add_voyage(path[first : last + 1])
            reached = reachable()


def mark_crossings(campaign: Campaign) -> None:
    """A bridge where the river is broad or people live near, and otherwise a ford. Old ones keep their kind."""
    on_road = {label for road in campaign.roads for label in road.hexes}
    flow: dict[str, int] = {}
    for river in campaign.rivers:
        for run, label in enumerate(river.hexes):
            if label in on_road and not campaign.is_water(campaign.by_label[label]):
                flow[label] = flow.get(label, 0) + run
    old = {crossing.hex: crossing for crossing in campaign.crossings}
    campaign.crossings = [crossing for label, crossing in old.items() if label in flow]
    for label in sorted(flow.keys() - old.keys()):
        near = [campaign.by_cell.get(cell) for cell in neighbours(cell_of(label))]
        busy = any(hex and hex.settlement and hex.settlement.size != "village" for hex in near)
        bridged = busy or campaign.by_label[label].settlement or flow[label] > FORDABLE_HEXES
        campaign.crossings.append(Crossing(hex=label, kind="bridge" if bridged else "ford"))
