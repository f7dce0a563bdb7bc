class Cart:
    @property
    def total(self) -> int: ...


class Coupon:
    def __init__(self, code: str): ...
