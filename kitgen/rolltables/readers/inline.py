"""From Markdown's and HTML's inline marks to plain words."""

import re
from html import unescape
from urllib.parse import unquote

from kitgen.dice.notation import looks_like_dice

MARK = re.compile(r"[*_`\\<&^]|\[\[|\]\(|==|%%")
PICTURE = "a picture was left out"
# Tags and template code that somebody typed are their text, underscores and all.
SPAN = re.compile(
    r"(?P<br><br ?/?>)|(?P<literal>\{\{[^{}]*\}\}|\{%[^{}]*%\}|</?[a-z][^<>]*>)|`(?P<code>[^`]+)`"
    r"|\\(?P<escaped>[!-/:-@\[-`{-~])|(?P<entity>&(?:[a-z]{2,8}|#\d{2,6}|#x[\da-f]{2,5});)"
    r"|(?P<picture>!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\))"
    r"|(?P<roller>\bdice: ?[\dd+-]*\[\[[^\[\]]+\]\](?:\|\w+)*)"
    r"|\[\[1t\[(?P<table>[^\[\]]+)\]\]\]|\[\[(?P<wiki>[^\[\]]+)\]\]"
    r"|\[(?P<link>[^\[\]]*)\]\((?:[^()\s]|\([^()\s]*\))*(?: \"[^\"()]*\")?\)"
    r"|(?P<unseen>\[\^\w+\]|%%[^%]*%%| \^[\w-]+$)",
    re.I,
)
EMPHASIS = [
    re.compile(pattern)
    for pattern in (
        r"(?<![\w*])\*(?![\s*])([^*]+)(?<!\s)\*(?![\d*])",
        r"(?<!\d)\*\*([^*]+)\*\*",
        r"(?<![\w*])\*(?![\s*])([^*]+)(?<!\s)\*(?![\d*])",
        r"(?<!\w)_{1,3}(?![\s_])([^_]+)(?<!\s)_{1,3}(?!\w)",
        r"(?<![\w=])==(?!\s)([^=]+)(?<!\s)==",
    )
]
"""Italics come twice, since they may be inside or outside bold."""
DICE_CODE = re.compile(r"(?:dice[+-]?|dice-mod|encounter): ?(.*)", re.I)
DICE_LINK = re.compile(r"([^\[\]]*)(?:\[\[([^\[\]]+)\]\]|\[[^\[\]]*\]\(([^()]+)\))(?:\|(.+))?")
DICE_FLAG = re.compile(
    r"\| ?(?:nodice|(?:no)?(?:render|form|paren|round)|avg|none|floor|ceil|signed|text\([^()]*\)|lookup=[^|]*)(?=\||$)"
)
ROLL_COMMAND = re.compile(r"/(?:r|roll|gmr|gmroll|br|blindroll|pr|publicroll|sr|selfroll) ")
BLOCK_TAGS = re.compile(
    r"</?(?:p|br|div|li|ul|ol|h[1-6]|hr|t[rdh]|table|tbody|thead|blockquote|d[ltd]|figure|details|summary)\b[^<>]*>",
    re.I,
)
INLINE_TAGS = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|img|code|su[bp]|font|small|section|abbr|dfn|cite|mark|del|ins|q)\b[^<>]*>", re.I
)
HELD = "\0"


def has_marks(text: str) -> bool:
    return bool(MARK.search(text))


def plain_words(text: str, problems: list[str] | None = None) -> str:
    """Dice Roller's links become references. What could not be kept is added to `problems`."""
    if not has_marks(text):
        return text
    held: list[str] = []

    def reduced(span: re.Match[str]) -> str:
        kind = span.lastgroup or ""
        if kind == "link":
            return span[kind].replace("`", "")
        held.append(_span_words(kind, span[kind], [] if problems is None else problems))
        return HELD

    text = without_emphasis(SPAN.sub(reduced, text))
    kept = iter(held)
    return joined_lines(re.sub(HELD, lambda _: next(kept), text))


def without_emphasis(text: str) -> str:
    for marks in EMPHASIS:
        text = marks.sub(r"\1", text)
    return text


def _span_words(kind: str, text: str, problems: list[str]) -> str:
    if kind == "picture":
        problems.append(PICTURE)
    if kind in ("code", "roller"):
        return _code_words(text, problems)
    if kind == "table":
        return f"[{text}]"
    if kind == "wiki":
        if looks_like_dice(formula := inline_formula(text)):
            return f"[{formula}]"
        target, _, alias = text.partition("|")
        note, _, part = target.partition("#")
        return alias or (part if part and not part.startswith("^") else note.rpartition("/")[2] or part[1:])
    return {"br": "\n", "picture": "", "unseen": "", "entity": unescape(text)}.get(kind, text)


def inline_formula(inside: str) -> str:
    """The dice of a virtual tabletop's roll, such as `[[/r 1d6[fire] # damage]]`."""
    return re.sub(r"\[[^\[\]]*\]", "", ROLL_COMMAND.sub("", inside)).partition("#")[0].strip()


def _code_words(code: str, problems: list[str]) -> str:
    if not (roller := DICE_CODE.fullmatch(code.strip())):
        return code
    formula = DICE_FLAG.sub("", roller[1].replace("\\|", "|"))
    if link := DICE_LINK.fullmatch(formula):
        target = (link[2] or unquote(link[3])).partition("|")[0].replace("#^", "^").replace("#", "^")
        note, _, block = target.partition("^")
        count = link[1].strip().rstrip("dD")
        times = "" if count in ("", "1") else f"{count} times " if count.isdecimal() else f"[{count}] times "
        column = f".{link[4].strip()}" if link[4] else ""
        return f"[{times}{note.rpartition('/')[2].removesuffix('.md')}^{block}{column}]"
    formula = formula.partition("|")[0].strip()
    if looks_like_dice(formula):
        return f"[{formula}]"
    problems.append(f"{code[:40]!r} is not supported, and is kept as words")
    return re.sub(r"[\[\]#^]", "", formula)


def html_words(text: str) -> str:
    """For formats whose text is HTML. Tags that are not for formatting stay as text."""
    return joined_lines(unescape(INLINE_TAGS.sub("", BLOCK_TAGS.sub("\n", text))))


def joined_lines(text: str) -> str:
    """One line, with a semicolon for each break that has no stop of its own."""
    lines = [" ".join(words) for line in text.split("\n") if (words := line.split())]
    return " ".join([line if line[-1] in '.,;:!?"”' else f"{line};" for line in lines[:-1]] + lines[-1:])
