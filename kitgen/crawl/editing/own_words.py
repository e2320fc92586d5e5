"""Keeping what a GM wrote, over an entry or by hand in campaign.json, when what lies under it is rolled again."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import blake2b
from typing import Any

from msgspec.structs import replace

from kitgen.crawl.model.layers import OWN_SITE, Section, Written
from kitgen.crawl.model.marks import PIECE, texts_of
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.threads import PLOT
from kitgen.errors import KitgenError

QUOTED, MOST_NAMED, LONGEST_KEYWORD = 60, 5, 30
UNSURE = "?"
"""Starts the seal of a story that was first sealed some time after it was rolled."""


def written_at(campaign: Campaign, key: str) -> Written:
    hex = campaign.by_label.get(key)
    return (hex.written if hex else campaign.written.get(key)) or Written()


def keep_written(campaign: Campaign, key: str, written: Written) -> None:
    if hex := campaign.by_label.get(key):
        hex.written = None if written == Written() else written
    elif written == Written():
        campaign.written.pop(key, None)
    else:
        campaign.written[key] = written


def _bare(written: Written) -> Written:
    return Written(text=written.text, pictures=written.pictures)


def without_sections(campaign: Campaign, key: str) -> Campaign:
    """A copy to read, in which nothing is written over that entry."""
    hexes = [replace(hex) if hex.label == key else hex for hex in campaign.hexes]
    copy = replace(campaign, hexes=hexes, written=dict(campaign.written))
    keep_written(copy, key, _bare(written_at(campaign, key)))
    return copy


def is_rewritten(hex: Hex) -> bool:
    return bool(hex.written and any(block.is_own for each in hex.written.sections for block in each.blocks))


def make_way(campaign: Campaign, hex: Hex, force: bool) -> None:
    """For a new story in the hex. Text, notes and pictures stay, since they are about no one story."""
    if not force and (is_rewritten(hex) or (hex.site and hex.site.source == OWN_SITE)):
        raise KitgenError(
            f"You wrote the entry of {hex.label}, and a new story would replace it. Keep a copy with `kitgen show`, "
            "and give --force."
        )
    keep_written(campaign, hex.label, _bare(written_at(campaign, hex.label)))


def set_aside(campaign: Campaign, key: str) -> None:
    """The story under the GM's words has gone, so they become sections of their own after the new one."""
    written, sections = written_at(campaign, key), dict[str, Section]()
    for each in written.sections:
        label = each.label if each.key.startswith("own") else f"{each.label or 'Text'} (yours)"
        name = f"own {label.casefold()}".strip()
        if blocks := [replace(block, rolled="") for block in each.blocks if block.is_own]:
            sections.setdefault(name, Section(key=name, label=label, blocks=[])).blocks += blocks
    keep_written(campaign, key, replace(_bare(written), sections=[*sections.values()], title=written.title))


def _stories(campaign: Campaign) -> Iterator[tuple[str, Any]]:
    yield from (("realm", campaign.realm), (PLOT, campaign.mystery), ("bestiary", campaign.bestiary))
    yield from ((hex.label, (hex.site, hex.settlement, hex.text, hex.foes)) for hex in campaign.hexes)
    yield from ((faction.id, faction) for faction in campaign.factions)
    lists: list[list[Any]] = [campaign.ties, campaign.rumours, campaign.untold, campaign.timeline, campaign.people]
    for records in (*lists, campaign.items, *campaign.encounters.values()):
        yield from ((record.owner, record) for record in records)


@lru_cache(maxsize=8_000)
def _unmarked(text: str) -> str:
    return PIECE.sub("…", text) if "[" in text else text


def _records(campaign: Campaign) -> dict[str, list[Any]]:
    records = defaultdict(list)
    for story, record in _stories(campaign):
        records[story].append(record)
    return dict(records)


def _words(records: list[Any]) -> set[str]:
    """Each rolled text without its marks, which renaming and mending change."""
    return set(map(_unmarked, texts_of(records)))


def _seal(texts: set[str]) -> str:
    return blake2b("\n".join(sorted(texts)).encode(errors="replace"), digest_size=4).hexdigest()


def seal(campaign: Campaign) -> None:
    campaign.seals = {story: _seal(_words(records)) for story, records in _records(campaign).items()}


def _whose(campaign: Campaign, story: str) -> str:
    names = {faction.id: faction.name for faction in campaign.factions}
    return f"hex {story}" if story in campaign.by_label else names.get(story, f"the {story}")


def guard_hand_changes(before: Campaign, after: Campaign, force: bool) -> list[str]:
    """Refuses to lose a text of a story that was changed by hand, and seals all others afresh.

    Returns a warning if a text is lost from a story that may have been changed before it had a seal.
    """
    old, new = _records(before), _records(after)
    sure = {story: seal for story, seal in before.seals.items() if not seal.startswith(UNSURE)}
    settled = {story: seal for story, seal in sure.items() if story in old and old[story] == new.get(story)}
    after.seals = {story: settled.get(story) or _seal(_words(records)) for story, records in new.items()}
    left, doubted = cache(lambda: "\n".join(_words([*new.values()]))), []
    for story in (story for story in old if story not in settled):
        texts, now = _words(old[story]), _words(new.get(story, []))
        was = before.seals.get(story, UNSURE + _seal(texts))
        is_changed, is_unsure = was.removeprefix(UNSURE) != _seal(texts), was.startswith(UNSURE)
        lost = sorted(text for text in texts - now if (is_changed or is_unsure) and text not in left())
        if is_changed and not lost:
            after.seals[story] = was
        elif is_changed and not force:
            raise KitgenError(
                f"The story of {_whose(before, story)} has been changed by hand in campaign.json, and this would drop "
                f"it, with {max(lost, key=len)[:QUOTED]!r}… Keep a copy with `kitgen show`, and give --force."
            )
        elif is_unsure:
            doubted += [story] * bool(lost)
            if _has_prose(texts & now):
                after.seals[story] = UNSURE + after.seals[story]
    # Of a story with no entry of its own, such as a row of encounters, the GM could not tell which is meant.
    entries = {"realm", PLOT, *before.by_label, *(faction.id for faction in before.factions)}
    if not (named := [_whose(before, story) for story in doubted if story in entries]):
        return []
    whose = ", ".join(named[:MOST_NAMED]) + " and others" * (len(named) > MOST_NAMED)
    return [
        f"This dropped text from the story of {whose}. An earlier kitgen saved it, and kept no record of changes "
        "made by hand in campaign.json. If any of it was yours, `kitgen undo` brings it back."
    ]


def _has_prose(texts: set[str]) -> bool:
    """Ids and kinds are texts too, and a new story may share them with the old."""
    return any(len(text) > LONGEST_KEYWORD for text in texts)
