"""A user's file as bytes or text."""

from pathlib import Path

from kitgen.errors import KitgenError

LARGEST_FILE_MB = 10
# Given every code page to choose from, the detector takes a short Windows-1252 file for Baltic or Korean.
# Of those that fit, the first here is the likeliest.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_bytes(path: Path) -> bytes:
    limit = LARGEST_FILE_MB * 1_000_000
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise KitgenError(f"Cannot read {path}: {error.strerror}. Check the name.") from error
    if len(content) > limit:
        raise KitgenError(f"{path} is too big: the limit is {LARGEST_FILE_MB} MB. Split it into smaller files.")
    return content


def read_text(path: Path) -> str:
    """The text of a file, with Unix line ends."""
    from charset_normalizer import from_bytes

    # Rules of dashes and bars look like noise to the detector, hence the lax threshold.
    matches = from_bytes(read_bytes(path), cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False)
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        raise KitgenError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")
