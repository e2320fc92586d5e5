"""Blank sheets, for the kit and for `kitgen sheet`."""

from functools import partial

from kitgen.games.ohe import rules
from kitgen.games.ohe.pages import STYLES, hero_sheet, part
from kitgen.games.sheets.catalogue import BlankSheet
from kitgen.press.documents import Document, PrintOptions

BLANKS = {
    "ohe-hero": ("hero sheet", hero_sheet(None)),
    "ohe-scene-log": ("scene log, with the oracle and its Twist track", part("scene-log")),
}


def _document(name: str, options: PrintOptions) -> Document:
    about, page = BLANKS[name]
    return Document(f"{name}.pdf", f"{rules.TITLE} {about}", options.sheet, [page], about, STYLES)


SHEETS = {name: BlankSheet(f"{rules.TITLE} {about}", partial(_document, name)) for name, (about, _) in BLANKS.items()}
