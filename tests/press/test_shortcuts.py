import json
from contextlib import nullcontext

import msgspec
import pypdfium2
import pytest
from kits import pdf_of, run

from kitgen.press import layout
from kitgen.press.reuse import Workshop


def marks(laid_out):
    """To a millionth of a point, since sums are done in another order."""
    pages = [msgspec.structs.replace(page, text=b"") for page in laid_out.pages]
    return json.loads(msgspec.json.encode(pages), parse_float=lambda number: round(float(number), 6))


def seen(laid_out, job):
    pages = pypdfium2.PdfDocument(pdf_of(laid_out, job.size))
    return [(page.get_textpage().get_text_range(), page.render(1).to_pil().tobytes()) for page in pages]


@pytest.mark.parametrize(
    "command", ["hexcrawl --seed quick --size 5x5 --tone whimsical --ink colour", "table print {tables}"]
)
def test_pages_are_the_same_as_weasyprint_alone_makes_them(command, tmp_path, monkeypatch):
    tables = tmp_path / "finds.md"
    tables.write_text(
        "# Finds\n\n| d2 | Find |\n|---|---|\n| 1 | A *jar* of שלום, 茶 |\n| 2 | A co\xadbweb |\n", "utf-8"
    )
    jobs, lay_out = [], Workshop.lay_out
    monkeypatch.setattr(Workshop, "lay_out", lambda self, job, *more: jobs.append(job) or lay_out(self, job, *more))
    run(*(word.format(tables=tables) for word in command.split()), "--out", tmp_path / "kit")
    quick = [layout.lay_out(job) for job in jobs]
    monkeypatch.setattr(layout, "shortcuts", nullcontext)
    assert jobs
    for job, ours in zip(jobs, quick, strict=True):
        plain = layout.lay_out(job)
        assert (marks(ours), ours.problems) == (marks(plain), plain.problems)
        assert seen(ours, job) == seen(plain, job)
