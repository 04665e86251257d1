"""Run every benchmark: `python -m benchmarks [LIBRARY]`. Some need a clone of a real library."""

import subprocess
import sys


def main() -> int:
    library = sys.argv[1:2]
    runs = [["scan", *library], ["gate"], ["runs"], ["discrimination"], ["eval_readers"]]
    if library:
        runs += [["drift", "--library", *library], ["ui", "speed", *library], ["ui", "render", *library]]
    else:
        runs.append(["drift"])
    failed = False
    for name, *arguments in runs:
        print("\n#", name, *arguments, flush=True)
        failed |= bool(subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments]).returncode)
    return failed


sys.exit(main())
