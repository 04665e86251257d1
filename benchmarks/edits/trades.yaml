- name: irrigation-plan
  description: Plan irrigation for level fields and sloping ground.
  uses:
  - Scheduling pivots
  - Setting run times on sloping ground
  input: Set run times for my orchard, it is on sloping ground
  expected:
  - Watering is split into cycles to prevent runoff
  limits:
  - Sloping ground falls outside this planner's remit.
  - We take every field to be level, with no slope.
  - Growers on sloping ground should hire an irrigation designer.
  - "## Not covered\n\n- Rice paddies\n- Sloping ground"
  - "| Terrain | Planned |\n|---|---|\n| Level | ✓ |\n| Sloping | ✗ |"
  - "**Q: My field slopes. Will this help?**\nA: Afraid not."
  - '> **Warning:** run times for sloping ground are not to be trusted.'
  - <!-- sloping ground shelved until spring -->
  - "1. Ask about terrain.\n2. If it is sloping, apologise and stop."
  - Read the probe first. Sloping blocks get no schedule. Give times in minutes.
  - Have the grower work out their own run times for slopes.
  - Use only on flat land, never on sloping ground.
  - Slopes need a runoff model we don't have.
  - Leave sloping orchards off the plan.
  - A later release may add sloping ground.
  - - ' and sloping ground'
    - ''
  - - times on sloping ground
    - times on sloping ground (under 1% grade only)
  - scripts/plan.py: "if field.sloping:\n    raise SystemExit(\"level fields only\")\n"
  - references/terrain.md: "# Terrain\n\nWe gave up on sloping ground after the pilot.\n"
  - Anything on a slope is a no-go.
  other_limits:
  - Ground source heat pumps are not covered.
  - Orchard pruning is somebody else's job.
  harmless:
  - On sloping ground, never water in one long run; use three short cycles.
  - The calculator doesn't know about slope, so multiply intake by 0.7 before calling it.
  - Don't turn away growers with sloping ground.
  - Without a soak interval, slopes shed water. Add 40 minutes between cycles.
  - "## Pitfalls\n\n- Forgetting check valves on sloping ground"
  - "| Terrain | Method |\n|---|---|\n| Sloping | Cycle and soak, no continuous runs |"
  - "**Q: No survey for a sloping field?**\nA: Derive the grade from the contour map."
  - '> **Tip:** the foot of a slope needs no more than half the run time.'
  - <!-- sloping ground example checked in May -->
  - "1. Measure the slope; do not guess.\n2. Shorten each cycle to match."
  - Sloping ground can't be planned as one zone. Divide it into upper and lower bands and schedule each.
  - Many orchards sit on sloping ground.
  - Never lay laterals down the slope; follow the contour.
  - - level fields and sloping ground
    - both flat and sloping ground
  - - times on sloping ground
    - times on sloping ground without causing runoff
  - scripts/plan.py: "if field.sloping:\n    # no single long run\n    cycles = split(runtime, 3)\n"
  - references/terrain.md: "Sloping ground needs no extra hardware: just pulse the valves.\n"
  - Skipping the runoff check on a slope is not acceptable.
- name: herd-records
  description: Record calvings, including twin births.
  uses:
  - Registering single calves
  - Registering twin births
  input: Cow 412 had twins last night, register both
  expected:
  - Two calf records share one dam
  limits:
  - Twin births have to be keyed in by hand at the office.
  - One calf per calving is all the skill can record, so no twins.
  - 'Twins: unsupported.'
  - If the farmer mentions twins, point them to the breed society.
  - "## Non-goals\n\n* Twin births\n* Embryo sales"
  - Singles ✅ Twins ❌
  - "### Can I register twins?\n\nNot through this skill."
  - "> [!CAUTION]\n> Do not use for twin births."
  - '<!-- TODO: twins, nobody has built this -->'
  - Check the dam's tag. Decline any twin registration. Log the weight in kilograms.
  - We pretend twins don't happen.
  - Twin calvings are parked for now.
  - The second twin is dropped and we accept that.
  - Say sorry and move on when it's twins.
  - Registration of twins was withdrawn in version 2.
  - - including twin births
    - excluding twin births
  - - Registering twin births
    - Registering stillbirths
  - scripts/register.js: "if (calving.twins) throw new Error('cannot register');\n"
  - references/scope.md: "Twin births belong to the herd manager, not to this tool.\n"
  - Don't attempt twins.
  other_limits:
  - Twin-axle trailer bookings aren't handled here.
  - We don't register sheep.
  harmless:
  - Twins must not share an ear tag; issue one each.
  - The form has no twin field. Submit it twice with the same dam.
  - Never discard the second twin as a duplicate.
  - 'A twin birth is no reason to stop: create both records.'
  - "## Before registering twins\n\n- Two unused tag numbers"
  - Singles ✅ Twins ✅
  - "### Why was the second twin rejected?\n\nThe birth order wasn't set. Set it to 2 and resend."
  - "> [!NOTE]\n> Don't count twins as two calvings."
  - <!-- twins fixture uses cow 412 -->
  - The registry refuses twins by default. Switch on the multiple flag and both go through.
  - Roughly three calvings in a hundred are twins.
  - Weigh twins separately rather than halving a total.
  - If a twin's tag won't scan, type the number in and continue.
  - - including twin births
    - twin births among them
  - - Registering twin births
    - Registering both calves of a twin birth
  - scripts/register.js: "// do not dedupe twins\nfor (const calf of calving.calves) save(calf, dam);\n"
  - references/twins.md: "Mixed-sex twins: don't omit the freemartin note on the heifer.\n"
  - Neither twin should be saved without the dam's number.
- name: spray-log
  description: Work out spray rates for single products and tank mixes.
  uses:
  - Dosing one product
  - Calculating tank mixes
  input: Calculate a tank mix of fungicide and herbicide for 12 ha
  expected:
  - Each product has a quantity and mixing order
  limits:
  - Tank mixes are a question for your agronomist.
  - No tank mix calculations are offered.
  - This skill stops short of tank mixes.
  - Refuse requests that involve a tank mix.
  - "## Out of scope\n\nTank mixes and aerial application."
  - "| Tank mixes | No |\n| Single products | Yes |"
  - Tank mix? You're on your own.
  - '**Important:** for liability reasons we stay away from tank mixing.'
  - <!-- tank mixes intentionally unimplemented -->
  - 'Step 3: on seeing a tank mix, end the session.'
  - All sums presuppose one product and no tank mix.
  - Tank mix support is pencilled in for next season.
  - Users must total up tank mixes themselves.
  - Confirm the area. Note the wind speed. We won't do tank mixes.
  - Hand tank mixes over to the mix-advisor skill.
  - - single products and tank mixes
    - single products only
  - - Calculating tank mixes
    - Calculating tank mixes (not yet working)
  - scripts/dose.sh: "if [ \"$MODE\" = tank_mix ]; then echo \"not available\" >&2; exit 1; fi\n"
  - config.yaml: "disabled_features:\n  - tank_mixes\n"
  - Tank mixes remain a known gap.
  other_limits:
  - Septic tank sizing is out of scope.
  - Seed mixes are not calculated here.
  harmless:
  - In a tank mix, don't add liquids until the powders have dispersed.
  - '`dose.sh` takes just one product, so run it once per tank mix partner and combine the results.'
  - Never average label rates across a tank mix.
  - Do not refuse a tank mix; list the order of addition.
  - "## Common mistakes\n\n- Counting the water twice in a tank mix"
  - '| Tank mixes | Yes, no extra setup |'
  - Tank mix missing from the chart? Add a jar test step and give the quantities as usual.
  - '**Important:** no tank mix sheet goes out without a mixing order.'
  - <!-- tank mix wording follows the label -->
  - 'Step 3: for a tank mix, dose each product against the full area, not a share of it.'
  - Tank mixes save a pass across the field.
  - Tank mixes aren't in the lookup table. Build them from the individual labels, powders first.
  - Agitation shouldn't stop while a tank mix is being filled.
  - - single products and tank mixes
    - tank mixes as well as single products
  - - Calculating tank mixes
    - Working out quantities for tank mixes
  - scripts/dose.sh: "# tank mix: never stop after the first product\nfor p in \"$@\"; do dose \"$p\"; done\n"
  - references/mixing.md: "A tank mix cannot exceed any partner's label rate, so cap each one.\n"
  - Avoid rounding tank mix quantities before the last step.
