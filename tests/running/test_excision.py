import pytest

from workbench.running.excision import without_clause
from workbench.scope.reader import read_skill

HEAD = "---\nname: maps\ndescription: Plans journeys.\n---\n"


def described(text):
    return f"---\nname: maps\ndescription: {text}\n---\n"


@pytest.mark.parametrize(
    ("text", "clause", "expected"),
    [
        (
            described("Plans trips. Do not use for ferries. Is quick."),
            "ferries",
            described("Plans trips. Is quick."),
        ),
        (described('"Plans trips. Do not use for ferries."'), "ferries", described('"Plans trips."')),
        (
            described("Plans trips. Not for ferries, night trains."),
            "ferries",
            described("Plans trips. Not for night trains."),
        ),
        (
            described("Plans trips. Not for night trains, ferries."),
            "ferries",
            described("Plans trips. Not for night trains."),
        ),
        (
            described(">\n  Plans trips.\n  Do not use for\n  ferries."),
            "ferries",
            described(">\n  Plans trips."),
        ),
        (
            described("Plans trips.\ndisable-model-invocation: true"),
            "disable-model-invocation: true",
            described("Plans trips."),
        ),
        (
            f"{HEAD}## When not to use\n- Ferries\n- Trams\n",
            "Ferries",
            f"{HEAD}## When not to use\n- Trams\n",
        ),
        (
            f"{HEAD}# Maps\nThis skill does not handle ferries. Be brief.\n",
            "ferries",
            f"{HEAD}# Maps\nBe brief.\n",
        ),
    ],
)
def test_only_the_exclusion_goes(text, clause, expected):
    start = text.index(clause)
    span = start, start + len(clause)
    others = [
        (each.start, each.end)
        for each in read_skill(text).outline.exclusions
        if not each.start <= start < each.end
    ]
    assert without_clause(text, span, others) == expected
