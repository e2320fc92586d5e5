"""Text in a drawing that needs a system font, such as a Chinese name on a map. WeasyPrint finds the font."""

from functools import cache, partial
from zlib import compress

from markupsafe import escape

from kitgen.draw.drawing import BLACK, Text
from kitgen.draw.fonts import Face
from kitgen.press import workers
from kitgen.press.engraving import line_key, transform
from kitgen.press.html import template_folders
from kitgen.press.jobs import Job, Layout
from kitgen.press.pieces import Pieces, form

BASELINE = 0.7
"""How far the baseline of a line two ems high lies above its foot, in ems."""


@cache
def _set_line(text: str, size: float, face: Face, colour: str, width: float) -> Layout:
    style = f"font-size: {size}pt; line-height: 2; color: {colour}; text-align: center; white-space: pre"
    style += "; font-weight: bold" * ("Bold" in face) + "; font-style: italic" * ("Italic" in face)
    html = f'<style>@page {{ margin: 0 }}</style><div style="{style}">{escape(text)}</div>'
    job = Job(html, (width + 4 * size, 3 * size), ("base/base.css",), tuple(map(str, template_folders(None))))
    return Layout.unpacked(workers.submit(partial(workers.lay_out, job)).result())


def can_letter(text: str) -> bool:
    """Whether this computer has a font for each of its letters."""
    letters = "".join(sorted(set(text)))
    return not _set_line(letters, 1, "Regular", BLACK, 3 * len(letters)).problems


def letter(mark: Text) -> Pieces:
    """Under the line's key is a form with its origin on the baseline."""
    layout = _set_line(mark.text, mark.size, mark.face, mark.colour, mark.width)
    steps = f"{transform((1, 0, 0, 1, -2 * mark.size, -(1 + BASELINE) * mark.size))} /Line Do"
    return layout.pieces | {line_key(mark): form(compress(steps.encode()), {"/Line": layout.pages[0].text}, {})}
