"""People, beasts and small things as they look from above. People face down the page, and beasts to the right."""

from collections.abc import Callable
from functools import partial

from kitgen.crawl.plans.people import PEOPLE
from kitgen.crawl.plans.shorthand import both_sides, crown, ring, spokes, star, taper

SHOULDERS = "M-4.6 0Q-4.6 -2 0 -2 4.6 -2 4.6 0L4.2 2 3 2 2.6 1.2 -2.6 1.2 -3 2 -4.2 2Z"
BLAZE = f"k {star(5, 2.6, 4, 2.4, repeats=5)}|w {star(2.4, 1.1, repeats=5)}"
HEAD = "W C0 0.5 2M-0.6 2.2 0 3.2 0.6 2.2Z"


def _person(under: str = "", held: str = "", head: str = HEAD) -> str:
    """Head and shoulders, with the arms reaching a little forward."""
    arms = f"w C-3.6 2.8 0.9C3.6 2.8 0.9|k {SHOULDERS}"
    return "|".join(filter(None, (under, arms, head, held)))


def _child() -> str:
    return "k O0 0 3.4 1.2|W C0 0.4 1.5"


def _flanks(joints: str, *widths: float) -> str:
    """A limb, and its fellow on the other side of the spine."""
    numbers = joints.split()
    mirrored = " ".join(f"{x} {-float(y)}" for x, y in zip(numbers[::2], numbers[1::2], strict=True))
    return taper(joints, *widths) + taper(mirrored, *widths)


def _hunter(coat: str, girth: float, tail: str, ruff: str = "") -> str:
    """Couched, with its forepaws out before it."""
    side = girth / 2
    paws = _flanks(f"2 {side - 1} 4.6 {side + 0.5} 8 {side + 0.7}", 2, 1.4, 1.3)
    paws += _flanks(f"-5.4 {side - 1.4} -4 {side + 0.6} -1.4 {side + 1}", 2.8, 1.8, 1.1)
    body = f"O-4 0 3.2 {side}O-1 0 5 {side - 0.5}O2 0 3.6 {side}"
    head = f"O6.4 0 2.2 1.9O8.6 0 2.2 0.95|k {_flanks('6.2 1.2 4.2 2.2', 1.1, 0.2)}C10.5 0 0.35"
    layers = (f"{coat} {paws}{tail}{body}", "n M-5 0 2 0", ruff, f"{coat} {head}C7.5 0.8 0.1C7.5 -0.8 0.1")
    return "|".join(filter(None, layers))


def _bear() -> str:
    paws = _flanks("3 3 5.4 5 7.6 5.2", 3.2, 2.4) + _flanks("-6 3 -5 5.2 -3 5.6", 3.2, 2.2)
    return (
        f"G {paws}O-4 0 5.4 4.8O2 0 5 4.4C-9.4 0 1|n M-6 -1 -4 -1.4M-5 1.6 -3 1.8M-1 0 1 0M1 -2.2 3 -2M1 2.2 3 2"
        "|k C6.4 2.6 0.8C6.4 -2.6 0.8|G O7.8 0 2.8 2.6O10.4 0 2 1.2|k C12 0 0.5C9 1.1 0.15C9 -1.1 0.15"
    )


def _hoofed(coat: str, girth: float, neck: float, tail: float, horns: str = "", marks: str = "") -> str:
    """`neck` is where its head begins."""
    side = girth / 2
    body = f"O-4.6 0 3.2 {side}O-1.6 0 5 {side}O1.6 0 2.8 {side - 0.3}{taper(f'2 0 {neck} 0', girth * 0.7, 1.8)}"
    hooves = "".join(f"O{x} {y} 0.7 0.4" for x in (-5.6, 2.8) for y in (side, -side))
    head = f"O{neck + 1} 0 1.7 1.4O{neck + 2.8} 0 2 0.95{_flanks(f'{neck + 0.4} 0.8 {neck - 0.6} 2.4', 0.9, 0.2)}"
    under = f"k {hooves}|k {taper(f'-7.4 0 {-7.6 - tail / 2} 0.2 {-7.6 - tail} 1.2', 0.3, 1.1, 0.1)}"
    eyes = f"k C{neck + 1.7} 0.9 0.12C{neck + 1.7} -0.9 0.12"
    return "|".join(filter(None, (under, f"{coat} {body}", marks, f"{coat} {head}", eyes, horns)))


