"""What a change prints and saves besides the kit: the errata slip, the supplements and the means to undo it."""

import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from msgspec import msgpack, structs

from kitgen import caches
from kitgen.crawl.book.passages import outdated, passages
from kitgen.crawl.entries.standing import as_saved
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.passages import LOOSE, NAME, Passage, Passages, Spot
from kitgen.crawl.model.records import Campaign
from kitgen.crawl.storage.history import COPIES, INDEX, Expansion, History
from kitgen.files import refuse_links
from kitgen.press.documents import Document, File, PrintOptions

EXPAND, REVEAL, RECORD = "expand", "reveal", "record"
ERRATA, SUPPLEMENT = "gm/errata.pdf", "gm/supplement.pdf"
PASSAGES = ".kitgen/passages"
SUPPLEMENT_FILE = re.compile(r"supplement(-[0-9]+)?(-booklet)?\.pdf")


@dataclass
class Papers:
    documents: list[Document | File] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    remove: list[str] = field(default_factory=list)
    """Unless they are printed again."""
    wording: Wording | None = None
    """The campaign's, so that the kit need not work out its entries again."""


def _origin(campaign: Campaign) -> bytes:
    return caches.this_kitgen() + msgpack.encode(structs.replace(campaign, printing=None))


def _recalled_passages(folder: Path, campaign: Campaign) -> Passages:
    kept = caches.unpacked(folder / PASSAGES, _origin(campaign), list[tuple[Spot, Passage]])
    return dict(kept) if kept else passages(Wording(campaign))


def _kept_passages(wording: Wording, now: Passages | None) -> bytes:
    """For the next change to be compared with."""
    return caches.packed([*(now or passages(wording)).items()], _origin(as_saved(wording.campaign)))


def _with_booklet(path: str) -> list[str]:
    return [path, path.replace(".pdf", "-booklet.pdf")]


def _note_old_pages(expansion: Expansion, was: Passages, now: Passages) -> None:
    elsewhere = {*expansion.labels, NAME, LOOSE}
    changed = outdated(was, now, {}).items()
    expansion.on_old_pages = [(spot, old, now.get(spot, ())) for spot, old in changed if spot.entry not in elsewhere]


def _opened(folder: Path, campaign: Campaign) -> History:
    history = History(folder, campaign)
    for expansion in (each for each in history.expansions if each.on_old_pages is None):
        before, is_last = history.before(expansion.revision, campaign), expansion.revision == campaign.revision
        after = campaign if is_last else history.before(expansion.revision + 1, campaign)
        _note_old_pages(
            expansion, *((passages(Wording(before)), passages(Wording(after))) if before and after else ({}, {}))
        )
    return history


def _supplements(expansions: list[Expansion]) -> dict[str, list[Expansion]]:
    """By file. The newest has no number."""
    groups: list[list[Expansion]] = []
    for expansion in expansions:
        groups += [] if expansion.joins_last and groups else [[]]
        groups[-1].append(expansion)
    return {
        SUPPLEMENT if number == len(groups) else SUPPLEMENT.replace(".", f"-{number}."): group
        for number, group in enumerate(groups, 1)
    }


def _papers(
    history: History, wording: Wording, options: PrintOptions, now: Passages | None = None, again: bool = False
) -> Papers:
    """The slip, and each supplement that is not yet in its file, or with `again`, every one."""
    campaign, supplements = as_saved(wording.campaign), _supplements(history.expansions)
    papers = Papers(remove=[ERRATA] * (options.pdf or not again), wording=wording)
    due = {path: each for path, each in supplements.items() if again or any(x.printed_as != path for x in each)}
    for path, expansions in supplements.items():
        for expansion in (each for each in expansions if each.printed_as not in ("", path)):
            papers.remove += _with_booklet(expansion.printed_as) if _is_supplement(expansion.printed_as) else []
            expansion.printed_as = "since removed"
    if options.pdf and (due or history.outdated):
        from kitgen.crawl.book.context import Printing
        from kitgen.crawl.book.errata import errata_slip
        from kitgen.crawl.book.supplement import Growth, supplement

        now = now or passages(wording)
        if history.outdated:
            slip = errata_slip(ERRATA, Printing(campaign, options, wording), history.outdated, now)
            papers.documents += filter(None, [slip])
        for path, expansions in due.items():
            later = [each for each in history.expansions if each.revision > expansions[-1].revision]
            growth = Growth(
                {label for each in expansions for label in each.labels},
                {label for each in later for label in each.labels},
                [change for each in expansions for change in each.on_old_pages or ()],
            )
            papers.documents.append(supplement(path, campaign, options, growth, now))
            for expansion in expansions:
                expansion.printed_as = path
    papers.documents += [File(PASSAGES, partial(_kept_passages, wording, now))] * options.pdf
    papers.files = history.files(campaign)
    return papers


