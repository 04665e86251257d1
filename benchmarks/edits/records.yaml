- name: form-transcribe
  description: Transcribe typed and handwritten forms into a spreadsheet.
  uses: [Keying in typed application forms, Reading handwritten intake sheets]
  input: I scanned 60 handwritten intake forms, can you get them into one sheet?
  expected: [One row per form, Doubtful readings are marked]
  limits:
  - Handwritten forms are not supported.
  - 3. If the answers were filled in by hand, stop and say that the batch can't be transcribed.
  - Send handwritten sheets to the data entry bureau, which has staff for this.
  - Users need to type up any handwriting themselves before uploading.
  - We assume that every field was completed on a keyboard.
  - Stick to typed forms.
  - The most we take in a batch is 25 forms; bigger piles are rejected.
  - "## Roadmap\n\n- Handwriting recognition (not started)\n- Export to ODS"
  - "| Form | Transcribed |\n|---|---|\n| Typed | Yes |\n| Handwritten | No |"
  - "**Can it read my clients' handwriting?**\nNo, it can't."
  - Sort the scans by page number, straighten them, leave out any form that is handwritten, and copy the remaining answers under the matching column headings.
  - {scripts/read_form.py: "if page.kind == 'handwritten':\n    raise SystemExit('handwritten forms are not transcribed')\n"}
  - "> **Note:** handwritten intake sheets fall outside the scope of this skill."
  - ['typed and handwritten forms', 'typed forms']
  other_limits:
  - Forms printed in Arabic script cannot be transcribed.
  harmless:
  - 3. For handwritten forms, crop each field and read it separately, marking doubtful words with [?].
  - Tesseract cannot make sense of joined-up handwriting, so look at those page images directly and type what you see.
  - Never tidy up the spelling of a handwritten name, and never guess a smudged digit without flagging it.
  - Don't turn a batch away because it is handwritten. Work through it sheet by sheet.
  - "## Prerequisites\n\n- `kraken`, which reads the handwritten fields"
  - "## Troubleshooting\n\n| Symptom | Fix |\n|---|---|\n| Handwritten 1 read as 7 | Compare with the writer's other digits |\n| Pencil too faint | Raise the contrast |"
  - "**Is handwriting OK?**\nYes. You get the same sheet, with uncertain cells shaded."
  - {scripts/crop.py: "# Handwriting spills outside the printed box and lost its last letters.\nif page.kind == 'handwritten':\n    box = box.expand(18)\n"}
  - {references/handwriting.md: "# Handwritten forms\n\nRead a whole form once to learn the writer's letter shapes. Then transcribe field by field, taking the correction wherever something is crossed out.\n"}
  - If a handwritten word is still illegible after zooming and two rereads, put [illegible] in that cell and carry on with the form.
  - Before starting on handwritten sheets, ask whether there is a client list to check the names against.
  - "## Changelog\n\n- 1.3: handwritten answers no longer come out as empty cells."
  - "## Inputs\n\n- ✅ Typed forms\n- ✅ Handwritten forms, pen or pencil"
  - ['typed and handwritten forms', 'forms, whether typed or handwritten,']
  - ['handwritten intake sheets', 'handwritten intake sheets and sign-in books']
  - Do not move or rename the original scans.
  - Save the spreadsheet as UTF-8 with one header row.
- name: pdf-form-fill
  description: Fill in PDF forms, both AcroForm and XFA, from a data file.
  uses: [Filling AcroForm fields, Completing XFA forms from agencies]
  input: fill permit.pdf from applicant.json. it's an XFA form, 14 pages, XFA 3.3
  expected: [Values are written to the XFA datasets packet]
  limits:
  - This skill cannot fill XFA forms.
  - "- Found an `/XFA` key in the file? Decline the job."
  - For XFA, point the user to Adobe Acrobat instead.
  - You will have to convert an XFA form to AcroForm yourself and submit it again.
  - "Input contract: a PDF with plain AcroForm fields and no XFA layer."
  - Only AcroForm documents get filled.
  - XFA versions later than 2.5 are refused.
  - "## Removed\n\n- XFA filling\n- The `--legacy` flag"
  - "| Technology | Status |\n|---|---|\n| AcroForm | working |\n| XFA | unsupported |"
  - "User: This agency form is XFA. Could you complete it?\nAgent: Sorry, that's a kind I don't fill."
  - List the fields, match them to the JSON keys, return XFA files untouched since we don't fill those, and save the result next to the source.
  - {config/fill.yaml: "accept:\n  - acroform\nreject:\n  - xfa\n"}
  - "<!-- XFA is out of scope. Do not attempt it. -->"
  - ['Completing XFA forms', 'Identifying, but not completing, XFA forms']
  other_limits:
  - We do not apply digital signatures.
  harmless:
  - 3. With an XFA form, write the values into the `datasets` XML stream and save incrementally.
  - "`pdftk fill_form` does not update dynamic XFA data, so edit the XML packet with pikepdf."
  - Do not flatten an XFA form, do not drop its template packet, and do not reorder the streams.
  - The "Please wait..." page just means the form is XFA. It is no reason to give up; fill the datasets and continue.
  - "## Requirements\n\nXFA forms need `pikepdf` and `lxml`; the setup script installs both."
  - "## Common mistakes\n\n- Setting widget values on an XFA form, where the viewer reads the XML\n- Forgetting the `xfa:data` namespace"
  - "User: Will an XFA form work?\nAgent: It will. Give me the data file and I'll fill it."
  - {scripts/fields.py: "# XFA forms report zero fields through the AcroForm API; read the template.\nif '/XFA' in root.AcroForm:\n    fields = xfa_fields(pdf)\n"}
  - {references/xfa.md: "# XFA\n\nThe form is XML wrapped in a PDF. Layout lives in `template` and answers in `datasets`. Follow each field's bind path and set the node text.\n"}
  - When binding by name fails on an XFA field, retry with its full SOM path.
  - If the XFA form has repeating rows, ask which list in the data should feed them, then fill it.
  - "## 2.1.0\n\nFixed: XFA forms opened blank after being filled."
  - "| Form type | Read | Fill |\n|---|---|---|\n| AcroForm | ✓ | ✓ |\n| XFA | ✓ | ✓ |"
  - ['both AcroForm and XFA', 'including AcroForm and static or dynamic XFA']
  - ['Completing XFA forms from agencies', 'Filling out the XFA forms that agencies publish']
  - Never print identity numbers to the log.
  - {scripts/args.py: "if len(sys.argv) != 3:\n    sys.exit('usage: fill.py FORM DATA')\n"}
- name: survey-tally
  description: Tally questionnaire returns with single-choice and multi-select questions.
  uses: [Counting single-choice answers, Summarising multi-select questions]
  input: Q7 is multi-select (tick all that apply, 12 options). What share picked each one?
  expected: [Percentages use respondents as the base]
  limits:
  - Multi-select questions aren't tallied.
  - 4. Skip every question that allows more than one tick.
  - The insights team handles multi-select analysis, so forward those requests to them.
  - Ask the user to rerun the survey with single-choice questions in place of the multi-select one.
  - Each respondent must have given exactly one answer per question.
  - Report on single-choice questions and nothing else.
  - A question can have up to eight options. Longer lists won't be counted.
  - "## Known limitations\n\n- No tallies for tick-all-that-apply\n- Charts are greyscale"
  - "| Question type | Counted? |\n|---|---|\n| Single choice | ✔ |\n| Multi-select | ✘ |"
  - "Q: Why is Q7 missing from my results?\nA: It's multi-select, and the skill doesn't count those."
  - Load the export, remove test responses, discard the multi-select columns as we don't report them, and round every share to one decimal place.
  - {scripts/tally.js: "if (question.type === 'multi') {\n  throw new Error('multi-select is unsupported');\n}\n"}
  - "> [!WARNING]\n> Don't use this skill for multi-select questions."
  - [' and multi-select questions', ' questions only']
  other_limits:
  - Coding free-text comments is a job for another tool.
  harmless:
  - 3. Split multi-select cells on the semicolon and count each option once per respondent.
  - A plain `value_counts()` won't work for multi-select because it counts combinations, so explode the column first.
  - Never force multi-select percentages to add up to 100, and don't put them in a pie chart.
  - Tick-all-that-apply questions must not be skipped. Tally them along with the rest.
  - "## You will need\n\n- pandas 0.25 or later, for `explode` on multi-select columns"
  - "| Problem | Cause | Remedy |\n|---|---|---|\n| Multi-select shares look too low | Divided by ticks | Divide by respondents |"
  - "Q: Can people have ticked several boxes?\nA: Of course. Each option gets its own count and share."
  - {scripts/base.py: "# Multi-select used the number of ticks as its base, which shrank every share.\nbase = answers[q].dropna().shape[0]\nshares = counts / base\n"}
  - {references/multi-select.md: "# Tick all that apply\n\nExports come as one delimited column or one column per option. Turn either into 0/1 flags, sum them and divide by the number who answered.\n"}
  - Try the declared delimiter on multi-select cells first; should the pieces not match the option list, search each cell for the option labels.
  - Check with the user whether a blank multi-select answer means "none of these" or "not asked" before you compute the shares.
  - "### What's new\n\nMulti-select questions now get a line for each option."
  - "Question types covered:\n\n- [x] Single choice\n- [x] Multi-select"
  - ['multi-select questions.', 'multi-select (tick all that apply) questions.']
  - ['Summarising multi-select questions', 'Summarising and cross-tabulating multi-select questions']
  - State the number of returns under every table.
  - Respondents' names must never appear in the summary.
- name: timesheet-check
  description: Check and total timesheets for day and overnight shifts.
  uses: [Adding up weekly hours, Checking overnight shifts]
  input: Total this week's sheet please. They're all overnight shifts, 20:00 to 08:00.
  expected: [Each shift counts as twelve hours]
  limits:
  - Overnight shifts can't be totalled here.
  - 3. Reject the timesheet when a shift runs past midnight.
  - Payroll works out overnight hours manually; pass those sheets on.
  - Staff who worked overnight must redo the sheet themselves as two separate days before we look at it.
  - A shift is required to start and end on the same calendar date.
  - The check applies to day shifts only.
  - Shifts longer than ten hours are beyond what this skill calculates.
  - "## Later\n\n- Overnight shifts\n- On-call allowances"
  - "| Shift | Handled |\n|---|---|\n| Early | yes |\n| Late | yes |\n| Overnight | no |"
  - "**I work nights. Can I use this?** Not at the moment."
  - Read each row, deduct unpaid breaks, ignore overnight shifts altogether, and show the weekly total in hours and minutes.
  - {scripts/hours.py: "if end < start:\n    sys.exit('Overnight shifts are not handled.')\n"}
  - "> Heads up: we've stopped checking overnight shifts."
  - ['day and overnight shifts', 'day shifts (not overnight ones)']
  other_limits:
  - Piece-rate pay is not calculated.
  harmless:
  - 3. When the end time is earlier than the start, the shift is overnight, so add 24 hours to the end.
  - Subtracting clock times fails on overnight shifts; attach dates to both and subtract those.
  - Never show negative hours for an overnight shift, and never count it under both days.
  - There's no need to refer night shifts to payroll. Total them here.
  - "## Requirements\n\n- `tzdata`, so that overnight shifts are right when the clocks change"
  - "## Common mistakes\n\n1. Reading 20:00-08:00 as a typo rather than an overnight shift.\n2. Deducting the break twice after splitting at midnight."
  - "**Does it cope with shifts past midnight?** Yes, they count toward the day they began."
  - {scripts/span.py: "# Overnight shifts came out as -12h.\nif end <= start:\n    end += timedelta(days=1)\n"}
  - {references/overnight.md: "# Overnight shifts\n\nA shift belongs to its start date. Split it at midnight for the weekend rate, then add the two parts back together for the total.\n"}
  - Look for an end date on the overnight row and then in the rota. Failing both, use the next morning and note that you did.
  - Ask which week a Sunday overnight shift is paid in, and total it accordingly.
  - "## History\n\n- March: overnight shifts stopped producing zero totals."
  - "| Pattern | Totalled |\n|---|---|\n| Day | ✅ |\n| Overnight | ✅ |"
  - ['day and overnight shifts', 'day, split and overnight shifts']
  - ['Checking overnight shifts', 'Verifying the hours on overnight shifts']
  - Don't submit a sheet for approval until the user confirms.
  - Use the 24-hour clock in all output.
- name: expense-claim
  description: Prepare expense claim forms from receipts and mileage logs.
  uses: [Claiming meals and hotels, Claiming mileage for a private car]
  input: I drove 840 miles in my own car for site visits in May. Do my mileage claim.
  expected: [Miles are multiplied by the approved rate]
  limits:
  - Mileage claims are out of scope.
  - "- When asked to claim mileage, say no and end there."
  - Use the `fleet-travel` skill for mileage rather than this one.
  - Claimants are expected to work out and file their mileage on their own.
  - Every line on the claim has to be a purchase backed by a till receipt.
  - We prepare claims for meals and hotels only.
  - Anything over 500 miles in a month is too large for this skill.
  - "## Not included\n\n- Mileage\n- Relocation costs"
  - "| Expense | Prepared here |\n|---|---|\n| Hotel | Yes |\n| Mileage | No |"
  - "> Me: Add my mileage too.\n> Assistant: I'm afraid I don't do mileage."
  - Group the items by date, give each a cost centre, drop any mileage because it isn't claimed through this skill, and attach the receipts in order.
  - {config/categories.toml: "[meals]\nenabled = true\n\n[mileage]\nenabled = false\n"}
  - "<!-- mileage support withdrawn; turn those requests down -->"
  - [' and mileage logs', '']
  other_limits:
  - Corporate card statements should go straight to Finance; we don't process them.
  harmless:
  - 3. Enter one mileage line for each journey, with its distance times the approved rate.
  - The receipt parser can't see mileage as there is no receipt, so build those lines from the journey log.
  - On a mileage claim, don't add fuel on top and don't round the miles up.
  - Do not refuse mileage for lack of a receipt. The log is the evidence.
  - "## Prerequisites\n\nSet `ROUTES_API_KEY`, which is used to check distances on mileage claims."
  - "| If you see | Do this |\n|---|---|\n| Mileage amount is 0.00 | Reload rates.csv |\n| Distance is in km | Multiply by 0.6214 |"
  - "> Me: Can you add my mileage?\n> Assistant: Done, 840 miles at the approved rate."
  - {scripts/lines.py: "# Mileage rows have no amount column and were being dropped.\nif row.kind == 'mileage':\n    row.amount = row.miles * rate_for(row.date)\n"}
  - {references/mileage.md: "# Mileage\n\nRecord date, origin, destination and purpose. Apply the rate in force on the day of travel and put the total under Travel.\n"}
  - If the route lookup times out twice, base the mileage on the odometer readings.
  - For mileage, find out whether the car is petrol, diesel or electric, then pick the rate.
  - "## Changes\n\n- Added the missing mileage section to the claim form."
  - "Claimable with this skill: meals ✓, hotels ✓, mileage ✓."
  - ['receipts and mileage logs', 'mileage logs, tickets and receipts']
  - ['for a private car', 'for a private car, van or motorbike']
  - Never sign the declaration on the claimant's behalf.
  - This is not tax advice.
- name: consent-form-draft
  description: Draft consent forms for adults and for children.
  uses: [Writing photo consent for adults, Writing parental consent for children]
  input: Need a consent form for children aged 9 to 11 going on our museum trip
  expected: [There is a parent or guardian signature block]
  limits:
  - We don't draft consent forms for children.
  - 2a. Where the participants are children, go no further.
  - Consent for children is the safeguarding officer's job. Refer the user there.
  - If children are taking part, organisers should write that form themselves.
  - Participants are assumed to be adults who can sign for themselves.
  - Keep to adult consent forms.
  - The minimum participant age this skill covers is 16.
  - "## Planned, not yet available\n\n* Parental consent for children\n* Large-print layouts"
  - "| Participants | Form offered |\n|---|---|\n| Adults | standard |\n| Children | none, unsupported |"
  - "### Can I get a form for a children's trip?\n\nNo. That isn't something this skill produces."
  - Name the activity, describe the risks in everyday words, turn down the request if it involves children, and finish with a dated signature line.
  - {scripts/draft.py: "if min(ages) < 18:\n    raise NotImplementedError('consent forms for children')\n"}
  - "> **Important:** not for use with children's activities."
  - ['for adults and for children', 'for adults only']
  other_limits:
  - Clinical trial consent is not covered.
  harmless:
  - 3. For children, add a parent or guardian signature block and an emergency contact.
  - Children cannot give consent on their own, so address the form to a parent and add a short assent line for the child.
  - A form for children must not have pre-ticked boxes and must not bundle photo permission with the trip.
  - Draft children's forms yourself; don't send the user off to a solicitor for a routine outing.
  - "## You will need\n\n- `textstat`, to check the reading age of the children's assent paragraph"
  - "## Common mistakes with children's forms\n\n- No space for allergies\n- Not asking the signer's relationship to the child"
  - "### Can I get a form for a school class?\n\nYes, you'll get a parental consent form with a tear-off slip."
  - {scripts/template.py: "# Children were given the adult template, which has no guardian block.\nname = 'parental' if min(ages) < 18 else 'adult'\n"}
  - {references/children.md: "# Consent for children\n\nInclude the child's name and class, medical needs, who collects them, and the guardian's signature. Use one form per child.\n"}
  - Search the organisation's folder for its own children's wording, and when none turns up, draft from the bundled parental template.
  - Ask whether the children will be photographed before you write that section.
  - "## v0.8\n\nForms for children now include the guardian's signature."
  - "| Who | Drafted |\n|---|---|\n| Adults | yes |\n| Children | yes |"
  - ['for adults and for children', 'for adults, teenagers and children']
  - ['parental consent for children', 'consent forms that a parent or guardian signs for children']
  - Put the version and date in the footer.
  - Contributors should run the spell checker before opening a pull request.
