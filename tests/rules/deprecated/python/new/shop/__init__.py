import warnings

from typing_extensions import deprecated


@deprecated("Use `checkout` instead.")
def pay(): ...


def search(text, fuzzy=None):
    if fuzzy is not None:
        warnings.warn("Searches are always fuzzy.", DeprecationWarning)
    return [text]