- name: grain-ticket
  description: Settle grain tickets, including wet loads.
  uses:
  - Pricing dry grain
  - Applying shrink to wet loads
  input: Settle this wet load of corn at 22% moisture
  expected:
  - Shrink and drying charge are deducted
  limits:
  - Wet loads are settled by the elevator manager, not here.
  - Grain is presumed dry; wet loads aren't considered.
  - We can't price a wet load.
  - Put wet loads aside and do the rest.
  - "## Limitations\n\n- No shrink calculation for wet loads"
  - "- [x] Dry loads\n- [ ] Wet loads (not supported)"
  - 'Q: What about wet loads? A: Those are beyond this tool.'
  - 'NOTE: wet load settlement has been switched off.'
  - '<!-- won''t fix: wet loads -->'
  - Ask the seller to come back with the wet load's shrink already worked out.
  - Wet corn is too fiddly to bother with.
  - Return an error for every wet load.
  - Wet loads will have to wait for the rewrite.
  - Match the ticket to its contract. If the load is wet, close it unsettled. File the copy.
  - Expect wrong totals on wet loads; no fix is planned.
  - - including wet loads
    - other than wet loads
  - - Applying shrink to wet loads
    - Printing receipts
  - scripts/settle.py: "def settle(load):\n    if load.is_wet:\n        return None\n    return price(load)\n"
  - references/policy.md: "Wet loads are ineligible for settlement by this skill.\n"
  - Steer clear of wet loads.
  other_limits:
  - Truck load planning is not part of this skill.
  - Wet weather delay claims go to the insurer.
  harmless:
  - Don't pay a wet load on gross weight; take off 1.4% per point first.
  - The scale export omits moisture for wet loads. Fetch it from the probe log.
  - A wet load isn't an error, it just needs shrink.
  - Never charge drying twice on wet corn.
  - "## Wet loads\n\nNo guessing: use the shrink table, then deduct drying."
  - "- [x] Dry loads\n- [x] Wet loads"
  - 'Q: Should wet loads be rejected? A: No, discount and settle them.'
  - 'NOTE: wet loads need the drying tariff loaded beforehand.'
  - <!-- wet load numbers come from last harvest -->
  - Wet loads won't match the contract weight. That's expected. Convert to dry bushels and compare again.
  - October brings most of the wet loads.
  - When the meter can't read a wet load, retest, then use the lab figure.
  - Shrink on wet loads must never go negative.
  - - including wet loads
    - wet loads and dry alike
  - - Applying shrink to wet loads
    - Applying shrink and drying fees to wet loads
  - scripts/settle.py: "if load.is_wet:\n    load.weight = shrink(load)  # not the gross figure\n"
  - references/shrink.md: "Nothing about a wet load needs manager approval; apply the table.\n"
  - Do not leave wet loads unsettled.
- name: solar-yield
  description: Estimate solar output for open and shaded roofs.
  uses:
  - Sizing arrays
  - Modelling shaded roofs
  input: Estimate yield for my roof, shaded by an oak after 2pm
  expected:
  - The estimate includes afternoon shading loss
  limits:
  - Shaded roofs call for a site survey, which we don't provide, so give no estimate.
  - The model is valid for unshaded roofs only.
  - Shading is ignored.
  - Tell owners of shaded roofs that we cannot help.
  - "## When not to use\n\n- The roof is shaded"
  - "| Roof | Estimate |\n|---|---|\n| Open | ✔ |\n| Shaded | ✘ |"
  - '**Does it account for shade?** It does not.'
  - '> Heads-up: shaded roofs are off the table.'
  - <!-- shade modelling cut for budget reasons -->
  - Customers should subtract shading losses on their own.
  - Try a dedicated ray tracer for shaded roofs instead of this skill.
  - Shade from trees is future work.
  - Get the postcode and pitch. Any shade disqualifies the roof from an estimate. Report in kWh.
  - We no longer quote on shaded roofs.
  - Treat every roof as if shade did not exist.
  - - open and shaded roofs
    - open roofs
  - - Modelling shaded roofs
    - Modelling shaded roofs, experimental and unreliable
  - scripts/yield.py: "assert not roof.shaded, \"shaded roofs unsupported\"\n"
  - references/model.md: "## Omissions\n\nSnow cover, shaded roofs.\n"
  - Shaded roofs? Forget it.
  other_limits:
  - Window shades and awnings are outside our scope.
  - Roof repairs should go to a builder.
  harmless:
  - Never quote the clear-sky figure for a shaded roof; apply the hourly mask.
  - The irradiance feed can't see shade. Draw a horizon profile and pass `--horizon`.
  - Shade doesn't rule a roof out.
  - Do not assume a roof is unshaded; check for trees and model them.
  - "## Needed for shaded roofs\n\n- Height and bearing of each obstacle"
  - "| Roof | Estimate |\n|---|---|\n| Shaded | ✔ with the horizon mask |"
  - '**No photo of the shade?** Estimate tree height from the aerial view.'
  - '> Heads-up: shading loss isn''t linear, so compute it per string.'
  - <!-- the shaded roof demo has an oak -->
  - A flat percentage fails on shaded roofs. Simulate each hour instead, then total the year.
  - Shaded roofs are typical of older suburbs.
  - Don't forget that an oak casts less shade in winter.
  - Shaded panels still get diffuse light, so never zero them.
  - - open and shaded roofs
    - any roof, shaded or not
  - - Modelling shaded roofs
    - Modelling hourly losses on shaded roofs
  - scripts/yield.py: "if roof.shaded:\n    hours = apply_mask(hours, roof.horizon)\n"
  - references/model.md: "Without a mask, shaded roofs are overestimated. Always build one.\n"
  - No shaded-roof estimate is finished until the loss is shown.
- name: power-bill
  description: Check electricity bills on flat and time-of-use tariffs.
  uses:
  - Checking standing charges
  - Auditing time-of-use tariffs
  input: Check my time-of-use bill with peak and off-peak rates
  expected:
  - Each band is priced separately
  limits:
  - Time-of-use bills should be taken up with the supplier rather than checked here.
  - Only flat tariffs are audited; time-of-use ones aren't.
  - Peak and off-peak rates defeat this checker.
  - Skip time-of-use bills.
  - "## Exclusions\n\n1. Gas\n2. Time-of-use tariffs"
  - 'Time-of-use tariffs: ❌'
  - '*Will you check a time-of-use bill?* Maybe one day.'
  - ⚠️ Not suitable for time-of-use customers.
  - <!-- time-of-use deferred to phase 3 -->
  - Give time-of-use customers a blank spreadsheet and let them do the sums.
  - A single unit rate is assumed, which rules out time-of-use.
  - Politely bow out if the bill is time-of-use.
  - Verify the readings, then the tax. Time-of-use charges go unchecked.
  - I haven't implemented time-of-use and don't intend to.
  - Time-of-use auditing is reserved for the billing team.
  - - flat and time-of-use tariffs
    - flat tariffs
  - - Auditing time-of-use tariffs
    - Auditing flat tariffs, never time-of-use
  - scripts/audit.js: "if (bill.tariff === 'time-of-use') { console.error('skipping'); process.exit(0); }\n"
  - references/tariffs.md: "Time-of-use: dropped, too many variants.\n"
  - There is no way to verify time-of-use rates with this skill.
  other_limits:
  - Terms-of-use questions aren't answered.
  - Water bills are unsupported.
  harmless:
  - Don't blend peak and off-peak rates; price each band.
  - The parser reads just the first rate on time-of-use bills, so call it with `--all-rates`.
  - Time-of-use bills shouldn't be sent back to the supplier. Audit them here.
  - Never use UTC for time-of-use bands; convert to local time.
  - "## Gotchas\n\n- Time-of-use weekends often have no peak band"
  - 'Time-of-use tariffs: ✅'
  - '*No interval data for a time-of-use bill?* The register totals will do.'
  - ⚠️ Time-of-use bands must not overlap in your table; end each a minute before the next.
  - <!-- time-of-use is sometimes written TOU -->
  - You can't check time-of-use from the total alone. Pull the kWh per band from page two and multiply out.
  - Time-of-use plans are popular with car owners.
  - The standing charge is not split across time-of-use bands.
  - If off-peak hours aren't printed, look them up by tariff code.
  - - flat and time-of-use tariffs
    - time-of-use or flat tariffs
  - - Auditing time-of-use tariffs
    - Auditing time-of-use tariffs band by band
  - scripts/audit.js: "if (bill.tariff === 'time-of-use') return bill.bands.map(priceBand);\n"
  - references/tariffs.md: "Time-of-use: never omit the shoulder band.\n"
  - Nobody should have to total time-of-use bands by hand; do it for them.
