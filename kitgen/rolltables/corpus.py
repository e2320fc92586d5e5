"""Letter pairs learnt from a user's text, in any script."""

from pathlib import Path
from unicodedata import category, east_asian_width, normalize

from kitgen.errors import KitgenError
from kitgen.rolltables.names import LENGTHS, LetterPairs
from kitgen.rolltables.readers.decoding import read_text

FEWEST_WORDS, FEWEST_LETTERS = 10, 5
SYLLABIC_LENGTHS = range(2, 5)
"""In Chinese, Japanese and Korean one character is a whole syllable."""
LONGEST_WORD = 14


def read_corpus(path: Path) -> LetterPairs:
    text = normalize("NFC", read_text(path).lower())
    letters = {letter for letter in set(text) if category(letter)[0] in "LM"}
    marks = "".join(letter for letter in letters if category(letter)[0] == "M")
    runs = text.translate({ord(other): " " for other in set(text) - letters}).split()
    is_syllabic = 2 * sum(east_asian_width(run[0]) == "W" for run in runs) > len(runs)
    # A script without spaces comes in whole clauses, so those are cut to the length of names.
    longest, piece = (SYLLABIC_LENGTHS[-1], 3) if is_syllabic else (LONGEST_WORD, 7)
    pieces = (
        part
        for run in runs
        for part in ([run] if len(run) <= longest else (run[at : at + piece] for at in range(0, len(run), piece)))
    )
    words = [word for part in pieces if (word := part.lstrip(marks))]
    if len(set(words)) < FEWEST_WORDS or len(letters) < FEWEST_LETTERS:
        raise KitgenError(
            f"{path} has too little text to learn from. Give at least {FEWEST_WORDS} different words, "
            f"using {FEWEST_LETTERS} or more letters; a few hundred words is better."
        )
    return LetterPairs(words, lengths=SYLLABIC_LENGTHS if is_syllabic else LENGTHS)
