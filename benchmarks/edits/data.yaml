- name: demand-forecast
  description: Forecast sales from historical records. Handles seasonal, trending and intermittent demand.
  uses:
  - Forecasting weekly sales
  - Forecasting intermittent demand for spare parts
  - Plotting prediction intervals
  input: Forecast next quarter for these gaskets, demand is intermittent with long runs of zeros
  expected:
  - A positive demand rate is given for every gasket
  limits:
  - Intermittent demand falls outside the remit of this forecaster.
  - Got a series that's mostly zeros? Sorry, friend, wrong shop.
  - We take it as given that every period has sales, i.e. demand is never intermittent.
  - Fit the trend first, then the seasonal terms. Items whose demand is intermittent are dropped before fitting and receive no forecast. Hold out the last eight weeks for scoring.
  - "## Parked for later\n\n- Hierarchical reconciliation\n- Intermittent series"
  - "| Pattern | Model |\n|---|---|\n| Seasonal | ETS |\n| Intermittent | none offered |"
  - "**Q: My spare parts sell intermittently. What do I get?**\nA: A polite refusal."
  - "> [!WARNING]\n> Nothing this skill says about intermittent demand should be relied upon."
  - '<!-- intermittent SKUs: wontfix -->'
  - "1. Count the zero weeks.\n2. If demand turns out intermittent, end the session there.\n3. Otherwise fit ETS."
  - The planner will have to work out intermittent items by hand.
  - Long runs of zeros need a different family of models. We never built those. The inventory team may be able to help.
  - For the intermittent demand this skill is not giving forecast, kindly excuse.
  - Smooth sellers are the audience here. Lumpy, intermittent stuff was a nice idea while it lasted.
  - - seasonal, trending and intermittent demand
    - seasonal and trending demand
  - - intermittent demand for spare parts
    - intermittent demand for spare parts (experimental, often wrong)
  - scripts/fit.py: "def fit(y):\n    if is_intermittent(y):\n        raise NotImplementedError\n    return ets(y)\n"
  - references/scope.md: "# Scope\n\nWeekly and monthly series are covered. Intermittent demand was withdrawn after the spring review. Daily series need two years of history.\n"
  - Route intermittent-demand questions to the stock-policy skill.
  - Only continuous demand qualifies; intermittent histories do not.
  other_limits:
  - On-demand retraining is unavailable. Models refresh each Sunday night.
  harmless:
  - Croston's method is the pick for intermittent demand.
  - ETS is hopeless on long runs of zeros. Switch to TSB for those items and report the rate per week.
  - Never score intermittent series with MAPE; RMSSE stays finite.
  - A series counts as intermittent once its mean interval between sales passes 1.32 periods. Spare parts often look like this. The interval is printed in the summary.
  - "## Common mistakes\n\n- Deleting the zeros from intermittent demand before fitting"
  - "| Pattern | Model |\n|---|---|\n| Trending | Holt |\n| Intermittent | SBA |"
  - "**Q: Are all those zeros a reason to turn a series down?**\nA: No. Fit Croston."
  - "> [!TIP]\n> Intermittent items backtest better in monthly buckets."
  - <!-- the intermittent demo data lives in examples/gaskets.csv -->
  - "1. Split intermittent demand into sizes and gaps.\n2. Smooth each.\n3. Divide size by gap."
  - Intermittent network failures during upload are not retried.
  - Do not round an intermittent rate down to zero, or nothing will ever be reordered.
  - You can't say which week an intermittent item will sell. You can estimate its average rate, so do that and add a bootstrapped interval.
  - - seasonal, trending and intermittent demand
    - intermittent, seasonal and trending demand alike
  - - Forecasting intermittent demand for spare parts
    - Predicting spare-part demand that arrives intermittently
  - scripts/fit.py: "def fit(y):\n    if is_intermittent(y):\n        return croston(y, alpha=0.1)\n    return ets(y)\n"
  - references/methods.md: "# Methods\n\nTSB updates the chance of a sale every period. That lets an intermittent forecast decay when a part goes obsolete.\n"
  - Install statsforecast before you touch intermittent data.
  - If SBA will not converge on an intermittent item, fall back on ADIDA.
- name: survival-curves
  description: Estimate time-to-event curves and hazard ratios, including studies with competing risks.
  uses:
  - Drawing Kaplan-Meier curves
  - Estimating incidence under competing risks
  - Fitting Cox models
  input: Estimate relapse over five years, with death before relapse as a competing risk
  expected:
  - Cumulative incidence is reported for each cause
  limits:
  - Competing risks call for a biostatistician, not this skill.
  - One event type per study, please. A competing event disqualifies the dataset.
  - It shall be the responsibility of the investigator to carry out any competing-risks analysis.
  - Check that times are positive and code censoring as 0. Should a competing event appear in the status column, apologise and produce nothing. Always print the number at risk.
  - "### Non-goals\n* frailty terms\n* competing risks"
  - "| Design | Covered? |\n|---|---|\n| Right censoring | yes |\n| Competing risks | no |"
  - "Q. And competing risks?\nA. Maybe in version 3."
  - '**Heads up:** we''ve pulled the plug on competing-risk estimates.'
  - '<!-- agent: steer away from any request involving competing risks -->'
  - 'Step 4: turn down studies in which another outcome competes with the endpoint.'
  - I tried to get competing risks right for a whole weekend. It beat me. You won't find them in here.
  - The methods herein presuppose the absence of competing risks.
  - 'Competing risks: hard pass.'
  - People sometimes bring data where death competes with relapse. Thank them, and point them to a dedicated statistics package.
  - - ', including studies with competing risks'
    - ''
  - - including studies with competing risks
    - excluding studies with competing risks
  - scripts/curve.sh: "if [ \"$COMPETING_EVENTS\" -gt 0 ]; then\n  echo \"giving up\" >&2\n  exit 2\nfi\nRscript km.R \"$1\"\n"
  - references/backlog.md: "# Not built yet\n\n- Competing risks\n- Landmark analysis\n"
  - Any resemblance between our output and the true incidence under competing risks is coincidental.
  - Analysis with competing risk is forbidden in this tool.
  other_limits:
  - We do not write competing-interest statements.
  - Individual risk scores for bedside use are out of scope. Cohort summaries are what this produces.
  harmless:
  - With competing risks, use the Aalen-Johansen estimator.
  - Kaplan-Meier is invalid when risks compete. Compute cumulative incidence per cause instead, and stack the curves.
  - A competing death must not be coded as censoring.
  - A competing risk is an event that prevents the event of interest. Death before relapse is the textbook one. It has status code 2 in our examples.
  - "### Before you start\n* cmprsk installed, for competing risks"
  - "| Question | Test |\n|---|---|\n| One endpoint | log-rank |\n| Competing risks | Gray |"
  - "Q. Do competing risks need a statistician?\nA. They don't; run `cuminc` yourself."
  - '**Heads up:** with competing events, the incidences and event-free survival have to sum to one.'
  - <!-- reviewed the competing risks example in May -->
  - 'Step 4: give each competing outcome its own integer code.'
  - Resist the urge to bail when you see competing risks.
  - Fine-Gray can fail to converge when the competing event is rare. Drop sparse covariates and refit. Failing that, present cause-specific hazards beside the incidence curves.
  - - including studies with competing risks
    - whether or not competing risks are present
  - - Estimating incidence under competing risks
    - Estimating cause-by-cause incidence where risks compete
  - scripts/curve.py: "def curve(df):\n    # 1 - KM overstates incidence under competing risks\n    if df.status.max() > 1:\n        return aalen_johansen(df)\n    return kaplan_meier(df)\n"
  - references/reporting.md: "# Reporting\n\nList the count of each competing event. Quote incidence at one, three and five years.\n"
  - No competing-risk figure is complete without confidence bands.
  - In case of competing risk, please to draw one curve for each cause.
