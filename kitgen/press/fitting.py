"""Boxes of a fixed size, such as cards, whose contents are shrunk until they fit."""

from collections.abc import Callable
from math import sqrt

from markupsafe import Markup

from kitgen.press.jobs import Layout

FIT_ID = "fit-"
SLACK = 0.5
SMALLEST_LEGIBLE = 0.7


class Fitting:
    """One part's boxes, and the scale found so far for each."""

    def __init__(self) -> None:
        self.heights: list[float] = []
        self.scales: dict[int, float] = {}

    def box(self, width: float, height: float, scale: float = 1, *, caller: Callable[[], str]) -> Markup:
        """Templates call this as `{% call fit(width, height) %}`, in points. `scale` is the one to try first."""
        number = len(self.heights)
        self.heights.append(height)
        scale = self.scales.setdefault(number, scale)
        style = f"width: {width / scale:.2f}pt; height: {height / scale:.2f}pt"
        if scale != 1:
            style += f"; transform: scale({scale:.4f})"
        return Markup('<div class="fit" style="{}"><div id="{}{}">{}</div></div>').format(
            style, FIT_ID, number, caller()
        )

    def shrink(self, layout: Layout) -> bool:
        """Whether any box overflowed, so that the part must be laid out again."""
        boxes = {name: box for page in layout.pages for name, box in page.anchors.items()}
        before = dict(self.scales)
        for number, room in enumerate(self.heights):
            _, top, _, bottom = boxes.get(f"{FIT_ID}{number}", (0, 0, 0, 0))
            if bottom - top > room + SLACK:
                # Smaller type makes lines both shorter and fewer, hence the root.
                self.scales[number] = before[number] * 0.97 * sqrt(room / (bottom - top))
        return self.scales != before

    @property
    def legible(self) -> bool:
        return all(scale >= SMALLEST_LEGIBLE for scale in self.scales.values())
