"""Default books, printed and proofread, in every game and tone and on both papers."""

import pytest
from books import faults_of
from kits import page_texts, run

from kitgen.crawl.model.rules import TONES
from kitgen.crawl.storage import store

GAMES = ("none", "bx", "cairn", "5e", "d20", "ohe", "chaos", "spend")


@pytest.mark.parametrize("number", range(25))
def test_no_entry_is_split_no_page_is_ruled_and_every_page_number_is_true(number, tmp_path):
    rules, tone, paper = GAMES[number % 8], TONES[number % 3], ("a4", "letter")[number // 8 % 2]
    run("hexcrawl", "--seed", f"proof {number}", "--rules", rules, "--tone", tone, "--paper", paper, "--out", tmp_path)
    book = tmp_path / "gm/book.pdf"
    assert faults_of(store.load(tmp_path), book) == []
    assert len(page_texts(book)) <= (64 if rules == "none" else 72) and book.stat().st_size < 6_000_000
