"""`kitgen hexcrawl` and `kitgen build`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.campaigns import PRELOADED, options_for, publish_again, publish_new
from kitgen.cli.options import (
    Command,
    Named,
    given_options,
    out_option,
    print_options,
    refuse_unused,
    seed_option,
    tell,
)
from kitgen.cli.output import Printing, choose_options, seed_folder
from kitgen.cli.paths import OutFolder, SavedKit
from kitgen.crawl.model import rules
from kitgen.errors import KitgenError, unknown
from kitgen.systems.names import OWN_RULES, SYSTEMS

if TYPE_CHECKING:
    from kitgen.crawl.model.records import Campaign, OwnTable, Settings

LAND_OPTIONS = [
    click.option("--size", default="10x10", show_default=True, metavar="COLSxROWS", help="From 3x3 to 100x100."),
    click.option(
        "--land",
        type=Named("natural", "classic"),
        default="natural",
        show_default=True,
        help="Believable geography, or a d6 for each hex.",
    ),
    click.option("--shape", type=Named(*rules.SHAPES), help="Of natural land.  [default: chosen by the seed]"),
    click.option(
        "--terrains",
        default=",".join(rules.DEFAULT_TERRAINS),
        metavar="A,B,C,D",
        help=f"4 to 6 of {', '.join(rules.TERRAINS)}, or your own as NAME:LIKE.  [default: the first six]",
    ),
    click.option(
        "--density",
        type=click.IntRange(0, 100),
        default=rules.SITE_PERCENT,
        show_default=True,
        metavar="PERCENT",
        help="Hexes with a point of interest.",
    ),
    click.option(
        "--season", type=Named(*rules.SEASONS, aliases={"fall": "autumn"}), default="spring", show_default=True
    ),
    click.option(
        "--tone", type=Named(*rules.TONES), default="classic", show_default=True, help="Which stories are told."
    ),
]
avoid_option = click.option(
    "--avoid",
    "avoided",
    multiple=True,
    metavar="DIR",
    type=SavedKit(),
    help="Use no story of that campaign while another fits. Can be repeated.",
)
EDITION_OPTIONS = [
    click.option("--detail", type=Named("brief", "full"), help="Brief makes a thinner book.  [default: full]"),
    click.option(
        "--rules",
        metavar="GAME|FILE.toml",
        help=f"Print in the numbers of {', '.join(SYSTEMS[1:])}, or a game of your own.  [default: none]",
    ),
    click.option("--level", type=click.IntRange(1, rules.HIGHEST_LEVEL), help="The party's level.  [default: 1]"),
    click.option(
        "--hex-miles", type=click.IntRange(1, rules.MOST_HEX_MILES), help="The width of a hex.  [default: a day's walk]"
    ),
    click.option("--solo/--no-solo", default=None, help="Add a gamebook, to play the crawl alone."),
    click.option("--cards/--no-cards", default=None, help="Add cards of the encounters, sites and people."),
    click.option("--show-terrain/--hide-terrain", default=None, help="Draw all the terrain on the players' map."),
]
GIVEN_BY_A_MAP = {"size", "land", "shape", "terrains"}
force_option = click.option("--force", is_flag=True, help="Overwrite a different campaign in the output folder.")


def with_options(options: Sequence[Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def land_settings(size: str, terrains: str, shape: str | None, **chosen: Any) -> "Settings":
    from kitgen.crawl.land_options import parse_size, parse_terrains
    from kitgen.crawl.model.records import Settings

    (cols, rows), (names, own) = parse_size(size), parse_terrains(terrains)
    if shape and chosen["land"] == "classic":
        raise KitgenError("Classic land has no shape, since each hex is its own d6. Leave out --shape or --land.")
    return Settings(cols=cols, rows=rows, terrains=names, own_terrains=own, shape=shape or "", **chosen)


def stories_met(folders: Sequence[Path]) -> list[str]:
    from kitgen.crawl.storage import store

    return sorted({id for folder in folders for id in store.load(folder).dealt})


def _with_rules(edition: dict[str, Any]) -> dict[str, Any]:
    """A user's own game is read now, and saved in the campaign."""
    typed = edition["rules"]
    if typed is None or typed.casefold() in (*SYSTEMS, "b/x"):
        return edition | {"rules": typed and typed.casefold().replace("/", ""), "own_rules": typed and ""}
    if not Path(typed).is_file():
        raise KitgenError(f"{unknown('game or rules file', typed, SYSTEMS)} Or give a .toml file of your own.")
    from kitgen.systems.system import read_system_file

    return edition | {"rules": OWN_RULES, "own_rules": read_system_file(Path(typed))}


