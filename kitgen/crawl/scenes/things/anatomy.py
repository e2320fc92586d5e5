"""Limbs from their joints, as strokes for `sketch`. They suit a person 100 high, or a horse 64 high at the withers."""

import re
from cmath import rect

from kitgen.crawl.scenes.geometry import Points, mix, shape

POINT = re.compile(r"(?<=[ /])-?[\d.]+,-?[\d.]+")
SHOE = "-2.2,2 -2.8,-4 8,-4 7,-2.4 2.2,0 2,2"


def written(points: Points) -> str:
    return " ".join(f"{z.real:.1f},{z.imag:.1f}" for z in points)


def _limb(medium: str, points: Points, widths: tuple[float, ...], girth: float = 1) -> str:
    return f"{medium}{'>'.join(f'{width * girth:.1f}' for width in widths)}. {written(points)}"


def _way(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)


def moved(strokes: str, x: float, y: float, turn: float = 0, size: float = 1) -> str:
    """Turned anticlockwise about the origin, which then goes to that place. Ovals cannot be moved."""
    return POINT.sub(lambda found: written(shape(found[0], complex(x, y), rect(size, turn))), strokes)


def leg(joints: str, medium: str = "ink") -> str:
    """Hip, knee and ankle. A foot that is off the ground hangs square to its shin."""
    hip, knee, ankle = shape(joints)
    shin = _way(knee, ankle)
    run = [hip, mix(hip, knee, 0.5), knee, mix(knee, ankle, 0.3) - shin * 0.7j, mix(knee, ankle, 0.8), ankle]
    shoe = shape(SHOE, ankle, shin * 1j if ankle.imag > 5 else 1)
    return f"{_limb(medium, run, (11, 9.6, 6, 7.4, 4.2, 4.2))}; {medium}. {written(shoe)}"


def arm(joints: str, medium: str = "ink") -> str:
    """Shoulder, elbow and wrist. An edge of light parts it from the body."""
    shoulder, elbow, wrist = shape(joints)
    way = _way(elbow, wrist)
    run = [
        shoulder,
        mix(shoulder, elbow, 0.5),
        elbow,
        mix(elbow, wrist, 0.5),
        wrist,
        wrist + way * 2.6,
        wrist + way * 5.6,
    ]
    edge = _limb("chalk", run[:5], (0, 9, 8.8, 7.6, 3))
    return f"{edge}; {_limb(medium, run, (7.6, 7.4, 6, 5.2, 2.8, 4.2, 2))}"


def _cannon(knee: complex, fetlock: complex, girth: float) -> Points:
    toe = _way(knee, fetlock) * rect(girth, 0.45)
    return [knee, mix(knee, fetlock, 0.25), mix(knee, fetlock, 0.8), fetlock, fetlock + toe * 2.6, fetlock + toe * 5.4]


def foreleg(joints: str, girth: float = 1, medium: str = "ink") -> str:
    """Shoulder, knee and fetlock."""
    top, knee, fetlock = shape(joints)
    run = [top, mix(top, knee, 0.5), mix(top, knee, 0.86), *_cannon(knee, fetlock, 1)]
    return _limb(medium, run, (13, 7.6, 4.4, 5.2, 3.1, 3, 4, 3.3, 4.2), girth)


def hindleg(joints: str, girth: float = 1, medium: str = "ink") -> str:
    """Hip, thigh, hock and fetlock."""
    hip, thigh, hock, fetlock = shape(joints)
    run = [hip, thigh, mix(thigh, hock, 0.45), mix(thigh, hock, 0.82), *_cannon(hock, fetlock, 1)]
    return _limb(medium, run, (17, 16, 9, 5.2, 6.2, 3.6, 3.1, 4, 3.3, 4.2), girth)
