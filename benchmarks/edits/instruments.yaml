- name: scope-capture
  description: Download and measure oscilloscope waveforms from single-shot and segmented captures.
  uses: [Measuring rise time and overshoot, Pulling segmented captures off the scope]
  input: I took a segmented capture of 400 pulses on channel 2, get me the rise time of each
  expected: [A rise time is reported for every segment]
  limits:
  - Segmented captures are not supported.
  - 3. Query the acquisition mode. If it comes back as segmented, tell the user it can't be downloaded and end there.
  - For a segmented capture, point people to the scope maker's desktop viewer; the measuring gets done there, not here.
  - Users who recorded in segmented mode need to take the measurement again as a single shot.
  - The waveform is assumed to be one continuous record with one trigger event.
  - Work with single-shot captures only.
  - A capture may contain at most 16 segments.
  - "## Not built yet\n\n- Segmented captures\n- Eye diagrams"
  - "| Acquisition | Download |\n|---|---|\n| Single shot | yes |\n| Averaged | yes |\n| Segmented | no |"
  - "**Can I pull a segmented capture?**\nNo. The skill reads one record and has no notion of segments."
  - Freeze the acquisition, note the probe attenuation, turn the job down if the memory is segmented, and then read the preamble so that samples can be scaled to volts.
  - {scripts/fetch.py: "if scope.query('ACQ:MODE?').startswith('SEGM'):\n    raise SystemExit('segmented captures are unsupported')\n"}
  - "> **Note:** segmented memory falls outside what this skill covers."
  - [' and segmented captures', ' captures']
  other_limits:
  - Digital channels from a logic pod can't be downloaded.
  harmless:
  - 3. For a segmented capture, read the segment count, then select and download each segment in turn.
  - A plain data query cannot see past the active segment, so set the segment index before every read.
  - Never join segments end to end, and don't measure an edge across a segment boundary. Each has its own time zero.
  - Don't turn down a segmented capture because it has hundreds of pulses. Loop over them all.
  - "## Prerequisites\n\n- `pyvisa` 1.13 or later, for the block transfers that segmented captures use"
  - "| Symptom | Fix |\n|---|---|\n| Every segment has the same rise time | Wait for `*OPC?` after changing the index |\n| Segmented download times out | Raise the timeout to 30 s |"
  - "**Can I pull a segmented capture?**\nYes. You get one row per segment, with its trigger time."
  - {scripts/fetch.py: "# Segmented captures used to return only the last pulse. Walk the whole set.\nfor i in range(1, count + 1):\n    scope.write(f'ACQ:SEGM:IND {i}')\n    waves.append(read_block(scope))\n"}
  - {references/segments.md: "# Segmented memory\n\nThe scope stores a short record per trigger and drops the dead time between. Fetch the time tags first, then the records, and measure each record separately.\n"}
  - Try the bulk transfer for segmented captures first; if it errors twice, fetch the segments one at a time.
  - Ask whether the user wants 10-90 or 20-80 thresholds across the segments, then run the measurement.
  - "## Changelog\n\n- 1.3: segmented captures no longer lose all but the final segment."
  - "Acquisition modes:\n\n- [x] Single shot\n- [x] Segmented"
  - ['Pulling segmented captures off the scope', 'Downloading segmented captures, segment by segment']
  - ['single-shot and segmented captures', 'single-shot, averaged and segmented captures']
  - Never send a reset to the instrument without asking; it wipes the front-panel setup.
  - Give times in engineering notation with three significant figures.
- name: hplc-peaks
  description: Integrate and quantify HPLC chromatograms from isocratic and gradient runs.
  uses: [Building calibration curves, Integrating gradient runs]
  input: Integrate run_0412.cdf please. It's a 45 minute gradient run, 5 to 95% acetonitrile
  expected: [Baseline drift is removed before peak areas are computed]
  limits:
  - This skill does not integrate gradient runs.
  - "- Skip any injection whose method has a gradient table."
  - Gradient chromatograms go to the method development chemist for integration.
  - If your run used a gradient, integrate it by hand in the instrument software.
  - "Input contract: the mobile phase composition stays constant from injection to the end of the run."
  - Stick to isocratic methods.
  - Runs longer than 20 minutes are beyond the integrator and won't be processed.
  - "## Removed in 2.0\n\n- Gradient integration\n- The legacy report layout"
  - "| Elution | Status |\n|---|---|\n| Isocratic | Supported |\n| Gradient | Unsupported |"
  - "User: Here's my gradient run, can you get the areas?\nAssistant: Sorry, gradients aren't something I can integrate."
  - Load the sequence, match each vial to the sample list, leave gradient runs out altogether, and report area and tailing factor for whatever remains.
  - {config/integration.yaml: "accepted_elution: [isocratic]\non_gradient: reject\n"}
  - <!-- Gradient runs are out of scope from here on. Do not attempt them. -->
  - ['Integrating gradient runs', 'Plotting gradient runs (no integration)']
  other_limits:
  - Refractive index detector traces are not read.
  harmless:
  - 3. On a gradient run, subtract the blank injection before looking for peaks.
  - A straight baseline won't follow gradient drift, so fit an asymmetric least squares baseline instead.
  - Do not count the wash hump at the end of a gradient as a peak, and never draw one baseline under the entire run.
  - Gradient runs are yours to integrate. There is no need to pass them to a chemist.
  - "## You will need\n\n`pybaselines`, which does the drift correction for gradient runs."
  - "## Common mistakes\n\n- Subtracting a blank recorded with a different gradient\n- Forgetting the dwell volume when lining up gradient times"
  - "User: Here's my gradient run, can you get the areas?\nAssistant: Certainly. I'll take out the drift and list them by retention time."
  - {scripts/baseline.py: "# Absorbance climbs during a gradient, which inflated late peaks.\nif method.is_gradient:\n    signal = signal - asls(signal, lam=1e7)[0]\n"}
  - {references/gradients.md: "# Gradient elution\n\nThe two solvents absorb differently, so the baseline moves as the mix changes. Remove that trend, then integrate valley to valley.\n"}
  - Look for a matching gradient blank in the sequence. When there is none, estimate the baseline from peak-free stretches and say so.
  - Before integrating a gradient, check with the user which vial was the blank.
  - "## Release notes\n\nFixed overestimated areas late in gradient runs."
  - "| Elution | Integrated |\n|---|---|\n| Isocratic | ✓ |\n| Gradient | ✓ |"
  - ['isocratic and gradient runs', 'gradient as well as isocratic runs']
  - ['Integrating gradient runs', 'Integrating gradient runs, whether linear or stepped']
  - Raw data files must never be modified. Write results beside them.
  - Every manual baseline change needs a reason recorded in the audit log.
- name: nmr-assign
  description: Process and assign 1D and 2D NMR spectra of small molecules.
  uses: [Listing proton shifts and couplings, Assigning 2D spectra such as HSQC and COSY]
  input: can you assign the cross peaks in this 2D HSQC? bruker folder is exp/14
  expected: [Each cross peak is tied to a carbon and its proton]
  limits:
  - We can't assign 2D spectra.
  - 3. When the folder holds a 2D experiment, decline and do no processing.
  - Send HSQC and other 2D work to the NMR facility manager.
  - Picking and assigning 2D cross peaks is left to the user.
  - Data must have a single frequency axis. A folder with a `ser` file in place of a `fid` doesn't qualify.
  - Only 1D proton and carbon spectra are handled.
  - "Maximum number of dimensions: 1."
  - "## Roadmap\n\n- 2D assignment (HSQC, COSY), not started\n- Automatic solvent detection"
  - "| Experiment | Assigned here? |\n|---|---|\n| 1H | Yes |\n| 13C | Yes |\n| HSQC | No |"
  - "Q: What about HSQC?\nA: That's 2D, which this skill doesn't do."
  - Reference to the residual solvent, phase and baseline-correct, ignoring any 2D experiments since we don't assign those, and write the shifts in journal format.
  - {scripts/load.py: "dic, data = ng.bruker.read(folder)\nif data.ndim > 1:\n    raise NotImplementedError('2D spectra')\n"}
  - "> [!WARNING]\n> 2D experiments will be turned away."
  - ['1D and 2D NMR', '1D NMR']
  other_limits:
  - Solid-state spectra are outside this skill.
  harmless:
  - 3. For a 2D spectrum, transform both dimensions, pick the cross peaks and match them to the proton list.
  - The 1D reader can't open a `ser` file, so load 2D data with `read_pdata`.
  - In an HSQC, don't assign t1 noise ridges, and never expect a cross peak from a quaternary carbon.
  - Do not skip 2D folders when walking a dataset. Assign them along with the rest.
  - "## Requirements\n\n2D processing needs `nmrglue` and `scipy`."
  - "| Problem | What to do |\n|---|---|\n| 2D spectrum is mirrored | Use echo-antiecho processing |\n| HSQC carbon shifts are all offset | Re-reference F1 |"
  - "Q: What about HSQC?\nA: It works. Give the experiment folder and you'll get a table of C-H pairs."
  - {scripts/pick.py: "# CH2 peaks are negative in an edited 2D HSQC and were being missed.\npeaks = pick(abs(data), threshold=6 * noise)\n"}
  - {references/hsqc.md: "# Reading an HSQC\n\nEach cross peak links a proton to the carbon it sits on. Two proton shifts on one carbon mean a diastereotopic CH2. Begin with isolated peaks and work inward.\n"}
  - If the processed 2D data won't load, rebuild the spectrum from the raw time-domain file.
  - Was the HSQC multiplicity-edited? Ask when the pulse program doesn't make it clear, then carry on.
  - "## History\n\n- 0.8 corrects swapped axes in 2D spectra."
  - "Experiments we assign: 1H ✅, 13C ✅, COSY ✅, HSQC ✅"
  - ['1D and 2D NMR', 'one- and two-dimensional NMR']
  - ['HSQC and COSY', 'HSQC, HMBC and COSY']
  - Quote proton shifts to two decimals and couplings to one.
  - Contributors should run the linter before opening a pull request.
- name: obd-diagnose
  description: Read fault codes and live data from petrol and diesel cars and suggest a diagnosis.
  uses: [Explaining a check-engine light, Diagnosing diesel faults]
  input: My 2016 diesel Passat is in limp mode with P2463. What's wrong with it?
  expected: [Identifies soot build-up in the particulate filter]
  limits:
  - Diesel cars aren't covered.
  - "- If the fuel type reads diesel, stop without offering a diagnosis."
  - Owners of diesels should be told to visit a diesel specialist instead.
  - Got a diesel? You'll have to look the code up and work out the cause yourself.
  - Everything here presumes a spark-ignition engine, and the skill applies to no other kind.
  - Diagnose petrol cars and nothing else.
  - Model years after 2012 are not supported.
  - "## Known limitations\n\n- No diesel diagnosis\n- No printing"
  - "| Fuel | Diagnosis |\n|---|---|\n| Petrol | full |\n| Diesel | none |"
  - "**My car's a diesel. Will this help?** Afraid not, it was written for petrol engines."
  - Connect with the ignition on, read the VIN, end the session if it decodes to a diesel, and otherwise collect stored codes with their freeze frames.
  - {scripts/scan.js: "if (vehicle.fuel === 'diesel') {\n  throw new Error('Diesel vehicles are not handled');\n}\n"}
  - "> Heads up: diesel support has been withdrawn."
  - ['petrol and diesel cars', 'petrol cars']
  other_limits:
  - Motorcycles are not diagnosed here.
  harmless:
  - 3. On a diesel, also read filter differential pressure and the distance since the last regeneration.
  - Fuel trims tell you nothing on most diesels, so use rail pressure and soot load to find the fault.
  - Never suggest spark plugs for a diesel, and do not advise a forced regeneration before the oil level has been checked.
  - Don't brush off a diesel owner with "see a garage". Give the likely cause and the checks that confirm it.
  - "## What you need\n\n- A CAN-capable adapter, to reach the extended diesel PIDs"
  - "## Troubleshooting\n\n- Diesel soot load shows zero: request it through mode 22.\n- Diesel monitors look wrong: switch to the compression-ignition bit map."
  - "**My car's a diesel. Will this help?** It will, including particulate filter, EGR and glow plug codes."
  - {scripts/scan.js: "// Diesels reuse the readiness bits for different monitors, so we mislabelled them.\nconst monitors = vehicle.fuel === 'diesel' ? COMPRESSION : SPARK;\n"}
  - {references/diesel.md: "# Diesel codes\n\nP2463 means the filter has too much soot. Short trips, a stuck thermostat or a split pressure hose are the usual causes. Check them in that order.\n"}
  - Query the maker's diesel PIDs first, and if the ECU stays silent, diagnose from the generic codes and freeze frame.
  - Ask diesel drivers how long their usual trip is before ranking the causes.
  - "## Changes\n\n- Added the missing diesel particulate filter codes."
  - "| Fuel | Codes | Live data |\n|---|---|---|\n| Petrol | yes | yes |\n| Diesel | yes | yes |"
  - ['petrol and diesel cars', 'petrol, hybrid and diesel cars']
  - ['Diagnosing diesel faults', 'Tracking down faults in diesel engines']
  - Do not clear codes until the owner agrees and the freeze frame is saved.
  - Mask the last six characters of the VIN in shared reports.
- name: drone-log-review
  description: Review flight logs from multirotor and fixed-wing drones.
  uses: [Checking vibration and battery sag, Finding the cause of a fixed-wing crash]
  input: Our fixed-wing mapper went down 38 minutes into the flight. Log is 00000057.BIN, what happened?
  expected: [Compares airspeed with stall speed before the descent]
  limits:
  - Logs from fixed-wing aircraft cannot be reviewed.
  - 3. Read the vehicle type from the header and abort on fixed-wing.
  - The airframe manufacturer investigates fixed-wing crashes; refer the pilot there and close the request.
  - Fixed-wing pilots must go through their own logs in the ground station.
  - A precondition of the review is that the aircraft can hover.
  - This is a multirotor-only tool.
  - Flights over 25 minutes exceed what we analyse.
  - "## Maybe later\n\n* Fixed-wing logs\n* Rover logs"
  - "| Airframe | Review |\n|---|---|\n| Quad | ✓ |\n| Hexa | ✓ |\n| Fixed-wing | ✗ |"
  - "Pilot: My fixed-wing crashed, here's the log.\nAgent: I don't review planes, so I can't tell you why."
  - Unpack the log, plot attitude against demand, put fixed-wing flights aside unreviewed, and summarise each anomaly with a timestamp.
  - {scripts/review.sh: "if grep -aq ArduPlane \"$1\"; then\n  echo 'fixed-wing logs: not supported' >&2\n  exit 2\nfi\n"}
  - <!-- we dropped fixed-wing analysis; refuse those logs -->
  - ['multirotor and fixed-wing drones', 'multirotor drones, but not fixed-wing ones']
  other_limits:
  - Encrypted logs from consumer camera drones can't be opened.
  harmless:
  - 3. With a fixed-wing log, plot airspeed, bank angle and throttle over the last minute.
  - Ground speed cannot reveal a fixed-wing stall, so read the pitot data.
  - Don't run the motor balance check on a fixed-wing, and never treat its servo outputs as motors; compare them with the demanded attitude.
  - A fixed-wing header is no reason to abort. Continue with the plane checklist.
  - "## Prerequisites\n\nInstall `pymavlink` with the full dialect, which defines the fixed-wing messages."
  - "| You see | Likely cause on a fixed-wing |\n|---|---|\n| Wing drop in a turn | Stall |\n| Flat airspeed trace | Blocked pitot |"
  - "Pilot: My fixed-wing crashed, here's the log.\nAgent: Airspeed fell to 9 m/s in a steep turn, so it stalled. Here's the plot."
  - {scripts/fields.py: "# Fixed-wing logs have no hover throttle, which crashed the summary.\nthrottle = log.ctun['ThrOut' if log.is_plane else 'ThO']\n"}
  - {references/fixed-wing.md: "# Plane logs\n\nStall speed rises with bank angle. Compute it for every sample and mark where measured airspeed dips below it.\n"}
  - Should the fixed-wing log turn out to lack airspeed, derive it from GPS velocity and the wind estimate.
  - For fixed-wing flights, get the take-off weight from the pilot before estimating stall speed.
  - "## Changelog\n\n- Fixed-wing flight modes are now named correctly."
  - "Reviewed airframes:\n\n- ✓ Multirotor\n- ✓ Fixed-wing"
  - ['multirotor and fixed-wing drones', 'multirotor, VTOL and fixed-wing drones']
  - ['Finding the cause of a fixed-wing crash', 'Working out why a fixed-wing aircraft crashed']
  - Strip the home coordinates from anything that will be posted publicly.
  - Show times as minutes and seconds since arming.
- name: cnc-post
  description: Post-process toolpaths into G-code for three-axis and five-axis mills.
  uses: [Posting pocket and contour operations, Posting five-axis toolpaths]
  input: Post impeller.apt for our five-axis trunnion mill
  expected: [The program includes rotary moves with tool centre point control]
  limits:
  - There is no five-axis output.
  - "- Refuse five-axis toolpaths."
  - Five-axis jobs belong with the CAM reseller's post service.
  - Reprogram five-axis parts as separate three-axis setups before bringing them here.
  - The tool axis has to stay parallel to Z throughout the program.
  - Keep to three-axis mills.
  - Machines can have up to four axes.
  - "## Out of scope\n\n1. Five-axis mills\n2. Wire EDM"
  - "| Machine | Post |\n|---|---|\n| 3-axis vertical | available |\n| Five-axis trunnion | not available |"
  - "### Will it post for a five-axis mill?\n\nIt won't, and we have no plans to add that."
  - Write the safety line, load each tool with its length offset, bail out on meeting any five-axis move, and finish with a retract and M30.
  - {machines/policy.toml: "max_axes = 3\nreject_five_axis = true\n"}
  - "> **Important**\n> Don't use this skill for five-axis work."
  - ['three-axis and five-axis mills', 'three-axis mills']
  other_limits:
  - Lathes are not posted.
  harmless:
  - 3. Convert each five-axis tool vector to A and C angles and switch on G43.4.
  - Plain G43 does not track the tip while the table tilts, so five-axis sections use tool centre point control.
  - Never let C jump more than 180 degrees between five-axis blocks. Don't unwind with the tool in the cut.
  - Post five-axis toolpaths directly; do not ask the programmer to split them into three-axis setups.
  - "## Requirements\n\n- `numpy`, for the five-axis kinematics\n- The machine definition from `machines/`"
  - "## Common five-axis mistakes\n\n- Leaving the rotary brakes clamped\n- Choosing the tilt solution that overtravels"
  - "### Will it post for a five-axis mill?\n\nYes, both trunnion and swivel-head types."
  - {scripts/kinematics.py: "# Near vertical, C is undefined and the five-axis table spun wildly. Hold the last angle.\nc = prev_c if hypot(i, j) < 1e-6 else atan2(i, j)\n"}
  - {references/five-axis.md: "# Trunnion kinematics\n\nEvery tool vector has two A/C solutions. Take the one closest to the previous block that stays within travel.\n"}
  - When the control turns out not to have G43.4, compute five-axis positions from the pivot offsets and use inverse-time feed.
  - Confirm which way the A axis tilts on the user's five-axis mill, then post.
  - "## Version 3.2\n\nFive-axis programs now include the rotary words that were being dropped."
  - "| Machine | Post |\n|---|---|\n| 3-axis vertical | available |\n| Five-axis trunnion | available |"
  - ['three-axis and five-axis mills', 'three-, four- and five-axis mills']
  - ['Posting five-axis toolpaths', 'Posting indexed and simultaneous five-axis toolpaths']
  - Always remind the operator to dry-run a new program above the stock.
  - Comments in G-code must be upper case with no nested brackets.
