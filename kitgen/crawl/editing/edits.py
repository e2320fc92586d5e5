"""A GM's own changes to one hex, and what the players have found."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from kitgen.crawl.editing import contents, renaming
from kitgen.crawl.editing.own_words import keep_written, make_way, written_at
from kitgen.crawl.editing.user_input import NONE, clean_name, clean_text, find_kind, find_terrain
from kitgen.crawl.model.layers import OWN_SITE
from kitgen.crawl.model.names import own_name
from kitgen.crawl.model.places import Size
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.rules import WATER
from kitgen.crawl.stocking.sites import kind_named_in
from kitgen.errors import KitgenError


@dataclass
class Edit:
    """As it was typed. What is None stays as it is."""

    terrain: str | None = None
    site: str | None = None
    settlement: Size | Literal["none"] | None = None
    home: bool = False
    name: str | None = None
    text: str | None = None
    note: str | None = None
    force: bool = False


def _size_after(campaign: Campaign, hex: Hex, edit: Edit) -> Size | None:
    if edit.settlement == "none":
        if edit.home or hex.label == campaign.home:
            raise KitgenError("Home needs its settlement. Move home first, with `kitgen edit DIR HEX --home`.")
        return None
    return edit.settlement or (hex.settlement.size if hex.settlement else "town" if edit.home else None)


def _change_contents(campaign: Campaign, hex: Hex, edit: Edit) -> None:
    terrain = hex.terrain if edit.terrain is None else find_terrain(campaign, edit.terrain)
    kind, size = "" if edit.site is None else find_kind(edit.site), _size_after(campaign, hex, edit)
    has_site = kind != NONE and bool(kind or hex.site)
    if size and has_site:
        cure = "--settlement none" if hex.settlement else "--site none" if hex.site else "only one of them"
        raise KitgenError(f"Hex {hex.label} cannot hold both a site and a settlement. Give {cure}.")
    if size and campaign.like(terrain) == WATER:
        cure = "Add --settlement none to flood it" if hex.settlement else "Add --terrain to make it land"
        raise KitgenError(f"Hex {hex.label} cannot be water and hold a settlement. {cure}.")
    if kind == OWN_SITE and hex.site and hex.site.source == OWN_SITE:
        kind = ""
    if (kind and (has_site or hex.site)) or bool(size) != bool(hex.settlement):
        make_way(campaign, hex, edit.force)
        if terrain != hex.terrain:
            contents.lay_terrain(campaign, hex, terrain)
        contents.restock(campaign, hex, kind if has_site else "", size)
    elif terrain != hex.terrain:
        contents.change_terrain(campaign, hex, terrain)
    if size and hex.settlement:
        hex.settlement.size = size
    if edit.terrain is not None:
        contents.choose(hex, "terrain", True)


def name_by_hand(campaign: Campaign, hex: Hex, typed: str) -> None:
    """A site of the GM's own takes the icon of any kind that its name has in it."""
    renaming.name_hex(campaign, hex, name := clean_name(typed))
    contents.choose(hex, "name", bool(name))
    if hex.site and hex.site.source == OWN_SITE:
        hex.site.kind = kind_named_in(hex.site.name)


def edit_hex(campaign: Campaign, hex: Hex, edit: Edit) -> None:
    """After a KitgenError the campaign is half changed, and must not be saved."""
    _change_contents(campaign, hex, edit)
    if edit.name is not None:
        name_by_hand(campaign, hex, edit.name)
    if edit.home and hex.label != campaign.home:
        contents.move_home(campaign, hex)
    if edit.text is not None:
        keep_written(campaign, hex.label, replace(written_at(campaign, hex.label), text=clean_text(edit.text, "text")))
    if edit.note is not None:
        hex.note = clean_text(edit.note, "note")
    contents.write_empty_hexes(campaign)


def own_writing(hex: Hex) -> dict[str, str]:
    written = {"text": hex.written.text if hex.written else "", "note": hex.note}
    return {what: words for what, words in written.items() if words}


def rename(campaign: Campaign, old: str, new: str) -> None:
    if hex := renaming.rename(campaign, " ".join(old.split()), clean_name(new)):
        contents.choose(hex, "name", True)


def describe(hex: Hex) -> str:
    """One line of what a hex now is."""
    facts = [hex.terrain, *([hex.site.kind] if hex.site else [hex.settlement.size] if hex.settlement else [])]
    return f"{f'{own_name(hex)} ({hex.label})' if own_name(hex) else hex.label}: {', '.join(facts)}"
