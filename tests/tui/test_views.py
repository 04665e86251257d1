from msgspec.structs import replace

from tests.support import stories
from tests.tui import invented
from tests.tui.invented import REPORT
from workbench.model.evals import Case, Material, SuiteChange
from workbench.model.findings import Covered, Gap, Leak, Level, RunPoint
from workbench.model.history import FileChange
from workbench.model.scope import Capability
from workbench.tui.document import Anchor, as_text, lay_out
from workbench.tui.spans import plain
from workbench.tui.views import diff, evidence, history, labels, record, trend
from workbench.tui.views.topic import Topic

CREATED, BARRED, WEAKENED = REPORT.versions[:3]


def topic(version, *earlier):
    return Topic(version, [*earlier, version], next(iter(version.alerts), None))


def diff_of(version, side_by_side=False):
    return diff.diff(topic(version), invented.InventedClient().text, side_by_side)


def in_role(blocks, role):
    rows = (row for row in lay_out(blocks, 2000) if not isinstance(row, Anchor))
    return [span.text for row in rows for span in row if role in span.role.split()]


def test_clauses_of_a_long_description_come_first_each_with_its_failures_beneath():
    first, _, _ = as_text(diff_of(BARRED), 200).partition("The whole change")
    rows = [" ".join(row.split()) for row in first.split("\n") if row]
    assert rows[0].endswith("+E - Faded thermal paper")
    assert rows[2] == f'case faded failed 2 days before this edit: "{stories.PROMPTS["faded"]}"'
    assert rows[3].startswith("3 +E …") and rows[3].endswith("Not for gift cards, …")
    assert rows[5:] == [
        "3 +E …foreign currency conversions.",
        "^ OPEN new exclusion, handed to fx-rates, verified",
    ]


def test_exactly_the_clauses_and_the_matched_words_are_highlighted():
    assert set(in_role(diff_of(BARRED), "exclusion")) == {new.clause.text for new in BARRED.exclusions_added}
    assert in_role(diff_of(BARRED), "match") == ["faded", "thermal", "paper"]


def test_the_word_that_widens_an_exclusion_stands_out():
    old, new = stories.skill("Faded thermal receipts"), stories.skill("Faded or torn thermal receipts")
    added = (invented.exclusion("Faded or torn thermal receipts", new),)
    widened = replace(BARRED, previous_blob=old, blob=new, exclusions_added=added, alerts=())
    assert {text.strip() for text in in_role(diff_of(widened), "widening")} == {"or torn"}


def test_a_removed_capability_is_shown_in_the_old_text():
    claim = stories.USES[1]
    start = invented.OLD.index(claim)
    lost = (Capability(claim, 9, start, start + len(claim)),)
    shrunk = invented.version(
        "a", 1, "1", blob=invented.OLD.replace(f"- {claim}\n", ""), capabilities_removed=lost
    )
    assert as_text(diff_of(shrunk)).startswith(f"   9 -C - {claim}\n        ^ capability removed")


def test_every_gap_can_be_jumped_to_in_both_layouts():
    for version in filter(lambda each: each.alerts, REPORT.versions):
        for side_by_side in (False, True):
            anchors = {block.name for block in diff_of(version, side_by_side) if isinstance(block, Anchor)}
            assert anchors == {gap.id for gap in version.alerts[0].gaps}


def test_a_weakened_suite_opens_with_its_cases_and_shows_rewording_by_word():
    assert as_text(diff_of(WEAKENED)).startswith(
        "Eval suite  1 deleted, 1 reworded; 3 cases now\n  - deleted   tolls  was failing  OPEN"
    )
    assert in_role(diff_of(WEAKENED), "added_word") == ["in summer"]


def test_a_gap_that_covers_many_cases_stands_above_all_of_them():
    changes = [
        SuiteChange(case, kind, "e.json")
        for case, kind in zip("abc", ("skipped", "deleted", "skipped"), strict=True)
    ]
    gap = Gap("many", "suite", "cases skipped", "2 cases were skipped.", cases=("a", "c"))
    raised = invented.alert("x", Level.SUITE_WEAKENED, gap)
    text = as_text(diff_of(replace(WEAKENED, suite_changes=tuple(changes), alerts=(raised,))))
    assert "OPEN 2 cases skipped: - skipped a - skipped c - deleted b" in " ".join(text.split())


def test_the_grid_marks_flaky_cases_errors_model_changes_and_the_baseline():
    rows = [row.split() for row in as_text(evidence.evidence(topic(BARRED, CREATED))).split("\n")]
    start = rows.index(["1.0", "[1.1*]", "no", "skill"])
    assert rows[start + 1 : start + 5] == [
        ["faded", "FAIL", "FAIL", "·"],
        ["split", "pass~", "error", "·"],
        ["total", "pass", "pass!", "1/3", "pass"],
        ["passing", "2/3", "1/2"],
    ]