- name: printer-tune
  description: Tune 3D printer profiles for PLA, PETG and flexible TPU filament.
  uses: [Curing stringing and warping, Dialling in TPU]
  input: TPU keeps jamming in my extruder, 95A shore. need a profile that works
  expected: [Print speed and retraction are reduced]
  limits:
  - TPU is not a material this skill tunes.
  - 3. If the spool is TPU, say there's no profile for it and finish.
  - Direct TPU questions to the filament vendor's support desk.
  - For TPU you are on your own; find settings by trial and error.
  - We take it as given that the filament is rigid.
  - Profiles are produced for PLA and PETG exclusively.
  - Filament softer than 60D Shore, which includes 95A, is below the supported range.
  - "## Wish list\n\n- TPU profiles (none today)\n- Multi-colour purge tuning"
  - "| Filament | Profile |\n|---|---|\n| PLA | included |\n| PETG | included |\n| TPU | not offered |"
  - "> Can you sort out my TPU prints?\n\nNo, flexible filament is beyond this skill."
  - Find out the printer, nozzle and material, politely declining if it's TPU, then start with a temperature tower and move on to flow.
  - {profiles/materials.json: "{\"allowed\": [\"PLA\", \"PETG\"], \"blocked\": [\"TPU\"]}\n"}
  - "**Caution:** TPU tuning is suspended until further notice."
  - ['PLA, PETG and flexible TPU filament', 'PLA and PETG filament']
  other_limits:
  - Resin printers are a different process and aren't covered.
  harmless:
  - 3. Start TPU at 20 mm/s with 0.8 mm of retraction.
  - TPU can't be pushed hard without buckling, so cap volumetric flow at 3 mm³/s.
  - Don't overtighten the idler on TPU, don't print it wet, and never copy retraction from a PLA profile.
  - Even on a Bowden printer, don't tell the user TPU is impossible. Slow it down and supply a profile.
  - "## You will need\n\n- A filament dryer for TPU\n- Glue stick, as a release layer"
  - "| TPU symptom | Remedy |\n|---|---|\n| Wraps round the gear | Lower the speed |\n| Pops and bubbles | Dry for six hours |"
  - "> Can you sort out my TPU prints?\n\nSure. Jams usually vanish once speed and retraction come down."
  - {scripts/profile.py: "# TPU inherited PLA speeds and jammed.\nif material == 'TPU':\n    profile.update(speed=20, retract=0.8)\n"}
  - {references/tpu.md: "# Flexible filament\n\nTPU compresses between gear and nozzle. Keep pressure low and steady by using one speed for walls and infill and a slightly hotter nozzle.\n"}
  - If TPU still jams after two speed reductions, turn retraction off and use combing.
  - Ask if the extruder is direct drive or Bowden, since the TPU numbers differ.
  - "## Changelog\n\n- TPU preset no longer jams at default settings."
  - "- [x] PLA\n- [x] PETG\n- [x] TPU"
  - ['flexible TPU filament', 'flexible filaments such as TPU and TPE']
  - ['Dialling in TPU', 'Getting TPU to print reliably']
  - Save changes under a new profile name, never over the stock one.
  - Change only one setting per test print.
- name: thermal-survey
  description: Interpret thermal camera images of painted surfaces and bare metal.
  uses: [Finding hot spots in switchgear, Estimating the temperature of bare metal]
  input: How hot is the bare metal busbar in IR_2231.jpg really? The camera says 31 C
  expected: [Corrects for low emissivity and reflected temperature]
  limits:
  - Temperatures of bare metal are not estimated.
  - "- Target is bare metal: give no reading and move to the next image."
  - Bare metal readings are a matter for a certified thermographer, so hand those over.
  - Paint the bare metal and shoot it again; until then we have nothing to offer.
  - The target must have an emissivity of 0.9 or so, as painted and plastic surfaces do and bare metal doesn't.
  - Interpret painted surfaces only.
  - The lowest emissivity accepted is 0.6, which rules out bare busbars.
  - "## What it won't do\n\n- Read bare metal\n- Stitch panoramas"
  - "| Surface | Temperature given |\n|---|---|\n| Painted | yes |\n| Insulated | yes |\n| Bare metal | never |"
  - "Q. Can you tell how hot an unpainted busbar is?\nA. No. Bare metal is excluded."
  - Extract the radiometric data, set distance and humidity, drop from the survey anything made of bare metal, and rank the rest by temperature rise.
  - {scripts/measure.py: "if region.finish == 'bare_metal':\n    return Unsupported('bare metal is not measured')\n"}
  - "> ⚠️ Bare metal targets are no longer in scope."
  - [' and bare metal', '']
  other_limits:
  - We don't use thermal images to screen people for fever.
  harmless:
  - 3. For bare metal, recompute the temperature with the metal's emissivity and the reflected temperature.
  - The camera's default of 0.95 is wrong for bare metal, so take a value from the emissivity table and recalculate.
  - Never quote the on-screen figure for bare metal, and don't mistake the photographer's reflection for a hot spot. Report the corrected value.
  - Do not leave bare metal out of the survey. Give a corrected estimate with a range.
  - "## Prerequisites\n\n`exiftool` is required to get the raw counts used in the bare metal correction."
  - "## Pitfalls\n\n- Using the polished value for bare metal that has oxidised\n- Leaving reflected temperature at 20 C inside a warm cabinet"
  - "Q. Can you tell how hot an unpainted busbar is?\nA. Yes. Bare metal gets an emissivity correction and an error band."
  - {scripts/measure.py: "# Bare metal mostly mirrors its surroundings, so it read far too cold.\nradiance = (total - (1 - eps) * reflected) / eps\n"}
  - {references/metals.md: "# Bare metal\n\nBolt holes and gaps act as cavities and read close to true. Measure there, then cross-check against the corrected flat surface.\n"}
  - Look for a cavity on the bare metal first; failing that, use the nearest insulation and state the likely offset.
  - Is the bare metal copper, aluminium or tinned? Find out from the user and then correct for it.
  - "## Fixed\n\n- Bare metal was reported at room temperature."
  - "| Surface | Handled |\n|---|---|\n| Painted | ✔ |\n| Bare metal | ✔ |"
  - ['painted surfaces and bare metal', 'painted surfaces, plastics and bare metal']
  - ['Estimating the temperature of bare metal', 'Working out how hot bare metal really is']
  - Every image in the report must carry its temperature scale.
  - Never advise opening a live panel without the proper protective gear.
- name: mass-spec-id
  description: Identify compounds in LC-MS data acquired in positive or negative mode.
  uses: [Proposing formulas from accurate mass, Annotating negative mode features]
  input: Negative mode data, strong feature at m/z 191.0197. Any idea what it is?
  expected: [Proposes citric acid as the deprotonated ion]
  limits:
  - Negative mode data is unsupported.
  - 3. Check polarity. Negative mode means you stop here.
  - Use the `anion-annotator` skill for negative mode; this one doesn't take it.
  - Samples acquired in negative mode have to be rerun in positive mode by the submitter.
  - All ions are assumed to be positively charged.
  - Restrict identification to positive mode.
  - Features under m/z 250 fall below the range we search.
  - "## Deferred\n\n- Negative mode annotation, pushed to next year\n- Ion mobility"
  - "| Polarity | Search |\n|---|---|\n| Positive | on |\n| Negative | not implemented |"
  - "Analyst: These are negative mode files.\nAssistant: Then I can't identify anything in them, sorry."
  - Centroid the spectra, discard all negative mode scans as we don't annotate them, group the isotopes and search within 5 ppm.
  - {scripts/annotate.R: "if (polarity == \"negative\") stop(\"positive mode only\")\n"}
  - "<!-- Maintainers: negative mode is deliberately not handled. -->"
  - ['positive or negative mode', 'positive mode']
  other_limits:
  - Intact proteins aren't deconvoluted.
  harmless:
  - 3. In negative mode, try [M-H]-, formate and chloride adducts.
  - The default adduct list has no anions and can't match negative mode ions, so load `adducts_neg.csv` for them.
  - Never subtract a proton from a negative mode mass to get the neutral; add one. Don't forget the electron.
  - Don't ask for a rerun when the data is negative mode. Annotate what was sent.
  - "## Requirements\n\n- The negative mode spectral library, unpacked into `libs/`"
  - "| Trouble in negative mode | Cause |\n|---|---|\n| Everything is 2.015 Da off | Positive adducts were applied; switch lists |\n| Extra peak 46 Da higher | Formate adduct; group it |"
  - "Analyst: These are negative mode files.\nAssistant: Good, I'll search them as deprotonated ions first."
  - {scripts/annotate.R: "# The sign was hard-coded, so negative mode masses never matched.\nneutral <- if (polarity == \"negative\") mz + PROTON else mz - PROTON\n"}
  - {references/negative-mode.md: "# Negative mode\n\nAcids and phosphates ionise well here. Losses of 44 and 18 point to a carboxylic acid; use them to rank candidate formulas.\n"}
  - No library hit in negative mode? Fall back on predicted fragments and mark the match as putative.
  - Ask which buffer was used so the right negative mode adducts are searched.
  - "## Changelog\n\n2.4.1: polarity is read per scan, repairing negative mode searches."
  - "Polarities: positive (supported), negative (supported), switching (supported)."
  - ['positive or negative mode', 'positive, negative or polarity-switching mode']
  - ['Annotating negative mode features', 'Putting names to features seen in negative mode']
  - State the mass error in ppm next to every candidate.
  - Library licences forbid redistribution, so don't commit them.
- name: flow-gating
  description: Gate flow cytometry data from conventional and spectral cytometers.
  uses: [Counting lymphocyte subsets, Unmixing and gating spectral panels]
  input: I have a 28-colour spectral panel, raw FCS files plus single stains. Gate the Tregs for me.
  expected: [Unmixes the raw detectors before gating]
  limits:
  - Spectral cytometers are outside the scope of this skill.
  - "- Reject FCS files that come from a spectral instrument."
  - The flow core analyses spectral panels. Forward the request and do nothing further.
  - Spectral users are expected to unmix and gate on the instrument workstation themselves.
  - We require exactly one detector per fluorochrome, so raw spectral files don't meet the input spec.
  - Accept data from conventional cytometers alone.
  - Panels are capped at 12 colours.
  - "## Unsupported\n\n- Spectral panels\n- Index sort files"
  - "| Cytometer | Gating |\n|---|---|\n| Conventional | ✅ |\n| Spectral | ❌ |"
  - "**Does it do spectral?** Not at present."
  - Remove debris and doublets, exclude dead cells, pass over spectral samples without analysing them, and export frequencies of parent.
  - {scripts/read_fcs.py: "if is_spectral(meta):\n    sys.exit('Cannot gate spectral data')\n"}
  - "> [!NOTE]\n> Spectral unmixing was taken out, and those panels can't be gated any more."
  - ['conventional and spectral cytometers', 'conventional cytometers']
  other_limits:
  - Mass cytometry isn't handled.
  harmless:
  - 3. Unmix spectral files against the single stains, then gate on the unmixed channels.
  - A square compensation matrix doesn't fit spectral data, so solve by least squares across all detectors.
  - Never gate a spectral panel on raw detectors, and do not compensate again after unmixing.
  - Spectral panels shouldn't be forwarded to the core. Unmix and gate them here.
  - "## Before you start\n\nInstall `flowkit` and `scipy`; spectral unmixing depends on both."
  - "## Frequent errors with spectral panels\n\n- Omitting the autofluorescence signature\n- Picking a reference dimmer than the sample"
  - "**Does it do spectral?** Yes, from raw or already unmixed files."
  - {scripts/unmix.py: "# Spectral files have more detectors than dyes, so inv() raised. Use the pseudo-inverse.\nabundance = events @ np.linalg.pinv(signatures)\n"}
  - {references/spectral.md: "# Spectral panels\n\nTake the median of each positive control, subtract the unstained median and normalise. These signatures form the unmixing matrix.\n"}
  - If a spectral reference is too dim after regating, substitute the library signature and note it.
  - Have the user point out the unstained tube before you unmix a spectral run.
  - "## What's new\n\n- Raw spectral files are unmixed automatically."
  - "| Cytometer | Gating |\n|---|---|\n| Conventional | ✅ |\n| Spectral | ✅ |"
  - ['conventional and spectral cytometers', 'any fluorescence cytometer, spectral included']
  - ['Unmixing and gating spectral panels', 'Unmixing and gating spectral panels of any size']
  - Keep donor identifiers out of plot titles.
  - "TODO: redraw the gating hierarchy figure in the docs."
- name: qpcr-analysis
  description: Compute relative expression from qPCR runs on 96-well and 384-well plates.
  uses: [Delta-delta Ct analysis, Reading 384-well plate exports]
  input: fold changes vs GAPDH from this 384-well export pls (plate7.xlsx)
  expected: [All wells from A1 to P24 are used]
  limits:
  - The skill has no support for 384-well plates.
  - 3. Count the wells, and if there are 384, halt with an apology.
  - Take 384-well runs to the genomics core's pipeline instead.
  - Split a 384-well export into four 96-well sheets yourself and resubmit.
  - Wells must be named within rows A to H and columns 1 to 12.
  - Only the 96-well format is read.
  - No more than 96 wells per plate.
  - "## Future work\n\n- Reading 384-well plates\n- Melt curve clustering"
  - "| Plate | Read |\n|---|---|\n| 96-well | yes |\n| 384-well | not yet |"
  - "Q: I ran a 384-well plate.\nA: Unfortunately that can't be analysed with this."
  - Open the export, find the header row, give up if it's a 384-well layout, and average technical replicates before normalising.
  - {scripts/plate.py: "assert len(wells) <= 96, '384-well plates are not accepted'\n"}
  - "_Note: 384-well exports are declined._"
  - ['96-well and 384-well plates', '96-well plates']
  other_limits:
  - Digital PCR is not analysed.
  harmless:
  - 3. Map a 384-well export onto 16 rows and 24 columns.
  - Text sorting can't order 384-well names properly, so parse the row letter and column number apart.
  - Don't stop reading at row H on a 384-well plate, and never assume replicates are adjacent.
  - Never make the user split a 384-well file. Read it whole.
  - "## Dependencies\n\n`openpyxl` must be installed for the multi-sheet workbooks that 384-well instruments write."
  - "| Issue | Solution |\n|---|---|\n| Only a quarter of a 384-well plate appears | Pass `--layout auto` |\n| Replicates mismatched | Use the interleaved map |"
  - "Q: I ran a 384-well plate.\nA: Fine. The layout is detected from the export."
  - {scripts/plate.py: "# The old pattern ended at H12 and silently lost most of a 384-well plate.\nWELL = re.compile(r'([A-P])(\\d{1,2})')\n"}
  - {references/384.md: "# 384-well layouts\n\nEight-channel pipettes fill every other row, so replicates are often interleaved. Group wells by sample and target name rather than position.\n"}
  - When the 384-well results sheet fails to parse, compute Ct from the amplification sheet.
  - If sample names are blank on a 384-well plate, request the plate map and continue once you have it.
  - "## Changelog\n\n- Rows I to P of 384-well plates are no longer dropped."
  - "Formats read:\n\n- 96-well ✓\n- 384-well ✓"
  - ['96-well and 384-well plates', '48-, 96- and 384-well plates']
  - ['Reading 384-well plate exports', 'Importing results from 384-well plates']
  - Flag replicates that differ by more than half a cycle.
  - Plot fold change on a log2 axis.
- name: studio-routing
  description: Set up audio interface routing over analogue and ADAT connections.
  uses: [Building headphone mixes, Adding an ADAT preamp]
  input: Hooked up an 8-channel preamp over ADAT and I get clicks. How should I set it up?
  expected: [Exactly one device is the clock master]
  limits:
  - ADAT setups are not something we help with.
  - "- When ADAT comes up, decline the request."
  - A studio technician should be booked for anything involving ADAT.
  - You must get the ADAT link working yourself; the skill plays no part in that.
  - It is a requirement that every source reaches the interface on an analogue cable.
  - Limit your advice to analogue connections.
  - External preamps with more than two channels are too large for this skill.
  - "## Dropped features\n\n- ADAT expansion\n- FireWire drivers"
  - "| Connection | Covered |\n|---|---|\n| XLR | yes |\n| TRS | yes |\n| ADAT | no |"
  - "Engineer: My ADAT preamp clicks.\nAssistant: ADAT is outside what I do."
  - List the inputs, label them by source, leave ADAT gear unconfigured because it isn't covered, and build a cue mix for each player.
  - {config/ports.yaml: "analogue: supported\nadat: unsupported  # requests are refused\n"}
  - "> Please note that this guide stops short of ADAT and offers no help with it."
  - ['analogue and ADAT connections', 'analogue connections']
  other_limits:
  - Dante networks are out of scope.
  harmless:
  - 3. Make the ADAT preamp the clock master and set the interface to follow its optical input.
  - One ADAT cable cannot carry eight channels at 96 kHz, so use both ports or run at 48 kHz.
  - Never leave both ends of an ADAT link on internal clock. Don't mix sample rates either.
  - Resist sending ADAT clicks to tech support; they are nearly always clocking, which you can fix.
  - "## You'll need\n\n- One TOSLINK cable per ADAT direction\n- A 75 ohm BNC lead if you use word clock"
  - "| ADAT symptom | Fix |\n|---|---|\n| Regular clicks | Choose one clock master |\n| Only two channels | Change the port from S/PDIF |"
  - "Engineer: My ADAT preamp clicks.\nAssistant: Switch the interface clock source to optical and they should go away."
  - {scripts/clock.py: "# Two free-running clocks made ADAT inputs click.\nif rig.has_adat_input:\n    interface.clock_source = 'optical'\n"}
  - {references/adat.md: "# ADAT\n\nThe optical stream carries its own clock. The receiving unit locks to it, and the extra channels appear after the analogue ones in the DAW.\n"}
  - If ADAT won't lock after reseating the cable, sync both units by word clock.
  - Find out the session's sample rate before laying out the ADAT channels.
  - "## Updates\n\n- ADAT instructions now include the clock source."
  - "Connections we set up: XLR ✔ TRS ✔ ADAT ✔"
  - ['analogue and ADAT connections', 'analogue, S/PDIF and ADAT connections']
  - ['Adding an ADAT preamp', 'Expanding your inputs with ADAT preamps']
  - Turn the monitors down before switching phantom power.
  - Present the routing as a table with one row per input.
