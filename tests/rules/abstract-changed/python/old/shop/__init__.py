from abc import ABC, abstractmethod


class Carrier(ABC):
    def quote(self) -> int: ...
    @abstractmethod
    def track(self) -> str: ...
