"""Symbols of animals and monsters, most of them side on and facing right. Each is worked out when first wanted."""

from collections.abc import Callable

from kitgen.crawl.plans.people import PEOPLE
from kitgen.crawl.plans.shorthand import both_sides, crown, limb, ribs, solid, star, stroke, taper
from kitgen.draw.pen import unit


def _mirrored(points: list[complex]) -> list[complex]:
    return [point.conjugate() for point in points]


def _pair(points: list[complex], *widths: float) -> str:
    return limb(points, *widths) + limb(_mirrored(points), *widths)


def _dots(radius: float, *points: complex) -> str:
    return "".join(f"C{at.real:.1f} {at.imag:.1f} {radius}" for at in points)


def _bands(points: list[complex], *widths: float, every: int = 2) -> str:
    curved = ((a, (a + b) / 2 + (a - b) * 0.18j, b) for a, b in ribs(points, *widths)[1:-1:every])
    return "".join(map(stroke, curved))


def _snake(points: list[complex], *widths: float) -> str:
    """With its head at the last point."""
    at, way, size = points[-1], unit(points[-1] - points[-2]), widths[-1]
    head = limb([at - way * size * 0.6, at + way * size * 1.9], size, size * 1.55, size * 1.15, size * 0.5)
    eyes = _dots(round(size / 14, 2), *(at + way * size * complex(0.7, side) for side in (0.36, -0.36)))
    return f"L {limb(points, *widths)}{head}|f {_bands(points, *widths)}|k {eyes}"


def _serpent() -> str:
    spine = [-14 + 1j, -11 + 5j, -7.4 + 2j, -7 - 4j, -2.6 - 5j, -1 + 0j, 0.6 + 5j, 5 + 4.6j, 6.4 - 1j, 10 - 3j]
    widths = (0.4, 2.6, 3.2, 3, 2.3)
    spots = _dots(0.4, *((a + b) / 2 for a, b in ribs(spine, *widths)[6:-2:2]))
    return f"n M13 -4.6 16.4 -6.4 17.2 -7.8M16.4 -6.4 18 -6.4|{_snake(spine, *widths)}|k {spots}"


def _hydra() -> str:
    necks = (
        [-3 + 6j, -8 + 4j, -10 - 1j, -13.6 - 2.4j],
        [3 + 6j, 8 + 4j, 10 - 1j, 13.6 - 2.4j],
        [-2 + 5j, -5 - 1j, -5 - 6j, -8.4 - 9j],
        [2 + 5j, 5 - 1j, 5 - 6j, 8.4 - 9j],
        [5j, 0.8 - 1j, -0.8 - 7j, -11j],
    )
    feet = taper("-4 8 -6 12 -8.6 12.6", 4, 2, 1.4) + taper("4 8 6 12 8.6 12.6", 4, 2, 1.4)
    body = f"L O0 7.4 6.6 4.4{feet}{taper('4 8 11 9.6 16 6', 4, 2, 0.3)}|n M-2.6 6Q0 7.4 2.6 6M-2.6 8.6Q0 10 2.6 8.6"
    return "|".join([*(_snake(neck, 3.2, 2.2, 2.4) for neck in necks), body])


def _lizard() -> str:
    spine, widths = [-15 + 5j, -11 + 1j, -5 + 0j, 2 + 0j, 7 + 0j], (0.3, 2.4, 5.4, 5, 2.8)
    legs = _pair([3 + 1j, 3 + 4.4j, 5.4 + 5.6j], 2, 1.2) + _pair([-4 + 1j, -3 + 4.4j, -5.6 + 6j], 2.2, 1.2)
    feet = "".join(star(1.5, 0.7, repeats=4, at=at) for at in (5.6 + 5.7j, 5.6 - 5.7j, -5.8 + 6j, -5.8 - 6j))
    return f"L {legs}{feet}|{_snake(spine, *widths)}"


