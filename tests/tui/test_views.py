from msgspec.structs import replace

from tests.support import stories
from tests.tui import invented
from tests.tui.invented import REPORT
from workbench.model.evals import SuiteChange
from workbench.model.findings import Gap, Level
from workbench.model.scope import Capability
from workbench.tui.document import Anchor, as_text, lay_out
from workbench.tui.views import diff, evidence, history, labels, record
from workbench.tui.views.topic import Topic

CREATED, BARRED, WEAKENED = REPORT.versions[:3]


def topic(version, *earlier):
    return Topic(version, [*earlier, version], next(iter(version.alerts), None))


def diff_of(version, side_by_side=False):
    return diff.diff(topic(version), lambda blob: blob or "", side_by_side)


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
        "Eval suite  1 deleted, 1 reworded; 3 cases now\n  - deleted  tolls  was failing  OPEN"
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


def test_the_clock_counts_down_and_then_up():
    readings = [labels.clock(hours * 3600, 0).text for hours in (31.5, 0.2, -5, -240)]
    assert readings == ["due in 31 h", "due in <1 h", "overdue 5 h", "overdue 10 d"]
