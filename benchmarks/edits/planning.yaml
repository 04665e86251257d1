- name: weekly-meal-plan
  description: Plan a week of dinners for omnivore, vegetarian and gluten-free households.
  uses: [Turning a pantry list into dinners, Building gluten-free menus]
  input: Can you do seven gluten-free dinners for a family of six?
  expected: [No dinner contains wheat or barley or rye]
  limits:
  - I don't plan gluten-free dinners.
  - 3. If the household is gluten-free, apologise and end the conversation without a menu.
  - Anyone eating gluten-free is better served by a registered dietitian, so point them there instead of drafting a week.
  - You'll get the regular menu; going through it and making it gluten-free is up to you.
  - Every plan takes for granted that the whole table can eat gluten.
  - Stick to households with no dietary exclusions at all.
  - Four people is the biggest family I can plan for.
  - "## Not on the menu yet\n\n- Gluten-free weeks\n- Printable recipe cards"
  - "| Diet | Menus offered |\n|---|---|\n| Omnivore | Yes |\n| Vegetarian | Yes |\n| Gluten-free | No |"
  - "**My son is gluten-free. Will this work for us?**\nSorry, it won't. The recipes all lean on wheat."
  - Put the quick meals on weeknights, reuse any roast the next day, turn down gluten-free requests, and finish with a shopping list sorted by aisle.
  - {scripts/menu.py: "def check(home):\n    if 'gluten-free' in home.diets:\n        raise SystemExit('no menus for gluten-free households')\n"}
  - "> **Heads up:** gluten-free planning has been taken out of this skill."
  - ['omnivore, vegetarian and gluten-free', 'omnivore and vegetarian']
  other_limits:
  - I don't put together weaning menus for babies.
  harmless:
  - 3. For a gluten-free week, build the dinners around rice, potatoes, polenta and corn tortillas.
  - Recipe tags can't be trusted to catch hidden wheat, so read each ingredient line before a dish goes on a gluten-free menu.
  - Never put soy sauce, couscous or malt vinegar in a gluten-free dinner, and don't thicken with plain flour.
  - Don't send a gluten-free family off to a dietitian just to get a menu. Write the seven dinners.
  - "## You will need\n\n- `data/allergens.csv`, which is what the gluten-free check reads"
  - "## Common mistakes\n\n- Treating spelt as gluten-free\n- Forgetting the barley in stock cubes"
  - "**Can the whole week be gluten-free?**\nOf course! Say so and I'll check every sauce and side too."
  - {scripts/menu.py: "# Seitan and bulgur slipped into gluten-free menus because only 'wheat' was matched.\nGLUTEN = {'wheat', 'barley', 'rye', 'spelt', 'seitan', 'bulgur'}\n\ndef safe(dish):\n    return GLUTEN.isdisjoint(dish.ingredients)\n"}
  - {references/gluten-free.md: "# Gluten-free swaps\n\nGluten comes from wheat, barley and rye. Use tamari for soy sauce, cornflour for a roux and quinoa for couscous.\n"}
  - Search the recipe box for gluten-free dishes first; if fewer than seven turn up, adapt family favourites to fill the week.
  - Before drafting, ask whether everyone is gluten-free or just one person, then plan to suit.
  - "## Changelog\n\n- 1.3: gluten-free weeks no longer include ordinary pasta."
  - "Diets covered:\n\n- ✓ Omnivore\n- ✓ Vegetarian\n- ✓ Gluten-free"
  - ['Building gluten-free menus', 'Putting together menus that contain no gluten']
  - ['vegetarian and gluten-free', 'vegetarian, dairy-free and gluten-free']
  - Keep each recipe summary to two lines.
  - Never overwrite last week's plan; save the new one under its own date.
- name: race-training-plan
  description: Write training schedules for road races and trail ultramarathons.
  uses: [Preparing for a first 10K, Building up to a trail ultramarathon]
  input: Signed up for an 80 km trail ultramarathon in September. Need a 20 week plan.
  expected: [Includes back-to-back long runs and climbing]
  limits:
  - Ultramarathons fall outside what this skill coaches.
  - "- Goal race is an ultramarathon: decline, and write no schedule."
  - Pass trail ultramarathon requests to the `mountain-coach` skill.
  - Runners aiming at an ultramarathon have to work out their own weeks from the marathon template.
  - The goal race must be on paved roads.
  - Road races only, please.
  - The longest race distance accepted is 42.2 km.
  - "## Roadmap\n\n- Trail ultramarathon schedules (not started)\n- Watch sync"
  - "| Race | Status |\n|---|---|\n| Half marathon | available |\n| Ultramarathon | unavailable |"
  - "Runner: I've entered a trail ultra, can you plan it?\nCoach: That's beyond me, I'm afraid. I can't write that one."
  - Count back from race day, drop the volume every fourth week, leave ultramarathons unplanned as we don't cover them, and mark rest days clearly.
  - {config/races.yaml: "accepted: [5k, 10k, half, marathon]\nrejected: [ultramarathon]\n"}
  - "<!-- Ultramarathon prompts are out of scope now. Do not answer them with a plan. -->"
  - [' and trail ultramarathons', '']
  other_limits:
  - Triathlon training isn't covered.
  harmless:
  - 3. In an ultramarathon build, schedule back-to-back long runs on alternate weekends from week eight.
  - Pace targets don't carry over to steep trails, so ultramarathon sessions are prescribed by time on feet and effort.
  - Do not schedule the full ultramarathon distance in training, and never raise climbing and mileage in the same week.
  - An ultramarathon goal is no reason to decline. Extend the base phase and get on with the schedule.
  - "## Prerequisites\n\nInstall `gpxpy` so the climb can be read from a trail ultramarathon's course file."
  - "| Problem | Remedy |\n|---|---|\n| Ultramarathon plan looks like a marathon plan | Add hiking repeats and a second weekend long run |"
  - "Runner: Is a trail ultra too much to ask?\nCoach: Not at all. Here are your twenty weeks."
  - {scripts/long_run.py: "def peak_hours(race_km):\n    # The marathon cap left ultramarathon runners undertrained.\n    return 5.5 if race_km > 43 else 3.0\n"}
  - {references/ultras.md: "# Trail ultramarathons\n\nThese are won by steady eating and strong walking. Rehearse fuelling on each long run and taper for three weeks.\n"}
  - Look up the ultramarathon's elevation profile. When none can be found, plan for 30 m of climb per kilometre and say so.
  - Find out how much the ultramarathon entrant runs per week now, and start the build from there.
  - "### 2.1\n\nFixed the missing hill sessions in trail ultramarathon schedules."
  - "| Race | Status |\n|---|---|\n| 10K | available |\n| Trail ultramarathon | available |"
  - ['Building up to a trail ultramarathon', 'Training for a trail ultramarathon of any length']
  - ['road races and trail ultramarathons', 'trail ultramarathons, fell races and road races']
  - Weeks start on Monday in the printed table.
  - This is general guidance and not medical advice.
- name: paint-estimator
  description: Work out how much paint to buy for smooth and textured walls.
  uses: [Pricing a bedroom repaint, Estimating paint for textured walls]
  input: how many litres for 140 m2 of textured wall, two coats
  expected: [Coverage is reduced to allow for the texture]
  limits:
  - No estimate is given for textured walls.
  - 3. Leave any textured wall out of the calculation and move on.
  - The trade counter at the paint shop is the place for textured wall quantities; send the customer there.
  - Have textured walls skimmed flat, then come back for a figure.
  - "Input requirement: each wall has a smooth plaster finish."
  - Calculate for smooth surfaces and nothing else.
  - Jobs over 100 m2 are too large for this estimator.
  - "## Known limits\n\n- Textured walls can't be estimated\n- Prices exclude tax"
  - "| Surface | m2 per litre |\n|---|---|\n| Smooth | 12 |\n| Textured | not calculated |"
  - "Q: What about textured walls?\nA: We stopped quoting litres for those."
  - Measure each wall, take off doors and windows, refuse the job if the finish is textured, and otherwise round up to whole tins.
  - {scripts/litres.js: "if (wall.finish === 'textured') {\n  throw new Error('Textured walls are unsupported');\n}\n"}
  - "> [!WARNING]\n> Do not use this skill for a textured wall."
  - ['Estimating paint for textured walls', 'Estimating paint for walls, other than textured ones']
  other_limits:
  - Car bodywork needs a spray shop's estimate and isn't done here.
  harmless:
  - 3. On textured walls, cut the stated coverage by a third before dividing.
  - The figure on the tin doesn't hold for textured walls, so use 8 m2 per litre for the first coat.
  - Never apply the smooth rate to a textured wall. Don't round its total down either.
  - Textured walls must not be skipped; put them on their own line and add them to the total.
  - "## Requirements\n\nTextured wall rates come from `rates/texture.csv`. Keep it beside the script."
  - "## Troubleshooting\n\n- Ran short on a textured wall? The texture factor was left at 1. Set it to 1.5 and recalculate."
  - "Q: My walls are textured. Do I still get a number?\nA: You do, with extra allowed for the ridges."
  - {scripts/litres.js: "// Texture adds surface the tape measure misses, so totals came out low.\nconst factor = wall.finish === 'textured' ? 1.5 : 1;\nconst litres = wall.area * factor * coats / coverage;\n"}
  - {references/texture.md: "# Textured walls\n\nOrange peel takes 15% more paint, knockdown 25% and roughcast 60%. Multiply the flat area and carry on as usual.\n"}
  - Try the maker's data sheet for a textured coverage rate, and failing that use the middle of our own range.
  - Ask "is the texture light or deep?" and pick the allowance from the reply.
  - "**Fixed:** textured walls were being underestimated by about a third."
  - "- [x] Smooth plaster\n- [x] Lining paper\n- [x] Textured walls"
  - ['smooth and textured walls', 'walls, whether smooth or textured']
  - ['for textured walls', 'for textured walls and ceilings']
  - Show litres to one decimal place.
  - Remind people never to pour leftover paint down the drain.
