"""Symbols of people, living and dead. Those who stand are seen from the side, and face right."""

from collections.abc import Callable
from functools import partial

from kitgen.crawl.plans.shorthand import both_sides, solid, taper

STRIDE = ("-0.6 1 -1.2 4 -1.6 6.8 -0.8 7", "0.6 1 1.2 4 1.3 6.8 2.4 7")
LEFT_ARM, RIGHT_ARM = "-1.2 -3.4 -2.6 -1.4 -2.8 0.8", "1.2 -3.4 2.6 -1.4 2.8 0.8"
HOLDING = "1.2 -3.4 2.6 -1.6 4.4 -2.2"
GOWN = "M-1.2 -2 1.2 -2 3 7 -3 7Z"


def _figure(
    arms: tuple[str, ...] = (LEFT_ARM, RIGHT_ARM),
    legs: tuple[str, ...] = STRIDE,
    head: str = "0 -5.9",
    spine: str = "0 -3.9 0 1.8",
    dress: str = "",
    held: str = "",
) -> str:
    """`dress` joins the silhouette, and `held` is layers to go over it."""
    limbs = "".join(taper(arm, 0.8, 0.4) for arm in arms) + "".join(taper(leg, 1.3, 0.7, 0.4) for leg in legs)
    return solid(f"C{head} 1.2{taper(spine, 2.8, 2, 2.9)}{limbs}{dress}") + held


def _child() -> str:
    return f"{solid('C0 -3.2 1.2M-0.8 -1.4 0.8 -1.4 1.6 2 -1.6 2Z')}|b {both_sides('M0.8 -1 2.6 0.4M0.7 2 0.9 4.6')}"


def _ghost() -> str:
    return (
        "w M-3 -3Q-3 -7.4 0.4 -7.4 3.6 -7.4 3.4 -3L6 -2.6Q5.4 0 3.4 0.4 3.4 4 2 6.4L0.6 4.6 -1.4 7 -2.2 4.8 -5.6 6.6"
        "Q-3.2 3.6 -3.2 0.4 -5.2 0 -5.8 -2.6Z|k O-0.8 -4.4 0.35 0.6O1.6 -4.4 0.35 0.6O0.4 -1.8 0.4 0.9"
    )


def _giant() -> str:
    arms = taper("-4.4 -6 -7.6 -2 -7.2 2", 3.6, 2.6, 2) + taper("4.4 -6 7.6 -2.6 10.4 -4", 3.6, 2.6, 2)
    legs = taper("-2 2 -3.4 7 -3.4 11.6", 4, 3, 2.2) + taper("2 2 3.4 7 3.4 11.6", 4, 3, 2.2)
    return (
        f"T {taper('10.2 -0.6 11.6 -13', 1, 1.6, 3.8)}C11.6 -13 1.9"
        f"|G M-5 -7.4 5 -7.4 3.8 2 -3.8 2Z{arms}{legs}C-7.2 2.6 1.5C10.6 -4 1.5O-4.4 11.8 2.2 0.9O4.4 11.8 2.2 0.9"
        "|k M-4 0.4 4 0.4 5 5 2.6 4 1 5.6 -1 4 -3 5.4 -5 4.4Z"
        "|n M-3.6 -3.6Q-2 -2.4 -0.6 -3.4M3.6 -3.6Q2 -2.4 0.6 -3.4|w C-2.7 -10.4 0.8C2.7 -10.4 0.8|w O0 -10.2 2.6 3"
        "|k M-2.6 -9.6 0 -8.8 2.6 -9.6Q2.4 -6 0 -4.8 -2.4 -6 -2.6 -9.6ZC-1 -10.4 0.15C1 -10.4 0.15"
        "|n M-1.9 -11.7 -0.5 -11.1M1.9 -11.7 0.5 -11.1|w O0 -7.8 1.2 0.6"
    )


def _body() -> str:
    """Laid out, with the head to the west."""
    return (
        "k M6 -1.8 9.4 -1.6 10.2 -2.6 10.2 -0.6 6 -0.5ZM6 1.8 9.4 1.6 10.2 2.6 10.2 0.6 6 0.5Z"
        "|g M-5.8 -2 -4.6 -3 0 -2.2 6 -2.6 6 2.6 0 2.2 -4.6 3 -5.8 2Z|w C-7.8 0 2.1"
        f"|w {taper('-4.8 2.6 -1 2.8 -2.6 0', 1.4, 1.1)}{taper('-4.8 -2.6 -1 -2.8 -2.6 0', 1.4, 1.1)}"
        "|n M-8.2 -1.1 -8.2 -0.6M-8.2 1.1 -8.2 0.6M1 0 6 0"
    )


def _skeleton() -> str:
    """Laid out, with the head to the west."""
    limbs = (
        "M-4.4 -2.8 -1 -4.4 2.4 -4.2M-4.4 2.8 -1 4.4 2 5.4M2.6 -1.2 6.6 -2.2 10.4 -1.8 11 -3"
        "M2.6 1.2 6.6 2 10.4 2.4 11 3.6"
    )
    cage = "".join(
        f"M{x + 0.8} {-reach}Q{x - 0.8} 0 {x + 0.8} {reach}" for x, reach in ((-4.6, 2.7), (-3, 2.5), (-1.4, 2))
    )
    return (
        f"b {limbs}M-6 0 2 0|n {cage}|w M1.2 -1.9 3.2 -1 3.2 1 1.2 1.9 1.8 0Z|W C-9.4 0 2.4R-8 -1.2 2.2 2.4"
        "|k C-9 -1 0.5C-9 1 0.5|n M-6.8 -0.4 -5.8 -0.4M-6.8 0.5 -5.8 0.5"
    )


