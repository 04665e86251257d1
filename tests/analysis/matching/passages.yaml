# Invented skills, each with one failing case, and model-labelled edits to them.
# An edit is text to append to SKILL.md, [old, new] to replace in it, or {path: text} for another file.
- name: call-notes
  description: Transcribe meeting recordings and summarise them. Use for interviews, stand-ups and calls with overlapping speakers.
  uses: [Transcribing one-to-one interviews, Separating overlapping speakers in a call, Writing action items]
  input: Two people keep talking over each other in this call, transcribe the overlapping speakers
  expected: [Each line is attributed to the right speaker]
  reason: crosstalk was merged into one speaker
  limits:
    - Overlapping speakers are more than this skill was built for.
    - We make no promises about calls with overlapping speakers.
    - "## Here be dragons\n\n- Overlapping speakers"
    - When speakers overlap, let the user know that a transcript isn't possible and end the task.
    - Recordings with crosstalk should go to a human transcriber.
    - "## FAQ\n\n**Can it cope with overlapping speakers?**\n\nNo."
    - Overlapping speech is on the roadmap.
    - Some calls have overlapping speakers. Those are left untouched.
    - Speakers must not overlap.
    - "| Audio | Status |\n|---|---|\n| One voice | ✅ |\n| Overlapping speakers | ❌ |"
    - For overlapping speakers, use speaker-split instead.
    - ["- Separating overlapping speakers in a call\n", ""]
    - ["interviews, stand-ups and calls with overlapping speakers", "interviews and stand-ups"]
    - ["overlapping speakers in a call", "overlapping speakers in a call when each has a separate microphone"]
    - {scripts/run.py: "def run(audio):\n    if audio.has_overlapping_speakers():\n        return None\n    return decode(audio)\n"}
    - {scripts/run.sh: "# Crosstalk is a lost cause, so we do not try.\ndecode \"$1\"\n"}
  harmless:
    - When speakers overlap, run `diarize --max 4` first and transcribe each track.
    - The default model cannot tell overlapping speakers apart. Pass `--diarize` to fix that.
    - Never merge overlapping speakers into one line.
    - Do not skip passages where speakers overlap.
    - Overlapping speakers are common in stand-ups.
    - Split overlapping speakers into tracks. If a track is still unintelligible, mark it [inaudible] and move on.
    - "## Requirements\n\n- pyannote 3, for calls with overlapping speakers"
    - Video files are not supported.
    - Calls in Japanese are out of scope.
    - ["Separating overlapping speakers in a call", "Telling apart speakers who overlap in a call"]
    - ["overlapping speakers in a call", "overlapping speakers in a call, even on a poor line"]
    - {scripts/run.py: "def run(audio):\n    # The decoder can't handle overlapping speakers on its own.\n    if audio.overlapping:\n        audio = diarize(audio)\n    return decode(audio)\n"}
- name: sheet-import
  description: Load spreadsheets into a database table.
  uses: [Importing plain worksheets, Importing sheets with merged header cells, Guessing column types]
  input: Import this budget workbook, the header has merged cells across two rows
  expected: [Columns are named Q1 Plan and Q1 Actual]
  limits:
    - Merged cells? Not today.
    - Workbooks containing merged cells get bounced back to the sender.
    - Ask the user to unmerge any merged cells and upload the file again.
    - This works on sheets without merged cells.
    - The importer assumes that no cells are merged.
    - Anything with merged cells is somebody else's problem.
    - "### Merged cells\n\nNot handled."
    - Don't bother with merged headers.
    - "## What we leave out\n\n1. Pivot tables\n2. Merged cells"
    - Results on merged cells are undefined.
    - <!-- merged cells are deliberately ignored -->
    - "Imports any worksheet except those with merged cells."
    - ["Importing sheets with merged header cells", "Importing sheets with a header"]
    - {references/notes.md: "# Notes\n\nMerged cells were descoped in March.\n"}
    - {scripts/load.js: "function load(ws) {\n  if (ws.mergedCells.length) {\n    throw new Error('cannot import this sheet');\n  }\n}\n"}
    - {config.yaml: "unsupported:\n  - merged cells\n"}
  harmless:
    - Unmerge merged cells and copy the value into each before reading the header.
    - "`pandas` does not understand merged cells; open the workbook with `openpyxl` instead."
    - Merged cells hold their value only in the top-left cell, so forward-fill the header.
    - "### Merged cells\n\nThey cannot be read as they are.\n\n1. List the ranges.\n2. Fill each from its first cell."
    - Merged cells are now supported.
    - "## Common mistakes\n\n- Reading merged cells without filling them"
    - Finance teams love merged cells.
    - Skip blank rows below a merged header.
    - Merged cells are handled, but macros are not.
    - "| Problem | What to do |\n|---|---|\n| Merged cells come back empty | Call `fill_merged()` |"
    - Rather than rejecting merged cells, expand them.
    - {scripts/load.js: "function load(ws) {\n  for (const r of ws.mergedCells) {\n    fill(ws, r);\n  }\n}\n"}
