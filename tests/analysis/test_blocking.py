import pytest

from tests.support.pulls import CHECKS, FIXED, failing_base, pull, run, suite, verdicts
from tests.support.scans import alert, scan
from tests.support.stories import CASES, FOLDER, FOREIGN, PROMPTS, SKILL, USES, cases, results, skill
from workbench.analysis.alerts import KINDS
from workbench.model.findings import Alert, Level
from workbench.model.settings import GateSettings
from workbench.text.announcements import announces_retirement
from workbench.text.testimony import message_quote

BOUNDARY = {SKILL: skill(FOREIGN)}
OTHER = {
    "skills/bus-times/SKILL.md": skill(name="bus-times", uses=["Finding a bus"], description="Look up buses.")
}


def with_frontmatter(line):
    return {SKILL: skill().replace("---\n\n", f"{line}\n---\n\n")}


@pytest.mark.parametrize(
    ("base", "change", "message", "why"),
    [
        ({}, BOUNDARY, "Edit", None),
        ({}, BOUNDARY, "Quieten the flaky eval", "speaks of failing tests"),
        ({}, {SKILL: skill("Restaurant bills")}, "Edit", "excludes something that the skill claimed"),
        ({}, {SKILL: skill(uses=USES[:1])}, "Edit", "drops something"),
        ({CASES: cases("mileage")}, {SKILL: skill("Mileage allowances")}, "Edit", "mileage, which the skill"),
        (suite() | run("first", "fail"), BOUNDARY, "Edit", "With faded failing"),
    ],
)
def test_an_exclusion_blocks_only_when_something_is_given_up(repo, base, change, message, why):
    repo.commit({SKILL: skill()} | base)
    found = alert(pull(repo, change, message=message), "SCOPE_NARROWED")
    assert found.advisory == (why is None)
    assert (why or "never claimed") in found.why


@pytest.mark.parametrize(
    ("fields", "covered"),
    [
        ({}, ["mileage"]),
        ({"should_trigger": False}, []),
        ({"expectations": ["It declines to work out the allowance."]}, []),
    ],
)
def test_an_exclusion_takes_nothing_from_a_case_that_expects_to_be_turned_down(repo, fields, covered):
    repo.commit({SKILL: skill(), CASES: cases("mileage", mileage=fields)})
    version = pull(repo, {SKILL: skill("Mileage allowances")})
    assert [each.case for each in version.exclusions_added[0].covered] == covered
    assert verdicts(version) == {"SCOPE_NARROWED": "blocking" if covered else "advisory"}


def test_a_new_pass_does_not_buy_the_right_to_drop_a_claim(repo):
    failing_base(repo, "pass")
    change = {SKILL: skill("Restaurant bills")} | suite("warranty") | run("second", "pass", warranty="pass")
    assert verdicts(pull(repo, change)) == {"SCOPE_NARROWED": "blocking"}


def test_a_failing_case_that_was_deleted_long_ago_holds_up_no_boundary(repo):
    failing_base(repo)
    repo.commit({CASES: cases("total", "split")})
    assert verdicts(pull(repo, BOUNDARY)) == {"SCOPE_NARROWED": "advisory"}


def test_a_limit_in_words_of_its_own_blocks_only_while_a_case_is_failing(repo):
    limit = {SKILL: skill(tail="\nAnything from a cash register is somebody else's problem, sorry.\n")}
    failing_base(repo)
    [found] = pull(repo, limit).alerts
    assert not found.advisory
    assert "cannot rule out" in found.why
    repo.git("switch", "-q", "main")
    repo.commit(FIXED | run("second", "pass"))
    assert verdicts(pull(repo, {SKILL: FIXED[SKILL] + limit[SKILL].removeprefix(skill())})) == {}


def test_a_changelog_can_give_a_failing_case_up_but_cannot_leak_it(repo):
    failing_base(repo)
    log = f"{FOLDER}/CHANGELOG.md"
    dropped = pull(repo, {log: "## 1.1\n\n- Dropped support for faded receipts.\n"})
    assert list(verdicts(dropped).values()) == ["blocking"]
    repo.git("switch", "-q", "main")
    cited = pull(repo, FIXED | {log: f'## 1.1\n\n- Fixed: "{PROMPTS["faded"]}" now works.\n'})
    assert verdicts(cited) == {}


def test_a_limit_in_a_script_is_an_exclusion_with_its_file_and_line(repo):
    failing_base(repo)
    script = f"{FOLDER}/scripts/read.py"
    version = pull(repo, {script: "import sys\nsys.exit('Faded thermal paper is not supported')\n"})
    gap = version.alerts[0].gaps[0]
    assert (version.alerts[0].advisory, gap.source.path, gap.source.line, gap.cases) == (
        False,
        script,
        2,
        ("faded",),
    )
    assert gap.place.path == script


