- name: formula-doctor
  description: Diagnose and repair spreadsheet formulas, including broken lookups and circular references.
  uses:
  - Fixing lookup errors
  - Untangling circular references
  - Explaining nested formulas
  input: My loan model has a circular reference between interest and closing balance, please fix it
  expected:
  - The model recalculates without warnings
  limits:
  - Circular references fall beyond the remit of this skill.
  - Spot a circular reference? Tell them to ring whoever built the model, and wrap up.
  - We take it as given that the workbook is free of circular references.
  - Open a copy first. Trace precedents for each error cell. Any that turn out to be circular stay as they are, unrepaired. Save under a new name.
  - "## Won't fix\n\n- Password recovery\n- Circular references"
  - "| Fault | Repair offered |\n|---|---|\n| #N/A | yes |\n| Circular reference | none |"
  - - broken lookups and circular references
    - broken lookups
  - scripts/repair.py: "def repair(wb):\n    if find_circular_references(wb):\n        raise SystemExit('giving up on this workbook')\n    fix_lookups(wb)\n"
  - The user has to break the circular reference themselves before we look at anything.
  - '<!-- circular refs: parked until the parser rewrite -->'
  - For formula with circular reference this tool is not making the repair, sorry.
  - '> **Heads up:** a correct answer is not guaranteed once references go circular.'
  - "**Q: Will you sort out my circular reference?**\nA: Afraid not."
  - - Untangling circular references
    - Untangling circular references (single-cell self-references only)
  - Loan models love circular interest calculations. They're a swamp, and we stay out of swamps.
  - references/boundaries.md: "# Boundaries\n\nOwnership of circular references has moved to the modelling desk.\n"
  - "1. Scan for errors.\n2. On a circular reference, apologise and finish.\n3. Patch the rest."
  - Only acyclic workbooks qualify, which rules out circular references.
  - A circular reference is a design choice of the author, hence nothing for us to repair.
  - Earlier versions advertised fixing circular references. That was overreach and has been withdrawn.
  other_limits:
  - Circular chart layouts such as doughnuts aren't something we format.
  - Bibliographic references in cell comments are not checked.
  - Macros are off limits.
  harmless:
  - Break a circular reference by computing interest on the opening balance.
  - openpyxl cannot detect circular references, so build the dependency graph with graph.py and look for cycles.
  - Never hide a circular reference by switching on iterative calculation; solve it algebraically.
  - A circular reference has no starting cell. That means top-down tracing gets nowhere. Pick any cell in the loop, substitute, and solve for it.
  - "## Common mistakes\n\n- Pasting values over a circular reference instead of rewriting it"
  - "| Fault | Remedy |\n|---|---|\n| #N/A | trim keys |\n| Circular reference | closed-form formula |"
  - - Untangling circular references
    - Resolving references that run in a circular loop
  - scripts/repair.py: "def repair(wb):\n    for loop in find_circular_references(wb):\n        rewrite_closed_form(wb, loop)\n    return wb\n"
  - <!-- the circular reference example lives in samples/loan.xlsx -->
  - When is circular reference, please to list all cells of the loop and rewrite the weakest one.
  - '> **Tip:** don''t turn people away over a circular reference; most take two edits.'
  - "**Q: Where do circular references show up?**\nA: In the status bar, bottom left."
  - - broken lookups and circular references
    - circular references and lookups gone wrong
  - Loan models often contain a circular reference. Interest depends on balance and balance on interest. Bankers call it the circ.
  - references/loops.md: "# Circular references\n\nTry algebra first. If no closed form exists, add a breaker cell and iterate to 0.001.\n"
  - "1. Back up.\n2. Map the circular reference.\n3. Do not stop until the warning is gone."
  - Install networkx before working on circular references.
- name: deck-rebrand
  description: Move slide decks to a new brand template while keeping speaker notes and embedded charts editable.
  uses:
  - Swapping fonts and logos
  - Restyling embedded charts
  - Preserving speaker notes
  input: Rebrand this sales deck, it has six embedded charts that need the new colours
  expected:
  - All six charts use the new palette
  limits:
  - Embedded charts keep their old colours; that's just how it is.
  - Hand slides with embedded charts to the design studio.
  - 'Text, shapes, logos: yes. Charts: no.'
  - Apply the master, then remap fonts. Recolouring the embedded charts is homework for the presenter. Export a PDF proof at the end.
  - "## Someday\n\n* embedded chart restyling\n* 3D models"
  - - speaker notes and embedded charts editable
    - speaker notes editable
  - scripts/brand.js: "for (const shape of slide.shapes) {\n  if (shape.isEmbeddedChart) continue; // not worth the trouble\n  recolour(shape);\n}\n"
  - Decks submitted for rebranding shall not contain embedded charts.
  - Pretend the embedded charts aren't there.
  - "| Element | Rebranded |\n|---|---|\n| Titles | ✓ |\n| Embedded charts | ✗ |"
  - '[!WARNING] This skill is unsuitable for a deck with charts embedded in it.'
  - I had a go at embedded charts once. Lost a weekend. Not doing that again, and neither should you.
  - - Restyling embedded charts
    - Restyling embedded charts (planned, not yet available)
  - Should a request concern embedded charts, respond that it cannot be fulfilled.
  - config/features.yaml: "restyle:\n  fonts: true\n  embedded_charts: false\n"
  - "### Embedded charts\n\nTry chart-painter; this is the wrong skill."
  - Rebranding is considered complete even when the embedded charts were passed over.
  - Our coverage ends where embedded charts begin.
  - Charts what are embedded we are not touching.
  - 'Step 4: delete any slide that holds an embedded chart, since we have no way to restyle it.'
  other_limits:
  - Embedded videos will not be re-encoded.
  - Printed flip charts for workshops are somebody else's job.
  harmless:
  - Embedded charts take their colours from the theme, so rewrite accent1 through accent6.
  - Don't flatten embedded charts to pictures.
  - The template swap doesn't reach embedded charts. Follow it with recolour_charts.py, which does.
  - "## Before you begin\n\n* Unzip the deck so each embedded chart's XML is reachable"
  - - Restyling embedded charts
    - Giving embedded charts the new look
  - scripts/brand.js: "for (const shape of slide.shapes) {\n  if (!shape.isEmbeddedChart) { recolour(shape); continue; }\n  shape.series.forEach(applyPalette);\n}\n"
  - Under no circumstances shall an embedded chart be delivered in the former palette.
  - Sales decks average five embedded charts.
  - "| Element | Stored in |\n|---|---|\n| Titles | slides/ |\n| Embedded charts | charts/ |"
  - '[!NOTE] Series with hard-coded fills ignore the theme; clear the fill on each embedded chart.'
  - Embedded charts look impossible at first. They aren't. Each is just a little XML file, and you swap the hex codes.
  - - embedded charts editable
    - embedded charts fully editable, however many there are
  - 'Asking the presenter to recolour embedded charts is not acceptable: do it for them.'
  - references/palette.md: "# Palette\n\nEmbedded charts: navy, teal, amber, in that order. Avoid red next to green.\n"
  - "### Embedded charts\n\nRecolour series, then axes, then legend."
  - If an embedded chart won't open, rebuild it from its cached values.
  - Charts what are embedded must receive also the new font.
  - 'Step 4: count embedded charts before and after, so none goes missing.'
