from typing import NotRequired, TypedDict


class Receipt(TypedDict):
    tax: NotRequired[int]


def ship(country: str | None = None) -> Receipt: ...
