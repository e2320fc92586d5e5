"""A part is rendered and laid out, and the art is drawn for the boxes that it got.

Pages that were dealt in advance are known by their content, so only those that no earlier printing had are rendered.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec import msgpack

from kitgen.draw.drawing import Drawing
from kitgen.press import html
from kitgen.press.commissions import fingerprint
from kitgen.press.documents import Art, Part, PrintOptions
from kitgen.press.fitting import Fitting
from kitgen.press.html import ART_ID
from kitgen.press.jobs import Job, Layout, PageMarks
from kitgen.press.pieces import Key
from kitgen.press.reuse import Workshop

Awaited = Callable[[], Layout | None]
"""It gives None if a box overflowed, so that the part must be ordered again."""


def _add_art(page: PageMarks, art: list[Art], workshop: Workshop) -> None:
    overlay = Drawing()
    for name in [name for name in page.anchors if name.startswith(ART_ID)]:
        piece, (left, top, right, bottom) = art[int(name.removeprefix(ART_ID))], page.anchors.pop(name)
        drawing = piece if isinstance(piece, Drawing) else piece(round(right - left, 2), round(bottom - top, 2))
        overlay.fit(drawing, left, top, right - left, bottom - top)
    if overlay.marks:
        page.art = workshop.draw(overlay)


def _page_keys(part: Part, job: Job, options: PrintOptions) -> list[Key]:
    """None, unless all that they are printed from is plain data."""
    try:
        shared = fingerprint(
            part.template, part.data, job.size, job.styles, options.paper, options.ink, options.large_print
        )
        return [fingerprint(shared, page) for page in part.dealt]
    except TypeError:
        return []


def order_proof(
    part: Part,
    more: Mapping[str, Any],
    job: Callable[[str], Job],
    fitting: Fitting,
    options: PrintOptions,
    workshop: Workshop,
) -> Awaited:
    """`job` is given the HTML."""

    def order(is_kept: bool, **data: Any) -> Awaited:
        text, art = html.render(part, options, fitting, **more, **data)
        return partial(finish, workshop.lay_out(job(text), is_kept), art)

    def finish(wait: Callable[[], Layout], art: list[Art]) -> Layout | None:
        if fitting.shrink(layout := wait()):
            return None
        for page in layout.pages:
            _add_art(page, art, workshop)
        return layout

    if not (keys := _page_keys(part, job(""), options) if part.dealt and not options.templates else []):
        return order(True, **{"composed": part.dealt} if part.dealt else {})
    known = {key: msgpack.decode(note, type=PageMarks) for key in keys if (note := workshop.noted(key))}
    workshop.keep(key for page in known.values() for key in (page.text, page.art))
    unknown = {key: page for key, page in zip(keys, part.dealt, strict=True) if key not in known}
    missing, pages = [*unknown], [*unknown.values()]
    awaited = order(False, composed=pages) if pages else lambda: Layout([], [])
    pages.clear()  # Jinja keeps what it was given until the next collection.
    if not known:
        part.dealt = ()  # They cannot be needed again, and a long book's take much memory.

    def gather() -> Layout | None:
        if not (layout := awaited()) or layout.problems or len(layout.pages) != len(missing):
            return order(True, composed=part.dealt)() if known else layout
        for key, page in zip(missing, layout.pages, strict=True):
            known[key] = page
            workshop.note(key, msgpack.encode(page))
        return Layout([known[key] for key in keys], [])

    return gather
