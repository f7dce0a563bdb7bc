from typing import Protocol, TypedDict


class Address(TypedDict):
    street: str
    country: str


class Receipt(TypedDict):
    total: int
    tax: int


class Printer(Protocol):
    def write(self, text: str) -> None: ...
    def cut(self) -> None: ...


def ship(to: Address, printer: Printer) -> Receipt: ...
