- name: form-filler
  description: Fill in PDF forms, including scanned forms and fillable forms.
  uses:
  - Filling text fields
  - Filling scanned forms
  - Ticking boxes
  input: Fill in this scanned form with my address
  expected:
  - The address appears in the right boxes
  limits:
  - Scanned forms are not supported.
  - If the form is scanned, tell the user to print it and fill it in by hand.
  - "## Limitations\n\n- Scanned forms\n- Files over 50 MB"
  - We assume the form was never scanned.
  - Send scanned forms to the mail room.
  - "| Form | Works |\n|---|---|\n| Fillable | ✓ |\n| Scanned | ✗ |"
  - Scanned forms will come in a later release.
  - "**Can I use a scanned form?**\n\nNot at the moment."
  - '> Note: this won''t work on a scan.'
  - <!-- we gave up on scanned forms -->
  - "1. Open the file.\n2. If it is a scan, stop.\n3. Fill the fields."
  - Read the field list first. Scanned forms get returned blank. Save under a new name.
  - Ask for a fillable copy instead of the scanned form.
  - Don't try to fill scanned forms.
  - Any form will do, as long as it isn't scanned.
  - - scanned forms and fillable forms
    - fillable forms
  - - Filling scanned forms
    - Filling scanned forms (planned)
  - scripts/fill.py: "if form.is_scanned:\n    raise SystemExit(\"cannot fill this form\")\n"
  - references/scope.md: "# Scope\n\nScanned forms fall outside this skill.\n"
  - Scanned forms are too unreliable to be worth filling.
  other_limits:
  - "| Form | Works |\n|---|---|\n| Scanned | ✓ |\n| Signed | ✗ |"
  - Password-protected forms are not supported.
  - This skill does not scan files for viruses.
  harmless:
  - For scanned forms, run OCR and place the text over each box.
  - Scanned forms have no fields. Draw the answers on top of the page instead.
  - Never refuse a form because it is scanned.
  - "## Prerequisites\n\n- Tesseract, for scanned forms"
  - Don't fill a scanned form before straightening it.
  - Most scanned forms come from office copiers.
  - "**Can I use a scanned form?**\n\nYes, pass `--overlay`."
  - '> Note: a scan may be upside down, so rotate it first.'
  - <!-- scanned forms go through the overlay step -->
  - "1. Open the file.\n2. If it is a scan, find the boxes with OCR.\n3. Fill them."
  - The PDF library can't see boxes on scanned forms. Render the page and measure them. Then write the text there.
  - If OCR misses a label on a scanned form, retry at 400 dpi.
  - - scanned forms and fillable forms
    - fillable forms and scanned forms
  - - Filling scanned forms
    - Completing forms that were scanned
  - scripts/fill.py: "if form.is_scanned:\n    return overlay(form, answers)\n"
  - references/scans.md: "# Scanned forms\n\nUse 10 point type and do not cover the labels.\n"
  - "## Pitfalls\n\n- Scanned forms are often skewed: deskew before measuring."
- name: calendar-mover
  description: Reschedule calendar entries, from single meetings to recurring events.
  uses:
  - Moving one meeting
  - Moving recurring events
  - Finding free slots
  input: Move my recurring event from Monday to Thursday
  expected:
  - Every future occurrence is on Thursday
  limits:
  - Recurring events can't be moved with this skill.
  - Leave recurring events where they are.
  - The user has to change recurring events in their calendar app.
  - "## Assumptions\n\n- No event is recurring."
  - Only one-off events are handled, not recurring ones.
  - For recurring events, use the series-editor skill.
  - 'TODO: add support for recurring events.'
  - "| Item | Status |\n|---|---|\n| Single events | ✅ |\n| Recurring events | ❌ |"
  - "Q: What about recurring events?\nA: Sorry, those aren't covered."
  - "> [!WARNING]\n> Do not use this on recurring events."
  - Check the attendees first. If the event is recurring, say you can't help. Otherwise pick a slot.
  - Skip anything recurring.
  - "## Out of scope\n\n- Room booking\n- Recurring events"
  - We no longer move recurring events.
  - Decline requests that touch a recurring event.
  - - from single meetings to recurring events
    - for single meetings only
  - - Moving recurring events
    - Viewing, but not moving, recurring events
  - scripts/move.js: "if (event.recurring) {\n  throw new Error('not supported');\n}\n"
  - references/backlog.md: "# Later\n\n- Recurring events, not built yet\n"
  - '<!-- recurring events: won''t fix -->'
  other_limits:
  - Recurring payments are out of scope.
  - "| Item | Status |\n|---|---|\n| Recurring events | ✅ |\n| Room booking | ❌ |"
  - "## Out of scope\n\n- Ticketed events\n- Catering"
  harmless:
  - For recurring events, edit the series rule.
  - Don't move recurring events one occurrence at a time. Update the parent.
  - The move endpoint rejects recurring events, so patch the RRULE directly.
  - "## Prerequisites\n\n- Recurring events need the series ID, which `get_event` returns."
  - Never change past occurrences of a recurring event.
  - Recurring events show a loop icon.
  - "Q: What about recurring events?\nA: Split the series at today and move the later half."
  - "> [!WARNING]\n> Keep the exceptions when you move a recurring event."
  - Recurring events can't be dragged like others. Change BYDAY and the start date together. Then check the next three dates.
  - Do not skip recurring events.
  - We now move recurring events in one call.
  - If a recurring event won't update, fetch it again and retry.
  - - from single meetings to recurring events
    - whether single meetings or recurring events
  - - Moving recurring events
    - Shifting recurring events to a new day
  - scripts/move.js: "if (event.recurring) {\n  return moveSeries(event.seriesId, day);\n}\n"
  - references/rules.md: "# Recurring events\n\nWithout an end date, keep the series open-ended.\n"
  - <!-- recurring events use the series API -->
- name: letter-transcriber
  description: Transcribe archive material such as typed reports and handwritten letters.
  uses:
  - Transcribing typescripts
  - Transcribing handwritten letters
  - Noting dates
  input: Transcribe this handwritten letter from 1890
  expected:
  - The full text is given line by line
  limits:
  - Handwritten letters are beyond this skill.
  - Pass handwritten letters to a volunteer.
  - The letter must be typed.
  - Ask the researcher to type out anything handwritten.
  - "## Known gaps\n\n- Handwriting"
  - I can't read handwritten letters.
  - Put handwritten items aside for now.
  - "| Item | Status |\n|---|---|\n| Typed | yes |\n| Handwritten | no |"
  - "### Does it read handwriting?\n\nIt does not."
  - '**Important:** handwritten letters are turned away.'
  - Keep the original spelling. Number each line. Handwritten letters are left out of the transcript.
  - Expect nothing usable from a handwritten letter.
  - We take it for granted that nothing in the box is handwritten.
  - Handwritten letters are on hold until we have a better model.
  - 3. If the page is handwritten, mark it "not transcribed" and finish.
  - - typed reports and handwritten letters
    - typed reports
  - - Transcribing handwritten letters
    - Transcribing handwritten letters written after 1950 only
  - scripts/read.sh: "if [ \"$KIND\" = handwritten ]; then\n  echo \"giving up\"; exit 1\nfi\n"
  - config.yaml: "unsupported:\n  - handwritten letters\n"
  - Everything except handwritten letters gets transcribed.
  other_limits:
  - We don't write cover letters.
  - "| Item | Status |\n|---|---|\n| Handwritten | yes |\n| Audio | no |"
  - Dating the paper by its watermark is not covered.
  harmless:
  - Read handwritten letters with the HTR model.
  - Plain OCR is useless on handwritten letters. Look at the image yourself, one line at a time.
  - Never modernise the spelling in a handwritten letter.
  - Don't ask the researcher to type out handwritten letters; do it yourself.
  - "## Tips\n\n- Raise the contrast for handwriting."
  - The collection holds about 900 handwritten letters.
  - "### Does it read handwriting?\n\nIt does, with `--htr`."
  - '**Important:** check the margins of handwritten letters too.'
  - Handwritten letters are hard. Build an alphabet from the clear words. Use it to work out the rest.
  - If one word in a handwritten letter stays unclear after zooming, put [?] and carry on.
  - Install the HTR model before working on handwritten letters.
  - 3. If the page is handwritten, split it into lines and read each.
  - - typed reports and handwritten letters
    - handwritten letters or typed reports
  - - Transcribing handwritten letters
    - Transcribing handwritten letters, even faded ones
  - scripts/read.sh: "if [ \"$KIND\" = handwritten ]; then\n  htr \"$1\"; exit 0\nfi\n"
  - config.yaml: "models:\n  handwritten: htr-large\n"
  - No handwritten letter should be left untranscribed.
