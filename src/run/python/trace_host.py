"""Runs what trace_rewrite.py has made, with the hooks that it calls.

Its argument is that file. The protocol is in tracer.hpp.
"""

from __future__ import annotations

import _thread
import atexit
import builtins
import marshal
import os
import sys
import time

from trace_lists import LISTS, Lists
from trace_log import Log, exit_at_once

TYPE_CHECKING = False  # Importing typing would double the time to start.
if TYPE_CHECKING:
    from typing import Any, Callable

INTERVAL = 0.02
# The library's functions that change their first argument, and are not written in the script.
LIBRARY_MUTATORS = {"bisect": "insort insort_left insort_right",
                    "heapq": "heapify heappop heappush heappushpop heapreplace",
                    "operator": "delitem iadd setitem", "random": "shuffle"}


def reporting(lists: Lists, function: Any) -> Any:
    name = function.__name__

    def call(target: Any, *arguments: Any, **options: Any) -> Any:
        result = function(target, *arguments, **options)
        if type(target) in LISTS:
            stored = range(len(target) if name in ("reverse", "rotate", "sort") else 0)
            adds_unseen = name.startswith(("extend", "__")) or name in ("iadd", "setitem")
            lists.changed(target, stored, None if adds_unseen else arguments)
        return result
    return call


def array_hooks(lists: Lists) -> dict[str, Any]:
    class Spy:
        """Stands in for a list, or for its type, in an expression that may change it."""
        __slots__ = ("target",)

        def __init__(self, target: Any) -> None:
            self.target = target

        def __getitem__(self, index: Any) -> Any:
            return self.target[index]

        def __setitem__(self, index: Any, value: Any) -> None:
            target = self.target
            length = len(target)
            target[index] = value
            if type(index) is not slice:
                lists.stored(target, index, value)
            else:
                lists.changed(target, range(length)[index] if length == len(target) else ())

        def __delitem__(self, index: Any) -> None:
            del self.target[index]
            lists.changed(self.target, added=())

        def __getattr__(self, name: str) -> Any:
            target = self.target
            if isinstance(target, type):
                return reporting(lists, getattr(target, name))
            return reporting(lists, getattr(type(target), name)).__get__(target)

    def spy(target: Any) -> Any:
        kind = target if type(target) is type else type(target)
        return Spy(target) if kind in LISTS else target

    def grown(target: Any) -> None:
        if type(target) in LISTS:
            lists.changed(target)

    return {"bind": lists.bind, "call": lists.call, "return": lists.leave, "spy": spy,
            "grown": grown}


def repeat_in_background(action: Callable[[], None]) -> None:
    acting = _thread.allocate_lock()

    def repeat() -> None:
        while True:
            time.sleep(INTERVAL)
            with acting:
                action()

    atexit.register(acting.acquire)  # Python aborts if it ends while a thread holds a file's lock.
    _thread.start_new_thread(repeat, ())


def log_arrays(log: Log, code: Any, variables: list[tuple[str, str, int]]) -> dict[str, Any]:
    lists = Lists(log, code.co_filename, variables)
    for module in map(__import__, LIBRARY_MUTATORS.keys() & code.co_names):
        for name in LIBRARY_MUTATORS[module.__name__].split():
            setattr(module, name, reporting(lists, getattr(module, name)))

    def end() -> None:
        lists.forget_the_stale()
        log.record_visits()
        log.record("end")
        log.file.flush()

    def end_and_exit(status: int) -> None:
        end()
        exit_at_once(status)

    atexit.register(end)
    setattr(os, "_exit", end_and_exit)
    repeat_in_background(log.file.flush)  # For a run that is killed.
    return array_hooks(lists)


def log_places(log: Log, places: list[tuple[int, int]]) -> dict[str, Any]:
    for place, (entry, line) in enumerate(places):
        log.record(f"place {place} {entry} {line}")

    def sample() -> None:
        log.record_visits()
        log.file.flush()

    repeat_in_background(sample)
    return dict.fromkeys(("bind", "call", "return", "spy", "grown"), lambda *given: given[-1])


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        code, variables, places = marshal.load(file)
    log = Log()
    follows_arrays = os.environ["GRIDWALK_FOLLOW"] == "arrays"
    hooks = log_arrays(log, code, variables) if follows_arrays else log_places(log, places)
    vars(builtins).update({f"__{name}_hook__": hook for name, hook in hooks.items()},
                          __visits__=log.visits)
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    exec(code, vars(module))


main()
