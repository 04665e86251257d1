"""Known drift on synthetic edits, and the speed of `contracts` on a library.

python -m benchmarks.drift [--seed N] [--library PATH]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict

from benchmarks.drift_edits import Edit, generate
from workbench.analysis.statistics import wilson
from workbench.drift.context.page import FileText
from workbench.drift.known import KnownChanges


def is_flagged(edit: Edit) -> bool:
    return bool(KnownChanges([edit.event]).uses(FileText(edit.text)))


def report_accuracy(seed: int) -> None:
    groups: dict[str, list[bool]] = defaultdict(list)
    for edit in generate(seed):
        measure, part = ("recall", edit.event.type) if edit.is_drifted else ("false alarms", edit.kind)
        for group in (f"{measure}: {part}", f"{measure}: ALL"):
            groups[group].append(is_flagged(edit))
    for group, flags in sorted(groups.items()):
        low, high = wilson(sum(flags), len(flags))
        print(f"{group:<32}{sum(flags):>4} of {len(flags):<4} 95% interval {low:.1%} to {high:.1%}")


def best_time(library: str, command: str) -> float:
    """Wall time of the whole command with an empty cache: the best of five."""
    times = []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as cache:
            started = time.perf_counter()
            subprocess.run(
                [sys.executable, "-m", "workbench", command, "-C", library, "--format", "json"],
                env=os.environ | {"XDG_CACHE_HOME": cache},
                stdout=subprocess.DEVNULL,
                check=True,
            )
            times.append(time.perf_counter() - started)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--library", help="also time `contracts` against a first `scan` of this clone")
    options = parser.parse_args()
    report_accuracy(options.seed)
    if options.library:
        for command in ("contracts", "scan"):
            print(f"{command}: {best_time(options.library, command):.2f} s")


if __name__ == "__main__":
    main()
