"""Pages arranged on sheets for folding."""

from io import BytesIO

from pikepdf import Pdf, Rectangle

from kitgen.press.binder import save
from kitgen.press.documents import Printed, PrintOptions


def booklets(book: Printed, title: str, options: PrintOptions) -> list[Printed]:
    source, pdf = Pdf.open(BytesIO(book.content)), Pdf.new()
    (width, height), count = options.wide_sheet, book.pages
    for side in range(count // 2):
        sheet = pdf.add_blank_page(page_size=(width, height))
        pair = (side, count - 1 - side) if side % 2 else (count - 1 - side, side)
        for half, index in enumerate(pair):
            sheet.add_overlay(source.pages[index], Rectangle(half * width / 2, 0, (half + 1) * width / 2, height))
    path = book.path.removesuffix(".pdf") + "-booklet.pdf"
    return [Printed(path, save(pdf, title), book.about, count // 2, count // 4, "both sides; fold and staple")]
