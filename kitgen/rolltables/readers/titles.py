"""Titles, and the dice that people write into them."""

import re
from pathlib import PurePath

from kitgen import english
from kitgen.rolltables.model import title_key

# W6 is how German writes d6.
DIE = r"(?<![\w.])\d{0,7}[dw](?:\d{1,7}|%)(?: ?\+ ?\d{0,3}d\d{1,3})*(?:[+-]\d{1,3})?(?!\w)"
ANY_DIE = re.compile(DIE, re.I)
ROLL = r"(?:(?:roll|dice):? (?:an? )?)?"
TITLE_DIE = re.compile(
    rf"^{ROLL}({DIE})(?: (?:for|on)\b)?|[(\[]{ROLL}({DIE})[^()\[\]]{{0,20}}[)\]]|{ROLL}({DIE})(?: table)?:?$", re.I
)
CAPTION_LABEL = re.compile(r"^table(?: [\dIVX][\d.IVX-]*)? ?[:.–—-] ", re.I)
GENERIC = re.compile(
    r"(?:results?|text|entry|entries|descriptions?|outcomes?|values?|effects?|details?|rolls?|dice|die"
    r"|table|tabelle|sheet|feuille|hoja|book|column|untitled|data|export|)[ \d]*"
)
LONGEST_TITLE = 200


def is_generic(name: str) -> bool:
    """Whether a column's or a sheet's name says nothing of what is in it."""
    return bool(GENERIC.fullmatch(title_key(name)))


def tidy_die(die: str) -> str:
    die = die.casefold().replace(" ", "").replace("w", "d").replace("%", "100")
    return re.sub(r"(?<!\d)1d", "d", die).replace("d00", "d100")


def find_die(text: str) -> str:
    found = ANY_DIE.search(text)
    return tidy_die(found[0]) if found else ""


def split_title(text: str) -> tuple[str, str]:
    """`Table 3: Omens (1d6)` is the title `Omens` and the die `d6`."""
    text = CAPTION_LABEL.sub("", " ".join(text.split()))
    found = TITLE_DIE.search(text) if len(text) <= LONGEST_TITLE and ANY_DIE.search(text) else None
    if not found:
        return text.rstrip(": "), ""
    rest = f"{text[: found.start()].strip()} {text[found.end() :].strip()}"
    return rest.strip(" :,.–—-"), find_die(found[0])


def looks_like_title(line: str) -> bool:
    """A title may trail off into its rows: `The mask is made of...`."""
    stops = line.endswith((".", ",", ";", "!")) and not line.endswith("...")
    return len(line) <= 70 and len(line.split()) <= 9 and not stops


def file_title(source: str) -> str:
    return english.capital(" ".join(re.sub(r"[_-]", " ", PurePath(source).stem).split()))
