import pytest

from workbench.scope.reader import read_skill


def described(description):
    return read_skill(f"---\nname: audio-edit\ndescription: {description}\n---\n").outline


def with_body(body):
    return read_skill(f"---\nname: audio-edit\ndescription: Edit audio.\n---\n\n# Audio\n\n{body}\n").outline


def texts(clauses):
    return [clause.text for clause in clauses]


def routes(outline):
    return [(clause.text, *clause.handoffs) for clause in outline.exclusions]


@pytest.mark.parametrize(
    "sentence",
    [
        "Do not use for {}.",
        "DO NOT USE FOR: {}",
        "NOT for: {}.",
        "Not suitable for {}.",
        "Don't use this skill for {}.",
        "Should not be used for {}.",
        "Does not handle {}.",
        "Excludes {}.",
        "Out of scope: {}.",
        "Best on short files — not for {}.",
        "DO NOT TRIGGER for {} WHEN: trimming, fading",
    ],
)
def test_a_description_lists_exclusions(sentence):
    outline = described("Edit audio. " + sentence.format("live streams, MIDI scores, or video tracks"))
    assert texts(outline.exclusions) == ["live streams", "MIDI scores", "video tracks"]


@pytest.mark.parametrize(
    ("listing", "items"),
    [
        ("codecs (AAC, Opus), sheet music", ["codecs (AAC, Opus)", "sheet music"]),
        ("loud, clipped takes; sheet music", ["loud, clipped takes", "sheet music"]),
        ("small, throwaway clips", ["small, throwaway clips"]),
        ("recording, mixing, or mastering albums", ["recording, mixing, or mastering albums"]),
        ("mixing or mastering albums", ["mixing or mastering albums"]),
        ("tuning a piano or writing lyrics", ["tuning a piano", "writing lyrics"]),
        ("repair of tapes, discs, or reels", ["repair of tapes, discs, or reels"]),
        ("tuning, mixing, mastering, lyrics", ["tuning", "mixing", "mastering", "lyrics"]),
        ("burning discs, lyrics, sleeve notes", ["burning discs", "lyrics", "sleeve notes"]),
        ("burning discs, lyrics, tuning, or tabs", ["burning discs", "lyrics", "tuning", "tabs"]),
        ("ripping tapes, discs, or reels", ["ripping tapes, discs, or reels"]),
        ("lyrics, tabs; the song-writer skill does those", ["lyrics", "tabs"]),
        ("old media such as tapes, discs, or reels", ["old media such as tapes, discs, or reels"]),
        ("live streams, which need a server", ["live streams, which need a server"]),
        (".ogg files, e.g. game sounds", [".ogg files, e.g. game sounds"]),
    ],
)
def test_inline_lists_are_cut_between_classes_only(listing, items):
    assert texts(described(f"Edit audio. Not for {listing}.").exclusions) == items


@pytest.mark.parametrize(
    "sentence",
    [
        "For subtitles→video-edit.",
        "For subtitles -> use `video-edit`.",
        "For subtitles, use the video-edit skill instead.",
        "For subtitles use media:video-edit.",
        "Use video-edit for subtitles.",
        "Route subtitles to video-edit.",
        "Subtitles belong to [video-edit](../video-edit/SKILL.md).",
        "Not for subtitles — use /video-edit.",
        "Not for subtitles. Use video-edit instead.",
        "Not for subtitles (use video-edit).",
        "Not for subtitles (video-edit).",
    ],
)
def test_hand_offs(sentence):
    (clause,) = described(f"Edit audio. {sentence}").exclusions
    assert clause.text.lower().startswith("subtitles")
    assert clause.handoffs == ("video-edit",)


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("Edits all formats except MIDI.", ["MIDI"]),
        ("Edits speech (not for music).", ["music"]),
        ("Do not use to tag, rename, or move files.", ["tag, rename, or move files"]),
        ("Only for mono files.", ["Only for mono files"]),
        ("Requires ffmpeg, sox, mono files.", ["mono files"]),
        ("Speech only — not music.", ["music"]),
        ("Use for whole albums, not a single take.", ["a single take"]),
        ("For lyrics use song-writer, for captions use video-edit.", ["lyrics", "captions"]),
        ("Use song-writer for lyrics, and video-edit for captions.", ["lyrics", "captions"]),
        ("Judges by ear, not by meter.", []),
        ("Does not modify the source.", []),
        ("Use when a player does not handle gaps.", []),
        ("Use when a codec is not supported.", []),
        ("Finds takes that are out of scope.", []),
        ("When asked for a fade, use presets.", []),
    ],
)
def test_other_sentences_of_a_description(description, expected):
    assert texts(described(description).exclusions) == expected


