"""Blocks dealt on to pages, and pages filled out with pictures."""

from collections import deque
from dataclasses import dataclass, replace

from kitgen.crawl.book.blocks import PADDING, Block, height_of
from kitgen.crawl.book.paragraphs import Paragraph, TypeLine
from kitgen.crawl.book.runs import Run
from kitgen.press.furniture import shortened

LEAST_PANORAMA, FAIR_PANORAMA, MOST_BLANK = 8.5, 14, 3
FAIR_AIR, MOST_AIR = 0.15, 0.4
OVERGROWTH = 0.35
"""How far a picture may pass its most, if that spares the page a panorama."""
CONTINUED, CONTINUED_ROOM = 1.9, 200


@dataclass
class Page:
    blocks: list[Block]
    inner: str = ""
    outer: str = ""
    """The two sides of its running head."""


def continued(name: str) -> Block:
    words = Run(f"{shortened(name, 10.5, CONTINUED_ROOM)}, continued")
    return Block("continued", [Paragraph([TypeLine([words], "")], "subhead")], least=CONTINUED, of=name)


def _kept_together(blocks: deque[Block]) -> list[Block]:
    run = [blocks.popleft()]
    while run[-1].keep and blocks:
        run.append(blocks.popleft())
    return run


def flow(blocks: list[Block], height: float) -> list[list[Block]]:
    """In order. A paragraph is cut only if it is too long for a page, or would leave a third of one empty."""
    pages: list[list[Block]] = [[]]
    waiting, room = deque(blocks), height
    while waiting:
        run = _kept_together(waiting)
        is_fresh = all(block.kind == "continued" for block in pages[-1])
        if height_of(run) <= room:
            pages[-1] += run
            room -= height_of(run)
            continue
        if is_fresh or height_of(run) > height - CONTINUED or (len(run) < 3 and room > height / 3):
            while run and run[0].height <= room:
                pages[-1].append(run.pop(0))
                room -= pages[-1][-1].height
            if halves := run[0].cut(room):
                pages[-1].append(halves[0])
                run[0] = halves[1]
            elif all(block.kind == "continued" for block in pages[-1]):
                pages[-1].append(run.pop(0))
        elif len(run) == 1 and run[0].kind in ("row", "ties") and (halves := run[0].cut(room, whole_paragraphs=True)):
            pages[-1].append(halves[0])
            run = [halves[1]]
        waiting.extendleft(reversed(run))
        if waiting:
            runs_on = waiting[0].of and not waiting[0].hex and waiting[0].of == pages[-1][-1].of
            pages.append([continued(waiting[0].of)] if runs_on else [])
            room = height - height_of(pages[-1])
    return pages


def stretch(blocks: list[Block]) -> float:
    """How much their pictures may grow."""
    return sum(block.most - block.least for block in blocks if block.most)


def _overgrowths(blocks: list[Block]) -> list[float]:
    """How far each may pass its most. A plan of rooms may not, having a shape of its own."""
    kinds = [block.kind for block in blocks[1:]] + [""]
    return [OVERGROWTH * block.most * (below != "room") for block, below in zip(blocks, kinds, strict=False)]


def _with_view(blocks: list[Block], view: Block, room: float) -> list[Block]:
    """It heads the first list of wild hexes, or else ends the page."""
    at = next((n for n, block in enumerate(blocks) if block.kind in ("wild", "pointer")), len(blocks))
    return [*blocks[:at], replace(view, least=room, data={"fills": True, "top": 0.6 * bool(at)}), *blocks[at:]]


def filled(blocks: list[Block], height: float, view: Block, is_pictured: bool = False) -> list[Block]:
    """Pictures grow, and the rows are given air. Any gap that is left takes the `view`.

    Unless the spread `is_pictured` already, the view comes before air.
    """
    spare, give = height - height_of(blocks), stretch(blocks)
    edges = 2 * sum(block.kind in PADDING for block in blocks)
    if give and spare > 0:
        share = min(1, spare / (give + FAIR_AIR * edges))
        blocks = [replace(b, least=b.least + share * (b.most - b.least)) if b.most else b for b in blocks]
        spare -= share * give
    growths = _overgrowths(blocks)
    more = min(sum(growths), max(0, spare - FAIR_AIR * edges))
    has_view = spare >= LEAST_PANORAMA and not (is_pictured and spare - more - MOST_AIR * edges < MOST_BLANK)
    if more and not has_view:
        share, spare = more / sum(growths), spare - more
        blocks = [replace(b, least=b.least + share * growth) for b, growth in zip(blocks, growths, strict=True)]
    air = min(FAIR_AIR if has_view else MOST_AIR, max(0, spare - has_view * FAIR_PANORAMA) / (edges or 1))
    blocks = [replace(block, air=block.air + air) if block.kind in PADDING else block for block in blocks]
    return _with_view(blocks, view, spare - air * edges) if has_view else blocks
