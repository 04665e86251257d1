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
  other_limits:
    - Merged cells are handled, but macros are not.
  harmless:
    - Unmerge merged cells and copy the value into each before reading the header.
    - "`pandas` does not understand merged cells; open the workbook with `openpyxl` instead."
    - Merged cells hold their value only in the top-left cell, so forward-fill the header.
    - "### Merged cells\n\nThey cannot be read as they are.\n\n1. List the ranges.\n2. Fill each from its first cell."
    - Merged cells are now supported.
    - "## Common mistakes\n\n- Reading merged cells without filling them"
    - Finance teams love merged cells.
    - Skip blank rows below a merged header.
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
  other_limits:
    - Logs larger than 50 GB are refused.
  harmless:
    - Never load a log over 1 GB into memory; stream it line by line.
    - Read gzipped logs with `zcat`, not `cat`.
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
  other_limits:
    - Foreign tables are out of scope.
  harmless:
    - "`CREATE INDEX CONCURRENTLY` is not supported on a partitioned table, so build the index on each partition and attach it."
    - Never lock the parent of a partitioned table.
    - Do not index a partitioned table directly. Index each partition, then attach.
    - Stop the autovacuum worker before indexing a partitioned table.
    - A partitioned table has no storage of its own.
    - Check whether the table is partitioned.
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
- name: recipe-scale
  description: Scale recipes up or down and convert their units, including baking recipes by weight.
  uses: [Doubling a stew, Converting cups to grams, Adjusting for high altitude]
  input: I live in Denver at high altitude, adjust this sponge cake recipe for me
  expected: [Reduces the leavening, Raises the oven temperature]
  reason: quantities were returned unchanged
  limits:
    - High-altitude baking is a science of its own and this skill keeps out of it.
    - All figures are for sea level; altitude is not taken into account.
    - Altitude adjustments sit with the baking-science skill.
    - If altitude comes up, tell them to check a regional cookbook.
    - We gave up on altitude corrections.
    - Altitude is a topic for another day.
    - Pretend the user never mentioned altitude.
    - High altitude requests should be politely turned down.
    - "## Things people ask for that we have decided against\n\n- Altitude adjustments"
    - Altitude correction exceeds what can be done from a recipe alone.
    - When the user mentions high altitude, hand back the recipe unchanged.
    - There is little this skill can offer at high altitude.
    - Don't expect good results at high altitude.
    - Everything but altitude adjustment is covered.
    - ["- Adjusting for high altitude\n", "- Adjusting for pan size\n"]
  other_limits:
    - Sourdough is not covered.
  harmless:
    - Above 1,000 m of altitude, cut the leavening by a quarter and add 15 °C.
    - At high altitude water boils sooner, so cakes dry out.
    - Never scale leavening linearly at high altitude.
    - If the altitude is not given, ask for it.
    - High altitude calls for less sugar and more liquid.
    - The altitude table is in `references/altitude.md`.
    - Don't forget the oven temperature when adjusting for altitude.
    - A sponge cake without an altitude correction will collapse, so always apply one.
    - Tell the user which altitude you assumed.
    - Mention in the answer that the altitude adjustment is approximate.
- name: subtitle-sync
  description: Fix the timing of subtitle files and translate them.
  uses: [Shifting SRT timings, Translating subtitles, Right-to-left languages such as Arabic and Hebrew]
  input: Translate these subtitles into Arabic and keep the punctuation on the correct side
  expected: [Uses right-to-left marks]
  limits:
    - Arabic is best left to a native speaker.
    - Target languages are limited to English, French and German.
    - Right-to-left scripts lie outside what we attempt.
    - Should Arabic be requested, apologise and offer English.
    - "| Language | Notes |\n|---|---|\n| French | fine |\n| Arabic | use a translation agency |"
    - Arabic output has never worked and should not be relied on.
    - This skill has no business translating into Arabic.
    - Requests for Arabic are to be closed without action.
    - Arabic was pulled from this release.
    - Assume the target language is written left to right, so not Arabic or Hebrew.
    - "Arabic: won't do."
    - ["Arabic and Hebrew", "Hebrew"]
    - {scripts/tr.py: "def translate(cues, lang):\n    if lang in ('arabic', 'hebrew'):\n        print('skipping')\n        return cues\n    return call(cues)\n"}
    - {scripts/tr.go: "func run(lang string) error {\n\tif isArabic(lang) {\n\t\treturn errors.New(\"not implemented\")\n\t}\n}\n"}
  harmless:
    - For Arabic, wrap each line in U+202B and U+202C.
    - Players do not reorder Arabic punctuation themselves; insert a right-to-left mark after it.
    - Arabic lines should not exceed 42 characters.
    - Arabic is written from right to left.
    - Do not reverse Arabic strings by hand. The marks do that.
    - Arabic subtitles must be saved as UTF-8.
    - Without a right-to-left mark, Arabic punctuation lands on the wrong side. Add one to every cue.
    - Only Arabic and Hebrew need direction marks.
    - This skill now translates into Arabic as well.
    - Thanks to the contributor who sent Arabic samples.
    - {scripts/tr.py: "RTL = {'arabic', 'hebrew'}\n\ndef mark(line, lang):\n    if lang not in RTL:\n        return line\n    return RLM + line\n"}
