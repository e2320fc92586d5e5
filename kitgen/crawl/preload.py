"""Imported by the fork server, so that what every crawl needs is loaded once for all workers: pens and stylesheets."""

import kitgen.crawl.maps.pages
import kitgen.crawl.plans.floor_plan
import kitgen.crawl.plans.town_plan
import kitgen.crawl.scenes.landscapes
import kitgen.crawl.scenes.pictures  # noqa: F401
from kitgen.crawl.rehearsal import FOLDERS, STYLES
from kitgen.press.workers import preload

preload(STYLES, FOLDERS)