def _own_tables(paths: Sequence[Path], settings: "Settings", uses: Sequence[str], replace: bool) -> "list[OwnTable]":
    if not (paths or uses):
        return []
    from kitgen.crawl.exchange.own_tables import bring_tables, use_of

    tables = bring_tables(paths, settings, uses, replace, tell)
    click.echo("\n".join(f"Table {own.title!r} ({own.die}): {use_of(own)}" for own in tables))
    return tables


def _own_map(path: Path, seed: str, settings: "Settings") -> "Campaign":
    from kitgen.crawl.exchange.importing import lay_map
    from kitgen.crawl.exchange.map_text import read_map_text
    from kitgen.english import listed

    text = read_map_text(path)
    campaign = lay_map(text, seed, settings)
    labels = sum(bool(marks.labels) for marks in text.hexes.values())
    click.echo(f"Map {path.name}: {len(campaign.hexes)} hexes of {listed(settings.terrains)}; {labels} labelled")
    for note in text.notes:
        tell(f"  {note}")
    return campaign


@click.command()
@seed_option
@out_option
@with_options(LAND_OPTIONS)
@avoid_option
@click.option(
    "--map",
    "map_path",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A Text Mapper map of your own, to stock in place of rolled land.",
)
@click.option(
    "--tables",
    "table_paths",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A file or folder of your own tables. Can be repeated.",
)
@click.option(
    "--use", "uses", multiple=True, metavar="PART=TITLE", help="Feed a part of the crawl from that table of yours."
)
@click.option(
    "--replace", is_flag=True, help="Your tables replace the bundled ones that they feed, and do not just add."
)
@with_options(EDITION_OPTIONS)
@force_option
@print_options
def hexcrawl(
    seed: str,
    out: Path | None,
    avoided: Sequence[Path],
    map_path: Path | None,
    table_paths: Sequence[Path],
    uses: Sequence[str],
    replace: bool,
    force: bool,
    printing: Printing,
    **chosen: Any,
) -> None:
    """Roll a hex crawl and print its kit.

    \b
    Example:
      kitgen hexcrawl --seed grey-heron --rules bx --tone grim --paper letter
    """
    if map_path:
        refuse_unused(given_options(GIVEN_BY_A_MAP), "--map, which gives the land itself. Leave one of them out")
    if replace and not table_paths:
        raise click.UsageError("--replace needs tables of your own. Give them with --tables.")
    folder, options = seed_folder(out, seed), choose_options(printing, PRELOADED)
    from kitgen.crawl.model.edition import EDITION
    from kitgen.crawl.rehearsal import start_rehearsal
    from kitgen.crawl.rolling import choose_edition, roll_campaign

    edition = _with_rules({name: chosen.pop(name, None) for name in EDITION})
    settings = land_settings(**chosen)
    start_rehearsal(options)
    if map_path:
        from kitgen.crawl.exchange.importing import stock_map

        campaign = _own_map(map_path, seed, settings)
        campaign.avoided = stories_met(avoided)
        stock_map(campaign, _own_tables(table_paths, settings, uses, replace))
    else:
        own_tables = _own_tables(table_paths, settings, uses, replace)
        tell(f"Rolling {settings.cols}x{settings.rows} hexes")
        campaign = roll_campaign(seed, settings, own_tables, stories_met(avoided))
    choose_edition(campaign, edition)
    publish_new(campaign, folder, options, force)


@click.command()
@click.argument("kit", type=SavedKit(or_file=True))
@click.option("--out", type=OutFolder(), help="Print to this folder instead.")
@with_options(EDITION_OPTIONS)
@force_option
@print_options
def build(kit: Path, out: Path | None, force: bool, printing: Printing, **edition: Any) -> None:
    """Print a saved campaign again, from its folder or a pack.

    A copy of its campaign.json will do too. Options that you leave out stay as they were at its last printing.

    \b
    Example:
      kitgen build output/grey-heron --ink colour --rules ohe
      kitgen build heron.zip --out heron
    """
    from kitgen.crawl.rolling import choose_edition
    from kitgen.crawl.storage import store

    edition = _with_rules(edition)
    if kit.is_dir():
        options = options_for(kit, printing)
        if not out or out.resolve() == kit.resolve():
            with store.locked(kit):
                campaign = store.load(kit)
                choose_edition(campaign, edition)
                publish_again(campaign, kit, options)
            return
        campaign = store.load(kit)
    else:
        from kitgen.crawl.exchange.pack import unpack

        campaign = store.read(kit) if kit.suffix.casefold() == ".json" else unpack(kit)
        options = choose_options((campaign.printing.options() if campaign.printing else {}) | printing)
    choose_edition(campaign, edition)
    publish_new(campaign, seed_folder(out, campaign.seed), options, force)
