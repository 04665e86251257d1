"""What authors and reviewers are told to do next, and the summaries of a ledger."""

import pytest
from msgspec.structs import replace

from tests.support import stories
from tests.support.reviews import (
    NOTE,
    Folded,
    added,
    alerted,
    barring,
    exemption,
    finding,
    in_days,
    of_skill,
    outcome,
    override,
    version,
)
from workbench.model.evals import Source
from workbench.model.findings import Level, Signals
from workbench.model.oversight import Coverage
from workbench.model.records import CaseRef, Draft
from workbench.model.review import LedgerEntry
from workbench.model.settings import Policy
from workbench.review.clearing import ways_to_clear
from workbench.review.compose import Refused
from workbench.review.fields import redraft
from workbench.review.fold import Reviews
from workbench.review.options import options, roadmap_cases
from workbench.review.policy import Policies
from workbench.review.remedies import command, remedies
from workbench.review.rollup import coverage_text, roll_up
from workbench.review.search import gist, marks, search
from workbench.review.walkthrough import walk_through

FAXES = finding("faxes", "faxes", source=Source("limits.md", 7))
ACTION = {"statement": "Nothing improved", "action": "Fix it", "limit": "1", "exit_condition": "It passes"}
ROADMAP = {"plan": "Read fuel slips", "issue": "#5"}


def advised(folded, alert="b", day=0):
    return remedies(Reviews(folded.basis(day)), alert, "--base main")


def verbs(folded, alert="b", day=0):
    return [each.split()[1] for each in advised(folded, alert, day)]


def reasons(folded, alert="b", day=0):
    return {
        each.kind: each.reason for each in options(Reviews(folded.basis(day)), alert) if not each.available
    }


def test_the_author_is_told_what_to_take_back_and_what_to_fix():
    def steps(*gaps, **fields):
        return ways_to_clear(Folded(replace(alerted("b", "a", *gaps), **fields)).review(), "--base main")

    run = "Measure the change: workbench run receipt-reader --base main --command CMD"
    assert steps(FAXES, finding("n", "", "no_new_pass"), case_count=2) == (
        "Take back the exclusion at limits.md:7",
    )
    assert steps(FAXES, failing=("faded",), case_count=2)[1:] == (
        "Make faded pass by improving the skill, not the test",
        run,
    )
    assert len(steps(FAXES, still_failing=("faded",))) == 2
    assert len(steps(finding("r", "retired", "retirement"), failing=("faded",), kind="retired")) == 1
    assert steps(finding("s", "", "suite", ("21",)), case_count=1) == (
        f"Put case 21 back as before in {stories.SKILL}",
        run,
    )
    assert steps(finding("u", "", "unmeasured"), case_count=1) == (run,)


def test_the_commands_follow_the_review():
    folded = Folded()
    assert verbs(folded) == ["ack", "ack", "roadmap", "exempt", "override"]
    assert advised(folded)[2] == "workbench roadmap b --plan TEXT --case ID --issue URL --base main"
    assert command("ack", "a b") == "workbench ack 'a b' --note TEXT"
    first = folded.settle("b", "override", override())
    assert verbs(folded) == []
    assert advised(folded, day=11)[-1].endswith(f"--extends {first.short_id} --base main")
    pushed = folded.fork()
    pushed.versions = [barring("c")]
    assert "--extends" not in advised(pushed, "c")[-1]
    folded.sign("override", "b", override(20, extends=first.id, evidence="Run 3"))
    assert verbs(folded, day=21) == ["roadmap", "exempt"]
    rejection = folded.sign("reject", "b")
    assert f"--overrules {rejection.short_id} " in advised(folded)[0]
    folded.versions = [
        barring("d", "c", alerts=(replace(barring("d").alerts[0], level=Level.FALSE_PROGRESS),))
    ]
    assert verbs(Folded(*folded.versions), "d") == ["ack", "ack", "act", "accept", "override"]
    waiting = Folded(alerted("b", "a", FAXES))
    assert verbs(waiting) == ["ack", "accept"]
    waiting.policies = Policies(Policy(signers=2))
    waiting.settle()
    assert verbs(waiting) == ["endorse"]