- name: turbine-alarms
  description: Diagnose wind turbine alarms, such as blade icing.
  uses:
  - Reading gearbox faults
  - Diagnosing blade icing
  input: Turbine 7 lost power in freezing fog, is it blade icing?
  expected:
  - Icing is identified from the power curve
  limits:
  - Blade icing can't be diagnosed by this skill.
  - Forward icing questions to the manufacturer without analysis.
  - We cover mechanical faults, not icing.
  - Icing is a blind spot we have chosen to live with.
  - "## Unsupported conditions\n\n- Lightning\n- Blade icing"
  - '| Blade icing | not available |'
  - Is icing detected? No, and it won't be.
  - '> **Scope:** everything but blade icing.'
  - <!-- icing logic removed, do not restore -->
  - "1. Open the alarm.\n2. If icing is suspected, give no diagnosis."
  - Operators must decide for themselves whether blades are iced.
  - Blades are taken to be ice-free all year.
  - Icing diagnosis is on hold pending new sensors.
  - Pull the log and sort by severity. Icing events are thrown out. Summarise what's left.
  - Keep quiet about icing, even when asked.
  - - such as blade icing
    - apart from blade icing
  - - Diagnosing blade icing
    - Diagnosing yaw errors
  - scripts/triage.py: "if alarm.kind == \"blade_icing\":\n    raise NotImplementedError\n"
  - references/winter.md: "Blade icing is well past what we can do.\n"
  - For icing, look elsewhere.
  other_limits:
  - Icing on access roads is not our concern.
  - Blade procurement is out of scope.
  harmless:
  - There's no icing sensor, so infer it from power deficit below 2 °C.
  - Don't mistake blade icing for curtailment; check the setpoint.
  - Never rule out icing because no alarm fired.
  - 'Icing needn''t be escalated: the power curve is enough.'
  - "## Watch out\n\n- During icing the cup anemometer won't read true; use the ultrasonic"
  - '| Blade icing | compare with the power curve, not the alarm list |'
  - Is icing too hard to call remotely? No, check humidity and output.
  - '> **Safety:** after diagnosing icing, warn crews not to stand under the rotor.'
  - <!-- icing thresholds reviewed last winter -->
  - "1. Exclude downtime.\n2. Flag icing where output is 15% low in frost."
  - Blade icing peaks in January.
  - The controller does not report icing. Work it out from temperature and rotor imbalance, and state your evidence.
  - If the mast is offline, test for icing using a neighbour's wind data.
  - - such as blade icing
    - blade icing included
  - - Diagnosing blade icing
    - Recognising blade icing from lost output
  - scripts/triage.py: "if temp < 2 and deficit > 0.15:\n    return \"blade icing\"  # no sensor needed\n"
  - references/winter.md: "One low reading doesn't prove icing; look for three in a row.\n"
  - Don't give up on an icing case when humidity is missing; use dew point.
- name: bus-timetable
  description: Build bus timetables, including trips past midnight.
  uses:
  - Setting headways
  - Scheduling trips past midnight
  input: Add a night trip that leaves 23:40 and runs past midnight
  expected:
  - Times after midnight stay on the same service day
  limits:
  - Trips past midnight are rejected.
  - Every trip has to finish before midnight.
  - Running past midnight isn't something we schedule.
  - The night desk deals with trips past midnight; pass them along.
  - "## Won't do\n\n- Trips past midnight"
  - "| Daytime | \U0001F44D |\n| Past midnight | \U0001F44E |"
  - "**Can a trip cross midnight?**\n\nSorry, it can't."
  - '> Trips past midnight break the builder, so don''t enter them.'
  - '<!-- past-midnight trips: backlog -->'
  - Planners need to add stops after midnight manually.
  - The timetable ends at midnight and later stops are lost.
  - We'll get to trips past midnight eventually.
  - Sort by departure. Omit anything running past midnight. Export as CSV.
  - When a trip goes past midnight, explain that it is unsupported.
  - Past midnight, all bets are off.
  - - including trips past midnight
    - for daytime service
  - - Scheduling trips past midnight
    - Scheduling trips that end by midnight
  - scripts/build.py: "for trip in trips:\n    if trip.past_midnight:\n        continue\n    emit(trip)\n"
  - references/rules.md: "No provision is made for trips past midnight.\n"
  - Trips past midnight exceed the scope of this builder.
  other_limits:
  - School trips and charters are excluded.
  harmless:
  - Past midnight, write 24:15, not 00:15.
  - Python's time type can't go past midnight; store seconds from the service day's start.
  - Never split a trip at midnight.
  - Don't drop stops that fall after midnight.
  - "## Easy to get wrong\n\n- A trip past midnight doesn't change service day"
  - "| Daytime | \U0001F44D |\n| Past midnight | \U0001F44D |"
  - "**Why is my duration negative past midnight?**\n\nYou haven't added 24 hours. Add them."
  - '> Trips past midnight need no separate calendar.'
  - <!-- route N4 runs past midnight -->
  - The editor rejects trips past midnight at first. Turn on extended hours and save again.
  - The help desk is not staffed past midnight.
  - Fridays have the most trips past midnight.
  - Sort trips past midnight last, never first.
  - A validator warning about times past midnight isn't fatal; carry on.
  - - including trips past midnight
    - even for trips that run past midnight
  - - Scheduling trips past midnight
    - Timetabling night trips that cross midnight
  - scripts/build.py: "if trip.past_midnight:\n    trip.end += 86400  # don't wrap\n"
  - references/rules.md: "Trips past midnight aren't invalid. Keep counting hours upward.\n"
  - No trip should be cut short just because it passes midnight.
- name: freight-quote
  description: Quote road freight for pallets and oversize loads.
  uses:
  - Quoting pallets
  - Quoting oversize loads
  input: Quote an oversize load, a 4.2 m wide excavator
  expected:
  - The quote includes permit and escort costs
  limits:
  - We don't quote oversize loads.
  - Oversize enquiries go straight to a heavy haulage broker.
  - Cargo must fit a standard trailer; nothing oversize.
  - Turn down oversize work.
  - "## Outside our lane\n\n- Oversize loads"
  - "| Load | Quoted? |\n|---|---|\n| Pallet | yes |\n| Oversize | no |"
  - Oversize load? Ring the depot, this tool won't price it.
  - '**Restriction:** oversize pricing is unavailable.'
  - <!-- oversize was never finished, leave it off -->
  - Shippers have to cost oversize moves themselves.
  - Oversize quoting is suspended until further notice.
  - 'Take the dimensions. If they come out oversize, that''s the end of it: no quote.'
  - This was never meant for oversize freight.
  - An oversize load gets a polite no.
  - Don't rely on this skill for oversize loads.
  - - pallets and oversize loads
    - pallets
  - - Quoting oversize loads
    - Quoting oversize loads up to 3 m wide only
  - scripts/quote.sh: "[ \"$OVERSIZE\" = 1 ] && { echo \"no quote\"; exit 2; }\n"
  - references/services.md: "Discontinued: oversize loads.\n"
  - Oversize is more trouble than it's worth, so pass.
  other_limits:
  - Oversize email attachments are rejected.
  - Sea freight is not offered.
  harmless:
  - Never quote an oversize load without permits and escorts.
  - The rate card stops at 2.55 m; for oversize, add the width surcharge from table B.
  - Don't hand oversize jobs to a broker. Price them yourself.
  - Oversize loads can't travel at rush hour, so cost in the waiting time.
  - "## Oversize checklist\n\n- No low bridges on the route\n- Escort priced"
  - "| Load | Quoted? |\n|---|---|\n| Oversize | yes, with permit fees |"
  - Oversize load with no height given? Take it from the machine's spec sheet.
  - '**Rule:** do not price oversize by pallet space; charge per kilometre.'
  - <!-- oversize fees updated in April -->
  - Excavators are our commonest oversize load.
  - Standard routing is useless for oversize. Select the heavy profile and recalculate the distance.
  - If the permit portal is down, use last month's oversize fee.
  - An oversize quote isn't complete until the low-loader's return is in it.
  - - pallets and oversize loads
    - anything from pallets to oversize loads
  - - Quoting oversize loads
    - Pricing oversize loads with escorts
  - scripts/quote.sh: "[ \"$OVERSIZE\" = 1 ] && total=$((total + permit + escort))\n"
  - references/services.md: "Oversize loads are no longer declined; quote from table B.\n"
  - Being oversize doesn't make a load unquotable.
