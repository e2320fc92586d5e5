"""`kitgen solitaire`."""

from pathlib import Path

import click

from kitgen.cli.options import out_option, print_options, seed_option
from kitgen.cli.output import Printing, choose_options, deliver, seed_folder
from kitgen.games.solitaire.rules import MOST_MARKS, Marks

MOST_DELVES = 100
MARKS = click.IntRange(0, MOST_MARKS)


def _show_odds(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    """Runs after the marks are read, which are eager, and before a seed is picked that it would not use."""
    if wanted:
        from kitgen.games.solitaire.strategy import escape_chance

        click.echo(f"{float(escape_chance(Marks(ctx.params['armour'], ctx.params['weapon']))):.6f}")
        ctx.exit()


@click.command(context_settings={"show_default": True})
@click.option("--delves", type=click.IntRange(1, MOST_DELVES), default=12, help="How many delves the book holds.")
@click.option("--armour", "--armor", type=MARKS, default=0, is_eager=True, help="Your marks of Magic Armour.")
@click.option("--weapon", type=MARKS, default=0, is_eager=True, help="Your marks of Magic Weapon.")
@click.option("--unfiltered", is_flag=True, help="Take the dice as they fall. Most such delves have no way out.")
@click.option(
    "--odds",
    is_flag=True,
    callback=_show_odds,
    expose_value=False,
    help="Only show the chance that the best play escapes a delve.",
)
@seed_option
@out_option
@print_options
def solitaire(
    delves: int, armour: int, weapon: int, unfiltered: bool, seed: str, out: Path | None, printing: Printing
) -> None:
    """Print a HEX Solitaire delve book.

    It is played with a pencil and no dice.

    \b
    Examples:
      kitgen solitaire --seed night-train
      kitgen solitaire --delves 6 --armour 1
      kitgen solitaire --odds --armour 1 --weapon 1
    """
    options = choose_options(printing)
    from kitgen.games.solitaire.kit import kit

    deliver(kit(seed, delves, Marks(armour, weapon), unfiltered, options), options, seed_folder(out, seed, "solitaire"))
