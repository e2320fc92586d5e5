"""What kitgen's own stories must hold, beyond the form that anyone's must.

python tests/house_style.py FILE...           reports by line
python tests/house_style.py --show FILE...    prints each story as it might be dealt
"""

import re
import sys
from collections import Counter
from pathlib import Path

from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.scenes.subjects import CHARGES
from kitgen.crawl.stories import words
from kitgen.crawl.stories.faults import levels_of, story_faults, tellings
from kitgen.crawl.stories.slot_names import ANYWHERE, OF_FACTIONS, declared_slots
from kitgen.crawl.stories.story import ROOMS, read_stories, slot_name, split_parts, story_kind
from kitgen.dice.notation import looks_like_dice
from kitgen.rolltables.readers.markdown import read_markdown
from kitgen.systems.ruleset import RANKS

ROOT = Path(__file__).parent.parent / "tables/hexcrawl"
SOLO = "solo ask fact after"
NEEDED = {
    "site": f"name picture look past danger reward lead date sign rumour lie hook {SOLO} way better",
    "settlement": "look living trouble person job rumour date solo ask way after",
    "faction": "name badge sex leader aim offer holds wants enmity step member rumour lie",
    "hex": "name text",
    "mystery": "title fall pitch history omen goal truth dilemma villain conclusion finale ending doom letter stage",
    "heart": "name picture look past danger reward form entrance heart wander sign rumour solo ask after",
    "part": f"name picture look past danger reward sign {SOLO} way better",
}
MOST_WORDS = {
    "look": 46, "person": 38, "now": 56, "past": 58, "danger": 38, "reward": 46, "lead": 28, "date": 44, "foe": 58,
    "member": 58, "item": 34, "sign": 48, "rumour": 28, "hook": 36, "wander": 24, "solo": 54, "ask": 44, "way": 95,
    "trouble": 58, "text": 48, "payoff": 34, "step": 18, "clue": 42, "truth": 95, "stage": 48, "trace": 56,
    "encounter": 34, **dict.fromkeys(ROOMS, 54),
}  # fmt: skip
MOST_IN_AN_ENDING = 45
POINTER = re.compile(r"\[(site|town|wild|home)(?:\.way)?\]")
PERSON = re.compile(r"\[((?:wo)?man\d?)[\].]")
SLIPS = {
    r"\b[Tt]he party\b": "says 'the party'",
    r"\[(coins|purse|chest|hoard|fortune)\d?\] (in )?silver\b(?! [a-z]+s\b)": "says 'silver' twice",
    r"(\d|\]) silver (?!pieces|as\b|is\b|has\b|was\b|unless|buys|gets|pays|wins"
    r"|opens|hires|ends|less|plus|changes|does|lies|sits|settles|clears|frees|across|covers|brings|goes|waits|hangs"
    r"|rests)[a-z]+s\b": "reads as a sum of money: reword it",
    r"\b(moderate|medium|severe|minor|serious) (harm|\w+ test)": "is no grade or harm",
}
UNGRADED = re.compile(r"(?<!asy )(?<!ard )\b(Might|Agility|Grit|Wits|Sense|Charm) (test|save)")


def _prose(place, field, text, slots):
    most = MOST_WORDS.get("payoff" if field.startswith("at ") else field)
    if most and (count := len([word for word in text.split() if word != "::"])) > most:
        yield f"{place}: `{field}` has {count} words; cut it to {most}."
    for pattern, slip in SLIPS.items():
        if found := re.search(pattern, text):
            yield f"{place}: {found[0]!r} {slip}."
    if found := UNGRADED.search(text):
        yield f"{place}: {found[0]!r} needs easy, hard or very hard."
    for inside in re.findall(r"\[([^\[\]|]+)\]", text):
        name = re.split(r"[.:]", inside)[0]
        if not (
            ANYWHERE.fullmatch(name) or name in slots or looks_like_dice(inside.partition(":")[0]) or " as " in inside
        ):
            yield f"{place}: [{inside}] is no slot."


def _creature(place, rank, traits, attack, power):
    try:
        stated = words.traits(traits)
    except ValueError as error:
        yield f"{place}: {error}"
        return
    if not (rank in RANKS and {"build", "nature"} <= stated.keys() and attack and power):
        yield f"{place}: a creature needs a rank, a build, a nature, an attack and a power."


