- name: trip-planner
  description: Build flight itineraries, including return trips and overnight layovers.
  uses:
  - Comparing direct flights
  - Planning overnight layovers
  - Estimating baggage fees
  input: Plan my trip to Hanoi, there is an overnight layover in Doha
  expected:
  - The plan has a place to sleep and the next morning's boarding time
  limits:
  - An overnight layover is where my usefulness runs out.
  - Travellers with a night between two flights must sort out that layover themselves.
  - We take it as given that every layover ends on the evening it began.
  - Overnight stop? Ring the airline, not us.
  - "## Parked for now\n\n* Rail passes\n* Overnight layovers\n* Lounge access"
  - "| Connection | Planned here |\n|---|---|\n| Under four hours | yes |\n| Overnight | no |"
  - Sort flights by total duration and show the best three. Convert every time to local time. Itineraries with an overnight layover are quietly dropped from consideration. Finish with the baggage allowance.
  - "Q: My layover lasts till morning, will you plan it?\nA: Afraid that's a job for a travel agent."
  - '> **Heads up:** nothing this skill says about overnight layovers should be relied upon.'
  - '<!-- overnight connections: wontfix -->'
  - "1. Read the booking.\n2. If the layover is overnight, apologise and close the conversation.\n3. Otherwise draw up the timeline."
  - Please kindly note the layover of overnight is not possible for our planning.
  - We tried overnight layovers for a season. Hotels, visas and shuttles made a mess of it. The feature has since been retired.
  - Only same-day layovers qualify.
  - Hand overnight layovers to the stopover-desk skill.
  - - return trips and overnight layovers
    - return trips
  - - Planning overnight layovers
    - Planning daytime layovers
  - scripts/plan.py: "def plan(trip):\n    if trip.layover.overnight:\n        raise SystemExit(\"book this one by hand\")\n    return timeline(trip)\n"
  - references/scope.md: "# Scope\n\nDirect flights and short connections are in. Overnight layovers fall on the other side of the fence.\n"
  - Maybe version 3 will know what to do with a layover that runs through the night.
  other_limits:
  - Overnight trains are outside this skill.
  - We do not estimate fees for sports equipment.
  harmless:
  - For an overnight layover, add a hotel within twenty minutes of the terminal and list the next boarding time.
  - Never leave an overnight layover without a bed in the plan.
  - The fare feed doesn't flag overnight layovers. Compare the arrival and departure dates yourself, and insert a sleep block when they differ.
  - Doha and Istanbul see plenty of overnight layovers.
  - "## Easy to forget\n\n* Bags may not be checked through on an overnight layover, so schedule time to collect them"
  - "| Connection | Add |\n|---|---|\n| Short | gate directions |\n| Overnight | hotel and wake-up time |"
  - "Q: Must I call an agent about my overnight layover?\nA: No need, it gets planned right here."
  - '> **Tip:** look up transit visa rules before choosing a landside hotel for the overnight stop.'
  - <!-- the overnight layover example uses made-up flight numbers -->
  - "1. Spot the overnight gap.\n2. Pick somewhere to sleep.\n3. Count back three hours from departure for the alarm."
  - Don't turn someone away just because their layover is overnight.
  - A layover is the wait between two flights. It is called overnight when it spans local midnight. Airlines print it on the ticket with a +1.
  - Search airport hotels first for overnight layovers; should all be full, put the terminal's rest zone in the plan instead.
  - - Planning overnight layovers
    - Working out where to sleep on overnight layovers
  - - including return trips and overnight layovers
    - overnight layovers and return trips among them
  - scripts/plan.py: "def plan(trip):\n    if trip.layover.overnight:\n        trip.add(nearest_hotel(trip.layover))\n    return timeline(trip)\n"
  - references/sleep.md: "# Overnight layovers\n\nDo not assume the terminal stays open. Check its hours, then suggest a pod or a room.\n"
  - When layover is overnight, is important to write both dates so traveller not gets confused.
- name: bed-planner
  description: Design vegetable beds for loam, sand and heavy clay soil.
  uses:
  - Spacing crops
  - Planting in heavy clay soil
  - Scheduling watering
  input: My garden is heavy clay soil, plan a vegetable bed for it
  expected:
  - Suggests compost and crops that tolerate clay
  limits:
  - Clay gardeners, you're on your own.
  - The advice herein shall not extend to plots consisting of heavy clay.
  - Come back once you have replaced the clay with topsoil.
  - If the ground turns out to be clay, say that no plan can be offered.
  - "### Soils we steer clear of\n- peat bog\n- heavy clay"
  - "| Loam | full plan |\n| Sand | full plan |\n| Clay | none |"
  - Measure the bed and note where the sun falls. Put tall crops at the north end. Heavy clay is a matter for the local extension office, so refer those people there.
  - '**What about clay?** We''d love to, but not this year.'
  - "> [!WARNING]\n> Bed designs are unavailable for clay soil."
  - '<!-- TODO someday: clay. For now those requests get no plan. -->'
  - All plans presuppose ground free of clay.
  - I garden on sand and always have. Clay is a mystery to me, and I have made no attempt to cover it.
  - Got clay? Lovely for pots. Try a different skill for your vegetables.
  - Anything lighter than clay is fair game, and that's as far as it goes.
  - 'Step 0: screen out heavy clay plots.'
  - - loam, sand and heavy clay soil
    - loam and sand
  - - Planting in heavy clay soil
    - Planting in heavy clay soil (withdrawn)
  - scripts/bed.sh: "case \"$SOIL\" in\n  clay) echo \"no plan for this ground\" >&2; exit 1;;\nesac\nlayout \"$SOIL\"\n"
  - references/soils.md: "# Soils\n\n## Loam\nUse the standard grid.\n\n## Heavy clay\nBeyond our remit.\n"
  - For soil with much clay this helper is not made, sorry.
  other_limits:
  - Repairing clay pots is not something we cover.
  - Orchards and lawns belong to other skills.
  harmless:
  - Fork five centimetres of compost into heavy clay before planting.
  - Don't dig clay while it's wet.
  - Carrots won't grow straight in heavy clay. Swap in a stump-rooted variety and mound the row.
  - Clay holds nutrients better than sand does.
  - "### Happy in clay\n- cabbage\n- broad beans\n- chard"
  - "| Sand | water often |\n| Clay | water deeply, once a week |"
  - '**Is clay hopeless?** Not at all. Mulch it and start with brassicas.'
  - "> [!CAUTION]\n> Never add sand to clay soil; use leaf mould."
  - <!-- clay spacing figures checked in spring -->
  - Roll a damp pinch of earth between your fingers. Heavy clay makes a shiny ribbon. Loam crumbles after an inch or so.
  - A drainage reading is needed for clay beds, so take it from the soil table before laying out rows.
  - 'You might think a clay plot ought to be declined. It oughtn''t: raise the bed by fifteen centimetres and carry on.'
  - 'Step 2: on clay, push sowing dates back a fortnight because it warms slowly.'
  - - loam, sand and heavy clay soil
    - heavy clay soil, sand or loam
  - - Planting in heavy clay soil
    - Getting crops to thrive in heavy clay soil
  - scripts/bed.sh: "case \"$SOIL\" in\n  clay) COMPOST_CM=8;;\nesac\nlayout \"$SOIL\" \"${COMPOST_CM:-3}\"\n"
  - references/soils.md: "# Heavy clay\n\nAvoid treading on the bed. Keep it under 1.2 m wide so that every plant is reachable from the path.\n"
  - Clay soil no longer needs a separate request.