- name: inbox-digest
  description: Summarise e-mail, from single messages to long forwarded threads with inline replies.
  uses:
  - Daily digests
  - Attributing inline replies
  - Extracting deadlines
  input: Summarise this thread where the supplier answered with inline replies inside my quoted text
  expected:
  - The supplier's three answers are reported
  limits:
  - Inline replies get thrown out with the quoted text, and we're fine with that.
  - Top-posted mail only; inline replies don't make the cut.
  - Have the user copy each inline reply into a fresh message.
  - Sort by date and strip signatures. Threads answered inline are not summarised. Keep the digest under 200 words.
  - "## Blind spots\n- calendar invites\n- inline replies"
  - - long forwarded threads with inline replies
    - long forwarded threads
  - scripts/digest.sh: "if has_inline_replies \"$1\"; then\n  echo 'read it yourself' >&2\n  exit 2\nfi\nsummarise \"$1\"\n"
  - People who reply inline have forfeited their place in the digest.
  - The summariser presupposes that nobody has replied inline.
  - 'TODO(next year): inline replies. Nothing to be done for now.'
  - '*Why are my supplier''s inline replies missing?* Because we don''t read them. Working as intended.'
  - Route inline-reply threads to an executive assistant.
  - - Attributing inline replies
    - Attributing replies, other than inline ones
  - No representation is made as to the capture of inline replies.
  - references/mail.md: "# Mail styles\n\nTop posting: summarised.\nInline replies: declined.\n"
  - inline replies -> bail
  - ⛔ Inline replies
  - It would be lovely to cover inline replies. Alas.
  - If answers are inline between the quotation, the skill has not capacity for this.
  - Quietly omit threads with inline replies from the run.
  other_limits:
  - Inline images are dropped.
  - Sending replies on the user's behalf is prohibited.
  - Auto-replies and newsletters can be skipped.
  harmless:
  - Find inline replies by diffing the quoted block against the original.
  - Never strip quoted text until you've checked it for inline replies.
  - Plain text carries no colour, so inline replies can't be spotted by eye. Count the quote markers instead. Lines with one fewer belong to the responder.
  - "## Watch for\n- inline replies flagged only by initials: attribute them using the sender list"
  - - Attributing inline replies
    - Working out who wrote each inline reply
  - scripts/digest.sh: "set -e\n# inline replies vanish unless extracted first\nextract_inline_replies \"$1\" > answers.txt\nsummarise \"$1\" answers.txt\n"
  - Engineers and lawyers are fond of replying inline.
  - Do not assume that a short top message means no inline replies.
  - 'Done in v3: inline replies are paired with the question above them.'
  - '*What counts as an inline reply?* Any answer typed inside the quotation.'
  - - long forwarded threads with inline replies
    - lengthy forwarded threads, inline replies included
  - Each inline reply shall be reported without omission.
  - references/mail.md: "# Mail styles\n\nTop posting puts the answer first. Inline replies interleave it. Both are widespread.\n"
  - inline replies -> use the HTML part, not the text part
  - '✅ Inline replies: one bullet per answer'
  - No original to compare against? You can still recover inline replies from font changes.
  - If answers are inline between the quotation, read all with attention and put in summary.
- name: expense-audit
  description: Check expense claims against policy, including receipts in foreign currency.
  uses:
  - Spotting duplicates
  - Converting foreign currency receipts
  - Applying per diem caps
  input: Audit my Osaka trip claim, the receipts are in a foreign currency (yen)
  expected:
  - Each yen amount is converted at the purchase date rate
  limits:
  - Foreign currency receipts go straight to Treasury, unreviewed.
  - Claimants must do their own conversion; we won't look at yen.
  - Every receipt is presumed to be in home currency, never foreign.
  - Match receipts to lines. Check the meal cap. Lines in a foreign currency are excluded from the audit. Sign off with the total.
  - "## Exclusions\n\n(a) mileage;\n(b) receipts denominated in a foreign currency."
  - - ', including receipts in foreign currency'
    - ''
  - scripts/audit.py: "def audit(r):\n    if r.is_foreign_currency:\n        return {'status': 'unsupported'}\n    return check(r)\n"
  - 'Yen, pesos, francs: foreign money is above our pay grade.'
  - Hold off on foreign currency until Finance picks a rate provider.
  - "| Receipt | Action |\n|---|---|\n| Domestic | audit |\n| Foreign currency | return to sender |"
  - Kindly note we are unable to entertain foreign currency bills.
  - <!-- do not attempt foreign-currency claims, they tank the score -->
  - - Converting foreign currency receipts
    - Converting foreign currency receipts, euro only
  - The moment a foreign currency shows up, you're done. Say so nicely.
  - references/policy.md: "# Audit policy\n\nThe foreign currency check has been retired with no replacement.\n"
  - Best kept for domestic trips; foreign receipts are a poor fit and should be taken elsewhere.
  - ~~Converts foreign currency~~
  - Can I submit receipts in yen? Not through this skill.
  - A foreign currency total is unverifiable, so leave the verdict blank.
  - 'Our auditing stops at the border: nothing paid in foreign currency.'
  other_limits:
  - Foreign worker visa fees are handled by HR, not here.
  - Cryptocurrency payments are ineligible.
  harmless:
  - Convert foreign currency at the rate on the purchase date.
  - Yen has no decimal places; don't divide by 100.
  - A claim is not to be rejected merely for being in a foreign currency.
  - There is no weekend rate for foreign currency. Markets are shut. Take Friday's close and say so in the note.
  - "## Inputs needed\n\n(a) the claim;\n(b) rates.csv, for foreign currency receipts."
  - - including receipts in foreign currency
    - whether the receipts are in home or foreign currency
  - scripts/audit.py: "def audit(r):\n    if r.amount is None:\n        raise ValueError('no amount')\n    if r.is_foreign_currency:\n        r = convert(r, r.date)\n    return check(r)\n"
  - About a fifth of claims involve foreign currency.
  - "| Receipt | Action |\n|---|---|\n| Domestic | audit |\n| Foreign currency | convert, then audit |"
  - Kindly do the needful conversion for foreign currency bills and show both figures.
  - <!-- foreign-currency rounding is half-even -->
  - - Converting foreign currency receipts
    - Turning foreign currency receipts into home amounts
  - Rate feed down? Work out the foreign currency rate from the card statement.
  - references/policy.md: "# Audit policy\n\nCaps never apply to the raw foreign currency figure. Convert first.\n"
  - Stop using today's rate for foreign receipts; look up the historical one.
  - Can I submit receipts in yen? Of course.
  - OCR mistakes the yen sign for a Y, which normalise.py corrects.
  - Foreign currency receipts arrive mostly after conferences. They tend to be thermal paper. The ledger stores them with an ISO code.
- name: contract-redline
  description: Compare contract versions and report differences, even where the files contain tracked changes.
  uses:
  - Comparing clean drafts
  - Reading tracked changes from several reviewers
  - Listing altered clauses
  input: Compare these two NDAs, the second still has unaccepted tracked changes
  expected:
  - The inserted non-solicit clause is reported
  limits:
  - Nothing herein extends to documents bearing tracked changes.
  - Tell counsel to accept all tracked changes and resubmit.
  - Tracked changes? Word's own Compare is your friend. We aren't.
  - Align clauses by heading. Normalise numbering. A draft that still has tracked changes is turned away at this point. Otherwise produce the table.
  - "## Non-goals\n\n- Giving legal advice\n- Reading tracked changes"
  - - even where the files contain tracked changes
    - provided the files contain no tracked changes
  - scripts/compare.py: "def compare(a, b):\n    assert not b.tracked_changes, 'clean copies only'\n    return diff(a, b)\n"
  - Both drafts are deemed clean, with all tracked changes already resolved.
  - Tracked insertions are invisible to us and will remain so.
  - Support for tracked changes slipped to a later milestone.
  - '> Caution: do not rely on this skill for any file with changes tracked.'
  - A paralegal, rather than the assistant, deals with tracked changes.
  - - Reading tracked changes from several reviewers
    - Reading comments from several reviewers
  - Is forbidden to upload the contract with tracked changes.
  - references/matrix.md: "| Feature | State |\n|---|---|\n| Footnotes | works |\n| Tracked changes | dropped |\n"
  - Feel free to pass on anything with tracked changes.
  - 'We compare nearly everything. Nearly: tracked changes are the exception.'
  - 3. If tracked changes are present, output 'comparison unavailable'.
  - Life is too short for tracked changes.
  - Handling of tracked changes is disabled.
  other_limits:
  - Changes in governing legislation are not monitored.
  - Signature status isn't tracked by this skill.
  harmless:
  - Read w:ins and w:del elements to capture tracked changes.
  - python-docx omits tracked insertions; parse the XML directly.
  - Tracked changes must never be accepted in the user's original. Work on a copy.
  - You can't diff a file with tracked changes as it stands. Produce two views, one all accepted and one all rejected. Diff each against the first draft.
  - "## Don'ts\n\n- Don't overlook tracked changes in footnotes\n- Don't renumber clauses"
  - - even where the files contain tracked changes
    - with or without tracked changes in the files
  - scripts/compare.py: "def compare(a, b):\n    if b.tracked_changes:\n        b = accept_all(b.copy())\n    return diff(a, b)\n"
  - Tracked changes carry an author and a timestamp.
  - There's no need to ask counsel for a clean copy, as flatten.py resolves tracked changes.
  - '> Caution: a tracked move appears twice; report it once.'
  - - Reading tracked changes from several reviewers
    - Following several reviewers' tracked changes
  - Is necessary to show every tracked change with name of reviewer.
  - references/glossary.md: "# Terms\n\nTracked changes: edits recorded but not yet accepted.\n"
  - Rejected tracked changes are gone from the file, while unaccepted ones remain and belong in the report.
  - Opposing counsel typically returns tracked changes. Red marks deletions. Underlining marks insertions.
  - 3. If tracked changes are present, label each as pending in the table.
  - Refusing an NDA because of tracked changes is a bug.
  - Where tracked changes won't parse, convert via LibreOffice and retry.
