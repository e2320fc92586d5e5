import time

import pytest
from kits import pdf_of, pdf_text

from kitgen.press.html import template_folders
from kitgen.press.jobs import Job
from kitgen.press.layout import lay_out

SIZE = (420, 595)


def timed(text):
    html = f"<p><b>Start</b> {text} end</p>"
    job = Job(html, SIZE, ("base/base.css",), tuple(map(str, template_folders(None))))
    start = time.process_time()
    return lay_out(job), time.process_time() - start


@pytest.mark.parametrize("text", ["w" * 24_000, ("w" * 199 + " ") * 120], ids=["one word", "many"])
def test_words_longer_than_a_line_print_whole_in_about_the_time_of_prose(text):
    _, prose = timed("www " * 6000)
    layout, taken = timed(text)
    assert pdf_text(pdf_of(layout, SIZE)).replace(" ", "") == f"Start{text.replace(' ', '')}end"
    assert not layout.problems
    assert taken < 8 * prose