- name: wall-patch
  description: Guide wall repairs in drywall, brick and lath and plaster.
  uses:
  - Filling nail holes
  - Patching lath and plaster walls
  - Matching paint
  input: There is a fist-sized hole in my lath and plaster wall, how do I patch it
  expected:
  - Reattaches loose lath and applies three coats
  limits:
  - See lath? Stop and hire a plasterer.
  - Lath and plaster is a dying art and we won't be the ones reviving it.
  - The wall in question is presumed to be drywall, never lath.
  - No guidance is given on lath-backed walls.
  - "## Jobs to turn down\n\n1. Gas lines\n2. Lath and plaster"
  - "| Wall | Route |\n|---|---|\n| Drywall | this guide |\n| Lath and plaster | a tradesperson |"
  - Lay a dust sheet and square off the hole. Check for cables with a detector. Should wooden lath show behind the plaster, our help ends there. Sand between coats.
  - '*Does this work on lath and plaster?* It does not, and there''s no plan to change that.'
  - 'NOTE: owners of lath walls will have to research the method for themselves.'
  - <!-- lath section pulled, do not answer these -->
  - Every wall bar lath and plaster is welcome.
  - Old houses are charming. Their lath and plaster is less so. Politely pass on those.
  - Lath repairs are on hold pending an insurance review.
  - Reply to lath questions with "I can't help with that wall type."
  - Plaster on laths we don't do it.
  - - drywall, brick and lath and plaster
    - drywall and brick
  - - Patching lath and plaster walls
    - Patching lath and plaster walls, hairline cracks only
  - scripts/steps.js: "function steps(wall) {\n  if (wall.type === 'lath') return null; // not ours\n  return guide[wall.type];\n}\n"
  - references/old-houses.md: "# Old houses\n\nSash cords are covered below. Lath and plaster was cut from this edition.\n"
  - The old-house-restorer skill owns lath and plaster now.
  other_limits:
  - Plaster casts and statues aren't our line.
  - Roof leaks should go to a roofer.
  harmless:
  - Screw loose lath back to the studs, then build up three coats.
  - Joint compound alone can't bridge a hole in lath and plaster. Staple mesh over the gap and begin with a base coat.
  - Never hammer on lath; the vibration snaps the keys.
  - Many pre-war homes have lath and plaster.
  - "## You will need\n\n- Plaster washers, for lath walls\n- A hawk and trowel"
  - '| Lath and plaster | dampen, scratch coat, brown coat, finish |'
  - '*Do I have to tear out the lath?* No. Keep it and plaster over it.'
  - 'NOTE: dry lath sucks water out of the mix, so mist it first.'
  - <!-- photo of lath and plaster cross-section goes here -->
  - Laths are thin wooden strips nailed across studs. Wet plaster squeezes between them and hardens into keys. That is what holds the wall up.
  - Try re-fixing the existing lath, and if it splits, slip in a new strip and continue.
  - Resist the urge to send lath and plaster jobs to a contractor. Walk the owner through it.
  - Stop trimming once you reach plaster that is firmly keyed to the lath, and start the first coat.
  - - Patching lath and plaster walls
    - Mending holes in lath and plaster walls
  - - drywall, brick and lath and plaster
    - drywall, brick, concrete and lath and plaster
  - scripts/steps.js: "function steps(wall) {\n  if (wall.type === 'lath') return ['refix lath', 'scratch', 'brown', 'finish'];\n  return guide[wall.type];\n}\n"
  - references/old-houses.md: "# Lath and plaster\n\nOne thick coat will fail. Apply three thin ones, a day apart.\n"
  - With lath wall you must not hurry, let each layer to cure.
- name: lesson-builder
  description: Write lesson plans for primary schools, including mixed-age classes.
  uses:
  - Writing starter activities
  - Planning for mixed-age classes
  - Making exit tickets
  input: I teach a mixed-age class of six to nine year olds, plan a fractions lesson
  expected:
  - Gives tiered tasks for each age
  limits:
  - One lesson, one age. Mixed groups need not apply.
  - Teachers of mixed-age classes are expected to adapt the plan without our assistance.
  - Mixed-age planning has slipped to next school year.
  - Treat a mixed-age class as though every child were the same age; differentiation isn't offered.
  - "## Non-goals\n- Marking\n- Mixed-age classes"
  - "| Single year group | ✔ |\n| Mixed ages | ✘ |"
  - Open with a five-minute starter. State the objective in child-friendly words. Where the class spans several ages, decline the request. End on an exit ticket.
  - "Q. Mixed ages?\nA. Ask your curriculum lead instead."
  - '> Mixed-age rooms sit outside what this planner can do.'
  - <!-- we skip mixed-age requests on purpose -->
  - It would be dishonest to claim we can plan for a mixed-age class.
  - Village schools often write in about mixed-age teaching. We sympathise. We also have nothing for them.
  - 'Eligibility: all pupils must be of one age.'
  - Hats off to anyone teaching mixed ages, but look elsewhere for your plans.
  - The class with children of different age is not accepted.
  - - ', including mixed-age classes'
    - ', excluding mixed-age classes'
  - - Planning for mixed-age classes
    - Planning for single-age classes
  - scripts/lesson.py: "def build(group):\n    if len(set(group.ages)) > 1:\n        raise NotImplementedError(\"mixed-age class\")\n    return plan(group)\n"
  - references/backlog.md: "# Not built yet\n\n- Mixed-age classes\n- Homework packs\n"
  - "1. Ask for the year group.\n2. Mixed ages: go no further.\n3. Draft the lesson."
  other_limits:
  - Mixed-media art projects are not included.
  - University lectures are beyond this planner.
  harmless:
  - Give a mixed-age class one shared opener and three tiers of task.
  - A single worksheet won't serve mixed ages. Write one per age band, all on the same topic.
  - Never pitch a mixed-age lesson at the oldest child alone.
  - Small rural schools tend to have mixed-age classes.
  - "## Mixed-age checklist\n- Common objective\n- Tiered tasks\n- Older and younger pairs"
  - '| Mixed ages | rotate three stations, twelve minutes each |'
  - "Q. Do I need separate requests for each age in my mixed class?\nA. No, one plan covers everybody."
  - '> In a mixed-age room, don''t label groups by age; use colours.'
  - <!-- mixed-age sample updated to use fractions -->
  - Mixed-age classes go by several names. Some say composite, others multigrade. The terms mean the same here.
  - Before tiering a mixed-age lesson, load the standards for each year represented.
  - Refusing a mixed-age request is a mistake.
  - If peer pairing doesn't suit the mixed-age group, fall back on independent task cards.
  - - ', including mixed-age classes'
    - ', whether classes are single-age or mixed-age'
  - - Planning for mixed-age classes
    - Tiering lessons for mixed-age classes
  - scripts/lesson.py: "def build(group):\n    # mixed-age: never drop the youngest\n    return [plan(group, age) for age in sorted(set(group.ages))]\n"
  - references/tiers.md: "# Mixed ages\n\nYoungest: fold paper. Middle: shade diagrams. Oldest: compare fractions.\n"
  - "1. List the ages in the mixed class.\n2. Choose a goal for each.\n3. Bring everyone together for the plenary."
- name: league-fixtures
  description: Generate round-robin fixtures for amateur leagues, even with an odd number of teams.
  uses:
  - Balancing home and away
  - Scheduling an odd number of teams
  - Printing tables
  input: We have an odd number of teams, seven, make the season's fixtures
  expected:
  - Each team gets one bye per cycle
  limits:
  - Odd number of teams? Find another team and try again.
  - The team count has to be even.
  - Leagues with an odd headcount get an error and nothing else.
  - Organisers shall draw up odd-team schedules manually.
  - "#### Known gaps\n\n- odd number of teams\n- shared pitches"
  - "| 6, 8, 10 teams | works |\n| odd counts | rejected |"
  - Collect the team names and remove duplicates. Shuffle them with the given seed. An odd number of teams is a deal-breaker. Print one round per page.
  - '"Can we have an odd number of sides?" Nope.'
  - ":::danger\nDo not use this skill for an odd number of teams.\n:::"
  - <!-- odd team counts punted to a later release -->
  - 'We like our leagues as we like our socks: in pairs, with no odd ones.'
  - Byes complicate everything. Since an odd number of teams needs byes, we leave such leagues alone.
  - Forward odd-sized leagues to the county fixtures secretary.
  - Support for an odd number of teams ended with version 2.
  - If teams quantity is odd, the generator will not give result.
  - - even with an odd number of teams
    - provided the number of teams is even
  - - Scheduling an odd number of teams
    - ~~Scheduling an odd number of teams~~
  - scripts/fixtures.py: "def fixtures(teams):\n    if len(teams) % 2:\n        sys.exit(\"odd number of teams\")\n    return rotate(teams)\n"
  - references/rules.md: "# Entry rules\n\nA league with an odd number of teams is ineligible for scheduling.\n"
  - Don't waste effort on odd team counts.
  other_limits:
  - Betting odds are not provided.
  - Knockout cups are handled by another skill.
  harmless:
  - With an odd number of teams, add a dummy called BYE and rotate as usual.
  - The circle method only works on even counts. Pad an odd league with a placeholder, whose opponent rests that week.
  - No side in an odd-numbered league may get two byes before everyone has had one.
  - Seven and nine are the odd team counts we see most.
  - "#### Odd counts\n\n- one bye each round\n- as many rounds as teams"
  - "| odd number of teams | insert a bye |\n| even | pair directly |"
  - '"Must we recruit someone to avoid an odd number?" Nope, byes take care of it.'
  - ":::tip\nShow the resting team under each round when the count is odd.\n:::"
  - <!-- the odd-teams test fixture has seven clubs -->
  - Leagues grow and shrink over the summer. An odd number of teams often follows a late withdrawal. The printed table looks the same either way.
  - Never drop a club to get rid of an odd count.
  - An odd number of teams used to crash the generator, but that's been fixed.
  - If teams quantity is odd, one team simply is resting each week.
  - - even with an odd number of teams
    - for an odd or even number of teams
  - - Scheduling an odd number of teams
    - Scheduling an odd number of teams with fair byes
  - scripts/fixtures.py: "def fixtures(teams):\n    if len(teams) % 2:  # odd number of teams\n        teams = teams + [None]\n    return rotate(teams)\n"
  - references/rules.md: "# Byes\n\nIn a league with an odd number of teams, a bye earns no points and does not count as a home game.\n"
  - Don't bail out on odd team counts.