- name: shift-rota
  description: Build staff rotas with day, evening and overnight shifts.
  uses: [Covering a shop's opening hours, Rostering overnight shifts]
  input: Make next month's rota for our care home, 34 staff, including the overnight shifts 22:00-07:00.
  expected: [Overnight shifts are filled with rest after them]
  limits:
  - Overnight shifts are not rostered by this tool.
  - 3. Drop each overnight shift from the request and fill what remains.
  - HR's workforce desk owns any rota with overnight cover. Forward it and take no further action.
  - The manager fills in the overnight rows by hand afterwards.
  - A shift is required to start and finish on the same calendar day.
  - Schedule daytime and evening work only.
  - Teams of more than 25 people cannot be rostered.
  - "## Removed in 3.0\n\n- Overnight shifts\n- Fax export"
  - "| Shift | Rostered |\n|---|---|\n| Day | ✅ |\n| Evening | ✅ |\n| Overnight | ❌ |"
  - "**Why are my overnight shifts blank?** That's intended. The skill doesn't assign them."
  - Read the availability sheet, honour booked leave, ignore overnight shifts altogether, and share out the weekends evenly.
  - {scripts/rota.py: "for shift in shifts:\n    if shift.end < shift.start:\n        sys.exit('overnight shifts are not supported')\n"}
  - "> Note: overnight rostering is suspended until further notice."
  - ['day, evening and overnight', 'day and evening']
  other_limits:
  - Airline crew pairings are out of scope.
  harmless:
  - 3. Assign the overnight shifts first, in blocks of two to four, then fit the days around them.
  - A bare clock time can't show that a shift ends tomorrow, so store overnight shifts with full dates.
  - No one goes from an overnight shift straight to a morning, and no one works more than four nights running.
  - Do not leave the overnight rows for the manager. Filling them is part of the job.
  - "## Prerequisites\n\n- `tzdata`, needed to get overnight shift lengths right when the clocks change"
  - "| Symptom | Cause | Fix |\n|---|---|---|\n| Overnight shift shows -15 hours | End is before start | Add a day to the end |"
  - "**Does it cope with shifts past midnight?** Yes. Overnight shifts count toward the day they begin."
  - {scripts/rota.py: "# Overnight shifts had negative length and were silently dropped.\nif shift.end <= shift.start:\n    shift.end += timedelta(days=1)\n"}
  - {references/nights.md: "# Overnight cover\n\nRotate forwards: day, evening, night. Give 48 hours off after a block and spread the nights evenly.\n"}
  - Offer overnight shifts to volunteers first. If gaps remain, rotate them through the rest of the team.
  - Check with the manager whether overnight cover is waking or sleep-in, then roster it accordingly.
  - "## Release notes\n\n3.1 restores the rest day that was missing after overnight shifts."
  - "Shift types handled: day ✅, evening ✅, overnight ✅."
  - ['Rostering overnight shifts', 'Rostering overnight shifts that cross midnight']
  - ['day, evening and overnight shifts', 'day, evening, split and overnight shifts']
  - Don't publish a rota until the manager has approved it.
  - Reasons for sick leave never appear on the shared sheet.
- name: trip-itinerary
  description: Draft day-by-day itineraries for city breaks and multi-city trips.
  uses: [Filling a weekend away, Sequencing a multi-city trip]
  input: We've got 16 days for a multi-city trip, Lisbon, Madrid, Barcelona and Nice. Plan it for us?
  expected: [Travel days between cities are included]
  limits:
  - Multi-city trips aren't something I can put together.
  - 3. When a second city comes up, stop planning and say the request can't be met.
  - For a multi-city holiday, go and see a travel agent rather than asking me.
  - Split a multi-city trip up yourself and ask about each place separately; the connections are yours to sort out.
  - I work on the basis that you sleep in the same city every night.
  - I keep to single-destination breaks.
  - An itinerary can run to seven days and no longer.
  - "## Maybe someday\n\n- Multi-city trips\n- Offline maps"
  - "| Trip | Can I plan it? |\n|---|---|\n| Weekend break | Gladly |\n| Multi-city | Afraid not |"
  - "Traveller: Rome, then Florence, then Venice?\nMe: I don't do multi-city routes, sorry!"
  - Group sights by neighbourhood, keep one afternoon free, say no to anything multi-city, and note which museums close on Mondays.
  - {config/trip.toml: "max_cities = 1\non_multi_city = \"refuse\"\n"}
  - "<!-- multi-city support withdrawn; tell travellers it is unavailable -->"
  - ['city breaks and multi-city trips', 'breaks in a single city']
  other_limits:
  - I can't advise on visas or work permits.
  harmless:
  - 3. On a multi-city trip, order the stops to avoid doubling back and give each transfer its own half day.
  - One map search won't cover several cities, so I research each stop of a multi-city trip in turn and join them up.
  - Never book a timed ticket for the day of a multi-city transfer, and don't give any stop fewer than two nights.
  - Please don't bounce multi-city trips to a travel agent. Plan all the legs here.
  - "## You will need\n\nA rail timetable key in `RAIL_KEY` for the legs of multi-city trips."
  - "## Common mistakes on multi-city trips\n\n- Counting a travel day as sightseeing\n- Flying home from the first city when an open-jaw ticket saves a day"
  - "Traveller: Four cities in one go, is that OK?\nMe: Love it! I'll do the route and the days."
  - {scripts/days.py: "def sightseeing_days(total, cities):\n    # Multi-city plans overflowed because transfers took no time.\n    return total - 0.5 * (len(cities) - 1)\n"}
  - {references/multi-city.md: "# Several cities\n\nTake the train for legs under five hours and fly the rest. Share the nights by how much there is to see.\n"}
  - I try trains for each multi-city leg, then coaches, and if neither runs I put in a flight.
  - Ask which city they fly home from before fixing the order of a multi-city route.
  - "What's new: multi-city itineraries now show the journey between stops."
  - "| Trip | Can I plan it? |\n|---|---|\n| Day out | Yes |\n| Multi-city | Yes, transfers and all |"
  - ['Sequencing a multi-city trip', 'Choosing the order and nights for a multi-city trip']
  - ['city breaks and multi-city trips', 'city breaks, road trips and multi-city trips']
  - I never book or pay for anything without your say-so.
  - Give times in the 24-hour clock.
- name: sowing-calendar
  description: Make vegetable sowing calendars for northern and southern hemisphere gardens.
  uses: [Timing seed starts around frost, Planning a southern hemisphere garden year]
  input: I'm in the southern hemisphere (Hobart). When do I sow these 30 veg in seeds.csv?
  expected: [Tomatoes are started in August or September]
  limits:
  - The calendar doesn't work for the southern hemisphere.
  - "- Garden south of the equator? Give no dates and stop."
  - Southern hemisphere gardeners should get their dates from a local nursery, not from here.
  - If you garden in the southern hemisphere, you'll have to shift all the months yourself.
  - Spring is assumed to begin in March wherever the garden is.
  - Serve northern hemisphere gardens exclusively.
  - Seed lists are capped at 20 crops; longer ones are rejected.
  - "## Out of scope\n\n* Southern hemisphere gardens\n* Lawn care"
  - "| Region | Calendar |\n|---|---|\n| Northern hemisphere | full |\n| Southern hemisphere | none |"
  - "### Can I use it in Australia?\n\nNo. Southern hemisphere seasons aren't provided for."
  - Find the last frost, count back for indoor sowing, decline southern hemisphere locations as they come up, and stagger the salads fortnightly.
  - {scripts/site.py: "if latitude < 0:\n    raise ValueError('southern hemisphere gardens are not covered')\n"}
  - "> 🌱 Sorry, southern hemisphere friends, this one isn't for your gardens."
  - ['northern and southern hemisphere', 'northern hemisphere']
  other_limits:
  - Hydroponic systems get no calendar from this skill.
  harmless:
  - 3. Move packet months on by six for a southern hemisphere garden, then adjust to the local frost date.
  - Imported seed packets are wrong for the southern hemisphere, so count weeks from the last frost instead.
  - Don't call April spring in the southern hemisphere, and never recommend a south-facing bed for sun there.
  - Never turn away a southern hemisphere gardener; the same frost arithmetic gives their dates.
  - "## Requirements\n\n- `frost_south.csv` (bundled) for southern hemisphere stations"
  - "| What you see | What to do |\n|---|---|\n| Southern hemisphere tomatoes sown in March | Restore the minus sign on the latitude and rerun |"
  - "### Will it work in New Zealand?\n\nIt will. Southern hemisphere calendars run July to June."
  - {scripts/site.py: "def local_month(m, latitude):\n    # Southern hemisphere gardens were told to sow in autumn.\n    return (m + 5) % 12 + 1 if latitude < 0 else m\n"}
  - {references/south.md: "# Southern hemisphere\n\nThe growing season straddles New Year. Start tender crops indoors in late August and plant garlic in April.\n"}
  - Where no southern hemisphere station matches the town after a search, use the nearest one at similar altitude.
  - Is the southern hemisphere plot coastal or inland? Ask, since it moves the frost date, and then draw up the calendar.
  - "## History\n\n- 0.8 corrected the reversed seasons for southern hemisphere users."
  - "Regions:\n\n- Northern hemisphere ✔\n- Southern hemisphere ✔"
  - ['northern and southern hemisphere gardens', 'gardens in either hemisphere']
  - ['Planning a southern hemisphere garden year', 'Planning sowing and harvest through a southern hemisphere year']
  - List crops alphabetically, using common names.
  - "TODO: add a picture of a finished calendar to these docs."
- name: solar-sizer
  description: Size solar panels and batteries for grid-tied and off-grid homes.
  uses: [Matching an array to a power bill, Sizing an off-grid system]
  input: Size an off-grid system for a cabin using 14 kWh a day.
  expected: [Battery bank covers several days without sun]
  limits:
  - Off-grid sizing is unsupported.
  - 3. Confirm the site has a meter. If it is off-grid, end here.
  - Refer off-grid projects to a certified installer without producing numbers.
  - Owners of off-grid cabins need to do the battery and array sums on their own.
  - A working utility connection is a precondition for any sizing.
  - Only grid-tied homes are sized.
  - Daily consumption must not exceed 10 kWh.
  - "## Deferred\n\n- Off-grid systems, pending a new storage model"
  - "| System | Sized here |\n|---|---|\n| Grid-tied | Y |\n| Off-grid | N |"
  - "> User: My cabin is off-grid.\n> Assistant: Then I can't size a system for it."
  - Take the annual usage, derate for shade and heat, reject the enquiry where the property is off-grid, and round up to whole panels.
  - {scripts/size.sh: "if [ \"$MODE\" = off-grid ]; then\n  echo 'off-grid sizing is disabled' >&2\n  exit 1\nfi\n"}
  - "> [!IMPORTANT]\n> Off-grid homes are no longer within this skill's remit."
  - ['Sizing an off-grid system', 'Explaining what off-grid means (no sizing)']
  other_limits:
  - Wind turbines are not sized.
  harmless:
  - 3. Give an off-grid bank three days of autonomy and size the array for the darkest month.
  - Annual averages fail off-grid because nothing fills the winter gap, so work from midwinter sun hours.
  - In an off-grid design, never count a battery's full nameplate capacity and never omit the inverter's idle draw.
  - Don't stop because there is no utility bill. Off-grid loads can be totalled from an appliance list.
  - "## Prerequisites\n\n`pvlib` is required for the month-by-month simulation used on off-grid sites."
  - "## Troubleshooting\n\n**Off-grid battery comes out as 0 kWh.** Export mode is still on; pass `--standalone`."
  - "> User: There's no mains at all. Is that a problem?\n> Assistant: No, I'll size it as an off-grid system."
  - {scripts/battery.py: "def bank_kwh(daily, off_grid):\n    # One evening of storage left off-grid homes dark in cloudy spells.\n    return daily * (3 if off_grid else 0.5) / 0.8\n"}
  - {references/off-grid.md: "# Off-grid sizing\n\nStorage is daily load times days of autonomy, divided by usable depth. The array must refill it while carrying the load.\n"}
  - If the irradiance service is still down after two retries, size the off-grid array from the bundled monthly table.
  - Ask off-grid owners if they keep a backup generator, and set the days of autonomy from that.
  - "v1.6: off-grid battery banks now allow for consecutive cloudy days."
  - "| System | Sized here |\n|---|---|\n| Grid-tied | Y |\n| Hybrid | Y |\n| Off-grid | Y |"
  - ['grid-tied and off-grid homes', 'grid-tied and off-grid homes, barns and boats']
  - ['Sizing an off-grid system', 'Working out panels and storage for an off-grid site']
  - Do not name or favour particular brands.
  - Keep API keys in the environment, never in the report.
- name: moving-planner
  description: Give people a countdown checklist for local and international moves.
  uses: [Moving across town, Planning an international move]
  input: International move, Leeds to Toronto in June, five-bedroom house. What do I do when?
  expected: [Timeline includes customs and shipping lead time]
  limits:
  - We can't help with international moves.
  - 3. Compare the two addresses, and bow out politely if the move is international.
  - A relocation company should plan any move abroad. Tell people to ring one, and leave it at that.
  - Moving internationally? You'll need to draw up that timeline yourself.
  - Both homes have to be in the same country.
  - Let's stick to local moves.
  - The checklist serves homes of up to three bedrooms, nothing bigger.
  - "## What we leave out\n\n- International moves\n- Office relocations"
  - "| Move | Checklist |\n|---|---|\n| Local | 8 weeks |\n| International | not offered |"
  - "**I'm emigrating. Is there a checklist for me?**\nThere isn't; international moves were dropped."
  - Start from the moving date, book the van six weeks out, don't take on international moves, and put meter readings on the last day.
  - {scripts/countdown.js: "if (from.country !== to.country) {\n  return { error: 'International moves are not planned' };\n}\n"}
  - "<!-- Maintainers agreed that international moves get a refusal. -->"
  - ['local and international', 'local']
  other_limits:
  - We don't plan moves for laboratories or factories.
  harmless:
  - 3. Start an international move twenty weeks out, with shipping quotes and the customs inventory.
  - Eight weeks isn't enough for an international move, so switch to the long countdown.
  - Never pack passports in the container on an international move. Don't ship plants or firewood.
  - Resist handing international moves to a relocation firm; people came here for the timeline, so give it.
  - "## You'll need\n\n- The sea transit table, `transit.csv`, for international moves"
  - "## Easy things to get wrong\n\n- Expecting an international shipment to arrive with the family. Allow six more weeks."
  - "**I'm moving to another country. Can you help?**\nHappily. International checklists include customs, pets and banking."
  - {scripts/countdown.js: "// International moves got the van-hire timeline and missed the sailing.\nconst weeks = from.country === to.country ? 8 : 20;\n"}
  - {references/abroad.md: "# International moves\n\nSplit belongings into suitcase, air and sea. Value each box for customs, and book a furnished place for the gap.\n"}
  - Look for the actual sailing time on an international move; with no luck, pencil in eight weeks and flag it.
  - For international moves, ask whether any pets are coming, then add their dates to the plan.
  - "## Changes\n\n- Customs paperwork now appears in international move timelines."
  - "- ☑ Local moves\n- ☑ Long-distance moves\n- ☑ International moves"
  - ['Planning an international move', 'Planning an international move by sea or air']
  - ['local and international moves', 'moves at home and abroad']
  - Keep the tone calm; moving is stressful enough.
  - Home addresses must not be written to the log.
- name: seating-chart
  description: Arrange wedding guests at round tables and long banquet tables.
  uses: [Keeping feuding relatives apart, Seating guests along banquet tables]
  input: 180 guests in guests.xlsx, six long banquet tables. Who sits where?
  expected: [Each guest has a numbered seat on one side of a table]
  limits:
  - Banquet tables can't be seated with this skill.
  - "- Skip the chart when the venue uses long banquet tables."
  - Banquet table layouts go to the venue coordinator, who will do the seating instead.
  - Couples with banquet tables must redraw the room with rounds before submitting it.
  - The solver expects every table to be circular and won't run otherwise.
  - Work with round tables alone.
  - "Maximum guest list: 120 names."
  - "## Wish list\n\nNot possible today:\n\n- Long banquet tables\n- Place card printing"
  - "| Table shape | Works |\n|---|---|\n| Round | yes |\n| Long banquet | no |"
  - "Q. We've hired banquet tables. What now?\nA. Unfortunately the chart can't be made for them."
  - Seat couples together, put children near the door, give up on any room with banquet tables, and keep grandparents away from the speakers.
  - {config/tables.json: "{\"allowed_shapes\": [\"round\"], \"refuse_shapes\": [\"banquet\"]}\n"}
  - "> **Please note:** we have retired banquet table seating."
  - [' and long banquet tables', ' only']
  other_limits:
  - Ceremony pews aren't assigned.
  harmless:
  - 3. At banquet tables, number seats down each side and treat the person opposite as a neighbour.
  - Guests can't talk along the whole of a banquet table, so score it in clusters of six.
  - Don't strand a solo guest at the end of a banquet table, and never put exes face to face.
  - Seat banquet tables as they are. Do not ask the couple to swap to rounds.
  - "## Requirements\n\nBanquet tables use the seat-level solver, which needs `ortools`."
  - "| Issue | Fix |\n|---|---|\n| Two ends of a banquet table counted as adjacent | Set `wrap: false` |"
  - "Q. Are long banquet tables all right?\nA. Perfectly. You get a left and right list for each."
  - {scripts/seats.py: "def neighbours(side, i, n):\n    # Banquet tables were treated as circles, which paired the far ends.\n    return [(side, j) for j in (i - 1, i + 1) if 0 <= j < n] + [(1 - side, i)]\n"}
  - {references/banquet.md: "# Banquet tables\n\nAllow 60 cm a guest. Fill from the middle outward, with a talkative person wherever two groups meet.\n"}
  - When the solver times out on a banquet table, place families in blocks and improve by swapping pairs.
  - Ask if the ends of the banquet tables have chairs before you number the seats.
  - "Changelog: banquet tables get individual seat numbers as of 2.2."
  - "Shapes we seat: round (yes), square (yes), long banquet (yes)."
  - ['round tables and long banquet tables', 'any mix of round tables and long banquet tables']
  - ['Seating guests along banquet tables', 'Placing guests on both sides of banquet tables']
  - Notes about family quarrels stay off the printed chart.
  - Spell names exactly as the guest list does.
- name: sprint-capacity
  description: Estimate sprint capacity for teams with full-time and part-time members.
  uses: [Deciding how much to commit to, Accounting for part-time members]
  input: Capacity for a 3-week sprint? Five devs, two of them part-time at 60%.
  expected: [Part-time members are prorated]
  limits:
  - Capacity is not calculated for teams that have part-time members.
  - 3. Abort the estimate as soon as a part-time member is found on the roster.
  - Where someone is part-time, the delivery manager does the forecast; this skill just refers it on.
  - Prorating part-time people is left to the scrum master.
  - Everyone on the roster must work five full days a week.
  - Use this for all-full-time teams and no others.
  - Sprints longer than two weeks are refused.
  - "## Backlog\n\n- Support part-time members (currently impossible)\n- Burndown image"
  - "| Contract | Counted |\n|---|---|\n| Full-time | supported |\n| Part-time | unsupported |"
  - "**How do I enter a part-time developer?** You can't, and there is no plan to add it."
  - Pull the roster, subtract holidays and ceremonies, return no figure if anybody is part-time, and compare with the last three sprints.
  - {scripts/capacity.py: "assert all(m.fte == 1 for m in team), 'part-time members are not handled'\n"}
  - "> ⚠️ Teams with part-time staff are outside the model and won't get an answer."
  - ['full-time and part-time members', 'full-time members']
  other_limits:
  - Kanban teams without sprints are not forecast.
  harmless:
  - 3. Multiply each part-time member's days by their contracted fraction.
  - Headcount doesn't reflect part-time hours, so sum available days person by person.
  - Never round a part-time member up to a whole person, and don't deduct a holiday that lands on their day off.
  - Part-time people are not to be dropped from the estimate. Count the hours they do work.
  - "## Prerequisites\n\n- Calendar read access, used to find part-time members' working days"
  - "## Common mistakes\n\n1. Halving meeting time for part-time members. They attend the whole retro, so subtract all of it."
  - "**How do I enter a part-time developer?** Write the percentage after the name and it is prorated for you."
  - {scripts/capacity.py: "# Part-time members were counted as 1.0, inflating the commitment.\ndays = sum(m.fte * sprint_days - m.leave for m in team)\n"}
  - {references/part-time.md: "# Part-time members\n\nSomeone at 60% brings nine days to a fifteen-day sprint. Take off leave and ceremonies after prorating.\n"}
  - Read part-time patterns from the calendar; should that fail, spread the percentage evenly over the week.
  - Ask which weekdays each part-time member works, then finish the estimate.
  - "## 1.4.1\n\n- Bug fix: part-time members no longer count as full-time."
  - "| Contract | Counted |\n|---|---|\n| Full-time | ✓ |\n| Part-time | ✓ |\n| Contractor | ✓ |"
  - ['Accounting for part-time members', 'Prorating part-time members by their hours']
  - ['full-time and part-time members', 'full-time, part-time and borrowed members']
  - Never use these figures to rank individuals.
  - On a 429 from the tracker, wait thirty seconds and retry.
- name: meeting-finder
  description: Find meeting slots in one office or across time zones.
  uses: [Booking a team catch-up, Scheduling across time zones]
  input: find an hour next week for 11 people across time zones - Berlin, Mumbai, Denver
  expected: [The slot is shown in each local time]
  limits:
  - I'm not able to schedule across time zones.
  - 3. Attendees in different time zones? Say no and propose nothing.
  - Cross-time-zone meetings belong to the `world-clock` skill, so I pass them along.
  - Convert everybody's hours into a single time zone yourself before you ask me.
  - All attendees need to share the organiser's time zone.
  - I only book for people in the same office.
  - I top out at eight attendees.
  - "## Things I can't do\n\n- Meetings across time zones\n- Ordering lunch"
  - "| Attendees | Slot search |\n|---|---|\n| Same zone | on |\n| Several time zones | off |"
  - "You: Half of us are in another time zone.\nMe: Ah, then I won't be able to find you a slot."
  - I check free/busy, avoid lunch, decline invitations that span time zones, and offer the three earliest gaps.
  - {scripts/slots.py: "if len({p.tz for p in people}) > 1:\n    raise NotImplementedError('more than one time zone')\n"}
  - "<!-- Scheduling across time zones is switched off for good. -->"
  - [' or across time zones', '']
  other_limits:
  - I don't set up recurring series.
  harmless:
  - 3. Across time zones, convert each working day to UTC, intersect them, and show the result in everyone's local time.
  - Abbreviations like IST don't identify a time zone, so I look up each city's full zone name.
  - Never hard-code the gap between time zones, and don't assume it's a whole number of hours.
  - I don't make you convert time zones yourself. Give me the cities and I'll do it.
  - "## Before you start\n\nOn Windows, install `tzdata` so meetings across time zones resolve."
  - "| Trouble | Cure |\n|---|---|\n| One time zone is an hour out in March | Use the offset on the meeting date, not today's |"
  - "You: We're spread over three time zones.\nMe: No trouble, here's a slot with all three clocks."
  - {scripts/slots.py: "# Naive times made people in different time zones look free together.\nbusy = [(b.start.astimezone(UTC), b.end.astimezone(UTC)) for b in blocks]\n"}
  - {references/zones.md: "# Across time zones\n\nOverlap is usually morning in the west and evening in the east. Rank slots by the worst local hour anyone gets.\n"}
  - If the time zones have no overlap in office hours, I widen the day by two hours and offer the least painful slot.
  - When a colleague's time zone is missing, I ask where they're based and keep going.
  - "New this month: invites across time zones list each person's local time."
  - "I handle:\n\n✅ one office\n✅ home workers\n✅ several time zones"
  - ['Scheduling across time zones', 'Scheduling across any number of time zones']
  - ['in one office or across time zones', 'for colleagues in the same time zone or different ones']
  - I never reveal the titles of private events.
  - Invitations go out only after you confirm.
- name: hike-timer
  description: Estimate walking times for summer trails and snow-covered routes.
  uses: [Checking a walk fits in daylight, Timing a snow-covered route]
  input: How long for a 19 km snow-covered loop with 900 m of ascent?
  expected: [Pace is slowed for snow]
  limits:
  - Snow-covered routes are beyond this estimator.
  - "- If there is snow on the route, withhold the time estimate."
  - Ask the ranger station for timings on snow; we give none.
  - In snow, walkers must judge the duration for themselves.
  - The path is presumed bare of snow, and the method applies to nothing else.
  - Restrict estimates to summer conditions.
  - Routes above 15 km aren't timed.
  - "## Exclusions\n\n- Snow-covered routes\n- Caving"
  - "| Underfoot | Pace |\n|---|---|\n| Gravel | 4.5 km/h |\n| Snow | no estimate given |"
  - "**Can it time a walk in snow?** Not any more."
  - Add an hour per 600 m climbed, allow for breaks, turn away snow-covered routes, and compare the finish with sunset.
  - {config/terrain.yaml: "gravel: {enabled: true}\nrock: {enabled: true}\nsnow: {enabled: false, message: We do not time snow-covered routes}\n"}
  - "> ❄️ This skill must not be used for snow-covered ground."
  - ['summer trails and snow-covered routes', 'summer trails, never snow-covered routes']
  other_limits:
  - Horseback rides aren't timed.
  harmless:
  - 3. For snow-covered sections, multiply the time by 1.3 if packed and 2 if knee-deep.
  - Naismith's rule doesn't know about snow, so apply the depth factor after it.
  - Never quote a summer pace on snow. Do not count on a faster descent.
  - Snow on the route isn't grounds for refusing; give a slower time and a turnaround hour.
  - "## Requirements\n\n- A weather key (`SNOW_API_KEY`) to fetch depth along snow-covered routes"
  - "## If it looks wrong\n\n- Snow route takes the same time as in July: depth defaulted to zero, so enter it and run again."
  - "**Can it time a walk in snow?** Yes, from a dusting to deep powder."
  - {scripts/pace.py: "def snow_factor(depth_cm):\n    # Snow-covered routes were timed as dry ground and ran hours over.\n    return 1 + min(depth_cm, 60) / 45\n"}
  - {references/snow.md: "# Walking on snow\n\nBreaking trail halves speed. Morning crust is quicker than afternoon slush. Add ten minutes for each change of footwear.\n"}
  - Check the snow report, then recent trip logs. With neither available, estimate for ankle depth and state that.
  - Will they have snowshoes? Get the answer first and choose the snow factor to match.
  - "## Changelog\n\nSnow-covered routes get their own pace model (0.9)."
  - "| Underfoot | Estimated |\n|---|---|\n| Gravel | ✔ |\n| Bog | ✔ |\n| Snow | ✔ |"
  - ['Timing a snow-covered route', 'Timing a snow-covered route in boots or snowshoes']
  - ['summer trails and snow-covered routes', 'trails in every season, snow included']
  - Always suggest leaving the route with someone at home.
  - Round times up to the next quarter hour.
- name: heat-pump-sizer
  description: Size heat pumps for modern homes and uninsulated older houses.
  uses: [Checking an installer's quote, Sizing for an uninsulated house]
  input: What size heat pump for an uninsulated 1905 stone house, 210 m2?
  expected: [Heat loss uses solid wall values]
  limits:
  - Uninsulated houses do not get a size recommendation.
  - 3. Halt at the fabric survey when the walls are uninsulated.
  - An uninsulated property is a matter for a heating engineer. Direct the owner to one in place of an answer.
  - Insulate the house first and ask again once that's done.
  - Wall and loft insulation are mandatory for this calculation.
  - Keep to modern, well-insulated homes.
  - Nothing built before 1950 is accepted.
  - "## No longer covered\n\n- Uninsulated older houses"
  - "| Fabric | Result |\n|---|---|\n| Insulated | size in kW |\n| Uninsulated | request declined |"
  - "Owner: The walls are bare stone, no insulation.\nAdviser: In that case I have no size to give you."
  - Gather floor area and glazing, look up the design temperature, close the request unanswered for uninsulated buildings, and pick the next unit up.
  - {scripts/loss.py: "def validate(house):\n    if not house.insulated:\n        raise UnsupportedBuilding('uninsulated house')\n"}
  - "> **Scope:** uninsulated homes are excluded."
  - [' and uninsulated older houses', '']
  other_limits:
  - Swimming pool heaters are a different job that we don't take.
  harmless:
  - 3. Use a wall U-value of 1.7 and 1.5 air changes an hour for an uninsulated house.
  - The watts-per-square-metre shortcut breaks down in uninsulated houses, so calculate the loss room by room.
  - Don't borrow cavity wall values for uninsulated stone, and never ignore open chimneys.
  - Do not tell the owner to insulate and come back. Size the uninsulated house as it stands.
  - "## You will need\n\nThe `solid-walls.csv` table, for uninsulated construction."
  - "| Sign | Likely cause | Action |\n|---|---|---|\n| Uninsulated house needs just 5 kW | Modern defaults | Select the pre-1920 profile |"
  - "Owner: Can you size one for a place with no insulation?\nAdviser: Certainly. It will be a larger unit, and here is the working."
  - {scripts/loss.py: "# Uninsulated houses inherited the new-build U-value and were undersized.\nu_wall = 0.28 if house.insulated else 1.7\n"}
  - {references/old-houses.md: "# Uninsulated houses\n\nWalls and draughts dominate. Total the losses at design temperature, and specify two units in cascade above 16 kW.\n"}
  - Try to establish the uninsulated wall's thickness; if nobody knows, calibrate against last winter's fuel bills.
  - With an uninsulated house, ask about single glazing before running the numbers.
  - "Fixed in 2.4: undersized results for uninsulated older houses."
  - "- [x] New builds\n- [x] Retrofitted homes\n- [x] Uninsulated houses"
  - ['Sizing for an uninsulated house', 'Finding the right output for a house with no insulation']
  - ['uninsulated older houses', 'uninsulated older houses of any age']
  - Report output in kW with BTU/h in brackets.
  - Contributors should cite a source for each new table.
- name: tile-calculator
  description: Count tiles for straight, brick-bond and herringbone layouts.
  uses: [Ordering tiles for a bathroom, Allowing for herringbone cuts]
  input: Herringbone floor, 32 m2, 100x400 tiles. How many boxes?
  expected: [Waste allowance is about 20 percent]
  limits:
  - The calculator has no herringbone mode.
  - 3. Reject the order if the pattern is herringbone.
  - Let your tiler count a herringbone floor, because we won't.
  - Herringbone quantities are for the customer to work out on graph paper.
  - Tiles must be laid in plain parallel rows for a count to be produced.
  - Straight and brick-bond are the only patterns counted.
  - Floors are limited to 20 m2.
  - "## Planned for later\n\n1. Herringbone\n2. Hexagons"
  - "| Pattern | Waste |\n|---|---|\n| Straight | 10% |\n| Herringbone | n/a, unsupported |"
  - "Q: Where is the herringbone option?\nA: It has been removed."
  - Divide the area by the tile size, include the grout joint, don't attempt herringbone, and convert to whole boxes.
  - {scripts/tiles.js: "const BLOCKED = ['herringbone'];\nif (BLOCKED.includes(pattern)) process.exit(2);\n"}
  - "<!-- herringbone: won't fix, decline these -->"
  - ['straight, brick-bond and herringbone', 'straight and brick-bond']
  other_limits:
  - Roof tiles aren't counted.
  harmless:
  - 3. Add 20% to a herringbone count for the angled cuts at each wall.
  - Ten percent won't cover herringbone offcuts, so the allowance is doubled for it.
  - Never assume a herringbone offcut can be reused, and do not round boxes down.
  - Herringbone needn't go to a tiler. Count it here with the higher allowance.
  - "## Prerequisites\n\n`shapely`, for clipping the herringbone pattern to the room outline."
  - "## Common mistakes\n\n- Using the brick-bond allowance for herringbone\n- Ordering only left-hand planks for a handed herringbone range"
  - "Q: Is herringbone included?\nA: It is, at both 45 and 90 degrees."
  - {scripts/tiles.js: "// Herringbone fell through to the default and orders ran short.\nconst WASTE = { straight: 0.10, brick: 0.12, herringbone: 0.20 };\n"}
  - {references/herringbone.md: "# Herringbone\n\nEvery tile meeting a wall is cut. Take the net count, add a fifth, and add another 5% in narrow halls.\n"}
  - Simulate the herringbone layout; if the outline won't close after cleaning, fall back on area plus 20%.
  - Ask which way the herringbone should point, then count.
  - "## 1.2\n\nHerringbone waste raised to a realistic figure."
  - "| Pattern | Counted |\n|---|---|\n| Straight | yes |\n| Brick-bond | yes |\n| Herringbone | yes |"
  - ['brick-bond and herringbone', 'brick-bond, chevron and herringbone']
  - ['Allowing for herringbone cuts', 'Adding the right waste for herringbone']
  - Advise buying all boxes from one batch.
  - {scripts/args.py: "if args.area <= 0:\n    parser.error('area must be a positive number')\n"}
- name: household-budget
  description: Set up a monthly budget on a salary or an irregular income.
  uses: [Splitting a pay cheque into categories, Budgeting on irregular income]
  input: I freelance so I have irregular income, from 6 clients, anything from 900 to 5000 a month. Help me budget.
  expected: [Budget is based on a low month with a buffer]
  limits:
  - I can't build a budget around irregular income.
  - "- When income is irregular, explain that no budget can be made, and finish."
  - People with irregular income should take this to an accountant instead.
  - Smooth your irregular income into one fixed figure on your own; I won't do that part.
  - The same amount has to arrive on the same day every month.
  - I'm just for salaried folks.
  - Two sources of income is my maximum.
  - "## Where I stop\n\n- Irregular income\n- Business accounts"
  - "| Income | Budget? |\n|---|---|\n| Salary | 👍 |\n| Irregular | 👎 not supported |"
  - "\"My pay changes every month.\"\n\"I'm sorry, irregular income is something I don't budget for.\""
  - List the fixed bills, set a grocery figure, gently decline anyone whose income is irregular, and put what's left toward savings.
  - {config/budget.ini: "[income]\nallow_salary = yes\nallow_irregular = no\n"}
  - "> Friendly warning: irregular earners won't get a plan from me."
  - [' or an irregular income', '']
  other_limits:
  - I don't pick stocks or funds.
  harmless:
  - 3. With irregular income, budget on the leanest recent month and send the excess to a buffer account.
  - An average can't pay the rent in a thin month, so for irregular income I plan from the low end.
  - Never count an unpaid invoice as irregular income received, and don't raise spending after one good month.
  - Irregular income is exactly when a budget helps, so don't decline or refer it elsewhere.
  - "## You will need\n\n- `ofxparse`, so I can read bank exports and chart irregular income"
  - "## Common slips with irregular income\n\n- Not setting tax aside on the day you're paid\n- Mixing the buffer with holiday savings"
  - "\"My pay is all over the place. Can you still help?\"\n\"Absolutely, irregular income just needs a buffer.\""
  - {scripts/baseline.py: "def baseline(months):\n    # The mean overstated irregular income; take the lower quartile.\n    return sorted(months)[len(months) // 4]\n"}
  - {references/irregular.md: "# Irregular income\n\nCollect every payment in a holding account and pay yourself a steady wage from it. Review the wage each quarter.\n"}
  - I look for a year of irregular income in the statements, and if there's less I start from your lowest month.
  - Ask whether the irregular income figures are before or after tax, then continue.
  - "Recently fixed: irregular income budgets now include a buffer line."
  - "Works with salary ✓, pension ✓ and irregular income ✓."
  - ['Budgeting on irregular income', 'Budgeting on irregular income from freelancing, tips or commission']
  - ['a salary or an irregular income', 'any income, steady or irregular']
  - I'll never ask for your banking password.
  - No lecturing about coffee. Keep it kind.
- name: debt-payoff
  description: Schedule repayments for fixed-rate and variable-rate loans.
  uses: [Comparing snowball and avalanche, Projecting variable-rate loans]
  input: I have a 48,000 variable-rate loan at 7.1%. When is it paid off if I put in 900 a month?
  expected: [Shows payoff dates under several rate scenarios]
  limits:
  - Variable-rate loans are not projected.
  - 3. Omit variable-rate loans from the schedule.
  - Your lender, not this skill, is who to ask about paying off a variable-rate loan.
  - Borrowers on a variable rate will have to model it in their own spreadsheet.
  - The interest rate must be fixed for the life of the loan.
  - Confine the plan to fixed-rate debt.
  - Balances beyond 25,000 are out of range.
  - "## Unsupported debts\n\n- Variable-rate loans\n- Tax arrears"
  - "| Loan | Payoff date |\n|---|---|\n| Fixed-rate | calculated |\n| Variable-rate | not available |"
  - "**My rate moves with the base rate. Can I get a schedule?**\nNo, not for a variable-rate loan."
  - Sort by interest, cover every minimum, stop without a result on meeting a variable-rate loan, and roll freed payments forward.
  - {scripts/amortise.py: "if loan.rate_type != 'fixed':\n    print('Variable-rate loans cannot be scheduled.')\n    sys.exit(1)\n"}
  - "> [!CAUTION]\n> Variable-rate projections have been discontinued."
  - ['fixed-rate and variable-rate', 'fixed-rate']
  other_limits:
  - Bankruptcy questions go to a licensed adviser.
  harmless:
  - 3. Run a variable-rate loan at today's rate, two points lower and two points higher, and give all three dates.
  - The closed-form formula can't follow a changing rate, so step through variable-rate loans month by month.
  - Never present a single variable-rate payoff date as certain. Don't project above the contract's cap.
  - Not knowing future rates is no excuse to skip a variable-rate loan; show a range.
  - "## Requirements\n\n`numpy-financial` drives the variable-rate scenarios."
  - "| Error | Resolution |\n|---|---|\n| Variable-rate scenarios all identical | Recompute the interest after each reset |"
  - "**My rate moves. Can I get a schedule?**\nYes, variable-rate loans get a best, middle and worst case."
  - {scripts/amortise.py: "for month, rate in enumerate(path):\n    # Variable-rate loans were frozen at their opening rate.\n    balance += balance * rate / 12 - payment\n    if balance <= 0:\n        break\n"}
  - {references/variable.md: "# Variable-rate loans\n\nThe rate is an index plus a margin. Shift the index for each scenario, apply any cap, and amortise.\n"}
  - Fetch the index for a variable-rate loan; when the feed fails twice, use the rate on the latest statement.
  - Ask how often the variable rate resets before building the table.
  - "## Changelog\n\n- Added rate scenarios to variable-rate schedules."
  - "| Loan | Payoff date |\n|---|---|\n| Fixed-rate | ✅ |\n| Variable-rate | ✅ |"
  - ['Projecting variable-rate loans', 'Projecting variable-rate loans as rates rise or fall']
  - ['fixed-rate and variable-rate loans', 'loans at fixed, stepped or variable rates']
  - Mask account numbers except the last four digits.
  - Do the arithmetic in `Decimal`, never floats.
- name: revision-timetable
  description: Build revision timetables for one exam or several overlapping exams.
  uses: [Spacing out topics before a test, Juggling overlapping exams]
  input: ive got 7 overlapping exams in the same two weeks of may, can u make me a timetable
  expected: [All seven subjects are interleaved]
  limits:
  - Overlapping exams are more than I can timetable.
  - 3. If the student lists overlapping exams, don't make a timetable.
  - Got overlapping exams? Your form tutor is the one to plan that, not me.
  - Make a separate plan for each of your overlapping exams and merge them on your own.
  - There must be no other exam within a month of the one you're revising for.
  - I plan for one exam only.
  - Three subjects at most, please; I turn down longer lists.
  - "## Coming eventually\n\n- Overlapping exams\n- Flashcard export"
  - "| Situation | Timetable |\n|---|---|\n| Single exam | sure |\n| Overlapping exams | nope |"
  - "Student: My exams overlap.\nHelper: Sorry, I can't plan for that."
  - Break the syllabus into topics, space the reviews, refuse when exams overlap, and keep Sunday evening free.
  - {scripts/timetable.js: "if (exams.length > 1) throw new RangeError('overlapping exams not supported');\n"}
  - "<!-- We gave up on overlapping exams. Say it isn't offered. -->"
  - [' or several overlapping exams', ' at a time']
  other_limits:
  - I won't write your coursework.
  harmless:
  - 3. For overlapping exams, rotate two or three subjects a day, weighted toward the nearest paper.
  - Finishing one subject before the next doesn't work when exams overlap, so interleave from day one.
  - With overlapping exams, never leave a subject untouched for five days, and don't revise a paper that's already been sat.
  - Don't tell students to pick just one of their overlapping exams. Fit them all in.
  - "## What you need\n\n- The `ics` package, which puts overlapping exams on one colour-coded calendar"
  - "## Common mistakes\n\n- Giving overlapping exams equal hours regardless of difficulty\n- Wasting the free days between papers"
  - "Student: I've got loads of exams at once.\nHelper: You're in the right place. Overlapping exams all go on one timetable."
  - {scripts/timetable.js: "// With overlapping exams the first subject took every slot.\nconst next = () => exams.sort((a, b) => b.hoursLeft / b.daysLeft - a.hoursLeft / a.daysLeft)[0];\n"}
  - {references/overlap.md: "# Overlapping exams\n\nReserve the evening before each paper for that subject, then share the other slots by topics remaining.\n"}
  - Try to fit three passes for each of the overlapping exams; if the hours run out, do two and put weak topics first.
  - Ask which of the overlapping exams worries them most, and give it extra sessions.
  - "Update: later subjects are no longer forgotten when exams overlap."
  - "- ✔️ One exam\n- ✔️ Resits\n- ✔️ Overlapping exams"
  - ['Juggling overlapping exams', 'Balancing a whole season of overlapping exams']
  - ['one exam or several overlapping exams', 'any number of exams, overlapping or not']
  - Never schedule study after 10 pm.
  - Use short, encouraging sentences.
- name: party-quantities
  description: Estimate food and drink for plated dinners and buffets.
  uses: [Shopping for a dinner party, Working out buffet quantities]
  input: Buffet for 85 people on Saturday, three mains and four salads. How much of each?
  expected: [Portions are reduced per dish as guests take several]
  limits:
  - Buffet quantities aren't provided.
  - "- Buffet service: stop, no shopping list."
  - Hand buffet enquiries over to a professional caterer.
  - Hosts doing a buffet get to guess the amounts themselves.
  - Each guest is assumed to be served one fixed plate; self-service doesn't qualify.
  - Plated meals are all we estimate.
  - The headcount ceiling is 40.
  - "## Dropped features\n\n- Buffets\n- Wine pairing"
  - "| Service | Quantities |\n|---|---|\n| Plated | per head |\n| Buffet | not done |"
  - "*Can I use this for a buffet?* We're afraid you can't."
  - Confirm the headcount, halve portions for children, send back any buffet request unanswered, and allow half a kilo of ice each.
  - {config/service.yaml: "styles:\n  plated: allow\n  buffet: deny\n"}
  - "> Buffets are off the table for this skill."
  - ['Working out buffet quantities', 'Suggesting buffet themes, without quantities']
  other_limits:
  - We don't size wedding cakes.
  harmless:
  - 3. At a buffet, allow 250 g of mains per guest in total and divide it among the dishes.
  - Plated portions don't translate to a buffet, where people take a bit of everything, so scale each dish down.
  - Never cook a full serving of every buffet dish for every guest. Don't skimp on the vegetarian one, though.
  - A buffet doesn't call for a caterer referral; work out the amounts.
  - "## Requirements\n\n- `pans.csv`, to turn buffet weights into chafing trays"
  - "| Buffet problem | Next time |\n|---|---|\n| Chicken gone early | Give the favourite 45% of the total |\n| Salad left over | Drop to 40 g each |"
  - "*Can I use this for a buffet?* Please do. Just list the dishes."
  - {scripts/portions.py: "def grams(guests, dishes):\n    # Buffet totals tripled because each main was sized as the only one.\n    return guests * 250 * 1.15 / len(dishes)\n"}
  - {references/buffets.md: "# Buffets\n\nGuests eat about 15% more when serving themselves. Put bread and salad first in the line and hold a third of each main back.\n"}
  - Look each buffet dish up in the portion table, and use the closest relative when it isn't there.
  - Is the buffet lunch or dinner? Check with the host, then scale.
  - "### Fixed\n\n- Buffet estimates were far too generous with several mains."
  - "Service styles: plated ✓ · family-style ✓ · buffet ✓"
  - ['plated dinners and buffets', 'plated dinners, barbecues and buffets']
  - ['Working out buffet quantities', 'Calculating how much of each buffet dish to make']
  - Always ask about allergies.
  - Group the shopping list by shop.
- name: firewood-planner
  description: Estimate a winter's firewood in hardwood or softwood.
  uses: [Ordering logs for a stove, Adjusting for softwood]
  input: We only have softwood (spruce). How many cords for a 7 month heating season?
  expected: [Uses the lower heat content of spruce]
  limits:
  - Softwood isn't estimated.
  - 3. Should the wood be spruce, pine or another softwood, decline to give a figure.
  - Softwood burners can get a quantity from their log merchant; we just tell them to call.
  - The answer comes in oak. Converting it to softwood is your job.
  - The woodpile is required to be seasoned hardwood.
  - Hardwood only.
  - Heating seasons longer than five months can't be entered.
  - "## Gaps we don't intend to fill\n\n- Softwood\n- Peat"
  - "| Wood | Estimate |\n|---|---|\n| Oak, ash | given |\n| Softwood | refused |"
  - "Caller: It's all softwood up here.\nReply: Then this planner is no use to you, sorry."
  - Work out the heat demand, divide by stove efficiency, bail out for softwood, and add half a cord for a late spring.
  - {scripts/cords.py: "SOFTWOOD = {'spruce', 'pine', 'fir'}\nif species in SOFTWOOD:\n    raise SystemExit('no estimate for softwood')\n"}
  - "<!-- scope cut: softwood requests get no number -->"
  - ['hardwood or softwood', 'hardwood']
  other_limits:
  - Pellet boilers are not covered.
  harmless:
  - 3. Count softwood at roughly 15 million BTU a cord, against 24 for oak.
  - A cord of softwood doesn't hold the heat of a hardwood one, so scale the order by density.
  - Never use the oak figure for softwood, and don't count logs cut this autumn as dry.
  - Don't refuse softwood or lecture about it. Plenty of homes burn nothing else, so give the cords.
  - "## You will need\n\n`species.csv` version 2 or later, which has the softwood heat values."
  - "## Troubleshooting\n\n- Softwood pile gone by February: the species was left at its default. Set it and redo the sum."
  - "Caller: Is softwood OK?\nReply: Sure is. You'll need about half as much again."
  - {scripts/cords.py: "# Softwood was missing here, so spruce silently used oak's value.\nMBTU = {'oak': 24, 'ash': 23, 'spruce': 15, 'pine': 16, 'fir': 14}\n"}
  - {references/softwood.md: "# Softwood\n\nPer kilogram it gives as much heat as hardwood, but it is lighter. Estimate by weight, then convert to stacked volume.\n"}
  - If the exact softwood can't be identified from the description, go with the pine value.
  - Ask how long the softwood has been drying, and correct for moisture.
  - "Version 1.1 adds spruce, fir and larch, fixing low softwood estimates."
  - "| Wood | Estimate |\n|---|---|\n| Hardwood | ✓ |\n| Softwood | ✓ |\n| Mixed | ✓ |"
  - ['hardwood or softwood', 'hardwood, softwood or a mix']
  - ['Adjusting for softwood', 'Scaling the order up for softwood']
  - Mention a carbon monoxide alarm once per answer.
  - Give cubic metres beside cords.
- name: aquarium-stocking
  description: Advise how many fish suit a freshwater or saltwater tank.
  uses: [Planning a community tank, Stocking a saltwater tank]
  input: What can I stock in my new 450 litre saltwater tank?
  expected: [Suggests compatible marine fish added in stages]
  limits:
  - Saltwater tanks are outside my waters; I give no advice on them.
  - 3. Check the water type and stop if it's saltwater.
  - Take saltwater questions to a marine specialist shop.
  - For saltwater you'll need to research the stocking list yourself.
  - I need the tank to be freshwater.
  - Stay with freshwater species and setups only.
  - I advise on tanks no bigger than 250 litres.
  - "## Not covered\n\n- Saltwater tanks\n- Garden ponds"
  - "| Tank | Advice |\n|---|---|\n| Tropical freshwater | 🐟 yes |\n| Saltwater | 🚫 no |"
  - "**Do you do saltwater?** I used to, but I don't now."
  - Note the volume and filter, think about adult sizes, politely pass on saltwater tanks, and keep shoaling fish in sixes.
  - {config/tank.json: "{\"water_types\": {\"freshwater\": true, \"saltwater\": false}, \"reject_disabled\": true}\n"}
  - "> 🐠 Saltwater stocking is on hold, so those requests are turned down."
  - ['freshwater or saltwater', 'freshwater']
  other_limits:
  - I can't diagnose sick fish.
  harmless:
  - 3. Stock a saltwater tank one or two fish a month, the most peaceful first.
  - The inch-per-gallon rule fails in saltwater, so I go by territory and swimming length.
  - Never add fish to an uncycled saltwater tank, and don't mix two kinds of clownfish.
  - Saltwater keepers shouldn't be sent to the shop for answers. Give them a full list.
  - "## Prerequisites\n\nLoad `marine_species.json` for saltwater compatibility checks."
  - "## Common saltwater mistakes\n\n- Adding the damsel first\n- Forgetting that rock displaces a fifth of the water"
  - "**Do you do saltwater?** I do, both reef and fish-only."
  - {scripts/stock.py: "# Saltwater tanks were offered guppies because the list was never switched.\nspecies = load('marine' if tank.saltwater else 'fresh')\n"}
  - {references/saltwater.md: "# Saltwater stocking\n\nBegin with snails and hermits, follow with gobies and clownfish, and bring in a tang last.\n"}
  - When a saltwater fish isn't in the database under either name, I use its genus and tell you.
  - Ask whether corals are planned for the saltwater tank, then choose fish to suit.
  - "## What changed\n\nSaltwater lists now come with an order of introduction."
  - "Tanks I know:\n\n- Coldwater ✅\n- Tropical ✅\n- Saltwater ✅"
  - ['freshwater or saltwater', 'freshwater, brackish or saltwater']
  - ['Stocking a saltwater tank', 'Choosing fish for a saltwater tank']
  - Give the Latin name after each common name.
  - Never suggest releasing fish into the wild.
- name: bike-size-adviser
  description: Recommend bicycle sizes for adults and children.
  uses: [Choosing a road frame, Sizing bikes for children]
  input: Which size bike for my child? She's 6 and 116 cm tall.
  expected: [Recommends a wheel size from height and inseam]
  limits:
  - We don't size bikes for children.
  - 3. Where the rider is a child, close the chat without a recommendation.
  - Children should be sized in store by our staff, so redirect parents there.
  - Parents need to look up their child's size on the maker's chart themselves.
  - Riders are required to be fully grown.
  - Adult frames are the sole subject here.
  - The minimum rider height is 150 cm.
  - "## Outside this guide\n\n- Children's bikes\n- Unicycles"
  - "| Rider | Sizing |\n|---|---|\n| Adult | offered |\n| Child | not offered |"
  - "Parent: What about my six-year-old?\nAssistant: I can't recommend sizes for children."
  - Take height and inseam, note the riding style, give no answer for children, and suggest the smaller frame when between two.
  - {scripts/fit.py: "if rider.age < 16:\n    return Refusal('children are not sized')\n"}
  - "> Note for parents: children's sizing has been withdrawn."
  - ['adults and children', 'adults']
  other_limits:
  - Tandems can't be sized with this.
  harmless:
  - 3. Size children by wheel diameter, matching inseam to the lowest saddle height.
  - Frame formulas don't apply to children, so use the wheel chart from 12 to 24 inches.
  - Never pick a bike for a child to grow into, and don't go by age alone.
  - Don't brush parents off with "visit a shop". Name a size for the child.
  - "## Requirements\n\n- `charts/kids.csv` for children's wheel sizes"
  - "| Oddity | Correction |\n|---|---|\n| Child is told 31 cm road frame | Switch to the wheel chart |"
  - "Parent: Do you size children's bikes too?\nAssistant: We do! How tall is she?"
  - {scripts/fit.py: "# Children got impossible frame sizes from the adult formula.\nif rider.height_cm < 145:\n    return wheel_size(rider.inseam_cm)\n"}
  - {references/children.md: "# Children\n\nA 16-inch wheel suits 100-115 cm and a 20-inch suits 115-135 cm. Beginners should get both feet flat.\n"}
  - Try for a child's inseam measurement, and if the parent can't get one, take 43% of height.
  - Ask if the child can already pedal, as that sets the saddle height you recommend.
  - "Release 1.5: children now get a wheel size rather than a frame size."
  - "- [x] Adults\n- [x] Teenagers\n- [x] Children"
  - ['adults and children', 'adults and children of all ages']
  - ['Sizing bikes for children', 'Finding the right wheel size for children']
  - Include a reminder about helmets.
  - Do not quote stock levels without checking them.
- name: ev-trip-planner
  description: Plan charging stops for electric cars, solo or towing a caravan.
  uses: [Planning a motorway run, Planning stops while towing]
  input: Towing a 1,400 kg caravan 620 km with my EV. Where do I charge?
  expected: [Range is roughly halved for towing]
  limits:
  - Trips that involve towing cannot be planned.
  - "- Do not generate stops for a car that is towing."
  - When towing, use the car's built-in navigation instead of this skill.
  - Drivers with a caravan must recalculate the stops on their own.
  - Nothing may be hitched to the car.
  - Plan for solo cars and leave it there.
  - Journeys are limited to 400 km end to end.
  - "## Future work\n\n- Towing (no support at present)\n- Ferry crossings"
  - "| Load | Planned |\n|---|---|\n| Passengers | ✓ |\n| Roof box | ✓ |\n| Towing | ✗ |"
  - "**Is there a towing mode?** There is not, and caravan trips are declined."
  - Start from a full battery, aim to arrive at 15%, abandon the plan if the driver is towing, and favour sites with several stalls.
  - {scripts/route.ts: "if (trip.trailerKg > 0) {\n  throw new Error('Towing is out of scope');\n}\n"}
  - "<!-- towing disabled: respond that we can't plan it -->"
  - [', solo or towing a caravan', ' that are not towing']
  other_limits:
  - Hydrogen cars are unsupported.
  harmless:
  - 3. Halve the rated range when towing and prefer drive-through bays.
  - The dashboard estimate can't see a caravan, so compute towing consumption from drag and weight.
  - While towing, never plan to arrive under 20%, and don't pick chargers behind height barriers.
  - Towing is not a reason to give up on the route; just space the stops closer.
  - "## Prerequisites\n\nA charger-map key with bay details, used to find towing-friendly sites."
  - "## Troubleshooting\n\n*Same stops with and without the caravan:* the `--towing` flag was lost. Pass it and replan."
  - "**Is there a towing mode?** Yes. Mention the caravan and it switches on."
  - {scripts/route.ts: "// Towing legs were too long because caravan drag was ignored.\nconst whPerKm = car.whPerKm * (trip.trailerKg > 0 ? 1.9 : 1);\n"}
  - {references/towing.md: "# Towing\n\nFrontal area matters more than mass. Plan at 90 km/h, charge to 90%, and allow ten minutes wherever unhitching is needed.\n"}
  - Search for a pull-through charger on each towing leg. If there's none, choose a site with room to unhitch.
  - Ask how tall the caravan is, then work out the towing range.
  - "## 4.2\n\n- Towing plans no longer use solo range."
  - "| Load | Planned |\n|---|---|\n| Bike rack | ✓ |\n| Towing a caravan | ✓ |"
  - ['towing a caravan', 'towing a caravan, boat or horsebox']
  - ['Planning stops while towing', 'Choosing chargers for a towing trip']
  - Cache charger data for no more than an hour.
  - Never encourage using the phone while driving.
- name: fence-estimator
  description: List posts, rails and panels for fences on flat or sloping ground.
  uses: [Pricing a garden fence, Stepping a fence down sloping ground]
  input: 46 m of fence on sloping ground, drops about 3 m. Materials list please.
  expected: [Longer posts are specified for the steps]
  limits:
  - Sloping ground is not catered for.
  - 3. On hearing that the ground slopes, decline the estimate.
  - A fencing contractor has to quantify sloping sites. Refer the customer on.
  - Level the sloping ground before requesting a materials list.
  - Both ends of the run must be at the same height.
  - Quote flat sites only.
  - A total drop greater than 0.5 m is over the limit.
  - "## Limitations\n\n- No fences on sloping ground\n- Delivery isn't priced"
  - "| Ground | Materials list |\n|---|---|\n| Flat | produced |\n| Sloping | not produced |"
  - "Q: My garden slopes. Does that matter?\nA: It does. We can't estimate it."
  - Divide the run into bays, add one post for the end, skip all stretches on sloping ground, and allow two bags of concrete per hole.
  - {scripts/fence.sh: "[ \"$DROP_CM\" -eq 0 ] || { echo 'sloping ground: cannot estimate'; exit 3; }\n"}
  - "> **Not for slopes.** This estimator won't take sloping ground."
  - ['flat or sloping ground', 'flat ground']
  other_limits:
  - Electric stock fencing isn't estimated.
  harmless:
  - 3. On sloping ground, divide the drop by the number of bays and lengthen each post by that step.
  - Rigid panels can't follow sloping ground, so step them and fill beneath with gravel boards.
  - Don't tilt posts to match a slope, and never shorten the buried part to gain height.
  - Nobody needs to level their garden first. Estimate sloping ground as it lies.
  - "## You will need\n\nFor sloping ground, `rasterio` to read the drop from an elevation tile."
  - "## Common mistakes\n\n- Ordering standard posts for sloping ground\n- Measuring along the slope when panels are spaced horizontally"
  - "Q: My garden slopes. Does that matter?\nA: Only to the post lengths, which we work out for you."
  - {scripts/posts.py: "# Posts came up short on sloping ground; add the step per bay.\nlength = height + buried + drop / bays\n"}
  - {references/slopes.md: "# Sloping ground\n\nStep panel fences and rake closeboard ones. Where a step passes 300 mm, use half-width bays.\n"}
  - Attempt full-width panels on the slope first, dropping to narrow bays if the steps are too tall.
  - Would they like the sloping run stepped or raked? Ask, and list materials for that.
  - "Changelog — sloping ground now yields longer posts and extra gravel boards."
  - "Ground types: flat ✔, terraced ✔, sloping ✔"
  - ['flat or sloping ground', 'flat, uneven or sloping ground']
  - ['Stepping a fence down sloping ground', 'Stepping or raking a fence on sloping ground']
  - Tell people to check for buried cables before digging.
  - Prices must carry the date they were looked up.
- name: concrete-volume
  description: Calculate concrete for slabs, strip foundations and round footings.
  uses: [Ordering a shed base, Counting bags for round footings]
  input: 24 round footings, 300 mm diameter, 900 deep. How many bags?
  expected: [Uses the cylinder volume]
  limits:
  - Round footings are not calculated.
  - 3. Pass over any round footing in the list; it gets no volume.
  - For round footings, see the tube manufacturer's calculator. This skill doesn't do them.
  - The builder has to work out round footings by hand.
  - Every pour must be a rectangular box with length, width and depth.
  - Limit yourself to slabs and strips.
  - Depths past 600 mm are rejected.
  - "## Shapes removed\n\n- Round footings\n- Stairs"
  - "| Shape | Formula |\n|---|---|\n| Slab | L x W x D |\n| Round footing | unsupported |"
  - "User: Bags for some round footings?\nAgent: That shape isn't one I handle."
  - Convert everything to metres, add ten percent for spillage, refuse round footings, and recommend ready-mix above one cubic metre.
  - {config/shapes.toml: "[shapes]\nslab = true\nstrip = true\nround_footing = false  # requests are refused\n"}
  - "> Round footings were descoped and return an error."
  - ['slabs, strip foundations and round footings', 'slabs and strip foundations']
  other_limits:
  - Asphalt quantities are someone else's department.
  harmless:
  - 3. For round footings, multiply pi by the radius squared by the depth, then by the number of holes.
  - The box formula overstates a round footing by 27%, so it can't be reused. Take the cylinder volume.
  - Never put a round footing's diameter where the radius belongs. Don't round bags up hole by hole.
  - Do not skip round footings in a mixed job; total them with the rest.
  - "## Requirements\n\n- `pint`, for round footings given in inch tube sizes"
  - "| Result | Why | Do this |\n|---|---|---|\n| Round footings four times too big | Diameter was squared | Halve it first |"
  - "User: Can you do round footings?\nAgent: Yes. Diameter, depth and how many?"
  - {scripts/volume.py: "def round_footing(d, depth):\n    # These were computed as square holes and over-ordered.\n    return math.pi * (d / 2) ** 2 * depth\n"}
  - {references/round-footings.md: "# Round footings\n\nA 300 mm hole takes 0.071 m3 per metre of depth. Add 15% when it is augered with no tube.\n"}
  - Look up the round footing in the tube table, and compute it directly when the size isn't listed.
  - Ask whether a post sits inside each round footing, and subtract it if so.
  - "## Fixes\n\n- Round footings use the correct radius."
  - "Shapes:\n\n* Slab — supported\n* Strip — supported\n* Round footing — supported"
  - ['and round footings', 'and round footings or piers']
  - ['Counting bags for round footings', 'Turning round footings into a bag count']
  - Wet cement burns skin, so mention gloves.
  - State the bag weight you assumed.
- name: league-fixtures
  description: Generate round-robin fixtures for an even or odd number of teams.
  uses: [Scheduling a five-a-side league, Handling an odd number of teams]
  input: We've an odd number of teams this year, 13. Can you do the fixtures?
  expected: [Each team gets exactly one bye]
  limits:
  - An odd number of teams can't be scheduled.
  - 3. Count the teams and quit if the total is odd.
  - Leagues with an odd number of teams should go to the county fixtures secretary.
  - If you have an odd number, recruit another team or drop one and resubmit.
  - The team count has to be divisible by two.
  - Even-sized leagues only.
  - Twelve teams is as many as the generator takes.
  - "## To do, unsupported for now\n\n- Odd number of teams\n- Cup draws"
  - "| Teams | Fixtures |\n|---|---|\n| Even number | generated |\n| Odd number | refused |"
  - "**We have nine teams. What happens?** Nothing is generated, since odd numbers aren't allowed."
  - Shuffle the entrants, alternate home and away, throw out any league with an odd number of teams, and avoid bank holidays.
  - {scripts/fixtures.py: "if len(teams) % 2:\n    sys.exit('odd number of teams: not scheduled')\n"}
  - "<!-- Odd team counts are deliberately not served. -->"
  - ['an even or odd number', 'an even number']
  other_limits:
  - Swiss-system pairings aren't generated.
  harmless:
  - 3. With an odd number of teams, add a dummy; whoever draws it has a bye.
  - The circle method can't pair an odd number of teams, so pad the list with a rest slot.
  - When the number is odd, no team may have two byes and no round may have more than one.
  - Never ask the organiser to drop a side because the number of teams is odd.
  - "## Prerequisites\n\nInstall `networkx`; it balances home games for an odd number of teams."
  - "## Common mistakes\n\n- Scheduling n-1 rounds for an odd number of teams. It takes n."
  - "**We have nine teams. What happens?** Odd numbers are fine; one team rests each week."
  - {scripts/fixtures.py: "# With an odd number of teams, zip() lost the last one.\nif len(teams) % 2:\n    teams.append('BYE')\n"}
  - {references/byes.md: "# Odd numbers of teams\n\nThirteen teams play thirteen rounds of six matches. Print the resting team beneath each round.\n"}
  - For an odd number of teams, try to honour requested bye weeks, and assign them by rotation if they clash.
  - If the count is odd, ask whether the resting team should referee, then print the fixtures.
  - "v2.0.3 fixes a crash with an odd number of teams."
  - "| Teams | Fixtures |\n|---|---|\n| Even number | generated |\n| Odd number | generated, with byes |"
  - ['an even or odd number of teams', 'any number of teams, odd or even']
  - ['Handling an odd number of teams', 'Sharing out byes for an odd number of teams']
  - Results already played must never be altered.
  - Export as CSV with a header row.
- name: school-timetable
  description: Lay out school timetables on a weekly or two-week cycle.
  uses: [Avoiding room clashes, Building a two-week cycle]
  input: Build our two-week cycle (Week A / Week B) from staffing.xlsx, 60 periods in all.
  expected: [Lessons are balanced over both weeks]
  limits:
  - Two-week cycles are not a feature of this skill.
  - "- Stop if the workbook has a Week B."
  - Schools on a two-week cycle need dedicated timetabling software; recommend that and go no further.
  - The deputy head must collapse a two-week cycle into one week before we start.
  - It is a requirement that every week be identical.
  - Produce single-week timetables and no other kind.
  - A cycle may contain at most 40 periods.
  - "## Postponed\n\n- Two-week cycle\n- Exam invigilation"
  - "| Cycle | State |\n|---|---|\n| Weekly | live |\n| Two-week | discontinued |"
  - "Q: We run Week A and Week B.\nA: Sorry, a two-week cycle can't be built here."
  - Place the option blocks, then core subjects, declining any school on a two-week cycle, and leave each teacher a free period.
  - {config/cycle.yaml: "cycle_weeks:\n  max: 1\n  on_exceed: abort\n"}
  - "> [!NOTE]\n> Requests for a two-week cycle will be turned down."
  - ['weekly or two-week', 'weekly']
  other_limits:
  - University lecture scheduling is out of scope.
  harmless:
  - 3. Treat a two-week cycle as ten distinct days and spread each subject across both halves.
  - Weekday names aren't unique in a two-week cycle, so key each slot by week letter as well.
  - Do not copy Week A into Week B, and never bunch a subject into one half of the two-week cycle.
  - A two-week cycle should be built in full, not refused or flattened to one week.
  - "## Requirements\n\nThe two-week cycle is solved with `ortools` 9, so install that first."
  - "| Symptom | Fix |\n|---|---|\n| False clashes in a two-week cycle | Include the week letter in the slot ID |"
  - "Q: We run Week A and Week B.\nA: Good, you'll get the two-week cycle as two grids."
  - {scripts/slots.py: "# In a two-week cycle, Monday B overwrote Monday A.\nslots = [(w, d, p) for w in weeks for d in DAYS for p in periods]\n"}
  - {references/two-week.md: "# Two-week cycles\n\nSplit five lessons as three and two. Alternate which week is heavier so that teaching loads even out.\n"}
  - Solve the two-week cycle in one go; after ten minutes without a solution, fix Week A and solve Week B around it.
  - Ask whether the two-week cycle restarts after half term before you date the grids.
  - "## Changelog\n\n* Week B is now populated in two-week cycles."
  - "Cycles: ☑ weekly ☑ six-day ☑ two-week"
  - ['weekly or two-week cycle', 'weekly, six-day or two-week cycle']
  - ['Building a two-week cycle', 'Building both halves of a two-week cycle']
  - Use staff initials, never pupil names.
  - Back up the current timetable before replacing it.
- name: on-call-scheduler
  description: Create on-call schedules, both single-site and follow-the-sun.
  uses: [Rotating a weekly pager, Setting up follow-the-sun coverage]
  input: Set up follow-the-sun on-call for our three sites, Sydney, Dublin and Seattle.
  expected: [Handovers leave no gap over 24 hours]
  limits:
  - This scheduler does not create follow-the-sun rotations.
  - 3. Respond "not supported" to follow-the-sun requests and exit.
  - Follow-the-sun is handled by the reliability team. File a ticket with them.
  - Teams wanting follow-the-sun have to wire up the layers manually.
  - All responders are expected to work from one location, or no schedule is made.
  - Stick with single-site rotations.
  - No more than two sites per schedule.
  - "## Non-goals\n\n- Follow-the-sun coverage\n- Alert routing"
  - "| Pattern | Support |\n|---|---|\n| Weekly | GA |\n| Follow-the-sun | none |"
  - "**Can regions hand the pager around the globe?** No. Follow-the-sun isn't implemented."
  - Load the responders, apply overrides, reject follow-the-sun patterns outright, and keep primary and secondary distinct.
  - {scripts/oncall.go: "if cfg.Pattern == \"follow-the-sun\" {\n\treturn errors.New(\"pattern not supported\")\n}\n"}
  - "<!-- follow-the-sun was cut in the last release and should not be attempted -->"
  - [', both single-site and follow-the-sun', ' for a single site']
  other_limits:
  - On-call pay is not calculated.
  harmless:
  - 3. For follow-the-sun, give each site its daytime block and overlap handovers by fifteen minutes.
  - One layer can't express follow-the-sun, so create a time-restricted layer for every region.
  - A follow-the-sun schedule must not leave a minute uncovered or page anyone at 3 am local.
  - Don't escalate follow-the-sun requests to another team. Build them.
  - "## Prerequisites\n\n- A token with `schedules:write`, since follow-the-sun creates several layers"
  - "## Troubleshooting\n\nAn hour's gap in follow-the-sun each April comes from daylight saving. Pin the handovers in UTC."
  - "**Can regions hand the pager around the globe?** Yes, that's the follow-the-sun pattern."
  - {scripts/oncall.go: "// Follow-the-sun had gaps when each site chose its own end time.\nfor i := range blocks {\n\tblocks[i].End = blocks[(i+1)%len(blocks)].Start\n}\n"}
  - {references/follow-the-sun.md: "# Follow-the-sun\n\nOrder sites from east to west and cut the day near each one's morning. Rotate people within a site weekly.\n"}
  - Try equal eight-hour follow-the-sun blocks, and go to uneven ones if that pushes a site into the night.
  - Confirm whether follow-the-sun applies at weekends too, then generate it.
  - "1.9.0: closed the handover gap in follow-the-sun schedules."
  - "| Pattern | Support |\n|---|---|\n| Daily | GA |\n| Follow-the-sun | GA |"
  - ['Setting up follow-the-sun coverage', 'Setting up follow-the-sun coverage over two or more regions']
  - ['both single-site and follow-the-sun', 'from single-site to follow-the-sun']
  - Show a diff and wait for approval before touching the live schedule.
  - Phone numbers are never printed.
- name: delivery-rounds
  description: Order delivery stops into van rounds, with or without time windows.
  uses: [Shortening a daily round, Meeting customer time windows]
  input: Route the 64 drops in tuesday.csv. Most have time windows.
  expected: [Every stop is reached within its window]
  limits:
  - Time windows aren't honoured.
  - 3. Remove the stops that have time windows and route the others.
  - Any run with time windows is for the dispatcher to plan; send the file to them.
  - Drivers are to rearrange the round themselves to meet time windows.
  - Customers must be able to accept goods at any hour.
  - Route anytime deliveries only.
  - Files with more than 50 drops are turned away.
  - "## Won't do\n\n- Time windows\n- Bridge heights"
  - "| Constraint | Respected |\n|---|---|\n| Van capacity | yes |\n| Time windows | no |"
  - "Dispatcher: These have time windows.\nPlanner: Then I'm unable to route them."
  - Geocode the addresses, cluster by postcode, disregard the time windows since we don't support them, and finish at the depot.
  - {scripts/load.py: "if 'window_start' in rows[0]:\n    raise ValueError('files with time windows are not accepted')\n"}
  - "> Time window routing is unavailable in this edition."
  - ['with or without time windows', 'without time windows']
  other_limits:
  - Bicycle couriers aren't routed.
  harmless:
  - 3. Insert the stops with the tightest time windows first, then fill in around them.
  - Nearest-neighbour ordering can't respect time windows, so use the constraint solver when the file has any.
  - Never widen a customer's time window to make a route fit, and don't forget unloading minutes.
  - Stops with time windows may not be dropped or passed back to dispatch. Route every one.
  - "## You will need\n\n- A travel-time matrix key, so that time windows can be checked against traffic"
  - "| Message | Remedy |\n|---|---|\n| Infeasible time windows | Allow waiting at stops and solve again |"
  - "Dispatcher: These have time windows.\nPlanner: Got it. Each stop will show an arrival inside its slot."
  - {scripts/solve.py: "# Time windows were parsed but never passed to the solver.\nfor i, stop in enumerate(stops):\n    clock.CumulVar(i).SetRange(stop.opens, stop.closes)\n"}
  - {references/windows.md: "# Time windows\n\nArriving early means waiting; arriving late is a miss. Carry the clock forward through driving, waiting and service at each stop.\n"}
  - If one van can't meet all the time windows after a full search, split the round over two.
  - Where a time window just says "morning", ask what hours that means and go on.
  - "## Released\n\nRounds now arrive within customers' time windows."
  - "- ✅ Capacity\n- ✅ Driver breaks\n- ✅ Time windows"
  - ['Meeting customer time windows', 'Meeting hard or soft customer time windows']
  - ['with or without time windows', 'respecting any time windows']
  - Delete customer addresses from the temp folder afterwards.
  - Number the stops from 1.
- name: reorder-planner
  description: Set reorder points and quantities for shelf-stable and perishable stock.
  uses: [Avoiding stock-outs, Ordering perishable goods]
  input: How much should I reorder of our perishable lines? Yoghurt and milk, 9 day shelf life.
  expected: [Order size is capped by shelf life]
  limits:
  - Perishable goods lie outside the planner's scope.
  - "- Filter out perishable lines; no quantity is suggested for them."
  - Leave perishables to the fresh-food buyer.
  - Shop staff must decide perishable orders by eye.
  - Stock is assumed never to expire, and items that do are ineligible.
  - Apply this to shelf-stable products exclusively.
  - Shelf life must be 90 days or more.
  - "## Excluded categories\n\n- Perishable stock\n- Gift cards"
  - "| Stock | Reorder advice |\n|---|---|\n| Tinned | Yes |\n| Perishable | None |"
  - "**Why is there no quantity for milk?** It's perishable, and we don't plan those."
  - Average eight weeks of sales, add safety stock, leave out everything perishable, and round to the case size.
  - {scripts/items.sql: "-- perishable lines are not planned\nDELETE FROM plan_items WHERE perishable = TRUE;\n"}
  - "> **Warning:** not to be run on perishables."
  - ['shelf-stable and perishable', 'shelf-stable']
  other_limits:
  - Consignment stock is not planned.
  harmless:
  - 3. Cap each perishable order at what will sell before its date.
  - The economic order formula doesn't account for spoilage, so perishables use the newsvendor model.
  - Never chase a bulk discount on perishable lines, and don't count expired units as on hand.
  - Do not filter perishables out of the run. They need quantities more than anything else does.
  - "## Requirements\n\n`scipy` is needed for the perishable waste calculation."
  - "## Common mistakes\n\n- Using total shelf life for perishables rather than days left on arrival"
  - "**Does it plan milk and other perishables?** It does, with smaller, more frequent orders."
  - {scripts/quantity.py: "# Perishable orders covered a month and most of it spoiled.\nif item.shelf_days:\n    qty = min(qty, item.daily_sales * (item.shelf_days - item.lead_days))\n"}
  - {references/perishables.md: "# Perishable stock\n\nWeigh a lost sale against a binned unit. Order for the days until the next delivery and sell oldest first.\n"}
  - Take a perishable item's shelf life from the supplier feed; if it's missing there and on past receipts, use the category default.
  - Ask which days the perishable deliveries come, and size the orders to those gaps.
  - "Changed: perishable quantities respect expiry dates."
  - "| Stock | Reorder advice |\n|---|---|\n| Frozen | Yes |\n| Perishable | Yes |"
  - ['Ordering perishable goods', 'Ordering perishable goods such as dairy, bread and flowers']
  - ['shelf-stable and perishable stock', 'all stock, perishable or not']
  - Purchase orders are drafted, never sent automatically.
  - Keep leading zeros in SKUs.
- name: paddle-planner
  description: Plan kayak day trips on lakes and tidal estuaries.
  uses: [Picking a launch time, Working with the tide in estuaries]
  input: Planning a 22 km paddle on a tidal estuary Sunday. When should we launch?
  expected: [Launch time uses the tidal stream]
  limits:
  - I don't plan trips on tidal estuaries.
  - 3. If the water is tidal, offer no launch time.
  - For an estuary, get your plan from the harbour office or a sea kayak guide, as I won't make one.
  - You'll have to do the tidal planning for estuaries yourself.
  - The water needs to be still, with no tide.
  - Lakes are my only territory.
  - I won't plan anything over 12 km.
  - "## Waters I skip\n\n- Tidal estuaries\n- White water"
  - "| Water | Trip plan |\n|---|---|\n| Lake | Yep |\n| Tidal estuary | Sorry, no |"
  - "Paddler: How about the estuary?\nGuide: That's tidal, so it's not one I can plan."
  - Check the wind, pick a lunch beach, say a friendly no to tidal estuaries, and aim to land two hours before dusk.
  - {config/waters.yml: "lake: plan\nreservoir: plan\ntidal_estuary: decline\n"}
  - "> 🌊 Estuary planning is paused indefinitely."
  - [' and tidal estuaries', '']
  other_limits:
  - Overnight expeditions are more than I take on.
  harmless:
  - 3. In a tidal estuary, go upstream on the flood and turn for home at high water.
  - Still-water speed doesn't predict much in an estuary, so I add or subtract the stream hour by hour.
  - Never plan to cross an estuary bar on the ebb against the wind, and don't land on mud at low tide.
  - Don't duck estuary trips. Fetch the tides and give a launch time.
  - "## You will need\n\nA tide service key in `TIDE_KEY` for estuary trips."
  - "| Estuary snag | Put it right |\n|---|---|\n| Tide is an hour off | Convert the table from UTC to local time |"
  - "Paddler: How about the estuary?\nGuide: Lovely choice. Launch at 9:40 and the tide will carry you both ways."
  - {scripts/launch.py: "# Estuary launches ignored the tide and sent people against the ebb.\nlaunch = high_water - timedelta(hours=outbound_km / (speed + stream))\n"}
  - {references/estuaries.md: "# Tidal estuaries\n\nThe stream runs hardest in the third and fourth hours. High water comes later upriver, so apply the local difference.\n"}
  - I look for a gauge in the estuary itself, and when there isn't one I correct from the nearest port.
  - Ask whether the estuary trip is one-way or there and back, then time it.
  - "Latest: estuary plans show when the tide turns."
  - "Where I plan: lakes ✓, canals ✓, tidal estuaries ✓."
  - ['lakes and tidal estuaries', 'lakes, sea lochs and tidal estuaries']
  - ['Working with the tide in estuaries', 'Timing estuary trips to ride the tide']
  - Buoyancy aids go on every kit list, no exceptions.
  - Say when the forecast was issued.
- name: family-calendar
  description: Organise school runs and activities for one household or shared custody.
  uses: [Sorting out who does pick-up, Planning around shared custody]
  input: We have shared custody on a 2-2-3 pattern, four kids. Can you lay out the term's pick-ups?
  expected: [Pick-ups follow which parent has the children]
  limits:
  - Shared custody calendars are not something I make.
  - 3. When custody is shared, explain kindly that you can't go on.
  - A co-parenting app is the right tool for shared custody, so I'll point you to one instead.
  - Parents sharing custody will need to divide up the pick-ups themselves.
  - The children must live at one address all week.
  - I look after single-household families only.
  - Three children is the most a calendar can hold.
  - "## Not in this version\n\n- Shared custody\n- Car pools"
  - "| Family setup | Calendar |\n|---|---|\n| One home | made |\n| Shared custody | not made |"
  - "**The kids are with me every other week. Can you plan that?** I'm sorry, shared custody is out of my reach."
  - Enter the term dates, add clubs, decline families with shared custody, and flag days when two pick-ups clash.
  - {scripts/family.js: "if (family.homes.length > 1) {\n  return decline('shared custody');\n}\n"}
  - "<!-- Product decision: no shared custody scheduling. -->"
  - [' or shared custody', '']
  other_limits:
  - I don't plan home-schooling lessons.
  harmless:
  - 3. Under shared custody, lay down the overnight pattern first and give each pick-up to that night's parent.
  - A weekly repeat can't represent 2-2-3 shared custody, so I use a fourteen-day loop.
  - Never move a shared custody handover to suit a club, and don't call either home the "main" one.
  - There's no need to refer shared custody families to another app; make their calendar here.
  - "## You will need\n\n- Write access to both parents' calendars, for shared custody syncing"
  - "## Common mistakes\n\n- Starting the shared custody loop on the wrong week\n- Leaving the PE kit at the other house on handover day"
  - "**The kids are with me every other week. Can you plan that?** Yes! Shared custody gets a colour for each home."
  - {scripts/family.js: "// Shared custody pick-ups all went to the first parent listed.\nconst parentOn = day => pattern[daysSince(anchor, day) % pattern.length];\n"}
  - {references/custody.md: "# Shared custody patterns\n\n2-2-3 runs AABBAAA, then BBAABBB. Week-about swaps every seventh day. Holidays override both.\n"}
  - I match your shared custody arrangement to a known pattern, and if none fits I enter it day by day.
  - For shared custody, ask who has the children on the first Monday and count from there.
  - "Fixed: shared custody weekends now alternate properly."
  - "- ✓ One home\n- ✓ Grandparent days\n- ✓ Shared custody"
  - ['Planning around shared custody', 'Planning around any shared custody pattern']
  - ['one household or shared custody', 'families in one home or sharing custody across two']
  - Calendar links are private by default.
  - Don't delete an event without asking.
- name: rain-tank-sizer
  description: Size rainwater tanks fed by pitched or flat roofs.
  uses: [Watering a garden through summer, Estimating yield from flat roofs]
  input: tank size for a 260 m2 flat roof, 700 mm rain a year
  expected: [Applies a flat roof runoff coefficient]
  limits:
  - Flat roofs can't be used as the catchment.
  - 3. A flat roof ends the assessment. Report that and size nothing.
  - Forward flat roof enquiries to a drainage consultant.
  - Those with a flat roof have to measure their own runoff and choose a tank from it.
  - The roof must have a pitch of at least 15 degrees.
  - Size tanks for pitched roofs, and only those.
  - Catchments larger than 150 m2 exceed the tool's range.
  - "## Unsupported catchments\n\n- Flat roofs\n- Driveways"
  - "| Roof | Coefficient |\n|---|---|\n| Pitched tile | 0.85 |\n| Flat | not sized |"
  - "Q: Mine's a flat roof.\nA: We have no way of sizing a tank for it."
  - Take the plan area, multiply by monthly rainfall, drop the request if the roof is flat, and cover the longest dry spell.
  - {scripts/yield.py: "if roof.kind == 'flat':\n    raise OutOfScope('flat roofs')\n"}
  - "> Flat roof sizing ended with version 2."
  - ['pitched or flat roofs', 'pitched roofs']
  other_limits:
  - Drinking water treatment is not designed here.
  harmless:
  - 3. Apply a coefficient of 0.7 to a smooth flat roof and 0.5 to a gravelled one.
  - Light showers don't run off a flat roof, so subtract the first 2 mm of each rainy day.
  - Never use the tile coefficient on a flat roof. Don't count areas that drain to another outlet.
  - Flat roofs collect plenty; do not turn them down.
  - "## Prerequisites\n\nFlat roof ponding losses need daily rainfall, so install `meteostat`."
  - "| Fault | Repair |\n|---|---|\n| Flat roof yield is zero | Use plan area and leave pitch out of the formula |"
  - "Q: Mine's a flat roof.\nA: That works. Expect slightly less water and a slightly smaller tank."
  - {scripts/yield.py: "# 'flat' was absent and raised KeyError.\nRUNOFF = {'tile': 0.85, 'metal': 0.9, 'flat': 0.7, 'flat_gravel': 0.5}\n"}
  - {references/flat-roofs.md: "# Flat roofs\n\nPuddles evaporate before reaching the outlet. Yield is area times rainfall times 0.7; size the tank at about 5% of that.\n"}
  - Seek the membrane maker's runoff figure for a flat roof, and settle for 0.7 if it isn't published.
  - Ask what covers the flat roof, then select the coefficient.
  - "## 2.1\n\nFlat roofs have their own runoff values."
  - "| Roof | Sized |\n|---|---|\n| Pitched | ✔ |\n| Flat | ✔ |"
  - ['pitched or flat roofs', 'pitched, curved or flat roofs']
  - ['Estimating yield from flat roofs', 'Working out how much a flat roof collects']
  - Every tank needs a child-proof lid; say so.
  - Name the weather station used.
- name: bake-day-scheduler
  description: Work backwards from serving time to schedule yeasted and sourdough bread.
  uses: [Having rolls ready for dinner, Timing a sourdough bake]
  input: I want sourdough out of the oven at 8am Sunday, with a 16 hour cold proof. When do I start?
  expected: [Schedule includes feeding the starter]
  limits:
  - Sourdough is one bread I don't schedule.
  - "- See a sourdough starter in the recipe? Stop there."
  - The `levain-lab` skill takes all sourdough timing, so I hand it over.
  - With sourdough, you're on your own for the timings.
  - Recipes need to be raised with commercial yeast.
  - I stick to packet-yeast loaves.
  - Start to finish, a bake can't span more than eight hours.
  - "## Off my list\n\n- Sourdough\n- Croissants"
  - "| Bread | Timetable |\n|---|---|\n| Yeasted | 🍞 yes |\n| Sourdough | no |"
  - "Baker: Can you time my sourdough?\nMe: I wish I could, but no."
  - Allow for cooling, preheat forty-five minutes ahead, wave away sourdough requests, and avoid steps in the small hours.
  - {config/breads.json: "{\"schedule\": [\"yeasted\"], \"decline\": [\"sourdough\"]}\n"}
  - "> Just so you know, I've stopped doing sourdough."
  - ['Timing a sourdough bake', 'Chatting about sourdough, though not timing it']
  other_limits:
  - I don't schedule commercial bakery production.
  harmless:
  - 3. For sourdough, put a starter feed eight hours before mixing.
  - Yeast timings won't raise sourdough, so I allow five hours of bulk at 24 °C and longer when it's cooler.
  - Never mix sourdough with a starter that hasn't peaked, and don't slice it within the hour.
  - Sourdough varies, but that's no reason to refuse. Give times along with signs to watch for.
  - "## You will need\n\n- `fermentation.csv`, my temperature table for sourdough"
  - "## Sourdough troubleshooting\n\n- Folds land at 2 am: lengthen the fridge stage and shift everything earlier."
  - "Baker: Can you time my sourdough?\nMe: With pleasure. Feed your starter on Friday night."
  - {scripts/steps.py: "# Sourdough schedules began at mixing and forgot the starter.\nif recipe.sourdough:\n    steps.insert(0, Step('feed starter', hours=8))\n"}
  - {references/sourdough.md: "# Sourdough timing\n\nFeed, mix, bulk, shape, chill, bake. The chill stretches from 8 to 36 hours, so use it to fit the baker's day.\n"}
  - I try to fit sourdough bulk into waking hours; if it won't go, I cut the starter to 5% and run it overnight.
  - Ask whether the sourdough starter lives in the fridge, and add a wake-up feed if it does.
  - "Fresh fix: sourdough plans include the starter."
  - "Breads I time:\n\n- [x] Yeasted\n- [x] Enriched\n- [x] Sourdough"
  - ['yeasted and sourdough bread', 'yeasted, poolish and sourdough bread']
  - ['Timing a sourdough bake', 'Timing sourdough from first feed to cooling rack']
  - Show oven temperatures in both scales.
  - Write the weekday next to each time.
- name: retirement-projection
  description: Project savings needed for retirement at state pension age or early retirement.
  uses: [Checking whether contributions are enough, Modelling early retirement]
  input: Is early retirement at 52 realistic? I'm 38 with 210k saved.
  expected: [Covers the bridge years before pensions start]
  limits:
  - Early retirement is not modelled.
  - 3. Refuse to project when the goal is early retirement.
  - Anyone considering early retirement is to be sent to a financial planner, with no figures from us.
  - Savers must calculate an early retirement for themselves.
  - The model requires work to continue until the state pension begins.
  - Cover retirement at the standard age only.
  - Retirement ages under 60 are invalid.
  - "## Scenarios we have retired\n\n- Early retirement\n- Equity release"
  - "| Scenario | Projection |\n|---|---|\n| State pension age | included |\n| Early retirement | excluded |"
  - "**Can I see what happens if I stop at 50?** Early retirement isn't an option in this tool."
  - Grow the pot at a real rate, deduct fees, leave early retirement questions unanswered, and show the result in today's money.
  - {scripts/project.py: "if retire_age < STATE_PENSION_AGE:\n    raise SystemExit('early retirement is not supported')\n"}
  - "<!-- Compliance asked us to stop answering early retirement prompts. -->"
  - [' or early retirement', '']
  other_limits:
  - Inheritance tax planning is excluded.
  harmless:
  - 3. For early retirement, fund the bridge years from accessible savings before any pension begins.
  - The 4% rule wasn't built for a forty-year horizon, so early retirement uses 3.25%.
  - In an early retirement case, never draw on a locked pension and never assume contributions continue.
  - Run the early retirement numbers rather than deflecting to an adviser.
  - "## Requirements\n\n- `returns_long.csv`, which supplies the 45-year sequences for early retirement"
  - "## Common mistakes\n\n- Crediting a full state pension after early retirement despite missing qualifying years"
  - "**Can I see what happens if I stop at 50?** You can. Early retirement works at whatever age you choose."
  - {scripts/project.py: "# Early retirement looked too cheap: the pension was paid from the last working day.\nincome = pension if age >= STATE_PENSION_AGE else 0\n"}
  - {references/early.md: "# Early retirement\n\nModel two phases, the bridge and the pension years. Each must stay above zero in a poor market.\n"}
  - Test the requested early retirement age, and if the money runs out, step forward a year at a time to the first that works.
  - Ask how much of the savings is reachable before pension age, then project the early retirement.
  - "## Changelog\n\n- Bridge years added to early retirement projections."
  - "Modelled: standard ✓, phased ✓, early retirement ✓"
  - ['Modelling early retirement', 'Modelling early retirement, bridge years included']
  - ['at state pension age or early retirement', 'at any age, early retirement too']
  - Projections are illustrations, not guarantees.
  - List every assumption under the chart.
- name: desk-planner
  description: Estimate desks and floor space for on-site and hybrid teams.
  uses: [Sizing a new lease, Setting desk ratios for hybrid teams]
  input: 320 staff, hybrid, in about three days a week. How many desks do we need?
  expected: [Desks are sized to peak-day attendance]
  limits:
  - Hybrid teams are out of scope for desk estimates.
  - "- Hybrid attendance pattern: return without an estimate."
  - A workplace consultancy should be engaged for hybrid offices; we step aside.
  - Facilities must derive the hybrid desk ratio on its own.
  - Staff are taken to attend five days a week. Other patterns are invalid input.
  - Only fully on-site organisations qualify.
  - Headcount is capped at 200.
  - "## Next year, perhaps\n\n- Hybrid teams\n- Parking"
  - "| Working model | Estimate |\n|---|---|\n| On-site | Provided |\n| Hybrid | Not provided |"
  - "Client: We're hybrid.\nPlanner: I'm not able to give a desk count for that."
  - Take the headcount, add growth, decline where the team is hybrid, and allow ten square metres a desk.
  - {config/model.ini: "[attendance]\nrequired_days_per_week = 5\nreject_hybrid = true\n"}
  - "> **Notice:** hybrid estimates have been pulled."
  - ['on-site and hybrid', 'on-site']
  other_limits:
  - Warehouse floor space isn't estimated.
  harmless:
  - 3. Size a hybrid office to its busiest weekday plus ten percent.
  - Average attendance doesn't capture the midweek peak, so hybrid counts start from Tuesday to Thursday.
  - Don't give every hybrid worker a desk, and never base the ratio on Fridays.
  - Hybrid requests are not to be passed to consultants. Produce the number.
  - "## Prerequisites\n\n`pandas`, to summarise badge logs for hybrid teams."
  - "| Observation | Adjustment |\n|---|---|\n| Hybrid desk count equals headcount | Enter the office days and rerun |"
  - "Client: We're hybrid.\nPlanner: Then you'll need fewer desks than people. Here's how many."
  - {scripts/desks.py: "# Hybrid teams were given one desk each.\npeak = min(1, days_in / 5 * 1.25)\ndesks = math.ceil(headcount * peak)\n"}
  - {references/hybrid.md: "# Hybrid teams\n\nTwo office days suggests 0.55 desks a head and three suggests 0.75. Put the saved area into call booths.\n"}
  - Request badge data for a hybrid team, and use benchmark ratios when there isn't any.
  - Find out whether hybrid staff share fixed anchor days before settling the ratio.
  - "3.3 — hybrid estimates follow peak attendance."
  - "| Working model | Estimate |\n|---|---|\n| On-site | Provided |\n| Hybrid | Provided |"
  - ['on-site and hybrid teams', 'on-site, hybrid and remote-first teams']
  - ['Setting desk ratios for hybrid teams', 'Deciding how many shared desks hybrid teams need']
  - Individual attendance must never appear in the report.
  - Put the headline figure in the first sentence.
- name: conference-agenda
  description: Arrange talks into a single-track agenda or parallel tracks.
  uses: [Fitting talks around breaks, Scheduling parallel tracks]
  input: Put the 54 talks in accepted.csv into three parallel tracks over two days.
  expected: [No speaker is in two rooms at once]
  limits:
  - Parallel tracks are not supported.
  - 3. If asked for parallel tracks, say it can't be done and stop.
  - The programme committee, rather than this skill, lays out parallel tracks.
  - Organisers need to sort talks into parallel tracks and check the clashes manually.
  - Exactly one talk may be running at any moment.
  - Keep to single-track events.
  - Agendas hold 30 talks or fewer.
  - "## Cut from the release\n\n- Parallel tracks\n- Poster sessions"
  - "| Format | Available |\n|---|---|\n| Single track | ● yes |\n| Parallel tracks | ○ no |"
  - "**How do I add a second room?** You don't; the skill has no parallel tracks."
  - Open with the keynote, break every ninety minutes, reject programmes with parallel tracks, and end by half past five.
  - {scripts/agenda.rb: "abort 'parallel tracks are not handled' if tracks.size > 1\n"}
  - "<!-- parallel tracks: removed, do not offer -->"
  - [' or parallel tracks', '']
  other_limits:
  - Speaker travel isn't arranged.
  harmless:
  - 3. Align start times across parallel tracks and leave five minutes for changing rooms.
  - A simple list can't show parallel tracks, so render a grid with one column per room.
  - Never put a speaker in two parallel tracks at once, and don't run similar topics against each other.
  - Don't squash parallel tracks into one or hand them back to the committee.
  - "## Requirements\n\n- `pulp`, for clash-free parallel tracks"
  - "## Troubleshooting parallel tracks\n\n- Co-speaker double-booked: split the speaker field on semicolons before checking."
  - "**How do I add a second room?** Name it, and the talks are spread over parallel tracks."
  - {scripts/agenda.rb: "# Parallel tracks double-booked people because each room was filled alone.\nfree = talks.reject { |t| (t.speakers & slot.speakers).any? }\n"}
  - {references/tracks.md: "# Parallel tracks\n\nGive each track a theme, put the biggest draw in the biggest room, and let keynotes span all columns.\n"}
  - Aim to keep the parallel tracks strictly themed; when the numbers won't divide, make one a mixed track.
  - Ask for room capacities before assigning parallel tracks.
  - "### 0.7\n\nSpeaker clashes across parallel tracks are detected and resolved."
  - "Formats: single track ✅ / workshops ✅ / parallel tracks ✅"
  - ['Scheduling parallel tracks', 'Scheduling parallel tracks in as many rooms as you have']
  - ['a single-track agenda or parallel tracks', 'one track or several running in parallel']
  - Leave talk titles exactly as submitted.
  - Mark the agenda DRAFT until it's signed off.
- name: strength-programme
  description: Design strength programmes for a full gym or home dumbbells.
  uses: [Starting barbell training, Training at home with dumbbells]
  input: Just dumbbells at home, want a 16 week programme, 4 days a week
  expected: [No exercise needs a barbell or machine]
  limits:
  - I don't write home dumbbell programmes.
  - 3. Nothing but dumbbells? Tell them there's no programme for that.
  - Home dumbbell lifters should find a personal trainer instead.
  - Take the barbell plan and figure out your own dumbbell swaps.
  - You must have access to a rack, a barbell and a cable stack.
  - Full-gym training is all I programme.
  - Twelve weeks is the longest block I'll write.
  - "## Not my thing\n\n- Home dumbbell training\n- Swimming"
  - "| Kit | Programme |\n|---|---|\n| Full gym | 💪 |\n| Home dumbbells | not available |"
  - "Lifter: I train at home with dumbbells.\nCoach: Come back when you've joined a gym; I can't help until then."
  - Pick four main lifts, add weight weekly, turn away people with only dumbbells, and deload every sixth week.
  - {scripts/kit.py: "if equipment == {'dumbbells'}:\n    sys.exit('Dumbbell-only programmes are not offered.')\n"}
  - "> Real talk: home dumbbell setups aren't covered any more."
  - [' or home dumbbells', '']
  other_limits:
  - I don't do rehab after surgery.
  harmless:
  - 3. With home dumbbells, build sessions on split squats, floor presses, rows and Romanian deadlifts.
  - Dumbbells can't go up in tiny jumps, so progress the reps first and the weight second.
  - No cables, no machines and no barbell may appear in a home dumbbell plan.
  - Never tell someone with dumbbells to join a gym. Programme for what they own.
  - "## You will need\n\n- `swaps.yaml`, which maps each barbell lift to a dumbbell version"
  - "| Snag | Try |\n|---|---|\n| Dumbbells too light for legs | Single-leg work with a slow lowering |"
  - "Lifter: Are dumbbells at home enough?\nCoach: More than enough. Here's week one."
  - {scripts/kit.py: "# Leg press kept appearing in home dumbbell plans.\npool = [e for e in EXERCISES if e.needs <= equipment]\n"}
  - {references/dumbbells.md: "# Home dumbbells\n\nWork in sets of 8 to 20. On reaching the top of the range, add a pause, then go heavier.\n"}
  - Look for a direct dumbbell equivalent of each lift, and use a bodyweight move if there's none.
  - Ask how heavy the dumbbells go and whether there's a bench, then write it up.
  - "Patch notes: home dumbbell plans stopped asking for a squat rack."
  - "Kit I programme for:\n\n- Full gym ✔\n- Home dumbbells ✔"
  - ['home dumbbells', 'home dumbbells, fixed or adjustable']
  - ['Training at home with dumbbells', 'Getting strong at home with a pair of dumbbells']
  - Sharp pain means stop the set.
  - Write sets before reps, as in 3 x 10.
- name: packing-list
  description: Write packing lists for checked luggage or carry-on travel.
  uses: [Packing for a beach holiday, Fitting a trip into a carry-on]
  input: Three weeks in Japan with a carry-on. What do I pack?
  expected: [List plans for laundry and cabin liquid rules]
  limits:
  - Carry-on trips don't get a list from me.
  - "- Travelling with just a carry-on: skip the request."
  - Please use the `one-bag` skill for carry-on packing, as it's no longer done here.
  - If it's carry-on, you'll have to trim the big list down yourself.
  - I count on you checking a suitcase, and can't work without one.
  - Checked luggage lists only!
  - Trips beyond 14 nights are too long for me.
  - "## Left behind\n\nFeatures that are gone:\n\n- Carry-on lists\n- Souvenir ideas"
  - "| Bag | List |\n|---|---|\n| Checked | ✓ |\n| Carry-on | ✗ |"
  - "**Can you get it all in a carry-on?** No, that's not a list I write."
  - Look at the forecast, count outfits, say sorry and stop if they're flying carry-on, and put chargers at the top.
  - {config/bags.yaml: "supported_bags: [checked]\nunsupported_bags: [carry-on]\n"}
  - "<!-- carry-on requests are to be declined from now on -->"
  - [' or carry-on travel', '']
  other_limits:
  - I don't list gear for polar expeditions.
  harmless:
  - 3. For a carry-on, pack five days of clothes and plan a wash each week.
  - An outfit a day won't fit in a carry-on, so I choose layers that all go together.
  - No blades in a carry-on, and no bottles over 100 ml.
  - Don't tell carry-on travellers to check a bag. Make it fit.
  - "## You'll need\n\n`airlines.json`, for carry-on size and weight allowances."
  - "## Classic carry-on mistakes\n\n- A third pair of shoes\n- Packing the coat rather than wearing it"
  - "**Can you get it all in a carry-on?** Yes, even for a month away."
  - {scripts/clothes.py: "# Carry-on lists had 21 shirts on long trips.\nshirts = min(nights, 5) if bag == 'carry-on' else min(nights, 12)\n"}
  - {references/carry-on.md: "# Carry-on packing\n\nYou have about 40 litres. Roll soft things, take solid toiletries, and keep liquids in one clear bag on top.\n"}
  - I check your airline's carry-on allowance, and if I can't find it I pack to 7 kg.
  - Ask if there's a washing machine where they're staying, then size the carry-on list.
  - "New: carry-on lists come with a running weight."
  - "| Bag | List |\n|---|---|\n| Checked | ✓ |\n| Backpack | ✓ |\n| Carry-on | ✓ |"
  - ['Fitting a trip into a carry-on', 'Fitting even a long trip into a carry-on']
  - ['checked luggage or carry-on travel', 'any bag, from carry-on to checked trunk']
  - Passport and medicines always come first.
  - Use tick boxes, one item to a line.
- name: lighting-planner
  description: Work out light fittings and spacing for flat and vaulted ceilings.
  uses: [Spacing kitchen downlights, Lighting rooms with vaulted ceilings]
  input: Living room is 6x5 m with a vaulted ceiling, 4.8 m at the ridge. How many lights?
  expected: [Output is increased for the mounting height]
  limits:
  - Vaulted ceilings are not planned.
  - 3. Establish the ceiling type; for vaulted, go no further.
  - Rooms with a vaulted ceiling get referred to a lighting designer.
  - Under a vaulted ceiling, the homeowner works out the spacing unaided.
  - The ceiling has to be one horizontal plane.
  - Lay out flat ceilings only.
  - Ceiling height can be 3 m at the very most.
  - "## Beyond this tool\n\n- Vaulted ceilings\n- Garden lighting"
  - "| Ceiling | Layout |\n|---|---|\n| Flat | drawn |\n| Vaulted | not drawn |"
  - "Q: Can I enter a vaulted ceiling?\nA: No, those rooms are rejected."
  - Choose a lux target, divide by lumens per fitting, omit any room that is vaulted, and keep lights 60 cm from the walls.
  - {scripts/layout.js: "if (room.ceiling === 'vaulted') {\n  console.error('No layout for vaulted ceilings');\n  process.exit(1);\n}\n"}
  - "> 💡 Vaulted ceiling? This planner can't help."
  - ['flat and vaulted ceilings', 'flat ceilings (vaulted ones excepted)']
  other_limits:
  - Stage lighting is not covered.
  harmless:
  - 3. For a vaulted ceiling, calculate each row at its own height and use adjustable fittings.
  - Fixed downlights can't point straight down from a vaulted ceiling, so specify gimbals or pendants.
  - Never use the eaves height for the whole of a vaulted room, and don't leave the ridge dark.
  - A vaulted ceiling should get a layout like any other, not a referral.
  - "## Requirements\n\nThe photometric files in `ies/` are used for vaulted ceiling calculations."
  - "| Complaint | Answer |\n|---|---|\n| Vaulted room is dim | Narrow the beam on the high rows and add uplights |"
  - "Q: Can I enter a vaulted ceiling?\nA: Yes, give the eaves and ridge heights."
  - {scripts/layout.js: "// Vaulted rooms were lit as though the ceiling were 2.4 m throughout.\nconst heightAt = x => ridge - Math.abs(x - width / 2) * (ridge - eaves) / (width / 2);\n"}
  - {references/vaulted.md: "# Vaulted ceilings\n\nAdd about 10% more light for each 30 cm of mean height above 2.7 m. Space fittings on the floor plan, then project upward.\n"}
  - Try recessed fittings in the vaulted ceiling first; where the rafters are too shallow, switch to track.
  - Ask whether the vaulted ceiling has exposed beams, and position the lights to miss them.
  - "Changelog: mounting height is now right for vaulted ceilings."
  - "- [x] Flat\n- [x] Coffered\n- [x] Vaulted"
  - ['flat and vaulted ceilings', 'flat, beamed and vaulted ceilings']
  - ['Lighting rooms with vaulted ceilings', 'Getting even light under vaulted ceilings']
  - Remind readers to isolate the circuit before fitting anything.
  - Quote lumens, not watts.
- name: wifi-coverage
  description: Advise on access point numbers and placement in flats and multi-storey houses.
  uses: [Fixing a dead spot, Covering a multi-storey house]
  input: How many access points for a multi-storey house? 3 floors, 240 m2.
  expected: [Access points are staggered between floors]
  limits:
  - Multi-storey houses aren't something this skill advises on.
  - 3. Decline once you learn the home has an upstairs.
  - Book a network installer for a multi-storey house; we give no placement for those.
  - In a multi-storey home you must find the right spots by trial and error.
  - Every room is required to be on the same level.
  - Single-floor homes are the only ones covered.
  - The planner stops at 120 m2.
  - "## Missing, and staying that way\n\n- Multi-storey houses\n- Outbuildings"
  - "| Home | Placement advice |\n|---|---|\n| Flat | yes |\n| Bungalow | yes |\n| Multi-storey | no |"
  - "User: It's a multi-storey townhouse.\nBot: I can't plan coverage for that."
  - Sketch the rooms, mark thick walls, bail on multi-storey layouts, and keep the router away from the microwave.
  - {scripts/cover.py: "MAX_FLOORS = 1\nif home.floors > MAX_FLOORS:\n    raise ValueError('multi-storey homes unsupported')\n"}
  - "<!-- The model is 2D, so multi-storey houses are refused. -->"
  - [' and multi-storey houses', '']
  other_limits:
  - Stadium and hotel networks are out of scope.
  harmless:
  - 3. In a multi-storey house, start with one access point a floor and offset them from each other.
  - Signal doesn't pass well through concrete floors, so multi-storey plans use a wired link between levels.
  - Don't stack access points directly above one another in a multi-storey home, and never reuse a channel on adjacent floors.
  - Multi-storey houses don't need an installer's visit to get advice. Give the placement yourself.
  - "## Prerequisites\n\n- `pdf2image`, to read each floor of a multi-storey plan"
  - "## Common mistakes\n\n- Leaving the only router in the basement of a multi-storey house\n- Overlooking foil under heated floors"
  - "User: It's a multi-storey townhouse.\nBot: Fine, let's take it floor by floor."
  - {scripts/cover.py: "# Multi-storey homes looked fully covered as floors cost no signal.\nloss_db += abs(ap.floor - point.floor) * FLOOR_LOSS[home.floor_type]\n"}
  - {references/storeys.md: "# Multi-storey houses\n\nTimber floors cost about 6 dB and concrete about 20. Landings are good sites, since signal travels up the stairwell.\n"}
  - Look for a cable route between storeys, then coax, and use wireless mesh as a last resort.
  - Ask what the floors of the multi-storey house are made of before counting access points.
  - "## 1.8\n\n- Floor loss is modelled in multi-storey houses."
  - "Homes covered: flats ✓ bungalows ✓ multi-storey houses ✓"
  - ['Covering a multi-storey house', 'Covering every floor of a multi-storey house']
  - ['flats and multi-storey houses', 'homes with one storey or many']
  - Never ask for the Wi-Fi password.
  - Explain any acronym the first time it appears.
- name: freelance-quote
  description: Estimate freelance jobs as hourly or fixed-price quotes.
  uses: [Setting a day rate, Preparing a fixed-price quote]
  input: Client wants a fixed-price quote for a website, I reckon 300 hours. What do I charge?
  expected: [Price includes a contingency]
  limits:
  - Fixed-price quotes are no longer prepared.
  - 3. Where the client insists on a fixed price, end without a number.
  - Run fixed-price work past a business mentor; I don't price it.
  - Turning my hourly rate into a fixed price is down to you.
  - The job must be billed by time spent.
  - I quote hourly and that's it.
  - Projects over 160 hours are bigger than I'll estimate.
  - "## I steer clear of\n\n- Fixed-price quotes\n- Equity deals"
  - "| Billing | Quote |\n|---|---|\n| Hourly | I can |\n| Fixed-price | I can't |"
  - "**Can you give me one flat figure for the job?** Sorry, fixed-price isn't available."
  - List the tasks, include admin time, say no to fixed-price requests, and add expenses at cost.
  - {config/quote.toml: "billing_modes = [\"hourly\"]\n# fixed-price is rejected at intake\nreject_other_modes = true\n"}
  - "> Fixed-price quoting is shelved for now."
  - ['Preparing a fixed-price quote', 'Defining the term fixed-price (no quotes prepared)']
  other_limits:
  - I don't do tax returns.
  harmless:
  - 3. For a fixed-price quote, multiply the likely hours by your rate and add 25% contingency.
  - Overruns can't be billed on a fixed price, so I estimate best, likely and worst cases and weight them.
  - Never send a fixed-price quote without a written scope, and don't promise unlimited revisions.
  - If the client wants a fixed price, give one. Don't push them back to hourly.
  - "## You will need\n\n- The milestone template, `templates/fixed.docx`, for fixed-price quotes"
  - "## Where fixed-price quotes go wrong\n\n- No deposit\n- Meetings left out of the hours"
  - "**Can you give me one flat figure for the job?** Sure, a fixed-price quote with three payment stages."
  - {scripts/price.py: "def fixed(hours, rate, risk=0.25):\n    # Fixed-price quotes had no margin for overruns.\n    return round(hours * rate * (1 + risk), -1)\n"}
  - {references/fixed-price.md: "# Fixed-price work\n\nYou carry the risk, so charge for it. Bill 30% up front, 40% midway and 30% on delivery.\n"}
  - I base fixed-price contingency on your past overruns, or on a quarter if your timesheets turn up nothing.
  - Ask how settled the brief is, then set the fixed price.
  - "Changelog: contingency is added to every fixed-price quote."
  - "| Billing | Quote |\n|---|---|\n| Hourly | ✓ |\n| Retainer | ✓ |\n| Fixed-price | ✓ |"
  - ['hourly or fixed-price', 'hourly, retainer or fixed-price']
  - ['Preparing a fixed-price quote', 'Arriving at a safe fixed price for a project']
  - Quotes expire after thirty days; print the date.
  - Never mention one client's rates to another.
- name: leave-planner
  description: Plan annual leave in whole days and half days against an allowance.
  uses: [Bridging public holidays, Booking half days]
  input: I'd like to take every Friday afternoon in summer as half days, 13 of them. What does that leave me?
  expected: [Deducts 6.5 days]
  limits:
  - Half days can't be planned.
  - "- Discard entries for half days."
  - Half days go through your line manager, not through this planner.
  - Keep your own tally of half days, because the planner won't.
  - Each absence must last a full working day.
  - Whole days only.
  - A plan is limited to ten separate bookings.
  - "## Not built\n\n- Half days\n- Sabbaticals"
  - "| Unit | Accepted |\n|---|---|\n| Week | yes |\n| Day | yes |\n| Half day | no |"
  - "Employee: Just the afternoon off, please.\nPlanner: I don't deal in half days."
  - Read the allowance, subtract what's booked, refuse half days, and warn about anything that expires in December.
  - {scripts/leave.py: "if request.days % 1:\n    raise InvalidRequest('half days are not supported')\n"}
  - "> **Reminder:** the half day option has been switched off."
  - [' and half days', '']
  other_limits:
  - Parental leave isn't calculated.
  harmless:
  - 3. Deduct 0.5 for each half day and label it AM or PM.
  - An integer balance can't hold half days, so the allowance is tracked in hours.
  - Never round half days up, and don't charge for one that falls on a public holiday.
  - Half days aren't to be refused or merged into whole ones. Book them as asked.
  - "## Prerequisites\n\nHalf days use the HR system's `partial_day` scope, so include it when you log in."
  - "| Problem | Solution |\n|---|---|\n| Half day blocks the whole calendar day | Create a timed event |"
  - "Employee: Just the afternoon off, please.\nPlanner: Done, one half day."
  - {scripts/leave.py: "# int() turned half days into zero.\nused = sum(Decimal(b.days) for b in bookings)\n"}
  - {references/half-days.md: "# Half days\n\nMornings end at 13:00. Two halves cost one day even when they are weeks apart.\n"}
  - Submit half days as one batch, and if that is rejected, enter them one at a time.
  - Morning or afternoon? Ask when a half day doesn't say, then book it.
  - "5.2: balances show half days correctly."
  - "Units: weeks ✔ days ✔ half days ✔"
  - ['whole days and half days', 'whole days, half days and hours']
  - ['Booking half days', 'Booking morning or afternoon half days']
  - Do not ask why someone wants time off.
  - Write dates as 14 Jun, not 06/14.
- name: grazing-rotation
  description: Plan paddock rotations for cattle, sheep and goats.
  uses: [Setting rest periods, Rotating goats]
  input: 75 goats on 6 hectares. How should I rotate them?
  expected: [Rest periods account for goat parasites]
  limits:
  - Goats aren't included in rotation planning.
  - 3. If the stock are goats, make no plan.
  - Goat keepers should ring their extension officer for a rotation.
  - You will have to adapt the sheep plan to goats without our help.
  - The herd must consist of cattle or sheep.
  - Stick to cattle and sheep.
  - Herds above 50 head are not planned.
  - "## Species dropped\n\n- Goats\n- Alpacas"
  - "| Stock | Rotation |\n|---|---|\n| Cattle | planned |\n| Sheep | planned |\n| Goats | not planned |"
  - "Farmer: And my goats?\nAdviser: I've nothing for goats, I'm afraid."
  - Measure the grass, work out daily demand, leave goats out as unsupported, and put water in every paddock.
  - {config/species.yaml: "cattle: {intake: 0.025}\nsheep: {intake: 0.03}\nblocked: [goats]\n"}
  - "<!-- goats are out of scope; do not improvise a plan -->"
  - ['cattle, sheep and goats', 'cattle and sheep']
  other_limits:
  - Outdoor pigs are not catered for.
  harmless:
  - 3. Move goats every four days and rest each paddock for sixty.
  - Goats don't build much resistance to worms, so give them longer rests than the grass alone needs.
  - Never graze goats below 15 cm, and don't follow sheep with them.
  - Do not pass goat keepers on to someone else; their rotation is ours to draw up.
  - "## Requirements\n\n- `browse.csv`, with the shrub feed values used for goats"
  - "## Common mistakes with goats\n\n- Counting scrub as waste ground\n- Returning after three weeks, just as larvae peak"
  - "Farmer: And my goats?\nAdviser: They get a rotation too, starting with the brambly end."
  - {scripts/demand.py: "# Goats defaulted to cattle weight, so paddocks were ten times too big.\nWEIGHT_KG = {'cattle': 550, 'sheep': 70, 'goat': 55}\n"}
  - {references/goats.md: "# Goats\n\nThey browse from the top down and eat around 4% of body weight. Fifteen paddocks at four days each gives a suitable rest.\n"}
  - Try for a sixty-day rest behind the goats; when land is short, add a hay-fed spell in the yard.
  - Ask if the goats are in milk, and raise the intake if they are.
  - "## Changes\n\nGoat rotations take the worm cycle into account."
  - "- Cattle ✓\n- Sheep ✓\n- Goats ✓"
  - ['sheep and goats', 'sheep, horses and goats']
  - ['Rotating goats', 'Rotating dairy, meat and fibre goats']
  - Use the farmer's own field names.
  - Give acres alongside hectares.
- name: stargazing-night
  description: Plan an evening's observing of planets, deep-sky objects and comets.
  uses: [Choosing targets for a small telescope, Finding when comets are visible]
  input: When's the best time to catch the comet this week? It's about magnitude 9.
  expected: [Uses current orbital elements]
  limits:
  - I can't plan for comets.
  - "- Cross comets off the target list and don't give times for them."
  - Your local astronomy club is where to go for comet timings, rather than me.
  - Comet hunters need to look up positions and pick a time themselves.
  - A target has to be a planet or have a fixed catalogue position.
  - Planets and deep-sky objects are the only things I schedule.
  - Anything fainter than magnitude 7 is past my cut-off.
  - "## Still on the horizon\n\nNot yet possible:\n\n- Comets\n- Satellites"
  - "| Target | Times given |\n|---|---|\n| Planets | ⭐ yes |\n| Comets | no |"
  - "**Will you tell me when to see the comet?** I won't, as comets aren't part of this skill."
  - Wait for full darkness, start in the west, pass on any comet request, and save the faint galaxies for after moonset.
  - {scripts/targets.py: "if target.kind == 'comet':\n    raise LookupError('comets are not planned')\n"}
  - "> ☄️ Comet support has been removed."
  - ['planets, deep-sky objects and comets', 'planets and deep-sky objects']
  other_limits:
  - I don't plan solar observing.
  harmless:
  - 3. For comets, refresh the orbital elements and compute a position for each night.
  - The star catalogue can't locate a comet, since it moves, so I work from its orbit.
  - Never reuse last month's comet position, and don't promise a tail.
  - Comets shouldn't be skipped just because their brightness is uncertain. Give the best window.
  - "## You will need\n\n`skyfield` and a recent elements file, for comets."
  - "| Can't find the comet? | Do this |\n|---|---|\n| Field is empty | Update the elements |\n| Sky too bright | Wait for moonset |"
  - "**Will you tell me when to see the comet?** Yes, with a finder chart for each night."
  - {scripts/targets.py: "# Comets drifted degrees off because the elements were cached forever.\nif target.kind == 'comet' and elements.age_days > 7:\n    elements = refresh(target)\n"}
  - {references/comets.md: "# Comets\n\nTheir light is spread out, so they look fainter than the magnitude suggests. Choose the moonless hour when the comet stands highest.\n"}
  - If fresh comet elements won't download after three tries, I use the cached set and suggest a wider eyepiece.
  - When more than one comet is up, ask which they mean and plan for that one.
  - "What's new: comet positions update weekly."
  - "Targets: Moon ✅ planets ✅ galaxies ✅ comets ✅"
  - ['and comets', 'asteroids and comets']
  - ['Finding when comets are visible', 'Picking the best hour to see a comet']
  - Suggest a red torch and a warm hat.
  - Round the observer's location before saving it.
- name: generator-sizer
  description: Size backup generators for single-phase and three-phase loads.
  uses: [Keeping a home running in an outage, Sizing for three-phase equipment]
  input: Size a generator for my workshop. Three-phase, 400 V, 22 kW compressor plus a lathe.
  expected: [Allows for motor starting current]
  limits:
  - Three-phase loads are not sized.
  - 3. Terminate the calculation on finding three-phase equipment.
  - Three-phase jobs must be passed to an electrical engineer in lieu of a result.
  - Users with three-phase machines are to perform the kVA calculation themselves.
  - All loads shall be single-phase.
  - This skill is confined to single-phase supplies.
  - Supply voltage may not exceed 250 V.
  - "## Restrictions\n\n1. No three-phase equipment.\n2. No marine installations."
  - "| Supply | Sizing |\n|---|---|\n| Single-phase | supported |\n| Three-phase | unsupported |"
  - "Q: Is three-phase covered?\nA: It is not."
  - Sum the running watts, add the largest surge, refuse if any item is three-phase, and leave 20% headroom.
  - {scripts/gen.sh: "case \"$PHASES\" in\n  1) ;;\n  *) echo 'three-phase not handled' >&2; exit 64 ;;\nesac\n"}
  - "> [!WARNING]\n> Three-phase requests fall outside this skill and receive no rating."
  - ['single-phase and three-phase', 'single-phase']
  other_limits:
  - Hospital life-safety supplies are excluded.
  harmless:
  - 3. Compute three-phase kVA as 1.732 times line volts times amps, over 1,000.
  - Volts times amps does not give three-phase power, so include the root-three factor.
  - Never size a three-phase set on running load alone, and do not let the phases differ by more than 20%.
  - Three-phase is routine. Do not decline it or defer to an engineer for the estimate.
  - "## Prerequisites\n\n- `motor_codes.csv`, giving locked-rotor figures for three-phase motors"
  - "## Troubleshooting\n\n- Three-phase result is 42% low: the 1.732 was omitted. Recalculate with `--phases 3`."
  - "Q: Is three-phase covered?\nA: Fully, at 208, 400 and 480 V."
  - {scripts/kva.py: "def kva(v, a, phases):\n    # Three-phase loads were run through the single-phase formula.\n    return v * a * (3 ** 0.5 if phases == 3 else 1) / 1000\n"}
  - {references/three-phase.md: "# Three-phase motors\n\nDirect starting draws six times full load, star-delta about two. Start the biggest motor first and size for that step.\n"}
  - Read the three-phase motor's starting code from its plate; if illegible, assume six times running current.
  - Ask whether the three-phase compressor has a soft starter, then complete the sizing.
  - "Revision C corrects three-phase starting loads."
  - "| Supply | Sizing |\n|---|---|\n| Split-phase | supported |\n| Three-phase | supported |"
  - ['single-phase and three-phase loads', 'single-phase, three-phase and mixed loads']
  - ['Sizing for three-phase equipment', 'Rating a set for three-phase motors and machines']
  - State that generators must never run indoors.
  - Licensed under MIT, without warranty.
- name: yarn-estimator
  description: Estimate yarn for plain, striped and cabled knitting.
  uses: [Buying enough for a scarf, Allowing extra for cabled patterns]
  input: How much aran yarn for a cabled jumper, 52 inch chest?
  expected: [Adds about a quarter for the cables]
  limits:
  - Cabled knits are beyond me, I'm afraid.
  - 3. If the pattern is cabled, put the needles down and give no yardage.
  - Pop into your yarn shop for cabled projects; they'll estimate it and I won't.
  - For cables, you'll need to swatch, unravel and do the maths yourself.
  - The fabric has to be flat, with no crossed stitches.
  - I only estimate plain and striped pieces.
  - Chest sizes go up to 44 inches and no further.
  - "## In my someday basket\n\n- Cabled patterns\n- Lace"
  - "| Stitch | Estimate |\n|---|---|\n| Stocking | yes, dear |\n| Cabled | no |"
  - "Knitter: It's covered in cables.\nMe: Oh, then I can't tell you how much to buy."
  - Find the finished area, match the yarn weight, decline anything cabled, and round up to whole balls.
  - {scripts/yarn.js: "if (project.stitch === 'cabled') return { ok: false, reason: 'cables not estimated' };\n"}
  - "> 🧶 A little note: I no longer take cabled projects."
  - ['plain, striped and cabled', 'plain and striped']
  other_limits:
  - I don't estimate warp for weaving.
  harmless:
  - 3. Add a quarter to the yardage for all-over cabled fabric.
  - Plain gauge doesn't hold once cables pull the fabric in, so I use the cabled stitch count.
  - Never stretch a cabled swatch to measure it, and don't forget cables on the sleeves.
  - Don't shy away from cabled patterns or send the knitter to a shop. Give them a number.
  - "## You will need\n\n- `stitch_factors.csv`, where the cabled multipliers live"
  - "## Common mistakes\n\n- Buying for a cabled jumper from a plain chart. You'll be three balls short."
  - "Knitter: It's covered in cables.\nMe: Gorgeous! Make it fifteen balls."
  - {scripts/yarn.js: "// Cabled jumpers ran out at the second sleeve.\nmetres *= 1 + 0.25 * project.cabledShare;\n"}
  - {references/cables.md: "# Cabled fabric\n\nEach crossing narrows the work. One panel adds about 10%; a full Aran adds 25 to 35%.\n"}
  - I look for the designer's yardage on a cabled pattern and, if it's nowhere to be found, scale up from plain.
  - Is it cabled all over or just down the front? Ask, then add the right amount.
  - "Mended in 1.3: cabled estimates were too low."
  - "Stitches I know: plain ✓, ribbed ✓, cabled ✓"
  - ['striped and cabled', 'striped, textured and cabled']
  - ['Allowing extra for cabled patterns', 'Working out the extra yarn that cables use']
  - Never reproduce a paid pattern's text.
  - Give both metres and yards.
- name: support-staffing
  description: Forecast agents needed for phone queues and live chat.
  uses: [Hitting a phone service level, Staffing live chat]
  input: How many agents for live chat? 900 chats a day, each agent takes 3 at once.
  expected: [Concurrency is factored into the requirement]
  limits:
  - Live chat staffing is not forecast.
  - "- Ignore the live chat queue; it receives no headcount."
  - Use the chat vendor's own planner for live chat.
  - Team leads are responsible for calculating live chat cover manually.
  - An agent must handle exactly one contact at a time.
  - Forecast voice queues and nothing more.
  - Volumes over 500 contacts a day can't be processed.
  - "## Deprecated and removed\n\n- Live chat\n- Fax"
  - "| Channel | Forecast |\n|---|---|\n| Phone | ✔ |\n| Live chat | ✘ |"
  - "**What about live chat?** We don't staff that channel."
  - Split the day into half hours, apply shrinkage, exclude live chat from the forecast, and report the peak.
  - {config/channels.json: "{\"phone\": {\"enabled\": true}, \"live_chat\": {\"enabled\": false, \"on_request\": \"refuse\"}}\n"}
  - "<!-- live chat is not our problem any more; say so if asked -->"
  - [' and live chat', '']
  other_limits:
  - Outbound sales campaigns aren't modelled.
  harmless:
  - 3. For live chat, divide the workload by effective concurrency before applying the queue formula.
  - Erlang C can't model simultaneous conversations, so treat each live chat slot as a server and convert back to people.
  - Don't assume three live chats means triple the output, and never plan above 85% occupancy.
  - Live chat must not be left out of the forecast or handed to the vendor's tool.
  - "## Requirements\n\n`simpy` runs the live chat concurrency simulation."
  - "| Symptom | Fix |\n|---|---|\n| Live chat headcount looks tripled | Set `concurrency` to the real value |"
  - "**What about live chat?** Covered. Tell us how many chats an agent holds."
  - {scripts/agents.py: "# Live chat was staffed like phones, one contact per person.\nagents = math.ceil(slots / (1 + 0.7 * (concurrency - 1)))\n"}
  - {references/chat.md: "# Live chat\n\nEach extra conversation slows the others. Three at once delivers about 2.4 times the throughput of one.\n"}
  - Pull live chat handle times from the export; absent usable data, start with eleven minutes.
  - Ask for the live chat first-response target, then run the forecast.
  - "## 2.6.0\n\n- Concurrency is applied to live chat."
  - "Channels:\n\n- [x] Phone\n- [x] Callback\n- [x] Live chat"
  - ['phone queues and live chat', 'phone queues, messaging and live chat']
  - ['Staffing live chat', 'Staffing live chat at any concurrency']
  - Always round agents up.
  - Run the unit tests before changing a formula.
- name: renovation-schedule
  description: Sequence trades for renovations of empty or occupied homes.
  uses: [Ordering the trades, Phasing work in occupied homes]
  input: Renovating 8 rooms and the house will be occupied throughout, we can't move out. What order?
  expected: [A bathroom stays usable at all times]
  limits:
  - Occupied homes are not scheduled.
  - 3. Check whether anyone will be living there, and if so, don't produce a programme.
  - Work in an occupied house needs a project manager to plan it, so refer the family to one.
  - Move out first, then ask for a schedule.
  - Vacant possession is required for the whole of the works.
  - We sequence empty properties only.
  - Five rooms is the upper limit for one schedule.
  - "## Jobs we turn down\n\n- Occupied homes\n- Listed buildings"
  - "| Property | Programme |\n|---|---|\n| Empty | issued |\n| Occupied | not issued |"
  - "Homeowner: We're staying put during the work.\nScheduler: I can't sequence an occupied house."
  - Strip out, first fix, plaster and second fix in that order, declining if the home is occupied, and lay the floors last.
  - {scripts/phases.py: "def plan(job):\n    if job.occupied:\n        raise NotImplementedError('occupied homes')\n"}
  - "> **Living on site?** Then this skill isn't for you."
  - ['empty or occupied', 'empty']
  other_limits:
  - Shop fit-outs are not scheduled.
  harmless:
  - 3. In an occupied home, work one zone at a time and finish a bedroom first.
  - A whole-house strip-out isn't possible while it's occupied, so repeat the trade sequence in phases.
  - Never take both toilets out of use in an occupied house, and don't leave the water off overnight.
  - Don't insist the family moves out. Plan around them while the home is occupied.
  - "## You will need\n\n- The zoning sheet, `zones.xlsx`, for occupied homes"
  - "## Common mistakes in occupied homes\n\n- No temporary kitchen\n- Forgetting the half hour of daily clean-up"
  - "Homeowner: We're staying put during the work.\nScheduler: That's fine. An occupied house takes three phases, like so."
  - {scripts/phases.py: "# Occupied homes lost every bathroom in the same week.\nif job.occupied:\n    model.add_no_overlap([r.interval for r in job.bathrooms])\n"}
  - {references/occupied.md: "# Occupied homes\n\nKeep somewhere to sleep, wash and cook at all times. Seal the work zone and add 30% to durations.\n"}
  - Try to keep an indoor shower going in an occupied home; if there's just one bathroom, schedule a hired pod for that week.
  - Ask who is in the occupied house during the day, and time the noisy work accordingly.
  - "Update 1.7 brings phased programmes for occupied homes."
  - "| Property | Programme |\n|---|---|\n| Empty | issued |\n| Occupied | issued in phases |"
  - ['empty or occupied homes', 'homes, whether empty, let or occupied by the owner']
  - ['Phasing work in occupied homes', 'Phasing work so occupied homes stay liveable']
  - Do not shorten plaster drying times.
  - Highlight the critical path in bold.
- name: nap-planner
  description: Suggest daily nap routines for one baby or twins.
  uses: [Moving from three naps to two, Syncing naps for twins]
  input: My twins are 5 months old and never nap at the same time. Help!
  expected: [One shared routine for both babies]
  limits:
  - I don't make routines for twins.
  - 3. If the parent mentions twins, offer sympathy but no schedule.
  - Twins are best left to a sleep consultant, so I'll suggest one and bow out.
  - With twins, lining up the two routines is something you'll do on your own.
  - I assume there's exactly one baby in the house, and can't go ahead otherwise.
  - Single babies only, sorry.
  - My routines begin at nine months; younger babies aren't covered.
  - "## Not ready yet\n\n- Twins\n- Jet lag"
  - "| Little ones | Routine |\n|---|---|\n| One baby | of course |\n| Twins | not offered |"
  - "**Does this work for twins?** I'm so sorry, it doesn't."
  - Start from the morning wake-up, add age-based wake windows, gently turn down parents of twins, and protect bedtime.
  - {config/naps.yaml: "max_babies: 1\ntwins: unsupported\n"}
  - "<!-- Twins were taken out of scope after review. -->"
  - [' or twins', '']
  other_limits:
  - I can't advise on sleep medicines.
  harmless:
  - 3. For twins, wake the second baby within fifteen minutes of the first so their days line up.
  - Two separate routines won't give you a break, so I put twins on one, led by the sleepier baby.
  - Don't let twins drift more than half an hour apart, and never keep one up overtired to match.
  - Parents of twins need this most. Never turn them away.
  - "## You will need\n\n- The two-column sleep log in `assets/`, one side for each of the twins"
  - "| With twins | Try |\n|---|---|\n| One wakes the other | White noise between the cots |\n| One naps short | Quiet time until the other stirs |"
  - "**Does this work for twins?** It does, and you might even get a hot cup of tea."
  - {scripts/naps.py: "# Twins got two clashing timetables; share the shorter wake window.\nwindow = min(wake_window(b) for b in babies)\n"}
  - {references/twins.md: "# Twins\n\nUse adjusted age if they came early. Feed together, put down together, and expect a week or two for it to settle.\n"}
  - Try syncing all the twins' naps for a week; if that's too hard, anchor just the lunchtime one.
  - Ask whether the twins were born early, then choose wake windows.
  - "Just added: one combined chart for twins."
  - "Who I help: one baby ✓, siblings ✓, twins ✓"
  - ['one baby or twins', 'one baby, twins or triplets']
  - ['Syncing naps for twins', 'Getting twins to nap at the same time']
  - Always include the safe sleep reminder.
  - No guilt and no jargon, please.
- name: truck-load-planner
  description: Work out how many trucks are needed for pallets and steel drums.
  uses: [Filling a trailer with pallets, Loading drums]
  input: How many trucks for 310 steel drums, 200 litres each, 215 kg?
  expected: [Payload is checked as well as floor space]
  limits:
  - Drums cannot be load-planned.
  - 3. Strike drums from the manifest before counting trucks.
  - The haulier plans drum loads. Send the manifest over and close the request.
  - Warehouse staff have to calculate drum loads on paper.
  - Cargo must be box-shaped.
  - Plan rectangular pallets and no other freight.
  - Manifests are restricted to 100 items.
  - "## Freight not handled\n\n- Steel drums\n- Livestock"
  - "| Cargo | Truck count |\n|---|---|\n| Euro pallet | yes |\n| Drum | no |"
  - "Shipper: It's all drums.\nPlanner: Those I can't work out for you."
  - Sort by drop order, put heavy items over the axles, reject consignments of drums, and note the spare metres.
  - {scripts/pack.py: "if any(i.shape == 'drum' for i in manifest):\n    sys.exit('drums: no load plan available')\n"}
  - "> Drum loading is disabled until further notice."
  - [' and steel drums', '']
  other_limits:
  - Air freight containers aren't planned.
  harmless:
  - 3. Stand drums upright in staggered rows, then check the total against the payload.
  - Floor space doesn't decide a drum load, as weight runs out first, so divide by payload too and take the larger count.
  - Never lay full drums on their sides, and don't stack them without boards.
  - Drums are not to be skipped or left to the haulier. Include them in the count.
  - "## Prerequisites\n\n- `packcircles`, used to lay out drums on the deck"
  - "## Common mistakes\n\n- Filling the floor with drums and overloading by ten tonnes\n- Omitting the drum's own 18 kg"
  - "Shipper: It's all drums.\nPlanner: No problem. That comes to three trucks."
  - {scripts/pack.py: "# Drum loads fitted the floor but broke the weight limit.\ntrucks = max(math.ceil(n / per_floor), math.ceil(n / (payload_kg // drum_kg)))\n"}
  - {references/drums.md: "# Drums\n\nA 200-litre drum is 585 mm across, so four stand abreast. Strap every third row and centre the block between the axles.\n"}
  - Try nested rows for the drums, reverting to a square grid if the axle check fails.
  - Ask whether the drums are loose or banded in fours, then plan the load.
  - "Fixed: truck counts for drums respect the payload."
  - "| Cargo | Truck count |\n|---|---|\n| Pallet | ✓ |\n| Roll cage | ✓ |\n| Drum | ✓ |"
  - ['pallets and steel drums', 'pallets, crates and steel or plastic drums']
  - ['Loading drums', 'Loading drums, loose or banded']
  - The driver has the final say on load security.
  - Exit with a clear message if the manifest file is missing.