def _grub() -> str:
    spine, widths = [-14 + 3j, -8 - 3j, -1 + 0j, 6 + 3j, 12 - 1j], (1.6, 4.6, 5, 4.6, 3.4)
    legs = "".join(stroke([a + (a - b) * 0.4, b + (b - a) * 0.4]) for a, b in ribs(spine, *widths)[1::2])
    return (
        f"n {legs}M13 -2Q14 -6 17 -6M13 -2Q17 -2 18 -4|W {limb(spine, *widths)}|n {_bands(spine, *widths)}"
        "|g C12.4 -1.4 2"
    )


def _spider() -> str:
    legs = [
        [1 + 0j, 4.6 + 4j, 10 + 3.6j],
        [1 + 0j, 2.6 + 6j, 6.6 + 9j],
        [0j, -1 + 6j, -3 + 10j],
        [0j, -5 + 5j, -10 + 6.6j],
    ]
    joints = "".join(stroke(leg) + stroke(_mirrored(leg)) for leg in legs)
    return f"b {joints}|g O-4.4 0 4.4 3.3O1.6 0 2.4 2|k C3.4 0.7 0.3C3.4 -0.7 0.3|f M-7 0 -4.6 -1.6 -2 0 -4.6 1.6Z"


def _dragon() -> str:
    spine = [-19 + 3j, -15 + 8j, -9 + 6j, -4 + 2j, 3 + 2j, 8 - 1j, 8.6 - 7j, 12 - 10j]
    widths = (0.4, 1.8, 3.4, 7.4, 7, 3.6, 2.8)
    barbs = "".join(
        stroke([a, a + (a - b) * (0.4 - 0.2j), a + (a - b) * 0.4j]) + "Z" for b, a in ribs(spine, *widths)[3::3]
    )
    legs = taper("-4 3 -1.6 6.6 -4 9.4 0 10.4", 4.6, 2, 1.4, 1) + taper("4.6 3 4.6 7 6 9.8 9 10.4", 3, 1.8, 1.4, 1)
    head = "M10 -11.4 14 -12 19.4 -10.2 19 -8.8 14.6 -9 18 -6.6 17 -5.8 11 -8ZM-19 5 -21.4 0 -16.6 2.4Z"
    return (
        f"{solid(barbs + 'M11 -11 7 -15 13 -11.8Z')}|L {limb(spine, *widths)}{legs}{head}|k C14 -10.6 0.3"
        "|d M3 0 1 -8 3 -15 -16 -13Q-11 -11 -12.6 -6.4 -8 -7.4 -7.6 -2.4 -4 -4 -2.6 0.6Z"
        "|b M3 0 1 -8 3 -15 -16 -13M3 -15 -12.6 -6.4M3 -15 -7.6 -2.4"
    )


def _dog(ears_and_tail: str) -> str:
    return (
        solid(
            "M-6.6 -2.4Q-2 -2 2 -3.2L4.6 -6.2 7.2 -6.6 8.2 -5.5 10.8 -5 10.4 -4 6.8 -3.4Q6 0 4.4 1.4"
            "L4.6 6 5.8 6.5 3.9 6.5"
            " 2.8 1.6Q-1 1.4 -4 -0.4L-5.4 2 -7.2 3.6 -7.4 6 -6.4 6.5 -8 6.5 -8.2 3.2 -7.2 1.4Q-7.8 -1 -6.6 -2.4Z"
            f"{taper('2.4 0 1.8 3.4 1 6 2.2 6.4', 1.4, 0.6, 0.5)}"
            f"{taper('-5 0 -3.8 2.4 -4.8 4.2 -4 6.2 -3 6.4', 1.6, 0.6, 0.5)}" + ears_and_tail
        )
        + "|w C7 -5.3 0.6"
    )


def _hound() -> str:
    return (
        _dog("M4.8 -6 5 -8.2 6.4 -6.6Z" + taper("-6.4 -2 -9 -3.4 -9.6 -6.6", 1, 0.6, 0.1))
        + "|y M3.4 -5.2 6.8 -2.8 6.2 -1.6 2.4 -4Z"
    )


