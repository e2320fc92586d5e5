"""Imported by the fork server, so that WeasyPrint loads once for all workers."""

import gc

from kitgen.press.workers import preload

gc.disable()
preload()
