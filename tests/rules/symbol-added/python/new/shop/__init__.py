def checkout() -> None: ...


def refund(order: str, amount: int = 0) -> bool:
    """Pays an order back."""


def _helper() -> None: ...