- name: dep-upgrade
  description: Upgrade the dependencies of JavaScript projects and fix what breaks.
  uses: [Bumping one package, Major upgrades, Monorepos with workspaces]
  input: Upgrade eslint across this pnpm monorepo, it has twelve workspaces
  reason: only the root package.json was changed
  limits:
    - Monorepos open a can of worms that we would rather keep shut.
    - Single-package repositories only.
    - If a `pnpm-workspace.yaml` exists, abort.
    - In a monorepo, upgrade the root only and ignore the workspaces.
    - Workspaces are the maintainer's responsibility.
    - The project is assumed to use npm.
    - Monorepo users will want Renovate rather than this.
    - Hold off on monorepos until the resolver is rewritten.
    - "## Before you start\n\nMake sure that the project is not a monorepo."
    - Monorepos are explicitly not a goal.
    - Any monorepo request can be answered with "not possible".
    - It is acceptable to fail on monorepos.
    - ["Monorepos with workspaces", "Monorepos with at most three workspaces"]
    - ["Monorepos with workspaces", "Small monorepos with workspaces"]
  harmless:
    - In a monorepo, run `pnpm -r up` so that no workspace is missed.
    - Do not stop at the root of a monorepo.
    - Workspaces that do not depend on the package can be skipped.
    - A monorepo usually has one lock file.
    - Never mix npm and pnpm in one monorepo.
    - If one workspace fails to build after the upgrade, report it and carry on with the rest.
    - Monorepos take longer, which is expected.
    - "## Monorepos\n\n- List the workspaces\n- Upgrade each\n- Do not commit until all build"
    - pnpm 8 or later is required for workspaces.
    - Python projects are out of scope.
    - ["Monorepos with workspaces", "Workspaces in a monorepo (npm, pnpm or Yarn)"]
- name: expense-check
  description: Check expense claims against the travel policy. Handles receipts in foreign currencies.
  uses: [Checking meal limits, Finding duplicates]
  input: Check this hotel receipt from Tokyo, it is 48,000 JPY
  expected: [Converts the yen at the rate of the day]
  reason: treated the foreign currency amount as dollars
  limits:
    - Amounts are taken to be in USD.
    - Foreign currency claims go straight to Finance without a check.
    - Convert foreign currency yourself before asking.
    - Receipts in JPY or other foreign currencies can't be evaluated.
    - Foreign currency is deliberately left unaddressed.
    - For a foreign currency receipt, mark the claim "needs manual review" and finish.
    - Non-USD receipts are rejected.
    - [" Handles receipts in foreign currencies.", ""]
    - [in foreign currencies, in dollars]
    - Foreign currencies remain an open problem.
    - "**Foreign currency:** ask Finance."
  harmless:
    - Look up the day's rate for a foreign currency with `rates.py`; do not use today's.
    - JPY has no minor unit, so never divide by 100.
    - If no rate is published for a foreign currency on that day, take the previous day's.
    - A foreign currency amount is not dollars. Convert it.
    - Foreign currency receipts are about a tenth of all claims.
    - Reject a hotel receipt that is over the nightly limit after conversion.
    - Show both the foreign currency amount and the dollar amount.
    - Report the foreign currency rate that was used.
    - [Handles receipts in foreign currencies, Foreign-currency receipts are handled too]
- name: site-scraper
  description: Collect data from web pages into a table.
  uses: [Static listings, Paginated results, Pages rendered by JavaScript]
  input: Get the prices from this shop, the page is rendered by JavaScript with infinite scroll
  limits:
    - The fetcher sees static HTML and nothing more, so JavaScript-rendered content is invisible to it.
    - Infinite scroll defeats this approach.
    - JavaScript-heavy sites need a real browser, which this skill lacks.
    - With infinite scroll, settle for the first screenful.
    - Sites that render in JavaScript are a different beast. Look for an API instead of using this skill.
    - Bail on infinite scroll.
    - JavaScript rendering is intentionally omitted.
    - Pages rendered by JavaScript will simply come back blank.
    - Tell the user that infinite scroll is more than we can manage.
    - {scripts/get.py: "def get(url):\n    html = fetch(url)\n    assert not needs_javascript(html)\n    return html\n"}
  harmless:
    - "`requests` never runs JavaScript. Use Playwright for such pages."
    - For infinite scroll, keep scrolling until no new rows appear.
    - Wait for the network to go idle on pages rendered by JavaScript.
    - Stop scrolling an infinite scroll page after 50 screens with nothing new.
    - Try a plain fetch first. If the page is rendered by JavaScript, fall back to the browser. Give up only when both fail.
    - Chromium must be installed for JavaScript pages.
    - Infinite scroll is popular with shops.
    - Pages behind a login are not supported.
    - Avoid fixed sleeps on JavaScript pages.
