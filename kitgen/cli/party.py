"""The option for the size of a party."""

from collections.abc import Callable
from typing import Any

import click

MOST_HEROES = 48


def heroes_option(default: int = 4) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    within = click.IntRange(1, MOST_HEROES)
    return click.option("--heroes", type=within, default=default, show_default=True, help="How many heroes to roll.")