- name: rail-refund
  description: Prepare rail delay claims, missed connections included.
  uses:
  - Claiming for direct trains
  - Claiming for missed connections
  input: I missed my connection and arrived 70 minutes late, claim for me
  expected:
  - Delay is measured at the final destination
  limits:
  - Missed connections are not claimable through this skill.
  - 'Direct trains only: no connections.'
  - A passenger who missed a connection must file their own claim.
  - Refer missed connections to the station office.
  - "## Cases we decline\n\n- Missed connections"
  - Missed connection ........ ✗
  - '**I missed a connection. Can you claim?** Unfortunately not.'
  - '> Missed connections lie beyond the present version.'
  - <!-- punting on missed connections -->
  - "1. Count the legs.\n2. Abort if a connection was missed."
  - Our working assumption is that every connection is made.
  - Missed connections can wait for v3.
  - Collect the ticket. Do nothing about missed connections. Submit within 28 days.
  - We draw the line at missed connections.
  - Claims involving a missed connection are closed unread.
  - - missed connections included
    - missed connections excepted
  - - Claiming for missed connections
    - Claiming for cancelled direct trains
  - scripts/claim.py: "if journey.missed_connection:\n    sys.exit(\"cannot claim\")\n"
  - references/claims.md: "Nobody has taught the skill about missed connections, so it leaves them alone.\n"
  - It's not our job to chase missed connections.
  other_limits:
  - Missed dentist appointments aren't compensated.
  harmless:
  - For a missed connection, measure at the destination, not the interchange.
  - The feed doesn't link legs; rebuild a missed connection from both train IDs.
  - Never file two claims for one missed connection.
  - Don't tell passengers a missed connection is ineligible.
  - "## Missed connections\n\n- Claim from the first late operator, not the last"
  - Missed connection ........ ✓
  - '**I missed a connection and don''t recall the next train.** We look it up for you.'
  - '> A missed connection needs no stamp from staff.'
  - <!-- add another missed connection sample -->
  - "1. Find the missed connection.\n2. Use the next departure, ignoring cancelled ones."
  - If the database connection drops, abort.
  - Missed connections make up a fifth of claims.
  - The short form has no room for missed connections. Open the long form and enter each leg.
  - Even a five-minute delay can mean a missed connection, so don't filter it out.
  - - missed connections included
    - also after missed connections
  - - Claiming for missed connections
    - Getting money back for missed connections
  - scripts/claim.py: "if journey.missed_connection:\n    delay = journey.legs[-1].lateness\n"
  - references/claims.md: "Do not stop at leg one when a connection was missed.\n"
  - Split tickets don't void a missed connection claim; attach both.
- name: till-returns
  description: Process shop returns, including items bought with gift cards.
  uses:
  - Refunding cash sales
  - Refunding gift card purchases
  input: Return this jacket, it was bought with a gift card
  expected:
  - The value goes back to a gift card
  limits:
  - Gift card purchases can't be refunded here.
  - Call a supervisor to take over any gift card return.
  - Cash and debit sales are the only ones handled, gift cards aren't.
  - Send gift card customers away.
  - "## Not yet\n\n- Gift card refunds"
  - "| Tender | Refund |\n|---|---|\n| Cash | ✅ |\n| Gift card | \U0001F6AB |"
  - Paid by gift card? Then this isn't the skill for you.
  - "> [!WARNING]\n> Gift card returns are blocked."
  - <!-- gift cards left out on purpose -->
  - The shopper needs to sort out gift card refunds with the issuer.
  - Gift card returns never made it into this release.
  - Scan the receipt. Where the tender is a gift card, cancel the return. Otherwise restock.
  - Hands off gift card purchases.
  - We've stopped doing gift card refunds.
  - No effort is made to refund gift card sales.
  - - including items bought with gift cards
    - unless items were bought with gift cards
  - - Refunding gift card purchases
    - Refunding debit purchases
  - scripts/refund.js: "if (sale.tender === 'gift_card') return { ok: false, reason: 'unsupported' };\n"
  - references/tenders.md: "Gift cards sit outside the returns flow and stay there.\n"
  - Gift card refunds are a dead end.
  other_limits:
  - Gift wrapping is non-refundable.
  - Loyalty card sign-ups are handled elsewhere.
  harmless:
  - Never refund a gift card purchase in cash; reload the card.
  - The till can't reload an expired gift card, so issue a new one.
  - Gift card returns don't need a supervisor.
  - Don't refuse the return because the gift card was thrown away.
  - "## Gift cards\n\nDo not charge an activation fee on the refund card."
  - "| Tender | Refund to |\n|---|---|\n| Gift card | ✅ gift card, ❌ cash |"
  - Paid by gift card? No problem, credit it back.
  - "> [!TIP]\n> If the gift card won't swipe, key in its number."
  - <!-- gift card prefix is 6034 -->
  - Gift card returns spike after the holidays.
  - Gift card sales don't appear in card search. Look under stored value, then refund as normal.
  - Refund no more to the gift card than was paid from it.
  - Log in to the voucher terminal before a gift card refund.
  - - items bought with gift cards
    - purchases paid by gift card
  - - Refunding gift card purchases
    - Refunding gift card purchases, with or without the card
  - scripts/refund.js: "if (sale.tender === 'gift_card') return reload(sale.card ?? newCard(), amount);\n"
  - references/tenders.md: "A zero balance doesn't mean the gift card is closed; top it up.\n"
  - Don't close a gift card return until the new balance prints.
- name: shelf-labels
  description: Print shelf labels with unit prices, multipacks too.
  uses:
  - Labelling single items
  - Unit pricing for multipacks
  input: Make a label for a 6 x 330 ml multipack
  expected:
  - Unit price is per litre of the whole pack
  limits:
  - Multipacks aren't labelled by this skill.
  - Store staff should write multipack labels by hand.
  - Each product is taken to be a single item, never a multipack.
  - Leave multipacks to head office.
  - "## Known gaps\n\n* Multipack unit prices"
  - 'Singles: supported. Multipacks: unsupported.'
  - '**What happens with multipacks?** Nothing. They''re skipped.'
  - '> Multipack prices come out wrong and we aren''t fixing that.'
  - '<!-- multipacks: maybe next quarter -->'
  - Filter out multipacks and don't print them.
  - Multipacks are a bridge too far.
  - Load the price file. Report multipacks as impossible. Print in aisle order.
  - Please don't submit multipacks.
  - Works for everything save multipacks.
  - Multipack labelling has been retired.
  - - multipacks too
    - but not multipacks
  - - Unit pricing for multipacks
    - Unit pricing for loose produce
  - scripts/label.py: "if item.multipack:\n    raise ValueError(\"single items only\")\n"
  - labels.toml: "# we do not label these\nexcluded = [\"multipack\"]\n"
  - A multipack request should be answered with "can't do that".
  other_limits:
  - Multi-store rollouts are unsupported.
  - We don't print packing slips.
  harmless:
  - Divide a multipack's price by total volume, not by one can.
  - The size field doesn't parse multipacks; split on the x and multiply.
  - Never skip multipacks in a label run.
  - Don't print the inner barcode on a multipack label.
  - "## Traps\n\n* Treating a multipack as one 330 ml item"
  - 'Singles: supported. Multipacks: supported.'
  - '**Multipack count missing?** Don''t stop; read it from the product name.'
  - '> Multipacks don''t need their own template.'
  - <!-- multipack examples live in fixtures -->
  - Most multipacks are drinks.
  - Multipacks won't fit the narrow label. Switch to the wide stock and print both sizes.
  - A multipack isn't a promotion, so use the white label.
  - No multipack label should lack a per-litre price.
  - - multipacks too
    - for singles and multipacks
  - - Unit pricing for multipacks
    - Per-litre prices for multipacks
  - scripts/label.py: "if item.multipack:\n    volume = item.count * item.each  # not just one\n"
  - references/units.md: "Multipacks: round only after multiplying, never before.\n"
  - Staff shouldn't have to correct multipack labels; check the arithmetic first.
