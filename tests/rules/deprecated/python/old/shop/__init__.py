import warnings

from typing_extensions import deprecated


def pay(): ...


def search(text, fuzzy=None):
    return [text]
