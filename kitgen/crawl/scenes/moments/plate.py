"""A ruled frame, which may cut through what is drawn, and the street that most moments happen in."""

from kitgen.crawl.scenes.far_houses import pale_house
from kitgen.crawl.scenes.geometry import P, Points, box, noise, taper
from kitgen.crawl.scenes.near_houses import BUILDS, near_house
from kitgen.crawl.scenes.palette import Palette
from kitgen.crawl.scenes.places.settlements import landmark
from kitgen.crawl.scenes.places.streets import cobbles
from kitgen.crawl.scenes.plants import tree, tuft
from kitgen.crawl.scenes.sky import cloud, sky
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.vernaculars import WHITEWASH, vernacular

WIDE, BELOW = 300, 8
"""What is always seen: so much across, and so far below the origin."""
HORIZON = -36


class Plate(Stage):
    """The origin is in the middle of the near ground. A low box shows more to the sides, and a tall one more above."""

    def __init__(self, palette: Palette, setting: Setting, key: str, seen: complex, needed: float) -> None:
        super().__init__(palette, setting, "moment", key)
        self.half, self.foot = seen.real / 2, BELOW + (seen.imag - needed) / 4
        self.head = self.foot - seen.imag

    def strip(self, top: float, bottom: float) -> Points:
        """From side to side."""
        return box(P(-self.half - 2, top), 2 * self.half + 4, bottom - top)

    def wings(self, start: float, step: float) -> list[float]:
        """Places on both sides, from `start` outwards to the frame, the farthest first."""
        count = max(0, int((self.half - start) / step + 1.6))
        return [(start + step * number) * side for number in reversed(range(count)) for side in (-1, 1)]


def heavens(p: Plate, weather: str, horizon: float = HORIZON, open_at: float = 0) -> None:
    """Drawn too large, so that it fades only beyond the frame."""
    air, half, depth = p.part(), p.half * 1.3, max(90 if weather == "night" else 150, (horizon - p.head) * 1.2)
    sky(air, weather, 2 * half, depth, half + open_at)
    p.put(air, P(-half, horizon - depth))


def earth(p: Plate, horizon: float = HORIZON, *, paved: bool = True) -> None:
    p.fill(ground := p.strip(horizon, p.foot + 2), p.palette.sand if paved else p.earth)

    def tone(z: complex) -> float:
        return -0.02 + 0.26 * (z.real / p.half) ** 2 + 0.22 * noise(p.phase + z.imag * 0.3 + noise(z.real * 0.02))

    p.hatch(ground, 0, 1.5, 0.4, tone, 14)
    for x in taper(-p.half, p.half, int(p.half / 11)):
        near = p.u(0.3, 1)
        at = P(x, horizon + (p.foot - horizon) * near)
        if paved and p.setting.urban and not p.palette.snow:
            p.put(cobbles(p), at, 0.3 + near * 0.7)
        elif p.terrain != "desert":
            p.put(tuft(p), at, near)


def house(p: Plate, at: complex, size: float, way: int = 1, *, thatched: bool = False) -> None:
    """One that is `thatched` has a known outline, for things to be set against."""
    style, build = (WHITEWASH, 0) if thatched and p.terrain != "desert" else (vernacular(p), p.count_off() % BUILDS)
    p.put(near_house(p, style, build, 1, p.lit), at, size, way)


def rooftops(p: Plate, level: float, size: float) -> None:
    """Pale houses and a few trees, right across."""
    for number, x in enumerate(p.wings(15 * size, 33 * size)):
        if number % 5 == 2 and abs(x) > 100:
            tree(p, p.terrain, P(x, level), 36 * size)
        else:
            far = pale_house(p, vernacular(p), number % BUILDS, p.setting.storeys)
            p.put(far, P(x, level + p.u(0, 2)), size * p.u(0.85, 1.1), 1 if x < 0 else -1)


def street(
    p: Plate, weather: str = "clouds", clear: float = 150, open_at: float = 0, tower: float | None = None
) -> None:
    """Its near houses stand `clear` of the middle, and the settlement's `tower` so far across."""
    heavens(p, weather, open_at=open_at)
    if weather == "clear" and p.head < -140:
        for at, size in ((-84 - 116j, 0.8), (104 - 104j, 0.65)):
            p.put(cloud(p), at, size, 1.2)
    earth(p)
    if tower is not None:
        landmark(p, P(tower, HORIZON), 44)
    rooftops(p, HORIZON + 1, 0.8)
    for way in (1, -1):
        house(p, P(-way * (clear + 8), -22), 1.26, way)