def _wolf() -> str:
    ruff = "M4.6 -6 4.8 -8.8 6.6 -6.6ZM-1 -2.6 0.6 -4 1 -3.4 2.2 -5.2 2.6 -4.6 4 -6.4 7 -3.4 6.6 -1 6 -1.2 5.4 1Z"
    return _dog(ruff + taper("-6.4 -2 -9.4 -0.8 -11.6 3", 0.8, 2.2, 0.2))


def _bear() -> str:
    return (
        solid(
            "M-9 0Q-9 -5.6 -3 -5.4 0 -5 2 -6 5 -6 7 -4"
            "L9.6 -3.6 10.6 -2.2 12.6 -1.2 12 0.2 7 0.8 5.6 2.4 6.2 5.6 7.6 6.6 3.8 6.6"
            " 2.4 2.8 1.2 5.6 2 6.6 -1 6.6 -1 2.6 -3.6 2.2 -5.8 5.4 -4.6 6.6 -8.6 6.6ZC7.6 -4.4 0.8C-9.2 -2 0.6"
        )
        + "|w C9.4 -2.2 0.6"
    )


def _lion() -> str:
    legs = "".join(
        taper(leg, 3, 1.4, 1.3)
        for leg in ("-6 -1 -6 2.4 -8 4 -7.6 6.4 -6 6.6", "-5 0 -3.4 3 -4 6.2 -2.2 6.6", "3 0 4 6 6 6.6")
    )
    return (
        f"b M-7 -2Q-12 -1 -10.6 -6|Y {taper('-7.6 -1 -2 -1 5 -1', 3.6, 3.4, 5)}{legs}"
        f"|k {star(4.6, 3.8, repeats=11, at=5 - 3j)}C-10.4 -6.4 0.8"
        "|y M6 -5.6 8.6 -5.4 11 -3.6 10.4 -1.2 7.6 -0.8Q5 -2.6 6 -5.6Z|k C8.2 -4 0.2|n M10.6 -2.2 8.8 -2.2"
    )


def _hoofed(more: str) -> str:
    legs = ("-5 -1 -5.2 2 -6.8 4.2 -6.8 8", "-4.6 -1 -3.6 2 -4.4 4.4 -3.4 8", "3 -1 2.8 4 2.4 8", "4 -1 5.6 3.4 5.4 8")
    neck = taper("3.2 -1.6 5.6 -5.4 7.4 -7.8", 4.6, 2.8, 1.8) + taper("6.8 -8.2 10.8 -5.2", 2.2, 2, 1)
    body = "O-4 -1.6 3 2.6O0 -1.4 5.6 2.4M6.6 -8.6 6.8 -10.2 7.8 -8.6Z"
    return solid(body + neck + "".join(taper(leg, 2.6, 1, 0.4, 0.7) for leg in legs) + more)


def _horse() -> str:
    return _hoofed(
        taper("-6.6 -3 -8.8 -2.2 -9.8 3.4", 0.4, 1.6, 0.2) + taper("1.6 -3.8 4 -7.2 6.6 -8.8", 0.6, 1.4, 0.6)
    )


def _stag() -> str:
    antlers = "M7 -9 4.6 -12 4.8 -15M4.6 -12 2 -13.4M5.8 -10.6 3 -10.4M7.6 -9 9.4 -12 8.6 -15M9.4 -12 11.8 -13.8"
    return f"{_hoofed('M-6.6 -3 -8.2 -4 -7 -1.6Z')}|b {antlers}"


def _cattle() -> str:
    legs = "".join(taper(f"{x} 0 {x} 6", 2, 0.9, 1) for x in (-6.4, -3.8, 2, 4.6))
    body = f"M-7.4 -3.6 2 -3.8 4.6 -4.6 7.4 -3 6 2 -6.6 1.8Z{taper('6.6 -3.6 10.4 -0.4', 3.4, 3, 1.8)}"
    return (
        f"b M7.4 -4.4Q6.4 -7 8.4 -7.6M8.4 -4Q10.8 -4.6 10.8 -6.8M-7.4 -3.4Q-9.4 -2 -9 3|W {legs}{body}"
        "|k C8.4 -2.6 0.2O-4 -1.8 2 1.6O1.6 -0.4 1.6 1.8O4.6 -3 1 1.2"
    )


