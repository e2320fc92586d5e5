"""Reading a user's PDF, which may be anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path

from pikepdf import Page, PasswordError, Pdf, PdfError

from kitgen.errors import KitgenError
from kitgen.press.binder import HEX_SIZE
from kitgen.press.sheetwork import visible_bounds

MOST_PAGES = 2000


def _has_size(page: Page) -> bool:
    try:
        bounds = visible_bounds(page)
    except (TypeError, ValueError):
        return False
    return min(bounds.width, bounds.height) >= 1


def _check(pdf: Pdf, path: Path) -> None:
    if pdf.is_encrypted and not (pdf.allow.print_highres and pdf.allow.modify_assembly):
        raise KitgenError(f"{path} is encrypted, and its owner forbids printing or rearranging it. Use an open copy.")
    if not 0 < len(pdf.pages) <= MOST_PAGES:
        raise KitgenError(f"{path} has {len(pdf.pages):,} pages. kitgen takes from 1 to {MOST_PAGES:,}.")
    for number, page in enumerate(pdf.pages, 1):
        if not _has_size(page):
            raise KitgenError(f"{path} is damaged: page {number} has no size. Save it again from a PDF viewer.")


@contextmanager
def opened(path: Path) -> Iterator[Pdf]:
    """Pages are read only as they are used, so damage can come to light anywhere inside the `with`."""
    try:
        with Pdf.open(path) as pdf:
            _check(pdf, path)
            # What was typed into a form, or noted on a page, lies outside the page's own content.
            pdf.generate_appearance_streams()
            pdf.flatten_annotations("print")
            yield pdf
    except PasswordError as error:
        raise KitgenError(f"{path} is encrypted. Open it with its password, and save a copy without one.") from error
    except PdfError as error:
        raise KitgenError(f"{path} is not a PDF, or is damaged. Save or download it again.") from error


def hex_size(pdf: Pdf, index: int) -> float:
    """In points, if kitgen drew the page as a map; otherwise 0."""
    size: object = pdf.pages[index].obj.get(HEX_SIZE)
    return max(0, float(size)) if isinstance(size, int | float | Decimal) else 0
