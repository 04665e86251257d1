"""Print a written length of time in seconds."""

import re
import sys

UNITS = {"d": 86400, "h": 3600, "m": 60, "s": 1}

parts = re.findall(r"(\d+)\s*([dhms])", sys.argv[1].lower())
print(sum(int(amount) * UNITS[unit] for amount, unit in parts))