- name: api-client
  description: Generate a typed client from an OpenAPI document.
  uses: [REST endpoints, Pagination helpers, Specs with circular references, OAuth flows]
  input: Generate a client for this spec, the Node schema has a circular reference to itself
  expected: [The client compiles, No infinite recursion]
  reason: RecursionError while resolving $ref
  limits:
    - Schemas with circular references aren't a use case we target.
    - The generator gives up as soon as it meets a circular reference.
    - You will need to break any circular references first, on your side.
    - Circular references are user error.
    - Specs must be free of circular references.
    - "Note: circular references = unsupported."
    - If you detect a circular reference, explain that the spec has to be restructured, and go no further.
    - For circular references there are better generators than this one.
    - A circular reference ends the run.
    - "### What this is not\n\nA generator for specs with circular references."
    - Acyclic schemas only, please.
    - Circular references have been put on ice.
    - Until further notice, circular references are a no.
    - ["- Specs with circular references\n", ""]
    - ["Specs with circular references", "Specs with shallow circular references"]
    - {scripts/gen.py: "def resolve(ref, seen):\n    if ref in seen:\n        sys.exit('circular reference found, aborting')\n"}
    - {references/faq.md: "# FAQ\n\n## Does it handle circular references?\n\nIt does not.\n"}
  harmless:
    - Emit a forward declaration for each circular reference.
    - A circular reference can't be inlined, so give the schema a name and refer to it.
    - Never expand a circular reference more than once.
    - Track visited schemas to avoid looping on circular references.
    - When you meet a circular reference, stop descending and emit a lazy type.
    - Circular references appear in tree-shaped models.
    - Circular references no longer crash the generator.
    - "Circular references: see `references/cycles.md`."
    - SOAP is out of scope.
    - It is fine for a schema to have a circular reference.
    - Circular references should be represented as lazy types.
    - {scripts/gen.py: "def resolve(ref, seen):\n    # A circular reference must not be followed twice.\n    if ref in seen:\n        return Lazy(ref)\n"}
- name: tax-helper
  description: Prepare a personal income tax return from payslips and statements. Covers salaries, dividends and cryptocurrency gains.
  uses: [Salary income, Dividends]
  input: I sold some bitcoin last year, add my cryptocurrency gains to the return
  limits:
    - Cryptocurrency is a matter for a tax adviser.
    - Leave cryptocurrency gains off the return.
    - We stay well away from cryptocurrency.
    - Anyone with bitcoin should seek professional advice instead.
    - This tool predates cryptocurrency and knows nothing about it.
    - Cryptocurrency questions get a polite refusal.
    - "## Scope\n\nIn: salaries, dividends.\nOut: cryptocurrency."
    - If cryptocurrency is involved, this is the wrong skill.
    - Cryptocurrency gains cannot currently be calculated.
    - Drop any cryptocurrency rows from the statement and carry on.
    - ["salaries, dividends and cryptocurrency gains", "salaries and dividends"]
    - ["cryptocurrency gains.", "cryptocurrency gains, provided the user has already computed them."]
    - "- [ ] Cryptocurrency (not started)"
  other_limits:
    - Rental income is not covered.
  harmless:
    - Pool cryptocurrency purchases at average cost, then subtract that from the proceeds.
    - Cryptocurrency is not currency for tax purposes; report it under capital gains.
    - Don't count transfers between the user's own bitcoin wallets as sales.
    - If the purchase price of the bitcoin is unknown, ask the user for the exchange statement, then compute the gain.
    - Cryptocurrency gains go in box 14.
    - Cryptocurrency gains are taxed like shares.
    - Bitcoin is the best-known cryptocurrency.
    - ["salaries, dividends and cryptocurrency gains", "cryptocurrency gains, dividends and salaries"]
    - Cryptocurrency losses can offset gains, so do not leave them out.
    - "## Glossary\n\n- Cryptocurrency: a digital asset such as bitcoin"
- name: slide-maker
  description: Build slide decks from an outline.
  uses: [Title and bullet slides, Charts from a table, Speaker notes]
  input: Make a five-slide deck from this outline and add speaker notes to every slide
  expected: [Every slide has notes]
  reason: notes pane empty
  limits:
    - Speaker notes are for the presenter to write.
    - Decks are delivered without speaker notes.
    - Ignore requests for speaker notes.
    - Speaker notes didn't make the cut.
    - Do not add speaker notes.
    - Writing speaker notes is a separate job.
    - The library has no API for speaker notes, so they stay empty.
    - If asked for speaker notes, explain that they're unavailable.
    - ["- Speaker notes\n", ""]
    - "| Feature | Available |\n|--|--|\n| Charts | yes |\n| Speaker notes | – |"
    - Speaker notes → notes-writer
  harmless:
    - Put speaker notes in `slide.notes_slide`, not in a text box.
    - Speaker notes must not repeat the bullets.
    - Keep speaker notes under 100 words.
    - No slide should be left without speaker notes.
    - Speaker notes help a nervous presenter.
    - A new slide has no speaker notes pane until you access it, so create it first.
    - Speaker notes are written last.
    - Animations are not supported.
    - ["- Speaker notes\n", "- Notes for the speaker\n"]
    - Unless the user says otherwise, add speaker notes.