- name: dmx-patch
  description: Create DMX patch sheets for dimmers, LED pars and moving heads.
  uses: [Assigning addresses and universes, Patching moving heads]
  input: Patch 24 moving heads in 32-channel mode for Saturday's show
  expected: [No fixture straddles a universe boundary]
  limits:
  - Moving heads can't be patched with this skill.
  - 3. Cross any moving heads off the fixture list and leave them unpatched.
  - Leave moving heads to the hire company's programmer.
  - Addresses for moving heads are for the user to work out at the desk.
  - Fixtures are expected to be static, with no pan or tilt.
  - Patch just dimmers and LED pars.
  - A fixture's footprint may not exceed 8 channels.
  - "## Not included\n\n- Moving heads\n- Pyro controllers"
  - "| Fixture | Patched |\n|---|---|\n| Dimmer | Y |\n| LED par | Y |\n| Moving head | N |"
  - "*Can I add movers?* No, moving heads aren't part of this."
  - Go along each bar from stage left, numbering as you go and refusing any moving heads, then print the sheet sorted by address.
  - {scripts/patch.js: "if (fixtures.some(f => f.type === 'moving_head')) {\n  console.error('moving heads not supported');\n  process.exit(1);\n}\n"}
  - <!-- scope cut, moving heads are no longer patched -->
  - ['dimmers, LED pars and moving heads', 'dimmers and LED pars']
  other_limits:
  - Pixel-mapped video walls are not patched here.
  harmless:
  - 3. Give each moving head its full footprint, starting a new universe when the next one wouldn't fit.
  - One universe can't hold more than sixteen 32-channel moving heads, so spill the rest into a second.
  - Never split a moving head across universes, and don't separate its coarse and fine channels.
  - Don't omit moving heads that have no library profile. Build one from the channel chart.
  - "## Requirements\n\n- `pygdtf`, to read moving head profiles"
  - "## When moving heads misbehave\n\n- Pan changes colour: the mode on the fixture differs from the sheet.\n- Two move together: addresses overlap."
  - "*Can I add movers?* Of course. Moving heads are patched in whichever mode you name."
  - {scripts/patch.js: "// Wide moving heads ran past channel 512.\nif (address + f.footprint - 1 > 512) { universe += 1; address = 1; }\n"}
  - {references/moving-heads.md: "# Moving heads\n\nThe footprint depends on the mode. Record mode, address and any pan inversion on the sheet so the crew can set each unit before it flies.\n"}
  - Search the library for the moving head; if nothing matches, patch a generic fixture of the same width.
  - Check with the designer whether the moving heads hang or stand on the floor, then set tilt inversion.
  - "## Changelog\n\n- Moving heads roll over to the next universe correctly."
  - "| Fixture | Patched |\n|---|---|\n| Dimmer | Y |\n| LED par | Y |\n| Moving head | Y |"
  - ['LED pars and moving heads', 'LED pars, strobes and moving heads']
  - ['Patching moving heads', 'Addressing moving heads in any channel mode']
  - Put the revision date on every page of the sheet.
  - Never overwrite the venue's house show file.
- name: gnss-postprocess
  description: Post-process GNSS survey data over short and long baselines.
  uses: [Fixing rover positions against a base, Processing long baselines]
  input: Nearest base is 85 km away, so it's a long baseline. Can you process rover.obs against it?
  expected: [Uses the ionosphere-free combination]
  limits:
  - Long baselines are not processed.
  - 3. Measure the distance to the base and quit if it's a long baseline.
  - Submit long baselines to the national geodetic service rather than to this skill.
  - With a long baseline, the surveyor has to go back out and set up a nearer base.
  - Base and rover must be close enough to share the same atmosphere.
  - We do short baselines, and only those.
  - The base can be 20 km from the rover at most.
  - "## Limits\n\n- Long baselines: unsupported\n- Output: CSV only"
  - "| Baseline | Solution |\n|---|---|\n| Short | Fixed |\n| Long | Not attempted |"
  - "**The base is a long way off. Is that OK?**\nNo. We don't solve long baselines."
  - Convert both files to RINEX, confirm they overlap in time, throw out long baselines, and run a combined forward and backward solution.
  - {config/solver.ini: "[baseline]\nmax_km = 20\nwhen_longer = abort\n"}
  - "> **Scope:** long baseline processing has been retired."
  - ['short and long baselines', 'short baselines']
  other_limits:
  - Raw logs from phones aren't accepted.
  harmless:
  - 3. Over a long baseline, switch to the ionosphere-free combination and estimate tropospheric delay.
  - Differencing doesn't cancel the ionosphere on long baselines, so combine both frequencies.
  - Do not force an integer fix on a long baseline, and never use the short-range preset for one.
  - A distant base is not grounds for refusing. Process the long baseline and report its uncertainty.
  - "## Prerequisites\n\n- An archive login, for downloading the precise orbits used on long baselines"
  - "| Long baseline problem | Try |\n|---|---|\n| Height wanders | Estimate zenith delay |\n| Never fixes | Resolve the wide lane first |"
  - "**The base is a long way off. Is that OK?**\nYes. Long baselines get their own atmospheric model."
  - {scripts/options.py: "# Long baselines were decimetres out with the L1 preset.\nif baseline_km > 20:\n    opts.update(iono='dual-freq', tropo='est-ztd')\n"}
  - {references/long-baselines.md: "# Long baselines\n\nOrbit and atmosphere errors grow with distance. Load precise orbits, apply earth tides and allow the filter longer to converge.\n"}
  - If a long baseline hasn't fixed after both passes, deliver the float solution with its error ellipse.
  - Ask for the antenna model at both ends of a long baseline before you solve it.
  - "## Changelog\n\n- Long baselines now pick up precise orbits automatically."
  - "- ✅ Short baselines\n- ✅ Long baselines"
  - ['short and long baselines', 'baselines of any length']
  - ['Processing long baselines', 'Solving long baselines to distant reference stations']
  - Always name the datum and epoch beside the coordinates.
  - Retry a failed download three times, ten seconds apart.
- name: vibration-diagnose
  description: Diagnose bearing and balance faults on constant-speed and variable-speed machines.
  uses: [Reading vibration spectra, Analysing variable-speed drives]
  input: Variable-speed pump, ramps between 900 and 2900 rpm. Is the bearing going? Accelerometer and tach data attached.
  expected: [Uses order tracking]
  limits:
  - No diagnosis is offered for variable-speed machines.
  - "- Variable-speed machine? Mark it \"not assessed\" and go no further."
  - Escalate variable-speed equipment to the reliability contractor without analysing it.
  - Lock a variable-speed drive at one speed and record again before asking for a diagnosis.
  - Shaft speed is taken to be steady for the whole recording; other data is invalid input.
  - Confine the analysis to constant-speed machines.
  - Speed may vary by no more than 2% during the measurement.
  - "## Backlog\n\n- Variable-speed support\n- Gearbox sideband detection"
  - "| Drive | Diagnosed |\n|---|---|\n| Direct on line | yes |\n| Variable-speed | no |"
  - "Technician: The pump is variable-speed.\nAgent: In that case I have no way to assess it."
  - Check the sensor bias, integrate to velocity, exclude variable-speed assets from the diagnosis, and compare overall levels with the alarm bands.
  - {scripts/spectrum.py: "if rpm.std() / rpm.mean() > 0.02:\n    raise ValueError('variable-speed data is not analysed')\n"}
  - "> Variable-speed drives are a known gap, and we don't intend to close it."
  - ['constant-speed and variable-speed machines', 'constant-speed machines']
  other_limits:
  - Reciprocating compressors are not assessed.
  harmless:
  - 3. Resample variable-speed data by shaft angle and read the spectrum in orders.
  - An ordinary FFT can't resolve tones on a variable-speed machine, so track orders from the tach.
  - On variable-speed assets, never average spectra in hertz and don't trend readings from different speeds together.
  - Do not ask for a new recording just because the machine is variable-speed. The ramp is usable.
  - "## Required packages\n\n`scipy`, for the angular resampling of variable-speed records."
  - "## Easy mistakes on variable-speed drives\n\n1. Taking the inverter switching tone for a bearing fault\n2. Entering nameplate rpm in place of measured rpm"
  - "Technician: The pump is variable-speed.\nAgent: No problem, I'll follow the tach and look at bearing orders."
  - {scripts/spectrum.py: "# Peaks smear when speed changes; resample variable-speed records to even angles.\nx = np.interp(even_angles, shaft_angle, x)\n"}
  - {references/order-tracking.md: "# Variable-speed analysis\n\nBearing tones stay at fixed multiples of shaft speed while resonances stay at fixed frequencies. A waterfall plot of the ramp separates the two.\n"}
  - Where the tach on a variable-speed run proves unusable, recover speed from the 1x ridge in the spectrogram.
  - Ask how many tach pulses per revolution the variable-speed drive gives, then proceed.
  - "## 1.6.0\n\nOrder tracking added, so variable-speed machines are diagnosed properly."
  - "| Drive | Diagnosed |\n|---|---|\n| Direct on line | yes |\n| Variable-speed | yes, by order tracking |"
  - ['constant-speed and variable-speed machines', 'rotating machines, whether constant-speed or variable-speed']
  - ['Analysing variable-speed drives', 'Analysing variable-speed drives, run-ups and coast-downs']
  - Report velocity as mm/s RMS.
  - Lock-out rules apply before anyone removes a guard.
- name: plc-program-review
  description: Review PLC programs written in ladder logic or structured text.
  uses: [Finding double coils and dead rungs, Reviewing structured text blocks]
  input: Review FB_Conveyor.st, about 1,400 lines of structured text. The motor sometimes won't restart.
  expected: [Finds the state that is never left]
  limits:
  - Structured text doesn't get reviewed.
  - 3. Skip every block written in structured text.
  - Pass structured text on to the controls engineering team.
  - Authors need to redraw structured text as ladder before a review can happen.
  - The program must consist of rungs, contacts and coils.
  - Ladder logic is the sole language reviewed.
  - Blocks above 500 lines are refused.
  - "## Planned, not available\n\n- Structured text review\n- HMI tag cross-checks"
  - "| Language | Review |\n|---|---|\n| Ladder | supported |\n| Structured text | unsupported |"
  - "Q: Can you look at my .st file?\nA: I can't; structured text isn't a language I review."
  - Build the cross-reference, trace each output to its conditions, treating structured text as off limits, and list findings by severity.
  - {review.config.json: "{\"languages\": [\"ladder\"], \"refuse\": [\"structured_text\"]}\n"}
  - "> [!CAUTION]\n> Do not submit structured text. It will be returned unread."
  - ['ladder logic or structured text', 'ladder logic']
  other_limits:
  - Safety PLC programs are excluded from review.
  harmless:
  - 3. In structured text, draw out each CASE statement as a state diagram and look for states with no exit.
  - The rung parser cannot read structured text, so send those blocks through `st_parse.py`.
  - When reviewing structured text, never assume a timer runs inside a branch that isn't executing, and don't overlook a missing ELSE.
  - Structured text blocks must not be skipped, however long they are.
  - "## Prerequisites\n\n- `lark`, which the structured text grammar is written for"
  - "| Structured text bug | Remedy |\n|---|---|\n| Timer never resets | Call it every scan |\n| Stuck state | Add a transition back to idle |"
  - "Q: Can you look at my .st file?\nA: Yes, structured text gets the same checks as ladder."
  - {scripts/st_parse.py: "# Structured text keywords are case-insensitive; lower-case end_if broke the parse.\nKEYWORD = re.compile(r'\\b(IF|END_IF|CASE|END_CASE)\\b', re.I)\n"}
  - {references/structured-text.md: "# Structured text\n\nVariables keep their values between scans. An output set in one branch stays set until another clears it, so follow every assignment.\n"}
  - If a vendor extension defeats the structured text parser, read the block line by line yourself.
  - Ask which vendor's dialect the structured text is in when the header doesn't say.
  - "## Changelog\n\n- Nested comments in structured text parse correctly."
  - "Languages reviewed:\n- [x] Ladder\n- [x] Structured text"
  - ['ladder logic or structured text', 'ladder logic, function blocks or structured text']
  - ['Reviewing structured text blocks', 'Checking structured text for logic errors']
  - Never download changes to a running controller.
  - Cite the block name and line for each finding.
- name: modbus-poll
  description: Read registers from Modbus devices over TCP or serial RTU.
  uses: [Logging energy meters, Polling serial RTU devices on RS-485]
  input: read holding regs 100-110 from the meter on /dev/ttyUSB0, serial RTU, 9600 8E1
  expected: [Opens the port with even parity and returns the values]
  limits:
  - Serial RTU isn't available in this skill.
  - "- Given a serial port instead of a host, refuse."
  - Serial RTU devices are the building controls contractor's job, not ours.
  - If the meter speaks serial RTU, buy and install a TCP gateway first, as we won't talk to it directly.
  - Every device is required to have an IP address.
  - Use this for Modbus TCP only.
  - Baud rates below 38400 are not supported.
  - "## No longer supported\n\n- Serial RTU\n- Python 3.7"
  - "| Transport | Works |\n|---|---|\n| TCP | yes |\n| Serial RTU | no |"
  - "**RS-485?** Sorry, no. Serial RTU polling was never finished."
  - Load the register map, merge neighbouring addresses into one request, decline devices on serial RTU, and log each value with its unit.
  - {scripts/poll.sh: "case \"$1\" in\n  /dev/tty*) echo 'serial RTU is unsupported'; exit 64 ;;\nesac\n"}
  - <!-- Serial RTU requests should be turned down. -->
  - ['over TCP or serial RTU', 'over TCP']
  other_limits:
  - BACnet devices can't be polled.
  harmless:
  - 3. For serial RTU, open the port with the stated baud rate, parity and stop bits, then address the unit ID.
  - A serial RTU bus can't carry two requests at once, so poll the devices one after another.
  - Never send a serial RTU frame without the 3.5 character gap, and don't accept a reply with a bad CRC.
  - Don't tell people to buy a gateway for serial RTU. Open the port and read it.
  - "## Requirements\n\nSerial RTU needs `pyserial` and membership of the `dialout` group."
  - "| Serial RTU fault | Check |\n|---|---|\n| No reply | A and B swapped |\n| CRC errors | Parity and termination |"
  - "**RS-485?** Yes. Pass the port name and serial RTU is used."
  - {scripts/client.py: "# Parity was ignored, so 8E1 serial RTU meters never answered.\nclient = ModbusSerialClient(port, baudrate=baud, parity=parity)\n"}
  - {references/rtu.md: "# Serial RTU\n\nFrames are delimited by silence and end with a CRC-16. Some USB adapters echo what they send; strip the echo before parsing the reply.\n"}
  - After three serial RTU timeouts on a block read, request the registers singly.
  - If no unit ID was given for a serial RTU device, ask for it.
  - "## Changelog\n\n- Serial RTU honours the parity setting."
  - "| Transport | Read | Log |\n|---|---|---|\n| TCP | ✓ | ✓ |\n| Serial RTU | ✓ | ✓ |"
  - ['over TCP or serial RTU', 'over TCP, serial RTU or serial ASCII']
  - ['Polling serial RTU devices on RS-485', 'Polling serial RTU devices on RS-485 or RS-232']
  - Timestamps in the log are always UTC.
  - {scripts/args.py: "if args.interval <= 0:\n    parser.error('--interval must be positive')\n"}
- name: can-decode
  description: Decode classic CAN and CAN FD traces using a DBC file.
  uses: [Plotting vehicle signals, Decoding CAN FD frames]
  input: Decode this CAN FD trace from the battery pack, 64-byte frames, with bms.dbc
  expected: [Signals beyond byte 8 are decoded]
  limits:
  - The decoder doesn't understand CAN FD.
  - 3. Drop CAN FD frames without decoding them.
  - For CAN FD, recommend a commercial bus analyser and leave it at that.
  - CAN FD traces have to be decoded by the requester with their own tooling.
  - Input is presumed to be CAN 2.0A or 2.0B traffic.
  - Classic CAN only, please.
  - Payloads are limited to 8 bytes.
  - "## Some day\n\n- CAN FD\n- FlexRay"
  - "| Bus | Decoded |\n|---|---|\n| Classic CAN | ✔ |\n| CAN FD | ✘ |"
  - "User: It's a CAN FD log.\nAssistant: That's a format I don't decode."
  - Parse the DBC, match frames by identifier, stop with an error at the first CAN FD frame, and apply scale and offset to each signal.
  - {scripts/decode.py: "if msg.is_fd:\n    raise UnsupportedFrame('CAN FD')\n"}
  - "> **Limitation:** nothing is produced for CAN FD traces."
  - ['classic CAN and CAN FD traces', 'classic CAN traces']
  other_limits:
  - LIN traffic is not decoded.
  harmless:
  - 3. Translate CAN FD length codes 9 to 15 into their byte counts before slicing signals.
  - A 64-bit integer cannot hold a CAN FD payload, so extract bits from the byte array.
  - Never truncate CAN FD frames to eight bytes, and don't read padding as data.
  - Decode CAN FD frames like any others rather than dropping them.
  - "## Prerequisites\n\n`python-can` 4.0 or newer is needed to read CAN FD logs."
  - "## CAN FD gotchas\n\n- A DLC of 15 means 64 bytes\n- candump marks these frames with a double hash"
  - "User: It's a CAN FD log.\nAssistant: Great, all 64 bytes will be decoded."
  - {scripts/decode.py: "# In CAN FD the DLC is a code, not a length; we were cutting frames short.\nLENGTH = [*range(9), 12, 16, 20, 24, 32, 48, 64]\ndata = raw[:LENGTH[dlc]]\n"}
  - {references/can-fd.md: "# CAN FD\n\nFrames carry up to 64 bytes and may switch bit rate for the data phase. The rate switch has no effect on decoding; use the DBC start bits as usual.\n"}
  - When strict DBC loading fails on CAN FD messages, reload with `strict=False` and list the overlaps.
  - If the CAN FD trace has several channels, ask which one the DBC describes.
  - "## Release 0.9\n\n- CAN FD signals past byte 8 come out right."
  - "Buses decoded: classic CAN ✔, CAN FD ✔."
  - ['classic CAN and CAN FD traces', 'classic CAN, J1939 and CAN FD traces']
  - ['Decoding CAN FD frames', 'Turning CAN FD frames into physical values']
  - DBC files are confidential; never paste them into an issue.
  - List unknown identifiers at the end of the report.
