from typing import NotRequired, TypedDict


class Receipt(TypedDict):
    tax: int


def ship(country: str) -> Receipt: ...
