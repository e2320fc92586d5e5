"""Small changes that make an entry's lines easier to read in print, and alter no fact."""

import re

from kitgen.crawl.entries.lines import SENTENCE_END
from kitgen.crawl.entries.model import Line
from kitgen.crawl.entries.wording import UNMARKED
from kitgen.crawl.model.marks import BOLD, first_ref, subject_of, with_marks_changed, words_of

NBSP = "\u00a0"
SHORT_VALUE = re.compile(r"(?<=[,;.*] )(?=[^,;]*\d)[^,;.]{1,26}(?=[,;.])")
NAME_BEFORE_BOLD = re.compile(r"^\*\*[^*]+\*\*(?= \*\*)")
LONGEST_TRUTH = 320
"""In letters. A longer one is set as two paragraphs."""


def unbroken(foe: Line) -> Line:
    """So that no line ends inside one of its figures."""
    name, end, stats = foe.text.rpartition("**")
    whole = SHORT_VALUE.sub(lambda value: value[0].replace(" ", NBSP), end + stats)
    return foe if "](" in stats else foe._replace(text=name + whole)


def _halved(text: str) -> list[str]:
    """At the end of the sentence that is nearest its middle, and not inside bold."""
    ends = [end.start() for end in SENTENCE_END.finditer(text) if text[: end.start()].count(BOLD) % 2 == 0]
    at = min(ends, key=lambda at: abs(len(words_of(text[:at])) - len(words_of(text[at:]))), default=0)
    return [text[:at], text[at + 1 :]] if at else [text]


def _items_unmarked(text: str, below: list[Line]) -> str:
    """An item whose rule follows is marked as treasure only there."""
    ruled = {("item", first_ref(subject_of(line.text), "item")) for line in below}
    return with_marks_changed(text, lambda mark: mark._replace(form=UNMARKED) if mark[:2] in ruled else mark)


def eased(key: str, lines: list[Line]) -> list[Line]:
    """The lines of that row. The GM's own words are left as they are."""
    first, *rest = lines
    if first.form:
        return lines
    texts = [first.text]
    if key.startswith("room "):
        texts = [NAME_BEFORE_BOLD.sub(rf"\g<0>{NBSP}", first.text)]
    elif key == "prices" and " · " in first.text:
        texts = [f"{NBSP}· ".join(price.replace(" ", NBSP) for price in first.text.split(" · "))]
    elif key == "truth" and not rest and len(words_of(first.text)) > LONGEST_TRUTH:
        texts = _halved(first.text)
    elif key == "reward":
        texts = [_items_unmarked(first.text, rest)]
    return [*(first._replace(text=text) for text in texts), *rest]
