"""The little English grammar that generated text needs."""

import re
from collections.abc import Iterable

NUMBER_WORDS = (  # noqa: SIM905
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
).split()
PLURAL_ENDINGS = [
    (r"(sheep|deer|fish|folk|elk)$", r"\1"),
    (r"(?<!hu)(?<!sha)man$", "men"),
    (r"child$", "children"),
    (r"\box$", "oxen"),
    (r"\bgoose$", "geese"),
    (r"([lm])ouse$", r"\1ice"),
    (r"tooth$", "teeth"),
    (r"foot$", "feet"),
    (r"(l|ar|ie|ea|oa)f$", r"\1ves"),
    (r"(kni|wi|li)fe$", r"\1ves"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|ch|sh)$", r"\1es"),
]
VOWEL_SOUND = re.compile(r"(?!uni[cfoqtv]|us[eu]|eu|ewe|one\b|once)[aeiou]|hour|heir|hon[eo][su]|8|1[18]\b", re.I)


def number_word(number: int) -> str:
    return NUMBER_WORDS[number] if 0 <= number < len(NUMBER_WORDS) else str(number)


def with_article(noun: str) -> str:
    return f"{'an' if VOWEL_SOUND.match(noun) else 'a'} {noun}"


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    for ending, replacement in PLURAL_ENDINGS:
        changed, count = re.subn(ending, replacement, head)
        if count:
            return changed + of + rest
    return f"{head}s{of}{rest}"


def counted(number: int, noun: str) -> str:
    """ "1 sheet", "2 sheets"."""
    return f"{number} {noun if number == 1 else plural(noun)}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def curled(text: str) -> str:
    """Turn typewriter quotes into printer's quotes."""
    if "'" not in text and '"' not in text:
        return text
    text = re.sub(r"""(?<![^\s(\[=—"])'""", "‘", text).replace("'", "’")
    return re.sub(r"""(?<![^\s(\[=—‘])\"""", "“", text).replace('"', "”")
