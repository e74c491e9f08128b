"""Builds and runs a program without gridwalk, so that the oracle shares none of its faults."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

DUMPERS = Path(__file__).resolve().parent / "dumpers"
# Python may lack the memory even for a MemoryError, and then returns "without exception set".
OUT_OF_MEMORY = re.compile(
    "MemoryError|without exception set|bad_alloc|StackOverflowError|RecursionError")
OUTPUT_KILOBYTES = 16_000
MEMORY_KILOBYTES = 1_000_000
STACK_KILOBYTES = 200_000


class CannotBuild(Exception):
    pass


@dataclass(frozen=True)
class Run:
    output: str
    errors: str
    succeeded: bool
    exhausted: bool  # It used up its time, memory, stack or room for output.


class Program:
    """A source with the board dumpers at hand, built in a new folder inside `parent`."""

    def __init__(self, source: str, suffix: str, parent: Path) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=parent))
        self.limits = f"-f {OUTPUT_KILOBYTES} -c 0"
        java_class = re.search(r"public class (\w+)", source)
        file = self.folder / ((java_class[1] if java_class else "main") + suffix)
        file.write_text(source, encoding="utf-8")
        if suffix == ".java":
            self.build("javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", ".",
                       file, DUMPERS / "BoardDump.java")
            self.command = ["java", "-Xmx512m", "-XX:+UseSerialGC", "-cp", ".", file.stem]
            return
        # The JVM cannot start under a limit on its address space, and has its own above.
        self.limits += f" -v {MEMORY_KILOBYTES}"
        if suffix == ".py":
            self.command = [sys.executable, "-B", str(DUMPERS / "board_dump.py"), file.name]
        else:
            # Built as the judges build, or a stray access would land on another variable.
            self.build("c++", "-std=gnu++17", "-O2", "-static", "-w", "-include",
                       DUMPERS / "board_dump.hpp", file, "-o", "main")
            self.command = ["./main"]
            self.limits += f" -s {STACK_KILOBYTES}"

    def build(self, *command: str | Path) -> None:
        result = subprocess.run(command, cwd=self.folder, capture_output=True, errors="replace")
        if result.returncode != 0:
            raise CannotBuild(result.stderr)

    def run(self, text: str, seconds: int) -> Run:
        """The limit is on CPU time, so that a busy machine does not make a program look endless."""
        script = f'ulimit {self.limits} -t {seconds} && exec "$@" <in >out 2>err'
        (self.folder / "in").write_bytes(text.encode())
        process = subprocess.Popen(["bash", "-c", script, "bash", *self.command], cwd=self.folder)
        _, status, usage = os.wait4(process.pid, 0)
        code = process.returncode = os.waitstatus_to_exitcode(status)
        output, errors = ((self.folder / name).read_text(encoding="utf-8", errors="replace")
                          for name in ("out", "err"))
        was_stopped = -code in (signal.SIGKILL, signal.SIGXCPU, signal.SIGXFSZ)
        is_full = max(len(output), len(errors)) >= OUTPUT_KILOBYTES * 1000
        # Only its size tells a full stack from a stray access.
        overflowed = -code == signal.SIGSEGV and usage.ru_maxrss >= STACK_KILOBYTES
        exhausted = was_stopped or is_full or overflowed or bool(OUT_OF_MEMORY.search(errors))
        return Run(output, errors, code == 0 and not exhausted, exhausted)