def test_what_is_needed_and_what_is_not_available():
    folded = Folded(barring(suite_changes=(added("faded"), added("mileage"))))
    assert folded.review().needs == "an answer to 2 gaps, then a roadmap, an exemption or an override"
    assert reasons(folded)["exempt"].startswith("2 gaps are")
    assert set(reasons(folded.answer())) == {"accept", "act"}
    assert [bool(why) for _, why in roadmap_cases(folded.basis(), folded.review())] == [True, False]
    assert Folded(alerted("b", "a", FAXES)).answer().review().needs == "a decision"
    assert "has failed" in reasons(Folded(alerted("b", "a", FAXES)))["match"]
    assert "no new exclusion" in reasons(Folded(alerted("b", "a", finding("x", "x", "capability"))))["match"]


def test_a_second_override_can_be_signed_again_after_an_edit_but_not_for_another_change():
    folded = Folded()
    first = folded.settle("b", "override", override())
    assert "override" not in reasons(folded)
    folded.sign("override", "b", override(20, extends=first.id, evidence="Run 3"))
    folded.versions = [barring("c")]
    assert "override" not in reasons(folded.answer("c"), "c")
    folded.versions = [barring("e", "d")]
    assert "third" in reasons(folded.answer("e"), "e")["override"]


def test_an_override_cannot_extend_what_is_not_there():
    folded = Folded(barring(), *of_skill("till", barring("d", "c")))
    other = folded.settle("d", "override", override())
    with pytest.raises(Refused, match="names no override on this skill"):
        folded.settle("b", "override", override(extends=other.id))


def test_a_limit_holds_to_the_end_of_its_last_day():
    folded = Folded()
    first = folded.settle("b", "override", override(10))
    assert [folded.states(day) for day in (10, 11)] == [["settled"], ["reopened"]]
    assert "it ended on" in folded.review(day=11).lapsed
    second = folded.sign("override", "b", override(20, extends=first.id, evidence="Run 3"))
    assert [[each.holds for each in folded.state(day).commitments] for day in (20, 21)] == [
        [True, True],
        [False, False],
    ]
    assert [each.related for each in folded.state().commitments] == [(second.id,), (first.id,)]
    assert folded.review().decision == second


def test_a_later_decision_replaces_a_commitment():
    for kind, fields, cases in (
        ("override", override(), ()),
        ("act", ACTION, ()),
        ("roadmap", ROADMAP, ("mileage",)),
    ):
        folded = Folded(alerted("b", "a", FAXES, suite_changes=(added("mileage"),)))
        folded.settle("b", kind, fields, cases=cases)
        pushed = folded.fork()
        folded.settle()
        assert folded.statuses() == ["live" if kind == "roadmap" else "replaced"]
        pushed.versions = [alerted("c", "a", FAXES)]
        pushed.settle("c")
        assert pushed.statuses() == ["replaced"]


def test_an_exemption_is_signed_again_without_new_evidence_only_for_no_more_time():
    folded = Folded()
    folded.settle("b", "exempt", exemption(10))
    folded.versions = [barring("c")]
    with pytest.raises(Refused, match="new evidence"):
        folded.settle("c", "exempt", exemption(11))
    folded.sign("revoke", folded.settle("c", "exempt", exemption(10)).id, day=3)
    assert folded.statuses() == ["stale"]
    assert Folded().settle("b", "exempt", exemption(366), day=1)


def test_an_action_without_a_case_is_met_by_progress_and_the_next_starts_its_own_count():
    def idle(content, before):
        return alerted(
            content, before, finding(f"{content}1", "it rose", "progress"), level=Level.FALSE_PROGRESS
        )

    folded = Folded(idle("b", "a"), version("b", "b"))
    folded.settle("b", "act", ACTION)
    assert [(each.status, each.attempts, each.detail) for each in folded.state().commitments] == [
        ("live", 0, "0 of 1 attempts used")
    ]
    folded.versions.append(version("c", "b"))
    assert "only an override" in reasons(folded)["act"]
    fixed = version("d", "c")
    folded.versions.append(replace(fixed, progress=replace(fixed.progress, kind="case_fixed")))
    assert (folded.statuses(), folded.states()) == (["met"], ["settled"])
    dated = Folded(idle("b", "a"))
    dated.settle("b", "act", ACTION | {"limit": in_days(3)})
    assert (dated.statuses(3), dated.statuses(4), str(dated.state().commitments[0].due)) == (
        ["live"],
        ["unresolved"],
        in_days(3),
    )


