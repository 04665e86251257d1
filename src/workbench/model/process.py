"""What this process may do to go faster."""

import gc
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


def keep_until_exit(*values: object) -> None:
    """For a command that is about to end: the system takes back memory far faster than Python frees it."""
    cycle: list[object] = [*values]
    cycle.append(cycle)
    gc.freeze()  # the collector will not look at anything that exists now