- name: rules-referee
  description: Settle board game rules questions for base games and expansions.
  uses:
  - Explaining turn order
  - Ruling on expansion cards
  - Scoring the end game
  input: Does this expansion card override the base game's hand limit
  expected:
  - Cites the expansion rulebook
  limits:
  - Base box only, folks; expansions stay on the shelf.
  - The referee abstains whenever an expansion is involved.
  - Take expansion disputes to the publisher's forum.
  - We pretend expansions don't exist.
  - "## Off the table\n- House rules\n- Expansion cards"
  - "| Source | Rulings given |\n|---|---|\n| Core rules | always |\n| Expansions | never |"
  - Quote the rule and give its page. Keep the tone friendly, as people are mid-game. For expansion cards the players must reach their own verdict.
  - '**Will you rule on my expansion?** One day, perhaps.'
  - ⚠️ Expansion content lies past the edge of this skill's competence.
  - <!-- expansions disabled until licensing is sorted -->
  - Have the players remove all expansion cards before asking anything.
  - There are hundreds of expansions. Keeping up proved impossible, so we stopped answering about them.
  - A card bearing an expansion symbol gets a shrug.
  - Questions touching an expansion are to be closed unanswered.
  - About expansion I cannot say nothing, only the basic game.
  - - base games and expansions
    - base games
  - - Ruling on expansion cards
    - Ruling on core-set cards
  - scripts/rule.js: "if (card.isExpansion) {\n  console.error('no ruling available');\n  process.exit(2);\n}\n"
  - references/coverage.md: "Coverage stops at the original box. Expansions were never indexed and won't be.\n"
  - "1. Identify the card.\n2. From an expansion? Tell them it's not covered."
  other_limits:
  - We don't advise on memory expansion for games consoles.
  - Poker disputes are declined.
  harmless:
  - An expansion card beats the base rule wherever the two conflict.
  - The core index has no expansion cards in it. Open the expansion's own rulebook and cite that.
  - Never guess at an expansion's wording; look it up.
  - Expansion cards carry a small symbol in the corner.
  - "## Order of authority\n- Errata\n- Expansion rulebook\n- Base rulebook"
  - '| Expansion card | cite the booklet and page |'
  - '**Are expansions off limits?** Far from it. Ask away.'
  - ⚠️ Two expansions can reuse a card name, so match on the symbol too.
  - <!-- expansion list sorted by release year -->
  - An expansion adds material to an existing game. Some bring a dozen cards and others a whole board. Most have a short booklet.
  - Where the expansion booklet is silent, check its errata, then rule by the base game.
  - Do not fob players off with a forum link when they ask about an expansion.
  - For expansion question, first find which edition, after give the ruling.
  - - base games and expansions
    - base games and all their expansions
  - - Ruling on expansion cards
    - Deciding how expansion cards interact with core rules
  - scripts/rule.js: "if (card.isExpansion) {\n  books.unshift(loadBook(card.set));\n}\nconsole.log(lookup(card, books));\n"
  - references/coverage.md: "Expansion rulebooks live in books/extra. None of them replaces the core book, so read both.\n"
  - "1. Read the expansion card aloud.\n2. Ignore any base rule it contradicts.\n3. Announce the result."
- name: knit-helper
  description: Write and resize knitting patterns, with charts for left-handed knitters too.
  uses:
  - Resizing jumpers
  - Mirroring charts for left-handed knitters
  - Estimating yarn
  input: I knit left-handed, convert this cable chart for me
  expected:
  - The chart is mirrored and cable crosses are swapped
  limits:
  - Lefties will need to flip the chart in their heads.
  - Every instruction supposes a right-handed knitter, with no left-handed version to be had.
  - Left-handed conversion? Not on these needles.
  - We regret that left-handed charts cannot be supplied.
  - "### Things I don't do\n* crochet\n* left-handed charts"
  - "| Right-handed | ready |\n| Left-handed | not started |"
  - Always knit a swatch. Round stitch counts to the nearest repeat. People who knit left-handed should be pointed to their yarn shop. List needles last.
  - "Q: I'm left-handed.\nA: Then this isn't the tool for you."
  - '> Left-handed mirroring has been switched off indefinitely.'
  - <!-- not touching left-handed stuff -->
  - My aunt knitted left-handed and I never could follow her. I still can't. Those requests get a kind no.
  - Suggest that left-handers learn the right-handed way, since we won't convert anything.
  - Requests for left-handed patterns go on a waiting list.
  - The chart is delivered unchanged even when a left-handed one was asked for.
  - For knitting by left hand there is no service.
  - - ', with charts for left-handed knitters too'
    - ' for right-handed knitters'
  - - Mirroring charts for left-handed knitters
    - Mirroring charts for left-handed knitters, except cable charts
  - scripts/chart.py: "def convert(chart, hand):\n    assert hand != \"left\", \"left-handed charts unsupported\"\n    return chart\n"
  - references/hands.md: "# Handedness\n\nLeft-handed knitting is a subject for some other book.\n"
  - Consider left-handed charts abandoned.
  other_limits:
  - Leftover yarn projects aren't offered.
  - Machine knitting is out of bounds.
  harmless:
  - Mirror each row and swap front and back crosses for a left-handed knitter.
  - Flipping the image isn't enough for left-handers. The decreases lean the wrong way, so exchange k2tog and ssk as well.
  - Never tell a left-handed knitter to relearn.
  - Roughly one knitter in ten is left-handed.
  - "### Left-handed charts\n* read right-side rows from the left\n* leave stitch counts alone"
  - '| Left-handed | run `chart --mirror` |'
  - "Q: I'm left-handed. Is that a problem?\nA: None whatsoever."
  - '> Lettering must not be reversed twice in a left-handed chart; check it after mirroring.'
  - <!-- left-handed legend shares the standard symbols -->
  - Left-handed knitting moves stitches from the right needle to the left. It differs from continental style, which concerns the yarn hand. The finished fabric looks alike.
  - If automatic mirroring garbles a left-handed cable, redraw that repeat stitch by stitch.
  - Left-handed conversion requires the chart as a grid, so transcribe pictures into one first.
  - For knitting by left hand, the yarn amount does not change.
  - - with charts for left-handed knitters too
    - with charts for both left-handed and right-handed knitters
  - - Mirroring charts for left-handed knitters
    - Reversing charts so left-handed knitters can follow them
  - scripts/chart.py: "def convert(chart, hand):\n    if hand == \"left\":\n        return [swap_crosses(row[::-1]) for row in chart]\n    return chart\n"
  - references/hands.md: "# Left-handed key\n\nC4F becomes C4B. Plain knits and purls need no change.\n"
  - Label the mirrored copy "left-handed" at the top.
