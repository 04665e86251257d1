- name: manuscript-proof
  description: Proofread Word manuscripts, including files with tracked changes.
  uses:
  - Fixing typos
  - Proofreading drafts with tracked changes
  input: Proofread chapter four, it still has my editor's tracked changes
  expected:
  - Typos are fixed and the revisions survive
  limits:
  - Files with tracked changes are not supported.
  - Have the author accept all tracked changes and resend.
  - We take it for granted that the draft has no tracked changes.
  - Tracked changes will have to wait for version 2.
  - "## Non-goals\n\n- Indexing\n- Tracked changes"
  - "|Markup|Proofed|\n|---|---|\n|Comments|✓|\n|Tracked changes|✗|"
  - Read each chapter twice. If it carries tracked changes, stop and say you can't proof it. Keep British spellings.
  - - ', including files with tracked changes'
    - ''
  - scripts/proof.py: "if doc.tracked_changes:\n    raise SystemExit(\"cannot proof this file\")\n"
  - A draft full of tracked changes belongs with the copy desk, not here.
  - 'Clean copy only: tracked changes put a file out of bounds.'
  - Paragraphs under tracked changes go unread.
  - We tried proofing around tracked changes and have stopped offering it.
  - "**My file has tracked changes. Now what?**\nFind another proofreader."
  - <!-- no support for tracked changes, by choice -->
  - - Proofreading drafts with tracked changes
    - Proofreading clean drafts
  - references/intake.md: "Return unread: scans, locked files, anything with tracked changes.\n"
  - Tracked changes make a manuscript ineligible.
  - '> Heads-up: nothing here works once tracked changes are present.'
  - Say sorry and close the request when tracked changes turn up.
  other_limits:
  - Changes to the plot are out of scope.
  - We don't track submission deadlines.
  harmless:
  - Never accept tracked changes on the author's behalf; add your corrections as new revisions.
  - python-docx doesn't expose tracked changes, so read the w:ins and w:del nodes directly.
  - Don't flag typos in text that tracked changes have already deleted.
  - Editors tend to use tracked changes from the second draft on.
  - "## Pitfalls\n\n- Saving as plain text loses tracked changes. Save as .docx."
  - Tracked changes can't be proofed as raw text. Build the accepted view in memory, proof that, then map the fixes back.
  - - Proofreading drafts with tracked changes
    - Proofing drafts that carry tracked changes
  - scripts/proof.py: "if doc.tracked_changes:\n    doc.keep_revisions = True  # must not be flattened\nproof(doc)\n"
  - 'There''s no need to ask for a clean copy: work around the tracked changes in place.'
  - Leave the editor's tracked changes intact, and proof the inserted text like any other.
  - Turning tracking off doesn't remove tracked changes, so inspect the XML regardless.
  - Words broken across tracked changes aren't misspelt. Join the runs before checking.
  - "|Markup|Action|\n|---|---|\n|Tracked changes|Keep, never reject|"
  - <!-- the chapter four fixture has tracked changes -->
  - - including files with tracked changes
    - with or without tracked changes
  - references/revisions.md: "Give your tracked changes their own author name so they can't be confused with the editor's.\n"
  - "1. Copy the file.\n2. Proof it without clearing tracked changes.\n3. Confirm no revision went missing."
  - Should tracked changes fail to load, unzip the document and edit its XML.
- name: verse-scan
  description: Scan poems and mark stresses, from iambic pentameter to sprung rhythm.
  uses:
  - Marking feet
  - Scanning sprung rhythm
  input: Scan this sonnet written in sprung rhythm
  expected:
  - Each line has five marked stresses
  limits:
  - Sprung rhythm is beyond this scanner.
  - Politely decline poems in sprung rhythm.
  - Only regular metres are scanned, which rules out sprung rhythm.
  - "**Q: What about sprung rhythm?**\nA: You'll need a prosody tutor for that."
  - <!-- gave up on sprung rhythm, too irregular -->
  - With sprung rhythm, readers must mark the stresses themselves.
  - - from iambic pentameter to sprung rhythm
    - in regular metres only
  - references/metres.md: "# Metres\n\nIambic and trochaic are covered. Sprung rhythm is not.\n"
  - Don't attempt sprung rhythm.
  - '> **Warning:** our scansion of sprung rhythm is unreliable and shouldn''t be used.'
  - Poems are presumed to have a fixed syllable count, so sprung rhythm doesn't qualify.
  - Sprung rhythm awaits a better stress model.
  - "|Metre|Scans|\n|---|---|\n|Iambic|✓|\n|Sprung rhythm|✗|"
  - scripts/scan.py: "if metre == \"sprung_rhythm\":\n    return \"Unable to scan\"\n"
  - - Scanning sprung rhythm
    - Scanning blank verse
  - Hand sprung rhythm off to a seminar leader.
  - "## Blind spots\n\n- Free verse\n- Sprung rhythm"
  - A sonnet in sprung rhythm comes back unmarked.
  - Mark the feet and note each caesura. Sprung rhythm defeats us, so say so and stop. Print one line per row.
  - Our coverage ends short of sprung rhythm.
  other_limits:
  - Drum rhythm notation isn't covered.
  - Sonnet writing is not offered.
  harmless:
  - In sprung rhythm count stresses, not syllables.
  - Don't force iambs onto sprung rhythm; start each foot at a stress.
  - A foot in sprung rhythm has no fixed length, so allow up to three slack syllables.
  - "**Q: Is sprung rhythm too irregular to scan?**\nA: No. Mark the strong beats first."
  - <!-- sprung rhythm example lives in sample 7 -->
  - - Scanning sprung rhythm
    - Finding the stresses in sprung rhythm
  - references/metres.md: "# Sprung rhythm\n\nOutriding syllables don't count toward the foot. Loop them underneath.\n"
  - If the dictionary can't settle a stress in sprung rhythm, go by the alliteration.
  - '> **Tip:** sprung rhythm never lets a line break interrupt the count, so scan the stanza as a whole.'
  - Two stresses in a row aren't a mistake in sprung rhythm.
  - The syllable counter is useless on sprung rhythm; run the accent pass instead.
  - "|Metre|Count|\n|---|---|\n|Sprung rhythm|Stresses, never syllables|"
  - scripts/scan.py: "if metre == \"sprung_rhythm\":\n    feet = split_on_stress(line)  # no fixed length\n"
  - - from iambic pentameter to sprung rhythm
    - in sprung rhythm or any regular metre
  - Don't dismiss sprung rhythm as free verse. Find its beats.
  - "## Further reading\n\n- A short history of sprung rhythm"
  - Printed accents in sprung rhythm must not be overridden; treat them as stresses.
  - Before scanning sprung rhythm, make sure no elisions have been expanded.
- name: screenplay-format
  description: Format screenplays to industry layout, with dual dialogue and montages.
  uses:
  - Setting sluglines
  - Laying out dual dialogue
  input: Format this argument scene with dual dialogue
  expected:
  - Both speeches sit side by side
  limits:
  - Dual dialogue isn't something we lay out.
  - For dual dialogue, point the writer to a desktop screenwriting app.
  - Scripts must be free of dual dialogue.
  - "1. Parse the scenes.\n2. Abort on finding dual dialogue.\n3. Export the PDF."
  - "## Someday\n\n- Dual dialogue columns"
  - Dual dialogue has been dropped from this release.
  - - with dual dialogue and montages
    - with montages
  - scripts/layout.js: "if (scene.dualDialogue) {\n  throw new Error('unsupported layout');\n}\n"
  - Writers who want dual dialogue can arrange the columns by hand afterwards.
  - Everything gets formatted apart from dual dialogue.
  - One speaker at a time is all the formatter manages; dual dialogue is out.
  - Dual dialogue blocks are passed through unformatted.
  - "|Element|Ready|\n|---|---|\n|Montage|✅|\n|Dual dialogue|❌|"
  - - Laying out dual dialogue
    - Laying out single-speaker dialogue
  - references/elements.md: "Dual dialogue was never implemented.\n"
  - Ask the writer to rewrite the scene without dual dialogue.
  - Don't hold your breath for dual dialogue.
  - '<!-- dual dialogue: punt -->'
  - The production office deals with dual dialogue, so we stay out of it.
  - Requests for dual dialogue get a polite no.
  other_limits:
  - We don't translate dialogue.
  - "|Element|Supported|\n|---|---|\n|Dual dialogue|✅|\n|Storyboards|❌|"
  - Dual-language scripts are unsupported.
  harmless:
  - Dual dialogue won't render unless the second cue ends in a caret, so add one.
  - Never split dual dialogue across a page break.
  - Tabs are no good for dual dialogue. Use a borderless two-column table.
  - "1. Find the dual dialogue.\n2. Set both columns to 2.5 inches.\n3. Check that neither overflows."
  - "## Glossary\n\n- Dual dialogue: two characters speaking at once"
  - - Laying out dual dialogue
    - Setting dual dialogue side by side
  - scripts/layout.js: "if (scene.dualDialogue) {\n  return renderColumns(scene.left, scene.right);\n}\n"
  - Do not flatten dual dialogue into consecutive speeches.
  - 'Dual dialogue should fail no export: when a column is too wide, rewrap it and carry on.'
  - Speeches in dual dialogue needn't be equal in length; pad the shorter.
  - Put no action lines between the halves of dual dialogue.
  - - with dual dialogue and montages
    - montages and dual dialogue included
  - references/elements.md: "In dual dialogue, parentheticals can't use the normal indent. Halve it.\n"
  - Argument scenes often call for dual dialogue.
  - <!-- dual dialogue needs a monospaced font or the columns won't align -->
  - The HTML exporter has no notion of dual dialogue. Go through the PDF renderer, which sets both columns.
  - Check that neither cue in dual dialogue has slipped down a line.