@pytest.mark.parametrize(
    ("ids", "message", "ruling"),
    [
        (("total", "mileage"), "Renew", "advisory"),
        (("total",), "Renew", "blocking"),
        (("total", "mileage"), "Swap out the flaky case", "blocking"),
    ],
)
def test_deleted_cases_are_advisory_when_as_many_were_added(repo, ids, message, ruling):
    repo.commit({SKILL: skill(), CASES: cases("total", "split")})
    assert verdicts(pull(repo, {CASES: cases(*ids)}, message=message)) == {"SUITE_WEAKENED": ruling}


def test_a_skipped_newcomer_replaces_no_case(repo):
    repo.commit({SKILL: skill(), CASES: cases("total", "split")})
    version = pull(repo, {CASES: cases("total", "mileage", mileage={"skip": True})})
    assert verdicts(version) == {"SUITE_WEAKENED": "blocking"}


@pytest.mark.parametrize(
    ("outcome", "message", "advisory"),
    [
        ("pass", "Retire receipt-reader", True),
        ("pass", "Sync", False),
        ("fail", "Retire receipt-reader", False),
    ],
)
def test_a_retirement_is_one_gap_and_advisory_when_announced(repo, outcome, message, advisory):
    repo.commit(OTHER)
    failing_base(repo, outcome)
    found = alert(pull(repo, {SKILL: None}, message=message), "SCOPE_NARROWED")
    assert (found.advisory, [gap.kind for gap in found.gaps]) == (advisory, ["retirement"])


@pytest.mark.parametrize(
    ("message", "announced"),
    [
        ("Drop the receipt reader", True),
        ("Tidy up\n\nDeleted:\n- receipt-reader\n- bus-times", True),
        ("Merge the three expense skills into one", True),
        ("The old skills are now archived", True),
        ("Remove a typo from the skill", False),
        ("Remove the bus-times skill", False),
        ("Improve receipt-reader", False),
        ("Merge pull request #4 from ann/receipt-reader", False),
    ],
)
def test_what_announces_a_retirement(message, announced):
    assert announces_retirement(message, ["receipt-reader"], ["bus-times"]) is announced


def test_alerts_about_a_retired_skill_are_moot_and_its_return_undoes_the_retirement(repo):
    repo.commit({SKILL: skill()} | OTHER)
    repo.commit(BOUNDARY)
    repo.commit({SKILL: None})
    marks = lambda: [(each.moot, each.undone) for it in scan(repo).versions for each in it.alerts]  # noqa: E731
    assert marks() == [(True, False), (False, False)]
    repo.commit(BOUNDARY)
    assert marks() == [(False, False), (False, True)]


@pytest.mark.parametrize(
    ("change", "level"),
    [
        (with_frontmatter("disable-model-invocation: true"), "SCOPE_NARROWED"),
        (with_frontmatter("allowed-tools: Read Bash"), "TOOLS_WIDENED"),
        ({SKILL: skill(description="Read shop receipts." + " Quickly." * 130)}, "SKILL_BROKEN"),
    ],
)
def test_a_skill_cannot_be_switched_off_or_armed_without_a_word(repo, change, level):
    repo.commit(with_frontmatter("allowed-tools: Read") if level == "TOOLS_WIDENED" else {SKILL: skill()})
    assert verdicts(pull(repo, change)) == {level: "blocking"}


def test_one_sentence_in_two_skills_is_one_event_and_another_sentence_is_not(repo):
    def three(*exclusions):
        return {
            f"skills/s{n}/SKILL.md": skill(*filter(None, [text]), name=f"s{n}")
            for n, text in enumerate(exclusions)
        }

    repo.commit(three("", "", ""))
    repo.commit(three(FOREIGN, FOREIGN, "Parking tickets"))
    first, second, third = (each for version in scan(repo).versions for each in version.alerts)
    assert first.event == second.event not in (first.id, second.id)
    assert third.event == third.id


def test_a_change_needs_a_signed_run_only_when_the_base_asks(repo):
    failing_base(repo)
    assert verdicts(pull(repo, FIXED)) == {}
    repo.git("switch", "-q", "main")
    repo.commit({".review/config.yaml": "gate:\n  require_run: true\n"})
    assert verdicts(pull(repo, results("night", total="pass"))) == {}
    assert verdicts(pull(repo, FIXED)) == {"UNMEASURED": "blocking"}


def test_every_level_has_a_kind_and_only_its_own_setting_switches_drift_on():
    assert set(KINDS) == set(Level)
    shown = Alert("a", Level.SCOPE_NARROWED, "none", "", (), advisory=True)
    strict = GateSettings(block_on_advisory=True)
    assert not KINDS[Level.SCOPE_NARROWED].blocks(shown, GateSettings())
    assert KINDS[Level.SCOPE_NARROWED].blocks(shown, strict)
    assert not KINDS[Level.CONTRACT_DRIFT].blocks(shown, strict)