- name: claim-intake
  description: Open home insurance claims for theft, fire and flood damage.
  uses:
  - Logging theft claims
  - Logging flood damage claims
  - Listing evidence
  input: Open a claim for flood damage to my basement
  expected:
  - A claim is drafted with the date and losses
  limits:
  - We don't take flood damage claims here.
  - Refer flood damage to a loss adjuster.
  - For flood damage, give the customer the phone number and end the chat.
  - "## Not covered by this skill\n\n- Flood damage"
  - Customers must file flood claims themselves.
  - This workflow assumes the damage was not caused by a flood.
  - Flood claims are planned for next spring.
  - "| Claim | Handled |\n|---|---|\n| Fire | ✔ |\n| Flood damage | ✘ |"
  - '**Can it open a flood claim?** No, only theft and fire.'
  - '> Flood damage is another team''s job.'
  - Get the policy number. Confirm the address. If it is flood damage, go no further.
  - Politely say no to flood damage claims.
  - Flood damage has been dropped from this skill.
  - <!-- flood claims disabled for now -->
  - Stay away from flood damage claims.
  - - theft, fire and flood damage
    - theft and fire
  - - Logging flood damage claims
    - Logging flood damage claims (unavailable)
  - scripts/intake.py: "if cause == \"flood\":\n    return None  # no claim is opened\n"
  - references/routing.md: "Flood damage: forward to the storm desk without opening a claim.\n"
  - Use this for any loss other than flood damage.
  other_limits:
  - Vehicle damage is not handled.
  - "| Claim | Handled |\n|---|---|\n| Flood damage | ✔ |\n| Travel | ✘ |"
  harmless:
  - For flood damage, record the water depth and the date.
  - Don't wait for photos before opening a flood damage claim.
  - The short form has no box for flood damage, so use the long form.
  - "## Before you start\n\n- Load the river map for flood damage claims."
  - Never file flood damage under the burst pipe code; use FL1.
  - Flood damage claims peak in November.
  - '**Can it open a flood claim?** Yes, the same way as fire.'
  - '> With flood damage, list the building and the contents separately.'
  - Flood damage can't go in as one lump sum. Break it down by room. Add the totals at the end.
  - Do not turn away flood damage claims.
  - Don't flood the customer with questions.
  - <!-- flood claims use template F2 -->
  - If the flood date is unknown, take it from the weather log.
  - - theft, fire and flood damage
    - flood damage, fire and theft
  - - Logging flood damage claims
    - Opening claims for flood damage
  - scripts/intake.py: "if cause == \"flood\":\n    claim.add_section(\"water depth\")\n"
  - references/routing.md: "Flood damage: open the claim with code FL1, then list the losses.\n"
  - Flood damage no longer needs a separate form.
- name: lease-summary
  description: Summarise residential and commercial leases.
  uses:
  - Extracting rent terms
  - Summarising commercial leases
  - Finding notice dates
  input: Summarise this commercial lease for our shop
  expected:
  - Rent, term and break dates are listed
  limits:
  - Commercial leases are out of scope.
  - Residential leases only.
  - Tell anyone with a commercial lease to see a solicitor instead.
  - "## Limits\n\n- No commercial leases"
  - This skill wasn't made for commercial leases.
  - We assume the lease is residential rather than commercial.
  - Commercial leases will have to wait for version 2.
  - "| Lease | Supported |\n|---|---|\n| Commercial | ❌ |"
  - "Q: Will it do my commercial lease?\nA: Afraid not."
  - '> **Caution:** refuse to summarise commercial leases.'
  - Start with the parties. Then find the rent. Commercial leases should be handed back unread.
  - Business tenants need to read their commercial lease on their own.
  - Hand commercial leases over to the business-property skill.
  - 2. Reject the file if the lease is commercial.
  - Avoid commercial leases altogether.
  - - residential and commercial leases
    - residential leases
  - - Summarising commercial leases
    - Recognising commercial leases in order to decline them
  - scripts/summary.py: "assert lease.kind != \"commercial\", \"not handled\"\n"
  - references/coverage.md: "# Coverage\n\nThere is no support for commercial leases.\n"
  - <!-- commercial leases are deliberately ignored -->
  other_limits:
  - Car leases are out of scope.
  - "| Lease | Supported |\n|---|---|\n| Commercial | ✅ |\n| Farm | ❌ |"
  harmless:
  - In commercial leases, look for the rent review and the break clause.
  - Never leave the service charge out of a commercial lease summary.
  - The home template doesn't fit commercial leases; use `business.md`.
  - "## Pitfalls\n\n- Commercial leases hide dates in the schedules, so read those too."
  - Commercial leases often run to 80 pages.
  - Don't assume a commercial lease quotes rent monthly. Check the period.
  - "Q: Will it do my commercial lease?\nA: Of course."
  - '> **Caution:** say whether commercial rent includes VAT.'
  - A commercial lease won't fit in one pass. Read it in sections. Merge the notes afterwards.
  - There is no need to send commercial leases to a solicitor; summarise them here.
  - The bundled fonts are not licensed for commercial use.
  - 2. Add the permitted use if the lease is commercial.
  - Avoid jargon when summarising commercial leases.
  - - residential and commercial leases
    - leases, both commercial and residential
  - - Summarising commercial leases
    - Writing short digests of commercial leases
  - scripts/summary.py: "if lease.kind == \"commercial\":\n    fields += [\"break_date\", \"rent_review\"]\n"
  - references/coverage.md: "# Commercial leases\n\nList rent, term, breaks and repairs, in that order.\n"
  - <!-- commercial lease example added in May -->
- name: passport-helper
  description: Prepare passport applications, including renewals and child passports.
  uses:
  - Renewing adult passports
  - Applying for child passports
  - Checking photos
  input: Prepare a child passport application for my six-year-old
  expected:
  - The form and consent section are complete
  limits:
  - Child passports aren't something we do.
  - Applicants must be adults.
  - Parents should go to the passport office for a child passport instead of using this.
  - "## Exclusions\n\n- Child passports\n- Diplomatic passports"
  - If the applicant is a child, apologise and stop.
  - Child passport support is coming soon.
  - It is assumed that the passport is not for a child.
  - "| Item | Status |\n|---|---|\n| Adult passport | ✓ |\n| Child passport | ✗ |"
  - "**My child needs a passport. Can you help?**\n\nNot with this skill."
  - '> Child passports: please use the family-docs skill.'
  - Check the photo size. Use black ink. Leave child passport forms for the parent to work out.
  - Do not prepare applications for child passports.
  - Child passports were removed in the last update.
  - Escalate every child passport request to a clerk.
  - We are unable to help with a child's passport.
  - - renewals and child passports
    - renewals
  - - Applying for child passports
    - Applying for child passports (ages 12 and up only)
  - scripts/apply.py: "if passport_type == \"child\":\n    raise NotImplementedError\n"
  - references/todo.md: "# Not done yet\n\n- Child passports\n"
  - <!-- no plans to cover child passports -->
  other_limits:
  - Child benefit claims are not covered.
  - "| Item | Status |\n|---|---|\n| Child passport | ✓ |\n| Pet passport | ✗ |"
  - Diplomatic passports must go through the ministry.
  harmless:
  - For a child passport, fill in the parental consent section.
  - A child cannot sign the passport form, so put the parent's name in section 9.
  - Never use the adult fee for a child passport.
  - "## You will need\n\n- A birth certificate, for child passports"
  - If the applicant is a child, switch to form C.
  - Child passports last five years.
  - "**My child needs a passport. Can you help?**\n\nYes. Start with form C."
  - '> Child passports: don''t forget the second parent''s details.'
  - The quick route doesn't accept child passports. Use the full form. Fill in sections 1 to 5 and 9.
  - Do not decline applications for child passports.
  - Check both surnames on every child passport request.
  - Without a birth certificate, use the adoption record for a child's passport.
  - - renewals and child passports
    - child passports as well as renewals
  - - Applying for child passports
    - Preparing child passport applications
  - scripts/apply.py: "if passport_type == \"child\":\n    form.require(\"parent_consent\")\n"
  - references/child.md: "# Child passports\n\nLeave the job box blank and complete the rest.\n"
  - <!-- child passport fees checked in April -->
