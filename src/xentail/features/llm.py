"""A prompted model's answers, from any OpenAI-compatible address."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import urlsplit

from xentail.errors import XentailError
from xentail.features.base import UNANSWERED, FeatureSet
from xentail.io.files import value_digest, write_text
from xentail.io.parallel import executor
from xentail.io.progress import track
from xentail.pairs.types import Pair
from xentail.text.words import word_spans

REPLIES = "replies"
RETRIES, BACKOFF_SECONDS, TIMEOUT_SECONDS = 6, 1.0, (10, 300)
PASSING_FAILURES = (408, 429, 500, 502, 503, 504)

_PLACE = re.compile(r"\{(t1|t2)\}")
_THOUGHTS = re.compile(r"^.*</think>|<think>.*", re.DOTALL)
_DENIAL = r"(?:not|no|nor|neither|\w+n't) (?:an? )?"


@dataclass(kw_only=True, eq=False, repr=False)
class PromptedModel(FeatureSet):
    """1 for the label that a reply names and -1 for the others, as a threshold expects.

    Each reply is kept as soon as it comes, so it is paid for once and a stopped run resumes.
    """

    address: str | None = None
    """What stands before `/chat/completions`."""
    model: str | None = None
    key_variable: str = "XENTAIL_LLM_KEY"
    prompt: str
    """With `{t1}` and `{t2}` where the texts go."""
    answers: dict[Literal["entailment", "neutral", "contradiction"], list[str]]
    parameters: dict[str, Any] = field(default_factory=dict)
    requests_at_once: int = 4

    def columns(self) -> list[str]:
        names = ("entailment", "contradiction", UNANSWERED)
        return [direction + name for direction in self.directions() for name in names]

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        for replies in self._replies(pairs):
            row: list[float] = []
            for label in map(self.label_in, replies):
                row += [1 if label == name else -1 for name in ("entailment", "contradiction")]
                row.append(label is None)
            yield row

    def explain(self, pairs: Sequence[Pair]) -> Iterable[dict[str, str]]:
        headings = [f"{direction}reply" for direction in self.directions()]
        return [dict(zip(headings, own, strict=True)) for own in self._replies(pairs, ask=False)]

    def prompt_for(self, t1: str, t2: str) -> str:
        """A text fills no other place, starts no line of the prompt and is no chat marker."""
        lines = (" ".join(text.splitlines()).replace("<|", "< |") for text in (t1, t2))
        texts = dict(zip(("t1", "t2"), lines, strict=True))
        return _PLACE.sub(lambda place: texts[place[1]], self.prompt)

    def label_in(self, reply: str) -> str | None:
        """The label that a reply's first clause is, or else the only one that it names undenied."""
        labels = {_words(word): label for label, words in self.answers.items() for word in words}
        reply = _THOUGHTS.sub("", reply).strip()
        if first := labels.get(_words(re.split(r"[\n.:;。]| - ", reply)[0])):
            return first
        choices = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
        found = re.findall(rf"(?<!\S)(?:({choices})|{_DENIAL}(?:{choices}))(?!\S)", _words(reply))
        named = {labels[words] for words in found if words}
        return named.pop() if len(named) == 1 else None

    def _replies(self, pairs: Sequence[Pair], *, ask: bool = True) -> list[list[str]]:
        """Each pair's reply, for each direction that the task needs."""
        address, count = self._endpoint(), len(self.directions())
        parameters = {key: value for key, value in self.parameters.items() if value is not None}

        def reply(prompt: str) -> str:
            body = {
                **parameters,
                "model": self.model,
                "messages": [{"role": "user", "content": prompt}],
            }
            file = self.context.root / REPLIES / f"{value_digest([address, body])[:32]}.txt"
            if ask and not file.is_file():
                write_text(file, _ask(address, body, self.key_variable))
            return file.read_bytes().decode() if file.is_file() else ""

        prompts = [
            [self.prompt_for(pair.t1, pair.t2), self.prompt_for(pair.t2, pair.t1)][:count]
            for pair in pairs
        ]
        distinct = list(dict.fromkeys(prompt for own in prompts for prompt in own))
        with executor(max(1, self.requests_at_once)) as pool:
            given = track(pool.map(reply, distinct), f"Asking {self.model}", len(distinct))
            replies = dict(zip(distinct, given, strict=True))
        return [[replies[prompt] for prompt in own] for own in prompts]

    def _endpoint(self) -> str:
        if not (self.address and self.model):
            raise XentailError(
                "a prompted model has no default `address` or `model`; set both in its file of "
                "conf/features/, or with features.address=… and features.model=…"
            )
        parts = urlsplit(self.address)
        if parts.scheme not in ("http", "https") or "@" in parts.netloc or parts.query:
            raise XentailError(
                "`address` is like http://127.0.0.1:8000/v1, with no password or query, since it "
                f"is logged; a key goes in the environment variable {self.key_variable}"
            )
        if not _PLACE.search(self.prompt):
            raise XentailError("`prompt` needs {t1} and {t2}, where the pair's texts go")
        return self.address.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"


def _words(text: str) -> str:
    text = text.casefold().replace("_", " ").replace("\u2019", "'")
    return " ".join(text[start:end] for start, end in word_spans(text))


def _ask(address: str, body: dict[str, Any], key_variable: str) -> str:
    """One reply. Whatever comes back is cleared of the key, which some servers repeat."""
    import requests
    from urllib3 import Retry

    key = os.environ.get(key_variable, "").strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise XentailError(f"{key_variable} has a character that no key has")

    def without_key(text: str) -> str:
        return text.replace(key, "[key]") if key else text

    retry = Retry(
        RETRIES,
        connect=1,
        allowed_methods=None,
        status_forcelist=PASSING_FAILURES,
        backoff_factor=BACKOFF_SECONDS,
        raise_on_status=False,
    )
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    try:
        with requests.Session() as session:
            session.mount(address, requests.adapters.HTTPAdapter(max_retries=retry))
            response = session.post(
                address, json=body, headers=headers, timeout=TIMEOUT_SECONDS, allow_redirects=False
            )
    except requests.RequestException as error:
        failure = f"gave no reply ({type(error).__name__})"
    else:
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            content = response.json()["choices"][0]["message"].get("content") or ""
            return without_key(content.encode(errors="replace").decode())
        said = " ".join(without_key(response.text).split())[:300]
        failure = f"gave no chat completion (HTTP status {response.status_code}: {said})"
        failure += f"; check {key_variable}" if response.status_code in (401, 403) else ""
    raise XentailError(f"{address} {failure}. The replies so far are kept, so the command resumes")
