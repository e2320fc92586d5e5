"""Printing a kit: every part is laid out in parallel, and each document is bound when its parts are in."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path

from pikepdf import Pdf

from kitgen.errors import KitgenError
from kitgen.press import html
from kitgen.press.binder import bind
from kitgen.press.documents import Document, File, Kit, Part, Plate, Printed, PrintOptions
from kitgen.press.fitting import Fitting
from kitgen.press.impose import booklets
from kitgen.press.jobs import Job, Layout
from kitgen.press.pagination import Page, Proof, destinations, paginate
from kitgen.press.pocket import pocket_fold
from kitgen.press.reuse import LAYOUTS, Layouts
from kitgen.press.stamps import prepare

Report = Callable[[str], None]
MOST_ROUNDS = 4


class _Run:
    """One document on its way through the press."""

    def __init__(self, document: Document, options: PrintOptions, layouts: Layouts) -> None:
        sections = [replace(s, draw=cache(s.draw)) if isinstance(s, Plate) else s for s in document.sections]
        self.document, self.options, self.layouts = replace(document, sections=sections), options, layouts
        self.parts = {place: part for place, part in enumerate(sections) if isinstance(part, Part)}
        self.pending: dict[int, tuple[Future[Layout], list[html.Art]]] = {}
        self.fittings = {place: Fitting() for place in self.parts}
        self.numbers: dict[str, int] | None = None

    def _submit(self, place: int) -> None:
        document, part = self.document, self.parts[place]
        kind = "book" if document.bound else document.fold or "sheet"
        styles = ("base/base.css", f"base/{kind}.css", *part.styles, *document.styles, "base/own.css")
        folders = tuple(map(str, html.template_folders(self.options.templates)))
        more = {"pages": self.numbers} if part.late else {}
        text, art = html.render(part, self.options, self.fittings[place], **more)
        self.pending[place] = (
            self.layouts.submit(Job(text, part.size or document.size, styles, folders, document.forms)),
            art,
        )

    def start(self, late: bool) -> None:
        for place, part in self.parts.items():
            if part.late == late:
                self._submit(place)

    def draw_plates(self) -> None:
        for section in self.document.sections:
            if isinstance(section, Plate):
                prepare(section.draw())

    def pages(self) -> list[Page]:
        while over := [place for place, (job, _) in self.pending.items() if self.fittings[place].shrink(job.result())]:
            for place in over:
                self._submit(place)
        return paginate(self.document, {place: Proof(job.result(), art) for place, (job, art) in self.pending.items()})

    def start_late_parts(self) -> bool:
        """False once the page numbers that they print are the true ones."""
        numbers = {name: number for name, (number, _) in destinations(self.pages()).items()}
        if numbers == self.numbers:
            return False
        self.numbers = numbers
        self.start(late=True)
        return True

    def finish(self) -> list[Printed]:
        document = self.document
        if not any(not self.start_late_parts() for _ in range(MOST_ROUNDS)):
            raise KitgenError(f"The page numbers of {document.path} do not settle. Check its templates.")
        pages = self.pages()
        printed = Printed(document.path, bind(document, pages), document.about, len(pages))
        if document.bound:
            return [replace(printed, how="for reading on a screen"), *booklets(printed, document.title, self.options)]
        if document.fold:
            sheet = pocket_fold(Pdf.open(BytesIO(printed.content)), document.title, self.options.wide_sheet)
            return [Printed(document.path, sheet, document.about, 1, 1, "one side; fold and cut")]
        return [replace(printed, sheets=len(pages), how="one side")]


def print_kit(
    kit: Kit, options: PrintOptions, report: Report = lambda message: None, reuse: Path | None = None
) -> list[Printed]:
    """Make a kit's files in memory. With `reuse`, the kit's folder, layouts are kept for the next printing."""
    files = [item for item in kit.items if isinstance(item, File) and (options.pdf or item.is_data)]
    if options.templates or not options.pdf:
        reuse = None  # A user's templates may draw on any file in their folder.
    layouts = Layouts(reuse)
    runs = [_Run(item, options, layouts) for item in kit.items if isinstance(item, Document) and options.pdf]
    try:
        for run in runs:
            run.start(late=False)
        for run in runs:
            run.draw_plates()
        done = {file.path: [Printed(file.path, file.content(), file.about)] for file in files}
        for run in runs:
            report(f"Laying out {run.document.path}")
            run.start_late_parts()
        for run in sorted(runs, key=lambda run: any(part.late for part in run.parts.values())):
            done[run.document.path] = run.finish()
    finally:
        layouts.cancel()
    for address in layouts.refused():
        report(f"Warning: a template asked for {address}, which is not in the template folders. It was left out.")
    printed = [file for item in kit.items for file in done.get(item.path, [])]
    return [*printed, Printed(LAYOUTS, layouts.saved())] if reuse else printed