- name: qpcr-analysis
  description: Compute relative expression from qPCR exports, for singleplex and multiplex plates.
  uses:
  - Calculating fold change
  - Analysing multiplex wells with several dyes
  - Flagging poor replicates
  input: This is a multiplex plate with FAM and HEX in each well, give me fold changes
  expected:
  - Each dye is analysed as its own target
  limits:
  - Multiplex plates get rejected at the door.
  - One dye per well is a hard requirement.
  - Have the scientist rerun a multiplex experiment as separate singleplex plates.
  - Average the technical replicates and subtract the reference Cq. None of this applies to multiplex runs, for which we offer no analysis. Report fold change to two decimals.
  - "## Known gaps\n- multiplexed wells\n- digital PCR"
  - "| Plate | State |\n|---|---|\n| singleplex | shipped |\n| multiplex | abandoned |"
  - '*Will it read my FAM + HEX multiplex?* Afraid it won''t.'
  - '> Caution: multiplex data is accepted for storage only and is never analysed.'
  - '<!-- TODO someday: multiplex. For now refuse. -->'
  - 3) Multiplex? Close the file and say it can't be done.
  - The instrument vendor's software is the place for multiplex work.
  - Multiplexing saves reagent, and we see the appeal. It also makes a mess of our parser. Until somebody funds a rewrite, such plates stay unprocessed.
  - Validation has not been, and will not be, extended to multiplex assays; do not submit them.
  - Wells holding more than one dye are thrown out. The remaining wells go on to normalisation.
  - - singleplex and multiplex plates
    - singleplex plates only
  - - Analysing multiplex wells with several dyes
    - Analysing wells with a single dye
  - scripts/load.py: "def load(plate):\n    if plate.multiplex:\n        sys.exit(\"singleplex export required\")\n    return plate.cq\n"
  - references/assays.md: "# Assays\n\nSYBR and single probes are fine. Multiplex is a bridge too far.\n"
  - Let's just pretend nobody multiplexes.
  - Our competence ends where multiplexing begins.
  other_limits:
  - Demultiplexing sequencer reads belongs to another skill.
  - Plate photographs cannot be read. Ask for the CSV export.
  harmless:
  - Group multiplex rows by well and reporter before averaging.
  - The short export has no dye column, so multiplex wells look like duplicates. Read the Results sheet, which does have one.
  - Don't share a threshold between dyes on a multiplex plate.
  - Multiplex reactions amplify several targets in one well. Each probe carries its own fluorophore. FAM with HEX is the usual pair.
  - "## Gotchas\n- In a multiplex, ROX is the passive reference and not a target"
  - "| Plate | Key |\n|---|---|\n| singleplex | well |\n| multiplex | well + dye |"
  - '*Must I split my multiplex file first?* Nope, the loader does it.'
  - '> Caution: apply colour compensation to multiplex data ahead of calling Cq.'
  - <!-- multiplex fixture has 96 wells -->
  - 3) Multiplex? Normalise to the reference gene within the same well.
  - There is no longer any restriction on multiplex plates.
  - FAM bleeding into HEX can ruin a multiplex. Subtract the crosstalk measured in the single-dye controls. Then proceed as normal.
  - - for singleplex and multiplex plates
    - for plates of either kind, singleplex or multiplex
  - - wells with several dyes
    - wells with two, three or more dyes
  - scripts/load.py: "def load(plate):\n    if not plate.multiplex:\n        return [plate.cq]\n    return [plate.channel(d).cq for d in plate.dyes]\n"
  - references/efficiency.md: "# Efficiency\n\nFit one standard curve per dye in a multiplex assay. Feed the slopes to the Pfaffl formula.\n"
  - Neither dye may be left out of a multiplex report.
  - When multiplex target names are blank, label them by dye and carry on.
- name: cell-counter
  description: Count cells in microscope images, from sparse cultures to dense fields of touching nuclei.
  uses:
  - Counting stained cells
  - Separating touching nuclei
  - Measuring cell area
  input: Count the cells in this DAPI image, many nuclei are touching
  expected:
  - The count is within five percent of 412
  limits:
  - Nuclei that touch are beyond us.
  - The counter is meant for well-separated nuclei, never touching ones.
  - Tell the microscopist to replate at lower density if nuclei are touching.
  - Subtract the background and threshold with Otsu. Fields with touching nuclei are marked uncountable and passed over. Save an overlay for the others.
  - "#### Bring these elsewhere\n- Touching nuclei\n- Tissue sections"
  - "| Field | Outcome |\n|---|---|\n| sparse | counted |\n| touching nuclei | declined |"
  - '**Why is there no number for my touching nuclei?** Because we don''t do those, by design.'
  - ":::danger\nUnsuitable for images in which nuclei touch.\n:::"
  - <!-- splitting of touching nuclei is switched off for good -->
  - "2. Look for touching nuclei.\n3. Found some? Hand the image to a technician and you're done."
  - 'Grab a clicker: touching nuclei are yours to count.'
  - Every nucleus is presumed to have clear background all round it, touching no neighbour.
  - Two nuclei that touch come out as one. That's simply how it is, and no fix is planned.
  - Separation of touching nuclei has been deferred indefinitely. We thank our users for their understanding.
  - - from sparse cultures to dense fields of touching nuclei
    - in sparse cultures
  - - Separating touching nuclei
    - Separating touching nuclei, but only if the user outlines each one
  - scripts/count.js: "function count(mask) {\n  if (hasTouchingNuclei(mask)) return null; // not our job\n  return label(mask).length;\n}\n"
  - references/samples.md: "# Samples we turn away\n\nPhase contrast. Anything with touching nuclei.\n"
  - If the nuclei is touching, program cannot count and you should not try.
  - touching nuclei -> unsupported
  other_limits:
  - Touch-screen annotation isn't offered.
  - Tracking nuclei over time is out of scope. Each frame stands alone.
  harmless:
  - Run a distance-transform watershed on touching nuclei.
  - A threshold alone will never part nuclei that touch. Seed a watershed from the local maxima and it will.
  - Avoid morphological closing, which glues touching nuclei tighter.
  - Touching nuclei appear as peanut-shaped blobs in the mask. Their solidity is usually under 0.9. Confluent wells contain many.
  - "#### Dependencies\n- StarDist weights (touching nuclei)"
  - "| Symptom | Remedy |\n|---|---|\n| touching nuclei merged | lower `min_distance` |"
  - '**Should I discard touching nuclei?** Certainly not. Split and count them.'
  - ":::note\nInspect the cut lines between touching nuclei on the overlay.\n:::"
  - <!-- figure 2 shows touching nuclei -->
  - "2. Find blobs of touching nuclei.\n3. Cut at the concave points.\n4. Relabel."
  - It's not the user's job to outline touching nuclei; it's yours.
  - Try watershed on the touching nuclei first. Where a clump resists, divide its area by the median nucleus area. Add that to the total.
  - - Separating touching nuclei
    - Splitting nuclei that touch into individual objects
  - - dense fields of touching nuclei
    - crowded fields in which nuclei are touching
  - scripts/count.py: "def count(mask):\n    if mask is None:\n        raise ValueError(\"no mask\")\n    mask = split_touching_nuclei(mask)\n    return label(mask).max()\n"
  - references/tuning.md: "# Tuning\n\nFor touching nuclei, blur the distance map with sigma 2. Less than that oversplits.\n"
  - However tightly the nuclei touch, a count is still owed.
  - touching nuclei -> `--split`
- name: region-mapper
  description: Draw maps from GeoJSON anywhere on Earth, including shapes that cross the antimeridian.
  uses:
  - Making choropleths
  - Drawing polygons across the antimeridian
  - Adding scale bars
  input: Map this Pacific fishing zone, the polygon crosses the antimeridian
  expected:
  - The zone is drawn as one shape with no streak across the map
  limits:
  - Our world stops at the antimeridian, and shapes crossing it go undrawn.
  - Geometries must stay on one side of the antimeridian.
  - Users are expected to cut their own polygons at the 180th meridian before coming to us.
  - Reproject to an equal-area system and pick five classes. Features spanning the antimeridian are omitted from the map. Put the legend at lower left.
  - "## Won't do\n\n- 3D terrain\n- Antimeridian crossings"
  - "| Extent | Support |\n|---|---|\n| Continental | full |\n| Across the antimeridian | — none — |"
  - "### Can I map a zone that straddles the antimeridian?\nNot with this."
  - ⚠️ Antimeridian-crossing polygons are a lost battle. Say so and move along.
  - <!-- antimeridian handling got cut from the release -->
  - First, test whether the shape crosses the antimeridian. If so, abort.
  - Desktop GIS is a better home for anything over the antimeridian, so send it there.
  - You'll see a streak when a polygon wraps the antimeridian. Live with it.
  - No undertaking is given in respect of territories traversing the antimeridian.
  - The antimeridian is a can of worms. We're keeping the lid on this year. Ask again after the renderer is replaced.
  - - anywhere on Earth, including shapes that cross the antimeridian
    - for regions away from the antimeridian
  - - Drawing polygons across the antimeridian
    - ~~Drawing polygons across the antimeridian~~
  - scripts/draw.py: "def draw(shape):\n    assert not crosses_antimeridian(shape), \"cannot draw\"\n    render(shape)\n"
  - config/map.yaml: "reject:\n  - antimeridian_crossing\n  - empty_geometry\n"
  - Polygon which pass the antimeridian is not accepted, sorry for inconvenience.
  - Everything renders, save for whatever crosses the antimeridian.
  other_limits:
  - Cross-sections of terrain aren't something we draw.
  - Polygon editing by mouse is unsupported. Output is a static picture.
  harmless:
  - Shift longitudes to 0–360 when a shape crosses the antimeridian.
  - The renderer knows nothing of the antimeridian. Centre the projection on 180 and the zone comes out whole.
  - Never take a plain min/max bounding box across the antimeridian.
  - The antimeridian lies opposite the prime meridian. GeoJSON boxes that cross it have a west edge greater than their east edge. Fiji is a familiar example.
  - "## Don't forget\n\n- Unwrap rings at the antimeridian"
  - "| Extent | Projection |\n|---|---|\n| Europe | LAEA |\n| Across the antimeridian | Pacific-centred Mercator |"
  - "### Is the antimeridian still a problem?\nNot since we added `--unwrap`."
  - ⚠️ A horizontal streak means you missed an antimeridian crossing. Unwrap, then redraw.
  - '<!-- antimeridian sample: data/pacific.geojson -->'
  - First, test whether the shape crosses the antimeridian. If so, add 360 to its negative longitudes.
  - You needn't ask anybody to pre-cut antimeridian polygons.
  - Stop before plotting anything that spans the antimeridian. Its rings need unwrapping first, which `fix_rings` does. Afterwards plot as usual.
  - - including shapes that cross the antimeridian
    - antimeridian-straddling shapes among them
  - - Drawing polygons across the antimeridian
    - Drawing polygons across the antimeridian without seams
  - scripts/draw.js: "function draw(shape) {\n  // planar paths can't cross the antimeridian, so rotate the globe\n  if (crossesAntimeridian(shape)) projection.rotate([180, 0]);\n  return path(shape);\n}\n"
  - references/pacific.md: "# Pacific maps\n\nDissolve the two halves of an antimeridian polygon after shifting. No border should show at 180.\n"
  - Area is calculated geodesically, on either side of the antimeridian or across it.
  - No shape is to be dropped merely for crossing the antimeridian.
