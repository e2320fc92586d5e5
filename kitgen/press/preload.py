"""Imported by the fork server, so that WeasyPrint loads once for all workers."""

import contextlib
import gc

from kitgen.errors import KitgenError
from kitgen.press.workers import load_weasyprint

gc.disable()
with contextlib.suppress(KitgenError):  # The first job reports it.
    load_weasyprint()
gc.freeze()
