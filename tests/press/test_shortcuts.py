import json
from contextlib import nullcontext

import msgspec
import pypdfium2
import pytest
from kits import pdf_of, run

from kitgen.dice.stream import Stream
from kitgen.press import layout
from kitgen.press.html import template_folders
from kitgen.press.jobs import Job
from kitgen.press.reuse import Workshop

BLOCK_STYLES = [
    "margin-top: 7px",
    "margin-bottom: 5px",
    "margin-top: -3px",
    "margin: 4px auto; width: 80%",
    "padding-top: 3px",
    "height: 0",
    "padding-bottom: 6px",
    "border-top: 1px solid #777",
    "border: 2px solid",
    "min-height: 30px",
    "height: 25px",
    "font-size: 13px",
    "break-inside: avoid",
    "break-after: avoid",
    "text-align: right",
    "text-align: center",
    "text-indent: -4px",
    "background: #eee",
    "position: relative; top: 2px",
    "line-height: 1.7",
    "color: #933",
    "letter-spacing: 1px",
    "border-radius: 3px",
]
RUNS = [
    "Some words, ",
    "<b>bold</b> ",
    "<i>a few in italics </i>",
    "<a href='#end'>a link</a>",
    "<span class='tick'></span>",
    "&nbsp;",
    "<br>",
    "<b style='padding-left: 9px; font-size: 7px' data-anchor='mark'>marked</b>",
    "<b><i>both</i></b>",
    "and a longer run ",
    "<b style='background: #ccc; margin-right: 3px'>tinted</b>",
    "<i style='text-decoration: underline'>lined</i>",
    "\n",
    "<span style='display: inline-block; width: 40px; vertical-align: top'>set in a box</span>",
    "茶",
]


def marks(laid_out):
    """To a millionth of a point, since sums are done in another order."""
    pages = [msgspec.structs.replace(page, text=b"") for page in laid_out.pages]
    return json.loads(msgspec.json.encode(pages), parse_float=lambda number: round(float(number), 6))


def seen(laid_out, job):
    pages = pypdfium2.PdfDocument(pdf_of(laid_out, job.size))
    return [(page.get_textpage().get_text_range(), page.render(1).to_pil().tobytes()) for page in pages]


def assert_alike(jobs, monkeypatch):
    quick = [layout.lay_out(job) for job in jobs]
    monkeypatch.setattr(layout, "shortcuts", nullcontext)
    assert jobs
    for job, ours in zip(jobs, quick, strict=True):
        plain = layout.lay_out(job)
        assert (marks(ours), ours.problems) == (marks(plain), plain.problems)
        assert seen(ours, job) == seen(plain, job)


@pytest.mark.parametrize(
    "command",
    [
        "hexcrawl --seed quick --size 5x5 --tone whimsical --ink colour",
        "table print {tables}",
        "table print {tables} --as screen",
    ],
)
def test_pages_are_the_same_as_weasyprint_alone_makes_them(command, tmp_path, monkeypatch):
    tables = tmp_path / "finds.md"
    tables.write_text(
        "# Finds\n\n| d2 | Find |\n|---|---|\n| 1 | A *jar* of שלום, 茶 |\n| 2 | A co\xadbweb |\n", "utf-8"
    )
    jobs, lay_out = [], Workshop.lay_out
    monkeypatch.setattr(Workshop, "lay_out", lambda self, job, *more: jobs.append(job) or lay_out(self, job, *more))
    run(*(word.format(tables=tables) for word in command.split()), "--out", tmp_path / "kit")
    assert_alike(jobs, monkeypatch)


def any_block(dice, depth):
    style = "; ".join(dice.pick(BLOCK_STYLES) for _ in range(dice.below(4)))
    if depth and dice.chance(55):
        inside = "\n".join(any_block(dice, depth - 1) for _ in range(dice.below(4)))
        return f'<div id="block-{dice.below(10**6)}" style="{style}">{inside}</div>'
    words = "".join(dice.pick(RUNS) for _ in range(dice.below(5)))
    return f'<p style="white-space: {dice.pick(["pre", "pre", "normal", "nowrap", "pre-line"])}; {style}">{words}</p>'


def any_job(seed):
    dice = Stream("shortcuts", seed)
    html = f'<!DOCTYPE html><html lang="en-GB"><body>{"".join(any_block(dice, 3) for _ in range(12))}</body></html>'
    return Job(html, (280, 250), ("base/base.css", "base/book.css"), tuple(map(str, template_folders(None))))


def test_any_mixture_of_blocks_and_lines_is_the_same_too(monkeypatch):
    assert_alike([any_job(seed) for seed in range(200, 220)], monkeypatch)
