"""Options that take a length or a scale."""

import re
from typing import Any

import click

MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, '"': 25.4, "pt": 25.4 / 72}
NUMBER = r"(\d{1,6}(?:\.\d*)?|\.\d+)"
SMALLEST_SCALE, LARGEST_SCALE = 0.1, 50


class Length(click.ParamType):  # type: ignore[type-arg]
    """Such as `25mm` or `1in`, given to the command in points."""

    name = "length"

    def __init__(self, least_mm: int, most_mm: int) -> None:
        self.least, self.most = least_mm, most_mm

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        match = re.fullmatch(rf"{NUMBER} ?(\D+)", str(value).strip().lower())
        if not match or match[2] not in MILLIMETRES:
            self.fail("give a number and a unit, such as 20mm, 2.5cm or 1in.", param, ctx)
        length = float(match[1]) * MILLIMETRES[match[2]]
        if not self.least <= length <= self.most:
            self.fail(f"it must be from {self.least}mm to {self.most}mm.", param, ctx)
        return length / MILLIMETRES["pt"]


class Scale(click.ParamType):  # type: ignore[type-arg]
    name = "scale"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        match = re.fullmatch(rf"{NUMBER} ?([%x]?)", str(value).strip().lower())
        scale = float(match[1]) / (100 if match[2] == "%" else 1) if match else 0
        if not SMALLEST_SCALE <= scale <= LARGEST_SCALE:
            self.fail(f"give a scale from {SMALLEST_SCALE} to {LARGEST_SCALE}, such as 2 or 250%.", param, ctx)
        return scale
