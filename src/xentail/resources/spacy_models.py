"""spaCy's trained pipelines, which aren't on PyPI: they come from conda-forge, without conda."""

import asyncio
import importlib.util
import tempfile
from pathlib import Path

from xentail.errors import XentailError
from xentail.resources.cache import cached_folder
from xentail.resources.catalogue import RemoteFile
from xentail.resources.download import MIRROR_VARIABLE, fetch

VERSION = "3.8.0"
CHANNEL = "conda-forge"
PINNED_BUILD = "pyhd8ed1ab_0"
PINNED = {
    "es_core_news_md": ("d9326356f53a8dc9c140d7475989ccf737dc1e66748ad22fe51ea8f64fa26037", 37),
    "en_core_web_md": ("7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c", 30),
}
"""The SHA-256 and megabytes of each package that `xentail setup` gets."""
ON_DEMAND = {
    "de_core_news_md": ("c893399593b3beefb3feef6366c1f82a35cbaa3376f3045f6563d5039f91b1fc", 38),
    "fr_core_news_md": ("39a8d255a1a028cd8e29317a53837d66669e72609676aedfe171bcf4229d5cab", 40),
    "it_core_news_md": ("a0d34cf1941398dd4f237e7cfeaef6e67b5ba597fc03bb97818e363a902cfdbe", 37),
    "pt_core_news_md": ("deb8baca04613fa8492d3219fc59217801355dc63aa5f3b6f7bb5b635cee6569", 37),
}
"""The same for the packages that are downloaded only when their language is first used."""


def locate(model: str) -> str | Path:
    """What `spacy.load` needs to open a model, which is downloaded on first use."""
    if not model.isidentifier() or (model not in PINNED and importlib.util.find_spec(model)):
        return model
    return cached_folder(f"spacy/{model}-{VERSION}", lambda folder: _install(model, folder))


def package(model: str) -> dict[str, RemoteFile]:
    """The model's package, by its path in a mirror."""
    from rattler import Channel

    if pin := (PINNED | ON_DEMAND).get(model):
        sha256, megabytes = pin
        file_name = f"spacy-model-{model}-{VERSION}-{PINNED_BUILD}.conda"
        url = f"{Channel(CHANNEL).base_url}noarch/{file_name}"
        remote = RemoteFile(sha256=sha256, size=megabytes * 10**6, urls=(url,))
    else:
        remote = _look_up(model)
    return {f"spacy/{remote.urls[0].rpartition('/')[2]}": remote}


def _look_up(model: str) -> RemoteFile:
    from rattler import Gateway
    from rattler.exceptions import GatewayError

    spec = f"spacy-model-{model} =={VERSION}"
    advice = f"install it as a Python package, or give its folder ({MIRROR_VARIABLE} can't hold it)"
    try:
        found = asyncio.run(Gateway().query([CHANNEL], ["noarch"], [spec], recursive=False))
    except GatewayError:
        raise XentailError(f"can't reach {CHANNEL} for spaCy's {model}; {advice}") from None
    for record in (record for records in found for record in records):
        if record.sha256 and record.size:
            return RemoteFile(sha256=record.sha256.hex(), size=record.size, urls=(record.url,))
    raise XentailError(f"{CHANNEL} has no spaCy model {model} {VERSION}; {advice}")


def _install(model: str, folder: Path) -> None:
    from rattler.package_streaming import extract

    files = package(model)
    with tempfile.TemporaryDirectory(dir=folder) as name:
        scratch = Path(name)
        fetch(files, scratch)
        extract(scratch / next(iter(files)), scratch / "unpacked")
        for path in (scratch / "unpacked/site-packages" / model / f"{model}-{VERSION}").iterdir():
            path.rename(folder / path.name)
