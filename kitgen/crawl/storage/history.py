"""What is kept beside a campaign: its last few changes, to undo them, and what the GM has on paper.

These files are moved in before campaign.json, and the campaign's `revision` says which change is the last. So a save
that is cut short leaves only a step that nothing points to.
"""

from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec

from kitgen.crawl.model.edition import keep_edition, world_of
from kitgen.crawl.model.passages import Passage, Spot
from kitgen.crawl.model.records import FORMAT, Campaign
from kitgen.crawl.storage import store
from kitgen.crawl.storage.upgrades import upgraded_history
from kitgen.errors import KitgenError
from kitgen.ledgers import read_or

STEPS_KEPT = 10
INDEX, ON_PAPER = ".kitgen/history.json", ".kitgen/on-paper.json"
COPIES = tuple(f".kitgen/undo/{slot}.json" for slot in range(STEPS_KEPT + 1))
"""One more than is kept, so that a save never writes over a copy that is still needed."""


class Change(msgspec.Struct):
    revision: int
    """That of the campaign that it made."""
    command: str
    digest: str
    """Of the world that it made, to notice later changes by hand."""
    outdated_before: list[tuple[Spot, Passage]]
    follows_on: bool = True
    """False if the campaign had been changed by hand since the change before."""


class Expansion(msgspec.Struct):
    revision: int
    labels: list[str]
    """Of its new hexes."""
    on_old_pages: list[tuple[Spot, Passage, Passage]] | None = None
    """Each passage that it changed, before and after. An older kitgen did not note them."""
    joins_last: bool = False
    """Whether it shares the supplement of the one before, which had not been printed."""
    printed_as: str = ""


class OnPaper(msgspec.Struct):
    """The GM's copy says what `campaign` does, but for the `outdated` passages."""

    seed: str = ""
    revision: int = 0
    digest: str = ""
    campaign: msgspec.Raw = msgspec.Raw(b"null")
    """As kitgen last saved it, to find what has been changed by hand."""
    outdated: list[tuple[Spot, Passage]] = []
    expansions: list[Expansion] = []


class _Index(msgspec.Struct):
    format: int = FORMAT
    changes: list[Change] = []


def _digest(campaign: Campaign) -> str:
    return blake2b(msgspec.json.encode(world_of(campaign)), digest_size=16).hexdigest()


def _copy(revision: int) -> str:
    return COPIES[revision % len(COPIES)]


class History:
    """`campaign` is the one in the folder. It is whole without these files, so damaged ones count as missing."""

    def __init__(self, folder: Path, campaign: Campaign) -> None:
        self.folder, self._digest, self._unsaved = folder, _digest(campaign), dict[str, bytes]()
        index, paper = read_or(folder / INDEX, _Index(format=0)), read_or(folder / ON_PAPER, OnPaper())
        if index.format != FORMAT and (folder / INDEX).exists():
            index, paper = self._upgraded(campaign) or (_Index(), paper)
        self.changes = {change.revision: change for change in index.changes}
        self._paper = paper if paper.seed == campaign.seed else OnPaper()
        self.expansions = [
            each for each in self._paper.expansions if campaign.by_label.keys() >= {*each.labels} > set()
        ]
        if paper.revision == campaign.revision + 1 and (cut_short := self.changes.get(paper.revision)):
            self._paper = OnPaper(outdated=cut_short.outdated_before)
        self.outdated = dict(self._paper.outdated)

    def _upgraded(self, campaign: Campaign) -> tuple[_Index, OnPaper] | None:
        saved = [read_or(self.folder / name, dict[str, Any]()) for name in (*COPIES, store.FILE)]
        try:
            found = upgraded_history(read_or(self.folder / INDEX, None, Any), saved[:-1], saved[-1], self._digest)
            paper = msgspec.convert(found["on_paper"] | {"seed": campaign.seed, "revision": campaign.revision}, OnPaper)
            return msgspec.convert(found, _Index), paper
        except msgspec.ValidationError:
            return None

    def _decoded(self, content: bytes, campaign: Campaign) -> Campaign | None:
        try:
            earlier = store.decode(content, INDEX)
        except KitgenError:
            return None
        keep_edition(earlier, campaign)
        return earlier if earlier.seed == campaign.seed else None

    def before_hand_edits(self, campaign: Campaign) -> Campaign | None:
        """None if there have been none."""
        is_edited = self._paper.digest not in ("", self._digest)
        return self._decoded(bytes(self._paper.campaign), campaign) if is_edited else None

    def before(self, revision: int, campaign: Campaign) -> Campaign | None:
        """The campaign as it was before the change that made this revision, if that is still known."""
        path = self.folder / _copy(revision)
        earlier = self._decoded(path.read_bytes(), campaign) if revision in self.changes and path.is_file() else None
        return earlier if earlier and earlier.revision + 1 == revision else None

    def record(self, command: str, before: Campaign, after: Campaign) -> None:
        """Counts the change in `after`. Call it before `outdated` takes the change in."""
        after.revision = revision = before.revision + 1
        last = self.changes.get(before.revision)
        change = Change(revision, command, _digest(after), [*self.outdated.items()])
        change.follows_on = last is not None and last.digest == self._digest
        self.changes = {n: each for n, each in self.changes.items() if revision - STEPS_KEPT < n < revision}
        self.changes[revision] = change
        self._unsaved[_copy(revision)] = store.as_json(before)

    def undo(self, campaign: Campaign, force: bool) -> tuple[Change, Campaign]:
        change, earlier = self.changes.get(campaign.revision), self.before(campaign.revision, campaign)
        if not change or not earlier:
            raise KitgenError(f"There is no change to undo in {self.folder}. kitgen keeps the last {STEPS_KEPT}.")
        if change.digest != self._digest and not force:
            raise KitgenError(
                f"{self.folder / store.FILE} has been changed by hand since the last `{change.command}`, and undoing "
                "would lose that work. Give --force to undo both."
            )
        # A copy in an older format has no digest until it has been upgraded.
        if change.follows_on and (last := self.changes.get(earlier.revision)):
            last.digest = _digest(earlier)
        self.outdated = dict(change.outdated_before)
        self.expansions = [each for each in self.expansions if each.revision < change.revision]
        return change, earlier

    def forget(self) -> None:
        self.changes, self.outdated, self.expansions = {}, {}, []

    def files(self, campaign: Campaign) -> dict[str, bytes]:
        """To save with that campaign."""
        saved = msgspec.Raw(msgspec.json.encode(campaign))
        paper = OnPaper(campaign.seed, campaign.revision, _digest(campaign), saved)
        paper.outdated, paper.expansions = [*self.outdated.items()], self.expansions
        index = {INDEX: msgspec.json.encode(_Index(changes=[*self.changes.values()]))} if self.changes else {}
        return self._unsaved | index | {ON_PAPER: msgspec.json.encode(paper)}
