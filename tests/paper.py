"""Paper in simulation: where words lie on a sheet, and small documents to print."""

import ctypes
import math
import re
from typing import NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium

from kitgen.press.documents import Kit, PrintOptions
from kitgen.press.printing import print_kit

MM = 72 / 25.4


class Word(NamedTuple):
    text: str
    x: float
    y: float
    """Its middle, from the top left of the sheet."""
    angle: int
    size: float


def words(pdf, pattern):
    """For each page, the words that match."""
    found = []
    for page in pypdfium2.PdfDocument(pdf):
        text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
        letters = "".join(chr(pdfium.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars()))
        found.append([])
        for match in re.finditer(pattern, letters):
            boxes = [text.get_charbox(index) for index in range(*match.span())]
            x = (min(box[0] for box in boxes) + max(box[2] for box in boxes)) / 2
            y = (min(box[1] for box in boxes) + max(box[3] for box in boxes)) / 2
            pdfium.FPDFText_GetMatrix(text, match.start(), ctypes.byref(matrix))
            angle = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
            size = pdfium.FPDFText_GetFontSize(text, match.start()) * math.hypot(matrix.a, matrix.b)
            found[-1].append(Word(match[0], x, page.get_height() - y, angle, round(size, 1)))
    return found


def sizes(pdf):
    return [page.get_size() for page in pypdfium2.PdfDocument(pdf)]


def clear_margin(pdf):
    """The least distance from any ink to the paper's edge, in millimetres."""
    gaps = []
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(scale=2, grayscale=True).to_pil()
        left, top, right, bottom = picture.point(lambda grey: 255 * (grey < 235)).getbbox()
        gaps += [left, top, picture.width - right, picture.height - bottom]
    return min(gaps) / 2 / MM


def numbered_pdf(path, count, shapes=((420, 595, 0),)):
    """Pages that read P1, P2... upright at their middles. Each shape is a width, a height and a /Rotate."""
    pdf = pikepdf.new()
    font = pikepdf.Dictionary(Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica)
    for index in range(count):
        width, height, turn = shapes[index % len(shapes)]
        page = pdf.add_blank_page().obj
        page.MediaBox, page.Rotate = [50, 70, 50 + width, 70 + height], turn
        page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(F=font))
        place = pikepdf.Matrix().translated(50 + width / 2, 70 + height / 2).rotated(turn)
        page.Contents = pdf.make_stream(b"%s cm BT /F 20 Tf -12 -7 Td (P%d) Tj ET" % (place.encode(), index + 1))
    pdf.save(path)
    return path


def page_of(content):
    return '{% extends "base/page.html" %}{% block content %}' + content + "{% endblock %}"


def press(folder, templates, documents, **settings):
    """Print `documents(options)` from templates written into `folder`. Gives the files by path, and any warnings."""
    for name, text in templates.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    options, messages = PrintOptions(templates=folder, **settings), []
    printed = print_kit(Kit("Secret title", documents(options)), options, messages.append)
    return {file.path: file.content for file in printed}, " ".join(m for m in messages if m.startswith("Warning"))