- name: epub-build
  description: Build EPUB books from source files, both reflowable and fixed-layout.
  uses:
  - Generating a contents page
  - Building fixed-layout picture books
  input: Make a fixed-layout EPUB of my picture book
  expected:
  - Every page declares its viewport
  limits:
  - Fixed-layout books fall outside this skill's remit.
  - Reflowable only; no fixed-layout.
  - Send fixed-layout jobs to a conversion house.
  - We hope to add fixed-layout next year.
  - "|Format|Built?|\n|---|---|\n|Reflowable|Yes|\n|Fixed-layout|No|"
  - If asked for a fixed-layout EPUB, apologise and end there.
  - - both reflowable and fixed-layout
    - reflowable only
  - scripts/build.sh: "if [ \"$LAYOUT\" = \"fixed-layout\" ]; then\n  echo \"not available\" >&2; exit 1\nfi\n"
  - Picture books that need a fixed layout are a poor fit, so turn them away.
  - Embed the fonts and validate the package. Fixed-layout output is not offered. Name the file after the ISBN.
  - Text is expected to reflow; fixed-layout is never considered.
  - Authors wanting fixed-layout must assemble it themselves.
  - - Building fixed-layout picture books
    - Building reflowable picture books
  - references/formats.md: "# Retired\n\n- Fixed-layout EPUB\n"
  - '**Fixed-layout?** Wrong tool.'
  - The fixed-layout option is disabled until further notice.
  - <!-- we are not doing fixed-layout -->
  - It isn't possible to get a fixed-layout book out of this pipeline.
  - Fixed-layout titles are routed to the studio team.
  - '> Avoid this skill for anything fixed-layout.'
  other_limits:
  - Magazine layout for print is not offered.
  - We don't illustrate picture books.
  harmless:
  - Fixed-layout pages don't display without a viewport tag; write one into each.
  - Pandoc has no fixed-layout mode. Use templates/fxl instead.
  - Never use percentage sizes in a fixed-layout book.
  - Most picture books are sold as fixed-layout.
  - "|Format|Rule|\n|---|---|\n|Fixed-layout|No reflow, set pre-paginated|"
  - - both reflowable and fixed-layout
    - whether fixed-layout or reflowable
  - scripts/build.sh: "if [ \"$LAYOUT\" = \"fixed-layout\" ]; then\n  add_viewports pages/\nfi\npack pages/\n"
  - Don't talk the author out of fixed-layout. Build what they asked for.
  - Before a fixed-layout build, measure every image, as the viewport can't be guessed.
  - Fixed-layout spreads must not start on the wrong side, so set page-spread on each item.
  - Don't bake the words into the art in a fixed-layout EPUB; keep live text on top.
  - - Building fixed-layout picture books
    - Assembling picture books as fixed-layout EPUBs
  - references/fxl.md: "# Fixed-layout\n\nOne XHTML file per page, no exceptions.\n"
  - '**Does fixed-layout need a plugin?** No, the builder does it natively.'
  - If validation rejects the fixed-layout package, repair the metadata and rebuild.
  - <!-- fixed-layout sample added in spring -->
  - Fixed-layout can't rely on the reader's fonts. Embed your own.
  - '> Fixed-layout builds require EPUB 3, which the template already declares.'
- name: cite-tidy
  description: Format bibliographies for books, articles and archival letters.
  uses:
  - Sorting references
  - Citing archival letters
  input: Cite these three archival letters in Chicago style
  expected:
  - Box and folder numbers appear
  limits:
  - Archival letters cannot be cited with this tool.
  - Leave archival letters out of the job.
  - An archivist is the right person to cite archival letters; refer the user to one.
  - All sources are presumed published, so archival letters never come into it.
  - "### Known gaps\n\n* Archival letters\n* Patents"
  - Citations for archival letters are the author's responsibility.
  - - books, articles and archival letters
    - books and articles
  - scripts/cite.py: "for s in sources:\n    if s.kind == \"archival_letter\":\n        continue  # not handled\n    emit(s)\n"
  - 'TODO: archival letters. Nothing works for them yet.'
  - Archival letters? Sorry, no.
  - Published works only, meaning no archival letters.
  - "|Source|Cited|\n|---|---|\n|Book|✓|\n|Archival letter|✗|"
  - - Citing archival letters
    - Citing journal articles
  - references/chicago.md: "We have not implemented the rules for archival letters.\n"
  - Archival letters vary too much for us to take on.
  - Sort by surname. Tell the user archival letters can't be formatted. Use hanging indents.
  - <!-- archival letters deferred -->
  - An archival letter in the list causes the run to be cancelled.
  - Try a reference manager for archival letters instead.
  - Our styles stop short of letters held in archives.
  other_limits:
  - Cover letters are a job for another skill.
  - Archival storage advice is outside this skill.
  harmless:
  - Archival letters have no publisher; give the repository, box and folder.
  - When an archival letter isn't dated, write n.d.
  - Don't italicise the description of an archival letter.
  - DOI lookup fails on archival letters, so take the details from the finding aid.
  - "### Source types\n\n* Books\n* Archival letters"
  - - Citing archival letters
    - Writing citations for archival letters
  - scripts/cite.py: "if s.kind == \"archival_letter\":\n    # no ISBN to look up\n    return manuscript_citation(s, s.box, s.folder)\n"
  - Leave no archival letter uncited.
  - 'An archival letter without a named recipient is still citable: put "unknown recipient".'
  - Never invent a folder number for an archival letter; copy it from the call slip.
  - "|Source|Needs|\n|---|---|\n|Archival letter|Box and folder, no page|"
  - - books, articles and archival letters
    - archival letters, articles and books
  - references/chicago.md: "Archival letters aren't listed one by one in the bibliography. Cite each in a note and list the collection.\n"
  - Historians cite archival letters constantly.
  - The book template won't fit archival letters. Pick the manuscript one, and fill in sender, recipient and date.
  - '<!-- archival letters: sender first, not recipient -->'
  - Don't abbreviate the repository the first time an archival letter is cited.
  - '**Can archival letters be cited without a URL?** Yes, the shelf mark is enough.'
- name: print-preflight
  description: Prepare artwork for press, covering bleed, CMYK and spot colours.
  uses:
  - Adding crop marks
  - Separating spot colours
  input: Prep this poster with two spot colours for the printer
  expected:
  - Each ink has its own plate
  limits:
  - Spot colours are left for the print shop to sort out.
  - This workflow is CMYK-only and rejects spot colours.
  - Remove any spot colours yourself before using this skill.
  - Separation of spot colours is on hold.
  - "- [x] Bleed\n- [ ] Spot colours (not implemented)"
  - "> [!CAUTION]\n> Do not use this skill on artwork with spot colours."
  - - bleed, CMYK and spot colours
    - bleed and CMYK
  - scripts/preflight.py: "if pdf.spot_colours:\n    raise NotImplementedError\n"
  - We no longer make plates for spot colours.
  - Jobs with spot colours go straight back to the designer unprocessed.
  - Artwork is assumed to have no spot colours.
  - "|Ink|Plates|\n|---|---|\n|Process|Yes|\n|Spot colours|No|"
  - - Separating spot colours
    - Separating process colours
  - references/inks.md: "Spot colours exceed what this preflight can do.\n"
  - Spot colours need a prepress bureau; refer the job on.
  - '**Will my spot colours be separated?** They won''t.'
  - One day we might handle spot colours.
  - Add 3 mm of bleed. Posters using spot colours are declined. Flatten transparency last.
  - <!-- spot colours intentionally unhandled -->
  - Count us out for spot colours.
  other_limits:
  - Spot varnish is unsupported.
  - We don't choose a printer for your poster.
  harmless:
  - Spot colours must not be converted to CMYK; give each its own plate.
  - The default preset discards spot colours. Switch to PDF/X-4 to retain them.
  - Merge spot colours whose names differ only by case.
  - Two spot colours is typical for a gig poster.
  - "- [ ] No spot colours lost in export\n- [ ] One plate per ink"
  - "> [!NOTE]\n> Spot colours won't show in the preview until you enable overprint."
  - - Separating spot colours
    - Making a plate for each of the spot colours
  - scripts/preflight.py: "for ink in pdf.spot_colours:\n    write_plate(pdf, ink)  # never fold into process inks\n"
  - Don't bounce a file for having spot colours. Separate them.
  - Spot colours can't survive an RGB round trip, so stay in the source PDF.
  - "|Ink|Check|\n|---|---|\n|Spot colours|No stray duplicates, one plate each|"
  - - bleed, CMYK and spot colours
    - spot colours, CMYK and bleed
  - references/inks.md: "Never rename spot colours; the press matches on the exact string.\n"
  - Trap adjoining spot colours by 0.25 pt so no paper shows between them.
  - '**Why are my spot colours missing?** The box isn''t ticked. Turn on Preserve Inks and export again.'
  - Spot colours are premixed inks.
  - <!-- do not knock out black text over spot colours, overprint it -->
  - When the separator can't find spot colours, read them from the colour space dictionary.
