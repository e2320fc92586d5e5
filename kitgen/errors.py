"""The one error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_CHOICES_LISTED = 24


class KitgenError(Exception):
    """A mistake that the user can mend. Its message names the cause and the fix."""


def unknown(what: str, given: str, known: Iterable[str]) -> KitgenError:
    """The error for a mistyped name, with the likeliest correction."""
    choices = list(known)
    message = f"There is no {what} {given[:80]!r}."
    spellings = {choice.casefold(): choice for choice in choices}
    typed = given[:80].casefold()
    if close := get_close_matches(typed, spellings, n=1) or [each for each in spellings if typed in each.split()]:
        message += f" Did you mean {spellings[close[0]]!r}?"
    if 0 < len(choices) <= MOST_CHOICES_LISTED:
        message += f" Choose from: {', '.join(choices)}."
    return KitgenError(message)
