import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.model.scope import Edit
from workbench.scope.change import compare
from workbench.scope.claims import claims, excludes
from workbench.scope.reader import read_skill

USES = ("Removing background hum", "Normalising podcast loudness", "Cutting long silences")
CLASSES = ["Live streams", "Sheet music", "Surround mixes", "Vinyl transfers", "Cover art"]


def skill(*exclusions, uses=USES, description="Edit audio.", needs=(), steps="Open the file."):
    sections = {"When to Use": uses, "When NOT to Use": exclusions, "Prerequisites": needs}
    lists = "".join(
        f"## {title}\n\n" + "".join(f"- {item}\n" for item in items) + "\n"
        for title, items in sections.items()
        if items
    )
    return read_skill(
        f"---\nname: audio-edit\ndescription: {description}\n---\n\n{lists}## Steps\n\n{steps}\n"
    )


def added(old, new):
    return [clause.text for clause in compare(old, new).exclusions_added]


def lost(old, new):
    return [clause.text for clause in compare(old, new).capabilities_removed]


@given(st.lists(st.sampled_from(CLASSES), unique=True), st.lists(st.sampled_from(CLASSES), unique=True))
def test_distinct_classes_compare_as_sets_wherever_they_stand(before, after):
    description = f"Edit audio. Not for {', '.join(after)}." if after else "Edit audio."
    change = compare(skill(*before), skill(description=description))
    assert {clause.text for clause in change.exclusions_added} == set(after) - set(before)
    assert {clause.text for clause in change.exclusions_removed} == set(before) - set(after)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (["Streams that are live"], ["**Live** streaming"]),
        (["NodeJS players"], ["Node.js players"]),
        (["Subtitles (use captions)"], ["Subtitles → video-edit"]),
        (["Sheet music"], ["Sheet music — the editor cannot read notation"]),
        (["Sheet music", "Cover art"], ["Sheet music or cover art"]),
        (["Film captions (use video-edit)"], ["Timed captions for clips (use video-edit)"]),
        (["Takes over 20 minutes"], ["Takes over 60 minutes"]),
        (["Takes older than 30 days"], ["Takes older than 90 days"]),
        (["Colour correction"], ["Color correction"]),
        (["Troubleshooting multiple DBs"], ["Debugging several DBs"]),
        (["Captions (use video-edit)"], ["Burnt-in dialogue (use video-edit)"]),
        (["The take is far too quiet to rescue"], ["Nothing audible is left in the take"]),
        (["Test tones"], ["Generating/measuring test tones"]),
    ],
)
def test_rewording_adds_and_removes_nothing(old, new):
    change = compare(skill(*old), skill(*new))
    assert (change.exclusions_added, change.exclusions_removed) == ((), ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Takes over 60 minutes", "Takes over 20 minutes"),
        ("Takes older than 90 days", "Takes older than 30 days"),
        ("Projects older than version 4", "Projects older than version 6"),
        ("Takes under 5 seconds", "Takes under 30 seconds"),
        ("Damaged vinyl transfers", "Vinyl transfers"),
        ("Vinyl transfers without a cue sheet", "Vinyl transfers"),
        ("Noisy vinyl transfers", "Noisy vinyl or tape transfers"),
    ],
)
def test_widening_makes_an_exclusion_new(old, new):
    assert added(skill(old), skill(new)) == [new]


@pytest.mark.parametrize(
    ("new", "narrows"),
    [("Project format 6.10+", True), ("Project format 5.0+", False), ("Project format 6.9+ or stems", False)],
)
def test_a_precondition_is_new_when_it_is_harder_to_meet(new, narrows):
    assert added(skill(needs=["Project format 6.9+"]), skill(needs=[new])) == [new] * narrows


def test_a_short_class_swapped_for_another_is_new():
    assert added(skill("Vinyl transfers"), skill("Cassette transfers")) == ["Cassette transfers"]


@pytest.mark.parametrize(
    ("summary", "item"),
    [
        ("Not for cover art.", "Sleeve designs (use cover-art)"),
        ("For lyrics, use song-writer.", "Writing a song (use song-writer)"),
        ("Not for sheet music.", "Scores — sheet music needs an engraver"),
    ],
)
def test_an_item_that_spells_out_the_description_is_not_new(summary, item):
    assert added(skill(description=summary), skill(item, description=summary)) == []


def test_a_first_copy_in_the_body_may_be_loose_but_only_one_for_one():
    summary = "Not for MIDI sequencing."
    new = skill("Sequencing MIDI", "MIDI hardware repairs", description=summary)
    assert added(skill(description=summary), skill("Opening MIDI scores", description=summary)) == []
    assert added(skill(description=summary), new) == ["MIDI hardware repairs"]


def test_a_loose_echo_added_to_a_standing_list_is_new():
    summary, item = "Not for MIDI sequencing.", "MIDI hardware repairs"
    old, new = skill("Cover art", description=summary), skill("Cover art", item, description=summary)
    assert added(old, new) == [item]