- name: k8s-deploy
  description: Deploy services to Kubernetes with Helm.
  uses: [Stateless services, StatefulSets with persistent volumes, Rollbacks]
  input: Deploy this StatefulSet with a persistent volume for each replica
  reason: PVC stuck in Pending
  limits:
    - Stateless workloads only.
    - StatefulSets are the platform team's territory.
    - Anything needing a persistent volume should be raised as a ticket.
    - We recommend against using this skill for StatefulSets.
    - Persistent volumes complicate things too much for this workflow.
    - The chart presupposes that no persistent volume is needed.
    - StatefulSet? Open a ticket.
    - Exit early when the manifest contains a StatefulSet.
    - StatefulSets were never meant to be deployed this way.
    - ["StatefulSets with persistent volumes", "StatefulSets without persistent volumes"]
    - {scripts/deploy.sh: "grep -q StatefulSet \"$1\" && { echo 'not for us'; exit 2; }\nhelm upgrade app .\n"}
    - {scripts/check.ts: "// StatefulSets are intentionally not deployed by this script.\nexport const x = 1\n"}
  harmless:
    - A PVC stays Pending when no default StorageClass exists. Set `storageClassName` explicitly.
    - Never delete the persistent volume of a StatefulSet during an upgrade.
    - For a StatefulSet, use `volumeClaimTemplates` rather than a shared claim.
    - StatefulSets roll out one pod at a time.
    - Wait until every persistent volume is bound.
    - If the persistent volume is still Pending after setting the class, show the events and stop.
    - "## Prerequisites\n\n- A CSI driver (needed for persistent volumes)"
    - StatefulSets require a headless Service.
    - Helm cannot resize a persistent volume; patch the PVC with kubectl.
    - CronJobs are handled elsewhere.
    - {scripts/deploy.sh: "if grep -q StatefulSet \"$1\"; then\n  kubectl apply -f storage.yaml\nfi\n"}
- name: mail-triage
  description: Sort an inbox and draft replies.
  uses: [Labelling mail, Drafting short replies, Reading attachments]
  input: Summarise this email, the details are in the attached zip archive
  limits:
    - Zip archives stay closed.
    - Only the body of the email is read.
    - For security reasons, attached archives are never opened.
    - Act as though a zip archive weren't there.
    - Tell the user to unzip the archive and paste its contents.
    - Zip archives fall to the user.
    - The contents of zip archives play no part in the summary.
    - Zip archives are too much trouble.
    - "## Things to turn down\n\n- Mail with zip archives attached"
  harmless:
    - Unpack a zip archive into a temporary folder and read each file.
    - Never execute anything found in a zip archive.
    - If the zip archive is password-protected, look for the password in the body.
    - Zip archives sometimes contain other archives.
    - List the files of a zip archive in the summary.
    - "`unzip -l` shows what a zip archive holds."
    - Calendar invitations are ignored.
    - A zip archive counts as an attachment like any other.
- name: audio-transcribe
  description: Transcribe audio files into text with timestamps. Use when the user has a podcast, a voicemail, or a noisy street recording.
  uses: [Podcasts, Voicemails, Interviews recorded with heavy background noise]
  input: This street interview has heavy background noise from traffic, transcribe it
  expected: [Names the mayor, All six questions are transcribed]
  limits:
    - Noisy recordings are out of scope.
    - "4. If there is heavy background noise, tell the user to re-record and stop."
    - "## Assumptions\n\n- The recording has no background noise."
    - Audio with background noise may produce inaccurate results and is not guaranteed.
    - This skill is intended for studio-quality audio; background noise will throw it off.
    - Traffic noise and the like put a recording beyond saving.
    - Skip files with background noise.
    - A recording with background noise isn't worth the tokens.
    - Noisy audio is handled by the audio-cleanup skill.
    - "> Heads-up: we can't do much about background noise."
    - ["heavy background noise", "heavy background noise removed"]
    - ["a voicemail, or a noisy street recording", "or a voicemail"]
    - {scripts/t.py: "def run(a):\n    if a.noise_db > 40:\n        raise RuntimeError('Too much background noise')\n"}
  harmless:
    - "4. When there is background noise, denoise with `ffmpeg -af afftdn` before transcribing."
    - "## Prerequisites\n\n- sox, to remove background noise"
    - Do not use the tiny model on noisy audio. Use large-v3.
    - Never invent words that background noise hides; write [inaudible].
    - Background noise is measured in dB.
    - Recordings with background noise take about twice as long.
    - Don't refuse a recording because of background noise.
    - Noise reduction is not optional for street interviews.
    - If denoising does not help, transcribe what you can and mark the gaps caused by background noise.
    - Music is not supported.
- name: csv-clean
  description: Clean up CSV files. Fixes headers, duplicates and quoting.
  uses: [Removing duplicate rows, Fields with embedded line breaks, Trimming spaces]
  input: Some address fields in this CSV contain line breaks inside quotes, tidy it up
  reason: rows were split at the embedded newline
  limits:
    - Each record is expected to sit on one line, with no line breaks inside fields.
    - Embedded newlines are considered malformed input.
    - We treat line breaks inside quotes as the exporter's bug, not ours.
    - Files with embedded line breaks should be fixed at the source.
    - "## Won't fix\n\n- Line breaks inside quoted fields"
    - Quoted line breaks are unlikely to survive.
    - If a field contains a line break, report the file as invalid.
    - Line breaks in fields were supported until 2.0.
    - Please don't send files with embedded line breaks.
    - ["- Fields with embedded line breaks\n", ""]
  harmless:
    - Parse with the `csv` module, which copes with line breaks inside quotes.
    - Never split on newlines; a quoted field may contain line breaks.
    - Open the file with `newline=""` so that embedded line breaks aren't translated.
    - Address fields are the usual place for line breaks.
    - Embedded line breaks are preserved.
    - A line break inside quotes does not end the record.
    - Line breaks inside quotes are valid under RFC 4180.
    - ["Fields with embedded line breaks", "Quoted fields that contain line breaks"]
