"""How often the solo book is won, for docs/solo.md: `python benchmarks/solo_odds.py`."""

import sys
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from solo_player import Gambler, Hurrier, Reader, games

from kitgen.crawl.model.records import Settings
from kitgen.crawl.model.rules import TONES
from kitgen.crawl.rolling import roll_campaign
from kitgen.systems.ruleset import RULE_SETS

BOOKS = 67
"""Each is played by its three heroes."""

for tone in TONES:
    campaigns = [roll_campaign(f"odds {seed}", Settings(tone=tone)) for seed in range(BOOKS)]
    for name in RULE_SETS:
        for players in zip(*games(campaigns, name, (Reader, Hurrier, Gambler)), strict=True):
            winners = [player for player in players if player.wins()]
            counts = [len(player.decisions) for player in winners]
            scores, top = [player.score for player in winners], players[0].book.tuning.fames[-1]
            print(
                f"{tone} {name} {type(players[0]).__name__}: wins {len(counts) / len(players):.0%},",
                f"with {min(counts, default=0)} decisions at least and {median(counts or [0]):.0f} as a rule;",
                f"renown by fifths {quantiles(scores, n=5) if scores[1:] else scores},",
                f"{sum(score >= top for score in scores) / max(1, len(scores)):.0%} in the top tier",
                flush=True,
            )