def _story(story, kind, slots, others=()):
    """One telling of a story, or one part of a plot. `others` are the plot's places."""
    needs = "heart" if others and story.name == "heart" else "part" if others and kind in SITE_KINDS else kind
    needed = NEEDED.get(needs, NEEDED["site"]).split()
    needed += ["at holds", "at wants"] * (kind == "faction") + ["form", "wander"] * ("entrance" in story.fields)
    if missing := [field for field in needed if field not in story.fields and not (others and field == "date")]:
        yield f"{story.place}: {story.name or story.title!r} lacks {', '.join(missing)}."
    slots = slots | (OF_FACTIONS if kind == "faction" else set())
    pointed = {name for line in story.lines for name in re.findall(r"\[(\w+)", line.text)}
    for line in story.lines:
        yield from _prose(line.place, line.field, line.text, slots)
        parts = line.parts
        if line.field in ("foe", "member"):
            yield from _creature(line.place, parts[1], *(parts[3:] or ["", "", ""]))
        if line.field in ROOMS and not parts[2:]:
            yield f"{line.place}: a room needs props."
        if line.field in ("date", "stage") and len(parts) < 3 + (line.field == "stage"):
            yield f"{line.place}: say how the place then looks."
        if line.field == "ending" and len(parts[-1].split()) > MOST_IN_AN_ENDING:
            yield f"{line.place}: cut it to {MOST_IN_AN_ENDING} words."
        if line.field in ("choice", "later"):
            yield f"{line.place}: use `way` and `date`."
        if line.field in ("sign", "hook", "fact") and "[here.way]" not in line.text:
            yield f"{line.place}: it must hold [here.way]."
        if line.field in ("rumour", "lie") and ".way]" not in parts[0]:
            yield f"{line.place}: it must name its place with .way."
        if line.field == "badge" and not any(word in line.text for word in CHARGES):
            yield f"{line.place}: no shield shows this. Use one of: {', '.join(CHARGES)}."
        if line.field in ("lead", "text", "job") or (line.field in ("person", "reward") and not others):
            named = set(POINTER.findall(line.text)) | {n for n in others if re.search(rf"\[{n}(\.way)?\]", line.text)}
            for name in named - {story.name}:
                if f"at {name}" not in story.fields:
                    yield f"{line.place}: [{name}] needs a far end: `at {name}`."
        if line.field.startswith("at ") and line.field[3:] not in ("holds", "wants", *pointed):
            yield f"{line.place}: nothing points to this far end."
    if (ways := story.all("way")) and (len(ways) != 2 or ways[0].parts[1:4] == ways[1].parts[1:4]):
        yield f"{ways[0].place}: give two ways that differ in test, risk or prize."
    if any("fight" in line.parts[1:3] for line in ways) and "foe" not in story.fields:
        yield f"{ways[0].place}: a fight needs a `foe`."
    if kind == "faction" and len(story.all("step")) != 4:
        yield f"{story.place}: a faction has four steps."
    keyed = ("person", "now", "past", "danger", "reward", "trouble", "job", "text", "foe", "lead", "wander", *ROOMS)
    in_key = " ".join(line.text for line in story.lines if line.field in keyed or line.field[:3] == "at ")
    if not others and kind != "mystery":
        for name in {name for line in story.lines for name in PERSON.findall(line.text)} - declared_slots([story]):
            if f"[{name}]" not in in_key:
                yield f"{story.place}: [{name}] is named, and is in no entry. Give them a `person` line."


def _plot(plot, parts, is_straight):
    places = {"home", "heart", "culprit", *(name for name, part in parts.items() if part.part_kind != "faction")}
    slots = declared_slots([plot, *parts.values()]) | places | set(parts)
    yield from _story(plot, "mystery", slots)
    for part in parts.values():
        yield from _story(part, part.part_kind, slots, places)
    everything = [line for each in (plot, *parts.values()) for line in each.lines]
    for name in {name for line in everything for name in PERSON.findall(line.text)} - slots:
        yield f"{plot.place}: [{name}] needs a `person` line."
    foes = {slot_name(line.parts[0]).casefold() for line in everything if line.field in ("foe", "member")}
    if slot_name(plot.text("villain")) not in foes:
        yield f"{plot.place}: the villain needs a `foe` line that starts [{slot_name(plot.text('villain'))}]."
    for line in plot.all("encounter"):
        if line.parts[2].casefold() not in {"none", *foes}:
            yield f"{line.place}: {line.parts[2]!r} is no foe of this plot."
    for field, count in (("conclusion", 3), ("ending", 3), ("history", 3), ("stage", 5)):
        if len(plot.all(field)) != count:
            yield f"{plot.place}: each telling has {count} of `{field}`."
    if "heart" not in parts:
        yield f"{plot.place}: it needs a `heart` part."
    elif is_straight:
        yield from _whole_plot(plot, parts)