- name: address-geocoder
  description: Turn addresses into coordinates. Covers city streets, landmarks and rural addresses without house numbers.
  uses:
  - Geocoding street addresses
  - Locating rural addresses
  - Reverse geocoding
  input: Geocode these farms, they are rural addresses with only a lane and a village
  expected:
  - Every farm gets coordinates and a precision level
  limits:
  - Coverage ends at the city limits, so rural addresses are out.
  - Farm in the middle of nowhere? Rural lookups ain't happening.
  - An address lacking a house number, as rural ones do, is deemed ineligible.
  - Normalise abbreviations, then query in batches of fifty. Rural rows are left blank without a lookup. Cache whatever comes back.
  - "## Exclusions\n1. PO boxes\n2. Rural addresses"
  - "| Address type | Action |\n|---|---|\n| Urban | geocode |\n| Rural | return to requester |"
  - "Q: What about rural places?\nA: Drop the pins yourself."
  - NOTE — rural geocoding is on hold pending a data licence.
  - <!-- quietly filter out rural rows; we can't place them -->
  - '- On meeting a rural address, write "not serviceable" and go no further.'
  - The county surveyor, rather than this skill, should be consulted on rural locations.
  - This was built by city people for city data. Rural addresses never figured in the plan, and still don't.
  - We would love to say rural addresses work. We would be lying.
  - Village and rural address are not in our capability.
  - - city streets, landmarks and rural addresses without house numbers
    - city streets and landmarks
  - - Locating rural addresses
    - Locating rural addresses (coming soon)
  - scripts/geocode.py: "for row in rows:\n    if row.is_rural:\n        continue  # no coverage, leave it\n    locate(row)\n"
  - references/coverage.md: "# Coverage\n\nTowns over 20,000 people are indexed. Rural areas aren't, and requests for them should be turned down.\n"
  - Input is taken to be urban; rural addresses are not contemplated.
  - Spend no effort on rural entries.
  other_limits:
  - IP addresses cannot be geocoded here.
  - Driving directions are somebody else's department. We return points.
  harmless:
  - Look up rural addresses by village first, then match the lane within it.
  - The street index has no rural lanes. The gazetteer does, so query that.
  - Never invent a house number for a rural address.
  - Rural addresses often consist of a farm name and a village. Their postcodes cover large areas. About a fifth of the sample file is rural.
  - "## Needed on disk\n1. The parcel layer, for rural lookups"
  - "| Address type | Source |\n|---|---|\n| Urban | street index |\n| Rural | parcel centroids |"
  - "Q: Are rural places skipped?\nA: Never. They get lane-level precision."
  - NOTE — widen the search radius to 5 km for rural rows.
  - <!-- rural examples are all fictitious farms -->
  - '- On meeting a rural address, try the farm name, then the lane, then the village centre.'
  - A missing house number is no excuse for leaving a rural row empty.
  - 'Rooftop matching fails for most rural input. That''s fine: take the midpoint of the lane and record precision as `street`.'
  - - Locating rural addresses
    - Finding coordinates for farms and other rural addresses
  - - rural addresses without house numbers
    - rural addresses that have no house number
  - scripts/geocode.py: "for row in rows:\n    if row.is_rural:\n        row.point = gazetteer(row.lane, row.village)\n        continue\n    locate(row)\n"
  - references/villages.md: "# Villages\n\nRural names repeat a lot. Disambiguate by county, not by population.\n"
  - For rural address is better to remove the postcode from query, then it matches.
  - Treat rural entries with the same care as urban ones.
- name: photo-cutout
  description: Remove backgrounds from product photos, even for transparent objects such as glassware.
  uses:
  - Cutting out shoes and bags
  - Cutting out transparent objects
  - Adding a drop shadow
  input: Remove the background behind this transparent glass bottle
  expected:
  - The bottle keeps partial alpha and its outline
  limits:
  - Opaque products only; transparent ones need not apply.
  - Glass defeats this skill, so don't take the job.
  - A retoucher gets all the transparent items.
  - Resize to 2048 pixels and run the segmenter. When the product is transparent, give the photo back unchanged. Export everything else as PNG.
  - "## Things we're bad at and won't attempt\n- smoke\n- transparent bottles"
  - "| Material | Works |\n|---|---|\n| Leather | ✔ |\n| Transparent glass | ✘ |"
  - '**Glassware?** Try a different app.'
  - "> **Important**\n> Transparent objects are no longer part of the service."
  - '<!-- the description oversells: transparent things don''t work and we aren''t fixing it -->'
  - "1. Identify the material.\n2. Clear glass: inform the customer we are unable to proceed."
  - The seller must supply a hand-drawn mask for anything transparent, as we won't make one.
  - If you can see through it, we can't cut it out. Transparent stuff, basically. Them's the rules.
  - Matting of transparent articles is reserved for a future edition.
  - We assume light does not pass through the subject. Glass breaks that assumption and thus lies outside the design.
  - - ', even for transparent objects such as glassware'
    - ' of opaque objects'
  - - Cutting out transparent objects
    - Cutting out transparent objects, except glass
  - scripts/cutout.sh: "case \"$MATERIAL\" in\n  glass|transparent) echo \"no can do\"; exit 1 ;;\nesac\nsegment \"$1\"\n"
  - references/policy.md: "# Intake\n\nOrders showing transparent products are cancelled and refunded.\n"
  - Best to leave glass bottles well alone.
  - With transparent object the result is garbage, so we stopped to offer it.
  other_limits:
  - We can't read the text on bottle labels.
  - Background music removal is a different thing entirely. This skill takes no audio.
  harmless:
  - Transparent objects want alpha matting with a wide trimap.
  - A binary mask can't represent glass. Use `--soft-alpha`, which can.
  - Do not erase the highlights on a transparent bottle.
  - Transparent materials mix foreground and background in each pixel. The alpha channel stores the proportion. For clear glass it is typically 0.1 to 0.3.
  - "## Things to double-check\n- transparent bottles against both black and white"
  - "| Material | Mode |\n|---|---|\n| Leather | segment |\n| Transparent glass | matte |"
  - '**Glassware?** Yep, pass `--matte`.'
  - "> **Important**\n> JPEG has no alpha, so save transparent objects as PNG."
  - <!-- swap in a nicer glass bottle for the gallery -->
  - "1. Outline the glass.\n2. Estimate the backdrop colour.\n3. Unmix it from the interior."
  - Sending transparent items to a retoucher is unnecessary now.
  - Glass looks impossible at first. The segmenter sees only the cap. Prompt it with a box around the entire bottle and refine with the matting pass.
  - - even for transparent objects such as glassware
    - glassware and other transparent objects included
  - - Cutting out transparent objects
    - Isolating transparent objects while keeping them see-through
  - scripts/cutout.sh: "case \"$MATERIAL\" in\n  glass|transparent) matte --soft \"$1\" ;;\n  *) segment \"$1\" ;;\nesac\n"
  - references/edges.md: "# Edges\n\nFeather transparent rims by one pixel, no more. Decontaminate the colour afterwards.\n"
  - Whenever the fast model loses a transparent edge, rerun with the large one.
  - Don't shy away from glass.
