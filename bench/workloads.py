"""The inputs that `solve` is timed on. They are seeded, so every run makes the same files."""

import math
import random
from dataclasses import dataclass
from typing import BinaryIO, Callable

Writer = Callable[[BinaryIO, float], None]


@dataclass(frozen=True)
class Workload:
    name: str
    problem: str
    write: Writer  # Takes the file, and a factor on the input's size.


def digits(source: random.Random, alphabet: bytes, count: int) -> bytearray:
    """A line of `count` digits drawn from `alphabet`."""
    line = bytearray(b" " * (2 * count))
    line[::2] = source.randbytes(count).translate((alphabet * 256)[:256])
    line[-1:] = b"\n"
    return line


def write_dice(out: BinaryIO, scale: float) -> None:
    source = random.Random(1)
    side, commands = round(1000 * math.sqrt(scale)), round(50_000_000 * scale)
    out.write(b"%d %d %d %d %d\n" % (side, side, side // 2, side // 2, commands))
    for _ in range(side):
        out.write(digits(source, b"0123456789", side))
    for done in range(0, commands, 1 << 20):
        out.write(digits(source, b"1234", min(1 << 20, commands - done))[:-1])
        out.write(b" " if done + (1 << 20) < commands else b"\n")


def write_one_curve(out: BinaryIO, scale: float) -> None:
    out.write(b"1\n0 0 0 %d\n" % (28 + round(math.log2(scale))))


def write_many_curves(out: BinaryIO, scale: float) -> None:
    source = random.Random(2)
    count, reach = round(16384 * scale), round(8000 * math.sqrt(scale))
    out.write(b"%d\n" % count)
    for _ in range(count):
        out.write(b"%d %d %d 14\n" % (
            source.randint(-reach, reach), source.randint(-reach, reach), source.randrange(4)))


def pipes_writer(hours: Callable[[int], int]) -> Writer:
    def write(out: BinaryIO, scale: float) -> None:
        source = random.Random(3)
        side = round(7000 * math.sqrt(scale))
        out.write(b"1\n%d %d %d %d %d\n" % (side, side, side // 2, side // 2, hours(side)))
        for row in range(side):
            line = digits(source, b"1" * 179 + b"0234567" * 11, side)
            if row == side // 2:
                line[side // 2 * 2] = ord("1")
            out.write(line)
    return write


def write_winding_tunnel(out: BinaryIO, scale: float) -> None:
    """One tunnel to and fro through every cell, with no time limit: each hour adds one cell."""
    side = round(7000 * math.sqrt(scale))
    straight = b" 3" * (side - 2)
    out.write(b"1\n%d %d 0 0 %d\n" % (side, side, 10**18))
    for row in range(side):
        out.write((b"5%s 7\n" if row % 2 else b"4%s 6\n") % straight)


LARGE = [
    Workload("dice", "dice", write_dice),
    Workload("dragon", "dragon", write_one_curve),
    Workload("dragon-many", "dragon", write_many_curves),
    Workload("pipes", "pipes", pipes_writer(lambda side: side * side)),
    Workload("pipes-timed", "pipes", pipes_writer(lambda side: side)),
    Workload("pipes-winding", "pipes", write_winding_tunnel),
]
