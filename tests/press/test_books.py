import re
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from kits import page_texts, pdf_text
from paper import clear_margin, page_of, press, sizes, words

from kitgen.draw.drawing import Drawing
from kitgen.press.documents import Document, Part, Plate

BOOK = {
    "contents.html": page_of('<h1>Contents</h1><p><a href="#hex-0140">Last hex</a> at {{ pages["hex-0140"] }}</p>'),
    "key.html": page_of(
        "<h1>Key</h1>{% for row in range(1, 41) %}"
        '<h2 id="hex-01{{ "%02d" % row }}">Entry{{ row }}</h2><p>{{ "Moor and stone. " * 12 }}</p>{% endfor %}'
    ),
    "loose.html": page_of("<h1>Loose</h1>"),
}


def kit(options):
    sections = [Part("contents.html", late=True), Part("key.html", range_of="hex-", side="right")]
    return [
        Document("book.pdf", "The Book", options.half_sheet, sections, "The key", bound=True, footer="Seed: hush"),
        Document("zine.pdf", "Zine", options.pocket_page, [Part("loose.html")], fold="pocket"),
    ]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return press(tmp_path_factory.mktemp("book"), BOOK, kit, flip="long")[0]


def page_with(text, pdf):
    return next(number for number, page in enumerate(page_texts(pdf), 1) if text in page)


def book(folder, content, data=None, **settings):
    def documents(options):
        return [Document("book.pdf", "Book", options.half_sheet, [Part("text.html", data or {})], bound=True)]

    printed, warnings = press(folder, {"text.html": page_of(content)}, documents, **settings)
    return printed["book.pdf"], warnings


def test_contents_links_and_bookmarks_agree_with_the_pages(files):
    last = page_with("Entry40", files["book.pdf"])
    assert f"Last hex at {last}" in page_texts(files["book.pdf"])[0]
    with pikepdf.open(BytesIO(files["book.pdf"])) as pdf, pdf.open_outline() as outline:
        assert pdf.pages.index(pikepdf.Page(pdf.pages[0].Annots[0].Dest[0])) + 1 == last
        assert [item.title for item in outline.root] == ["Contents", "Key"]
        entry = outline.root[1].children[-1]
        assert (entry.title, pdf.pages.index(pikepdf.Page(entry.destination[0])) + 1) == ("Entry40", last)
        assert (pdf.docinfo.Title, pdf.Root.Lang) == ("The Book", "en-GB")


def test_page_numbers_lie_outside_and_heads_show_the_range(files):
    width, height = sizes(files["book.pdf"])[0]
    for number, page in enumerate(words(files["book.pdf"], r"\d+"), 1):
        (folio,) = [word for word in page if word.y > height - 30]
        assert (int(folio.text), folio.x > width / 2) == (number, number % 2 == 1)
    first = page_texts(files["book.pdf"])[2]
    assert f"0101 – 01{int(re.findall(r'Entry([0-9]+)', first)[-1]):02}" in first


def test_padding_pages_are_ruled_and_differ(tmp_path):
    pages = pypdfium2.PdfDocument(book(tmp_path, "<p>One page</p>")[0])
    middles = [page.render(crop=(60, 60, 60, 60), grayscale=True).to_pil() for page in list(pages)[1:]]
    assert len({middle.tobytes() for middle in middles}) == 3
    assert all(middle.getextrema()[0] < 235 for middle in middles)


def test_the_guide_counts_sheets_and_keeps_secrets(files):
    assert list(files) == ["book.pdf", "book-booklet.pdf", "zine.pdf", "print-guide.pdf"]
    (guide,) = page_texts(files["print-guide.pdf"])
    assert f"book-booklet.pdf The key {len(sizes(files['book.pdf'])) // 4} Both Fold, staple" in guide
    assert "zine.pdf 1 One Fold, cut" in guide
    assert "Flip on the long edge" in guide
    assert not re.search("hush|Secret", guide)
    assert min(map(clear_margin, files.values())) >= 5