def _whole_plot(plot, parts):
    kinds = Counter("site" if part.part_kind in SITE_KINDS else part.part_kind for part in parts.values())
    kinds.update(line.field for line in plot.lines)
    for what, count in {
        "site": 3,
        "settlement": 2,
        "faction": 2,
        "hex": 10,
        "trace": 7,
        "encounter": 8,
        "rumour": 5,
        "opening": 1,
    }.items():
        if kinds[what] < count:
            yield f"{plot.place}: a plot has at least {count} of {what}."
    clues = [(line, name) for name, part in parts.items() for line in part.all("clue")]
    if Counter(line.parts[0] for line, _ in clues) != dict.fromkeys("ABC", 3):
        yield f"{plot.place}: each conclusion has three clues."
    for line, name in clues:
        if name == "heart" or (line.parts[0], name) == ("B", slot_name(plot.text("culprit"))):
            yield f"{line.place}: a clue cannot lie at the place that it points to (the heart; for B, the culprit too)."
    levels = levels_of(parts["heart"])
    if not (levels[1:] and 15 <= sum(map(len, levels)) <= 25 and parts["heart"].all("entrance")[1:]):
        yield f"{parts['heart'].place}: a great dungeon has 15 to 25 rooms, two or three levels and two entrances."


def _rows(table):
    title = table.id
    for row in table.rows:
        place, text, payoff = table.place(row), row.text, row.cells.get("payoff", "")
        parts, named = split_parts(text), set(POINTER.findall(text))
        is_hex, is_met = title.endswith(" hexes") or title == "trails", title.endswith(" encounters")
        yield from _prose(
            place, "encounter" if is_met else "text" if is_hex else "", text, set(re.findall(r" as (\w+)\]", text))
        )
        yield from _prose(place, "payoff", payoff, set(re.findall(r" as (\w+)\]", text)))
        if title == "bestiary":
            yield from _creature(place, *(row.cells.get(name, "") for name in ("rank", "traits", "attack", "power")))
        if (title.endswith(" hexes") or is_met or title == "inns") and not parts[1:]:
            yield f"{place}: put ' :: ' after its subject."
        if is_met and len(parts) != 3:
            yield f"{place}: say who, what they are doing, and what they want."
        if is_met and PERSON.search(text + payoff):
            yield f"{place}: an encounter names nobody, since they would be in no entry."
        if is_hex or is_met or title in ("townsfolk", "inns", "wares"):
            if named and not payoff and not is_met:
                yield f"{place}: [{min(named)}] needs a `payoff`."
            if len(named) > 1 or (payoff and not named):
                yield f"{place}: a `payoff` goes with just one of [site], [town], [wild] or [home]."


def _tables(path):
    reading = read_markdown(Path(path).read_text("utf-8"), str(path))
    return reading.tables, reading.warnings


def slips(path):
    tables, warnings = _tables(path)
    stories, is_straight = read_stories(tables), "straight" in Path(path).resolve().parts
    found = [*warnings, *(slip for table in tables if not story_kind(table.title) for slip in _rows(table))]
    for story in stories:
        if faults := story_faults([story]):
            found += map(str, faults)
            continue
        for told, parts in tellings(story):
            is_plot = story.kind == "mystery"
            found += _plot(told, parts, is_straight) if is_plot else _story(told, story.kind, declared_slots([told]))
        tones = sorted(variant.text("tone") for variant in story.branches.values())
        if is_straight and story.kind in SITE_KINDS and tones != ["classic", "classic, grim", "grim"]:
            found.append(f"{story.place}: it needs three variants: classic, grim, and `classic, grim`.")
    return list(dict.fromkeys(found))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--show"]:
        from specimens import show

        for name in sys.argv[2:]:
            show(_tables(name)[0], "whimsical" if "whimsical" in name else "classic")
    else:
        print(*(slip for name in sys.argv[1:] for slip in slips(name)), sep="\n")
