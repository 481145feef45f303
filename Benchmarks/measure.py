"""Times whole processes, and finds the programs that Galley is compared with."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass


class Missing(Exception):
    """A peer is not installed."""


@dataclass
class Cost:
    seconds: float
    megabytes: float


def peer(*names):
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise Missing(f"{names[0]} is not installed")


def chromium():
    return peer("chromium", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")


def run(command, status=0):
    """Runs a command once. It must end with `status`, so that a failure is never taken for speed."""
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log)
        _, code, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(code)
        if process.returncode != status:
            log.seek(0)
            sys.exit(f"{' '.join(map(str, command))} ended with {process.returncode}:\n{log.read()[-2000:].decode()}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def best(rounds, *commands, status=0):
    """Each command's shortest time and largest memory. They take turns, so that a busy spell slows them all."""
    costs = [[run(command, status) for command in commands] for _ in range(rounds)]
    return [Cost(min(c.seconds for c in runs), max(c.megabytes for c in runs)) for runs in zip(*costs)]
