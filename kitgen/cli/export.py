"""`kitgen export`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitgen.cli.campaigns import options_for
from kitgen.cli.options import Named, given_options, print_options, refuse_unused, tell
from kitgen.cli.output import Printing, describe
from kitgen.cli.paths import SavedKit
from kitgen.cli.settings import SETTINGS
from kitgen.errors import KitgenError

if TYPE_CHECKING:
    from kitgen.crawl.exchange.pictures import Grid
    from kitgen.crawl.model.records import Campaign
    from kitgen.press.documents import PrintOptions

OPTIONS_OF = {
    "pack": {"paper", "big_paper", "ink", "flip", "large_print", "card_backs"},
    "players": {"paper", "big_paper", "ink", "large_print", "templates", "no_templates"},
    "markdown": {"ink"},
    "text-mapper": set(),
    "png": {"ink", "players"},
}
OPTIONS = {"players", "no_pdf", "no_templates", *(setting.replace("-", "_") for setting in SETTINGS)}
SUFFIXES = {"pack": ".zip", "players": ".pdf", "png": ".png", "text-mapper": ".txt"}


def _target(kit: Path, form: str, to: str, is_secret: bool) -> Path:
    target, suffix = Path(to).expanduser(), SUFFIXES.get(form)
    if not to.strip() or (suffix and to.endswith(("/", os.sep))):
        raise KitgenError(f"--to needs a name for the export, such as crawl{suffix or ''}.")
    if suffix and target.suffix.casefold() in {*SUFFIXES.values(), ".jpg", ".svg"} - {suffix}:
        raise KitgenError(f"--as {form} does not make a {target.suffix} file. Give --to {target.with_suffix(suffix)}.")
    if is_secret and target.resolve().is_relative_to((kit / "players").resolve()):
        cure = "Add --players for their map" if form == "png" else "Give --to a place outside it"
        raise KitgenError(f"This export has secrets, and {kit / 'players'} is for handing over whole. {cure}.")
    return target


def _grid_lines(grid: "Grid", whose: str) -> str:
    from kitgen.crawl.model.grid import label_of

    (x, y), first = grid.offset, label_of(grid.first)
    second = "lower" if grid.first[0] % 2 else "higher"
    return (
        f"{whose} map, {grid.picture[0]} x {grid.picture[1]} pixels\n"
        f"  Grid type:    hexagonal columns (flat tops); the second column is {second}\n"
        f"  Grid size:    {grid.size} pixels from flat to flat ({grid.width:.2f} from corner to corner; "
        f"columns {grid.column_step:.2f} apart)\n"
        f"  Grid offset:  x {x}, y {y} pixels, to the top left of the box round hex {first}"
    )


def _one_file(form: str, campaign: "Campaign", options: "PrintOptions", players: bool) -> tuple[bytes, str]:
    """The content, and what to say of it."""
    from kitgen.crawl.exchange.pack import pack
    from kitgen.crawl.exchange.text_mapper import text_mapper

    if form == "pack":
        return pack(campaign, options), "the campaign, with every secret. `kitgen build` prints it"
    if form == "text-mapper":
        return text_mapper(campaign), "the GM's map, for Text Mapper"
    from dataclasses import replace

    from kitgen.crawl.book.context import Printing
    from kitgen.crawl.exchange.pictures import map_png, players_pdf

    printing = Printing(campaign, replace(options, big_paper=False))  # One file, so one size of paper.
    if form == "players":
        pdf = players_pdf(printing)
        return pdf.content, f"the players' map and sheets, with no secrets ({describe(pdf)})"
    png, grid = map_png(printing.player_maps if players else printing.gm_maps, options)
    return png, _grid_lines(grid, "the players'" if players else "the GM's")


def _write_vault(campaign: "Campaign", options: "PrintOptions", target: Path, force: bool) -> None:
    from kitgen.crawl.exchange.saving import save_vault
    from kitgen.crawl.exchange.vault import START, vault
    from kitgen.english import counted

    files = vault(campaign, options)
    for name in save_vault(target, files, force):
        tell(f"Kept your edited {name}")
    notes = counted(sum(name.endswith(".md") for name in files), "note")
    click.echo(f"{target}: {notes}, with every secret. Open the folder in Obsidian, and read {START!r}")


@click.command()
@click.argument("kit", type=SavedKit())
@click.option("--as", "form", required=True, type=Named(*OPTIONS_OF, aliases={"obsidian": "markdown"}))
@click.option(
    "--to",
    required=True,
    type=click.Path(),
    help="The file to write; for markdown, the folder.",
)
@click.option("--players", is_flag=True, help="With png: the players' map, and not the GM's.")
@click.option("--force", is_flag=True, help="Overwrite files that kitgen did not write, or that you have edited.")
@print_options
def export(kit: Path, form: str, to: str, players: bool, force: bool, printing: Printing) -> None:
    """Share a campaign, or take it elsewhere.

    \b
      pack         one zip, from which `kitgen build` makes the same kit
      players      one PDF with no secrets
      markdown     a linked vault for Obsidian
      text-mapper  the map as Text Mapper source
      png          the map for a virtual tabletop, and its grid

    \b
    Example:
      kitgen export output/grey-heron --as png --players --to heron.png
    """
    refuse_unused(given_options(OPTIONS - OPTIONS_OF[form]), f"--as {form}")
    target = _target(kit, form, to, is_secret=form != "players" and not players)
    used = {name: value for name, value in printing.items() if name in OPTIONS_OF[form]}
    if form != "players":
        used["templates"] = None
    options = options_for(kit, used | {"pdf": form in ("players", "png", "markdown")})
    from kitgen.crawl.exchange.saving import save_file
    from kitgen.crawl.storage import store

    campaign = store.load(kit)
    if form == "markdown":
        _write_vault(campaign, options, target, force)
        return
    content, about = _one_file(form, campaign, options, players)
    save_file(target, content, kit, force)
    click.echo(f"{target}: {about}")
