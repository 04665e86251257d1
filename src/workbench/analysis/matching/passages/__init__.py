"""Starts from a failing case, and asks of each changed passage whether it gives that case up.

`markdown` and `scripts` cut files into statements. `mention` finds the case's words in one, `remedies` knows
handling, `harmless` what gives nothing up, and `limits` the named ways of giving up. `verdict` sets them
beside what is only `implied`, `balance` has the last word, and `change` compares the old text with the new.
"""
