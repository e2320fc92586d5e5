"""Reads one level of a sketch into orders to draw, with its repeats, frames and defined things spelt out."""

import re
from cmath import phase, rect
from collections.abc import Iterator
from math import degrees, radians
from typing import NamedTuple

from kitgen.crawl.plans.sketches.shapes import Outline, length_of, outlines_of, points_of
from kitgen.draw.space import Box

WIDTH, HEIGHTS = 30, (10, 26)
"""In squares."""
LARGEST_NUMBER, FARTHEST, MOST_WORK = 720, 200, 100_000
GAP, CLOSEST = 1.5, 0.4
"""Between scattered things."""
TOKEN = re.compile(r'"[^"]*"|\S+')
FLAGS = {"above", "side", "rough", "bare", "bold", "dashed", "inside", "top", "back", "flip", "caps", "white", "plain"}
OPTIONS = {"wide", "size", "turn", "gap", "feet", "times", "step", "about", "sweep"}


class Frame(NamedTuple):
    origin: complex = 0j
    axis: complex = 1 + 0j
    is_flipped: bool = False

    def __call__(self, at: complex) -> complex:
        return self.origin + self.axis * (-at.conjugate() if self.is_flipped else at)

    def holding(self, inner: "Frame") -> "Frame":
        axis = inner.axis.conjugate() if self.is_flipped else inner.axis
        return Frame(self(inner.origin), self.axis * axis, self.is_flipped != inner.is_flipped)

    @property
    def angle(self) -> float:
        return degrees(phase(self.axis))


class Order(NamedTuple):
    verb: str
    noun: str
    text: str
    numbers: list[float]
    shapes: list[Outline]
    flags: frozenset[str]
    options: dict[str, list[float]]
    frame: Frame = Frame()
    room: int = 0
    """The number of the room that it draws, or 0 for the ground."""
    line: str = ""

    def option(self, name: str, default: float) -> float:
        return self.options.get(name, [default])[0]

    @property
    def points(self) -> list[complex]:
        return [self.frame(at) for at in points_of(self.numbers)]

    @property
    def outlines(self) -> list[Outline]:
        return [Outline([self.frame(at) for at in each.points], each.is_closed) for each in self.shapes]

    def frames(self, scale: float = 1) -> list[Frame]:
        """One at each of its points, turned and flipped as it says."""
        axis = rect(scale, radians(self.option("turn", 0)))
        return [self.frame.holding(Frame(at, axis, "flip" in self.flags)) for at in points_of(self.numbers)]


def _number(word: str) -> float:
    if not abs(number := float(word)) <= LARGEST_NUMBER:
        raise ValueError(f"no number may be over {LARGEST_NUMBER}")
    return number


def _order(line: str) -> Order:
    verb, *words = TOKEN.findall(line)
    noun, text, flags, options = "", "", set(), {}
    steps: list[tuple[str, list[float]]] = [("", [])]
    for word in words:
        if word[0] in "-.0123456789":
            steps[-1][1].append(_number(word))
        elif word[0] == '"':
            text = word.strip('"')
        elif word[0] in "MLQSAROZ":
            steps.append((word[0], [_number(word[1:])] if word[1:] else []))
        elif (name := word.partition("=")[0]) in OPTIONS:
            options[name] = [*map(_number, word.partition("=")[2].split(","))]
        elif not noun and (word not in FLAGS or verb in ("fill", "line")):
            noun = word
        elif word in FLAGS:
            flags.add(word)
        else:
            raise ValueError(f"{word!r} means nothing here")
    return Order(verb, noun, text, steps[0][1], outlines_of(steps[1:]), frozenset(flags), options, line=line)


def _repeats(order: Order) -> list[Frame]:
    times = round(order.option("times", 1))
    if "about" not in order.options:
        step = points_of(order.options.get("step", [0, 0]))[0]
        return [Frame(step * count) for count in range(times)]
    pivot, sweep = points_of(order.options["about"])[0], order.option("sweep", 360 - 360 / max(1, times))
    turns = (rect(1, radians(sweep * count / max(1, times - 1))) for count in range(times))
    return [Frame(pivot - pivot * turn, turn) for turn in turns]


def _spelt_out(order: Order, frame: Frame, things: dict[str, list[Order]]) -> Iterator[Order]:
    for repeat in _repeats(order):
        placed = order._replace(frame=frame.holding(repeat))
        if order.verb != "put" or order.noun not in things:
            yield placed
            continue
        for each in placed.frames(order.option("size", 1)):
            for part in things[order.noun]:
                yield part._replace(frame=each.holding(part.frame), flags=part.flags | order.flags - {"flip"})


def _work(order: Order) -> float:
    """Roughly how many strokes it takes."""
    scale, boxes = abs(order.frame.axis), [Box.holding(shape.points) for shape in order.shapes]
    widest = max(map(abs, order.options.get("wide", [0])))
    if max([abs(order.frame.origin), scale * widest, *(scale * abs(side) for box in boxes for side in box)]) > FARTHEST:
        raise ValueError("it lies far outside the plan")
    length = sum(len(shape.points) + scale * length_of(shape.route) for shape in order.shapes)
    area = sum((box.width + widest) * (box.height + widest) for box in boxes) * scale**2
    cell = max(CLOSEST, order.option("gap", GAP)) ** 2 if order.verb == "scatter" else 30
    return 1 + len(order.numbers) * (20 if order.text else 1) + length + area / cell


def height_of(sketch: str) -> float:
    """In squares, as its first line gives it."""
    found = re.match(r"plan (\d+(\.\d+)?)\b", sketch)
    return min(max(float(found[1]), HEIGHTS[0]), HEIGHTS[1]) if found else HEIGHTS[0]


def read_sketch(sketch: str) -> tuple[Order, list[Order]]:
    """Its `plan` line, and all that it draws."""
    orders: list[Order] = []
    things: dict[str, list[Order]] = {}
    head, into, defined, frame, room = _order("plan"), orders, "", Frame(), 0
    work = 0.0
    for line in filter(None, map(str.strip, sketch.splitlines())):
        try:
            order = _order(line)
            if order.verb == "plan":
                head = order
            elif order.verb == "@":
                room, frame = round(order.numbers[0]) if order.numbers else 0, Frame()
            elif order.verb == "frame":
                frame = next(iter(order.frames(order.option("size", 1))), Frame())
            elif order.verb == "define":
                into, defined = [], order.noun
            elif order.verb == "end":
                things[defined], into, defined = into[:], orders, ""
            else:
                for each in _spelt_out(order, Frame() if defined else frame, things):
                    into.append(each._replace(room=room))
                    if (work := work + _work(each)) > MOST_WORK:
                        raise ValueError(f"the level has over {MOST_WORK:,} strokes")
        except (ValueError, IndexError) as error:
            raise ValueError(f"{line[:80]!r}: {error}") from None
    return head, orders