def test_a_case_that_passed_and_fails_again_gets_a_new_action():
    def failing(content, before):
        return barring(
            content,
            before,
            level=Level.FALSE_PROGRESS,
            target_case="faded",
            outcomes=(outcome("faded", False),),
        )

    folded = Folded(failing("b", "a"), version("c", "b", outcomes=(outcome("faded"),)), failing("d", "c"))
    assert folded.settle("b", "act", ACTION).record.cases == (CaseRef("faded", stories.PROMPTS["faded"]),)
    folded.settle("d", "act", ACTION)
    assert [(each.status, each.attempts) for each in folded.state().commitments] == [("met", 2), ("live", 0)]


def test_a_roadmap_is_met_only_by_a_real_pass():
    folded = Folded(barring(suite_changes=(added("mileage"),)))
    folded.settle("b", "roadmap", ROADMAP, cases=("mileage",))
    misses = (outcome("mileage", False), replace(outcome("mileage"), should_trigger=False), outcome("total"))
    folded.versions.append(version("c", "b", outcomes=misses))
    assert folded.statuses() == ["live"]
    folded.versions = [version("d", "c", outcomes=(replace(outcome("mileage"), input=""),))]
    assert (folded.as_open_change().statuses(), folded.state().commitments[0].holds) == (["met"], True)


def test_one_verified_hand_off_does_not_excuse_the_other_exclusions():
    (verified,) = barring(handoff="verified").exclusions_added
    folded = Folded(barring(exclusions_added=(verified, replace(verified, handoff_state=None))))
    assert "too little newly passes" in reasons(folded.answer())["accept"]


def test_disputes_correct_only_what_they_name():
    (new,) = barring().exclusions_added
    lost = finding("b3", "Totals", "capability")
    alert = replace(barring().alerts[0], gaps=(*barring().alerts[0].gaps, lost))
    passing = {"signals": Signals(1, 0.5, 1.0, 0.0), "newly_passing": ("total",), "alerts": (alert,)}

    def level(*disputed, **fields):
        folded = Folded(barring(**passing | fields))
        for gap in disputed:
            folded.sign("dispute", gap)
        return folded.review().level

    assert [level("b1"), level("b3"), level("b1", "b3")] == [
        Level.SCOPE_NARROWED,
        Level.MONSTER_BARRING_SUSPICION,
        None,
    ]
    assert level("b1", "b3", still_failing=("faded",)) is Level.SCOPE_NARROWED
    assert level("b1", "b3", exclusions_added=(replace(new, claimed=True),)) is Level.SCOPE_NARROWED
    with pytest.raises(Refused, match="only to an exclusion"):
        Folded().sign("dispute", "b2", NOTE | {"as": "not-a-match"})
    with pytest.raises(Refused, match="only to an exclusion"):
        Folded().sign("dispute", "b2", cases=("faded",))
    with pytest.raises(Refused, match="matches no failure"):
        Folded(barring(matched=False)).sign("dispute", "b1", NOTE | {"as": "not-a-match"})
    assert Folded().sign("dispute", "b1", NOTE | {"as": "not-an-exclusion"}).record.cases == ()
    assert Folded(barring(matched=False)).sign("dispute", "b1").record.fields["as"] == "not-an-exclusion"


def test_a_match_goes_to_the_closest_exclusion_and_follows_its_place():
    (new,) = barring(matched=False).exclusions_added

    def narrowing(*texts):
        gaps = [finding(f"g{n}", text, at=(n, n + 1)) for n, text in enumerate(texts)]
        clauses = tuple(replace(new, clause=replace(new.clause, text=text)) for text in texts)
        return barring(alerts=alerted("b", "a", *gaps).alerts, exclusions_added=clauses)

    folded = Folded(narrowing("Coins", stories.FADED))
    assert (
        folded.fork().sign("match", "b", NOTE | {"exclusion": "g0"}, ("faded",)).record.fields["exclusion"]
        == "Coins"
    )
    assert folded.sign("match", "b", cases=("faded",)).record.fields["exclusion"] == stories.FADED
    folded.versions = [narrowing("Coins", "Illegible slips")]
    assert folded.review().signals.fec == 0.5


def test_an_earlier_record_lends_only_the_text_that_is_asked_for():
    dispute = Folded().sign("dispute", "b1")
    assert redraft(dispute, "dispute", "x") == Draft("dispute", "x", NOTE | {"as": "not-a-match"}, ("faded",))
    assert redraft(dispute, "accept", "x") == Draft("accept", "x", NOTE)
    overruling = replace(dispute, record=replace(dispute.record, fields=NOTE | {"overrules": "1"}))
    assert redraft(overruling, "accept", "x").fields == NOTE