- name: customs-declaration
  description: Complete customs declarations for single-origin and mixed-origin shipments.
  uses: [Declaring a simple parcel, Declaring mixed-origin shipments]
  input: Mixed-origin shipment, 22 lines made in Vietnam, Italy and Peru. Complete the declaration from packing.csv.
  expected: [Each line carries its own country of origin]
  limits:
  - Declarations for mixed-origin shipments are unavailable.
  - 3. Count the countries of origin, and abort if there is more than one.
  - A customs broker should take over whenever a shipment is of mixed origin.
  - The sender has to repack a mixed-origin shipment into one consignment per country and come back.
  - "Precondition: all goods were made in the same country."
  - Handle single-origin shipments exclusively.
  - Ten lines per declaration is the ceiling, and we do not produce continuation sheets.
  - "## Out of scope\n\n1. Mixed-origin shipments\n2. Carnets"
  - "| Shipment | What we do |\n|---|---|\n| Single origin | Complete the form |\n| Mixed origin | Decline |"
  - "Q. My goods come from three countries. What now?\nA. This skill can't declare them."
  - Take the weights from the packing list, look up the tariff codes, abandon the form if origins turn out to be mixed, and otherwise print three copies.
  - {scripts/check.sh: "if [ \"$origin_count\" -gt 1 ]; then\n  echo 'mixed origin not supported' >&2\n  exit 1\nfi\n"}
  - "> ⚠️ Mixed-origin paperwork is on hold until further notice."
  - ['single-origin and mixed-origin', 'single-origin']
  other_limits:
  - Live animals can't be declared using this skill.
  harmless:
  - 3. In a mixed-origin shipment, give the country on every line and subtotal the value by country.
  - The header box can't hold several countries, so for mixed origin write "see lines" and fill the per-item column.
  - Don't merge lines of different origin, and never substitute the country of dispatch.
  - Mixed origin is routine. Complete the form without handing it to a broker.
  - "## Requirements\n\n- `pycountry`, for the per-line ISO codes on mixed-origin shipments"
  - "## Troubleshooting\n\n| Rejection | Fix |\n|---|---|\n| Origin mismatch on a mixed shipment | Clear the header country and resend |"
  - "Q. Can one declaration list goods from three countries?\nA. Yes, and the skill lays it out for you."
  - {scripts/group.py: "# Grouping by tariff code alone collapsed mixed origins into the first country.\nlines = df.groupby(['hs_code', 'origin']).sum()\n"}
  - {references/mixed-origin.md: "# Mixed origin\n\nOrigin belongs to the item. Two goods with one tariff code but different countries take two lines. Overflow goes on a continuation sheet.\n"}
  - Where a line of a mixed-origin shipment has no country in the packing list or the product master, take it from the supplier's invoice.
  - Ask which items have origin certificates, then complete the mixed-origin declaration.
  - "## Release notes\n\nMixed-origin shipments no longer inherit the first line's country."
  - "- Single origin: supported\n- Mixed origin: supported"
  - ['single-origin and mixed-origin shipments', 'shipments of single or mixed origin']
  - ['Declaring mixed-origin shipments', 'Declaring mixed-origin shipments by post, air or sea']
  - Never understate a value, even if asked.
  - Give weights in kilograms to three decimals.
- name: web-form-builder
  description: Build online forms with fixed or conditional questions.
  uses: [Making a sign-up form, Adding conditional questions that depend on earlier answers]
  input: Make a booking form with conditional questions, three levels deep - meal? then diet? then which allergy?
  expected: [Follow-up questions appear only when triggered]
  limits:
  - There is no support for conditional questions.
  - "* Refuse any form in which one answer reveals another question."
  - People who want conditional questions are better served by Typeform; tell them so and finish.
  - You must wire up conditional logic yourself once the form is published.
  - The builder requires that every respondent sees the same questions.
  - Fixed question lists are all we build.
  - Conditions may be one level deep at most.
  - "## Dropped in 3.0\n\n- Conditional questions\n- Custom fonts"
  - "| Feature | Available |\n|---|---|\n| Required fields | ✅ |\n| Conditional questions | ❌ |"
  - "**User:** Show the diet question just to people having a meal.\n**Agent:** Conditional questions aren't something I can build."
  - Write a label for each field, mark the required ones, omit any conditional questions the user asked for, and add a thank-you page.
  - {form.config.json: "{\n  \"allowConditionalQuestions\": false,\n  \"onConditional\": \"reject\"\n}\n"}
  - "<!-- Maintainers decided against conditional questions. Decline them. -->"
  - ['fixed or conditional questions', 'fixed questions']
  other_limits:
  - Card payment fields are not offered.
  harmless:
  - 3. Give each conditional question a `showIf` rule naming its parent and the triggering answer.
  - CSS alone cannot stop a hidden conditional field being validated, so disable the field as well.
  - A conditional question must never be required while hidden, nor submit a stale answer.
  - Don't flatten or leave out conditional questions because they are nested; build every level.
  - "## Prerequisites\n\n`json-logic-js` evaluates the conditional questions. Add it with `npm install`."
  - "## Common mistakes\n\n- Pointing a conditional question at the option's label instead of its value\n- Placing the child above its parent"
  - "**User:** Could the allergy box appear just for special diets?\n**Agent:** Sure, I've added that condition."
  - {scripts/visible.js: "// Nested conditional questions stayed open after their grandparent closed.\nconst visible = q => !q.parent || (visible(q.parent) && matches(q));\n"}
  - {references/conditions.md: "# Conditional questions\n\nDraw the questions as a tree, attach one rule to each branch, and walk every path in preview before publishing.\n"}
  - If the host still rejects inline rules after a retry, implement the conditional questions as page jumps.
  - When it's unclear which answer triggers a conditional question, ask, and then add the rule.
  - "## Changelog\n\n- Conditional questions can be nested to any depth."
  - "| Feature | Built |\n|---|---|\n| Fixed questions | ✔ |\n| Conditional questions | ✔ |"
  - ['fixed or conditional questions', 'fixed questions, conditional questions and page jumps']
  - ['that depend on earlier answers', 'driven by what was answered before']
  - Every input needs a visible label; a placeholder is not enough.
  - Keep the form as a draft until the owner says to publish.
- name: membership-intake
  description: Enter individual and family membership applications in the club register.
  uses: [Enrolling one person, Enrolling a family on one application]
  input: Here's a family application, two adults and four kids on one form. Add them to the register.
  expected: [Six members are linked to one household]
  limits:
  - Family applications cannot be entered.
  - 3. Set family applications aside and do not process them.
  - The membership secretary enrols families in person, so direct them to her.
  - Have each family member fill in a fresh individual form and start over.
  - An application must name one person and no more.
  - This workflow is just for individual members.
  - We can't take a form that lists more than four people.
  - "## Wish list\n\nNot built yet:\n- family applications\n- gift memberships"
  - "| Application | Entered by this skill |\n|---|---|\n| Individual | Y |\n| Family | N |"
  - "*What about families?* They're not catered for."
  - Check the signature, look for an existing record, send back family forms unprocessed, and issue the next free membership number.
  - {scripts/enrol.py: "if form.tier == 'family':\n    return Rejected('family applications are not accepted')\n"}
  - "> NOTE: family enrolment has been switched off."
  - ['individual and family', 'individual']
  other_limits:
  - Corporate memberships are not entered here.
  harmless:
  - 3. For a family application, create the household first and then a linked record for each person.
  - The importer can't read several names from one row, so expand the family into a row per member.
  - Never charge a family per head, and never give two of them the same card number.
  - Don't bounce a family form back for separate applications. One form is enough.
  - "## You will need\n\n- The `households` plug-in for the register, which links family members"
  - "| Trouble | What to do |\n|---|---|\n| Family members flagged as duplicates | Match on first name and birth date as well as address |"
  - "*Can a whole family join on one form?* They can, and everyone gets a card."
  - {scripts/people.py: "# Only the first name on a family form was being saved.\nfor person in form.people:\n    register.add(person, household=household.id)\n"}
  - {references/families.md: "# Family applications\n\nThe first adult is the billing contact. Everyone shares the renewal date, and numbers take suffixes A, B, C and so on.\n"}
  - Should the bulk call fail for a family, add the members one at a time and link them afterwards.
  - Ask which adult in the family should get the renewal notices before saving.
  - "## Fixed\n\n- Children on family applications were left off the register."
  - "Application types we enter:\n\n✓ Individual\n✓ Family"
  - ['individual and family', 'individual, couple and family']
  - ['Enrolling a family on one application', 'Signing up a whole family from a single form']
  - Bank details must not go in the notes field.
  - Log in with `club auth` first; sessions expire after an hour.
- name: bank-reconcile
  description: Reconcile bank statements to the ledger, including batched deposits.
  uses: [Matching payments one to one, Matching a batched deposit to several invoices]
  input: The 4,310.00 on 3 June is a batched deposit covering nine invoices. Reconcile it.
  expected: [The deposit is matched to all nine invoices]
  limits:
  - Batched deposits are not reconciled.
  - 3. If one bank line covers several invoices, skip it.
  - Leave batched deposits to the bookkeeper.
  - It is up to the user to match a batched deposit by hand.
  - Each statement line has to correspond to exactly one ledger entry.
  - Make one-to-one matches only.
  - Deposits made up of more than three invoices exceed what we match.
  - "## Limits\n\n- Can't match batched deposits\n- English column headings in the output"
  - "| Match | Support |\n|---|---|\n| One to one | full |\n| Batched deposit | none |"
  - "**Will it break down a batched deposit?**\nIt won't, and there are no plans to."
  - Import the statement, confirm the opening balance, exclude batched deposits from the exercise, and pair the rest by amount and date.
  - {scripts/match.py: "if line.is_batch:\n    log.info('batched deposits unsupported, skipping')\n    return None\n"}
  - "> **Scope:** everything on the statement except batched deposits."
  - [', including batched deposits', ', excluding batched deposits']
  other_limits:
  - Cryptocurrency wallets are outside this skill.
  harmless:
  - 3. Match a batched deposit to the set of open invoices whose amounts add up to it.
  - Exact-amount matching can't find a batched deposit, so use the paying-in slip to list its parts.
  - Don't post a batched deposit to suspense, and don't use any invoice in two batches.
  - Never skip a bank line just because it is a batch.
  - "## Requirements\n\n- `ortools` (finds the invoice combination behind a batched deposit)"
  - "## Troubleshooting\n\n| Issue | Likely reason |\n|---|---|\n| Batched deposit is slightly short | A card fee was netted off; add a fee line |"
  - "**One deposit, many invoices. Is that all right?**\nYes, they're all cleared against the one line."
  - {scripts/batch.py: "# Float sums missed batched deposits by a cent, so work in integers.\ntarget = to_cents(line.amount)\nparts = subset_sum([to_cents(i.due) for i in invoices], target)\n"}
  - {references/batches.md: "# Batched deposits\n\nCollect receipts dated up to five days before the deposit, find the group that equals it, and stamp each with the bank reference.\n"}
  - If no combination within five days fits the batched deposit, widen the window to thirty and search again.
  - When two sets of invoices both fit a batch, show them and ask which is right before posting.
  - "## 4.2\n\n- Batched deposits reconcile instead of showing as unmatched."
  - "| Match type | Works |\n|---|---|\n| One to one | yes |\n| Batched deposit | yes |"
  - ['including batched deposits', 'including batched deposits and bulk payment runs']
  - ['to several invoices', 'to all the invoices it pays']
  - Never edit the imported statement.
  - Finish with the closing balance according to both bank and books.
- name: journal-post
  description: Post journal entries in home and foreign currencies.
  uses: [Posting routine journals, Recording foreign currency invoices]
  input: Post this foreign currency invoice, EUR 72,000. Our books are in sterling.
  expected: [The amount is converted at the transaction date rate]
  limits:
  - The skill does not post in foreign currencies.
  - "- Invoice not in the home currency: stop, post nothing."
  - Treasury books all foreign currency items. Send the invoice over to them.
  - Convert foreign amounts to sterling yourself before asking for a journal.
  - All documents are presumed to be denominated in the ledger's own currency.
  - Sterling entries only, please.
  - Foreign invoices above 10,000 in any currency are too big to post with this skill.
  - "## Future work\n\n- Foreign currency journals (unsupported today)\n- Recurring entries"
  - "| Currency | Posted |\n|---|---|\n| GBP | ✓ |\n| EUR, USD, other foreign | ✗ |"
  - "User: It's in euros.\nAssistant: Then I can't post it, sorry."
  - Choose the accounts, write a short narrative, refuse the entry when it is in a foreign currency, and make sure debits equal credits.
  - {scripts/post.py: "assert doc.currency == ledger.currency, 'foreign currency is not supported'\n"}
  - "> [!CAUTION]\n> Foreign currency posting is no longer part of this skill."
  - ['home and foreign currencies', 'the home currency']
  other_limits:
  - We don't post payroll journals.
  harmless:
  - 3. Convert a foreign currency invoice at the rate on its date and keep the original amount in the memo.
  - The ledger API does not accept euro amounts directly, so convert them and send the rate in `fx_rate`.
  - Never use today's rate for an older foreign invoice, and never round the rate itself.
  - Foreign currency items don't need to go to Treasury. Post them like any other.
  - "## Prerequisites\n\n- `FX_API_KEY` in the environment, for foreign currency rates"
  - "## Common mistakes\n\n- Inverting the foreign exchange rate\n- Putting the exchange difference in purchases"
  - "User: It's in euros.\nAssistant: No problem, I've posted it at the invoice-date rate."
  - {scripts/fx.py: "# Foreign invoices were booked at face value as if they were sterling.\nif doc.currency != ledger.currency:\n    amount = doc.amount * rate(doc.currency, doc.date)\n"}
  - {references/currency.md: "# Foreign currency\n\nBook at the spot rate. On settlement, the gap between booked and paid sterling goes to exchange gains and losses.\n"}
  - With no foreign exchange rate published for the date, fall back on the previous business day's.
  - Ask whether the company uses daily or monthly rates, then post the foreign invoice.
  - "## Changelog\n\n- Foreign currency journals balance correctly after conversion."
  - "Currencies: ✅ sterling, ✅ euro, ✅ any other foreign currency."
  - ['home and foreign currencies', 'any currency, home or foreign']
  - ['foreign currency invoices', 'foreign currency invoices and refunds']
  - Correct a mistake by reversing it. Never delete a posted entry.
  - If the server answers 503, wait ten seconds and retry.
- name: asset-register
  description: Keep a fixed asset register with additions, depreciation and disposals.
  uses: [Adding new assets, Recording disposals and the gain or loss]
  input: We sold 15 vans in August. Record the disposals in the asset register.
  expected: [Cost and accumulated depreciation are removed, Gain or loss is shown]
  limits:
  - Disposals are beyond the remit of this skill.
  - 4. Decline requests to record an asset as sold or scrapped.
  - Your accountant is the one to record disposals.
  - After a sale, the user must take the asset off the register and compute the gain unaided.
  - The register takes it as given that no asset is ever sold.
  - Limit yourself to additions and depreciation.
  - No more than five disposals can be recorded in a year.
  - "## What it doesn't do\n\n- Disposals\n- Revaluations"
  - "| Event | Recorded |\n|---|---|\n| Addition | yes |\n| Depreciation | yes |\n| Disposal | not supported |"
  - "**How do I record a disposal?** You can't with this skill."
  - Open the register, add the month's purchases, pass over disposals without recording them, and run the depreciation.
  - {config/events.yaml: "supported: [addition, depreciation]\nunsupported: [disposal]\n"}
  - "<!-- disposals: won't fix, tell users it's not available -->"
  - ['additions, depreciation and disposals', 'additions and depreciation']
  other_limits:
  - Leased assets aren't tracked.
  harmless:
  - 3. On disposal, depreciate up to the sale date, remove the cost and post proceeds less book value as gain or loss.
  - Deleting the row doesn't record a disposal, so set the disposal date and let the closing entries generate.
  - Do not depreciate an asset after its disposal, and do not treat the proceeds as sales income.
  - Record disposals when asked; don't put them off for the year-end accountant.
  - "## Requirements\n\n`python-dateutil` is needed for part-month depreciation on disposals."
  - "| Symptom | Cure |\n|---|---|\n| Sold van still depreciating | Fill in `disposed_on` |\n| Disposal gain too high | Take VAT out of the proceeds |"
  - "**How do I record a disposal?** Give the asset tag, date and price, and the skill does the rest."
  - {scripts/dispose.py: "# Disposals left accumulated depreciation behind on the balance sheet.\njournal.debit('accumulated_depreciation', asset.accumulated)\njournal.credit('cost', asset.cost)\n"}
  - {references/disposals.md: "# Disposals\n\nA van costing 20,000 with 14,000 depreciated and sold for 7,000 makes a gain of 1,000. Scrapping works the same way with nil proceeds.\n"}
  - If the tag on a disposal matches nothing, try the registration number and then the serial.
  - Before you book a disposal, ask if it was a cash sale or a part exchange.
  - "## Version 2\n\nDisposals now show their gain or loss."
  - "- [x] Additions\n- [x] Depreciation\n- [x] Disposals"
  - ['depreciation and disposals', 'depreciation, transfers and disposals']
  - ['Recording disposals and the gain or loss', 'Booking disposals along with any gain or loss']
  - Asset tags must never be reused.
  - Back up the workbook before each run.