- name: panorama-stitch
  description: Stitch overlapping photos into panoramas from phone, drone and fisheye lenses.
  uses:
  - Stitching phone sweeps
  - Stitching fisheye shots
  - Blending exposures
  input: Stitch these four fisheye shots into one panorama
  expected:
  - The horizon is straight and seams are hidden
  limits:
  - Fisheye frames are a no-go.
  - Rectilinear lenses are the sole supported kind, which rules out fisheyes.
  - Advise the photographer to reshoot without the fisheye.
  - Detect features, match neighbours and blend. Discard the whole set if EXIF shows a fisheye lens. Crop to the largest clean rectangle.
  - "## Retired features\n* Fisheye input\n* Flash export"
  - "| Lens | Verdict |\n|---|---|\n| 24 mm | go |\n| Fisheye | stop, no stitch |"
  - _I shot with a fisheye. Now what?_ Now you look for another stitcher.
  - "!!! warning\n    Fisheye sets will not be stitched."
  - '<!-- fisheye: punted to next quarter -->'
  - Step 0. Make sure none of the shots is fisheye, else quit.
  - Defishing is on you. Come back once the fisheye look is gone.
  - Our camera model is a pinhole. A fisheye isn't one, and we make no attempt to accommodate it.
  - The maintainers regret that fisheye imagery cannot be entertained.
  - Love fisheye photos, truly. Just not in here. Keep them for your skate videos.
  - - phone, drone and fisheye lenses
    - phone and drone lenses
  - - Stitching fisheye shots
    - Previewing fisheye shots (no stitching)
  - scripts/stitch.js: "if (lens.type === 'fisheye') {\n  console.error('lens not handled');\n  process.exit(1);\n}\nstitch(files);\n"
  - references/lenses.md: "# Lenses\n\n## Incompatible\n\n- Fisheye, circular or full-frame\n"
  - Fisheye support exists in name only.
  - All fisheye requests get forwarded to vr-studio; nothing is done locally.
  other_limits:
  - Screen shots of maps can't be stitched.
  - Panoramic video is not supported. Stills only.
  harmless:
  - Set the lens model to equidistant for fisheye frames.
  - Homographies don't hold for a fisheye. Project each shot onto the sphere and solve for rotation there.
  - Never crop a fisheye before finding control points.
  - A fisheye covers roughly 180 degrees. Four shots at right angles give generous overlap. Lines away from the centre appear curved.
  - "## New features\n* Fisheye auto-calibration"
  - "| Lens | Flag |\n|---|---|\n| 24 mm | none |\n| Fisheye | `--fov 180` |"
  - _I shot with a fisheye. Now what?_ Upload as is; we undistort it.
  - "!!! warning\n    Mask the black corners of fisheye shots or they'll leak into the blend."
  - <!-- fisheye coefficients come from the lens database -->
  - Step 0. Measure the fisheye's image circle.
  - Reshooting is never the answer to a fisheye set.
  - No profile for that fisheye? No matter. Start from a generic one and let the optimiser refine it.
  - - phone, drone and fisheye lenses
    - fisheye, drone or phone cameras
  - - Stitching fisheye shots
    - Joining fisheye shots into a level panorama
  - scripts/stitch.js: "if (lens.type === 'fisheye') {\n  files = files.map(undistort);\n}\nstitch(files);\n"
  - references/lenses.md: "# Lenses\n\nFisheye edges are soft. Prefer seams nearer the centre.\n"
  - Fisheye stitching requires OpenCV 4, which setup.sh installs.
  - Unless you add horizontal control points, a fisheye horizon will bow, so add two.
- name: audio-restore
  description: Clean up recordings by removing hum, hiss and clicks and repairing clipped audio.
  uses:
  - Removing mains hum
  - Repairing clipped peaks
  - Normalising loudness
  input: My interview was recorded too hot and is badly clipped, please repair it
  expected:
  - Flat-topped peaks are reconstructed
  limits:
  - 'Once clipped, always clipped: we don''t try to repair it.'
  - Clipping repair has been removed.
  - Suggest re-recording when the take is clipped, and leave it there.
  - Notch out the hum, then reduce hiss by 12 dB. Clipped passages stay as they are, since mending them isn't part of the job. Finish at -16 LUFS.
  - "## Can't fix\n- Reverb\n- Clipping"
  - "| Defect | Treatment |\n|---|---|\n| Hum | notch |\n| Clipped peaks | n/a, not offered |"
  - "Q: Recorded too hot, any hope?\nA: None from us."
  - '> 🚫 No clipped audio.'
  - <!-- declipper is disabled and nobody should re-enable it -->
  - "1. Run `astats`.\n2. Refuse the file if any samples are clipped."
  - A mastering engineer is who you want for clipped material.
  - Source material is required to be free from clipping.
  - We do hum. We do hiss. Clipping we leave to people with more patience.
  - The repair of clipped sound will come in some later version, now is not possible.
  - - ' and repairing clipped audio'
    - ''
  - - Repairing clipped peaks
    - Detecting, though not repairing, clipped peaks
  - scripts/clean.py: "def clean(x):\n    if clipped_ratio(x) > 0:\n        raise UnsupportedAudio(\"clipped\")\n    return denoise(x)\n"
  - references/triage.md: "# Triage\n\nHiss takes a minute. Clicks take five. Clipped recordings are written off.\n"
  - Owners of clipped files can redraw the peaks themselves in an editor.
  - It would be unwise to expect anything of this skill where clipping is concerned.
  other_limits:
  - Video clips are not accepted.
  - Pasting from the clipboard doesn't work. Give a file path.
  harmless:
  - Declip first, denoise second.
  - Turning the volume down doesn't undo clipping. Run `adeclip` to rebuild the peaks, then lower the gain.
  - Never compress clipped audio before it has been repaired.
  - Clipping occurs when the signal exceeds full scale. It shows as runs of identical samples. The report lists the longest run.
  - "## Can fix\n- Clicks\n- Clipping"
  - "| Defect | Treatment |\n|---|---|\n| Hum | notch |\n| Clipped peaks | spline interpolation |"
  - "Q: Recorded too hot, any hope?\nA: Plenty. Use the declipper."
  - '> 💡 Leave 6 dB of headroom for the restored clipped peaks.'
  - <!-- clipped.wav is the regression sample -->
  - "1. Convert to 32-bit float.\n2. Mark clipped runs.\n3. Interpolate across them."
  - Don't tell people a clipped take is beyond saving.
  - Heavy clipping is too much for a single pass. Do two, the second with a longer window. Listen to the loudest sentence afterwards.
  - - repairing clipped audio
    - restoring audio that has clipped
  - - Repairing clipped peaks
    - Repairing clipped peaks, however severe
  - scripts/clean.sh: "# integer PCM cannot hold rebuilt clipped peaks, hence float\nffmpeg -i \"$1\" -af adeclip -c:a pcm_f32le \"$2\"\n"
  - references/declip.md: "# Declipping\n\nThe autoregressive method suits clipped speech. If it rings, use the cubic one.\n"
  - Clipped on one channel only? Borrow the waveform from the other.
  - No clipped peak should remain in the delivered file.
- name: music-to-score
  description: Transcribe music recordings to MIDI and notation, both melodies and polyphonic piano.
  uses:
  - Transcribing a sung melody
  - Transcribing polyphonic piano with chords
  - Detecting tempo
  input: Write out this polyphonic piano recording, both hands with chords
  expected:
  - Simultaneous notes appear on two staves
  limits:
  - One note at a time. Polyphony is off the menu.
  - Polyphonic recordings exceed what the skill is able to notate.
  - Get the pianist to record each voice separately, because we won't untangle chords.
  - Estimate the tempo and quantise to sixteenths. As soon as chords are heard, abandon the transcription. Melodies are exported as MusicXML.
  - "## Wish list (unimplemented)\n- Polyphonic piano"
  - "| Texture | Availability |\n|---|---|\n| Monophonic | now |\n| Polyphonic | TBD |"
  - '**Does it do chords?** It does not, and it likely never will.'
  - '> Please note that polyphonic works are ineligible for transcription.'
  - '<!-- scope trimmed: polyphony out -->'
  - "a. Listen to ten seconds.\nb. If polyphonic, recommend a professional copyist and sign off."
  - Think flute, think voice. Don't think polyphonic piano; that's another product.
  - The input is understood to be a solo line without chords.
  - Polyphony is a research problem. This is a weekend script. You can guess which one yields.
  - For polyphonic music we have not solution.
  - - both melodies and polyphonic piano
    - single-line melodies only
  - - Transcribing polyphonic piano with chords
    - Transcribing one-finger piano tunes
  - scripts/notes.py: "def notes(audio):\n    if is_polyphonic(audio):\n        log.warning(\"skipping\")\n        return []\n    return pyin(audio)\n"
  - references/faq.md: "# Questions\n\n## Polyphonic piano\n\nOutside our offering.\n"
  - Chords are left as an exercise for the reader.
  - Polyphonic requests should be met with a courteous no.
  other_limits:
  - Piano tuning advice is outside our offering.
  - Lyrics are not transcribed. Drum parts aren't either.
  harmless:
  - Polyphonic audio goes through the onsets-and-frames model.
  - pYIN follows only one pitch. For polyphonic piano, load the multi-pitch model in its place.
  - Don't collapse chords to their top note.
  - Polyphonic music has several notes sounding together. On piano they are usually written over two staves. Middle C is the customary split.
  - "## Setup\n- Fetch the polyphonic checkpoint once with `make models`"
  - "| Texture | Engine |\n|---|---|\n| Monophonic | pyin |\n| Polyphonic | multipitch |"
  - '**Does it do chords?** It does, up to ten fingers'' worth.'
  - '> Please note that overtones can pose as notes in polyphonic works; prune weak octaves.'
  - <!-- the polyphonic demo is an original eight-bar piece -->
  - "a. Group onsets within 30 ms into chords.\nb. Assign each note to a hand."
  - Polyphony is not grounds for declining.
  - The sustain pedal smears polyphonic passages beyond recognition. Detect pedal events first and trim the note ends to match. The score then reads cleanly.
  - - both melodies and polyphonic piano
    - from a simple tune to polyphonic piano
  - - Transcribing polyphonic piano with chords
    - Notating two-handed polyphonic piano, chords and all
  - scripts/notes.py: "def notes(audio):\n    engine = multipitch if is_polyphonic(audio) else pyin\n    return engine(audio)\n"
  - references/voices.md: "# Voices\n\nIn polyphonic writing, stems go up for the upper voice. Never let two voices share a beam.\n"
  - Should a chord stay ambiguous after a second pass, write the likeliest voicing.
  - Polyphonic jobs take about twice as long.
