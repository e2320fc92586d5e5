"""HTML to PDF with WeasyPrint. Only worker processes import this."""

import gc
import mimetypes
import os
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any, get_args
from urllib.parse import unquote

import weasyprint
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from kitgen.draw.fonts import Face, font_file, font_path
from kitgen.press.boxes import POINTS_PER_PIXEL, blanks, foot, in_points, links, lost_text, marked
from kitgen.press.jobs import Job, Layout, PageMarks
from kitgen.press.page_forms import page_forms
from kitgen.press.shortcuts import shortcuts
from kitgen.press.typesetting import typeset

BASE_URL = "https://kitgen.invalid/"  # A made-up base, so that no real path gets into a PDF.
FONTS = {f"fonts/{font_path(face).name}": face for face in get_args(Face)}
os.environ["SOURCE_DATE_EPOCH"] = "0"  # Font subsets carry a date.


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the fonts and the template folders. The default one would read any file or host."""

    def __init__(self, folders: tuple[str, ...]) -> None:
        super().__init__(allowed_protocols=["data"])
        self.folders = [Path(folder).resolve() for folder in folders]
        self.refused: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        if url.startswith(BASE_URL) and (content := self._read(unquote(url.removeprefix(BASE_URL)))) is not None:
            kind = mimetypes.types_map.get(Path(url).suffix.lower(), "application/octet-stream")
            return URLFetcherResponse(url, content, {"Content-Type": f"{kind}; charset=utf-8"})
        self.refused.append(url.removeprefix(BASE_URL))
        raise ValueError(f"{url} is outside the template folders")

    def _read(self, name: str) -> bytes | None:
        for folder in self.folders:
            path = (folder / name).resolve()
            if path.is_relative_to(folder) and path.is_file():
                return path.read_bytes()
        if face := FONTS.get(name):
            return font_file(face)
        return None


class _Faces(list[Any]):
    """Takes a stylesheet's fonts in Pango's place. That starts threads, so it must wait until after any fork."""

    def add_font_face(self, face: Any, fetcher: Fetcher) -> None:
        self.append(face)


_fetcher = cache(Fetcher)


@cache
def _fonts(fetcher: Fetcher) -> Any:
    return FontConfiguration()


@cache
def parsed(name: str, folders: tuple[str, ...]) -> tuple[Any, _Faces]:
    faces = _Faces()
    return weasyprint.CSS(url=BASE_URL + name, url_fetcher=_fetcher(folders), font_config=faces), faces


@cache
def _stylesheet(name: str, folders: tuple[str, ...]) -> Any:
    (sheet, faces), fetcher = parsed(name, folders), _fetcher(folders)
    for face in faces:
        _fonts(fetcher).add_font_face(face, fetcher)
    return sheet


@cache
def _page_size(size: tuple[float, float], fetcher: Fetcher) -> Any:
    return weasyprint.CSS(string="@page {{ size: {}pt {}pt }}".format(*size), url_fetcher=fetcher)


def _take_marks(page: Any, forms: bool) -> PageMarks:
    """Links and bookmarks cross parts, so the binder makes them, not WeasyPrint."""
    marks = PageMarks(
        {name: in_points(box) for name, box in page.anchors.items()} | marked(page),
        links(page),
        [(level, label, point[1] * POINTS_PER_PIXEL) for level, label, point, _ in page.bookmarks],
        blanks(page) if forms else [],
        foot(page),
    )
    page.anchors, page.links, page.bookmarks = {}, [], []
    return marks


def _problems(document: Any, refused: list[str]) -> list[str]:
    """Call this after the pages are painted, which is when missing letters are found."""
    problems = [
        f"a template asked for {url}, which is not in the template folders. It was left out." for url in refused
    ]
    if lost := [text for page in document.pages for text in lost_text(page)]:
        problems.append(f"text runs off the page, at {lost[0][:40]!r}. Shorten it.")
    if missing := sorted({chr(letter) for font in document.fonts.values() for letter in font.missing}):
        problems.append(
            f"no font on this machine has {''.join(missing[:10])!r}. Install one, such as Noto, and print again."
        )
    return problems


def _lay_out(job: Job) -> Layout:
    fonts = _fonts(fetcher := _fetcher(job.folders))
    stylesheets = [*(_stylesheet(name, job.folders) for name in job.styles), _page_size(job.size, fetcher)]
    document = typeset(
        job,
        lambda: weasyprint.HTML(string=job.html, base_url=BASE_URL, url_fetcher=fetcher),
        lambda html: html.render(font_config=fonts, stylesheets=stylesheets),
    )
    pages = [_take_marks(page, job.forms) for page in document.pages]
    texts, pieces = page_forms(document)
    for marks, text in zip(pages, texts, strict=True):
        marks.text = text
    refused, fetcher.refused = fetcher.refused, []
    return Layout(pages, _problems(document, refused), pieces)


def lay_out(job: Job) -> Layout:
    # Layout makes millions of objects that all live to the end: one sweep between jobs is far cheaper.
    gc.collect(0)
    gc.disable()
    with shortcuts() if len(job.folders) == 1 else nullcontext():
        return _lay_out(job)