def _antlers() -> str:
    beams = "M7 {0}1 6 {0}4 8.6 {0}7M6 {0}4 3.6 {0}5.6M7.2 {0}5.4 9.6 {0}4.4M6.5 {0}2.5 8.8 {0}2.8"
    return _hoofed("T", 5, 6.6, 1, f"b {beams.format('')}{beams.format('-')}", "n M-6 0 3 0")


def _fowl(coat: str, neck: float) -> str:
    """With its wings folded."""
    return (
        f"{coat} M-3 -1 -6.4 -1.6 -6.4 1.6 -3 1ZO-0.6 0 3.6 2.3{taper(f'1 0 {neck} 0', 2, 1.1)}"
        f"|n M1.6 -1.2Q-1 0.2 -4.4 -1.2M1.6 1.2Q-1 -0.2 -4.4 1.2|k M{neck + 1} -0.4 {neck + 2.6} 0 {neck + 1} 0.4Z"
        f"|{coat} C{neck} 0 1.1"
    )


def _crow() -> str:
    wing = "M0 -4.4 0.9 -2.4 0.9 -1.4 3.4 -2.4 6.2 0 4.6 0 4.4 0.9 3 0.5 2.4 1.3 0.8 0.9 1.5 4 0 4.4Z"
    return f"k {both_sides(wing)}"


def _rat() -> str:
    return (
        "n M-3.6 0Q-6 2 -7.4 0 -8.2 -1.4 -9.6 -1|G O-0.4 0 3.4 1.9M1.6 -1.5 5.8 0 1.6 1.5Z|k C2.6 1.4 0.5C2.6 -1.4 0.5"
    )


def _cat() -> str:
    tail = taper("-3.4 0 -3.6 3.2 0 4 2.6 3.4", 1.2, 0.9)
    return f"G O-0.6 0 3.2 2.5{tail}|G C3 0 1.9|k M2.6 -1.7 1.4 -2.8 1.4 -0.8ZM2.6 1.7 1.4 2.8 1.4 0.8Z"


def _goat() -> str:
    return "W O-1 0 4.4 2O4.4 0 2.4 1.1|n M-4 0 1 0M-5.4 0 -6.2 0|b M4 -0.6Q2 -0.8 1.6 -2.8M4 0.6Q2 0.8 1.6 2.8"


def _pig() -> str:
    ears = "M4 1 3.4 3 5.6 1.6ZM4 -1 3.4 -3 5.6 -1.6Z"
    return f"n M-5 0Q-7 -2 -7 0 -7 1 -8 0|W O0 0 5.2 3O5 0 2 1.8R6 -0.9 1.8 1.8|g {ears}"


FIGURES: dict[str, Callable[[], str]] = {
    **dict.fromkeys(("person", "figures", "standing", "walking", "climbing"), _person),
    **dict.fromkeys(("woman", "robed"), partial(_person, "g O0 0 3.8 3.8")),
    "sitting": partial(_person, "g R-2.3 0 2.1 5R0.2 0 2.1 5"),
    "kneeling": partial(_person, "g O-1.2 -3 1 1.8O1.2 -3 1 1.8"),
    "digger": partial(_person, held="b M-5 3.7 5 3.7|k M4.4 0.6Q7 3.7 4.4 6.8 5.6 3.7 4.4 0.6Z"),
    "guard": partial(_person, held="b M-3.4 -4 -3.4 6|k M-4.1 6 -3.4 8.4 -2.7 6Z|w M0.4 4.8Q5.6 6 6.2 0.8Z"),
    "archer": partial(_person, held="b M-5 4Q0 8.4 5 4|n M-5 4 5 4M0 3.4 0 8"),
    "monarch": partial(_person, "w O0 -1.4 5.2 4.6", head=f"y {star(3.3, 2, repeats=7)}|k C0 0 1.1"),
    "child": _child,
}
OVERHEAD: dict[str, Callable[[], str]] = FIGURES | {
    "lying": PEOPLE["body"],
    "hound": lambda: _hunter("T", 4.4, taper("-6.6 0 -9 0.6 -10 3", 1.1, 0.3), "b M4 -1.6 4 1.6"),
    **dict.fromkeys(("wolf", "beast"), lambda: _hunter("G", 5, taper("-6.6 0 -9.4 0.4 -12 2.6", 1, 2.4, 0.2))),
    "cat": _cat,
    "lion": lambda: _hunter(
        "Y", 5.4, taper("-6.6 0 -9.6 1 -10 4", 0.9, 0.7) + "C-10 4.4 1", f"d {star(4, 3.2, repeats=11, at=5)}"
    ),
    "bear": _bear,
    "horse": lambda: _hoofed("G", 5.4, 7, 3, marks=f"k {taper('1.4 0 7 0', 0.2, 0.9, 0.6)}"),
    "stag": _antlers,
    "cattle": lambda: _hoofed("W", 7, 5.4, 2, "b M8 -3.6Q5.6 -3.4 6 0 5.6 3.4 8 3.6", "k O-4 -1 1.8 1.3O0 1.2 1.6 1.2"),
    "goat": _goat,
    "sheep": lambda: f"W {crown(2.9, 7, -2 + 0j)}{crown(2.9, 7, 1 + 0j)}|k O4.6 0 1.7 0.9O3.8 0 0.3 2",
    "pig": _pig,
    "rat": _rat,
    "crow": _crow,
    "goose": partial(_fowl, "W", 5),
    "hen": partial(_fowl, "W", 3),
}

