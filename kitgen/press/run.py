"""One document on its way through the press."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from io import BytesIO
from math import ceil

from kitgen.errors import KitgenError
from kitgen.press import html
from kitgen.press.binder import Binder
from kitgen.press.booklet import signatures
from kitgen.press.commissions import Commission
from kitgen.press.documents import POCKET_PAGES, Composed, Document, Part, Plate, Printed, PrintOptions
from kitgen.press.fitting import Fitting
from kitgen.press.jobs import Enlarge, Job, Layout
from kitgen.press.pagination import Page, destinations, paginate
from kitgen.press.proofs import order_proof
from kitgen.press.reuse import Workshop
from kitgen.press.sweeping import LONG_BOOK, sweep

MOST_ROUNDS = 4
PARTS_PER_REPORT = 12
Report = Callable[[str], None]


class Run:
    def __init__(self, document: Document, options: PrintOptions, workshop: Workshop, report: Report) -> None:
        given = document.sections.compose() if isinstance(document.sections, Composed) else document.sections
        sections = [replace(s, draw=cache(s.draw)) if isinstance(s, Plate) else replace(s) for s in given]
        self.document, self.options, self.workshop = replace(document, sections=sections), options, workshop
        self.parts = {place: part for place, part in enumerate(sections) if isinstance(part, Part)}
        self.has_late_parts = any(part.late for part in self.parts.values())
        self.is_long = len(self.parts) >= LONG_BOOK
        self.both_sides = any(section.overleaf for section in sections)
        self.pending: dict[int, Callable[[], Layout | None]] = {}
        self.proofs: dict[int, Layout] = {}
        self.report = report
        self.fittings = {place: Fitting() for place in self.parts}
        self.numbers: dict[str, int] | None = None
        self.cited: Run | None = None
        """The run of another document, whose page numbers this one prints."""

    def _enlarge(self, place: int) -> Enlarge:
        """Books, pocket folds and cards each have their own way to large print."""
        if not self.options.large_print or self.document.bound or self.document.fold or self.fittings[place].heights:
            return ""
        return "in place" if self.both_sides else "freely"

    def _submit(self, place: int) -> None:
        document, part = self.document, self.parts[place]
        kind = "book" if document.bound else document.fold or "sheet"
        styles = ("base/base.css", f"base/{kind}.css", *part.styles, *document.styles, "base/own.css")
        folders = tuple(map(str, html.template_folders(self.options.templates)))
        more = {"pages": self.numbers} if part.late else {}

        def job(text: str) -> Job:
            return Job(text, part.size or document.size, styles, folders, document.forms, self._enlarge(place))

        self.pending[place] = order_proof(replace(part), more, job, self.fittings[place], self.options, self.workshop)
        if not (part.late or self.fittings[place].heights):
            part.data, part.dealt = {}, ()  # In a long book they are most of the memory in use.

    def start(self, late: bool) -> None:
        for place, part in self.parts.items():
            if part.late == late:
                self._submit(place)

    def draw_plates(self, here: bool) -> None:
        """Those that this process must draw, or the others, which give the workers something to do."""
        for drawing in (section.draw() for section in self.document.sections if isinstance(section, Plate)):
            if (isinstance(drawing, Commission) and drawing.facts is not None) == here:
                self.workshop.draw(drawing)

    def _paginate(self) -> list[Page]:
        """Takes each part as it comes in, so that its art is ordered while the others are being laid out."""
        while self.pending:
            place = next(iter(self.pending))
            if not (proof := self.pending.pop(place)()):
                self._submit(place)
                continue
            self.proofs[place] = proof
            if self.pending and len(self.proofs) % PARTS_PER_REPORT == 0:
                self.report(f"Laying out {self.document.path}: {len(self.proofs)} of {len(self.parts)} parts")
        return paginate(self.document, self.proofs)

    def take_in(self) -> None:
        """Orders what had to wait for its pages. A cited document's numbers are a guess, which is seldom wrong."""
        if not self.cited:
            if not self._start_late_parts() and not self.document.bound:
                self._paginate()
        elif self.cited.numbers and not self.options.templates:
            self.numbers = self.cited.numbers
            self.start(late=True)

    def _start_late_parts(self) -> bool:
        """False once the page numbers that they print are the true ones."""
        if not self.has_late_parts:
            return False
        pages = self.cited.pages if self.cited else self._paginate()
        numbers = {name: number for name, (number, _) in destinations(pages).items()}
        if numbers == self.numbers:
            return False
        self.numbers = numbers
        self.start(late=True)
        return True

    @cached_property
    def pages(self) -> list[Page]:
        if all(self._start_late_parts() for _ in range(MOST_ROUNDS)):
            raise KitgenError(f"The page numbers of {self.document.path} do not settle. Check its templates.")
        return self._paginate()

    @cached_property
    def plan(self) -> list[Printed]:
        """The files that it will become, as yet with no content."""
        document, count, flip = self.document, len(self.pages), self.options.flip
        loose = Printed(document.path, b"", document.about, count, count, paper=self.options.paper_for(document.size))
        bundles = signatures(count)
        folded = replace(
            loose, pages=2 * sum(bundles), sheets=sum(bundles), form="booklet", flip=flip, signatures=bundles
        )
        if document.bound:
            path = document.path.removesuffix(".pdf") + "-booklet.pdf"
            return [replace(loose, sheets=0, form="screen"), replace(folded, path=path)]
        if document.fold and self.options.large_print:
            return [folded]  # Two pages to a side, and not eight, doubles the size of the type.
        if document.fold:
            return [replace(loose, pages=count // POCKET_PAGES, sheets=count // POCKET_PAGES, form="pocket")]
        if self.both_sides:
            loose = replace(loose, sheets=ceil(count / 2), flip=flip)
        return [replace(loose, form="cards") if document.cut else loose]

    def _content(self, binder: Binder, file: Printed) -> bytes:
        if file.form == "booklet":
            return binder.as_booklet(self.options.wide_sheet, file.flip, file.signatures)
        has_backs = any(isinstance(section, Plate) and section.overleaf for section in self.document.sections)
        content = binder.bound(self.options.flip if has_backs else "")
        if file.form != "pocket":
            return content
        from pikepdf import Pdf

        from kitgen.press.pocket import pocket_fold

        return pocket_fold(Pdf.open(BytesIO(content)), self.document.title, self.options.wide_sheet)

    def finish(self) -> list[Printed]:
        binder = Binder(self.document, self.pages, self.workshop)
        if self.is_long:
            sweep()
        return [replace(file, content=self._content(binder, file)) for file in self.plan]

    def problems(self) -> list[str]:
        found = [problem for proof in self.proofs.values() for problem in proof.problems]
        if not all(fitting.legible for fitting in self.fittings.values()):
            found.append("some text fits its card or box only in very small type. Shorten it.")
        if self.document.fold and len(self.pages) > POCKET_PAGES:
            found.append(f"the text runs past {POCKET_PAGES} pages, on to another sheet.")
        return list(dict.fromkeys(found))