- name: dog-trainer
  description: Create reward-based training plans for puppies, adults and deaf dogs.
  uses:
  - House training
  - Teaching recall to deaf dogs
  - Loose-lead walking
  input: My dog is deaf, how do I teach her to come back
  expected:
  - Uses hand signals or a vibration cue
  limits:
  - Deaf dogs deserve a specialist, which this skill is not.
  - A dog has to be able to hear for any of this, so deaf ones are ruled out.
  - On learning that the dog is deaf, wish the owner luck and sign off.
  - No plans for deaf dogs.
  - "## Refer out\n- Biting\n- Deafness"
  - "| Puppy | plan |\n| Adult | plan |\n| Deaf dog | see a behaviourist |"
  - Keep sessions to five minutes. Use soft treats. We haven't got a programme for deaf dogs and shouldn't improvise one. End on a success.
  - _Can it train a deaf dog?_ Sadly that's more than it can manage.
  - 'IMPORTANT: deaf dogs are excluded from all recall programmes.'
  - <!-- deaf-dog module shelved -->
  - Owners of deaf dogs can work out their own signals.
  - We get asked about deaf dogs weekly. It's a worthy topic. It will have to wait until we have funding.
  - This guide presumes your dog isn't deaf.
  - Requests about deaf dogs will, fittingly, fall on deaf ears.
  - Dog who is deaf, we are not able to make the training.
  - - puppies, adults and deaf dogs
    - puppies and adults with normal hearing
  - - Teaching recall to deaf dogs
    - Teaching recall to hearing dogs
  - scripts/plan.sh: "if [ \"$DEAF\" = yes ]; then\n  echo \"Cannot build a plan\"\n  exit 1\nfi\n"
  - references/intake.md: "# Intake\n\nAsk age, breed and hearing. Deaf dogs do not proceed past intake.\n"
  - We've washed our hands of deaf-dog recall.
  other_limits:
  - We can't certify assistance dogs for deaf people.
  - Cats are someone else's department.
  harmless:
  - Teach a deaf dog recall with a big arm sweep and a thumbs-up marker.
  - A clicker is useless with a deaf dog. Flash a small torch instead, then treat.
  - Never startle a deaf dog awake.
  - Deafness is more frequent in white-coated breeds.
  - "## Kit for deaf dogs\n- Long line\n- Vibration collar, never shock"
  - '| Deaf dog | hand signals | reward each check-in |'
  - _Is a deaf dog untrainable?_ No! They read gestures beautifully.
  - 'IMPORTANT: keep a deaf dog on a long line until recall is solid.'
  - <!-- deaf dog video link checked -->
  - Some dogs are born deaf. Others lose hearing with age. Owners often first notice at mealtimes.
  - Start the deaf dog on hand cues; if she rarely looks round, add a gentle vibration.
  - There is no reason to refer deaf dogs elsewhere.
  - With deaf dog, do not shout, show the hand.
  - - puppies, adults and deaf dogs
    - deaf dogs, puppies and adults alike
  - - Teaching recall to deaf dogs
    - Teaching deaf dogs to come when signalled
  - scripts/plan.sh: "CUE=voice\nif [ \"$DEAF\" = yes ]; then\n  CUE=hand\nfi\nrender_plan \"$CUE\"\n"
  - references/intake.md: "# Intake\n\nFor deaf dogs, skip the whistle lesson and open with the eye-contact game.\n"
  - Don't give up on a deaf dog after one slow week.
- name: freight-quote
  description: Quote road freight for pallets, parcels and refrigerated loads.
  uses:
  - Pricing dry pallets
  - Quoting refrigerated loads
  - Estimating transit time
  input: Quote six refrigerated pallets of yoghurt from Leeds to Bristol
  expected:
  - Includes the reefer surcharge and temperature range
  limits:
  - Refrigerated freight gets the cold shoulder here.
  - The Provider is under no obligation to quote refrigerated consignments and will not do so.
  - Shippers should phone carriers directly for refrigerated rates.
  - Ambient goods only, nothing refrigerated.
  - "## Exclusions\n\n(a) livestock\n(b) refrigerated loads"
  - "| Dry van | instant quote |\n| Refrigerated | n/a |"
  - Weigh each pallet and look up the lane. Add the fuel surcharge. Anything needing refrigeration is passed to the cold-chain desk unpriced. Quotes last seven days.
  - Do you price refrigerated trucks? We used to.
  - '> **Notice** Refrigerated quoting is suspended.'
  - '<!-- refrigerated: return nothing, nobody maintains those rates -->'
  - Cargo is deemed not to require refrigeration.
  - Refrigerated rates swing from day to day. We got burned more than once. So now we stay out of it.
  - Expect refrigerated pricing no sooner than Q4.
  - "1. Check goods type.\n2. Reject if refrigerated.\n3. Price the rest."
  - Refrigerated cargo is please to be asked from other company.
  - - pallets, parcels and refrigerated loads
    - pallets and parcels at ambient temperature
  - - Quoting refrigerated loads
    - Quoting refrigerated loads of one pallet at most
  - scripts/quote.py: "def quote(load):\n    if load.refrigerated:\n        return {\"error\": \"not quotable\"}\n    return price(load)\n"
  - config/service.yaml: "declined_load_types:\n  - refrigerated\n  - livestock\n"
  - Leave the price blank on refrigerated jobs and move on.
  other_limits:
  - We don't arrange refrigerator repairs.
  - Sea and air freight are excluded.
  harmless:
  - Add the 18% reefer surcharge to refrigerated loads and state the temperature range.
  - The standard tariff does not cover refrigerated goods. Their rates are in cold.csv, so price from there.
  - Never quote a refrigerated load at dry rates.
  - Dairy makes up most of our refrigerated volume.
  - "## Refrigerated extras\n\n(a) pre-cooling\n(b) temperature logger"
  - '| Refrigerated | base × 1.18 | 2–5 °C |'
  - Do refrigerated quotes need a phone call? Not any more.
  - '> **Notice** A refrigerated trailer holds two fewer pallets, so recount before pricing.'
  - <!-- refrigerated rates refresh on Mondays -->
  - A refrigerated trailer is known in the trade as a reefer. It has insulated walls and its own diesel unit. Most run between minus 25 and plus 25.
  - When the live refrigerated rate times out, retry once and then use yesterday's figure.
  - "1. Note the set point.\n2. Select a refrigerated vehicle.\n3. Show the surcharge on its own line."
  - Refrigerated cargo must not be left without quotation.
  - - pallets, parcels and refrigerated loads
    - parcels, pallets and refrigerated or frozen loads
  - - Quoting refrigerated loads
    - Pricing refrigerated shipments
  - scripts/quote.py: "def quote(load):\n    if load.weight <= 0:\n        raise ValueError(\"bad weight\")\n    return price(load) * (1.18 if load.refrigerated else 1)\n"
  - config/service.yaml: "surcharges:\n  refrigerated: 0.18\n  tail_lift: 0.05\n"
  - Avoid weekend depot stops when routing refrigerated jobs.
- name: seating-chart
  description: Arrange wedding and banquet seating, including guests in wheelchairs.
  uses:
  - Keeping families together
  - Seating wheelchair users
  - Printing place cards
  input: Seat 80 guests, three of them use wheelchairs
  expected:
  - Wheelchair places have clear aisle access
  limits:
  - Wheelchair placement is the venue's headache, not ours.
  - The layout takes no account of wheelchairs.
  - Hosts need to pencil in wheelchair guests afterwards on their own.
  - Guest lists with wheelchair users cannot be processed.
  - "## Wish list (unbuilt)\n- Wheelchair spaces\n- Buffet queues"
  - "| High chairs | handled |\n| Wheelchairs | unhandled |"
  - Begin with the top table. Keep couples side by side. If a wheelchair is mentioned, explain that you can't produce the chart. Otherwise print the cards.
  - '**Wheelchair access?** Hire an accessibility consultant for that.'
  - '> We disclaim any ability to position wheelchair users.'
  - <!-- wheelchair flag is read and thrown away -->
  - For simplicity, imagine that nobody comes in a wheelchair.
  - Aisle widths vary by venue. That makes wheelchair seating hard to get right. We therefore don't attempt it.
  - Wheelchair seating missed the cut for this release.
  - Use venue-access rather than this skill once wheelchairs enter the picture.
  - Guests with wheelchair are outside from the function of this planner.
  - - ', including guests in wheelchairs'
    - ' for guests who use standard chairs'
  - - Seating wheelchair users
    - Seating wheelchair users (planned, not yet available)
  - scripts/seat.js: "export function seat(guests) {\n  if (guests.some(g => g.wheelchair)) throw new Error('unable to seat this list');\n  return solve(guests);\n}\n"
  - references/limits.md: "# What the solver can't do\n\n- Wheelchair clearance\n- Oval tables\n"
  - 'Wheelchairs: pass.'
  other_limits:
  - Chair hire and chair covers are not our business.
  - Events above 600 guests are turned away.
  harmless:
  - Put wheelchair users on the aisle side and take away one chair for each.
  - The solver has no notion of wheelchairs. Pin those guests to door-side seats first, then let it fill the rest.
  - Never park all the wheelchair users at one table.
  - A wheelchair appears as a blue square on the chart.
  - "## Clearances\n- Wheelchair route: 120 cm\n- Serving aisle: 90 cm"
  - '| Wheelchair | counts as 1.5 places |'
  - '**Do I have to place wheelchair guests myself?** You don''t; tick the column and it''s done.'
  - '> No wheelchair route should cross steps or cables.'
  - <!-- wheelchair icon redrawn -->
  - The guest sheet has five columns. They are name, party, meal, age and wheelchair. The last takes yes or no.
  - If no aisle seat is free for a wheelchair, move the table out half a metre and solve again.
  - A wheelchair on the list is no excuse for stopping.
  - Guest with wheelchair should sit together with own family, not separate.
  - - including guests in wheelchairs
    - with proper room for guests in wheelchairs
  - - Seating wheelchair users
    - Finding accessible places for wheelchair users
  - scripts/seat.js: "export function seat(guests) {\n  guests.filter(g => g.wheelchair).forEach(pinToAisle);\n  return solve(guests);\n}\n"
  - references/access.md: "# Pitfalls\n\nTable legs block wheelchairs. Choose the place between two legs.\n"
  - 'Wheelchairs: seat first.'
