import pytest

from workbench.model.evals import Case, Result
from workbench.running.backend import Trial
from workbench.running.export import Export
from workbench.running.joining import observations

ROUTE = Case("route", "Plan a route")


def status(case, *rows, others=()):
    cases = (case, *others)
    paths = {each.id: "skills/maps/tests/test_ferries.py" for each in cases}
    trial = Trial(Export({}), "maps", "skills/maps", cases, {"maps": "", "taxes": ""}, frozenset(), paths)
    return next(observations(trial, rows, 0.7, "silent")).status


@pytest.mark.parametrize(
    ("case", "row"),
    [
        (ROUTE, Result("route", "pass")),
        (ROUTE, Result("tests.test_maps::route[wet]", "pass")),
        (ROUTE, Result("tests.test_maps::test_case[route]", "pass")),
        (ROUTE, Result("7", "pass", input="Plan  a route")),
        (Case("3", "Plan"), Result("eval-03-plan", "pass")),
        (Case("3", "Plan", name="coast"), Result("coast", "pass")),
    ],
)
def test_the_names_that_runners_give_a_case(case, row):
    assert status(case, row) == "pass"


@pytest.mark.parametrize(
    "row",
    [
        Result("reroute", "pass"),
        Result("route", "skip"),
        Result("route", "pass", skill="taxes"),
        Result("route", "pass", arm="without_skill"),
        Result("twin", "pass", input=ROUTE.input),
    ],
)
def test_a_row_about_something_else_is_no_result(row):
    assert status(ROUTE, row, others=[Case("twin", ROUTE.input)]) == "error"


def test_of_two_cases_with_one_name_the_nearer_is_taken():
    assert (
        status(ROUTE, Result("test_trains::route", "fail"), Result("test_ferries::route", "pass")) == "pass"
    )
    assert (
        status(ROUTE, Result("route", "fail", input="Other"), Result("route", "pass", input=ROUTE.input))
        == "pass"
    )


def test_the_rows_of_one_call_pass_only_together():
    assert status(ROUTE, Result("route[dry]", "pass"), Result("route[wet]", "fail")) == "fail"
    assert status(ROUTE, Result("route[dry]", "pass"), Result("route[wet]", "error")) == "error"


def test_the_pass_mark_decides_a_bare_score():
    assert status(ROUTE, Result("route", "pass", score=0.6, score_only=True)) == "fail"
    assert status(ROUTE, Result("route", "fail", score=0.8, score_only=True)) == "pass"
