"""What every spend-to-succeed template is given."""

from functools import partial
from typing import Any

from kitgen.games.party import percent
from kitgen.games.spend import ornament, rules

STYLES = ("spend/spend.css",)
SHARED: dict[str, Any] = {
    "rules": rules,
    "on_crawl": False,
    "percent": percent,
    "ornament": ornament,
    "ledger_rule": lambda colour: partial(ornament.ledger_rule, colour),
    "pool": lambda colour, points, largest: partial(ornament.pool, colour, points, largest),
}
ON_CRAWL = {**SHARED, "on_crawl": True}
