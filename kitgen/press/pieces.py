"""PDF objects that belong to no file yet. They refer to each other by key, so they can be saved, sent and shared."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256

from msgspec import Struct, msgpack

from kitgen.draw.fonts import Face

Key = bytes
"""A digest of a piece or of what it is made from; or a bundled face's name, for the file's one copy of that font."""
Glyphs = dict[Face, str]
"""As `glyph_list` gives them. A book has tens of thousands, and one string is far cheaper to load than its parts."""
BETWEEN_GLYPHS = "\uffff"
REFERENCE = b"%d 0 R"
EVERYWHERE = b"[-30000 -30000 30000 30000]"


class Piece(Struct, array_like=True, gc=False):
    head: bytes
    """In PDF syntax, with a REFERENCE for each of `refs`, and any other % doubled."""
    refs: list[Key] = []
    stream: bytes | None = None
    glyphs: Glyphs = {}


Pieces = dict[Key, Piece]


def glyph_list(glyphs: Iterable[tuple[int, str]]) -> str:
    """Of each one's id, and the text that it stands for."""
    return "".join([chr(glyph) + text + BETWEEN_GLYPHS for glyph, text in glyphs])


def glyphs_in(lists: Iterable[str]) -> list[tuple[int, str]]:
    return [(ord(each[0]), each[1:]) for each in set("".join(lists).split(BETWEEN_GLYPHS)) if each]


def key_of(piece: Piece) -> Key:
    return sha256(msgpack.encode(piece)).digest()[:16]


def named(kind: bytes, names: Sequence[str]) -> bytes:
    """Resources of one kind, with a REFERENCE for each name."""
    return b"/%s<<%s>>" % (kind, b"".join(b"%s %s" % (name.encode(), REFERENCE) for name in names)) if names else b""


def form(compressed: bytes, children: Mapping[str, Key], glyphs: Glyphs) -> Piece:
    """A form XObject. `children` are by the names that its content gives them, slash and all."""
    resources = named(b"XObject", [*children]) + named(b"Font", [f"/{face}" for face in glyphs])
    head = b"<</Type/XObject/Subtype/Form/BBox%s/Resources<<%s>>/Filter/FlateDecode/Length %d>>"
    refs = [*children.values(), *(face.encode() for face in glyphs)]
    return Piece(head % (EVERYWHERE, resources, len(compressed)), refs, compressed, glyphs)
