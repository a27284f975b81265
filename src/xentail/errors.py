"""The error and the warning that users are meant to see."""

from collections.abc import Iterable


class XentailError(Exception):
    """Unusable input or set-up. The message names the cause and, where there is one, the fix."""


class LanguageWarning(UserWarning):
    """A text seems to be in another language than the one expected."""


def unknown(kind: str, name: object, choices: Iterable[str]) -> XentailError:
    return XentailError(f"unknown {kind} '{name}'; choose from: {', '.join(sorted(choices))}")