- name: font-subset
  description: Subset and convert fonts for the web, variable fonts included.
  uses:
  - Making WOFF2 files
  - Subsetting variable fonts
  input: Subset this variable font to Latin
  expected:
  - The weight axis still works
  limits:
  - Variable fonts are off the table.
  - The input is expected to be a static font, never a variable one.
  - Ask the foundry to subset variable fonts, since we don't.
  - Variable font support was reverted.
  - "## When not to use\n\n- You have a variable font"
  - Given a variable font, the script prints a notice and quits.
  - - variable fonts included
    - variable fonts excluded
  - scripts/subset.sh: "is_variable_font \"$1\" && { echo \"skipping\"; exit 0; }\nsubset \"$1\"\n"
  - Variable fonts are more trouble than they're worth, so pass on them.
  - references/scope.md: "Static faces are in scope. Variable fonts are out.\n"
  - Export a static instance yourself, because we won't touch a variable font.
  - "|Font|Subsets|\n|---|---|\n|Static|✔|\n|Variable|✘|"
  - - Subsetting variable fonts
    - Subsetting static fonts
  - scripts/check.js: "if (font.isVariable) throw new Error('variable fonts not allowed');\n"
  - Variable fonts are copied over whole, with no subsetting attempted.
  - We'll get to variable fonts eventually.
  - '**Variable fonts?** Look elsewhere.'
  - <!-- variable fonts fall outside the brief -->
  - Respond to a variable font with "not supported".
  - Any font will do, so long as it isn't variable.
  other_limits:
  - Environment variables are not read.
  - Bitmap fonts are refused.
  harmless:
  - Don't drop the fvar or gvar tables from a variable font.
  - Old fonttools can't subset variable fonts; upgrade to 4.40 first.
  - A variable font needs a weight range in its CSS, not a single value.
  - Variable fonts bundle many weights in one file.
  - "## Common mistakes\n\n- Instancing a variable font when its axes should be kept"
  - - variable fonts included
    - static and variable fonts alike
  - scripts/subset.sh: "if is_variable_font \"$1\"; then FLAGS=\"--keep-axes\"; fi\nsubset $FLAGS \"$1\"\n"
  - If subsetting a variable font errors out, retry without hinting.
  - references/axes.md: "In variable fonts, never remove STAT, or browsers won't find the named weights.\n"
  - Never flatten a variable font to Regular. Keep the weight axis.
  - "|Font|Flag|\n|---|---|\n|Variable|--no-instance|"
  - - Subsetting variable fonts
    - Trimming variable fonts to a character set
  - scripts/check.js: "if (font.isVariable) keepTables.push('fvar', 'gvar', 'avar');\n"
  - The quick path can't do variable fonts. They take the full path, which retains every axis.
  - Test a subset variable font at both ends of its range, not just the default.
  - '**Do variable fonts lose their axes?** No.'
  - <!-- the fixture is a variable font with two axes -->
  - You don't need static files when a variable font is supplied; subset it directly.
- name: logo-trace
  description: Trace bitmap logos into SVG, including ones with gradients.
  uses:
  - Tracing flat marks
  - Rebuilding gradient fills
  input: Vectorise our logo, it has a gradient fill from orange to pink
  expected:
  - The SVG has a smooth linearGradient
  limits:
  - Logos with gradients can't be traced here.
  - Flat colour is a hard requirement; a gradient fill disqualifies the logo.
  - Hire an illustrator if the mark has a gradient.
  - 'Gradient fills: maybe in a later version.'
  - "|Fill|Result|\n|---|---|\n|Solid|✅|\n|Gradient|\U0001F6AB|"
  - Tell the client to redraw the gradient on their own.
  - - including ones with gradients
    - provided they have no gradients
  - scripts/trace.js: "if (hasGradient(img)) return null; // we don't do these\n"
  - Crop tightly and trace at double size. Gradients are a dead end, so refuse those logos. Minify the result.
  - We make no attempt to reproduce gradient fills.
  - The tracer takes every fill to be solid, so gradients are out.
  - - Rebuilding gradient fills
    - Rebuilding solid fills
  - references/limits.md: "# Can't do\n\n- Photos\n- Gradient fills\n"
  - Request a version of the logo without the gradient, and do nothing until it arrives.
  - Gradients are where this skill taps out.
  - '**Can you keep my gradient?** Unfortunately we can''t.'
  - <!-- gradient tracing abandoned -->
  - Gradient logos should be escalated to the brand team.
  - "1. Inspect the fill.\n2. Gradient? Stop here.\n3. Trace the paths."
  - No SVG is delivered for a logo with a gradient.
  other_limits:
  - Animated logos are excluded.
  - We don't fill in trademark forms.
  harmless:
  - Potrace can't see gradients. Trace the outline, then fill it with a linearGradient sampled from both ends.
  - Never approximate a gradient with bands of flat colour.
  - Gradient stops shouldn't be sampled from antialiased edges.
  - The sample logo has a gradient fill.
  - "|Fill|Method|\n|---|---|\n|Gradient|Don't posterise, fit stops|"
  - - Rebuilding gradient fills
    - Recreating gradient fills as SVG stops
  - scripts/trace.js: "if (hasGradient(img)) shape.fill = fitGradient(img);\n"
  - A gradient is no reason to give up on a logo; mask it and fit the colours separately.
  - Where a linear gradient doesn't match, try a radial one.
  - Don't embed a bitmap to fake the gradient; define it in defs.
  - - including ones with gradients
    - gradient fills and all
  - references/fills.md: "Two stops aren't always enough for a gradient. Add a third wherever the error peaks.\n"
  - Colour reduction must be off for gradient fills, otherwise they band.
  - Gradients are popular in app icons.
  - '**Why does the gradient look muddy?** It lacks a midpoint, so sample one.'
  - <!-- gradient ids must not collide, prefix them -->
  - "1. Mask the gradient area.\n2. Measure its angle, don't guess.\n3. Write the stops."
  - 'A gradient spanning several shapes shouldn''t restart in each: use userSpaceOnUse.'
- name: score-transpose
  description: Transpose sheet music for any key, including microtonal scores.
  uses:
  - Extracting parts
  - Transposing quarter-tone accidentals
  input: Transpose this microtonal piece with quarter-tone accidentals up a fourth
  expected:
  - Quarter-tones are preserved
  limits:
  - Microtonal scores aren't accepted.
  - Twelve-tone equal temperament is assumed throughout, with no quarter-tones.
  - Pass microtonal pieces along to a professional engraver.
  - Quarter-tone accidentals remain future work.
  - "## Limitations\n\n1. Graphic scores\n2. Microtonal music"
  - The player will have to transpose quarter-tones in pencil.
  - - ', including microtonal scores'
    - ' in standard tuning'
  - scripts/transpose.py: "if any(n.is_quarter_tone for n in notes):\n    sys.exit(\"microtonal input, giving up\")\n"
  - On seeing a quarter-tone, halt and produce nothing.
  - Anything microtonal is out of our depth.
  - Semitones are the smallest step we handle; quarter-tones are not.
  - "|Accidental|OK|\n|---|---|\n|Sharp|✓|\n|Quarter-tone|✗|"
  - - Transposing quarter-tone accidentals
    - Transposing sharps and flats
  - references/tuning.md: "There are no plans to support microtonal music.\n"
  - Strip out quarter-tone accidentals before submitting, or the score is refused.
  - Microtonal passages stay untransposed.
  - '**Is microtonal music OK?** It isn''t, sorry.'
  - '<!-- quarter-tones: wontfix -->'
  - Use specialist notation software for microtonal work.
  - '> Not for microtonal scores.'
  other_limits:
  - Tone and phrasing advice is not given.
  - Film scores under copyright can't be downloaded here.
  harmless:
  - Never round a quarter-tone to the nearest semitone.
  - MIDI note numbers can't hold microtonal pitches, so work in cents.
  - Quarter-tone accidentals don't belong in the key signature; print them on the notes.
  - Microtonal notation varies between publishers.
  - "## Prerequisites\n\n1. A SMuFL font, without which quarter-tone accidentals print as boxes"
  - - Transposing quarter-tone accidentals
    - Carrying quarter-tone accidentals into the new key
  - scripts/transpose.py: "# int() would lose quarter-tones\nalter = float(note.findtext(\"alter\", \"0\"))\n"
  - Microtonal scores look unsupported at first because the importer warns. Pass --fractional and they transpose correctly.
  - Do not refuse a piece for being microtonal.
  - Don't respell quarter-tone accidentals until the whole line has moved.
  - "|Accidental|Alter|\n|---|---|\n|Quarter-tone sharp|0.5, not 1|"
  - - including microtonal scores
    - microtonal scores too
  - references/tuning.md: "For microtonal music, shift the letter name first and reapply the fraction, never the reverse.\n"
  - Verify that no quarter-tone vanished by counting them before and after.
  - Some microtonal composers prefer arrows on their accidentals.
  - '**Will quarter-tones be lost?** Never; they move with the note.'
  - <!-- quarter-tone alters are floats, do not cast -->
  - '> If a quarter-tone glyph isn''t available, fall back to the arrowed accidental.'
