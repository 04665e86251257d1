"""The rules that go by where text stands, not by its words. `clauses` and `tables` apply them."""

from workbench.scope.roles import Role
from workbench.scope.rules.rule import Rule
from workbench.scope.rules.titles import TITLES

FRONTMATTER_KEY = Rule(
    name="frontmatter-key",
    examples=(
        "not_for: «lyrics», «cover art»",
        "preconditions:\n  - «the file is mono»",
        "compatibility: «macOS only»",
    ),
    counter_examples=(
        "compatibility: Designed for one agent (or similar products)",
        "compatibility: Runs on Linux, macOS and Windows",
        "compatibility: Requires git, sox 14+ and access to the internet",
    ),
)
CROSSED_OUT = Rule(
    name="crossed-out",
    examples=("## When to use\n\n- ✅ Fades\n- ❌ «Lyrics»", "## When to use\n\n- ~~«Lyrics»~~ (dropped)"),
    counter_examples=("## Scope\n\n- ❌ Never clip a peak", "## Rules\n\n- ❌ Gain for noise removal"),
)
ASIDE = Rule(
    name="not-for-in-brackets",
    examples=("description: Edits speech (not for «music»).",),
    counter_examples=("description: Edits speech (not quickly).",),
)
ROUTING_TABLE = Rule(
    name="routing-table",
    where=frozenset({Role.PLAIN}),
    cues=(r"\| *this~skill",),
    examples=("## Triage\n\n| Job | Use |\n|-|-|\n| Fades | this skill |\n| «Subtitles» | `video-edit` |",),
    counter_examples=("## Triage\n\n| Job | Use |\n|-|-|\n| Fades | `fade-in` |\n| Cuts | `cut-out` |",),
)
SUPPORT_TABLE = Rule(
    name="support-table",
    where=frozenset({Role.PLAIN}),
    cues=("supported", "in~scope"),
    examples=("## Inputs\n\n| Input | Supported |\n|-|-|\n| WAV | Yes |\n| «Wax cylinders» | No |",),
    counter_examples=("## Inputs\n\n| Input | Lossy |\n|-|-|\n| WAV | No |",),
)
TWO_COLUMNS = Rule(
    name="for-and-not-for-columns",
    where=frozenset({Role.PLAIN, Role.DETAIL}),
    cues=("not~to~use", *(cue for title in TITLES if title.makes is Role.NOT_FOR for cue in title.cues)),
    examples=(
        "## Duties\n\n| Use for | Not for |\n|-|-|\n| Fades | «Lyrics» |",
        "## Duties\n\n| You own | You don't own |\n|-|-|\n| Fades | «Lyrics» |",
    ),
    counter_examples=("## Filters\n\n| Filter | Use for | Not for |\n|-|-|-|\n| Gate | Hiss | Drums |",),
)

LAYOUTS = (FRONTMATTER_KEY, CROSSED_OUT, ASIDE, ROUTING_TABLE, SUPPORT_TABLE, TWO_COLUMNS)
