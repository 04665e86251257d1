"""Peak memory and CPU time of `workbench scan` on a 100 MB results file of each large kind.

Run it with the project's Python: `python -m benchmarks.eval_readers`.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.scan import SCAN, git

SIZE = 100_000_000
CASES = 5000
SKILL = "---\nname: tables\ndescription: Extract tables from reports.\n---\n"
PEAK_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss, in bytes


def own_row(number: int) -> dict[str, object]:
    """Cases repeat, as they do across trials. Every reason and score differs, which is the costly way."""
    return {
        "case": f"case-{number % CASES}",
        "status": "fail",
        "input": f"Extract the table on page {number % CASES} of the quarterly report",
        "reason": f"row {number} is missing from the output table",
        "timestamp": "2026-03-14T12:00:00Z",
        "score": number / 10**7,
    }


def csv_line(number: int) -> str:
    return ",".join(map(str, own_row(number).values())) + "\n"


def short_line(number: int) -> str:
    return f"case-{number % CASES},fail,row {number} is missing from the output table\n"


def promptfoo_item(number: int) -> str:
    row = own_row(number)
    item = {
        "success": False,
        "testCase": {"description": row["case"], "vars": {"task": row["input"]}},
        "gradingResult": {"reason": row["reason"]},
        "response": {"output": "cell " * 200},
    }
    return ("," if number else "") + json.dumps(item)


def dashboard_run(number: int) -> str:
    benches = [{"name": f"tables/case-{case} - Skilled Quality", "value": case % 10} for case in range(CASES)]
    return ("," if number else "") + json.dumps(
        {"date": 1_773_489_600_000 + number * 60_000, "benches": benches}, indent=4
    )


def junit_case(number: int, cases: int = CASES) -> str:
    row = own_row(number)
    failure = f'<failure message="{row["reason"]}">AssertionError</failure>'
    name = f"test_page[{number % cases}]"
    return f'<testcase classname="tests.test_tables" name="{name}">{failure}</testcase>\n'


FILES: dict[str, tuple[str, Callable[[int], str], str]] = {
    "own.jsonl": ("", lambda number: json.dumps(own_row(number)) + "\n", ""),
    "own.csv": ("\ufeff" + ",".join(own_row(0)) + "\n", csv_line, ""),
    "short.csv": ("case,status,reason\n", short_line, ""),
    "promptfoo.json": ('{"results": {"results": [', promptfoo_item, "]}}"),
    "runs.json": ('{"entries": {"Quality": [', dashboard_run, "]}}"),  # each of its rows is a whole run
    "junit.xml": ("<testsuite>", junit_case, "</testsuite>"),
    "distinct.xml": ("<testsuite>", partial(junit_case, cases=SIZE), "</testsuite>"),  # no case repeats
}


def write(path: Path, opening: str, row: Callable[[int], str], closing: str) -> int:
    rows = 0
    with path.open("w", encoding="utf-8") as file:
        size = file.write(opening)
        while size < SIZE:
            size += file.write(row(rows))
            rows += 1
        file.write(closing)
    return rows


def main() -> None:
    for name, parts in FILES.items():
        with tempfile.TemporaryDirectory() as folder:
            os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
            library = Path(folder, "tables")
            (library / "evals/results").mkdir(parents=True)
            (library / "SKILL.md").write_text(SKILL)
            rows = write(library / "evals/results" / name, *parts)
            for step in (["init"], ["add", "--all"], ["commit", "--message", "Add a run"]):
                git(library, *step)
            _, status, usage = os.wait4(subprocess.Popen(SCAN, cwd=library, stdout=subprocess.DEVNULL).pid, 0)
        if status:
            sys.exit(f"workbench could not read {name}")
        megabytes, seconds = usage.ru_maxrss * PEAK_UNIT / 1e6, usage.ru_utime + usage.ru_stime
        print(f"{name:15} {rows:8,} rows {megabytes:5.0f} MB {seconds:5.1f} s", flush=True)


if __name__ == "__main__":
    main()