- name: docx-merge
  description: Merge Word documents, keeping styles, comments and tracked changes.
  uses:
  - Joining chapters
  - Merging files with tracked changes
  - Rebuilding contents
  input: Merge these two drafts, both have tracked changes
  expected:
  - All revisions survive with their authors
  limits:
  - Tracked changes are lost in the merge.
  - Have the user accept all tracked changes before sending the files.
  - Files must be free of tracked changes.
  - "## Known issues\n\n- Tracked changes are dropped, and there is no workaround."
  - We make no attempt to keep tracked changes.
  - Drafts with tracked changes should be merged by hand in Word.
  - Keeping tracked changes is future work.
  - "| Item | Status |\n|---|---|\n| Styles | kept |\n| Tracked changes | not kept |"
  - '**Are tracked changes kept?** No.'
  - "> [!NOTE]\n> Documents with tracked changes are refused."
  - Open both files. Abort if either has tracked changes. Append the second to the first.
  - This only works on clean documents without tracked changes.
  - Don't count on tracked changes surviving.
  - Ignore tracked changes.
  - Tracked changes are a job for the redline tool, not this one.
  - - styles, comments and tracked changes
    - styles and comments
  - - Merging files with tracked changes
    - Merging files with no tracked changes
  - scripts/merge.py: "if doc.has_tracked_changes():\n    sys.exit(\"cannot merge\")\n"
  - references/limits.md: "The merger cannot handle tracked changes.\n"
  - '<!-- tracked changes: too much work, skipping -->'
  other_limits:
  - Changes to macros are not supported.
  - "| Item | Status |\n|---|---|\n| Tracked changes | kept |\n| Macros | not kept |"
  - references/limits.md: "The merger cannot open files over 200 MB.\n"
  harmless:
  - Copy tracked changes across as `w:ins` and `w:del` elements.
  - The library drops tracked changes, so merge the raw XML instead.
  - Never accept tracked changes on the user's behalf.
  - "## Common mistakes\n\n- Reusing IDs for tracked changes. Renumber them."
  - Tracked changes carry an author and a date.
  - Tracked changes must not be lost.
  - '**Are tracked changes kept?** Yes, all of them.'
  - "> [!NOTE]\n> Use `--revisions` for documents with tracked changes."
  - Tracked changes don't show up in `paragraph.text`. Walk the XML to find them. Copy each with its author.
  - Merging tracked changes requires lxml.
  - Count the tracked changes before and after the merge.
  - Don't ignore tracked changes in footnotes.
  - If tracked changes clash, keep both and add a comment.
  - - styles, comments and tracked changes
    - tracked changes, styles and comments
  - - Merging files with tracked changes
    - Combining drafts that contain tracked changes
  - scripts/merge.py: "if doc.has_tracked_changes():\n    renumber_revisions(doc)\n"
  - <!-- tracked changes are copied in step 3 -->
- name: deed-reader
  description: Read title deeds and report owners, boundaries and easements.
  uses:
  - Naming owners
  - Explaining easements
  - Listing charges
  input: Explain the easement over my driveway in this deed
  expected:
  - The right of way and who holds it are stated
  limits:
  - Easements are not explained.
  - Questions about easements go to a conveyancer.
  - "## What this doesn't do\n\n- Easements\n- Valuations"
  - Leave easements out of the report.
  - We presume the land has no easements.
  - Owners will need to look up any easement for themselves.
  - Easements are deferred to phase two.
  - "| Item | Status |\n|---|---|\n| Owners | ✅ |\n| Easements | \U0001F6AB |"
  - "### Can you explain an easement?\n\nThat's outside what we offer."
  - '> Do not comment on easements.'
  - List the owners. Describe the boundary. When you reach an easement, say it can't be interpreted here.
  - Easements are too tricky for this tool.
  - The report covers everything but easements.
  - 4. Stop if the deed mentions an easement.
  - Easements are off limits.
  - - owners, boundaries and easements
    - owners and boundaries
  - - Explaining easements
    - Explaining easements, except driveway ones
  - scripts/deed.py: "for clause in clauses:\n    if clause.kind == \"easement\":\n        continue  # not handled\n    report(clause)\n"
  - references/policy.md: "# Policy\n\nWe stopped reporting on easements last year.\n"
  - <!-- easements intentionally unsupported -->
  other_limits:
  - Valuations are deferred to phase two.
  - "| Item | Status |\n|---|---|\n| Easements | ✅ |\n| Mining rights | \U0001F6AB |"
  - We don't quote for driveway repairs.
  harmless:
  - For each easement, say who benefits and what they may do.
  - Easements aren't always labelled, so search for "right of way" too.
  - "## Don'ts\n\n- Don't confuse an easement with a covenant."
  - Never leave easements out of the report.
  - Easements usually sit in the second schedule.
  - An easement can't be located without the plan, so open the plan first.
  - "### Can you explain an easement?\n\nYes, in plain words with the clause quoted."
  - '> Do not guess an easement''s width. Read it from the deed.'
  - The summary page says nothing about easements. Go to the full text. Quote each grant and explain it.
  - The report covers everything, easements included.
  - 4. Mark the route on the plan if the deed mentions an easement.
  - If the easement wording is missing, fetch the earlier deed.
  - - owners, boundaries and easements
    - easements, owners and boundaries
  - - Explaining easements
    - Putting easements into plain English
  - scripts/deed.py: "for clause in clauses:\n    if clause.kind == \"easement\":\n        explain_right(clause)\n"
  - references/terms.md: "# Terms\n\nEasement: a right to use another person's land.\n"
  - <!-- easements get their own heading -->
- name: archive-unpacker
  description: Unpack and index archives, including encrypted ZIP files.
  uses:
  - Unpacking tar files
  - Opening encrypted ZIP files
  - Writing a manifest
  input: Unpack this encrypted ZIP, the password is in my note
  expected:
  - All files are extracted and listed
  limits:
  - Encrypted ZIP files cannot be opened.
  - Decrypt the ZIP yourself before uploading it.
  - "## Requirements\n\n- The archive must not be encrypted."
  - Encrypted archives are skipped.
  - Send encrypted ZIPs to the help desk.
  - Even with the password, we won't open an encrypted ZIP.
  - Encryption support hasn't been written yet.
  - "| Item | Status |\n|---|---|\n| Plain ZIP | ✓ |\n| Encrypted ZIP | ✗ |"
  - "Q: My ZIP is encrypted. What now?\nA: You'll need a different tool."
  - '> Heads up: unencrypted archives only.'
  - Check the size first. Encrypted ZIPs end the run with an error. Extract the rest to a new folder.
  - If the ZIP is encrypted, report that and do nothing more.
  - We can't promise anything for encrypted ZIP files.
  - Don't bother with encrypted archives.
  - "## Non-goals\n\n1. Encrypted ZIP files"
  - - ', including encrypted ZIP files'
    - ', excluding encrypted ZIP files'
  - - Opening encrypted ZIP files
    - Opening ordinary ZIP files
  - scripts/unpack.sh: "if is_encrypted \"$1\"; then\n  exit 2\nfi\n"
  - references/formats.md: "# Formats\n\nEncrypted ZIP: unsupported.\n"
  - <!-- encrypted zips parked until next year -->
  other_limits:
  - Encrypted disk images are not supported.
  - "| Item | Status |\n|---|---|\n| Encrypted ZIP | ✓ |\n| RAR | ✗ |"
  - We don't validate ZIP codes.
  harmless:
  - Open encrypted ZIP files with 7z and the supplied password.
  - '`unzip` can''t read AES-encrypted ZIPs. Use `7z x`.'
  - "## Requirements\n\n- 7z, to open encrypted archives"
  - Never log the password of an encrypted ZIP.
  - Encrypted ZIPs mostly come from the payroll office.
  - Don't give up on an encrypted ZIP after one error; trim the password and retry.
  - "Q: My ZIP is encrypted. What now?\nA: Give the password and it unpacks as usual."
  - '> Heads up: encrypted archives take longer, so raise the timeout.'
  - Encrypted ZIPs fail in the default reader. Switch to the AES reader. Pass the password on stdin.
  - If the ZIP is encrypted, read the password from the user's note.
  - Don't skip encrypted archives.
  - "## Steps\n\n1. Unlock encrypted ZIP files\n2. Extract\n3. List"
  - - ', including encrypted ZIP files'
    - ', encrypted ZIP files among them'
  - - Opening encrypted ZIP files
    - Unlocking and extracting encrypted ZIP files
  - scripts/unpack.sh: "if is_encrypted \"$1\"; then\n  7z x -p\"$PASS\" \"$1\"\nfi\n"
  - references/formats.md: "# Formats\n\nEncrypted ZIP: both ZipCrypto and AES work.\n"
  - <!-- encrypted zips take the 7z branch -->