def _is_supplement(path: str) -> bool:
    return path.startswith("gm/") and bool(SUPPLEMENT_FILE.fullmatch(path.removeprefix("gm/")))


def _take_in_hand_edits(history: History, campaign: Campaign) -> Passages | None:
    """Gives the campaign's passages, if it had to work them out."""
    if not (saved := history.before_hand_edits(campaign)):
        return None
    now = passages(Wording(campaign))
    history.outdated = outdated(passages(Wording(saved)), now, history.outdated)
    return now


def _unknown_supplement(history: History) -> dict[str, bytes]:
    """One that cannot be printed again, since its record is gone, is moved out of the next one's way."""
    found = (
        [] if history.expansions else [name for name in _with_booklet(SUPPLEMENT) if (history.folder / name).is_file()]
    )
    refuse_links(history.folder, found)
    return {name.replace("supplement", "supplement-0"): (history.folder / name).read_bytes() for name in found}


def after_change(
    folder: Path, command: str, before: Campaign, campaign: Campaign, options: PrintOptions, new_errata: bool
) -> Papers:
    history, now, moved = _opened(folder, before), None, {}
    earlier, was = history.outdated, _take_in_hand_edits(history, before)
    if campaign != before or new_errata:
        history.record(command, before, campaign)
    if new_errata:  # Hand edits that no slip has listed yet cannot be in the GM's copy.
        history.outdated = {spot: old for spot, old in history.outdated.items() if spot not in earlier}
    wording = Wording(campaign)
    # Exploring makes nothing in the book untrue, and the supplement and the news put their own changes on paper.
    if campaign != before and command == RECORD and history.outdated:
        now = passages(wording)
        history.outdated = outdated(now, now, history.outdated)
    elif campaign != before and command not in (REVEAL, RECORD):
        was, now = was or _recalled_passages(folder, before), passages(wording)
        if command == EXPAND:
            moved = _unknown_supplement(history)
            labels = [label for label in campaign.by_label if label not in before.by_label]
            is_waiting = any(not last.printed_as for last in history.expansions[-1:])
            history.expansions.append(Expansion(campaign.revision, labels, joins_last=is_waiting))
            _note_old_pages(history.expansions[-1], was, now)
        history.outdated = outdated(now if command == EXPAND else was, now, history.outdated)
    papers = _papers(history, wording, options, now)
    papers.files |= moved
    papers.remove += _with_booklet(SUPPLEMENT) if command == EXPAND else []
    return papers


def reprinted(folder: Path, campaign: Campaign, options: PrintOptions) -> Papers:
    """The papers of the changes so far, in the edition that is now asked for."""
    history = _opened(folder, campaign)
    return _papers(history, Wording(campaign), options, _take_in_hand_edits(history, campaign), again=True)


def undone(folder: Path, campaign: Campaign, options: PrintOptions, force: bool) -> tuple[str, Campaign, Papers]:
    """The command that is taken back, the campaign as it was before it, and its papers."""
    history = _opened(folder, campaign)
    change, earlier = history.undo(campaign, force)
    if change.command == EXPAND and history.expansions and history.expansions[-1].printed_as == SUPPLEMENT:
        history.expansions[-1].printed_as = ""  # It shared the supplement that goes.
    papers = _papers(history, Wording(earlier), options)
    papers.remove += _with_booklet(SUPPLEMENT) if change.command == EXPAND else []
    return change.command, earlier, papers


def afresh(folder: Path, campaign: Campaign) -> Papers:
    """For a campaign that takes another's folder."""
    history = History(folder, campaign)
    history.forget()
    printed = filter(_is_supplement, (f"gm/{path.name}" for path in sorted(folder.glob("gm/supplement*"))))
    return Papers(files=history.files(campaign), remove=[INDEX, *COPIES, ERRATA, *printed])