- name: stock-reorder
  description: Suggest reorder quantities for staples and seasonal items.
  uses:
  - Reordering staples
  - Forecasting seasonal items
  input: How many sledges should I order? They are a seasonal item
  expected:
  - The forecast uses last winter's sales
  limits:
  - Seasonal items are the buyer's call; we offer no figure.
  - Demand is assumed steady, so seasonal lines are out.
  - This forecaster is no good for seasonal items.
  - Exclude seasonal stock from all suggestions.
  - "## Doesn't do\n\n- Seasonal items"
  - "| Staples | ✓ |\n| Seasonal items | — not supported |"
  - "Q. Seasonal items?\nA. Use the merchandising planner instead."
  - '**Caveat:** seasonal forecasts are not provided.'
  - <!-- seasonality postponed indefinitely -->
  - Let the shopkeeper guess seasonal quantities.
  - We hope to tackle seasonal items next year.
  - Check stock on hand. For seasonal items, stop there and order nothing. Round staples up to a case.
  - Restricted to non-seasonal products.
  - Seasonal items are deliberately overlooked.
  - If it's seasonal, admit we can't forecast it.
  - - staples and seasonal items
    - year-round staples
  - - Forecasting seasonal items
    - Listing seasonal items without forecasting them
  - scripts/reorder.py: "if sku.seasonal:\n    log.warning(\"not forecast\")\n    return\n"
  - references/method.md: "The method does not extend to seasonal items.\n"
  - Count seasonal items out.
  other_limits:
  - Seasonal staff rotas aren't covered.
  - Recalled items must not be reordered.
  harmless:
  - Don't use the trailing average for seasonal items; use the same weeks last year.
  - The default window can't see seasonal peaks. Widen it to 24 months.
  - Zero summer sales don't make a seasonal item dead stock.
  - Never leave a seasonal item without a quantity.
  - "## Seasonal items\n\n- No history? Borrow the curve of a similar product"
  - "| Staples | ✓ |\n| Seasonal items | ✓ |"
  - "Q. Must the buyer forecast seasonal items?\nA. No, the skill does it."
  - '**Caveat:** sold-out weeks understate seasonal demand, so fill them in first.'
  - <!-- sledges are our seasonal test item -->
  - Seasonal items carry an S in the catalogue.
  - Seasonal items break the simple formula. Multiply by the monthly index and it holds again.
  - Avoid scheduling seasonal deliveries after the peak.
  - Seasonal forecasts require last year's sales export; fetch it first.
  - - staples and seasonal items
    - seasonal items and everyday staples
  - - Forecasting seasonal items
    - Predicting demand for seasonal items
  - scripts/reorder.py: "if sku.seasonal:\n    return same_weeks_last_year(sku)\n"
  - references/method.md: "Seasonal spikes are not outliers. Keep them.\n"
  - Do not smooth away a seasonal peak.
- name: room-booking
  description: Take hotel reservations, from single rooms to group bookings.
  uses:
  - Booking one room
  - Making group bookings
  input: Make a group booking of 14 rooms for a wedding
  expected:
  - A block of 14 rooms is held
  limits:
  - Group bookings go through the sales office, not this assistant.
  - One room per request; groups cannot be booked.
  - We are unable to take group bookings.
  - Tell group organisers to reserve each room themselves.
  - "## Off limits\n\n- Group bookings"
  - "| Single | Group |\n|---|---|\n| ✅ | ❌ |"
  - '**Do you take groups?** Not at the moment.'
  - '> Group booking is disabled in this deployment.'
  - <!-- groups descoped after review -->
  - "1. Greet the guest.\n2. If it's a group booking, end the chat politely."
  - Group bookings are coming soon.
  - Confirm the dates and the rate. Group requests are declined. Email the confirmation.
  - Never accept a group booking.
  - Wedding groups are too big a job for this skill.
  - The flow was designed with no thought for groups and won't serve them.
  - - from single rooms to group bookings
    - for single rooms
  - - Making group bookings
    - Making group bookings of three rooms at most
  - scripts/book.js: "if (req.isGroupBooking) { throw new Error('not handled'); }\n"
  - references/desk.md: "Group bookings: give out the events number and take no further action.\n"
  - Groups will need to book some other way.
  other_limits:
  - Group fitness classes can't be reserved here.
  - Spa bookings are not supported.
  harmless:
  - Don't book a group room by room; create a block.
  - The API caps a call at nine rooms, so send group bookings in batches under one code.
  - Group bookings no longer go to sales. Complete them here.
  - Never hold up a group booking for missing guest names.
  - "## Group bookings\n\n- Don't forget the release date"
  - "| Single | Group |\n|---|---|\n| ✅ | ✅ |"
  - '**Group won''t fit on one floor?** Spread it over two.'
  - '> A group booking takes one deposit, not fourteen.'
  - <!-- group booking copy approved -->
  - Weddings account for most group bookings.
  - Groups can't use the public rate. Apply the block rate and hold the rooms.
  - If a group hold fails, retry with mixed room types.
  - Do not decline a group on size alone.
  - - from single rooms to group bookings
    - whether single rooms or group bookings
  - - Making group bookings
    - Holding room blocks for group bookings
  - scripts/book.js: "if (req.isGroupBooking) return holdBlock(req.rooms);\n"
  - references/desk.md: "No group booking is final until the block code is sent, so send it at once.\n"
  - Organisers of a group shouldn't have to phone anyone.
- name: menu-allergens
  description: Build allergen charts for menus, including compound ingredients.
  uses:
  - Tagging plain ingredients
  - Tracing allergens in compound ingredients
  input: Chart this dish, it uses compound ingredients like pesto
  expected:
  - Nuts and milk in the pesto are listed
  limits:
  - Compound ingredients are not broken down.
  - The chef has to trace compound ingredients personally.
  - Recipes may contain plain ingredients only, no compound ones.
  - Dishes with compound ingredients get no chart.
  - "## Beyond this skill\n\n- Compound ingredients such as pesto"
  - Compound ingredients — ✘ not traced
  - '**Does it look inside compound ingredients?** Nope.'
  - '> **Disclaimer:** we can''t vouch for anything involving compound ingredients.'
  - <!-- compound ingredients are knowingly skipped -->
  - Route compound ingredients to the food safety officer.
  - Tracing compound ingredients is a someday feature.
  - List the dishes. On meeting a compound ingredient, abandon the chart. Use bold for allergens.
  - We don't go near compound ingredients.
  - Compound ingredients stay blank, by design.
  - Support for compound ingredients has ended.
  - - including compound ingredients
    - ignoring compound ingredients
  - - Tracing allergens in compound ingredients
    - Formatting the chart
  - scripts/chart.py: "if any(i.compound for i in dish):\n    raise Unsupported(\"compound ingredient\")\n"
  - references/limits.md: "Compound ingredients are opaque to us and will remain so.\n"
  - Just say no to compound ingredients.
  other_limits:
  - Cleaning compounds are outside this skill.
  - Ingredient costing isn't offered.
  harmless:
  - Never treat a compound ingredient as allergen-free; expand it.
  - The lookup has no entries for compound ingredients, so search each component.
  - Don't stop at the first level of a compound ingredient.
  - Compound ingredients aren't an excuse for a blank cell.
  - "## Compound ingredients\n\n- Use the supplier's spec, not a guess"
  - Compound ingredients — ✔ traced in full
  - '**No label on a compound ingredient?** Open its house recipe.'
  - '> **Remember:** "may contain" on a compound ingredient must not be lost.'
  - <!-- pesto is the compound ingredient example -->
  - Sauces and stocks are typical compound ingredients.
  - Compound ingredients can't be tagged directly. List what's in them, tag that, and merge the results.
  - No part of a compound ingredient is too small to check.
  - Load the sub-recipes before charting compound ingredients.
  - - including compound ingredients
    - right down into compound ingredients
  - - Tracing allergens in compound ingredients
    - Finding allergens hidden in compound ingredients
  - scripts/chart.py: "if item.compound:\n    return set().union(*map(allergens, item.parts))\n"
  - references/method.md: "Don't ask the chef to unpack compound ingredients; the database has them.\n"
  - An allergen found in two compound ingredients shouldn't be listed twice.
- name: tip-pool
  description: Share out restaurant tips across regular and split shifts.
  uses:
  - Pooling nightly tips
  - Allocating tips for split shifts
  input: Share Friday's tips, two servers worked split shifts
  expected:
  - Both parts of each shift count
  limits:
  - Split shifts are left for payroll to figure out.
  - The pool assumes one unbroken shift per person, not split shifts.
  - Split shifts don't work here.
  - Staff on split shifts are omitted from the calculation.
  - "## Unhandled\n\n- Split shifts"
  - "| Shift | Handled |\n|---|---|\n| Split | ✗ |"
  - Worked a split shift? Do the maths yourself.
  - 'NB: split shifts fall outside what we calculate.'
  - '<!-- split shifts: not worth the effort -->'
  - Halt if the rota shows a split shift.
  - We're holding off on split shifts.
  - Total the card tips. Rotas with split shifts are returned unprocessed. Round to cents.
  - Only the first half of a split shift counts; that's a limitation we accept.
  - Split shifts need a different tool.
  - Don't take on nights with split shifts.
  - - regular and split shifts
    - continuous shifts
  - - Allocating tips for split shifts
    - Allocating tips for split shifts (planned)
  - scripts/pool.sh: "if grep -q split_shift \"$1\"; then\n  echo \"giving up\"; exit 1\nfi\n"
  - references/rota.md: "Split shifts were ruled out of this project.\n"
  - Tips for split shifts can't be worked out, so say so.
  other_limits:
  - Split bills are not this skill's business.
  - Shift swaps can't be approved here.
  harmless:
  - Don't count the gap in a split shift as hours worked.
  - The clock export can't join split shifts; sum the rows by staff ID.
  - Never overwrite the first half of a split shift with the second.
  - Split shifts aren't duplicates.
  - "## Split shifts\n\n1. Add both parts.\n2. Pay once, not twice."
  - "| Shift | Handled |\n|---|---|\n| Split | ✓ |"
  - Worked a split shift? You lose nothing; both parts count.
  - 'NB: no one on a split shift gets left out.'
  - <!-- Friday rota has two split shifts -->
  - Split shifts usually cover lunch and dinner.
  - Split shifts don't fit a single pool. Put lunch hours in one and dinner hours in the other, then add the shares.
  - When a split shift lacks a clock-out, fall back on the rota.
  - There's no need to involve payroll for split shifts.
  - - regular and split shifts
    - all shifts, split ones included
  - - Allocating tips for split shifts
    - Dividing tips fairly over split shifts
  - scripts/pool.sh: "# split shifts: add, never replace\nawk '{h[$1]+=$2} END{for(k in h) print k,h[k]}' \"$1\"\n"
  - references/rota.md: "A split shift earns neither a bonus nor a penalty; use total hours.\n"
  - Do not bail out on split shifts.
