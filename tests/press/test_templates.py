import re
from pathlib import Path

import pytest
from kits import pdf_text, refused, run
from paper import page_of, words

DOCS = Path(__file__).parents[2] / "docs" / "templates.md"


@pytest.fixture
def own(tmp_path):
    for folder in ("base", "sheets"):
        (tmp_path / "own" / folder).mkdir(parents=True)
    return tmp_path / "own"


def calendar(own):
    return "sheet", "calendar", "--templates", own, "--out", own.parent


def test_the_documented_example(own):
    examples = re.findall(r"`house/(\S+)`:\n\n```\w+\n(.*?)```", DOCS.read_text("utf-8"), re.S)
    for name, text in examples:
        (own / name).write_text(text, "utf-8")
    assert "Warning" not in run(*calendar(own)).stderr
    ((club, title),) = words(own.parent / "calendar.pdf", "Calendar|Thursday Night Club")
    assert (title.size, club.text) == (20, "Thursday Night Club")


def test_nothing_outside_the_folder_is_fetched(own):
    outside = own.parent / "outside.css"
    outside.write_text('p::after { content: "Outside" }')
    (own / "inside.css").write_text('p::before { content: "Inside" }')
    (own / "link.css").symlink_to(outside)
    addresses = ["inside.css", outside.as_uri(), outside.as_posix(), "../outside.css", "%2e%2e/outside.css", "link.css"]
    links = "".join(f'<link rel="stylesheet" href="{address}">' for address in addresses)
    attached = f'<link rel="attachment" href="{outside.as_uri()}"><a rel="attachment" href="{outside.as_uri()}">a</a>'
    (own / "sheets/calendar.html").write_text(page_of(f"{links}<p>Text</p>{attached}"))
    warnings = run(*calendar(own)).stderr
    assert pdf_text(own.parent / "calendar.pdf") == "InsideText a"
    assert b"EmbeddedFile" not in (own.parent / "calendar.pdf").read_bytes()
    assert f"asked for {outside.as_uri()}, which is not in the template folders" in warnings
    assert "asked for link.css" in warnings


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("\n{% if %}", "calendar.html, line 2"),
        ("{{ nonesuch }}", "'nonesuch' is undefined"),
        ("{{ 1 // 0 }}", "sheets/calendar.html failed"),
        ('{% include "../outside.html" %}', "not in the template folders"),
    ],
)
def test_a_faulty_template_is_named(own, template, message):
    (own.parent / "outside.html").write_text("Outside")
    (own / "sheets/calendar.html").write_text(template)
    assert message in refused(*calendar(own))
