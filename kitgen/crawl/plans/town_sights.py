"""Draws the sights of a town, each where such a thing would be."""

import re
from itertools import chain
from math import atan2, cos, degrees, dist, sin, tau

from kitgen.crawl.plans import stamps as props
from kitgen.crawl.plans import town_stamps as stamps
from kitgen.crawl.plans.props import WORKS
from kitgen.crawl.plans.reading import PLURAL
from kitgen.crawl.plans.town_reading import Sight
from kitgen.crawl.plans.town_site import Street, TownSite
from kitgen.crawl.plans.town_stamps import Palette
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point

REACH = 12
OUTLYING = {
    "field",
    "fold",
    "garden",
    "graveyard",
    "pit",
    "shaft",
    "heap",
    "tents",
    "boulder",
    "tree",
    "block",
    "mirror",
}
IN_A_YARD = {"anvil", "barrels", "cauldron", "cradle", "crates", "hives", "jars", "loom", "rack", "rope", "sacks"}
IN_A_YARD |= {"vats", "wheel", "workbench", "coffins", "trough", "table"}
IN_THE_SQUARE = {"green", "well", "statue", "gallows", "ladder", "circle", "figures", "map", "dais"}
LIKENESSES = {
    "huts": (("hut", "hall"), PLURAL),
    "mansion": (("keep",), re.compile(r"house|manor", re.IGNORECASE)),
    "mine": (("pit", "shaft"), re.compile(r"\b(mine|mining|digging)", re.IGNORECASE)),
}
"""What is drawn instead of some kinds of sight, when the legend has these words for them."""


