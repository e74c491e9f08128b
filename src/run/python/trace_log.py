"""Writes the log that trace_log.hpp describes."""

from __future__ import annotations

import os
from collections import defaultdict

MOST_CHANGES = 100_000
MOST_BYTES = 8 << 20
exit_at_once = os._exit


class Log:
    def __init__(self) -> None:
        self.visits: defaultdict[int, int] = defaultdict(int)
        self.file = open(os.environ["GRIDWALK_LOG"], "wb")
        self.changes = 0
        self.size = 0

    def record(self, text: str) -> None:
        self.size += self.file.write(f"{text}\n".encode())

    def record_visits(self) -> None:
        if self.visits:
            visits = self.visits.copy()  # Another thread may be counting.
            self.visits.clear()
            self.record("visits" + "".join([" %d %d" % visit for visit in visits.items()]))

    def record_change(self, text: str) -> None:
        self.record_visits()
        self.record(text)
        self.changes += 1
        if self.changes >= MOST_CHANGES or self.size >= MOST_BYTES:
            self.file.flush()
            exit_at_once(1)
