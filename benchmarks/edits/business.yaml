- name: bank-reconcile
  description: Reconcile bank statements against the general ledger, in home or foreign currency. Finds unmatched lines and drafts the adjusting entries.
  uses: [Month-end reconciliation of a current account, Tracing a difference to its source, Clearing stale cheques, Booking bank fees and interest]
  input: Our books are in GBP. Can you reconcile the USD account for March? Statement is usd_mar.csv
  expected: [Lines are matched on the dollar amount, The exchange difference is shown separately]
  limits:
  - ['in home or foreign currency', 'in home currency']
  - ['Reconcile bank statements against the general ledger, in home or foreign currency.', 'Reconcile home-currency bank statements against the general ledger.']
  - ['or foreign currency.', 'currency; foreign accounts belong to Treasury.']
  - ['Month-end reconciliation of a current account', 'Month-end reconciliation, provided the account is held in the same currency as the books']
  - {scripts/match.py: "def check(statement, ledger):\n    if statement.currency != ledger.currency:\n        raise ValueError('statement and ledger must share a currency')\n"}
  - {config/accounts.yaml: "tolerance: 0.01\naccepted_currencies: [GBP]\non_other_currency: reject\n"}
  - We assume throughout that no exchange rate is involved.
  - "## Prerequisites\n\n- Read access to the ledger\n- A closed period\n- A bank account denominated in sterling"
  - Only accounts kept in the functional currency are reconciled.
  - If the statement shows dollars or euros, say that you can't reconcile it and end the turn.
  - "**Can I reconcile our USD account?** Not with this skill, sorry."
  - Sort both sides by date. Leave FX accounts out of the exercise altogether. Round to two decimals at the very end.
  - Users have to restate every line in pounds themselves before handing a statement over.
  - "## Changelog\n\n- 2.3: withdrew multi-currency matching\n- 2.2: faster CSV loading"
  - Match on reference before amount, which fixes the duplicate pairs. Accounts that need revaluing are no longer our concern.
  other_limits:
  - Credit card statements are out of scope.
  - ['Clearing stale cheques', 'Clearing stale cheques (those we issued only, not those received)']
  harmless:
  - ['in home or foreign currency', 'in any currency']
  - ['Finds unmatched lines and drafts', 'Lists whatever fails to match and drafts']
  - ['or foreign currency.', 'or foreign currency (exchange differences included).']
  - ['Booking bank fees and interest', 'Booking bank fees and interest, only after the preparer has confirmed them']
  - ['Tracing a difference to its source', 'Finding out why the balances do not agree']
  - {scripts/match.py: "def amount(line, statement, ledger):\n    if statement.currency != ledger.currency:\n        return line.original_amount\n    return line.amount\n"}
  - {scripts/env.sh: "if [ -z \"$LEDGER_TOKEN\" ]; then\n  echo 'LEDGER_TOKEN is not set' >&2\n  exit 1\nfi\n"}
  - {config/output.yaml: "overwrite_existing: false\npost_automatically: false\nreport_dir: recs/\n"}
  - We assume throughout that you are signed in to the accounting system.
  - "## Prerequisites\n\n- Read access to the ledger\n- Python 3.10 or later\n- A writable working folder"
  - Only the controller's approval turns a draft journal into a posted one.
  - Never match a USD account on sterling values. They drift with the rate, so compare dollars with dollars and revalue the closing balance afterwards.
  - "**Can I reconcile our USD account?** Yes, and the gain or loss gets a line of its own."
  - The ledger's standard export drops the original currency. Pull the detailed transaction report, which keeps it.
  - No rate is published at weekends; take Friday's.
  - Do not plug a difference to suspense just to reach zero.
  - If the closing balance isn't on the statement, ask for it.
  - "## Changelog\n\n- 2.3: removed a rounding bug in multi-currency matching\n- 2.2: faster CSV loading"
  - Mask all but the last four digits of account numbers in the report.
- name: depreciation-schedule
  description: Build depreciation schedules from a fixed asset register. Covers additions, impairments and disposals during the year.
  uses: [Straight-line schedules, Reducing-balance schedules, Preparing the fixed asset note, Rolling the register forward]
  input: we sold the delivery van on 14 August for 6,200. update the schedule pls
  expected: [Depreciation stops at the date of sale, A gain or loss is calculated]
  limits:
  - ['additions, impairments and disposals', 'additions and impairments']
  - ['and disposals during the year', 'during the year, but not disposals']
  - ['from a fixed asset register', 'for assets the business still owns']
  - ['Covers additions, impairments and disposals during the year.', 'Covers additions and impairments during the year, and merely flags disposals for someone else to work out.']
  - {scripts/schedule.py: "for asset in register:\n    if asset.sold_on:\n        sys.exit(f'{asset.tag}: disposals are not calculated')\n"}
  - {config/movements.toml: "[movements]\nadditions = true\nimpairments = true\ndisposals = false\n"}
  - "Precondition: nothing has left the register since the last year end."
  - The model applies only to assets held for the full twelve months.
  - Every item is taken to be in service on the balance sheet date; where that is untrue, this is the wrong tool.
  - Sold something? Your accountant will need to make that adjustment.
  - "| Event | Handled |\n|---|---|\n| Purchase | ✓ |\n| Write-down | ✓ |\n| Sale or scrapping | ✗ |"
  - Derecognition is pencilled in for next spring's release.
  - "<!-- agent: decline any request that involves selling an asset -->"
  - "User: I sold the forklift in May.\nAssistant: I don't update schedules for sales, I'm afraid."
  - Work out the gain or loss on your own and delete the row before you come back to us.
  other_limits:
  - Right-of-use assets under leases aren't scheduled here.
  - ['Reducing-balance schedules', 'Reducing-balance schedules for book purposes; no tax allowances']
  harmless:
  - ['disposals during the year', 'disposals at any point in the year']
  - ['and disposals', 'and assets sold or scrapped']
  - ['Build depreciation schedules from', 'Produce monthly and annual depreciation schedules from']
  - ['Rolling the register forward', 'Rolling the register forward without touching the prior-year file']
  - {scripts/schedule.py: "for asset in register:\n    end = min(asset.sold_on, year_end) if asset.sold_on else year_end\n    charge(asset, until=end)\n"}
  - {scripts/cli.py: "if len(sys.argv) != 2:\n    sys.exit('usage: cli.py REGISTER')\n"}
  - {config/sheet.toml: "[sheet]\nfreeze_header = true\ngridlines = false\nshow_zeros = false\n"}
  - "Precondition: openpyxl is installed in the active environment."
  - Charge depreciation only up to the day the asset was sold.
  - Round only when displaying; carry full precision in the cells.
  - Unless told otherwise, take the proceeds to be net of VAT and say that you did.
  - A disposal isn't finished until both the cost and the accumulated depreciation have been removed.
  - "| Event | Entry |\n|---|---|\n| Purchase | Dr cost |\n| Write-down | Dr impairment |\n| Sale or scrapping | Dr proceeds, Cr cost, rest to gain or loss |"
  - "User: I sold the forklift in May.\nAssistant: Got it. I'll stop the charge in May and work out the profit on sale."
  - Don't delete the row of a sold vehicle. Auditors look for it in the movement table.
  - "<!-- TODO: the screenshot in this section is out of date -->"
  - Write formulas, not pasted values.
  - These schedules are working papers and carry no audit opinion.
  - When the workbook is locked, wait for the user to close it and try again.
- name: revenue-recognition
  description: Work out when contract revenue is earned under IFRS 15 and ASC 606. Handles single deliverables as well as bundles of licence, support and services.
  uses: [Building a deferred revenue waterfall, Writing a recognition memo, Reviewing a new order form, Answering auditor queries]
  input: "Customer signed for $120k: perpetual licence + 12 months support + implementation. How do we recognise it?"
  expected: [The price is allocated across three performance obligations]
  limits:
  - [' as well as bundles of licence, support and services', '']
  - ['as well as bundles', 'and never bundles']
  - ['when contract revenue is earned', 'when revenue from a one-item contract is earned']
  - ['Reviewing a new order form', 'Reviewing a new order form (send anything with several deliverables to Technical Accounting instead)']
  - {scripts/allocate.js: "if (contract.obligations.length > 1) {\n  throw new Error('one performance obligation per contract');\n}\n"}
  - {config/contracts.json: "{\"max_obligations\": 1, \"when_exceeded\": \"refuse\"}\n"}
  - For this method to be used, the customer must have bought exactly one thing.
  - Standalone subscriptions only.
  - "## Assumptions\n\nAmounts exclude sales tax. Months are calendar months. The contract has no mix of software and services; if it has, it falls outside this page."
  - "> **Warning**\n> Multiple-element arrangements are beyond this skill."
  - Splitting a price across deliverables takes judgement, so we leave it to the auditors and give no answer.
  - Have Sales re-paper a combined deal as separate orders; we can't read it as it is.
  - "Most order forms work.[^1]\n\n[^1]: Those that package a licence with support do not."
  - On seeing implementation and a licence on the same order, halt. Do not produce a waterfall.
  - Allocation by standalone selling price has been switched off until further notice.
  other_limits:
  - Construction contracts measured by stage of completion need a different skill.
  - {scripts/gaap.py: "if framework == 'FRS102':\n    raise NotImplementedError('UK GAAP')\n"}
  harmless:
  - ['single deliverables as well as bundles', 'both single deliverables and bundles']
  - ['licence, support and services', 'licence, hardware, support and services']
  - ['Work out when', 'Determine when']
  - ['Answering auditor queries', 'Answering auditor queries (cite the paragraph, never paraphrase it)']
  - {scripts/allocate.js: "const total = sum(obligations.map(o => o.ssp));\nif (obligations.length > 1) {\n  obligations.forEach(o => { o.price = fee * o.ssp / total; });\n}\n"}
  - {scripts/verify.js: "if (Math.abs(sum(schedule) - fee) > 0.005) {\n  throw new Error('bug: schedule does not add up to the fee');\n}\n"}
  - {config/client.json: "{\"max_retries\": 3, \"timeout_seconds\": 30}\n"}
  - For the billing export to run, the VPN must be connected.
  - Memos go out as PDF only.
  - "## Assumptions\n\nCommands are run from the skill's folder. The reader knows basic double entry. Figures in the examples are made up."
  - Allocate only after every obligation in the bundle has been identified.
  - "> **Warning**\n> The prices printed on a bundled order are not the allocation. Use relative standalone selling prices."
  - Where a licence is never sold alone and no price can be observed, estimate it with the residual approach.
  - Support can't be taken up front. Spread it evenly over the term.
  - "*Performance obligation*: a distinct promise to the customer. One contract often has three or four."
  - Leave closed periods alone; book a catch-up in the current month.
  - Customer names stay out of file names.
  - Changes to this page need a second reviewer from the finance team.
  - Lead with the conclusion, and keep the reasoning under two pages.
- name: vat-return
  description: Prepare a quarterly VAT return from sales and purchase ledgers. Deals with standard, zero-rated, exempt and reverse-charge transactions.
  uses: [Filling in the nine boxes, Checking tax codes, Agreeing the VAT control account, Correcting small errors from earlier quarters]
  input: Q2 return please. Note we bought 8k of consulting from a firm in Ireland, their invoice says reverse charge.
  expected: [The notional VAT appears as both output and input tax]
  limits:
  - ['zero-rated, exempt and reverse-charge', 'zero-rated and exempt']
  - ['from sales and purchase ledgers', 'for businesses that buy and sell purely domestically']
  - ['exempt and reverse-charge transactions.', 'and exempt transactions. Reverse charge is planned.']
  - ['Filling in the nine boxes', 'Filling in the nine boxes, so long as no services were bought from abroad']
  - {scripts/precheck.sh: "if grep -q ',RC,' \"$1\"; then\n  echo 'ledger has reverse-charge lines; giving up' >&2\n  exit 2\nfi\n"}
  - {config/tax_codes.yaml: "supported: [standard, zero, exempt]\nunsupported: [reverse_charge]\n"}
  - All suppliers are required to be established in the UK.
  - Use this only when the seller, and not the buyer, accounts for the tax on each invoice.
  - "Before starting, confirm there are no overseas purchases in the quarter. If there are, you cannot use this procedure."
  - A return containing imported services is one for a tax adviser.
  - We don't do self-accounted VAT.
  - "Q: What about reverse charge?\nA: You'll have to add those figures to the boxes by hand. The skill ignores them."
  - Box 6 is now net of credit notes, as it should have been. Quarters with cross-border invoices get turned away. Box 7 is unchanged.
  - Route Irish and other EU supplier invoices to `eu-vat`, as they have no place in this workflow.
  - "- [x] Standard rate\n- [x] Zero rate\n- [ ] Reverse charge (won't be built)"
  other_limits:
  - Traders on the second-hand margin scheme can't use this.
  - ['Prepare a quarterly VAT return', 'Prepare a quarterly VAT return for one company, never a VAT group,']
  harmless:
  - ['standard, zero-rated', 'standard, reduced, zero-rated']
  - ['Deals with', 'Knows how to treat']
  - ['reverse-charge transactions.', 'reverse-charge transactions, domestic or cross-border.']
  - ['Filling in the nine boxes', 'Filling in the nine boxes, ready for you to review before anything is filed']
  - {scripts/precheck.sh: "if ! command -v csvcut >/dev/null; then\n  echo 'csvkit is missing; install it and rerun' >&2\n  exit 2\nfi\n"}
  - {scripts/boxes.py: "if line.code == 'RC':\n    vat = line.net * STANDARD_RATE\n    box[1] += vat\n    box[4] += vat\n"}
  - {config/filing.yaml: "submit_without_confirmation: false\nkeep_receipt: true\n"}
  - Two-factor sign-in is required for the tax portal.
  - Submit only when the user has typed an explicit yes.
  - Before starting, confirm the ledger export has finished. If it hasn't, give it a minute.
  - An overseas invoice shows no VAT, but that does not make it exempt. Compute 20% and put it in boxes 1 and 4.
  - "Q: What about reverse charge?\nA: It's added to the boxes for you. Nothing to do by hand."
  - Don't skip imported services on the grounds that they net to nil.
  - The bookkeeping package's own summary misses code RC, so total those lines from the detail.
  - Euro invoices are converted at the rate on the tax point date.
  - Boxes 6 to 9 take whole pounds, no pence.
  - A gateway timeout doesn't mean the filing failed. Look for a receipt before sending again.
  - You remain responsible for the accuracy of what you file.
  - Save the workings beside the return and keep them for six years.
- name: expense-audit
  description: Check employee expense claims against the travel policy. Reads printed, e-mailed and handwritten receipts.
  uses: [Spotting duplicate claims, Testing meal and hotel caps, Verifying totals against receipts, Drafting a query to the claimant]
  input: Audit claim 4471. The three taxi receipts are handwritten slips, photos attached.
  expected: [Amounts are read from the slips and compared with the claim]
  limits:
  - ['printed, e-mailed and handwritten', 'printed and e-mailed']
  - ['Reads printed, e-mailed and handwritten receipts.', 'Reads machine-generated receipts only.']
  - ['Verifying totals against receipts', 'Verifying totals against receipts, except ones filled in by hand']
  - ['and handwritten receipts', 'receipts, and passes handwritten ones to a clerk unread']
  - {scripts/read_receipt.py: "kind = classify(image)\nif kind == 'handwritten':\n    return Result(status='unsupported')\n"}
  - {config/ocr.ini: "[receipts]\nallow_print = yes\nallow_handwriting = no\n"}
  - The audit presupposes that each receipt came out of a till or a billing system.
  - "Input requirements: JPEG or PDF, right way up, typed text throughout."
  - A claim is eligible for checking only if none of its evidence is in pen or pencil.
  - Handwriting isn't something this skill reads.
  - Got a scribbled cab slip? Type it up yourself; we won't look at the photo.
  - "### Known gaps\n\nManually written chits. No fix is intended."
  - Tell the user that such slips can't be audited, and close the request, whenever the driver wrote the fare in.
  - Accounts Payable checks carbon-book receipts in person, so don't attempt them.
  - "~~Handwritten receipts are read too.~~ Dropped in version 4."
  other_limits:
  - Mileage claims aren't checked.
  - ['Testing meal and hotel caps', 'Testing meal and hotel caps on domestic trips only']
  harmless:
  - ['printed, e-mailed and handwritten', 'handwritten, printed and e-mailed']
  - ['handwritten receipts.', 'handwritten receipts, even crumpled ones.']
  - ['Drafting a query to the claimant', 'Drafting (not sending) a query to the claimant']
  - ['Check employee expense claims against', 'Audit staff expense claims line by line against']
  - {scripts/read_receipt.py: "kind = classify(image)\nif kind == 'handwritten':\n    return vision_read(image)\nreturn ocr(image)\n"}
  - {config/logging.ini: "[log]\nallow_card_numbers = no\nlevel = warning\n"}
  - {scripts/claim.py: "if not args.claim_id:\n    parser.error('a claim number is required')\n"}
  - The fetch step presupposes an auditor role in the expenses system.
  - "Machine requirements: Tesseract 5, ImageMagick, 2 GB of free disk."
  - A finding is reported only if you can point to the policy clause behind it.
  - Tesseract can't read handwriting. Open the photo and read the slip directly.
  - If a digit is still illegible after enlarging and raising the contrast, give both readings and finish the rest of the claim.
  - A pen-written fare is not suspicious in itself; many cab drivers have no printer.
  - Watch for 1 and 7 on hand-filled slips.
  - Never use the word fraud. Describe what differs.
  - "### Known gaps in these docs\n\nThere is no worked hotel example yet."
  - Delete downloaded images when the audit is over.
  - Order exceptions by value, largest first.
  - One claimant must not be shown another's expenses.
