"""Font subsets for WeasyPrint, made with the HarfBuzz that kitgen already depends on.

Many systems lack the library that WeasyPrint wants for this, and its fallback adds 0.4 s to every part.
"""

from collections.abc import Collection
from typing import Any

import uharfbuzz as hb

UNUSED_TABLES = {int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"SVG ")}
# The outline of glyph 0 is the box that shows where a letter is missing.
FLAGS = (
    hb.SubsetFlags.RETAIN_GIDS
    | hb.SubsetFlags.NO_HINTING
    | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    | hb.SubsetFlags.DESUBROUTINIZE
    | hb.SubsetFlags.NOTDEF_OUTLINE
    | hb.SubsetFlags.PASSTHROUGH_UNRECOGNIZED
)


def subset(font: Any, glyphs: Collection[int], hinting: bool) -> None:
    """Stands in for `weasyprint.pdf.fonts.Font.subset`."""
    if glyphs:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        wanted.drop_table_tag_set.update(UNUSED_TABLES)
        wanted.flags = FLAGS
        font.file_content = hb.subset(hb.Face(font.file_content, font.index), wanted).blob.data