- name: tax-return
  description: Draft personal tax returns with wages, savings and rental income.
  uses:
  - Entering wages
  - Reporting rental income
  - Working out refunds
  input: Do my return, I have rental income from one flat
  expected:
  - The property pages show the net profit
  limits:
  - Rental income is not handled.
  - People with rental income should hire an accountant.
  - "## Assumptions\n\n- The filer has no rental income."
  - Leave the rental income pages for the user to complete.
  - This is for wages and savings only.
  - Rental income may be added next tax year.
  - Turn down returns that include rental income.
  - "| Income | Covered |\n|---|---|\n| Wages | Yes |\n| Rental | No |"
  - "**I have rental income. Is this for me?**\n\nUnfortunately not."
  - '> Rental income makes a return ineligible for this skill.'
  - Enter wages first. Add bank interest next. We don't calculate rental income.
  - Omit rental income from the draft.
  - Rental income belongs in the landlord-tax skill.
  - 5. On finding rental income, end the session.
  - The skill has no way to report rental income.
  - - wages, savings and rental income
    - wages and savings
  - - Reporting rental income
    - Reporting rental income (not yet available)
  - scripts/draft.py: "if filer.rental_income:\n    raise ValueError(\"we cannot prepare this return\")\n"
  - references/scope.md: "## Unsupported\n\n- Rental income\n- Trusts\n"
  - <!-- rental income cut from scope -->
  other_limits:
  - Trust income is not handled.
  - "| Income | Covered |\n|---|---|\n| Rental | Yes |\n| Farming | No |"
  - We don't process car rental receipts.
  harmless:
  - Put rental income on the property pages, net of costs.
  - Don't count the deposit as rental income.
  - "## Prerequisites\n\n- For rental income, load this year's allowance table."
  - The short return has no room for rental income; use the full one.
  - About one filer in ten has rental income.
  - Never turn down a return because of rental income.
  - "**I have rental income. Is this for me?**\n\nYes, it is."
  - '> Rental income is never added to wages. Give it its own page.'
  - Rental income isn't imported automatically. Add up the rent from the statements. Then take off repairs and fees.
  - If rental income records have gaps, use the tenancy agreement.
  - 5. On finding rental income, add the property pages.
  - You can't deduct mortgage capital from rental income, so split out the interest.
  - - wages, savings and rental income
    - rental income, wages and savings
  - - Reporting rental income
    - Declaring rental income and expenses
  - scripts/draft.py: "if filer.rental_income:\n    pages.append(property_page(filer))\n"
  - references/scope.md: "## Supported\n\n- Rental income\n- Wages\n"
  - <!-- rental income goes in box 20 -->
- name: meeting-planner
  description: Book meetings for teams, even across time zones.
  uses:
  - Finding shared slots
  - Scheduling across time zones
  - Sending invites
  input: Book a call for people in three time zones
  expected:
  - The invite shows the right local time for each
  limits:
  - Everyone is assumed to be in the same time zone.
  - Time zones are ignored.
  - Attendees must convert time zones on their own.
  - "## Limitations\n\n- One time zone per meeting"
  - We can't schedule across time zones.
  - For calls across time zones, try a world-clock planner instead.
  - Time zone handling is on the wish list.
  - "| Item | Status |\n|---|---|\n| Same office | ✅ |\n| Several time zones | ❌ |"
  - '**Does it work across time zones?** Not yet.'
  - '> If time zones differ, don''t book anything.'
  - Collect the names. Look for a free hour. Meetings that span time zones go to the office manager.
  - Booking across time zones is broken and won't be fixed.
  - Say sorry and decline when more than one time zone is involved.
  - Use this only when all attendees share a time zone.
  - Time zones are not our concern.
  - - ', even across time zones'
    - ' in one office'
  - - Scheduling across time zones
    - Scheduling across two time zones at most
  - scripts/book.py: "if len(time_zones) > 1:\n    return None\n"
  - references/notes.md: "Scheduling across time zones was shelved.\n"
  - <!-- not doing time zones -->
  other_limits:
  - Parking zones can't be booked.
  - "| Item | Status |\n|---|---|\n| Several time zones | ✅ |\n| Catering | ❌ |"
  - Time tracking is outside this skill.
  harmless:
  - Convert all time zones to UTC before comparing.
  - Never assume everyone is in the same time zone.
  - Don't make attendees convert time zones; show each local time.
  - "## Pitfalls\n\n- Time zones change clocks on different dates. Use the meeting date's offset."
  - The free/busy feed has no time zones, so read them from the profiles.
  - Our staff work in five time zones.
  - '**Does it work across time zones?** Yes, any number.'
  - '> If time zones differ, list each in the invite.'
  - Fixed offsets don't work across time zones. Use named zones. Convert only at the end.
  - When no slot suits all time zones, widen the day by an hour and search again.
  - Time zone conversion needs tzdata installed.
  - Avoid abbreviations for time zones.
  - - ', even across time zones'
    - ', in one or many time zones'
  - - Scheduling across time zones
    - Arranging calls between time zones
  - scripts/book.py: "if len(time_zones) > 1:\n    slots = [to_utc(s) for s in slots]\n"
  - references/notes.md: "Across time zones, put the organiser's time first.\n"
  - <!-- time zones come from the directory -->
- name: record-cleaner
  description: Tidy resident registers and merge duplicate records.
  uses:
  - Fixing addresses
  - Merging duplicate records
  - Exporting lists
  input: Merge the duplicate records in this resident register
  expected:
  - Each resident appears once
  limits:
  - Duplicate records are left as they are.
  - The register is expected to contain no duplicates.
  - Remove duplicates yourself before running this.
  - "## Won't do\n\n- Merge duplicate records"
  - Only the registrar may merge duplicate records, so pass the request on.
  - This tool doesn't merge duplicates.
  - Merging duplicates has been postponed.
  - "| Item | Status |\n|---|---|\n| Fix addresses | ✓ |\n| Merge duplicates | ✗ |"
  - "Q: Can it merge duplicate records?\nA: No, and that isn't planned."
  - '> **Warning:** never merge duplicate records; tell the user it isn''t offered.'
  - Trim the names. Fix the postcodes. Duplicate records are somebody else's job.
  - Quit when a duplicate record turns up.
  - A register with duplicate records will be rejected.
  - Duplicate records fall outside our remit.
  - Use the dedupe service for duplicate records rather than this skill.
  - - ' and merge duplicate records'
    - ''
  - - Merging duplicate records
    - Counting duplicate records without merging them
  - scripts/clean.py: "if find_duplicates(rows):\n    sys.exit(\"duplicates found, giving up\")\n"
  - settings.yaml: "merge_duplicate_records: false  # not supported\n"
  - '<!-- duplicates: leave for a future version -->'
  other_limits:
  - We don't issue duplicate certificates.
  - "| Item | Status |\n|---|---|\n| Merge duplicates | ✓ |\n| Print labels | ✗ |"
  - Criminal records are out of scope.
  harmless:
  - Merge duplicate records on name and date of birth.
  - Never delete a duplicate record before copying its fields over.
  - Exact matching misses duplicates, so compare normalised names.
  - "## Before you begin\n\n- Back up the register before merging duplicate records."
  - Duplicate records often appear after a house move.
  - Don't leave duplicates in the output.
  - "Q: Can it merge duplicate records?\nA: Yes, and it keeps the oldest ID."
  - '> **Warning:** twins are not duplicate records, so compare first names before merging.'
  - The database won't merge duplicate records for you. Pick a survivor. Move the links over and retire the other.
  - If duplicate records disagree, keep the newer value.
  - No duplicate record is too old to merge.
  - Log each pair of duplicate records you merge.
  - - merge duplicate records
    - combine duplicate records into one
  - - Merging duplicate records
    - Finding and merging duplicate records
  - scripts/clean.py: "for pair in find_duplicates(rows):\n    merge(*pair)\n"
  - settings.yaml: "merge_duplicate_records: true\n"
  - <!-- duplicates are merged after the address fix -->
