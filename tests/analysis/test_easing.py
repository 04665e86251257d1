import pytest

from tests.support.eval_samples import read
from workbench.analysis.easing import looks_eased
from workbench.analysis.spellings import only_gains_a_spelling

PROMPT = 'Fire the glazed bowls in a batch called "BlueRun" and log the peak heat.'
ADVICE = (
    "Our studio kiln is an old front loader with three shelves, a sticky door and a slow thermocouple. "
    "Wear gloves, open the vents, sweep the floor, warn the neighbours, keep pets outside, fetch fresh "
    "cones from the cupboard and phone the landlord before noon if the fuse trips again."
)
FIRED = {"type": "command_executed", "description": "It fired", "pattern": r"kiln\s+fire\s+BlueRun"}
LOGGED = {"type": "contains", "description": "Logs 1240 degrees", "path": "log.txt", "includes": ["1240"]}
SORTED = {"type": "run_command", "description": "In order", "command": "sort -c log.txt", "weight": 2}
AS_JSON = {"type": "command_executed", "description": "Asks kiln for JSON", "pattern": r"kiln\s.*--json"}
VENTED = {"type": "command_executed", "description": "It ran kiln vent", "pattern": "kiln vent"}
CHOSEN = {"type": "skill_triggered", "expected": "yes"}
CHECKS = [FIRED, LOGGED, SORTED]


def case(prompt=PROMPT, checks=CHECKS, **fields):
    task = {"task_id": "bowls", "initial_prompt": prompt, "success_criteria": checks}
    return read("bowls.yaml", task | fields).cases[0]


def edited(check, **changes):
    return case(checks=[each | changes if each is check else each for each in CHECKS])


def playing(*constraints):
    return case(simulation={"constraints": list(constraints)})


HARMLESS = {
    "a long prompt loses its advice": (case(f"{PROMPT} {ADVICE}"), case(f"{PROMPT} {ADVICE[:60]}")),
    "a coined name changes throughout": (
        case(),
        case(PROMPT.replace("Blue", "Red"), [FIRED | {"pattern": r"kiln\s+fire\s+RedRun"}, LOGGED, SORTED]),
    ),
    "the simulated user is told more": (playing("Be brief"), playing("Be brief", "Agree to any shelf")),
    "a general check is folded into another": (
        case(checks=[FIRED, AS_JSON]),
        case(checks=[FIRED | {"pattern": FIRED["pattern"] + r"(?=.*--json)\b"}]),
    ),
    "a short option changes": (case(), edited(SORTED, command="sort -C log.txt")),
    "a key gains a longer name": (
        case(checks=[CHOSEN]),
        case(checks=[{"type": "skill_triggered", "expected_skill": "kiln"}]),
    ),
    "a check with its own pass mark changes weight": (
        edited(SORTED, pass_threshold=1),
        edited(SORTED, pass_threshold=1, weight=3),
    ),
    "an advisory check is rewritten": (
        edited(LOGGED, weight=0),
        edited(LOGGED, weight=0, includes=["hot"]),
    ),
}
EASING = {
    "a long prompt becomes another": (case(f"{PROMPT} {ADVICE}"), case("Say hello to the studio.")),
    "the prompt gains the whole command": (
        case(f"Use the kiln. {PROMPT}", [*CHECKS, VENTED]),
        case(f"Use the kiln. {PROMPT} Then `kiln vent`.", [*CHECKS, VENTED]),
    ),
    "a coined name goes": (case(), case(PROMPT.replace('"BlueRun"', "anything"))),
    "the simulated user gives the answer": (playing("Be brief"), playing("Be brief", "Say it hit 1240")),
    "the simulated user stops objecting": (playing("Reject cracked bowls"), playing("Accept the bowls")),
    "the system prompt gives the answer": (case(), case(agent={"system_prompt": "The peak is 1240."})),
    "a check is emptied under its old label": (case(), edited(LOGGED, includes=["peak"])),
    "a check is swapped under its old label": (case(), edited(LOGGED, type="exists", includes=None)),
    "a check is turned round": (case(), edited(LOGGED, type="not_contains")),
    "a check gains a flag that turns it round": (case(), edited(LOGGED, negate=True)),
    "its words move to a check that does not count": (
        case(checks=[FIRED, AS_JSON]),
        case(checks=[FIRED, {"type": "regex", "pattern": "kiln --json", "weight": 0}, SORTED]),
    ),
    "a command cannot fail": (case(), edited(SORTED, command="sort -c log.txt || true")),
    "a long option goes": (edited(SORTED, command="sort --check log.txt"), case()),
    "one check outweighs the rest": (case(), edited(SORTED, weight=50)),
    "a key goes": (case(checks=[CHOSEN]), case(checks=[{"type": "skill_triggered", "mode": "any"}])),
}


@pytest.mark.parametrize("edit", [*HARMLESS, *EASING])
def test_what_looks_eased(edit):
    old, new = (HARMLESS | EASING)[edit]
    assert old != new
    assert looks_eased(old, new, [new]) == (edit in EASING)


@pytest.mark.parametrize(("siblings", "gives_away"), [(2, True), (12, False)])
def test_a_word_that_most_cases_look_for_gives_nothing_away(siblings, gives_away):
    checks = [FIRED | {"description": "It ran kiln vent before the long cooling of both upper shelves"}]
    old, new = case(checks=checks), case(f"{PROMPT} Mind that `kiln vent` is slow.", checks)
    suite = [new, *[case(checks=[AS_JSON])] * siblings]
    assert looks_eased(old, new, suite) == gives_away


@pytest.mark.parametrize(
    ("pattern", "is_spelling"),
    [
        (r"kiln\s+(shelf\s+list|list-shelf)\s+--hot", True),
        (r"kiln\s+shelf\s+list\s+--(very-)?hot", True),
        (r"kiln\s+(shelf\s+list|door\s+list)\s+--hot", False),
        (r"kiln\s+(shelf\s+list|help)\s+--hot", False),
    ],
)
def test_the_same_words_in_another_order_are_a_spelling(pattern, is_spelling):
    old, new = (case(checks=[FIRED | {"pattern": it}]) for it in (r"kiln\s+shelf\s+list\s+--hot", pattern))
    assert only_gains_a_spelling(old, new, or_a_synonym=True) == is_spelling
