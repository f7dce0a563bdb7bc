from .billing import Invoice


def place() -> Invoice: ...