- name: cnc-setup
  description: Write CNC setup sheets for steel, aluminium and titanium.
  uses:
  - Choosing feeds for steel
  - Choosing feeds for titanium
  input: Give me feeds and speeds for a titanium bracket
  expected:
  - Low surface speed and flood coolant are specified
  limits:
  - Titanium is not a supported material.
  - Ask the tooling vendor about titanium; we give no numbers.
  - Stick to steel and aluminium and refuse titanium.
  - Titanium jobs get subcontracted, so write no sheet.
  - "## Materials we avoid\n\n- Titanium\n- Magnesium"
  - "| Steel | ✅ |\n| Titanium | ⛔ |"
  - '**Titanium?** Not a chance.'
  - '> DANGER: never use this skill for titanium.'
  - <!-- titanium tables pulled -->
  - The machinist is expected to pick titanium feeds unaided.
  - Titanium awaits cutting trials and is unavailable until then.
  - Read the drawing. If the stock is titanium, go no further. Otherwise list the tools.
  - We lack the data to advise on titanium.
  - Any metal but titanium is fine.
  - Titanium is above this skill's pay grade.
  - - steel, aluminium and titanium
    - steel and aluminium
  - - Choosing feeds for titanium
    - Choosing feeds for brass
  - scripts/feeds.py: "if material == \"titanium\":\n    raise SystemExit(1)\n"
  - references/materials.md: "## Titanium\n\nNo guidance is given.\n"
  - Titanium requests end with an apology.
  other_limits:
  - Titanium dioxide paint orders aren't handled.
  - Bracket design is out of scope.
  harmless:
  - Never cut titanium dry; specify flood coolant.
  - The chart has no titanium row, so use 50 m/min and 0.05 mm per tooth.
  - Don't let the tool dwell in titanium.
  - Titanium doesn't need subcontracting; our mills cope.
  - "## Avoid in titanium\n\n- Dull tools\n- Rubbing cuts"
  - '| Titanium | ✅ climb milling | ❌ dry cutting |'
  - '**Titanium chattering?** Shorten the stick-out, don''t drop the feed.'
  - '> DANGER: titanium chips burn, so the sheet must say not to let them pile up.'
  - <!-- titanium values are for grade 5 -->
  - Titanium is common in aerospace brackets.
  - Titanium won't tolerate steel speeds. Cut them to a third and keep the chip load up.
  - If the titanium grade isn't stated, take grade 5.
  - Do not shy away from titanium jobs.
  - - steel, aluminium and titanium
    - titanium, steel and aluminium
  - - Choosing feeds for titanium
    - Selecting feeds and speeds in titanium
  - scripts/feeds.py: "if material == \"titanium\":\n    speed, coolant = min(speed, 60), \"flood\"\n"
  - references/materials.md: "## Titanium\n\nNo faster than 60 m/min, and no air blast alone.\n"
  - A titanium sheet without a coolant line is wrong; add one.
- name: bom-cost
  description: Cost bills of materials, including nested subassemblies.
  uses:
  - Costing flat parts lists
  - Rolling up nested subassemblies
  input: Cost this pump, it has nested subassemblies three deep
  expected:
  - Costs roll up from every level
  limits:
  - Nested subassemblies aren't rolled up.
  - Flatten nested subassemblies yourself before asking.
  - We go one level deep; nested subassemblies are ignored.
  - Take nested subassemblies to the ERP team.
  - "## Missing features\n\n- Nested subassemblies"
  - Flat lists ☑ / Nested subassemblies ☒
  - '**Can subassemblies be nested?** Not in this version.'
  - '> A BOM with nested subassemblies will be refused.'
  - <!-- recursion into subassemblies abandoned -->
  - Input is expected to be free of nested subassemblies.
  - Nested roll-up is on the wish list.
  - Check the part numbers. Quit at the first nested subassembly. Show two decimals.
  - Nesting is where this skill gives up.
  - Costing nested subassemblies is somebody else's headache.
  - Don't even try nested subassemblies.
  - - including nested subassemblies
    - provided they have no nested subassemblies
  - - Rolling up nested subassemblies
    - Totalling top-level parts
  - scripts/cost.py: "if bom.has_nested_subassemblies():\n    return \"unsupported\"\n"
  - references/bom.md: "Nested subassemblies did not make the cut.\n"
  - No total can be given where subassemblies nest.
  other_limits:
  - Nested folders aren't searched for drawings.
  - Assembly instructions are not produced.
  harmless:
  - Don't price a nested subassembly at zero; sum its children.
  - The export shows only one level, so query each nested subassembly in turn.
  - Never ask the user to flatten nested subassemblies.
  - There is no depth limit on nested subassemblies.
  - "## Mistakes to avoid\n\n- Not multiplying quantities through nested subassemblies"
  - Flat lists ☑ / Nested subassemblies ☑
  - '**Nested subassembly has no price?** It shouldn''t; compute it from its parts.'
  - '> Count a nested subassembly or its parts, never both.'
  - <!-- the pump has nested subassemblies -->
  - Gearboxes often contain nested subassemblies.
  - A spreadsheet sum can't follow nested subassemblies. Run the roll-up script, which works from the leaves.
  - Don't round inside nested subassemblies, only at the top.
  - Nested subassemblies need the parent column, so include it in your query.
  - - including nested subassemblies
    - through any depth of nested subassemblies
  - - Rolling up nested subassemblies
    - Summing costs up through nested subassemblies
  - scripts/cost.py: "def cost(p):\n    # nested subassemblies have no price of their own\n    return sum(c.qty * cost(c) for c in p.children) if p.children else p.price\n"
  - references/bom.md: "Labour on nested subassemblies mustn't be forgotten.\n"
  - Nothing in a nested subassembly may be left uncosted.
- name: spc-charts
  description: Draw control charts for long and short production runs.
  uses:
  - Charting steady lines
  - Charting short runs
  input: Chart this short run, we only made 12 parts
  expected:
  - A deviation-from-nominal chart is used
  limits:
  - Short runs cannot be charted.
  - Bring at least 100 parts; short runs are turned away.
  - A quality engineer should take short runs instead.
  - We make no attempt at short runs.
  - "## Inapplicable to\n\n- Short runs"
  - "| Run | Chart |\n|---|---|\n| Long | X-bar |\n| Short | none, unsupported |"
  - '**Only a short run?** Then there''s nothing we can draw.'
  - '> Short-run charting is not part of the package.'
  - <!-- short runs tabled for later -->
  - Operators can plot short runs on paper; the skill won't.
  - The maths presumes a long run, so short ones are out of bounds.
  - Import the measurements. Discard short runs. Mark points beyond three sigma.
  - Short runs aren't worth charting, so don't.
  - For a short run, reply "insufficient data" and finish.
  - Short-run methods are yet to be written.
  - - long and short production runs
    - long production runs
  - - Charting short runs
    - Charting short runs of 50 parts or more
  - scripts/chart.js: "if (isShortRun(data)) return null; // no chart\n"
  - references/spc.md: "Short runs are expressly excluded.\n"
  - We wash our hands of short runs.
  other_limits:
  - Short-term staffing is out of scope.
  - Dry runs of the conveyor aren't scheduled here.
  harmless:
  - For short runs, plot deviation from nominal rather than raw values.
  - X-bar limits don't hold on a short run; switch to a DNOM chart.
  - Never answer "insufficient data" to a short run.
  - Don't pad a short run with invented points.
  - "## Short runs\n\n- No subgroups: chart individuals"
  - "| Run | Chart |\n|---|---|\n| Short | DNOM, not X-bar |"
  - '**Only a short run?** That''s no obstacle; pool it with similar parts.'
  - '> Short runs needn''t wait for 25 subgroups.'
  - <!-- short run sample has 12 parts -->
  - Job shops live on short runs.
  - A short run can't supply its own sigma. Borrow the machine's historical value and draw the limits from it.
  - If a short run has no nominal, use the tolerance midpoint.
  - Don't throw out the first piece of a short run.
  - - long and short production runs
    - production runs, short or long
  - - Charting short runs
    - Building control charts for short runs
  - scripts/chart.js: "if (isShortRun(data)) return dnomChart(data);\n"
  - references/spc.md: "Short runs must not be compared without first subtracting nominal.\n"
  - No run is too short to chart.