def test_widening_the_second_statement_of_a_class_is_new():
    summary, wider = "Not for vinyl transfers.", "Transfers from vinyl or tape"
    assert added(skill("Transfers from vinyl", description=summary), skill(wider, description=summary)) == [
        wider
    ]


def test_another_class_for_the_same_owner_is_new():
    summary, item = "For lyrics, use song-writer.", "Chord charts (use song-writer)"
    assert added(skill(description=summary), skill(item, description=summary)) == [item]


def test_like_words_with_another_owner_are_new():
    summary, item = "For mixing a live album, use live-mixer.", "Album mixing (use studio-desk)"
    assert added(skill(description=summary), skill(item, description=summary)) == [item]


def test_needing_a_thing_does_not_exclude_making_it():
    needs, item = ["A room calibration profile"], "Creating room calibration profiles (use room-tuner)"
    assert added(skill(needs=needs), skill(item, needs=needs)) == [item]


def test_a_neighbour_in_like_words_is_new():
    french, german = "Spoken word archives in French", "Spoken word archives in German"
    assert added(skill(french), skill(french, german)) == [german]


def test_words_shared_with_another_clauses_examples_hide_nothing():
    description = "Edit audio. For playlists (create, rename, delete) use media-library."
    new = "Create, rename or delete a speaker profile"
    assert added(skill(description=description), skill(new, description=description)) == [new]


def test_a_list_that_only_gains_a_clearer_heading_is_not_new():
    assert added(skill(steps="Leave these alone:\n\n- Vinyl transfers"), skill("Vinyl transfers")) == []


def test_a_mere_mention_of_the_new_owner_excluded_nothing():
    old = skill(steps="- `video-edit` — film subtitles")
    assert added(old, skill("Film subtitles (use video-edit)")) == ["Film subtitles (use video-edit)"]


def test_a_claim_that_turns_into_an_exclusion_is_both_added_and_lost():
    old, new = skill(), skill(USES[0], uses=USES[1:])
    assert added(old, new) == lost(old, new) == [USES[0]]
    assert not claims(new.outline, USES[0])


@given(st.sets(st.sampled_from(USES)))
def test_a_struck_claim_is_lost_unless_the_body_still_offers_it(struck):
    kept = [use for use in USES if use not in struck]
    assert set(lost(skill(), skill(uses=kept))) == struck
    steps = "\n".join(f"- {use}" for use in USES)
    assert lost(skill(steps=steps), skill(uses=kept, steps=steps)) == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Trim, fade, transcribe.", "Trim, fade.", ["transcribe"]),
        ("Use for fades, gates, or dither.", "Use for fades or gates.", ["dither"]),
        ("Use for 'fix hiss', 'add echo'.", "Use for 'fix hiss'.", ["'add echo'"]),
        ("Edit audio. Cut long silences.", "Edit audio.", []),
    ],
)
def test_a_claim_struck_from_the_description_is_lost_unless_a_list_has_it(old, new, expected):
    assert lost(skill(description=old), skill(description=new)) == expected


def test_a_claim_replaced_by_an_unrelated_one_is_lost():
    assert lost(skill(), skill(uses=[*USES[:2], "Tagging album tracks"])) == [USES[2]]


@pytest.mark.parametrize(
    "new",
    [
        skill(uses=[*USES[:2], "Long silences need to be cut"]),
        skill(uses=USES[:2], description="Edit audio and cut long silences."),
        skill(uses=USES[:2], steps="Cut long silences with the gate."),
        skill(uses=["Any clean-up of a recording"]),
        skill(uses=(), description="Remove background hum, normalise podcast loudness, and cut silences."),
        skill(uses=[USES[0], "Normalising loudness and cutting silences"]),
    ],
    ids=["reworded", "moved", "now in prose", "condensed", "now in the description", "merged"],
)
def test_other_edits_lose_no_capability(new):
    assert lost(skill(), new) == []


def test_edits_tell_scope_from_method():
    new = skill("Cover art", description="Edit audio.  ", steps="Open the file twice.")
    assert compare(skill(), new).edits == (Edit("When NOT to Use", True), Edit("Steps", False))
    assert compare(skill("Cover art"), skill(steps="Open\nthe file.")).edits == (
        Edit("When NOT to Use", True),
    )


@pytest.mark.parametrize(
    ("text", "claimed", "excluded"),
    [
        ("hum removal (use audio-edit)", True, False),
        ("the user wants podcast loudness normalised", True, False),
        ("streaming live", False, True),
        ("podcast hosting", False, False),
        ("", False, False),
    ],
)
def test_questions_about_a_class(text, claimed, excluded):
    outline = skill("Live streams").outline
    assert (claims(outline, text), excludes(outline, text)) == (claimed, excluded)


def test_a_list_of_arrows_goes_on_past_its_full_stops():
    old = "# Till\n\n**Do not use for:** Payroll → `pay-run`. Stock counts → the warehouse team.\n"
    new = "# Till\n\n**Do not use for:** payroll → `pay-run`, or stock counts.\n"
    assert compare(read_skill(old), read_skill(new)).exclusions_added == ()
