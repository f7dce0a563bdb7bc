from enum import Enum


class Speed(Enum):
    SLOW = "slow"
    FAST = "fast"


class State(Enum):
    OPEN = "open"
    LOST = "lost"


def ship(speed: Speed) -> State: ...
