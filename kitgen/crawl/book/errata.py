"""The errata slip: what to correct in the printed copy."""

from kitgen.crawl.book.context import Printing
from kitgen.crawl.book.corrections import Corrections
from kitgen.crawl.model.passages import Passages
from kitgen.press.documents import Document

STYLES = ("hexcrawl/errata.css",)
CORRECTIONS_IN_A_PART = 150
"""Layout slows as a part grows."""


def errata_slip(path: str, printing: Printing, outdated: Passages, now: Passages) -> Document | None:
    """None if there is nothing to correct."""
    found = Corrections(outdated, now, printing.entries)
    if not (found.renames or found.entries or found.loose):
        return None
    starts = range(0, len(found.entries) or 1, CORRECTIONS_IN_A_PART)
    shared = {"corrections": found, "entries": printing.entries, "plan": printing.art.plan}
    parts = [
        printing.part(
            "errata",
            shared
            | {"some": found.entries[start : start + CORRECTIONS_IN_A_PART]}
            | {"is_first": not start, "is_last": start == starts[-1]},
        )
        for start in starts
    ]
    about = "what to correct in the copy that you have printed"
    styles = (*printing.styles, *STYLES)
    return Document(
        path, f"{printing.title}: errata", printing.options.sheet, parts, about, styles, footer=printing.footer
    )