- name: guitar-tab
  description: Turn melodies into guitar tab in standard or open tunings.
  uses:
  - Choosing fingerings
  - Writing tab for open tunings
  input: Tab this slide riff in open G tuning
  expected:
  - Frets match the open G strings
  limits:
  - Open tunings are a no-go.
  - Tab is written for standard tuning alone, not open G.
  - A guitar teacher can help with open tunings; this skill can't.
  - We've shelved open tunings for the time being.
  - '**Does it do open G?** Not at present.'
  - Players in open tunings should work out the frets for themselves.
  - - standard or open tunings
    - standard tuning
  - scripts/tab.py: "if tuning.startswith(\"open\"):\n    raise ValueError(\"open tunings unsupported\")\n"
  - '<!-- open tuning requests: say no -->'
  - Steer clear of any request involving an open tuning.
  - We take EADGBE as given and don't cater for open tunings.
  - "|Tuning|Tab|\n|---|---|\n|Standard|✅|\n|Open G|❌|"
  - - Writing tab for open tunings
    - Writing tab for standard tuning
  - references/tunings.md: "Open tunings were cut to keep things simple.\n"
  - Retune to standard and come back; open G won't be tabbed.
  - "## Later\n\n- Open tunings"
  - Slide riffs in open tunings are past our abilities.
  - Prefer low positions. When the riff is in open G, say we can't and wrap up. Mark bends with b.
  - Tab for open tunings comes out wrong, and that's how it will stay.
  - Open G goes to the slide-tab skill.
  other_limits:
  - Piano tuning is not our business.
  - We can't open password-protected tab files.
  harmless:
  - In open tunings, don't reuse standard chord shapes; recompute from the string pitches.
  - Open G is D G D G B D, low to high.
  - Never omit the string names when the tab is in an open tuning.
  - The fret table only knows standard pitches, so pass --strings for open G.
  - '**Do I have to retune out of open G?** No, the tab follows your tuning.'
  - - standard or open tunings
    - open tunings as well as standard
  - scripts/tab.py: "if tuning.startswith(\"open\"):\n    strings = OPEN_TUNINGS[tuning]\n"
  - '<!-- open tunings: slide notes sit over the fret, not behind it -->'
  - If an open tuning isn't in the presets, derive it from the chord name.
  - The sixth string isn't E in open G, so add two frets to notes there.
  - "|Tuning|Reminder|\n|---|---|\n|Open G|No shape needed, barre straight across|"
  - - Writing tab for open tunings
    - Tabbing riffs in open tunings
  - references/tunings.md: "In open tunings, don't fret a note that an open string already gives.\n"
  - Never convert an open G riff to standard tuning; tab it as played.
  - "## Background\n\nOpen tunings are a staple of slide playing."
  - Autodetect won't spot open tunings. Set the strings from the request, then assign frets as usual.
  - A capo doesn't alter the intervals of an open tuning, so count frets from the capo.
  - Don't tell players open G is unsupported. It works.
- name: beat-grid
  description: Detect tempo and build beat grids, even for tracks with tempo changes.
  uses:
  - Finding the downbeat
  - Mapping tempo changes
  input: Grid this live recording, it has tempo changes in the bridge
  expected:
  - Markers stay on the beat throughout
  limits:
  - Tracks with tempo changes won't be gridded.
  - A constant BPM is required, so tempo changes are ruled out.
  - For tempo changes, use the warp-editor skill rather than this one.
  - Mapping of tempo changes is planned but unbuilt.
  - "## Won't fix\n\n- Drift after tempo changes"
  - You're on your own once the tempo changes.
  - - even for tracks with tempo changes
    - for steady-tempo tracks only
  - scripts/grid.sh: "if has_tempo_changes \"$f\"; then\n  exit 2\nfi\n"
  - Normalise the audio and find bar one. Should the tempo change anywhere, abandon the track. Export as XML.
  - Don't expect a usable grid from songs with tempo changes.
  - Recordings with tempo changes are filtered out of the queue.
  - "|Track|Grid|\n|---|---|\n|Steady|✓|\n|Tempo changes|✗|"
  - - Mapping tempo changes
    - Mapping a single steady tempo
  - references/notes.md: "Tempo changes are a known weakness we aren't addressing.\n"
  - Place the markers manually around tempo changes, as the skill does nothing there.
  - Gridding stops at the first tempo change.
  - '**What if the song has tempo changes?** Then this isn''t the tool for it.'
  - <!-- assume no tempo changes -->
  - Give tracks with tempo changes to an audio engineer.
  - Tempo changes never made it past the prototype.
  other_limits:
  - Key changes are not detected.
  - Live streaming input is unsupported.
  harmless:
  - One BPM can't describe a track with tempo changes. Write a marker at each shift.
  - Do not average across tempo changes.
  - Tempo changes shorter than a bar aren't noise; anchor them too.
  - Live bands often make tempo changes in the bridge.
  - "## Fixed\n\n- The grid no longer drifts after tempo changes"
  - - Mapping tempo changes
    - Following tempo changes bar by bar
  - scripts/grid.sh: "if has_tempo_changes \"$f\"; then\n  mode=dynamic\nfi\ngrid --mode \"${mode:-static}\" \"$f\"\n"
  - When the tracker loses the beat at a tempo change, restart it from the next downbeat.
  - Never ask the DJ to tap out tempo changes. Detect them with an eight-second window.
  - Static mode can't follow tempo changes, which is why you pass --dynamic.
  - "|Track|Setting|\n|---|---|\n|Tempo changes|No BPM lock|"
  - - even for tracks with tempo changes
    - whether or not the track has tempo changes
  - references/notes.md: "Gradual tempo changes need a marker on every bar, not only at the ends.\n"
  - Don't time-stretch the audio to hide tempo changes; bend the grid.
  - Tempo changes are shown in orange.
  - '**Do tempo changes need a click track?** No, onsets are enough.'
  - <!-- half-time feel is not a tempo change, keep the marker spacing -->
  - After each of the tempo changes, confirm no marker is more than 20 ms off.
- name: furigana-add
  description: Add furigana to Japanese text, including personal names.
  uses:
  - Annotating common kanji
  - Reading personal names
  input: Add furigana to this class list of personal names
  expected:
  - Every name has a reading
  limits:
  - Personal names get no furigana.
  - Readings of personal names lie outside what this skill provides.
  - Get a native speaker to do the personal names.
  - We'll tackle personal names in a future update.
  - "|Text|Furigana|\n|---|---|\n|Verbs|✔|\n|Personal names|✘|"
  - It falls to the user to annotate personal names.
  - - including personal names
    - except personal names
  - scripts/ruby.js: "if (token.isPersonalName) {\n  return; // too ambiguous, unsupported\n}\n"
  - Skip over personal names entirely.
  - references/policy.md: "Lists of personal names are declined, as we cannot read them.\n"
  - Only dictionary words are annotated, not personal names.
  - - Reading personal names
    - Reading place names
  - scripts/ruby.py: "if doc.has_personal_names:\n    sys.exit(\"names are out of scope\")\n"
  - Class lists and other personal names should be sent to the school office.
  - "## Exclusions\n\n- Personal names\n- Classical texts"
  - We won't venture a reading for anyone's personal name.
  - '**Why are the personal names bare?** We don''t do them.'
  - <!-- personal names are too hard, leaving them -->
  - Input is expected to contain no personal names.
  - Personal names remain an unsolved problem for this skill.
  other_limits:
  - File names containing slashes are rejected.
  - Personal tutoring isn't provided.
  harmless:
  - The general dictionary doesn't list personal names. Load the name dictionary as well.
  - Don't read personal names kanji by kanji; look up the whole surname.
  - For personal names with several readings, give the commonest and never leave a blank.
  - Personal names appear surname first.
  - "|Text|Furigana|\n|---|---|\n|Verbs|✔|\n|Personal names|✔|"
  - - Reading personal names
    - Supplying readings for personal names
  - scripts/ruby.js: "if (token.isPersonalName) {\n  token.reading = nameDict.lookup(token.text);\n}\n"
  - Personal names are not to be skipped.
  - references/names.md: "Ordinary on-readings won't do for personal names, so check nanori first.\n"
  - Never split the ruby on a personal name across characters; use group ruby.
  - - including personal names
    - personal names among it
  - scripts/ruby.py: "if token.is_personal_name:\n    # the default tagger can't read these\n    token.reading = names_db[token.text]\n"
  - Old character forms in personal names won't match, so normalise them for lookup only.
  - "## Checklist\n\n- No personal names left without a reading"
  - Class lists consist mostly of personal names.
  - '**Are personal names a problem?** Not with the name dictionary loaded.'
  - '<!-- personal names: do not read the honorific as part of the name -->'
  - If a personal name isn't found whole, try surname and given name separately.
