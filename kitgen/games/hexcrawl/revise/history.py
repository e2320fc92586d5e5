"""The last few changes, kept beside a campaign so that they can be undone.

Its files are moved in before campaign.json, and the campaign's `revision` says which change is the last. So a save
that is cut short leaves only a step that nothing points to, and an undo has only campaign.json to write.
"""

from hashlib import blake2b
from pathlib import Path

import msgspec

from kitgen.errors import KitgenError
from kitgen.games.hexcrawl.book.passages import ERRATA, SUPPLEMENT, Passages, Spot
from kitgen.games.hexcrawl.campaign import store
from kitgen.games.hexcrawl.campaign.edition import keep_edition, world_of
from kitgen.games.hexcrawl.campaign.records import Campaign

STEPS_KEPT = 10
INDEX = ".kitgen/history.json"
COPIES = tuple(f".kitgen/undo/{slot}.json" for slot in range(STEPS_KEPT + 1))
"""One more than is kept, so that a save never writes over a copy that is still needed."""
SUPPLEMENT_FILES = (SUPPLEMENT, SUPPLEMENT.replace(".pdf", "-booklet.pdf"))
LEFT_BY_CHANGES = (INDEX, *COPIES, ERRATA, *SUPPLEMENT_FILES)


class Step(msgspec.Struct):
    revision: int
    """That of the campaign that it made."""
    command: str
    digest: str
    """Of the world that it made, to notice later changes by hand."""
    on_paper_before: list[tuple[Spot, str]]
    on_paper: list[tuple[Spot, str]]
    """The printed wording of each passage that has changed since."""


def _digest(campaign: Campaign) -> str:
    return blake2b(msgspec.json.encode(world_of(campaign)), digest_size=16).hexdigest()


def _copy(revision: int) -> str:
    return COPIES[revision % len(COPIES)]


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            steps = msgspec.json.decode((folder / INDEX).read_bytes(), type=list[Step])
        except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
            steps = []  # The campaign is whole without it.
        self.steps = {step.revision: step for step in steps}

    def on_paper(self, revision: int) -> Passages:
        if step := self.steps.get(revision):
            return dict(step.on_paper)
        undone = self.steps.get(revision + 1)
        return dict(undone.on_paper_before) if undone else {}

    def record(self, command: str, before: Campaign, after: Campaign, on_paper: Passages) -> dict[str, bytes]:
        """Counts the change in `after`, and returns the files to save with it."""
        after.revision = revision = before.revision + 1
        step = Step(revision, command, _digest(after), [*self.on_paper(before.revision).items()], [*on_paper.items()])
        earlier = [each for each in self.steps.values() if revision - STEPS_KEPT < each.revision < revision]
        return {_copy(revision): store.encode(before), INDEX: msgspec.json.encode([*earlier, step])}

    def before(self, revision: int) -> Campaign:
        """The campaign as it was before the change that made this revision."""
        return store.read(self.folder / _copy(revision))

    def undo(self, campaign: Campaign, force: bool) -> tuple[Step, Campaign]:
        step = self.steps.get(campaign.revision)
        earlier = self.before(campaign.revision) if step else None
        if not step or not earlier or (earlier.seed, earlier.revision + 1) != (campaign.seed, campaign.revision):
            raise KitgenError(f"There is no change to undo in {self.folder}. kitgen keeps the last {STEPS_KEPT}.")
        if step.digest != _digest(campaign) and not force:
            raise KitgenError(
                f"{self.folder / store.FILE} has been changed by hand since the last `{step.command}`, and undoing "
                "would lose that work. Give --force to undo both."
            )
        keep_edition(earlier, campaign)
        return step, earlier