def test_what_lacks_evidence_reads_not_confirmed():
    unknown = replace(BARRED, progress=replace(BARRED.progress, attempts=None, kind="not_confirmed"))
    text = as_text(record.in_full(unknown))
    assert "Progress  not confirmed" in text and "Attempts  not confirmed at faded" in text


def test_the_timeline_opens_with_a_sentence():
    text = as_text(history.timeline(topic(BARRED, CREATED)))
    assert text.startswith("Over 2 versions, exclusions rose from 0 to 3 and capabilities stayed at 4.")


def test_the_clock_counts_down():
    readings = [labels.clock(hours * 3600, 0).text for hours in (31.5, 0.2, -5)]
    assert readings == ["due in 31 h", "due in <1 h", "overdue"]


def flat(blocks):
    return " ".join(as_text(blocks, 200).split())


def test_each_changed_file_is_shown_with_its_own_exclusions():
    old, new = "# Limits\n", "# Limits\nNot for folded maps.\n"
    path = "skills/atlas/references/limits.md"
    added = invented.exclusion("folded maps", new)
    added = replace(added, clause=replace(added.clause, path=path))
    files = (FileChange(path, old, new), FileChange("skills/atlas/logo.png", None, invented.BINARY))
    version = invented.version("atlas", 1, "1", files=files, exclusions_added=(added,))
    assert set(in_role(diff_of(version), "exclusion")) == {"folded maps"}
    assert "references/limits.md +1 -0 1 # Limits 2 +E Not for folded maps." in flat(diff_of(version))
    assert "logo.png new not shown: it holds NUL bytes" in flat(diff_of(version))


def test_a_clause_whose_file_did_not_change_is_still_shown():
    stray = replace(BARRED, blob=BARRED.previous_blob)
    assert set(in_role(diff_of(stray), "exclusion")) == {new.clause.text for new in BARRED.exclusions_added}


def test_a_changed_case_shows_the_very_threshold_and_grader_beside_its_outcomes():
    def case(name, threshold, grader):
        return Case(
            name, "Add up the tolls", threshold=threshold, materials=(Material("grade.py", "grader", grader),)
        )

    changes = [
        SuiteChange(
            name,
            kind,
            "e.json",
            case(name, 0.9, "assert ok"),
            case(name, 0.5, "assert True"),
            was_failing=True,
        )
        for name, kind in (("21", "loosened"), ("21", "altered"), ("22", "altered"))
    ]
    eased = replace(WEAKENED, suite_changes=tuple(changes), outcomes=(invented.outcome("21", 3),), alerts=())
    text = flat(diff_of(eased))
    assert "loosened case 21 was failing, now passes (3/3) Add up the tolls threshold 0.9 → 0.5" in text
    assert text.count("1 + assert True") == 1 and "grader grade.py changed, as above" in text


def test_passing_cases_and_near_misses_stand_under_their_exclusion():
    first, *rest = BARRED.exclusions_added
    first = replace(
        first, failures=(), near_misses=first.failures, covered=(Covered("torn", "A torn slip", None),)
    )
    version = replace(BARRED, exclusions_added=(first, *rest))
    for text in (flat(diff_of(version)), flat(evidence.evidence(topic(version)))):
        assert "case torn has not been run, and falls under it" in text
        assert "near miss 1: failing case faded" in text


def test_a_pull_requests_evidence_shows_the_results_of_its_base():
    text = flat(evidence.evidence(topic(replace(BARRED, outcomes=(), prior_outcomes=CREATED.outcomes))))
    assert "base [1.1]" in text and "faded FAIL" in text and "no eval results" not in text


def test_the_sparkline_marks_exclusions_and_suite_changes_between_runs():
    history = [CREATED, BARRED, WEAKENED]
    points = [
        RunPoint("", 0, version, rate, invented.RESULTS) for version, rate in ((0, 1), (0, 0.6), (1, 0))
    ]
    assert plain(trend.sparkline(points, history, 20)) == "█▅E▁S"
    assert plain(trend.sparkline(points, history, 3)) == "E▁S"


def test_a_leak_stands_beside_the_case_that_it_quotes():
    leak = Leak("tolls", "prompt", "up the tolls", "skills/a/SKILL.md", 7, quoted="Add up the tolls to Perth")
    gap = Gap("quoted", "leak", "tolls", "It quotes tolls.", cases=("tolls",))
    raised = invented.alert("x", Level.EVAL_LEAKED, gap)
    leaked = invented.version("a", 1, "1", leaks=(leak,), failing=("tolls",), alerts=(raised,))
    assert "tolls was failing OPEN prompt Add up the tolls to Perth skill up the tolls" in flat(
        diff_of(leaked)
    )
    assert in_role(diff_of(leaked), "match") == ["up", "the", "tolls"]