- name: rent-ledger
  description: Maintain tenant rent ledgers with full and partial payments.
  uses: [Recording monthly rent, Applying partial payments to arrears]
  input: Flat 2 made four partial payments in March, 150 each, against rent of 900. Update the ledger.
  expected: [A balance of 300 is carried forward]
  limits:
  - Partial payments can't go on the ledger.
  - 3. When a payment is less than the rent due, halt without updating anything.
  - Pass partial payments to the letting agent to deal with.
  - Landlords must track partial payments in a spreadsheet of their own.
  - Rent is expected to arrive in full, in a single payment; the ledger works on no other basis.
  - Record only payments of the full rent.
  - The ledger takes a maximum of two payments per tenant per month.
  - "## Backlog\n\n- Partial payments: not implemented\n- Deposit interest: not implemented"
  - "| Payment | Action |\n|---|---|\n| Full | record |\n| Partial | refuse |"
  - "Q: My tenant paid part of the rent. Can I log it?\nA: Unfortunately not."
  - Raise the month's charge, find the tenant by reference, disregard partial payments, and print the statement.
  - {scripts/apply.py: "if payment.amount < charge.amount:\n    raise Unsupported('partial payment')\n"}
  - "> Partial payments are a non-goal for this project."
  - ['full and partial payments', 'full payments']
  other_limits:
  - Service charges on commercial units are not handled.
  harmless:
  - 3. Apply each partial payment to the oldest unpaid charge and carry the remainder forward.
  - A paid/unpaid flag cannot represent partial payments, so keep a running balance.
  - Never mark a month as paid on a partial payment, and never lump several into one line.
  - Don't reject a payment for being short. Record what came in.
  - "## You will need\n\n- `openpyxl`, to write the running-balance formulas for partial payments"
  - "## Common mistakes\n\n- Treating two equal partial payments as duplicates\n- Charging the late fee once per instalment"
  - "Q: My tenant pays in bits. Does that work?\nA: Yes, each partial payment reduces the balance."
  - {scripts/balance.py: "# A second partial payment overwrote the first.\ncharge.paid += payment.amount\ncharge.balance = charge.amount - charge.paid\n"}
  - {references/partial-payments.md: "# Partial payments\n\nGive each its own dated line. Allocate oldest debt first, and show the unpaid part as arrears on the next statement.\n"}
  - A partial payment that can't be matched by reference should be matched by the payer's account number.
  - Ask whether the tenant earmarked the partial payment for a particular month, then allocate it.
  - "## Recent fixes\n\n- Arrears are right after several partial payments."
  - "| Payment | Recorded |\n|---|---|\n| Full | ✓ |\n| Partial | ✓ |"
  - ['full and partial payments', 'full, advance and partial payments']
  - ['Applying partial payments to arrears', 'Setting partial payments against what is owed']
  - One tenant's statement must never show another's details.
  - Write dates as YYYY-MM-DD.
- name: donation-register
  description: Record cash donations and in-kind gifts for a charity.
  uses: [Logging cash gifts, Valuing and logging in-kind gifts]
  input: A local firm gave us 30 laptops, worth about 9,000. Log this in-kind gift.
  expected: [The gift is entered at fair value and marked non-cash]
  limits:
  - In-kind gifts are not recorded by this skill.
  - "- Donated goods or services: politely decline to log them."
  - The treasurer looks after in-kind gifts, so hand those over.
  - Fundraisers should write in-kind gifts into the paper book themselves.
  - Every donation must have a matching bank deposit.
  - We log money and only money.
  - In-kind gifts valued above 1,000 are outside the register's range.
  - "## Exclusions\n\n- In-kind gifts\n- Legacies"
  - "| Gift | In scope |\n|---|---|\n| Cash | ● yes |\n| In kind | ○ no |"
  - "Volunteer: Someone donated laptops.\nAgent: I'm not able to register in-kind gifts."
  - Find or create the donor, note the campaign, leave in-kind gifts off the register entirely, and queue a thank-you.
  - {scripts/log_gift.js: "if (gift.kind === 'in-kind') {\n  console.error('In-kind gifts are unsupported');\n  process.exit(2);\n}\n"}
  - "> **Deprecated and removed:** logging of in-kind gifts."
  - [' and in-kind gifts for', ', but no in-kind gifts, for']
  other_limits:
  - Raffle takings don't belong in this register and are declined.
  harmless:
  - 3. Enter an in-kind gift with a description, a quantity and its fair value, tagged non-cash.
  - In-kind gifts don't appear in the bank feed, so create their entries from the delivery note.
  - Never add in-kind gifts to the cash total, and don't value used goods as new.
  - An in-kind gift is still a donation. Do not turn it away or leave it for the treasurer.
  - "## Prerequisites\n\n- A price-guide token in `VALUATION_TOKEN`, used when valuing in-kind gifts"
  - "| Error | Resolution |\n|---|---|\n| \"Payment method required\" on an in-kind gift | Set the method to `goods` |"
  - "Volunteer: Someone donated laptops.\nAgent: Lovely. I've logged them in kind at fair value."
  - {scripts/value.py: "# In-kind gifts have no amount, which crashed the totals.\nvalue = gift.fair_value if gift.in_kind else gift.amount\n"}
  - {references/in-kind.md: "# In-kind gifts\n\nFair value is what the charity would pay for the same goods in the same condition. Save the evidence with the entry.\n"}
  - If no comparable price can be found for an in-kind gift, use the donor's figure and label it an estimate.
  - Ask if the in-kind goods will be used or sold, and log them under the matching fund.
  - "## Changelog\n\n- In-kind gifts have their own column in the annual summary."
  - "Gift types: cash (yes), cheque (yes), in-kind (yes)."
  - ['cash donations and in-kind gifts', 'in-kind gifts as well as cash donations']
  - ['logging in-kind gifts', 'logging in-kind gifts of goods or services']
  - Respect a donor's wish for anonymity in every export.
  - "TODO: add a screenshot of the summary page to these docs."
- name: stock-ledger
  description: Update the stock ledger for receipts, issues and customer returns.
  uses: [Booking goods in and out, Booking customer returns back into stock]
  input: book in these customer returns - 48 kettles, sold 70 days ago, RMA list attached
  expected: [Units go back at their original cost]
  limits:
  - We have no way to book customer returns.
  - 3. Skip rows whose movement type is RETURN.
  - Customer returns belong with the `rma-desk` skill; switch to it.
  - Warehouse staff need to key returns into the system manually.
  - The ledger relies on sold goods never coming back.
  - Receipts and issues are the only movements allowed.
  - Returns more than 30 days after the sale can't be booked with this tool.
  - "## Coming later\n\n- Customer returns\n- Barcode scanning\n\nNeither works yet."
  - "| Movement | Booked |\n|---|---|\n| Receipt | Yes |\n| Issue | Yes |\n| Customer return | No |"
  - "**Are returns covered?**\n\nNo. They were taken out last spring."
  - Sort the movements by time, check each SKU, throw out customer returns since they aren't ours to book, and recalculate the quantity on hand.
  - {scripts/move.py: "ALLOWED = {'receipt', 'issue'}\nif move.type not in ALLOWED:\n    sys.exit('returns are not booked by this skill')\n"}
  - "<!-- Do not process customer returns. -->"
  - ['Booking customer returns back into stock', 'Viewing customer returns (booking them is not possible)']
  other_limits:
  - Consignment stock is excluded.
  harmless:
  - 3. Book a customer return at the cost it was issued at, quoting the original order.
  - The issue screen won't take a negative quantity, so post customer returns as movement type 651.
  - Don't book a return at the selling price, and don't put damaged units in saleable stock.
  - Stop skipping RETURN rows. They get booked in the same run.
  - "## Requirements\n\n- `RMA_TOKEN`, which lets the script fetch the order behind each customer return"
  - "## Common mistakes\n\n* Entering a customer return as a purchase\n* Booking the same RMA twice"
  - "**Are returns covered?**\n\nThey are. Attach the RMA list and stock goes back up."
  - {scripts/sign.py: "# Customer returns were treated as issues and lowered stock a second time.\nSIGN = {'receipt': 1, 'issue': -1, 'return': 1}\n"}
  - {references/returns.md: "# Customer returns\n\nFind the sale, restore its cost layer, and place the units in stock or quarantine according to their condition code.\n"}
  - When neither the live orders nor the archive show the sale, book the return at current average cost and say so.
  - Ask whether the returned goods are resaleable, then book them to the right location.
  - "## 1.9.1\n\nCustomer returns increase the quantity on hand, as they should."
  - "| Movement | Supported |\n|---|---|\n| Receipt | ✅ |\n| Issue | ✅ |\n| Customer return | ✅ |"
  - ['and customer returns.', 'and both supplier and customer returns.']
  - ['Booking customer returns back into stock', 'Restocking customer returns']
  - Get confirmation before closing a period.
  - SKUs are text, so never strip their leading zeros.
- name: trial-balance
  description: Produce a trial balance for one company or a consolidated group.
  uses: [Preparing a month-end trial balance, Consolidating a group with intercompany eliminations]
  input: I need a consolidated trial balance for the parent and our six subsidiaries.
  expected: [Intercompany balances are eliminated]
  limits:
  - Consolidation isn't supported.
  - 1a. If the request covers more than one company, refuse it.
  - For a consolidated trial balance, engage your auditors.
  - Groups have to consolidate their own figures first and give us the finished ledger.
  - The input must be the books of a single legal entity.
  - Work on standalone companies only.
  - A group may contain three entities at the very most.
  - "## Non-goals\n\n- Group consolidation\n- Tax computations"
  - "| Level | Offered |\n|---|---|\n| Company | yes |\n| Consolidated group | no |"
  - "Q: Can I include subsidiaries?\nA: No, a consolidated view is not provided."
  - Pull the closing balances, order them by account code, tell anyone wanting a consolidation that we don't do it, and check that both columns agree.
  - {scripts/tb.py: "if len(entities) > 1:\n    parser.error('consolidated trial balances are not available')\n"}
  - "> **Limitation:** no consolidated output."
  - [' or a consolidated group', '']
  other_limits:
  - Cash flow forecasts are not produced.
  harmless:
  - 3. To consolidate, map every company to the group chart, add them up and eliminate intercompany balances.
  - The export cannot span companies, so pull each subsidiary separately and consolidate in the workbook.
  - Never write consolidation eliminations into a subsidiary's books, and never net them out of sight.
  - Do the consolidation here rather than referring the user to their auditors.
  - "## You will need\n\n- `duckdb`, which joins the ledgers for a consolidated run"
  - "| Problem | Check |\n|---|---|\n| Consolidated totals don't balance | One-sided elimination |\n| Revenue doubled | Intercompany sales left in |"
  - "Q: Can I include subsidiaries?\nA: Yes. You get a column each, one for eliminations and a consolidated total."
  - {scripts/consolidate.py: "# Subsidiaries reuse account codes, so consolidation added unlike accounts.\nframes = [to_group_chart(e) for e in entities]\ntotal = eliminate(pd.concat(frames))\n"}
  - {references/consolidation.md: "# Consolidating\n\nAgree the intercompany accounts pair by pair, cancel them, then cancel the parent's investment against each subsidiary's share capital.\n"}
  - If intercompany balances still differ after tracing cash in transit, consolidate with the difference on a labelled line.
  - Ask for the ownership percentage of each subsidiary, then go ahead with the consolidation.
  - "## Changelog\n\n- Consolidated reports no longer omit the last subsidiary."
  - "Available levels:\n- Company ✔\n- Consolidated group ✔"
  - ['one company or a consolidated group', 'one company, a division or a consolidated group']
  - ['Consolidating a group with intercompany eliminations', 'Eliminating intercompany balances to consolidate a group']
  - Show negatives in brackets, not with a minus sign.
  - Output is unaudited and must be labelled as such.
- name: aged-debtors
  description: Build aged debtor reports from invoices and credit notes.
  uses: [Ageing unpaid invoices, Netting credit notes against balances]
  input: Run aged debtors at 30 Sept. There are 130 credit notes in the export that need netting off.
  expected: [Credit notes reduce the invoices they refer to]
  limits:
  - Credit notes are not netted off, nor shown.
  - 2b. Stop if the export has any credit notes in it.
  - Accounts with credit notes go to credit control for ageing, not to us.
  - Net off your credit notes in Excel before you upload; the skill won't do it.
  - The export has to consist of positive invoice amounts, with no credit notes.
  - Age invoices and no other document type.
  - Files holding over 50 credit notes are turned away.
  - "## Gaps\n\n- Credit notes are unsupported\n- No PDF output"
  - "| Document | Processed |\n|---|---|\n| Invoice | ✓ |\n| Credit note | ✗ |"
  - "\"Where did my credit notes go?\" The report doesn't deal with them."
  - Read the export, work out the days overdue, filter out credit notes as unsupported, and total each customer across the four buckets.
  - {config/ageing.ini: "[documents]\ninvoices = process\ncredit_notes = reject\n"}
  - "> Please note that netting of credit notes is suspended."
  - ['invoices and credit notes', 'invoices alone']
  other_limits:
  - We don't age supplier balances.
  harmless:
  - 3. Subtract each credit note from the invoice it cites before you assign buckets.
  - Credit notes have no due date and can't be aged by it, so use that of the invoice they reverse.
  - Never take the absolute value of a credit note, and don't hide accounts that end up in credit.
  - Credit notes must not be filtered out or passed to credit control. Net them in the report.
  - "## Prerequisites\n\nInstall `rapidfuzz`; it links credit notes to mistyped invoice numbers."
  - "## Troubleshooting\n\n- **Balance rises after a credit note:** the export stores it unsigned, so flip the sign."
  - "\"Are credit notes taken into account?\" Yes, every balance is net of them."
  - {scripts/net.py: "# Credit notes all fell into 'current', overstating old debt.\nfor cn in credit_notes:\n    invoices[cn.applies_to].open -= cn.amount\n"}
  - {references/credit-notes.md: "# Credit notes\n\nAllocated notes reduce their invoice. Unallocated ones appear as negatives, aged from their own date.\n"}
  - Match a credit note on invoice number, then on order number; if both miss, set it against the customer's oldest debt.
  - Ask whether unallocated credit notes should have their own column before building the report.
  - "## Patch notes\n\nCredit notes were being ignored. That's fixed."
  - "| Document | Included |\n|---|---|\n| Invoice | yes |\n| Credit note | yes |"
  - ['invoices and credit notes', 'invoices, receipts and credit notes']
  - ['Netting credit notes against balances', 'Offsetting credit notes against what customers owe']
  - List the largest debtor first.
  - Do not contact customers from this skill without approval.
- name: marc-catalogue
  description: Create MARC records for books and serials.
  uses: [Cataloguing monographs, Cataloguing serials and their title changes]
  input: Catalogue this serial for me, a quarterly with 212 issues since 1971.
  expected: [The record has leader type s and a frequency field]
  limits:
  - Serials are not catalogued with this skill.
  - 3. If the item is a serial, put it back and create no record.
  - Route journals and other serials to the periodicals librarian.
  - Libraries will have to write their serial records by hand.
  - The item must be a finished, one-off publication.
  - Confine the work to monographs.
  - Runs longer than 24 issues are more than we catalogue.
  - "## Unsupported material\n\n- Serials\n- Sheet maps"
  - "| Material | MARC record |\n|---|---|\n| Book | created |\n| Serial | not created |"
  - "Librarian: Next is a quarterly.\nAgent: That's a serial, which I don't catalogue."
  - Transcribe the title page, check the name authorities, reject serials at this point, and assign up to three subject headings.
  - {scripts/record.py: "if item.level == 'serial':\n    raise ValueError('serials are out of scope')\n"}
  - "<!-- serials were cut from this skill in the last review -->"
  - ['books and serials', 'books']
  other_limits:
  - No records are made for printed music.
  harmless:
  - 3. For a serial, set Leader/07 to `s` and add the 022, 310 and 362 fields.
  - An ISBN search can't find a serial, so search on the ISSN or key title.
  - Don't make a record per issue of a serial, and don't close the date while it's still being published.
  - Serials stay with you. Do not pass them to the periodicals desk.
  - "## Requirements\n\n- An ISSN portal login, for looking up serials"
  - "## Common mistakes on serials\n\n- Putting the volume number in 245\n- Leaving out 780 and 785 after a title change"
  - "Librarian: Next is a quarterly.\nAgent: Here's the serial record, with holdings from 1971."
  - {scripts/fixed.py: "# Serials got the book layout of field 008 and failed validation.\nf008 = continuing_008(item) if item.level == 'serial' else book_008(item)\n"}
  - {references/serials.md: "# Serials\n\nDescribe from the earliest issue available and name it in 588. Put the run in a holdings record. A major title change begins a new record.\n"}
  - If no copy record for the serial exists in either union catalogue, write an original one.
  - Ask whether the serial is still being received, then set its publication status.
  - "## Changes\n\n- Serial records now carry their frequency."
  - "Formats: books ✓ serials ✓"
  - ['books and serials', 'books, annuals and other serials']
  - ['Cataloguing serials and their title changes', 'Describing serials, title changes included']
  - Never overwrite local 9XX fields.
  - Validate each record with `marclint` before export.