def test_the_roll_up_counts_what_is_in_the_queue():
    def flagged(content, **flags):
        made = alerted(content, "0", finding(f"{content}1", content))
        return replace(made, alerts=(replace(made.alerts[0], **flags),))

    others = of_skill(
        "abacus",
        flagged("u", undone=True),
        flagged("m", moot=True),
        flagged("v", advisory=True),
        flagged("w"),
    )
    folded = Folded(barring(suite_changes=(added("mileage"),)), *others)
    roadmap = folded.settle("b", "roadmap", ROADMAP, cases=("mileage",))
    rollup = roll_up(folded.basis().index.report, folded.state())
    assert [(skill.name, skill.coverage) for skill in rollup.skills] == [
        ("abacus", Coverage(2, 0, 2, 0)),
        ("receipt-reader", Coverage(2, 2, 1, 1)),
    ]
    assert [[text[:20] for text in skill.blockers] for skill in rollup.skills] == [
        ["1 open"],
        [f"roadmap {roadmap.short_id}"],
    ]
    assert (coverage_text(rollup.coverage), rollup.unresolved) == (
        "1 of 3 alerts settled, 2 of 4 gaps answered",
        (),
    )


def test_entries_are_marked_and_searched():
    folded = Folded()
    dispute = folded.sign("dispute", "b1")
    folded.sign("revoke", dispute.id, {"note": "A slip"})
    first, second = folded.state().entries
    broken = LedgerEntry("x", "x", None, "revoked_key", "its key is gone")
    incomplete = replace(second, problem="note is missing", committed=True)
    assert [marks(each) for each in (first, broken, incomplete)] == [
        ["revoked", "uncommitted"],
        ["revoked key"],
        ["incomplete"],
    ]
    assert [gist(second), gist(broken)] == ["A slip", "its key is gone"]
    entries = [first, second, broken]
    assert [
        search(entries, words) for words in ("DISPUTE faded", f"slip {dispute.id} b1", "gone", "slip gone")
    ] == [[first], [second], [broken], []]


def test_a_walk_through_tells_what_came_after():
    folded = Folded(
        barring(suite_changes=(added("mileage"),)),
        barring("y", "x"),
        *of_skill("till", replace(barring("z"), content="b")),
    )
    folded.settle("b", "roadmap", ROADMAP, cases=("mileage",))

    def steps():
        return {step.title: step.text for step in walk_through(folded.basis(), folded.state().commitments[0])}

    assert (steps()["Since then"][11:20], steps()["Cases"]) == (
        "version y",
        f"mileage: {stories.PROMPTS['mileage']}",
    )
    assert steps()["What it answers"].splitlines()[1:] == [f"exclusion: {stories.FADED}"]
    later = folded.sign("ack", "b1", day=2)
    folded.sign("ack", "z1", day=3)
    folded.sign("ack", "y1", day=3)
    assert steps()["Since then"].splitlines()[1:] == [f"{in_days(2)} ack {later.short_id} by ana"]


def test_an_action_says_where_it_stands():
    def detail(*later, shallow=False, **fields):
        folded = Folded(barring(level=Level.FALSE_PROGRESS, target_case="faded"), *later)
        folded.settle("b", "act", ACTION | fields)
        folded.shallow = shallow
        return folded.state().commitments[0].detail

    assert detail(shallow=True) == "attempts not confirmed"
    assert detail(limit=in_days(3)) == f"it runs until {in_days(3)}"
    assert detail(version("c", "b", outcomes=(outcome("faded"),))) == "faded passes in c"


def test_a_later_pass_does_not_give_a_second_action_a_count_of_its_own():
    def failing(content, before):
        return barring(content, before, level=Level.FALSE_PROGRESS, target_case="faded")

    folded = Folded(failing("b", "a"), failing("c", "b"))
    for alert in "cb":
        folded.settle(alert, "act", ACTION | {"limit": "5"})
    folded.versions.append(version("d", "c", outcomes=(outcome("faded"),)))
    assert [each.attempts for each in folded.state().commitments] == [1, 1]
    folded = Folded(*folded.versions)
    for alert in "bc":
        folded.settle(alert, "act", ACTION | {"limit": "5"})
    assert [each.attempts for each in folded.state().commitments] == [2, 2]
    folded.versions = [failing("c", "b"), folded.versions[-1]]
    assert [each.attempts for each in folded.as_open_change().state().commitments] == [None, 1]


