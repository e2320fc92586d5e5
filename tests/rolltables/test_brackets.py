"""Brackets, rolled and unrolled, and the dice behind them."""

from collections import Counter
from itertools import product

import pytest

from kitgen.dice.stream import Stream
from kitgen.rolltables.grammar import Expander
from kitgen.rolltables.library import Library
from kitgen.rolltables.readers.markdown import read_markdown
from kitgen.rolltables.real_dice import REAL_DICE, recipe
from kitgen.rolltables.references import reached_only_by_reference, wording


def tables(text):
    return read_markdown(text, "notes.md").tables


LIBRARY = Library(
    tables("# Bird\n- owl\n- jay\n- rook\n# Red hat\n- fez\n# Sky\n|d1|Day|Night|\n|-|-|-|\n|1|sun|moon|")
)


def phrase(text, seed=0):
    return Expander(LIBRARY, Stream(seed)).phrase(text)


@pytest.mark.parametrize("seed", range(10))
def test_same_repeats_and_with_does_not(seed):
    assert len(set(phrase("[bird] [same bird]", seed).split())) == 1
    assert len(set(phrase("[save bird as b][same b] [b]", seed).split())) == 1
    assert sorted(phrase("[with bird] [and bird] [and bird]", seed).split()) == ["jay", "owl", "rook"]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("[store red as c][capitalize [same c] hat]", "Fez"),
        ("[sky.night] {a|a}", "moon a"),
        ("Tom [known as Red] [with a limp]", "Tom (known as Red) (with a limp)"),
        ("{{ x[0]|upper }} a[href='x']", "{{ x[0]|upper }} a[href='x']"),
    ],
)
def test_forms(text, result):
    assert phrase(text) == result


def test_a_missing_reference_is_recorded_and_reads_as_words():
    expander = Expander(LIBRARY, Stream())
    assert expander.phrase("[fish] [capitalize eel] [fish]") == "(fish) (eel) (fish)"
    assert expander.unknown == ["fish", "capitalize eel"]


def test_readable_text_has_no_brackets():
    text = "[2d6x10] {red|grey} [bird as b], [b:plural] [sic]"
    runs = [run if isinstance(run, str) else f"<{run.name}, same={run.same}>" for run in wording(text, LIBRARY)]
    assert "".join(runs) == "2d6×10 red or grey <Bird, same=False>, <Bird, same=True> (sic)"


def test_subtables_are_hidden_but_a_ring_is_not():
    found = tables("# A\n- [b]\n# B\n- [x|[c]]\n# C\n- c\n# D\n- [e]\n# E\n- [d]")
    assert reached_only_by_reference(found) == {"b", "c"}


def test_rows_are_weighted_by_their_dice():
    assert tables("|2d6|x|\n|-|-|\n|2|a|\n|3-7|b|\n|8+|c|")[0].weights == [1, 20, 15]
    assert tables("|d66|x|\n|-|-|\n|11-26|a|\n|31-66|b|")[0].weights == [12, 24]


@pytest.mark.parametrize("sides", [sides for sides in range(2, 130) if sides not in REAL_DICE])
def test_real_dice_give_every_result_the_same_chance(sides):
    how = recipe(sides)
    throws = product(*(range(1, die + 1) for die in how.dice))
    if how.method == "divide":
        results = [-(-shown // (how.dice[0] // sides)) for (shown,) in throws]
    else:
        results = [(shown[0] - 1) * how.dice[1] + shown[1] if shown[1:] else shown[0] for shown in throws]
    counts = Counter(result for result in results if result <= sides or not how.again)
    assert sorted(counts) == list(range(1, sides + 1))
    assert len(set(counts.values())) == 1