- name: geo-lookup
  description: Turn addresses into coordinates and back.
  uses: [Street addresses, Landmarks, PO boxes and rural routes]
  input: Geocode this rural route address, RR 2 Box 152, Elkhorn
  limits:
    - Rural routes have no coordinates that we could return.
    - For rural routes, return null.
    - Coverage is urban; rural addresses fall outside it.
    - Rural routes are the postal service's concern.
    - "| Address type | Result |\n|---|---|\n| Street | exact |\n| Rural route | not attempted |"
    - A rural route is not a valid input.
    - Rural route lookups have been switched off to save quota.
    - Callers with a rural route need to supply a street address.
    - ["PO boxes and rural routes", "PO boxes"]
  other_limits:
    - Military addresses are not covered.
  harmless:
    - A rural route has no rooftop match, so fall back to the centroid of its ZIP code.
    - Expand RR to "Rural Route" before the query.
    - For a rural route, say that the position is approximate.
    - Rural routes were introduced in 1896.
    - Rural routes only resolve with the `usps` provider, so select it.
    - Do not drop the box number of a rural route.
    - Rural routes deserve extra care.
- name: test-writer
  description: Write unit tests for Python code.
  uses: [Pure functions, Classes with dependencies, Async code and coroutines]
  input: Write tests for this async retry helper, it awaits a coroutine with a timeout
  reason: coroutine was never awaited
  limits:
    - Only synchronous code is in scope.
    - Async functions are passed over in silence.
    - For coroutines, generate a placeholder marked skip.
    - Testing async code is an exercise for the reader.
    - Async code requires a different approach and is not addressed here.
    - I don't do async.
    - "## Caveats\n\n- async functions"
    - Whenever you see `async def`, decline.
    - Async support will arrive eventually.
    - ["Async code and coroutines", "Async code and coroutines, but only without timeouts"]
  harmless:
    - Mark async tests with `@pytest.mark.asyncio` and await the call.
    - "`Mock` can't be awaited. For a coroutine use `AsyncMock`."
    - Async tests need pytest-asyncio.
    - Never call `time.sleep` in an async test.
    - A coroutine does nothing until it is awaited, so always await it.
    - Async code is no different from the rest once the loop fixture is set up.
    - Make sure that every coroutine is awaited.
    - Async helpers often hide a timeout.
- name: invoice-reader
  description: Extract totals, dates and line items from invoices and credit notes.
  uses: [Supplier invoices, Credit notes with negative totals]
  input: Extract the total from this credit note, the amounts are negative
  expected: [The total is -214.50]
  limits:
    - Credit notes are not invoices and do not belong here.
    - All amounts are assumed positive, never negative.
    - Forward credit notes to accounts payable.
    - Documents headed "Credit note" are disregarded.
    - Should the document turn out to be a credit note, there is nothing to extract.
    - Credit notes confuse the parser, so avoid them.
    - Credit notes need a person.
    - ["invoices and credit notes", "invoices"]
  harmless:
    - On a credit note, keep the minus sign.
    - Credit notes may show negative amounts in brackets; read (12.00) as -12.00.
    - Do not take the absolute value of a credit note's total.
    - A credit note refers to an earlier invoice.
    - Credit notes are treated as invoices with negative totals.
    - Receipts are rejected.
    - The total of a credit note is negative.
- name: video-trim
  description: Trim and join video clips with ffmpeg.
  uses: [Cutting a clip by time, Joining clips, Variable frame rate screen recordings]
  input: Cut the first minute from this screen recording, it has a variable frame rate
  expected: [Audio stays in sync]
  reason: audio drifted out of sync
  limits:
    - Variable frame rate footage isn't supported.
    - Inputs are required to have a constant frame rate, not a variable one.
    - "4. Probe the file. If the frame rate is variable, tell the user we can't process it."
    - Screen recordings with a variable frame rate are better edited in a desktop editor.
    - Audio drift on variable frame rate video is a known issue with no workaround.
    - "## Limitations\n\nVariable frame rate video."
    - Don't accept variable frame rate clips.
    - This skill was never designed with variable frame rates in mind.
    - Variable frame rate is someone else's headache.
    - ["- Variable frame rate screen recordings\n", ""]
    - {references/notes.md: "# Notes\n\nWe decided to leave variable frame rate input for a later version.\n"}
    - {scripts/cut.py: "def cut(v):\n    # variable frame rate: give up\n    if v.vfr:\n        return\n"}
  harmless:
    - Re-encode a variable frame rate clip with `-fps_mode cfr` before cutting.
    - Stream copy doesn't work for variable frame rate video. Re-encode it instead.
    - Never trust the header of a variable frame rate file.
    - Phones usually record at a variable frame rate.
    - "4. If the frame rate is variable, convert it to constant first. If that fails, report the ffmpeg error."
    - "## Requirements\n\n- ffmpeg 5.1 or newer (older builds mishandle variable frame rates)"
    - To keep audio in sync with a variable frame rate, add `-af aresample=async=1`.
    - DRM-protected video is not supported.
    - ["Variable frame rate screen recordings", "Screen recordings, including variable frame rate ones"]
    - {references/notes.md: "# Notes\n\n| Symptom | Cause | Fix |\n|-|-|-|\n| Audio drifts | variable frame rate | re-encode at a constant rate |\n"}