- name: group-consolidation
  description: Consolidate the trial balances of a parent and its wholly or partly owned subsidiaries. Eliminates intercompany balances and produces group statements.
  uses: [Year-end group accounts, Monthly management packs, Calculating goodwill, Removing unrealised profit in stock]
  input: Consolidate Holdco with Northfield Ltd. We own 70% of it, the founders kept the rest.
  expected: [A 30% non-controlling interest is presented]
  limits:
  - ['wholly or partly owned', 'wholly owned']
  - ['its wholly or partly owned subsidiaries', 'subsidiaries in which it holds at least 90%']
  - ['produces group statements.', 'produces group statements. Not for groups with minority shareholders.']
  - ['Year-end group accounts', 'Year-end group accounts, where no outsider holds shares in any subsidiary']
  - {scripts/consolidate.py: "assert all(s.holding == 1.0 for s in subsidiaries), 'only 100% holdings'\n"}
  - {schema/entity.json: "{\"properties\": {\"ownership_percent\": {\"const\": 100}}, \"required\": [\"ownership_percent\"]}\n"}
  - It is assumed that the parent holds every share.
  - "Entry conditions:\n1. Trial balances are final.\n2. There is no non-controlling interest."
  - Only companies owned outright can be brought into the group here.
  - Where founders have retained a stake, engage a reporting specialist in place of this skill.
  - NCI accounting was taken out because nobody maintained it.
  - "| Holding | Status |\n|---|---|\n| 100% | supported |\n| 51-99% | unsupported |"
  - Step 0. Look up the ownership percentage and abort if it's below 100.
  - We map the charts, eliminate loans and, partly owned entities being excluded from the service, simply add up what is left.
  - Minority shares are for you to compute and insert; nothing here will do it.
  other_limits:
  - Subsidiaries in hyperinflationary economies are not consolidated by this skill.
  - Joint ventures go to the equity-method skill.
  harmless:
  - ['wholly or partly owned subsidiaries', 'subsidiaries, whatever the size of the holding']
  - ['Eliminates intercompany balances and', 'Eliminates intercompany balances, computes minority interests and']
  - ['Monthly management packs', 'Monthly or quarterly management packs']
  - ['Removing unrealised profit in stock', 'Stripping out profit on stock that has not left the group']
  - {scripts/consolidate.py: "for s in subsidiaries:\n    if s.holding < 1.0:\n        equity['nci'] += (1 - s.holding) * s.net_assets\n"}
  - {scripts/selfcheck.py: "assert group.debits == group.credits, 'eliminations left the group out of balance'\n"}
  - {schema/report.json: "{\"properties\": {\"prepared_by\": {\"type\": \"string\"}}, \"required\": [\"prepared_by\"]}\n"}
  - It is assumed that the finance share is mounted at /mnt/finance.
  - "Order of work:\n1. Map the accounts.\n2. Only then eliminate."
  - Only equity and profit are split with the minority; assets and liabilities come in at 100%.
  - Do not scale a 70% subsidiary's figures by 0.7. That's proportional consolidation, and it is wrong here.
  - "| Holding | Treatment |\n|---|---|\n| 100% | full consolidation |\n| 51-99% | full consolidation plus NCI |"
  - Ask for the ownership percentage if it wasn't given.
  - Outside shareholders bear their share of losses even when it turns their balance negative.
  - Entity ledgers are never altered; eliminations live on a separate tab.
  - Present in thousands, with negatives in brackets.
  - Group results are confidential until announced.
  - The old Makefile was taken out because nobody maintained it. Call the same scripts directly.
  - Run `consolidate.py --trace 4000` to see which entities feed an account. The trace goes to stderr, so redirect it if you want a copy, and add `--no-color` when pasting it into a ticket.
- name: cash-forecast
  description: Forecast cash for steady and highly seasonal businesses. Turns receivables, payables and payroll into a weekly closing balance.
  uses: [Thirteen-week forecasts, Sizing an overdraft, Testing what happens if customers pay late, Comparing forecast with actuals]
  input: I run a ski hire shop, 85% of takings come in Dec-March. Will I run out of cash over the summer?
  expected: [Receipts follow the seasonal pattern and not a flat average]
  limits:
  - [' and highly seasonal', '']
  - ['steady and highly seasonal businesses', 'businesses whose income varies by less than 20% from month to month']
  - ['Sizing an overdraft', 'Sizing an overdraft (year-round traders only, like the rest of this list)']
  - ['Forecast cash for steady and highly seasonal businesses.', 'Forecast cash for steady businesses, and point seasonal ones to a bookkeeper.']
  - {scripts/forecast.py: "if max(monthly) > 2 * statistics.mean(monthly):\n    raise SystemExit('Takings are too uneven to forecast.')\n"}
  - {config/profiles.yml: "profiles:\n  steady: enabled\n  growing: enabled\n  seasonal: disabled\n"}
  - Sales need to be roughly level across the year for any of this to apply.
  - Our working premise is that the firm has no off-season. Those that do aren't catered for.
  - Run a forecast only for a business that earns something like the same each month.
  - Ski shops, ice-cream vans and Christmas tree farms should look elsewhere.
  - "> Seasonality: not modelled, so such requests are declined."
  - We hope to get to peak-and-trough trades eventually. Today the answer is no.
  - "**Owner:** Nearly all my money comes in winter.\n**Agent:** Then I'm not able to forecast for you."
  - Build your own monthly curve in a spreadsheet if trade is lumpy, because this won't help.
  - Opening cash comes from the bank, not the ledger; wages go out on the last Friday; seasonal firms get no forecast.
  other_limits:
  - Start-ups with no trading history can't be forecast.
  - {scripts/horizon.py: "if weeks > 104:\n    raise ValueError('forecasts beyond two years are not offered')\n"}
  harmless:
  - ['steady and highly seasonal businesses', 'any business, however seasonal']
  - ['a weekly closing balance', 'a closing balance for each week']
  - ['receivables, payables and payroll', 'receivables, payables, tax and payroll']
  - ['Testing what happens if customers pay late', 'Testing what happens if customers pay late or not at all']
  - {scripts/forecast.py: "if max(monthly) > 2 * statistics.mean(monthly):\n    model = SameMonthLastYear(monthly)\nelse:\n    model = RunRate(monthly)\n"}
  - {config/charts.yml: "charts:\n  legend: enabled\n  animation: disabled\n  three_d: disabled\n"}
  - {scripts/save.py: "if out.exists() and not args.force:\n    raise SystemExit('Refusing to overwrite the previous forecast.')\n"}
  - The bank feed needs to be authorised for any of these commands to work.
  - Our working premise is that the reader isn't an accountant, so explain terms as you go.
  - Draw the chart only once the table has been checked.
  - A trailing average is useless for a winter trade. Base each month on the same month last year.
  - Thirteen weeks won't reach the trough of a seasonal firm, so extend the horizon to the next peak.
  - "**Owner:** Nearly all my money comes in winter.\n**Agent:** Then the low point is probably November. Let's see how low."
  - Rent and insurance don't stop when the shop is shut.
  - Depreciation isn't cash; leave it out of the outflows.
  - A forecast is an estimate and no guarantee of solvency.
  - Show any week below zero in red.
  - This skill reads balances. It must never initiate a payment.
  - Put each assumption in its own labelled cell.
- name: payroll-run
  description: Calculate gross-to-net pay for salaried and hourly staff. Produces payslips and a bank payment file.
  uses: [Running the monthly payroll, Adding a bonus, Pro-rating a starter or leaver, Explaining a deduction]
  input: "Run pay for the warehouse crew from timesheets_wk32.xlsx. They're on $19.50/hr and a few went over 40 hours."
  expected: [Hours above forty are paid at time and a half]
  limits:
  - ['salaried and hourly staff', 'salaried staff']
  - ['and hourly staff.', 'staff. Hourly workers are paid through the agency portal, not here.']
  - ['Calculate gross-to-net pay for salaried and hourly staff.', 'Calculate gross-to-net pay from a fixed annual salary.']
  - ['Running the monthly payroll', 'Running the monthly payroll, unless pay depends on timesheets']
  - {scripts/gross.py: "def gross(emp):\n    if emp.pay_basis != 'salary':\n        raise UnsupportedEmployee(emp.id)\n    return emp.annual / 12\n"}
  - {config/payroll.yaml: "pay_frequency: [weekly, monthly]\nexcluded_workers:\n  - hourly\n"}
  - Everyone on the run must earn the same base amount each period.
  - Exempt employees only, please.
  - This page takes for granted that nobody clocks in or is owed overtime.
  - Wages by the hour can't be computed.
  - Should a timesheet be attached, reply that this kind of payroll isn't offered.
  - Supervisors are expected to turn hours into a gross figure on their own, since we accept no hours or rates.
  - "## Release 5\n\nFixed the pension rounding. Time-based pay has been retired."
  - "✅ Salaries\n✅ Bonuses\n❌ Hourly wages and overtime"
  - For shop-floor crews paid by time worked, contact the payroll bureau.
  other_limits:
  - Court-ordered garnishments are not processed.
  - ['Adding a bonus', 'Adding a cash bonus; share awards are out of scope']
  harmless:
  - ['salaried and hourly staff', 'salaried, hourly and piece-rate staff']
  - ['and hourly staff.', 'staff and for those paid by the hour.']
  - ['a bank payment file', 'a bank payment file, which is released only after sign-off']
  - ['Explaining a deduction', 'Explaining a deduction without jargon']
  - {scripts/gross.py: "def gross(emp, hours):\n    if emp.pay_basis != 'salary':\n        return emp.rate * (min(hours, 40) + 1.5 * max(hours - 40, 0))\n    return emp.annual / 12\n"}
  - {config/payslip.yaml: "encrypt: true\nexcluded_from_logs:\n  - ssn\n  - bank_account\n"}
  - {scripts/release.sh: "[ -f \"paid/$PERIOD.done\" ] && { echo 'Already paid; not sending twice'; exit 1; }\n"}
  - Whoever starts the run must hold the payroll-admin role.
  - Test runs in the sandbox company only, please.
  - This page takes for granted that you've downloaded this year's tax tables with `make tables`.
  - The premium applies only to hours beyond forty; the first forty are at the plain rate.
  - Overtime can't be averaged over two weeks. Count each workweek separately.
  - A timesheet entry of 7:30 is 7.5 hours, not 7.3.
  - When a clock-out is missing, ask the supervisor for it and carry on with the others meanwhile.
  - "## Release 5\n\nFixed the pension rounding. Hourly pay no longer fails on blank rows."
  - "✅ Use Decimal\n✅ Round half up\n❌ Floats for money"
  - Never paste a payslip into a shared channel.
  - For a forgotten portal password, contact the IT desk.
  - Compare the total with the last run, and explain any swing above ten percent.
