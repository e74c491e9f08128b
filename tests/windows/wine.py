"""Paths and processes of the Windows that `scripts/test windows` has started."""

import json
import os
import subprocess
import time
from pathlib import Path

from support import BUILD, gridwalk

DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
HOME = DRIVE / "users" / os.environ["USER"]
TOOLS = DRIVE.parents[1] / "tools"
KOREAN = {"LOCPATH": str(DRIVE.parents[1] / "locales"), "LANG": "ko_KR.UTF-8",
          "LC_CTYPE": "ko_KR.UTF-8"}


def windows_path(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


EXE = windows_path(BUILD / "gridwalk.exe")
MISBEHAVE = windows_path(BUILD / "misbehave.exe")


def gridwalk_with(settings, *arguments, **options):
    """Wine takes its variables from the registry, so a Windows program has to change them."""
    script = ("import json, os, subprocess, sys; os.environ.update(json.loads(sys.argv[1]));"
              "sys.exit(subprocess.run(sys.argv[2:]).returncode)")
    return gridwalk("python", "-c", script, json.dumps(settings), EXE, *arguments, program="wine",
                    **options)


def is_running(mark):
    """Whether a process has this in its command line."""
    listing = subprocess.check_output(["ps", "-e", "-ww", "-o", "args"], errors="replace")
    return mark in listing


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