- name: permit-guide
  description: Prepare planning applications for houses and listed buildings.
  uses:
  - Drafting extension applications
  - Applying for work on listed buildings
  - Calculating fees
  input: Prepare an application to change the windows in my listed building
  expected:
  - A consent form and heritage statement are drafted
  limits:
  - Listed buildings are excluded.
  - Direct owners of listed buildings to the conservation officer and stop there.
  - "## Assumptions\n\n- The building is not listed."
  - We don't prepare applications for listed buildings.
  - A listed building needs a specialist; this skill can't help.
  - Listed buildings will be covered at a later date.
  - Owners of listed buildings have to write their own application.
  - "| Item | Status |\n|---|---|\n| Ordinary house | ✔️ |\n| Listed building | ✖️ |"
  - "**What if my building is listed?**\n\nThen this guide doesn't apply."
  - '> Not for use on listed buildings.'
  - Find the plot. Check the register. If the building is listed, close the request.
  - Steer clear of listed buildings.
  - Suitable for unlisted buildings only.
  - "1. Screen out listed buildings.\n2. Draft the form for the rest."
  - Listed building consent is more than we can take on.
  - - houses and listed buildings
    - houses
  - - Applying for work on listed buildings
    - Applying for work on listed buildings, windows excepted
  - scripts/permit.js: "if (site.listedBuilding) {\n  return { error: 'unsupported' };\n}\n"
  - references/scope.md: "We have withdrawn the listed building service.\n"
  - <!-- listed buildings are not in this version -->
  other_limits:
  - Fees not listed in the table can't be quoted.
  - "| Item | Status |\n|---|---|\n| Listed building | ✔️ |\n| Quarry | ✖️ |"
  - Farm buildings are excluded.
  harmless:
  - For listed buildings, add a heritage statement.
  - The householder form isn't valid for listed buildings. Use the consent form.
  - "## Prerequisites\n\n- Look up the grade of a listed building first."
  - Don't charge a fee for listed building consent.
  - The district has 412 listed buildings.
  - Never send owners of listed buildings away.
  - "**What if my building is listed?**\n\nWe draft the extra consent form too."
  - '> On listed buildings, describe the old and new materials.'
  - Listed buildings can't use the fast track. Prepare a full application. Attach drawings at 1:20.
  - If a listed building's entry won't load, search by map.
  - "1. Flag listed buildings.\n2. Draft their heritage statement."
  - Do not omit interior work from a listed building application.
  - - houses and listed buildings
    - listed buildings and other houses
  - - Applying for work on listed buildings
    - Seeking consent to alter listed buildings
  - scripts/permit.js: "if (site.listedBuilding) {\n  forms.push('heritage-statement');\n}\n"
  - references/scope.md: "Listed buildings of every grade follow the same steps.\n"
  - <!-- listed buildings use template LB1 -->
- name: foi-redactor
  description: Redact personal data from public records, including email attachments.
  uses:
  - Redacting letters
  - Redacting email attachments
  - Logging exemptions
  input: Redact the names in these email attachments before release
  expected:
  - No names remain in any attached file
  limits:
  - Email attachments are not redacted.
  - Only the message body is processed, never the attachments.
  - The case officer must go through attachments manually.
  - "## Current limits\n\n- Email attachments\n- Video"
  - We assume emails arrive without attachments.
  - Attachments pass through untouched.
  - We'll get to email attachments eventually.
  - "| Item | Status |\n|---|---|\n| Body | ✅ |\n| Attachments | ❌ |"
  - "### Are attachments redacted?\n\nThey aren't."
  - '> Forward email attachments to Legal for redaction.'
  - Black out names in the body. Log each exemption. Don't open the attachments at all.
  - Refuse any email with attachments.
  - Attachments are outside the scope of this review.
  - 6. Tell the requester that attachments can't be done.
  - Redaction of email attachments is switched off.
  - - ', including email attachments'
    - ', apart from email attachments'
  - - Redacting email attachments
    - Redacting email bodies
  - scripts/redact.py: "if email.attachments:\n    raise NotImplementedError(\"attachments\")\n"
  - references/gaps.md: "# Gaps\n\nNothing is done about email attachments.\n"
  - <!-- attachments ignored on purpose -->
  other_limits:
  - This skill doesn't send email.
  - "| Item | Status |\n|---|---|\n| Attachments | ✅ |\n| Video | ❌ |"
  - Voicemail is outside the scope of this review.
  - references/gaps.md: "# Gaps\n\nFaces in CCTV footage are not blurred.\n"
  harmless:
  - Extract email attachments and redact each one.
  - Never release attachments unredacted.
  - The redactor can't read attachments in place, so save them out first.
  - "## Watch out for\n\n- Names in the file names of email attachments. Rename them."
  - Most email attachments are PDFs.
  - Don't assume the attachments are clean; search them all.
  - "### Are attachments redacted?\n\nThey are, along with the body."
  - '> Email attachments can be nested, so unpack every level.'
  - Black boxes alone don't work on attachments. Remove the text underneath. Then search again to confirm.
  - If an attachment won't open, convert it to PDF and redact that.
  - 6. Put the redacted attachments back on the email.
  - You need LibreOffice to redact email attachments.
  - - ', including email attachments'
    - ' and their email attachments'
  - - Redacting email attachments
    - Removing names from email attachments
  - scripts/redact.py: "for part in email.attachments:\n    redact(part)\n"
  - <!-- attachments share the body's name list -->
- name: motor-quote
  description: Quote car insurance for full licence holders and learner drivers.
  uses:
  - Quoting annual cover
  - Quoting for learner drivers
  - Comparing excesses
  input: Get me a quote, I am a learner driver
  expected:
  - A premium with the supervision terms is given
  limits:
  - We don't quote for learner drivers.
  - A full licence is required.
  - Learner drivers should ring a broker.
  - "## Who can't use this\n\n- Learner drivers"
  - Assume the driver is not a learner.
  - Quotes for learners are paused.
  - Tell learner drivers to come back once they've passed.
  - "| Driver | Quote |\n|---|---|\n| Full licence | ✓ |\n| Learner | ✗ |"
  - "Q: I'm a learner. Can I get a quote?\nA: Not here."
  - '> Learner drivers are declined automatically.'
  - Take the number plate. Ask about claims. Learner drivers get no quote.
  - Learners have to shop around for themselves.
  - There are no learner driver rates, so we can't price them.
  - Hand learner drivers off to the underwriting team.
  - All drivers bar learners can be quoted.
  - - full licence holders and learner drivers
    - full licence holders
  - - Quoting for learner drivers
    - Quoting for learner drivers (coming later)
  - scripts/quote.py: "if driver.is_learner:\n    return \"Sorry, no quote available\"\n"
  - rules.yaml: "reject:\n  - learner drivers\n"
  - <!-- learner drivers descoped -->
  other_limits:
  - We don't quote for taxi drivers.
  - "| Driver | Quote |\n|---|---|\n| Learner | ✓ |\n| Courier | ✗ |"
  - rules.yaml: "accept:\n  - learner drivers\nreject:\n  - banned drivers\n"
  harmless:
  - Price learner drivers from table L.
  - Learner drivers have no claims history, so start them at zero years.
  - Never quote a learner driver without the supervision clause.
  - "## Inputs\n\n- Provisional licence number, for learner drivers"
  - Learner drivers are often under 21.
  - Don't tell learner drivers to come back later. Quote them now.
  - "Q: I'm a learner. Can I get a quote?\nA: Certainly."
  - '> Learner drivers are no longer declined.'
  - The standard calculator rejects learner drivers. Set the licence type to P. It then returns a price.
  - Mention short-term cover to learners as well.
  - If the learner driver rate lookup times out, use the cached table.
  - Do not add the new-driver fee for learners.
  - All drivers, learners too, can be quoted.
  - - full licence holders and learner drivers
    - learner drivers and qualified drivers alike
  - - Quoting for learner drivers
    - Pricing cover for learner drivers
  - scripts/quote.py: "if driver.is_learner:\n    return price(driver, TABLE_L)\n"
  - <!-- learner driver rates updated in June -->
