"""The things that a sketch draws along a line: stairs, chains, fences and the like."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from kitgen.crawl.plans.expanses import draw_line
from kitgen.crawl.plans.sketches.shapes import Outline, band, edges, paces, path_of
from kitgen.crawl.plans.stamps import FINE, Inks
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.draw.pen import line, tremor, unit

Route = list[complex]


def _plain(width: float, dash: tuple[float, ...], art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    art.shape(line(route), stroke=inks.line, width=wide or width, dash=dash)


def _cased(usual: float, tint: str, art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    art.shape(line(route), stroke=BLACK, width=(wide or usual) + 2 * FINE)
    art.shape(line(route), stroke=getattr(inks, tint), width=wide or usual)


def _rungs(route: Route, spacing: float, reach: float, last_reach: float | None = None) -> Path:
    steps, path = list(paces(route, spacing)), Path()
    for count, (at, heading) in enumerate(steps):
        out = heading * 1j * (reach if last_reach is None else reach + (last_reach - reach) * count / len(steps))
        line([at - out, at + out], path)
    return path


def _boards(tint: str, art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    outline = path_of([band(Outline(route, False), [wide or 1])])
    art.shape(outline, fill=getattr(inks, tint), stroke=BLACK, width=FINE * 1.2)
    art.shape(_rungs(route, 0.3 if tint == "floor" else 0.42, (wide or 1) / 2), stroke=BLACK, width=0.045)


def _descent(art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    art.shape(path_of([band(Outline(route, False), [wide or 1])]), fill=inks.floor)
    art.shape(_rungs(route, 0.28, (wide or 1) / 2, (wide or 1) / 7), stroke=BLACK, width=0.065)


def _steps(art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    """A flight seen from the side."""
    for start, end in pairwise(route):
        top, foot = sorted((start, end), key=lambda at: at.imag)
        noses = [at for at, _ in paces([top, foot], 0.55)]
        treads = [corner for a, b in pairwise(noses) for corner in (a, complex(b.real, a.imag))]
        under = [foot, foot - 0.45 * (1 if foot.real > top.real else -1), top + 0.45j]
        art.shape(line(treads + under).close(), fill=inks.stone, stroke=BLACK, width=FINE * 1.2)


def _ladder(art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    left, right = edges(route, [wide or 0.55])
    art.shape(line(left, line(right)), stroke=inks.line, width=0.075)
    art.shape(_rungs(route, 0.36, (wide or 0.55) / 2), stroke=inks.line, width=0.05)


def _rope(art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    _cased(0.11, "timber", art, route, wide, inks)
    twists = Path()
    for at, heading in paces(route, 0.2):
        line([at + side * heading * (0.05 + 0.5j * (wide or 0.11)) for side in (1, -1)], twists)
    art.shape(twists, stroke=BLACK, width=0.04)


def _posts(spacing: float, girth: float, tint: str, art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    art.shape(line(route), stroke=BLACK, width=FINE)
    posts, shake = Path(), tremor("posts")
    for at, _ in paces(route, spacing * (wide or girth) / girth):
        posts.circle(at.real, at.imag, (wide or girth) * (0.5 + 0.06 * shake()))
    art.shape(posts, stroke=BLACK, width=2 * FINE)
    art.shape(posts, fill=getattr(inks, tint))


def _ticks(spacing: float, reach: float, width: float, art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    """They fall on the right of the line, as it is travelled."""
    ticks, shake = Path(), tremor("ticks")
    for count, (at, heading) in enumerate(paces(route, spacing)):
        line([at, at + heading * 1j * (wide or reach) * (0.55 + 0.35 * (count % 2) + 0.15 * shake())], ticks)
    art.shape(ticks, stroke=BLACK, width=0.04)
    if width:
        art.shape(line(route), stroke=BLACK, width=width)


def _zigzag(art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    teeth = (at + way * 0.5j * (wide or 0.3) * (-1) ** step for step, (at, way) in enumerate(paces(route, 0.2)))
    art.shape(line(teeth), stroke=inks.line, width=FINE)


def _ruin(art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    stones, shake, half = Path(), tremor("ruin"), (wide or 0.45) / 2
    for at, heading in paces(route, 0.55):
        turn = heading * complex(1, 0.2 * shake())
        corners = (complex(x * (0.24 + 0.04 * shake()), y * half) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
        line([at + turn * corner for corner in corners], stones).close()
    art.shape(stones, fill=inks.stone, stroke=BLACK, width=0.07)


def _arrow(art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    tip, back = route[-1], unit(route[-2] - route[-1])
    art.shape(line(route), stroke=inks.line, width=wide or FINE)
    art.shape(line([tip - back * 0.1, tip + back * (0.4 + 0.17j), tip + back * (0.4 - 0.17j)]).close(), fill=inks.line)


def _path(art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    left, right = edges(route, [wide or 1])
    art.shape(line(left + right[::-1]).close(), fill=inks.floor)
    art.shape(line(left, line(right)), stroke=BLACK, width=0.045, dash=(0.5, 0.2, 0.1, 0.2))


def _as_on_any_plan(prop: str, art: Drawing, route: Route, wide: float, inks: Inks) -> None:
    draw_line(art, route, prop)


STROKES: dict[str, Callable[[Drawing, Route, float, Inks], None]] = {
    "fine": partial(_plain, 0.035, ()),
    "thin": partial(_plain, FINE, ()),
    "thick": partial(_plain, 0.12, ()),
    "dashes": partial(_plain, FINE, (0.3, 0.22)),
    "dots": partial(_plain, 0.11, (0.001, 0.28)),
    "pipe": partial(_cased, 0.22, "stone"),
    "beam": partial(_cased, 0.22, "timber"),
    "stream": partial(_cased, 0.4, "water"),
    "stairs": partial(_boards, "floor"),
    "planks": partial(_boards, "timber"),
    "fence": partial(_posts, 1, 0.14, "line"),
    "bars": partial(_posts, 0.36, 0.1, "line"),
    "palisade": partial(_posts, 0.42, 0.33, "timber"),
    "hedge": partial(_posts, 0.45, 0.7, "leaves"),
    "cliff": partial(_ticks, 0.18, 0.7, 0.09),
    "slope": partial(_ticks, 0.3, 0.8, 0),
    "descent": _descent,
    "steps": _steps,
    "ladder": _ladder,
    "rope": _rope,
    "zigzag": _zigzag,
    "ruin": _ruin,
    "arrow": _arrow,
    "path": _path,
    "chain": partial(_as_on_any_plan, "chains"),
    **{prop: partial(_as_on_any_plan, prop) for prop in ("rails", "curtain", "tracks")},
}


def draw_stroke(art: Drawing, style: str, route: Route, wide: float, inks: Inks, is_white: bool) -> None:
    if style not in STROKES:
        raise ValueError(f"a line is one of: {', '.join(STROKES)}")
    STROKES[style](art, route, wide, inks._replace(line=WHITE) if is_white else inks)
