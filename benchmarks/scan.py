"""Time `workbench scan`: first, repeated, after one commit, and as a library grows; and a first `gate`.

Run it with `python -m benchmarks.scan [LIBRARY]`.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROUNDS = 5
WORKBENCH = (sys.executable, "-P", "-m", "workbench")
SCAN = (*WORKBENCH, "scan", "--format", "json")
GATE = (*WORKBENCH, "gate", "--base", "HEAD~1")
MOST_FOR_A_GATE = 0.5  # of a first scan
AUTHOR = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org", "-c", "commit.gpgsign=false")
LEFT_OUT = ("Faded thermal paper", "Foreign currency conversions", "Gift vouchers")


class Cost(NamedTuple):
    seconds: float
    mebibytes: float  # of the largest process


def cost(folder: Path, *command: str) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed in {folder}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)


def with_empty_cache(folder: Path, command: tuple[str, ...]) -> Cost:
    shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)
    return cost(folder, *command)


def git(folder: Path, *arguments: str) -> None:
    subprocess.run(["git", "-C", folder, *AUTHOR, *arguments], check=True, capture_output=True)


def measure_library(source: Path, scratch: Path) -> None:
    git(scratch, "clone", "--", str(source.resolve()), "library")
    folder = scratch / "library"
    skill = max(sorted(folder.rglob("SKILL.md")), key=lambda path: path.stat().st_size)
    costs: dict[str, list[Cost]] = {}
    for round in range(ROUNDS):
        costs.setdefault("git log -p", []).append(cost(folder, "git", "log", "-p"))
        costs.setdefault("first scan", []).append(with_empty_cache(folder, SCAN))
        costs.setdefault("repeat scan", []).append(cost(folder, *SCAN))
        skill.write_bytes(skill.read_bytes() + f"\nStep {round}.\n".encode())
        git(folder, "commit", "--all", "--message", "Add a step")
        costs.setdefault("after one commit", []).append(cost(folder, *SCAN))
        costs.setdefault("first gate", []).append(with_empty_cache(folder, GATE))
    medians = {name: statistics.median_low(each) for name, each in costs.items()}
    for name, (seconds, mebibytes) in medians.items():
        ratio = seconds / medians["git log -p"].seconds
        print(f"{name:18} {seconds:6.2f} s {ratio:6.2f} x git log -p {mebibytes:5.0f} MiB")
    share = medians["first gate"].seconds / medians["first scan"].seconds
    print(f"A first gate takes {share:.2f} of a first scan.")
    if share > MOST_FOR_A_GATE:
        sys.exit(f"That is more than {MOST_FOR_A_GATE}.")


def invented_library(folder: Path, skills: int) -> Path:
    """Four versions of each skill, each with one more exclusion."""
    git(folder.parent, "init", folder.name)
    for version in range(len(LEFT_OUT) + 1):
        for number in range(skills):
            path = folder / f"skills/till-{number}/SKILL.md"
            path.parent.mkdir(parents=True, exist_ok=True)
            exclusions = "".join(f"- {clause}\n" for clause in LEFT_OUT[:version])
            steps = f"Check the receipts of till {number} again.\n" * 100
            head = f"---\nname: till-{number}\ndescription: Read receipts.\n---\n"
            path.write_text(f"{head}\n## When NOT to Use\n\n{exclusions}\n## Steps\n\n{steps}")
        git(folder, "add", "--all")
        git(folder, "commit", "--message", f"Version {version}")
    return folder


def measure_growth(scratch: Path) -> None:
    for skills in (500, 5000):
        seconds, mebibytes = with_empty_cache(invented_library(scratch / f"invented-{skills}", skills), SCAN)
        print(f"{skills:5} skills {seconds:12.2f} s {mebibytes:25.0f} MiB")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        for library in sys.argv[1:]:
            measure_library(Path(library), Path(scratch))
        measure_growth(Path(scratch))


if __name__ == "__main__":
    main()