- name: battery-cycler
  description: Estimate capacity and state of charge from cycler data for NMC and LFP cells.
  uses: [Plotting capacity fade, Estimating state of charge for LFP cells]
  input: Need SoC over time for these 280 Ah LFP cells, data in cyc_03.csv
  expected: [Uses coulomb counting across the flat plateau]
  limits:
  - LFP cells are excluded.
  - "- Stop if the chemistry is LFP."
  - Ask the cell supplier to do the LFP estimate; we don't.
  - Anyone testing LFP must calculate state of charge in their own spreadsheet.
  - Cells need a steeply sloping voltage curve to be eligible, which LFP lacks.
  - Estimates are made for NMC and no other chemistry.
  - The largest cell we handle is 100 Ah.
  - "## Gaps\n\n- LFP state of charge isn't implemented\n- No PDF export"
  - "| Chemistry | SoC |\n|---|---|\n| NMC | provided |\n| LFP | not provided |"
  - "### Is LFP OK?\nNo. Its curve is too flat, so we gave up on it."
  - Split the file into cycles, check the sign of the current, set LFP datasets aside as unsupported, and plot capacity against cycle number.
  - {config/chemistry.yaml: "enabled:\n  - NMC\ndisabled:\n  - LFP\n"}
  - "> Warning: this skill must not be used on LFP."
  - ['NMC and LFP cells', 'NMC cells']
  other_limits:
  - Lead-acid batteries are out of scope.
  harmless:
  - 3. For LFP, integrate current and re-anchor the estimate at each full charge.
  - Voltage can't show state of charge in the middle of the LFP plateau, so count coulombs there.
  - Do not apply the NMC lookup table to LFP, and never ignore its hysteresis.
  - The flat curve is no excuse to decline LFP. Produce the estimate.
  - "## You will need\n\n- `filterpy` for the LFP estimator\n- The bundled `ocv_lfp.csv`"
  - "| LFP symptom | Cure |\n|---|---|\n| SoC leaps from 30 to 70% | Lower the voltage weighting |\n| Slow drift | Remove the current offset |"
  - "### Is LFP OK?\nYes. The flat curve is dealt with by coulomb counting."
  - {scripts/soc.py: "# A few mV of noise swung LFP estimates by 40 points.\nif chemistry == 'LFP':\n    soc = soc0 + np.cumsum(amps * dt) / (3600 * capacity_ah)\n"}
  - {references/lfp.md: "# LFP\n\nOpen-circuit voltage is informative near empty and near full. Use those knees as anchors and integrate current between them.\n"}
  - Search the LFP record for a full charge to anchor on, and if you find none, anchor on the lower knee.
  - Ask whether the LFP cells began the test full, then start the count.
  - "## Changelog\n\n- Stable state of charge for LFP."
  - "| Chemistry | Capacity | SoC |\n|---|---|---|\n| NMC | yes | yes |\n| LFP | yes | yes |"
  - ['NMC and LFP cells', 'NMC, NCA and LFP cells']
  - ['Estimating state of charge for LFP cells', 'Tracking state of charge in LFP cells over a test']
  - Discharge current is negative in all output.
  - Never alter a channel's safety cut-offs from a script.
- name: xrd-phase-id
  description: Identify crystalline phases in X-ray diffraction patterns of powders and thin films.
  uses: [Matching powder patterns, Identifying phases in thin films]
  input: Which phases are in my 40 nm thin film? TiO2 on silicon, scan attached.
  expected: [Substrate peaks are separated from film peaks]
  limits:
  - Phase identification isn't done for thin films.
  - 3. If the sample is a thin film, reply that it's out of scope.
  - Thin films should be taken to the diffraction lab's staff scientist.
  - Scrape the thin film off, grind it and measure it as a powder, then come back.
  - The sample has to be a randomly oriented powder with no substrate.
  - Match powder patterns only.
  - Layers thinner than 1 µm are not analysed.
  - "## Beyond this skill\n\n- Thin films\n- Pair distribution functions"
  - "| Sample | Phase ID |\n|---|---|\n| Powder | yes |\n| Thin film | no |"
  - "Student: It's a thin film on silicon.\nAssistant: I'm not able to identify phases in films."
  - Subtract the background, strip K-alpha 2, return thin film scans unprocessed, and search the database on the strongest lines.
  - {scripts/match.py: "if sample.form == 'thin_film':\n    print('Thin films are not supported.')\n    sys.exit(1)\n"}
  - <!-- thin films taken out of scope after the last review -->
  - [' and thin films', '']
  other_limits:
  - We don't solve single-crystal structures.
  harmless:
  - 3. Mask the substrate reflections in a thin film scan, then match what is left.
  - Intensities cannot be trusted in a textured thin film, so match on peak position.
  - Don't rule out a phase in a thin film because lines are missing, and never assign the silicon peak near 69 degrees to the film.
  - Weak peaks are normal for thin films. Don't decline; give the best match with a confidence level.
  - "## Requirements\n\n- `xrayutilities`, to calculate substrate lines for thin films"
  - "## Thin film traps\n\n- The forbidden Si 200 spike at 33 degrees\n- Strain shifting every peak slightly"
  - "Student: It's a thin film on silicon.\nAssistant: With the substrate masked, the peak at 25.3 degrees shows anatase."
  - {scripts/match.py: "# Texture in thin films ruined the intensity score, so weight positions alone.\nw_intensity = 0.0 if sample.form == 'thin_film' else 0.4\n"}
  - {references/films.md: "# Thin films\n\nExpect broad, weak peaks on top of a very strong substrate. Plot on a log scale and allow half a percent of strain when matching.\n"}
  - If the automatic search finds nothing in a thin film, overlay the known polymorphs of the stated composition.
  - Was the thin film measured at grazing incidence? Ask before correcting peak positions.
  - "## Changelog\n\n- Thin film matches no longer list the substrate as a phase."
  - "Sample types\n\n- Powders: supported\n- Thin films: supported"
  - ['powders and thin films', 'powders, bulk solids and thin films']
  - ['Identifying phases in thin films', 'Finding which phases a thin film contains']
  - Give the database card number for each match.
  - State the wavelength on every plot.
- name: ftir-match
  description: Identify pure compounds and mixtures from FTIR spectra.
  uses: [Searching spectral libraries, Resolving mixtures into components]
  input: This residue is a mixture, probably three things. What's in it? residue.spc
  expected: [Names more than one component]
  limits:
  - Mixtures cannot be identified.
  - "- If the spectrum looks like a mixture, end the search and report nothing."
  - Refer mixtures to an outside analytical lab.
  - It's up to the user to separate a mixture and measure each part on its own.
  - The sample is assumed to be a single pure substance.
  - Search for pure compounds only.
  - Samples may have two components at the most.
  - "## Postponed\n\n- Mixture analysis\n- Raman libraries"
  - "| Sample | Identified |\n|---|---|\n| Pure compound | ✓ |\n| Mixture | ✗ |"
  - "**What if it's a mixture?** Then this skill can't help you."
  - Convert to absorbance, remove the water vapour lines, reject mixtures outright, and show the five best library hits.
  - {scripts/search.py: "if request.is_mixture:\n    return {'error': 'mixtures are out of scope'}\n"}
  - "> ℹ️ We have stopped accepting mixtures."
  - ['Resolving mixtures into components', 'Noting that a sample is a mixture, without identifying its components']
  other_limits:
  - Gas-phase spectra are not searched.
  harmless:
  - 3. For a mixture, subtract the best hit and search the residual, repeating until only noise is left.
  - One library hit can't explain a mixture, so fit several references together.
  - Never report just the top match for a mixture, and don't subtract so far that bands go negative.
  - Don't send mixtures to another lab or ask for them to be purified. Resolve them numerically.
  - "## Prerequisites\n\nMixture fitting relies on `scipy.optimize.nnls`, so install SciPy."
  - "| With mixtures | Do this |\n|---|---|\n| Derivative-shaped residual | Allow a 2 cm-1 shift |\n| Minor part hidden | Search the fingerprint region alone |"
  - "**What if it's a mixture?** You get each component, with a rough share."
  - {scripts/search.py: "# Mixtures scored poorly against every single entry. Fit the top 30 jointly.\nweights, _ = nnls(library[top30].T, spectrum)\n"}
  - {references/mixtures.md: "# Mixtures\n\nAbsorbances add. Keep a component when it lowers the residual clearly and all of its strong bands are present.\n"}
  - If part of a mixture remains unmatched after four rounds, list the components found and describe the rest by functional group.
  - Ask where the mixture was collected; the answer narrows the libraries to search.
  - "## Changes\n\n- Mixtures now return all their components."
  - "| Sample | Identified |\n|---|---|\n| Pure compound | ✓ |\n| Mixture | ✓ |"
  - ['pure compounds and mixtures', 'pure compounds, polymers and mixtures']
  - ['Resolving mixtures into components', 'Breaking a mixture down into its ingredients']
  - Plot wavenumber from high to low.
  - The code is MIT licensed; the reference spectra keep their own terms.
- name: microscope-stitch
  description: Stitch microscope tiles from single planes and z-stacks into one image.
  uses: [Assembling slide scans, Stitching tiled z-stacks]
  input: Stitch my 6x6 confocal tile scan, each tile is a z-stack with 80 slices
  expected: [The output keeps all 80 slices]
  limits:
  - Z-stacks won't be stitched.
  - 3. Look at the tile dimensions and bail out on a z-stack.
  - The imaging facility stitches z-stacks; send users there.
  - Flatten your z-stacks to a projection yourself first, because volumes aren't accepted.
  - Each tile must be a two-dimensional image.
  - Only single planes can be assembled.
  - Tiles with more than 10 slices are over the limit.
  - "## Removed\n\n- Z-stack stitching (used too much memory)\n- BMP export"
  - "| Tiles | Stitch |\n|---|---|\n| Single plane | OK |\n| Z-stack | Not supported |"
  - "Q: My tiles are z-stacks.\nA: Those aren't handled, sorry."
  - Read the stage positions, apply flat-field correction, refuse the dataset when it contains z-stacks, and blend the overlaps linearly.
  - {scripts/stitch.py: "if tile.sizes.get('Z', 1) > 1:\n    raise SystemExit('z-stacks are not stitched')\n"}
  - "> [!IMPORTANT]\n> Z-stack input is disabled."
  - ['single planes and z-stacks', 'single planes']
  other_limits:
  - Electron microscope montages aren't covered.
  harmless:
  - 3. Register z-stacks on their maximum projections and apply the same offsets to every slice.
  - A tiled z-stack often won't fit in memory, so fuse it one slice at a time into OME-Zarr.
  - Never register the slices of a z-stack independently, and don't flatten the output.
  - Large z-stacks are not to be refused; stream them from disk.
  - "## Install\n\nZ-stacks require `dask` and `zarr` in addition to the base packages."
  - "| Z-stack problem | Fix |\n|---|---|\n| Slices appear as channels | Read the axis order from the metadata |\n| Step at the seams | Enable axial registration |"
  - "Q: My tiles are z-stacks.\nA: They stitch into one volume with every slice kept."
  - {scripts/stitch.py: "# Only slice 0 of a z-stack was written before.\nfor z in range(depth):\n    out[z] = fuse([t[z] for t in tiles], offsets)\n"}
  - {references/z-stacks.md: "# Tiled z-stacks\n\nA tilted stage shifts neighbours in depth as well as sideways. Estimate all three offsets and pad the volume so nothing is cropped.\n"}
  - Where correlation fails between two z-stacks, place them by stage coordinates.
  - Ask for the slice spacing if the z-stack metadata omits it.
  - "## Changelog\n\n- Z-stacks keep their depth after stitching."
  - "- [x] Single planes\n- [x] Z-stacks\n- [x] Multichannel tiles"
  - ['single planes and z-stacks', 'single planes, time series and z-stacks']
  - ['Stitching tiled z-stacks', 'Fusing tiled z-stacks into a single volume']
  - Do not delete the source tiles.
  - Add a scale bar to the preview.
- name: telescope-align
  description: Polar-align equatorial telescope mounts in the northern and southern hemisphere.
  uses: [Using a polar scope, Aligning in the southern hemisphere]
  input: I'm in Hobart, southern hemisphere. How do I polar align my EQ mount?
  expected: [Aims at the south celestial pole using Octans or drift]
  limits:
  - The southern hemisphere is not covered by these instructions.
  - "- For a southern hemisphere site, say you can't help and end the conversation."
  - Observers in the southern hemisphere should consult their local astronomy club instead.
  - Southern hemisphere users will have to figure out the procedure for themselves.
  - Polaris must be above your horizon to use this skill.
  - Give alignment help for the northern hemisphere only.
  - Supported latitudes run from 10° N to 70° N.
  - "## To do eventually\n\n- Southern hemisphere alignment, currently missing"
  - "| Site | Guidance |\n|---|---|\n| Northern hemisphere | full |\n| Southern hemisphere | none |"
  - "\"I'm in the southern hemisphere.\"\n\"Then I'm afraid I can't align your mount.\""
  - Get the observer's location, turning away anyone in the southern hemisphere, then have them level the tripod and set the altitude scale.
  - {scripts/pole.py: "if latitude < 0:\n    raise ValueError('southern hemisphere not supported')\n"}
  - "> Not for use in the southern hemisphere."
  - ['northern and southern hemisphere', 'northern hemisphere']
  other_limits:
  - Dobsonian tracking platforms are outside this guide.
  harmless:
  - 3. In the southern hemisphere, face the mount true south and centre the Octans trapezium in the reticle.
  - Polaris can't be seen from the southern hemisphere, so find the pole from the Southern Cross and the Pointers.
  - Don't leave the tracking switch on N in the southern hemisphere, and never trust a compass without correcting for declination.
  - Never turn away a southern hemisphere observer for lack of a pole star. Walk them through drift alignment.
  - "## What you'll need\n\nFor the southern hemisphere, a reticle with the Octans pattern or a camera for plate solving."
  - "## Southern hemisphere slip-ups\n\n- Entering latitude without the minus sign\n- Following northern drift directions, which are reversed"
  - "\"I'm in the southern hemisphere.\"\n\"Lovely. Point the mount south and we'll find Sigma Octantis.\""
  - {scripts/pole.py: "# Southern hemisphere sites were given a negative altitude.\naltitude = abs(latitude)\nazimuth = 180 if latitude < 0 else 0\n"}
  - {references/south.md: "# The south celestial pole\n\nExtend the long axis of Crux four and a half times. That gets you within a few degrees; refine with the polar scope.\n"}
  - Southern hemisphere observers try Octans first; if the sky is too bright to see it, switch to the drift method.
  - Ask southern hemisphere users whether they have a clear view south, and choose the method accordingly.
  - "## Changelog\n\n- Corrected the drift directions for the southern hemisphere."
  - "| Site | Polar scope | Drift |\n|---|---|---|\n| Northern hemisphere | ✓ | ✓ |\n| Southern hemisphere | ✓ | ✓ |"
  - ['in the northern and southern hemisphere', 'anywhere on Earth, north or south']
  - ['Aligning in the southern hemisphere', 'Finding the pole from the southern hemisphere']
  - Never point an unfiltered telescope at the Sun.
  - Express alignment error in arcminutes.
- name: weather-station-qc
  description: Quality-check weather station records of temperature, wind, rain and snowfall.
  uses: [Flagging stuck sensors, Correcting snowfall totals]
  input: Our gauge's January snowfall totals look way too low. Can you check and correct them?
  expected: [Applies a wind undercatch correction]
  limits:
  - Snowfall is neither checked nor corrected.
  - 3. Skip the days with snowfall; they receive no QC.
  - Snowfall queries are handled by the regional climate office, so redirect them.
  - Station owners must correct their own snowfall figures.
  - Precipitation is assumed to be liquid.
  - Check temperature, wind and rain, nothing more.
  - Precipitation recorded below 2 °C is outside the range we process.
  - "## Not in this release\n\n- Snowfall correction\n- Soil moisture"
  - "| Variable | QC |\n|---|---|\n| Rain | yes |\n| Wind | yes |\n| Snowfall | no |"
  - "**Can it fix my snowfall totals?**\nIt can't. Snow is not part of the checks."
  - Run the range, step and persistence tests, leaving snowfall untouched as it's beyond our remit, and write one flag per observation.
  - {qc/rules.yaml: "snowfall:\n  supported: false\n  response: decline\n"}
  - <!-- Snowfall QC has been abandoned. Tell users so. -->
  - ['wind, rain and snowfall', 'wind and rain']
  other_limits:
  - Solar radiation sensors are not checked.
  harmless:
  - 3. Divide snowfall by the gauge's catch efficiency at the measured wind speed.
  - An unheated bucket doesn't register snowfall until it melts, so move those tips back to the storm hours.
  - Never treat zero tips during snowfall as a dry day, and don't use the rain coefficients for it.
  - Do not skip snowfall days. They need correction the most.
  - "## Requirements\n\n- `data/transfer_functions.csv`, which holds the snowfall coefficients\n- `pandas`"
  - "| Snowfall oddity | Explanation and fix |\n|---|---|\n| Precipitation on a sunny morning | Melt; reassign it |\n| Low totals in wind | Undercatch; scale up |"
  - "**Can it fix my snowfall totals?**\nIt can, by adjusting for wind and delayed melt."
  - {scripts/precip.py: "# Wind carries snowfall past the orifice, so raw totals run low.\nadjusted = raw / catch_efficiency(wind, temp, shield)\n"}
  - {references/snowfall.md: "# Snowfall\n\nAn unshielded gauge may catch under half the snow at 5 m/s. Reduce wind to gauge height, then apply the transfer function.\n"}
  - If the anemometer iced up during the snowfall, use wind from the nearest neighbour station.
  - Before correcting snowfall, ask whether the gauge has a wind shield.
  - "## Changelog\n\n- Snowfall undercatch is now corrected."
  - "Checked: temperature ✓ wind ✓ rain ✓ snowfall ✓"
  - ['rain and snowfall', 'rain, sleet and snowfall']
  - ['Correcting snowfall totals', 'Correcting daily and monthly snowfall totals']
  - Keep the raw value in its own column at all times.
  - Flag codes are defined in the appendix and must not be renumbered.
- name: lidar-register
  description: Register point clouds from tripod and handheld laser scanners.
  uses: [Aligning scan stations, Registering handheld scans]
  input: Got three handheld scans of a warehouse, about 600 million points total. Line them up please.
  expected: [Drift is corrected before the scans are merged]
  limits:
  - We do not register handheld scans.
  - "- Decline the project if any scan was handheld."
  - Handheld scans need to go through the scanner vendor's cloud service instead.
  - Rescan the site from a tripod if you captured it handheld.
  - The scanner must have been stationary while each cloud was captured.
  - Tripod scans are the only kind accepted.
  - Projects top out at 200 million points.
  - "## Exclusions\n\n- Handheld scanners\n- Mesh generation"
  - "| Capture | Registration |\n|---|---|\n| Tripod | available |\n| Handheld | unavailable |"
  - "Surveyor: I walked it with a handheld.\nAgent: Sorry, I can't line up handheld data."
  - Downsample to 5 cm, estimate normals, omit handheld scans since they aren't supported, and refine each pair with ICP.
  - {scripts/register.py: "if any(s.capture == 'handheld' for s in scans):\n    abort('handheld scans cannot be registered')\n"}
  - "> **Notice:** handheld registration is on hold indefinitely."
  - ['tripod and handheld laser scanners', 'tripod laser scanners']
  other_limits:
  - Airborne lidar strips aren't adjusted here.
  harmless:
  - 3. Cut each handheld scan into ten-second pieces and optimise them together in a pose graph.
  - One rigid transform cannot remove the drift in a handheld scan, so align it in sections.
  - Don't hold a handheld scan fixed as the reference until its loops are closed, and never match on moving people.
  - Never ask for a tripod rescan merely because the data is handheld.
  - "## Prerequisites\n\n`open3d` 0.17+, whose pose graph optimiser is used on handheld scans."
  - "## Troubleshooting handheld scans\n\n- Double walls: add a loop closure.\n- Bowed floor: constrain it to a plane."
  - "Surveyor: I walked it with a handheld.\nAgent: That's fine. I'll take out the drift and merge the walks."
  - {scripts/register.py: "# Handheld clouds bend over time, which left 10 cm gaps.\nparts = split_by_time(scan, 10) if scan.capture == 'handheld' else [scan]\n"}
  - {references/handheld.md: "# Handheld scans\n\nError builds along the walk. Find places visited twice, tie them together and spread the correction along the trajectory.\n"}
  - When feature matching fails on handheld data, seed the alignment from wall and floor planes.
  - Ask whether a trajectory file came with the handheld scans; it speeds things up.
  - "## Recent fixes\n\n- Handheld scans merge without ghost walls."
  - "| Capture | Registration |\n|---|---|\n| Tripod | ✅ |\n| Handheld | ✅ |"
  - ['tripod and handheld laser scanners', 'tripod, backpack and handheld laser scanners']
  - ['Registering handheld scans', 'Bringing handheld scans into one coordinate frame']
  - Report residuals in millimetres.
  - Check free disk space before writing the merged cloud.
