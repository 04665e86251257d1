"""Starts from a failing case, and asks of each changed passage whether it gives that case up.

`markdown` and `scripts` cut files into statements. `mention` finds the case's words in one, `limits` holds
the rules for giving up and `remedies` those for handling. `verdict` weighs the two, and `change` compares
the old text with the new.
"""