def test_a_long_table_starts_under_its_heading_and_repeats_its_header(tmp_path):
    rows = "".join(f"<tr><td>Row{row}</td></tr>" for row in range(55))
    first, second, *_ = page_texts(book(tmp_path, f"<h1>Title</h1><table><tr><th>Header</th></tr>{rows}</table>")[0])
    assert "Title Header Row0" in first
    assert re.search(r"Header Row\d+.*Row54", second)


def test_a_table_that_fits_a_page_moves_there_whole_with_its_heading(tmp_path):
    content = f"{'<p>Text</p>' * 25}<h2>Title</h2><table>{'<tr><td>Row</td></tr>' * 20}</table>"
    second = page_texts(book(tmp_path, content)[0])[1]
    assert second.startswith("Title")
    assert second.count("Row") == 20


def test_long_names_and_notes_print_whole(tmp_path):
    data = {"name": "W" * 200, "note": " ".join(f"n{number}" for number in range(2000))}
    content = '<h1>{{ name }}</h1><div class="box">{{ note }}</div><table><tr><td>{{ name }}</td><td></td></tr></table>'
    pdf, warnings = book(tmp_path, content, data)
    assert pdf_text(pdf).count("W") == 400
    assert re.findall(r"n\d+", pdf_text(pdf)) == data["note"].split()
    assert page_with("n0", pdf) == 1
    assert clear_margin(pdf) >= 5
    assert not warnings


@pytest.mark.parametrize("name", ["Θεσσαλονίκη", "黑森林"])
def test_other_scripts_print_in_text_and_in_drawings(tmp_path, name):
    drawing = Drawing(200, 50)
    drawing.text(name, 20, 30, 12)
    pdf, warnings = book(
        tmp_path, "<p>{{ name }}</p>{{ art(drawing, 'height: 50pt') }}", {"name": name, "drawing": drawing}
    )
    if "no font on this machine" in warnings:
        pytest.skip(warnings)
    assert pdf_text(pdf).count(name) == 2


def test_text_that_cannot_be_printed_is_warned_of(tmp_path):
    _, warnings = book(tmp_path, f'<p style="white-space: nowrap">{"Wide " * 60}</p><p>\U0010fffd</p>')
    assert "runs off the page, at 'Wide Wide" in warnings
    assert "no font on this machine" in warnings


def test_a_map_remembers_its_hex_size(tmp_path):
    def documents(options):
        return [Document("map.pdf", "Map", options.sheet, [Plate(lambda: Drawing(*options.sheet), hex_size=36)])]

    with pikepdf.open(BytesIO(press(tmp_path, {}, documents)[0]["map.pdf"])) as pdf:
        assert pdf.pages[0].KitgenHexSize == 36


LARGE_PRINT = {
    "prose flows on": ("<p>Word of the moor.</p>" * 45, 12, 2),
    "a form with room grows": ('<p>Word</p><div class="write"></div>', 12, 1),
    "a full form stays": ("<p>Word</p>" * 46 + '<div class="write"></div>', 9.5, 1),
    "a tight box stays": ('<div style="height: 25pt">Word<br>Word</div>', 9.5, 1),
    "no word is broken": ('<div style="width: 24pt">Word</div>', 9.5, 1),
}


@pytest.mark.parametrize(("content", "size", "pages"), LARGE_PRINT.values(), ids=LARGE_PRINT)
def test_large_print_on_loose_sheets(tmp_path, content, size, pages):
    def documents(options):
        return [Document("sheet.pdf", "Sheet", options.sheet, [Part("sheet.html")])]

    found = words(
        press(tmp_path, {"sheet.html": page_of(content)}, documents, large_print=True)[0]["sheet.pdf"], "Word"
    )
    assert (found[0][0].size, len(found)) == (size, pages)


def test_large_print_reflows_books_and_doubles_pocket_folds(tmp_path, files):
    large, _ = press(tmp_path, BOOK, kit, large_print=True)
    assert {word.size for page in words(large["book.pdf"], "Moor") for word in page} == {12}
    assert words(large["zine.pdf"], "Loose")[0][0].size == pytest.approx(
        2 * words(files["zine.pdf"], "Loose")[0][0].size, abs=0.2
    )
    assert len(sizes(large["print-guide.pdf"])) == 1