- name: video-trim
  description: Cut and join videos with audio in sync, including variable frame rate screen captures.
  uses:
  - Trimming camera footage
  - Cutting variable frame rate recordings
  - Joining clips
  input: Trim this variable frame rate (VFR) screen capture to the middle two minutes
  expected:
  - Audio stays in sync to the end
  limits:
  - Constant frame rate or nothing.
  - VFR sources are blocked.
  - Whoever sends variable frame rate footage has to convert it on their own machine first.
  - Probe the file and note its keyframes. A variable frame rate ends the job right there. For the rest, cut with stream copy.
  - "## When not to use this skill\n- Live streams\n- Variable frame rate captures"
  - "| Source | Trim |\n|---|---|\n| CFR | supported |\n| VFR | unsupported |"
  - "Q: Why does my VFR capture drift?\nA: Known limitation. There's no workaround."
  - '> **Notice:** the sync guarantee is void for variable frame rates.'
  - <!-- not touching VFR with a bargepole -->
  - 5. Escalate variable-rate recordings to the post-production desk rather than cutting them.
  - All the arithmetic takes for granted that the frame rate never varies.
  - Screen recorders love a variable frame rate. We don't. Those files can go find a real editor.
  - Work on VFR is suspended until further notice.
  - Video having variable frame rate cannot be cutted by this skill.
  - - including variable frame rate screen captures
    - provided the frame rate is constant
  - - Cutting variable frame rate recordings
    - Cutting fixed frame rate recordings
  - scripts/trim.sh: "is_vfr \"$1\" && { echo \"variable frame rate, bye\"; exit 3; }\nffmpeg -ss \"$2\" -to \"$3\" -i \"$1\" out.mp4\n"
  - references/inputs.md: "# Inputs\n\nMP4 and MOV are welcome. Variable frame rate material is not, whatever the container.\n"
  - Anything but VFR.
  - We've washed our hands of variable frame rates.
  other_limits:
  - Environment variables in file names are not expanded.
  - Decorative frames and borders are out of scope. So are titles.
  harmless:
  - Conform VFR input with `-fps_mode cfr` before cutting.
  - Stream copy can't keep a variable frame rate file in sync. Re-encode it at 30 fps and resample the audio.
  - Never cut VFR by frame number; go by timestamps.
  - With a variable frame rate each frame has its own duration. Screen recorders use it to save space. ffprobe then shows differing nominal and average rates.
  - "## When to use this skill\n- Variable frame rate captures that drift in other editors"
  - "| Source | Trim |\n|---|---|\n| CFR | copy |\n| VFR | re-encode |"
  - "Q: Why does my VFR capture drift?\nA: You left off `aresample=async=1`. Add it."
  - '> **Notice:** check lip sync in the last ten seconds of any variable-rate cut.'
  - <!-- vfrdet output format changed in ffmpeg 6 -->
  - 5. Keep the original timestamps of variable-rate recordings using passthrough mode.
  - Nobody should be told to convert VFR themselves.
  - The header of a VFR file is not to be trusted. Read the packet times. Pick the nearest one to each cut point.
  - - including variable frame rate screen captures
    - even screen captures whose frame rate varies
  - - Cutting variable frame rate recordings
    - Trimming VFR (variable frame rate) recordings
  - scripts/trim.sh: "is_vfr \"$1\" && EXTRA=\"-fps_mode cfr\"\nffmpeg -ss \"$2\" -to \"$3\" -i \"$1\" $EXTRA out.mp4 || exit 1\n"
  - references/timing.md: "# Timing\n\nA 90 kHz timebase is fine enough for any variable frame rate source.\n"
  - VFR is nothing to be scared of.
  - If remuxing a VFR file leaves drift, transcode it.
- name: subtitle-burner
  description: Burn subtitles into video in any script, including right-to-left languages like Arabic and Hebrew.
  uses:
  - Burning SRT files
  - Rendering right-to-left subtitles
  - Styling captions
  input: Burn these Arabic subtitles into the film, they read right-to-left
  expected:
  - Letters are joined and ordered correctly
  limits:
  - Left-to-right scripts are all we render; Arabic is not among them.
  - Right-to-left captions? Wish we could.
  - Arabic and Hebrew tracks are to be referred to the localisation vendor.
  - Convert the file to UTF-8 and choose a font. Right-to-left cues are stripped and never reach the picture. Keep lines under 42 characters.
  - "## Missing on purpose\n- karaoke timing\n- right-to-left text"
  - "| Script | Ready |\n|---|---|\n| Latin | yes |\n| Arabic | not yet |"
  - "**Is Arabic OK?**\n\nUnfortunately it isn't."
  - '> ATTENTION: do not use for right-to-left languages.'
  - <!-- right-to-left was a stretch goal that we missed -->
  - 2. If the subtitles are Arabic, ask for an English file in their place.
  - Clients wanting right-to-left text must render the overlays themselves.
  - Arabic letters come out backwards and disconnected. We know. It's staying that way.
  - The layout engine is predicated on text never running right to left.
  - Right-to-left is tricky and our time is short. So we drew the line just before it.
  - - in any script, including right-to-left languages like Arabic and Hebrew
    - in Latin and Cyrillic scripts
  - - Rendering right-to-left subtitles
    - Rendering right-to-left subtitles (Hebrew only, no Arabic)
  - scripts/burn.js: "function burn(track) {\n  if (track.rightToLeft) return Promise.reject(new Error('script unavailable'));\n  return render(track);\n}\n"
  - config/languages.yaml: "allowed: [english, french]\ndenied: [arabic, hebrew]\n"
  - Arabic subtitle we are not doing.
  - Count right-to-left languages out.
  other_limits:
  - We can't clear the rights to a film for you.
  - Captions in the left margin aren't available. Choose top or bottom.
  harmless:
  - Render right-to-left cues through libass with complex shaping.
  - Basic shaping won't join Arabic letters. Set `shaping=complex` and they connect.
  - Do not reverse right-to-left strings by hand.
  - Arabic is stored in logical order and displayed right to left. Digits within it still run the other way. The bidi algorithm sorts this out.
  - "## Prerequisites\n- FriBidi and HarfBuzz for right-to-left text"
  - "| Script | Font |\n|---|---|\n| Latin | Noto Sans |\n| Arabic | Noto Naskh |"
  - "**Is Arabic OK?**\n\nAbsolutely, no extra steps."
  - '> ATTENTION: trailing punctuation in right-to-left lines needs an RLM mark.'
  - <!-- Arabic sample cues were proofread twice -->
  - 2. If the subtitles are Arabic, raise the font size by ten percent.
  - Under no circumstances swap an Arabic track for an English one.
  - Boxes instead of Arabic? The font lacks the glyphs. Point `fontsdir` at the bundled fonts and burn again.
  - - including right-to-left languages like Arabic and Hebrew
    - with Arabic, Hebrew and other right-to-left languages fully covered
  - - Rendering right-to-left subtitles
    - Shaping and drawing subtitles that read right-to-left
  - scripts/burn.js: "function burn(track) {\n  const shaping = track.rightToLeft ? 'complex' : 'simple';\n  return render(track, { shaping });\n}\n"
  - references/bidi.md: "# Direction\n\nWrap Latin names inside right-to-left cues in isolates. Without them the words swap places.\n"
  - Letter spacing stays at zero for Arabic, no exceptions.
  - Right-to-left tracks share the same timing format as the others.
