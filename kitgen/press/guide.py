"""The one-page guide to printing a kit. It names files and counts sheets, so it is safe for players to see."""

from collections.abc import Sequence

from kitgen.press import diagrams
from kitgen.press.documents import GUIDE, Document, Part, Printed, PrintOptions


def print_guide(files: Sequence[Printed], options: PrintOptions) -> Document:
    data = {"files": [file for file in files if file.pages], "diagrams": diagrams}
    part = Part("base/print-guide.html", data)
    return Document(GUIDE, "Print guide", options.sheet, [part], "what to print, and how", ["base/print-guide.css"])