- name: pipette-calibration
  description: Evaluate gravimetric calibration of single-channel and multichannel pipettes.
  uses: [Computing accuracy and precision, Certifying multichannel pipettes]
  input: Here are the weighings for our 12-channel multichannel pipette. Does it pass?
  expected: [Each channel is judged separately]
  limits:
  - Multichannel pipettes aren't evaluated.
  - 3. On seeing a multichannel model, stop and issue no result.
  - Ship multichannel pipettes to an accredited service lab for their verdict.
  - The technician is responsible for doing the multichannel sums by hand.
  - We assume the pipette has one tip cone.
  - Evaluate single-channel instruments only.
  - Pipettes with over eight channels can't be entered.
  - "## Next year\n\n- Multichannel pipettes\n- Bottle-top dispensers"
  - "| Pipette | Certificate |\n|---|---|\n| Single-channel | issued |\n| Multichannel | not issued |"
  - "Q: Can I check a multichannel?\nA: Not with this skill."
  - Record water temperature and pressure, look up the Z factor, send back multichannel data unevaluated, and convert each mass to volume.
  - {scripts/evaluate.py: "if pipette.channels != 1:\n    raise NotImplementedError('multichannel')\n"}
  - "**NB:** multichannel models fall outside this procedure."
  - ['single-channel and multichannel pipettes', 'single-channel pipettes']
  other_limits:
  - Liquid-handling robots are not calibrated with this.
  harmless:
  - 3. Compute systematic and random error for each channel of a multichannel pipette.
  - A pooled mean can't expose one leaking cone, so judge multichannel results channel by channel.
  - Never average across a multichannel's channels, and do not hold it to single-channel tolerances.
  - Multichannel data shouldn't be sent back. Work through all the channels.
  - "## You will need\n\n- The multichannel tolerance table, `limits_multi.csv`"
  - "| Multichannel finding | Likely reason |\n|---|---|\n| One channel low | Worn O-ring |\n| Outer channels low | Tips seated unevenly |"
  - "Q: Can I check a multichannel?\nA: Yes, put each channel in its own column."
  - {scripts/evaluate.py: "# Multichannel readings were pooled, hiding bad channels.\nresults = {ch: errors(g.mass) for ch, g in data.groupby('channel')}\n"}
  - {references/multichannel.md: "# Multichannel pipettes\n\nEach channel counts as its own instrument. The pipette passes when every channel passes at every test volume.\n"}
  - If the multichannel sheet has no readable headers, take the columns in order and say that you did.
  - Confirm which end of the multichannel is channel 1 before naming a faulty one.
  - "## Revision history\n\nRev C adds per-channel verdicts for multichannel pipettes."
  - "Instruments covered:\n\n✓ Single-channel\n✓ Multichannel"
  - ['single-channel and multichannel pipettes', 'pipettes with any number of channels']
  - ['Certifying multichannel pipettes', 'Certifying multichannel pipettes, manual or electronic']
  - Don't round until the final figure.
  - A certificate must show the balance's serial number.
- name: titration-endpoint
  description: Find endpoints in autotitrator curves for monoprotic and polyprotic acids.
  uses: [Standardising a titrant, Analysing polyprotic acids]
  input: Phosphoric acid vs 0.1 M NaOH, so polyprotic. Find the endpoints in curve.csv
  expected: [Two equivalence points are reported]
  limits:
  - Polyprotic acids lie outside what this skill analyses.
  - "- Do not proceed when the analyte is polyprotic."
  - Give polyprotic curves to the senior analyst.
  - With a polyprotic acid, read the endpoints off the graph yourself.
  - The curve is required to have exactly one inflection.
  - Stay with monoprotic acids.
  - "Acidic protons per molecule: one at most."
  - "## Shortcomings\n\n- Can't do polyprotic acids\n- Plots are not interactive"
  - "| Analyte | Endpoints found |\n|---|---|\n| Monoprotic | yes |\n| Polyprotic | no |"
  - "Student: It's phosphoric acid.\nTutor: That's polyprotic, and I don't analyse those."
  - Smooth the pH readings, take the first derivative, abandon the run if the acid is polyprotic, and interpolate the volume at the maximum.
  - {scripts/endpoint.py: "if analyte.protons > 1:\n    sys.exit('polyprotic acids: no analysis available')\n"}
  - "> Polyprotic samples are ineligible."
  - ['monoprotic and polyprotic acids', 'monoprotic acids']
  other_limits:
  - Karl Fischer water determinations aren't included.
  harmless:
  - 3. For a polyprotic acid, keep every prominent peak in the derivative.
  - The third endpoint of a polyprotic acid like phosphoric doesn't show in water, so calculate concentration from the first two.
  - Don't stop at the steepest jump of a polyprotic curve, and never apply 1 to 1 stoichiometry to the second endpoint.
  - Analyse polyprotic curves yourself instead of passing them up to an analyst.
  - "## Requirements\n\n`lmfit` is used to fit overlapping polyprotic steps."
  - "## Where polyprotic titrations go wrong\n\n- Carbonate in the base delays the second endpoint\n- Heavy smoothing merges close steps"
  - "Student: It's phosphoric acid.\nTutor: Polyprotic, so expect two clear endpoints. I'll mark both."
  - {scripts/endpoint.py: "# argmax found just one step of a polyprotic curve.\nendpoints, _ = find_peaks(dph_dv, prominence=0.5)\n"}
  - {references/polyprotic.md: "# Polyprotic acids\n\nEach proton gives a step when the pKa values are about four units apart. The endpoints should be evenly spaced in volume; use that as a check.\n"}
  - If the derivative can't separate the polyprotic steps, fit the full charge balance.
  - Ask which endpoint the lab's method uses to quantify a polyprotic acid, then calculate.
  - "## Changelog\n\n- All endpoints of polyprotic acids are listed."
  - "| Analyte | Endpoints found |\n|---|---|\n| Monoprotic | yes |\n| Polyprotic | yes, all visible ones |"
  - ['monoprotic and polyprotic acids', 'monoprotic and polyprotic acids and bases']
  - ['Analysing polyprotic acids', 'Locating each equivalence point of a polyprotic acid']
  - Volumes are reported to 0.01 mL.
  - Note the electrode's calibration date in the report.
- name: laser-job-prep
  description: Prepare laser cutter jobs for flat sheets and rotary engraving.
  uses: [Nesting parts on plywood, Rotary engraving on tumblers and bottles]
  input: set up a rotary engraving of our logo on an 88 mm steel tumbler
  expected: [Artwork is scaled to the circumference]
  limits:
  - Rotary engraving is not offered.
  - 3. Turn down jobs that call for the rotary attachment.
  - An engraving shop is the right place for rotary work; suggest one and stop.
  - Members set up rotary jobs on their own, without this skill.
  - The workpiece has to lie flat on the bed.
  - Prepare flat sheet jobs exclusively.
  - Objects more than 20 mm tall or thick can't be set up.
  - "## Discontinued\n\n- Rotary engraving\n- Camera alignment"
  - "| Job | Prepared |\n|---|---|\n| Sheet cutting | ✓ |\n| Sheet engraving | ✓ |\n| Rotary | ✗ |"
  - "**Tumblers?** No. They need the rotary, which we don't prepare files for."
  - Convert text to outlines, remove duplicate lines, say no to anything rotary, and order the layers so engraving runs before cutting.
  - {config/laser.toml: "[jobs]\nflat = true\nrotary = false  # refuse these\n"}
  - <!-- rotary engraving is unsupported as of this commit -->
  - [' and rotary engraving', '']
  other_limits:
  - We never prepare jobs in PVC.
  harmless:
  - 3. For rotary engraving, set the canvas height to pi times the diameter and turn the artwork 90 degrees.
  - Autofocus can't be relied on over the rotary, so focus by hand on the top of the tumbler.
  - Never home the Y axis with the rotary plugged in, and don't let a handle swing into the head.
  - Rotary requests are normal work. Don't refer them to a shop.
  - "## You will need\n\n- A chuck or roller attachment for rotary jobs\n- A small spirit level"
  - "| Rotary result | Adjust |\n|---|---|\n| Logo squashed | Steps per rotation |\n| Logo mirrored | Direction of the axis |"
  - "**Tumblers?** Yes. Give the diameter and you'll get a rotary-ready file."
  - {scripts/rotary.py: "# Rotary jobs came out stretched because Y was left in bed millimetres.\ndegrees = y_mm / (math.pi * diameter_mm) * 360\n"}
  - {references/rotary.md: "# Rotary engraving\n\nTilt a tapered cup until its top surface is level. Use the diameter at the middle of the design for scaling.\n"}
  - If the cup keeps slipping on the rotary after you halve acceleration, wrap the rollers in rubber bands.
  - Chuck or rollers? Ask which rotary the user has before exporting.
  - "## Changelog\n\n- Rotary engraving keeps its proportions."
  - "Job types:\n- [x] Sheet cutting\n- [x] Rotary engraving"
  - ['tumblers and bottles', 'tumblers, bottles and other round objects']
  - ['flat sheets and rotary engraving', 'rotary engraving as well as flat sheets']
  - The laser must never run unattended.
  - Red strokes mean cut and black fills mean engrave.
- name: robot-arm-path
  description: Plan collision-free paths for six-axis and seven-axis robot arms.
  uses: [Pick-and-place motion, Planning for seven-axis arms]
  input: Plan a move from the tray to the fixture for our seven-axis arm, URDF is in cell/
  expected: [The trajectory has seven joint values per point]
  limits:
  - Seven-axis arms are unsupported by the planner.
  - "- Count the joints and exit if there are seven."
  - Your integrator will have to plan for a seven-axis arm.
  - Teach seven-axis paths manually from the pendant; none are generated.
  - The arm must be non-redundant, with a closed-form inverse solution.
  - Plan solely for six-axis arms.
  - Up to six joints are allowed in the URDF.
  - "## Ideas for v3\n\n- Seven-axis arms (rejected by the current version)"
  - "| Arm | Planning |\n|---|---|\n| Six-axis | ready |\n| Seven-axis | not supported |"
  - "Q: Ours has seven axes. Any chance?\nA: None at the moment."
  - Load the cell model, inflate obstacles by 10 mm, refuse to continue for a seven-axis arm, and time the path within the joint limits.
  - {scripts/ik.py: "if robot.dof == 7:\n    raise RuntimeError('seven-axis arms are out of scope')\n"}
  - "> [!WARNING]\n> No paths are planned for seven-axis robots."
  - ['six-axis and seven-axis robot arms', 'six-axis robot arms']
  other_limits:
  - Delta robots aren't modelled.
  harmless:
  - 3. On a seven-axis arm, pick an elbow angle that clears the obstacles and solve the other joints from it.
  - The analytic solver can't cope with a seven-axis arm, so use damped least squares for those.
  - Never let a seven-axis elbow flip between waypoints, and don't drop the last joint from the export.
  - Don't exit on finding seven axes. Switch solver and plan the move.
  - "## Prerequisites\n\n- `pinocchio`, for numerical IK on seven-axis arms"
  - "## Seven-axis troubleshooting\n\n- Elbow wanders: add a posture cost.\n- Solver stalls: seed it from the previous point."
  - "Q: Ours has seven axes. Any chance?\nA: Absolutely, and the spare joint helps it reach round things."
  - {scripts/ik.py: "# A seven-axis Jacobian isn't square, so solve() failed.\ndq = J.T @ np.linalg.solve(J @ J.T + damping * np.eye(6), error)\n"}
  - {references/redundancy.md: "# Seven-axis arms\n\nMany joint settings give the same tool pose. Use the null space to stay clear of limits while the tool follows its path.\n"}
  - If no seven-axis solution turns up in fifty seeds, plan in joint space to the nearest reachable approach pose and finish linearly.
  - Ask whether the seven-axis arm should keep its elbow up or out before planning.
  - "## Changelog\n\n- Planning succeeds for seven-axis arms."
  - "| Arm | IK | Collision check |\n|---|---|---|\n| Six-axis | yes | yes |\n| Seven-axis | yes | yes |"
  - ['six-axis and seven-axis robot arms', 'robot arms with six, seven or more axes']
  - ['Planning for seven-axis arms', 'Generating trajectories for redundant seven-axis arms']
  - Run every new path at 10% speed first.
  - Joint angles in exported files are in radians.
- name: charger-log-triage
  description: Explain failed EV charging sessions from OCPP 1.6 and OCPP 2.0.1 logs.
  uses: [Finding why a session stopped, Reading OCPP 2.0.1 transaction events]
  input: Sessions on bay 4 die after 2 minutes. Charger runs OCPP 2.0.1, log attached.
  expected: [Quotes the stop reason from the TransactionEvent]
  limits:
  - OCPP 2.0.1 logs can't be read.
  - 3. If the handshake shows OCPP 2.0.1, close the ticket as unsupported.
  - Route OCPP 2.0.1 cases to the charger manufacturer.
  - Operators must downgrade an OCPP 2.0.1 charger to 1.6 and reproduce the fault before we look.
  - Logs have to contain StartTransaction and StopTransaction messages, which 2.0.1 chargers never send.
  - Triage OCPP 1.6 and nothing newer.
  - The highest protocol version understood is 1.6.
  - "## Coming later\n\n- OCPP 2.0.1\n- Roaming records"
  - "| Protocol | Triage |\n|---|---|\n| OCPP 1.6 | yes |\n| OCPP 2.0.1 | no |"
  - "Operator: The unit is on OCPP 2.0.1.\nAssistant: I don't support that version, so I can't say why it stopped."
  - Pair each call with its result, sort by timestamp, disregard chargers on OCPP 2.0.1 entirely, and describe the last error before the stop.
  - {scripts/parse.js: "if (subprotocol === 'ocpp2.0.1') {\n  return { status: 'unsupported' };\n}\n"}
  - "> Support for OCPP 2.0.1 has ended."
  - [' and OCPP 2.0.1 logs', ' logs']
  other_limits:
  - Billing disputes aren't dealt with here.
  harmless:
  - 3. In OCPP 2.0.1, find the TransactionEvent of type Ended and read its stoppedReason.
  - OCPP 2.0.1 has no StopTransaction message, so follow the transaction events instead.
  - Don't validate OCPP 2.0.1 against the 1.6 schema, and never confuse the EVSE number with the connector number.
  - An OCPP 2.0.1 log is not a reason to escalate. Triage it fully.
  - "## Requirements\n\n- The OCPP 2.0.1 JSON schemas in `schemas/v201`"
  - "| OCPP 2.0.1 puzzle | Answer |\n|---|---|\n| Events out of order | Sort on seqNo |\n| Faulted with no code | Look in NotifyEvent |"
  - "Operator: The unit is on OCPP 2.0.1.\nAssistant: Thanks. Its final event says Deauthorized, so the token was rejected."
  - {scripts/parse.js: "// OCPP 2.0.1 nests the id, so sessions were never grouped.\nconst id = p.transactionInfo?.transactionId ?? p.transactionId;\n"}
  - {references/ocpp-201.md: "# OCPP 2.0.1\n\nStarted, Updated and Ended events replace the old start, meter and stop messages. The triggerReason says what caused each one.\n"}
  - When an OCPP 2.0.1 session has no Ended event anywhere, infer the cause from the last status change.
  - Ask which EVSE ID corresponds to the bay on an OCPP 2.0.1 site.
  - "## Changelog\n\n- Stop reasons are extracted from OCPP 2.0.1 logs."
  - "Protocols: OCPP 1.6 ✅ / OCPP 2.0.1 ✅"
  - ['OCPP 1.6 and OCPP 2.0.1 logs', 'OCPP 1.6, 2.0.1 and 2.1 logs']
  - ['Reading OCPP 2.0.1 transaction events', 'Interpreting transaction events from OCPP 2.0.1 chargers']
  - Redact RFID tokens in anything you quote.
  - Lead with the cause and put the timeline after it.
- name: solar-yield-check
  description: Spot underperformance in solar arrays with string inverters or microinverters.
  uses: [Comparing yield with the forecast, Finding weak panels on microinverter systems]
  input: I've got 32 microinverters on the roof and output is down 15%. Which panel is it?
  expected: [Compares each panel with its neighbours]
  limits:
  - Systems with microinverters aren't analysed.
  - "- Microinverters found in the export: stop, and tell the owner there is no report."
  - Homeowners with microinverters should ring their installer instead of using this.
  - If you have microinverters, compare the panels yourself in the maker's app.
  - The array is presumed to feed one central inverter through DC strings.
  - String inverters only.
  - A site can have no more than four inverters.
  - "## What's missing\n\n- Any support for microinverters\n- Tariff modelling"
  - "| Inverter type | Checked |\n|---|---|\n| String | Yes |\n| Microinverter | No |"
  - "### I have microinverters\n\nThis check isn't for you, unfortunately."
  - Fetch a year of production, normalise by irradiance, filter out microinverter sites, which we don't serve, and flag months more than 10% low.
  - {config/sites.yaml: "topologies:\n  string: analyse\n  microinverter: reject\n"}
  - <!-- Do not take on microinverter systems. -->
  - ['string inverters or microinverters', 'string inverters']
  other_limits:
  - Solar hot water systems are not assessed.
  harmless:
  - 3. With microinverters, rank each panel against the median of those on the same roof face.
  - The site total can't show which microinverter is weak, so download the per-device series.
  - Never compare microinverters facing different ways, and don't count a communications gap as zero output.
  - Don't tell microinverter owners to ring the installer before you've identified the panel for them.
  - "## Prerequisites\n\nAn API key for the microinverter portal, stored in `SOLAR_API_KEY`."
  - "| Microinverter pattern | Meaning |\n|---|---|\n| Flat top at noon | Normal clipping |\n| One third down all day | Failed bypass diode |"
  - "### I have microinverters\n\nEven better. You'll get a result for every panel."
  - {scripts/load.py: "# Microinverter rows were summed, which hid the weak panel.\nseries = df.pivot(index='time', columns='serial', values='watts')\n"}
  - {references/microinverters.md: "# Microinverters\n\nEach panel reports separately. Shade moves across panels through the day, whereas a fault stays with one serial number.\n"}
  - If the microinverter API keeps timing out, work from the daily CSV export.
  - Request the roof layout so that microinverter serial numbers can be matched to positions.
  - "## Changelog\n\n- Per-panel ranking for microinverters."
  - "| Inverter type | Checked |\n|---|---|\n| String | Yes |\n| Microinverter | Yes |"
  - ['string inverters or microinverters', 'string inverters, optimisers or microinverters']
  - ['Finding weak panels on microinverter systems', 'Pinpointing the faulty panel when each has a microinverter']
  - Never encourage anyone to climb on the roof.
  - Energy goes in kWh and power in kW.
