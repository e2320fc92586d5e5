"""What a subject knows of its surroundings, and what it tells them in return."""

from collections import defaultdict
from typing import NamedTuple

from kitgen.crawl.scenes.geometry import P, Points
from kitgen.crawl.scenes.nib import Nib, T
from kitgen.crawl.scenes.palette import Palette


class Setting(NamedTuple):
    terrain: str
    tilt: float
    """How far we look down: the height of a circle on the ground, as a share of its width."""
    ruined: bool = False
    lit: bool = False
    overgrown: bool = False
    riverside: bool = False
    urban: bool = False
    adorned: bool = False
    """Things are to be fixed all over it."""
    hung: bool = False
    """Things are to hang across it, and need a clear sky behind them."""
    awash: bool = False
    """There is only water to stand in."""
    settlement: int | None = None
    """Its number among the settlements of its book, if it is one."""
    city: bool = False

    @property
    def storeys(self) -> int:
        return 3 if self.city else 2 if self.urban else 1


class Stage(Nib):
    """A nib for a subject, which stands on the origin and is at most about 300 wide and 90 high."""

    def __init__(self, palette: Palette, setting: Setting, *key: str | int) -> None:
        super().__init__(palette, *key)
        self.setting = setting
        self.terrain, self.tilt, self.ruined, self.lit, self.overgrown, *_ = setting
        self.earth = palette.sand if self.terrain == "desert" else palette.turf
        self.leftward, self.rightward = P(-0.92, -self.tilt * 0.45), P(0.62, -self.tilt * 0.8)
        """A step along each of the two walls that meet at a building's nearest corner."""
        self.door: complex | None = None
        """Where a path should lead."""
        self.peaks: Points = []
        """Where a banner could fly."""
        self.faces: list[Points] = []
        """The outlines of what things could be fixed to."""
        self.taken: Points = []
        """Where things have been fixed."""
        self.lines: list[tuple[complex, complex]] = []
        """Where cords could be strung across it, the farthest first."""
        self.brackets: list[tuple[complex, float]] = []
        """Where a pole could stick out from a wall, and its scale, which is negative for one that points left."""
        self.hooks: Points = []
        """Where things could hang from its boughs."""
        self.panels: list[tuple[complex, float]] = []
        """Where things that are all over it belong, and how large they are there."""
        self.stands: list[list[tuple[complex, float]]] = []
        """For each of the picture's things in turn, where they could stand and how high a person is there."""
        self.spots: dict[str, list[tuple[complex, float]]] = defaultdict(list)
        """By placing, each door or window where a thing could be, and how near it is."""
        self.yards: list[tuple[complex, float]] = []
        """For each of the picture's things in turn, the middle and breadth of some open ground."""
        self.horizon: float | None = None
        """The level that its perspective needs the horizon at."""
        self.built_up = False
        """Its houses and paving hide the country."""
        self.chimney = 0j
        """The top of the last one that was built."""
        self.person = 9.0
        """The height of someone who stands beside it."""
        self._counted = int(self.phase)

    def count_off(self) -> int:
        """One more each time, so that neighbours differ."""
        self._counted += 1
        return self._counted

    def in_turn(self, *choices: T) -> T:
        """The settlements of one book take turns, so that no two look alike."""
        number = self.setting.settlement
        return self.pick(*choices) if number is None else choices[number % len(choices)]

    def part(self) -> "Stage":
        """A fresh stage, for something that is to be turned, scaled or half hidden."""
        return Stage(self.palette, self.setting, "part", self.dice.below(1 << 30))

    def offer(self, *groups: str) -> None:
        """Stands, each written "x,y,person"."""
        for group in groups:
            places = [[float(number) for number in place.split(",")] for place in group.split()]
            self.stands.append([(P(x, y), person) for x, y, person in places])

    def spot(self, across: float, back: float) -> complex:
        """A place on the ground."""
        return P(across, -back * self.tilt)
