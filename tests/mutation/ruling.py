"""What the oracle says of one claim."""

from dataclasses import dataclass
from enum import IntEnum


class Truth(IntEnum):
    """In order, so that `min` gives the worst of several and `max` the best."""

    FALSE = 0
    UNDECIDED = 1
    TRUE = 2


@dataclass(frozen=True)
class Ruling:
    truth: Truth
    reason: str = ""


TRUE = Ruling(Truth.TRUE)


def false(reason: str) -> Ruling:
    return Ruling(Truth.FALSE, reason)


def undecided(reason: str) -> Ruling:
    return Ruling(Truth.UNDECIDED, reason)


def best(rulings: list[Ruling]) -> Ruling:
    """Among equals, the first."""
    return max(rulings, key=lambda ruling: ruling.truth)