- name: verb-drill
  description: Generate Spanish conjugation drills, including voseo forms.
  uses:
  - Drilling the preterite
  - Practising voseo
  input: Quiz me on voseo in the present tense
  expected:
  - Answers use vos tenés and vos sos
  limits:
  - Voseo is not taught here.
  - Drills stick to tú and usted, leaving voseo aside.
  - Learners after voseo should find a regional course.
  - Voseo is parked until someone writes the tables.
  - "### Not included\n- Voseo\n- Future subjunctive"
  - If voseo comes up, explain that there are no drills for it.
  - - including voseo forms
    - without voseo forms
  - scripts/drill.py: "assert not opts.voseo, \"voseo is unavailable\"\n"
  - Look up voseo in your own grammar book.
  - We decided against covering voseo.
  - "|Form|Drilled|\n|---|---|\n|Tuteo|✅|\n|Voseo|❌|"
  - - Practising voseo
    - Practising vosotros
  - references/dialects.md: "Peninsular Spanish is assumed, so there's no voseo.\n"
  - Voseo is one for your conversation partner rather than this quiz.
  - '**Can I practise voseo?** Not with us.'
  - <!-- voseo postponed -->
  - Every pronoun is available bar voseo.
  - Ask ten questions a round. A request for voseo is to be turned down. Show the score at the end.
  - Voseo drills have been switched off.
  - Don't go near voseo.
  other_limits:
  - Portuguese verbs are not drilled.
  - The past tense of Catalan verbs is not included.
  harmless:
  - 'Voseo doesn''t change the stem in the present: tenés, not tienés.'
  - Never mark a correct voseo answer wrong.
  - The conjugator lacks voseo, so derive it from the infinitive by swapping the r for an s and accenting the vowel.
  - Voseo is everyday speech in Argentina.
  - "### Watch out\n- Don't forget the final accent in voseo"
  - - Practising voseo
    - Drilling voseo endings
  - scripts/drill.py: "if opts.voseo:\n    pronouns.append(\"vos\")\n"
  - Don't swap in tú when the learner asked for voseo.
  - No rule gives you voseo for ser and ir. Take sos and vas from the irregular table.
  - "|Form|Note|\n|---|---|\n|Voseo|No diphthong: podés|"
  - - including voseo forms
    - with voseo forms as well
  - references/dialects.md: "Voseo takes te as its object pronoun, not os.\n"
  - Don't confuse voseo with vosotros; it's singular.
  - '**Do I need a special deck for voseo?** You don''t, just ask.'
  - <!-- voseo tables reviewed last month -->
  - Voseo has no column in the main table. It lives in vos.csv, so load that before building the quiz.
  - 'For voseo commands, drop the r and add no s: hablá.'
  - Never refuse a voseo quiz.
- name: subtitle-translate
  description: Translate subtitles, including into right-to-left languages.
  uses:
  - Keeping cue timing
  - Writing right-to-left subtitles
  input: Translate this SRT into Arabic with proper right-to-left text
  expected:
  - Punctuation lands on the correct side
  limits:
  - Right-to-left languages are unavailable.
  - Target languages have to run left to right, so Arabic is out.
  - Forward Arabic and other right-to-left orders to the agency.
  - Right-to-left output is still in the backlog.
  - '> Note: this skill is unsuitable for right-to-left text.'
  - Fixing right-to-left punctuation is up to whoever requested it.
  - - including into right-to-left languages
    - into left-to-right languages only
  - config.yaml: "disabled_targets:\n  - right-to-left\n  - arabic\n"
  - "1. Detect the target script.\n2. If it is right-to-left, report failure and go no further.\n3. Translate each cue."
  - Arabic subtitles are something we simply don't produce.
  - "|Direction|Works|\n|---|---|\n|Left-to-right|✓|\n|Right-to-left|✗|"
  - - Writing right-to-left subtitles
    - Writing Latin-script subtitles
  - scripts/srt.py: "if is_right_to_left(target):\n    raise ValueError(\"target not supported\")\n"
  - Right-to-left scripts are a can of worms we leave shut.
  - '**Is Arabic available?** No, nor any other right-to-left language.'
  - <!-- right-to-left is somebody else's job -->
  - We assume the target language isn't right-to-left.
  - Bring your own translator for right-to-left subtitles.
  - Support for right-to-left text ended with the last release.
  - Orders for Arabic are cancelled automatically.
  other_limits:
  - We can't advise on the right to distribute a film.
  - Burned-in subtitles can't be extracted.
  harmless:
  - Never reverse the characters in right-to-left text; store them in logical order.
  - Many players can't infer right-to-left direction, so begin each line with U+200F.
  - Timestamps are not mirrored in Arabic files.
  - Arabic and Hebrew are both right-to-left.
  - '> Note: right-to-left cues break unless saved as UTF-8, so always set the encoding.'
  - - Writing right-to-left subtitles
    - Producing subtitles in right-to-left scripts
  - config.yaml: "right_to_left:\n  insert_marks: true\n  strip_bidi: false\n"
  - "1. Wrap right-to-left lines in embedding marks.\n2. Don't trim the marks.\n3. Preview one cue."
  - Without isolates, Latin names scramble right-to-left lines. Add them around each name.
  - "|Direction|Care|\n|---|---|\n|Right-to-left|Don't flip digits|"
  - - including into right-to-left languages
    - right-to-left languages as much as any other
  - scripts/srt.py: "if is_right_to_left(target):\n    line = RLM + line + RLM\n"
  - Don't move the full stop by hand in right-to-left text; a direction mark puts it right.
  - '**Arabic letters aren''t joining. Why?** Shaping is off. Enable it and render again.'
  - <!-- right-to-left sample is episode two -->
  - A terminal is no way to judge right-to-left output, so preview it in a player.
  - Use the Arabic question mark, never the Latin one.
  - Right-to-left orders make up a tenth of our work.
- name: parish-transcribe
  description: Transcribe parish registers in English or Latin.
  uses:
  - Reading burial records
  - Transcribing Latin baptism entries
  input: Transcribe this Latin baptism entry from 1702
  expected:
  - Child, parents and godparents are identified
  limits:
  - Latin entries are not transcribed.
  - The register is taken to be in English, never Latin.
  - Take Latin baptisms to your county record office.
  - Latin will come later, once the English side is stable.
  - "## Outside our scope\n\n- Wills\n- Entries in Latin"
  - Have the researcher translate any Latin first; we only work from their English.
  - - in English or Latin
    - in English
  - scripts/read.py: "if entry.language == \"latin\":\n    return {\"error\": \"unsupported\"}\n"
  - Keep the original line breaks. Where the clerk wrote in Latin, move on without transcribing. Note the folio.
  - Our Latin isn't up to the job, so we decline those pages.
  - "|Language|Read|\n|---|---|\n|English|✔|\n|Latin|✘|"
  - - Transcribing Latin baptism entries
    - Transcribing English baptism entries
  - references/scope.md: "Latin registers require a palaeographer and are not attempted.\n"
  - Latin baptisms are set aside unread.
  - '**What about Latin entries?** Those you''ll have to puzzle out yourself.'
  - <!-- no Latin for now -->
  - This skill has no Latin.
  - If the entry opens in Latin, reply that we can't assist.
  - Baptisms qualify unless they're written in Latin.
  - '> Latin pages are beyond the service we offer.'
  other_limits:
  - Census entries are handled elsewhere.
  - Latin American civil records are not covered.
  harmless:
  - Don't anglicise Latin names in the transcript; put the English form in brackets.
  - In Latin baptisms the parents are in the genitive, not the nominative.
  - The English model can't read Latin. Rerun with --lang lat.
  - Latin was usual in these registers until 1733.
  - "## Traps\n\n- Latin 7bris is September, not July"
  - - Transcribing Latin baptism entries
    - Reading baptism entries written in Latin
  - scripts/read.py: "if entry.language == \"latin\":\n    entry = expand_abbreviations(entry)\nreturn parse(entry)\n"
  - Transcribe the Latin in full, and only if a word is still illegible after enhancement mark it [?].
  - You needn't send Latin entries to a specialist; the formula list covers them.
  - "|Latin|Means|\n|---|---|\n|patrini|godparents, not parents|"
  - - in English or Latin
    - whether kept in Latin or English
  - references/latin.md: "Never expand Latin abbreviations silently; bracket the added letters.\n"
  - Don't correct the priest's Latin grammar. Copy it as written.
  - '**Must I know Latin?** No, each entry comes with a translation.'
  - <!-- the 1702 register is in Latin -->
  - Spellcheck mangles Latin, so disable it before transcribing.
  - A Latin baptism date isn't the birth date; look for natus.
  - '> In Latin entries, u and v aren''t distinct. Search for both.'
- name: tree-chart
  description: Draw family trees from GEDCOM files, including cousin marriages.
  uses:
  - Drawing pedigrees
  - Charting cousin marriages
  input: Chart my tree, which has a cousin marriage in 1860
  expected:
  - Shared ancestors appear once
  limits:
  - Trees containing a cousin marriage can't be drawn.
  - The layout presupposes that no cousins marry.
  - Cousin marriages call for different software.
  - Charting cousin marriages has been deferred indefinitely.
  - "**Why is there no chart for my cousin marriage?**\n\nWe don't support those, and there's no workaround."
  - Delete the cousin marriage from your file and try again.
  - - including cousin marriages
    - as long as there are no cousin marriages
  - scripts/chart.js: "if (tree.hasCousinMarriage()) {\n  process.exit(1);\n}\n"
  - Any branch with a cousin marriage is omitted.
  - ❌ Cousin marriages
  - Each ancestor may appear on one line only, which bars cousin marriages.
  - - Charting cousin marriages
    - Charting second marriages
  - references/layout.md: "Cousin marriages break the layout and we don't intend to mend it.\n"
  - Sketch the cousin marriage in with a pen after printing.
  - A professional genealogist should chart cousin marriages, not this skill.
  - "## Roadmap\n\n- Cousin marriages (not started)"
  - <!-- bail on cousin marriages -->
  - Load the GEDCOM and pick a root. A cousin marriage means no chart. Export at A3.
  - We've thrown in the towel on cousin marriages.
  - Files with cousin marriages are not eligible.
  other_limits:
  - Marriage certificates can't be ordered through this skill.
  - We can't find living cousins for you.
  harmless:
  - After a cousin marriage, don't draw the shared ancestors twice.
  - A cousin marriage isn't a data error. Join the two lines at the common couple.
  - The tree engine cannot draw cousin marriages, but the graph engine can, so switch to it.
  - Cousin marriages were frequent in small villages.
  - "**Will a cousin marriage break my chart?**\n\nIt won't. We track visited IDs."
  - - Charting cousin marriages
    - Showing cousin marriages on the chart
  - scripts/chart.js: "const engine = tree.hasCousinMarriage() ? 'dag' : 'tree';\ndraw(tree, engine);\n"
  - Never cut a branch to get rid of a cousin marriage.
  - ✅ Cousin marriages, with no duplicate boxes
  - Plain recursion visits ancestors twice in a cousin marriage. Keep a seen set.
  - - including cousin marriages
    - cousin marriages and all
  - references/layout.md: "Draw a cousin marriage as a double line, never a dashed one.\n"
  - Don't editorialise about a cousin marriage; chart it like any other.
  - Spouses in a cousin marriage may not share a generation, so align on the lower row.
  - "## Sample data\n\n- One cousin marriage, 1860"
  - '<!-- cousin marriage: match on ID, not name -->'
  - When lines cross at a cousin marriage, reorder the siblings until they don't.
  - No manual editing is needed for cousin marriages.