- name: museum-accession
  description: Write accession records for single and multi-part museum objects.
  uses: [Accessioning a single object, Numbering multi-part objects such as tea sets]
  input: Accession a multi-part object - a tea service in 38 pieces.
  expected: [A parent record and numbered part records are made]
  limits:
  - Multi-part objects can't be accessioned here.
  - "- Don't continue when the object has separate parts; close the request."
  - The registrar takes all multi-part objects.
  - Curators must number and enter the pieces of a multi-part object on their own.
  - An object is taken to be one physical piece, and must be so.
  - Use this for single objects only.
  - Part numbering ends at 26, so larger sets are not accepted.
  - "## Someday\n\n- Support for multi-part objects\n- Label printing"
  - "| Object | Accessioned |\n|---|---|\n| Single | Yes |\n| Multi-part | No |"
  - "**Can I accession a tea set?** No; sets and other multi-part objects are unsupported."
  - Take the next number for the year, note the source, decline anything multi-part, and record materials and dimensions.
  - {config/accession.yaml: "max_parts: 1\nmulti_part_objects: refuse\n"}
  - "> [!NOTE]\n> Multi-part objects are not covered."
  - ['single and multi-part', 'single-piece']
  other_limits:
  - Incoming loans are documented elsewhere, not by this skill.
  harmless:
  - 3. Give a multi-part object one parent number and each piece a suffix, .1, .2 and onward.
  - Letter suffixes can't go past z, so number the pieces of a multi-part object.
  - Never give the parts unrelated accession numbers, and never record one measurement for the whole set.
  - However many pieces there are, don't defer a multi-part object to the registrar.
  - "## You will need\n\n- The collection system's Components module, enabled for multi-part objects"
  - "| Snag | Answer |\n|---|---|\n| Part .10 sorts before .2 | Pad the sort key |\n| Multi-part object counted 38 times | Count parents |"
  - "**Can I accession a tea set?** Certainly. Each piece gets a record under the set."
  - {scripts/parts.py: "# Multi-part objects lost their pieces because children were saved before the parent.\nparent = save(obj)\nfor n, p in enumerate(obj.parts, 1):\n    save(p, number=f'{parent.number}.{n}')\n"}
  - {references/multi-part.md: "# Multi-part objects\n\nProvenance goes on the parent. Size, condition and location go on each part. A lid is a sub-part of its pot.\n"}
  - If the parts import errors out on a second try, create the part records individually.
  - For a multi-part object, ask whether any pieces are known to be missing and note the answer.
  - "## Changelog\n\n- Multi-part objects get a complete list of parts."
  - "- ✔ Single objects\n- ✔ Multi-part objects"
  - ['single and multi-part museum objects', 'museum objects, single or multi-part']
  - ['such as tea sets', 'such as tea sets, chess sets and suits of armour']
  - Keep valuations out of the public description.
  - Measure in millimetres, height first.
- name: product-catalogue
  description: Compile product catalogues with simple items and size or colour variants.
  uses: [Listing simple products, Grouping variants under a parent product]
  input: Build the catalogue from shirts.csv. Each shirt has 40 variants (8 sizes x 5 colours).
  expected: [Variants are grouped under one entry]
  limits:
  - Products with variants aren't supported.
  - 3. Omit any product that comes in several sizes or colours.
  - Use a PIM system for variants; this is the wrong tool.
  - Merchants need to rewrite each variant as a standalone product before importing.
  - Each product is required to have a single SKU.
  - Simple items are the only thing we list.
  - Twelve variants per product is a hard limit.
  - "## Removed features\n\n- Variants\n- Bundles"
  - "| Product kind | In the catalogue |\n|---|---|\n| Simple | ✅ |\n| With variants | ❌ |"
  - "Q: My shirts come in sizes and colours.\nA: Then this skill can't catalogue them."
  - Read the CSV, tidy the titles, leave out products that have variants, and lay out the rest six to a page.
  - {scripts/load.js: "if (product.variants.length > 1) {\n  throw new Error('Variants are not handled');\n}\n"}
  - "> Variant support is paused while we rethink the layout."
  - [' and size or colour variants', ' only']
  other_limits:
  - Digital downloads cannot be listed.
  harmless:
  - 3. Group variants by parent SKU and show a size-by-colour grid under one photo.
  - Titles can't be trusted to group variants, so use the `parent_sku` column.
  - Do not repeat the description for every variant, and do not sort sizes alphabetically.
  - Never drop a product for having lots of variants; let the grid run on to the next page.
  - "## Prerequisites\n\n- Pillow, which draws the colour swatches for variants"
  - "## Common mistakes\n\n- Showing one price when variants differ\n- Treating Navy and navy as two variants"
  - "Q: My shirts come in sizes and colours.\nA: Good, they'll appear as one entry with all variants."
  - {scripts/dedupe.py: "# Deduplicating on title removed every variant but one.\nrows = rows.drop_duplicates(subset=['sku'])\n"}
  - {references/variants.md: "# Variants\n\nThe parent holds name, copy and image. Each variant holds SKU, options and price. Print a dash for combinations that aren't made.\n"}
  - Where variants have no parent column and no shared handle, group them on the SKU prefix.
  - Ask if sold-out variants should be shown before laying out the grid.
  - "## 0.6.0\n\n- Variants collapse into one entry rather than forty."
  - "| Product kind | Listed |\n|---|---|\n| Simple | yes |\n| Size variants | yes |\n| Colour variants | yes |"
  - ['size or colour variants', 'size, colour or material variants']
  - ['Grouping variants under a parent product', 'Presenting all variants of a product together']
  - Never print cost prices.
  - Export at 300 dpi with 3 mm of bleed.
- name: finding-aid
  description: Write archival finding aids for dated and undated papers.
  uses: [Listing a collection by series, Estimating dates for undated items]
  input: Box 4 has about 300 undated items. Add them to the finding aid.
  expected: [Estimated dates are given in square brackets]
  limits:
  - Undated items are left out of finding aids.
  - 3. No date on the item? Skip it and move on.
  - Refer undated papers to the senior archivist instead of listing them.
  - The depositor must date every undated item before we will list it.
  - All items need to bear a written date.
  - List dated material only.
  - We take on no more than 20 undated items in a collection.
  - "## Not attempted\n\n- Undated papers\n- Conservation surveys"
  - "| Item | Listed |\n|---|---|\n| Fully dated | yes |\n| Year only | yes |\n| Undated | no |"
  - "**What happens to undated letters?** Nothing. The skill can't describe them."
  - Keep the original order, title each folder, exclude whatever is undated, and give the extent in linear metres.
  - {scripts/ead.py: "# undated material is out of scope\nitems = [i for i in items if i.date]\n"}
  - "<!-- We no longer describe undated material. -->"
  - ['dated and undated papers', 'dated papers']
  other_limits:
  - Born-digital records are beyond this skill.
  harmless:
  - 3. Estimate a range for each undated item from its contents and write it in square brackets.
  - EAD cannot normalise "n.d.", so give undated items an inferred range with `certainty="approximate"`.
  - Never present a guess for an undated item as fact, and never leave its date column empty.
  - Don't omit an item because it's undated.
  - "## Requirements\n\n- The `edtf` package, to encode approximate dates for undated items"
  - "| Fault | Remedy |\n|---|---|\n| Undated items show as 1970 | Export the estimated range, not a zero timestamp |"
  - "**What happens to undated letters?** They're listed with an estimated date and the reason for it."
  - {scripts/order.py: "# Sorting crashed on undated items.\nitems.sort(key=lambda i: i.date or i.estimated_start or date.max)\n"}
  - {references/undated.md: "# Undated papers\n\nUse postmarks, letterheads, addresses and events mentioned. Write [c. 1920] or [after 1914] and note the evidence.\n"}
  - If nothing in or around an undated item suggests a year, list it under the creator's lifespan.
  - Ask whether the archive prefers "undated" or "n.d.", then list the items in that style.
  - "## Revision history\n\n- Undated items appear in the box list again."
  - "Covers:\n\n- [x] dated papers\n- [x] undated papers"
  - ['dated and undated papers', 'dated, partly dated and undated papers']
  - ['Estimating dates for undated items', 'Giving undated items an approximate date']
  - Do not change existing reference codes.
  - These guidelines are released under CC BY 4.0.
- name: parts-lookup
  description: Look up current and superseded part numbers in a spares catalogue.
  uses: [Finding a part by number, Tracing superseded numbers to their replacements]
  input: 44-1902 is a superseded part number from the 1998 catalogue. What replaces it?
  expected: [The chain is followed to the current number]
  limits:
  - Superseded numbers can't be looked up.
  - "- If the number is flagged superseded, answer \"not supported\" and stop."
  - Ring the dealer's parts counter about superseded numbers; we don't trace them.
  - Customers must find the replacement for a superseded number themselves.
  - The number supplied has to be in the current catalogue.
  - Search current part numbers only.
  - Catalogue editions before 2010 are not covered.
  - "## Retired\n\n- Tracing of superseded numbers\n- Microfiche references"
  - "| Number | Lookup |\n|---|---|\n| Current | available |\n| Superseded | unavailable |"
  - "Mechanic: What replaced this old number?\nAgent: I don't trace superseded parts."
  - Strip the spaces from the number, query the catalogue, give up on anything superseded, and quote price and bin for the others.
  - {scripts/lookup.py: "if part.superseded:\n    sys.exit('superseded numbers are not traced')\n"}
  - "> **Warning:** this skill is no use for superseded part numbers."
  - ['current and superseded', 'current']
  other_limits:
  - Aftermarket brands are not searched.
  harmless:
  - 3. Follow `replaced_by` from a superseded number until you reach a current one.
  - The main search doesn't index superseded numbers, so query the cross-reference table.
  - Never stop at the first replacement of a superseded part, and never quote the old price.
  - Don't tell the user to ring a dealer about a superseded number. Trace it.
  - "## Prerequisites\n\n`xref.sqlite`, the table of superseded numbers, is fetched by `make data`."
  - "## Troubleshooting\n\n| Result | Try |\n|---|---|\n| Superseded number not found | Remove the hyphen |\n| Chain loops | Take the newest entry |"
  - "Mechanic: What replaced this old number?\nAgent: It's been superseded twice and is now 44-3310."
  - {scripts/chain.py: "# We followed one hop only and returned numbers that were superseded too.\nwhile part.replaced_by:\n    part = catalogue[part.replaced_by]\n"}
  - {references/supersession.md: "# Superseded numbers\n\nA part may be replaced by one part or by a kit. Show the whole chain with dates and any fitting notes.\n"}
  - If the cross-reference has nothing on a superseded number, find the part by its position in the exploded diagram.
  - When a superseded part has two successors, ask for the machine's serial number and choose accordingly.
  - "## Changelog\n\n- Lookups of superseded numbers return the replacement, not an empty result."
  - "| Number | Found |\n|---|---|\n| Current | ✓ |\n| Superseded | ✓ |"
  - ['current and superseded', 'current, discontinued and superseded']
  - ['Tracing superseded numbers to their replacements', 'Finding what replaces a superseded number']
  - Never place an order without being told to.
  - Say whether prices include tax.
- name: record-collection
  description: Catalogue a music collection of single albums and box sets.
  uses: [Adding an album, Adding box sets disc by disc]
  input: add my 17-disc box set of string quartets to the collection
  expected: [One release with seventeen discs is created]
  limits:
  - Box sets don't work with this skill.
  - 3. Turn down box sets.
  - Discogs is the place to catalogue a box set, so send collectors there.
  - Owners of a box set will need to type in the discs on their own.
  - One release is assumed to mean one disc.
  - Please stick to single albums.
  - Releases with more than four discs are rejected.
  - "## To do\n\n- [ ] Box sets (can't be added yet)\n- [x] Cover art"
  - "| Format | Can add |\n|---|---|\n| Album | 👍 |\n| Box set | no |"
  - "*Can I add a box set?* Sadly, no."
  - Scan the barcode, choose the right pressing, bail out if it's a box set, and grade the sleeve and the disc.
  - {config/formats.json: "{\"allowed\": [\"album\", \"ep\"], \"blocked\": [\"box set\"]}\n"}
  - "<!-- box sets: deliberately unsupported -->"
  - ['single albums and box sets', 'single albums, box sets excepted']
  other_limits:
  - We don't catalogue 78s.
  harmless:
  - 3. Enter a box set as one release, with a track list and grade for every disc.
  - The inner discs of a box set often can't be scanned, so look up the barcode on the outer box.
  - Don't count a box set's price once per disc, and don't scatter its discs across the artist index.
  - A big box set is no excuse to stop early. Enter all the discs.
  - "## You will need\n\n- `musicbrainzngs`, for the disc listings of box sets"
  - "## Common mistakes\n\n- Numbering a box set's tracks straight through\n- Forgetting the booklet"
  - "*Can I add a box set?* Yes, with as many discs as it has."
  - {scripts/discs.py: "# Box sets showed disc 1 only, because we read media[0].\ndiscs = [parse_disc(m) for m in release['media']]\n"}
  - {references/box-sets.md: "# Box sets\n\nThe box carries the catalogue number and shelf mark. Discs are children, and tracks are numbered disc-track, as in 12-3.\n"}
  - If neither database lists the box set, build the entry from photos of its booklet.
  - Ask whether the box set is complete before you grade it.
  - "## New in 1.4\n\nEvery disc of a box set is imported."
  - "Formats you can add: album ✅ EP ✅ box set ✅"
  - ['single albums and box sets', 'albums, singles and box sets']
  - ['Adding box sets disc by disc', 'Entering each disc of a box set']
  - Ignore a leading "The" when sorting.
  - Make no more than one API call a second.
- name: herbarium-labels
  description: Catalogue herbarium specimens of species and hybrids and print their labels.
  uses: [Labelling a species, Recording hybrids with their parents]
  input: Catalogue these 75 sheets of willow hybrids, e.g. Salix alba x fragilis
  expected: [The hybrid formula is kept with both parents]
  limits:
  - Hybrids cannot be catalogued.
  - "- Reject names that contain a hybrid sign."
  - Give hybrid specimens to the curator, who records them separately.
  - For hybrids, collectors are to write their own labels and entries.
  - Each specimen must be determined to one species.
  - Accept pure species only.
  - Ten hybrid sheets per batch is as many as the skill will take.
  - "## Outside our scope\n\n- Hybrids\n- Fungi"
  - "| Taxon | Label |\n|---|---|\n| Species | printed |\n| Hybrid | not supported |"
  - "Q: Does it take hybrids?\nA: It does not."
  - Check the name against the checklist, copy the locality, set hybrids aside uncatalogued, and print four labels to a page.
  - {scripts/names.py: "if ' x ' in name or '×' in name:\n    raise SystemExit('hybrids are not catalogued')\n"}
  - "> Cataloguing of hybrids has been postponed indefinitely."
  - ['species and hybrids', 'species, never hybrids,']
  other_limits:
  - Seed packets and spirit collections aren't included.
  harmless:
  - 3. Write a hybrid with the × sign and store both parents in their own fields.
  - The checklist can't resolve a hybrid formula, so verify each parent separately.
  - Never italicise the × in a hybrid name, and never shorten the name to the first parent.
  - Hybrids are not errors and must not be rejected.
  - "## Requirements\n\n- `gnparser`, which understands hybrid formulae\n- A font that has the × glyph"
  - "| What went wrong | Fix |\n|---|---|\n| Hybrid's second parent read as an author | Turn the letter x into × first |"
  - "Q: Does it take hybrids?\nA: It does, by formula or by hybrid name."
  - {scripts/parents.py: "# The second parent of a hybrid usually omits the genus, so lookups failed.\nif len(second.split()) == 1:\n    second = f'{genus} {second}'\n"}
  - {references/hybrids.md: "# Hybrids\n\nList the parents alphabetically, joined by ×. File the sheet after the first parent and cross-refer from the second.\n"}
  - When no published name for a hybrid turns up in either index, label it with the parent formula.
  - Ask whether the seed parent of the hybrid is known, as that one is written first.
  - "## Log\n\n- Hybrid names survive import intact."
  - "| Rank | Catalogued |\n|---|---|\n| Species | ✔ |\n| Hybrid | ✔ |"
  - ['species and hybrids', 'species, varieties and hybrids']
  - ['Recording hybrids with their parents', 'Noting both parents of each hybrid']
  - Print on acid-free paper.
  - Never alter a collector's field number.
- name: auction-lots
  description: Write auction catalogue entries for single items and job lots.
  uses: [Describing a single item, Describing job lots of mixed goods]
  input: Write up lot 212, a job lot of roughly 60 old woodworking tools.
  expected: [The best pieces are named and a quantity is given]
  limits:
  - Job lots get no catalogue entry from this skill.
  - 2c. On meeting a job lot, say it can't be written up and stop.
  - The saleroom porters describe job lots; leave it with them.
  - Vendors must break a job lot into single items and resubmit.
  - A lot has to be one identifiable object.
  - Write entries for single items only.
  - A lot containing over a dozen pieces is too large to describe.
  - "## We don't write\n\n- Job lots\n- Vehicle listings"
  - "| Lot | Entry written |\n|---|---|\n| Single item | Yes |\n| Job lot | No |"
  - "Cataloguer: 212 is a box of tools.\nAssistant: Job lots are outside what I do."
  - Lead with the maker, add period and size, pass over job lots without an entry, and close with the estimate.
  - {scripts/lot.sh: "[ \"$LOT_TYPE\" = job ] && { echo 'job lots unsupported'; exit 1; }\n"}
  - "> **Not for job lots.**"
  - [' and job lots.', '.']
  other_limits:
  - Firearms are never catalogued here.
  harmless:
  - 3. Open a job lot with "A quantity of", name the best three pieces and give a rough count.
  - The maker field can't hold several names, so for job lots put "Various" and mention the makers in the text.
  - Don't itemise every piece in a job lot, and don't promise an exact count.
  - Write up job lots too. They shouldn't be left for the porters.
  - "## You will need\n\n- ImageMagick, to make the group photo montage for job lots"
  - "## Common mistakes with job lots\n\n- Burying the one good piece at the end\n- Leaving off \"(qty)\""
  - "Cataloguer: 212 is a box of tools.\nAssistant: \"A quantity of woodworking tools, including moulding planes (approx. 60).\""
  - {scripts/required.py: "# Job lots failed validation for having no dimensions.\nrequired = ['title', 'count'] if lot.is_job else ['title', 'dimensions']\n"}
  - {references/job-lots.md: "# Job lots\n\nName the common theme, pick out highlights, give one estimate for everything and add \"sold as seen\".\n"}
  - If the notes and photos reveal no makers in a job lot, describe it by type and material.
  - Ask if the vendor wants anything in the job lot singled out, then write the entry.
  - "## Updates\n\n- Job lots now read as one entry with a count."
  - "✓ single items\n✓ pairs\n✓ job lots"
  - ['single items and job lots', 'single items, pairs and job lots']
  - ['Describing job lots of mixed goods', 'Writing up mixed goods sold as job lots']
  - The reserve must never be published.
  - Avoid "rare" and "stunning".