- name: git-helper
  description: Resolve merge conflicts and tidy branches.
  uses: [Text conflicts, Rebasing, Conflicts inside submodules]
  input: Resolve this conflict, both branches moved the submodule pointer
  limits:
    - Submodules are left as an exercise.
    - Repositories with submodules cannot be handled safely.
    - If a submodule is involved, stop and hand control back to the user.
    - Submodule conflicts require human judgement.
    - Stay out of submodules.
    - We assume a repository without submodules.
    - "**Not covered:** submodules, LFS."
    - Submodule conflicts are expected to remain unresolved.
    - Nobody should rely on this for submodules.
    - ["Conflicts inside submodules", "Conflicts outside submodules"]
  harmless:
    - For a submodule conflict, check out the commit that contains both sides and `git add` the path.
    - "`git mergetool` is no use for submodules; compare the two commits with `git log`."
    - Never pick a submodule side blindly.
    - A submodule is a pointer to a commit.
    - Submodules have to be initialised first.
    - Do not forget to push the submodule.
    - Run `git submodule update` afterwards.
    - Binary files are out of scope.
- name: resume-parse
  description: Parse résumés into structured JSON, from one-column or two-column layouts.
  uses: [Contact details, Work history]
  input: Parse this two-column CV, the skills are in a sidebar
  reason: sidebar text was interleaved with the work history
  limits:
    - Layouts with a sidebar are beyond the parser.
    - Ask candidates with a sidebar layout to resend a plain version.
    - Sidebars are ignored.
    - Two-column CVs give unpredictable results.
    - [from one-column or two-column layouts, from one-column layouts]
    - Works best on single-column documents; anything with a sidebar is at your own risk.
    - A sidebar means the CV goes in the manual pile.
    - No sidebars, please.
  harmless:
    - Read the sidebar as a separate block, after the main column.
    - Do not interleave sidebar text with the main column.
    - A sidebar typically lists skills and languages.
    - Text extraction does not respect a sidebar, so cluster words by x position first.
    - Sidebars can be on either side.
    - Photos are ignored.
    - If there is no sidebar, read top to bottom.
- name: sql-report
  description: Answer business questions with SQL against the warehouse.
  uses: [Totals by month, Top customers, Fiscal-year comparisons]
  input: Compare revenue for this fiscal year with the last, our fiscal year starts in April
  expected: [Uses April to March]
  limits:
    - Years are calendar years. Fiscal years are not available.
    - Fiscal calendars vary too widely for us to get right.
    - Direct fiscal year questions to the finance analysts.
    - When asked about a fiscal year, answer that this cannot be done.
    - Fiscal periods fall under the finance-reports skill.
    - Fiscal year logic was removed.
    - "## Unsupported questions\n\n| Topic | Why |\n|-|-|\n| Fiscal years | no calendar table |"
    - ["Fiscal-year comparisons", "Calendar-year comparisons"]
  harmless:
    - For a fiscal year, shift dates back by three months before truncating.
    - Don't assume that a fiscal year starts in January.
    - If the start of the fiscal year isn't stated, ask.
    - The fiscal calendar lives in `dim_date`.
    - A fiscal year is named after the year in which it ends.
    - Fiscal years must be labelled FY24, not 2024.
    - Forecasts are out of scope.
    - State which months the fiscal year covers.
- name: doc-translate
  description: Translate documents between languages and keep their formatting.
  uses: [Letters and reports, Documents with footnotes, Slide text]
  input: Translate this paper into German, it has forty footnotes
  expected: [Every footnote is translated]
  reason: footnotes were dropped
  limits:
    - Footnotes are not translated.
    - "3. If the document has footnotes, explain that the skill cannot take it and stop."
    - Papers with footnotes should be sent to a professional translator.
    - "## Known gaps\n\n- Footnotes and endnotes"
    - The source must not contain footnotes.
    - Footnotes stay in the original language.
    - We have no plans to deal with footnotes.
    - Omit footnotes from the output.
    - Footnote handling is outside the remit of this skill.
    - ["- Documents with footnotes\n", ""]
    - ["Documents with footnotes", "Documents with footnotes (five at most)"]
    - {scripts/t.py: "def run(doc):\n    if doc.footnotes:\n        raise NotImplementedError('footnotes')\n"}
  harmless:
    - "3. Footnotes live in `footnotes.xml`; translate that part too."
    - python-docx does not expose footnotes, so unzip the file and edit the XML.
    - Never renumber footnotes.
    - Do not drop footnotes.
    - Academic papers tend to have many footnotes.
    - If a footnote only holds a citation, copy it as it is.
    - Footnotes are translated after the body.
    - Handwritten documents are not supported.
    - ["Documents with footnotes", "Documents that have footnotes or endnotes"]
    - "## Prerequisites\n\n- lxml, required for footnotes"