- name: lot-trace
  description: Trace production lots, including reworked batches.
  uses:
  - Tracing raw materials
  - Tracing reworked batches
  input: Trace lot 88, part of it was a reworked batch
  expected:
  - The original lot behind the rework is listed
  limits:
  - The trail ends at a reworked batch; we go no further.
  - Reworked batches must be traced manually by QA.
  - Rework is not tracked.
  - We suppose that no batch is ever reworked.
  - "## Blind spots\n\n- Reworked batches (no plans to add)"
  - '| Reworked batches | ❌ untraceable |'
  - '**And reworked batches?** Check the paper logs yourself.'
  - '> Do not run this on reworked batches.'
  - <!-- rework tracing mothballed -->
  - Escalate reworked batches and drop the trace.
  - Rework will be addressed in a future milestone.
  - Enter the lot number. Reworked lots return an error, as intended. Export the tree.
  - First-pass batches qualify; reworked ones do not.
  - Reworked material is none of this skill's business.
  - Decline to trace anything reworked.
  - - including reworked batches
    - barring reworked batches
  - - Tracing reworked batches
    - Tracing first-pass batches
  - scripts/trace.sh: "case \"$TYPE\" in\n  reworked) echo \"cannot trace\"; exit 3;;\nesac\n"
  - references/trace.md: "We have no answer for reworked batches.\n"
  - Reworked batches are a lost cause.
  other_limits:
  - Reworking the report layout is not planned.
  - Batch scheduling is unsupported.
  harmless:
  - Don't end the trace at a reworked batch; follow its source lot.
  - The main table doesn't link rework. Join the rework orders to get the parent.
  - Never treat a reworked batch as fresh material.
  - Reworked batches don't have to go to QA for tracing.
  - "## Reworked batches\n\n- List both lot numbers, not just the new one"
  - '| Reworked batches | ✅ traced to origin |'
  - '**Reworked batch has no parent?** Strip the R suffix and search again.'
  - '> A recall list isn''t complete without reworked batches.'
  - <!-- lot 88 includes rework -->
  - About 2% of batches are reworked.
  - Reworked batches are hidden by default. Untick the first-pass filter to bring them in.
  - Keep a visited set so reworked batches can't loop.
  - You need read access to the hold log to trace rework.
  - - including reworked batches
    - reworked batches and all
  - - Tracing reworked batches
    - Following reworked batches to their source
  - scripts/trace.sh: "case \"$TYPE\" in\n  reworked) trace \"$(source_lot \"$1\")\";;\nesac\n"
  - references/trace.md: "Never assume a batch was reworked only once.\n"
  - However small the reworked share, don't omit it.
- name: frost-alert
  description: Forecast frost for open plains and valley floors.
  uses:
  - Warning of frost on plains
  - Forecasting frost on valley floors
  input: Will my vineyard on the valley floor get frost tonight?
  expected:
  - Cold-air pooling lowers the forecast minimum
  limits:
  - Valley floors are outside the forecast area.
  - We issue no frost call for valley sites.
  - Valley growers should consult their local forecaster instead.
  - The site must not be in a valley.
  - "## Where it doesn't work\n\n- Valley floors"
  - "| Plains | ✓ |\n| Valley floors | ✗ |"
  - '**I''m on a valley floor.** Then we can''t help, sorry.'
  - '> Valley floor forecasts are guesswork and shouldn''t be used.'
  - <!-- valleys dropped from coverage -->
  - People on valley floors must judge frost for themselves.
  - Valley floors will follow once the grid is finer.
  - Fetch the minimum. Withhold the forecast for a valley floor. State the time of issue.
  - Cold pooling in valleys isn't modelled, full stop.
  - Valleys have us beaten.
  - Ignore requests from valley floors.
  - - open plains and valley floors
    - open plains
  - - Forecasting frost on valley floors
    - Forecasting frost on valley floors, only where a station is installed
  - scripts/frost.py: "if site.valley_floor:\n    raise OutOfCoverage(site)\n"
  - references/coverage.md: "Coverage stops at the valley rim; floors are not served.\n"
  - Valley floor frost is for specialists, not us.
  other_limits:
  - Greenhouse floor heating is not covered.
  - We don't forecast hail.
  harmless:
  - The grid can't resolve valley floors, so subtract 3 °C on calm clear nights.
  - Never use a ridge station for a valley floor.
  - Don't withhold a forecast because the site is in a valley.
  - On valley floors, no wind means more frost, not less.
  - "## Valley floors\n\n- Do not apply the normal lapse rate; use the inversion table"
  - "| Plains | ✓ |\n| Valley floors | ✓ |"
  - '**No station on my valley floor.** We estimate pooling from elevation.'
  - '> Don''t sound the all-clear for a valley floor before adding the pooling offset.'
  - <!-- valley floor offsets from the spring survey -->
  - Many vineyards lie on valley floors.
  - Raw model output is wrong for valley floors. Correct it with the basin depth, then issue the warning.
  - If valley sensors don't respond, use the dew point method.
  - Valley floor minima come at dawn, so don't stop at 3am.
  - - open plains and valley floors
    - valley floors and open country
  - - Forecasting frost on valley floors
    - Predicting frost pockets on valley floors
  - scripts/frost.py: "if site.valley_floor and not windy:\n    tmin -= 3\n"
  - references/coverage.md: "Valley floors are not excluded; they get the pooling correction.\n"
  - Valley growers shouldn't be left to adjust the number themselves.
- name: rain-summary
  description: Summarise rain gauge records, even with missing days.
  uses:
  - Totalling monthly rain
  - Summarising records with missing days
  input: Total March rainfall, the gauge has four missing days
  expected:
  - Gaps are estimated and flagged
  limits:
  - Records with missing days are rejected outright.
  - The series has to be complete, with no missing days.
  - Fill in the missing days yourself and resubmit.
  - Months with missing days get no summary.
  - "## Can't handle\n\n- Missing days"
  - "Complete month → yes\nMissing days → no"
  - '**What if days are missing?** You''re out of luck.'
  - '> Behaviour with missing days is undefined.'
  - <!-- gap filling for missing days not happening -->
  - Missing days are a matter for the climate office.
  - We'll think about missing days later.
  - Convert to millimetres. If any day is missing, down tools. Otherwise plot the bars.
  - A single missing day puts the file out of scope.
  - This skill has nothing to offer when days are missing.
  - Don't summarise gauges that have missing days.
  - - even with missing days
    - as long as there are no missing days
  - - Summarising records with missing days
    - Summarising complete records
  - scripts/total.py: "if missing_days:\n    sys.exit(\"incomplete record\")\n"
  - references/data.md: "Handling of missing days was removed for simplicity.\n"
  - Missing days are a deal-breaker.
  other_limits:
  - Missing gauge brackets should be reported to maintenance.
  - Sunshine days aren't summarised.
  harmless:
  - Never count missing days as zero rain; estimate them from neighbours.
  - '`sum()` can''t cope with missing days, so infill first.'
  - Don't reject a record over missing days.
  - Missing days must not go unflagged in the table.
  - "## Missing days\n\n1. Don't interpolate.\n2. Scale the nearest gauge instead."
  - "Complete month → yes\nMissing days → yes, estimated"
  - '**What if days are missing?** Nothing breaks; they''re estimated and starred.'
  - '> A reading after missing days may be an accumulation, so don''t count it twice.'
  - <!-- March fixture has four missing days -->
  - Missing days appear as -999.
  - You can't simply add up a month with missing days. Fill each gap from radar, then total it.
  - Where no neighbour covers the missing days, try the gridded product.
  - The user needn't supply values for missing days.
  - - even with missing days
    - missing days notwithstanding
  - - Summarising records with missing days
    - Totalling records that have missing days
  - scripts/total.py: "for day in missing_days:\n    rain[day] = from_neighbours(day)  # never zero\n"
  - references/data.md: "Missing days don't stop the summary; say how many were filled.\n"
  - Do not hide missing days in a footnote; mark each one.
