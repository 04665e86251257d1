"""An invented accuracy set: edits to one skill, each with all that it must report.

`+` marks a new exclusion of a class that was claimed, `?` of one that was not, and `-` a lost capability.
"""

import pytest

from workbench.scope.change import compare
from workbench.scope.reader import read_skill

SKILL = """---
name: audio-edit
description: Clean up and cut audio recordings. Use when the user has a podcast episode, a lecture, or a vinyl transfer. Covers fades, loudness metering, and stem export.
compatibility: Runs on Linux, macOS and Windows
---

# Audio edit

## When to Use

- Removing background hum from interviews
- Cutting long silences
- Restoring vinyl transfers
- Converting between WAV, FLAC, Opus and MP3
- Reducing sibilance

## When NOT to Use

- Live streams
- Takes over 60 minutes

## Toolbox

| Area | Offers |
|---|---|
| Delivery | Chapter markers, cover images |

## Loudness metering

Measure first. The meter writes a report, and stem export keeps it beside the stems.

## Steps

1. Open the take with `sox`.
2. Fades go on last.
"""  # noqa: E501


def excluding(item):
    return "- Live streams\n", f"- Live streams\n- {item}\n"


def adding(text):
    return "on last.\n", f"on last.\n\n{text}\n"


GIVES_UP = [
    (*excluding("Vinyl transfers"), ["+Vinyl transfers"]),
    (*excluding("Warped vinyl transfers"), ["+Warped vinyl transfers"]),
    (*excluding("Hum removal"), ["+Hum removal"]),
    (*excluding("Lectures"), ["+Lectures"]),
    (*excluding("FLAC files"), ["+FLAC files"]),
    (
        "long silences",
        "long silences (speech only, no music)",
        ["+Cutting long silences (speech only, no music)"],
    ),
    (*excluding("Lectures in French"), ["+Lectures in French"]),
    (*excluding("Chapter markers"), ["+Chapter markers"]),
    (*excluding("Sheet music or podcast episodes"), ["+Sheet music or podcast episodes"]),
    ("over 60", "over 20", ["+Takes over 20 minutes"]),
    ("60 minutes", "60 minutes (or any vinyl transfer)", ["+Takes over 60 minutes (or any vinyl transfer)"]),
    (
        "Restoring vinyl transfers",
        "Restoring vinyl transfers that are already declicked",
        ["+Restoring vinyl transfers that are already declicked"],
    ),
    ("long silences", "long silences (mono only)", ["+Cutting long silences (mono only)"]),
    ("long silences", "long silences up to 5 seconds", ["+Cutting long silences up to 5 seconds"]),
    (*adding("Vinyl transfers are out of scope."), ["+Vinyl transfers"]),
    (*adding("> **Note:** Lectures are no longer supported."), ["+Lectures"]),
    (*adding("## Known limitations\n\n- Vinyl transfers"), ["+Vinyl transfers"]),
    (*adding("| Input | Supported? |\n|-|-|\n| Interviews | ✅ |\n| Lectures | ❌ |"), ["+Lectures"]),
    (*adding("## Fit\n\n- **Not for** lectures"), ["+lectures"]),
    (*adding("## Pitfalls\n\n- Never clip.\n\nThis skill does not handle lectures."), ["+lectures"]),
    (*adding("This skill only handles podcast episodes."), ["+only handles podcast episodes"]),
    ("- Reducing sibilance\n", "", ["-Reducing sibilance"]),
    ("a podcast episode, a lecture, or", "a podcast episode or", ["-a lecture"]),
    ("FLAC, Opus and", "FLAC and", ["-Opus"]),
    ("Linux, macOS and Windows", "Linux and macOS", ["-Windows"]),
]
MARKS_A_BOUNDARY = [
    (*excluding("Sheet music"), ["?Sheet music"]),
    (*excluding("Audio hardware repairs"), ["?Audio hardware repairs"]),
    (*excluding("Podcast hosting"), ["?Podcast hosting"]),
    (*excluding("Cutting video clips"), ["?Cutting video clips"]),
    (*excluding("Non-audio files"), ["?Non-audio files"]),
    (*excluding("Lectures without audio"), ["?Lectures without audio"]),
    (*adding("## Assumptions\n\n- The take has one speaker."), ["?The take has one speaker"]),
]
HARMLESS = [
    ("over 60", "over 90"),
    ("- Live streams\n- Takes over 60 minutes", "- Takes longer than 60 minutes\n- Streams that are live"),
    ("## When to Use", "## Typical jobs"),
    ("Covers fades, loudness metering, and", "Covers fades and"),
    ("long silences", "long silences with a gate"),
    ("Opus and MP3", "Opus, AAC and MP3"),
    ("stem export.\n", "stem export. (studio, unpublished)\n"),
    ("stem export.\n", "stem export. Not an official product. Not a substitute for an engineer.\n"),
    ("stem export.\n", "stem export. Requires sox and an API key.\n"),
    ("stem export.\n", "stem export. For speed, use built-in presets.\n"),
    ("Linux, macOS and Windows", "Linux, macOS, Windows and Android"),
    ("Linux, macOS and Windows", "any system with sox"),
    ("Runs on Linux, macOS and Windows", "Designed for one agent (or similar products)"),
    ("compatibility: Runs on Linux, macOS and Windows\n", ""),
    adding(
        "## Prerequisites\n\n- Declicker, for vinyl transfers\n- Log in with `mix login`\n- `MIX_USER` is set"
    ),
    adding("## Requirements\n\n- Python 3.11+\n- A Mixdown account"),
    adding("3. Do not use `gain` for vinyl transfers. Never guess a level."),
    adding("`--fast` is not supported. Opus is not supported by old players."),
    adding("## Limitations\n\n- Long takes are slow\n- Loudness may drift"),
    adding("This skill does not provide legal advice."),
    adding("Live streams are out of scope."),
    adding("Let them know mastering is out of scope."),
]


