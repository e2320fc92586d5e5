"""What small games share: naming a party, writing odds, and printing heroes two to a sheet."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from kitgen.dice.stream import Stream
from kitgen.press.documents import Part, PrintOptions
from kitgen.rolltables.names import style, style_words


def namer(stream: Stream) -> Callable[..., str]:
    """Gives names in one style from the lists asked for, none twice, and with new initials for as long as is easy."""
    chosen = stream.pick(sorted(style_words()))
    given: list[str] = []

    def is_new(name: str) -> bool:
        return name not in given and all(name[0] != other[0] for other in given[-7:])

    def name(*uses: str) -> str:
        given.append(style(chosen, *uses or [stream.pick(("women", "men"))]).name(stream, is_new))
        return given[-1]

    return name


def percent(chance: Fraction) -> str:
    """To the nearest whole number, halves up, but never 0 or 100 unless it is so."""
    whole = int(100 * chance + Fraction(1, 2))
    return "<1%" if whole == 0 < chance else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def two_to_a_sheet(template: str, heroes: Sequence[Any], data: Mapping[str, Any], options: PrintOptions) -> list[Part]:
    """Each part has a `pair` of heroes side by side. None is a blank, and fills an odd place."""
    pairs = zip_longest(heroes[::2], heroes[1::2])
    return [Part(template, {**data, "pair": pair}, size=options.wide_sheet) for pair in pairs]