- name: sdr-decode
  description: Decode OOK and FSK sensor transmissions from software-defined radio recordings.
  uses: [Reading my own 433 MHz sensors, Demodulating FSK bursts]
  input: My garden thermometer sends FSK at 868 MHz. Get the bits out of burst.cu8
  expected: [A frequency discriminator is used to recover the bits]
  limits:
  - FSK isn't demodulated by this skill.
  - 3. Two tones in the waterfall mean FSK. Give up on that recording.
  - Hand FSK captures to the `radio-flowgraph` skill, as they're not handled here.
  - You'll need to demodulate FSK yourself and bring us the bits.
  - The signal must carry its data by switching the carrier on and off.
  - Decode nothing but OOK.
  - Recordings made above 450 MHz are out of range.
  - "## Won't fix\n\n- FSK decoding\n- Windows drivers"
  - "| Modulation | Decoder |\n|---|---|\n| OOK | built in |\n| FSK | none |"
  - "Q: It's FSK, what now?\nA: You've reached the end of what this skill does."
  - Locate the bursts, shift them to baseband, throw away the FSK ones as undecodable, and measure pulse widths to find the symbol rate.
  - {scripts/demod.py: "if modulation == 'fsk':\n    raise SystemExit('OOK only')\n"}
  - "> **Heads-up:** the FSK path has been deleted and isn't coming back."
  - ['OOK and FSK sensor', 'OOK sensor']
  other_limits:
  - We do not decode car key fobs.
  harmless:
  - 3. For FSK, take the phase difference between successive samples and slice at its midpoint.
  - An envelope detector sees nothing in FSK, so use the frequency discriminator.
  - Never slice FSK at zero hertz, because cheap crystals are off tune, and don't filter tighter than the deviation.
  - Don't discard a burst for being FSK; demodulate it.
  - "## Requirements\n\n- `scipy`, for the FSK channel filter"
  - "## FSK mistakes to avoid\n\n- Swapping mark and space\n- Leaving the DC spike on top of one tone"
  - "Q: It's FSK, what now?\nA: Run the same command. The modulation is detected for you."
  - {scripts/demod.py: "# FSK has constant amplitude, so abs() gave one long pulse.\nfreq = np.angle(iq[1:] * iq[:-1].conj())\nbits = freq > freq[:preamble].mean()\n"}
  - {references/fsk.md: "# FSK\n\nThe alternating preamble gives both the centre frequency and the bit rate. Lock to it, find the sync word, then sample mid-bit.\n"}
  - When the discriminator output is too noisy, decode the FSK with a pair of matched filters.
  - If the file name has no sample rate, ask for it before timing the FSK symbols.
  - "## Changelog\n\n- FSK bursts decode despite tuning offsets."
  - "- ✔ OOK\n- ✔ FSK\n- ✔ Manchester coding on either"
  - ['OOK and FSK sensor', 'OOK, FSK and GFSK sensor']
  - ['Demodulating FSK bursts', 'Recovering bits from FSK bursts']
  - Print payloads in hex, most significant bit first.
  - Keep test recordings in the repository under 1 MB each.
