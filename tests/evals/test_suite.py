from hypothesis import given
from hypothesis import strategies as st

from workbench.evals.suite import CaseKey, align, align_near_copies

suites = st.lists(
    st.builds(CaseKey, st.sampled_from("abcd"), st.sampled_from(["", "x", "y", "z"])), max_size=8
)


@given(suites, suites)
def test_no_case_is_paired_twice_or_without_reason(old, new):
    pairs = align(old, new)
    assert len(set(pairs.values())) == len(pairs)
    assert all(new[a].id == old[b].id or new[a].input == old[b].input != "" for a, b in pairs.items())


@given(st.permutations(range(6)))
def test_any_renumbering_follows_the_inputs(order):
    old = [CaseKey(str(number), f"input {number}") for number in range(6)]
    new = [CaseKey(str(number), f"input {was}") for number, was in enumerate(order)]
    assert align(old, new) == dict(enumerate(order))


def test_a_case_renamed_and_touched_up_at_once_is_the_same_case():
    old = [CaseKey("sum", "add up all the grocery receipts from last March for me")]
    new = [
        CaseKey("other", "find the warranty"),
        CaseKey("total", "add up all the grocery receipts from last March"),
    ]
    pairs = {}
    align_near_copies(old, new, pairs)
    assert pairs == {1: 0}
