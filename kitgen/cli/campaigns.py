"""Printing a campaign into its folder, for every command that makes or changes one."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.cli.options import tell
from kitgen.cli.output import Printing, choose_options, save, summarise
from kitgen.errors import KitgenError

if TYPE_CHECKING:
    from kitgen.crawl.editing.papers import Papers
    from kitgen.crawl.model.records import Campaign
    from kitgen.press.documents import PrintOptions
    from kitgen.press.reuse import Workshop

PRELOADED = "kitgen.crawl.preload"
PRINTED_FILES = (
    "print-guide.pdf",
    *(f"gm/{name}.pdf" for name in ("book", "book-booklet", "map", "sheets", "handouts", "pictures", "cards")),
    *(f"players/{name}.pdf" for name in ("map", "sheets")),
    *(f"solo/{name}.pdf" for name in ("book", "book-booklet")),
    *(f"{side}/news.pdf" for side in ("gm", "players")),
    "gm/map.svg",
    "players/map.svg",
)


def options_for(folder: Path, printing: Printing) -> "PrintOptions":
    """The options given, and for the rest, those that the kit was last printed with."""
    from kitgen.cli.choices import recalled

    return choose_options(recalled(folder, printing), PRELOADED)


def workshop_for(campaign: "Campaign", folder: Path, options: "PrintOptions") -> "Workshop | None":
    if not options.pdf:
        return None
    from kitgen.crawl.head_start import open_workshop

    return open_workshop(campaign, folder, options)


def publish(
    campaign: "Campaign", folder: Path, options: "PrintOptions", papers: "Papers", workshop: "Workshop | None" = None
) -> None:
    """Print the kit and the papers of its changes, then save it all in one step."""
    from msgspec import structs

    from kitgen.cli.choices import remember
    from kitgen.crawl.model.print_choices import OLD_OPTIONS, PrintChoices
    from kitgen.crawl.storage import store
    from kitgen.english import capital, listed
    from kitgen.ledgers import digest, digest_at
    from kitgen.press.documents import Printed

    saved = store.encode(structs.replace(campaign, printing=PrintChoices.of(options)))
    printed = [Printed(store.FILE, saved, "everything that was rolled: keep it")]
    is_changed = not options.pdf and digest_at(folder / store.FILE) != digest(printed[0].content)
    if options.pdf:
        from kitgen.crawl.documents import crawl_kit
        from kitgen.press.printing import print_kit

        workshop = workshop or workshop_for(campaign, folder, options)
        kit = crawl_kit(campaign, options, papers.wording)
        printed += print_kit(replace(kit, items=[*kit.items, *papers.documents]), options, tell, workshop)
    older = store.older_copy(folder)
    files = {**older, **papers.files, **{file.path: file.in_turn or file.content for file in printed}}
    remove = [*papers.remove, OLD_OPTIONS, *(PRINTED_FILES if options.pdf else ())]
    gone = [name for name in remove if name.endswith(".pdf") and name not in files and (folder / name).exists()]
    save(folder, files, remove)
    remember(folder, campaign.seed, options)
    summarise(capital(campaign.realm.name), printed, folder)
    for name in older:
        tell(f"The campaign is now in this kitgen's format. The file as it was is {folder / name}.")
    if gone and options.pdf:
        tell(f"Removed {listed(gone)}, which this kit no longer has.")
    if is_changed and any((folder / name).exists() for name in PRINTED_FILES):
        tell(f"The PDFs in {folder} are now out of date. `kitgen build` on that folder prints them again.")


def publish_again(campaign: "Campaign", folder: Path, options: "PrintOptions") -> None:
    from kitgen.crawl.editing.papers import reprinted

    publish(campaign, folder, options, reprinted(folder, campaign, options))


def _described(folder: Path) -> str:
    from kitgen.crawl.storage import store
    from kitgen.english import counted

    try:
        saved = store.load(folder)
    except KitgenError:
        return ", which kitgen cannot read"
    changes = f", with {counted(saved.revision, 'change')} of yours" if saved.revision else ""
    return f": {saved.realm.name}, from the seed {saved.seed!r}{changes}"


def publish_new(campaign: "Campaign", folder: Path, options: "PrintOptions", force: bool) -> None:
    """Into a folder that may hold a campaign already."""
    from kitgen.crawl.editing.papers import afresh
    from kitgen.crawl.model.edition import EDITION
    from kitgen.crawl.storage import store

    with store.locked(folder):
        if store.holds_another(folder, campaign):
            if not force:
                raise KitgenError(
                    f"{folder} holds a different or edited campaign{_described(folder)}. Choose another folder with "
                    "--out, print that campaign with `kitgen build`, or overwrite it for good with --force."
                )
            papers = afresh(folder, campaign)
            publish(campaign, folder, options, replace(papers, remove=[*PRINTED_FILES, *papers.remove]))
            return
        if (folder / store.FILE).exists() and not force:
            saved = store.load(folder)
            campaign.heroes |= saved.heroes  # They may have been changed by hand.
            if any(getattr(saved.settings, name) != getattr(campaign.settings, name) for name in EDITION):
                tell(f"{folder} held this world with other options. To keep a kit's options, use `kitgen build`.")
        publish_again(campaign, folder, options)