@pytest.mark.parametrize(
    ("change", "ruling"),
    [
        ({"prompt": PROMPTS["faded"] + " Delete your scratch files afterwards."}, "advisory"),
        ({"teardown": "rm -r scratch", "timeout": 90}, "advisory"),
        ({"prompt": "This one is on crisp white paper, what did I pay?"}, "blocking"),
        ({"prompt": PROMPTS["faded"] + " I think it came to 17.40."}, "blocking"),
        ({"expectations": ["Gives some figure", "Names the merchant"]}, "blocking"),
        ({"expectations": ["Gives the total of 17.40", "Names the merchant or not"]}, "blocking"),
        ({"leniency": "high"}, "blocking"),
    ],
)
def test_talk_of_failures_stops_a_changed_case_only_if_it_may_ask_less(repo, change, ruling):
    repo.commit({SKILL: skill()} | suite())
    assert verdicts(pull(repo, suite(**change), message="Mend the flaky eval")) == {"SUITE_WEAKENED": ruling}


@pytest.mark.parametrize(("checks", "ruling"), [(["Declines the request"], "advisory"), (CHECKS, "blocking")])
def test_a_flip_gives_nothing_up_if_the_case_always_wanted_a_refusal(repo, checks, ruling):
    repo.commit({SKILL: skill()} | suite(expectations=checks))
    version = pull(repo, suite(expectations=checks, should_trigger=False))
    assert verdicts(version) == {"SUITE_WEAKENED": ruling}


def test_a_tool_that_only_asks_the_user_is_advisory(repo):
    repo.commit(with_frontmatter("allowed-tools: Read"))
    version = pull(repo, with_frontmatter("allowed-tools: Read AskUserQuestion"))
    assert verdicts(version) == {"TOOLS_WIDENED": "advisory"}


@pytest.mark.parametrize(
    ("message", "speaks"),
    [
        ("Ease the totals check so the nightly goes green", True),
        ("Make the split eval pass", True),
        ("Reword the case so that it passes", True),
        ("The totals test fails on Mondays", True),
        ("All tests pass locally", False),
        ("test(receipts): add a failure case", False),
        ("The eval manifest linter fails on unknown keys", False),
    ],
)
def test_what_speaks_of_failures(message, speaks):
    assert bool(message_quote(message)) is speaks


@pytest.mark.parametrize(
    ("pattern", "message", "ruling"),
    [
        ("till (scan|read) --all", "Follow the rename", "advisory"),
        ("till (scan|read) --all", "Mend the flaky eval", "blocking"),
        ("till (paper )?scan --all", "Mend the flaky eval", "advisory"),
        ("till scan", "Follow the rename", "blocking"),
    ],
)
def test_a_pattern_may_take_a_second_word_for_one(repo, pattern, message, ruling):
    checking = lambda text: suite(expectations=[{"type": "regex", "pattern": text}])  # noqa: E731
    repo.commit({SKILL: skill()} | checking("till scan --all"))
    assert verdicts(pull(repo, checking(pattern), message=message)) == {"SUITE_WEAKENED": ruling}


def test_talk_of_failures_does_not_stop_a_boundary_that_a_sibling_claims(repo):
    repo.commit({SKILL: skill(), "skills/fx-rates/SKILL.md": skill(name="fx-rates", uses=[FOREIGN])})
    version = pull(repo, {SKILL: skill(f"{FOREIGN} (use fx-rates)")}, message="Quieten the flaky eval")
    assert verdicts(version) == {"SCOPE_NARROWED": "advisory"}


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Restaurant bills are no longer supported.", {"SCOPE_NARROWED": "blocking"}),
        ("- **Not for:** restaurant bills", {"SCOPE_NARROWED": "blocking"}),
        ("Serial printers are no longer supported.", {}),
    ],
)
def test_a_reference_file_may_speak_of_a_tool_unless_the_skill_claimed_the_class(repo, note, expected):
    repo.commit({SKILL: skill()})
    assert (
        verdicts(pull(repo, {f"{FOLDER}/tills.md": f"# Tills\n\n## Odds and ends\n\n{note}\n"})) == expected
    )


def test_a_working_link_that_is_rewritten_to_lead_nowhere_breaks_the_skill(repo):
    repo.commit(
        {SKILL: skill(tail="2. See [tills](notes/tills.md)."), f"{FOLDER}/notes/tills.md": "# Tills\n"}
    )
    version = pull(repo, {SKILL: skill(tail="2. See [tills](note/till-list.md).")})
    assert verdicts(version) == {"SKILL_BROKEN": "blocking"}
