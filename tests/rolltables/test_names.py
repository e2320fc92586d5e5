import re

import pytest

from kitgen.dice.stream import Stream
from kitgen.rolltables.names import LetterPairs, is_refused, style, style_words

LISTS = [(name, use) for name, lists in style_words().items() for use in lists]


@pytest.mark.parametrize(("name", "use"), LISTS)
def test_every_list_gives_thousands_of_sayable_names(name, use):
    names = [name.lower() for name in style(name, use).names(2000, Stream(name, use))]
    assert len(set(names)) == 2000
    assert not set(names) & {"alarm", "camel", "finger", "island", "tomato", "warden", *style_words()[name][use]}
    assert not [name for name in names if re.search(r"[^aeiouy]{5}|[aeiou]{4}|(.)\1\1", name) or len(name) < 5]


def test_rude_and_ordinary_words_are_refused():
    assert all(map(is_refused, ["ashitan", "mordor", "camera"]))
    assert not is_refused("cressing")


def test_a_name_must_pass_the_callers_test():
    assert style("isles").name(Stream("a"), lambda name: name.startswith("Ka")).startswith("Ka")


def test_a_blob_follows_the_weights_of_the_text():
    blob = "".join(LetterPairs(["xa"] * 3 + ["xo"]).blob(4000, Stream("a")))
    assert re.fullmatch("(x[ao])+", blob)
    assert 1400 < blob.count("a") < 1600
