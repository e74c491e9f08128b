"""Runs a script once for each request, in a fork of this loaded interpreter.

Arguments: script, megabytes, and those of the protocol in warm_host.hpp.
"""

import gc
import os
import resource
import sys
from types import CodeType, ModuleType

REQUESTS, REPLIES = map(int, sys.argv[-2:])
MOST_OUTPUT = 1 << 20
# Importing these has no effect that a script could notice, except that its own import is instant.
PRELOADED = {"array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq",
             "itertools", "math", "operator", "pprint", "queue", "re", "string", "typing"}


def run_case(code: CodeType, input_file: str, output_file: str) -> bool:
    os.close(REQUESTS)
    os.close(REPLIES)
    os.dup2(os.open(input_file, os.O_RDONLY), 0)
    os.dup2(os.open(output_file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT, MOST_OUTPUT))
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    try:
        exec(code, vars(module))
    except SystemExit as request:
        if request.code not in (None, 0):
            return False
    if not sys.stdout.closed:
        sys.stdout.flush()
    return True


def main() -> None:
    script, megabytes, input_file, output_file = sys.argv[1:5]
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec", dont_inherit=True)
    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each fork would copy the pages that its collector visits.
    most_memory = int(megabytes) << (20 if sys.platform == "darwin" else 10)

    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            try:
                os._exit(0 if run_case(code, input_file, output_file) else 1)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        os.write(REPLIES, b"1" if status == 0 and usage.ru_maxrss < most_memory else b"0")


main()
