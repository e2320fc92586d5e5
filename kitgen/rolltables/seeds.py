"""Seeds that are easy to read out and type."""

import secrets

from kitgen.rolltables.library import bundled


def fresh_seed() -> str:
    first, second = (bundled("seeds")[title].rows[0].text.split() for title in ("Seed qualities", "Seed things"))
    return f"{secrets.choice(first)}-{secrets.choice(second)}-{secrets.randbelow(900) + 100}"