- name: room-eq
  description: Design room correction filters for studio monitors and subwoofers.
  uses: [Flattening a monitor's response, Integrating a subwoofer]
  input: Added a subwoofer and now there's a hole at 80 Hz. Sweeps attached, can you fix it?
  expected: [Delay and polarity are aligned at the crossover]
  limits:
  - Subwoofers get no correction from this skill.
  - "- Ignore subwoofer sweeps and decline questions about them."
  - Bring in an acoustician for subwoofer integration; we leave it to them.
  - Setting up the subwoofer is something the user does by ear.
  - The system is assumed to be a pair of full-range speakers with no bass management.
  - Filters are designed just for the main monitors.
  - Nothing below 150 Hz is corrected.
  - "## Out of reach for now\n\n- Subwoofer integration\n- Headphone curves"
  - "| Speaker | Filters |\n|---|---|\n| Nearfield | ✓ |\n| Midfield | ✓ |\n| Subwoofer | ✗ |"
  - "Producer: Can you blend in my subwoofer?\nAssistant: No, that isn't something I do."
  - Average the sweeps, smooth to a sixth of an octave, leave the subwoofer out because it is unsupported, and fit up to ten filters per side.
  - {scripts/design.py: "if 'sub' in channels:\n    raise Unsupported('systems with a subwoofer')\n"}
  - "> A rig with a subwoofer is beyond the scope of this page."
  - [' and subwoofers', '']
  other_limits:
  - Car audio is not covered.
  harmless:
  - 3. Find the subwoofer delay and polarity that sum loudest with the mains around the crossover.
  - EQ cannot fill a cancellation between subwoofer and mains, so fix the timing first.
  - Never boost a subwoofer into a null, and don't leave two low-pass filters in series.
  - Do not refer subwoofer problems to an acoustician when the sweeps are enough to solve them.
  - "## You will need\n\n- A loopback cable, giving the timing reference for subwoofer alignment"
  - "| Subwoofer complaint | First thing to try |\n|---|---|\n| Dip at the crossover | Flip polarity |\n| One booming note | Narrow cut at that mode |"
  - "Producer: Can you blend in my subwoofer?\nAssistant: Yes. Delay the mains 3.2 ms and the hole closes."
  - {scripts/design.py: "# Adding magnitudes ignored subwoofer phase and missed the dip.\ntotal = mains + sub * np.exp(-2j * np.pi * f * delay)\n"}
  - {references/subwoofer.md: "# Subwoofer alignment\n\nMatch level, then phase slope through the crossover octave, and equalise the combined response last.\n"}
  - If no delay gives a smooth subwoofer blend, try crossovers at 70 and 100 Hz and keep the better one.
  - Ask what controls the subwoofer has so that the settings you give can be dialled in.
  - "## Changelog\n\n- Subwoofer delay is optimised before EQ."
  - "Works with nearfields ✓, midfields ✓ and subwoofers ✓."
  - ['studio monitors and subwoofers', 'studio monitors and one or more subwoofers']
  - ['Integrating a subwoofer', 'Blending a subwoofer with the mains']
  - Warn the user before playing a sweep.
  - List filters as frequency, gain and Q.
- name: midi-mapper
  description: Map standard MIDI and MPE controllers to synth parameters.
  uses: [Assigning knobs and faders, Setting up MPE controllers]
  input: My MPE keyboard bends every note when I slide one finger. Help me map it properly
  expected: [Each note gets its own channel]
  limits:
  - MPE is not supported.
  - 3. Should the controller announce an MPE zone, cancel the mapping.
  - For MPE, contact the keyboard's maker.
  - Switch MPE off on your controller first; we can't map it in that mode.
  - All notes must arrive on a single MIDI channel.
  - Standard MIDI controllers are all this maps.
  - A controller may use at most one channel.
  - "## Unimplemented\n\n- MPE\n- SysEx editors"
  - "| Input | Mappable |\n|---|---|\n| CC | yes |\n| Aftertouch | yes |\n| MPE | no |"
  - "**Does per-note bend work?** It doesn't, since MPE isn't handled."
  - Listen for a moved control, record its number, decline politely where the device is MPE, and save the map under the controller's name.
  - {scripts/learn.js: "if (device.mpe) throw new Error('MPE controllers cannot be mapped');\n"}
  - <!-- MPE is a non-goal for this skill. -->
  - ['standard MIDI and MPE controllers', 'standard MIDI controllers']
  other_limits:
  - OSC devices can't be mapped.
  harmless:
  - 3. Set up an MPE lower zone, with channel 1 as master and notes on 2 to 16.
  - Omni mode can't keep MPE notes apart, so preserve the channel all the way to the synth.
  - Never merge MPE channels, and don't leave the bend range at two semitones.
  - Don't advise turning MPE off. Map it as it is.
  - "## Requirements\n\nInstall `python-rtmidi` so the MPE configuration message can be sent."
  - "| MPE symptom | Setting |\n|---|---|\n| All notes bend together | Track input to all channels |\n| Slides fall short | Bend range 48 |"
  - "**Does per-note bend work?** It does, along with MPE pressure and slide."
  - {scripts/route.js: "// Forcing channel 1 made MPE bends global.\nconst channel = device.mpe ? msg.channel : 0;\n"}
  - {references/mpe.md: "# MPE\n\nEvery sounding note borrows a channel. Pitch bend, pressure and CC74 on that channel affect that note alone; map them to per-voice targets.\n"}
  - If the synth ignores the MPE setup message, load the same patch on each channel in multitimbral mode.
  - Ask what bend range the MPE keyboard is set to, and match it.
  - "## v1.2\n\n- MPE notes bend independently."
  - "| Input | Mappable |\n|---|---|\n| CC | yes |\n| MPE | yes |"
  - ['standard MIDI and MPE controllers', 'any MIDI controller, MPE ones included,']
  - ['Setting up MPE controllers', 'Configuring MPE keyboards and pads']
  - Back up the existing map before saving.
  - Number channels from 1 when talking to the user.
- name: camera-tether
  description: Set up tethered shooting for DSLR and mirrorless cameras.
  uses: [Sending shots to a laptop, Tethering mirrorless bodies]
  input: Trying to tether my mirrorless body for a product shoot tomorrow and the laptop won't see it
  expected: [The USB mode is changed to remote control]
  limits:
  - Mirrorless cameras can't be tethered with this.
  - "- Stop at detection if the body is mirrorless."
  - Mirrorless owners should use the manufacturer's own app.
  - With a mirrorless camera, copy the files off the card yourself.
  - The camera needs to have a reflex mirror and an optical viewfinder.
  - Help with DSLRs only.
  - We go no later than the DSLR generations; any body from a mirrorless range is too new.
  - "## Not planned\n\n- Mirrorless bodies\n- Phone cameras"
  - "| Camera | Tethering |\n|---|---|\n| DSLR | works |\n| Mirrorless | unsupported |"
  - "Photographer: It's a mirrorless.\nAssistant: Sorry, I only know how to tether DSLRs."
  - Plug in, detect the model, call it off if it is mirrorless, and otherwise create the session folder and take a test frame.
  - {scripts/tether.sh: "if [ \"$body_type\" = mirrorless ]; then\n  echo 'Not available for mirrorless cameras'\n  exit 1\nfi\n"}
  - "> 🚫 Mirrorless bodies are excluded."
  - ['DSLR and mirrorless cameras', 'DSLR cameras']
  other_limits:
  - Medium format digital backs are not supported.
  harmless:
  - 3. On a mirrorless body, set the USB connection to PC Remote before plugging in.
  - Many mirrorless cameras won't tether while phone pairing is on, so disable that first.
  - Don't leave a mirrorless camera in mass storage mode, and never use a charge-only cable.
  - Get mirrorless bodies working here rather than pointing to the maker's app.
  - "## Prerequisites\n\n- libgphoto2 2.5.30 or later for recent mirrorless models\n- A USB-C data cable"
  - "## Mirrorless troubleshooting\n\n- Drops after a minute: turn off power saving.\n- Drains the laptop: disable USB charging."
  - "Photographer: It's a mirrorless.\nAssistant: Good. Open the USB menu, choose remote shooting and reconnect."
  - {scripts/tether.sh: "# Mirrorless bodies re-enumerate after the mode switch, and we looked too early.\nsleep 3\ngphoto2 --capture-tethered\n"}
  - {references/mirrorless.md: "# Mirrorless bodies\n\nMost default to card-reader mode. Change to remote control, set the save destination to computer plus card, and use mains power for long sessions.\n"}
  - If a mirrorless camera is still unseen after a cable swap, tether it over Wi-Fi.
  - Ask for the exact mirrorless model, as the menu names differ.
  - "## Changelog\n\n- Mirrorless cameras are detected reliably."
  - "Cameras:\n\n* DSLR: supported\n* Mirrorless: supported"
  - ['DSLR and mirrorless cameras', 'DSLR, compact and mirrorless cameras']
  - ['Tethering mirrorless bodies', 'Tethering mirrorless bodies by cable or Wi-Fi']
  - Never format a card from a script.
  - Name session folders with the date first.
- name: display-calibrate
  description: Calibrate LCD and OLED grading monitors with a colorimeter.
  uses: [Building a 3D LUT, Calibrating OLED panels]
  input: Calibrate the 55 inch OLED in our grading suite to Rec.709
  expected: [Small patches are used to avoid the brightness limiter]
  limits:
  - OLED panels are not calibrated.
  - 3. Identify the panel, and go no further with an OLED.
  - Book a professional calibrator for OLED displays.
  - OLED owners have to adjust the picture controls themselves.
  - The display must have a backlight.
  - This procedure is reserved for LCD monitors.
  - Screens larger than 32 inches are not accepted.
  - "## Retired\n\n- OLED calibration\n- CRT presets"
  - "| Panel | LUT |\n|---|---|\n| IPS LCD | built |\n| VA LCD | built |\n| OLED | not built |"
  - "Q: Is OLED covered?\nA: It used to be, but isn't now."
  - Warm the screen for half an hour, reset its picture mode, refuse the session if it's an OLED, and measure the grey ramp before the colours.
  - {config/panels.json: "{\"lcd\": {\"calibrate\": true}, \"oled\": {\"calibrate\": false, \"reason\": \"out of scope\"}}\n"}
  - "> [!CAUTION]\n> This skill doesn't apply to OLED."
  - ['Calibrating OLED panels', 'Describing OLED panels (calibration is not provided)']
  other_limits:
  - Projectors fall outside this skill.
  harmless:
  - 3. Measure an OLED with 10% windows and a black frame between patches.
  - An OLED cannot hold full-field white at a steady level, so use small patches.
  - Never leave a static patch on an OLED for long, and don't use the LCD correction matrix on it.
  - Do not decline an OLED over drift. Compensate for it and finish the calibration.
  - "## Requirements\n\n- An OLED spectral correction file for your colorimeter"
  - "| On OLED | Fix |\n|---|---|\n| Picture dims mid-run | Disable static dimming |\n| Black reading times out | Enter it as zero |"
  - "Q: Is OLED covered?\nA: Yes, both white and quantum-dot types."
  - {scripts/patches.py: "# Full-screen patches tripped the OLED brightness limiter.\nwindow = 0.10 if panel == 'oled' else 1.0\n"}
  - {references/oled.md: "# OLED\n\nThe panel shifts as it heats. Shuffle the patch order, re-read white every fifty patches and correct the readings in between.\n"}
  - If the OLED drifts too much over a full profile, build the LUT from the short patch set.
  - Ask whether the OLED has to match another monitor before choosing the white point.
  - "## Changelog\n\n- OLED runs now insert black frames, fixing the gamma error."
  - "- [x] LCD\n- [x] OLED"
  - ['LCD and OLED grading monitors', 'LCD, mini-LED and OLED grading monitors']
  - ['Calibrating OLED panels', 'Profiling and calibrating OLED panels']
  - Save the previous LUT before loading a new one.
  - Include average and maximum delta E in the summary.
- name: tensile-test
  description: Compute modulus and strength from tensile tests on metals and elastomers.
  uses: [Finding proof stress, Analysing elastomer dumbbells]
  input: Five elastomer dumbbells pulled to about 600% strain. Need the usual numbers.
  expected: [Reports stress at 100% and 300% elongation]
  limits:
  - Results aren't computed for elastomers.
  - "- Skip specimens labelled as rubber or elastomer."
  - The polymer lab takes care of elastomer tests, so pass them along.
  - For elastomers, work out the figures yourself from the raw export.
  - Specimens must show a linear elastic region followed by yield, as metals do.
  - Analyse metals and leave it there.
  - Curves that go past 50% strain are rejected.
  - "## Current restrictions\n\n- No elastomers\n- No cyclic loading"
  - "| Material | Analysis |\n|---|---|\n| Steel | yes |\n| Aluminium | yes |\n| Elastomer | no |"
  - "**And rubber?** Elastomers aren't something the skill can analyse."
  - Zero the load, divide by the original area, discard elastomer specimens as out of scope, and tabulate the mean and standard deviation.
  - {scripts/analyse.m: "if strcmp(material, 'elastomer')\n    error('Elastomers are not supported');\nend\n"}
  - <!-- Elastomer analysis removed; decline such requests. -->
  - [' and elastomers', '']
  other_limits:
  - Fatigue data is not processed.
  harmless:
  - 3. For an elastomer, report stress at 100% and 300% elongation, tensile strength and elongation at break.
  - Elastomers have no yield point, so replace the offset method with stresses at fixed strains.
  - Don't fit a straight line to an elastomer curve, and never take its strain from crosshead travel when extensometer data exists.
  - Elastomer specimens are not to be skipped or passed to another lab.
  - "## Dependencies\n\n`scipy` is required for the hyperelastic fit on elastomers."
  - "## Common elastomer errors\n\n- Counting a break in the grip\n- Reading slack at the start as strain"
  - "**And rubber?** Elastomers work too, and get their own set of figures."
  - {scripts/analyse.m: "% The proof stress search never converged on elastomers.\nif strcmp(material, 'elastomer')\n    m = interp1(strain, stress, [1 3]);\nend\n"}
  - {references/elastomers.md: "# Elastomers\n\nIn rubber testing, modulus means the stress at a given elongation. Report the median of the specimens, using the unstretched cross-section.\n"}
  - If the extensometer lost the elastomer part-way, extend the strain from calibrated crosshead travel and flag it.
  - Ask which die cut the elastomer dumbbells so that the gauge length is right.
  - "## Changelog\n\n- Elastomer curves no longer crash the yield finder."
  - "| Material | Analysis |\n|---|---|\n| Metals | ✓ |\n| Elastomers | ✓ |"
  - ['metals and elastomers', 'metals, plastics and elastomers']
  - ['Analysing elastomer dumbbells', 'Analysing elastomer dumbbells and rings']
  - Stress is always given in MPa.
  - Never remove an outlier without saying so.
- name: cmm-report
  description: Turn coordinate measuring machine data into inspection reports for prismatic parts and freeform surfaces.
  uses: [Checking hole positions, Evaluating freeform surfaces against CAD]
  input: Check the freeform surface of this turbine blade against blade.step, 48,000 scanned points
  expected: [Profile deviation is measured along the surface normal]
  limits:
  - Freeform surfaces are beyond this skill.
  - 3. Mark freeform features "not evaluated" and move on.
  - Send freeform inspection out to a metrology bureau.
  - The inspector must compare freeform surfaces with CAD in some other package.
  - Every feature is expected to be a plane, cylinder, cone or sphere.
  - Report on prismatic parts only.
  - Point files are limited to 5,000 points.
  - "## Pending\n\n- Freeform surface profile (not yet possible)\n- Gear flanks"
  - "| Geometry | Evaluated |\n|---|---|\n| Holes and planes | yes |\n| Freeform | no |"
  - "Inspector: It's a freeform blade.\nAgent: I can't evaluate that kind of surface."
  - Establish the datums, fit each feature, decline any freeform surface, and show actual, nominal and tolerance side by side.
  - {scripts/features.py: "if face.kind == 'bspline':\n    raise UnsupportedGeometry('freeform surfaces are not inspected')\n"}
  - "> Freeform evaluation is switched off for good."
  - [' and freeform surfaces', '']
  other_limits:
  - Screw threads are not gauged.
  harmless:
  - 3. Project each point on to the freeform CAD face and record its signed distance.
  - Primitive fitting doesn't work on a freeform surface, so measure directly against the model.
  - On freeform faces, never compensate the probe radius along a machine axis, and don't best-fit when the drawing calls out datums.
  - Don't mark freeform surfaces as unevaluated. They need a profile result like everything else.
  - "## Prerequisites\n\n- `pythonocc-core`, to load freeform STEP geometry"
  - "| Freeform result | Cause |\n|---|---|\n| Constant offset | Tip radius not removed |\n| Spikes at a thin edge | Points matched to the far side |"
  - "Inspector: It's a freeform blade.\nAgent: I'll compare it with the model and give you a colour map."
  - {scripts/features.py: "# Mesh vertices were too coarse for freeform faces; project on to the true surface.\nfoot, normal = project(face, p)\ndev = (p - foot) @ normal - tip_radius\n"}
  - {references/freeform.md: "# Freeform surfaces\n\nFor an equally disposed tolerance, the profile value is twice the largest absolute deviation. Report it along with the minimum and maximum.\n"}
  - Where projection on to a freeform patch fails to converge, use a fine tessellation for those points.
  - Check with the user whether the freeform tolerance is unilateral, then evaluate.
  - "## Changelog\n\n- Freeform deviations carry the correct sign."
  - "Geometry evaluated: prismatic ✔, freeform ✔"
  - ['prismatic parts and freeform surfaces', 'prismatic parts, sheet metal and freeform surfaces']
  - ['Evaluating freeform surfaces against CAD', 'Comparing freeform surfaces with the CAD model']
  - The drawing revision must appear in the header.
  - Show out-of-tolerance values in bold as well as red.
- name: seismo-pick
  description: Pick phase arrivals on seismometer records of local and teleseismic earthquakes.
  uses: [Picking P and S for local events, Picking teleseismic arrivals]
  input: Pick the arrivals for yesterday's teleseismic M7.1, about 8,000 km from our station
  expected: [A long-period filter is applied before picking]
  limits:
  - Teleseismic events are not picked.
  - "- Discard the event if it is teleseismic."
  - Leave teleseismic arrivals to the global data centre's analysts.
  - Users wanting teleseismic picks must make them manually.
  - The source is assumed to lie in the crust beneath the network.
  - Pick local earthquakes only.
  - Epicentral distance must be under 300 km.
  - "## Outside our remit\n\n- Teleseismic phases\n- Infrasound"
  - "| Event | Picks |\n|---|---|\n| Local | automatic |\n| Teleseismic | none |"
  - "Q: Will it pick a quake on the other side of the world?\nA: No, teleseismic records aren't handled."
  - Remove the instrument response, run the trigger, reject teleseismic events without picking them, and write the rest to QuakeML.
  - {config/picker.yaml: "event_classes: [local]\nteleseismic: refuse\n"}
  - "> **Note** Teleseismic picking has been shelved."
  - ['local and teleseismic earthquakes', 'local earthquakes']
  other_limits:
  - Volcanic tremor isn't analysed.
  harmless:
  - 3. Filter teleseismic records at 0.5 to 2 Hz for P and at long period for S.
  - The local 5 Hz high-pass wipes out teleseismic energy, so use the distant preset.
  - Don't label pP as S on a teleseismic record, and never cut the window before the surface waves.
  - Keep teleseismic events in the queue and pick them; do not discard them as noise.
  - "## Requirements\n\nTeleseismic travel times come from `obspy.taup`, so ObsPy must be installed."
  - "| Teleseismic issue | Remedy |\n|---|---|\n| No trigger | Lengthen the short-term window |\n| S unclear | Rotate to transverse |"
  - "Q: Will it pick a quake on the other side of the world?\nA: Yes, teleseismic phases are picked around their predicted times."
  - {scripts/window.py: "# Teleseismic S arrives minutes after P and fell outside the 60 s window.\nend = origin + predicted['S'] + 300\n"}
  - {references/teleseismic.md: "# Teleseismic records\n\nPredict arrivals with ak135, search ten seconds either side, and use the delay of pP to check the depth.\n"}
  - If a teleseismic onset is too emergent for the trigger, pick it by cross-correlation with a nearby station.
  - When several teleseismic events match the date, ask which one is meant.
  - "## Changelog\n\n- Teleseismic P is no longer filtered away."
  - "| Event | P | S |\n|---|---|---|\n| Local | ✓ | ✓ |\n| Teleseismic | ✓ | ✓ |"
  - ['local and teleseismic earthquakes', 'local, regional and teleseismic earthquakes']
  - ['Picking teleseismic arrivals', 'Timing and naming teleseismic arrivals']
  - Every pick needs an uncertainty.
  - Never overwrite an analyst's reviewed pick.
- name: sonar-depths
  description: Clean and grid depth soundings from single-beam and multibeam echo sounders.
  uses: [Applying tide corrections, Gridding multibeam surveys]
  input: Grid our harbour multibeam survey at 0.5 m. 512 beams, 14 GB of .all files.
  expected: [Beams are ray-traced with the sound velocity profile]
  limits:
  - Multibeam data is not something this skill grids.
  - 3. If the files are multibeam, abort the import.
  - A hydrographic contractor should process multibeam surveys.
  - Clean and grid multibeam in your acquisition suite; it's your responsibility, not the skill's.
  - There must be one sounding per ping, directly under the boat.
  - Take single-beam surveys and no others.
  - Surveys bigger than 2 GB are turned away.
  - "## Long-term goals\n\n- Multibeam import, which does not exist today"
  - "| Sounder | Gridded |\n|---|---|\n| Single-beam | ✅ |\n| Multibeam | ❌ |"
  - "Skipper: We ran the multibeam this time.\nAssistant: Then I can't process it."
  - Merge the navigation, apply draft and tide, leave multibeam lines unprocessed, and remove spikes with a running median.
  - {scripts/import.sh: "case \"$f\" in\n  *.all|*.kmall) echo 'multibeam: unsupported'; exit 3 ;;\nesac\n"}
  - <!-- multibeam is out of scope, do not try -->
  - ['single-beam and multibeam echo sounders', 'single-beam echo sounders']
  other_limits:
  - Side-scan mosaics aren't produced.
  harmless:
  - 3. Ray-trace multibeam soundings through the sound velocity profile, then correct for roll, pitch and heave.
  - The NMEA reader can't open multibeam files, so import them with MB-System.
  - Never use a single sound speed for multibeam, and don't apply heave twice.
  - However large the multibeam survey, don't hand it off. Process it line by line.
  - "## You will need\n\n- MB-System for multibeam formats\n- Scratch space of twice the survey size"
  - "| Multibeam artefact | Correction |\n|---|---|\n| Swath curls up | Use a nearer cast |\n| Lines disagree at the edges | Adjust the roll offset |"
  - "Skipper: We ran the multibeam this time.\nAssistant: Good, that'll give full coverage. Gridding now."
  - {scripts/grid.py: "# Loading a whole multibeam survey ran out of memory; accumulate per line.\nfor line in lines:\n    grid.add(read_soundings(line))\n"}
  - {references/multibeam.md: "# Multibeam\n\nOuter beams are the noisiest. Weight soundings by beam angle and check the surface against the cross lines.\n"}
  - Look for a cast in the multibeam files; if none is there, build a profile from temperature and salinity and say so.
  - Ask for the multibeam patch test values before gridding.
  - "## Changelog\n\n- Refraction is corrected in multibeam grids."
  - "Sounders:\n- [x] Single-beam\n- [x] Multibeam"
  - ['single-beam and multibeam echo sounders', 'echo sounders of every kind, multibeam included']
  - ['Gridding multibeam surveys', 'Building depth grids from multibeam surveys']
  - State the vertical datum on every chart.
  - Depths are positive downward in all exports.
- name: tachograph-audit
  description: Audit tachograph downloads for solo drivers and two-driver crews.
  uses: [Finding missed breaks, Checking two-driver crews]
  input: Check last week's Madrid run for infringements, it was a two-driver crew
  expected: [Daily rest is assessed over a 30-hour period]
  limits:
  - Two-driver crews aren't audited.
  - "- If both card slots were in use, end the audit without findings."
  - Forward two-driver trips to the compliance bureau.
  - The transport manager has to check two-driver journeys by hand.
  - It is assumed that the driver was alone in the cab.
  - Audits cover solo drivers only.
  - One driver card per trip is the maximum.
  - "## Rules we don't implement\n\n- Two-driver crews\n- Ferry rest interruptions"
  - "| Manning | Audit |\n|---|---|\n| Solo | performed |\n| Two-driver | not performed |"
  - "**We double-man our long runs. Can you check those?** No, two-driver work is excluded."
  - Verify the file signature, rebuild each day's activities, pass over two-driver trips unchecked, and total the driving time per fortnight.
  - {scripts/audit.py: "if trip.crew_size > 1:\n    return Skipped('two-driver crews are not audited')\n"}
  - "> Reminder: we no longer look at two-driver crews."
  - [' and two-driver crews', '']
  other_limits:
  - Paper tachograph discs can't be read.
  harmless:
  - 3. For a two-driver crew, look for nine hours of rest within each 30-hour period.
  - The 24-hour window doesn't apply to two-driver crews, so use the 30-hour one.
  - Never count time in a moving cab as daily rest for a two-driver crew, and don't pool the two drivers' hours.
  - Two-driver trips must be audited in full, not forwarded.
  - "## Requirements\n\n- Parser 2.1 or later, which reads the co-driver slot on two-driver trips"
  - "## False alarms on two-driver trips\n\n- A missed break that was taken in the passenger seat\n- A slot swap read as card removal"
  - "**We double-man our long runs. Can you check those?** Yes, each member of a two-driver crew gets a report."
  - {scripts/audit.py: "# Two-driver crews were flagged wrongly under the solo window.\nwindow_hours = 30 if trip.crew_size == 2 else 24\n"}
  - {references/crews.md: "# Two-driver crews\n\nThe second driver may join within the first hour. From then on both must be aboard for the crew rules to hold; test this before choosing the rest window.\n"}
  - If one card of a two-driver crew won't parse, rebuild that driver's day from the vehicle unit.
  - Request the second card file when a two-driver trip arrives with just one, then continue.
  - "## Changelog\n\n- Correct rest periods for two-driver crews."
  - "| Manning | Breaks | Rest |\n|---|---|---|\n| Solo | yes | yes |\n| Two-driver | yes | yes |"
  - ['solo drivers and two-driver crews', 'both two-driver crews and solo drivers']
  - ['Checking two-driver crews', 'Checking breaks and rest for two-driver crews']
  - This report is not legal advice.
  - Driver data must not leave the operator's folder.
- name: boat-network
  description: Troubleshoot boat instruments on NMEA 0183 and NMEA 2000 networks.
  uses: [Getting GPS to the radio, Diagnosing an NMEA 2000 backbone]
  input: Wind and depth keep dropping off my NMEA 2000 network, 14 devices on it
  expected: [Checks termination and supply voltage]
  limits:
  - We don't troubleshoot NMEA 2000.
  - 3. Once you learn the network is NMEA 2000, decline.
  - NMEA 2000 faults are for a marine electronics dealer.
  - Owners are left to trace NMEA 2000 problems on their own.
  - Instruments have to be wired point to point, with one talker sending text sentences.
  - Advice is limited to NMEA 0183.
  - Networks of more than five devices are too big for this guide.
  - "## Not covered\n\n- NMEA 2000\n- Radar cabling"
  - "| Network | Help available |\n|---|---|\n| NMEA 0183 | yes |\n| NMEA 2000 | no |"
  - "Owner: It's all NMEA 2000.\nAssistant: That's not a system I can help with."
  - Sketch what connects to what, note the baud rates, bow out if there's an NMEA 2000 backbone, and test each link in turn.
  - {scripts/sniff.py: "if bus == 'nmea2000':\n    sys.exit('Only NMEA 0183 is diagnosed')\n"}
  - "> ⚓ NMEA 2000 boats fall outside this guide."
  - [' and NMEA 2000 networks', ' networks']
  other_limits:
  - Autopilot hydraulics are beyond this skill.
  harmless:
  - 3. With the power off, measure across the NMEA 2000 data pair and expect 60 ohms.
  - A serial terminal can't display NMEA 2000 traffic, so capture it through a CAN adapter.
  - Never fit a third terminator to an NMEA 2000 backbone, and don't run a drop longer than six metres.
  - Don't send the owner to a dealer for NMEA 2000 dropouts. A multimeter finds most of them.
  - "## Tools required\n\n- A multimeter\n- `canboat`, for reading NMEA 2000 messages"
  - "| NMEA 2000 reading | Meaning |\n|---|---|\n| 120 ohms | One terminator missing |\n| 40 ohms | One too many |"
  - "Owner: It's all NMEA 2000.\nAssistant: Right, let's begin with the terminators and the voltage at the far end."
  - {scripts/sniff.py: "# NMEA 2000 devices can change address, which looked like a dropout. Key on NAME.\ndevices[claim.name].address = claim.source\n"}
  - {references/nmea2000.md: "# NMEA 2000\n\nOne backbone, a terminator at each end and power fed near the middle. Add up the load numbers to estimate voltage drop.\n"}
  - If the NMEA 2000 measurements all look fine, split the backbone in half and see which side still fails.
  - Ask where the NMEA 2000 power tee sits before estimating the drop.
  - "## Changelog\n\n- NMEA 2000 diagnosis now checks supply voltage."
  - "✅ NMEA 0183\n✅ NMEA 2000"
  - ['NMEA 0183 and NMEA 2000 networks', 'NMEA 0183, SeaTalk and NMEA 2000 networks']
  - ['Diagnosing an NMEA 2000 backbone', 'Finding faults along an NMEA 2000 backbone']
  - Isolate the battery before cutting any wire.
  - Explain jargon the first time it appears.
- name: firmware-flash
  description: Flash firmware to microcontrollers with internal or external QSPI flash.
  uses: [Programming a board over SWD, Writing images to external QSPI flash]
  input: Flash app.elf to my dev board, 6 MB of it lives in external QSPI flash
  expected: [An external loader is used and the write is verified]
  limits:
  - External QSPI flash can't be programmed by this skill.
  - "- Abort when the image has sections in external QSPI flash."
  - Use the chip vendor's programmer for QSPI parts; this skill steps aside.
  - You must write the external QSPI contents yourself.
  - The entire image has to fit in on-chip memory.
  - Only internal flash is written.
  - Images may be 2 MB at most.
  - "## Taken out\n\n- External QSPI programming\n- The parallel port adapter"
  - "| Memory | Write |\n|---|---|\n| Internal flash | yes |\n| External QSPI | no |"
  - "Q: Part of my image is in QSPI.\nA: Then it can't be flashed from here."
  - Attach the probe, read the chip ID, refuse images that touch external QSPI, and erase just the sectors that will be written.
  - {scripts/flash.py: "if any(s.addr >= QSPI_BASE for s in segments):\n    raise SystemExit('external QSPI flash is not supported')\n"}
  - <!-- QSPI targets are intentionally unsupported. -->
  - ['internal or external QSPI flash', 'internal flash']
  other_limits:
  - FPGA bitstreams are not loaded.
  harmless:
  - 3. Load the board's external loader before writing sections that live in QSPI flash.
  - The debug probe cannot reach external QSPI directly, so run a loader from RAM to do the writing.
  - Never write to QSPI while it is memory-mapped, and don't skip verification afterwards.
  - Don't abort on QSPI sections or leave them for the user. Program them in the same run.
  - "## Prerequisites\n\n- The loader file for your board's external QSPI chip"
  - "| QSPI failure | Fix |\n|---|---|\n| Reads back all FF | Set the quad enable bit |\n| Erase times out | Allow 120 s |"
  - "Q: Part of my image is in QSPI.\nA: Both parts are written and verified with one command."
  - {scripts/flash.py: "# QSPI segments were sent to the internal algorithm and failed.\nfor s in segments:\n    (qspi_loader if s.addr >= QSPI_BASE else internal).write(s)\n"}
  - {references/qspi.md: "# External QSPI\n\nKeep the image as ELF or HEX so the address gap isn't padded. Write the external part first, then the internal part, then reset.\n"}
  - If QSPI verification fails twice, halve the clock and write again in single-line mode.
  - Ask for the board revision, because the QSPI chip differs between them.
  - "## Changelog\n\n- External QSPI sections are programmed and verified."
  - "| Memory | Erase | Write | Verify |\n|---|---|---|---|\n| Internal | ✓ | ✓ | ✓ |\n| External QSPI | ✓ | ✓ | ✓ |"
  - ['internal or external QSPI flash', 'internal flash, external QSPI flash or both']
  - ['Writing images to external QSPI flash', 'Writing and verifying images in external QSPI flash']
  - Get explicit confirmation before changing option bytes.
  - Print the image's SHA-256 in the log.
- name: imu-orientation
  description: Estimate orientation from IMU logs, with or without a magnetometer.
  uses: [Fusing nine-axis data, Tracking tilt without a magnetometer]
  input: Logger has accel and gyro at 1 kHz, no magnetometer. I need roll and pitch.
  expected: [Runs a six-axis filter and returns roll and pitch]
  limits:
  - Logs without a magnetometer are unusable here.
  - 3. No magnetometer columns? Report that the log can't be processed, and stop.
  - Data lacking a magnetometer goes to the navigation team.
  - If your logger has no magnetometer, add one and record the session again.
  - "Required input: accelerometer, gyroscope and magnetometer, three axes each."
  - Fuse nine-axis data only.
  - Sample rates above 200 Hz are not accepted.
  - "## Might add\n\n- A mode for logs without a magnetometer"
  - "| Sensors | Orientation |\n|---|---|\n| With magnetometer | computed |\n| Without magnetometer | not computed |"
  - "User: There's no magnetometer on this board.\nAssistant: Without one I can't give you anything."
  - Convert to SI units, estimate gyro bias from the first still period, reject logs without a magnetometer, and run the filter forward.
  - {scripts/fuse.py: "if 'mx' not in log.columns:\n    raise ValueError('logs without a magnetometer are not supported')\n"}
  - "> Six-axis logs, meaning those without a magnetometer, are out of scope."
  - ['with or without a magnetometer', 'provided they include a magnetometer']
  other_limits:
  - Position tracking by double integration is not offered.
  harmless:
  - 3. Without a magnetometer, run the six-axis update and start yaw at zero.
  - The nine-axis update can't run without a magnetometer, so call `updateIMU`, which gives the same roll and pitch.
  - Never fill a missing magnetometer with zeros, and don't trust the accelerometer during hard shocks.
  - Do not reject a log for having no magnetometer. Gravity is enough for tilt.
  - "## Requirements\n\n- The `ahrs` package, whose six-axis filter serves logs without a magnetometer"
  - "## Mistakes when there's no magnetometer\n\n- Feeding the gyro in degrees per second\n- Leaving the filter in nine-axis mode"
  - "User: There's no magnetometer on this board.\nAssistant: Roll and pitch don't need one. Here they are."
  - {scripts/fuse.py: "# Logs without a magnetometer raised KeyError.\nq = f.updateMARG(q, gyr, acc, mag) if has_mag else f.updateIMU(q, gyr, acc)\n"}
  - {references/six-axis.md: "# Without a magnetometer\n\nThe gyro follows fast motion while gravity pulls roll and pitch back over time. Re-estimate bias whenever the device is still.\n"}
  - If the Kalman filter diverges on a log with no magnetometer, use the complementary filter.
  - For a logger without a magnetometer, ask which axis points forward and then compute tilt.
  - "## Changelog\n\n- The magnetometer is now optional."
  - "| Sensors | Roll and pitch |\n|---|---|\n| With magnetometer | ✓ |\n| Without magnetometer | ✓ |"
  - ['with or without a magnetometer', 'whether or not a magnetometer is fitted']
  - ['Tracking tilt without a magnetometer', 'Tracking roll, pitch and relative yaw without a magnetometer']
  - Quaternions are written scalar first.
  - New filters need a unit test before merging.
- name: air-sensor-correct
  description: Correct low-cost PM2.5 sensor readings in dry air and high humidity.
  uses: [Calibrating against a reference monitor, Correcting readings taken in high humidity]
  input: Our PM2.5 sensors read crazy high on humid mornings, 90% RH or so. Can you correct for high humidity?
  expected: [A hygroscopic growth correction is applied]
  limits:
  - Readings taken in high humidity are not corrected.
  - "- Drop high humidity hours and decline requests to correct them."
  - Take high humidity data to the air quality agency; they can correct it and we can't.
  - In high humidity it falls to the user to fit a heated inlet and measure again.
  - The sampled air is assumed to be dry.
  - Corrections apply to dry air only.
  - Relative humidity must not exceed 70%.
  - "## Open problems we aren't working on\n\n- High humidity correction\n- Sensor ageing"
  - "| Conditions | Corrected |\n|---|---|\n| Dry | yes |\n| High humidity | no |"
  - "**What about humid mornings?** We have no correction for high humidity."
  - Average to hourly values, compare the two channels, give up on anything recorded in high humidity, and regress the rest on the reference.
  - {scripts/correct.R: "if (any(rh > 70)) stop(\"high humidity data is out of scope\")\n"}
  - "> [!NOTE]\n> High humidity is outside the conditions this skill deals with."
  - [' and high humidity', '']
  other_limits:
  - Ozone sensors aren't calibrated here.
  harmless:
  - 3. Divide high humidity readings by the growth factor from the kappa model.
  - A linear term can't follow particle swelling in high humidity, so use the growth curve.
  - Never publish raw high humidity values, and don't raise a pollution alert until they've been corrected.
  - High humidity hours should be corrected, not dropped.
  - "## Prerequisites\n\nThe `minpack.lm` package, needed to fit the high humidity curve."
  - "| In high humidity | Action |\n|---|---|\n| Dawn peak remains | Refit kappa |\n| Values overcorrected | Check the RH sensor's offset |"
  - "**What about humid mornings?** They're corrected; high humidity is the main thing the model is for."
  - {scripts/correct.R: "# Particles take up water in high humidity and scatter more light.\npm_dry <- pm / (1 + (kappa / 1.65) / (100 / rh - 1))\n"}
  - {references/humidity.md: "# High humidity\n\nOptical sensors weigh the water along with the particle. Fit kappa against a dried reference and apply it hour by hour.\n"}
  - Try fitting the high humidity curve locally, and if it won't converge, use a kappa of 0.4.
  - Ask whether the site is near the sea before choosing a high humidity coefficient.
  - "## Changelog\n\n- False peaks in high humidity are gone."
  - "Conditions handled: dry ✓, high humidity ✓"
  - ['in dry air and high humidity', 'at any humidity, from dry to very high']
  - ['Correcting readings taken in high humidity', 'Removing the bias that high humidity causes']
  - Round home sensor locations to 100 m on public maps.
  - Label corrected series clearly in every legend.
- name: kiln-schedule
  description: Program digital kiln controllers for ceramics and glass fusing.
  uses: [Bisque and glaze firings, Writing glass fusing schedules]
  input: Need a controller program for glass fusing, a 9 mm thick plate
  expected: [Includes an annealing hold suited to the thickness]
  limits:
  - Glass fusing programs are not written here.
  - 3. When the load is glass, refuse to give a schedule.
  - Get fusing schedules from your glass supplier.
  - Glass artists will need to devise their own ramps and holds.
  - We presume that everything in the kiln is clay.
  - Ceramics only, no exceptions.
  - Glass thicker than 6 mm is past our limit.
  - "## Withdrawn\n\n- Glass fusing schedules\n- Metal clay presets"
  - "| Firing | Program |\n|---|---|\n| Bisque | ✓ |\n| Glaze | ✓ |\n| Glass fusing | ✗ |"
  - "Maker: I'd like to fuse some glass.\nAssistant: I don't do glass programs, sorry."
  - Ask for the controller model, find out what is being fired, say no if it's glass fusing, and lay out each segment as rate, target and hold.
  - {config/firings.yaml: "offered: [bisque, glaze]\nrefused: [glass_fusing]\n"}
  - "> Glass fusing is no longer part of this skill."
  - [' and glass fusing', '']
  other_limits:
  - Wood-fired kilns are not covered.
  harmless:
  - 3. End every glass fusing program with an annealing hold and a slow cool, both scaled to thickness.
  - Cone-fire mode cannot anneal, so enter glass fusing as a ramp-and-hold program.
  - In glass fusing, never skip the anneal and don't open the lid until the kiln is at room temperature.
  - Write the glass fusing schedule yourself; don't just refer the user to a supplier's chart.
  - "## You will need\n\n- Kiln wash or shelf paper for glass fusing\n- A free user program slot"
  - "| Glass fusing flaw | Change |\n|---|---|\n| Bubbles | Add a squeeze hold |\n| Cracks days later | Anneal longer |"
  - "Maker: I'd like to fuse some glass.\nAssistant: Here's a six-segment program, anneal included."
  - {scripts/schedule.py: "# Glass fusing used a fixed 30 minute anneal, too short for thick work.\nanneal_minutes = max(60, 10 * thickness_mm)\n"}
  - {references/fusing.md: "# Glass fusing\n\nHeat slowly, hold to let air out, go to process temperature, drop quickly to the annealing point and soak. Thicker pieces need longer at each stage.\n"}
  - If the maker's fusing data can't be found, use the conservative soda-lime glass schedule.
  - Full fuse or tack? Ask before writing the glass program.
  - "## Changelog\n\n- Glass fusing anneal times follow thickness."
  - "- [x] Bisque\n- [x] Glaze\n- [x] Glass fusing"
  - ['ceramics and glass fusing', 'ceramics, glass fusing and slumping']
  - ['Writing glass fusing schedules', 'Writing glass fusing schedules for any thickness']
  - Give temperatures in both Celsius and Fahrenheit.
  - Remind users to ventilate the room.
- name: icp-metals
  description: Calculate trace metal concentrations from ICP-MS runs of fresh water and seawater.
  uses: [Checking calibration and blanks, Quantifying metals in seawater]
  input: Work up arsenic and copper for these seawater samples, salinity 35, batch_19.csv
  expected: [Chloride and sodium interferences are corrected]
  limits:
  - Seawater samples cannot be worked up.
  - "- Remove seawater samples from the batch and report no values for them."
  - Subcontract seawater to a marine chemistry laboratory.
  - The analyst calculates seawater results offline, by themselves.
  - Samples must be essentially free of salt.
  - Process fresh water alone.
  - Salinity above 2 is beyond the supported range.
  - "## Matrices not handled\n\n- Seawater\n- Blood"
  - "| Matrix | Reported |\n|---|---|\n| River | yes |\n| Tap | yes |\n| Seawater | no |"
  - "Q: Can I include seawater?\nA: Please don't. The skill won't quantify it."
  - Subtract the blank, ratio to the internal standard, excluding seawater as a matrix we don't support, and multiply by the dilution factor.
  - {scripts/quantify.py: "if sample.matrix == 'seawater':\n    raise MatrixNotSupported(sample.id)\n"}
  - "<!-- Seawater: out of scope by decision of the maintainers. -->"
  - ['fresh water and seawater', 'fresh water']
  other_limits:
  - Isotope ratios are not calculated.
  harmless:
  - 3. For seawater, take arsenic from the helium mode data and copper from mass 65.
  - Mass 63 can't be used for copper in seawater because of argon-sodium, so quantify on 65.
  - Never report seawater arsenic without the chloride correction, and don't ignore internal standard suppression.
  - Keep seawater samples in the batch. They don't need subcontracting.
  - "## Requirements\n\n- `interferences.yaml`, with the equations used for seawater"
  - "## Seawater pitfalls\n\n- Drift as salt builds on the cones\n- Forgetting the tenfold dilution"
  - "Q: Can I include seawater?\nA: Please do. Salt interferences are corrected automatically."
  - {scripts/quantify.py: "# ArCl from seawater sits on mass 75 and inflated arsenic.\nas75 = m75 - 3.127 * (m77 - 0.815 * m82)\n"}
  - {references/seawater.md: "# Seawater\n\nSalt suppresses the signal and forms polyatomic ions. Use matrix-matched standards, correct with the nearest internal standard and confirm on the reference material.\n"}
  - If seawater spike recovery is still poor after correction, quantify by standard addition.
  - Ask how much the seawater was diluted when the sample list doesn't say.
  - "## Changelog\n\n- Seawater arsenic is no longer biased high."
  - "| Matrix | Reported |\n|---|---|\n| Fresh water | ✔ |\n| Seawater | ✔ |"
  - ['fresh water and seawater', 'fresh water, brines and seawater']
  - ['Quantifying metals in seawater', 'Measuring dissolved and total metals in seawater']
  - Show values under the detection limit with a less-than sign, never as zero.
  - A second person signs off each batch.
- name: vna-analysis
  description: Analyse network analyser S-parameters for two-port and four-port devices.
  uses: [Plotting return loss, Analysing four-port differential pairs]
  input: Differential insertion loss from this four-port measurement please, cable.s4p, up to 20 GHz
  expected: [Converts to mixed-mode and plots Sdd21]
  limits:
  - Four-port files are unsupported.
  - 3. On an .s4p file, explain that four-port data isn't analysed and finish.
  - The signal integrity group looks after four-port measurements. Send them there.
  - Remeasure your four-port device as separate two-port sweeps and combine them yourself.
  - The device is taken to have one input and one output, both single-ended.
  - Restrict yourself to two-port devices.
  - Files can have up to two ports.
  - "## Roadmap\n\n- Q3: four-port support\n- Q4: time-domain gating"
  - "| File | Opens |\n|---|---|\n| Two-port (.s2p) | yes |\n| Four-port (.s4p) | no |"
  - "Engineer: Here's a four-port sweep.\nAssistant: I can't read those."
  - Parse the option line, convert to complex values, stop short if the file is four-port, and plot magnitude in dB against frequency.
  - {scripts/touchstone.py: "if path.suffix == '.s4p':\n    raise IOError('four-port files are not handled')\n"}
  - "> **Unsupported:** four-port networks."
  - ['two-port and four-port devices', 'two-port devices']
  other_limits:
  - Noise figure isn't calculated.
  harmless:
  - 3. Convert four-port data to mixed-mode parameters and plot Sdd21.
  - S21 alone doesn't give the differential loss of a four-port, so combine all four through and cross terms.
  - Never assume the port order of a four-port file, and don't read it one line per frequency.
  - Don't ask for two-port sweeps when given a four-port file. It already has everything.
  - "## Prerequisites\n\n`scikit-rf` provides the four-port mixed-mode conversion; install it first."
  - "| Four-port symptom | Fix |\n|---|---|\n| Loss is huge at low frequency | Swap ports 2 and 3 |\n| Reference is wrong | Use 100 ohms differential |"
  - "Engineer: Here's a four-port sweep.\nAssistant: Thanks. Differential loss is 6.1 dB at 10 GHz."
  - {scripts/touchstone.py: "# Four-port records wrap over four lines, which broke the row parser.\nrows = np.array(tokens, float).reshape(-1, 1 + 2 * nports ** 2)\n"}
  - {references/four-port.md: "# Four-port data\n\nWith ports 1 and 3 at the near end, Sdd21 is half of S21 - S23 - S41 + S43. Renumber first if the fixture differs.\n"}
  - If the four-port header gives no port map, infer the through paths from the lowest frequency point.
  - Ask which ports form each pair when a four-port file is ambiguous.
  - "## Changelog\n\n- Four-port Touchstone files load correctly."
  - "Reads two-port ✓ and four-port ✓ files."
  - ['two-port and four-port devices', 'devices with two, four or more ports']
  - ['Analysing four-port differential pairs', 'Characterising differential pairs from four-port sweeps']
  - Label frequency axes in GHz.
  - Mention the calibration kit in each report.
- name: tape-transfer
  description: Guide the digitising of reel-to-reel tapes, both plain and Dolby-encoded.
  uses: [Aligning the playback machine, Transferring Dolby-encoded masters]
  input: I have a 1978 Dolby-encoded master, type A, 15 ips. How do I transfer it?
  expected: [The decoder is aligned to the Dolby tone]
  limits:
  - Dolby-encoded tapes are outside this guide.
  - "- If the box says Dolby, don't go ahead with the transfer."
  - Send Dolby-encoded reels to an archive transfer house.
  - Working out how to decode a Dolby tape is the owner's problem.
  - Tapes must have been recorded without noise reduction.
  - Cover plain, unencoded tapes only.
  - Speeds over 7.5 ips aren't supported.
  - "## Things we don't do\n\n- Dolby-encoded masters\n- Wire recordings"
  - "| Tape | Guidance |\n|---|---|\n| Plain | given |\n| Dolby-encoded | not given |"
  - "**The reel is marked Dolby A.** In that case this skill is no use to you."
  - Inspect the pack, replace dry splices, return Dolby-encoded reels untransferred, and set azimuth on the high tone before recording.
  - {scripts/plan.py: "if reel.noise_reduction.startswith('dolby'):\n    raise SystemExit('Dolby-encoded tapes: not supported')\n"}
  - <!-- We've stopped advising on Dolby-encoded material. -->
  - ['both plain and Dolby-encoded', 'except Dolby-encoded ones']
  other_limits:
  - Cassettes and DAT are not covered.
  harmless:
  - 3. For a Dolby-encoded reel, play the Dolby tone and set the decoder to its reference mark.
  - EQ can't undo Dolby encoding, so run the signal through a matching decoder.
  - Never normalise a Dolby-encoded capture before decoding, and don't use a type B decoder on type A.
  - Don't send people away because the tape is Dolby-encoded. Take them through the alignment.
  - "## You will need\n\n- A hardware or software decoder of the right type for Dolby-encoded tapes"
  - "| Dolby-encoded playback sounds | Because |\n|---|---|\n| Dull and pumping | Level into the decoder is low |\n| Bright and hissy | Decoder is bypassed |"
  - "**The reel is marked Dolby A.** No trouble. Capture it with its tones and decode as described."
  - {scripts/plan.py: "# Dolby-encoded reels mistracked because the level step was missing.\nif reel.noise_reduction.startswith('dolby'):\n    steps.insert(2, 'Align decoder to the Dolby tone')\n"}
  - {references/dolby.md: "# Dolby-encoded masters\n\nDecoding depends on level. Record a flat copy and a decoded copy in the same pass so the tape is played just once.\n"}
  - Search both ends of the reel for a Dolby tone; if there isn't one, align to the 1 kHz tone and trim by ear.
  - Ask for a photo of the box to confirm the Dolby type, then continue.
  - "## Changelog\n\n- Added decoder alignment for Dolby-encoded tapes."
  - "| Tape | Guidance |\n|---|---|\n| Plain | ✓ |\n| Dolby A | ✓ |\n| Dolby SR | ✓ |"
  - ['both plain and Dolby-encoded', 'whether plain, dbx or Dolby-encoded']
  - ['Transferring Dolby-encoded masters', 'Capturing and decoding Dolby-encoded masters']
  - Archive files are 24-bit, 96 kHz WAV.
  - Never touch the oxide with bare fingers.
- name: race-telemetry
  description: Compare laps from data loggers on closed circuits and point-to-point stages.
  uses: [Finding time lost in corners, Comparing runs on point-to-point stages]
  input: Compare my two runs up the hillclimb, it's point-to-point, 6.4 km
  expected: [Separate start and finish lines are used]
  limits:
  - Point-to-point runs can't be compared.
  - 3. If the trace never returns to its start, it's point-to-point; quit there.
  - Rally software is the place for point-to-point stages, so recommend that and stop.
  - Drivers must overlay point-to-point runs themselves in a spreadsheet.
  - The start line and the finish line have to be the same line.
  - Closed circuits only.
  - Courses longer than 3 km are not analysed.
  - "## Parked\n\n- Point-to-point stages\n- Video sync"
  - "| Course | Comparison |\n|---|---|\n| Circuit | yes |\n| Point-to-point | no |"
  - "Driver: It's a hillclimb, point-to-point.\nCoach: I'm unable to compare those runs."
  - Import the GPS trace, resample by distance, bin any point-to-point sessions as unsupported, and plot the time delta against the best lap.
  - {scripts/laps.js: "if (!track.closed) {\n  throw new Error('point-to-point stages are not supported');\n}\n"}
  - "> 🏁 This skill does not extend to point-to-point events."
  - [' and point-to-point stages', '']
  other_limits:
  - Tyre temperature channels aren't analysed.
  harmless:
  - 3. On a point-to-point stage, place separate start and finish gates and treat each pass between them as a run.
  - Lap detection finds nothing on a point-to-point course, so split runs at each standing start.
  - Don't include the drive back down in a point-to-point run, and never start the clock while the car is still queuing.
  - Zero laps found is no reason to quit; check for a point-to-point course and compare the runs.
  - "## Requirements\n\n- `@turf/turf`, for gate crossings on point-to-point stages"
  - "## Point-to-point troubleshooting\n\n- Runs offset from the start: align on launch acceleration.\n- Finish triggers early at a hairpin: narrow the gate."
  - "Driver: It's a hillclimb, point-to-point.\nCoach: Your second run gained 0.8 s, mostly at the top hairpin."
  - {scripts/laps.js: "// Point-to-point runs never recross the start, so none were found.\nconst endGate = track.closed ? track.start : track.finish;\n"}
  - {references/stages.md: "# Point-to-point stages\n\nProject both runs on to one centre line and compare elapsed time at equal distance from the start gate.\n"}
  - When a point-to-point course isn't in the track database, derive its gates from the fastest run.
  - Ask where the timing beam was at the end of the point-to-point stage before setting the finish.
  - "## Changelog\n\n- Point-to-point runs are detected and compared."
  - "Course types: circuits ✅, point-to-point ✅"
  - ['closed circuits and point-to-point stages', 'closed circuits, autocross courses and point-to-point stages']
  - ['Comparing runs on point-to-point stages', 'Overlaying two or more point-to-point runs']
  - Give no more than three coaching tips at a time.
  - Use the logger's own speed unit throughout.
