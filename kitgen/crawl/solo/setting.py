"""An entry's paragraphs broken into lines here, since WeasyPrint takes twice as long over a page that it must break.

Lengths are in rems, and match templates/hexcrawl/solo/solo.css. What is not understood is left to WeasyPrint.
"""

import re
from html import escape, unescape

from markupsafe import Markup

from kitgen.crawl.book.paragraphs import broken, width_of
from kitgen.crawl.book.runs import Run

PARAGRAPH = re.compile(r'<p(?: class="(step|thing|exits)")?>(.*?)</p>', re.S)
TOKEN = re.compile(r'<span class="tick"></span>|<[^>]*>|[^<]+')
CELL, SPACES = re.compile(r"<span>(.*?)</span>"), re.compile(r"[ \t\r\n]+")
LINK, TICK, GAP = '<a href="#entry-', '<span class="tick"></span>', "\u00a0"
NEIGHBOURS = re.compile(r'(?:<p class="broken">.*?</p>\s*)+', re.S)
SEAM, INDENT = re.compile(r'</p>\s*<p class="broken">'), GAP * 3
MARGIN, HANG, SLACK, EXITS_SIZE, ACROSS = 2.2, 0.8, 0.3, 0.9, 3
TAGS = {"b": "<b>{}</b>", "i": "<i>{}</i>", "b i": '<b class="slanted">{}</b>', "tick": '<span class="tick">{}</span>'}


def _runs(html: str) -> list[Run] | None:
    runs, styles, ref = [], set[str](), ""
    for token in TOKEN.findall(SPACES.sub(" ", html)):
        if token == TICK:
            runs.append(Run(GAP, "tick", "box"))
        elif token in ("<b>", "<i>", "</b>", "</i>"):
            styles ^= {token[-2]}
        elif token.startswith(LINK) or token == "</a>":
            ref = token[len(LINK) : -2]
        elif token[0] == "<":
            return None
        else:
            runs.append(Run(unescape(token), "b" if ref else " ".join(sorted(styles)), "", ref))
    return runs


def _html(runs: list[Run]) -> str:
    forms = (f'{LINK}{run.ref}">{{}}</a>' if run.ref else TAGS.get(run.style, "{}") for run in runs)
    return "".join(form.format(escape(run.text, quote=False)) for form, run in zip(forms, runs, strict=True))


def _exits(html: str, room: float) -> str:
    """Two rows in three columns, if each way fits its column."""
    cells, column, parts = [_runs(cell) or [] for cell in CELL.findall(html)], room / EXITS_SIZE / ACROSS, []
    for number, cell in enumerate(cells, 1):
        spare = column - sum(map(width_of, [*cell, Run(GAP)]))
        if spare < 0 or not cell or len(cells) != 2 * ACROSS:
            return ""
        parts += [_html(cell), f'<span style="padding-left: {spare:.1f}em">{GAP}</span>' if number % ACROSS else "\n"]
    return "".join(parts).rstrip("\n")


def _lines(html: str, room: float, kind: str) -> str:
    lines = broken(_runs(html) or [], room - HANG * bool(kind))
    return INDENT * bool(lines[0].runs and kind == "thing") + f"\n{INDENT * bool(kind)}".join(
        _html(line.runs) for line in lines
    )


def with_lines_broken(html: str, width: float, is_long: bool) -> Markup:
    """`width` is that of the page's text. An entry that keeps to one page is made one paragraph, for speed."""

    def set_out(found: re.Match[str]) -> str:
        kind, room = found[1] or "", width - MARGIN - SLACK
        if kind == "exits":
            lines, name = _exits(found[2], room), "exits broken"
        else:
            lines, name = _lines(found[2], room, kind), "broken step" if is_long and kind else "broken"
        return f'<p class="{name}">{lines}</p>' if lines else found[0]

    html = PARAGRAPH.sub(set_out, str(html))
    return Markup(html if is_long else NEIGHBOURS.sub(lambda run: SEAM.sub("\n", run[0]), html))