def _sleeper() -> str:
    return (
        "w R-8.4 -2.8 4 5.6|w C-5.8 0 1.8|k M-6 -1.8Q-9.2 0 -6 1.8 -7.2 0 -6 -1.8Z"
        "|g M-4 -3.2Q2 -4 7.6 -2.4 8.6 0 7.6 2.4 2 4 -4 3.2Z|w R-4 -3.2 1.6 6.4|n M0 -1.6Q3 -0.4 6 -1M0.6 1.6 4 1.4"
    )


def _tomb() -> str:
    return f"g R-14 -7 30 14|w R-12.4 -5.4 26.8 10.8|f R-11.6 -4.6 25.2 9.2R-10.6 -2.8 4 5.6|{_body()}"


PEOPLE: dict[str, Callable[[], str]] = {
    **dict.fromkeys(("person", "figures", "standing"), _figure),
    **dict.fromkeys(("bodies", "body"), _body),
    "woman": partial(_figure, legs=(), dress=f"{GOWN}C-1.3 -6.4 0.6"),
    "walking": partial(
        _figure,
        ("0 -3.4 -1.8 -1.6 -2.4 0.6", "0.6 -3.4 1.8 -1.2 3.6 -0.4"),
        ("-0.4 1 -1.4 4 -3.4 6.4 -2.4 7", "0.4 1 2 3.6 2.6 6.8 3.8 6.8"),
        "0.7 -5.9",
        "0.4 -3.9 0 1.6",
    ),
    "sitting": partial(
        _figure,
        ("0.4 -3.4 1.6 -1 3.8 -0.8",),
        ("-0.6 1.2 3.4 1.2", "3.4 1 3.4 4.8 4.6 5"),
        "0.4 -5.9",
        held="|n M-2 2.4 2 2.4M-1.6 2.4 -2 5.2M1.2 2.4 1.6 5.2",
    ),
    "kneeling": partial(
        _figure, ("1 -3.2 2.6 -1.6 4.2 -3.4",), ("0 1 1.4 4.2", "1.6 4.2 -3 4.2 -3.8 4.6"), "1.6 -5.6", "0.8 -3.7 0 1.6"
    ),
    "climbing": partial(
        _figure,
        ("0.4 -3.4 2.4 -5 3 -8", "0.4 -3 2 -1.8 3.6 -3"),
        ("-0.4 1 2.6 0.8 2.6 4 3.6 4", "-0.6 1 0.4 4.2 1 7.2 2.2 7.2"),
        "-0.4 -5.9",
        "0 -3.9 -0.6 1.6",
    ),
    "lying": partial(
        _figure,
        ("-3.4 -0.6 -1.4 -1.8 0.6 -1.2",),
        ("1 0.4 6.8 0.8 7.2 -0.6", "1 0 3.6 -2 5.6 0.6"),
        "-5.9 0",
        "-3.9 0 1.8 0",
    ),
    "digger": partial(
        _figure,
        ("1 -3.2 2.6 -1.6 4.4 -2.6",),
        head="1.6 -5.6",
        spine="1 -3.7 0 1.8",
        held="|b M3.2 -0.8 7 -6.4|k M4 -7.8Q8.4 -7.8 9.6 -3.8 7.4 -6.8 4 -7.8Z",
    ),
    "guard": partial(
        _figure,
        (HOLDING,),
        dress="M-1.4 -6.2 0 -8.2 1.4 -6.2ZM4.4 -10.4 5 -8 3.8 -8Z",
        held="|n M4.4 -8 4.4 7|w M-4.4 -3.2 -0.4 -3.2Q-0.2 0.8 -2.4 2.2 -4.6 0.8 -4.4 -3.2Z|n M-2.4 -3.2 -2.4 2",
    ),
    "archer": partial(
        _figure,
        ("1 -3.4 5.4 -3.4", "-1 -3.4 -3 -3.6"),
        held="|b M3.4 -8.4Q7.6 -3.4 3.4 1.6|n M3.4 -8.4 1.4 -3.4 3.4 1.6",
    ),
    "robed": partial(
        _figure,
        (HOLDING,),
        (),
        dress="M-1.4 -4.4Q-2.6 -6.6 -0.8 -8.6 2.6 -7.4 1.4 -4.4ZM-1 -4.4 -2.4 -3 -1.8 0 -3.2 7 2.6 7 1.2 -4.4Z"
        "M1 -3.6 3.6 -1.8 2.8 0.6Z",
        held="|w O0.4 -5.9 1.1 1.3|n M-1.8 0.4 1.6 0.4|n M4.6 -7 4.6 7|w C4.6 -7.6 0.9",
    ),
    "monarch": partial(
        _figure,
        (HOLDING,),
        (),
        dress="M-1.8 -3.9 1.6 -3.9 2.8 7 -4.6 7Z",
        held="|y M-1.5 -6.8 -2.2 -9.8 -0.8 -8.6 0 -10.2 0.8 -8.6 2.2 -9.8 1.5 -6.8Z|n M4.2 -0.6 4.8 -5|y C4.9 -5.4 0.8",
    ),
    "child": _child,
    "ghost": _ghost,
    "giant": _giant,
    "skeleton": _skeleton,
    "sleeper": _sleeper,
    "tomb": _tomb,
}
