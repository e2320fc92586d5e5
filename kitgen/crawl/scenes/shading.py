"""Light and shade on broad forms."""

from kitgen.crawl.scenes.geometry import Points, bounds, noise, spans
from kitgen.crawl.scenes.nib import Nib, Tone


def across(outline: Points) -> Tone:
    """From 0 at its left edge to 1 at its right, level by level, which makes a form round."""
    corner, size = bounds(outline)
    rows = {row: (start.real, end.real) for row, start, end in spans(outline, 1, 1)}

    def share(z: complex) -> float:
        start, end = rows.get(round(z.imag), (corner.real, corner.real + size.real))
        return min(1, (z.real - start) / (end - start + 0.1))

    return share


def gloom(p: Nib, outline: Points, tone: Tone, angle: float = 1.5, stroke: float = 9) -> None:
    """Hatching, crossed where it is darkest."""
    p.hatch(outline, angle, 1.15, 0.5, tone, stroke)
    p.hatch(outline, angle - 2.2, 1.7, 0.5, lambda z: (tone(z) - 0.65) * 1.8, stroke * 1.3)


def modelled(p: Nib, outline: Points, tint: str, dark: float = 0, angle: float = 1.45) -> None:
    """A weathered, rounded mass."""
    p.fill([z + 1.3 for z in outline], halo=0.8)
    p.solid(outline, tint, 0.9)
    share = across(outline)
    gloom(
        p, outline, lambda z: share(z) * 1.4 - 0.4 + dark + 0.22 * noise(z.real * 0.2 + noise(z.imag * 0.15)), angle, 7
    )
