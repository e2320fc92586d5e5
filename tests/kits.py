"""Running kitgen as users do, and reading its PDFs back."""

import pypdfium2
from click.testing import CliRunner

from kitgen.cli import main
from kitgen.press.assembly import Assembly


def run(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def refused(*arguments):
    """The message for a user's mistake."""
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code != 0, result.output
    return " ".join(result.stderr.split())


def page_texts(pdf):
    """Each page's text with plain spacing, from a path or bytes."""
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()) for page in pages]


def pdf_text(pdf):
    return " ".join(page_texts(pdf))


def pdf_of(layout, size):
    """The text of its pages, with nothing drawn over it."""
    file = Assembly(layout.pieces.get)
    for page in layout.pages:
        file.add_page(size, "/Text Do", {"Text": page.text})
    return file.save()


def files_under(folder):
    """Every file's content and every folder, but for the lock, which any command may make."""
    paths = [path for path in folder.rglob("*") if path.name != "lock"]
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}
