"""The best play when the next room is unknown: the chance of escape, and the most XP on average.

Keys, Level and XP never fall, so states are solved backwards, one place (Keys and Level) at a time. Only traps
and rests go round in circles, and those are swept until they settle. Values are fixed-point integers.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from operator import sub

from kitgen.games.solitaire.foresight import FALLEN, FRESH, condition, moves
from kitgen.games.solitaire.rules import (
    DEEPEST,
    MOST_KEYS,
    REST,
    ROOMS,
    SCAVENGE,
    SIDES,
    Choice,
    Hero,
    Marks,
    Room,
    choices,
    treasure,
)

Place = tuple[int, int]
"""Keys and Level."""
Values = dict[Place, list[int]]
"""What each condition is worth in each place. The last of each list is the fallen hero's."""
ONE = 1 << 40
SETTLED_CHANCE, SETTLED_XP = ONE >> 34, ONE >> 20
HORIZON = 120
"""A fall costs half of the XP held, so the best choice depends on it. Past this much, the choices stay the same."""
START = 0, 1
PLACES = [(keys, level) for keys in range(MOST_KEYS, 0, -1) for level in range(DEEPEST, 0, -1)] + [START]
"""Each comes after all that it can lead to. There are no stairs without a key."""


@cache
def _ways(keys: int) -> dict[str, int]:
    """How many of the 36 throws of two dice give each kind of room."""
    totals = range(keys + 1, keys + SIDES + 1)
    kinds = [treasure(second) if ROOMS[first] == "treasury" else ROOMS[first] for first in totals for second in totals]
    return {kind: kinds.count(kind) for kind in (*ROOMS.values(), "key", "gold")}


def _settle(
    place: Place, marks: Marks, values: Values, richer: Callable[[int], list[int]], escape: int, within: int
) -> None:
    """Solve one place. `richer` gives its values for a hero who has gained so much XP."""
    keys, level = place
    ways, here = _ways(keys), values[place]
    fall = here[FALLEN]

    def worth(kind: str) -> list[int]:
        choice = choices(kind, level, marks)[0]
        gained = richer(choice.xp)
        return [fall if then == FALLEN else gained[then] for then in moves(choice)]

    idle = ways["stairs"] * (level == DEEPEST)
    unchosen = (
        (ways["gold"], worth("gold")),
        (ways["key"], values[min(keys + 1, MOST_KEYS), level]),
        (ways["stairs"] - idle, values[keys, min(level + 1, DEEPEST)] if keys else []),
        (ways["boss"], worth("boss")),
    )
    fixed = [ways["escape"] * escape] * FALLEN
    for weight, worths in unchosen:
        if weight:
            fixed = [total + weight * value for total, value in zip(fixed, worths, strict=False)]
    empties, traps, foes = ways["corridor"] + ways["room"], ways["trap"], ways["monster"] + ways["beast"]
    # Fleeing changes nothing, so it is the same as throwing again. Moving on is never better than resting.
    if_fighting = SIDES * SIDES - idle
    if_fleeing = if_fighting - foes
    columns = fixed, worth("monster"), *map(moves, (REST, SCAVENGE, *choices("trap", level, marks)))
    rows = list(zip(range(FALLEN), *columns, strict=True))
    while True:
        before = here[:]
        for now, total, fight, rest, scavenge, trigger, disarm in rows:
            # Conditional expressions are twice as quick as `max`, and this loop is most of the solving.
            a, b, c, d = here[rest], here[scavenge], here[trigger], here[disarm]
            total += empties * (a if a > b else b) + traps * (c if c > d else d)
            fleeing = total // if_fleeing
            here[now] = fleeing if fleeing > fight else (total + foes * fight) // if_fighting
        if not empties or max(map(abs, map(sub, here, before))) <= within:
            return


def _steady(marks: Marks, fall: int, escape: int, per_xp: Values, within: int) -> Values:
    """Values when each XP gained adds a fixed amount and changes no later choice."""
    values = {place: [fall] * (FALLEN + 1) for place in PLACES}
    for place in PLACES:
        here = values[place]

        def richer(gain: int, here: list[int] = here, rates: list[int] = per_xp[place]) -> list[int]:
            return [value + gain * rate for value, rate in zip(here, rates, strict=True)]

        before: list[int] = []
        while not before or max(map(abs, map(sub, here, before))) > within:
            before = here[:]
            _settle(place, marks, values, richer, escape, within=escape)
    return values


def _escape_chances(marks: Marks, within: int) -> Values:
    return _steady(marks, 0, ONE, {place: [0] * (FALLEN + 1) for place in PLACES}, within)


def escape_chance(marks: Marks) -> Fraction:
    """For a hero who cares for nothing but getting out. It is right to eight decimals."""
    return Fraction(_escape_chances(marks, SETTLED_CHANCE)[START][FRESH], ONE)


class Strategy:
    """The choices that give the highest expected XP, without foresight."""

    def __init__(self, marks: Marks, horizon: int = HORIZON) -> None:
        self.marks, self.horizon = marks, horizon
        # Far up, one more XP is worth a half for certain, and the other half if the hero gets out.
        rates = {place: [(ONE + p) // 2 for p in row] for place, row in _escape_chances(marks, SETTLED_XP).items()}
        top = _steady(marks, horizon * ONE // 2, horizon * ONE, rates, SETTLED_XP)
        self._values = {
            horizon + gain: {
                place: [value + gain * rate for value, rate in zip(top[place], rates[place], strict=True)]
                for place in PLACES
            }
            for gain in range(choices("boss", DEEPEST, marks)[0].xp + 1)
        }
        for xp in reversed(range(horizon)):
            self._solve(xp)

    def _solve(self, xp: int) -> None:
        known, fall = self._values, Hero(0, 0, xp).score * ONE
        values = known[xp] = {}
        for place in PLACES:
            # Values run straight between changes of plan, so this first guess is often the answer.
            nearer, farther = known[xp + 2][place], known[xp + 4][place]
            values[place] = [2 * near - far for near, far in zip(nearer, farther, strict=True)]
            values[place][FALLEN] = fall

            def richer(gain: int, place: Place = place) -> list[int]:
                return known[xp + gain][place]

            _settle(place, self.marks, values, richer, xp * ONE, SETTLED_XP)

    @property
    def expected_xp(self) -> Fraction:
        return Fraction(self._values[0][START][FRESH], ONE)

    def choose(self, room: Room, hero: Hero) -> Choice:
        """Of choices that are as good as each other, the first."""
        hero = hero._replace(xp=min(hero.xp, self.horizon))

        def worth(choice: Choice) -> int:
            after = hero.after(choice)
            return self._values[after.xp][room.keys, room.level][condition(after)]

        offer = choices(room.kind, room.level, self.marks)
        safe = [choice for choice in offer if not hero.after(choice).fallen] or [offer[0]]
        enough = max(map(worth, safe)) - 16 * SETTLED_XP
        return next(choice for choice in safe if worth(choice) >= enough)
