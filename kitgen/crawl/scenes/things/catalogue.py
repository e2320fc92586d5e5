"""Every thing, by the words for it, and each drawn once at each of a few sizes."""

from functools import cache
from math import log

from kitgen.crawl.scenes.nib import Nib
from kitgen.crawl.scenes.palette import Palette
from kitgen.crawl.scenes.stage import Setting, Stage
from kitgen.crawl.scenes.things.beasts import BEASTS
from kitgen.crawl.scenes.things.birds import BIRDS
from kitgen.crawl.scenes.things.gear import GEAR
from kitgen.crawl.scenes.things.goods import GOODS
from kitgen.crawl.scenes.things.nature import NATURE
from kitgen.crawl.scenes.things.people import PEOPLE
from kitgen.crawl.scenes.things.sketch import Art, measure, sketch
from kitgen.crawl.scenes.things.works import WORKS

LIVING = PEOPLE | BEASTS | BIRDS
THINGS = LIVING | GOODS | GEAR | WORKS | NATURE
SIZE_STEP, FUNCTION_VARIANTS = 1.6, 3


@cache
def _drawn(palette: Palette, name: str, art: Art, variant: int, step: int) -> Stage:
    p = Stage(palette, Setting("plains", 0.16), "thing", name, variant)
    if isinstance(art, str):
        sketch(p, art, SIZE_STEP**step)
    else:
        art(p)
    return p


def drawn(p: Nib, name: str, size: float, variant: int = 0) -> tuple[Stage, float]:
    """A stamp, and the scale that makes its longer side `size`."""
    art = THINGS[name].art
    choices = art if isinstance(art, tuple) else (art,) * (FUNCTION_VARIANTS if callable(art) else 1)
    chosen = choices[variant := variant % len(choices)]
    stamp = _drawn(p.palette, name, chosen, variant, 0 if callable(chosen) else round(log(size, SIZE_STEP)))
    return stamp, size / max(stamp.right - stamp.left, -stamp.top)


def extent(p: Stage, name: str) -> complex:
    """Its width and height, as shares of its size."""
    return _extent(p.palette, name)


@cache
def _extent(palette: Palette, name: str) -> complex:
    art = THINGS[name].art
    first = art[0] if isinstance(art, tuple) else art
    if isinstance(first, str):
        size = measure(first)[1] + 1 + 1j
    else:
        stamp = _drawn(palette, name, first, 0, 0)
        size = complex(stamp.right - stamp.left, -stamp.top)
    return size / max(size.real, size.imag)