def test_a_standing_action_or_a_spent_override_does_not_rule_out_an_action():
    folded = Folded(barring(level=Level.FALSE_PROGRESS))
    folded.settle("b", "act", ACTION)
    assert "act" not in reasons(folded)
    folded = Folded(barring(level=Level.FALSE_PROGRESS))
    first = folded.settle("b", "override", override())
    assert ["--extends" in each for each in advised(folded, day=11)] == [False, False, True]
    folded.sign("override", "b", override(20, extends=first.id, evidence="Run 3"))
    assert "act" not in reasons(folded, day=21)


def test_only_an_added_case_carries_a_roadmap():
    folded = Folded(barring(suite_changes=(replace(added("mileage"), change="loosened"),))).answer()
    with pytest.raises(Refused, match="no such case yet"):
        folded.sign("roadmap", "b", ROADMAP, ("mileage",))


def test_a_roadmap_is_not_met_by_a_reworded_case_or_by_a_pass_before_it():
    early = version("a", "0", outcomes=(outcome("mileage"),))
    folded = Folded(early, barring(suite_changes=(added("mileage"), added("warranty"))))
    folded.settle("b", "roadmap", ROADMAP, cases=("mileage",))
    assert folded.statuses() == ["live"]
    passing = version("c", "b", outcomes=(replace(outcome("mileage"), input="Other words"),))
    folded.versions.append(replace(passing, suite_changes=(replace(added("mileage"), change="tightened"),)))
    assert folded.state().commitments[0].detail.startswith("mileage passes in c")
    folded.versions = [replace(early, outcomes=()), replace(barring(), previous_content="x"), passing]
    assert folded.statuses() == ["met"]
    folded.versions = [early, folded.versions[1]]
    assert folded.statuses() == ["stale"]


def test_attempts_count_from_the_last_version_that_was_signed_for():
    folded = Folded(barring(level=Level.FALSE_PROGRESS))
    folded.settle("b", "act", ACTION | {"limit": "9"})
    folded.versions = [
        version("b", "0"),
        version("a", "b"),
        version("m", "a"),
        version("b", "m"),
        version("c", "b"),
    ]
    assert folded.state().commitments[0].attempts == 1


def test_overrides_on_different_facts_are_counted_apart():
    general = finding("g", "", "no_new_pass")
    folded = Folded(
        alerted("b", "a", FAXES, general),
        alerted("d", "c", finding("coins", "coins"), replace(general, id="h")),
    )
    folded.settle("b", "override", override())
    folded.settle("d", "override", override())
    assert folded.statuses() == ["live", "live"]


def test_a_day_is_the_end_of_a_slip_and_a_year_and_a_day_that_of_an_exemption():
    folded = Folded()
    folded.sign("revoke", folded.settle("b", "override", override()).id, day=1)
    with pytest.raises(Refused, match="already covers"):
        folded.sign("override", "b", override(), day=1)
    folded.sign("exempt", "b", exemption(366), day=1)
    assert (folded.statuses(0), folded.statuses(-1)) == (["live"], ["invalid"])


def test_a_retired_skill_is_rolled_up_only_while_it_has_alerts():
    folded = Folded(barring(), *of_skill("idle", version("b", "a")))
    report = folded.basis().index.report
    retired = replace(report, skills=tuple(replace(skill, retired=True) for skill in report.skills))
    assert [len(roll_up(each, folded.state()).skills) for each in (report, retired)] == [2, 1]


def test_renaming_a_case_does_not_restart_the_count_of_its_attempts():
    def failing(content, before, name):
        result = replace(outcome("faded", False), case=name)
        return barring(content, before, level=Level.FALSE_PROGRESS, target_case=name, outcomes=(result,))

    folded = Folded(failing("b", "a", "faded"), failing("c", "b", "pale"))
    folded.settle("b", "act", ACTION | {"limit": "5"})
    folded.settle("c", "act", ACTION | {"limit": "5"})
    assert [each.attempts for each in folded.state().commitments] == [1, 1]


def test_once_it_is_decided_again_nothing_is_offered_or_said_to_have_lapsed():
    folded = Folded(alerted("b", "x", FAXES))
    folded.settle()
    folded.versions = [alerted("c", "a", FAXES)]
    elsewhere = folded.answer("c").fork()
    folded.sign("override", "c", override(1))
    elsewhere.sign("accept", "c")
    folded.merge(elsewhere)
    review = folded.review("c", day=2)
    assert (review.state, review.lapsed, review.stale) == ("settled", "", None)
