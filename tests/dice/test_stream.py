from collections import Counter

from kitgen.dice.stream import Stream


def draws(stream):
    return [stream.below(1000) for _ in range(8)]


def test_a_key_gives_its_own_draws():
    assert draws(Stream("a", 1)) == draws(Stream("a", 1))
    assert len({tuple(draws(Stream(*key))) for key in [("a", 1), ("a1",), ("a", 2), ("b", 1)]}) == 4


def test_forks_and_ranks_do_not_depend_on_what_was_drawn():
    fresh, used = Stream("seed"), Stream("seed")
    draws(used)
    assert draws(fresh.fork("hex", 4)) == draws(used.fork("hex", 4))
    assert fresh.rank("row") == used.rank("row")


def test_dice_and_weights_are_fair():
    stream = Stream("fair")
    faces = Counter(stream.die(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(880 < count < 1120 for count in faces.values())
    picks = Counter(stream.weighted("abc", [3, 0, 1]) for _ in range(4000))
    assert picks["b"] == 0
    assert 2850 < picks["a"] < 3150


def test_between_includes_both_ends():
    stream = Stream("ends")
    assert {stream.between(-1, 1) for _ in range(100)} == {-1, 0, 1}


def test_a_shuffle_gives_every_order():
    stream = Stream("orders")
    assert len({"".join(stream.shuffled("abc")) for _ in range(200)}) == 6