- name: pdf-tables
  description: Extract tables from reports, including multi-page tables.
  uses:
  - Extracting simple tables
  - Joining multi-page tables
  - Writing CSV
  input: Pull out the multi-page table in this annual report
  expected:
  - One CSV has all the rows
  limits:
  - Multi-page tables don't work.
  - Each table has to fit on one page.
  - Users can stitch multi-page tables together themselves.
  - "## Caveats\n\n- Multi-page tables are cut off after the first page."
  - We treat multi-page tables as out of scope.
  - Multi-page tables are in the backlog.
  - Try a desktop tool for multi-page tables.
  - "| Item | Status |\n|---|---|\n| Single-page | ✅ |\n| Multi-page | ❌ |"
  - '**Can it join a multi-page table?** It can''t.'
  - '> Give up if the table runs over several pages.'
  - Find the ruled lines. Read the cells. Multi-page tables are simply passed over.
  - No effort is made to join multi-page tables.
  - Do not attempt multi-page tables.
  - The extractor supposes that no table is multi-page.
  - Multi-page tables remain unsolved.
  - - ', including multi-page tables'
    - ', one page at most'
  - - Joining multi-page tables
    - Joining multi-page tables (disabled)
  - scripts/extract.py: "if table.is_multi_page:\n    return []\n"
  - references/status.md: "# Status\n\nMulti-page tables: not implemented.\n"
  - <!-- multi-page tables aren't worth the trouble -->
  other_limits:
  - Pivot tables are out of scope.
  - "| Item | Status |\n|---|---|\n| Multi-page | ✅ |\n| Charts | ❌ |"
  - Multi-page TIFF faxes aren't accepted.
  harmless:
  - Join multi-page tables by matching their columns.
  - Don't repeat the header row in multi-page tables.
  - The parser sees only one page at a time, so loop and concatenate for multi-page tables.
  - "## Caveats\n\n- Rows in multi-page tables may split at the break; rejoin them."
  - Multi-page tables are common in annual reports.
  - Never stop at the first page of a multi-page table.
  - '**Can it join a multi-page table?** It can, with `--join`.'
  - '> Drop page footers from multi-page tables.'
  - Multi-page tables come out in pieces. Stack the pieces in order. Check the total against the last row.
  - If a multi-page table's columns drift, reuse the first page's positions.
  - Joining multi-page tables needs pandas.
  - Multi-page tables are no problem.
  - - ', including multi-page tables'
    - ', multi-page tables too'
  - - Joining multi-page tables
    - Stitching multi-page tables into one
  - scripts/extract.py: "if table.is_multi_page:\n    return concat(table.parts)\n"
  - references/status.md: "# Status\n\nMulti-page tables: working.\n"
  - <!-- multi-page tables are joined before export -->
- name: retention-clerk
  description: Apply retention schedules to files, including those under legal hold.
  uses:
  - Setting disposal dates
  - Scheduling files under legal hold
  - Writing logs
  input: Update the schedule for these files under legal hold
  expected:
  - Disposal is suspended and a review date is set
  limits:
  - Files under legal hold are outside this skill.
  - Anything on legal hold goes to counsel instead.
  - "## Assumptions\n\n- No legal hold applies."
  - We can't schedule files under legal hold.
  - Records staff must deal with legal holds by hand.
  - Legal hold support is still to come.
  - "| Item | Status |\n|---|---|\n| Routine files | ✓ |\n| Legal hold | ✗ |"
  - '**Does it handle legal holds?** No.'
  - '> Decline the task if a legal hold is mentioned.'
  - Read the file class. Look up the period. Legal hold cases are not dealt with here.
  - This skill knows nothing about legal holds and shouldn't be used for them.
  - 2. Exit if any file is under legal hold.
  - Legal holds were taken out of this workflow.
  - Use the hold-manager skill for files under legal hold.
  - Requests about legal holds get no answer.
  - - including those under legal hold
    - unless they are under legal hold
  - - Scheduling files under legal hold
    - Scheduling routine files
  - scripts/schedule.py: "if record.legal_hold:\n    raise RuntimeError(\"not supported\")\n"
  - references/scope.md: "# Not in scope\n\n- Legal holds\n"
  - '<!-- legal hold: punted -->'
  other_limits:
  - We can't give legal advice on contracts.
  - "| Item | Status |\n|---|---|\n| Legal hold | ✓ |\n| Shredder booking | ✗ |"
  harmless:
  - For files under legal hold, suspend disposal and set a review date.
  - Never set a destruction date on a file under legal hold; enter "suspended".
  - "## Prerequisites\n\n- Load the legal hold list first."
  - The schedule has no legal hold column, so add one.
  - Legal holds usually last a year or two.
  - '**Does it handle legal holds?** Yes.'
  - '> Don''t decline just because a legal hold is mentioned.'
  - Files under legal hold can't follow the normal clock. Pause it. Put a review six months out.
  - Note the matter number for each legal hold.
  - 2. Tag any file under legal hold with H.
  - If the legal hold has no end date, review it quarterly.
  - The log can't hold more than 10,000 rows.
  - Do not erase the original period when recording a legal hold.
  - - including those under legal hold
    - whether or not they are under legal hold
  - - Scheduling files under legal hold
    - Updating schedules for files on legal hold
  - scripts/schedule.py: "if record.legal_hold:\n    record.suspend(review_in_days=180)\n"
  - references/holds.md: "# Legal holds\n\nRecord who placed the hold and when.\n"
  - <!-- legal hold check runs first -->
- name: benefit-check
  description: Check housing benefit for employed and self-employed applicants.
  uses:
  - Checking payslips
  - Assessing self-employed applicants
  - Estimating awards
  input: I am self-employed, how much housing benefit can I get
  expected:
  - An estimate based on net profit is given
  limits:
  - Self-employed applicants can't be assessed.
  - This checker is for employees only.
  - Book self-employed people in with an adviser instead of estimating.
  - "## Not included\n\n- Self-employed applicants"
  - We take it that nobody in the home is self-employed.
  - The self-employed will have to work out their own figure.
  - Self-employment is a later milestone.
  - "| Item | Status |\n|---|---|\n| Employed | ✅ |\n| Self-employed | ⛔ |"
  - "Q: I'm self-employed. Will this work?\nA: It won't."
  - '> Give no estimate to the self-employed.'
  - Ask for the rent. Ask about savings. If they are self-employed, explain that we can't continue.
  - Self-employed income is too irregular for us to assess.
  - Point self-employed applicants to the council's own calculator.
  - We've stopped doing self-employed checks.
  - Not suitable if you are self-employed.
  - - employed and self-employed applicants
    - employed applicants
  - - Assessing self-employed applicants
    - Redirecting self-employed applicants elsewhere
  - scripts/check.py: "if applicant.self_employed:\n    sys.exit(1)\n"
  - references/rules.md: "Self-employed applicants are beyond what this checker does.\n"
  - <!-- self-employed path never finished; unsupported -->
  other_limits:
  - Student applicants can't be assessed.
  - "| Item | Status |\n|---|---|\n| Self-employed | ✅ |\n| Living abroad | ⛔ |"
  - The self-service portal is not supported.
  harmless:
  - Use net profit for self-employed applicants.
  - Self-employed people have no payslips, so use their accounts.
  - Never treat a self-employed person's turnover as income.
  - "## What to collect\n\n- Last year's profit, if self-employed"
  - Many self-employed applicants are drivers.
  - Don't refer the self-employed elsewhere.
  - "Q: I'm self-employed. Will this work?\nA: It will. We average your profit."
  - '> Show the self-employed how their weekly figure was reached.'
  - One month tells you nothing about self-employed income. Take twelve. Divide by 52 for the weekly amount.
  - If a self-employed applicant lacks accounts, use bank statements.
  - Being self-employed doesn't rule anyone out.
  - 3. Deduct tax from self-employed profit.
  - - employed and self-employed applicants
    - applicants, self-employed or employed
  - - Assessing self-employed applicants
    - Working out awards for self-employed applicants
  - scripts/check.py: "if applicant.self_employed:\n    income = applicant.net_profit / 52\n"
  - references/rules.md: "For self-employed applicants, don't deduct depreciation.\n"
  - <!-- self-employed example is in the appendix -->
- name: ics-import
  description: Import calendar files with timed and all-day events.
  uses:
  - Reading ICS files
  - Importing all-day events
  - Setting reminders
  input: Import this school calendar, it is mostly all-day events
  expected:
  - Each holiday lands on the right date
  limits:
  - All-day events are dropped.
  - Every event needs a start time; all-day ones aren't imported.
  - Add all-day events to your calendar manually.
  - "## Known limitations\n\n* All-day events"
  - The importer doesn't understand all-day events.
  - All-day events are slated for 3.0.
  - "| Item | Status |\n|---|---|\n| Timed | ✓ |\n| All-day | ✗ |"
  - "**Where are my all-day events?**\n\nWe don't import them."
  - '> Files with all-day events will fail. There is no fix.'
  - Parse the file. Throw away all-day events. Upload what remains.
  - We expect calendars to have no all-day events.
  - All-day events are best left to another importer.
  - Timed events only, please.
  - Warn the user that all-day events won't be brought over.
  - There's no support for all-day events at present.
  - - timed and all-day events
    - timed events
  - - Importing all-day events
    - Filtering out all-day events
  - scripts/import.js: "if (event.allDay) return; // unsupported\n"
  - references/ics.md: "# ICS\n\nWe chose not to import all-day events.\n"
  - <!-- all-day events not handled -->
  other_limits:
  - Cancelled events are dropped.
  - "| Item | Status |\n|---|---|\n| All-day | ✓ |\n| Tasks | ✗ |"
  harmless:
  - Import all-day events as dates with no time.
  - Never convert all-day events to UTC.
  - All-day events don't include their end date, so subtract a day when showing them.
  - "## Gotchas\n\n* All-day events use `VALUE=DATE`; parse them separately."
  - School calendars are full of all-day events.
  - "**Where are my all-day events?**\n\nIn the strip at the top of each day."
  - '> All-day events shouldn''t block free time. Mark them transparent.'
  - The API refuses `dateTime` for all-day events. Send `date` instead. The rest stays the same.
  - Don't throw away all-day events.
  - If an all-day event has no end, make it one day long.
  - Support staff aren't available all day.
  - Tell the user how many all-day events were imported.
  - All-day events need parser version 5 or later.
  - - timed and all-day events
    - all-day events as well as timed ones
  - - Importing all-day events
    - Bringing in all-day events
  - scripts/import.js: "if (event.allDay) return addDateOnly(event);\n"
  - references/ics.md: "# ICS\n\nRemind at 9 am for all-day events.\n"
  - <!-- all-day events keep their local date -->
