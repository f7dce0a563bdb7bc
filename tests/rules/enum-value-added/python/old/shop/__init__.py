from enum import Enum


class Speed(Enum):
    SLOW = "slow"


class State(Enum):
    OPEN = "open"


def ship(speed: Speed) -> State: ...