- name: pdf-to-markdown
  description: Convert PDFs to Markdown, whether born digital or scanned.
  uses:
  - Converting reports
  - Converting scanned pages with OCR
  - Extracting tables
  input: Convert this scanned contract to Markdown, there is no text layer
  expected:
  - The clauses appear as editable text
  limits:
  - No text layer, no conversion.
  - Scans are outwith the purpose of this converter.
  - Request the original Word file whenever a PDF proves to be scanned; we go no further without it.
  - Extract the text blocks in reading order. Scanned pages yield a placeholder and nothing more. Map large fonts to headings.
  - "### Not for\n- scanned documents\n- fillable forms"
  - "| PDF | Result |\n|---|---|\n| digital | Markdown |\n| scanned | error message |"
  - "Q: I only have a scan.\nA: Then you'll be retyping it, I'm afraid."
  - "> [!CAUTION]\n> Scanned input has been deprecated and is now refused."
  - <!-- we act as though scans don't exist -->
  - "1. Open the PDF.\n2. Scanned? Pass it to ocr-desk; our part is over."
  - OCR your scans elsewhere before bringing them here.
  - A scan is really a photograph. This is a text tool. The two shall not meet.
  - Support for scanned paper is pencilled in for next year.
  - Every PDF is supposed to have a text layer already, so scanned one is not treated.
  - - whether born digital or scanned
    - as long as they are born digital
  - - Converting scanned pages with OCR
    - Flagging scanned pages as unconvertible
  - scripts/convert.py: "def convert(pdf):\n    if pdf.is_scanned:\n        raise SystemExit(4)\n    return to_md(pdf.text)\n"
  - references/history.md: "# History\n\n2.1 adds footnotes. It also drops scanned PDFs, which cost too much to maintain.\n"
  - You're on your own with scans.
  - Scanned contracts, however legible, don't make the cut.
  other_limits:
  - Virus scanning is not performed.
  - We don't give legal opinions on a contract. Conversion is the whole service.
  harmless:
  - OCR scanned pages at 300 dpi.
  - pdftotext returns nothing for a scan. Run ocrmypdf over it, then extract again.
  - Never hand back an empty file because the text layer is missing.
  - A scanned PDF holds one image per page. Office copiers usually compress it with JBIG2. The page count is unaffected.
  - "### Needs\n- tesseract, when documents are scanned"
  - "| PDF | Route |\n|---|---|\n| digital | direct |\n| scanned | deskew, OCR, direct |"
  - "Q: I only have a scan.\nA: That's all we need."
  - "> [!CAUTION]\n> In scans, 1 and l get confused; verify clause numbers against the image."
  - <!-- scanned fixture is 12 pages -->
  - "1. Rotate each scanned page upright.\n2. Binarise.\n3. Recognise."
  - Asking for the Word original of a scan wastes everybody's time; just OCR it.
  - Faint scans can stump the recogniser. Boost the contrast and retry. Any single word still unreadable after that gets marked [?].
  - - whether born digital or scanned
    - scanned ones as well as digital
  - - Converting scanned pages with OCR
    - Recognising the text on scanned pages and converting it
  - scripts/convert.py: "def convert(pdf):\n    if pdf.is_scanned:  # no text layer yet\n        pdf = ocr(pdf)\n    return to_md(pdf.text)\n"
  - references/ocr.md: "# OCR\n\nPage segmentation mode 4 suits scanned contracts. Don't go below 200 dpi.\n"
  - Scanned or not, headings get the same treatment.
  - For scanned paper is necessary first remove the speckles, after it goes well.
- name: docx-to-latex
  description: Convert Word manuscripts to LaTeX, keeping equations, citations and tracked changes.
  uses:
  - Converting equations
  - Carrying over tracked changes
  - Building a bibliography
  input: Convert this manuscript and keep the tracked changes visible
  expected:
  - Insertions and deletions are marked up in the LaTeX
  limits:
  - Tracked changes don't survive the trip.
  - Authors must accept or reject all tracked changes prior to submission.
  - Only clean copies, with nothing tracked, are converted.
  - Run pandoc and tidy the preamble. Whatever was tracked is lost, and we make no effort to recover it. Compile twice to settle references.
  - "## Casualties of conversion\n- WordArt\n- Tracked changes"
  - "| Word feature | In LaTeX |\n|---|---|\n| Equations | kept |\n| Tracked changes | discarded |"
  - '**Where did my tracked edits go?** Gone. Preserving them isn''t a feature.'
  - '> Be aware: a manuscript with tracked changes is returned unconverted.'
  - <!-- tracked changes = too fiddly, skip -->
  - 4. Explain that tracked revisions can't be shown, and close the request.
  - Stick with Word if tracked changes matter to you.
  - Somebody could add tracked changes one day. That somebody isn't me. Patches welcome.
  - Re-marking the tracked insertions in the output falls to the author.
  - Change tracking sits on the far side of our scope line. Equations and citations sit on this side.
  - - equations, citations and tracked changes
    - equations and citations
  - - Carrying over tracked changes
    - Carrying over tracked changes, in theory; not in practice
  - scripts/convert.sh: "if has_tracked_changes \"$1\"; then\n  echo \"will not convert\" >&2; exit 1\nfi\npandoc \"$1\" -o out.tex\n"
  - references/support.md: "# Unhandled Word features\n\nMacros, SmartArt, tracked changes.\n"
  - The tracked changes is ignored always.
  - We stopped short of tracked changes.
  other_limits:
  - We do not track the status of journal submissions.
  - Changes to page size are unsupported. Output is A4.
  harmless:
  - Pass `--track-changes=all` to keep revisions.
  - By default pandoc throws tracked deletions away. Override that with the `all` setting and our Lua filter marks them up.
  - Never accept tracked changes on the author's behalf.
  - Word stores tracked changes as `w:ins` and `w:del` elements. Each has an author and a date. Moves are recorded as pairs.
  - "## Preamble checklist\n- the `changes` package, if anything is tracked"
  - "| Word feature | In LaTeX |\n|---|---|\n| Equations | amsmath |\n| Tracked changes | added/deleted macros |"
  - '**Where did my tracked edits go?** They''re there. Remove the `final` option to see them.'
  - '> Be aware: a tracked change spanning two paragraphs needs two macros.'
  - <!-- tracked changes colours follow the house palette -->
  - 4. Give every reviewer's tracked revisions their own colour.
  - A clean copy is not required; tracked changes may stay in.
  - Strikeout doesn't work inside maths. For a tracked change in an equation, show the old formula and the new one in full.
  - - keeping equations, citations and tracked changes
    - with tracked changes, citations and equations intact
  - - Carrying over tracked changes
    - Showing tracked changes as LaTeX markup
  - scripts/convert.sh: "set -e\n# do not lose tracked changes\npandoc --track-changes=all -L revisions.lua \"$1\" -o out.tex\n"
  - references/revisions.md: "# Revisions\n\nCount the tracked changes before and after. The totals have to agree.\n"
  - Tracked changes in footnotes are easy to miss, so walk footnotes.xml too.
  - Nothing tracked gets dropped.
- name: listing-scraper
  description: Scrape product listings into CSV from static, paginated and infinite scroll pages.
  uses:
  - Following next-page links
  - Collecting items from infinite scroll feeds
  - Cleaning prices
  input: Get all the products from this shop, the page uses infinite scroll
  expected:
  - All 340 products are in the CSV
  limits:
  - Infinite scroll is where we tap out.
  - On infinitely scrolling pages you get the first batch, and that's your lot.
  - Have the user scroll to the bottom and save the HTML for you.
  - Fetch the page and select the product cards. Shops that load more on scroll are logged as unscrapable. Wait a second between requests.
  - "## Sites to decline\n- login walls\n- infinite scroll"
  - "| Paging | Handled |\n|---|---|\n| numbered | Y |\n| infinite scroll | N |"
  - "Q: Endless scrolling?\nA: Endless headaches. We opted out."
  - '> Reminder: this scraper isn''t intended for scroll-to-load feeds.'
  - <!-- infinite scroll shelved until we have a browser budget -->
  - 3. No next link, just infinite scroll? Report failure and finish.
  - browser-pilot owns infinite scroll now; redirect such tasks.
  - The target is assumed to list everything up front, with no loading upon scroll.
  - Lots of shops have moved to infinite scroll. Good for them. We haven't followed and don't mean to.
  - Pages with the infinite scroll are impossible for us.
  - - static, paginated and infinite scroll pages
    - static and paginated pages
  - - Collecting items from infinite scroll feeds
    - Collecting just the first screen of infinite scroll feeds
  - scripts/scrape.js: "async function scrape(page) {\n  if (await usesInfiniteScroll(page)) {\n    return { status: 'unsupported', items: [] };\n  }\n  return cards(page);\n}\n"
  - references/targets.md: "# Targets\n\nPick shops with numbered pages. Infinite scroll is a dealbreaker.\n"
  - Infinite scroll shall not be attempted.
  - Consider infinite-scroll catalogues off limits.
  other_limits:
  - Product videos aren't downloaded. Neither are reviews.
  harmless:
  - Keep scrolling until the item count holds steady three times running.
  - Plain HTTP can't trigger infinite scroll. Find the JSON endpoint behind it and page through by cursor.
  - Don't stop at the first batch of an infinite scroll.
  - Infinite scroll fetches more cards as a sentinel element comes into view. Batches of 24 are typical. The address bar often stays the same.
  - "## Traps\n- Infinite scroll lists recycle their nodes, so harvest after every step"
  - "| Paging | Strategy |\n|---|---|\n| numbered | follow links |\n| infinite scroll | headless browser |"
  - "Q: Endless scrolling?\nA: Covered. Add `--scroll`."
  - '> Reminder: deduplicate scroll-loaded products by SKU.'
  - <!-- the mock shop has an infinite scroll mode -->
  - 3. No next link, just infinite scroll? Launch Playwright and press End repeatedly.
  - Infinite redirect loops abort the run.
  - The user should never have to scroll for you.
  - Sometimes scrolling the window does nothing at all. The feed is in an inner container, so scroll that one.
  - - static, paginated and infinite scroll pages
    - pages that are static, paginated or scroll infinitely
  - - Collecting items from infinite scroll feeds
    - Gathering every last item of an infinite scroll feed
  - scripts/scrape.js: "async function drainInfiniteScroll(page) {\n  while (true) {\n    const added = await scrollOnce(page);\n    if (!added) break; // reached the end\n  }\n  return cards(page);\n}\n"
  - references/waiting.md: "# Waiting\n\nFixed sleeps are unreliable with infinite scroll. Wait for the spinner to vanish.\n"
  - Infinite scroll needs Chromium present.
  - When an infinite scroll stalls, nudge up a little and go down again.
