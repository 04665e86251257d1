"""What this process may do to go faster."""

import os
import sys
import threading

MOST_PROCESSES = 4


def forkable_cores() -> int:
    """Forking is safe only on Linux, and only while there is one thread."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), MOST_PROCESSES)


def decline_optional_imports() -> None:
    """sqlite-utils loads these if they are installed, which takes up to a second and serves nothing here.

    Only for processes of our own: a program that uses the API may want them.
    """
    for name in ("numpy", "pandas"):
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]  # None makes the import fail
