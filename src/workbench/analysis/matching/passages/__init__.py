"""While a case is failing, asks of each changed passage whether it gives something up.

`markdown` and `scripts` cut files into statements, and `sides` finds those that changed. `mention` says
whether one speaks of a case. `signs` lists all that can be said of it, and `balance` adds up their fitted
weights. `verdicts` keeps the limits that are new, and `change` gathers them by case.
"""
