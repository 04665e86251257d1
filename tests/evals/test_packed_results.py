import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.eval_samples import fields, read
from workbench.model import limits, results
from workbench.model.errors import Unreadable
from workbench.model.evals import Result
from workbench.model.results import PackedResults, Packer
from workbench.timeline.additions import new_rows

ROWS = st.lists(
    st.builds(
        Result,
        case=st.sampled_from("abc"),
        status=st.sampled_from(["pass", "fail"]),
        time=st.sampled_from([None, 5.0]),
        model=st.sampled_from([None, "m1"]),
        line=st.integers(1, 3),
    ),
    max_size=12,
)
quickly = settings(derandomize=True, max_examples=150, deadline=None)


@pytest.fixture(autouse=True, scope="module")
def small_blocks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(results, "_BLOCK_BYTES", 100)
        yield


@quickly
@given(ROWS)
def test_rows_come_back_as_they_went_in(rows):
    packed = PackedResults.of(rows)
    assert (list(packed), len(packed)) == (rows, len(rows))
    assert [origin.model for origin in packed.origins] == list(dict.fromkeys(row.model for row in rows))


@quickly
@given(ROWS, ROWS, ROWS)
def test_the_last_rows_can_be_taken_back(kept, taken, later):
    packer = Packer()
    for row in kept + taken:
        packer.add(row)
    assert list(packer.take_back(len(taken))) == taken
    for row in later:
        packer.add(row)
    assert (list(packer.packed()), packer.count) == (kept + later, len(kept + later))


@quickly
@given(ROWS, ROWS, st.randoms(use_true_random=False))
def test_a_file_that_keeps_its_rows_in_any_order_adds_only_the_others(old, added, dice):
    assert list(new_rows(PackedResults.of(old), PackedResults.of(old + added))) == added
    assert (
        list(new_rows(PackedResults.of(old), PackedResults.of(dice.sample(old, len(old)) + added))) == added
    )


def test_a_file_written_afresh_repeats_only_rows_that_have_their_own_time():
    dated, undated = Result("a", "pass", time=5.0), Result("b", "pass")
    old = PackedResults.of([dated, undated, Result("c", "fail")])
    assert list(new_rows(old, PackedResults.of([dated, undated]))) == [undated]


def test_attempts_are_dropped_from_a_suite_of_many_blocks():
    names = [f"t{number}" for number in range(40)]
    tries = "".join(f'<testcase name="{it}"><failure/></testcase><testcase name="{it}"/>' for it in names)
    first = '<testsuite tests="1"><testcase name="early"/></testsuite>'
    found = read("r.xml", f'<testsuites>{first}<testsuite tests="40">{tries}</testsuite></testsuites>')
    assert fields(found.results, "case", "status") == [(name, "pass") for name in ("early", *names)]


LONG = "stir " * 60_000
SHARING = {
    "r.xml": f'<testsuite><properties><property name="prompt" value="{LONG}"/></properties>'
    + '<testcase name="soup"/>' * 4
    + "</testsuite>",
    "r.json": {"model": LONG, "results": [{"query": "soup", "triggered": True}] * 4},
}


@pytest.mark.parametrize("path", SHARING)
def test_what_rows_share_cannot_grow_without_bound(monkeypatch, path):
    assert len(read(path, SHARING[path]).results) == 4
    monkeypatch.setattr(limits, "ROWS_BYTES", limits.MIB)
    with pytest.raises(Unreadable, match="each with what it shares with the others, take more than 1 MiB"):
        read(path, SHARING[path])
