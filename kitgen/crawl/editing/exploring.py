"""What the players have seen of a hex."""

from kitgen.crawl.model.records import Hex


def reveal(hex: Hex, land_only: bool) -> None:
    hex.explored = True
    if hex.site and not land_only:
        hex.site.found = True


def conceal(hex: Hex) -> None:
    hex.explored = False
    if hex.site:
        hex.site.found = False