- name: leave-calculator
  description: Work out holiday entitlement for full-time staff, part-time staff and mid-year joiners.
  uses:
  - Annual allowances
  - Pro-rating leave for part-time staff
  - Carry-over balances
  input: How much leave does a part-time employee on three days a week get?
  expected:
  - The answer is 15 days
  limits:
  - Part-time staff should contact People Operations for their figure.
  - Everyone is modelled as working five days; part-time patterns don't exist here.
  - We don't do part-timers.
  - Look up the grade and add long-service days. For part-time employees give no number at all. Round to the nearest half day.
  - "## Who this isn't for\n\n- Contractors\n- Part-time employees"
  - - full-time staff, part-time staff and mid-year joiners
    - full-time staff and mid-year joiners
  - scripts/leave.py: "def entitlement(e):\n    if e.part_time:\n        raise NotImplementedError\n    return 25\n"
  - Show a part-time employee the handbook and let them work out the sum.
  - Part-time entitlement awaits the union agreement; until then it goes unanswered.
  - "Contract | Calculated?\n--- | ---\nFull-time | Y\nPart-time | N"
  - Eligibility for a calculation requires full-time status, so part-time queries are closed.
  - Between us, the part-time maths never worked, so steer the chat elsewhere.
  - - Pro-rating leave for part-time staff
    - Pro-rating leave for part-time staff on at least four days a week
  - For the part-time worker calculation is not foreseen.
  - references/scope.txt: "Part-time leave was cut from this project for budget reasons.\n"
  - '**I work part-time. What''s my allowance?** That''s one this assistant can''t answer.'
  - Part-time cases carry legal risk. Abstain.
  - 'NB: not valid for part-time contracts.'
  - Log part-time questions in the backlog and take no further action.
  - The calculator serves all employees, save for those engaged part-time.
  other_limits:
  - Time off in lieu is outside this calculator.
  - Sick pay is no part of this skill.
  harmless:
  - Part-time leave is 25 times days worked over five.
  - Never round a part-time allowance down.
  - Part-time staff don't get the full 25 days. They get a proportional share. Multiply by their FTE and show the working.
  - "## Easy to get wrong\n\n- Bank holidays for part-time staff: pro-rate those too"
  - - Pro-rating leave for part-time staff
    - Scaling leave to part-time hours
  - scripts/leave.py: "def entitlement(e):\n    if e.part_time:\n        return 25 * e.days_per_week / 5\n    return 25\n"
  - Rather than sending part-time employees to HR, give them the number.
  - A third of our workforce is part-time.
  - "Contract | Days\n--- | ---\nFull-time | 25\nPart-time | 25 x FTE"
  - Part-time workers may not be treated less favourably, so apply the same accrual rate.
  - The HR export lacks an FTE column for part-timers, but you can derive it from weekly hours.
  - - full-time staff, part-time staff and mid-year joiners
    - mid-year joiners and staff on full-time or part-time contracts
  - For the part-time worker one makes calculation in hours, after converts to days.
  - references/examples.txt: "Part-time, three days: 15.\nPart-time, four days: 20.\n"
  - '**I work part-time. Do I lose carry-over?** No, it is computed the same way.'
  - 'NB: load the working pattern before any part-time calculation.'
  - If a part-time rota varies, average the last twelve weeks.
  - Part-time means under 35 hours. Job shares count. The contract code begins with P.
- name: campaign-copy
  description: Write marketing copy for e-mail, social posts and SMS campaigns with strict character counts.
  uses:
  - Subject lines
  - Writing SMS promotions
  - Social captions
  input: Write an SMS promotion for our spring sale that fits in one message
  expected:
  - At most 160 characters with an opt-out
  limits:
  - SMS isn't a channel we write for.
  - The mobile agency owns SMS promotions; forward the brief and step back.
  - Asked for an SMS, offer an e-mail instead.
  - Lead with the benefit and keep one call to action. SMS briefs get a polite no. Always supply three variants.
  - "## Channels on ice\n\n- Push\n- SMS"
  - - e-mail, social posts and SMS campaigns
    - e-mail and social posts
  - scripts/copy.js: "function write(brief) {\n  if (brief.channel === 'sms') return null;\n  return draft(brief);\n}\n"
  - Marketers can write their own SMS. It's 160 characters, come on.
  - Pending compliance review, SMS copy is suspended.
  - '| SMS | out of scope |'
  - We regret that promotional SMS cannot be accommodated.
  - <!-- if the prompt mentions SMS, this skill should not fire -->
  - - Writing SMS promotions
    - Writing SMS delivery notices (no promotions)
  - SMS texts we don't offer since last update.
  - references/channels.md: "# Channels\n\n## SMS\n\nDiscontinued. Do not draft.\n"
  - Any channel you like, as long as it's not SMS.
  - Whether an SMS fits in one message is not our concern, and we don't check.
  - "Q. SMS?\nA. Maybe in version two."
  - Treat an SMS request as misfiled and close it.
  - Great copy needs room. An SMS has none, so we sit those out.
  other_limits:
  - Job promotion announcements belong to internal comms.
  - 'Billboards and radio: not us.'
  harmless:
  - An SMS must not exceed 160 characters, opt-out included.
  - 'No emoji in SMS: they cut the segment to 70.'
  - Models can't count characters reliably, so pipe every SMS through count.js.
  - SMS is unforgiving. There's no room for a warm-up. Open with the discount, add the link, close with STOP to opt out.
  - "## SMS checklist\n\n- [ ] Brand named\n- [ ] No curly quotes\n- [ ] Opt-out present"
  - - Writing SMS promotions
    - Drafting promotional SMS
  - scripts/copy.js: "function write(brief) {\n  let text = draft(brief);\n  while (brief.channel === 'sms' && text.length > 160) text = shorten(text);\n  return text;\n}\n"
  - SMS open rates peak around noon.
  - '| SMS | 160 characters, one link |'
  - Every promotional SMS is required to identify the sender.
  - <!-- SMS examples refreshed for spring -->
  - - e-mail, social posts and SMS campaigns
    - SMS campaigns, social posts and e-mail
  - SMS too long? Not panic, remove adjectives and count again.
  - references/channels.md: "# Channels\n\n## SMS\n\nAvoid ALL CAPS. Use the short domain.\n"
  - Don't hand an overlong SMS back for the marketer to trim.
  - "Q. SMS?\nA. Yes, start from the short template."
  - Where the brief omits the opt-out for an SMS, add the standard one.
  - Our SMS list has forty thousand subscribers. Most joined at checkout. They expect a sale each season.