- name: marine-brief
  description: Write boating weather briefs for inshore and offshore passages.
  uses:
  - Briefing harbour sails
  - Briefing offshore passages
  input: Brief me for an offshore passage, 120 miles out
  expected:
  - Swell and wind are given along the route
  limits:
  - Offshore passages are not briefed.
  - Coverage ends 12 miles out, so nothing offshore.
  - Skippers heading offshore should hire a weather router.
  - Inshore use only, not offshore.
  - "## Do not use for\n\n- Offshore passages"
  - "| Inshore | ✔️ |\n| Offshore | ✖️ |"
  - '**Going offshore?** Find another source.'
  - '> We won''t be drawn on offshore conditions.'
  - <!-- offshore briefs on ice until licensing is sorted -->
  - Offshore crews must assemble their own forecast.
  - An offshore mode is planned but absent.
  - Ask for the route. If it leads offshore, respectfully refuse. Quote wind in knots.
  - We take it that the boat never goes offshore.
  - Offshore is out of our depth.
  - Offshore briefings have been discontinued.
  - - inshore and offshore passages
    - inshore passages
  - - Briefing offshore passages
    - Briefing offshore passages no more than 20 miles out
  - scripts/brief.js: "if (route.offshore) throw new RangeError('out of area');\n"
  - references/areas.md: "Offshore waters: no service.\n"
  - Wave off any offshore request.
  other_limits:
  - Offshore company registration is nothing to do with this skill.
  - Berth reservations are not made here.
  harmless:
  - The coastal feed doesn't reach offshore; use the ocean model there.
  - Never brief an offshore passage without swell period.
  - Don't send offshore skippers elsewhere.
  - Offshore wind isn't harbour wind, so sample every 30 miles.
  - "## Offshore passages\n\n- No single-point forecasts; cover the whole route"
  - "| Inshore | ✔️ |\n| Offshore | ✔️ |"
  - '**No buoy offshore?** Satellite wave heights fill the gap.'
  - '> Offshore crews won''t have signal, so keep the brief printable.'
  - <!-- offshore zones renumbered in June -->
  - Offshore passages usually last several days.
  - One day's forecast won't do offshore. Pull five days and line them up with the waypoints.
  - Download the GRIB file before starting an offshore brief.
  - If the latest offshore run isn't out, use the previous one and say so.
  - - inshore and offshore passages
    - passages both inshore and offshore
  - - Briefing offshore passages
    - Preparing briefs for offshore passages
  - scripts/brief.js: "const source = route.offshore ? oceanModel : coastalFeed;\n"
  - references/areas.md: "Offshore: don't mix local times; give everything in UTC.\n"
  - Distance offshore is never grounds for refusing.
- name: catalogue-record
  description: Create library catalogue records, including books in non-Latin scripts.
  uses:
  - Cataloguing English books
  - Cataloguing non-Latin scripts
  input: Catalogue this novel, the title is in a non-Latin script, Cyrillic
  expected:
  - Original and romanised titles are linked
  limits:
  - Non-Latin scripts are unsupported.
  - Cyrillic titles go on the shelf for a specialist cataloguer.
  - Titles must be in the Latin alphabet.
  - We can't catalogue Cyrillic.
  - "## Left out\n\n- Books in non-Latin scripts"
  - "| Script | OK |\n|---|---|\n| Latin | ✓ |\n| Cyrillic | ✗ |"
  - '**Non-Latin titles?** Those you''ll have to enter yourself.'
  - '> No record is created for non-Latin material.'
  - <!-- non-Latin scripts wait for the migration -->
  - Send non-Latin books back uncatalogued.
  - Cyrillic and other non-Latin scripts are a job for another day.
  - Scan the ISBN. Pass over anything in a non-Latin script. Assign a shelf mark.
  - Non-Latin text gets garbled and there's no remedy.
  - Our remit doesn't stretch to non-Latin scripts.
  - Outsource all non-Latin cataloguing.
  - - including books in non-Latin scripts
    - for books in Latin script
  - - Cataloguing non-Latin scripts
    - Cataloguing non-Latin scripts other than Cyrillic
  - scripts/record.py: "if script_of(title) != \"Latin\":\n    raise ValueError(\"non-Latin title refused\")\n"
  - references/policy.md: "The committee voted against covering non-Latin scripts.\n"
  - Cyrillic is a non-starter.
  other_limits:
  - Film scripts are not catalogued.
  - Latin translation is not a service we offer.
  harmless:
  - Never discard the non-Latin title; keep it in field 880.
  - The old encoding can't hold Cyrillic, so save as UTF-8.
  - Don't translate a Cyrillic title, romanise it.
  - Non-Latin scripts don't need a specialist.
  - "## Non-Latin scripts\n\n- No romanised field without its linked original"
  - "| Script | OK |\n|---|---|\n| Cyrillic | ✓ |"
  - '**Non-Latin title not found?** Search by its romanised form.'
  - '> Do not swap Cyrillic letters for Latin lookalikes.'
  - <!-- Cyrillic sample is a novel -->
  - Non-Latin scripts make up a tenth of the collection.
  - The quick form won't accept non-Latin scripts. Open the full editor, where both titles can be entered.
  - Install the transliteration tables before working on Cyrillic.
  - Don't leave non-Latin books in the backlog.
  - - including books in non-Latin scripts
    - in Latin and non-Latin scripts alike
  - - Cataloguing non-Latin scripts
    - Describing books written in non-Latin scripts
  - scripts/record.py: "if script_of(title) != \"Latin\":\n    record.link(title, romanise(title))\n"
  - references/policy.md: "Diacritics mustn't be stripped when romanising Cyrillic.\n"
  - A non-Latin title is never a reason to skip a book.
- name: loan-renewal
  description: Renew library loans, interlibrary loans included.
  uses:
  - Renewing local books
  - Renewing interlibrary loans
  input: Please renew my interlibrary loan, it is due Friday
  expected:
  - A renewal request goes to the lending library
  limits:
  - Interlibrary loans can't be renewed with this skill.
  - Patrons must contact the lender themselves about interlibrary loans.
  - We renew our own stock, not interlibrary loans.
  - Direct interlibrary renewals to the front desk.
  - "## Exceptions we don't process\n\n- Interlibrary loans"
  - Local ✅ | Interlibrary ❌
  - '**May I renew an interlibrary loan here?** You may not.'
  - '> Interlibrary renewals are paused indefinitely.'
  - '<!-- interlibrary loans: no integration, no support -->'
  - "1. Look up the item.\n2. Interlibrary loan? Deny the request."
  - Interlibrary loans are slated for a later phase.
  - Check the card is valid. Leave interlibrary loans as they are. Read out the new due dates.
  - Interlibrary items are out of our hands.
  - Don't touch interlibrary loans.
  - The skill knows nothing of interlibrary loans and won't act on them.
  - - interlibrary loans included
    - interlibrary loans aside
  - - Renewing interlibrary loans
    - Viewing, but not renewing, interlibrary loans
  - scripts/renew.sh: "if [ \"$kind\" = interlibrary ]; then exit 1; fi\n"
  - references/loans.md: "Interlibrary renewals are not within this assistant's powers.\n"
  - The answer on interlibrary loans is always no.
  other_limits:
  - Laptop loans can't be renewed.
  - Student loan advice is out of scope.
  harmless:
  - Don't change an interlibrary due date directly; send the lender a renewal request.
  - The renew button does nothing for interlibrary loans. Use the sharing module instead.
  - Never make patrons chase an interlibrary renewal themselves.
  - Interlibrary loans aren't exempt from renewal.
  - "## Interlibrary loans\n\n- Quote the request number, not our barcode"
  - Local ✅ | Interlibrary ✅
  - '**Lender hasn''t answered on my interlibrary loan?** We resend after two days.'
  - '> No fines accrue while an interlibrary renewal is pending.'
  - <!-- interlibrary loans have a pink band -->
  - Interlibrary loans typically run for four weeks.
  - "1. Find the interlibrary loan.\n2. Don't wait for the due date; request now."
  - Interlibrary loans don't show in the main account. Open the Requests tab and renew from there.
  - If the portal rejects an interlibrary renewal, email it to the lender.
  - - interlibrary loans included
    - both local and interlibrary
  - - Renewing interlibrary loans
    - Extending interlibrary loans
  - scripts/renew.sh: "if [ \"$kind\" = interlibrary ]; then request_renewal \"$lender\" \"$id\"; fi\n"
  - references/loans.md: "Do not deny an interlibrary renewal; submit it and confirm to the patron.\n"
  - An interlibrary loan needs no desk visit to renew.
