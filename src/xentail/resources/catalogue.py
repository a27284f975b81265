"""The public files that xentail can download, with their hashes, credits and terms."""

from functools import cache
from pathlib import Path

from xentail.errors import unknown
from xentail.io.settings import Settings, read_yaml

CATALOGUE = Path(__file__).with_name("catalogue.yaml")


class RemoteFile(Settings, frozen=True):
    """A file that is its `urls` joined in order, or the matching `members` of an `archive`."""

    sha256: str
    size: int
    urls: tuple[str, ...] = ()
    archive: str | None = None
    members: str = "*"

    @property
    def addresses(self) -> tuple[str, ...]:
        return (self.archive,) if self.archive else self.urls


class Collection(Settings, frozen=True):
    """Files that share their credit and terms, and that one stage fetches."""

    credit: str
    terms: str
    files: dict[str, RemoteFile]


@cache
def collections() -> dict[str, Collection]:
    """Every collection of the catalogue, by name."""
    entries = read_yaml(CATALOGUE)
    return {name: Collection.parse(entry, CATALOGUE) for name, entry in entries.items()}


@cache
def remote_files() -> dict[str, RemoteFile]:
    """Every file of the catalogue, by its path in a mirror."""
    return {name: file for entry in collections().values() for name, file in entry.files.items()}


def files_of_profile(profile: str) -> dict[str, RemoteFile]:
    """What a mirror needs for one of the profiles that xentail ships."""
    files = remote_files()
    small = {name: file for name, file in files.items() if not name.startswith("wmt")}
    profiles = {"sample": {}, "paper": small, "wmt": files} | dict.fromkeys(
        ["de", "fr", "it"], small
    )
    if profile not in profiles:
        raise unknown("profile", profile, profiles)
    return profiles[profile]
