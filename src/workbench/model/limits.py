"""Sizes past which a file is refused. Each is far above what real libraries hold."""

MIB = 1024 * 1024

SKILL_BYTES = 2 * MIB
YAML_BYTES = 8 * MIB
RESULTS_BYTES = 256 * MIB
RECORD_BYTES = 8 * MIB
ARCHIVE_EXPANDED_BYTES = 256 * MIB
NESTING_DEPTH = 100
YAML_ALIAS_NODES = 100_000