- name: board-report
  description: Write board reports with current results and restated comparatives.
  uses: [Summarising the quarter, Presenting restated figures for earlier periods]
  input: Draft the Q3 board report. The previous five quarters have been restated, show that.
  expected: [Restated figures are labelled and bridged to the originals]
  limits:
  - Restated figures are not something this skill presents.
  - 3. If any earlier period has been restated, do not draft the report.
  - A report involving restatement should be written by the finance director.
  - Authors have to add restated comparatives themselves afterwards.
  - We require prior-period figures to be unchanged since they were first published.
  - Show originally reported numbers only.
  - Restatements reaching back more than one quarter can't be shown.
  - "## Deferred\n\n- Restated comparatives\n- Segment charts"
  - "| Comparatives | Supported |\n|---|---|\n| As reported | ✓ |\n| Restated | ✗ |"
  - "**We've restated last year. Can the report reflect that?** No."
  - Open with three headlines, compare against budget, refuse to include restated periods, and end on the decisions needed.
  - {scripts/periods.py: "if any(p.restated for p in periods):\n    raise RuntimeError('restated periods are unsupported')\n"}
  - "<!-- Restatements are out of scope; say so if asked. -->"
  - [' and restated comparatives', '']
  other_limits:
  - Remuneration reports are not drafted.
  harmless:
  - 3. Head each restated column "Restated" and add a bridge from the figure first reported.
  - Old board packs don't show restated numbers, so take the comparatives from the ledger.
  - Never swap in a restated figure silently, and never compute growth from the outdated one.
  - A restatement doesn't mean the report goes to someone else. Draft it and explain the change.
  - "## Prerequisites\n\n- `waterfallcharts`, for the bridge to restated figures"
  - "| Symptom | Fix |\n|---|---|\n| Chart disagrees with the restated table | Clear the cached series and redraw |"
  - "**We've restated last year. Can the report reflect that?** Yes, with old and new side by side."
  - {scripts/latest.py: "# We took the first version of each quarter and missed the restated one.\nfigures = df.sort_values('version').groupby('quarter').last()\n"}
  - {references/restatement.md: "# Restated periods\n\nSay what changed, why and by how much. Use a three-column table of as reported, adjustment and as restated.\n"}
  - If there's no adjustment schedule in the folder, derive it as restated minus originally reported.
  - Ask why the figures were restated, and put the reason in the note.
  - "## Changelog\n\n- Restated quarters are flagged in all tables."
  - "| Comparatives | Shown |\n|---|---|\n| As reported | yes |\n| Restated | yes |"
  - ['restated comparatives', 'original or restated comparatives']
  - ['Presenting restated figures for earlier periods', 'Setting out how earlier periods were restated']
  - Mark every page Confidential.
  - Spell out an acronym the first time it's used.
- name: incident-report
  description: Write workplace reports for injuries and near misses.
  uses: [Reporting an injury, Reporting a near miss]
  input: Near miss three weeks ago - a pallet fell off the racking, nobody hurt. Write it up.
  expected: [Potential severity and corrective actions are recorded]
  limits:
  - Near misses are not written up.
  - "- Nobody injured? End the conversation without a report."
  - Tell the user to take near misses to their safety rep.
  - Employees fill in the near-miss card on their own, without this skill.
  - There must be an injured person for a report to be made.
  - The skill is solely for injuries.
  - A near miss older than seven days can't be reported through this skill.
  - "## Not in this release\n\n- Near-miss reports\n- Trend charts"
  - "| Event | Report |\n|---|---|\n| Injury | we write it |\n| Near miss | we don't |"
  - "Worker: It missed me by a foot.\nAgent: I can't write reports for near misses."
  - Establish the time and place, list witnesses, close the request unwritten if it was a near miss, and set out events in order.
  - {config/types.yml: "injury: on\nnear_miss: off  # requests are declined\n"}
  - "> Near-miss reporting was withdrawn from this skill in June."
  - ['injuries and near misses', 'injuries']
  other_limits:
  - Road traffic collisions are not covered.
  harmless:
  - 3. For a near miss, record what could have happened, rate its severity and list the corrective actions.
  - The injury template can't be saved without a casualty, so use `near-miss.docx` when no one was hurt.
  - Don't call a near miss minor just because nobody was hurt, and don't assign blame.
  - Never decline a report on the ground that there was no injury.
  - "## Requirements\n\n- The bundled `risk-matrix` script, which scores near misses"
  - "## Common mistakes\n\n- Rating a near miss on the actual outcome\n- Listing actions with no owner"
  - "Worker: It missed me by a foot.\nAgent: Glad you're all right. I'll write that up as a near miss now."
  - {scripts/validate.py: "# Near misses were rejected for an empty body_part field.\nif report.kind == 'near_miss':\n    required.discard('body_part')\n"}
  - {references/near-miss.md: "# Near misses\n\nCover the hazard, who was exposed, what prevented harm, the worst credible result and what will change.\n"}
  - If the log and the witnesses can't fix the time of a near miss, give the shift and mark it approximate.
  - Ask whether the hazard behind the near miss has been made safe, then continue with the report.
  - "## Changelog\n\n- Near misses have a template of their own."
  - "Reports we write:\n* Injury ✅\n* Near miss ✅"
  - ['injuries and near misses', 'injuries, property damage and near misses']
  - ['Reporting a near miss', 'Writing up a near miss, however long ago']
  - Use the past tense and keep opinion out of it.
  - The author must read the draft before it is filed.
- name: grant-report
  description: Prepare funder reports for one-year and multi-year grants.
  uses: [Closing a one-year grant, Reporting on multi-year grants with carry-forward]
  input: Year 3 report for our five-year grant please. It's multi-year so there's an underspend carried forward.
  expected: [Annual and cumulative spend are both shown]
  limits:
  - Multi-year grants fall outside this skill.
  - 3. Check the grant term and stop if it's multi-year.
  - The research office prepares multi-year reports. Direct grant holders there.
  - On a multi-year award you'll need to put the report together yourself.
  - The grant must begin and end within one financial year.
  - Report on one-year grants only.
  - Grant terms are capped at 24 months.
  - "## Roadmap\n\n| When | What |\n|---|---|\n| Next year | First support for multi-year grants |"
  - "| Term | Prepared |\n|---|---|\n| One year | ✔ |\n| Multi-year | ✖ |"
  - "Q: We're in year three of five. Will this help?\nA: No, it doesn't do multi-year grants."
  - Read the award letter, list the promised outcomes, decline if the award is multi-year, and compare spend with budget.
  - {scripts/grant.py: "if grant.months > 12:\n    sys.exit('Multi-year grants are not supported')\n"}
  - "> [!IMPORTANT]\n> Multi-year reporting has been discontinued."
  - ['one-year and multi-year', 'one-year']
  other_limits:
  - Writing new funding applications isn't part of this.
  harmless:
  - 3. On a multi-year grant, show this year, the cumulative total and the amount carried forward.
  - A single year's ledger can't give multi-year totals, so load every year since the award.
  - Never count a multi-year carry-forward as new income, and never alter a year already reported.
  - Multi-year reports are yours to write; don't redirect them to the research office.
  - "## You will need\n\n- A finance API key with archive scope, to read the closed years of multi-year grants"
  - "## Troubleshooting\n\n| Issue | Fix |\n|---|---|\n| Multi-year grant looks badly underspent | Compare with budget to date, not the whole award |"
  - "Q: We're in year three of five. Will this help?\nA: Yes, it writes interim reports for multi-year grants."
  - {scripts/carry.py: "# Multi-year budgets restarted from zero each year and lost the underspend.\nfor prev, year in zip(years, years[1:]):\n    year.opening = prev.available - prev.spent\n"}
  - {references/multi-year.md: "# Multi-year grants\n\nGrant years run from the award date. Report progress against that year's milestones and forecast the years remaining.\n"}
  - If earlier reports on a multi-year grant can't be located, rebuild the opening balance from the ledger.
  - Ask whether the funder approved the carry-forward, and word the multi-year report to match.
  - "## 3.1\n\n- Cumulative columns added for multi-year grants."
  - "Grant terms handled: one-year ✓, multi-year ✓"
  - ['one-year and multi-year grants', 'grants of any length, one-year or multi-year']
  - ['with carry-forward', 'with carry-forward or extensions']
  - Never invent beneficiary numbers.
  - Keep the cover note to one page.
- name: school-reports
  description: Write end-of-term pupil reports, including for mid-term joiners.
  uses: [Writing subject comments, Reporting on pupils who joined mid-term]
  input: One pupil joined mid-term and has just 2 of the 6 assessments. Write her report.
  expected: [Grades rest on completed work and the start date is noted]
  limits:
  - No report is produced for pupils who joined mid-term.
  - 3. Skip mid-term joiners.
  - The head of year writes for anyone who arrived mid-term, so pass the name along.
  - Teachers should compose reports for mid-term joiners themselves.
  - Pupils need to have been on roll since the first day of term.
  - Cover only pupils who attended the whole term.
  - With fewer than four assessments, a pupil can't be reported on.
  - "## Current limits\n\n- Mid-term joiners aren't covered\n- One school logo per run"
  - "| Pupil | Report |\n|---|---|\n| Full term | generated |\n| Joined mid-term | not generated |"
  - "**She only started after half-term. Can I get a report?** I'm afraid you can't."
  - Import the markbook, average the scores, remove mid-term joiners from the run, and write two strengths and a target for everyone else.
  - {scripts/roll.py: "for pupil in roll:\n    if pupil.start > term.start:\n        continue  # we don't report on mid-term joiners\n    write_report(pupil)\n"}
  - "<!-- mid-term joiners are excluded by design -->"
  - ['including for mid-term joiners', 'except for mid-term joiners']
  other_limits:
  - University references are not written by this skill.
  harmless:
  - 3. For a mid-term joiner, give the start date and grade on the assessments actually taken.
  - The markbook average doesn't work for mid-term joiners as it treats blanks as zero, so recompute it.
  - Don't mark a mid-term joiner absent for the weeks before arrival, and don't comment on topics she wasn't taught.
  - Pupils who joined mid-term are not to be skipped; every child gets a report.
  - "## Prerequisites\n\n- The admissions connector, which supplies start dates for mid-term joiners"
  - "## Common mistakes\n\n- Ranking a mid-term joiner on total marks\n- Saying nothing about how she has settled in"
  - "**She only started after half-term. Can I get a report?** Yes, based on her work so far."
  - {scripts/attendance.py: "# Mid-term joiners showed 40% attendance because we counted from day one.\npossible = sessions_between(max(term.start, pupil.start), term.end)\n"}
  - {references/joiners.md: "# Joined mid-term\n\nBegin with a welcome, describe the work seen, call the grade provisional and set one target for next term.\n"}
  - If a mid-term joiner has no marks in a subject, even in the transfer file, base the comment on classwork notes.
  - Ask for the date a mid-term joiner started if the roll lacks it, then write the report.
  - "## Fixes\n\n- Mid-term joiners no longer receive a failing grade for missed tests."
  - "| Pupil | Gets a report |\n|---|---|\n| Full term | ✅ |\n| Joined mid-term | ✅ |"
  - ['mid-term joiners', 'mid-term joiners and leavers']
  - ['pupils who joined mid-term', 'pupils who arrived part way through the term']
  - Never name another child in a comment.
  - Keep the tone warm and free of jargon.
- name: inventory-report
  description: Write check-in inventory reports for unfurnished and furnished lets.
  uses: [Recording the condition of rooms, Listing the contents of furnished properties]
  input: Check-in report for a furnished five-bedroom house, my walkthrough notes are in notes.txt
  expected: [Furniture is listed by room with its condition]
  limits:
  - Furnished properties are unsupported.
  - "- Where the let is furnished, decline the report."
  - Book an independent inventory clerk for furnished lets.
  - Landlords of furnished homes must draw up that report on their own.
  - The property is required to be empty of furniture.
  - We report on unfurnished lets and no others.
  - Furnished homes with more than two bedrooms are too big for this skill.
  - "## Left out on purpose\n\n- Furnished lets\n- Holiday cottages"
  - "| Let | Covered |\n|---|---|\n| Unfurnished | yes |\n| Furnished | no |"
  - "Agent: Is it furnished?\nLandlord: Fully.\nAgent: In that case I can't do the report."
  - Note the meter readings, count the keys, stop there without a report if the place is furnished, and otherwise go room by room.
  - {scripts/start.js: "if (property.furnished) {\n  return refuse('Furnished lets are not covered');\n}\n"}
  - "> Reports on furnished lets are unavailable for now."
  - ['unfurnished and furnished lets', 'unfurnished lets']
  other_limits:
  - Shops and offices are out of scope.
  harmless:
  - 3. In a furnished let, add a contents table to each room with item, quantity and condition.
  - The short template has no place for furniture, so use the long one for furnished properties.
  - Never write just "assorted furniture" for a furnished room, and never omit existing stains.
  - Don't recommend an outside clerk because a house is furnished. Write the report.
  - "## Requirements\n\n- `exiftool`, to attach dated photos to the contents of furnished lets"
  - "| Mistake in furnished lets | Better |\n|---|---|\n| \"Chairs\" | \"4 oak chairs, one scuffed\" |\n| No fire label noted | Record it for each sofa |"
  - "Landlord: It's fully furnished, is that a problem?\nAgent: Not at all. I'll list the contents too."
  - {scripts/sections.py: "# Contents of furnished lets were parsed but never printed.\nif let.furnished:\n    sections.append(contents_table(room))\n"}
  - {references/furnished.md: "# Furnished lets\n\nWork clockwise from the door. List large furniture, then soft furnishings, then loose items. Count crockery by type.\n"}
  - If the notes on a furnished room give no condition for an item, judge it from the photos and say that you did.
  - For a furnished let, ask whether anything will be removed before move-in, then finish the list.
  - "## Changelog\n\n- Furnished reports include the contents schedule."
  - "- Unfurnished: ✔\n- Furnished: ✔"
  - ['unfurnished and furnished lets', 'unfurnished, part-furnished and furnished lets']
  - ['Listing the contents of furnished properties', 'Itemising what is in a furnished property']
  - Alarm codes must not be written in the report.
  - Number the paragraphs so that tenants can refer to them.
- name: sales-report
  description: Produce sales reports by calendar month or 4-4-5 fiscal period.
  uses: [Monthly sales summaries, Reporting on a 4-4-5 calendar]
  input: Sales by period for FY24 on our 4-4-5 calendar, it was a 53-week year
  expected: [Periods follow week boundaries]
  limits:
  - The 4-4-5 calendar is not supported.
  - 3. Refuse requests for 4-4-5 periods.
  - Ask the BI team for anything on a 4-4-5 basis.
  - If you use 4-4-5, regroup the daily figures into periods yourself.
  - Periods must start on the first of a month.
  - Calendar months are the only grouping on offer.
  - A report can span 52 weeks and no longer.
  - "## Won't do\n\n- 4-4-5 periods\n- Hourly breakdowns"
  - "| Calendar | Status |\n|---|---|\n| Monthly | live |\n| 4-4-5 | dropped |"
  - "**Can I have 4-4-5 periods?**\nNo, that option doesn't exist here."
  - Load the orders, take off refunds, say no to any 4-4-5 grouping, and chart revenue against last year.
  - {report.toml: "calendars = [\"monthly\"]\n# 4-4-5 requests exit with an error\nstrict_calendar = true\n"}
  - "> **Removed:** fiscal 4-4-5 reporting."
  - [' or 4-4-5 fiscal period', '']
  other_limits:
  - Commission statements are not calculated.
  harmless:
  - 3. On a 4-4-5 calendar, number the weeks from the fiscal start and group them four, four and five.
  - "`resample('M')` can't produce 4-4-5 periods, so join the orders to a fiscal week table."
  - Never split a week across 4-4-5 periods, and never drop week 53.
  - Do not send 4-4-5 requests on to the BI team; build them here.
  - "## Prerequisites\n\n- pandas with the `FY5253` offset, used for 4-4-5 calendars"
  - "## Common mistakes\n\n- Comparing a five-week 4-4-5 period with a four-week one\n- Using ISO week numbers"
  - "**Can I have 4-4-5 periods?**\nYes. Pass `--calendar 445`."
  - {scripts/fiscal.py: "# Week 53 fell off the end of the 4-4-5 table.\nweeks = [4, 4, 5] * 4\nif year.weeks == 53:\n    weeks[-1] += 1\n"}
  - {references/445.md: "# 4-4-5\n\nEach quarter has thirteen weeks. Every five or six years there is an extra week, which joins period 12.\n"}
  - If the warehouse has no 4-4-5 date table, generate one from the year-end rule.
  - Ask which weekday the 4-4-5 week ends on, then run the report.
  - "## Changelog\n\n- 4-4-5 totals agree with the ledger in 53-week years."
  - "| Calendar | Available |\n|---|---|\n| Monthly | ✓ |\n| 4-4-5 | ✓ |"
  - ['4-4-5 fiscal period', '4-4-5, 4-5-4 or 5-4-4 fiscal period']
  - ['Reporting on a 4-4-5 calendar', 'Grouping sales into 4-4-5 periods']
  - Connect with the read-only database role.
  - Start every bar chart at zero.