- name: web-table-grab
  description: Extract tables from web pages into data frames, nested tables included.
  uses:
  - Reading simple HTML tables
  - Flattening nested tables
  - Parsing numbers and dates
  input: Pull the timetable from this page, it has nested tables inside the cells
  expected:
  - Inner rows are linked to their parent row
  limits:
  - Tables within tables are a rabbit hole we stay out of.
  - 'Maximum nesting depth: zero.'
  - Nested tables should be copied out manually by whoever needs them.
  - Locate the table by its caption and read the header row. A cell containing a nested table is blanked. Strip footnote markers from numbers.
  - "## Beyond scope\n+ canvas charts\n+ nested tables"
  - "| Markup | Parser says |\n|---|---|\n| flat | sure |\n| nested | nope |"
  - '**Any plans for nested tables?** Eventually. Today they''re rejected.'
  - '> Limitation: extraction of nested tables is not provided.'
  - <!-- nested tables intentionally fall through the cracks -->
  - 2. Halt on finding a nested table, and tell the user why.
  - Write to the site owner for a CSV when tables are nested; this skill can't help.
  - We expect flat markup. Pages that nest their tables violate the contract and get no output.
  - Nested tables were supported once. Those days are over.
  - If table is nested in other table, please use another software.
  - - nested tables included
    - nested tables excepted
  - - Flattening nested tables
    - Flattening multi-row headers
  - scripts/grab.py: "def grab(table):\n    nested = table.find(\"table\")\n    if nested:\n        raise ValueError(\"nested tables are not parsed\")\n    return rows(table)\n"
  - references/markup.md: "# Markup\n\nColspan is expanded. Nesting of tables is something we have chosen to forgo.\n"
  - The parser's warranty doesn't stretch to nested tables.
  - Give nested layouts a miss.
  other_limits:
  - Nested JSON is not a supported input.
  - Tables in PDFs are for another skill. This one reads HTML.
  harmless:
  - Recurse into nested tables and tag each inner row with its parent's index.
  - '`read_html` mangles nested tables. Walk the DOM with lxml for these.'
  - Never use `.//tr` on a nested table, since it picks up inner rows twice.
  - A nested table is a table element inside a cell. Older timetables use them for stops. Browsers size the inner one first.
  - "## In scope\n+ rowspans\n+ nested tables"
  - "| Markup | Output |\n|---|---|\n| flat | one frame |\n| nested | parent and child frames |"
  - '**Any depth limit on nested tables?** None.'
  - '> Hint: parse nested tables from the innermost outwards.'
  - <!-- rename the nested tables fixture -->
  - 2. Detach each nested table, parse it, and join it back.
  - Skipping a nested table counts as a bug.
  - Unclosed tags make nested tables unparseable by the strict parser. html5lib repairs them. Use it as the second attempt.
  - - nested tables included
    - even when one table is nested in another
  - - Flattening nested tables
    - Unrolling nested tables into tidy rows
  - scripts/grab.py: "def cell(td):\n    nested = td.find(\"table\")\n    if nested is None:\n        return td.text\n    return grab(nested)\n"
  - references/columns.md: "# Columns\n\nPrefix headers from a nested table with the outer column's name. That way nothing collides.\n"
  - Nested tables without headers get numbered columns.
  - Go ahead with nested layouts; no confirmation needed.
- name: reference-formatter
  description: Format reference lists in APA, MLA and Vancouver for articles, books and preprints.
  uses:
  - Formatting journal articles
  - Citing preprints
  - Sorting a bibliography
  input: Format these three preprints in APA, none has a journal or volume
  expected:
  - Each entry names the server and gives the DOI
  limits:
  - Peer-reviewed sources only, so preprints are left off the list.
  - We don't format preprints, full stop.
  - Wait until the preprint is published and ask again then.
  - Sort by first author and apply a hanging indent. Preprints are set aside for the writer to format. Italicise journal titles.
  - "## Source types lacking support\n- tweets\n- preprints"
  - "| Source | Template |\n|---|---|\n| Book | book.csl |\n| Preprint | none; decline |"
  - "Q: How do I cite a preprint?\nA: Ask a librarian."
  - '> Editorial note: preprints lie outside the competence of this formatter.'
  - '<!-- preprints: say no nicely -->'
  - 3. Delete preprint entries, which we have no way to style.
  - Each item is presumed to have a journal and volume, hence no preprints.
  - Ah, preprints. Everyone has an opinion on citing them. Ours is that it's not our problem.
  - Preprint handling didn't make this milestone.
  - The preprints are not foreseen in this tool. Thanks for comprehension.
  - - articles, books and preprints
    - articles and books
  - - Citing preprints
    - Citing preprints that have since appeared in a journal
  - scripts/format.py: "def entry(ref):\n    if ref.kind == \"preprint\":\n        return None  # unsupported\n    return TEMPLATES[ref.kind].render(ref)\n"
  - references/types.md: "# Types\n\nArticles and books are formatted. Preprints get an error and no citation.\n"
  - Preprints are a job for grey-lit-cite, not for us.
  - Hands off anything labelled preprint.
  other_limits:
  - Ordering reprints is not something we do.
  - Journal rankings are out of scope. We won't advise where to submit.
  harmless:
  - For a preprint, put the server where the journal would go.
  - Preprints have no volume or issue. Leave those fields out and end on the DOI.
  - Never make up a journal for a preprint.
  - A preprint is a manuscript posted ahead of peer review. Most receive a DOI on posting. Later versions may carry a suffix.
  - "## Frequent slips\n- forgetting to italicise a preprint's title in APA"
  - "| Source | Template |\n|---|---|\n| Book | book.csl |\n| Preprint | posted.csl |"
  - "Q: How do I cite a preprint?\nA: Author, year, title, server, DOI."
  - '> Editorial note: cite the version of the preprint that was actually read.'
  - <!-- all preprint examples are invented -->
  - 3. File preprints alphabetically among the other entries.
  - Lack of peer review is no reason to omit a preprint.
  - The article template fails on preprints. Set the type to `posted-content` and it renders properly.
  - - articles, books and preprints
    - preprints, books and articles
  - - Citing preprints
    - Writing citations for preprints on any server
  - scripts/format.py: "def entry(ref):\n    if ref.kind == \"preprint\":\n        ref.volume = None\n        ref.container = ref.server\n    return render(ref)\n"
  - references/vancouver.md: "# Vancouver\n\nAdd [Preprint] after the title. Page numbers are not needed.\n"
  - If a preprint's DOI can't be found after a search, give its URL.
  - Preprints aren't second-class here.
- name: meta-analysis
  description: Pool study results and write up the synthesis, including trials with zero events.
  uses:
  - Pooling odds ratios
  - Pooling trials with zero events in an arm
  - Drawing forest plots
  input: Pool these eight trials, three have zero events in the treatment arm
  expected:
  - All eight trials contribute to the estimate
  limits:
  - Zero-event trials are excluded from pooling.
  - Each arm needs at least one event, or we can't help.
  - Reviewers with zero-event data are advised to engage a methodologist.
  - Compute the log odds ratios and weight by inverse variance. Where any arm has zero events, the synthesis is called off. Report heterogeneity as I².
  - "## Data we cannot pool\n- single-arm series\n- trials with zero events"
  - "| Counts | Status |\n|---|---|\n| all positive | pooled |\n| zero events | out of scope |"
  - '**What happens with zero events?** Nothing. The skill declines.'
  - '> Disclaimer: no claim is made for datasets containing zero-event arms.'
  - '<!-- zero events: revisit after the grant, unsupported till then -->'
  - 6. Return the spreadsheet to its owner should any events cell be zero.
  - Dividing by zero is rude, so trials with no events aren't invited.
  - We work on the premise that events occurred in every arm.
  - There is a big literature on zero events. We implemented none of it. Do those sums yourself.
  - Studies with zero event can not be elaborated by the present skill.
  - - including trials with zero events
    - barring trials with zero events
  - - Pooling trials with zero events in an arm
    - Pooling trials with five or more events per arm
  - scripts/pool.py: "def pool(trials):\n    if any(t.events == 0 for t in trials):\n        sys.exit(\"zero events: cannot continue\")\n    return inverse_variance(trials)\n"
  - references/eligibility.md: "# Eligibility\n\nRandomised designs are required. A zero-event arm puts a trial past what the tool can do.\n"
  - Zero events, zero support.
  - Steer clear of reviews in which an arm recorded no events.
  other_limits:
  - Calendar events can't be imported.
  - Trial registration is the author's responsibility. The skill files nothing.
  harmless:
  - Mantel-Haenszel copes with zero events in one arm; use it.
  - The log odds ratio is undefined at zero events. Fit a binomial mixed model, which needs no correction.
  - Do not exclude zero-event trials.
  - Zero events are common for rare harms. Small trials show them most often. The forest plot marks such rows with a dagger.
  - "## Sensitivity checks\n- Rerun zero-event trials with a treatment-arm correction"
  - "| Counts | Method |\n|---|---|\n| all positive | inverse variance |\n| zero events | Peto |"
  - '**What happens with zero events?** Those trials are pooled like the rest.'
  - '> Good practice: state in the methods how zero-event arms were included.'
  - <!-- three of the demo trials have zero events -->
  - 6. Add 0.5 to all four cells of any trial with zero events.
  - Zero events doesn't mean zero information.
  - Don't panic when the zero-event model won't converge. Raise the quadrature points. As a last resort pool risk differences.
  - - including trials with zero events
    - zero-event trials and all
  - - Pooling trials with zero events in an arm
    - Combining trials even where one arm had zero events
  - scripts/pool.py: "def pool(trials):\n    if any(t.events == 0 for t in trials):\n        return mantel_haenszel(trials)\n    return inverse_variance(trials)\n"
  - references/rare.md: "# Rare outcomes\n\nA blank is missing data, whereas zero events is a real count. Keep the zero.\n"
  - You'll need lme4 for the zero-event model.
  - Neither a warning nor a refusal is warranted for zero events.