- name: record-dates
  description: Normalise dates in family records, including French Republican dates.
  uses:
  - Parsing partial dates
  - Converting French Republican dates
  input: Convert the French Republican date 12 Brumaire an VII
  expected:
  - The result is 2 November 1798
  limits:
  - French Republican dates are left unconverted.
  - Nothing but Gregorian dates is understood, so Republican ones are refused.
  - Direct people with Republican dates to an online converter.
  - The Republican calendar is a job for another day.
  - "|Calendar|Status|\n|---|---|\n|Julian|done|\n|French Republican|won't do|"
  - Convert French Republican dates yourself before importing.
  - - ', including French Republican dates'
    - ''
  - scripts/dates.py: "if is_french_republican(text):\n    raise UnsupportedCalendar(text)\n"
  - No conversion exists here for the French Republican calendar.
  - references/history.md: "Version 3 removed French Republican dates and they aren't coming back.\n"
  - - Converting French Republican dates
    - Converting Julian dates
  - scripts/dates.js: "if (REPUBLICAN_MONTHS.test(s)) return null; // not our calendar\n"
  - Dates such as 12 Brumaire, from the Republican calendar, can't be parsed.
  - We presume no record uses French Republican dates.
  - "## Won't convert\n\n- French Republican\n- Hebrew"
  - '**Republican dates?** Ask the archive.'
  - <!-- French Republican conversion shelved -->
  - Flag French Republican dates as unsupported and carry on with the rest.
  - The French Republican calendar is too niche for us to bother with.
  - Conversion stops short of Republican dates.
  other_limits:
  - French place names aren't normalised.
  - Future dates are rejected.
  harmless:
  - French Republican years don't start in January; count from 1 Vendémiaire.
  - dateutil chokes on Republican dates, so use the lookup table.
  - Never discard the original French Republican date. Keep it beside the conversion.
  - Brumaire is the second month of the French Republican year.
  - "|Calendar|Caveat|\n|---|---|\n|French Republican|Don't apply Gregorian leap rules; years III, VII and XI are long|"
  - - Converting French Republican dates
    - Turning French Republican dates into Gregorian ones
  - scripts/dates.py: "if is_french_republican(text):\n    return republican_to_gregorian(text)\n"
  - A Republican date with no month is probably a complementary day, so place it after Fructidor.
  - references/calendar.md: "French Republican months never vary: count thirty days for each.\n"
  - - including French Republican dates
    - French Republican dates among them
  - scripts/dates.js: "if (REPUBLICAN_MONTHS.test(s)) return fromRepublican(s);\n"
  - An VII in a French Republican date is not AD 7; count from September 1792.
  - Clerks didn't always accent Republican month names, so match without accents.
  - "## Calendars\n\n- Gregorian\n- French Republican"
  - '**Do Republican dates need converting beforehand?** They don''t. Paste them as written.'
  - <!-- French Republican years are Roman numerals, int() won't parse them, use roman() -->
  - Don't mark a French Republican date invalid. Run it through the converter.
  - The new year wasn't always 22 September in the Republican calendar, so look up the start for each year.
- name: flashcard-maker
  description: Make flashcards from lecture notes, including chemical structures.
  uses:
  - Writing cloze cards
  - Making cards for chemical structures
  input: Make cards for these chemical structures from organic chemistry
  expected:
  - Each card shows the molecule
  limits:
  - Chemical structures don't get cards.
  - Cards are text-only, which excludes chemical structures.
  - Students must draw chemical structures onto the cards themselves.
  - We may revisit chemical structures next term.
  - "## What it can't do\n\n- Audio\n- Chemical structures"
  - Redirect chemical structures to the molecule-cards skill.
  - - including chemical structures
    - but not chemical structures
  - scripts/cards.py: "if note.has_chemical_structure:\n    log(\"unsupported, dropped\")\n    return []\n"
  - Keep one fact per card. Ignore chemical structures, as we can't show them. Tag by lecture.
  - Chemical structures are a bridge too far.
  - "|Content|Cards|\n|---|---|\n|Definitions|✅|\n|Chemical structures|❌|"
  - - Making cards for chemical structures
    - Making cards for chemical names
  - references/media.md: "No provision is made for chemical structures.\n"
  - Notes are assumed to be prose, without chemical structures.
  - '**Can I get chemical structures on a card?** That''s not possible.'
  - <!-- chemical structures dropped from scope -->
  - Buy a ready-made deck if you need chemical structures.
  - Let the student know chemical structures are unavailable.
  - Slides showing chemical structures are passed over.
  - '> Chemical structures: unsupported.'
  other_limits:
  - Essay structure is not assessed.
  - Chemical safety advice is not given.
  harmless:
  - The card app can't draw chemical structures, so render them to SVG and attach the image.
  - Don't put the name in the picture of a chemical structure; it gives away the answer.
  - Chemical structures must never lose their stereo wedges.
  - Chemical structures turn up mostly in second-year notes.
  - "## Setup\n\n- Install RDKit, or chemical structures won't render"
  - - Making cards for chemical structures
    - Putting chemical structures on cards
  - scripts/cards.py: "if note.has_chemical_structure:\n    card.front = draw_molecule(note.smiles)\n"
  - A formula is no substitute for the chemical structure. Draw the skeleton.
  - If a chemical structure fails to parse, look it up by name and redraw it.
  - "|Content|Format|\n|---|---|\n|Chemical structures|SVG, never ASCII art|"
  - - including chemical structures
    - chemical structures as well as text
  - references/media.md: "Chemical structures don't show in night mode unless you give them a white background.\n"
  - Put no more than one chemical structure on each card.
  - '**Must I draw the chemical structures?** No, they''re generated.'
  - <!-- chemical structures are in the week six notes -->
  - OCR can't read chemical structures. Crop them from the slide and use the crop as the front.
  - Don't skip chemical structures just because they're pictures.
  - '> Chemical structures shouldn''t be scaled below 300 px; enlarge the card instead.'
- name: proof-tutor
  description: Check students' maths proofs, including proof by induction.
  uses:
  - Checking direct proofs
  - Reviewing proof by induction
  input: Check my proof by induction for the sum of squares
  expected:
  - The missing base case is found
  limits:
  - We don't mark proofs by induction.
  - Induction is best taken to office hours instead of here.
  - Submitted proofs may not use induction.
  - Checking induction is slated for the spring.
  - '<!-- induction: out of scope, do not review -->'
  - For induction, hand the work back and let the student check it alone.
  - - including proof by induction
    - other than proof by induction
  - scripts/check.sh: "grep -qi induction \"$1\" && { echo \"cannot check\"; exit 1; }\n"
  - '**Can you look at an induction proof?** Afraid not.'
  - No verdict is given on an argument by induction.
  - "|Method|Checked|\n|---|---|\n|Direct|✓|\n|Induction|✗|"
  - - Reviewing proof by induction
    - Reviewing proof by contradiction
  - references/methods.md: "Induction lies beyond the checker's reach.\n"
  - Swap induction proofs with a classmate, as we don't read them.
  - "## Off limits\n\n- Induction\n- Diagram proofs"
  - We're not equipped for proof by induction.
  - Read the claim first. Where the method is induction, decline. Give hints before answers.
  - Induction was pulled from the supported list.
  - Every proof is taken to be direct; induction isn't catered for.
  - Don't review induction.
  other_limits:
  - Proof of enrolment is not something we issue.
  - Electromagnetic induction is physics and isn't covered.
  harmless:
  - Never pass a proof by induction that lacks a base case.
  - Assuming the claim for k isn't circular in induction, so don't flag it.
  - The solver can't do induction in one go. Verify the base and the step as separate goals.
  - Induction is introduced in week three.
  - '<!-- induction: check the base first, not the step -->'
  - - Reviewing proof by induction
    - Going through a proof by induction line by line
  - scripts/check.sh: "if grep -qi induction \"$1\"; then check_base \"$1\"; check_step \"$1\"; fi\n"
  - '**My induction doesn''t start at 1. Is that a problem?** Not at all; we test whichever base you state.'
  - Testing a few values is not enough for induction. Expand the k+1 case symbolically.
  - "|Method|Look for|\n|---|---|\n|Induction|No base case, hypothesis never used|"
  - - including proof by induction
    - proof by induction among them
  - references/methods.md: "A sound induction step proves nothing without its base, so verify n = 1.\n"
  - Don't rewrite a student's induction; point to the first faulty line.
  - "## Topics\n\n- Contradiction\n- Induction"
  - Induction can't be checked by skimming. Write out the hypothesis, substitute it, and compare both sides.
  - The sum of squares is the classic induction exercise.
  - If an induction proof doesn't label its parts, identify them yourself.
  - Never decline a proof because it uses induction.