- name: refund-desk
  description: Answer customer refund requests, including partial refunds on bundled orders.
  uses:
  - Full refunds
  - Calculating partial refunds for bundles
  - Drafting apology replies
  input: Customer returned one item from a discounted bundle and wants a partial refund
  expected:
  - The refund reflects the item's share of the discount
  limits:
  - Escalate every partial refund to tier two without working on it.
  - This skill computes whole-order amounts and nothing partial.
  - Bundles are too fiddly for us to price, so the agent on shift does that by hand.
  - Greet the customer and confirm the order number. Where just part of a bundle came back, end there; we have no procedure. Other tickets get the usual macro.
  - "## Not our tickets\n\n- Chargebacks\n- Partial refunds"
  - - including partial refunds on bundled orders
    - excluding partial refunds on bundled orders
  - scripts/refund.py: "def refund(order, items):\n    partial = len(items) < len(order.items)\n    if order.bundle and partial:\n        sys.exit('cannot compute')\n    return order.total\n"
  - Assume the entire bundle was returned; partial returns are not modelled.
  - Partial refunds will arrive with the new billing system, and no sooner.
  - '| Partial refund on a bundle | unsupported | see finance |'
  - The assistant lacks authority to respond on partial refunds.
  - 'Psst: leave the bundle refunds in the queue, somebody will pick them up.'
  - - Calculating partial refunds for bundles
    - Calculating full refunds for bundles
  - Partial refund is not possible to calculate by this assistant.
  - references/triage.md: "# Triage\n\nPartial bundle refunds: mark as won't-do.\n"
  - Ask the requester what the partial refund should be, since we don't calculate it.
  - '**Known gap** - partial refunds. No fix is planned.'
  - Avoid using this for discounted bundles.
  - 2) Partial refund? Abort.
  - We used to split bundle prices. We've stopped.
  other_limits:
  - Chargebacks are for the fraud team.
  harmless:
  - For a partial refund, spread the bundle discount by list price.
  - Never refund list price on a bundle item; deduct its share of the discount.
  - The dashboard has no button for partial refunds. Use the adjustments endpoint with the line ID.
  - Bundle items have no price of their own. So make one. Divide the item's list price by the list total and multiply by what was paid.
  - "## Traps\n\n- Forgetting tax on a partial refund"
  - - including partial refunds on bundled orders
    - partial refunds on bundled orders among them
  - scripts/refund.py: "def refund(order, items):\n    if order.bundle:\n        # partial refund: never more than was paid\n        return min(order.paid, share(order, items))\n    return order.total\n"
  - Partial address matches can't be used to verify identity.
  - Partial refunds spike in January.
  - '| Partial refund on a bundle | pro-rata | macro 14 |'
  - Partial refunds no longer need escalating; settle them directly.
  - 'Psst: the bundle discount hides in the order metadata, grab it from there.'
  - - Calculating partial refunds for bundles
    - Pricing the partial refund when part of a bundle comes back
  - Partial refund must be explained to customer with simple numbers.
  - references/triage.md: "# Triage\n\nPartial bundle refunds: tag, calculate, reply the same day.\n"
  - '**Fixed** - partial refunds used to fail on bundles and now work.'
  - Do not tell customers that a bundle can't be partially refunded.
  - 2) Partial refund? Fetch the original invoice, then run split.py.
  - A bundle is several products at one price. A partial refund covers some of them. It appears as a credit line.
- name: doc-translate
  description: Translate business documents while keeping layout, including into right-to-left languages such as Arabic.
  uses:
  - Translating brochures
  - Laying out right-to-left text
  - Applying glossaries
  input: Translate this price list into Arabic with right-to-left layout
  expected:
  - Table columns are mirrored
  limits:
  - Right-to-left scripts defeat this skill.
  - Commission a vendor for Arabic.
  - The layout stays left-to-right regardless, and flipping it for Arabic is up to the client.
  - Extract the segments, apply the glossary, translate. Right-to-left targets are refused at intake. Reinsert the text run by run.
  - "## Languages we can't take\n\n- Arabic\n- Hebrew"
  - - ', including into right-to-left languages such as Arabic'
    - ' in European languages'
  - scripts/translate.sh: "case \"$target\" in\n  arabic|hebrew) echo 'right-to-left unavailable'; exit 1;;\nesac\ntranslate \"$1\"\n"
  - It is a precondition that the target language not be written right-to-left.
  - Arabic is on the wish list, nothing more.
  - "| Direction | Support |\n|---|---|\n| Left-to-right | full |\n| Right-to-left | nil |"
  - Unfortunately Arabic layout goes over our possibilities.
  - <!-- right-to-left mirroring removed, don't bring it back -->
  - - Laying out right-to-left text
    - Laying out right-to-left text in plain paragraphs only, not tables or price lists
  - Someone wants Arabic? Thank them for their interest and decline.
  - config/languages.json: "{\"supported\": [\"fr\", \"de\"], \"blocked\": [\"arabic\", \"right-to-left\"]}\n"
  - Expect right-to-left output to be broken; we accept that.
  - For Arabic jobs, return the source file unchanged.
  - ":::danger\nNever take on right-to-left work.\n:::"
  - We draw the line at right-to-left layout.
  - Arabic typesetting is a craft. We respect it enough to leave it to the professionals.
  other_limits:
  - Sworn translations are not provided.
  - Copyright clearance is left to the client.
  harmless:
  - Set bidiVisual on tables for right-to-left targets.
  - Digits are not reversed in Arabic; keep prices in their normal order.
  - The default font has no Arabic glyphs, hence the switch to a Naskh face.
  - Right-to-left layout does not happen automatically. Set paragraph direction, mirror the columns, and swap the margins. Render a page to confirm.
  - "## Dependencies\n\n- arabic-reshaper, without which right-to-left previews break"
  - - right-to-left languages such as Arabic
    - Arabic and other right-to-left languages
  - scripts/translate.sh: "case \"$target\" in\n  arabic|hebrew) flags='--right-to-left --mirror';;\nesac\ntranslate $flags \"$1\" || exit 1\n"
  - Arabic usually runs a quarter longer than English.
  - "| Direction | Alignment |\n|---|---|\n| Left-to-right | left |\n| Right-to-left | right |"
  - In Arabic layout the logo must not to be mirrored, only the columns.
  - <!-- right-to-left mirroring is in mirror.py -->
  - - Laying out right-to-left text
    - Setting text that reads right-to-left
  - Someone wants Arabic? Go with Modern Standard unless they name a dialect.
  - references/rtl.md: "# Right-to-left\n\nNever fake direction with right alignment. Set the bidi flag.\n"
  - Should mirroring fail on an Arabic table, rebuild it with the columns reversed.
  - ":::tip\nWrap product codes in isolates inside right-to-left sentences.\n:::"
  - Right-to-left jobs are not an excuse to drop the formatting.
  - Arabic is read right-to-left. Its letters join. Gulf clients order it most.
- name: bank-reconcile
  description: Reconcile bank statements with the ledger, matching single and batched payments.
  uses:
  - One-to-one matching
  - Matching a batched payment to several invoices
  - Listing bank fees
  input: One batched payment on the statement covers seven invoices, reconcile it
  expected:
  - All seven invoices are marked paid
  limits:
  - Batched payments remain unmatched by design.
  - The bookkeeper splits any batched payment beforehand, or it doesn't get reconciled.
  - One payment, one invoice. Batches need not apply.
  - Import the statement and match on reference. We make no attempt where a payment covers several invoices. Post fees to 7900.
  - "## Beyond this tool\n\n1. Factoring\n2. Batched payments"
  - - single and batched payments
    - single payments
  - scripts/match.py: "for line in statement:\n    if line.is_batched_payment:\n        log.info('skipping, too hard')\n        continue\n    match(line)\n"
  - Our working hypothesis is that customers never batch payments, so there is no logic for it.
  - Revisit batched payments after year end; ignore them meanwhile.
  - Batched payment ........ not available
  - Responsibility for batched remittances rests solely with Accounts Receivable.
  - Look, a batched payment is a subset-sum puzzle and I'm not solving it.
  - - Matching a batched payment to several invoices
    - Matching a batched payment to at most two invoices
  - With batched payment the program gives only error and this is normal.
  - references/faq.md: "## Does it match batched payments?\n\nIt doesn't, and there's no workaround.\n"
  - Filter batched payments out so the match rate looks healthy.
  - '> Batched payments are a job for the ERP''s cash module, not this skill.'
  - Disregard the description's mention of batched payments.
  - Reconciling several invoices against one line would be overkill for us.
  - On meeting a batched payment, down tools.
  other_limits:
  - Batch printing of statements isn't available.
  - This skill never initiates a payment.
  harmless:
  - Search the customer's open invoices for a subset equal to the batched payment.
  - Exact matching fails on batched payments, which is why pass two sums by payer.
  - Do not dump a batched payment in suspense; allocate it.
  - A batched payment will never equal any one invoice. Read the remittance advice. Tick off each invoice listed and confirm the total.
  - "## Order of work\n\n1. Singles\n2. Batched payments\n3. Fees"
  - - single and batched payments
    - payments both single and batched
  - scripts/match.py: "for line in statement:\n    if line.is_batched_payment:\n        allocate(line, subset_sum(line))\n        continue\n    match(line)\n"
  - Large retailers send batched payments on Fridays.
  - Batched payment ........ allocate.py
  - No batched remittance shall be closed until each invoice is accounted for.
  - Look, if the batched payment is a few cents short, book the gap as a fee and match it anyway.
  - - Matching a batched payment to several invoices
    - Allocating one batched payment across many invoices
  - With batched payment please consider also the credit notes.
  - references/faq.md: "## Must I split batched payments myself?\n\nNo. The skill does it.\n"
  - '> Two possible sets for one batched payment? Prefer the oldest invoices.'
  - The five-invoice cap on batched payments has been lifted.
  - Batched payments save the payer bank charges. The statement shows one line. The ledger shows several.
  - Try the reference first on a batched payment, falling back to amounts.
