import pytest

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.creatures import CREATURES
from kitgen.crawl.plans.lettering import TOKEN
from kitgen.crawl.plans.symbols import FROM_ABOVE, FROM_THE_SIDE


@pytest.mark.parametrize("from_the_side", [False, True])
def test_every_symbol_is_drawn_at_a_size_that_suits_a_room(from_the_side):
    for name in [*CREATURES, *FROM_ABOVE, *(FROM_THE_SIDE if from_the_side else ())]:
        stamp = stamps.symbol(name, stamps.COLOUR, from_the_side)
        assert 0.3 < max(stamp.width, stamp.height) < 4.5, name


def test_a_named_person_fits_the_room_kept_beside_the_name():
    size = stamps.size_of("person")
    assert max(size.real, size.imag) <= TOKEN
