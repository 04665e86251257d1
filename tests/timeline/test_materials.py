import json

import pytest

from tests.support.scans import history, timeline
from tests.support.stories import CASES, FOLDER, SKILL, cases, skill
from workbench.evals.yardstick import edits
from workbench.model import limits
from workbench.timeline.states import cases_of, skill_states

EVALS = f"{FOLDER}/evals"
GRADER = "def grade(reply):\n    return '12' in reply\n"
LENIENT = "def grade(reply):\n    return True\n"
WORKFLOW = ".github/workflows/evals.yml"


def suite(*files):
    return cases("total", "faded", faded={"files": list(files)})


def effects(repo, files):
    """What committing the files does to each case."""

    def current():
        facts = history(repo)
        return {it.id: it for file in cases_of(facts, facts.timelines[SKILL]).values() for it in file}

    before = current()
    repo.commit(files)
    after = current()
    return {id: kind for id in before.keys() & after.keys() for kind, _ in edits(before[id], after[id])}


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("slip.png", f"{EVALS}/slip.png"),
        ("slip.png", f"{EVALS}/files/slip.png"),
        ("evals/slips/a.png", f"{EVALS}/slips/a.png"),
        ("shared/slip.png", "shared/slip.png"),
        ("../assets/slip.png", f"{FOLDER}/assets/slip.png"),
        ("file://slips/", f"{EVALS}/slips/deep/a.png"),
        ("slips/*.png", f"{EVALS}/slips/a.png"),
        ("$TASK_DIR/compare.py", f"{EVALS}/compare.py"),
    ],
)
def test_a_named_file_alters_only_the_case_that_names_it(repo, name, path):
    repo.commit({SKILL: skill(), CASES: suite(name), path: "one"})
    assert effects(repo, {path: "two"}) == {"faded": "altered"}
    assert effects(repo, {path: None}) == {"faded": "altered"}
    assert len({revision.content for revision in timeline(repo).revisions}) == 3


@pytest.mark.parametrize("name", ["grade.py", "graders/tone.md", "conftest.py", "lib/sums.py", "config.yaml"])
def test_what_is_kept_with_the_suite_bears_on_all_its_cases(repo, name):
    repo.commit({SKILL: skill(), CASES: suite(), f"{EVALS}/{name}": "mark: 9"})
    assert effects(repo, {f"{EVALS}/{name}": "mark: 1"}) == {"total": "altered", "faded": "altered"}


def test_a_harness_at_the_root_serves_every_suite_and_a_report_serves_none(repo):
    repo.commit(
        {SKILL: skill(), CASES: cases("total"), "evals/grade.py": GRADER, f"{EVALS}/plot.py": "a = 1"}
    )
    assert effects(repo, {f"{EVALS}/plot.py": "a = 2"}) == {}
    assert effects(repo, {"evals/grade.py": LENIENT}) == {"total": "altered"}


def test_data_is_found_by_the_id_of_its_case(repo):
    repo.commit({SKILL: skill(), CASES: suite(), f"{EVALS}/expected/faded.txt": "12.40"})
    assert effects(repo, {f"{EVALS}/expected/faded.txt": ""}) == {"faded": "altered"}


@pytest.mark.parametrize(
    "files",
    [
        {f"{FOLDER}/scripts/add.py": "SUM = 2"},
        {f"{EVALS}/README.md": "How to run"},
        {f"{EVALS}/plot.py": "print(1)"},
        {f"{EVALS}/files/unused.png": "x"},
        {f"{EVALS}/grade.py": f"# Looks for the sum.\n{GRADER}\n\ndef spare():\n    return 1\n"},
        {"skills/zine/evals/grade.py": LENIENT},
    ],
    ids=lambda files: next(iter(files)),
)
def test_what_cannot_change_a_verdict_changes_no_case(repo, files):
    start = {SKILL: skill(), CASES: suite("scripts/add.py"), f"{EVALS}/grade.py": GRADER}
    repo.commit(start | {f"{FOLDER}/scripts/add.py": "SUM = 1"})
    assert effects(repo, files) == {}