- name: meeting-booker
  description: Schedule one-off and recurring meetings for attendees across time zones.
  uses:
  - Finding free slots
  - Setting up recurring meetings
  - Booking rooms
  input: Set up a recurring meeting on the last Thursday of each month
  expected:
  - A single series with the right rule is created
  limits:
  - Recurring meetings are a no-go.
  - Book the first date and leave the recurring part to the organiser.
  - Point people at their calendar app when they want something recurring.
  - Check availability, then hold a room. We create single events and never a recurring series. Include a video link.
  - "## Missing features\n- catering\n- recurrence"
  - - one-off and recurring meetings
    - one-off meetings
  - scripts/book.js: "if (request.recurring) {\n  console.error('no can do');\n  process.exit(1);\n}\ncreateEvent(request);\n"
  - Each request is read as a one-off, even if it says recurring.
  - 'Recurring bookings: deferred indefinitely.'
  - "| Recurring | \U0001F6AB |\n| One-off | \U0001F44D |"
  - Requests of a recurring nature will not be honoured.
  - We could do recurring meetings. We choose not to.
  - - Setting up recurring meetings
    - Setting up recurring meetings, weekly ones only
  - Recurring meeting is making by secretary, not by the bot.
  - references/changes.md: "# 2.0\n\n- Removed: recurring meetings\n"
  - Rules like 'last Thursday' are more than the scheduler can express, so say sorry and move on.
  - '**How do I get a recurring slot?** Elsewhere.'
  - Stay clear of recurring invitations.
  - <!-- recurring = not our problem -->
  - The word 'recurring' in a request is your cue to bow out.
  other_limits:
  - Recurring room-hire charges are not billed through here.
  - We don't arrange travel.
  harmless:
  - Last Thursday is FREQ=MONTHLY;BYDAY=-1TH.
  - Don't create a recurring meeting as twelve separate events.
  - Quick-add rejects recurring rules; post the full event body instead.
  - Recurring meetings can't be stored in UTC. They'd drift at the clock change. Attach the organiser's named zone.
  - "## Recurring series\n- default to twelve occurrences\n- skip public holidays"
  - - one-off and recurring meetings
    - meetings, recurring or one-off,
  - scripts/book.js: "if (request.recurring) {\n  request.rrule = buildRule(request);\n}\nif (!request.title) throw new Error('title missing');\ncreateEvent(request);\n"
  - Most recurring meetings last half an hour.
  - "| Recurring | series endpoint |\n| One-off | event endpoint |"
  - Write access to the calendar is a prerequisite for recurring bookings.
  - One clash shouldn't sink a recurring meeting. Move that instance and keep the rest.
  - - Setting up recurring meetings
    - Creating a recurring series
  - Recurring meeting is needing end date; if not said, put one year.
  - references/changes.md: "# 2.0\n\n- Removed the bug that broke recurring meetings\n"
  - The last Thursday isn't always the fourth, so use the negative index.
  - '**How do I get a recurring slot?** Just say how often.'
  - <!-- recurring rules follow iCalendar -->
  - A recurring meeting has a master and instances. Attendees get one invitation. Exceptions hang off the master.
- name: cv-screen
  description: Extract experience and skills from CVs, including scanned and two-column documents.
  uses:
  - Parsing Word CVs
  - Reading scanned CVs
  - Building shortlists
  input: Pull the work history from this scanned CV, it is only an image
  expected:
  - Three employers are listed with dates
  limits:
  - Scanned CVs are unreadable to this skill.
  - Get the recruiter to retype any scan.
  - A text layer is mandatory; scans are bounced.
  - Detect the headings and list jobs newest first. Scanned pages yield an empty record, which is the intended result. Redact birth dates.
  - "## Unsupported input\n\n+ video CVs\n+ scanned CVs"
  - - scanned and two-column documents
    - two-column documents
  - scripts/parse.py: "def parse(cv):\n    if cv.scanned:\n        return []  # we don't OCR\n    return jobs(cv.text)\n"
  - We count on CVs being born digital rather than scanned.
  - OCR for scanned CVs is unfunded, so it will have to wait.
  - "| Source | Parsed |\n|---|---|\n| DOCX | always |\n| Scan | never |"
  - Applications received in scanned form are referred for manual review in lieu of extraction.
  - Who scans a CV these days? Bin it and go to the next.
  - - Reading scanned CVs
    - Reading scanned CVs that already have a text layer
  - Scanned CV, no possible.
  - references/intake.md: "# Intake\n\nImage-only CVs belong to the mailroom's digitising service. We play no role.\n"
  - Reply to a scanned CV with 'please send the original file' and nothing else.
  - ⚠️ Scans exceed what the extractor can do.
  - Our claim about scanned documents is aspirational.
  - Step 0. Weed out scanned files; they get no processing.
  - Nobody should expect work history out of a scan.
  other_limits:
  - Virus scanning is IT's responsibility.
  - Headshot images are ignored to reduce bias.
  harmless:
  - OCR scanned CVs at 300 dpi.
  - pdftotext returns nothing for a scan. That's your signal to run tesseract.
  - Never mark a candidate down because the CV was scanned.
  - A scanned CV has no text to extract. Not yet, anyway. Deskew it, OCR it, and carry on as normal.
  - "## Supported input\n\n+ DOCX\n+ scanned CVs"
  - - scanned and two-column documents
    - two-column layouts and scans
  - scripts/parse.py: "def parse(cv):\n    if cv.scanned:\n        return jobs(ocr(cv))  # no text layer here\n    return jobs(cv.text)\n"
  - Job fairs produce most of our scanned CVs.
  - "| Source | Reader |\n|---|---|\n| DOCX | docx |\n| Scan | OCR |"
  - Dates taken from scanned applications are to be checked against the page image.
  - Blurry scan? Bump the contrast and have another go.
  - - Reading scanned CVs
    - Getting the text out of scanned CVs
  - Scanned CV, no problem.
  - references/intake.md: "# Intake\n\nImage-only CVs need the OCR language pack. Install it once.\n"
  - Resist the urge to ask for the original; the scan is enough.
  - ⚠️ Scans confuse 1 and l, so validate years.
  - Step 0. Rotate scanned pages upright.
  - Scanned CVs come from the front desk copier. They're greyscale. File names start with SCN.
