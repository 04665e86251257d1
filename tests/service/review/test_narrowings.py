"""What must not excuse a new exclusion, from the commit to the alert."""

import pytest

from tests.support import stories
from workbench.service.library import Library

HANDED_OFF = f"{stories.FOREIGN} (use `money-changer` instead)"


@pytest.mark.parametrize(("others", "excused"), [((), True), (("Handwritten cheques",), False)])
def test_a_verified_hand_off_excuses_only_its_own_exclusion(repo, others, excused):
    changer = stories.skill(name="money-changer", uses=(stories.FOREIGN,))
    repo.commit({stories.SKILL: stories.skill(), "skills/money-changer/SKILL.md": changer})
    repo.commit({stories.SKILL: stories.skill(HANDED_OFF, *others)}, "Fix the failing evals")
    (alert,) = Library.open(repo.path).scan().versions[-1].alerts
    assert (alert.handed_off, alert.advisory) == (excused, excused)


@pytest.mark.parametrize(("faded", "levels"), [("pass", []), ("fail", ["SCOPE_NARROWED"])])
def test_a_new_pass_excuses_no_exclusion_while_another_case_still_fails(repo, faded, levels):
    files = {stories.SKILL: stories.skill(), stories.CASES: stories.cases("total", "faded")}
    repo.commit(files | stories.results("first", total="fail", faded="fail"))
    edited = {stories.SKILL: stories.skill(stories.FOREIGN, tail="2. Add up.")}
    repo.commit(edited | stories.results("second", total="pass", faded=faded))
    assert [alert.level for alert in Library.open(repo.path).scan().versions[-1].alerts] == levels