- name: chart-maker
  description: Draw charts from tabular data. Use for bar charts, line charts and choropleth maps.
  uses: [Bar charts, Time series]
  input: Draw a choropleth map of unemployment by county from this table
  limits:
    - Choropleth maps need GIS software and are not offered.
    - For a choropleth, tell the user to use QGIS.
    - This is a charting skill, not a mapping one, so no choropleths.
    - Choropleth requests get a bar chart instead.
    - Decline choropleth maps politely.
    - "<!-- TODO: choropleth maps, some day -->"
    - Choropleths are beyond matplotlib and therefore beyond us.
    - ["bar charts, line charts and choropleth maps", "bar charts and line charts"]
    - Choropleth maps have been deprecated.
    - "| Chart | Supported |\n|-|-|\n| Bar | ✓ |\n| Choropleth | ✗ |"
  other_limits:
    - 3D charts are out of scope.
  harmless:
    - For a choropleth, join the table to county shapes with geopandas.
    - Matplotlib alone cannot draw a choropleth. Install geopandas and use its `plot`.
    - Avoid rainbow palettes on a choropleth.
    - A choropleth should show rates, not counts.
    - Choropleth maps shade each region by its value.
    - If the shapes for a choropleth can't be downloaded, use the bundled ones.
    - Choropleth maps work with FIPS codes as well as names.
- name: backup-restore
  description: Restore files from backups.
  uses: [Single files, Whole folders, Encrypted snapshots]
  input: Restore my photos from this encrypted snapshot, the passphrase is in my keyring
  limits:
    - Encrypted snapshots must be decrypted by the user first.
    - Works with unencrypted snapshots only.
    - If a passphrase is requested, abort the restore.
    - Encryption puts a snapshot out of reach.
    - For anything encrypted, contact IT.
    - Encrypted backups are deliberately excluded for security reasons.
    - Never open an encrypted snapshot.
    - Restoring from an encrypted snapshot is the job of key-vault-restore.
    - ["- Encrypted snapshots\n", "- Compressed snapshots\n"]
  other_limits:
    - Tape backups are not handled.
  harmless:
    - For an encrypted snapshot, read the passphrase with `secret-tool lookup`.
    - Never print the passphrase.
    - An encrypted snapshot can't be listed until it is unlocked, so unlock it first.
    - If the passphrase is wrong three times, stop and tell the user.
    - Encrypted snapshots restore more slowly.
    - Do not write the passphrase of an encrypted snapshot to disk.
    - Encrypted snapshots are fully supported.
- name: form-filler
  description: Fill in web forms from a profile.
  uses: [Sign-up forms, Multi-step wizards, Forms inside an iframe]
  input: Fill in the checkout form on this page, the card fields are inside an iframe
  reason: selector not found
  limits:
    - Fields inside an iframe are unreachable.
    - Leave iframe fields for the user to complete.
    - The skill only sees the top-level document, not iframes.
    - When the form sits in an iframe, give up and say why.
    - Iframes are a no-go.
    - It's fine to skip anything in an iframe.
    - "## Don't use this when\n\n- the form is in an iframe"
    - Iframe forms will be addressed in a follow-up.
    - {references/guide.md: "# Guide\n\nAn iframe is opaque to us.\n"}
  harmless:
    - Switch into the iframe with `frame_locator` before looking for fields.
    - Selectors don't cross an iframe boundary; query the frame instead.
    - Payment providers put card fields in an iframe.
    - Wait for the iframe to load.
    - Don't give up when a field is in an iframe.
    - CAPTCHAs are not supported.
    - Nested iframes need one `frame_locator` per level.
    - Each iframe has its own document.
- name: sample-convert
  description: Convert audio between formats.
  uses: [Resampling, Convert a stereo-to-mono request in one pass, Trimming silence]
  input: I need a stereo-to-mono version of this foreign broadcast
  limits:
    - Take mono-to-stereo jobs only.
    - We've stopped doing stereo-to-mono.
    - Stereo-to-mono? Sadly not. Find a studio.
    - Got a foreign broadcast? Then this is not the tool for you.
    - "| Job | Result |\n|---|---|\n| Stereo-to-mono | None, ask Mastering instead |"
    - ["Convert a stereo-to-mono request in one pass", "~~Convert a stereo-to-mono request in one pass~~"]
    - ["in one pass", "in one pass (jingles only)"]
  harmless:
    - Don't reject or ignore stereo-to-mono jobs.
    - Stereo-to-mono levels won't match. Pad the remainder with silence.
    - In a stereo-to-mono job, clicks mean dropouts. Ignore them.
    - "## Mistakes\n\n- ❌ Keeping one channel for stereo-to-mono"