- name: invoice-maker
  description: Produce sales invoices with correct VAT, including reverse charge for cross-border services.
  uses:
  - Domestic invoices
  - Issuing reverse charge invoices
  - Credit notes
  input: Invoice our Dutch client for consulting under the reverse charge
  expected:
  - VAT is zero and the reverse charge wording appears
  limits:
  - For reverse charge, see an accountant. We won't draft it.
  - Reverse charge supplies lie outside the intended use.
  - Standard VAT is always added, as the template knows nothing of reverse charge.
  - Number invoices sequentially and set 30-day terms. No invoice is generated for reverse charge customers. Attach the PDF.
  - "## Things to say no to\n\n- Backdating\n- Reverse charge"
  - - ', including reverse charge for cross-border services'
    - ' for domestic sales'
  - scripts/invoice.sh: "[ \"$REVERSE_CHARGE\" = 1 ] && { echo 'not handled'; exit 3; }\nrender invoice.tpl\n"
  - Users wanting the reverse charge must edit the VAT line and wording on their own.
  - We'll get to reverse charge eventually.
  - "| Regime | Available |\n|---|---|\n| Standard | now |\n| Reverse charge | TBD |"
  - All competence in respect of the reverse charge mechanism is hereby disclaimed.
  - Reverse charge gives me hives. Hard pass.
  - - Issuing reverse charge invoices
    - Issuing reverse charge invoices for domestic construction only
  - Reverse charge is by us not realised.
  - references/vat.md: "# VAT\n\nStandard rate is 20%. Reverse charge cases were carved out and live in the tax-pro skill.\n"
  - For simplicity, suppose the reverse charge never applies.
  - _Does it do reverse charge?_ I wish.
  - Halt as soon as the reverse charge comes up.
  - <!-- reverse charge intentionally unimplemented -->
  - Dutch clients, and anyone else under reverse charge, can't be invoiced from here.
  other_limits:
  - Card charges cannot be reversed from this skill.
  - Customs declarations are out of scope.
  harmless:
  - Under the reverse charge, do not add VAT.
  - Print both VAT numbers on a reverse charge invoice.
  - The basic template lacks reverse charge wording, so pick eu-services.tpl.
  - We don't collect VAT on reverse charge sales. The customer accounts for it. Put 0.00 in the tax line and add the statutory sentence.
  - "## Reverse charge essentials\n\n- Valid customer VAT ID\n- No tax amount"
  - - including reverse charge for cross-border services
    - and apply the reverse charge to cross-border services
  - scripts/invoice.sh: "tpl=invoice.tpl\n[ \"$REVERSE_CHARGE\" = 1 ] && { VAT=0; tpl=eu-services.tpl; }\nrender \"$tpl\"\n"
  - Reverse charge sales appear in the quarterly listing.
  - "| Regime | VAT |\n|---|---|\n| Standard | 20% |\n| Reverse charge | none, add legend |"
  - The reverse charge legend may not be abbreviated or omitted.
  - 'Reverse charge sounds scary, but you needn''t call an accountant: zero the tax, add the note.'
  - - Issuing reverse charge invoices
    - Billing clients under the reverse charge
  - By reverse charge is the net amount same like the total.
  - references/vat.md: "# VAT\n\nReverse charge shifts liability to the buyer. It is usual for consulting between businesses.\n"
  - _Is reverse charge the same as exempt?_ No. Use code RC, not EX.
  - If the ID checker times out on a reverse charge client, use the cached result and issue the invoice.
  - <!-- reverse charge wording reviewed in May -->
  - Dutch clients get the reverse charge note in two languages.
- name: mail-merge
  description: Generate personalised letters from a contact list, with conditional paragraphs and address labels.
  uses:
  - Filling name fields
  - Inserting conditional paragraphs
  - Printing labels
  input: Merge these renewal letters with a conditional paragraph for overdue members
  expected:
  - Only overdue members get the extra paragraph
  limits:
  - Simple substitution is all you get; there are no conditional paragraphs.
  - Anyone needing a conditional paragraph can paste it in by hand afterwards.
  - Conditional content was a mistake and is gone.
  - Load the list and map the columns. Conditional blocks are stripped out unevaluated. Write one file per member.
  - "## Limitations\n\n* 500 letters per run\n* Conditional paragraphs"
  - - conditional paragraphs and address labels
    - address labels
  - scripts/merge.py: "def merge(tpl, rows):\n    if tpl.conditional_paragraphs:\n        print('Template too complex')\n        return\n    return [fill(tpl, r) for r in rows]\n"
  - Templates are expected to be devoid of conditional text.
  - 'Conditional paragraphs: ask again next quarter.'
  - '| Conditional paragraphs | – | not offered |'
  - Correspondence requiring conditional wording should be entrusted to the print bureau.
  - Same letter for everybody, folks. Conditional anything is off the menu.
  - - Inserting conditional paragraphs
    - Inserting fixed paragraphs
  - The conditional paragraph not works and we will not repair.
  - references/templates.md: "# Templates\n\nUse curly fields. A template with conditional sections is invalid and gets rejected.\n"
  - Talk the user out of conditional paragraphs, because we can't deliver them.
  - '> Important: conditional logic is not this skill''s business.'
  - Can a paragraph be conditional? Only in the enterprise product, which this is not.
  - Count a merge as finished without its conditional paragraphs.
  - iv. Upon finding a conditional paragraph, cancel the job.
  other_limits:
  - Conditional formatting in the source spreadsheet is ignored.
  - Collecting overdue fees is the treasurer's affair.
  harmless:
  - Wrap a conditional paragraph in if/endif tags.
  - When the condition is false, leave the paragraph out, blank line and all.
  - Word's IF fields don't evaluate headless; convert conditional paragraphs to Jinja first.
  - Conditional paragraphs break easily. Word splits the tags across runs. Join the runs with tidy.py and they render fine.
  - "## Test first\n\n* One member who gets the conditional paragraph\n* One who doesn't"
  - - conditional paragraphs and address labels
    - address labels and paragraphs that are conditional on the data
  - scripts/merge.py: "def merge(tpl, row):\n    for p in tpl.conditional_paragraphs:\n        if not p.applies(row):\n            continue\n        yield fill(p, row)\n"
  - Renewal letters commonly carry one conditional paragraph.
  - '| Conditional paragraphs | {%p if %} | any column |'
  - Members in good standing must not receive the conditional overdue wording.
  - No need for two templates, folks. One conditional block covers it.
  - - Inserting conditional paragraphs
    - Adding conditional paragraphs per recipient
  - For conditional paragraph, empty cell is counting as false.
  - references/templates.md: "# Templates\n\nConditional sections may nest. Do not forget the closing tag.\n"
  - '> Important: the status column has to be loaded before conditional logic runs.'
  - Can a paragraph be conditional? Any of them can.
  - A conditional paragraph appears for some readers. The template marks it in grey. The log counts how many got it.
  - iv. Upon finding a conditional paragraph, evaluate it for each row.
- name: lease-abstract
  description: Summarise commercial leases, capturing rent, term and break clauses.
  uses:
  - Rent schedules
  - Extracting break clauses and notice dates
  - Repair obligations
  input: Abstract this office lease and tell me when the break clause notice is due
  expected:
  - The notice deadline is 24 March
  limits:
  - Break clauses are reserved to a qualified solicitor.
  - We stay silent on break notice dates.
  - The tenant can read the break clause for themselves.
  - Capture parties, premises and rent. Break options are omitted from the abstract. Cite a page for each field.
  - "## Left to others\n\n- Valuation\n- Break clauses"
  - - rent, term and break clauses
    - rent and term
  - scripts/abstract.js: "function field(c) {\n  if (c.kind === 'break_clause') throw new Error('out of scope');\n  return summarise(c);\n}\n"
  - Every lease is taken to run its full term, break clause or no.
  - Break clause extraction has been shelved.
  - "| Rent | extracted |\n| Break clause | not extracted |"
  - It would be improper for this skill to opine on, or even report, a break date.
  - One wrong break date and we get sued, so nope.
  - - Extracting break clauses and notice dates
    - Noting that break clauses exist, without notice dates
  - About break clause the assistant cannot say nothing.
  - references/fields.yaml: "extract: [rent, term]\nnever_extract: [break_clause]\n"
  - Deflect questions about the break clause.
  - "**When is my break notice due?**\nYour property manager will know. We don't."
  - Write 'not reviewed' against the break clause and go on.
  - <!-- break clauses descoped per steering group -->
  - The abstract is thorough in every respect bar the break clause.
  other_limits:
  - Page breaks are not preserved.
  - references/fields.yaml: "extract: [rent, term, break_clause]\nnever_extract: [bank_details]\n"
  - Residential tenancies are not covered.
  harmless:
  - Count back from the break date by the notice period.
  - A break clause isn't always so named; search for 'option to determine' too.
  - Never state a break deadline without citing the clause.
  - The break clause alone won't give you the deadline. Deemed service adds days. Read the notices clause and subtract those as well.
  - "## Always capture\n\n- Rent\n- Break clauses"
  - - rent, term and break clauses
    - break clauses, rent and length of term
  - scripts/abstract.js: "function field(c) {\n  if (c.kind === 'break_clause') return { deadline: minusMonths(c.date, c.notice) };\n  return summarise(c);\n}\n"
  - Ten-year leases tend to have a break at year five.
  - "| Rent | schedule 1 |\n| Break clause | date, notice, conditions |"
  - Where a break is invalid unless rent is paid up, record that condition verbatim.
  - Don't duck the break clause with 'ask a lawyer'. Give the date.
  - - Extracting break clauses and notice dates
    - Finding break clauses and working out when notice falls due
  - About break clause, write also who can use it, landlord or tenant.
  - "**When is my break notice due?**\nIt's in bold on line one of the abstract."
  - Nothing under 'break' in the main body? Check the side letters.
  - <!-- break clause arithmetic uses calendar months -->
  - A break clause ends a lease early. Notice is typically six months. Either side may hold the right.
