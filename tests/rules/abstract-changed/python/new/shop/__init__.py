from abc import ABC, abstractmethod


class Carrier(ABC):
    @abstractmethod
    def quote(self) -> int: ...
    def track(self) -> str: ...
