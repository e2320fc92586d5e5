"""What every Chaos Boundary template is given."""

from functools import partial
from typing import Any

from kitgen.games.chaos import rules
from kitgen.games.chaos.emblems import emblem
from kitgen.games.chaos.ornament import boundary
from kitgen.games.party import percent

STYLES = ("chaos/chaos.css",)
SHARED: dict[str, Any] = {
    "rules": rules,
    "on_crawl": False,
    "signed": rules.signed,
    "percent": percent,
    "emblem": emblem,
    "boundary": lambda colour: partial(boundary, colour),
}
ON_CRAWL = {**SHARED, "on_crawl": True}
