"""Starts from a failing case, and asks of each changed passage whether it gives that case up.

`markdown` and `scripts` cut files into statements. `mention` finds the case's words in one, `remedies` knows
handling, `harmless` what gives nothing up, and `limits` the named ways of giving up. `verdict` weighs them
with what is only `implied`, and `change` compares the old text with the new.
"""