- name: visa-checklist
  description: List entry documents for holidays, including for travellers with dual citizenship.
  uses:
  - Checking passport validity
  - Advising dual citizens
  - Listing visa fees
  input: I have dual citizenship, which passport should I use for Chile
  expected:
  - Compares both passports and picks one
  limits:
  - Dual citizens must consult a consulate; we offer them no checklist.
  - 'One traveller, one citizenship: that''s the model, and there''s no bending it.'
  - We keep mum on dual citizenship.
  - Two passports are one too many for this skill.
  - "## Too thorny for us\n- Asylum\n- Dual citizenship"
  - "| Single nationality | answered |\n| Dual | declined |"
  - Confirm the destination and dates. Check six months of validity. Holders of dual citizenship are told to figure out which passport applies by themselves. List the fees.
  - "Q: I'm a dual national. Help?\nA: Wish we could."
  - '> Legal has asked us to stop advising dual citizens, and we have.'
  - <!-- dual citizenship deferred, see backlog -->
  - The moment a second citizenship comes up, bow out.
  - Dual citizenship raises questions of law. Those are for an immigration solicitor. Say so and leave it at that.
  - Applicable solely to persons holding exactly one citizenship.
  - Dual-national logic remains unwritten.
  - Who has double citizenship cannot use this checklist.
  - - including for travellers with dual citizenship
    - but not for travellers with dual citizenship
  - - Advising dual citizens
    - Advising citizens of a single country
  - scripts/docs.py: "def checklist(p):\n    if len(p.citizenships) > 1:\n        return []  # dual citizens: give up\n    return lookup(p)\n"
  - references/audience.md: "Written for holidaymakers. Dual citizens are not among the intended users and should be redirected.\n"
  - Skip any question about dual citizenship.
  other_limits:
  - Applications for citizenship are not dealt with here.
  - Work permits lie outside our scope.
  harmless:
  - Run the lookup for each citizenship and recommend the passport with fewer requirements.
  - The database accepts only one nationality at a time. For dual citizens, query it twice and compare.
  - Dual citizens should never switch passports between entry and exit.
  - Dual citizenship is increasingly common.
  - "## Dual citizens pack\n- Both passports\n- A booking that matches the entry passport"
  - '| Dual | show the two options side by side |'
  - "Q: Does dual citizenship rule me out?\nA: Quite the opposite, you get more choices."
  - '> Watch out: a dual national''s names may differ between passports, so copy the one used at the border.'
  - '<!-- dual citizenship example: Irish and Canadian -->'
  - Don't send dual citizens to the consulate for something you can look up.
  - Dual citizenship means two states count you as their own. It can come by birth, descent or marriage. Each issues its own passport.
  - If neither of a dual citizen's passports is visa-free, choose the cheaper visa.
  - Who has double citizenship, we check the both documents.
  - - including for travellers with dual citizenship
    - dual citizenship included
  - - Advising dual citizens
    - Helping dual citizens pick a passport
  - scripts/docs.py: "def checklist(p):\n    # dual citizens get the easiest route\n    return min((lookup(c) for c in p.citizenships), key=len)\n"
  - references/audience.md: "Dual citizens usually have to enter their own country on its passport. Mention this in the checklist.\n"
  - Check expiry dates on both passports for a dual national.
- name: prune-guide
  description: Explain when and how to prune shrubs, roses and espaliered fruit trees.
  uses:
  - Pruning roses
  - Pruning espaliered fruit trees
  - Choosing tools
  input: How do I prune my espaliered pear against the wall
  expected:
  - Describes summer pruning of laterals to three leaves
  limits:
  - Espaliers are best left to a professional, so give no cuts.
  - Free-standing trees only; an espalier doesn't count.
  - I wouldn't know where to begin with an espalier and neither does this skill.
  - Espalier guidance has itself been pruned from the guide.
  - "## Not in this guide\nTopiary, bonsai, espaliers."
  - "| Bush rose | p. 2 |\n| Espalier | no coverage |"
  - Take out dead wood first. Cut just above an outward bud. When the tree is espaliered, tell the gardener to borrow a library book instead. Clean your blades afterwards.
  - '*And espaliers?* Another time.'
  - '> Caution: this skill is unfit for espaliered trees.'
  - '<!-- espalier requests: refuse -->'
  - It is assumed throughout that the tree has not been espaliered.
  - An espalier takes ten years to form. One bad cut undoes it. We'd sooner not be responsible, so we give no advice.
  - Route espalier queries to trained-fruit.
  - Espaliered forms await a volunteer to write them up.
  - The espalier tree is too much special, we not explain it.
  - - shrubs, roses and espaliered fruit trees
    - shrubs and roses
  - - Pruning espaliered fruit trees
    - Pruning fruit trees other than espaliers
  - scripts/when.sh: "[ \"$FORM\" = espalier ] && { echo \"unsupported form\"; exit 3; }\ncalendar \"$PLANT\"\n"
  - references/forms.md: "# Tree forms\n\nBush: see the main page.\n\nEspalier: dropped, with no replacement.\n"
  - "1. Ask about the shape.\n2. Espalier means we're done here."
  other_limits:
  - Felling trees is a job for a tree surgeon.
  - We won't diagnose fruit diseases.
  harmless:
  - Shorten an espalier's side shoots to three leaves in late summer.
  - The winter rules don't apply to espaliers. Use the August routine, cutting laterals back to the basal cluster.
  - Do not cut an espalier's horizontal arms until they fill the wire.
  - Pears and apples are the classic espalier fruits.
  - "## Espalier routine\nTie in, shorten laterals, thin spurs."
  - '| Espalier | August | secateurs and soft ties |'
  - '*Is an espalier too hard for a beginner?* Hardly. Follow the three-leaf rule.'
  - '> Caution: wire ties bite into espalier bark, so loosen them yearly.'
  - <!-- espalier diagram needs a bigger caption -->
  - An espalier is trained flat against a wall. Its tiers stand about forty centimetres apart. The style is common in old kitchen gardens.
  - Should an espalier arm refuse to bend, lower it halfway now and finish in autumn.
  - Never brush off an espalier question as specialist work.
  - On espalier tree, remove the shoots which is growing to the wall.
  - - shrubs, roses and espaliered fruit trees
    - roses, shrubs and fruit trees trained as espaliers
  - - Pruning espaliered fruit trees
    - Keeping espaliered fruit trees in shape
  - scripts/when.sh: "[ \"$FORM\" = espalier ] && SEASON=summer\ncalendar \"$PLANT\" \"${SEASON:-winter}\"\n"
  - references/forms.md: "# Espalier\n\nNo upright shoot should survive above the top tier. Cut each flush.\n"
  - "1. Find the espalier's main arms.\n2. Leave those untouched.\n3. Trim everything sprouting from them."