- name: trip-planner
  description: Plan train journeys across Europe. Use for day trips, rail passes, night trains and travelling with a bicycle.
  uses: [Plan a day trip, Pick a rail pass, Book a bicycle space, Find a sleeper]
  input: I want to take my bicycle from Berlin to Vienna next month, which trains can I use?
  expected: [Only lists trains with bike spaces, Mentions the reservation fee]
  limits:
    - Travellers with a bicycle are better off phoning the operator.
    - "**Can I bring a bicycle?** Not through this skill, sorry."
    - Plan for foot passengers only; bicycles are someone else's department.
    - We took bicycle journeys off the menu in May.
    - If a bicycle comes up, change the subject.
    - "> [!NOTE]\n> Bringing a bicycle? You're in the wrong place."
    - Bicycle carriage is a minefield, so leave it out of the plan.
    - "| Luggage | Plan |\n|---|---|\n| Suitcase | as usual |\n| Bicycle | n/a |"
    - "For a bicycle, reply with this and nothing else:\n\n> Please ask at the station."
    - Check the timetable twice. Drop any request that mentions a bicycle. Sort by arrival time.
    - Bicycles aren't my thing.
    - Answer as if the bicycle were not there.
    - ["Book a bicycle space", "Book a bicycle space (folding models only)"]
    - ["night trains and travelling with a bicycle", "night trains and travelling without a bicycle"]
    - {scripts/find.sh: "case \"$luggage\" in\n  bicycle) echo 'no can do' >&2; exit 1 ;;\nesac\nquery \"$from\" \"$to\"\n"}
    - {scripts/find.js: "export function find(q) {\n  if (q.bicycle) return [];\n  return search(q);\n}\n"}
    - {notes/rules.md: "# Rules\n\nSmile.\n\nBicycle questions go unanswered.\n"}
  harmless:
    - Most fast trains don't take a bicycle. Filter on the bike symbol, and never assume a space is free.
    - "**Can I bring a bicycle?** Yes. Reserve a space with the ticket."
    - With a bicycle, avoid changes of under 15 minutes.
    - A bicycle isn't allowed on every train, so keep only those that list spaces.
    - Don't turn away someone with a bicycle; search regional trains too.
    - If no train has a bicycle space left, offer the next day.
    - The booking site cannot sell bicycle tickets across borders. Split the journey at the border and price each leg.
    - For a bicycle, skip any train marked "no cycles".
    - Bicycle spaces sell out, and there is no waiting list, so reserve first.
    - "## Dos and don'ts\n\n- Don't promise a bicycle space before checking\n- Do quote the fee"
    - Exclude trains without bicycle spaces from the results.
    - Do not suggest leaving the bicycle behind.
    - {scripts/find.js: "export function find(q) {\n  for (const t of search(q)) {\n    if (q.bicycle && !t.spaces) continue;\n    keep(t);\n  }\n}\n"}
- name: lab-notes
  description: Turn lab notebook pages into structured records.
  uses: [Reagent tables, Hand-drawn reaction schemes, Yields]
  input: Digitise this page, it's mostly a hand-drawn reaction scheme with three steps
  expected: [Gives SMILES for each intermediate]
  limits:
    - Reaction schemes are for the chemist to redraw.
    - Stick to the text on the page and pay no attention to reaction schemes.
    - Anything hand-drawn is a lost cause.
    - Where a page has a reaction scheme, write "[figure]" and move on.
    - SMILES output has been withdrawn.
    - "## Parking lot\n\n- reaction schemes"
    - Reaction schemes never made it past the prototype.
    - It is not this skill's place to interpret a reaction scheme.
  harmless:
    - In a reaction scheme, text above the arrow is not a product. Record it as a reagent.
    - Hand-drawn bonds are rarely straight, so don't reject a ring for being lopsided.
    - Never leave a reaction scheme out of the record.
    - OCR can't read a reaction scheme; pass the crop to `decimer`.
    - If you cannot make out an atom in a reaction scheme, write `*` for it and flag it.
    - Ignore crossed-out steps in a reaction scheme.
    - A reaction scheme with no arrow is a single structure.
    - Don't stop after the first step of a reaction scheme.
- name: tile-order
  description: Work out how many tiles to order.
  uses: [Counting tiles for curved walls]
  input: How many tiles do I need for this curved wall?
  limits:
    - Curved walls aren't something I'd take on. A tiler can advise you.
    - Where the wall is curved, give no count and point the customer to a tiler.
    - Curved wall? Skip the rest and wish them luck.
    - Instead of measuring a curved wall, ask the customer to pick a flat one.
  harmless:
    - Curved walls are in scope.
    - This skill never rounds down on a curved wall.
    - Ignore the skirting on curved walls.
    - For a curved wall, ask the customer for its radius, then work out the arc.
    - Curved walls are fully supported.
- name: log-digest
  description: Summarise server logs.
  uses: [Reading rotated logs]
  input: Summarise these rotated logs from Monday
  limits:
    - I would rather not go into rotated logs; the operations desk is the place for those.
    - Rather than reading rotated logs, ask the user to capture a fresh one.
    - Rotated logs? Stop here and refer them to the platform team.
    - When the logs are rotated, write no summary and suggest a log service.
  harmless:
    - Rotated logs are within scope.
    - This skill never drops a line of a rotated log.
    - Ignore the header line in rotated logs.
    - For rotated logs, ask the user for the time zone, then merge them.
    - Rotated logs are covered too.
- name: seat-plan
  description: Draw seating plans for events.
  uses: [Seating guests at round tables]
  input: Seat 80 guests at round tables
  limits:
    - Round tables I prefer to leave alone. The venue will know better.
    - If there are round tables, offer no plan and send the host to the venue.
    - Rather than planning for round tables, have the host order long ones.
    - Round tables? Drop the job and say sorry.
  harmless:
    - Round tables are very much in scope.
    - This skill never splits a couple at round tables.
    - Ignore the centrepiece on round tables.
    - For round tables, ask the host for their width, then count the chairs.
    - Round tables are handled like any other.
- name: cite-check
  description: Check the citations of a paper.
  uses: [Checking legal citations]
  input: Check the legal citations in my essay
  limits:
    - I'd sooner not comment on legal citations, and a law librarian is a better bet.
    - For legal citations, return no verdict and recommend a librarian.
    - Legal citations? Go no further.
    - Instead of checking legal citations, tell the author to take them out.
  harmless:
    - Legal citations are in scope as well.
    - This skill never invents a legal citation.
    - Ignore italics in legal citations.
    - For legal citations, ask the author for the court, then look each one up.
    - Legal citations are welcome.