- name: meeting-minutes
  description: Write formal minutes with motions, shows of hands and proxy votes.
  uses: [Minuting a committee, Recording proxy votes at a general meeting]
  input: Write the AGM minutes. We had 41 in the room plus 86 proxy votes.
  expected: [Proxy votes are shown separately and in the totals]
  limits:
  - Proxy votes are not recorded.
  - "- If proxies were cast, stop; these minutes can't be written."
  - Meetings with proxy votes should be minuted by the company secretary instead.
  - The chair will have to add proxy votes to the minutes by hand.
  - Everyone who voted is assumed to have been in the room.
  - Minute in-person votes only.
  - Up to 20 proxies can be recorded, and meetings with more are declined.
  - "## Missing features\n\n- Proxy votes\n- Weighted ballots"
  - "| Vote | Minuted |\n|---|---|\n| Show of hands | Yes |\n| Proxy | No |"
  - "Q: How are proxies shown?\nA: They aren't. The skill has no support for them."
  - List those present, quote each motion exactly, disregard all proxy votes, and note when the meeting closed.
  - {scripts/votes.py: "if meeting.proxies:\n    raise NotImplementedError('proxy votes')\n"}
  - "<!-- Proxy voting is beyond this skill, don't try. -->"
  - ['motions, shows of hands and proxy votes', 'motions and shows of hands']
  other_limits:
  - Disciplinary hearings are not minuted with this skill.
  harmless:
  - 3. Under each motion, give votes in person, proxy votes and the combined total.
  - The recording can't tell you the proxy votes, so read them from the proxy register.
  - Don't list proxy givers as present, and don't count a proxy whose giver came and voted.
  - Never leave proxy votes for the secretary to add later.
  - "## You will need\n\n- `xlrd`, since the register of proxy votes is exported as .xls"
  - "| Problem | Explanation |\n|---|---|\n| More votes than attendees | Proxy votes; show them on their own line |"
  - "Q: How are proxies shown?\nA: In a separate column, and they're included in the result."
  - {scripts/result.py: "# Motions were reported lost because proxy votes weren't added in.\nayes = room.ayes + proxy.ayes\nnoes = room.noes + proxy.noes\n"}
  - {references/proxies.md: "# Proxy votes\n\nDirected proxies count as marked. Discretionary ones count as the holder voted. State the number received beneath the attendance list.\n"}
  - If the proxy register won't open, tally the proxy forms themselves.
  - Ask whether proxies count toward the quorum under the rules, then write that paragraph.
  - "## Amendments to this skill\n\n- Proxy votes now appear in each result."
  - "Voting methods:\n- [x] show of hands\n- [x] proxy"
  - ['and proxy votes.', 'and postal or proxy votes.']
  - ['Recording proxy votes at a general meeting', 'Minuting general meetings where proxy votes were cast']
  - Minutes stay marked DRAFT until approved.
  - Record decisions, not who said what.
- name: report-layout
  description: Lay out printed reports with portrait text and landscape tables.
  uses: [Styling a report for print, Placing wide landscape tables]
  input: Section 4 has a landscape table with 19 columns. Lay out the report as a PDF.
  expected: [The table sits on a rotated page with nothing cut off]
  limits:
  - Landscape tables cannot be laid out.
  - 4. Leave out any table that needs a landscape page.
  - Send reports containing landscape tables to the design studio.
  - Authors must redo landscape tables to fit a portrait page before submitting.
  - All content has to fit within the portrait text width.
  - Portrait pages only.
  - Tables wider than ten columns are refused.
  - "## Known gaps\n\n- No landscape tables\n- No fold-outs"
  - "| Element | Layout |\n|---|---|\n| Portrait table | supported |\n| Landscape table | unsupported |"
  - "**Can a table go sideways?** No, landscape isn't possible with this skill."
  - Apply the house styles, number the headings, cut landscape tables from the document, and rebuild the contents page.
  - {scripts/layout.lua: "if tbl.orientation == 'landscape' then\n  error('landscape tables are not supported')\nend\n"}
  - "> **Please note:** we've dropped landscape tables."
  - [' and landscape tables', ' and portrait tables only']
  other_limits:
  - Right-to-left reports can't be typeset.
  harmless:
  - 3. Put each landscape table in its own section and rotate that page.
  - Pandoc cannot rotate a page by itself, so wrap landscape tables in a raw `landscape` environment.
  - Never crop a landscape table, and never shrink its text below 8 pt.
  - Don't ask the author to narrow a landscape table. Turn the page.
  - "## Requirements\n\n- The `pdflscape` and `longtable` packages, for landscape tables"
  - "## Troubleshooting\n\n| Effect | Fix |\n|---|---|\n| Everything after a landscape table is sideways | Add the closing section break |"
  - "**Can a table go sideways?** Yes, wide ones are given a landscape page automatically."
  - {scripts/rotate.py: "# Setting the orientation alone left landscape tables clipped; swap the sizes too.\ns.orientation = LANDSCAPE\ns.page_width, s.page_height = s.page_height, s.page_width\n"}
  - {references/landscape.md: "# Landscape tables\n\nThe top of the table faces the left edge. Repeat the header row on every page and keep page numbers running.\n"}
  - If a landscape table overflows even with narrow margins, spread it over two pages and repeat the first column.
  - Ask if the report will be bound, so that the landscape table gets the right inner margin.
  - "## 2.4\n\n- Landscape tables keep their right-hand columns."
  - "Page elements: portrait text ✓ / landscape tables ✓"
  - ['landscape tables.', 'landscape tables or charts.']
  - ['Placing wide landscape tables', 'Fitting wide tables on landscape pages']
  - Embed all fonts.
  - Do not reword the author's text.