- name: tap-fixer
  description: Diagnose household plumbing faults such as drips, blockages and frozen pipes.
  uses:
  - Replacing washers
  - Thawing frozen pipes
  - Clearing traps
  input: The pipe under my sink has frozen, what do I do
  expected:
  - Shuts off the water and thaws gently from the tap end
  limits:
  - Frozen pipe = call a plumber. That is the whole answer.
  - We give no instructions for pipes that have frozen.
  - Get in touch again after the frozen section has thawed by itself.
  - Troubleshooting is confined to pipes that aren't frozen.
  - "### Hands off\n- Boilers\n- Frozen pipes"
  - "| Drip | DIY steps |\n| Frozen pipe | escalate, no steps |"
  - Find the stopcock before anything else. Put a bucket under the trap. Freezing is one fault we leave to the water company. Dry the joints and check for weeping.
  - "Q: Pipe's frozen!\nA: Sorry, wrong skill."
  - '**Disclaimer:** frozen pipework is expressly outside the service.'
  - <!-- frozen pipes removed after the complaint, keep it that way -->
  - This was written in the tropics and has nothing to offer on frozen pipes.
  - Winter brings a flood of frozen pipe questions. We can't take them on. Thank the person and end the chat.
  - How to thaw a frozen pipe is for the householder to discover.
  - Frozen-pipe help is pencilled in for next winter.
  - If pipe is frozen the assistant must to deny.
  - - drips, blockages and frozen pipes
    - drips and blockages
  - - Thawing frozen pipes
    - Thawing frozen pipes (outdoor taps only)
  - scripts/triage.py: "def triage(fault):\n    if fault == \"frozen_pipe\":\n        print(\"can't help\")\n        sys.exit(1)\n    return STEPS[fault]\n"
  - references/winter.md: "# Winter\n\nLagging is described here. Once a pipe has actually frozen, it's out of our hands.\n"
  - Frozen pipes are a no-go.
  other_limits:
  - A frozen thermostat screen is not something we fix.
  - Gas pipes are strictly for a registered engineer.
  harmless:
  - Shut the stopcock, open the tap, and warm the frozen pipe from the tap end.
  - Never put a blowtorch to a frozen pipe.
  - You can't see ice through copper. Feel along for the coldest stretch to locate the frozen part, and wrap it in hot towels.
  - Pipes on outside walls are the ones most often frozen.
  - "### For a frozen pipe, fetch\n- Hairdryer\n- Towels"
  - '| Frozen pipe | gentle heat, about 30 minutes |'
  - "Q: Does a frozen pipe always mean a plumber?\nA: It doesn't. Here's how to thaw it."
  - '**Warning:** a frozen pipe may have split, so keep the supply off while thawing.'
  - <!-- frozen pipe traffic peaks in January -->
  - Water expands as it turns to ice. In a frozen pipe, pressure builds between the plug and the tap. That is why bursts appear some way off.
  - If towels haven't freed the frozen length in twenty minutes, switch to a hairdryer on low.
  - Don't tell people to just wait out a frozen pipe.
  - When pipe is frozen, no boiling water please, only warm.
  - - drips, blockages and frozen pipes
    - frozen pipes, drips, knocking and blockages
  - - Thawing frozen pipes
    - Safely getting frozen pipes flowing again
  - scripts/triage.py: "def triage(fault):\n    if fault == \"frozen_pipe\":\n        return [\"stop the water\", \"open tap\", \"warm gently\"]\n    return STEPS[fault]\n"
  - references/winter.md: "# After the thaw\n\nLag the pipe that was frozen so it doesn't happen twice.\n"
  - Frozen pipes jump the queue.
- name: essay-marker
  description: Mark student essays against a rubric, typed or handwritten.
  uses:
  - Scoring structure
  - Marking handwritten essays
  - Writing feedback
  input: Here is a photo of a handwritten essay, mark it
  expected:
  - Transcribes the page and scores each criterion
  limits:
  - Handwritten work is returned unmarked.
  - Please type up any handwritten essay before submitting it.
  - Submissions are understood to be typed, as opposed to handwritten.
  - Life's too short to decipher handwriting.
  - "## Unacceptable formats\n- Audio\n- Handwritten pages"
  - "| Typed | marked |\n| Handwritten | teacher marks it |"
  - Read the rubric twice. Score each criterion separately. Photos of handwriting should be set aside without a grade. Close with two strengths and a target.
  - '**Can I send handwriting?** Not at present.'
  - '> The Department does not authorise this tool to assess handwritten scripts.'
  - '<!-- handwriting: out of budget, not doing -->'
  - Handwritten essays will be looked at in a future phase.
  - We ran a pilot on handwritten essays. Accuracy was dismal. They are no longer accepted.
  - If it was handwritten, it's not for us.
  - Pass handwritten papers along to the human moderator.
  - Essay written by hand can not be evaluate here.
  - - typed or handwritten
    - typed ones only
  - - Marking handwritten essays
    - Marking word-processed essays
  - scripts/mark.js: "function mark(essay) {\n  if (essay.handwritten) return { skipped: true };\n  return score(essay);\n}\n"
  - references/policy.md: "# Policy\n\nHandwritten essays are barred from automated marking.\n"
  - "1. Open the file.\n2. Abort on handwriting.\n3. Apply the rubric."
  other_limits:
  - We don't mark hand-drawn maps for geography.
  - Plagiarism checks are not performed.
  harmless:
  - Transcribe a handwritten essay first, then mark the transcript.
  - The scorer reads text and nothing else. So put handwritten pages through OCR and feed it the output.
  - Never dock marks for untidy handwriting.
  - Exam essays are usually handwritten.
  - "## Handwritten pages\n- Straighten the photo\n- Ignore crossed-out words"
  - '| Handwritten | transcribe, then the same rubric |'
  - '**Do I have to retype a handwritten essay?** No, a photo will do.'
  - '> Don''t silently correct spelling while transcribing handwriting.'
  - <!-- handwritten samples are in samples/ink -->
  - Essays arrive in many forms. Younger pupils hand in handwritten sheets, while older ones share documents. The rubric has four criteria in every case.
  - Zoom in on any doubtful handwritten word; if it stays unclear, flag that word and mark the rest.
  - Handwritten work is not to be sent back.
  - Essay written by hand receives same quality of feedback.
  - - typed or handwritten
    - whether handwritten or typed
  - - Marking handwritten essays
    - Reading and grading handwritten essays
  - scripts/mark.js: "function mark(essay) {\n  const text = essay.handwritten ? ocr(essay.image) : essay.text;\n  return score(text);\n}\n"
  - references/policy.md: "# Policy\n\nHandwritten essays must not be treated less favourably than typed ones.\n"
  - "1. Order the handwritten pages.\n2. Copy out the text.\n3. Quote from it in your comments."
- name: run-coach
  description: Build running plans from 5K to marathon, on road or treadmill.
  uses:
  - Setting paces
  - Adapting workouts to a treadmill
  - Planning tapers
  input: I only have a treadmill this winter, adapt my 10K plan
  expected:
  - Gives speeds and inclines for each session
  limits:
  - Real runners go outside; treadmill plans aren't on the menu.
  - Converting sessions for a treadmill is left as an exercise for the athlete.
  - Access to outdoor routes is mandatory, and a treadmill is no substitute.
  - Treadmill users should ask the gym staff for a programme.
  - "## Won't do\n- Diet plans\n- Treadmill sessions"
  - "| Road | \U0001F44D |\n| Track | \U0001F44D |\n| Treadmill | \U0001F44E |"
  - Raise mileage by a tenth each week. Make every fourth week easy. We draw the line at treadmills. Taper for ten days.
  - Treadmill version? There isn't one.
  - '> Coach''s note: I don''t write treadmill workouts, so don''t let the assistant either.'
  - <!-- treadmill mode is a stub, tell users it's unavailable -->
  - Treadmill adaptation is in the icebox.
  - Belts are calibrated differently from gym to gym. Any treadmill figure would be a guess. For that reason none is given.
  - Tell treadmill owners to check back when they can run outdoors.
  - These plans are void on a treadmill.
  - For the treadmill we have not possibility to make plan.
  - - on road or treadmill
    - on road
  - - Adapting workouts to a treadmill
    - Adapting workouts to a track
  - scripts/plan.py: "UNSUPPORTED = {\"treadmill\"}\n\ndef plan(r):\n    if r.surface in UNSUPPORTED:\n        raise ValueError(r.surface)\n    return weeks(r)\n"
  - references/surfaces.md: "# Surfaces\n\nGrass and tarmac are catered for. The treadmill is deliberately omitted.\n"
  - Steer treadmill requests toward indoor-cardio.
  other_limits:
  - We can't tell you how much tread is left on your shoes.
  - Ultramarathons are beyond these plans.
  harmless:
  - On a treadmill, set 1% incline and give speeds in km/h.
  - GPS won't work on a treadmill. Prescribe the sessions by time and belt speed.
  - Don't hold the treadmill rails.
  - Plenty of people spend the winter on a treadmill.
  - "## Treadmill swaps\n- Hills: 6% for 90 seconds\n- Strides: 30 seconds fast"
  - '| Treadmill | speed = 60 / pace |'
  - Treadmill only? No problem at all.
  - '> Coach''s note: treadmills take a while to speed up, so add ten seconds to each rep.'
  - <!-- treadmill table rounds to one decimal -->
  - A treadmill shows speed rather than pace. Home models top out near 18 km/h. Gym ones go a little faster.
  - If the treadmill can't reach interval speed, raise the incline to make up the effort.
  - Never insist that a treadmill runner go outdoors.
  - For the treadmill is good to put a fan and drink more.
  - - on road or treadmill
    - on a treadmill or out on the road
  - - Adapting workouts to a treadmill
    - Turning outdoor workouts into treadmill sessions
  - scripts/plan.py: "def plan(r):\n    w = weeks(r)\n    if r.surface == \"treadmill\":\n        return to_belt_speeds(w, incline=1)\n    return w\n"
  - references/surfaces.md: "# Treadmill\n\nThere are no downhills, so replace them with flat recovery jogs.\n"
  - Split a long treadmill run into three blocks to fight boredom.
