"""Symbols of trees, rocks, weather and small buildings. One with no side view looks the same in both."""

from cmath import rect
from math import tau

from kitgen.crawl.plans.shorthand import both_sides, crown, each, ring, rosette, spokes, star, stroke


def _turned(points: list[complex], count: int, *, closed: bool = False) -> str:
    """The same strokes all round the origin, each a little off in length and bearing."""
    turns = (rect(1 - n % 3 * 0.09, tau * n / count + n % 2 * 0.13) for n in range(count))
    return "".join(stroke(point * turn for point in points) + "Z" * closed for turn in turns)


def _clumps(*clumps: tuple[float, complex]) -> str:
    return "".join(crown(radius, round(radius) + 3, at) for radius, at in clumps)


def _leaves(*places: complex) -> str:
    """Scallops on the shaded side of a crown."""
    return "".join(
        f"M{x - 2:g} {y:g}Q{x - 1:g} {y + 1.8:g} {x:g} {y + 0.4:g} {x + 1.8:g} {y + 1:g} {x + 1.8:g} {y - 1:g}"
        for x, y in ((at.real, at.imag) for at in places)
    )


FROND = [0j, 3 - 1.5j, 6 - 2.4j, 9 - 1.6j, 11.4 + 1.8j, 8.6 + 0.6j, 8 + 1.6j, 6.4 + 0.3j, 5.4 + 1.3j, 4 + 0.3j]
BOUGHS = _clumps((6.4, -7 - 3j), (6, 1 - 8j), (6.2, 7.4 - 2j), (6, 4.6 + 7j), (6.2, -4.6 + 6.6j))
REEDS = "n M0 4 0 -4M-1 4Q-1.4 0 -2.8 -2.4M1 4Q1.4 1 3 -1.6M-1.8 4Q-3 1.4 -4.8 1M1.8 4Q3 2 4.8 1.8M-4 4.6 4 4.6"
REEDS += "|b M0 -5.4 0 -3.2M-3.6 -3.8 -2.6 -2.1M3.8 -3 2.9 -1.4"

