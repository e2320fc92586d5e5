"""While a campaign is rolled or changed, the workers load what every crawl needs: stylesheets, fonts and the pens."""

from functools import cache
from importlib import import_module
from importlib.resources import files

from kitgen.press import workers
from kitgen.press.documents import PAPERS, PrintOptions
from kitgen.press.jobs import Job

STYLES = ("base/base.css", "hexcrawl/book.css", "hexcrawl/crawl.css", "hexcrawl/entries.css")
KINDS = ("", "in-small", "in-aloud", "in-title", "in-subhead", "is-cue")
DRAWING = ("scenes.pictures", "plans.floor_plan", "plans.town_plan")


@cache
def _warm() -> None:
    lines = "".join(f'<p class="{kind}">A <b>few</b> <i>words</i></p>' for kind in KINDS)
    page = f'<!DOCTYPE html><html lang="en-GB"><body class="set">{lines}</body></html>'
    workers.lay_out(Job(page, PAPERS["a4"], STYLES, (str(files("kitgen.templates")),)))
    for name in DRAWING:
        import_module(f"kitgen.crawl.{name}")


def start_rehearsal(options: PrintOptions, spare_cores: int = 0) -> None:
    if options.pdf and not options.templates:
        workers.rehearse(_warm, spare_cores)