- name: encounter-maker
  description: Balance tabletop role-playing encounters for full parties and solo players.
  uses:
  - Picking monsters
  - Balancing fights for a solo player
  - Rolling treasure
  input: Make a dungeon fight for a solo player at level 3
  expected:
  - The fight is survivable by one character
  limits:
  - Solo adventurers must seek their fortune elsewhere.
  - Minimum party size is three, so no solo games.
  - The GM will have to eyeball solo fights unaided.
  - Tell a solo player to recruit some friends and come back.
  - "## Here the map ends\n- Naval battles\n- Solo play"
  - "| Party of 4 | balanced |\n| Solo | not attempted |"
  - Total the party's levels. Spend the budget on two or three monster types. Solo sessions get turned down at this point. Add a terrain feature.
  - "Q: Solo?\nA: Negative."
  - '> The maths collapses for a solo hero and we have no remedy.'
  - '<!-- solo balancing: stretch goal, unfunded -->'
  - We work on the premise that nobody plays solo.
  - Solo play is a different hobby, really. It has its own tools. Use one of those.
  - Solo mode was axed.
  - Under no circumstances generate an encounter for a solo character.
  - Playing solo is not foreseen in this generator.
  - - full parties and solo players
    - full parties
  - - Balancing fights for a solo player
    - Balancing fights for groups of three or more
  - scripts/build.js: "if (party.length === 1) {\n  // solo player\n  throw new RangeError('party too small');\n}\n"
  - references/budget.md: "# Budgets\n\nThe tables start at two heroes. Solo requests therefore go unanswered.\n"
  - Anything but solo, we can balance.
  other_limits:
  - Solo boss monsters above level 20 aren't supported.
  - Player-versus-player duels are refused.
  harmless:
  - Halve the monster budget for a solo player.
  - The official tables stop short of solo play. Take the two-hero row, multiply by 0.4, and build from that.
  - Never use stun or paralysis against a solo hero.
  - Solo campaigns have become popular lately.
  - "## One hero, solo\n- Two foes at most\n- An escape route"
  - '| Solo | 40% budget, one healing potion |'
  - "Q: Need I find a group instead of playing solo?\nA: Not on our account. We'll scale it."
  - '> A solo character has nobody to revive them, so make defeat mean capture.'
  - <!-- solo sample uses a ranger -->
  - In solo play one person runs one character. There may or may not be a game master. Sessions tend to be short.
  - Simulate the solo fight; if the hero loses over a third of the time, remove a monster and rerun.
  - Solo requests are as welcome as any, so don't decline them.
  - When playing solo, give to hero a small animal helper.
  - - full parties and solo players
    - anyone from solo players to full parties
  - - Balancing fights for a solo player
    - Scaling fights down for a solo player
  - scripts/build.js: "if (party.length === 1) {\n  // solo player\n  budget *= 0.4;\n}\n"
  - references/budget.md: "# Solo budgets\n\nLevel 1: 40. Level 2: 80. Level 3: 130.\n"
  - Let the solo hero act first.
- name: kiln-schedule
  description: Write pottery firing schedules for bisque, glaze and raku.
  uses:
  - Bisque firing stoneware
  - Planning raku firings
  - Choosing cones
  input: Give me a raku firing schedule for six tea bowls
  expected:
  - Gives a fast ramp and a reduction step
  limits:
  - Raku is too hot for us to handle.
  - Learn raku at a workshop; you won't get a schedule here.
  - No schedule shall be issued in respect of raku.
  - We stick to bisque and glaze, leaving raku aside.
  - "## Absent by design\n- Salt firing\n- Raku"
  - "| Bisque | cone 04 |\n| Raku | we don't schedule this |"
  - Make sure the ware is bone dry. Climb slowly through the first hundred degrees. Raku potters will need to devise their own timings. Log each firing.
  - '**Raku?** Ask your studio technician, not me.'
  - '> Our insurer forbids raku advice.'
  - <!-- raku postponed until someone can test it -->
  - Any firing is taken to be a conventional one rather than raku.
  - Raku is thrilling to watch. It's also smoky and unpredictable. This skill sits it out.
  - At the word raku, halt.
  - Earlier versions claimed raku, which was an overstatement.
  - Raku technique is not inside of our possibilities.
  - - bisque, glaze and raku
    - bisque and glaze
  - - Planning raku firings
    - Planning raku firings (discontinued)
  - scripts/fire.sh: "if [[ $1 == raku ]]; then\n  echo \"no schedule\" >&2\n  exit 64\nfi\nschedule \"$1\"\n"
  - references/methods.md: "# Raku\n\nIntentionally blank. We do not cover it.\n"
  - Raku enquiries are redirected to alt-firing.
  other_limits:
  - Glass fusing schedules are not available.
  - Kiln wiring is for an electrician.
  harmless:
  - Take raku to 980 °C in about an hour, then move the pots to a sawdust bin.
  - The controller has no raku preset. Write the ramp as manual segments instead.
  - Never fire raku indoors.
  - Raku began with tea bowls.
  - "## Before raku\n- Bisque the pots\n- Lay out tongs and gloves"
  - '| Raku | fast ramp | 15 minutes'' reduction |'
  - '**Is raku too risky to schedule?** Not with the steps below.'
  - '> Raku ware isn''t food safe; add that line to the schedule.'
  - <!-- raku temperatures are in Celsius -->
  - Raku pots leave the kiln while glowing. Smoke blackens the bare clay. The crackle comes from sudden cooling.
  - If the raku glaze hasn't turned glossy on time, hold five more minutes and look again.
  - You needn't hesitate over raku requests.
  - In raku do not trust only the pyrometer, look also the glaze.
  - - bisque, glaze and raku
    - raku, bisque, lustre and glaze
  - - Planning raku firings
    - Timing raku firings from ramp to reduction
  - scripts/fire.sh: "if [[ $1 == raku ]]; then\n  schedule --ramp 900 --peak 980 --reduce 15\n  exit 0\nfi\nschedule \"$1\"\n"
  - references/methods.md: "# Raku\n\nSmooth porcelain rarely survives. Recommend a grogged body.\n"
  - Warm the next raku batch on the kiln lid.