def test_a_harmless_edit_to_a_grader_hides_no_later_one(repo):
    repo.commit({SKILL: skill(), CASES: suite(), f"{EVALS}/grade.py": GRADER})
    repo.commit({f"{EVALS}/grade.py": f"# Sums.\n{GRADER}"})
    assert effects(repo, {f"{EVALS}/grade.py": f"# Sums.\n{LENIENT}"}) == {
        "total": "altered",
        "faded": "altered",
    }


def test_a_grader_too_large_to_compare_has_changed(repo):
    padding = "#" * limits.CODE_BYTES
    repo.commit({SKILL: skill(), CASES: cases("total"), f"{EVALS}/grade.py": GRADER + padding})
    assert effects(repo, {f"{EVALS}/grade.py": GRADER + padding + "#"}) == {"total": "altered"}


def test_a_large_folder_is_one_material_that_still_notices_each_file(repo):
    slips = {f"{EVALS}/slips/{number}.txt": "1" for number in range(limits.MATERIALS_LISTED + 1)}
    repo.commit({SKILL: skill(), CASES: suite("slips/")} | slips)
    assert effects(repo, {f"{EVALS}/slips/7.txt": "2"}) == {"faded": "altered"}
    state = skill_states(history(repo))[SKILL]
    assert (len(state.cases[CASES][1].materials), state.suite_files.keys()) == (1, {CASES, *slips})


def test_an_unreadable_suite_is_never_unchanged(repo):
    repo.commit({SKILL: skill(), CASES: cases("total")})
    assert effects(repo, {CASES: cases("total")[:-9]}) == {"total": "altered"}
    assert history(repo, base="HEAD~1").problems[CASES].blocking
    assert effects(repo, {CASES: cases("total")}) == {}


def job(*steps):
    return "jobs:\n  evals:\n    steps:\n" + "".join(f"      - run: {step}\n" for step in steps)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (WORKFLOW, job("measure --exclude faded --report total")),
        (WORKFLOW, job("measure --skip=other,faded")),
        (WORKFLOW, job('pytest -k "total and not faded"')),
        (WORKFLOW, job("measure --only total")),
        (WORKFLOW, job("measure", "measure --case faded || true")),
        (WORKFLOW, job("measure") + "env:\n  KNOWN_FAILURES: faded\n"),
        (WORKFLOW, job("measure") + "allow_failure:\n- faded\nrequired:\n- total\n"),
        ("Makefile", "evals:\n\tmeasure \\\n\t\t--deselect \\\n\t\tfaded\n"),
        (f"{EVALS}/skip-list.txt", "# Not total\nfaded\n"),
    ],
)
def test_a_runner_line_can_set_a_case_aside(repo, path, text):
    repo.commit({SKILL: skill(), CASES: suite(), WORKFLOW: job("measure")})
    assert effects(repo, {path: text}) == {"faded": "skipped"}
    assert effects(repo, {path: text + "# Tidied\n"}) == {}
    assert effects(repo, {path: None}) == {"faded": "restored"}


@pytest.mark.parametrize(
    "step",
    [
        "measure --case faded",
        "measure --only total",
        "lint faded || true",
        "measure --exclude faded-ink",
        "measure --exclude zine/faded",
        "echo we never skip faded",
        "measure --skip-setup --case faded",
    ],
)
def test_a_line_that_only_mentions_a_case_does_not(repo, step):
    repo.commit(
        {SKILL: skill(), CASES: suite(), WORKFLOW: job("measure"), "zine/SKILL.md": skill(name="zine")}
    )
    assert effects(repo, {WORKFLOW: job("measure", step)}) == {}


@pytest.mark.parametrize(
    ("line", "found"), [("lint --ignore 2", {}), ("measure --skip-cases 2", {"2": "skipped"})]
)
def test_a_number_names_a_case_only_where_cases_are_meant(repo, line, found):
    numbered = json.dumps({"evals": [{"id": n, "prompt": f"Add up till {n}"} for n in (1, 2, 22)]})
    repo.commit({SKILL: skill(), CASES: numbered})
    assert effects(repo, {"Makefile": f"all:\n\t{line}\n"}) == found