def _sheep() -> str:
    fleece = "".join(f"C{x} {y} 1.5" for x, y in ((-3, -0.6), (-1.2, -1.6), (1.2, -1.6), (2.6, 0), (1, 1), (-1.6, 1)))
    return (
        f"b M-2.6 2 -2.8 5M-1 2 -1 5M1 2 1 5M2.4 1 2.8 5|W {fleece}C0 0 2|k M3.6 -2.8 5.2 -2.6 6.6 -0.6 5.8 0 3.8 -1Z"
    )


def _goat() -> str:
    body = (
        "M-4.6 -1.4 2 -1.6 3.6 -4.6 5 -4.6 7 -2.6 6.2 -2 5.8 -0.4 5 -2 4.4 -1.8 3.4 1.8 -4.2 1.6Z"
        "M-4.4 -1 -5.6 -3 -3.6 -1.4Z"
    )
    return f"{solid(body)}|b M-3.8 1 -4.4 5.4M-2.6 1 -2.2 5.4M1.6 1 1.4 5.4M2.8 1 3.4 5.4M4.4 -4.6Q3.4 -8 0.8 -6"


def _pig() -> str:
    return (
        "n M-5 -1Q-8 -1 -7 -3 -6 -3.6 -6.2 -2 -7 -1 -8 -1.6|W O0 0 5.2 3R-3.8 1 1.2 3.6R2 1 1.2 3.6"
        "M3 -2.2 7.2 -0.4 7.2 1.2 3 2.2Z|g M2.8 -2 4.8 -4.2 4.8 -1.4Z|k C5.2 -0.4 0.15R7 -0.4 0.4 1.6"
    )


def _cat() -> str:
    body = (
        "M-3 4.6Q-4 0 0.4 -1.6L2.8 -1.6Q3.4 1 2.6 4L3.4 4.6ZO1.8 -3 1.9 1.5M0 -3.4 0.2 -5.8 1.6 -4.2Z"
        "M3.6 -3.4 3.4 -5.8 2 -4.2Z"
    )
    return f"{solid(body)}|b M-2.6 4.4Q-6.4 4.4 -5.4 1 -4.6 -1 -5.8 -2"


def _rat() -> str:
    body = "M-3.6 1.6Q-4 -2.4 0 -2 2 -1.8 3 -1L6 1 2 1.6ZC2.6 -1.8 0.8"
    return f"{solid(body)}|n M-3.4 1Q-7 2.6 -7.4 0 -7.6 -1.6 -9.4 -1.4M-2 1.6 -1.6 2.6 -0.4 2.6M1.6 1.6 2 2.6 3 2.6"


def _bat() -> str:
    return solid(
        both_sides(
            "M0 -1.4 0.6 -1.6 1 -3 1.3 -0.8Q3 -1 4 -3.4 7 -2.6 8.4 0.8 6.4 -0.4 5.4 1.6 3.6 0.2 2.6 2.2 1 1.4 0 3.4Z"
        )
    )


def _bird() -> str:
    wing = "M0 -2.4 1 -1.6 5 -4 11 -3.4 9 -2.4 10.4 -1.6 8 -1 8.8 0.2 6.4 0.2 6.6 1.4 4.2 1 4 2.2 1 1.6 2.4 6 0 7Z"
    return solid(f"{both_sides(wing)}O0 -3.4 1 1.5M0 -4.8 2.6 -4 0 -3.2Z")


def _crow() -> str:
    body = "M-6.4 2.8 -1 -1.4 1.2 -2.4Q1.6 -4.6 3.6 -3.8L6 -2.9 3.8 -2.4Q3.6 1.6 -0.6 2L-2.4 1.8Z"
    return f"k {body}|n M0 2 0 4.4 1.4 4.4M1.2 1.6 1.8 4.4 3 4.4"