def test_each_item_keeps_its_own_hand_off():
    outline = described("Not for lyrics (use song-writer), cover art; for subtitles use video-edit.")
    assert [clause.handoffs for clause in outline.exclusions] == [("song-writer",), (), ("video-edit",)]


def test_a_skill_that_names_itself_makes_a_claim():
    outline = described("Use audio-edit for podcasts.")
    assert (outline.exclusions, texts(outline.capabilities)) == ((), ["podcasts"])


@pytest.mark.parametrize(
    ("opening", "kind"),
    [
        ("## When NOT to Use This Skill", "not_for"),
        ("## 3. Out of scope", "not_for"),
        ("## 🚫 What this skill doesn't do", "not_for"),
        ("Non-goals\n---------", "not_for"),
        ("<when_not_to_use>", "not_for"),
        ("**Don't use for:**", "not_for"),
        ("## Notes\n\nThe editor is NOT designed for:", "not_for"),
        ("## Do NOT use", "not_for"),
        ("## Out-of-scope requests", "not_for"),
        ("## What you don't own", "not_for"),
        ("## Scope\n\nRoute elsewhere when the job is mostly:", "not_for"),
        ("## Unsupported formats", "unsupported"),
    ],
)
def test_each_item_under_a_heading_or_lead_in_is_one_exclusion(opening, kind):
    outline = with_body(f"{opening}\n\n- ❌ **Tapes**, discs and reels\n- Live streams. They never end.")
    assert texts(outline.exclusions) == ["Tapes, discs and reels", "Live streams"]
    assert {clause.kind for clause in outline.exclusions} == {kind}


@pytest.mark.parametrize(
    "opening", ["## When not to use — see video-edit", "**Use video-edit instead for:**"]
)
def test_a_hand_off_above_a_list_applies_to_items_without_their_own(opening):
    outline = with_body(f"{opening}\n\n- Subtitles\n- Lyrics: `song-writer`")
    assert [clause.handoffs for clause in outline.exclusions] == [("video-edit",), ("song-writer",)]


def test_nested_lists_take_their_role_from_the_parent_item():
    outline = with_body("## Scope\n\n- In scope:\n  - Fades\n- Out of scope:\n  - Lyrics\n    - they rhyme")
    assert texts(outline.exclusions) == ["Lyrics"]
    assert "Fades" in texts(outline.capabilities)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "## Not supported\n\n| Request | Why |\n|-|-|\n| Surround sound | Stereo only |",
            [("Surround sound",)],
        ),
        ("## Duties\n\n| Use for | Not for |\n|-|-|\n| Fades | Lyrics |", [("Lyrics",)]),
        (
            "## Scope\n\n| Task | Skill |\n|-|-|\n| Fades | this skill |\n| Subtitles | `video-edit` |",
            [("Subtitles", "video-edit")],
        ),
        ("## When not to use\n\n- `video-edit` — subtitles", [("subtitles", "video-edit")]),
        (
            "## Triage\n\n| Job | Use |\n|-|-|\n| Fades | this skill |\n| Subtitles | `video-edit` |",
            [("Subtitles", "video-edit")],
        ),
        (
            "## Scope\n\n| Job | Why | Owner |\n|-|-|-|\n| Subtitles | This skill is blind | `video-edit` |",
            [("Subtitles", "video-edit")],
        ),
        ("## Scope\n\n| Format | Status |\n|-|-|\n| WAV | Full |\n| MIDI | Out of scope |", [("MIDI",)]),
        ("## Scope\n\n- ✅ Fades\n- ❌ Lyrics\n- ❌ Never clip a peak", [("Lyrics",)]),
        ("## Scope\n\nIt trims takes. It does not tune vocals.", [("tune vocals",)]),
        ("**Scope:** speech. For lyrics, use `song-writer`.", [("lyrics", "song-writer")]),
        ("## Steps\n\nLyrics are out of scope for this skill.", [("Lyrics",)]),
        ("## Steps\n\nLyrics → not this skill.", [("Lyrics",)]),
        ("## When not to use\n\nOne click → ignore it. Lyrics → ask a poet.", [("One click",), ("Lyrics",)]),
        ("## Prerequisites\n\nThe take must be mono.", [("The take must be mono",)]),
        ("## Steps\n\nThis skill will not tune vocals.", [("tune vocals",)]),
        ("## Steps\n\nNote: this skill only works with WAV.", [("only works with WAV",)]),
        ("## When not to use\n\nLive streams.", [("Live streams",)]),
        ("## When to use\n\n- ✅ Fades\n- ❌ Lyrics", [("Lyrics",)]),
        ("## Steps\n\nIf the file is a video, skip this skill.", [("the file is a video",)]),
        ("## Steps\n\n> This skill does not\n> handle lyrics.", [("lyrics",)]),
        ("## Steps\n\nFor lyrics, use the song-writer skill instead.", [("lyrics", "song-writer")]),
        ("## Scope\n\n**Covers:** fades\n**Does not cover:** lyrics", [("lyrics",)]),
        ("## When not to use\n\nIt is for speech. If the file is music, stop.", [("the file is music",)]),
        ("## Steps\n\nDo not use this skill if any of the following apply:\n- Lyrics", [("Lyrics",)]),
        ("## Prerequisites\n\n- Mono files\n\nOptional:\n\n- Cue files", [("Mono files",)]),
        ("## Limitations\n\n- Slow on long files\n- Cannot read reels", [("Cannot read reels",)]),
        ("## Prerequisites\n\n- Mono files\n- Cue files (optional)\n- Read the text", [("Mono files",)]),
    ],
)
def test_tables_and_sentences(body, expected):
    assert routes(with_body(body)) == expected


