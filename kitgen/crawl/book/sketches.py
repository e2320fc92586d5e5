"""Pictures of wild hexes, from the words of their entries."""

from kitgen.crawl.book.illustrations import Illustrator, guessed
from kitgen.crawl.model.marks import subject_of, words_of
from kitgen.crawl.model.records import Hex
from kitgen.press.commissions import Painter


class Sketcher(Illustrator):
    def sight(self, hex: Hex) -> str:
        """What its name says is there, if that can be drawn. The rest of its text tells of much that is not seen."""
        ground = "open water" if self.campaign.is_water(hex) else "open ground"
        name = "" if hex.written else f"{hex.called} {words_of(subject_of(hex.text))}"
        return picture if (picture := guessed(ground, name, may_change=True)) != ground else ""

    def sketch(self, hex: Hex) -> Painter:
        return self._scene(hex, sight) if (sight := self.sight(hex)) else self.view_of(hex)