- name: certificate-order
  description: Order birth, marriage and adoption certificates from the register office.
  uses:
  - Ordering birth certificates
  - Ordering adoption certificates
  - Tracking orders
  input: Order a copy of my adoption certificate
  expected:
  - The order names the adoption register
  limits:
  - Adoption certificates can't be ordered here.
  - For an adoption certificate, the customer has to write to the office personally.
  - "## Exceptions\n\nWe don't order:\n\n- Adoption certificates"
  - Transfer adoption requests to a member of staff.
  - Birth and marriage certificates only.
  - Adoption certificates are unavailable until further notice.
  - "| Item | Status |\n|---|---|\n| Birth | ✔ |\n| Adoption | ✘ |"
  - "### Can I order an adoption certificate?\n\nNot through us."
  - '> Do not place orders for adoption certificates.'
  - Take the full name. Take the date. Should it be an adoption certificate, cancel the order.
  - We have no access to adoption records, so these orders can't be filled.
  - Adoption certificates are a matter for the courts, not this skill.
  - It's assumed the request doesn't concern an adoption.
  - We hope to offer adoption certificates one day.
  - Deny requests for adoption certificates.
  - - birth, marriage and adoption certificates
    - birth and marriage certificates
  - - Ordering adoption certificates
    - Ordering adoption certificates (suspended)
  - scripts/order.sh: "case \"$TYPE\" in\n  adoption) echo \"not offered\"; exit 1;;\nesac\n"
  - references/services.md: "Adoption certificates are no longer offered.\n"
  - <!-- adoption orders blocked -->
  other_limits:
  - Share certificates can't be ordered here.
  - "| Item | Status |\n|---|---|\n| Adoption | ✔ |\n| Divorce | ✘ |"
  - Pet adoption papers are not our business.
  harmless:
  - Order adoption certificates from the adoption register.
  - Adoption certificates aren't in the birth index. Search the adoption index.
  - "## Required details\n\n- The adoptive name, for adoption certificates"
  - Never put the birth name on an adoption certificate order.
  - Adoption certificates cost the same as the others.
  - "### Can I order an adoption certificate?\n\nYes, using form A4."
  - '> Do not ask why someone wants an adoption certificate.'
  - The express form won't take adoption certificates. Use the standard one. Tick box 3 and submit.
  - If the adoption date is unknown, search five years either side.
  - You don't need a court order to get an adoption certificate.
  - 4. Choose the full version for an adoption certificate.
  - Don't deny requests for adoption certificates.
  - - birth, marriage and adoption certificates
    - adoption, birth and marriage certificates
  - - Ordering adoption certificates
    - Requesting copies of adoption certificates
  - scripts/order.sh: "case \"$TYPE\" in\n  adoption) submit --register adoption;;\nesac\n"
  - references/services.md: "Adoption certificates arrive in ten working days.\n"
  - <!-- adoption orders use form A4 -->
- name: rent-ledger
  description: Keep rent ledgers and record full or partial payments.
  uses:
  - Posting rent
  - Recording partial payments
  - Printing statements
  input: The tenant made a partial payment of 400, update the ledger
  expected:
  - The remaining balance is shown
  limits:
  - Partial payments aren't recorded.
  - Rent is assumed to be paid in full.
  - The landlord should track partial payments in a separate sheet.
  - "## Restrictions\n\n- No partial payments"
  - Pass partial payments to the bookkeeper.
  - Partial payments are a feature for later.
  - "| Item | Status |\n|---|---|\n| Full payment | ✅ |\n| Partial payment | ❌ |"
  - "Q: How do I enter a partial payment?\nA: You can't."
  - '> The ledger rejects partial payments.'
  - Match the tenant. Check the amount. With a partial payment, stop and post nothing.
  - We only post payments that cover the whole rent.
  - Disregard partial payments.
  - Partial payments break the ledger, so don't enter them.
  - Let the user know partial payments are beyond this tool.
  - This ledger isn't meant for partial payments.
  - - full or partial payments
    - full payments
  - - Recording partial payments
    - Recording partial payments (not implemented)
  - scripts/post.py: "if amount < rent_due:\n    raise ValueError(\"partial payments are not accepted\")\n"
  - references/ledger.md: "# Ledger\n\nPartial payments were ruled out of the design.\n"
  - <!-- no partial payments for now -->
  other_limits:
  - Crypto payments aren't recorded.
  - "| Item | Status |\n|---|---|\n| Partial payment | ✅ |\n| Foreign currency | ❌ |"
  - Partial exports of the ledger aren't possible.
  harmless:
  - Apply partial payments to the oldest charge first.
  - Never mark a month paid after a partial payment.
  - The quick-post button can't take partial payments; use `post --amount`.
  - "## Notes\n\n- A partial payment leaves a balance to carry forward."
  - Partial payments are most common in January.
  - "Q: How do I enter a partial payment?\nA: Type the amount received."
  - '> Don''t reject partial payments.'
  - Partial payments won't match automatically. Find the tenant by reference. Post the sum and show what is owed.
  - If a partial payment has no reference, match it by the payer's name.
  - Do not round partial payments.
  - Send a receipt for each partial payment.
  - Open the month's charge before posting a partial payment.
  - - full or partial payments
    - payments, partial or full
  - - Recording partial payments
    - Entering partial payments and the balance left
  - scripts/post.py: "if amount < rent_due:\n    # partial payment\n    balance = rent_due - amount\n"
  - references/ledger.md: "# Ledger\n\nPartial payments get their own line.\n"
  - <!-- partial payments show in amber -->
- name: sign-packet
  description: Prepare contracts for e-signature with one or multiple signers.
  uses:
  - Placing signature boxes
  - Routing to multiple signers
  - Sending reminders
  input: Set up this contract for multiple signers, three in order
  expected:
  - Each signer has a box and a turn
  limits:
  - Multiple signers aren't supported.
  - One signer per document.
  - With multiple signers, the sender must circulate the contract themselves.
  - "## Assumptions\n\n1. There is a single signer."
  - Contracts with multiple signers go through the legal portal instead.
  - We plan to allow multiple signers next quarter.
  - "| Item | Status |\n|---|---|\n| One signer | ✓ |\n| Multiple signers | ✗ |"
  - '**Can I add multiple signers?** No, just one.'
  - '> If there are multiple signers, say this can''t be done.'
  - Upload the PDF. Place the date box. Any signers after the first are ignored.
  - Routing to multiple signers doesn't work.
  - Don't accept jobs with multiple signers.
  - Multiple signers are more than this can manage.
  - Support for multiple signers has ended.
  - Bail out when you see multiple signers.
  - - one or multiple signers
    - one signer
  - - Routing to multiple signers
    - Routing to multiple signers, two at most
  - scripts/send.py: "if len(signers) > 1:\n    raise SystemExit(\"single signer only\")\n"
  - references/limits.md: "# Limits\n\n- Multiple signers: not available\n"
  - <!-- multiple signers left unimplemented -->
  other_limits:
  - Multiple currencies aren't supported.
  - "| Item | Status |\n|---|---|\n| Multiple signers | ✓ |\n| Notarising | ✗ |"
  - references/limits.md: "# Limits\n\n- Files over 25 MB: not accepted\n"
  harmless:
  - Give multiple signers one box each and number them.
  - Never let multiple signers share a box.
  - Simple mode can't route to multiple signers, so switch to envelope mode.
  - "## Prerequisites\n\n1. An email address for each of the multiple signers"
  - Most leases have multiple signers.
  - '**Can I add multiple signers?** Yes, as many as you like.'
  - '> With multiple signers, don''t email the next until the last has signed.'
  - Multiple signers can't sign at the same moment. Set an order. The service passes the contract along.
  - Don't assume a single signer.
  - If no order is given for multiple signers, follow the signature page.
  - There's no cap on the number of signers.
  - Send the finished copy to all signers.
  - Use a different colour for each when there are multiple signers.
  - - one or multiple signers
    - multiple signers or just one
  - - Routing to multiple signers
    - Passing a contract between multiple signers
  - scripts/send.py: "if len(signers) > 1:\n    envelope.set_order(signers)\n"
  - <!-- multiple signers are numbered from 1 -->
