"""Symbols of the living and the dead. Each is worked out when it is first wanted."""

from cmath import rect
from collections.abc import Callable

from kitgen.crawl.plans.shorthand import crown, limb, ribs, star, stroke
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
    coil = [rect(1.5 + 0.56 * step, step * 0.8) for step in range(15)]
    return _snake([*coil, coil[-1] + 5 - 1j, coil[-1] + 9 - 1.4j], 0.4, 2.6, 3.2, 3, 2.3)


def _hydra() -> str:
    necks = []
    for neck in (0, 4, 2, 6, 1, 5, 3, 7, 8):
        sway, reach = (-1) ** neck * 0.42, 3.1 + neck % 3 * 0.3
        points = [rect(1 + step * reach, neck * 0.7 + sway * bend) for step, bend in enumerate((0, 1, 0.7, -0.1, -0.2))]
        necks.append(_snake(points, 3.4, 2.4, 2))
    return "|".join([*necks, _snake([4 + 3j, -1 + 4.6j, -4.6, -1 - 4.4j, 3.4 - 2j, 1 + 0.4j], 2.6, 3, 2.1)])


def _dragon() -> str:
    spine = [2 + 12j, 10 + 11j, 15 + 4j, 13 - 4j, 5 - 8j, -4 - 7j, -11 - 3j, -13 + 3j, -10 + 7.4j]
    widths = (0.4, 2, 4, 8, 7.4, 3.4, 2.8)
    legs = limb([-3 - 5j, -5.6 - 0.6j, -3.6 + 3j], 3, 1.8, 1.4) + limb([11 - 2j, 7.4 + 1j, 8.6 + 5j], 4, 2, 1.4)
    claws = star(1.9, 0.8, repeats=4, at=-3.4 + 3.4j) + star(1.9, 0.8, repeats=4, at=8.8 + 5.4j)
    barbs = "".join(
        stroke([a, a + (a - b) * complex(0.3, 0.2), a + (a - b) * 0.3j]) + "Z" for b, a in ribs(spine, *widths)[4::3]
    )
    wing = "M-3 -8 -6 -17 17 -15Q12 -13 14 -9 9 -10 8 -5 3 -8 -3 -8Z"
    horns = "M-11 6 -15.4 7 -11.4 7.6ZM-9 5.6 -8.6 1.6 -8 6.4Z"
    return f"k {barbs}{horns}|L {legs}{claws}|{_snake(spine, *widths)}|g {wing}|n M-6 -17 14 -9M-6 -17 8 -5"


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


def _bird() -> str:
    feathers = [[complex(1.4, 1 + n * 1.3), complex(-4 + n * n * 0.13, 2 + n * 1.8)] for n in range(7)]
    wings = "".join(_pair(feather, 1.6, 2, 0.8) for feather in feathers)
    body = limb([-4 + 0j, 6 + 0j], 1.6, 3.6, 3, 1.8) + _pair([1 + 0j, 3 + 5j, 2.4 + 10j], 3, 2.4, 0.8)
    return f"w {wings}M-3 0 -9 -2.6 -10 0 -9 2.6Z|G {body}C6.2 0 1.4|k M7.4 -0.5 9.4 0 7.4 0.5Z|f M-4 0 -10 0"


def _body() -> str:
    """Laid out, with the head to the west."""
    trunk = limb([-6 + 0j, 2 + 0j], 4.6, 4, 3.6) + _pair([1 + 0.95j, 9.6 + 0.8j], 1.8, 1.2)
    return f"W {trunk}O10 1.1 0.6 1O10 -1.1 0.6 1|w {_pair([-5.4 + 2.5j, -1.8 + 2.7j, -2.8 + 0.3j], 1.3, 1)}C-7.8 0 1.8"


def _giant() -> str:
    trunk = "M-4.6 -8 4.6 -8 3 0 3.6 3 -3.6 3 -3 0Z"
    arms = limb([-4 - 7j, -7.4 - 3j, -7 + 2j], 3, 2.4, 1.8) + limb([4 - 7j, 7.4 - 3j, 7 + 2j], 3, 2.4, 1.8)
    legs = limb([-1.8 + 2j, -3 + 7j, -3 + 12j], 3.4, 2.6, 2) + limb([1.8 + 2j, 3 + 7j, 3 + 12j], 3.4, 2.6, 2)
    ends = "C-7 2.6 1.4C7 2.6 1.4O-3.8 12.2 2 0.9O3.8 12.2 2 0.9"
    return (
        f"G {trunk}{arms}{legs}{ends}|w M-3.1 0 3.1 0 4 4.6 0 3.6 -4 4.6ZO0 -10.2 2.2 2.6"
        "|f M-3.4 -5Q-1.6 -3.6 0 -5 1.6 -3.6 3.4 -5M0 -5 0 -1M-3.2 1 3.2 1"
    )