class Sightseer:
    def __init__(self, site: TownSite, streets: list[Street], palette: Palette, stream: Stream) -> None:
        self.site, self.streets, self.palette, self.stream = site, streets, palette, stream
        self.art = Drawing()
        self.places: list[tuple[Point, float]] = []
        """The middle of each sight, and how far it reaches."""
        self.has_square = True

    def raise_sight(self, sight: Sight) -> None:
        site, (kind, words) = self.site, sight
        sited = {"gate": self._gate, "wall": self._wall, "bridge": self._bridge, "boom": self._boom, "quay": self._quay}
        if kind in sited:
            at, reach = sited[kind](), 5
        elif kind in IN_THE_SQUARE and self.has_square:
            at, reach, self.has_square = site.middle, 8, False
            self.art.place(self._stamp(kind, words), *at, scale=0.75)
        else:
            at, reach = self._plot(kind), REACH - 2
            lean = self.stream.between(-20, 20) * (kind in (*WORKS, *IN_A_YARD) and kind != "gallows")
            self.art.place(self._stamp(kind, words), *at, scale=0.95 if self.places else 1.05, angle=lean)
        self.places.append((at, reach))

    def _stamp(self, kind: str, words: str) -> Drawing:
        likeness = next(
            (name for name, (kinds, said) in LIKENESSES.items() if kind in kinds and said.search(words)), ""
        )
        if likeness or kind in WORKS:
            return stamps.work(likeness or kind, self.palette)
        inks, drawing = props.COLOUR if self.palette is stamps.COLOUR else props.MONO, Drawing()
        size, places, across = props.size_of(kind), [(0.0, 0.0)], 19.0
        if kind in IN_A_YARD:
            drawing.place(stamps.work("workshop", self.palette))
            places, across = [(-5.2, 4), (5.2, 4)], 8.6 if size.real > 1.5 * size.imag else 7
        elif PLURAL.search(words) or kind in ("figures", "tents"):
            places, across = [(-5.5, -4), (5.5, -4), (0, 5.5)], 9.5
        scale = across / max(size.real, size.imag)
        for x, y in places:
            drawing.place(props.symbol(kind, inks, scale=scale / 7), x, y, scale=scale)
        return drawing

    def _plot(self, kind: str) -> Point:
        """Clear ground, as near as may be to where it belongs and far from the other sights."""
        site, ground = self.site, self.site.ground
        shares = (1.15, 0.85, 0.7) if kind in OUTLYING else (0.45, 0.62, 0.8, 0.33, 1.15)
        rings = ([site.edge(tau * step / 20, share) for step in range(20)] for share in shares)
        banks = [site.river.line(out)[::2] for out in (17, -17)] if kind == "mill" and site.river else []
        others = [site.middle, *(at for at, _ in self.places)]
        # In a crowded town it may stand over a lane.
        for ring, reach in ((ring, reach) for ring in chain(banks, rings) for reach in (REACH - 2, 7, 4)):
            clear = [at for at in ring if ground.has(*at, 14) and ground.is_free(*at, reach) and site.outness(at) < 1.6]
            if clear := [at for at in clear if not site.is_wet(at, 11) and min(dist(at, x) for x in others) > 26]:
                at = max(clear, key=lambda at: min(70, *(dist(at, other) for other in others)))
                ground.take(*at, REACH + 1)
                return at
        at = max((site.edge(tau * step / 20, 0.6) for step in range(20)), key=lambda at: not site.is_wet(at, 11))
        ground.take(*at, REACH + 1)
        return at

    def _ways_out(self) -> list[tuple[Point, float]]:
        """The roads come first."""
        (x, y), (to_x, to_y) = self.streets[0].points[-2:]
        found = [way for way in self.site.ways_out(self.streets) if self.site.ground.has(*way[0], 6)]
        return found or [((x, y), degrees(atan2(to_y - y, to_x - x)))]

    def _gate(self) -> Point:
        at, heading = self._ways_out()[0]
        if not self.site.build.walled:
            self.art.place(stamps.GATEWAY, *at, angle=heading)
            for run in (-16, -8, 8, 16):
                turn = heading * tau / 360
                self.site.ground.take(at[0] - run * sin(turn), at[1] + run * cos(turn), 5)
        return at

    def _wall(self) -> Point:
        if not self.site.build.walled:
            self.art.place(stamps.work("yard", self.palette), *(at := self._plot("yard")))
            return at
        return min(self.site.wall, key=lambda at: max(at[1], 24) + 999 * self.site.is_wet(at, 4))

    def _boom(self) -> Point:
        """Across the river, where no road is."""
        if not (river := self.site.river):
            return self._bridge()
        runs = [run for run in (-50, 50, -30, 30, -70, 70) if self.site.ground.has(*river.at(run), 16)] or [0]
        roads = [at for street in self.streets if street.is_main for at in street.points]
        run = max(
            runs,
            key=lambda run: (
                min([20, *(dist(river.at(run), at) for at in roads)]) - 99 * self.site.in_sea(river.at(run))
            ),
        )
        boom = Path().polyline([river.at(run, -8), river.at(run, 8)])
        self.art.shape(boom, stroke=BLACK, width=2.6)
        self.art.shape(boom, stroke=WHITE, width=1.2, dash=(1, 2))
        return river.at(run)

    def _bridge(self) -> Point:
        crossings = (at for street in self.streets if street.is_main for at in street.points if self.site.in_river(at))
        if at := next(crossings, None):
            return at
        at, heading = self._ways_out()[-1]
        self.art.place(stamps.work("bridge", self.palette), *at, angle=heading)
        self.site.ground.take(*at, REACH)
        return at

    def _quay(self) -> Point:
        site = self.site
        if site.sea:
            return site.sea.at(site.piers[0], 6)
        banks = [at for at in site.river.line(3)[::3] if 0.7 < site.outness(at) < 1.3] if site.river else []
        at = next((at for at in banks if site.ground.has(*at, 20)), None) or self._plot("pool")
        if not banks and not site.is_on_stilts:
            self.art.place(self._stamp("pool", ""), *at, scale=1.3)
        for step in (-2.2, 2.2):
            self.art.place(
                stamps.BOAT, at[0] + step, at[1] + step, angle=degrees(site.river.facing) + 90 if site.river else -30
            )
        return at