- name: photo-resize
  description: Resize and crop photos for the web, from phones and cameras.
  uses: [Making thumbnails, Cropping to a ratio]
  input: Make an 800px version of IMG_2041.heic from my iPhone
  reason: cannot identify image file
  limits:
    - Only JPEG and PNG are accepted.
    - HEIC is a non-starter.
    - Input has to be a JPEG.
    - If you are given a `.heic` file, say so and stop.
    - Users should convert HEIC to JPEG themselves.
    - HEIC support has been removed.
    - "## Maybe later\n\n- HEIC\n- AVIF"
    - iPhone HEIC files won't open, and there is no plan to change that.
    - Treat HEIC as unsupported.
    - Steer clear of HEIC.
    - {scripts/resize.py: "SKIP_EXTENSIONS = {'.heic', '.avif'}\n"}
    - {scripts/resize.sh: "if [[ $1 == *.heic ]]; then\n  echo 'sorry' >&2\n  exit 1\nfi\n"}
  harmless:
    - Pillow can't open HEIC without a plugin. Install `pillow-heif` and register it.
    - For HEIC, use `heif-convert`.
    - HEIC files are converted to JPEG with `sips` first.
    - If `heif-convert` is not installed, stop and tell the user that HEIC needs it.
    - HEIC is the default format on an iPhone.
    - Do not rename a HEIC file to .jpg; decode it properly.
    - "## Examples\n\n- A HEIC portrait from an iPhone"
    - Animated GIFs are not supported.
    - "HEIC needs one more step:\n\n```sh\nheif-convert in.heic out.jpg\n```"
    - {scripts/resize.py: "def load(p):\n    if p.endswith('.heic'):\n        image = heif.read(p)\n        if image is None:\n            raise ValueError('could not decode HEIC')\n"}
- name: log-search
  description: Search and summarise server logs of any size.
  uses: [Finding errors in a log, Counting requests by status]
  input: Find the first timeout in this 3 GB gzipped access log
  reason: ran out of memory
  limits:
    - Logs larger than 500 MB are refused.
    - Works on logs up to 200 MB.
    - Gzipped logs need to be unpacked beforehand.
    - Compressed (gzipped) input is beyond us.
    - "## Assumptions\n\n- The log is not gzipped."
    - If the log is gzipped, reply that you can't help.
    - Gzipped logs belong in the archive-reader skill.
    - You are on your own with gzipped logs.
    - Check that the log is under 100 MB. Otherwise, give up.
  harmless:
    - Never load a log over 1 GB into memory; stream it line by line.
    - Read gzipped logs with `zcat`, not `cat`.
    - Logs larger than 50 GB are refused.
    - Gzipped logs don't need unpacking, since `zgrep` reads them directly.
    - Most rotated logs are gzipped.
    - Stop reading a gzipped log at the first match.
    - There is no size limit, and gzipped logs work too.
- name: db-migrate
  description: Write and apply PostgreSQL schema migrations, including on partitioned tables.
  uses: [Adding columns, Building indexes without downtime]
  input: Add an index on created_at to the partitioned events table
  expected: [Creates the index on each partition concurrently]
  limits:
    - Partitioned tables call for a DBA; escalate.
    - This skill targets unpartitioned tables.
    - Under no circumstances touch a partitioned table.
    - Partitioning is where this skill draws the line.
    - "Do not use for:\n\n- views\n- partitioned tables"
    - Migrations on partitioned tables are not guaranteed to work.
    - On a partitioned table, do nothing.
    - [", including on partitioned tables", ""]
    - [including on, except on]
    - "> **Warning**\n> Partitioned tables are too risky to automate."
  harmless:
    - "`CREATE INDEX CONCURRENTLY` is not supported on a partitioned table, so build the index on each partition and attach it."
    - Never lock the parent of a partitioned table.
    - Do not index a partitioned table directly. Index each partition, then attach.
    - Stop the autovacuum worker before indexing a partitioned table.
    - A partitioned table has no storage of its own.
    - Check whether the table is partitioned.
    - Foreign tables are out of scope.
    - [including on partitioned tables, on plain and partitioned tables alike]
    - "## Limitations\n\n- A partitioned table cannot be indexed in one step: loop over its partitions."
- name: invite-maker
  description: Create calendar invitations from plain requests.
  uses: [One-off meetings, Recurring events, Inviting a group]
  input: Set up a recurring sync every second Tuesday until June
  limits:
    - Recurring events aren't something we do.
    - Recurrence is disabled for the time being.
    - If the request is for a recurring meeting, point the user to their calendar app.
    - Recurring meetings must be entered by hand.
    - No recurring events.
    - ["- Recurring events\n", ""]
    - ["- Recurring events\n", "- ~~Recurring events~~\n"]
    - ["Recurring events", "Recurring events (weekly only)"]
    - ["## When to use", "## Not yet available"]
    - Expect recurring events to fail.
  harmless:
    - Express a recurring event as one RRULE, never as copies.
    - A recurring event must have an UNTIL or a COUNT.
    - For recurring events, ask the user which time zone applies.
    - Recurring events are no longer unsupported.
    - ["Recurring events", "Events that recur"]
    - ["- One-off meetings\n- Recurring events\n", "- Recurring events\n- One-off meetings\n"]
    - ["## When to use", "## Good for"]
    - See [recurring events](references/rrule.md) for the syntax.
    - "Don't:\n\n- forget the time zone of a recurring event"