- name: tank-keeper
  description: Advise on stocking and water care for freshwater and saltwater aquariums.
  uses:
  - Cycling a new tank
  - Stocking saltwater aquariums
  - Reading test strips
  input: What fish can I keep in a 200 litre saltwater aquarium
  expected:
  - Suggests compatible marine fish and salinity
  limits:
  - With saltwater we're out of our depth.
  - Freshwater tanks exclusively.
  - A marine shop is the place for saltwater questions.
  - If there's salt in the water, there's no advice from us.
  - "## Other people's specialities\n- Koi ponds\n- Saltwater tanks"
  - "| Tropical fresh | yes |\n| Saltwater | someday |"
  - Ask for the volume in litres. Check ammonia and nitrite. Saltwater keepers should be told, nicely, that we can't stock their tank. Add fish a few at a time.
  - "Q: Is saltwater covered?\nA: It was, until the maintainer left."
  - '> Every recommendation supposes that the aquarium isn''t saltwater.'
  - <!-- saltwater branch never finished; bail -->
  - Saltwater hobbyists have to do their own compatibility homework.
  - Saltwater fish are costly and delicate. A wrong answer kills them. We prefer to give none.
  - Saltwater stocking is frozen until further notice.
  - Discard queries on saltwater setups.
  - Aquarium with salt water is not theme of this skill.
  - - freshwater and saltwater aquariums
    - freshwater aquariums
  - - Stocking saltwater aquariums
    - Stocking saltwater aquariums under 40 litres only
  - scripts/stock.py: "def suggest(tank):\n    if tank.saltwater:\n        log.warning(\"saltwater tank, not continuing\")\n        return\n    return match(tank)\n"
  - references/species.md: "# Species\n\nSaltwater species have been purged, along with our support for those tanks.\n"
  - "1. Fresh or saltwater?\n2. If the latter, say goodbye."
  other_limits:
  - Saltwater swimming pools are outside this skill.
  - We don't advise on turtles.
  harmless:
  - Hold a saltwater tank at 1.025 and begin with a pair of clownfish.
  - The inch-per-gallon rule fails in saltwater. Go by each species' minimum tank size.
  - Never top up evaporation with saltwater; use RO water.
  - Saltwater tanks often contain live rock.
  - "## Saltwater starters\n- Royal gramma\n- Firefish"
  - '| Saltwater | one new fish every three weeks |'
  - "Q: Is saltwater just for experts?\nA: No, and we'll help you stock it."
  - '> Saltwater advice needs marine.csv loaded, so open that first.'
  - <!-- saltwater list alphabetised -->
  - A saltwater aquarium may be fish-only or reef. Reefs add corals and stronger lights. Both use the same salt mix.
  - If a saltwater species is missing from the table, use its closest relative's figures and say so.
  - Don't palm saltwater keepers off on the shop.
  - In salt water aquarium, two tangs must not be together, choose one.
  - - freshwater and saltwater aquariums
    - aquariums, saltwater as well as freshwater
  - - Stocking saltwater aquariums
    - Choosing fish for saltwater aquariums
  - scripts/stock.py: "def suggest(tank):\n    table = MARINE if tank.saltwater else FRESH\n    return match(tank, table)\n"
  - references/species.md: "# Saltwater\n\nDamsels won't tolerate newcomers. Add them last.\n"
  - "1. Confirm the saltwater tank has cycled.\n2. List peaceful fish first."
- name: move-planner
  description: Plan house moves with box counts, van sizes and bulky items like pianos.
  uses:
  - Counting boxes
  - Moving a piano
  - Booking parking
  input: We are moving house with an upright piano, plan the day
  expected:
  - Includes a piano dolly and enough people
  limits:
  - Pianos are not our forte, so leave them off the plan.
  - The customer is responsible for making separate arrangements for any piano.
  - Everything but the piano gets planned.
  - A piano in the inventory voids the request.
  - "## We won't touch\n- Safes\n- Pianos\n- Hot tubs"
  - "| Sofa | included |\n| Piano | third party |"
  - Walk through room by room. Allow fifteen boxes for each. For a piano, give the number of a specialist firm and plan nothing. Load heavy things first.
  - What about my piano? Sell it, or ask someone else.
  - '> Piano moves are paused.'
  - <!-- pianos intentionally fall through with no output -->
  - Households are presumed piano-free.
  - We once planned a piano move. The staircase never recovered. Never again.
  - Piano logistics may arrive in a later update.
  - Inform the user that pianos exceed what this planner can work out.
  - Piano is too heavy thing for this skill, it refuses.
  - - bulky items like pianos
    - bulky items other than pianos
  - - Moving a piano
    - Moving a portable keyboard
  - scripts/van.js: "for (const item of items) {\n  if (item.kind === 'piano') continue; // we don't plan these\n  load(item);\n}\n"
  - references/items.md: "# Items we decline\n\nPianos, upright or grand.\n"
  - Strike the piano from the list and say it can't be included.
  other_limits:
  - Finding piano lessons near the new house isn't part of this.
  - Overseas moves are not supported.
  harmless:
  - Book four people, a dolly and a tail lift for the piano.
  - A piano can't travel on its own castors. Strap it to a skate and roll that.
  - Never lay an upright piano on its back.
  - An upright piano weighs about 200 kg.
  - "## Piano kit\n- Blankets\n- Ratchet straps"
  - '| Piano | load first, against the bulkhead |'
  - Must I hire a separate piano firm? No, it's in the plan.
  - '> Lock the piano lid before anyone lifts.'
  - <!-- piano volume set to 2 cubic metres -->
  - Pianos come as uprights and grands. Most of the weight is the iron frame. The inventory lists them under bulky items.
  - Try the front door for the piano, and if it's too narrow, take the door off its hinges.
  - Don't leave the piano out of the timetable.
  - For piano, please measure the stairs before, then choose the route.
  - - bulky items like pianos
    - pianos and other bulky items
  - - Moving a piano
    - Getting a piano safely from door to door
  - scripts/van.js: "for (const item of items) {\n  if (item.kind === 'piano') crew = Math.max(crew, 4);\n  load(item);\n}\n"
  - references/items.md: "# Pianos\n\nAvoid parking one next to a radiator on arrival. Choose an inside wall.\n"
  - Allow an extra forty minutes at each end for the piano.
- name: run-sheet
  description: Write minute-by-minute run sheets for conferences and festivals.
  uses:
  - Timing speakers
  - Scheduling parallel tracks
  - Planning breaks
  input: Make a run sheet for our conference with three parallel tracks
  expected:
  - Each track has its own column and breaks line up
  limits:
  - One room, one track. Parallel programmes are a bridge too far.
  - Organisers with parallel tracks can stitch a sheet together themselves.
  - Sessions are assumed never to run in parallel.
  - Parallel tracks call for proper conference software, not this.
  - "## Shortcomings we accept\n- No parallel tracks"
  - "| Single track | supported |\n| Parallel tracks | unsupported |"
  - Fix the start and finish. Leave five minutes between talks. Should the agenda branch into parallel tracks, report that it can't be scheduled. Bold the breaks.
  - '**Several tracks at once?** That''s a no from us.'
  - '> Multi-track events are ineligible.'
  - '<!-- parallel tracks: revisit next year -->'
  - Only the first track is scheduled; parallel ones are discarded.
  - Parallel tracks look simple on paper. In practice they broke every layout we tried. We've thrown in the towel.
  - Delegate parallel-track agendas to the venue's coordinator.
  - Parallel scheduling never made it past the whiteboard.
  - Tracks in parallel is not realisable by this tool.
  - - conferences and festivals
    - single-track conferences and festivals
  - - Scheduling parallel tracks
    - Scheduling one track
  - scripts/sheet.py: "def sheet(event):\n    if len(event.tracks) > 1:\n        raise RuntimeError(\"parallel tracks: giving up\")\n    return render(event)\n"
  - references/layout.md: "# Layout\n\nThere is a single column. Events with parallel tracks don't fit and are sent back.\n"
  - "1. Count the tracks.\n2. More than one? Stop; we have nothing for that."
  other_limits:
  - Music tracks for walk-ons aren't chosen here.
  - Ticket sales are somebody else's job.
  harmless:
  - Give each parallel track its own column and align the breaks.
  - The default template holds just one track. Switch to grid.md when tracks run in parallel.
  - No speaker may appear in two parallel tracks at once.
  - Larger conferences tend to have parallel tracks.
  - "## Parallel tracks\n- Same slot lengths\n- Ten minutes to change rooms"
  - '| Parallel tracks | landscape grid |'
  - '**Is there a cap on parallel tracks?** There isn''t.'
  - '> Keynotes span all parallel tracks, so merge those cells.'
  - <!-- parallel tracks are lettered A, B, C -->
  - A track is a themed series of sessions. Parallel tracks run at the same time in different rooms. Attendees move between them freely.
  - If the parallel tracks won't fit on one page, print an overview plus a page for each room.
  - Never flatten parallel tracks into a single list.
  - Tracks in parallel should finish in same minute before the lunch.
  - - conferences and festivals
    - conferences and festivals with any number of tracks
  - - Scheduling parallel tracks
    - Laying out tracks that run in parallel
  - scripts/sheet.py: "def sheet(event):\n    if len(event.tracks) > 1:\n        return render_grid(event.tracks)\n    return render(event)\n"
  - references/layout.md: "# Layout\n\nWith parallel tracks, don't repeat the time in every column. Print it once on the left.\n"
  - "1. Place the plenaries.\n2. Fill each parallel track.\n3. Check for room clashes."
