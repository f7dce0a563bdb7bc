from typing_extensions import deprecated


def pay(): ...
