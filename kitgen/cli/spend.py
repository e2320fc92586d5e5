"""`kitgen spend`."""

from pathlib import Path

import click

from kitgen.cli.options import out_option, print_options, seed_option
from kitgen.cli.output import Printing, choose_options, deliver, seed_folder
from kitgen.cli.party import heroes_option
from kitgen.games.spend.rules import FEWEST_POINTS, MOST_POINTS, POINTS


@click.command()
@click.option(
    "--points",
    type=click.IntRange(FEWEST_POINTS, MOST_POINTS),
    default=POINTS,
    show_default=True,
    help="The points that each hero's six stats share.",
)
@heroes_option()
@seed_option
@out_option
@print_options
def spend(points: int, heroes: int, seed: str, out: Path | None, printing: Printing) -> None:
    """Print a kit for spend-to-succeed, a d20 game of points.

    It has a rules card, a first job, heroes and problem cards.

    \b
    Example:
      kitgen spend --points 80 --heroes 3 --seed grey-heron
    """
    options = choose_options(printing)
    from kitgen.games.spend.kit import kit

    deliver(kit(seed, heroes, points, options), options, seed_folder(out, seed, "spend"))
