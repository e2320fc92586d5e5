"""Reading and writing `campaign.json`."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from kitgen.crawl.model.edition import world_of
from kitgen.crawl.model.records import FORMAT, Campaign
from kitgen.crawl.storage.checks import first_fault
from kitgen.crawl.storage.upgrades import OLDEST, UpgradeError, upgraded
from kitgen.errors import KitgenError
from kitgen.files import CAMPAIGN, HIDDEN, STAGING, refuse_links
from kitgen.ledgers import LARGEST_FILE, read_or

FILE = CAMPAIGN
LOCK = f"{HIDDEN}/lock"
LONGEST_WAIT = 600


class _Header(msgspec.Struct):
    format: int


def as_json(campaign: Campaign) -> bytes:
    return msgspec.json.format(msgspec.json.encode(campaign), indent=1) + b"\n"


def encode(campaign: Campaign) -> bytes:
    """Every new or changed campaign is saved through this, which refuses one that could not be loaded again."""
    try:
        content = as_json(campaign)
        _refuse_large(len(content), "it")
        decode(content, FILE)
    except (KitgenError, UnicodeEncodeError) as error:
        raise KitgenError(
            f"Nothing was saved, since kitgen could not have read the campaign again: {str(error).rstrip('.')}. "
            "Look for the cause in the names, tables or map that you gave it."
        ) from error
    return content


def _refuse_large(size: int, source: str) -> None:
    if size > LARGEST_FILE:
        raise KitgenError(f"{source} is over the limit of {LARGEST_FILE // 1_000_000} MB.")


def duplicate(campaign: Campaign) -> Campaign:
    return msgspec.json.decode(msgspec.json.encode(campaign), type=Campaign)


def decode(content: bytes, source: str) -> Campaign:
    """Of any format that has been released."""
    content = content.removeprefix(b"\xef\xbb\xbf")
    try:
        if (found := msgspec.json.decode(content, type=_Header).format) > FORMAT:
            raise KitgenError(
                f"{source} is from a newer kitgen (format {found}; this one reads {FORMAT}). Upgrade kitgen."
            )
        if found < OLDEST:
            raise KitgenError(f"{source}: format is {found}, and must be from {OLDEST} to {FORMAT}.")
        if found < FORMAT:
            content = msgspec.json.encode(upgraded(msgspec.json.decode(content)))
        campaign = msgspec.json.decode(content, type=Campaign)
    except UpgradeError as error:
        raise KitgenError(f"{source}: {error}.") from error
    except msgspec.ValidationError as error:
        raise KitgenError(f"{source} is not a campaign as kitgen saves it: {error}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        byte = re.search(r"byte (\d+)", str(error))
        line = content.count(b"\n", 0, int(byte[1]) if byte else None) + 1
        raise KitgenError(f"{source}, line {line}: {error}. Mend it as UTF-8 JSON, or restore a copy.") from error
    if fault := first_fault(campaign):
        raise KitgenError(f"{source}: {fault}.")
    if found == OLDEST:
        from kitgen.crawl.storage.upgrades.filling import fill_from_stories

        fill_from_stories(campaign)
    return campaign


def format_in(folder: Path) -> int:
    """That of the file as it stands, which `load` upgrades without writing."""
    return read_or(folder / FILE, _Header(FORMAT)).format


def older_copy(folder: Path) -> dict[str, bytes]:
    """To write with a campaign that replaces one of an older format, which the older kitgen could not read."""
    found = format_in(folder)
    return {f"campaign.format-{found}.json": (folder / FILE).read_bytes()} if OLDEST <= found < FORMAT else {}


def load(folder: Path) -> Campaign:
    if not (folder / FILE).is_file():
        raise KitgenError(f"There is no {FILE} in {folder}. Give the folder of a kit that `kitgen hexcrawl` made.")
    return read(folder / FILE)


def read(path: Path) -> Campaign:
    _refuse_large(path.stat().st_size, str(path))
    return decode(path.read_bytes(), str(path))


def holds_another(folder: Path, campaign: Campaign) -> bool:
    """Whether saving the campaign there would lose a different or an edited one."""
    if not (folder / FILE).exists():
        return False
    try:
        return world_of(load(folder)) != world_of(campaign)
    except KitgenError:
        return True


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold this from loading to saving, so that two commands take turns."""
    from filelock import FileLock, Timeout

    refuse_links(folder, [FILE, LOCK])
    refuse_links(folder, [path.relative_to(folder) for path in (folder / HIDDEN).rglob("*")])
    (folder / LOCK).parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / LOCK, timeout=LONGEST_WAIT):
            for staging in folder.glob(f"{STAGING}*"):  # Left by a command that was killed.
                shutil.rmtree(staging, ignore_errors=True)
            yield
    except Timeout as error:
        raise KitgenError(f"Another kitgen is still working in {folder}. Try again when it has finished.") from error