def _goose() -> str:
    return (
        "b M-0.6 3 -0.6 5.6 1 5.6|W M-5.6 -1Q-2 0 2 -1 4.4 1 2 3 -3 4.6 -5.6 -1Z"
        f"{taper('2.2 0.6 2.4 -2.6 2.4 -5.4', 1.8, 0.8, 0.9)}"
        "C2.8 -5.4 0.9|k M3.8 -5.9 5.8 -5.1 3.8 -4.8Z|n M-3 0.8Q-1 2.6 1.2 1"
    )


def _hen() -> str:
    return (
        f"n M-0.6 3 -0.6 5 0.4 5M1 3 1.2 5 2.2 5|k {crown(0.9, 4, 2.4 - 4j)}M3.4 -3.2 4.8 -2.6 3.4 -2.1Z"
        "|w M-4.4 -3.4Q-2.4 -3.4 -1.4 -1 0.8 -0.4 1.2 -2.8 2.4 -4.4 3.5 -2.8 4.4 3.2 0 3.2 -4 2.8 -4.4 -3.4Z"
        "|n M-2 0.6Q0 2.4 1.6 0.6"
    )


def _fish() -> str:
    return (
        "k M-3.4 0 -6.6 -2.4 -5.8 0 -6.6 2.4ZM-1.6 -1.6 -1.2 -3.4 2 -2Z|w M-4 0Q2 -4.8 6 0 2 4.8 -4 0Z"
        "|k C3.6 -0.4 0.25|n M2.2 -1.9Q1 0 2.2 1.9"
    )


def _frog() -> str:
    legs = both_sides("M1.4 2.4 4.6 0.6 3.4 4.4 5.6 5M1.6 -1 3.6 -1.6 4.2 -3.6")
    return f"b {legs}|l O0 0 2.4 3.6|w C-1.4 -3 0.9C1.4 -3 0.9|k C-1.4 -3 0.2C1.4 -3 0.2C-0.7 0 0.2C0.7 1.4 0.2"


def _bee() -> str:
    return (
        "w M0.6 -1Q-5 -3.6 -2.4 -5.4 0 -6 0.6 -1ZM1 -1Q0.4 -6 2.8 -5.2 4.4 -3.6 1 -1Z|y O-0.4 0.6 3.4 2.1"
        "|b M-2 -1 -2 2.2M0.2 -1.2 0.2 2.4|k C3.4 0.4 1.3M-3.8 0.3 -5.4 0.8 -3.8 1Z|n M4 -0.6 5.4 -2.4"
    )


def _beetle() -> str:
    legs = both_sides("M2 -1.4 4.2 -2.4 4.6 -4.4M2 0.6 4.4 0.6 5.6 2M2 2.4 3.8 3.6 4 6M0.6 -4Q2.4 -5.4 0.8 -6.8")
    return f"b {legs}|k O0 -2.8 1.8 1.5|g O0 1.4 2.7 3.6|n M0 -2 0 5"


CREATURES: dict[str, Callable[[], str]] = PEOPLE | {
    "serpent": _serpent,
    "hydra": _hydra,
    "dragon": _dragon,
    "lizard": _lizard,
    "grub": _grub,
    "spider": _spider,
    "bird": _bird,
    "hound": _hound,
    "wolf": _wolf,
    "bear": _bear,
    "lion": _lion,
    "horse": _horse,
    "stag": _stag,
    "cattle": _cattle,
    "sheep": _sheep,
    "goat": _goat,
    "pig": _pig,
    "cat": _cat,
    "rat": _rat,
    "bat": _bat,
    "crow": _crow,
    "goose": _goose,
    "hen": _hen,
    "fish": _fish,
    "frog": _frog,
    "bee": _bee,
    "beetle": _beetle,
    "beast": _wolf,
}
