"""How many processes may share a piece of work."""

import os
import sys
import threading

MOST_PROCESSES = 4


def forkable_cores() -> int:
    """Forking is safe only on Linux, and only while there is one thread."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), MOST_PROCESSES)
