import pytest

from kitgen.english import capital, counted, curled, listed, number_word, plural, with_article


@pytest.mark.parametrize(
    "phrase",
    ["an owl", "a wolf", "an hour", "a unicorn", "an urn", "a ewe", "a one-eyed cat", "an 8", "an 18", "a 180"],
)
def test_articles_go_by_sound(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize(
    "pair",
    [
        *("owl/owls", "wolf/wolves", "knife/knives", "fox/foxes", "ox/oxen", "harpy/harpies", "donkey/donkeys"),
        *("ferryman/ferrymen", "shaman/shamans", "sheep/sheep", "mouse/mice", "bag of salt/bags of salt"),
    ],
)
def test_plurals(pair):
    one, many = pair.split("/")
    assert plural(one) == many


def test_numbers():
    assert [number_word(number) for number in (0, 12, 21, -1)] == ["no", "twelve", "21", "-1"]
    assert [counted(number, "hex") for number in (0, 1, 2)] == ["0 hexes", "1 hex", "2 hexes"]


def test_lists():
    assert [listed("abc"[:length]) for length in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed("ab", "or") == "a or b"


def test_a_capital_leaves_the_rest_alone():
    assert capital("the Salt Road") == "The Salt Road"


def test_quotes_curl_the_right_way():
    assert curled("""She said, "It's 'his' (the "boys'")." """) == "She said, “It’s ‘his’ (the “boys’”).” "
