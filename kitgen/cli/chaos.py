"""`kitgen chaos`."""

from pathlib import Path

import click

from kitgen.cli.options import Named, out_option, print_options, seed_option
from kitgen.cli.output import Printing, choose_options, deliver, seed_folder
from kitgen.cli.party import heroes_option
from kitgen.games.chaos.rules import GENRES

GENRE = Named(*GENRES, aliases={"post apocalyptic": "post-apocalyptic", "dystopia": "dystopian", "tech": "technology"})


def _genres(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [GENRE.convert(name, param, ctx) for names in given for name in names.strip(", ").split(",")]


@click.command()
@click.option(
    "--genre",
    "genres",
    multiple=True,
    callback=_genres,
    metavar="NAME",
    help=f"Repeat it, or use commas, to mix any of: {', '.join(GENRES)}.  [default: two, rolled]",
)
@heroes_option()
@seed_option
@out_option
@print_options
def chaos(genres: list[str], heroes: int, seed: str, out: Path | None, printing: Printing) -> None:
    """Print a kit for Chaos Boundary, a pocket game for any genre.

    It has the rules, a universe, characters and Obstacle cards.

    \b
    Example:
      kitgen chaos --genre horror,space --heroes 3 --seed grey-heron
    """
    options = choose_options(printing)
    from kitgen.games.chaos.kit import kit

    deliver(kit(seed, heroes, genres, options), options, seed_folder(out, seed, "chaos"))