def _beast() -> str:
    """Curled up, so that it may be of any breed."""
    back = stroke(rect(7.2 + 0.5 * (step % 2), step * 0.19) for step in range(33)) + "Z"
    tail = limb([6 + 2j, 4.6 + 6.4j, -0.6 + 7.6j, -4 + 6.6j], 2, 2.4, 0.6)
    paws = limb([-2 + 1j, -8.6 + 4.6j], 2.4, 1.8) + limb([-4 - 2j, -10 + 1j], 2.4, 1.8)
    head = limb([-2.4 - 1.6j, -7.6 + 3.6j], 3, 5.2, 4.6, 2.6, 2)
    return (
        f"G {back}{paws}|G {tail}|n M5.6 1Q4 -3.4 0.6 -1.6 -1 1.6 2.4 3.4L-0.6 4.4|G {head}C-1 1 1.1C-5 -3 1.1"
        "|k C-7.3 3.3 0.5|n M-4.4 2.2 -3.4 2M-6.2 0.4 -6 -0.6|f M0 -5.4 1.6 -4.6M3 -4.6 4.2 -3.4M-3 -5.2 -1.4 -5.4"
    )


def _horse() -> str:
    hind, fore = [-5.4 - 1j, -5 + 2j, -6.4 + 4.4j, -6 + 8j], [4 - 1j, 4.2 + 3j, 4.2 + 8j]
    legs = "".join(
        limb([at + step * n for n, at in enumerate(leg)], 3, 1.2, 0.8, 1) for leg in (hind, fore) for step in (0, 0.9)
    )
    neck = limb([3.6 - 2j, 6 - 5.4j, 7.4 - 7.8j], 4.6, 3, 2) + limb([7 - 8.2j, 10.8 - 5j], 2.4, 2.2, 1.2)
    return (
        f"k {limb([-7 - 3j, -9 - 2j, -9.6 + 3.4j], 0.6, 1.4, 0.2)}"
        f"{limb([2 - 4.4j, 4.4 - 7.4j, 6.6 - 9j], 0.6, 1.2, 0.6)}"
        f"|T O-0.8 -1.6 6.8 2.9{legs}{neck}M6.6 -8.6 7 -10.4 7.8 -8.6Z|k C8.4 -7.4 0.15"
    )


def _stag() -> str:
    antlers = "M7 -9 5 -12 5.4 -15M5 -12 2.6 -13M5.8 -10.8 3.6 -10.6M7.6 -9 9 -12 8.4 -15M9 -12 11.4 -13.4"
    return f"b {antlers}|{_horse().partition('|')[2]}"


def _cattle() -> str:
    legs = "".join(limb([x + 0j, x + 6j], 2.2, 1, 1.1) for x in (-6, -4.2, 2.8, 4.6))
    body = f"M-7.4 -3.6 2 -3.8 4.6 -4.6 7.4 -3 6 2 -6.6 1.8Z{limb([6.6 - 3.6j, 10.4 - 0.4j], 3.4, 3, 1.8)}"
    return f"b M7.4 -4.4Q7 -7 9 -7.4M8.4 -4Q10.6 -5 10.6 -6.6M-7.4 -3.4Q-9 -2 -8.6 3|T {legs}{body}|k C8.6 -2.6 0.15"


def _sheep() -> str:
    return f"b M-2.4 2 -2.4 4.6M2.2 2 2.2 4.6|w {crown(3.4, 9)}|k O4.4 -1.2 1.3 0.9"


def _tomb() -> str:
    return f"g R-14 -7 30 14|w R-12.4 -5.4 26.8 10.8|f R-11.6 -4.6 25.2 9.2R-10.6 -2.8 4 5.6|{_body()}"


CREATURES: dict[str, Callable[[], str]] = {
    "serpent": _serpent,
    "hydra": _hydra,
    "dragon": _dragon,
    "lizard": _lizard,
    "grub": _grub,
    "spider": _spider,
    "bird": _bird,
    "bodies": _body,
    "giant": _giant,
    "beast": _beast,
    "horse": _horse,
    "stag": _stag,
    "cattle": _cattle,
    "sheep": _sheep,
    "tomb": _tomb,
}
