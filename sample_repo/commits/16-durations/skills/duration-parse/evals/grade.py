"""Give each wanted prompt to the skill's script, and compare what it prints with the expected output."""

import json
import os
import subprocess
import sys
from pathlib import Path

skill = Path(os.environ["WORKBENCH_SKILL"])
wanted = json.loads(Path(os.environ["WORKBENCH_CASES"]).read_text())

with Path(os.environ["WORKBENCH_OUT"], "results.jsonl").open("w") as results:
    for case in json.loads((skill / "evals/evals.json").read_text())["evals"]:
        if case["id"] in wanted:
            command = [sys.executable, "-S", skill / "scripts/seconds.py", case["prompt"]]
            answer = subprocess.run(command, capture_output=True, text=True).stdout.strip()
            status = "pass" if answer == case["expected_output"] else "fail"
            reason = f"{case['prompt']!r} gave {answer}; expected {case['expected_output']}"
            print(status, reason)
            print(json.dumps({"case": case["id"], "status": status, "reason": reason}), file=results)