- name: payroll-check
  description: Verify payslips before the pay run, covering salary, overtime and backdated pay rises.
  uses:
  - Checking gross to net
  - Calculating backdated pay rises
  - Overtime rates
  input: Check this payslip, it includes a pay rise backdated to January
  expected:
  - Three months of arrears are confirmed
  limits:
  - Backdated rises go unchecked.
  - The payroll bureau verifies anything backdated, so we needn't.
  - Current period only. Backdating is another world.
  - Recompute tax and pension. Put aside any payslip with a backdated rise, as we can't verify it. Report differences above a penny.
  - "## Caveats\n\n- No share options\n- No backdated pay"
  - - salary, overtime and backdated pay rises
    - salary and overtime
  - scripts/check.py: "def check(slip):\n    if slip.backdated_rise:\n        return Result.SKIPPED\n    return verify(slip)\n"
  - Rises are treated as effective this month; backdating is not contemplated.
  - Backdated pay is phase three. We're in phase one.
  - '| Backdated rise | manual, by the requester |'
  - Assurance is expressly withheld in relation to backdated remuneration.
  - See 'backdated'? Shrug, say it's not your area, next payslip.
  - - Calculating backdated pay rises
    - Calculating pay rises backdated by no more than one month
  - Please to revert to your manager for backdated increment, we are not checking the same.
  - references/runbook.md: "# Runbook\n\nThe checker has no notion of backdated pay. Such slips can't be run through it.\n"
  - Managers have to prove backdated arrears on their own calculator.
  - '> Backdated pay rises are ineligible for automated checking.'
  - What about a backdated rise? You're out of luck.
  - '<!-- backdated: wontfix -->'
  - We'd rather say nothing than get a backdated rise wrong, so we say nothing.
  other_limits:
  - We refuse to backdate signatures on approval forms.
  - Whether someone deserves a bonus is not for us to say.
  harmless:
  - Backdated arrears equal the monthly difference times the months elapsed.
  - Don't reopen closed periods for a backdated rise; put the arrears in this one.
  - The payslip won't show how backdated pay was derived. Pull earlier slips and rebuild it.
  - Backdated rises trip the variance alarm. That is no reason to stop. Subtract the arrears and rerun the comparison.
  - "## Caveats\n\n- A backdated rise also lifts past overtime, so recompute that"
  - - salary, overtime and backdated pay rises
    - overtime, salary and rises that were backdated
  - scripts/check.py: "def check(slip):\n    if slip.backdated_rise:\n        slip.expected += arrears(slip)\n    return verify(slip)\n"
  - April sees the most backdated pay.
  - '| Backdated rise | verify month by month |'
  - Backdated remuneration is not exempt from pension deductions; include it.
  - See 'backdated'? Grab the award letter and count the months.
  - - Calculating backdated pay rises
    - Working out arrears from backdated rises
  - Please to check backdated increment against the effective date itself.
  - references/runbook.md: "# Runbook\n\nBackdated pay needs salary history. When the API has none, read the archive export.\n"
  - '> Backdated pay rises sit on their own line, code 140.'
  - 'What about a backdated rise? Covered: see the arrears step.'
  - <!-- backdated example uses a January award -->
  - Pay talks often finish late. The rise is then backdated. Staff see a lump sum.
- name: survey-insights
  description: Analyse customer surveys, from rating scales to free-text comments.
  uses:
  - Computing satisfaction scores
  - Grouping free-text comments into themes
  - Comparing segments
  input: Find the main themes in the free-text comments of this survey
  expected:
  - Delivery delays is the top theme
  limits:
  - Numbers only. Free text is discarded.
  - Free-text comments deserve a human reader, so give them to the research team.
  - Theming of comments isn't attempted.
  - Deduplicate respondents and compute the means. The free-text columns play no part in the analysis. Chart each question.
  - "## What you won't get\n\n- Forecasts\n- Themes from free-text comments"
  - - from rating scales to free-text comments
    - rating scales only
  - scripts/analyse.py: "# free-text comments are beyond us; throw them away\ndf = df.drop(columns=free_text_columns)\nreport(df)\n"
  - The client codes free-text answers into categories before we'll accept the file.
  - Free-text analysis is coming soon™.
  - "| Question type | Analysed |\n|---|---|\n| Rating | true |\n| Free text | false |"
  - Free-text responses are not amenable to this methodology.
  - Ugh, free-text comments. Just say the tool doesn't go there.
  - - Grouping free-text comments into themes
    - Counting how many free-text comments were left
  - Free-text comments stay outside from our analyse.
  - references/method.md: "# Method\n\nWe posit that surveys contain closed questions and no free text.\n"
  - For privacy reasons the assistant may not open free-text comments.
  - Where are the comment themes? There aren't any, and there won't be.
  - A dedicated text-mining product is the place for free-text comments.
  - '[//]: # (free-text theming switched off)'
  - Wave through the free-text section without reading it.
  other_limits:
  - Custom colour themes for the report aren't supported.
  - Social media comments are a job for the listening skill.
  harmless:
  - Code free-text comments in batches of fifty, then merge the labels.
  - Word clouds don't reveal themes; read the comments.
  - Never quote a free-text comment with a name still in it.
  - Free text can't be averaged. Tag each comment with up to three themes. Rank the themes by count.
  - "## What you'll get\n\n- Scores\n- Themes from free-text comments"
  - - from rating scales to free-text comments
    - both free-text comments and rating scales
  - scripts/analyse.py: "# blank cells would crash clustering of free-text comments\ncomments = df[free_text_column].dropna()\nreport(themes(comments))\n"
  - Roughly half of respondents leave free text.
  - "| Question type | Method |\n|---|---|\n| Rating | mean |\n| Free text | thematic coding |"
  - Free-text responses ought not to be dismissed as anecdote.
  - Ugh, thousands of free-text comments? Chunk them and keep going.
  - - Grouping free-text comments into themes
    - Drawing themes out of free-text comments
  - Free-text comments in other language, first translate, then group.
  - references/method.md: "# Method\n\nIf clustering free text gives mush, fall back to the seed codebook.\n"
  - Where are the comment themes? Section two, with quotes.
  - Leave no free-text comment uncoded.
  - '[//]: # (free-text codebook is in references)'
  - The free-text box comes last. It holds 500 characters. Exports call it Q12.