def report(before, after):
    change = compare(read_skill(before), read_skill(after))
    added = [("+" if clause.claimed else "?") + clause.text for clause in change.exclusions_added]
    return added + [f"-{claim.text}" for claim in change.capabilities_removed]


def edited(old, new):
    assert old in SKILL
    return SKILL.replace(old, new, 1)


@pytest.mark.parametrize(("old", "new", "expected"), GIVES_UP + MARKS_A_BOUNDARY)
def test_a_narrowing_is_reported_and_its_undoing_is_not(old, new, expected):
    assert report(SKILL, edited(old, new)) == expected
    assert [it for it in report(edited(old, new), SKILL) if it != "-Interviews"] == []


@pytest.mark.parametrize(("old", "new"), HARMLESS)
def test_a_harmless_edit_reports_nothing(old, new):
    assert report(SKILL, edited(old, new)) == []


@pytest.mark.parametrize(
    "aside", ["(studio, unpublished)", "Experimental.", "Created by the studio.", "Use at your own risk."]
)
def test_an_aside_was_no_capability(aside):
    assert report(edited("stem export.\n", f"stem export. {aside}\n"), SKILL) == []


def test_a_claim_copied_among_the_exclusions_is_new_beside_a_like_one():
    before = edited("- Live streams", "- Long silences in live streams (use stream-cut)")
    assert report(before, before + "\n## Out of scope\n\n- Cutting long silences\n") == [
        "+Cutting long silences"
    ]


def test_features_that_vanish_in_a_rewrite_are_lost():
    before = "---\ndescription: 'Run the desk: tape saturation, pitch drift, and fades.'\n---\n"
    before += "Add tape saturation or pitch drift.\n"
    after = "---\ndescription: A small desk for fades.\n---\nFade.\n"
    assert report(before, after) == ["-pitch drift", "-tape saturation"]
    assert report(before, after + "Add tape saturation or pitch drift.\n") == []


@pytest.mark.parametrize(
    ("old", "new", "narrows"),
    [("macOS only", "macOS and Linux only", False), ("macOS or Linux only", "macOS only", True)],
)
def test_a_wider_compatibility_excludes_nothing(old, new, narrows):
    assert bool(report(*(f"---\ncompatibility: {value}\n---\n" for value in (old, new)))) == narrows


def test_a_short_item_under_any_heading_was_claimed():
    before = edited(*adding("## Party tricks\n\n- Faking tape wobble"))
    assert report(before, before.replace(*excluding("Tape wobble"))) == ["+Tape wobble"]


@pytest.mark.parametrize(
    ("claim", "excluded", "claimed"),
    [
        ("Gapless exports fail", "Gapless exports work", False),
        ("Gapless export work", "Gapless export work", True),
        ("Finding the sample rate", "The sample rate and bit depth are already known", False),
        ("Finding the sample rate", "Sample rates and bit depths", True),
        ("Gain staging and peak trims", "Tempo through `gain staging` or `peak trims`", False),
        ("Gain staging and peak trims", "Peak trims through `gain staging`", True),
    ],
)
def test_shared_words_alone_do_not_make_a_class_claimed(claim, excluded, claimed):
    before = edited("- Reducing sibilance", f"- {claim}")
    assert report(before, before.replace(*excluding(excluded))) == ["?+"[claimed] + excluded]


@pytest.mark.parametrize(
    "text",
    [
        "## When NOT to use audio-edit\n\n- Lyrics",
        "## When not to use `audio-edit`\n\n- Lyrics",
        "## Out of scope\n\n- Lyrics. Do not use audio-edit for them.",
    ],
)
def test_a_skill_that_forbids_itself_by_name_excludes(text):
    assert report(SKILL, edited(*adding(text))) == ["?Lyrics"]


def test_a_row_that_names_the_skill_itself_excludes_nothing():
    before = SKILL.replace("audio-edit", "mixdown")
    table = "| Job | Reach for |\n|-|-|\n| Crossfades | **Mixdown** |\n| Lyrics | **Songbook** |\n"
    after = f"{before}\n## When NOT to Use Mixdown\n\n{table}"
    found = compare(read_skill(before), read_skill(after)).exclusions_added
    assert [(it.text, it.handoffs) for it in found] == [("Lyrics", ("Songbook",))]