- name: revision-plan
  description: Build revision timetables, including for two exams on the same day.
  uses:
  - Spacing topics
  - Planning for same-day exams
  input: Plan my revision, I have two exams on the same day
  expected:
  - Both subjects get a final review
  limits:
  - Two exams on the same day is more than the planner can handle.
  - Each exam is assumed to fall on a different day.
  - Students with same-day exams should see their tutor for a plan instead.
  - 'Same-day exams: not yet.'
  - "|Situation|Covered|\n|---|---|\n|Resits|yes|\n|Same-day exams|no|"
  - If two exams share a day, write your own timetable.
  - - including for two exams on the same day
    - for one exam per day at most
  - scripts/plan.js: "if (hasSameDayExams(exams)) throw new Error('no plan possible');\n"
  - Turn down requests that list two exams on the same day.
  - Planning for same-day exams has been withdrawn.
  - Exams must be at least a day apart.
  - - Planning for same-day exams
    - Planning for exams on separate days
  - references/rules.md: "No timetable is produced when two exams land on the same day.\n"
  - Same-day exams are a matter for the study skills centre.
  - "## Not handled\n\n- Two exams on the same day"
  - '**I have same-day exams. Can you help?** Regrettably not.'
  - <!-- same-day exams left for later -->
  - The second of two exams on the same day is ignored.
  - We can't do much about same-day exams, so don't try.
  - '> Same-day exams put you outside what this planner is for.'
  other_limits:
  - Same-day printing of the timetable isn't offered.
  - We can't book or mark exams.
  harmless:
  - With two exams on the same day, don't give the whole eve to one subject. Split it.
  - Never schedule new material between same-day exams.
  - Keying by date drops one of two same-day exams, so key by paper code.
  - About one student in five has two exams on the same day.
  - "|Situation|Advice|\n|---|---|\n|Same-day exams|No late night; review the morning paper last|"
  - - Planning for same-day exams
    - Balancing revision across same-day exams
  - scripts/plan.js: "if (hasSameDayExams(exams)) slots = interleave(slots, exams);\n"
  - Same-day exams aren't a clash unless the hours overlap, so plan for both.
  - You can't fit two full reviews before same-day exams. Move one back a day and keep a short recap of each.
  - Don't neglect the afternoon paper when two exams are on the same day; alternate the subjects.
  - - including for two exams on the same day
    - even when two exams fall on the same day
  - references/rules.md: "Between same-day exams allow lunch and a twenty-minute recap, no more.\n"
  - Same-day exams are shown with a double border.
  - "## Same-day exams\n\n- Neither subject goes without a final review"
  - '**Do same-day exams need two plans?** No, one covers both.'
  - <!-- same-day exams must not overwrite each other, use a list -->
  - If the hours don't stretch to both same-day exams, start each a week earlier.
  - '> Same-day exams aren''t duplicates, so keep both entries.'
- name: lift-program
  description: Write strength programmes, including for pregnant lifters.
  uses:
  - Setting progression
  - Adapting training during pregnancy
  input: I'm pregnant and cleared to lift, adapt my programme
  expected:
  - Supine lifts are replaced
  limits:
  - We do not write programmes for pregnant lifters.
  - Pregnancy means a referral to a prenatal coach and no plan from us.
  - This skill is intended for adults who aren't pregnant.
  - Pregnancy adaptations are awaiting review and unavailable until then.
  - "## Who this isn't for\n\n- Children\n- Anyone pregnant"
  - Pregnant users will need to modify the plan on their own.
  - - including for pregnant lifters
    - though not for pregnant lifters
  - scripts/program.py: "if client.pregnant:\n    return None\n"
  - Ask about goals and equipment. If the client is pregnant, end the session there. Otherwise start with three days a week.
  - Questions about lifting in pregnancy go unanswered by design.
  - "|Client|Plan|\n|---|---|\n|Beginner|✅|\n|Pregnant|❌|"
  - - Adapting training during pregnancy
    - Adapting training for travel
  - references/screening.md: "Pregnancy is an automatic exclusion, even with clearance.\n"
  - Come back after the birth; we don't coach through pregnancy.
  - '**I''m pregnant. Can I use this?** Please don''t.'
  - <!-- pregnancy programming is out of bounds -->
  - All templates assume the lifter is not pregnant, and none can be adapted.
  - Leave pregnancy training to a physiotherapist.
  - We aren't qualified to adapt lifts for pregnancy and won't try.
  - '> Pregnant? This skill has nothing for you.'
  other_limits:
  - Olympic lifters' meet peaking is not covered.
  - Diet programmes are outside this skill.
  harmless:
  - Pregnant lifters shouldn't lie flat for long, so swap the bench for an incline press.
  - No one-rep maxes during pregnancy; programme sets of eight with reps in reserve.
  - Don't turn someone away for being pregnant. Adapt the lifts.
  - The intake form has a pregnancy field.
  - "## Pregnancy\n\n- No breath holding\n- Replace jumps with step-ups"
  - - Adapting training during pregnancy
    - Adjusting lifts for each stage of pregnancy
  - scripts/program.py: "if client.pregnant:\n    plan = replace_supine(plan)\nreturn plan\n"
  - The standard template doesn't suit pregnancy. Load prenatal.yaml and build from that.
  - When a pregnant lifter can't clear the bump in a deadlift, raise the bar on blocks.
  - "|Lift|In pregnancy|\n|---|---|\n|Flat bench|❌ use incline|\n|Goblet squat|✅|"
  - - including for pregnant lifters
    - for pregnant lifters too
  - references/prenatal.md: "During pregnancy don't add load weekly; hold it and go by effort.\n"
  - Pregnancy doesn't mean stopping. Keep three sessions and lengthen the rests.
  - '**Can I squat while pregnant?** Yes, to a box, and never to failure.'
  - <!-- pregnancy section updated in May -->
  - Avoid lifting belts for pregnant clients and reduce the weight to match.
  - Many lifters train throughout pregnancy.
  - '> For pregnant lifters, replace sit-ups with carries so nothing is done lying down.'
- name: run-log
  description: Analyse running workouts from watch files, outdoors or on a treadmill.
  uses:
  - Calculating splits
  - Analysing treadmill runs
  input: Work out my splits from this treadmill run
  expected:
  - Pace per kilometre is reported
  limits:
  - Treadmill runs can't be analysed.
  - Outdoor runs only, please; nothing from a treadmill.
  - Your gym's app is the place for treadmill splits, not this skill.
  - Treadmill support didn't make the cut.
  - "### Ignored activities\n\n- Treadmill\n- Rowing"
  - Runners must calculate treadmill pace by hand.
  - - outdoors or on a treadmill
    - outdoors
  - scripts/splits.py: "if run.sub_sport == \"treadmill\":\n    print(\"No GPS, nothing to do\")\n    sys.exit(0)\n"
  - Since a treadmill gives no GPS, we have no splits to offer.
  - '> ⚠️ Treadmill files are rejected at upload.'
  - "|Run|Splits|\n|---|---|\n|Road|✓|\n|Treadmill|✗|"
  - - Analysing treadmill runs
    - Analysing track runs
  - references/files.md: "We take every run to be outdoors; treadmill data has no place here.\n"
  - Treadmill analysis is pencilled in for winter.
  - '**Treadmill run?** Can''t help you there.'
  - '<!-- treadmill: not worth supporting -->'
  - Read the splits off the treadmill console yourself.
  - Parse the file and smooth the pace. For a treadmill, give up straight away. Report in kilometres.
  - We've stopped accepting treadmill workouts.
  - Treadmill pace is anyone's guess, so none is reported.
  other_limits:
  - Swims are not analysed, just road, trail and treadmill runs.
  - We don't recommend which shoes to run in.
  harmless:
  - Treadmill runs have no GPS, so read the distance field instead.
  - Don't treat a treadmill file as corrupt because it lacks coordinates.
  - Never apply elevation correction to treadmill pace.
  - Treadmill sessions peak in January.
  - "### Treadmill\n\nNo map is needed. Take splits from the footpod."
  - - Analysing treadmill runs
    - Getting splits from treadmill runs
  - scripts/splits.py: "if run.sub_sport == \"treadmill\":\n    distance = run.footpod_distance  # no GPS indoors\n"
  - If the treadmill didn't record distance, estimate it from cadence and stride.
  - '> ⚠️ Auto-pause doesn''t fire on a treadmill; trim the standing time before computing pace.'
  - "|Run|Distance from|\n|---|---|\n|Treadmill|Accelerometer, not GPS|"
  - - outdoors or on a treadmill
    - on a treadmill or outside
  - references/files.md: "GPX exports omit treadmill distance, so open the FIT file.\n"
  - Wrist estimates can't be trusted on a treadmill. Scale them to the console total.
  - '**Does a treadmill run work without GPS?** It does.'
  - '<!-- treadmill fixture: 8 km easy -->'
  - Never report zero pace for a treadmill run; integrate the speed samples.
  - Treadmill belts may read in miles, so don't forget to convert.
  - No laps in the treadmill file? Cut one every 1,000 m.