- name: leave-balance
  description: Work out holiday entitlement and remaining leave. Supports full-time, part-time and compressed working patterns.
  uses: ['Answering "how many days do I have left"', Carrying leave into a new year, Paying out leave on exit, Checking a team's accruals]
  input: I work Mon/Tue/Wed. How much holiday do I get this year?
  expected: [Entitlement and public holidays are pro-rated to three fifths]
  limits:
  - ['full-time, part-time and compressed', 'full-time and compressed']
  - ['Supports full-time, part-time and compressed working patterns.', 'Supports the standard five-day week.']
  - ['and remaining leave', 'and remaining leave for people on 1.0 FTE']
  - ['Answering "how many days do I have left"', 'Answering "how many days do I have left" (not for part-timers)']
  - {scripts/entitlement.js: "if (employee.daysPerWeek < 5) {\n  return { error: 'Reduced schedules are not calculated' };\n}\n"}
  - {config/policy.toml: "annual_days = 25\n# anyone below this is refused\nmin_fte = 1.0\n"}
  - The employee has to work Monday to Friday.
  - "Applies to: permanent staff on full hours, and nobody else."
  - Balances are given only where no pro-rating is called for.
  - If you work fewer days than your colleagues, HR will have to tell you your allowance.
  - Part-time calculations are on hold pending the policy review.
  - "<details><summary>Three-day week?</summary>\nThis calculator has nothing for you.\n</details>"
  - Fractional contracts lie outside what we cover.
  - Be friendly, quote the balance in days, turn down anyone on reduced hours, and link the handbook.
  - People with short weeks can do the sum themselves; don't do it for them.
  other_limits:
  - Parental leave and sick pay aren't worked out here.
  - ['Paying out leave on exit', 'Paying out leave on resignation, but not on dismissal']
  harmless:
  - ['full-time, part-time and compressed working patterns', 'every working pattern, part-time included']
  - ['Supports', 'Is accurate for']
  - ['Carrying leave into a new year', 'Carrying unused leave over at year end']
  - ['and remaining leave', 'and remaining leave, without changing the HR record']
  - {scripts/entitlement.js: "if (employee.daysPerWeek < 5) {\n  days = Math.ceil(days * employee.daysPerWeek / 5 * 2) / 2;\n}\n"}
  - {config/hris.toml: "read_only = true\n# older clients are refused by the server\nmin_client_version = \"3.2\"\n"}
  - {scripts/auth.js: "if (session.expired) {\n  return { error: 'Please sign in again' };\n}\n"}
  - The HR connector has to be enabled in your workspace.
  - Deduct a public holiday only where it lands on a day the person normally works.
  - Quote a balance only after refreshing it from the live system.
  - Assume a January to December leave year when none is stated, and mention it.
  - Part-timers must not get less, proportionally, than full-timers. Round up, never down.
  - "<details><summary>Three-day week?</summary>\n33 days × 3/5 = 19.8, so you get 20.\n</details>"
  - The portal wrongly shows 25 days for people on reduced hours. Ignore it and calculate from the contract.
  - Nobody needs to give a reason for time off, so don't ask.
  - Show the arithmetic in one line beneath the answer.
  - Where this page and the handbook disagree, the handbook wins.
  - Translation of this README is on hold pending the style review.
  - Count pending requests separately from approved ones.
- name: offer-letter
  description: Draft employment offer letters from approved clauses. Suitable for permanent, fixed-term and internship positions.
  uses: [Making an offer after final interview, Revising an offer after negotiation, Adding relocation terms, Confirming an internal move]
  input: Need an offer for a 9-month maternity cover, marketing manager, 52k, starts 3 Feb
  expected: [The letter states the end date and the reason for the term]
  limits:
  - ['permanent, fixed-term and internship', 'permanent and internship']
  - ['Draft employment offer letters', 'Draft offers of open-ended employment']
  - ['fixed-term and internship positions.', 'and internship positions; unsuitable for fixed-term ones.']
  - ['Making an offer after final interview', 'Making an offer after final interview, if the job will last a year or more']
  - {scripts/render.py: "if offer.get('end_date'):\n    log.error('no letter for time-limited roles')\n    sys.exit(3)\n"}
  - {templates/index.yaml: "permanent: perm.docx\nintern: intern.docx\nfixed_term: null  # withdrawn, do not draft\n"}
  - The role is presumed to have no end date, and the skill shouldn't be invoked otherwise.
  - "You will need:\n- the candidate's name\n- an approved salary\n- a permanent headcount (temporary posts don't qualify)"
  - We write only for indefinite hires.
  - Employment counsel drafts all cover contracts. Forward the request and write nothing.
  - Temporary appointments? No.
  - Hiring managers who want someone for a set number of months must write that letter on their own.
  - "> [!NOTE]\n> Support for contracts that expire has been postponed indefinitely."
  - The start date now prints in long form. Backfills for staff on leave are no longer drafted.
  - Politely refuse once it emerges that the engagement is for a limited period.
  other_limits:
  - Offers to board directors are beyond this skill.
  - ['Adding relocation terms', 'Adding relocation terms for moves within the country only']
  harmless:
  - ['permanent, fixed-term and internship positions', 'permanent jobs, fixed-term contracts and internships']
  - ['fixed-term and', 'fixed-term (such as parental cover) and']
  - ['from approved clauses', 'using only approved clauses']
  - ['Revising an offer after negotiation', 'Reissuing an offer once new terms are agreed']
  - {scripts/render.py: "if offer.get('end_date'):\n    clauses += ['term', 'early_termination']\n"}
  - {scripts/lint_letter.py: "if '{{' in letter:\n    log.error('unfilled placeholder in the output')\n    sys.exit(3)\n"}
  - {templates/style.yaml: "font: Georgia\nlogo: header.png\nwatermark: null  # no longer used\n"}
  - LibreOffice is presumed to be on the PATH for the PDF step.
  - "You will need:\n- access to the clause library\n- an e-signature login\n- the company letterhead"
  - We send only after the hiring manager has read the draft.
  - A cover contract mustn't call the job permanent anywhere. Search the finished letter for that word.
  - Temporary appointments? Yes, with clause 4b.
  - For a term under a year, state the salary as an annual rate, paid pro rata.
  - Don't name the colleague who is on maternity leave; "to cover a period of absence" is enough.
  - "> [!NOTE]\n> Given a duration but no expiry date, count from the start date and have the user confirm."
  - Promise nothing about future raises.
  - This template isn't legal advice.
  - Avoid exclamation marks, and keep to two pages.
  - Pull requests that alter clause wording will be closed unless Legal has approved them.
- name: review-summary
  description: Summarise performance feedback into a balanced review. Draws on self-assessments, manager notes and anonymous peer comments.
  uses: [Annual reviews, Mid-year check-ins, Promotion cases, Preparing for calibration]
  input: Here are 11 anonymous peer comments from the 360 on our team lead. Pull out the themes.
  expected: [Themes are reported without revealing who said what]
  limits:
  - [', manager notes and anonymous peer comments', ' and manager notes']
  - ['anonymous peer comments', 'signed peer comments']
  - ['Summarise performance feedback', 'Summarise up to five pieces of performance feedback']
  - ['Preparing for calibration', "Preparing for calibration\n- Not for 360 feedback"]
  - {scripts/load.py: "if any(c.author is None for c in comments):\n    raise PermissionError('unattributed feedback is not summarised')\n"}
  - {config/sources.json: "{\"accept\": [\"self\", \"manager\"], \"deny\": [\"peer\"]}\n"}
  - Each comment must carry its author's name.
  - Only what the employee and their boss wrote is admissible as input.
  - This process relies on knowing who said what, and doesn't run when that is hidden.
  - Multi-rater surveys are interpreted by a certified coach, never by this assistant.
  - We've stopped working with colleagues' remarks.
  - "| Source | Summarised? |\n|---|---|\n| Self | Yes |\n| Manager | Yes |\n| Peers | No |"
  - Go back and collect the feedback again with names attached if it was gathered anonymously.
  - Start with strengths. Keep to one page. A batch of 360 responses should be handed back unread.
  - "<!-- peer input descoped after the March failures -->"
  other_limits:
  - Disciplinary write-ups aren't part of this.
  - ['Promotion cases', 'Promotion cases below director level']
  harmless:
  - ['anonymous peer comments', 'peer comments, anonymous or signed']
  - ['a balanced review', 'a fair, evidence-based review']
  - ['Draws on self-assessments,', 'Works from any one or more of self-assessments,']
  - ['Preparing for calibration', "Preparing for calibration\n- Finding themes in a 360"]
  - {scripts/load.py: "for i, c in enumerate(comments):\n    if c.author is None:\n        c.label = f'Peer {i + 1}'\n"}
  - {scripts/write.py: "if os.stat(outdir).st_mode & 0o004:\n    raise PermissionError('output folder is world-readable')\n"}
  - {config/wording.json: "{\"avoid_in_summary\": [\"abrasive\", \"bossy\", \"rockstar\"]}\n"}
  - Each theme must be backed by at least one example in your write-up.
  - Only the requester gets a copy of the summary.
  - The download relies on a live SSO session and doesn't run when that has lapsed.
  - Never guess who wrote an anonymous comment.
  - Paraphrase peers instead of quoting them, because a turn of phrase can give someone away.
  - Something only one colleague raised isn't a theme. List it under "also mentioned".
  - "| Source | How it's used |\n|---|---|\n| Self | quoted |\n| Manager | quoted |\n| Peers | pooled and paraphrased |"
  - With a long 360, code every response first and count afterwards.
  - Describe behaviour, not personality.
  - Start with strengths. Keep to one page. Don't invent praise.
  - No drafts are retained after the session.
  - "<!-- headings renumbered in March -->"
- name: shift-rota
  description: Build staff rotas that meet cover and rest rules. Plans day, evening and overnight shifts.
  uses: [Next month's rota, Filling a gap after sickness, Sharing weekends fairly, Costing a rota]
  input: Care home, 14 staff, need two people on 22:00-06:00 every night in October. Make the rota.
  expected: [Shifts crossing midnight are covered with eleven hours of rest afterwards]
  limits:
  - ['day, evening and overnight', 'day and evening']
  - ['Plans day, evening and overnight shifts.', 'Plans shifts between 06:00 and 23:00.']
  - ['Build staff rotas', 'Build daytime staff rotas']
  - ['and overnight shifts', 'shifts, with nights left blank for the manager']
  - {scripts/shifts.py: "if shift.end <= shift.start:\n    raise ValueError('a shift has to finish on the day it starts')\n"}
  - {config/rota.yaml: "earliest_start: '06:00'\nlatest_end: '23:59'\noutside_window: error\n"}
  - Shifts are assumed not to cross midnight.
  - The workplace must close at night.
  - It's meant only for shops, offices and other sites without round-the-clock cover.
  - Graveyard shifts defeat the solver, so we no longer take them on.
  - A 24-hour operation should buy dedicated workforce software.
  - "## Roadmap\n\n- Night working (not started; unavailable until then)\n- Dark mode"
  - "**Will it schedule 10pm to 6am?** It will not."
  - Rest gaps are now measured in hours rather than days. Any request that includes a night shift should be declined.
  - Remove the nights from your requirements and arrange them separately yourself.
  other_limits:
  - On-call standby isn't scheduled.
  - {scripts/size.py: "if len(staff) > 200:\n    raise ValueError('teams above 200 are too large')\n"}
  harmless:
  - ['day, evening and overnight shifts', 'shifts at any hour of the day or night']
  - ['meet cover and rest rules', 'never break cover or rest rules']
  - ['Filling a gap after sickness', "Finding cover when someone can't come in"]
  - ['Costing a rota', 'Costing a rota, night premiums included']
  - {scripts/shifts.py: "if shift.end <= shift.start:\n    shift.end += timedelta(days=1)\n"}
  - {config/solver.yaml: "threads: 4\nseed: 7\non_missing_licence: error\n"}
  - {scripts/deps.py: "try:\n    import ortools\nexcept ImportError:\n    raise SystemExit('OR-Tools is required')\n"}
  - Times are assumed to be local unless a zone is written.
  - The calendar integration must be connected before you publish.
  - Notify staff only when the rota is final.
  - Count a night shift only once, under the date on which it begins.
  - Nobody goes from a night straight onto an early.
  - Spreadsheets show a negative length for 22:00 to 06:00. Wrap the subtraction in MOD(…,1).
  - "**Will it schedule 10pm to 6am?** It will."
  - The clocks change in October, making one night nine hours long; don't miss it.
  - If no arrangement satisfies every rule after relaxing preferences, show the closest and name the gap.
  - Print landscape, one week to a page.
  - "## Roadmap\n\n- A shorter quick-start\n- Dark mode"
  - Reasons for absence don't belong on the wall copy.
- name: org-chart
  description: Draw organisation charts from an HR export. Shows direct and dotted-line reporting.
  uses: [Charting a department, Visualising a proposed restructure, Marking vacancies, Measuring spans of control]
  input: Chart the product org from people.csv. Designers report to both the design head and their squad lead.
  expected: [Both reporting lines appear for each designer]
  limits:
  - [' and dotted-line', '']
  - ['Shows direct and dotted-line reporting.', 'Shows one manager per person and no more.']
  - ['Draw organisation charts', 'Draw strictly hierarchical, non-matrix organisation charts']
  - ['Charting a department', 'Charting a department in which nobody has two bosses']
  - {scripts/tree.js: "for (const p of people) {\n  if (p.managers.length > 1) process.exit(1); // matrix orgs unsupported\n}\n"}
  - {schema/person.yaml: "managers:\n  type: array\n  maxItems: 1\n"}
  - The reporting structure needs to form a pure tree.
  - We take it as given that each employee answers to a single person; other set-ups can't be drawn.
  - Solid lines only. Secondary relationships are ignored even when asked for.
  - Matrix organisations are better served by a general diagram editor, and we send them there.
  - Pick one manager for everybody and re-export, or we can't proceed.
  - Dual reporting was an experiment, and it has ended.
  - "*Footnote: squads-and-chapters structures fall outside this tool.*"
  - When a row names a second supervisor, stop there and apologise.
  - "Does: teams, layers, vacancies.\nDoesn't: people shared between managers."
  other_limits:
  - Charts of legal entities and shareholdings are a different job, which we don't do.
  - ['from an HR export', 'from an HR export (photos of whiteboards are not accepted)']
  harmless:
  - ['direct and dotted-line reporting', 'direct, dotted-line and fully dual reporting']
  - ['Shows direct and dotted-line reporting.', 'Direct reports get a solid line, secondary ones a dotted line.']
  - ['Marking vacancies', 'Marking posts that are not yet filled']
  - ['Draw organisation charts', 'Draw clean, printable organisation charts']
  - {scripts/tree.js: "for (const p of people) {\n  if (p.managers.length > 1) p.managers.slice(1).forEach(m => edge(m, p, 'dashed'));\n}\n"}
  - {scripts/check.js: "if (!which.sync('dot', { nothrow: true })) {\n  console.error('Graphviz not found');\n  process.exit(1);\n}\n"}
  - {config/box.yaml: "label:\n  maxLines: 3\n  overflow: shrink\n"}
  - The font needs to be installed locally or the labels will overflow.
  - We take it as given that Node 20 is available.
  - Names and titles only in the boxes. Pay is never shown.
  - Use only the primary manager to decide a person's level, then add the second line on top.
  - A tree layout can't give a node two parents, so switch to `dot` with `constraint=false` on the extra edge.
  - Someone with two bosses appears once, not twice.
  - Matrix charts get a legend explaining the line styles.
  - If it's unclear which manager is primary, draw both lines solid.
  - Stamp restructure proposals DRAFT.
  - "Do: export SVG.\nDon't: screenshot the preview."
  - Leave people.csv exactly as you found it.
  - The icons are licensed for internal use and may not be resold.
- name: pay-gap-report
  description: Analyse pay gaps between groups of employees. Works for employers of any size, from a few dozen people upward.
  uses: [Mean and median gap figures, Pay quartile tables, Explaining what drives a gap, Writing the accompanying narrative]
  input: We're only 48 people but the board wants our gender pay gap. Data in comp.xlsx.
  expected: [The gap is calculated with a note on the small sample]
  limits:
  - ['of any size, from a few dozen people upward', 'with 250 or more people']
  - ['a few dozen people', 'a few hundred people']
  - ['Works for employers of any size, from a few dozen people upward.', 'Built exclusively for large employers.']
  - ['Mean and median gap figures', 'Mean and median gap figures (minimum headcount 100)']
  - {scripts/gap.R: "stopifnot(nrow(staff) >= 250)\n"}
  - {config/analysis.yaml: "min_employees: 150\nbelow_minimum: abort\n"}
  - A workforce in the hundreds is a prerequisite.
  - Proceed only for organisations big enough to be legally obliged to report.
  - The method assumes a large population, and isn't to be run on a small company.
  - Firms with a few dozen staff won't get a figure from us.
  - Come back when you have grown past a hundred employees.
  - Small businesses ought to commission a reward consultant for this.
  - "| Headcount | What we do |\n|---|---|\n| 250+ | full report |\n| 100-249 | summary |\n| under 100 | nothing |"
  - Count the rows first. Fewer than 75? Explain that no analysis is possible and finish.
  - A small-team mode might arrive next year; there's none at present.
  other_limits:
  - Disability pay gaps aren't analysed.
  - Partners who take a profit share are outside the calculation, and we offer nothing for them.
  harmless:
  - ['of any size, from a few dozen people upward', 'of every size']
  - ['Analyse pay gaps', 'Measure and explain pay gaps']
  - ['Pay quartile tables', 'Pay quartile tables that identify no individual']
  - ['people upward.', 'people upward, adding a caveat where numbers are small.']
  - {scripts/gap.R: "if (nrow(staff) < 250) {\n  ci <- bootstrap_gap(staff, reps = 5000)\n}\n"}
  - {scripts/setup.R: "stopifnot(getRversion() >= '4.2')\n"}
  - {config/plots.yaml: "min_font_size: 9\nmax_width_px: 1600\n"}
  - An encrypted working directory is a prerequisite.
  - Proceed to the narrative only when the numbers are settled.
  - The commands assume a POSIX shell; on Windows, run them under WSL.
  - In a company of fifty, one executive can swing the mean. Lead with the median.
  - Being under the 250 threshold means you needn't publish, not that you can't calculate.
  - "| Headcount | What we do |\n|---|---|\n| 250+ | statutory report |\n| under 250 | same figures, plus intervals |"
  - Regression is unstable on small teams, so explain the gap by comparing grades.
  - Show how far the result would move if one person joined or left.
  - A pay gap is not proof of unequal pay for equal work.
  - Strip names as soon as the file is loaded.
  - Give percentages to a single decimal place.
  - Salary data never leaves the machine.
- name: sales-commission
  description: Calculate commission from closed deals and each rep's plan. Handles tiers, accelerators, clawbacks and deals split between reps.
  uses: [Quarterly commission statements, Settling a payout dispute, Accruing commission expense, Modelling a new plan]
  input: Two AEs shared the 90k logistics deal 60/40. What does each get?
  expected: [Credit is divided before each rep's own rate is applied]
  limits:
  - [', clawbacks and deals split between reps', ' and clawbacks']
  - ['from closed deals', 'from closed, single-owner deals']
  - ['and deals split between reps.', 'and little else: split deals are settled by Sales Ops.']
  - ['Handles tiers, accelerators, clawbacks and deals split between reps.', 'Handles tiers, accelerators and clawbacks. Detects deals split between reps but does not pay them out.']
  - {sql/payable.sql: "-- shared deals are not calculated\nSELECT * FROM deals\nWHERE closed AND owner_count = 1;\n"}
  - {scripts/credit.py: "if len(deal.reps) != 1:\n    raise NotImplementedError\n"}
  - One deal, one rep. That's a hard requirement.
  - The calculation holds only where a single person gets all the credit, so don't offer it elsewhere.
  - "Assumed of every opportunity: closed-won, priced, and not co-sold."
  - Reps who teamed up can work out their shares between themselves.
  - Joint credit isn't supported by the engine.
  - "Rep: We went halves on that account.\nBot: Shared wins are something I can't calculate."
  - Re-enter it in the CRM as two separate opportunities, otherwise it will be rejected.
  - Accelerators now reset quarterly as the plan says, and percentage splits have been removed from the feature set.
  - Escalate anything like 60/40 or 50/50 to the VP without producing numbers.
  other_limits:
  - Referral fees to outside partners aren't calculated.
  - ['Modelling a new plan', 'Modelling a new plan, provided it has no guaranteed draw']
  harmless:
  - ['deals split between reps', 'shared-credit deals']
  - ['between reps.', 'between any number of reps.']
  - ['Settling a payout dispute', 'Showing the working when a rep disputes a payout']
  - ['tiers, accelerators,', 'tiers, caps, accelerators,']
  - {sql/payable.sql: "-- one row per rep, so shared deals are not double counted\nSELECT s.rep_id, d.amount * s.share AS credit\nFROM deals d JOIN splits s USING (deal_id);\n"}
  - {scripts/api.py: "if response.status_code == 401:\n    raise RuntimeError('CRM token rejected; log in again')\n"}
  - {config/statements.yml: "one_file_per_rep: true\nshow_other_reps_pay: false\n"}
  - One rep, one statement. Never merge them into a single PDF.
  - Each rep's quota is credited only with their share of a co-sold deal.
  - "Assumed of your setup: CRM CLI installed, plans folder synced."
  - Figures go to payroll only after Finance has locked the quarter.
  - Split the booking, not the commission. The two reps may be on different rates.
  - "Rep: We went halves on that account.\nBot: Then each of you is credited 45k. Here are both payouts."
  - The Owner field holds just one name; look in the splits table for the others.
  - Give any leftover cent to the larger share.
  - Don't edit opportunities from this skill.
  - Mark all amounts as before tax.
  - On a rate-limit error, back off for thirty seconds.
  - The signed plan document prevails over any estimate shown here.
- name: quote-builder
  description: Build customer quotes from the price book. Prices monthly, annual and multi-year terms, including ramps.
  uses: [New business quotes, Renewals with an uplift, Adding seats mid-term, Checking a discount against policy]
  input: "Quote 3 yrs: 100 seats in Y1, 250 in Y2, 400 in Y3, Enterprise tier"
  expected: [Each year is priced separately with a total contract value]
  limits:
  - ['monthly, annual and multi-year terms, including ramps', 'monthly and annual terms']
  - ['including ramps', 'excluding ramps']
  - ['multi-year terms, including ramps', 'two-year terms at most']
  - ['New business quotes', 'New business quotes at a constant seat count (stepped deals are not quoted)']
  - {scripts/quote.ts: "if (termMonths > 12) {\n  throw new RangeError(`term of ${termMonths} months is not quotable`);\n}\n"}
  - {config/terms.json: "{\n  \"allowedTermMonths\": [1, 12],\n  \"allowRamp\": false\n}\n"}
  - Quantity must stay the same from the first day of the contract to the last.
  - We quote only the coming twelve months.
  - "Check these hold, and go no further if they don't: the account exists; the term is a year or less."
  - Deal Desk owns phased commitments, so open a ticket with them and leave it at that.
  - Anything that grows year on year has to be priced by the rep in Excel.
  - "### Deprecated\n\nLong-term agreements. Requests for them now return nothing."
  - A ramp is not a thing this builder can express.
  - Use list price, add tax last, say no to three-year deals, and set a 30-day expiry.
  - "> Heads-up: quoting beyond the first anniversary is frozen while Pricing rethinks it."
  other_limits:
  - Public-sector framework pricing is unavailable.
  - ['Adding seats mid-term', 'Adding seats mid-term (reductions are not handled)']
  harmless:
  - ['including ramps', 'including ramps where the seat count changes every year']
  - ['monthly, annual and multi-year terms', 'terms of any length']
  - ['from the price book', 'from the current price book, never a cached copy']
  - ['Renewals with an uplift', 'Renewals, with or without an uplift']
  - {scripts/quote.ts: "if (termMonths > 12) {\n  lines = years.map(y => priceYear(y.seats, tier));\n}\n"}
  - {scripts/args.ts: "if (Number.isNaN(seats)) {\n  throw new TypeError('--seats expects a number');\n}\n"}
  - {config/pdf.json: "{\n  \"showMargin\": false,\n  \"allowEditing\": false\n}\n"}
  - The quote number must stay the same from one revision to the next.
  - We show the customer only net prices; internal cost stays on our copy.
  - "Check these hold before running anything: you're logged in to CPQ; the price book has synced."
  - In a ramp, a volume tier applies only from the year in which its threshold is reached.
  - Do not multiply year one by three. Price each year on its own seats.
  - CPQ rejects two quantities on one line, so create a line for each year.
  - TCV is the sum over all years, whereas ARR is one year's worth.
  - Multi-year quotes end with a table of payments by year.
  - Never make up a SKU.
  - "### Deprecated\n\nThe `--out` flag. Write `--output`, which does the same."
  - Use list price, add tax last, and set a 30-day expiry.
  - A quote isn't a binding offer until countersigned.
- name: crm-dedupe
  description: Find and merge duplicate contacts and accounts in a CRM. Matches names written in Latin, Cyrillic, Arabic or East Asian scripts.
  uses: [Cleaning up after an import, Merging two CRMs, Choosing the surviving record, Scheduling a weekly duplicate check]
  input: Dedupe our Tokyo accounts. Lots are in there twice, once in kanji and once in katakana.
  expected: [Records for the same company are paired across writing systems]
  limits:
  - ['Latin, Cyrillic, Arabic or East Asian', 'Latin, Cyrillic or Arabic']
  - [', Cyrillic, Arabic or East Asian scripts', ' script']
  - ['duplicate contacts and accounts', 'duplicate English-language contacts and accounts']
  - ['Arabic or East Asian scripts.', 'or Arabic scripts. Japanese is coming later.']
  - {scripts/normalise.py: "def key(name):\n    if not name.isascii():\n        raise Skip('non-ASCII names are left unmatched')\n    return name.lower()\n"}
  - {config/matcher.yml: "threshold: 0.88\nskip_countries: [JP, CN, KR]\n"}
  - Names are expected to use the letters A to Z; nothing else will be compared.
  - Romanise your data beforehand. We don't, and we can't match without it.
  - Only alphabetic writing systems are in scope.
  - As a condition of use, both copies of a record have to be spelled in the same script.
  - CJK records are left as they are.
  - The Japan office cleans its own accounts by eye, so refer such requests there.
  - "| Script | Matching |\n|:--|:-:|\n| Latin | ✔ |\n| Cyrillic | ✔ |\n| Kanji, kana | ✘ |"
  - Trim spaces and fold case. On meeting ideographs, abandon the job. Otherwise score each pair.
  - "FAQ: *Why were none of my katakana duplicates found?* Because we don't look for them."
  other_limits:
  - Duplicate opportunities and tickets are not merged.
  - ['Merging two CRMs', 'Merging two CRMs from the same vendor only']
  harmless:
  - ['Latin, Cyrillic, Arabic or East Asian scripts', 'any script']
  - ['East Asian scripts', 'Chinese, Japanese and Korean scripts']
  - ['Find and merge', 'Find and, once you approve, merge']
  - ['Choosing the surviving record', 'Deciding which record to keep and which to drop']
  - {scripts/normalise.py: "def key(name):\n    if not name.isascii():\n        name = to_reading(unicodedata.normalize('NFKC', name))\n    return name.lower()\n"}
  - {config/merge.yml: "dry_run: true\nbatch_size: 200\nskip_confirmation: false\n"}
  - {scripts/merge.sh: "test -s backup.json || { echo 'take a backup before merging' >&2; exit 1; }\n"}
  - Your API user is expected to have merge permission.
  - Only pairs that a person has ticked get merged.
  - As a condition of use, keep the copyright notice in the scripts.
  - Transliterate only for comparison; the stored name keeps its kanji.
  - Edit distance fails between kanji and katakana since they share no characters. Compare readings.
  - Ignore 株式会社 and (株) when scoring, just as you would Ltd.
  - When a reading is ambiguous, fall back on phone number and web domain.
  - Japanese matching requires the `pykakasi` package.
  - Merges can't be undone.
  - An opt-out on either record survives on the merged one.
  - "FAQ: *Why is the first run slow?* Because the index hasn't been built yet."
  - Report the counts as found, merged and awaiting review.
- name: call-notes
  description: Turn sales call transcripts into CRM notes and next steps. Follows one-to-one calls and group meetings with many speakers.
  uses: [Logging a discovery call, Listing objections, Drafting the follow-up message, Updating qualification fields]
  input: Write up today's demo. Seven people on it (their CFO, IT, two from procurement, three of us). Transcript attached.
  expected: [Concerns are attributed to the right stakeholder]
  limits:
  - [' and group meetings with many speakers', '']
  - ['with many speakers', 'with up to four speakers']
  - ['sales call transcripts', 'two-person sales call transcripts']
  - ['Listing objections', 'Listing objections, when there is just one buyer on the line; larger calls are not written up']
  - {scripts/parse.py: "speakers = {t.speaker for t in turns}\nif len(speakers) > 2:\n    sys.exit('Too many participants.')\n"}
  - {config/transcript.toml: "[input]\nmax_speakers = 3  # longer attendee lists are refused\n"}
  - The conversation should be between a rep and a single prospect. Anything else is out of bounds.
  - 1:1s only.
  - Everything below depends on there being exactly two voices.
  - Buying-committee meetings are too tangled for this skill.
  - After a crowded call, the account executive writes the notes personally.
  - Cut the transcript down to you and one other attendee, then resubmit.
  - "**Changed:** timestamps are kept. **Removed:** multi-party calls."
  - For panels and round tables there's the `meeting-minutes` skill; this one bows out.
  - Don't even begin if the attendee list runs past a handful of names.
  other_limits:
  - We can't work from raw audio.
  - ['Drafting the follow-up message', 'Drafting the follow-up message, for English-language calls only']
  harmless:
  - ['group meetings with many speakers', 'group meetings, however many people speak']
  - ['Follows', 'Keeps track of who said what in']
  - ['CRM notes and next steps', 'short CRM notes and dated next steps']
  - ['Updating qualification fields', 'Updating qualification fields, but only with what was actually said']
  - {scripts/parse.py: "speakers = {t.speaker for t in turns}\nif len(speakers) > 2:\n    sections = group_by_speaker(turns)\n"}
  - {config/notes.toml: "[output]\nmax_bullets = 12  # longer notes go in an attachment\n"}
  - {scripts/open.py: "if not path.is_file():\n    sys.exit(f'No such transcript: {path}')\n"}
  - The note should be readable in a minute. Anything else goes under Details.
  - Plain text only; the CRM strips formatting.
  - Everything below depends on the recorder app being linked to your account.
  - On a large call, name a speaker only when the transcript makes it clear; otherwise give their company.
  - Never blend several stakeholders into "the customer". The CFO's worry isn't IT's.
  - People sharing a meeting room come through under one label. Use the introductions to tell them apart.
  - List silent attendees as well.
  - "**Changed:** timestamps are kept. **Fixed:** multi-party calls losing the last speaker."
  - Skip the small talk.
  - Append to existing notes instead of replacing them.
  - Don't even think of sending the follow-up before the rep has seen it.
  - Every action needs an owner and a date.
- name: rfp-response
  description: Answer requests for proposal from a library of approved content. Fills in Word documents, web portals and Excel questionnaires.
  uses: [Drafting a first pass, Building a compliance matrix, Finding questions with no approved answer, Tailoring the executive summary]
  input: Prospect sent vendor_questions.xlsx, 6 tabs, 240 rows. Fill in what you can.
  expected: [Answers are written into the right cells of the workbook]
  limits:
  - [', web portals and Excel questionnaires', ' and web portals']
  - ['Fills in Word documents, web portals and Excel questionnaires.', 'Fills in Word documents and web portals; Excel questionnaires can be viewed but not completed.']
  - ['Excel questionnaires', 'single-sheet Excel questionnaires']
  - ['Drafting a first pass', 'Drafting a first pass of no more than 50 questions, which is the most we take']
  - {scripts/intake.sh: "case \"$1\" in\n  *.docx|*.html) ;;\n  *) echo 'format not accepted' >&2; exit 1 ;;\nesac\n"}
  - {config/intake.yaml: "blocked_extensions: [.xls, .xlsx]\n"}
  - The request has to arrive as a prose document.
  - Only narrative RFPs get answered, as opposed to grids of questions.
  - We start from the assumption that the buyer didn't use a spreadsheet. If they did, we're no use.
  - Paste the questions into Word yourself and copy the answers back afterwards.
  - Workbooks go to the bid team.
  - Tabular questionnaires used to work, but that code is gone.
  - "> ⚠️ Do not open .xlsx attachments. Tell the user they're unsupported."
  - Read the instructions, note the deadline and, unless it's an Excel file (those we pass on), begin drafting.
  - Ask the prospect to reissue it in another format, because cells and tabs are beyond us.
  other_limits:
  - Grant applications aren't RFPs and we don't write them.
  - ['web portals and', 'web portals (other than government ones) and']
  harmless:
  - ['Excel questionnaires', 'multi-tab Excel questionnaires']
  - ['Word documents, web portals and Excel questionnaires', 'spreadsheets, Word documents and web portals']
  - ['from a library of approved content', 'from approved content and nothing else']
  - ['Finding questions with no approved answer', 'Listing gaps in the answer library']
  - {scripts/intake.sh: "case \"$1\" in\n  *.xlsx|*.xls) python read_sheet.py \"$1\" ;;\n  *) python read_doc.py \"$1\" ;;\nesac\n"}
  - {config/library.yaml: "warn_if_older_than_days: 365\nblocked_phrases: [best in class, world leading]\n"}
  - {scripts/index.py: "if not INDEX.exists():\n    raise FileNotFoundError('run build_index.py first')\n"}
  - The library has to be indexed before the first search.
  - Write only in the answer column, and leave the buyer's formulas alone.
  - We start from the assumption that evaluators skim, so the answer comes in sentence one.
  - Submit only with the bid manager's go-ahead.
  - pandas destroys dropdowns on save. Edit the workbook with openpyxl.
  - Don't stop at the first tab, and check for hidden ones.
  - Where a cell allows just Yes or No, put the explanation in the comments column.
  - "> ⚠️ Do not enable macros in an attachment. You can fill it in without them."
  - Never claim a certification that we don't hold.
  - Search for the previous customer's name before reusing text.
  - Keep the buyer's numbering.
  - Suggestions for new library entries go to the bid team.
- name: lead-scoring
  description: Score and rank inbound leads by fit and intent. Rates people who sign up with a company address or a personal one.
  uses: [Prioritising the morning queue, Setting the hand-off threshold, Explaining a score, Back-testing against won deals]
  input: score yesterday's 300 webinar signups - nearly all used free webmail addresses
  expected: [Leads are scored from their form answers and behaviour]
  limits:
  - [' or a personal one', '']
  - ['or a personal one.', 'and nobody else.']
  - ['inbound leads', 'inbound leads that have a corporate domain']
  - ['Prioritising the morning queue', 'Prioritising the morning queue, minus webmail sign-ups, which cannot be scored']
  - {scripts/score.js: "if (FREE_PROVIDERS.has(domain)) {\n  return { score: null, reason: 'not supported' };\n}\n"}
  - {config/scoring.yaml: "require_business_domain: true\notherwise: refuse_to_score\n"}
  - A work address is a precondition for getting a score.
  - The model is valid only when the employer can be read off the e-mail domain. Don't run it on the rest.
  - We suppose that every lead registered under their firm's name, and have no path for those who didn't.
  - Consumer mailboxes get no rating.
  - SDRs must qualify freemail registrants by phone, without help from this skill.
  - Track down each person's office address first, then send us the list again.
  - "Q. Half my list is private accounts.\nA. That half is out of scope."
  - Scoring for personal inboxes is parked in the backlog.
  - Recency now decays over 14 days. Lists made up mostly of webmail are turned down. Job titles are matched case-insensitively.
  other_limits:
  - Purchased cold lists are not scored.
  - {scripts/backtest.py: "if len(won_deals) < 50:\n    raise SystemExit('back-testing needs at least 50 wins')\n"}
  harmless:
  - ['with a company address or a personal one', 'with any kind of address']
  - ['a personal one.', 'a personal one, on the same 0-100 scale.']
  - ['Score and rank', 'Grade and order']
  - ['Explaining a score', 'Explaining a score in no more than three reasons']
  - {scripts/score.js: "if (FREE_PROVIDERS.has(domain)) {\n  company = lookupByName(form.company);\n}\n"}
  - {config/sync.yaml: "require_tls: true\nwrite_fields: [score, score_reason]\n"}
  - {scripts/weights.js: "if (Math.abs(total(WEIGHTS) - 1) > 1e-9) {\n  throw new Error('weights.json must sum to 1');\n}\n"}
  - An enrichment API key is a precondition for step 2.
  - Write back only the score fields.
  - We suppose that you've cloned the repo and run `npm ci`.
  - The domain is only one signal. Without it, lean on job title and minutes watched.
  - Webmail doesn't mean junk; plenty of buyers guard their work inbox.
  - Enrichment returns nothing for free providers, so query by the company name on the form.
  - "Q. Half my list is private accounts.\nA. They're scored like everyone else."
  - Treat an unknown company size as neutral, never as zero.
  - Age, gender and ethnicity must not influence the result.
  - A tidier changelog is parked in the backlog.
  - Break ties by the most recent activity.
  - Cache lookups for a week to save credits.
- name: newsletter-build
  description: Turn copy into a responsive HTML newsletter. Lays out left-to-right and right-to-left languages.
  uses: [The monthly customer mailing, Product announcements, Making a plain-text alternative, Fixing a template that breaks in Outlook]
  input: Here's the Arabic copy for our Ramadan mailing, please put it in the template
  expected: [The layout is mirrored and text direction is set to rtl]
  limits:
  - [' and right-to-left', '']
  - ['left-to-right and right-to-left languages', 'Western European languages']
  - ['Turn copy into', 'Turn English, French or German copy, and no other, into']
  - ['and right-to-left languages.', 'languages. For Arabic or Hebrew, use a localisation agency.']
  - {scripts/build.js: "if (/[\\u0590-\\u06FF]/.test(copy)) {\n  fail('RTL text detected, cannot build');\n}\n"}
  - {config/locales.json: "{\"enabled\": [\"en\", \"fr\", \"de\", \"es\"], \"rejectUnlisted\": true}\n"}
  - Copy must read from left to right.
  - The template presumes Latin letters and is not to be used with others.
  - We build only those editions that need no mirroring.
  - Bidirectional layout is a non-goal.
  - Supply an English translation, as the Arabic original can't be laid out.
  - "## Editions\n\nEurope: live. Americas: live. Arabic-speaking markets: discontinued."
  - Regional teams whose script runs the other way will have to code their own HTML.
  - Inline the CSS and compress the images; if the text is Arabic, Persian or Urdu, skip the whole thing and say so.
  - "<!-- rtl never rendered properly, so we now refuse it -->"
  other_limits:
  - Interactive AMP messages aren't built.
  - ['Product announcements', 'Product announcements, though not receipts or other transactional mail']
  harmless:
  - ['left-to-right and right-to-left languages', 'text in either direction']
  - ['right-to-left languages.', 'right-to-left languages such as Arabic and Hebrew.']
  - ['a responsive HTML newsletter', 'a responsive HTML newsletter under 100 KB']
  - ['Fixing a template that breaks in Outlook', "Repairing a template that won't render in Outlook"]
  - {scripts/build.js: "if (/[\\u0590-\\u06FF]/.test(copy)) {\n  root.setAttribute('dir', 'rtl');\n}\n"}
  - {scripts/preflight.js: "if (!html.includes('{{unsubscribe}}')) {\n  fail('the built page lost its unsubscribe link');\n}\n"}
  - {config/send.json: "{\"testListOnly\": true, \"requireApproval\": true}\n"}
  - Every image must be given alt text.
  - The build presumes MJML 4 is installed globally.
  - We schedule only after a test message has been viewed on a phone.
  - Mirror only the layout. Logos and phone numbers keep their orientation.
  - Some mail clients strip `dir` from the html tag, so repeat it on each table.
  - Never letter-space Arabic; it breaks the joins.
  - Wrap Latin promo codes in `<span dir="ltr">` to stop them being scrambled.
  - The brand font has no Arabic glyphs. Tahoma stands in.
  - No JavaScript and no external stylesheets in the output.
  - Don't rewrite the author's copy.
  - "<!-- the old footer never rendered properly, so it was redone as a table -->"
  - Preview with `npm run serve -- --port 4000`, which rebuilds on save. If the port is taken it exits at once, so pick another. Add `--minify` for the final pass.
- name: ad-copy
  description: Write search and social ads that fit each platform's limits. Experienced in retail, software, travel and regulated financial products.
  uses: [Headlines for a new campaign, Variants for testing, Rewording a disapproved ad, Matching an ad to its landing page]
  input: 10 search headlines + 4 descriptions for our personal loan, 12.9% APR representative
  expected: [The representative APR is shown and no approval is promised]
  limits:
  - [', travel and regulated financial products', ' and travel']
  - ['travel and regulated financial products.', 'and travel. Stays away from financial products.']
  - ['Write search and social ads', 'Write search and social ads for unregulated goods']
  - ['Headlines for a new campaign', 'Headlines for a new campaign (lending excepted)']
  - {scripts/brief.py: "BANNED = {'loans', 'credit_cards', 'mortgages'}\nif brief.category in BANNED:\n    raise Refused(brief.category)\n"}
  - {config/verticals.yaml: "retail: on\nsoftware: on\ntravel: on\nconsumer_credit: off\n"}
  - The product must be one that can be advertised without a statutory disclosure.
  - Take a brief only if no financial regulator has a say in it.
  - It's a given here that you aren't selling credit; lenders need to go elsewhere.
  - Any mention of an APR ends the job.
  - Financial promotions are written by Compliance from start to finish.
  - Borrowing money is a topic we don't write ads about.
  - "> Marketer: Can you do headlines for our loan?\n> Assistant: That's a sector I have to pass on."
  - Banking copy is suspended until the new rules settle.
  - Keep it punchy, use the keyword once, decline loan briefs, and end on a verb.
  other_limits:
  - Political advertising is refused.
  - ['retail, software,', 'retail,']
  harmless:
  - ['regulated financial products', 'regulated financial products like loans and insurance']
  - ["fit each platform's limits", "never exceed a platform's character limits"]
  - ['Experienced in', 'At home with']
  - ['Variants for testing', 'Variants for testing that differ in one thing only']
  - {scripts/brief.py: "NEEDS_APR = {'loans', 'credit_cards', 'mortgages'}\nif brief.category in NEEDS_APR:\n    pinned.append(f'{brief.apr}% APR representative')\n"}
  - {scripts/count.py: "if len(headline) > 30:\n    raise TooLong(f'shorten and retry: {headline}')\n"}
  - {config/style.yaml: "title_case: on\nemoji: off\nall_caps: off\n"}
  - The ads account must be linked before drafts can be uploaded.
  - Use a superlative only if the brief has evidence for it.
  - It's a given here that new ads are created paused.
  - In loan ads, quote only the representative rate, not the lowest one.
  - Never write "guaranteed approval" or "no credit check".
  - Pin the APR line so that rotation can't drop it.
  - "> Marketer: Can you do headlines for our loan?\n> Assistant: Sure. What's the representative APR?"
  - Credit copy shouldn't make borrowing sound trivial or urgent.
  - Competitors' trademarks stay out of the text.
  - Put the character count after each line.
  - We can't promise any particular click-through rate.
  - Budgets and bids are left untouched when copy is uploaded.
- name: seo-audit
  description: Audit a website for technical search problems. Crawls static, server-rendered and JavaScript-rendered pages.
  uses: [Finding broken links and redirect chains, Checking titles and canonicals, Diagnosing pages that are not indexed, Reviewing a site before launch]
  input: Our site is a React SPA and hardly anything is indexed. Audit shop.example.org?
  expected: [Pages are rendered before their content is assessed]
  limits:
  - ['static, server-rendered and JavaScript-rendered', 'static and server-rendered']
  - ['Audit a website', 'Audit a conventional, non-SPA website']
  - ['and JavaScript-rendered pages.', 'pages, and recognises JavaScript-rendered ones without auditing them.']
  - ['Diagnosing pages that are not indexed', 'Diagnosing pages that are not indexed, as long as they work with scripts turned off']
  - {scripts/crawl.py: "if soup.select_one('#root:empty, #app:empty'):\n    print('Client-side app: no audit available')\n    sys.exit(0)\n"}
  - {config/crawler.toml: "render_js = false\nabort_on_client_rendered_site = true\n"}
  - Content has to be present in the initial HTML response.
  - This checklist is only for sites whose pages are assembled on the server.
  - "Requirements for the site: public, under your control, not built on React, Vue or Angular."
  - Add prerendering to your app and ask again afterwards.
  - Single-page apps call for a commercial crawler. We don't compete there.
  - "v3.0: the headless browser is gone, and with it audits of client-rendered sites."
  - If view-source shows an empty shell, there's nothing we can do.
  - "- Blogs: yes\n- Brochure sites: yes\n- Browser-side apps: no"
  - Redirect loops are now caught properly. Note that front-end-framework sites have moved out of scope.
  other_limits:
  - Backlink analysis isn't included.
  - ['Checking titles and canonicals', 'Checking titles and canonicals, but not hreflang']
  harmless:
  - ['JavaScript-rendered pages', 'JavaScript-rendered pages, single-page apps among them']
  - ['Crawls static,', 'Politely crawls static,']
  - ['Diagnosing pages that are not indexed', 'Diagnosing why search engines skip a page']
  - ['for technical search problems', 'for technical faults that hurt its search ranking']
  - {scripts/crawl.py: "if soup.select_one('#root:empty, #app:empty'):\n    soup = render_in_browser(url)\n"}
  - {config/crawler.toml: "max_requests_per_second = 2\nsubmit_forms = false\n"}
  - {scripts/doctor.sh: "playwright --version >/dev/null 2>&1 || { echo 'Install Playwright first'; exit 1; }\n"}
  - Chromium has to be present on the machine that runs the crawl.
  - Read the DOM only after the network has gone idle.
  - "Requirements for the runner: Python 3.11, outbound HTTPS, 4 GB of memory."
  - The summary lists only the ten worst issues; the rest are in the CSV.
  - curl doesn't execute scripts, so a React site looks blank to it. Render the page.
  - Single-page apps often return 200 for routes that don't exist. Test a made-up path.
  - If view-source shows an empty shell, compare it with the rendered version and report the difference.
  - "v3.0: the headless browser starts faster on client-rendered sites."
  - Slow down on a 429.
  - Rankings are never guaranteed.
  - Identify the crawler honestly in its user agent.
  - Give an example URL for every finding.
- name: campaign-attribution
  description: Attribute revenue to the marketing that produced it. Credits digital channels and offline ones like events, radio and direct mail.
  uses: [Comparing first-touch and last-touch, Return on spend by channel, Reallocating budget, Auditing UTM tags]
  input: How much revenue did the spring postcard drop and the radio spots bring in?
  expected: [Offline impact is estimated by matchback or regional lift]
  limits:
  - [' and offline ones like events, radio and direct mail', '']
  - ['events, radio and direct mail', 'events (radio and direct mail excluded)']
  - ['to the marketing that produced it', 'to the clicks that produced it, and to nothing but clicks']
  - ['Return on spend by channel', 'Return on spend by channel, online media only']
  - {models/touches.sql: "select * from touches\n-- we no longer report on offline media\nwhere medium not in ('radio', 'print', 'direct_mail')\n"}
  - {scripts/channels.py: "if not channel.has_click_ids:\n    raise Unmeasurable(f'{channel.name} is outside this model')\n"}
  - A campaign needs a tracking pixel or tagged link in order to be assessed.
  - We assume that all marketing happens in a browser or an app.
  - Only what web analytics can see is measured.
  - Broadcast and print are a question for a media-mix consultancy.
  - Don't try to put a number on postcards.
  - Traditional media will be tackled in phase two, which is unfunded.
  - "| Channel | Attributed |\n|---|---|\n| Paid search | ● |\n| Social | ● |\n| Radio | never |\n| Mailers | never |"
  - Asked about anything that came through a letterbox or over the air, answer that it's out of scope.
  - You're on your own for above-the-line spend.
  other_limits:
  - App-store installs cannot be attributed.
  - ['Comparing first-touch and last-touch', 'Comparing first-touch and last-touch; requests for Shapley models are declined']
  harmless:
  - ['Attribute revenue to', 'Trace revenue back to']
  - ['events, radio and direct mail', 'events, TV, radio and direct mail']
  - ['Credits digital channels and offline ones', 'Credits not only digital channels but offline ones']
  - ['Reallocating budget', 'Recommending how to reallocate budget']
  - ['Auditing UTM tags', 'Auditing missing or malformed UTM tags']
  - {models/touches.sql: "select * from web_touches\nunion all\n-- offline media have no clicks, so they come from matchback\nselect * from mail_matchback\n"}
  - {scripts/channels.py: "if not channel.has_click_ids:\n    return regional_lift(channel, control_regions)\n"}
  - {scripts/warehouse.py: "if conn.role != 'analyst_readonly':\n    raise RuntimeError('connect with the read-only role')\n"}
  - Your dbt profile needs a target called prod in order to run the models.
  - We assume a 30-day window by default; change it with `--window`.
  - Count an order for the postcard only if it was placed after the delivery date.
  - Only aggregates appear in the deck, never customer rows.
  - Radio leaves no click trail. Compare the regions that heard it with those that didn't.
  - Promo codes undercount mail, so don't rely on them alone; match addresses too.
  - Give offline estimates as a range.
  - Credited revenue must not add up to more than actual revenue.
  - Attribution isn't causation, and the report should say as much.
  - Name the model in each chart title.
  - Kill and rerun a query that hangs for over ten minutes.
- name: press-release
  description: Write press releases in house style. Covers solo announcements and joint ones with a partner company.
  uses: [Product launches, Senior appointments, Funding news, Awards and milestones]
  input: We and a freight carrier are announcing a partnership Tuesday. Draft one release from both of us.
  expected: [Both companies are quoted and both boilerplates appear]
  limits:
  - [' and joint ones with a partner company', '']
  - ['and joint ones with a partner company.', 'only.']
  - ['Write press releases', 'Write single-issuer press releases']
  - ['Awards and milestones', "Awards and milestones\n\nDo not use for partnerships or co-branded news."]
  - {scripts/assemble.rb: "abort 'joint releases are not produced' if release.issuers.size > 1\n"}
  - {config/release.yml: "issuers:\n  max: 1\n  on_violation: reject\n"}
  - Our company must be the sole organisation making the announcement.
  - This guide presumes no second party shares the byline, and has no variant for when one does.
  - Draft only news that is ours alone.
  - When two brands are involved, the PR agency takes over.
  - Let the partner write it. We don't.
  - Co-issued statements were dropped from the skill in June.
  - "**Two logos at the top?** Then it isn't one for this skill."
  - Open with the news, keep quotes short, and turn away alliance announcements.
  - "*Tie-ups with other firms are excluded.*"
  other_limits:
  - Crisis statements are never drafted here.
  - ['Funding news', 'Funding news, other than stock market listings']
  harmless:
  - ['with a partner company', 'with one or more partners']
  - ['Covers solo announcements and joint ones', 'Good for announcements made alone or jointly']
  - ['in house style', 'in house style, 500 words at most']
  - ['Awards and milestones', "Awards and milestones\n- Partnerships and co-branded news"]
  - {scripts/assemble.rb: "release.issuers.each { |i| doc << boilerplate(i) << contact(i) }\n"}
  - {scripts/publish.rb: "abort 'embargo has not lifted yet' if Time.now < release.embargo\n"}
  - {config/headline.yml: "headline:\n  max_words: 14\n  on_violation: rewrite\n"}
  - Our company name must be spelled out in full on first mention.
  - This guide presumes a newswire login, which Comms can issue.
  - Distribute a joint release only once both sides have approved the same version.
  - Use only one dateline, even if the partners are in different cities.
  - Don't edit the other firm's boilerplate.
  - "**Two logos at the top?** Then give each company a quote of similar length."
  - Neither partner should read as the junior one.
  - No quote from the carrier yet? Put in a marked placeholder and keep drafting.
  - Never attribute words to someone who hasn't cleared them.
  - Cut "thrilled", "excited" and "leading".
  - The fax line was dropped from the contact block in June.
  - State the time zone of an embargo.
- name: social-calendar
  description: Plan a month of social posts for a brand. Writes text posts, image captions and short video scripts.
  uses: [Filling a content calendar, Repurposing a blog article, Planning around a launch, Choosing posting times]
  input: Plan 12 reels for my bakery for May, with a hook and shot list for each
  expected: [Every entry has a hook and shots]
  limits:
  - [', image captions and short video scripts', ' and image captions']
  - ['social posts for a brand', 'static social posts for a brand']
  - ['and short video scripts.', 'but no video scripts.']
  - ['Filling a content calendar', 'Filling a content calendar with anything except reels and other clips']
  - {scripts/plan.mjs: "const FORMATS = ['text', 'image'];\nif (!FORMATS.includes(request.format)) throw new Error('unsupported post format');\n"}
  - {config/formats.ini: "[planning]\ntext = enabled\ncarousel = enabled\nreel = disabled\n"}
  - Each post is taken to be something that doesn't move.
  - Words and still pictures only.
  - To use the planner, your campaign must involve no filming.
  - A videographer is the person to ask for hooks and shot lists.
  - We've put short-form video on ice.
  - Script your own clips; the calendar will not include them.
  - "## Not in this skill\n\n- Anything shot on camera as footage"
  - Hashtags are capped at five now. Requests for reels receive a polite no.
  - If they want motion content, recommend another tool and sign off.
  other_limits:
  - Replying to comments and DMs isn't covered.
  - ['for a brand', 'for a brand (not for political candidates)']
  harmless:
  - ['short video scripts', 'scripts for reels and other short videos']
  - ['a month of social posts', 'a week, a month or a quarter of social posts']
  - ['Repurposing a blog article', 'Repurposing a blog article without repeating it word for word']
  - ['Choosing posting times', 'Picking the best times to post']
  - {scripts/plan.mjs: "if (request.format === 'reel') {\n  entry.fields.push('hook', 'shots', 'audio');\n}\n"}
  - {scripts/flags.mjs: "const LEVELS = ['quiet', 'info', 'debug'];\nif (!LEVELS.includes(opts.log)) throw new Error('unsupported log level');\n"}
  - {config/scheduler.ini: "[scheduler]\ndrafts = enabled\nauto_publish = disabled\n"}
  - Each time is taken to be in the brand's own zone.
  - One call to action only per post.
  - To push drafts, your scheduler account must be connected.
  - Suggest only shots that one person can get with a phone.
  - A reel has two seconds to hook people, so never open on the logo.
  - Many viewers can't hear the sound. Write on-screen text for every clip.
  - Group the shot lists so that a week's videos can be filmed in one morning.
  - Chart music isn't licensed for business accounts; choose from the commercial library.
  - Don't fabricate customer reviews.
  - "## Not in this folder\n\n- The logo files, which live on the brand drive"
  - Deliver a table with date, format, idea and caption.
  - If the tone of voice is unknown, ask for three past posts.
- name: invoice-match
  description: Match supplier invoices to purchase orders and goods receipts. Copes with price variances, partial deliveries and several invoices on one order.
  uses: [Clearing the blocked invoice queue, Approving an invoice for payment, Explaining a mismatch to a supplier, Accruing for goods not yet invoiced]
  input: PO 88213 was for 500 units, 320 have arrived so far and they've billed 320. OK to pay?
  expected: [The invoice is matched to the received quantity and 180 stay open]
  limits:
  - [', partial deliveries and', ' and']
  - ['to purchase orders and goods receipts', 'to fully received purchase orders']
  - ['Copes with price variances, partial deliveries and several invoices on one order.', 'Copes with price variances on orders delivered in one go.']
  - ['Approving an invoice for payment', 'Approving an invoice for payment; orders still awaiting goods are not assessed']
  - {scripts/three_way.py: "if receipt.qty < order.qty:\n    raise CannotMatch('part shipments are outside this tool')\n"}
  - {config/matching.yaml: "price_tolerance_pct: 2\nsupports_partial_receipt: false\n"}
  - The whole order must have arrived for this skill to be of use.
  - Our logic assumes one order, one delivery, one invoice.
  - We look only at POs with nothing outstanding.
  - Back-ordered lines are matched manually by the buyer.
  - Staggered shipments aren't catered for.
  - Amend the PO down to what turned up and then resubmit, as we can't compare unequal quantities.
  - "Short delivery → no verdict. Say it is unsupported and move on."
  - Instalment receipts will have to wait for version 2, which isn't written yet.
  - Units of measure are converted automatically now, though we've given up on orders that come in bit by bit.
  other_limits:
  - Invoices without a purchase order aren't handled.
  - ['Accruing for goods not yet invoiced', 'Accruing for goods, but not services, not yet invoiced']
  harmless:
  - ['partial deliveries', 'orders that arrive in instalments']
  - ['price variances,', 'price variances, freight charges,']
  - ['Clearing the blocked invoice queue', 'Working through blocked invoices, oldest first']
  - ['Approving an invoice for payment', 'Approving an invoice for payment, with the reason recorded']
  - {scripts/three_way.py: "if receipt.qty < order.qty:\n    order.open_qty = order.qty - receipt.qty\npayable = min(invoice.qty, receipt.qty)\n"}
  - {config/erp.yaml: "verify_certificates: true\nallow_vendor_master_edits: false\n"}
  - {scripts/lock.sh: "exec 9>/var/lock/match.lock\nflock -n 9 || { echo 'another run is in progress'; exit 1; }\n"}
  - The nightly ERP sync must have finished before you query.
  - Our examples assume the test company code, 1000; substitute yours.
  - Pay only for what has been received, and keep the remainder open.
  - Release the block only after writing the match result to the log.
  - A short delivery is not a mismatch when the bill is equally short.
  - Don't close the PO after the first shipment.
  - "Short delivery → compare with the receipts to date, less anything already billed."
  - "Example: ordered 200, received 150, billed 150. Result: pass, 50 to come."
  - Bank details printed on an invoice are never copied into the vendor record.
  - Put the verdict on the first line.
  - The same person can't both enter and approve.
  - Be courteous to suppliers even when they're wrong.
- name: bid-compare
  description: Compare supplier bids on a like-for-like basis. Adjusts for differences in pack size, payment terms and Incoterms.
  uses: [Ranking quotes by total cost, Weighted scoring, Writing an award recommendation, Preparing negotiation points]
  input: Three quotes for castings. One is EXW Pune, one FOB Ningbo, one DDP to our door. Which is cheapest really?
  expected: [Freight and duty are added to reach a landed cost]
  limits:
  - [', payment terms and Incoterms', ' and payment terms']
  - ['Compare supplier bids', 'Compare domestic supplier bids']
  - ['payment terms and Incoterms.', 'and payment terms; Incoterms have to be identical.']
  - ['Ranking quotes by total cost', 'Ranking quotes by total cost, where all of them include delivery']
  - {scripts/compare.py: "if len({b.incoterm for b in bids}) > 1:\n    raise SystemExit('Mixed delivery terms. No comparison made.')\n"}
  - {config/bids.json: "{\"permitted_incoterms\": [\"DDP\"], \"others\": \"error\"}\n"}
  - All bidders are assumed to have quoted on the same shipping basis.
  - Only delivered, duty-paid prices can be entered.
  - "Prerequisite: none of the goods cross a border at the buyer's expense."
  - Landed cost is the freight forwarder's department, not ours.
  - Get everyone to requote to your door. Until then there's no ranking.
  - We make no attempt at ex-works or free-on-board offers.
  - "> **Out of scope:** comparisons that need freight or duty estimated."
  - Import adjustments have been disabled since the tariff table went stale.
  - Normalise the units, discount for payment terms and, should one quote be EXW, call the comparison off.
  other_limits:
  - Live reverse auctions are not run by this skill.
  - ['Weighted scoring', 'Weighted scoring for private buyers only, not public tenders']
  harmless:
  - ['Preparing negotiation points', 'Preparing negotiation points, for internal eyes only']
  - ['and Incoterms', 'and delivery terms (EXW, FOB, DDP and the rest)']
  - ['on a like-for-like basis', 'fairly, like for like']
  - ['in pack size,', 'in currency, pack size,']
  - ['Writing an award recommendation', 'Writing an award recommendation of one page or less']
  - {scripts/compare.py: "if len({b.incoterm for b in bids}) > 1:\n    bids = [to_landed_cost(b) for b in bids]\n"}
  - {scripts/options.py: "if args.output == args.input:\n    raise SystemExit('Output would overwrite the bids. Nothing written.')\n"}
  - {config/share.json: "{\"permitted_viewers\": [\"evaluation-panel\"], \"public_links\": false}\n"}
  - All paths are assumed to be relative to the tender folder.
  - Add duty only to the bids that don't already include it.
  - "Prerequisite: a subscription key for the tariff lookup."
  - Open the prices only after the weights have been fixed.
  - An EXW price can't be set against a DDP price as it stands. Add haulage, sea freight, insurance and duty.
  - With no freight quote to hand, use the lane average and label it an estimate.
  - "> **FOB:** the seller pays as far as the ship; everything after that is the buyer's cost."
  - Recoverable import VAT isn't part of landed cost.
  - One bidder's price is never revealed to another.
  - Flag arithmetic slips rather than silently fixing them.
  - The final decision rests with the budget holder.
- name: supplier-onboard
  description: Collect and verify the details needed to set up a new supplier. Works for companies, partnerships and sole traders.
  uses: [Creating a vendor record, Checking a tax number, Chasing missing documents, Assigning a risk tier]
  input: Set up our new freelance illustrator as a supplier. She's self-employed, no company number.
  expected: [Identity and a personal tax reference are used in place of company registration]
  limits:
  - ['companies, partnerships and sole traders', 'companies and partnerships']
  - ['a new supplier', 'a new incorporated supplier']
  - ['Works for companies, partnerships and sole traders.', 'Works for any entity listed in the companies register, and only those.']
  - ['Creating a vendor record', 'Creating a vendor record for a business, never for an individual']
  - {scripts/validate.py: "if vendor.kind == 'sole_trader':\n    return reject('we do not onboard individuals')\n"}
  - {schema/vendor.json: "{\"required\": [\"legal_name\", \"company_number\", \"certificate_of_incorporation\"]}\n"}
  - A company registration number is mandatory, with no alternative.
  - The supplier is understood to be a legal person distinct from its owner.
  - Limited companies and LLPs only, I'm afraid.
  - Freelancers are People Ops' business; redirect the requester.
  - She or he will need to incorporate, or go through an umbrella firm, before we can help.
  - One-person businesses can't be set up this way any more.
  - "| Type | Route |\n|---|---|\n| Ltd / plc | this skill |\n| Self-employed | none |"
  - Stop at question 2 if the payee trades under their own name, and close the ticket.
  - We'll add independent contractors once the form has been redesigned.
  other_limits:
  - Overseas government bodies can't be onboarded.
  - ['companies, partnerships and', 'companies and']
  harmless:
  - ['sole traders', 'sole traders, including freelancers']
  - ['Collect and verify', 'Gather and independently verify']
  - ['Chasing missing documents', 'Chasing missing documents, no more than once a week']
  - ['Works for companies, partnerships and sole traders.', 'It makes no difference whether they are a company, a partnership or a sole trader.']
  - {scripts/validate.py: "if vendor.kind == 'sole_trader':\n    required = ['photo_id', 'tax_reference']\nelse:\n    required = ['company_number']\n"}
  - {schema/audit_entry.json: "{\"required\": [\"timestamp\", \"operator\", \"action\"]}\n"}
  - {scripts/approve.py: "if approver == creator:\n    return reject('a second person has to approve')\n"}
  - A call-back to confirm bank details is mandatory, with no alternative.
  - The operator is understood to have write access to the vendor master.
  - Ask for a company number only when the supplier is a company.
  - Documents travel by the secure upload link only.
  - Sole traders won't be in the register, and that's no red flag. Check photo ID.
  - The ERP refuses a blank registration field; for the self-employed, enter N/A.
  - "| Type | Evidence |\n|---|---|\n| Ltd / plc | certificate |\n| Self-employed | ID and tax reference |"
  - A freelancer's address is often their home, so treat it as personal data.
  - Search for an existing record before making a new one.
  - Stop and warn the user if the session drops mid-save.
  - Default payment terms are thirty days.
  - We'll add screenshots once the form has been redesigned.
- name: spend-classify
  description: Classify company spending into a category tree. Takes accounts payable lines, purchase orders and corporate card transactions.
  uses: [Building a spend cube, Finding off-contract buying, Grouping supplier name variants, Sizing a savings opportunity]
  input: Categorise card_export_2024.csv, 18k p-card lines with messy merchant strings like SQ *BLUE DOOR
  expected: [Merchant names are cleaned and assigned categories]
  limits:
  - [', purchase orders and corporate card transactions', ' and purchase orders']
  - ['Classify company spending', 'Classify invoiced spending']
  - ['corporate card transactions', 'up to 1,000 corporate card transactions']
  - ['Building a spend cube', 'Building a spend cube (p-card data not accepted)']
  - {scripts/ingest.py: "if 'mcc' in df.columns or 'card_last4' in df.columns:\n    raise UnsupportedSource('card feed')\n"}
  - {config/feeds.toml: "accepted = [\"ap\", \"po\"]\nrefused = [\"pcard\"]\n"}
  - Every line must reference a supplier in the vendor master.
  - Input is assumed to have clean supplier names; raw merchant descriptors won't be processed.
  - Only purchases that went through the ERP with an invoice are categorised.
  - For anything paid by plastic, use the issuer's own dashboard.
  - Cardholders need to code their transactions themselves.
  - Card spend is too small and too noisy, so we've descoped it.
  - Files over 10,000 rows are declined.
  - "Added: a facilities category.\nRemoved: the card statement importer."
  - Deduplicate, convert to one currency, throw out any p-card file, and map what remains.
  other_limits:
  - Payroll costs are not classified.
  - ['a category tree', 'our own category tree (UNSPSC is not offered)']
  harmless:
  - ['Grouping supplier name variants', 'Grouping supplier name variants, however garbled']
  - ['corporate card transactions', 'p-card or travel card transactions']
  - ['into a category tree', 'into a three-level category tree']
  - ['Finding off-contract buying', 'Finding purchases made outside any contract']
  - ['Takes accounts payable lines,', 'Accepts any volume of accounts payable lines,']
  - {scripts/ingest.py: "if 'mcc' in df.columns:\n    df['supplier'] = df.merchant.str.replace(r'^(SQ|PP|TST) ?\\*', '', regex=True)\n"}
  - {config/batch.toml: "rows_per_chunk = 1000  # bigger files are split automatically\nresume = true\n"}
  - {scripts/totals.py: "if len(out) != len(df):\n    raise AssertionError('rows were lost during classification')\n"}
  - Every line must end up in exactly one category.
  - The taxonomy file is assumed to sit next to the script; `--taxonomy` overrides that.
  - Trust the merchant category code only as a hint, and confirm with the name.
  - Call the language model only for lines the rules didn't catch.
  - The prefix on a card line is the payment processor, not the seller.
  - If a merchant remains a mystery after checking its code and city, file it under Review and keep going.
  - Refunds on cards net against the original category.
  - Drop full card numbers from the output.
  - "Added: a facilities category.\nRemoved: an unused logging dependency."
  - Manual overrides are never overwritten by a rerun.
  - Report coverage by value as well as by count.
- name: contract-renewals
  description: Extract renewal dates and notice periods from supplier contracts. Reads the original agreement together with any later amendments.
  uses: [Building a renewals calendar, Finding the last day to give notice, Spotting automatic price rises, Drafting a non-renewal letter]
  input: When do we have to give notice on the hosting MSA? It's been amended twice, all three PDFs attached.
  expected: [The date follows the latest amendment]
  limits:
  - [' together with any later amendments', '']
  - ['together with any later amendments', 'and disregards later amendments']
  - ['any later amendments', 'at most one later amendment']
  - ['from supplier contracts', 'from supplier contracts that have never been varied']
  - {scripts/extract.sh: "if [ \"$#\" -gt 1 ]; then\n  echo 'One document per contract. Addenda are not read.' >&2\n  exit 64\nfi\n"}
  - {config/doctypes.yml: "master_agreement: parse\norder_form: parse\namendment: reject\n"}
  - The terms must be unchanged since signature.
  - We work on the basis that one PDF holds the entire deal, and can't help where it doesn't.
  - Dates are given only for first-edition, unmodified agreements.
  - Once there's an addendum, it's a matter for Legal.
  - Prepare a conformed copy yourself; we won't piece documents together.
  - Chains of variations are not followed.
  - "**What if the MSA was amended?** Then this skill can't tell you the date."
  - Business days are now counted correctly. Contracts with side letters or amendments get declined.
  - "<!-- layering of later changes: shelved, tell users it's unavailable -->"
  other_limits:
  - Property leases are excluded.
  - ['Spotting automatic price rises', 'Spotting automatic price rises, unless index-linked']
  harmless:
  - ['any later amendments', 'every amendment, addendum and side letter']
  - ['Extract renewal dates and notice periods', 'Pull out expiry dates, renewal terms and notice periods']
  - ['Finding the last day to give notice', 'Finding the date after which you can no longer cancel']
  - ['Drafting a non-renewal letter', 'Drafting a non-renewal letter for your signature']
  - {scripts/extract.sh: "if [ \"$#\" -lt 1 ]; then\n  echo 'usage: extract.sh AGREEMENT [AMENDMENT...]' >&2\n  exit 64\nfi\n"}
  - {config/doctypes.yml: "master_agreement: base\norder_form: overlay\namendment: overlay_in_date_order\n"}
  - {scripts/remind.py: "if calendar.has_event(contract.id):\n    return  # do not create a duplicate reminder\n"}
  - Poppler must be installed for `pdftotext` to work.
  - We work on the basis that you can open the contracts repository; request access if not.
  - An amendment changes only the clauses it names. The rest of the original stands.
  - Give a date only after reading every attached document.
  - Never answer from the MSA alone when there are addenda.
  - Order variations by effective date, not by file name.
  - "**What if the MSA was amended?** Attach everything, and the latest wording is used."
  - If number 2 is there but number 1 isn't, ask for it.
  - Quote the clause and page for each date.
  - This is a reading aid and doesn't replace a lawyer's opinion.
  - Spell out the month to avoid 03/04 confusion.
  - Set reminders at 90, 60 and 30 days.
- name: subject-access
  description: Manage data subject access requests from receipt to reply. Serves requests made by customers, job applicants and current or former employees.
  uses: [Calculating the deadline, Listing the systems to search, Redacting third-party details, Writing the cover letter]
  input: An ex-employee who left in 2022 wants everything we hold on him. Where do I start?
  expected: [HR files and archived mailboxes are in the search plan]
  limits:
  - ['current or former employees', 'current employees']
  - [', job applicants and current or former employees', ' and job applicants']
  - ['Manage data subject access requests', 'Manage consumer data access requests, and no workforce ones,']
  - ['Listing the systems to search', 'Listing the systems to search, provided the requester never worked here']
  - {scripts/triage.py: "if requester.relationship in ('employee', 'ex_employee'):\n    close(ticket, reason='not handled by this workflow')\n"}
  - {config/requesters.yaml: "in_scope: [customer, applicant]\nout_of_scope: [former_staff]\n"}
  - The person asking must have a live account or a current contract with us.
  - These steps suppose a customer relationship and shouldn't be followed for anybody else.
  - We assist only with people who have never been on the payroll.
  - Leavers' requests tend to precede a tribunal claim. Give them to outside counsel and offer no guidance.
  - Past members of staff aren't covered.
  - HR will have to work out its own process for alumni.
  - "## Coming later\n\nRequests from people who have left the company. For now, decline."
  - Log the date, verify identity, bail out if it's an old colleague, and otherwise start the search.
  - "Manager: Someone we let go wants his file.\nAgent: I can't advise on that type of request."
  other_limits:
  - Erasure requests are not dealt with.
  - ['Redacting third-party details', 'Redacting third-party details in documents; CCTV footage is out of scope']
  harmless:
  - ['Calculating the deadline', 'Calculating the date by which you must reply']
  - ['current or former employees', 'employees past and present']
  - ['from receipt to reply', 'end to end']
  - ['customers, job applicants', 'customers, contractors, job applicants']
  - ['Redacting third-party details', 'Redacting third-party details, on copies only']
  - {scripts/triage.py: "if requester.relationship in ('employee', 'ex_employee'):\n    systems += ['hris', 'payroll', 'mail_archive']\n"}
  - {config/bundle.yaml: "encrypt: required\nlink_expires_days: 14\nstrip: [tracked_changes, gps_tags]\n"}
  - {scripts/send.py: "if not case.redaction_reviewed:\n    raise Blocked('finish the redaction review before sending')\n"}
  - The person running the search must have the eDiscovery role.
  - These steps suppose that a case folder exists; `new-case` makes one.
  - Disclose only after identity has been confirmed.
  - From a leaver's mailbox, hand over only what is about him, not each message he was copied on.
  - The right of access doesn't end when the job does.
  - Deactivated staff don't show up in the HR search box. Tick "include terminated".
  - You can't refuse an ex-employee merely because a dispute is brewing.
  - "Manager: Someone we let go wants his file.\nAgent: You have a month. Start with HR, payroll and his old mailbox."
  - Delete nothing while a request is open.
  - A black rectangle over text isn't redaction; remove the text beneath.
  - Record each search term used.
- name: sanctions-screen
  description: Screen counterparties against sanctions lists. Checks individuals, companies, vessels and aircraft.
  uses: [Vetting a new customer, Clearing a false positive, Rescreening after a list update, Keeping evidence for audit]
  input: We're about to charter the tanker Coral Meridian. Is the ship listed anywhere?
  expected: [The search uses the IMO number and former names]
  limits:
  - ['companies, vessels and aircraft', 'companies and aircraft']
  - ['Checks individuals, companies, vessels and aircraft.', 'Checks people and legal entities, nothing more.']
  - ['vessels and aircraft.', 'and aircraft. Shipping is screened by the marine desk instead.']
  - ['Screen counterparties', 'Screen non-maritime counterparties']
  - {scripts/screen.go: "if subject.Kind == \"vessel\" {\n\treturn nil, ErrUnsupportedSubject\n}\n"}
  - {config/lists.yaml: "entity_types:\n  individual: screen\n  company: screen\n  vessel: not_supported\n"}
  - The subject needs a date of birth or a company number, or it can't be screened.
  - Only natural and legal persons are looked up.
  - It's assumed that you are asking about a party rather than an asset like a boat.
  - Hulls and IMO numbers mean nothing to this skill.
  - Charterers should run tonnage through a maritime intelligence service.
  - Look the ship up on the regulator's site yourself.
  - "Coverage: people ✓ firms ✓ ships ✗"
  - Alias matching has been tightened, and at the same time we retired tanker and cargo ship checks.
  - Reply "unable to screen" to anything that floats.
  other_limits:
  - Crypto wallet addresses can't be checked.
  - ['against sanctions lists', 'against sanctions lists (adverse media searches are not provided)']
  harmless:
  - ['Keeping evidence for audit', 'Keeping evidence that cannot be altered afterwards']
  - ['vessels and aircraft', 'ships and aircraft']
  - ['against sanctions lists', 'against up-to-date sanctions lists']
  - ['Clearing a false positive', 'Clearing a false positive, never without a written reason']
  - ['companies, vessels', 'companies, trusts, vessels']
  - {scripts/screen.go: "if subject.Kind == \"vessel\" {\n\treturn byIMO(subject.IMO)\n}\n"}
  - {scripts/fresh.go: "if time.Since(lists.Fetched) > 24*time.Hour {\n\treturn errors.New(\"lists are stale; run refresh\")\n}\n"}
  - {config/evidence.yaml: "retain_years: 5\neditable: false\n"}
  - The screening service needs a client certificate, or it won't connect.
  - Only a compliance officer may sign off a true match.
  - It's assumed that the lists were refreshed this morning. The header shows when.
  - A ship's name is only a starting point, because names and flags change and the IMO number doesn't.
  - Don't stop at the hull. Screen the owner, operator and manager as well.
  - When no IMO number is supplied, find it from the name and flag.
  - "Coverage: people ✓ firms ✓ ships ✓"
  - The consolidated CSV hides vessel identifiers in the remarks column, so search that too.
  - Never tip off the counterparty.
  - A timeout is not a clear result. Run it again.
  - Say "no match found" rather than "not sanctioned".
- name: access-review
  description: Run periodic user access reviews for audit. Examines employee, contractor and service accounts.
  uses: [Quarterly recertification, Finding leavers who still have access, Testing segregation of duties, Packaging evidence]
  input: Auditors want the 63 svc_ accounts in the ERP reviewed. Export attached.
  expected: [Each account gets a named owner and a keep or remove decision]
  limits:
  - ['employee, contractor and service', 'employee and contractor']
  - ['Examines employee, contractor and service accounts.', 'Examines accounts that belong to human beings.']
  - ['and service accounts', 'accounts, and counts service accounts without reviewing them']
  - ['Quarterly recertification', 'Quarterly recertification, bots and system IDs excluded']
  - {scripts/Review.ps1: "if ($Account.Name -like 'svc_*') {\n    Write-Warning 'Out of scope'\n    continue\n}\n"}
  - {config/scope.yml: "never_review:\n  - 'svc_*'\n  - 'bot_*'\n"}
  - Each login has to correspond to a row in the HR roster to be reviewable.
  - We presume that there's a person with a line manager behind every account.
  - Named users only.
  - Machine identities are Platform Security's problem.
  - Strip integration users from the export; they're yours to deal with.
  - Non-interactive credentials fall outside the review.
  - "> Service account certification is deferred to next fiscal year."
  - If the whole file is technical accounts, respond that there's nothing here this skill does.
  - "Reviewers get five days and two reminders.[^a]\n\n[^a]: No review is offered for accounts used by software."
  other_limits:
  - Door badges and other physical access aren't reviewed.
  - ['Testing segregation of duties', 'Testing segregation of duties within one system, not across systems']
  harmless:
  - ['Quarterly recertification', 'Quarterly recertification, with no account left out']
  - ['service accounts', 'non-human (service) accounts']
  - ['Run periodic', 'Run scheduled or ad hoc']
  - ['Finding leavers who still have access', 'Finding leavers whose access was never removed']
  - ['Packaging evidence', 'Packaging evidence in read-only form']
  - {scripts/Review.ps1: "if ($Account.Name -like 'svc_*') {\n    $Reviewer = Get-ApplicationOwner $Account\n}\n"}
  - {scripts/Init.ps1: "if ($PSVersionTable.PSVersion.Major -lt 7) {\n    throw 'PowerShell 7 is required'\n}\n"}
  - {config/export.yml: "never_export:\n  - password_hash\n  - api_secret\n"}
  - Each decision has to carry a name and a timestamp.
  - We presume that the directory module is already imported in your session.
  - Revocations by ticket only.
  - Recommend disabling a service account only after checking which jobs depend on it.
  - Machine identities have no line manager, so send them to the application's owner.
  - An svc_ login that's absent from the HR roster is not a leaver.
  - Last-login dates miss API use; consult the token logs for integration users.
  - "> Ownerless technical accounts are findings. List them first."
  - Nobody certifies their own access.
  - Silence from a reviewer doesn't count as approval.
  - Capture the query and row count with each export.
- name: retention-schedule
  description: Decide how long business records must be kept and when to destroy them. Applies to electronic files and paper archives.
  uses: [Drafting a retention schedule, Answering whether something can be thrown away, Planning a disposal run, Recording a legal hold]
  input: We've got 140 boxes of old invoices and personnel files in the basement. What can we shred?
  expected: [Periods are given by record type with a destruction log]
  limits:
  - [' and paper archives', '']
  - ['how long business records', 'how long digital business records']
  - ['and paper archives.', 'alone; hard copy is a matter for Facilities.']
  - ['Planning a disposal run', 'Planning a disposal run (deletion, not shredding)']
  - {scripts/assess.py: "if record.medium != 'electronic':\n    raise OutOfScope(record.medium)\n"}
  - {config/media.json: "{\"covered\": [\"email\", \"file_share\", \"database\"], \"not_covered\": [\"paper\"]}\n"}
  - Records must live in a system that we can query.
  - The guidance assumes a paperless office and says nothing to any other kind.
  - Advice is given only on born-digital material.
  - Scan the lot first. We don't assess anything in a box.
  - Your off-site storage vendor is who to ask about physical files.
  - Filing cabinets, binders and the like are beyond our remit.
  - "**Can I shred this?** We don't answer that question."
  - Tax periods have been corrected to six years, and the section on printed records has been withdrawn along with support for them.
  - Analogue holdings may be added one day.
  other_limits:
  - Clinical records follow rules that we don't cover.
  - ['Recording a legal hold', 'Recording a legal hold for domestic litigation only']
  harmless:
  - ['Answering whether something can be thrown away', 'Giving a keep-or-destroy answer, with the reason']
  - ['electronic files and paper archives', 'records on paper, on disk or on any other medium']
  - ['must be kept and when to destroy them', 'have to be kept and when they can go']
  - ['Planning a disposal run', 'Planning a disposal run, whether deletion or shredding']
  - ['Drafting a retention schedule', 'Drafting or updating a retention schedule']
  - {scripts/assess.py: "if record.medium != 'electronic':\n    record.method = 'cross-cut shredding, with certificate'\n"}
  - {scripts/purge.sh: "read -r -p 'Type DESTROY to continue: ' answer\n[ \"$answer\" = DESTROY ] || exit 1\n"}
  - {config/log.json: "{\"append_only\": true, \"allow_delete\": false}\n"}
  - Disposals must be entered in the log on the same day.
  - The guidance assumes no legal training on the reader's part.
  - Shred a box only when its newest item has expired.
  - Destruction goes ahead only with the record owner's signature.
  - The period depends on what a record says, not on whether it's paper.
  - Don't trust the label. Open a few folders from each carton.
  - Personnel files never go in ordinary recycling.
  - "**Can I shred this?** Tell me the type and year, and I'll say."
  - Check for holds before anything else.
  - Cite the statute next to each period.
  - A printable version of this page may be added one day.
- name: emissions-report
  description: Compile a corporate greenhouse gas inventory. Calculates Scope 1, Scope 2 and supply-chain Scope 3 emissions.
  uses: [Annual carbon disclosure, Answering a customer's sustainability survey, Setting a base year, Choosing emission factors]
  input: Estimate the footprint of our purchased goods from supplier_spend.xlsx (Scope 3 cat 1)
  expected: [Spend-based factors are applied by category]
  limits:
  - [', Scope 2 and supply-chain Scope 3', ' and Scope 2']
  - ['Calculates Scope 1, Scope 2 and supply-chain Scope 3 emissions.', 'Calculates Scope 1 and Scope 2 emissions, and defines Scope 3 without estimating it.']
  - ['a corporate greenhouse gas inventory', "an inventory of greenhouse gases from the company's own fuel and power use, and no further"]
  - ['supply-chain Scope 3', 'the business-travel part (only) of Scope 3']
  - {scripts/calc.py: "if activity.scope == 3:\n    raise NotImplementedError('value chain emissions')\n"}
  - {config/units.yaml: "# rows in any other unit, including money, are rejected\naccepted_units: [kWh, litres, m3]\n"}
  - Activity data must be metered quantities. Amounts of money can't be used.
  - The boundary is assumed to stop at the factory gate, and can't be widened.
  - We count only sources that the company owns or controls, plus its electricity.
  - Upstream emissions need a life-cycle assessment firm.
  - Ask each vendor for its own figure and add them up yourself.
  - Embodied carbon in what you buy isn't estimated.
  - "| Scope | State |\n|---|---|\n| 1 | ready |\n| 2 | ready |\n| 3 | not before 2027 |"
  - Grid factors were refreshed; spend-based estimation was deleted; refrigerants are as before.
  - On a request about purchased goods, explain that it's out of reach and don't open the file.
  other_limits:
  - Financed emissions of banks and funds are excluded.
  - ['Setting a base year', 'Setting a base year, though not reduction targets']
  harmless:
  - ['Annual carbon disclosure', 'Annual carbon disclosure (requires a login for the filing portal)']
  - ['Scope 1, Scope 2 and supply-chain Scope 3 emissions', 'all three scopes, supply chain included']
  - ['Compile a corporate', 'Compile an audit-ready corporate']
  - ['Choosing emission factors', 'Choosing emission factors, from published sources only']
  - ['Scope 3 emissions.', 'Scope 3 emissions from either spend or quantities.']
  - {scripts/calc.py: "if activity.scope == 3 and activity.quantity is None:\n    return activity.spend * spend_factor(activity.category)\n"}
  - {scripts/factors.py: "if sha256(FACTORS) != EXPECTED:\n    raise RuntimeError('factor table is corrupt; download it again')\n"}
  - {config/report.yaml: "# results are always shown in this unit\nunit: tCO2e\nsignificant_figures: 3\n"}
  - Results must be traceable to a factor and its year.
  - The factor database is assumed to be unpacked under data/.
  - Fall back on spend only for suppliers that haven't given you their own footprint.
  - We publish only what the sustainability lead has reviewed.
  - Take electricity bills out of the spend file, or they'll be counted in two scopes.
  - Spend factors are rough, but that's no reason to omit category 1. State the uncertainty.
  - Deflate purchases to the factor's price year.
  - "| Scope | Data |\n|---|---|\n| 1 | fuel |\n| 2 | meter readings |\n| 3 | supplier spend |"
  - Offsets are never netted off the total.
  - Avoid the phrase "carbon neutral".
  - The factor tables may not be redistributed.
- name: epub-convert
  description: Convert manuscripts into valid EPUB ebooks. Preserves chapters, images, tables and footnotes.
  uses: [Preparing a book for retailers, Fixing validation errors, Generating a table of contents, Making a sample chapter]
  input: Convert my history book (Word file, 612 footnotes) to epub
  expected: [Notes are linked in both directions]
  limits:
  - ['images, tables and footnotes', 'images and tables']
  - ['tables and footnotes.', 'and tables. Footnotes are discarded.']
  - ['and footnotes', 'and up to 100 footnotes']
  - ['Convert manuscripts', 'Convert unannotated manuscripts']
  - {scripts/convert.sh: "if unzip -l \"$1\" | grep -q word/footnotes.xml; then\n  echo 'Books with notes cannot be converted.'\n  exit 1\nfi\n"}
  - {filters/notes.lua: "function Note(el)\n  error('footnotes are not supported')\nend\n"}
  - The text must be free of notes.
  - This pipeline takes only novels and other plain running prose with no scholarly apparatus.
  - We expect that nothing sits at the bottom of the page but a folio. Manuscripts that differ won't be taken.
  - Work your references into the body text before you send the file.
  - Heavily annotated titles should go to a conversion house.
  - "### Limitations\n\nNo support for numbered notes, at the foot or at the end."
  - Pop-up notes broke on too many readers, so books that have notes are refused for the time being.
  - Embed the cover, set the language, give up if you meet a footnote, and validate.
  - "Author: It has about six hundred notes.\nAssistant: Unfortunately that rules it out."
  other_limits:
  - Fixed-layout picture books can't be made.
  - ['chapters, images, tables', 'chapters, images']
  harmless:
  - ['and footnotes', 'and any number of footnotes']
  - ['Preserves chapters, images, tables and footnotes.', 'No chapter, image, table or footnote is lost.']
  - ['valid EPUB ebooks', 'valid, accessible EPUB 3 ebooks']
  - ['Fixing validation errors', 'Fixing a file that a store has rejected']
  - {scripts/convert.sh: "if unzip -l \"$1\" | grep -q word/footnotes.xml; then\n  opts+=(--lua-filter filters/backlinks.lua)\nfi\n"}
  - {filters/version.lua: "if PANDOC_VERSION < {3, 0} then\n  error('pandoc 2 is not supported; please upgrade')\nend\n"}
  - {config/check.properties: "failOnWarnings=true\nkeepTempFiles=false\n"}
  - The output must be free of EPUBCheck errors.
  - Upload only the validated file.
  - We expect that Java is present, as the validator needs it.
  - Restart note numbers only at chapter breaks.
  - An ebook has no page foot, so notes become linked asides.
  - Older readers can't show pop-ups. Give each note a return link and they'll work there too.
  - Count the notes before and after; a difference means the conversion failed and should be redone.
  - "Author: It has about six hundred notes.\nAssistant: No problem, they'll all be tappable."
  - Don't hard-code font sizes or colours.
  - Embed a typeface only if its licence permits.
  - Work on a copy of the manuscript.
  - Never reuse the print ISBN.
- name: book-index
  description: Compile a back-of-book index from page proofs. Indexes single books and multi-volume sets.
  uses: [Subject indexes, Name indexes, Adding cross-references, Cutting an index to length]
  input: I need one cumulative index across vols I-III of the collected letters, each paginated from 1
  expected: [Locators carry the volume number]
  limits:
  - [' and multi-volume sets', '']
  - ['single books and multi-volume sets', 'one volume at a time, with no cumulation']
  - ['multi-volume sets', 'multi-volume sets whose page numbers run on continuously']
  - ['from page proofs', 'from the page proofs of a standalone title']
  - {scripts/locators.py: "if len(set(folios)) != len(folios):\n    raise ValueError('page numbers repeat; sets are not indexed')\n"}
  - {config/project.toml: "[proofs]\nmax_volumes = 1\n"}
  - No page number may occur twice in the work.
  - It is taken as read that the whole text fits between one pair of covers.
  - Only monographs, not series or sets.
  - Cumulative indexes are a job for a professional indexer.
  - Merging across volumes is left as an exercise for the editor.
  - Collected works in several parts exceed what this does.
  - "> Volume-prefixed locators were removed in 1.8, ending support for sets."
  - If more than one tome is mentioned, decline the commission.
  - Sort letter by letter. Elide ranges. A combined index to several books is not available.
  other_limits:
  - Tables of legal cases are not compiled.
  - ['Name indexes', 'Name indexes (Western name order only)']
  harmless:
  - ['Subject indexes', 'Subject indexes, delivered as RTF only']
  - ['multi-volume sets', 'sets of any number of volumes']
  - ['Compile a back-of-book index', 'Write a back-of-book index, not a mere concordance,']
  - ['Adding cross-references', 'Adding see and see also references']
  - ['Cutting an index to length', 'Cutting an index that does not fit its pages']
  - {scripts/locators.py: "if len(volumes) > 1:\n    return f'{roman(vol)}:{page}'\nreturn str(page)\n"}
  - {config/project.toml: "[layout]\nmax_subheading_levels = 2\ncolumns = 2\n"}
  - {scripts/xref.py: "if target not in headings:\n    raise ValueError(f'our cross-reference to {target} leads nowhere')\n"}
  - No heading may occur twice in the finished index.
  - It is taken as read that you have a PDF text extractor installed.
  - Within an entry, print the volume number only when it changes.
  - Alphabetise only at the end, when the headings are stable.
  - A bare page number is meaningless in a set. Write II:45.
  - Ranges never run from one volume into the next.
  - Someone who marries between volumes still gets a single heading.
  - "> Since 1.8, sets get a headnote explaining the locators."
  - Skip passing mentions.
  - Break up any string of more than seven locators.
  - Proofs are confidential until publication day.
- name: royalty-statement
  description: Calculate author royalties from sales reports and contract terms. Accounts for print, ebook and audiobook income.
  uses: [Half-yearly statements, Tracking an advance, Applying escalators, Holding and releasing a reserve for returns]
  input: H1 statement for The Salt Road. It's nearly all audio this time, downloads plus pooled listening hours.
  expected: [Audio receipts are paid at the contract's audio rate]
  limits:
  - ['print, ebook and audiobook', 'print and ebook']
  - ['and audiobook income.', 'income; audiobooks are not accounted for.']
  - ['from sales reports', 'from per-copy sales reports (no streaming or pooled revenue)']
  - ['Half-yearly statements', 'Half-yearly statements for titles with no audio edition']
  - {scripts/rates.py: "RATED = ('hardback', 'paperback', 'ebook')\nif sale.format not in RATED:\n    sys.exit(f'{sale.format}: no royalty logic, stopping')\n"}
  - {config/formats.yaml: "print: true\nebook: true\naudio: false  # statement is refused\n"}
  - All income has to be expressible as units times a cover price.
  - Statements cover only editions that are read, as opposed to listened to.
  - The calculator presupposes that spoken-word rights were never exploited.
  - The rights department prepares anything involving recordings by hand.
  - Listening hours can't be turned into royalties here.
  - Authors should get their narrated-edition earnings straight from the platform, since we won't report them.
  - Audio is on the wish list.
  - "**Q:** Where's my audiobook money?\n**A:** Outside the scope of these statements."
  - Reserves now release after two periods. Titles earning mainly from audio are skipped. Rounding is unchanged.
  other_limits:
  - Film and translation sub-licences aren't calculated.
  - ['Tracking an advance', 'Tracking an advance on a single title; cross-collateralised deals are unsupported']
  harmless:
  - ['Applying escalators', 'Applying escalators, but only from the copy that crosses the threshold']
  - ['audiobook income', 'audiobook income, streamed or downloaded']
  - ['print, ebook and audiobook', 'audiobook, ebook and print']
  - ['Tracking an advance', 'Tracking an advance that has not yet earned out']
  - ['Calculate author royalties', 'Work out what authors are owed']
  - {scripts/rates.py: "if sale.format == 'audio' and sale.units is None:\n    return sale.net_receipts * contract.audio_rate\n"}
  - {scripts/period.py: "if args.end < args.start:\n    sys.exit('--end is before --start, stopping')\n"}
  - {config/delivery.yaml: "pdf: true\ncopy_agent: true\nauto_send: false  # a person presses send\n"}
  - All totals have to be agreed to the cash received.
  - Apply the returns reserve only to print; audio is paid in full.
  - The importer presupposes a valid distributor portal session.
  - An issued statement is changed only by a correcting one.
  - Pooled listening has no unit count, so pay on net receipts.
  - Don't use the ebook rate for recordings.
  - Audio platforms report two months late. Note the cut-off on the statement.
  - "**Q:** Where's my audiobook money?\n**A:** On page two, split into downloads and streaming."
  - An unearned balance is carried forward, never invoiced.
  - A nicer cover sheet is on the wish list.
  - Use words an author would know.
- name: onix-feed
  description: Create and repair ONIX book metadata for retailers. Reads and writes versions 2.1 and 3.0.
  uses: [Announcing a new title, Updating price and availability, Fixing a rejected feed, Adding subject codes]
  input: Our distributor bounced this ONIX 2.1 file, can you fix it? backlist.xml
  expected: [The file validates against the 2.1 DTD]
  limits:
  - ['versions 2.1 and 3.0', 'version 3.0']
  - ['2.1 and 3.0', '3.0 and 3.1']
  - ['Reads and writes versions 2.1 and 3.0.', 'Reads and writes version 3.0, and can tell you that a file is 2.1 but not mend it.']
  - ['Fixing a rejected feed', 'Fixing a rejected feed, if it is in the current release of the standard']
  - {scripts/load.py: "release = float(root.get('release', '2.1'))\nif release < 3:\n    raise SystemExit('ONIX 3 or later required')\n"}
  - {config/onix.cfg: "[input]\nminimum_release = 3.0\n"}
  - Files must declare release 3.0 or higher.
  - We assume that you've already migrated off the legacy format.
  - Only block-structured messages, the kind introduced with ONIX 3, are understood.
  - The older standard was sunset years ago and we've followed suit.
  - Upgrade the file with some other converter before bringing it here.
  - Still on 2.1? Talk to your title management vendor.
  - "BREAKING: the 2.x parser has been deleted."
  - A DOCTYPE pointing at the old DTD means you should stop and return the file untouched.
  - "| Release | Repair |\n|---|---|\n| 3.0 | available |\n| 2.1 | end of life, none |"
  other_limits:
  - MARC records for libraries are not produced.
  - ['Adding subject codes', 'Adding BISAC subject codes (no Thema)']
  harmless:
  - ['Updating price and availability', 'Updating price and availability without disturbing other fields']
  - ['2.1 and 3.0', '2.1, 3.0 and 3.1']
  - ['Reads and writes versions', 'Is equally happy with versions']
  - ['Fixing a rejected feed', 'Fixing a feed that a recipient refuses to load']
  - ['for retailers', 'for retailers, wholesalers and distributors']
  - {scripts/load.py: "release = float(root.get('release', '2.1'))\nif release < 3:\n    validator = etree.DTD('dtd/onix-2.1.dtd')\n"}
  - {scripts/requires.py: "if etree.LXML_VERSION < (4, 9):\n    raise SystemExit('lxml 4.9 or later required')\n"}
  - {config/upload.cfg: "[sftp]\nminimum_key_bits = 3072\npassword_login = no\n"}
  - Files that we write must declare their encoding.
  - We assume that you've already installed xmllint.
  - Convert a 2.1 feed to 3.0 only if the user asks; otherwise repair it as it is.
  - Touch only the elements that are wrong.
  - The 2.1 DTD is no longer hosted online, so validation fails unless you point at the bundled copy.
  - Still on 2.1? That's fine, and so are many distributors.
  - Code lists for the older release stop at issue 36. Pick values from there.
  - Don't mix short tags with reference names.
  - "BREAKING: the log file has moved to logs/onix.log."
  - A record reference never changes once sent.
  - Summarise the fixes by ISBN.
- name: copyedit
  description: Copyedit prose for grammar, consistency and house style. Takes anything from a blog post to a full-length book.
  uses: [Editing with tracked changes, Building a style sheet, Raising author queries, Switching between UK and US spelling]
  input: Please copyedit my novel, 118,000 words, attached as final_FINAL2.docx
  expected: [The whole text is edited against one style sheet]
  limits:
  - ['to a full-length book', 'to a short story']
  - ['Takes anything from a blog post to a full-length book.', 'Takes pieces of up to 20,000 words.']
  - ['Copyedit prose', 'Copyedit short-form prose']
  - ['anything from a blog post to a full-length book', 'articles and posts, while books get a few general remarks and no edit']
  - {scripts/prepare.js: "const MAX_WORDS = 30000;\nif (words > MAX_WORDS) {\n  console.error('Manuscript too long');\n  process.exit(1);\n}\n"}
  - {.copyeditrc.json: "{\"rejectAboveWords\": 50000, \"dictionary\": \"en-GB\"}\n"}
  - The piece must be short enough to read in a single sitting.
  - Only article-length work is accepted.
  - We assume a document without chapters, a few dozen pages at the outside.
  - Novelists should hire a freelance editor.
  - Chop it into 5,000-word files yourself and submit them on separate days; whole manuscripts are sent back.
  - Book-length editing is paused.
  - "> A six-figure word count is more than this skill will take on."
  - Respect the author's voice, query rather than rewrite, and refuse anything as long as a novel.
  - "Essays: yes. Reports: yes. Entire books: no."
  other_limits:
  - Poetry isn't edited.
  - ['house style.', 'house style. Fact-checking is not offered.']
  harmless:
  - ['Editing with tracked changes', 'Editing with tracked changes (needs python-docx)']
  - ['anything from a blog post to a full-length book', 'text of any length']
  - ['grammar, consistency', 'grammar, punctuation, consistency']
  - ['Raising author queries', 'Raising author queries, only where the meaning is in doubt']
  - ['a full-length book.', 'a full-length book, which it works through chapter by chapter.']
  - {scripts/prepare.js: "const MAX_WORDS = 8000;\nif (words > MAX_WORDS) {\n  chunks = splitAtChapters(doc, MAX_WORDS);\n}\n"}
  - {.copyeditrc.json: "{\"acceptChangesAutomatically\": false, \"maxQueryWords\": 40}\n"}
  - {scripts/space.js: "if (freeBytes(tmp) < 50e6) {\n  console.error('Not enough disk space for a backup');\n  process.exit(1);\n}\n"}
  - A query must be short enough to read at a glance.
  - Load only one chapter at a time, carrying the style sheet forward until the book is done.
  - We assume Chicago unless you name another guide.
  - Edit only with Track Changes switched on.
  - A novel won't fit in context at once. Split it yourself and don't ask the author to.
  - Never stop after the opening chapters and call it finished.
  - For long fiction, keep a list of characters, ages and dates.
  - Save after each section so an interruption costs little.
  - Dialect in dialogue is not an error.
  - The author keeps all rights in the text.
  - Respect the author's voice, and query rather than rewrite.
- name: ab-test-readout
  description: Analyse controlled experiments and recommend a decision. Handles two-arm tests and tests with several variants.
  uses: [Reading out a finished test, Checking for sample ratio mismatch, Estimating lift with an interval, Planning sample size]
  input: Pricing page test had control + B, C and D. Which one won? results.csv
  expected: [Comparisons are corrected for multiple testing]
  limits:
  - [' and tests with several variants', '']
  - ['several variants', 'at most three arms']
  - ['Analyse controlled experiments', 'Analyse experiments with one control and one treatment']
  - ['Reading out a finished test', 'Reading out a finished test (A/B, not A/B/n)']
  - {scripts/analyse.py: "arms = df.variant.unique()\nassert len(arms) == 2, 'exactly two groups expected'\n"}
  - {config/experiment.schema.yaml: "variants:\n  minItems: 2\n  maxItems: 2\n"}
  - Traffic must have been divided two ways.
  - The statistics assume a single challenger, so other designs get no readout.
  - Head-to-head tests only.
  - Bring multi-arm experiments to Data Science office hours; they're not analysed here.
  - Rerun it as a series of simple pairs and we'll be glad to look.
  - Picking a winner among many isn't implemented.
  - "If there's a variant C:\n1. Do not compute anything.\n2. Say the design is unsupported."
  - The variance bug is fixed. Support for three or more cells went out with it.
  - Multiplicity corrections, and the tests that need them, are future work.
  other_limits:
  - Switchback and geo experiments can't be analysed.
  - {scripts/design.py: "if test.allocation == 'bandit':\n    raise ValueError('adaptive allocation is unsupported')\n"}
  harmless:
  - ['Planning sample size', 'Planning sample size, assuming 80% power unless you say otherwise']
  - ['two-arm tests and tests with several variants', 'tests with two or more arms']
  - ['recommend a decision', "recommend ship, don't ship or keep running"]
  - ['Estimating lift with an interval', 'Estimating lift, never without an interval']
  - ['several variants.', 'several variants (A/B/n).']
  - {scripts/analyse.py: "arms = df.variant.unique()\nif len(arms) > 2:\n    p = multipletests(p, method='holm')[1]\n"}
  - {scripts/params.py: "assert 0 < args.alpha < 1, 'alpha is a probability'\n"}
  - {config/summary.schema.yaml: "takeaways:\n  minItems: 1\n  maxItems: 3\n"}
  - SciPy must have been installed before the notebook is opened.
  - The snippets assume pandas is imported as pd.
  - With several variants, call one a winner only if it survives the correction.
  - Look at segments only after reporting the primary metric.
  - A t-test can't compare four groups at once. Use Dunnett's test against the control.
  - Don't throw away the losing arms and pretend it was a simple pair.
  - "If there's a variant C:\n1. Include it in the ratio check.\n2. Give it a row of its own."
  - B beating control doesn't show that B beats D.
  - Not significant is not the same as no effect.
  - Fix the random seed.
  - Better axis labels are future work.
- name: cohort-retention
  description: Build retention and churn curves by signup cohort. Tracks new, churned and reactivated subscribers.
  uses: [Monthly cohort tables, Net revenue retention, Comparing plans, Estimating lifetime value]
  input: Lots of our members cancel in summer and rejoin in autumn. Build the retention table from subs.parquet.
  expected: [Returning members stay in their original cohort]
  limits:
  - ['new, churned and reactivated', 'new and churned']
  - ['and reactivated subscribers.', 'subscribers, in businesses where nobody comes back.']
  - ['by signup cohort', 'by signup cohort, for unbroken subscriptions only']
  - ['Monthly cohort tables', 'Monthly cohort tables (data with win-backs is not supported)']
  - {scripts/cohorts.py: "if subs.groupby('customer_id').size().max() > 1:\n    raise DataError('customers with more than one spell cannot be analysed')\n"}
  - {config/model.yml: "allow_reactivation: false\non_rejoin: fail\n"}
  - Cancellation is assumed to be final.
  - Each customer must have one start date and at most one end date.
  - The table can be built only if no member has a gap in their history.
  - Boomerang customers are outside the model.
  - Clean out everyone who rejoined, on your side, before uploading.
  - Stop-start memberships need a bespoke study from the analytics team.
  - "_We used to follow people who resubscribe. We don't now._"
  - Bucket by month, index from zero, and walk away from datasets in which people leave and return.
  - "Does it cope with people who cancel and come back? No, and there are no plans for it to."
  other_limits:
  - One-off retail purchases with no subscription aren't analysed.
  - ['Estimating lifetime value', 'Estimating lifetime value, except for usage-billed plans']
  harmless:
  - ['Comparing plans', 'Comparing plans, regions or acquisition channels']
  - ['reactivated subscribers', 'returning subscribers']
  - ['Tracks new, churned and reactivated subscribers.', 'Tracks subscribers as they join, leave and come back.']
  - ['Monthly cohort tables', 'Weekly or monthly cohort tables']
  - ['Build retention and churn curves', 'Chart retention and churn']
  - {scripts/cohorts.py: "if subs.groupby('customer_id').size().max() > 1:\n    subs['cohort'] = subs.groupby('customer_id').start.transform('min')\n"}
  - {config/heatmap.yml: "allow_red_green: false\non_missing_font: fallback\n"}
  - {scripts/engine.py: "if importlib.util.find_spec('pyarrow') is None:\n    raise ImportError('pyarrow is needed to read Parquet')\n"}
  - Warehouse credentials are assumed to be in the environment.
  - Each chart must have a title and the cohort sizes.
  - A member counts as new only once, however often they rejoin.
  - Colour only completed months; leave the current one grey.
  - Kaplan-Meier treats churn as final, so use active-in-month counts when people return.
  - A curve that rises in autumn is not a bug.
  - Billing issues a fresh subscription ID on rejoining. Join on the customer instead.
  - "Does it cope with people who cancel and come back? Yes, and they're shown as a separate band."
  - Future cells are blank, not zero.
  - Don't average percentages across cohorts of different sizes.
  - _We used to keep the examples in a wiki. They're in this folder now._
- name: survey-analysis
  description: Analyse customer survey results and report what matters. Handles rating scales, multiple choice and open-ended answers.
  uses: [Calculating NPS, Cross-tabs by segment, Comparing with the last wave, Making slides of the findings]
  input: What are people saying in the "anything else?" box? About 2,300 comments in column Q.
  expected: [Comments are coded into themes with counts and quotes]
  limits:
  - [', multiple choice and open-ended answers', ' and multiple choice']
  - ['customer survey results', 'the numeric results of customer surveys']
  - ['and open-ended answers.', 'and, for open-ended answers, a response count but no analysis.']
  - ['open-ended answers', 'a maximum of 200 open-ended answers']
  - {scripts/columns.R: "if (question$type == 'free_text') {\n  stop('verbatims are not analysed')\n}\n"}
  - {config/questions.json: "{\"analyse\": [\"likert\", \"single\", \"multi\"], \"ignore\": [\"text\"]}\n"}
  - Every question has to have a fixed list of options.
  - Closed questions only.
  - Responses are presumed to be coded as numbers already; we do no coding.
  - Qualitative material goes to the research team.
  - You'll have to read the comments yourself.
  - What respondents type in their own words isn't examined.
  - "## Status\n\nScores: stable. Cross-tabs: stable. Theme extraction: withdrawn."
  - Weighting now sums to the sample size. Asked about the comment box, say it's beyond the skill.
  - For write-in fields, buy a text analytics product.
  other_limits:
  - Conjoint and MaxDiff studies are not supported.
  - ['Comparing with the last wave', 'Comparing with the last wave, only if the questionnaire is unchanged']
  harmless:
  - ['Calculating NPS', 'Calculating NPS as a whole number, not a percentage']
  - ['open-ended answers', 'free-text comments']
  - ['rating scales, multiple choice', 'rating scales, rankings, multiple choice']
  - ['report what matters', 'report only what matters']
  - ['Making slides of the findings', 'Making slides of the findings, ten at most']
  - {scripts/columns.R: "if (question$type == 'free_text') {\n  themes <- code_in_batches(answers, size = 200)\n}\n"}
  - {scripts/token.R: "if (!nzchar(Sys.getenv('SURVEY_KEY'))) {\n  stop('set SURVEY_KEY to download responses')\n}\n"}
  - {config/spellcheck.json: "{\"check\": [\"titles\", \"notes\"], \"ignore\": [\"NPS\", \"CSAT\"]}\n"}
  - Every chart has to show its base size.
  - Company slide template only.
  - The R packages are presumed to be restored already with `renv::restore()`.
  - Quote a comment only after removing names from it.
  - A word cloud is not an analysis. Build a code frame and count the themes.
  - Don't sample the verbatims; read them all, in batches.
  - Sentiment tools miss sarcasm, so spot-check fifty by eye.
  - Replies like "no" and "n/a" are tallied as having nothing to add.
  - Never tidy up a respondent's wording inside quotation marks.
  - "## Status\n\nScores: stable. Cross-tabs: stable. Theme extraction: out of beta."
  - No pie charts.
- name: kpi-report
  description: Produce the recurring KPI report with period-on-period comparisons. Follows calendar months or a 4-4-5 retail calendar.
  uses: [The monthly board pack, Year-to-date against budget, Explaining a variance, Adding a new metric]
  input: Need P7 vs last year. We're on 4-4-5, fiscal year starts the Sunday nearest 1 Feb.
  expected: [Periods are built from whole fiscal weeks]
  limits:
  - [' or a 4-4-5 retail calendar', '']
  - ['period-on-period comparisons. Follows calendar months or a 4-4-5 retail calendar.', 'month-on-month comparisons. Follows the Gregorian calendar and no other.']
  - ['or a 4-4-5 retail calendar.', '(4-4-5 is on the roadmap).']
  - ['Year-to-date against budget', 'Year-to-date against budget; the year has to begin on 1 January for any report']
  - {scripts/periods.py: "if period.start.day != 1:\n    raise ValueError('reporting periods begin on the first of the month')\n"}
  - {config/calendar.toml: "supported = [\"gregorian\"]\n# 445, 454 and 544 exit with an error\n"}
  - Periods are assumed to end on the last day of a month.
  - This report is only for companies whose books follow the wall calendar.
  - A fixed year-end date is required; floating ones won't do.
  - Week-based fiscal years aren't something we can report on.
  - Retailers with trading periods should ask the BI team for a custom build.
  - Restate your figures into ordinary months, then try again.
  - "> [!CAUTION]\n> If the user talks of P1 to P12 made of whole weeks, do not produce the report."
  - Leap days are handled now; 52/53-week years have been dropped.
  - "Monthly ✔ Quarterly ✔ 4-4-5 ✖"
  other_limits:
  - Real-time dashboards are not built.
  - ['Adding a new metric', 'Adding a new metric, as long as its data is already in the warehouse']
  harmless:
  - ['a 4-4-5 retail calendar', 'any retail calendar (4-4-5, 4-5-4, 5-4-4)']
  - ['Follows calendar months or', 'Is not tied to calendar months, and will just as readily follow']
  - ['Explaining a variance', 'Explaining why a target was missed or beaten']
  - ['the recurring KPI report', 'the recurring two-page KPI report']
  - {scripts/periods.py: "if calendar.kind == '445':\n    start, end = fiscal_weeks(year, period)\nelse:\n    start, end = month_bounds(year, period)\n"}
  - {scripts/refresh.sh: "dbt source freshness || { echo 'Load still running; try again shortly' >&2; exit 1; }\n"}
  - {config/theme.toml: "themes = [\"light\", \"dark\"]\n# a misspelt theme name exits with an error\n"}
  - Readers are assumed to have seen last period's pack.
  - Comment only on movements above five percent; the table shows the rest.
  - A viewer licence for the BI tool is required.
  - Restate the prior year only when it had a 53rd week.
  - "`DATE_TRUNC('month')` is wrong for 4-4-5. Join to the fiscal date table."
  - Never compare a five-week period with a four-week one without showing weekly averages.
  - Go back 364 days, not 365, so that the weekdays line up.
  - "> [!TIP]\n> If the user says P7, print its start and end dates under the title."
  - Metric definitions can't be changed without a note in the pack.
  - Label unaudited figures as such.
  - Keep percent and percentage points distinct.
  - Archive each edition, and don't regenerate old ones.
