"""Blocks dealt on to pages, and pages filled out with pictures."""

from collections import deque
from dataclasses import dataclass, replace

from kitgen.crawl.book.blocks import PADDING, Block, height_of, picture
from kitgen.crawl.book.paragraphs import Paragraph, TypeLine
from kitgen.crawl.book.runs import Run
from kitgen.press.documents import Art
from kitgen.press.furniture import shortened

LEAST_PANORAMA, FAIR_PANORAMA, MOST_BLANK = 5.5, 10, 2
FAIR_AIR, MOST_AIR = 0.15, 0.34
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


def filled(
    blocks: list[Block], height: float, panorama: Art, is_pictured: bool = False, fixed: str = ""
) -> list[Block]:
    """Pictures grow, and the rows are given air. Any gap that is left takes a panorama.

    Unless the spread `is_pictured` already, a panorama comes before air. Blocks of the `fixed` kind get none.
    """
    spare, give = height - height_of(blocks), stretch(blocks)
    airy = PADDING.keys() - {fixed}
    edges = 2 * sum(block.kind in airy for block in blocks)
    if give and spare > 0:
        share = min(1, spare / (give + FAIR_AIR * edges))
        blocks = [replace(b, least=b.least + share * (b.most - b.least)) if b.most else b for b in blocks]
        spare -= share * give
    has_view = spare >= LEAST_PANORAMA and not (is_pictured and spare - MOST_AIR * edges < MOST_BLANK)
    air = min(MOST_AIR, max(0, spare - has_view * FAIR_PANORAMA) / (edges or 1))
    blocks = [replace(block, air=block.air + air) if block.kind in airy else block for block in blocks]
    spare -= air * edges
    return [*blocks, picture(panorama, spare, spare, data={"fills": True})] if has_view else blocks
