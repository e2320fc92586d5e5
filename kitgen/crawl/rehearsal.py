"""While a campaign is rolled or changed, the workers load the fonts that every crawl needs."""

from functools import cache
from importlib.resources import files

from kitgen.press import workers
from kitgen.press.documents import PAPERS, PrintOptions
from kitgen.press.jobs import Job

STYLES = (
    "base/base.css",
    "base/book.css",
    "base/sheet.css",
    "hexcrawl/book.css",
    "hexcrawl/crawl.css",
    "hexcrawl/entries.css",
)
FOLDERS = (str(files("kitgen.templates")),)
KINDS = ("", "in-small", "in-aloud", "in-title", "in-subhead", "is-cue")


@cache
def _warm() -> None:
    lines = "".join(f'<p class="{kind}">A <b>few</b> <i>words</i></p>' for kind in KINDS)
    page = f'<!DOCTYPE html><html lang="en-GB"><body class="set">{lines}</body></html>'
    workers.lay_out(Job(page, PAPERS["a4"], STYLES, FOLDERS))


def start_rehearsal(options: PrintOptions, spare_cores: int = 0) -> None:
    if options.pdf and not options.templates:
        workers.rehearse(_warm, spare_cores)