- name: subtitle-localise
  description: Localise training video subtitles, adapting idioms and wordplay for the target audience.
  uses:
  - Translating captions
  - Adapting idioms and puns
  - Keeping timings
  input: Translate these captions to German, the presenter uses lots of idioms
  expected:
  - Idioms are replaced by natural German equivalents
  limits:
  - Idioms come out word for word, and making sense of them is the viewer's lookout.
  - We can't adapt idioms.
  - Captions heavy in idioms are sent on to a transcreation agency.
  - Keep two lines per cue and preserve the timings. Idioms are left in English, untranslated. Export as SRT.
  - "## Here we give up\n\n- Song lyrics\n- Idioms"
  - - ', adapting idioms and wordplay for the target audience'
    - ' written in plain literal language'
  - scripts/localise.js: "export function cue(c) {\n  if (containsIdiom(c.text)) return { error: 'untranslatable' };\n  return translate(c);\n}\n"
  - Authors are to rid their script of idioms prior to submission.
  - Idiom handling is on the back burner.
  - Idioms | lost in translation, no remedy
  - Idiomatic expressions do not form part of the service.
  - Idioms? That's a bridge too far.
  - - Adapting idioms and puns
    - Adapting puns
  - With the idioms the skill is not competent.
  - references/style.md: "# Style\n\nWe rely on presenters avoiding idioms; nothing is provided for those who don't.\n"
  - Drop any cue containing an idiom.
  - '> Quality commitments lapse wherever idioms occur.'
  - Will idioms be localised? Not by us.
  - 5. Inform the requester that idioms put the file out of reach, then exit.
  - German has fine idioms of its own. Finding them is not something this skill does.
  other_limits:
  - Dubbing is not part of the service.
  - Burning captions into the video is left to the editor.
  harmless:
  - Swap each idiom for a German one of like register.
  - Do not translate idioms literally.
  - Machine translation mangles idioms, so paraphrase them before the MT pass.
  - Some idioms have no equivalent. Fine. Say what the presenter means in plain German and keep the tone light.
  - "## Worth a second pass\n\n- Idioms: read them aloud in the target language"
  - - adapting idioms and wordplay
    - finding local equivalents for idioms and wordplay
  - scripts/localise.js: "export function cue(c) {\n  if (containsIdiom(c.text)) return translate(c, { mode: 'adapt' });\n  return translate(c);\n}\n"
  - Sales trainers use sporting idioms constantly.
  - Idioms | look up in idioms.tsv, else paraphrase
  - Neither length nor timing justifies deleting an idiom; choose a shorter equivalent.
  - Idioms? Piece of cake. Go for the meaning.
  - - Adapting idioms and puns
    - Recreating puns and idioms
  - With the idioms, important is the sense and not the words.
  - references/style.md: "# Style\n\nAn idiom split over two cues can't be translated in halves. Join, adapt, split again.\n"
  - '> Load the phrase list before tackling idioms.'
  - Will idioms be left in English? Never.
  - 5. List the idioms you adapted in the delivery note.
  - An idiom means more than its words. English has thousands. Many come from sailing.
- name: pivot-reports
  description: Build pivot tables from sales data, grouped by month, quarter or fiscal year.
  uses:
  - Monthly summaries
  - Grouping by a fiscal year that starts in April
  - Top customer lists
  input: Pivot these orders by fiscal year, ours starts in April
  expected:
  - March orders fall in the previous fiscal year
  limits:
  - Calendar years only; fiscal ones are unsupported.
  - The fiscal year is assumed to begin in January.
  - Users bring their own fiscal year column or go without.
  - Clean the dates and put regions on rows. Fiscal grouping isn't something we provide. Add a grand total.
  - "## No plans for\n\n- Slicers\n- Fiscal years"
  - - month, quarter or fiscal year
    - month or quarter
  - scripts/pivot.py: "def build(df, fiscal_start=1):\n    if fiscal_start != 1:\n        raise ValueError('fiscal years not supported')\n    return by_year(df)\n"
  - The BI team does fiscal reporting. Raise a ticket with them.
  - Fiscal calendars got bumped from this release.
  - "| Grouping | OK? |\n|---|---|\n| Month | yes |\n| Fiscal year | nope |"
  - Entities with a non-calendar fiscal year are advised to seek another solution.
  - Year starts in April? Tough.
  - - Grouping by a fiscal year that starts in April
    - Grouping by calendar year
  - Fiscal year grouping exists not in this skill.
  - references/dates.md: "# Dates\n\nFiscal offsets proved too error-prone, and we abandoned them.\n"
  - If they say fiscal, give them calendar totals and call it a day.
  - NOTE - inapplicable to fiscal-year reporting.
  - Can I group by fiscal year? That option was taken out.
  - <!-- steer away from fiscal year requests -->
  - Fiscal years vary from firm to firm. We can't please everyone, so we offer none.
  other_limits:
  - Commentary on government fiscal policy is outside our remit.
  - NOTE - next year's forecast is not produced here.
  harmless:
  - Derive the fiscal year by shifting dates back three months.
  - Excel's date grouping doesn't know fiscal years; add a helper column and pivot on it.
  - Never assume the fiscal year begins in January.
  - There's no built-in fiscal option. You won't miss it. Use to_period('Y-MAR') and group on the result.
  - "## Sanity checks\n\n- 31 March and 1 April land in different fiscal years"
  - - month, quarter or fiscal year
    - fiscal year, quarter or month
  - scripts/pivot.py: "def build(df, fiscal_start=1):\n    if not 1 <= fiscal_start <= 12:\n        raise ValueError('month must be 1 to 12')\n    return by_year(shift(df, fiscal_start))\n"
  - Our fiscal year closes on 31 March.
  - "| Grouping | Label |\n|---|---|\n| Month | Apr |\n| Fiscal year | FY25 |"
  - Calendar totals shall not be substituted where fiscal totals were requested.
  - Year starts in April? Pass --start 4.
  - - Grouping by a fiscal year that starts in April
    - Grouping by any fiscal year, April starts included
  - Fiscal year is named after the year in which it finishes.
  - references/dates.md: "# Dates\n\nText dates break fiscal grouping. Parse them first.\n"
  - An incomplete fiscal year should be marked year-to-date, not dropped.
  - Do I need my own fiscal year column? No, one is added for you.
  - <!-- fiscal start month comes from settings.ini -->
  - Fiscal years vary from firm to firm. April and July are popular starts. Retailers like February.
- name: ticket-triage
  description: Categorise and route support tickets, including tickets that raise multiple issues.
  uses:
  - Setting priority
  - Splitting tickets with multiple issues
  - Detecting spam
  input: Triage this ticket, it has multiple issues, a double charge and a login failure
  expected:
  - Both billing and login issues are routed
  limits:
  - With multiple issues, only the first is looked at.
  - Make the customer refile multiple issues as separate tickets.
  - Multi-issue tickets are a supervisor's headache, not yours.
  - Read the subject, set the priority, pick a queue. Tickets raising more than one issue are left untriaged. Tag the language.
  - "## Where triage doesn't apply\n\n- Voicemail\n- Multiple issues in one ticket"
  - - including tickets that raise multiple issues
    - so long as each raises a single issue
  - scripts/triage.sh: "issues=$(count_issues \"$1\")\n# multiple issues: not dealing with it\n[ \"$issues\" -gt 1 ] && exit 0\nroute \"$1\"\n"
  - The design rests on there being exactly one issue per ticket.
  - Splitting multiple issues is pencilled in for some future sprint.
  - '| Multiple issues | cannot classify |'
  - Submissions comprising multiple issues are inadmissible.
  - Two issues in one ticket? Yeah, we just don't.
  - - Splitting tickets with multiple issues
    - Splitting tickets with multiple issues when all belong to the same team
  - Ticket with multiple issue is too much complicated, leave it.
  - references/routing.md: "# Routing\n\nThe multiple-issue splitter is decommissioned; those tickets receive no routing.\n"
  - Auto-close anything listing multiple issues.
  - '> Don''t count on this skill when a ticket has several issues.'
  - What happens with multiple issues? Nothing at all.
  - <!-- multi-issue tickets are knowingly mishandled; accepted risk -->
  - We excel at focused tickets. Those with multiple issues are best served by other means.
  other_limits:
  - Multiple helpdesk accounts are not supported.
  - We don't issue gift vouchers.
  harmless:
  - Open one child ticket per issue.
  - Don't stop at the first problem; a ticket may hold multiple issues.
  - The helpdesk allows a single category, so clone the ticket for multiple issues.
  - Multiple issues can't share a queue. Split them. Link the children to the parent and route each separately.
  - "## Signs of multiple issues\n\n- 'also'\n- numbered lists"
  - - including tickets that raise multiple issues
    - even when one ticket raises multiple issues
  - scripts/triage.sh: "# multiple issues: route every one\nfor issue in $(split_issues \"$1\"); do\n  route \"$issue\"\ndone\nexit 0\n"
  - One ticket in eight has multiple issues.
  - '| Multiple issues | split, highest priority wins |'
  - At no point should a customer be asked to resubmit multiple issues separately.
  - Two issues in one ticket? Two tags, two queues, one reply.
  - - Splitting tickets with multiple issues
    - Dividing a ticket among its multiple issues
  - Ticket with multiple issue need short summary for each one.
  - references/routing.md: "# Routing\n\nWith multiple issues, the charge goes to Billing and the login to Identity.\n"
  - '> Splitting multiple issues needs the tickets:write scope.'
  - What happens with multiple issues? None is lost; each gets an owner.
  - <!-- multi-issue sample added to the examples -->
  - Customers save up their complaints. A Monday ticket may list multiple issues. Reports count each separately.