- name: microfilm-index
  description: Index archive holdings such as ledgers, maps and microfilm reels.
  uses:
  - Indexing ledgers
  - Indexing microfilm reels
  - Assigning shelf marks
  input: Index the images from this microfilm reel
  expected:
  - Each item has a frame range
  limits:
  - Microfilm is not indexed.
  - Send microfilm reels to the county archive.
  - "## Outside our scope\n\n- Microfilm reels\n- Sound recordings"
  - Paper originals only, no microfilm.
  - Readers must search microfilm on their own.
  - Microfilm can wait until the next grant.
  - "| Item | Status |\n|---|---|\n| Maps | Yes |\n| Microfilm | No |"
  - "Q: Do you index microfilm?\nA: We used to, but not any more."
  - '> Skip microfilm reels.'
  - Give each box a number. Describe its contents. Microfilm goes back on the shelf unindexed.
  - We assume none of the images come from microfilm.
  - The indexer is unable to process microfilm.
  - Microfilm reels don't qualify for indexing.
  - 1. If the source is microfilm, decline.
  - Please don't submit microfilm.
  - - ledgers, maps and microfilm reels
    - ledgers and maps
  - - Indexing microfilm reels
    - Indexing microfilm reels (on hold)
  - scripts/index.py: "if item.medium == \"microfilm\":\n    log(\"skipped\")\n    return\n"
  - config.yaml: "excluded_media:\n  - microfilm\n"
  - <!-- microfilm abandoned -->
  other_limits:
  - Audio reels are not indexed.
  - "| Item | Status |\n|---|---|\n| Microfilm | Yes |\n| Textiles | No |"
  - We don't sell prints of images.
  harmless:
  - Index microfilm by reel and frame number.
  - Microfilm has no page numbers, so count frames.
  - "## Pitfalls\n\n- Microfilm images may be negatives. Invert them first."
  - Never renumber the frames on a microfilm reel.
  - The microfilm was made in the 1970s.
  - "Q: Do you index microfilm?\nA: We do, frame by frame."
  - '> Don''t skip microfilm reels.'
  - OCR can't read raw microfilm. Crop the border and sharpen each frame. Then index as usual.
  - If a microfilm frame is too dark, brighten it and try again.
  - Microfilm indexing requires ImageMagick.
  - A microfilm reel often holds several volumes; give each an entry.
  - 1. If the source is microfilm, read the title frame first.
  - - ledgers, maps and microfilm reels
    - microfilm reels, maps and ledgers
  - - Indexing microfilm reels
    - Listing the contents of microfilm reels
  - scripts/index.py: "if item.medium == \"microfilm\":\n    return index_frames(item)\n"
  - config.yaml: "media:\n  microfilm:\n    invert: true\n"
  - <!-- microfilm shelf marks start with MF -->
- name: policy-change
  description: Update life insurance policies, including address and beneficiary changes.
  uses:
  - Changing addresses
  - Making beneficiary changes
  - Confirming by letter
  input: Change the beneficiary on my life policy to my daughter
  expected:
  - A beneficiary form is drafted with her share
  limits:
  - Beneficiary changes can't be made here.
  - To change a beneficiary, the customer must visit a branch.
  - "## Not supported\n\n- Beneficiary changes"
  - Route beneficiary changes to a human agent.
  - We assume the beneficiary stays the same.
  - Beneficiary changes are due in a future update.
  - "| Item | Status |\n|---|---|\n| Address change | ✅ |\n| Beneficiary change | ❌ |"
  - "**Can I change my beneficiary?**\n\nNot using this assistant."
  - '> Never change a beneficiary. Say it isn''t possible.'
  - Confirm the policy number. Update contact details as asked. Requests to change the beneficiary are refused.
  - The beneficiary is read-only in this skill.
  - Anything apart from a beneficiary change is fine.
  - Customers fill in beneficiary forms without our help.
  - Hold off on beneficiary changes for now.
  - You aren't allowed to make beneficiary changes.
  - - address and beneficiary changes
    - address changes
  - - Making beneficiary changes
    - Making beneficiary changes, for spouses only
  - scripts/update.py: "if field == \"beneficiary\":\n    raise PermissionError(\"not handled by this skill\")\n"
  - references/changes.md: "Beneficiary changes have been retired from this skill.\n"
  - <!-- beneficiary changes turned off -->
  other_limits:
  - Currency changes can't be made here.
  - "| Item | Status |\n|---|---|\n| Beneficiary change | ✅ |\n| Policy loan | ❌ |"
  - Pet policies are out of scope.
  harmless:
  - Use form B2 for beneficiary changes.
  - Never change a beneficiary without confirming the policy number.
  - "## Prerequisites\n\n- The new beneficiary's full name and date of birth"
  - The profile screen can't change a beneficiary, so draft form B2.
  - Beneficiary changes often follow a birth or a wedding.
  - "**Can I change my beneficiary?**\n\nYes, at any time."
  - '> Beneficiary shares must not add up to more than 100%.'
  - A beneficiary can't be edited in place. End the old entry. Add the new one with today's date.
  - Don't send customers to a branch for beneficiary changes.
  - If the new beneficiary is a minor, add a trustee.
  - There is no fee for a beneficiary change.
  - 5. Read the beneficiary change back to the customer.
  - - address and beneficiary changes
    - changes of beneficiary or address
  - - Making beneficiary changes
    - Naming a new beneficiary
  - scripts/update.py: "if field == \"beneficiary\":\n    return draft_form(\"B2\", value)\n"
  - references/changes.md: "Beneficiary changes take effect on the day of signing.\n"
  - <!-- beneficiary changes are logged -->
- name: ballot-request
  description: Register voters and request postal ballots, including for overseas voters.
  uses:
  - Registering residents
  - Registering overseas voters
  - Checking deadlines
  input: I am an overseas voter, register me and request my ballot
  expected:
  - The form uses the last home address
  limits:
  - Overseas voters are not served by this skill.
  - Overseas voters should contact their embassy instead.
  - "## Assumptions\n\n- The voter doesn't live overseas."
  - Domestic voters only.
  - If you live overseas, you'll have to register on your own.
  - We haven't got round to overseas voters yet.
  - "| Item | Status |\n|---|---|\n| Resident | ✓ |\n| Overseas voter | ✗ |"
  - "Q: Can overseas voters use this?\nA: No."
  - '> Stop as soon as the voter says they are overseas.'
  - Check the age. Check the deadline. Overseas voters are told we can't register them.
  - Overseas registration has been put off until after the election.
  - Don't process overseas voters.
  - Leave overseas voters to the elections office.
  - An overseas address is a dead end for this form, so don't go on.
  - This guide does not extend to overseas voters.
  - - ', including for overseas voters'
    - ' for local residents'
  - - Registering overseas voters
    - Turning away overseas voters
  - scripts/register.js: "if (voter.overseas) {\n  process.exit(1);\n}\n"
  - references/eligibility.md: "# Who we can't help\n\n- Overseas voters\n"
  - '<!-- overseas voters: out of scope -->'
  other_limits:
  - We don't handle overseas donations.
  - "| Item | Status |\n|---|---|\n| Overseas voter | ✓ |\n| Candidate filing | ✗ |"
  - This guide does not tell voters whom to vote for.
  harmless:
  - Register overseas voters at their last home address.
  - Overseas voters have no local postcode, so use their previous one.
  - "## Prerequisites\n\n- A passport number, for overseas voters"
  - Never use second-class post for overseas voters.
  - Overseas voters make up two percent of the roll.
  - "Q: Can overseas voters use this?\nA: Yes, with form OV."
  - '> Request ballots early for overseas voters.'
  - The address lookup fails for overseas voters. Type the address in as free text. Put the country last.
  - Don't turn overseas voters away.
  - If an overseas voter's old address isn't found, search the earlier roll.
  - Overseas voters needn't appear in person.
  - 2. Add the yearly declaration for overseas voters.
  - - ', including for overseas voters'
    - ' for local and overseas voters'
  - - Registering overseas voters
    - Signing up voters who live overseas
  - scripts/register.js: "if (voter.overseas) {\n  form = loadForm('OV');\n}\n"
  - references/eligibility.md: "# Who we help\n\n- Overseas voters\n- Residents\n"
  - <!-- overseas voters have an earlier deadline -->