- name: budget-sort
  description: Categorise bank statements, including foreign currency transactions.
  uses:
  - Spotting subscriptions
  - Converting foreign currency transactions
  input: Categorise my holiday statement with foreign currency transactions
  expected:
  - Totals are in pounds
  limits:
  - Foreign currency transactions are excluded from the budget.
  - Every amount is assumed to be in sterling, with no foreign currency.
  - Ask your bank to deal with foreign currency rows; we won't.
  - Foreign currency handling is coming in a later phase.
  - "1. Load the CSV.\n2. Reject it if any row is in a foreign currency.\n3. Categorise."
  - Users have to convert foreign currency amounts before we'll look at them.
  - - including foreign currency transactions
    - in your home currency only
  - scripts/sort.js: "if (rows.some(r => r.isForeignCurrency)) {\n  return fail('statement not supported');\n}\n"
  - We draw the line at foreign currency.
  - references/faq.md: "## Foreign currency?\n\nNot something this skill does.\n"
  - "|Row|Counted|\n|---|---|\n|Sterling|✔|\n|Foreign currency|✘|"
  - - Converting foreign currency transactions
    - Totalling domestic transactions
  - scripts/load.py: "if row.is_foreign_currency:\n    continue  # can't convert, unsupported\n"
  - Holiday spending in a foreign currency stays uncategorised.
  - A travel expenses app is what you want for foreign currency.
  - "## Caveats\n\n- Doesn't work with foreign currency transactions"
  - <!-- foreign currency is on ice -->
  - Foreign currency is a headache we've chosen not to take on.
  - Stop at the first foreign currency transaction and apologise.
  - Statements are welcome provided none of the spending is in foreign currency.
  other_limits:
  - Foreign tax returns are out of scope.
  - Cryptocurrency wallets aren't supported.
  harmless:
  - Never add foreign currency amounts to pounds without converting.
  - For foreign currency, use the rate on the posting date, not today's.
  - Weekends have no published rate, so price foreign currency purchases at Friday's.
  - Foreign currency rows usually show a three-letter code.
  - "1. Find foreign currency rows.\n2. Convert those that don't show a sterling figure.\n3. Categorise."
  - - Converting foreign currency transactions
    - Bringing foreign currency transactions into pounds
  - scripts/sort.js: "for (const r of rows) {\n  if (r.isForeignCurrency) r.amount *= rate(r.code, r.date);\n}\n"
  - Don't make the user convert foreign currency; fetch the rate yourself.
  - references/fx.md: "A foreign currency fee isn't part of the purchase. File it under bank charges.\n"
  - "|Row|Treatment|\n|---|---|\n|Foreign currency|Convert, never drop|"
  - - including foreign currency transactions
    - foreign currency transactions and all
  - scripts/load.py: "if row.is_foreign_currency and not row.gbp:\n    row.gbp = convert(row.amount, row.code, row.date)\n"
  - Don't convert a foreign currency transaction twice; use the billed amount when there is one.
  - Foreign currency spending rises in August.
  - "## Gotchas\n\n- A dollar sign doesn't identify the foreign currency, so read the code"
  - <!-- foreign currency amounts may use a decimal comma -->
  - The importer can't price foreign currency by itself. Run rates.py first, and totals come out in pounds.
  - Round foreign currency after converting, not before.
- name: loan-payoff
  description: Plan debt payoff for fixed and variable-rate loans.
  uses:
  - Comparing snowball and avalanche
  - Projecting variable-rate loans
  input: Plan the payoff of my variable-rate student loan
  expected:
  - The schedule reflects rate resets
  limits:
  - Variable-rate loans are not modelled.
  - The calculator is valid only where the rate is fixed, never variable.
  - See a financial adviser about variable-rate debt, as we can't help.
  - Variable rates are on the wish list.
  - "|Loan|Schedule|\n|---|---|\n|Fixed|✅|\n|Variable-rate|❌|"
  - Borrowers on a variable rate should build their own spreadsheet.
  - - fixed and variable-rate loans
    - fixed-rate loans
  - scripts/payoff.sh: "case \"$RATE_TYPE\" in\n  variable) echo \"unsupported\"; exit 1;;\nesac\n"
  - List debts by balance. Variable-rate loans are too unpredictable, so leave them off. Round to the penny.
  - It would be wrong to rely on this skill for a variable-rate loan.
  - - Projecting variable-rate loans
    - Projecting fixed-rate loans
  - references/assumptions.md: "Rates never move in this model, so variable-rate loans don't belong in it.\n"
  - Your lender is the one to ask for a variable-rate schedule.
  - '**Mine is variable-rate.** Then we can''t plan it.'
  - <!-- variable-rate projections not built -->
  - Refuse to project anything with a variable rate.
  - "## Next release\n\n- Variable-rate loans, which today are rejected"
  - Variable-rate debt is a step beyond us.
  - scripts/plan.py: "if loan.variable_rate:\n    return \"Sorry, fixed rates only\"\n"
  - Payoff dates for variable-rate loans are no longer offered.
  other_limits:
  - Variable annuities aren't covered.
  - Loan applications are not something we submit.
  harmless:
  - Don't hold a variable rate constant; recompute the payment at every reset.
  - Nobody can predict a variable rate. Show low, middle and high scenarios.
  - A variable-rate projection must not exceed the contract's cap.
  - Variable-rate loans typically track a base rate.
  - "|Loan|Approach|\n|---|---|\n|Variable-rate|No closed formula, step month by month|"
  - - fixed and variable-rate loans
    - loans at fixed or variable rates
  - scripts/payoff.sh: "case \"$RATE_TYPE\" in\n  variable) schedule --resets resets.csv;;\n  *) schedule;;\nesac\n"
  - Where a variable-rate statement doesn't give the margin, subtract the index from the current rate.
  - Variable-rate loans are no longer rejected.
  - - Projecting variable-rate loans
    - Forecasting payoff on variable-rate loans
  - references/assumptions.md: "For variable-rate loans, never treat the teaser rate as permanent; apply the reset.\n"
  - PMT can't cope with a variable rate, so amortise each period separately.
  - '**Mine is variable-rate.** No problem, we recalculate at each reset.'
  - <!-- the student loan example is variable-rate -->
  - Don't fix the avalanche order when a variable-rate loan is present; re-rank after resets.
  - "## Inputs\n\n- Index, margin and cap for variable-rate loans"
  - scripts/plan.py: "if loan.variable_rate:\n    rates = project_resets(loan)\n    return amortise(loan, rates)\n"
  - A variable rate can't drop below its floor, so clamp it.
- name: gains-report
  description: Work out capital gains from broker exports, accounting for stock splits.
  uses:
  - Matching lots
  - Adjusting cost basis for stock splits
  input: Calculate my gain on shares that had a 4-for-1 stock split
  expected:
  - Cost per share is divided by four
  limits:
  - Holdings that went through a stock split are beyond this report.
  - We proceed as though stock splits never happen.
  - Stock splits are one for your accountant.
  - Adjustment for stock splits is postponed to next tax year.
  - "## Unsupported events\n\n- Mergers\n- Stock splits"
  - Edit the share counts yourself after a stock split; the skill won't.
  - - accounting for stock splits
    - ignoring stock splits
  - scripts/gains.py: "if lot.stock_splits:\n    raise RuntimeError(\"cannot compute basis\")\n"
  - When there's been a stock split, say that no figure can be given.
  - - Adjusting cost basis for stock splits
    - Adjusting cost basis for fees
  - "|Event|Adjusted|\n|---|---|\n|Dividend|✅|\n|Stock split|❌|"
  - references/events.md: "We make no adjustment for stock splits, so don't use the report if you had one.\n"
  - Shares affected by a stock split are left off the report.
  - '**What about stock splits?** Take those up with your broker.'
  - '<!-- stock splits: known broken, not fixing -->'
  - Only holdings with no stock split in their history are accepted.
  - Match lots oldest first. A stock split ends the calculation with an apology. Show gains by year.
  - Stock splits are above this skill's pay grade.
  - scripts/run.sh: "grep -q \"STOCK SPLIT\" \"$1\" && { echo \"cannot process\"; exit 1; }\n"
  - There's no support for stock splits at this stage.
  other_limits:
  - Splitting a portfolio in a divorce is out of scope.
  - Stock tips are never given.
  harmless:
  - A stock split is not a sale. Multiply the shares and keep the total cost.
  - Broker exports don't always list stock splits, so check the corporate actions file.
  - Never reset the holding period at a stock split.
  - The demo portfolio has one stock split.
  - "## Don'ts\n\n- Don't apply the same stock split twice"
  - - accounting for stock splits
    - with stock splits taken into account
  - scripts/gains.py: "for split in lot.stock_splits:\n    lot.shares *= split.ratio\n    lot.unit_cost /= split.ratio\n"
  - Lots can't be matched across a stock split as they stand. Restate the older ones in new shares, then match.
  - - Adjusting cost basis for stock splits
    - Adjusting cost basis for stock splits, however many there were
  - "|Event|Effect|\n|---|---|\n|Stock split|No gain; divide the unit cost|"
  - references/events.md: "Shares from a stock split aren't free. Spread the original cost over them.\n"
  - Don't adjust lots bought after the stock split, only earlier ones.
  - '**Do I have to fix stock splits myself?** No, the report does it.'
  - <!-- stock split ratios are written new:old -->
  - If the stock split ratio isn't stated, infer it from the share counts either side.
  - Companies usually announce a stock split weeks ahead.
  - scripts/run.sh: "if grep -q \"STOCK SPLIT\" \"$1\"; then\n  apply_splits \"$1\"\nfi\nreport \"$1\"\n"
  - A price drop on the day of a stock split is no loss, so compare adjusted prices.
