"""Foundry VTT RollTable exports, from before and after version 13."""

import json
import re
from typing import Any

from kitgen.dice.notation import looks_like_dice
from kitgen.errors import KitgenError
from kitgen.rolltables.model import TEXT, Reading
from kitgen.rolltables.readers.drafts import Draft, Notes, quoted
from kitgen.rolltables.readers.inline import html_words
from kitgen.rolltables.readers.rolls import Roll
from kitgen.rolltables.readers.titles import ANY_DIE, file_title, tidy_die

LINK = re.compile(r"[@&](\w+)\[((?:[^\[\]]|\[[^\[\]]*\])*)\](?:\{([^{}]*)\})?")
INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^{}]*)\})?")
D66 = re.compile(r"\(?(?:1?d6\*10|10\*1?d6)\)?\+1?d6", re.I)


def read_foundry(text: str, source: str) -> Reading:
    notes = Notes(source)
    # JSON keeps no line numbers, but the results come in the order of their "range" keys.
    lines = iter([number for number, line in enumerate(text.split("\n"), 1) for _ in range(line.count('"range"'))])
    for document in _documents(text, source):
        if not isinstance(document, dict) or not isinstance(document.get("results"), list):
            notes.skip(1, 'this is not a Foundry RollTable, which has a list of "results"')
            continue
        title = html_words(str(document.get("name") or file_title(source)))
        draft = Draft(1, title, anchor=str(document.get("_id") or ""))
        for result in document["results"]:
            line = next(lines, 1) if isinstance(result, dict) and "range" in result else 1
            _add(draft, result if isinstance(result, dict) else {"text": result}, line, notes)
        if not draft.rows:
            notes.skip(1, f"{quoted(title)} has no results")
            continue
        draft.line, formula = draft.rows[0].line, str(document.get("formula") or "").replace(" ", "")
        if ANY_DIE.fullmatch(formula):
            draft.die = tidy_die(formula)
        elif D66.fullmatch(formula):
            draft.die = "d66"
        elif formula:
            notes.warn(draft.line, f"the formula {quoted(formula)} is not supported, so the die follows from the rows")
        notes.reading.tables.append(draft.table(source))
    return notes.finish()


def _documents(text: str, source: str) -> list[Any]:
    """One table, a list of them, or a compendium's one to a line."""
    decoder, found, at = json.JSONDecoder(strict=False), [], 0
    try:
        while start := re.compile(r"\S").search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            if isinstance(value, dict) and "results" not in value:
                value = value.get("tables") or value.get("entries") or value
            found += value if isinstance(value, list) else [value]
    except json.JSONDecodeError as error:
        raise KitgenError(f"{source}, line {error.lineno}: not valid JSON ({error.msg}). Export it again.") from error
    except (RecursionError, ValueError) as error:
        raise KitgenError(f"{source} is nested too deeply or has numbers too long. Export it again.") from error
    return found


def _add(draft: Draft, result: dict[str, Any], line: int, notes: Notes) -> None:
    parts = [_words(str(result[key]), line, notes) for key in ("name", "text", "description") if result.get(key)]
    parts = list(dict.fromkeys(filter(None, parts)))
    if len(parts) == 2 and re.match(rf"{re.escape(parts[0])}\b", parts[1]):
        del parts[0]  # The description opens with the name.
    kind = f"{result.get('collection')} {result.get('documentCollection')} {result.get('documentUuid')}"
    if parts and "RollTable" in kind and result.get("type") not in (0, "text"):
        parts[0] = f"[{parts[0]}]"
    cells = {TEXT: ": ".join(parts)}
    ends = result.get("range")
    if ends in (None, [], [None, None]):
        draft.add_weighted(max(1, _whole(result.get("weight")) or 1), cells, line)
        return
    low, high = map(_whole, ends) if isinstance(ends, list) and len(ends) == 2 else (None, None)
    if low is None or high is None:
        notes.warn(line, f"{quoted(str(ends))} is not a range, so {quoted(cells[TEXT])} was left out")
    else:
        draft.add(Roll(min(low, high), max(low, high)), cells, line)
        notes.warn(line, *([] if parts else ["a roll has no result"]))


def _whole(value: object) -> int | None:
    return int(float(str(value))) if re.fullmatch(r"-?\d{1,7}(?:\.0)?", str(value).strip()) else None


def _words(html: str, line: int, notes: Notes) -> str:
    def link(found: re.Match[str]) -> str:
        kind, target, label = found.groups()
        if label:
            return f"[{label}]" if "RollTable" in kind + target else label
        name = target.rpartition(".")[2]
        if kind == "UUID" or re.fullmatch(r"(?=.*[A-Z\d])[A-Za-z\d]{16}", name):
            notes.warn(line, "a link has no label, and its name is known only to Foundry")
            return "(see Foundry)"
        words = re.sub(r"\w+[:=]|[|\[\]]", " ", re.sub(r"\bdc[:=]", "DC ", name)).strip()
        return f"[{name}]" if kind == "RollTable" else words

    def roll(found: re.Match[str]) -> str:
        formula = re.sub(r"\[[^\[\]]*\]", "", found[1]).partition("#")[0].strip()
        if not found[2] and (test := re.match(r"\[\[/(save|check|damage) ", found[0])):
            return f"{formula} {test[1]}"
        return found[2] or (f"[{formula}]" if looks_like_dice(formula) and "/" not in found[0][:3] else formula)

    return " ".join(INLINE_ROLL.sub(roll, LINK.sub(link, html_words(html))).split())
