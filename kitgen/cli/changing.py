"""What every command that changes a campaign has in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitgen.cli.campaigns import options_for, publish, workshop_for
from kitgen.cli.output import Printing
from kitgen.cli.paths import SavedKit

if TYPE_CHECKING:
    from kitgen.crawl.model.records import Campaign

folder_argument = click.argument("folder", metavar="DIR", type=SavedKit())
new_errata_option = click.option(
    "--new-errata", is_flag=True, help="Your printed copy is up to date, so leave earlier changes off the errata slip."
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a story that you have rewritten, or changed in campaign.json."
)


def where_the_plot_went(campaign: "Campaign", part: str) -> list[str]:
    moved = [f"has moved to {hex.label}" for hex in campaign.hexes if hex.part == part]
    return [f"The plot needs what was there, which {moved[0] if moved else 'stays on as a paragraph'}."] if part else []


@contextmanager
def changing(
    folder: Path, printing: Printing, new_errata: bool = False, force: bool = False
) -> Iterator[tuple["Campaign", list[str]]]:
    """Gives the campaign to change and a list for the news of it, then prints and saves it with the means to undo."""
    options, command = options_for(folder, printing), click.get_current_context().command.name
    from kitgen.crawl.editing.own_words import guard_hand_changes
    from kitgen.crawl.editing.papers import REVEAL, after_change
    from kitgen.crawl.rehearsal import start_rehearsal
    from kitgen.crawl.storage import store

    if command != REVEAL:
        start_rehearsal(options, spare_cores=1)  # Most of a change's work is this process's own.
    with store.locked(folder):
        before = store.load(folder)
        campaign, news = store.duplicate(before), list[str]()
        yield campaign, news
        if campaign != before:
            news += guard_hand_changes(before, campaign, force)
        workshop = workshop_for(campaign, folder, options)
        papers = after_change(folder, str(command), before, campaign, options, new_errata)
        publish(campaign, folder, options, papers, workshop)
    click.echo("\n".join(news) if campaign != before else "Nothing changed: it was so already.")
