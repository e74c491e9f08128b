"""Runs a script in a thread with the judge's stack, since python.exe itself has 2 MB or so.

Arguments: the script and its own.
"""

import sys
import threading
import traceback
from types import ModuleType

MOST_STACK = 255 << 20  # Windows refuses more, which the judge does not.


def run_script(endings: "list[object]") -> None:
    module = sys.modules["__main__"] = ModuleType("__main__")
    script = module.__file__ = sys.argv[0]
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec", dont_inherit=True)
    try:
        exec(code, vars(module))
    except SystemExit as request:
        endings.append(request.code)
    except BaseException as error:
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, own_frames)
        endings.append(1)


def main() -> None:
    del sys.argv[0]
    threading.stack_size(MOST_STACK)
    setattr(threading, "stack_size", lambda size=0: MOST_STACK)
    endings: "list[object]" = []
    thread = threading.Thread(target=run_script, args=(endings,))
    thread.start()
    thread.join()
    if endings:
        raise SystemExit(endings[0])


main()
