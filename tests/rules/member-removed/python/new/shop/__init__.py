from collections import UserList


class _Priced:
    def total(self) -> int: ...


class Cart(_Priced):
    def clear(self) -> None:
        """Takes everything out."""


class Wishlist(UserList): ...
