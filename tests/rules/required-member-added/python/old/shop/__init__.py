from typing import Protocol, TypedDict


class Address(TypedDict):
    street: str


class Receipt(TypedDict):
    total: int


class Printer(Protocol):
    def write(self, text: str) -> None: ...


def ship(to: Address, printer: Printer) -> Receipt: ...
