"""`kitgen ohe`."""

from pathlib import Path

import click

from kitgen.cli.options import out_option, print_options, seed_option
from kitgen.cli.output import Printing, choose_options, deliver, seed_folder
from kitgen.cli.party import heroes_option
from kitgen.games.ohe.rules import CLASSES, TOP_LEVEL


@click.command()
@heroes_option(len(CLASSES))
@click.option(
    "--level",
    type=click.IntRange(1, TOP_LEVEL),
    default=1,
    show_default=True,
    help="The level of the heroes, the foes and the adventure.",
)
@seed_option
@out_option
@print_options
def ohe(heroes: int, level: int, seed: str, out: Path | None, printing: Printing) -> None:
    """Print a kit for the One Hero Engine, a solo d20 game.

    It has the rules, heroes of each class in turn, an adventure, blank sheets and cards.

    \b
    Example:
      kitgen ohe --seed grey-heron --level 3
    """
    options = choose_options(printing)
    from kitgen.games.ohe.kit import kit

    deliver(kit(seed, heroes, level, options), options, seed_folder(out, seed, "ohe"))
