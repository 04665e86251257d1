"""Sizes past which a file is refused. Each is far above what real libraries hold."""

MIB = 1024 * 1024

SKILL_BYTES = 2 * MIB  # of each Markdown file of a skill
CODE_BYTES = MIB  # of a file of tests; any edit to a larger grader counts as a change
CODED_TESTS = 10_000
DEFINITIONS_BYTES = 64 * MIB
MATERIALS_LISTED = 200  # a named folder with more files is one material
SCOPE_FIELD_CHARACTERS = 50_000
SCOPE_CLAUSES = 2_000
YAML_BYTES = 8 * MIB
RESULTS_BYTES = 256 * MIB
UNSTREAMED_BYTES = 16 * MIB  # larger results are read as a stream
ROWS_BYTES = 384 * MIB  # of the results of one file, each with what it shares with the others
RECORD_BYTES = 8 * MIB
ARCHIVE_EXPANDED_BYTES = 256 * MIB
NESTING_DEPTH = 100
YAML_ALIAS_NODES = 100_000
EVAL_ROWS = 2_000_000
INDEX_PAGE_BYTES = 64 * MIB
