"""Sizes past which code and definitions are refused."""

from workbench.model.limits import MIB

CODE_BYTES = MIB
CODED_TESTS = 10_000
DEFINITIONS_BYTES = 64 * MIB