SMALL_THINGS = {
    "effigy": f"w C-3.6 2.8 0.9C3.6 2.8 0.9|g {SHOULDERS}|{HEAD}",
    "bell": "g C0 0 6.6|n C0 0 5.4|w C0 0 3.2|b M-1.6 0 1.6 0",
    "flame": BLAZE,
    "candle": f"w C0 0 1.9|k C0 0 0.6|n {spokes(6, 2.9, 4)}",
    "lantern": f"y R-2.2 -2.2 4.4 4.4|k C0 0 0.9|n {spokes(8, 3.6, 4.8)}",
    "jar": "b M-3.7 0 3.7 0|g C0 0 2.9|w C0 0 1.6|k C0 0 0.7",
    "urn": "b C-3.4 0 1C3.4 0 1|g C0 0 3.4|w C0 0 2.1|k C0 0 1.1",
    "bottle": "a M-4.4 -1.7 0.6 -1.7Q1.8 -1.7 2.2 -0.6L4 -0.6 4 0.6 2.2 0.6Q1.8 1.7 0.6 1.7L-4.4 1.7Z"
    "|k R4 -0.6 0.6 1.2",
    "cup": "b M2 0 3.4 0|y C0 0 2.3|n C0 0 1.4",
    "bowl": "t C0 0 3.6|a C0 0 2.5",
    "bucket": "t C0 0 3.1|a C0 0 2.2|b M-3.3 0Q0 -1.6 3.3 0",
    "basket": f"t O0 0 4.2 3.4|n O0 0 3 2.2{spokes(10, 0.8, 2.2)}|b M0 -3.4 0 3.4",
    "sacks": f"t M-3.4 -3Q0 -4.6 3.4 -3 4.6 0 3.4 3.2 0 4.4 -3.4 3.2 -4.6 0 -3.4 -3Z|n {spokes(6, 1, 2.6)}|k C0 0 0.7",
    "hives": "y C0 0 4.6|n C0 0 3.3C0 0 2|k C0 0 0.6O0 4.4 1 0.5",
    "drum": f"t C0 0 4.2|n {star(4.2, 3, repeats=8)}|w C0 0 3",
    "gem": f"a {star(3.4, repeats=6)}|n {star(1.7, repeats=6)}M0 -3.4 0 -1.7M0 3.4 0 1.7"
    "M-2.9 -1.7 -1.5 -0.8M2.9 1.7 1.5 0.8M-2.9 1.7 -1.5 0.8M2.9 -1.7 1.5 -0.8",
    "coins": "y C-2 1 1.8|y C1.8 1.6 1.8|y C0 -1.4 1.8|n C0 -1.4 0.8",
    "crown": f"y {star(4.6, 3, repeats=7)}|w C0 0 2|k {ring(7, 2.7, 0.1)}",
    "mushrooms": "g C-2.6 -1 4.2|g C4 2.4 2.8|w C-4.2 -2 0.7C-1.2 -2.6 0.7C-2 1 0.7C4.4 2 0.6",
}