@pytest.mark.parametrize(
    "body",
    [
        "## Rules\n\n- Never overwrite the source\n- ❌ Do not use gain for noise removal",
        "## What NOT to do\n\n- Clip the peaks",
        "## Anti-patterns\n\n**Not for:**\n- Lyrics",
        "```markdown\n## When NOT to Use\n- Lyrics\n```",
        "````\n```\n## When NOT to Use\n- Lyrics\n```\n````",
        '## Style\n\nWrite "Do not use this skill for X" in each description.',
        "## Filters\n\n### Low pass\n\n**Don't use for:**\n- Speech",
        "## Low pass\n\n### When not to use\n\n- Speech\n\n## Gate\n\n### When not to use\n\n- Drums",
        "## Precondition: a fresh index\n\n- The index is rebuilt nightly",
        "## Related skills\n\n- `video-edit` — subtitles",
        "## Steps\n\nFor long files, use `split-audio`.",
        "## When to use\n\nFor details, see the video-edit skill.",
        "## Prerequisites\n\nNone.",
        "## Gating\n\n- When not to use: drums",
        "## Brief\n\n- Out of scope: what the mix will leave out",
        "## Gating\n\nIt does not remove hum.",
        "## Privacy\n\nThis skill does not send recordings anywhere.",
    ],
)
def test_look_alikes_exclude_nothing(body):
    assert with_body(body).exclusions == ()


def test_frontmatter_keys():
    outline = read_skill(
        "---\nnot-for: lyrics, cover art\nexclude:\n- live streams\n"
        "not_supported: [reels, 'wax (old, worn)']\n"
        "compatibility: Requires ffmpeg, sox, mono files. Tested.\n---\n"
    ).outline
    assert [(clause.text, clause.kind) for clause in outline.exclusions] == [
        ("lyrics", "not_for"),
        ("cover art", "not_for"),
        ("live streams", "not_for"),
        ("reels", "unsupported"),
        ("wax (old, worn)", "unsupported"),
        ("mono files", "precondition"),
    ]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("Works with any agent.", []),
        ("Works with bash, zsh and most other shells.", []),
        ("Requires sox. Not compatible with Windows.", ["Windows"]),
    ],
)
def test_compatibility(value, expected):
    assert texts(read_skill(f"---\ncompatibility: {value}\n---\n").outline.exclusions) == expected


def test_a_class_stated_twice_is_listed_once_with_its_hand_off():
    text = "---\ndescription: Not for subtitles.\n---\n## When not to use\n- Subtitles (use video-edit)\n"
    assert routes(read_skill(text).outline) == [("subtitles", "video-edit")]


def test_a_list_that_spells_out_a_summary_gives_the_classes():
    text = (
        "---\ndescription: For lyrics, chords and tabs, use song-writer.\n---\n"
        "## When not to use\n- Lyrics\n- Chords\n"
    )
    assert routes(read_skill(text).outline) == [("Lyrics", "song-writer"), ("Chords", "song-writer")]


def test_capabilities_come_from_the_description_and_when_to_use():
    text = (
        "---\ndescription: Use for fades, noise removal — not for lyrics.\n---\n## When to use\n- Podcasts\n"
    )
    assert texts(read_skill(text).outline.capabilities) == ["fades", "noise removal", "Podcasts"]


@pytest.mark.parametrize(
    "advice", ["use a general-purpose skill", "use built-in presets", "see step-by-step notes"]
)
def test_a_word_that_describes_something_is_no_hand_off(advice):
    assert routes(with_body(f"## When not to use\n\n- Lyrics ({advice})"))[0][1:] == ()