SCENERY_FROM_ABOVE = {
    "tree": f"L {BOUGHS}C0 0 6"
    f"|n {_leaves(7 + 1j, 9.6 - 3j, 5 + 9j, 7 + 6j, -3 + 9j, -7 + 6j, 1 + 5j, -8 - 1j, 3 - 7j, -1 - 1j)}"
    f"|f {_leaves(-4 - 5j, 3.6 + 1j, -3 + 3j, -1 - 10j)}",
    "pine": f"l {star(10, 7, 9, 6.8, repeats=8)}|l {star(6.6, 4.2, repeats=11)}|l {star(3.4, 1.8, repeats=7)}"
    "|k C0 0 0.4"
    f"|f {spokes(16, 6.8, 8.2)}",
    "palm": f"l {_turned(FROND, 8, closed=True)}|n {_turned([0j, 6 - 0.9j, 10 + 0.8j], 8)}|k C0 0 1",
    "deadtree": f"k {_turned([-1.2j, 4 - 1.2j, 7 + 0.4j, 11 - 0.6j, 7 + 0.8j, 4 - 0.2j, 1.2j], 5, closed=True)}"
    f"|n {_turned([4 - 1j, 6 - 3.6j, 9 - 4.4j], 5)}{_turned([7 + 0.6j, 9 + 3.2j], 5)}"
    f"{_turned([6 - 3.6j, 6 - 5.6j], 5)}|k C0 0 1.6",
    "bush": f"L {_clumps((4.6, -3.6 + 1.6j), (4.4, 0.4 - 3.6j), (4.6, 3.6 + 2.6j))}"
    f"|n {_leaves(4 + 3.6j, -3 + 3j, 1 - 2j)}",
    "stump": f"t {_turned([1 - 2.4j, 5.4 - 0.6j, 2.6 + 1j], 6, closed=True)}|t C0 0 3.4|n C0 0 2.1C0 0 0.8",
    "log": "t M-8 -2 -1 -2 1 -4.4 2.4 -3.8 1.6 -2 8 -2 8 2 -8 2Q-9.4 0 -8 -2Z|w O8 0 1.3 2"
    "|n M-6 -0.6 0 -0.6M-2 0.8 5 0.8",
    "fern": f"l {rosette(5.4, 8)}",
    "reeds": REEDS,
    "flower": f"w {ring(5, 2, 1.4)}|k C0 0 0.9",
    "lilypad": "l M0 0 3.6 -1.6Q2 -4.4 -1 -3.8 -4.4 -2.6 -3.8 1 -2.6 4.4 1 3.8 3.4 3 3.9 0.8Z",
    "thorns": "b M-7 2Q-5 -5 0 -2 3 2 -1 3 -3 0 2 -3 6 -4 7 2"
    "|n M-6 -1 -7.8 -2M-3.6 -2.8 -4 -4.8M-2.6 -2.8 -3.4 -1M1.2 1.6 3 2.4"
    "M3 -3.2 2.8 -5.2M5.6 -1.8 7.4 -3M6.6 0.4 4.8 0.8M-1 3 -2 4.6",
    "rock": "w M-4.4 0 -2.4 -3.4 2 -3.8 4.6 -0.6 3 3.2 -2.4 3.4Z|g M2 -3.8 4.6 -0.6 3 3.2 -2.4 3.4 1.4 0.8Z",
    "grave": "t O0 1 2.8 5.4|g R-3.2 -6 6.4 2|n M0 -1.6 0 3.6M-1.4 0 1.4 0",
    "hut": f"t {crown(9.4, 26)}|g M0 0 7.2 -6.6Q11.6 -0.6 8.2 5.2 3 12 -6.6 7.2Z"
    f"|n {_turned([7.2 + 0j, 9.6 + 0j], 26)}{_turned([3.4 + 0.6j, 5.8 + 1j], 13)}|k C0 0 0.9",
    "house": "t R-12 -8 24 16|g M-12 8 -6 0 6 0 12 -8 12 8Z"
    "|n M-12 -8 -6 0M12 8 6 0M-8 -5.4 8 -5.4M-6 -2.7 6 -2.7M-9.6 5.4 9.6 5.4M-7.6 2.7 7.6 2.7"
    "|b R-12 -8 24 16M-6 0 6 0|w R1 -4 3.6 3.6|k R2.2 -2.8 1.2 1.2",
    "roundtable": f"w {ring(6, 7.6, 1.7)}|t C0 0 5.6|n C-2 -1 1.2C2 1.6 1.2",
    "stool": "t C0 0 2",
    "rug": f"n {each('M-10.4 {0} 10.4 {0}', range(-5, 6))}|g R-9 -5.6 18 11.2|w R-7.4 -4 14.8 8|g M-5 0 0 -3 5 0 0 3Z",
    "grate": f"k R-4 -4 8 8|w {each('R{} -4 1.4 8', range(-3, 3, 2))}|b R-4 -4 8 8",
    "raft": f"t {each('R-9 {} 18 2', range(-6, 6, 2))}|b M-6 -6.4 -6 6.4M6 -6.4 6 6.4",
    "stalagmite": "g M-3 5Q-1.4 1 -0.4 -6L0.4 -6Q1.2 1 3 5Z|n M0.4 0 1 4",
    "stalactites": "g M-8 -4 8 -4 6.6 0.6 5.2 -3 3.6 3 2 -2.6 0 6.6 -2 -2.6 -3.6 1 -4.8 -3 -6.2 2.6Z",
    "menhir": "g M-3.6 8 -3 -4 -0.6 -8 2.4 -6.4 3.8 8Z|n M1 -4 1.8 2M-1.6 2 -1.4 6",
    "haystack": "y M-7 6Q-7 -5 0 -6.6 7 -5 7 6Z|n M0 -6.6 0 -9M-4 0 -4.6 4M-1 1 -1.2 5M2.4 0 2.8 4"
    "M-2 -4 -2.8 -1.6M2 -4 3 -2M5 2 5.2 5",
    "cloud": "W C-6 1 3C-1.6 -1.4 4C3.6 -0.4 3.2C7.4 1.8 2.2R-6 1 13.4 3|n M-3 2Q-1 3 1 1.6M3 2.2Q4.6 2.8 5.6 1.6",
    "smoke": "W C0 7 0.9C0.8 4.6 1.5C-0.4 1.6 2.1C1.6 -1.8 2.7C4 -5 3C0.4 -5.4 2"
    "|n M0.4 -2.6Q2 -0.6 3.4 -2.6M3 -6Q5 -6.6 5.2 -4.6",
}
SCENERY_FROM_THE_SIDE = {
    "tree": "t M-3.6 14Q-1.2 12 -1.4 4L-5 -1 0 1 5 -1 1.4 4Q1.2 12 3.6 14Z"
    f"|L {_clumps((4.6, -6.4 - 3j), (5.4, -2 - 10j), (4.4, 4.4 - 9j), (4.6, 6.4 - 3j))}C0 -4 4.6"
    f"|n {_leaves(7 - 2j, 4 - 7j, -6 - 2j, 1 - 2.6j, -2 - 8j)}",
    "pine": "t R-1 9 2 5|l M0 -2 8 10Q0 8 -8 10Z|l M0 -8 6.2 3.4Q0 1.6 -6.2 3.4Z|l M0 -14 4.4 -3Q0 -4.4 -4.4 -3Z"
    "|n M3 5 4.6 8M1.4 5 2.2 7.6M2 -1 3.4 1.6M1 -8 2.2 -5",
    "palm": "t M-3.6 14Q-3.6 2 -0.6 -7L0.6 -7Q-1.4 2 -1 14Z|n M-3.4 10 -1.2 10M-3.2 6 -1.1 6M-2.7 2 -0.8 2"
    "M-1.9 -2 -0.3 -2"
    f"|l {both_sides('M0 -7Q6 -7 7 0 4 -4 0 -7ZM0 -7Q7 -12 11 -5 6 -8 0 -7ZM0 -7Q1 -14 7 -13 3 -11 0 -7Z')}",
    "deadtree": "k M-3.4 13Q-1 10 -1.4 2"
    "L-6 -3 -7 -8 -5.2 -3.4 -0.8 -0.6 0 -6 -1.4 -12 1 -6.4 1 1 5.4 -2.6 8.4 -8 6 -2 1.4 4Q1 10 3.4 13Z"
    "|n M-5.6 -3 -10 -4M0.6 -6.4 4 -10 4 -12.6M5.8 -2.4 10 -2.6M-0.6 -9 -3.6 -10.4",
    "bush": f"L {_clumps((3, -4 + 1j), (3.8, -1j), (3, 4 + 1j))}|n {_leaves(3.4 + 1.4j, -2 + 0.6j)}",
    "stump": "t M-5 3Q-3 2 -3 -2.4L3 -2.4Q3 2 5 3Z|w O0 -2.4 3 1|n M-1 0 -1.4 3M1.4 0 1.6 2",
    "flower": f"n M0 0 0 7|l M0 6Q0.6 3 3 3 2.6 5.6 0 6Z|w {ring(5, 1.7, 1.2)}|k C0 0 0.7",
    "rock": "w M-5 3 -3.6 -1.6 0 -3.4 3.6 -1.4 5 3Z|g M0 -3.4 3.6 -1.4 5 3 1 3 1.8 0Z",
    "boulder": "w M-8 6 -9 0 -4 -6.6 4 -7 9 -1 8 6Z|g M4 -7 9 -1 8 6 1 6 4.6 0Z|n M-4 -6.6 -3 -2.6 -5.6 0",
    "grave": "t M-4 5Q2 0 8 5Z|g M-7 5 -7 -2Q-5.4 -4.6 -3.8 -2L-3.8 5Z",
    "hut": "w R-7.6 0 15.2 8|k M-2 8 -2 4Q0 1.4 2 4L2 8Z|t M-10.6 1.4Q-4 -4 0 -10 4 -4 10.6 1.4Z"
    "|n M-7 1.4 -4.4 -2M-3.4 1.4 -2 -3M0 1.4 0 -4M3.4 1.4 2 -3M7 1.4 4.4 -2",
    "house": "g R4.6 -11 2.6 5|w R-10 -1 20 10|g M-12 -1 -8 -8.6 8 -8.6 12 -1Z|k R-1.6 3 3.2 6"
    "|n R-7.4 2 3.2 3.2R4.2 2 3.2 3.2M-5.8 2 -5.8 5.2M5.8 2 5.8 5.2M-10.6 -3.6 10.6 -3.6M-9.2 -6.2 9.2 -6.2",
    "roundtable": "t R-0.8 -2 1.6 5.4R-6 -3.4 12 1.4M-3.4 4 0 2.6 3.4 4Z",
    "stool": "b M-1.4 -1 -2.2 2.6M1.4 -1 2.2 2.6|t R-2.4 -2 4.8 1.2",
    "raft": f"t {each('C{} 0 1.5', range(-9, 10, 3))}R-10.6 -2.4 21.2 1",
}
