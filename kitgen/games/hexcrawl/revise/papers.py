"""What a change prints and saves besides the kit: the errata slip, the supplement and the means to undo it."""

from dataclasses import dataclass, field
from pathlib import Path

from kitgen.games.hexcrawl.book.passages import ERRATA, Passages, outdated, passages
from kitgen.games.hexcrawl.campaign.records import Campaign
from kitgen.games.hexcrawl.revise.history import SUPPLEMENT_FILES, History, Step
from kitgen.press.documents import Document, PrintOptions

EXPAND, REVEAL = "expand", "reveal"


@dataclass
class Papers:
    documents: list[Document] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    remove: list[str] = field(default_factory=lambda: [ERRATA])
    """Unless they are printed again."""

    def add_errata(self, campaign: Campaign, options: PrintOptions, on_paper: Passages, now: Passages) -> None:
        if options.pdf and on_paper:
            from kitgen.games.hexcrawl.book.context import Printing
            from kitgen.games.hexcrawl.book.errata import errata_slip

            if slip := errata_slip(Printing(campaign, options), on_paper, now):
                self.documents.append(slip)

    def add_supplement(self, before: Campaign, campaign: Campaign, options: PrintOptions) -> None:
        if options.pdf:
            from kitgen.games.hexcrawl.book.supplement import supplement

            self.documents.append(supplement(before, campaign, options))


def after_change(
    folder: Path, command: str, before: Campaign, campaign: Campaign, options: PrintOptions, new_errata: bool
) -> Papers:
    papers, history, now = Papers(), History(folder), passages(campaign)
    # The supplement puts its own changes on paper, and exploring makes nothing in the book untrue.
    was = now if command in (EXPAND, REVEAL) else passages(before)
    on_paper = outdated(was, now, {} if new_errata else history.on_paper(before.revision))
    papers.add_errata(campaign, options, on_paper, now)
    if command == EXPAND:
        papers.remove += SUPPLEMENT_FILES
        papers.add_supplement(before, campaign, options)
    if campaign != before or new_errata:
        papers.files = history.record(command, before, campaign, on_paper)
    return papers


def after_undo(history: History, undone: Step, campaign: Campaign, options: PrintOptions) -> Papers:
    papers = Papers()
    papers.add_errata(campaign, options, history.on_paper(campaign.revision), passages(campaign))
    if undone.command == EXPAND:
        papers.remove += SUPPLEMENT_FILES
    if (last := history.steps.get(campaign.revision)) and last.command == EXPAND:
        papers.add_supplement(history.before(campaign.revision), campaign, options)
    return papers