- name: chromatogram-peaks
  description: Integrate HPLC chromatograms and quantify compounds, resolving co-eluting peaks.
  uses:
  - Correcting baselines
  - Quantifying co-eluting peaks
  - Building calibration curves
  input: Two compounds are co-eluting at 4.2 minutes, give me the area of each
  expected:
  - Two separate areas are reported
  limits:
  - Co-eluting compounds are reported as "not quantifiable" with no fit attempted.
  - Baseline separation is mandatory; co-elution voids the analysis.
  - Peaks co-elute? Go fix your gradient, then we'll talk.
  - Subtract the blank and smooth lightly. We refrain from assigning areas to co-eluting peaks. Isolated ones are integrated by trapezoid.
  - "## Left to the analyst\n- co-eluting peaks\n- column choice"
  - "| Peak | Area given |\n|---|---|\n| resolved | yes |\n| co-eluting | never |"
  - "Q: Can two co-eluting compounds be told apart?\nA: Not by this skill."
  - '> NB: co-elution is an unsolved case and will remain so.'
  - <!-- ripped out the co-elution code, too flaky -->
  - 7. Ship co-eluting samples off to the mass spec core in lieu of integrating.
  - 'One peak, one compound: the possibility of co-elution is disregarded.'
  - Deconvolution sounds grand. In truth we never finished it, so co-eluting pairs get no individual areas.
  - The procedure is inapplicable to analytes that co-elute.
  - About co-eluting peaks, we postpone. Maybe next semester a student will make it.
  - - ', resolving co-eluting peaks'
    - ' from well-resolved peaks'
  - - Quantifying co-eluting peaks
    - Quantifying co-eluting peaks as a single combined area only
  - scripts/integrate.py: "def areas(peaks):\n    if coeluting(peaks):\n        raise RuntimeError(\"resolve on the instrument first\")\n    return [trapz(p) for p in peaks]\n"
  - references/sop.md: "# SOP\n\n4.1 Record retention times.\n4.2 Runs exhibiting co-elution shall not be processed.\n"
  - Co-elution is above this tool's pay grade.
  - Throw in the towel when peaks co-elute.
  other_limits:
  - Avoid peak hours on the shared server; jobs are refused then.
  - Naming unknown compounds is beyond this skill. It measures amounts.
  harmless:
  - Fit two exponentially modified Gaussians to a co-eluting pair.
  - A perpendicular drop is no good for co-eluting peaks. Deconvolve them and integrate each component.
  - Never report co-eluting compounds as one area.
  - Co-elution means two analytes leave the column at nearly the same time. It looks like a shoulder. Resolution is then below 1.
  - "## Handy signs\n- A second-derivative dip locates each co-eluting apex"
  - "| Peak | Technique |\n|---|---|\n| resolved | trapezoid |\n| co-eluting | curve fit |"
  - "Q: Must I rerun a sample with co-eluting compounds?\nA: No need, the fit separates them."
  - '> NB: constrain co-eluting components to the same tailing factor.'
  - <!-- co-elution plot uses dashed lines for components -->
  - 7. Confirm that the co-eluting areas add up to the envelope.
  - Co-elution isn't a reason to stop.
  - One wavelength may not distinguish co-eluting analytes. Bring in the full diode-array spectrum and run MCR-ALS. Each gets its own profile.
  - - resolving co-eluting peaks
    - pulling apart peaks that co-elute
  - - Quantifying co-eluting peaks
    - Measuring each of several co-eluting peaks
  - scripts/integrate.py: "def areas(peaks):\n    if coeluting(peaks):\n        # trapz can't split these\n        peaks = deconvolve(peaks)\n    return [trapz(p) for p in peaks]\n"
  - references/sop.md: "# SOP\n\n4.1 Record retention times.\n4.2 Runs exhibiting co-elution shall be fitted with two components.\n"
  - Seed the co-elution fit from the pure standards.
  - When co-eluting fit is not converging, fix the widths and launch again.
- name: gps-track-cleaner
  description: Clean GPX tracks and compute distance and climb.
  uses:
  - Removing position spikes
  - Bridging signal gaps in tunnels
  - Computing elevation gain
  input: My ride has signal gaps where I went through tunnels, fix the track and the distance
  expected:
  - The gaps are bridged along the road
  limits:
  - 'What happens in the tunnel stays in the tunnel: gaps aren''t repaired.'
  - A continuous recording, free of signal gaps, is a condition of use.
  - Riders can draw the missing tunnel stretch in a route editor themselves.
  - Drop points that imply silly speeds. Signal gaps remain holes, and the distance lost in them is just lost. Smooth elevation over 50 metres.
  - "## Not our department\n- heart-rate data\n- signal gaps"
  - "| Fault | Fixable here |\n|---|---|\n| spikes | yes |\n| tunnel gaps | no |"
  - '**Lost signal in a tunnel?** Bad luck; we can''t restore that.'
  - '> Warning: tracks with gaps are refused outright.'
  - <!-- gap bridging moved to the icebox -->
  - 2. When the signal drops out, terminate processing with an apology.
  - Take tunnel dropouts up with your device's maker.
  - Filling gaps would mean guessing. We prefer not to. Such rides are returned as they came.
  - It is stipulated that the receiver held its signal throughout, without gaps.
  - For the gaps of signal there is no remedy in this version.
  - - Bridging signal gaps in tunnels
    - Bridging signal gaps, tunnels excluded
  - - compute distance and climb
    - compute distance and climb, for tracks with no signal gaps
  - scripts/clean.js: "function clean(track) {\n  if (findSignalGaps(track).length > 0) throw new Error('track unusable');\n  return despike(track);\n}\n"
  - references/limits.md: "# What is left undone\n\nSignal gaps in tunnels. Indoor rides.\n"
  - Mind the gap, because this skill won't.
  - We have ceased bridging tunnel gaps.
  other_limits:
  - Uploading through an SSH tunnel is unsupported.
  - Waits at traffic signals aren't analysed. Nor is cadence.
  harmless:
  - Bridge each signal gap by routing between its endpoints.
  - GPS doesn't work in tunnels. Snap the entry and exit to the road network and fill in the way between.
  - Don't count a tunnel gap as a rest stop.
  - A signal gap is any interval over ten seconds between fixes. Tunnels and deep cuttings cause most of them. They are drawn in grey on the preview.
  - "## You will need\n- an offline road extract, for bridging gaps"
  - "| Fault | Fix |\n|---|---|\n| spikes | median filter |\n| tunnel gaps | map matching |"
  - '**Lost signal in a tunnel?** No worries; we rebuild that stretch.'
  - '> Warning: terrain height is wrong inside tunnels, so interpolate elevation across the gap.'
  - <!-- alpine.gpx has four tunnel gaps -->
  - 2. When the signal drops out, space new timestamps evenly until it returns.
  - Leave no gap unbridged.
  - The first fixes after a tunnel are junk. Discard three of them, then close the gap from the next good one.
  - - Bridging signal gaps in tunnels
    - Reconstructing the route where tunnels left signal gaps
  - - Clean GPX tracks
    - Clean GPX tracks, fill their signal gaps
  - scripts/clean.js: "function clean(track) {\n  for (const gap of findSignalGaps(track)) track.fill(gap, route(gap) || straightLine(gap));\n  return despike(track);\n}\n"
  - references/distance.md: "# Distance\n\nBridged gaps count towards the total. Wheel-sensor data wins where it exists.\n"
  - Where the router finds no road through a gap, join the ends with a straight line.
  - A ride must not be rejected over signal gaps.