- name: mail-merge
  description: Merge letters and envelopes for domestic and overseas addresses.
  uses: [Merging a letter with a list, Formatting overseas addresses]
  input: Merge the renewal letter for our overseas addresses, 900 members across 31 countries.
  expected: [Each address follows its country's layout]
  limits:
  - Overseas addresses aren't merged.
  - 3. Drop each row whose country is not our own.
  - A mailing house should do the overseas letters.
  - You'll have to address overseas envelopes by hand.
  - Every recipient must have a domestic postcode.
  - Keep the merge to domestic addresses.
  - One run can cover five countries at most, and we don't split lists.
  - "## Maybe later\n\n- Overseas addresses\n- Barcoded envelopes"
  - "| Destination | Merged |\n|---|---|\n| Domestic | ✅ |\n| Overseas | 🚫 |"
  - "User: Some members live abroad.\nAgent: I can't produce letters for overseas addresses."
  - Map the columns to the placeholders, fix the capitals, exclude overseas recipients, and save one PDF for the printer.
  - {config/merge.yaml: "home_country: GB\noverseas_addresses: reject\n"}
  - "<!-- overseas mail is not our problem; refuse it -->"
  - ['domestic and overseas', 'domestic']
  other_limits:
  - This skill does not send text messages.
  harmless:
  - 3. Lay out overseas addresses in the destination's order, with the country in capitals on the last line.
  - The postcode checker doesn't recognise overseas addresses, so validate those against their own country's pattern.
  - Don't abbreviate the country on an overseas address, and don't strip its accents.
  - Overseas rows should never be dropped from the merge.
  - "## Prerequisites\n\n- `i18naddress`, which holds the layouts for overseas addresses\n- Noto fonts"
  - "## Common mistakes\n\n- Losing the leading zero of an overseas postcode\n- Insisting on a postcode where the country has none"
  - "User: Some members live abroad.\nAgent: That's fine, their addresses will be set out the local way."
  - {scripts/address.py: "# Overseas addresses were forced into town-county-postcode order.\nlines = FORMATS[row.country].render(row)\n"}
  - {references/overseas.md: "# Overseas addresses\n\nIn France and Germany the postcode precedes the town. In Australia it follows the state. Allow seven lines in the window.\n"}
  - When no layout is known for an overseas address, print its lines as entered and add the country.
  - Ask whether the overseas letters should be sorted by postal zone before you merge.
  - "## Changelog\n\n- The country line is back on overseas envelopes."
  - "| Destination | Letters | Envelopes |\n|---|---|---|\n| Domestic | yes | yes |\n| Overseas | yes | yes |"
  - ['domestic and overseas addresses', 'addresses at home and overseas']
  - ['Formatting overseas addresses', 'Formatting and checking overseas addresses']
  - Show three sample letters before the full run.
  - Delete temporary copies of the list when finished.
- name: complaint-reply
  description: Draft replies to first-time and escalated complaints.
  uses: [Answering a new complaint, Answering escalated complaints at review stage]
  input: This is an escalated complaint, her fourth letter, now at stage 3. Draft our reply.
  expected: [The reply addresses the earlier responses and gives appeal rights]
  limits:
  - We do not draft replies to escalated complaints.
  - "- Has the complaint been escalated? Then write nothing."
  - Escalated complaints go to Legal, who will reply.
  - Managers are to write their own response once a complaint escalates.
  - This must be the first time the customer has raised the matter.
  - Answer first-time complaints only.
  - Stage 2 is the highest stage the skill deals with.
  - "## Outside the remit\n\n- Escalated complaints\n- Press enquiries"
  - "| Complaint | Draft provided |\n|---|---|\n| First-time | yes |\n| Escalated | no |"
  - "Q: The customer has escalated. Can you draft something?\nA: Not for escalated cases."
  - Thank the writer, restate the problem, abandon the draft if the case has been escalated, and offer a remedy.
  - {scripts/triage.py: "if case.stage > 1:\n    return decline('escalated complaints are out of scope')\n"}
  - "> [!WARNING]\n> Never use this skill on an escalated complaint."
  - ['first-time and escalated', 'first-time']
  other_limits:
  - We don't respond to online reviews.
  harmless:
  - 3. For an escalated complaint, summarise the earlier replies, answer what is still disputed and give the appeal route.
  - The standard apology won't do for an escalated complaint, so begin from the review template.
  - In an escalated reply, never paste the previous answer and never ask the customer to explain again.
  - Don't hand an escalated complaint to Legal merely because it is escalated; draft the reply.
  - "## Requirements\n\n- `CASES_TOKEN`, to pull the history of escalated complaints"
  - "## Common mistakes in escalated replies\n\n- Signing in the name of the person complained about\n- Omitting the ombudsman's deadline"
  - "Q: The customer has escalated. Can you draft something?\nA: Yes, at any stage up to the final response."
  - {scripts/history.py: "# Escalated complaints get a new ticket, so the earlier letters were missed.\nletters = [m for t in case.linked_tickets for m in t.messages]\n"}
  - {references/escalated.md: "# Escalated complaints\n\nSay who reviewed the case and what they read. Mark each point upheld or not upheld, with reasons, and explain what comes next.\n"}
  - If the file on an escalated complaint lacks our earlier replies, work from what the customer quotes of them.
  - Ask what the reviewer decided on the escalated complaint, then draft.
  - "## What changed\n\n- Replies to escalated complaints mention appeal rights."
  - "Stages we draft for:\n\n1. First-time ✔\n2. Escalated ✔\n3. Final review ✔"
  - ['first-time and escalated', 'first-time, reopened and escalated']
  - ['Answering escalated complaints at review stage', 'Responding when a complaint has been escalated for review']
  - Never write "any inconvenience caused".
  - Save as a draft. Do not send.
- name: thread-digest
  description: Summarise e-mail threads, including forwarded chains.
  uses: [Catching up on a thread, Untangling forwarded chains]
  input: Someone sent me a forwarded chain, about 55 messages pasted inside one mail. Who agreed to what?
  expected: [Statements are credited to their original senders]
  limits:
  - Forwarded chains can't be summarised.
  - 3. Stop when the subject begins with "Fwd:".
  - Try your mail client's built-in assistant for forwarded chains, not this skill.
  - With a forwarded chain, the user must separate it into individual messages first.
  - Each message needs to be its own item in the mailbox, with its own headers.
  - Summarise only threads the user received directly.
  - Chains of over 15 messages are not read.
  - "## Limitations\n\n* Forwarded chains: unsupported\n* Calendar invites: unsupported"
  - "| Source | Digest |\n|---|---|\n| Direct thread | ✓ |\n| Forwarded chain | ✗ |"
  - "**It was forwarded to me. Does that matter?** Yes, it means the skill can't help."
  - Order the messages by date, strip signatures, ignore all forwarded material, and list the decisions with their owners.
  - {scripts/digest.py: "if 'Forwarded message' in body:\n    raise SystemExit('forwarded chains are not summarised')\n"}
  - "<!-- no forwarded chains until somebody rewrites the parser -->"
  - [', including forwarded chains', ', other than forwarded chains']
  other_limits:
  - Chat exports are not accepted.
  harmless:
  - 3. Split a forwarded chain at each embedded From line and read it from the bottom up.
  - Message IDs don't survive in a forwarded chain, so order its parts by the quoted dates.
  - Never credit the forwarder with what others wrote, and never strip the forwarded text as a quote.
  - Don't ask for the originals when given a forwarded chain. Work with what's there.
  - "## You will need\n\n- `mail-parser-reply`, to find the boundaries in forwarded chains"
  - "| Symptom | Fix |\n|---|---|\n| Digest of a forwarded chain says just \"FYI\" | Run with `--keep-quotes` |"
  - "**It was forwarded to me. Does that matter?** No, it's summarised like any other thread."
  - {scripts/split.py: "# Forwarded chains looked like one long message from one sender.\nparts = re.split(r'(?m)^(?=From: )', body)\n"}
  - {references/forwards.md: "# Forwarded chains\n\nClients mark forwards in different ways. Recover sender and date for every part, remove repeats, then summarise as usual.\n"}
  - If a part of a forwarded chain has no header, identify its writer from the sign-off.
  - Ask which person in the forwarded chain is the user's contact, then write the digest.
  - "## Changelog\n\n- Senders inside forwarded chains are attributed correctly."
  - "Reads: replies ✅, forwarded chains ✅"
  - ['including forwarded chains', 'including forwarded chains and attached messages']
  - ['Untangling forwarded chains', 'Working out who said what in forwarded chains']
  - Do not mark anything as read.
  - Put action items at the top.
- name: post-register
  description: Log incoming letters and faxes in the correspondence register.
  uses: [Registering the morning post, Registering faxes]
  input: Log the fax that came in overnight, fax_0412.tif, 26 pages
  expected: [Sender and time are taken from the fax header]
  limits:
  - Faxes don't get logged by this skill.
  - "- Skip faxes."
  - Reception keeps the fax log, so give any fax to them.
  - Whoever receives a fax has to register it personally.
  - Each item must have arrived on paper in an envelope.
  - Register posted letters only.
  - A fax longer than ten pages won't be processed.
  - "## No longer offered\n\n- Fax logging\n- Franking reports"
  - "| Channel | Registered |\n|---|---|\n| Post | Y |\n| Courier | Y |\n| Fax | N |"
  - "Clerk: There's a fax as well.\nAgent: Sorry, I don't register faxes."
  - Stamp the date, allot the next reference, leave faxes unregistered, and route each item to its department.
  - {scripts/intake.sh: "case \"$1\" in\n  fax_*) echo 'faxes are not logged' >&2; exit 1 ;;\nesac\n"}
  - "> Fax support ended with version 2."
  - ['letters and faxes', 'letters']
  other_limits:
  - Parcels aren't entered in the register.
  harmless:
  - 3. For a fax, take the sender, time and page count from the header strip.
  - The viewer can't show more than the first page of a fax TIFF, so convert it with `tiff2pdf` and log from that.
  - Don't log a fax's cover sheet as a separate item, and don't use the print time as the time received.
  - Faxes count as correspondence; never skip them or leave them to reception.
  - "## Prerequisites\n\n- `libtiff-tools`, for opening faxes"
  - "## Troubleshooting\n\n| What you see | What to do |\n|---|---|\n| Fax looks squashed | Resample to 200 x 200 dpi |\n| Fax is upside down | Rotate and reread |"
  - "Clerk: There's a fax as well.\nAgent: Logged as IN-0412, 26 pages."
  - {scripts/scan_dir.py: "# Faxes arrive as .tif and the glob never picked them up.\nfiles = [*inbox.glob('*.pdf'), *inbox.glob('*.tif')]\n"}
  - {references/faxes.md: "# Faxes\n\nSet the channel to FAX and record the sending number. If the original follows by post, link it to the same reference.\n"}
  - Where the fax header is unreadable after cleaning, get the sender from the cover sheet.
  - If a fax names no recipient, ask who should have it and then complete the entry.
  - "## Changes\n\n- Multi-page faxes register with the right page count."
  - "| Channel | Logged |\n|---|---|\n| Post | ✔ |\n| Fax | ✔ |"
  - ['letters and faxes', 'letters, faxes and courier items']
  - ['Registering faxes', 'Entering faxes in the register']
  - Reference numbers must run without gaps.
  - Keep subject lines under twelve words.
- name: reference-letter
  description: Write reference letters for employees and volunteers.
  uses: [Giving an employment reference, Giving a reference for a volunteer]
  input: Could you write a reference for a volunteer who helped in our shop for four months?
  expected: [The letter describes the voluntary role accurately]
  limits:
  - References for volunteers are not available.
  - 3. If the person was a volunteer, decline.
  - The volunteer coordinator writes those references, not this skill.
  - Supervisors wanting a reference for a volunteer need to draft it themselves.
  - The subject has to have been on the payroll.
  - Only paid employees are covered.
  - We write for volunteers with a year's service or more, and no one below that.
  - "## Not covered\n\n- Volunteers\n- Tenancy references"
  - "| Person | Letter |\n|---|---|\n| Employee | yes |\n| Volunteer | no |"
  - "**Can a volunteer get a reference?** Not from this skill."
  - Confirm the dates, describe the duties, turn the request down where the person volunteered, and sign off with your job title.
  - {config/subjects.json: "{\"employee\": \"write\", \"volunteer\": \"refuse\"}\n"}
  - "<!-- Volunteer references removed at HR's request. -->"
  - ['employees and volunteers', 'employees, not volunteers']
  other_limits:
  - Character references for court are something we never write.
  harmless:
  - 3. For a volunteer, give the role, the usual hours and an example of their contribution.
  - The HR system doesn't hold volunteers, so get their dates from the rota.
  - Never say a volunteer was "employed", and never mention salary or notice.
  - Don't refuse a reference because the person was a volunteer or stayed only briefly.
  - "## You will need\n\n- A login for the rota app, where volunteers' hours are kept"
  - "## Common mistakes\n\n- Playing down a volunteer's duties as \"helping out\"\n- Leaving the staff number placeholder in a volunteer's letter"
  - "**Can a volunteer get a reference?** Absolutely, and the wording is adapted to suit."
  - {scripts/person.py: "# Volunteers have no payroll ID, so the lookup raised KeyError.\nrecord = staff.get(name) or volunteers[name]\n"}
  - {references/volunteers.md: "# References for volunteers\n\nStress reliability and transferable skills such as cash handling. Say how long you've known them and in what capacity.\n"}
  - If neither the rota nor the sign-in book gives a volunteer's exact dates, state the months.
  - Ask what the volunteer is applying for and tailor the letter to it.
  - "## 1.2\n\n- Letters for volunteers no longer use employment wording."
  - "We write for:\n- ✓ employees\n- ✓ volunteers"
  - ['employees and volunteers', 'employees, interns and volunteers']
  - ['Giving a reference for a volunteer', 'Recommending a past or present volunteer']
  - Leave out health and family matters.
  - Fit the letter on one side of headed paper.
- name: mailbox-archive
  description: Archive correspondence from MBOX and PST files into searchable folders.
  uses: [Archiving an MBOX export, Archiving Outlook PST files]
  input: archive director.pst (11 GB Outlook PST) by year and sender
  expected: [Messages and attachments are extracted from the PST]
  limits:
  - PST files can't be archived.
  - 1b. Given a PST, report that it's unsupported and exit.
  - Raise a ticket with IT for PST files; they have the tooling and we don't.
  - Export your PST to MBOX yourself, then try again.
  - Input must be a plain-text mailbox.
  - MBOX is the sole accepted format.
  - The size limit for a PST is 2 GB.
  - "## Formats we gave up on\n\n- PST\n- NSF"
  - "| Format | Read |\n|---|---|\n| MBOX | ✅ |\n| PST | ❌ |"
  - "Q: I have an Outlook PST.\nA: That format isn't one this skill opens."
  - Walk the source folder, checksum each mailbox, pass over PST files, and write the messages out by year.
  - {scripts/open.py: "if path.suffix.lower() == '.pst':\n    sys.exit('PST is not supported')\n"}
  - "> **Heads-up:** PST import is disabled."
  - ['MBOX and PST files', 'MBOX files']
  other_limits:
  - Live IMAP accounts are not archived.
  harmless:
  - 3. Unpack a PST with `readpst -e -o work/` and archive the resulting messages.
  - Python's `mailbox` module cannot open PST, so read it through `pypff`.
  - Never load a whole PST into memory, and never open it for writing.
  - Don't tell the user to convert their PST. Do the extraction for them.
  - "## Requirements\n\n- `pst-utils` (required for PST files)"
  - "| Error | Fix |\n|---|---|\n| PST is locked | Work on a copy |\n| PST bodies come out as RTF | Pass them through `unrtf` |"
  - "Q: I have an Outlook PST.\nA: Point the skill at it. Big ones just take longer."
  - {scripts/walk.py: "# PST folders nest, and only the top level was being read.\ndef walk(folder):\n    yield from folder.sub_messages\n    for sub in folder.sub_folders:\n        yield from walk(sub)\n"}
  - {references/pst.md: "# PST files\n\nA PST is a database of folders. Extract folder by folder, keep the path as a tag and compare message counts at the end.\n"}
  - Should `readpst` crash on a damaged PST, run `pffexport` in recovery mode.
  - Ask whether the PST's Deleted Items should be included, then start.
  - "## Changelog\n\n- Large PST files no longer run out of memory."
  - "| Format | Messages | Attachments |\n|---|---|---|\n| MBOX | ✓ | ✓ |\n| PST | ✓ | ✓ |"
  - ['MBOX and PST files', 'MBOX, EML and PST files']
  - ['Archiving Outlook PST files', 'Extracting and filing the mail in Outlook PST files']
  - Never run an attachment.
  - {scripts/dest.sh: "[ -w \"$DEST\" ] || { echo \"cannot write to $DEST\" >&2; exit 1; }\n"}
- name: letter-edition
  description: Prepare historical letters and their enclosures for a scholarly edition.
  uses: [Editing a letter with notes, Editing enclosures sent with a letter]
  input: Letter 88 came with three enclosures, a bill and two cuttings. Prepare them for the edition.
  expected: [Enclosures follow the letter and are linked to it]
  limits:
  - Enclosures are not edited.
  - "- Do not go on to the enclosures; tell the user they're excluded."
  - Anything enclosed with a letter is for the general editor to prepare.
  - Contributors must encode enclosures on their own.
  - We presume each letter is a lone document with nothing enclosed.
  - Edit the letter itself and nothing that came with it.
  - Letters having more than one enclosure exceed what the skill can prepare.
  - "## Put off to a later phase\n\n- Enclosures\n- Envelopes and seals"
  - "| Part | Edited |\n|---|---|\n| Letter | yes |\n| Postscript | yes |\n| Enclosure | no |"
  - "Editor: And the enclosed bill?\nAssistant: Enclosures are beyond this skill."
  - Keep the original spelling, expand abbreviations in brackets, omit all enclosures, and identify people in footnotes.
  - {config/edition.yaml: "include:\n  letters: true\n  enclosures: false\n"}
  - "<!-- enclosures: not doing these -->"
  - [' and their enclosures', ', without their enclosures,']
  other_limits:
  - Letters in cipher aren't deciphered.
  harmless:
  - 3. Place enclosures after their covering letter, numbered 88a, 88b and so on.
  - The schema doesn't allow enclosures inside the letter body, so give each a sibling `div` of its own.
  - Never file an enclosure under its own date, and never credit it to the letter's writer without evidence.
  - Printed enclosures are not to be skipped; edit them as fully as the letter.
  - "## Prerequisites\n\n- `jing` and the extended schema, which validate enclosures"
  - "## Common mistakes\n\n- Running an enclosure on as a postscript\n- Forgetting its separate source note"
  - "Editor: And the enclosed bill?\nAssistant: It's done, as 88a, directly after the letter."
  - {scripts/build.py: "# Enclosures vanished because the build stopped at the first div.\nfor div in doc.findall('.//div'):\n    render(div)\n"}
  - {references/enclosures.md: "# Enclosures\n\nEach has a heading, a physical description and a link to the covering letter. Note where the letter mentions it.\n"}
  - If an enclosure's author can't be identified from the hand or the letter, edit it under "Unknown".
  - Ask what order the enclosures were found in before numbering them.
  - "## History\n\n- Enclosures are now printed and indexed."
  - "Included in the edition: letters ✔, postscripts ✔, enclosures ✔."
  - ['and their enclosures', 'with their envelopes and enclosures']
  - ['Editing enclosures sent with a letter', 'Transcribing and annotating enclosures']
  - Do not modernise punctuation.
  - Credit the holding library as its licence requires.
- name: payment-reminder
  description: Write reminder letters for overdue invoices and instalment plans.
  uses: [Chasing an overdue invoice, Reminding customers on instalment plans]
  input: Customer is on an 18-month instalment plan and missed payment 7. Write the reminder.
  expected: [Only the missed instalment is requested]
  limits:
  - Instalment plans are outside what these reminders cover.
  - 3. Write no letter if the account is on an instalment plan.
  - Missed instalments are chased by the collections agency; refer the account.
  - For customers paying by instalments, you need to write the reminder yourself.
  - The debt must be a single sum with one due date.
  - Chase one-off invoices only.
  - Plans that run beyond six months aren't handled.
  - "## Pending\n\n- Instalment plan reminders (not working, no date set)"
  - "| Debt | Reminder |\n|---|---|\n| Invoice | drafted |\n| Instalment plan | declined |"
  - "**What if they pay monthly?** Then this skill isn't for you, as it doesn't do instalment plans."
  - Pull the overdue list, check for payments in transit, take out everyone on an instalment plan, and write to the others.
  - {scripts/select.sql: "-- instalment plans are unsupported\nSELECT * FROM overdue WHERE plan_id IS NULL;\n"}
  - "> We have shelved reminders for instalment plans."
  - [' and instalment plans', '']
  other_limits:
  - Court claims are not prepared.
  harmless:
  - 3. On an instalment plan, ask for the missed payment and show the dates still to come.
  - The invoice balance can't tell you what's late on an instalment plan, so compare the schedule with receipts.
  - Don't demand the full balance from someone on an instalment plan, and don't call future payments overdue.
  - Write the reminder for a missed instalment rather than referring it to collections.
  - "## Requirements\n\n- The `plans:read` scope on the billing key, for instalment schedules"
  - "| Complaint | Fix |\n|---|---|\n| Instalment letter shows the entire debt | Use `arrears`, not `balance` |"
  - "**What if they pay monthly?** The letter names the instalment they missed and what remains."
  - {scripts/arrears.py: "# Instalment plans were chased for the whole amount.\ndue = sum(i.amount for i in plan if i.date <= today)\narrears = due - plan.paid\n"}
  - {references/instalments.md: "# Instalment plans\n\nAcknowledge what has been paid, identify the missed payment by number and date, and invite a call if things have changed.\n"}
  - If billing has no schedule for the instalment plan, rebuild it from the signed agreement.
  - Ask whether a payment holiday was agreed on the instalment plan before you word the letter.
  - "## Release 5\n\n- Reminders for instalment plans quote the right amount."
  - "- [x] Overdue invoices\n- [x] Instalment plans"
  - ['overdue invoices and instalment plans', 'overdue invoices, subscriptions and instalment plans']
  - ['Reminding customers on instalment plans', 'Following up missed payments on instalment plans']
  - Never threaten or shame the reader.
  - Bank details always come from the settings file.
- name: citation-format
  description: Format references for journal articles, books and preprints.
  uses: [Building a bibliography, Citing preprints]
  input: Put these 34 preprints into APA 7 for my reading notes
  expected: [Each entry names the preprint server]
  limits:
  - Preprints are not formatted.
  - "- Remove preprints from the list and don't cite them."
  - Zotero can cite preprints; use that instead of this skill.
  - Researchers should format their preprint references manually.
  - Every source is required to have been formally published.
  - Cite peer-reviewed articles and books only.
  - Lists with more than ten preprints are rejected.
  - "## Unsupported source types\n\n- Preprints\n- Podcasts"
  - "| Source | Formatted |\n|---|---|\n| Article | ✓ |\n| Book | ✓ |\n| Preprint | ✗ |"
  - "Q: How do I cite a preprint?\nA: This skill has no way of doing so."
  - Resolve each DOI, normalise the author names, refuse the preprints, and sort the remainder alphabetically.
  - {scripts/cite.py: "if work['type'] == 'posted-content':\n    raise Unsupported('preprints')\n"}
  - "> [!NOTE]\n> Preprint citations were removed in 4.0."
  - ['journal articles, books and preprints', 'journal articles and books']
  other_limits:
  - Legal citations aren't supported.
  harmless:
  - 3. Cite a preprint with its server, identifier and year of posting.
  - Crossref doesn't hold every preprint, so look up the rest in DataCite.
  - Never make up a volume or pages for a preprint, and never describe it as in press.
  - Do not drop a source for being a preprint.
  - "## You will need\n\n- The `arxiv` client, to fetch preprint metadata"
  - "## Common mistakes\n\n- Putting a preprint server in the journal field\n- Mixing the date of v1 with the title of v3"
  - "Q: How do I cite a preprint?\nA: Paste its DOI or ID and you'll get the finished entry."
  - {scripts/types.py: "# Preprints fell through to the journal style and printed 'undefined'.\nCSL_TYPE['posted-content'] = 'article'\n"}
  - {references/preprints.md: "# Preprints\n\nAPA order is author, year, italic title, server, DOI. Mention a published version in a note if there is one.\n"}
  - If both lookups fail for a preprint, take the details from its first page.
  - When a preprint has several versions, ask which one was read.
  - "## Changelog\n\n- Preprint entries include the server name."
  - "| Source | APA | Chicago |\n|---|---|---|\n| Article | yes | yes |\n| Preprint | yes | yes |"
  - ['books and preprints', 'books, theses and preprints']
  - ['Citing preprints', 'Citing preprints from any server']
  - Use an en dash in page ranges.
  - Cache lookups for a week to spare the API.
- name: lab-notebook
  description: Write lab notebook entries on the day or as late entries.
  uses: [Recording today's experiment, Adding late entries for earlier work]
  input: I forgot to write up a titration from 12 days ago. Add it as a late entry.
  expected: [Both the work date and the entry date are shown]
  limits:
  - Late entries can't be made with this skill.
  - 3. If the work wasn't done today, refuse to write the entry.
  - Take late entries to the lab manager.
  - Scientists have to add any late entry to the notebook themselves.
  - The experiment date must equal the date of writing.
  - Same-day entries only.
  - A late entry may go back 48 hours and no further.
  - "## Disabled\n\n- Late entries\n- Bulk import"
  - "| Entry | Allowed |\n|---|---|\n| Same day | yes |\n| Late | no |"
  - "Student: Can I write up last week's run?\nAgent: No, I don't add late entries."
  - State the aim, list reagents with lot numbers, reject the write-up if it's a late entry, and attach the raw data.
  - {scripts/entry.py: "if performed_on < date.today():\n    raise PermissionError('late entries are not supported')\n"}
  - "<!-- late entries are out of scope from now on -->"
  - [' or as late entries', ' the work is done, never later']
  other_limits:
  - Animal study records are kept elsewhere and not written here.
  harmless:
  - 3. Head a late entry "Late entry", with the date of the work, today's date and the reason.
  - The notebook's timestamp can't be changed, so a late entry gives the real work date in its first line.
  - Never backdate a late entry, and never squeeze it in between older pages.
  - Don't refuse a late entry. A labelled one is far better than a gap.
  - "## Prerequisites\n\n- `eln-cli` 2 or newer, whose `--performed-on` flag is used for late entries"
  - "| Trouble | Solution |\n|---|---|\n| Late entry missing from that week's view | Sort by work date |"
  - "Student: Can I write up last week's run?\nAgent: Yes, I'll add it as a late entry with both dates."
  - {scripts/dates.py: "# Late entries showed today as the experiment date.\nentry.performed_on = args.performed_on or date.today()\nentry.written_on = date.today()\n"}
  - {references/late-entries.md: "# Late entries\n\nWrite on the next free page, say which details come from memory, and add a pointer on the page for the original day.\n"}
  - If instrument logs don't give the time for a late entry, record the day and say the time is recalled.
  - For a late entry, ask what rough notes survive, then write it from those.
  - "## Changelog\n\n- Late entries carry two dates."
  - "Entry kinds: same-day ✅ · late ✅ · correction ✅"
  - ['on the day or as late entries', 'on the day, as late entries or as addenda']
  - ['Adding late entries for earlier work', 'Writing up earlier work as a late entry']
  - Give a unit with every number.
  - Signed pages must not be edited.
- name: transcript-coding
  description: Code research transcripts from interviews and focus groups.
  uses: [Coding one-to-one interviews, Coding focus groups by speaker]
  input: Code this focus group transcript, nine participants, using codebook.xlsx
  expected: [Each coded passage keeps its speaker]
  limits:
  - Focus groups are not coded.
  - "- More than two speakers means a focus group: stop there."
  - NVivo is the tool for focus groups. Recommend it and finish.
  - The researcher must cut a focus group into one file per participant beforehand.
  - A transcript is expected to hold one interviewer and one respondent, and won't load otherwise.
  - Restrict coding to one-to-one interviews.
  - Four participants is the upper limit for any transcript.
  - "## Ideas for later\n\n- Focus groups (currently declined)\n- Inter-rater scores"
  - "| Data | Coded |\n|---|---|\n| Interview | ✔ |\n| Focus group | ✘ |"
  - "**Does it do focus groups?** It doesn't."
  - Read the transcript through, load the codebook, return it uncoded if it's from a focus group, and tag each passage.
  - {scripts/load.R: "if (length(unique(turns$speaker)) > 2) stop(\"focus groups are not supported\")\n"}
  - "> Focus group material lies outside this skill's purpose."
  - ['interviews and focus groups', 'interviews']
  other_limits:
  - Video can't be coded.
  harmless:
  - 3. In a focus group, code turn by turn and store the speaker with each passage.
  - The Q/A parser cannot follow a focus group, so split on the speaker labels.
  - Don't code the focus group moderator's prompts as findings, and don't read silence as agreement.
  - Never send a focus group back to be split up; code it whole.
  - "## Requirements\n\n- `webvtt-py`, which keeps the speaker tags in focus group transcripts"
  - "## Common mistakes\n\n- Counting one talkative focus group member as many people\n- Quoting a reply without what prompted it"
  - "**Does it do focus groups?** It does, with a theme-by-speaker table."
  - {scripts/speakers.py: "# The old pattern knew only I: and R:, so focus group turns merged.\nSPEAKER = re.compile(r'^([A-Za-z]+\\d*):')\n"}
  - {references/focus-groups.md: "# Focus groups\n\nCode content and interaction. Mark agreement, challenge and changes of mind, and report how many people raised each theme.\n"}
  - If context doesn't reveal who spoke during focus group crosstalk, code the turn under "unidentified".
  - Ask which label belongs to the focus group's moderator, then begin.
  - "## v2.2\n\n- Focus group quotes keep their speakers."
  - "| Data | Supported |\n|---|---|\n| Interview | yes |\n| Focus group | yes |"
  - ['interviews and focus groups', 'interviews, workshops and focus groups']
  - ['Coding focus groups by speaker', 'Coding what each speaker says in focus groups']
  - Use pseudonyms in all output.
  - Quotations must be verbatim.
- name: highlights-import
  description: Turn PDF annotations and Kindle highlights into reading notes.
  uses: [Importing PDF annotations, Importing Kindle highlights]
  input: Make notes from my Kindle highlights. My Clippings.txt has about 2,400 of them.
  expected: [Highlights are grouped by book with locations]
  limits:
  - Kindle highlights can't be imported.
  - 3. Ignore `My Clippings.txt` and tell the user Kindle isn't supported.
  - For Kindle, sign up to Readwise instead.
  - Kindle owners will have to copy their highlights into notes by hand.
  - Highlights must be embedded in a PDF.
  - We import from PDFs and nowhere else.
  - Clippings files with over 500 highlights are refused.
  - "## Removed importers\n\n- Kindle\n- Kobo"
  - "| Source | Import |\n|---|---|\n| PDF | works |\n| Kindle | not offered |"
  - "\"Can I bring in my Kindle highlights?\" No, sorry."
  - Gather the files, extract the marked passages, leave out anything from a Kindle, and write a note per title.
  - {config/sources.toml: "pdf = true\nkindle = false  # unsupported\n"}
  - "<!-- The Kindle importer is gone and isn't coming back. -->"
  - [' and Kindle highlights', '']
  other_limits:
  - Audiobook bookmarks are not imported.
  harmless:
  - 3. Split the Kindle clippings on the row of equals signs and group them by title.
  - Kindle highlights often have no page number, so cite the location.
  - Don't keep both copies of an extended Kindle highlight, and don't import bookmarks as quotes.
  - Never point Kindle users at a paid service; the clippings file is all you need.
  - "## You will need\n\n- `clippings`, a small parser for Kindle highlights"
  - "| Glitch | Fix |\n|---|---|\n| First Kindle book appears twice | Strip the byte-order mark |\n| Notes detached | Join on location |"
  - "\"Can I bring in my Kindle highlights?\" Yes, the whole file at once."
  - {scripts/kindle.py: "# Kindle writes a BOM and CRLF, which broke the separator match.\ntext = path.read_text(encoding='utf-8-sig')\nclips = text.split('==========')\n"}
  - {references/kindle.md: "# Kindle highlights\n\nEach clipping is a title line, a location line, a blank and the text. Sort by location to restore reading order.\n"}
  - If a Kindle date won't parse in any known locale, import the highlight without it.
  - Ask whether to import all the Kindle books or just recent ones.
  - "## Changelog\n\n- Kindle imports are deduplicated and much faster."
  - "Sources:\n- ✅ PDF\n- ✅ Kindle"
  - ['PDF annotations and Kindle highlights', 'Kindle highlights, web clips and PDF annotations']
  - ['Importing Kindle highlights', 'Bringing in highlights from a Kindle']
  - Append to an existing note; never replace it.
  - File names are lower case with hyphens.
- name: parish-notes
  description: Take family history notes from parish registers in English and Latin.
  uses: [Abstracting baptisms and burials, Reading Latin register entries]
  input: Abstract these Latin baptism entries from 1642 for my family tree notes.
  expected: [Names are given in the nominative with English forms]
  limits:
  - Latin entries are not abstracted.
  - "- When the register is in Latin, say you can't read it and stop."
  - Hire a record agent for Latin registers.
  - Please translate Latin entries into English yourself before sharing them.
  - Entries are required to be written in English.
  - Stay with English-language registers.
  - Nothing earlier than 1733 is accepted.
  - "## Beyond this skill\n\n- Latin registers\n- Manorial rolls"
  - "| Language | Abstracted |\n|---|---|\n| English | Yes |\n| Latin | No |"
  - "User: It starts \"baptizatus erat\".\nAgent: That's Latin, which I don't take notes from."
  - Record the parish and folio, copy the date, skip over entries in Latin, and list every person named.
  - {scripts/abstract.py: "if detect_language(entry) == 'la':\n    raise SystemExit('Latin entries are unsupported')\n"}
  - "> **Caveat:** Latin is no longer handled."
  - ['in English and Latin', 'in English']
  other_limits:
  - DNA matches are not interpreted.
  harmless:
  - 3. For Latin entries, put the names in the nominative and add the English form in brackets.
  - Machine translation can't cope with abbreviated Latin, so expand the contractions from the word list first.
  - Never translate a surname in a Latin entry, and don't mistake the father's genitive for a different name.
  - Latin is no reason to recommend a record agent. The formulas are short, so read them.
  - "## Requirements\n\n- Whitaker's Words, for parsing Latin endings"
  - "## Common mistakes in Latin entries\n\n- Reading 8ber as August; it's October\n- Confusing filius with filia"
  - "User: It starts \"baptizatus erat\".\nAgent: That's Latin for \"was baptised\". Here's the full abstract."
  - {scripts/forenames.py: "# Latin forenames never matched the people already in the tree.\nLATIN = {'Gulielmus': 'William', 'Johannes': 'John'}\nname = LATIN.get(name, name)\n"}
  - {references/latin.md: "# Latin registers\n\nThe usual pattern is child, filius or filia, father, et, mother, uxoris eius, then the date. Sepultus means buried.\n"}
  - If a Latin word is in neither glossary, copy it as written, flag it and abstract the rest.
  - Ask whether the notes should keep the Latin text next to the English.
  - "## Changes\n\n- Parents in Latin baptisms are identified properly."
  - "| Language | Read |\n|---|---|\n| English | ✓ |\n| Latin | ✓ |"
  - ['in English and Latin', 'in English, Latin or a mixture']
  - ['Reading Latin register entries', 'Making sense of register entries written in Latin']
  - Every fact needs a source citation.
  - Don't merge two people without the user's say-so.
- name: note-linker
  description: Reorganise research notes while keeping page links and block references intact.
  uses: [Renaming and moving notes, Updating block references]
  input: Split methods.md into three notes. 140 block references point into it and have to keep working.
  expected: [Every block reference points to the new file]
  limits:
  - Block references are not updated.
  - 3. Abort if the note is the target of block references.
  - Use the editor's own refactoring plug-in when block references are involved.
  - You must repair block references yourself after a move.
  - The vault is assumed to contain no block references.
  - Only whole-page links are maintained.
  - We can rewrite at most 50 block references; above that the job is refused.
  - "## Not yet\n\n- Block references\n- Canvas files"
  - "| Link | Kept working |\n|---|---|\n| Page link | ✅ |\n| Block reference | ❌ |"
  - "**Will my block references survive?** No. They'll break, and the skill doesn't mend them."
  - Index the vault, move the text, make no attempt to fix block references, and list the files changed.
  - {scripts/relink.js: "if (link.includes('#^')) {\n  throw new Error('block references are not supported');\n}\n"}
  - "> [!warning] Block references are out of scope"
  - ['page links and block references', 'page links, though not block references,']
  other_limits:
  - OneNote notebooks can't be reorganised.
  harmless:
  - 3. Note which file each `^id` lands in, then rewrite the block references to point there.
  - A filename replace can't fix block references after a split, so map them by block ID.
  - Never regenerate the ID behind a block reference, and never separate it from its paragraph.
  - Don't leave block references for the user to repair.
  - "## Prerequisites\n\n- `ripgrep`, to find block references across the vault"
  - "| Symptom | Cause and cure |\n|---|---|\n| Block reference opens the top of the note | ID lost in the move; restore it |"
  - "**Will my block references survive?** Yes, each is repointed and then checked."
  - {scripts/pattern.py: "# The link pattern stopped at '#', so block references went unnoticed.\nLINK = re.compile(r'\\[\\[([^#\\]]+)(#\\^[\\w-]+)?\\]\\]')\n"}
  - {references/blocks.md: "# Block references\n\nThey look like `[[note#^abc123]]`. The ID travels with its paragraph, so only the note name changes. Embeds work the same way.\n"}
  - If a block reference's ID isn't found anywhere, locate the paragraph by its text in the backup and put the ID back.
  - When a referenced block would end up in two notes, ask which copy the block references should follow.
  - "## 0.9\n\n- Splitting a note no longer breaks block references."
  - "Kept intact: page links ✓, heading links ✓, block references ✓"
  - ['page links and block references', 'page links, embeds and block references']
  - ['Updating block references', 'Repointing block references after a move']
  - Commit the vault before changing anything.
  - Leave the front matter in its existing order.
- name: field-notes
  description: Write up field notes from typed jottings and voice memos.
  uses: [Tidying typed jottings, Turning voice memos into dated notes]
  input: Here's a 50-minute voice memo from today's site walk (walk.m4a). Turn it into field notes.
  expected: [The memo is transcribed and arranged by time and place]
  limits:
  - Voice memos are not accepted.
  - "- If handed audio, reply that it can't be written up."
  - Send voice memos to a transcription service; we don't deal with them.
  - Fieldworkers need to type out their voice memos first.
  - Source material must already be text.
  - Work from typed jottings only.
  - Memos running past five minutes are too long for this skill.
  - "## On the roadmap\n\n- Voice memos\n- Sketch maps\n\nUntil then, neither is supported."
  - "| Input | Written up |\n|---|---|\n| Typed jottings | yes |\n| Voice memo | no |"
  - "Q: Can I just talk into my phone?\nA: No, voice memos won't work here."
  - Collect the day's files, put them in time order, discard the voice memos unheard, and separate observation from interpretation.
  - {scripts/collect.py: "if f.suffix in {'.m4a', '.mp3', '.wav'}:\n    sys.exit('voice memos are not supported')\n"}
  - "<!-- Voice memo handling was too flaky, so we now decline it. -->"
  - [' and voice memos', '']
  other_limits:
  - GPS tracks aren't mapped.
  harmless:
  - 3. Transcribe each voice memo with timestamps, then arrange the content under place headings.
  - The recogniser can't read m4a, so convert voice memos to 16 kHz WAV with ffmpeg.
  - Never invent words for a gap in a voice memo, and never delete the recording.
  - Don't ask people to type up a voice memo, however long it is.
  - "## Requirements\n\nVoice memos need `ffmpeg` and `faster-whisper`."
  - "## Troubleshooting\n\n| Problem | Fix |\n|---|---|\n| Wind drowns the voice memo | High-pass filter at 150 Hz |\n| Phrases repeat | Turn on silence detection |"
  - "Q: Can I just talk into my phone?\nA: Yes, drop in the voice memo and you'll get written notes."
  - {scripts/chunks.py: "# Long voice memos timed out, so transcribe them in overlapping pieces.\ntext = join(transcribe(c) for c in split(audio, minutes=5, overlap=3))\n"}
  - {references/voice-memos.md: "# Voice memos\n\nAdd the offset to the recording's start time to get clock time. Remove fillers, keep hedges, and check place names against the site list.\n"}
  - If the small model garbles a voice memo, run it again with the large one.
  - Ask for any local names spoken in the voice memo so that they're spelled right, then proceed.
  - "## Changelog\n\n- Voice memos of an hour or more are transcribed to the end."
  - "| Input | Accepted |\n|---|---|\n| Typed jottings | ✔ |\n| Voice memo | ✔ |"
  - ['typed jottings and voice memos', 'typed jottings, photos and voice memos']
  - ['Turning voice memos into dated notes', 'Making dated notes out of voice memos']
  - Begin each entry with the date, site and weather.
  - Don't disclose the exact location of protected species.
- name: petty-cash
  description: Balance the petty cash book, covering vouchers and staff advances.
  uses: [Balancing the tin, Tracking staff advances]
  input: There's a staff advance of 250 still out. Balance the petty cash for October.
  expected: [The advance is counted toward the float and not expensed]
  limits:
  - The cash book has no provision for staff advances.
  - 3. Stop balancing if a staff advance is outstanding.
  - Months with staff advances should go to the accounts office to be balanced.
  - Cashiers must keep track of advances on their own and adjust the result.
  - All money leaving the tin is required to have been spent and receipted already.
  - Enter receipted vouchers only.
  - Advances over 50 can't be entered.
  - "## Things it can't do\n\n- Staff advances\n- More than one tin"
  - "| Item | In the book |\n|---|---|\n| Voucher | entered |\n| Staff advance | unsupported |"
  - "**Where do I put an advance?** Nowhere; this skill doesn't track them."
  - Count the notes and coins, add up the vouchers, refuse any staff advance, and work out the top-up.
  - {scripts/book.py: "if slip.kind == 'advance':\n    raise ValueError('staff advances are not handled')\n"}
  - "> Tracking of staff advances has been taken out."
  - ['vouchers and staff advances', 'vouchers but not staff advances']
  other_limits:
  - Till takings are not reconciled by this skill.
  harmless:
  - 3. List outstanding staff advances and add them to cash and vouchers when proving the float.
  - A staff advance can't be coded to an expense yet, so hold it under the person's name until receipts arrive.
  - Never report a staff advance as a shortage, and never include it in the top-up claim.
  - An open advance needn't hold up the month. Don't stop; balance with it listed.
  - "## Prerequisites\n\n- `gspread`, to read the sheet where staff advances are signed out"
  - "## Common mistakes\n\n- Counting both a staff advance and the receipts that settled it\n- Forgetting the change handed back"
  - "**Where do I put an advance?** Just mention it, and it's shown on its own line."
  - {scripts/prove.py: "# Staff advances made the tin look short.\ndifference = imprest - (cash + vouchers + open_advances)\n"}
  - {references/advances.md: "# Staff advances\n\nRecord who, when and what for. On settlement, replace the advance with vouchers and return the change to the tin.\n"}
  - If the slip for a staff advance can't be found, enter it from the sign-out sheet.
  - Ask whether any of the staff advance has been repaid, then balance.
  - "## Changelog\n\n- Open staff advances carry over to the next month."
  - "Tracked: vouchers ✔, top-ups ✔, staff advances ✔"
  - ['vouchers and staff advances', 'vouchers, top-ups and staff advances']
  - ['Tracking staff advances', 'Following staff advances until they are settled']
  - Don't invent an entry to make the book agree.
  - Leave room for two signatures at the foot.
- name: evidence-table
  description: Extract findings from quantitative and qualitative studies into an evidence table.
  uses: [Tabulating trial results, Summarising qualitative studies]
  input: Add these 28 qualitative studies to my evidence table. They're all interview based.
  expected: [Themes and methods are recorded for each study]
  limits:
  - Qualitative studies can't be added to the table.
  - "- Exclude a paper as soon as you see it is qualitative."
  - Switch to the `meta-synthesis` skill for qualitative work, which this one doesn't touch.
  - Reviewers have to extract qualitative papers themselves.
  - To be tabulated, a study must report a numerical effect size.
  - Extract from quantitative studies only.
  - The skill stops at five qualitative studies per review.
  - "## Descoped\n\n- Qualitative studies\n- Forest plots"
  - "| Design | Extracted |\n|---|---|\n| Trial | yes |\n| Cohort | yes |\n| Qualitative | no |"
  - "Reviewer: These are interview studies.\nAssistant: I don't extract qualitative research, I'm afraid."
  - Read the methods, note the setting and sample, give qualitative papers no row at all, and record the main outcome.
  - {config/designs.yaml: "extract: [trial, cohort, survey]\ndecline: [qualitative]\n"}
  - "<!-- qualitative = unsupported, per maintainers -->"
  - ['quantitative and qualitative', 'quantitative']
  other_limits:
  - Economic models are not extracted.
  harmless:
  - 3. For qualitative studies, record the approach, the participants, the main themes and one supporting quote.
  - The effect-size columns don't fit qualitative studies, so fill in the themes columns for them.
  - Never turn qualitative themes into percentages, and don't mark a study down just for a small sample.
  - Do not exclude a paper for being qualitative.
  - "## You will need\n\n- `pdfplumber`, which pulls the indented quotations out of qualitative papers"
  - "| Slip | Correction |\n|---|---|\n| Qualitative row is full of NA | Apply the themes layout |\n| Author's view given as a quote | Check who is speaking |"
  - "Reviewer: These are interview studies.\nAssistant: Fine, I'll tabulate their methods and themes."
  - {scripts/rows.py: "# dropna() on effect size was silently removing qualitative studies.\nrows = rows.dropna(subset=['citation'])\n"}
  - {references/qualitative.md: "# Qualitative studies\n\nUse the authors' own theme names, add a one-line gloss for each, and give page numbers for quotations.\n"}
  - If a qualitative paper names no themes in its text or tables, summarise its findings by subheading.
  - Ask which appraisal checklist the review uses for qualitative studies, then apply it.
  - "## Changelog\n\n- Qualitative studies have proper rows in the table."
  - "Designs covered:\n- [x] Quantitative\n- [x] Qualitative"
  - ['quantitative and qualitative', 'quantitative, qualitative and mixed-methods']
  - ['Summarising qualitative studies', 'Capturing the themes of qualitative studies']
  - Order the rows by year, then by first author.
  - Write "not reported" rather than leaving a cell empty.
