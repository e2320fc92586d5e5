"""The option for the size of a party."""

import click

MOST_HEROES = 48

heroes_option = click.option(
    "--heroes", type=click.IntRange(1, MOST_HEROES), default=4, show_default=True, help="How many heroes to roll."
)
