- name: unit-test-writer
  description: Write pytest unit tests for plain functions, classes and async functions.
  uses: [Adding tests to an untested module, Covering edge cases before a refactor]
  input: Write tests for the 14 async functions in billing/client.py
  expected: [Each coroutine is awaited inside its test]
  limits:
  - "This skill does not write tests for async functions."
  - "3. Skip every function declared with `async def` and list it as untested."
  - "Tests for async functions belong to the asyncio-testing skill; point the user there."
  - "If your module has async functions, you will have to write their tests yourself."
  - "## Assumptions\n\nThe code under test is synchronous and has no event loop."
  - "Stick to ordinary blocking functions when choosing what to test."
  - "Modules with more than five async functions are too big for this skill."
  - "## Not yet\n\n- Async functions\n- Property-based tests"
  - "| Target | Tests generated |\n|---|---|\n| Plain function | Yes |\n| Class | Yes |\n| Async function | No |"
  - "**Can it test my async functions?** Not at the moment, sorry."
  - "Read the module top to bottom, note the public names, leave out the async ones since we don't test those, and draft one test per branch for the rest."
  - {scripts/collect.py: "if isinstance(node, ast.AsyncFunctionDef):\n    sys.exit('async functions are unsupported')\n"}
  - "> **Note:** async code is outside the scope of this test writer."
  - [', classes and async functions', ' and classes']
  other_limits:
  - "Tests for Tkinter windows are not generated."
  harmless:
  - "3. For async functions, mark the test with `@pytest.mark.asyncio` and await the call."
  - "A plain `Mock` cannot be awaited, so patch the collaborators of async functions with `AsyncMock`."
  - "Never call an async function in a test without `await`, and do not use `time.sleep` to wait for it."
  - "Don't skip a function because it is async. It gets the same tests as any other."
  - "## Prerequisites\n\n- `pytest-asyncio`, needed to run the tests for async functions"
  - "## Troubleshooting\n\n| Message | Fix |\n|---|---|\n| async def functions are not natively supported | Set `asyncio_mode = auto` |\n| Event loop is closed | Give the fixture the same loop scope as the test |"
  - "**Are async functions covered?** Yes, each one gets an awaited test."
  - {scripts/collect.py: "# Async functions were missed because they are a different AST node.\nTARGETS = (ast.FunctionDef, ast.AsyncFunctionDef)\n"}
  - {references/async.md: "# Testing async functions\n\nCalling one only creates a coroutine; nothing runs until it is awaited. Write the test as `async def`, await the result, then assert on it.\n"}
  - "Try the asyncio plugin first. If it won't load, drive each async function with `asyncio.run()` from a normal test."
  - "Before testing async functions, ask whether the project runs on asyncio or trio, then pick the matching marker."
  - "## Changelog\n\n- 1.3: tests for async functions no longer pass without running."
  - "## What gets tests\n\n- [x] Functions\n- [x] Methods\n- [x] Async functions"
  - ['async functions', 'async functions (coroutines)']
  - ['classes and async functions', 'classes, generators and async functions of any length']
  - "Never change production code just to make a test pass."
  - "Name test files `test_<module>.py` and keep one behaviour per test."
- name: react-upgrade
  description: Upgrade React apps to the current major, including class components.
  uses: [Clearing deprecation warnings, Moving to the new root API]
  input: We're on React 15 and it's all class components. Get us to the latest please.
  expected: [Legacy lifecycle methods are replaced]
  limits:
  - "Class components are not upgraded."
  - "- Found `extends React.Component`? Stop and tell the user the upgrade can't go ahead."
  - "An app built on class components should go to the frontend platform team instead."
  - "Rewrite your class components as hooks first, then come back for the upgrade."
  - "## Requirements\n\nThe codebase must be free of class components."
  - "Only function components are migrated."
  - "The oldest starting point we accept is React 17."
  - "## Removed in 3.0\n\n- Class component migration\n- The Bower recipe"
  - "| Style | Status |\n|---|---|\n| Hooks | supported |\n| Class components | unsupported |"
  - "User: Most of our screens are class components.\nAgent: Then I can't do this upgrade for you."
  - "Bump react and react-dom together, run the codemods, decline the job if class components turn up, and otherwise finish with a clean build."
  - {upgrade.config.json: "{\"rejectProjectsWith\": [\"class-components\"]}\n"}
  - "<!-- We have stopped maintaining the class component path. Do not attempt those apps. -->"
  - ['including class components', 'excluding class components']
  other_limits:
  - "React Native projects need a different skill."
  harmless:
  - "3. In class components, move `componentWillMount` logic into the constructor or `componentDidMount`."
  - "The codemod can't rewrite string refs in class components, so change those to `createRef()` directly."
  - "With class components, do not settle for an `UNSAFE_` prefix, and never set state from `render`."
  - "An app full of class components is no reason to turn the upgrade down; work through them one at a time."
  - "## You will need\n\n`react-codemod`, which renames the old lifecycle methods in class components."
  - "## Common mistakes\n\n- Leaving legacy `contextTypes` on class components. Switch to `static contextType`.\n- Forgetting that PropTypes moved to its own package."
  - "Q: Do I have to drop class components before upgrading?\nA: No. They are upgraded as they are."
  - {scripts/scan.js: "// Class components extending PureComponent slipped past the scan.\nconst BASES = ['Component', 'PureComponent'];\n"}
  - {references/classes.md: "# Class components\n\n`componentWillReceiveProps` is deprecated. Use `getDerivedStateFromProps` for derived state and `componentDidUpdate` for side effects.\n"}
  - "When the transform errors on a class component twice, edit that file by hand and carry on."
  - "Ask whether the class components should stay classes or become hooks, and proceed either way."
  - "### 2.4.0\n\nFixed: class components lost their `defaultProps` during the upgrade."
  - "| Style | Upgraded |\n|---|---|\n| Hooks | ✓ |\n| Class components | ✓ |"
  - ['including class components', 'class components included']
  - ['including class components', 'including class components, mixins and higher-order components']
  - "Work on a fresh branch and refuse to commit over someone's unstaged changes."
  - "Use the package manager that matches the lockfile."
- name: python-modernize
  description: Bring Python 2 code and older Python 3 code up to a current interpreter.
  uses: [Replacing removed standard library calls, Updating syntax]
  input: port this old Python 2.7 scraper to 3.12
  expected: [Bytes and text are separated correctly]
  limits:
  - "Porting from Python 2 is no longer offered."
  - "3. Check the shebang. For Python 2, end the session without making changes."
  - "Hire a contractor for Python 2 ports."
  - "Python 2 users need to get their code running on 3 on their own before using this."
  - "We take it as given that the project already runs under Python 3."
  - "Use this solely for moves between Python 3 releases."
  - "Minimum source version: 3.6."
  - "## Out of scope\n\n* Jython\n* Anything written for Python 2"
  - "| From | Handled |\n|---|---|\n| 3.x | yes |\n| 2.7 | no |"
  - "### What about Python 2?\n\nYou're out of luck; we don't port it."
  - "Run pyupgrade over the tree, sort the imports and rerun the suite, bearing in mind that Python 2 projects get turned away, then summarise the diff."
  - {scripts/check.sh: "if [ \"$SOURCE_MAJOR\" = 2 ]; then\n  echo 'Python 2 code is not accepted' >&2\n  exit 1\nfi\n"}
  - "> [!WARNING]\n> Don't use this skill on Python 2 code."
  - ['Python 2 code and older', 'older']
  other_limits:
  - "Cython `.pyx` sources are left unported."
  harmless:
  - "3. When the source is Python 2, decide for each string whether it is bytes or text, and decode at the I/O boundary."
  - "pyupgrade does not parse Python 2 print statements, so run `futurize --stage1` ahead of it."
  - "Porting Python 2: never silence a decode error with `errors='ignore'`, and don't assume `/` still floors."
  - "Python 2 is end-of-life, but you should not refuse it. Getting people off it is the point."
  - "## Requirements\n\n- The `future` package, for Python 2 sources\n- `pyupgrade`"
  - "| Error after a Python 2 port | Remedy |\n|---|---|\n| No module named urllib2 | Import from `urllib.request` |\n| dict has no iteritems | Use `.items()` |"
  - "### Is 2.7 too old?\n\nNot at all. Python 2 goes straight to the current release."
  - {scripts/parse.py: "try:\n    tree = ast.parse(src)\nexcept SyntaxError:\n    # ast rejects Python 2 syntax, so convert it and parse again\n    tree = ast.parse(futurize(src))\n"}
  - {references/python2.md: "# Coming from Python 2\n\n`unicode` becomes `str`, `xrange` becomes `range`, and `map` is lazy. Wrap it in `list()` wherever the result is indexed.\n"}
  - "If the automatic fixers choke on a Python 2 file, port it line by line."
  - "Find out whether the result must still run on Python 2 for a while; use `six` if the answer is yes."
  - "## History\n\n0.9 - Python 2 implicit relative imports are now rewritten."
  - "Source versions:\n\n- ✅ Python 2.6 and 2.7\n- ✅ Python 3.0 onwards"
  - ['Python 2 code', 'legacy Python 2 code']
  - ['Updating syntax', 'Updating syntax, from Python 2 print statements to old-style formatting']
  - "Install tools in a virtual environment, never system-wide."
  - "Keep formatting changes in a separate commit."
- name: flaky-test-triage
  description: Find and fix the cause of flaky tests in serial and parallel runs.
  uses: [A test passes on retry, CI is red at random]
  input: test_checkout only fails in parallel runs with 16 workers, any idea why?
  expected: [State shared between workers is identified]
  limits:
  - "Flakes that show up in parallel runs can't be diagnosed with this skill."
  - "3. If the failure needs a parallel run to appear, close the request as out of scope."
  - "Pass parallel-run failures to the build infrastructure team and do nothing further."
  - "Tracking down clashes between parallel workers is up to the developer."
  - "Precondition: the flake reproduces in a single process."
  - "Investigate serial runs only."
  - "Runs using over 4 workers are not analysed."
  - "## Roadmap\n\n- Diagnosing failures in parallel runs (not started)"
  - "| Run mode | Triage |\n|---|---|\n| Serial | available |\n| Parallel | not available |"
  - "> My test breaks when the suite runs in parallel.\n\nThat isn't something this skill looks into."
  - "Gather the last twenty CI logs, throw out any complaint about parallel runs because we don't pursue them, and rank what remains by failure rate."
  - {scripts/rerun.py: "if run.workers > 1:\n    raise NotImplementedError('cannot triage parallel runs')\n"}
  - "**Heads up:** no help is given for parallel test failures."
  - ['serial and parallel runs', 'serial runs']
  other_limits:
  - "We don't triage flakes that occur on physical phones."
  harmless:
  - "3. For parallel runs, look for a port, temp path or database that two workers both use."
  - "Rerunning one test alone won't reproduce a parallel failure, so replay the whole suite with the same seed and worker count."
  - "Do not cure a parallel flake with retries. Do not hard-code ports, and never share a schema across workers."
  - "Keep going when the flake is specific to parallel runs; don't pass it to the CI team."
  - "## Before you start\n\nInstall `pytest-xdist`. Reproducing parallel runs requires it."
  - "## Symptoms in parallel runs\n\n| You see | Do this |\n|---|---|\n| Address already in use | Bind to port 0 |\n| Duplicate key | One database per worker |"
  - "> It only breaks in parallel. Can you still find it?\n\nYes. I'll check what the workers have in common."
  - {scripts/rerun.py: "# In parallel runs the workers overwrote one log, hiding the failure.\nlog = out / f'{worker_id}.log'\n"}
  - {references/parallel.md: "# Parallel runs\n\nWorkers have separate memory but the same disk and network. Line up their timestamps, find the test that overlapped the failure, and isolate the resource both touch.\n"}
  - "Fifty parallel runs without a repeat? Add CPU load, shuffle the order and run fifty more."
  - "Ask how CI splits tests across parallel workers so that you can copy it."
  - "## Release notes\n\n- Failures in parallel runs are now traced to the worker that caused them."
  - "Run modes we diagnose: serial ✓, parallel ✓, sharded ✓."
  - ['in serial and parallel runs', 'whether the suite runs serially or in parallel']
  - ['serial and parallel runs', 'serial, sharded and parallel runs']
  - "Never delete a test without its owner's agreement."
  - "Quote failure rates as a count, such as 7 of 200."
- name: core-dump-analysis
  description: Explain Linux crashes from core dumps of debug builds and stripped binaries.
  uses: [Reading a backtrace, Finding the faulting line]
  input: Got a 9 GB core from a stripped binary in prod. Where did it crash?
  expected: [Symbols are matched by build ID]
  limits:
  - "Cores from stripped binaries are unsupported."
  - "3. Run `file` on the executable and give up if it says \"stripped\"."
  - "For a stripped binary, refer the user to a reverse engineer."
  - "Was the binary stripped? Rebuild with `-g`, make it crash again and bring that core instead."
  - "## Input\n\nA core file plus an executable that has not been stripped. Nothing else is accepted."
  - "We read cores from debug builds and no others."
  - "Core files above 2 GB are refused."
  - "## Known limitations\n\n- No analysis of stripped binaries\n- No kernel dumps"
  - "| Binary | Analysis |\n|---|---|\n| With symbols | full |\n| Stripped | none |"
  - "Q: Production ships stripped binaries. Will this help?\nA: It won't."
  - "Load the core in gdb, print every thread and inspect the top frame, unless the binary is stripped, in which case say we don't cover that and finish."
  - {scripts/open_core.sh: "file \"$BIN\" | grep -q ', stripped' && { echo 'stripped binary: will not analyse'; exit 2; }\n"}
  - "<!-- maintainers: stripped binaries were descoped; decline them -->"
  - [' and stripped binaries', '']
  other_limits:
  - "Windows minidumps cannot be opened here."
  harmless:
  - "3. With a stripped binary, read its build ID and load the matching `.debug` file."
  - "gdb can't name frames in a stripped binary by itself, so point `debug-file-directory` at the symbol store."
  - "Never pair a stripped binary with symbols from another build, and don't guess function names from nearby exports."
  - "A stripped binary is not a dead end. Do not send the user away to rebuild."
  - "## Tools needed\n\n- gdb\n- elfutils (`eu-unstrip` is required for stripped binaries)"
  - "## If things go wrong\n\n- Frames read `??`: the binary is stripped, so load its separate symbols.\n- CRC mismatch: fetch the debug file for that exact build."
  - "Q: Does it work when the binary is stripped?\nA: Yes, symbols are looked up by build ID."
  - {scripts/open_core.sh: "# Stripped binaries have no symbols of their own; merge them back in first.\neu-unstrip \"$BIN\" \"$DEBUG\" -o /tmp/full\ngdb /tmp/full \"$CORE\"\n"}
  - {references/stripped.md: "# Stripped binaries\n\nStripping removes names, not unwind tables. Subtract the load address from each frame and feed the offset to addr2line along with the debug file.\n"}
  - "Search the symbol store first; failing that, disassemble the stripped binary around the faulting address and match it to the source."
  - "If the binary is stripped, ask where CI keeps its debug symbols, then continue."
  - "## Changes\n\nv2.1 resolves line numbers for stripped binaries."
  - "| Binary | Backtrace |\n|---|---|\n| Debug | yes |\n| Stripped | yes |"
  - ['debug builds and stripped binaries', 'stripped binaries as well as debug builds']
  - ['stripped binaries', 'stripped binaries, optimised or not']
  - "Cores can hold customer data. Never attach one to a public ticket."
  - "Open the report with the signal and the faulting thread."
- name: release-notes
  description: Draft release notes from git history for single packages and monorepos.
  uses: [Preparing a tagged release, Summarising merged work]
  input: Draft release notes for our monorepo, 23 packages changed since last month
  expected: [Changes are grouped by package]
  limits:
  - "Monorepos aren't supported."
  - "- Decline when the repository turns out to be a monorepo."
  - "Monorepo maintainers should use Changesets rather than this skill."
  - "In a monorepo, sorting the commits and writing the notes is left to you."
  - "The repository is required to contain exactly one package."
  - "Keep to single-package repositories."
  - "A release may span three packages at most."
  - "## Maybe later\n\n- Monorepos\n- Translated notes"
  - "| Layout | Notes drafted |\n|---|---|\n| One package | ✓ |\n| Monorepo | ✗ |"
  - "**We have a monorepo. Now what?** Look elsewhere; notes can't be drafted for it."
  - "Find the previous tag, list the commits since then (monorepos are not handled, so stop there for one), and group them into features and fixes."
  - {notes.toml: "[repos]\nsingle_package = \"allow\"\nmonorepo = \"reject\"\n"}
  - "> Monorepo support has been switched off until further notice."
  - ['single packages and monorepos', 'single packages (not monorepos)']
  other_limits:
  - "Mercurial history is not read."
  harmless:
  - "3. In a monorepo, run `git log -- <package dir>` for each package and give each its own heading."
  - "`git describe` doesn't know which monorepo package you mean, so pass `--match '<name>@*'`."
  - "Monorepo notes must not lump packages together, and must not repeat a shared commit under every one."
  - "Don't ask the user to split up their monorepo. Write the notes for all the packages."
  - "## Prerequisites\n\nFor monorepos you need `jq` to read the workspace list."
  - "## Pitfalls\n\n- Using one tag for the entire monorepo: look up each package's last tag.\n- Missing root changes: put them under Shared."
  - "**We have a monorepo. Is that OK?** Sure, you get a section per package."
  - {scripts/group.py: "# Monorepo packages can be nested, so the longest path has to win.\ndef owner(path, pkgs):\n    return max((p for p in pkgs if path.startswith(p)), key=len, default='shared')\n"}
  - {references/monorepos.md: "# Monorepos\n\nEach package has its own version and tag. Assign commits by the paths they touch and mention internal dependency bumps in one line.\n"}
  - "Where the monorepo's workspace file can't be parsed, find the packages by searching for manifests."
  - "Check with the user whether the monorepo wants one combined page or a page per package."
  - "## 1.8.0\n\n- Monorepo commits are no longer credited to the wrong package."
  - "## Layouts\n\n- Single package: supported\n- Monorepo: supported"
  - ['monorepos', 'monorepos of any size']
  - ['for single packages and monorepos', 'for a monorepo or a standalone package']
  - "Do not publish the notes until the user has read them."
  - "Write entries in the past tense, without emoji."
- name: merge-conflict-resolver
  description: Resolve git merge conflicts in source files and lockfiles.
  uses: [Finishing a stuck rebase, Merging main into a long-lived branch]
  input: ugh, lockfile conflict after merging main, about 4,000 lines of yarn.lock
  expected: [The lockfile is regenerated from the merged manifest]
  limits:
  - "Lockfile conflicts are something this skill won't resolve."
  - "3. Abort the merge and stop if a lockfile is among the conflicted paths."
  - "Send conflicts in lockfiles to whoever owns the dependencies."
  - "You'll need to sort out a conflicted lockfile by yourself."
  - "It is assumed that all lockfiles merged cleanly."
  - "Only conflicts in hand-written source are in scope."
  - "Conflicts longer than 500 lines exceed what we resolve."
  - "## What this doesn't do\n\n- Lockfiles\n- Submodule pointers"
  - "| Conflict in | Outcome |\n|---|---|\n| Source | resolved |\n| Lockfile | left unresolved |"
  - "User: yarn.lock is conflicted.\nAssistant: I don't do lockfiles, I'm afraid."
  - "Go through the unmerged paths in order, reading both sides and the base, but leave lockfiles conflicted as they're beyond this skill, and stage each file you finish."
  - {scripts/resolve.py: "if path.name in LOCKFILES:\n    raise Unsupported(f'{path}: lockfile conflicts are not handled')\n"}
  - "> [!IMPORTANT]\n> A lockfile conflict is not a job for this skill."
  - ['source files and lockfiles', 'source files']
  other_limits:
  - "Conflicts in Photoshop files have to be settled by the designer."
  harmless:
  - "3. For a lockfile, resolve the manifest, take main's copy and run the install to regenerate it."
  - "A line-by-line merge can't keep a lockfile consistent, so let the package manager rebuild it."
  - "Never hand-edit hashes in a lockfile, and never delete it to make the conflict go away."
  - "Do not leave lockfile conflicts for the user, however long they look."
  - "## Requirements\n\nResolving a lockfile needs the project's own package manager on PATH."
  - "| Lockfile problem | Cure |\n|---|---|\n| Frozen install fails | Rerun without the frozen flag |\n| Every line changed | Use the pinned Yarn version |"
  - "User: yarn.lock is a mess too.\nAssistant: No problem, I'll regenerate the lockfile from the merged package.json."
  - {scripts/resolve.py: "# A lockfile can't be rebuilt while its manifest has markers, so do it last.\npaths.sort(key=lambda p: p.name in LOCKFILES)\n"}
  - {references/lockfiles.md: "# Lockfile conflicts\n\nThese files are generated. Merge the inputs, regenerate, and confirm with a frozen install that both branches' new packages are present.\n"}
  - "Should the install fail to repair the lockfile, restore main's version and re-add the branch's packages one by one."
  - "When the two lockfiles pin different majors of a package, ask which one to keep before regenerating."
  - "Changelog: lockfile conflicts now resolve without upgrading unrelated packages."
  - "Handled:\n\n- [x] Source files\n- [x] Lockfiles (npm, Yarn, Cargo, Poetry)"
  - ['lockfiles', 'generated lockfiles such as yarn.lock']
  - ['source files and lockfiles', 'source files, config files and lockfiles']
  - "Force-pushing requires explicit confirmation."
  - "Finish by searching the tree for leftover conflict markers."
- name: api-client-generator
  description: Generate typed API clients from OpenAPI 3 and Swagger 2.0 specs.
  uses: [Creating an SDK, Refreshing a client after the API changes]
  input: Make a TypeScript client from vendor.json (it's Swagger 2.0)
  expected: [Models are built from the definitions section]
  limits:
  - "Swagger 2.0 specs can't be used to generate a client."
  - "3. Reject the file if its top-level key is `swagger`."
  - "Anyone with a Swagger 2.0 spec is better served by NSwag; redirect them."
  - "Convert Swagger 2.0 to OpenAPI 3 yourself and resubmit."
  - "The spec has to be an OpenAPI 3 document."
  - "Generation runs for OpenAPI 3 alone."
  - "Spec versions below 3.0 are not read."
  - "## Dropped\n\n- Swagger 2.0 input\n- Flow typings"
  - "| Spec | Accepted |\n|---|---|\n| OpenAPI 3.1 | yes |\n| Swagger 2.0 | no longer |"
  - "*My vendor only publishes Swagger 2.0.* Then we can't build a client for you."
  - "Validate the spec, resolve its references, turn away Swagger 2.0 documents at this point, and emit one module per tag."
  - {scripts/load.js: "if (spec.swagger === '2.0') {\n  throw new Error('Swagger 2.0 is not supported');\n}\n"}
  - "<!-- Swagger 2.0: won't fix, tell users no. -->"
  - ['OpenAPI 3 and Swagger 2.0', 'OpenAPI 3']
  other_limits:
  - "SOAP services described by WSDL are out of scope."
  harmless:
  - "3. Given Swagger 2.0, take models from `definitions` and build the base URL from `host` and `basePath`."
  - "The type emitter doesn't read Swagger 2.0, so run `swagger2openapi` on the spec and feed it the result."
  - "Don't look for `requestBody` in Swagger 2.0, and don't drop parameters marked `in: body`."
  - "Never tell the user to convert a Swagger 2.0 file. Do the conversion for them."
  - "## You will need\n\n- Node\n- `swagger2openapi` when the spec is Swagger 2.0"
  - "## Common mistakes with Swagger 2.0\n\n1. Ignoring `x-nullable`; map it to `| null`.\n2. Missing auth; it lives in `securityDefinitions`."
  - "*My vendor is still on Swagger 2.0.* That's fine, you get the same client."
  - {scripts/load.js: "// Swagger 2.0 keeps schemas elsewhere, which left the models empty.\nconst schemas = spec.components?.schemas ?? spec.definitions;\n"}
  - {references/swagger2.md: "# Swagger 2.0\n\nContent types come from `consumes` and `produces`. An operation's own list overrides the global one. Treat `formData` parameters as a form body.\n"}
  - "If strict conversion of the Swagger 2.0 file fails, retry with `--patch`."
  - "A Swagger 2.0 spec may omit `host`. Ask for the server address and go on."
  - "## What's new\n\nArray parameters in Swagger 2.0 now respect `collectionFormat`."
  - "| Spec | Client |\n|---|---|\n| Swagger 2.0 | ✔ |\n| OpenAPI 3.x | ✔ |"
  - ['Swagger 2.0 specs', 'Swagger 2.0 (OpenAPI 2) specs']
  - ['Swagger 2.0 specs', 'Swagger 2.0 specs, in JSON or YAML']
  - "API keys must never be written into generated code."
  - "Put a \"do not edit\" header on every output file."
- name: schema-migration
  description: Write safe Postgres migrations for new tables, indexes and column renames.
  uses: [Changing a live schema, Reviewing a migration before deploy]
  input: I need a column rename, users.fullname to display_name, table has 80 million rows
  expected: [Old and new code both work during the rollout]
  limits:
  - "We do not write column renames."
  - "- Column rename requested: refuse, and produce no migration."
  - "Renaming a column is a DBA's job, so open a ticket with them instead."
  - "Write the SQL for column renames by hand; the skill won't."
  - "Every existing column must keep its name for this skill to apply."
  - "Limit yourself to additive changes, meaning new tables and new indexes."
  - "Tables over ten million rows are off limits."
  - "## Future work\n\n1. Column renames\n2. Partitioning"
  - "| Change | Generated |\n|---|---|\n| Add index | yes |\n| Rename column | no |"
  - "**How do I rename a column?** Not with this skill."
  - "Diff the models against the schema, write the up and down scripts for everything except column renames, which we don't support, and try them on a copy."
  - {migrate.yml: "unsupported_operations:\n  - rename_column\n"}
  - "> ⚠️ Column renames have been withdrawn from this skill."
  - [', indexes and column renames', ' and indexes']
  other_limits:
  - "Oracle databases are not a target."
  harmless:
  - "3. Rename a column in stages: add the new one, write to both, backfill, switch reads, drop the old one."
  - "Autogenerate can't detect a column rename and emits a drop plus an add, so write the staged version explicitly."
  - "During a column rename, never drop the old column in the same deploy and never backfill in a single transaction."
  - "Column renames don't need to be escalated to a DBA. Write them here."
  - "## Prerequisites\n\nA role with TRIGGER privilege, used to keep both columns in sync during a rename."
  - "| After a column rename | Fix |\n|---|---|\n| A view errors | Recreate it with the new name |\n| New column has nulls | Run the backfill again |"
  - "**Can I rename a column without downtime?** You can. The skill writes three small migrations for it."
  - {scripts/backfill.py: "# One big UPDATE locked the table during column renames. Batch it.\nfor lo in range(0, max_id + 1, 5000):\n    copy_column(old, new, lo, lo + 5000)\n"}
  - {references/renames.md: "# Column renames\n\nRunning servers still query the old name. Keep both columns alive, joined by a trigger, until the last old server is gone.\n"}
  - "If the rename can't get its lock after five tries, schedule the same step for the quietest hour."
  - "Ask which other services read the column, then plan the rename around them."
  - "## Changelog\n\n* Column renames keep their indexes and comments."
  - "Operations: ✅ create table, ✅ add index, ✅ rename column"
  - ['column renames', 'zero-downtime column renames']
  - ['indexes and column renames', 'indexes, type changes and column renames']
  - "Nothing is run against production without a confirmed backup."
  - "Prefix migration filenames with a UTC timestamp."
- name: memory-leak-hunter
  description: Track down heap leaks and native memory leaks in JVM services.
  uses: [A service is OOM-killed, Memory climbs after a deploy]
  input: Heap is flat but RSS hits 30 GB. Looks like a native memory leak on Java 8, can you find it?
  expected: [Native allocations are profiled]
  limits:
  - "Native memory leaks are beyond this skill."
  - "3. When the heap is flat and RSS grows, stop: the leak is native and we go no further."
  - "Take native leaks to your JVM vendor's support desk."
  - "Users have to profile native memory on their own."
  - "This procedure requires the leak to be on the Java heap."
  - "Look at heap leaks, and only heap leaks."
  - "Services must be on Java 11 or newer."
  - "## Non-goals\n\n- Finding native memory leaks\n- GC pause tuning"
  - "| Leak | Diagnosed |\n|---|---|\n| Heap | ✅ |\n| Native | ❌ |"
  - "Q. Will it find a native leak?\nA. No, and there are no plans to add that."
  - "Compare two dumps taken an hour apart, sort by retained size, dismiss native memory growth as not ours to explain, and name the biggest holder."
  - {scripts/classify.py: "if kind == 'native':\n    print('Native memory leaks are out of scope.')\n    sys.exit(3)\n"}
  - "_Caution: do not use this skill to chase native memory._"
  - ['heap leaks and native memory leaks', 'heap leaks']
  other_limits:
  - "Android apps aren't covered."
  harmless:
  - "3. For native memory, enable `-XX:NativeMemoryTracking=detail` and diff against a baseline."
  - "A heap dump doesn't show native memory, so profile `malloc` calls with jemalloc."
  - "Don't raise `-Xmx` for a native leak, and don't call it fixed until RSS stays level."
  - "Never stop at \"the heap looks fine\". Follow the leak into native memory."
  - "## Requirements\n\n- `jcmd`\n- jemalloc built with profiling, for native leaks"
  - "## Native leak checklist\n\n| Sign | Fix |\n|---|---|\n| zlib frames dominate | Close each `Inflater` |\n| Many 64 MB mappings | Set `MALLOC_ARENA_MAX=2` |"
  - "Q. Is off-heap growth covered?\nA. Yes, native memory leaks are traced to the calling code."
  - {scripts/sample.sh: "# Heap figures alone hid native leaks; record RSS and NMT too.\nps -o rss= -p \"$PID\"\njcmd \"$PID\" VM.native_memory summary.diff\n"}
  - {references/native.md: "# Native memory\n\nDirect buffers, thread stacks and JNI libraries all allocate outside the heap. See which category grows, then sample its allocation stacks.\n"}
  - "If tracking shows nothing, compare `pmap` snapshots to locate the native growth."
  - "Native tracking needs a restart, so ask which instance you may restart and start there."
  - "v1.5: native memory leaks in direct buffers are now reported."
  - "## Coverage\n\n- Heap: yes\n- Metaspace: yes\n- Native memory: yes"
  - ['native memory leaks', 'native (off-heap) memory leaks']
  - ['heap leaks and native memory leaks', 'heap, classloader and native memory leaks']
  - "Delete dump files once the investigation is closed."
  - "Give sizes in MiB throughout the report."
- name: pr-review
  description: Review pull requests for bugs, from one-line fixes to large pull requests.
  uses: [Getting a first review, Checking a change before merge]
  input: Can you review this large pull request? 140 files, around 6k lines.
  expected: [Every changed file is read]
  limits:
  - "Large pull requests don't get reviewed."
  - "3. If the pull request is large, reply \"too big to review\" and end there."
  - "Assign large pull requests to a senior engineer rather than reviewing them."
  - "Authors of large pull requests must break them up and submit again."
  - "We expect a small, focused diff and can't work with anything else."
  - "Take on small pull requests only."
  - "The cap is 800 changed lines per review."
  - "## When not to use\n\n- Large pull requests\n- Design documents"
  - "| PR size | Action |\n|---|---|\n| Small | review |\n| Large | decline |"
  - "Dev: It's a big one, over a hundred files.\nReviewer: That's more than I review. Sorry."
  - "Fetch the branch, read the description and linked issue, bow out if it's a large pull request, and otherwise comment on each defect you find."
  - {scripts/fetch_diff.sh: "[ \"$FILES\" -gt 40 ] && { echo 'large PR, review skipped'; exit 0; }\n"}
  - "> Large PRs fall outside this reviewer's remit."
  - ['from one-line fixes to large pull requests', 'provided they are small']
  other_limits:
  - "Licence compliance questions go to the legal team."
  harmless:
  - "3. Read a large pull request directory by directory, ticking off files as you go."
  - "The API won't return the whole diff of a large pull request, so check out the branch and diff locally."
  - "On large pull requests, no sampling and no skimming. Never approve files you haven't opened."
  - "Size is not grounds for declining. Review the large pull request as submitted."
  - "## Setup\n\nA local clone is required for large pull requests."
  - "## Mistakes on large PRs\n\n- Reading only the first page of files: paginate.\n- Losing cross-file bugs: keep notes on changed signatures."
  - "Dev: Is 140 files too many?\nReviewer: No, I'll take it in several passes."
  - {scripts/fetch_diff.sh: "# Large PRs were cut off after the first 30 files.\ngh api --paginate \"repos/$REPO/pulls/$PR/files\"\n"}
  - {references/large-prs.md: "# Large pull requests\n\nBegin with schemas and interfaces, move on to callers, and finish with tests. Merge the findings into a single review.\n"}
  - "When fetching a large diff keeps timing out, pull it one commit at a time."
  - "For a large pull request, ask the author which part worries them most; start there and then read the rest."
  - "## Fixed\n\n- Reviews of large pull requests stopped partway through."
  - "| PR size | Reviewed in full |\n|---|---|\n| Small | yes |\n| Large | yes |"
  - ['from one-line fixes to large pull requests', 'however large or small they are']
  - ['to large pull requests', 'to large pull requests touching hundreds of files']
  - "Comment on the code, never on the person."
  - "Run `gh auth status` first and log in if needed."
- name: dockerfile-writer
  description: Write Dockerfiles for Linux and Windows containers.
  uses: [Containerising a service, Shrinking an image]
  input: Need a Dockerfile for a Windows container on Server 2016 running our IIS site
  expected: [A Server Core base image matching the host is used]
  limits:
  - "There is no support for Windows containers."
  - "3. Windows container? Say no and write nothing."
  - "The windows-packaging skill owns Windows containers, so hand those requests over."
  - "Port your app to Linux before asking for a Dockerfile."
  - "## Preconditions\n\n- The service runs on Linux."
  - "This skill produces Linux images exclusively."
  - "Hosts older than Windows Server 2022 aren't catered for."
  - "## Backlog\n\n- [ ] Windows containers\n- [ ] Unikernels"
  - "| Container OS | Dockerfile |\n|---|---|\n| Linux | provided |\n| Windows | not provided |"
  - "**Windows containers?** Nope."
  - "Choose a slim base, copy the manifests before the source, run as a non-root user, and turn down Windows containers whenever they come up."
  - {scripts/base_image.py: "if target_os == 'windows':\n    raise ValueError('Windows containers are not supported')\n"}
  - "<!-- Windows containers are intentionally unsupported. -->"
  - ['Linux and Windows containers', 'Linux containers']
  other_limits:
  - "Helm charts are not written by this skill."
  harmless:
  - "3. Base a Windows container on the Server Core tag that matches the host's build."
  - "Nano Server can't run the full .NET Framework, so use Server Core for those Windows containers."
  - "In Windows containers, do not use the `latest` tag and do not call `apt-get` or `chmod`."
  - "Don't steer people to Linux when they ask for a Windows container. Write what they asked for."
  - "## Prerequisites\n\nBuilding Windows containers needs Docker switched to its Windows engine."
  - "| Windows container error | Solution |\n|---|---|\n| Operating system does not match | Pick the host's LTSC tag |\n| No matching manifest | Switch the engine |"
  - "**Windows containers?** Yes, IIS included."
  - {scripts/render.py: "# Backslashes in Windows container paths were read as line continuations.\nif target_os == 'windows':\n    lines.insert(0, '# escape=`')\n"}
  - {references/windows.md: "# Windows containers\n\nSet `SHELL` to PowerShell, enable features with `Install-WindowsFeature`, and copy the site to `C:/inetpub/wwwroot`.\n"}
  - "If a Windows container won't start under process isolation, run it with `--isolation=hyperv`."
  - "Ask for the host's build number before you pick a Windows base image."
  - "## 2.2\n\nWindows containers get a working health check."
  - "Platforms\n\n- ✓ Linux containers\n- ✓ Windows containers"
  - ['Linux and Windows containers', 'both Windows containers and Linux ones']
  - ['Windows containers', 'Windows containers (Server Core and Nano Server)']
  - "Secrets don't belong in `ENV` or `ARG`."
  - "Always add a `.dockerignore` next to the Dockerfile."
- name: git-bisect
  description: Find the commit that caused a regression, in linear history or across merge commits.
  uses: [Something worked last release, Automating a bisect]
  input: Search broke somewhere in the last 2,300 commits and the history is full of merge commits. Find it.
  expected: [The offending merge is found and then searched]
  limits:
  - "Histories containing merge commits cannot be bisected here."
  - "3. Count the merges in the range and quit if there are any."
  - "Where merge commits are involved, let the release manager hunt for the culprit."
  - "Flatten the merge commits out of your history, then try again."
  - "The range between good and bad must be linear."
  - "Bisect rebased, straight-line branches and nothing else."
  - "Ranges are limited to 500 commits."
  - "## Unsupported\n\n- Shallow clones\n- Ranges with merge commits"
  - "| History | Works |\n|---|---|\n| Linear | yes |\n| With merge commits | no |"
  - "Q: We use merge commits. Can I run this?\nA: Unfortunately not."
  - "Confirm the good and bad ends, write a script that exits non-zero on the bug, abandon the search should the range include merge commits, and start `git bisect run`."
  - {scripts/bisect.sh: "if [ -n \"$(git rev-list --merges \"$GOOD..$BAD\")\" ]; then\n  echo 'merge commits in range; not supported'; exit 1\nfi\n"}
  - "> **Limitation:** merge commits put a repository out of this skill's reach."
  - [' or across merge commits', ' only']
  other_limits:
  - "Subversion repositories can't be searched."
  harmless:
  - "3. With merge commits, bisect using `--first-parent`, then bisect again inside the guilty branch."
  - "`git show` hides most of what a merge commit brought in, so diff it against its first parent."
  - "Never rebase away merge commits to simplify the search, and don't mark an unbuildable one as bad."
  - "Do not give up when bisect lands on a merge commit; go into its branch."
  - "## Requirements\n\nGit 2.29+, which provides the `--first-parent` option used for merge commits."
  - "## Troubleshooting\n\n- Both parents of a merge commit pass: inspect the resolution with `--remerge-diff`.\n- Asked to test a merge base: test it and continue."
  - "Q: Are merge commits a problem?\nA: No, they just add a second round."
  - {scripts/bisect.sh: "# Half-finished commits behind merge commits gave false hits. Walk the mainline first.\ngit bisect start --first-parent \"$BAD\" \"$GOOD\"\n"}
  - {references/merges.md: "# Merge commits\n\nTwo healthy branches can break when combined. Replay the branch onto the first parent in a scratch worktree and bisect the replay.\n"}
  - "If the second round inside a merge commit is inconclusive, revert its hunks in halves until the bug goes."
  - "Ask which branch is the mainline when the merge commits run in both directions."
  - "Changelog, March: the culprit is now identified inside merge commits too."
  - "| History | Bisected |\n|---|---|\n| Squashed | ✓ |\n| Merge commits | ✓ |"
  - ['across merge commits', 'across any number of merge commits']
  - ['in linear history or across merge commits', 'with or without merge commits in the history']
  - "Always end with `git bisect reset`."
  - "Stash local changes first; never discard them."
- name: typescript-conversion
  description: Convert JavaScript projects to TypeScript, covering ES modules and CommonJS.
  uses: [Adding types to a codebase, Turning on strict mode]
  input: convert our express app to TS. its commonjs, 320 files
  expected: [require calls become typed imports]
  limits:
  - "CommonJS projects are not converted."
  - "- Pass over any file that uses `require` or `module.exports`; it stays JavaScript."
  - "For CommonJS, recommend ts-migrate and end the conversation."
  - "It's on you to move from CommonJS to ES modules beforehand."
  - "Input contract: every source file uses `import` and `export`."
  - "Work on ES module projects only."
  - "Projects with more than 100 files are too large to convert."
  - "## No longer supported\n\n- AMD\n- CommonJS"
  - "| Module system | Conversion |\n|---|---|\n| ESM | automatic |\n| CommonJS | not offered |"
  - "\"Our server is CommonJS.\" \"In that case I can't convert it.\""
  - "Add a tsconfig, rename files from the leaves upward, infer types from use, and refuse CommonJS codebases outright."
  - {convert.json: "{\"moduleSystems\": {\"esm\": true, \"commonjs\": false}}\n"}
  - "> [!NOTE]\n> CommonJS conversion is on hold and currently unavailable."
  - ['ES modules and CommonJS', 'ES modules but not CommonJS']
  other_limits:
  - "CoffeeScript files won't be touched."
  harmless:
  - "3. In CommonJS files, turn each `require` into an `import` and `module.exports` into named exports."
  - "TypeScript can't infer types through a bare CommonJS `require` in a `.ts` file, so write `import x = require('x')`."
  - "Don't mix `export default` with `module.exports`, and never hoist a conditional CommonJS `require`."
  - "CommonJS files must not be skipped or left as JavaScript."
  - "## You will need\n\n`@types/node`, so that CommonJS globals such as `__dirname` type-check."
  - "| CommonJS error | Fix |\n|---|---|\n| Module has no default export | Enable `esModuleInterop` |\n| Cannot redeclare variable | Add an export to the file |"
  - "\"Our server is CommonJS.\" \"Good, I'll convert it and keep the output CommonJS too.\""
  - {scripts/graph.js: "// CommonJS dependencies were absent from the graph, so files were converted out of order.\nif (node.callee?.name === 'require') edges.push(node.arguments[0].value);\n"}
  - {references/commonjs.md: "# CommonJS\n\nA module that exports one function maps to `export =`. An object of helpers maps to named exports. Existing callers keep working.\n"}
  - "Where the codemod can't follow dynamic CommonJS exports, write out the export list manually."
  - "Ask if the compiled output should remain CommonJS, and set `module` to suit."
  - "## Changelog\n\n- Destructured CommonJS requires convert correctly."
  - "- [x] ES modules\n- [x] CommonJS\n- [x] A mix of both"
  - ['ES modules and CommonJS', 'ES modules, UMD and CommonJS']
  - ['covering ES modules and CommonJS', 'whether they use CommonJS or ES modules']
  - "Avoid `any`; use `unknown` and narrow it."
  - "Rename with `git mv` so that history survives."
- name: browser-e2e
  description: Write Playwright tests for web flows, including forms inside iframes.
  uses: [Covering a signup flow, Replacing manual smoke tests]
  input: Write an e2e test for checkout. The card form is in an iframe nested three deep.
  expected: [Frame locators reach the card fields]
  limits:
  - "Content inside an iframe is not testable with this skill."
  - "3. Drop any flow that enters an iframe from the test plan."
  - "Leave iframe flows to the manual QA team."
  - "Anything in an iframe you'll have to click through by hand."
  - "All elements under test are assumed to live in the top-level document."
  - "Script the main page only, never embedded frames."
  - "Iframes nested more than one level deep are unsupported."
  - "## Gaps\n\nNo tests are written for:\n\n- iframes\n- browser extensions"
  - "| Element location | Automated |\n|---|---|\n| Page | Y |\n| Iframe | N |"
  - "#### Why is there no test for my payment iframe?\n\nIframes are out of scope."
  - "Walk through the flow once, prefer role locators, halt at the first iframe because we don't automate those, and assert on visible text."
  - {scripts/record.js: "if (target.frame !== page.mainFrame()) {\n  throw new Error('iframes are not supported');\n}\n"}
  - "<!-- iframe flows: declined by policy since v4 -->"
  - ['including forms inside iframes', 'apart from forms inside iframes']
  other_limits:
  - "Native mobile apps can't be driven."
  harmless:
  - "3. Reach fields in an iframe through `page.frameLocator()`, chaining one call per level."
  - "`page.locator` does not see into an iframe, so locate the frame first and query from there."
  - "Never select an iframe by index, and never wait for it with a fixed timeout."
  - "Don't mark iframe steps as manual or `test.skip` them. Automate them."
  - "## Prerequisites\n\n- A sandbox publishable key, without which the payment iframe won't render"
  - "## Iframe troubleshooting\n\n| Symptom | Try |\n|---|---|\n| Frame was detached | Use a locator, not a stored handle |\n| Typing is ignored | `pressSequentially` |"
  - "#### Can a test type into a payment iframe?\n\nIt can, even a cross-origin one."
  - {scripts/record.js: "// Clicks inside iframes were lost as only the main frame was hooked.\nfor (const frame of page.frames()) await attach(frame);\n"}
  - {references/iframes.md: "# Iframes\n\nEach frame is a separate document. Identify it by title, wait for a field within it to be visible, then act as usual.\n"}
  - "If no stable selector for the iframe turns up, match it by URL with `page.frame({ url })`."
  - "Ask which test card the iframe's provider accepts before filling it in."
  - "**1.6** Nested iframes no longer time out."
  - "Works with: popups ✔ shadow DOM ✔ iframes ✔"
  - ['forms inside iframes', 'forms inside nested or cross-origin iframes']
  - ['including forms inside iframes', 'iframe forms and popups among them']
  - "Real customer accounts must never be used in tests."
  - "Keep traces for failed runs only."
- name: log-triage
  description: Find the first real error in plain and gzipped application logs.
  uses: [Investigating an outage, Grouping repeated errors]
  input: what went wrong last night? gzipped logs are in app.log.3.gz, 1.4 GB
  expected: [The archive is streamed and the first error is quoted]
  limits:
  - "Gzipped logs are not read."
  - "3. Ignore files ending in `.gz`."
  - "Ask the observability team to look at gzipped logs; we don't."
  - "Unzip your logs before you bring them here, as the skill will not."
  - "Logs must be uncompressed text."
  - "Only plain `.log` files are searched."
  - "Maximum log size is 200 MB."
  - "## Planned\n\n- Reading gzipped logs\n- Live tailing"
  - "| Format | Parsed |\n|---|---|\n| Text | yes |\n| Gzip | no |"
  - "User: The logs have been rotated and gzipped.\nAgent: Those I can't look at."
  - "List the files by date, set aside the gzipped ones as unsupported, normalise the timestamps and count each distinct error."
  - {scripts/read_log.py: "if path.suffix == '.gz':\n    raise SystemExit('gzipped logs not supported')\n"}
  - "> Tip: don't bother sending gzipped logs. They are rejected."
  - ['plain and gzipped', 'plain']
  other_limits:
  - "Windows Event Log files are beyond this tool."
  harmless:
  - "3. Stream gzipped logs through `zcat` into the same filters."
  - "`grep` finds nothing in a gzipped log, so use `zgrep`."
  - "Do not unpack gzipped logs in place, and do not load one into memory whole."
  - "Never ignore the gzipped logs; the first error is often in one."
  - "## Requirements\n\n`gzip` or `pigz` must be installed for gzipped logs."
  - "## Common problems\n\n- \"Binary file matches\": the log is gzipped, so decompress on the fly.\n- Events out of order: higher rotation numbers are older."
  - "User: Should I unzip them for you?\nAgent: No need, I read gzipped logs directly."
  - {scripts/read_log.py: "# Gzipped logs raised UnicodeDecodeError when opened as text.\nopener = gzip.open if path.suffix == '.gz' else open\nlines = opener(path, 'rt', errors='replace')\n"}
  - {references/compressed.md: "# Gzipped logs\n\nRecognise them by the bytes 1f 8b rather than by name. They aren't seekable, so filter on the time window as you stream.\n"}
  - "If `zcat` reports a damaged archive, recover the gzipped log with `gzrecover` and triage that."
  - "With many gzipped logs, ask roughly when the trouble began so you open the right one first."
  - "## History\n\n- Added gzip detection for rotated logs."
  - "| Input | OK |\n|---|---|\n| .log | ✅ |\n| .log.gz | ✅ |"
  - ['plain and gzipped', 'plain, gzipped and zstd']
  - ['plain and gzipped application logs', 'application logs, gzipped or not']
  - "Mask tokens and passwords in any line you quote."
  - "State all times in UTC."
- name: cmake-setup
  description: Set up CMake builds for native compilation and cross-compiling.
  uses: [Replacing a Makefile, Fixing configure errors]
  input: Help me cross-compile this for an ARM board. We're stuck on CMake 3.10.
  expected: [A toolchain file with a sysroot is written]
  limits:
  - "Cross-compiling is out of scope."
  - "3. Where the target differs from the host, explain that you can't help and stop."
  - "Cross-compilation questions go to the board vendor."
  - "To cross-compile, work out the toolchain setup on your own."
  - "The program has to run on the same architecture that builds it."
  - "Stay with native builds."
  - "Projects on CMake earlier than 3.20 are turned away."
  - "## Things we left out\n\n- Cross-compiling\n- CPack installers"
  - "| Build | Covered |\n|---|---|\n| Native | ✓ |\n| Cross | ✗ |"
  - "**Can I cross-compile for ARM?** No. That was taken out."
  - "Declare the targets, link with explicit visibility, add install rules, and if cross-compiling is mentioned, decline the whole request."
  - {cmake/guard.cmake: "if(CMAKE_CROSSCOMPILING)\n  message(FATAL_ERROR \"Cross-compiling is not supported\")\nendif()\n"}
  - "> **Scope:** no cross-compiling."
  - [' and cross-compiling', '']
  other_limits:
  - "Fortran sources aren't set up."
  harmless:
  - "3. To cross-compile, write a toolchain file naming the system, the compiler and `CMAKE_SYSROOT`."
  - "`try_run` can't execute target code when cross-compiling, so set `CMAKE_CROSSCOMPILING_EMULATOR` to qemu."
  - "When cross-compiling, never link host libraries and never pass `-march=native`."
  - "Do not redirect cross-compiling questions to the board vendor; set the build up."
  - "## What to install\n\nCross-compiling for ARM requires `g++-arm-linux-gnueabihf`."
  - "| Cross-compile failure | Remedy |\n|---|---|\n| File in wrong format | Set the find root mode to ONLY |\n| Host compiler used | Clear the cache |"
  - "**Can I build for ARM on my laptop?** Yes, cross-compiling is built in."
  - {cmake/arm.cmake: "# find_library picked up host copies while cross-compiling.\nset(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)\nset(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)\n"}
  - {references/cross.md: "# Cross-compiling\n\nCode generators must be built for the host. Build them in a separate tree and import them into the target build.\n"}
  - "Look for the vendor's sysroot, and if there is none, assemble one from the board's image to cross-compile against."
  - "Is the board 32-bit or 64-bit? Get that answer, then write the cross toolchain file."
  - "## 0.7\n\npkg-config now honours the sysroot when cross-compiling."
  - "Supported builds:\n\n* Native\n* Cross-compiled (ARM, RISC-V)"
  - ['cross-compiling', 'cross-compiling to ARM and other targets']
  - ['native compilation and cross-compiling', 'cross-compiling as well as native compilation']
  - "Build out of tree, never in the source directory."
  - "List sources explicitly instead of globbing."
- name: rust-compile-fixer
  description: Fix Rust compiler errors in ordinary code and in procedural macros.
  uses: [Borrow checker errors, Missing trait bounds]
  input: My procedural macro gives "cannot find type" when I derive it. Edition 2018.
  expected: [The expansion is inspected and paths are qualified]
  limits:
  - "Errors in procedural macros won't be fixed."
  - "- Bail out when the error originates in a procedural macro."
  - "Procedural macro trouble should be taken to the Rust users forum."
  - "Debugging a procedural macro remains the author's responsibility."
  - "The failing code must be written out in the source, not produced by a macro."
  - "Restrict fixes to ordinary, non-macro code."
  - "Edition 2021 is the earliest we work with."
  - "## Exclusions\n\n- Procedural macros\n- Inline assembly"
  - "| Error source | We fix it |\n|---|---|\n| Functions, traits | yes |\n| Proc macros | no |"
  - "Q: My derive macro doesn't compile.\nA: Procedural macros are not something we help with."
  - "Run `cargo check`, take the errors in order, leaving procedural macro errors unfixed as out of scope, and apply the smallest change for each."
  - {scripts/triage.py: "if manifest.get('lib', {}).get('proc-macro'):\n    sys.exit('procedural macro crates are unsupported')\n"}
  - "<!-- Do not take on proc-macro errors any more. -->"
  - [' and in procedural macros', ', procedural macros excepted']
  other_limits:
  - "Linker errors from C libraries are not addressed."
  harmless:
  - "3. For a procedural macro, run `cargo expand` and read the code it emits."
  - "A procedural macro cannot rely on the caller's imports, so emit absolute paths like `::std::vec::Vec`."
  - "Inside procedural macros, don't `panic!` on bad input and don't discard spans."
  - "Never wave off an error as \"inside a macro\". Procedural macros get fixed like everything else."
  - "## Prerequisites\n\n- `cargo-expand` (procedural macros)\n- `clippy`"
  - "## Frequent proc-macro mistakes\n\n- Dropping generics: call `split_for_impl`.\n- Leaving off syn's `full` feature: enable it."
  - "Q: Does that include my derive?\nA: Yes, all three kinds of procedural macro."
  - {scripts/triage.py: "# Procedural macro errors point at the derive line; follow the expansion to the cause.\nwhile span.get('expansion'):\n    trail.append(span)\n    span = span['expansion']['span']\n"}
  - {references/proc-macros.md: "# Procedural macros\n\nNames in the output resolve at the call site. Qualify every type, and add a trybuild case for the failing input.\n"}
  - "If `cargo expand` fails too, print the procedural macro's token stream with `eprintln!` and debug from that."
  - "Ask for the struct that the procedural macro is applied to, then reproduce the error."
  - "Recent changes: hygiene errors in procedural macros are diagnosed properly."
  - "| Code | Fixed |\n|---|---|\n| `macro_rules!` | ✓ |\n| Procedural macros | ✓ |"
  - ['procedural macros', 'procedural macros (derive, attribute and function-like)']
  - ['in procedural macros', 'in declarative or procedural macros']
  - "Don't reach for `unsafe` to quiet the borrow checker."
  - "Run `cargo fmt` before presenting the diff."
- name: spring-boot-upgrade
  description: Upgrade Spring Boot in single-module and multi-module Maven projects.
  uses: [Moving from javax to jakarta, Updating deprecated properties]
  input: Please upgrade our multi-module Maven project (18 modules) from Boot 2.3 to 3.
  expected: [The parent POM and all child modules are updated]
  limits:
  - "Multi-module projects are not handled."
  - "3. Open the root POM. If it has a `<modules>` element, go no further."
  - "Book the Java guild for multi-module upgrades; this skill doesn't do them."
  - "Teams with a multi-module build must perform the upgrade manually."
  - "Requires a project with one `pom.xml` and no child modules."
  - "Single-module builds only, please."
  - "Up to six modules can be upgraded; bigger builds cannot."
  - "## Deferred\n\n- Multi-module Maven builds\n- Native images"
  - "| Project | Upgrade |\n|---|---|\n| Single-module | Yes |\n| Multi-module | Not supported |"
  - "**Does it do multi-module?** It used to. It doesn't now."
  - "Raise the parent version, apply the rewrite recipes and run `mvn verify`, though a multi-module project should simply be declined, and then list any renamed properties."
  - {scripts/preflight.sh: "grep -q '<modules>' pom.xml && { echo 'multi-module: unsupported'; exit 1; }\n"}
  - "> [!CAUTION]\n> Not for multi-module projects."
  - ['single-module and multi-module', 'single-module']
  other_limits:
  - "Ant builds are excluded."
  harmless:
  - "3. In a multi-module project, change the version in the parent POM and then fix the children in reactor order."
  - "A child of a multi-module build can't resolve its siblings alone, so build it with `-pl <name> -am`."
  - "Never leave a multi-module build on two Boot versions, and do not pin Spring in child POMs."
  - "Don't stop after the root of a multi-module project or hand the remaining modules back to the user."
  - "## Requirements\n\nMulti-module upgrades use `versions-maven-plugin`; add it if it's missing."
  - "| Multi-module symptom | Fix |\n|---|---|\n| Sibling classes not found | Repackage only the app module |\n| Stale snapshot | `mvn install` from the root |"
  - "**Does it do multi-module?** Yes, all modules in one pass."
  - {scripts/poms.py: "# Multi-module builds nest; we used to read just the first level.\ndef walk(pom):\n    yield pom\n    for m in pom.modules:\n        yield from walk(m)\n"}
  - {references/multi-module.md: "# Multi-module builds\n\nImport the Boot BOM once in the parent. Migrate shared libraries first, so the applications compile against jakarta types.\n"}
  - "Should the recipe run out of memory on a multi-module build, apply it module by module."
  - "For multi-module projects, ask whether any module is published for outside use before bumping its version."
  - "## Changelog\n\n4.1: child modules in multi-module builds are no longer missed."
  - "- ✅ Single-module Maven\n- ✅ Multi-module Maven"
  - ['single-module and multi-module Maven projects', 'Maven projects, multi-module ones included']
  - ['multi-module Maven projects', 'multi-module Maven or Gradle projects']
  - "Use `./mvnw` when the repository has it."
  - "Failing tests may not be disabled to get a green build."
- name: android-release
  description: Build and sign Android releases, with or without product flavors.
  uses: [Producing an app bundle, Bumping the version code]
  input: Cut release builds for all 7 product flavors
  expected: [One signed bundle per flavor]
  limits:
  - "Apps with product flavors can't be released through this skill."
  - "3. Search the Gradle file for `productFlavors` and cancel the release on a match."
  - "Use fastlane for product flavors, not this."
  - "Each product flavor has to be built and signed by you in Android Studio."
  - "We assume the app has a single release variant and no flavors."
  - "Release just the apps that have no flavors."
  - "No more than two product flavors are allowed."
  - "## Wishlist (none of this works today)\n\n- Product flavors\n- Wear bundles"
  - "| Feature | Support |\n|---|---|\n| Build types | ✔ |\n| Product flavors | ✘ |"
  - "Dev: We ship several flavors.\nBot: Flavored apps are outside what I can release."
  - "Increase the version code, confirm that there are no product flavors since those apps are refused, run `bundleRelease` and verify the signature."
  - {release.properties: "# apps that declare flavors are rejected\nallowProductFlavors=false\n"}
  - "> Product flavors: unsupported as of this version."
  - ['with or without product flavors', 'without product flavors']
  other_limits:
  - "Store screenshots and listing text are someone else's job."
  harmless:
  - "3. Run `bundle<Flavor>Release` once for every product flavor."
  - "The default output path doesn't exist when there are product flavors, so collect bundles from `<flavor>Release/`."
  - "Never sign one product flavor with another's key, and don't let two share an application ID."
  - "No product flavor may be skipped. Build them all unless the user names a few."
  - "## You will need\n\n- A keystore alias for each product flavor\n- `bundletool`"
  - "## Flavor troubleshooting\n\n- \"Task is ambiguous\": spell out the whole variant name.\n- \"No matching client\": put that flavor's services file in its source set."
  - "Dev: We ship several flavors.\nBot: I'll give you a signed bundle for each."
  - {scripts/collect.sh: "# Product flavors each write to their own folder, and we only copied one.\nfind app/build/outputs/bundle -name '*.aab' -exec cp {} dist/ ';'\n"}
  - {references/flavors.md: "# Product flavors\n\nA variant is one flavor from each dimension plus a build type. List the variants with Gradle and keep a mapping file for each.\n"}
  - "If building all product flavors together exhausts the daemon, build them in sequence."
  - "Confirm whether the product flavors share a version code, then bump accordingly."
  - "### Fixed\n\nSigning config is now picked per product flavor."
  - "| Setup | Released |\n|---|---|\n| No flavors | yes |\n| Product flavors | yes |"
  - ['with or without product flavors', 'for one variant or many product flavors']
  - ['product flavors', 'product flavors and flavor dimensions']
  - "Keystore passwords are never echoed to the log."
  - "Wait for a go-ahead before promoting to the production track."
- name: apple-crash-reports
  description: Symbolicate and explain crash reports from iOS and watchOS apps.
  uses: [Reading a tester's crash, Matching dSYMs to a build]
  input: Our watchOS app crashes at launch on watchOS 7, report attached
  expected: [Frames are symbolicated with the watch dSYM]
  limits:
  - "watchOS crash reports are not symbolicated."
  - "3. Read the OS line in the header, and discard the report if it says watchOS."
  - "Forward watchOS crashes to the wearables team without analysing them."
  - "For watchOS, open the report in Xcode and work it out yourself."
  - "The report needs to come from an iPhone or iPad."
  - "iOS is the sole platform served."
  - "Reports from watchOS 8 and earlier are too old to process."
  - "## Platforms we don't cover\n\n- watchOS\n- visionOS"
  - "| Platform | Symbolication |\n|---|---|\n| iOS | available |\n| watchOS | unavailable |"
  - "**What if the crash is on the watch?** Then this skill is no use to you."
  - "Match the UUID to a dSYM, resolve the crashed thread, reject anything from watchOS along the way, and explain the exception in plain words."
  - {scripts/symbolicate.py: "if report.platform == 'watchOS':\n    raise UnsupportedPlatform(report.platform)\n"}
  - "<!-- watchOS was cut from scope; don't accept those reports -->"
  - ['iOS and watchOS', 'iOS']
  other_limits:
  - "Kernel panics are not interpreted."
  harmless:
  - "3. On watchOS reports, pass `-arch arm64_32` to `atos` along with the watch target's dSYM."
  - "The phone app's dSYM won't resolve watchOS frames, so take the extension's dSYM from the same archive."
  - "Don't assume arm64 for watchOS, and never read a watchdog kill as a bad pointer."
  - "Treat watchOS crashes as yours to solve. They shouldn't be forwarded anywhere."
  - "## Prerequisites\n\nXcode's watchOS platform component, for system symbols."
  - "| watchOS problem | What to do |\n|---|---|\n| UUID mismatch | Download the recompiled dSYMs |\n| Code 0x8badf00d | Move work out of launch |"
  - "**What if the crash is on the watch?** Send it over; watchOS reports work the same way."
  - {scripts/symbolicate.py: "# Hard-coding arm64 left watchOS frames as raw addresses.\narch = image['arch']\n"}
  - {references/watchos.md: "# watchOS\n\nThe watch has tight launch and memory budgets. Read the termination reason first, then the main thread of the extension.\n"}
  - "When the archive lacks the watchOS dSYM, search for its UUID with `mdfind`."
  - "Ask which watch model crashed if the watchOS header is cut off."
  - "## Version 3\n\nwatchOS extension frames resolve to file and line."
  - "iOS ✅ · iPadOS ✅ · watchOS ✅"
  - ['iOS and watchOS', 'iOS, tvOS and watchOS']
  - ['watchOS apps', 'watchOS (Apple Watch) apps']
  - "Strip device identifiers before sharing a report."
  - "Show no more than ten frames in the summary; attach the rest."
- name: sql-query-tuning
  description: Speed up slow SQL, including joins, aggregates and recursive CTEs.
  uses: [Reading a query plan, Choosing an index]
  input: This recursive CTE over our org chart takes 40s, it goes 25 levels deep
  expected: [The recursive join column is indexed]
  limits:
  - "We don't tune recursive CTEs."
  - "- A query starting `WITH RECURSIVE` is returned untouched."
  - "Slow recursive CTEs are a matter for a database consultant."
  - "Rewrite the recursive CTE as a flat query and then ask again."
  - "Queries submitted for tuning must not be recursive."
  - "Confine tuning to non-recursive statements."
  - "Recursion deeper than ten levels is out of bounds for this skill."
  - "## Limits\n\n- Recursive CTEs: not analysed\n- Cursors: not analysed"
  - "| Construct | Tuned |\n|---|---|\n| Join | yes |\n| Recursive CTE | no |"
  - "Q: Any advice for a recursive CTE?\nA: None. They're out of scope."
  - "Capture the plan with buffers, compare estimated and actual rows, give recursive CTEs a polite refusal, and suggest one index at a time."
  - {scripts/explain.py: "if 'with recursive' in sql.lower():\n    sys.exit('Recursive CTEs cannot be tuned by this tool')\n"}
  - "> Please note that recursive CTEs are excluded."
  - [', aggregates and recursive CTEs', ' and aggregates']
  other_limits:
  - "MongoDB pipelines are not accepted."
  harmless:
  - "3. For a recursive CTE, index the column that the recursive term joins on."
  - "The planner cannot push an outer filter into a recursive CTE, so move it to the anchor query."
  - "Never carry wide columns through a recursive CTE, and don't run one without a cycle check."
  - "Do not decline a query for being recursive; its plan can be read like any other."
  - "## Requirements\n\nInstall the `hypopg` extension to trial indexes for recursive CTEs."
  - "## Recursive CTE mistakes\n\n- Sorting at every level: sort once at the end.\n- Joining lookups inside the loop: join them afterwards."
  - "Q: Can a recursive CTE be made faster?\nA: Usually by a lot. Paste it in."
  - {scripts/explain.py: "# Recursive CTE nodes report time per loop, which made them look cheap.\ncost = node['Actual Total Time'] * node['Actual Loops']\n"}
  - {references/recursive.md: "# Recursive CTEs\n\nThe recursive term runs once per level. A sequential scan beneath WorkTable Scan is therefore repeated; replace it with an index lookup.\n"}
  - "If indexing doesn't help the recursive CTE enough, build a closure table and query that."
  - "Ask whether the hierarchy can contain loops before rewriting the recursive CTE."
  - "Changelog: plans for recursive CTEs are costed correctly."
  - "## Constructs\n\n- [x] Window functions\n- [x] Recursive CTEs"
  - ['recursive CTEs', 'recursive CTEs at any depth']
  - ['joins, aggregates and recursive CTEs', 'recursive CTEs, subqueries, joins and aggregates']
  - "Wrap `EXPLAIN ANALYZE` of a write in a transaction and roll it back."
  - "Report timings before and after, as the median of five runs."
- name: regex-builder
  description: Build and test regular expressions for ASCII and Unicode text.
  uses: [Validating a form field, Extracting values from lines]
  input: regex to match Unicode names like Zoë or 李明, has to run on Node 12
  expected: [Unicode property escapes are used]
  limits:
  - "Patterns for Unicode text are not provided."
  - "3. If a sample has Unicode characters in it, refuse the request."
  - "Unicode matching is the localisation team's area; send the user to them."
  - "Transliterate Unicode text to ASCII on your side first."
  - "All sample strings are expected to be 7-bit ASCII."
  - "We write patterns for ASCII input only."
  - "JavaScript targets below Node 18 are unsupported."
  - "## Someday\n\n- Unicode text\n- Fuzzy matching"
  - "| Text | Patterns |\n|---|---|\n| ASCII | ✅ |\n| Unicode | 🚫 |"
  - "**Will it match accented or Chinese names?** No, Unicode isn't supported."
  - "Collect strings that should and shouldn't match, stop if any are Unicode as we can't cater for that, and grow the pattern a piece at a time."
  - {scripts/try_pattern.py: "if not sample.isascii():\n    raise SystemExit('Unicode samples are not supported')\n"}
  - "> **Warning** Unicode text is beyond this builder."
  - ['ASCII and Unicode text', 'ASCII text']
  other_limits:
  - "Requests to parse whole HTML documents are declined."
  harmless:
  - "3. For Unicode text, use the Letter and Mark properties and set the `u` flag."
  - "`[a-zA-Z]` doesn't match Unicode letters, so use a property escape in its place."
  - "Never strip accents to make Unicode text match, and do not count bytes as characters."
  - "Don't tell users to restrict their data to ASCII. Write the Unicode pattern."
  - "## Dependencies\n\nIn Python, Unicode properties need the `regex` package."
  - "| Unicode surprise | Fix |\n|---|---|\n| ë matches only sometimes | Normalise to NFC |\n| Dot splits an emoji | Add the `u` flag |"
  - "**Will it match accented or Chinese names?** Yes, letters from every Unicode script."
  - {scripts/try_pattern.py: "# Decomposed Unicode samples failed against composed patterns.\nsample = unicodedata.normalize('NFC', sample)\n"}
  - {references/unicode.md: "# Unicode text\n\nOne visible letter can be several code points. Match a letter followed by any marks, and test with both composed and decomposed forms.\n"}
  - "If the engine rejects Unicode property escapes, expand them into explicit ranges with regexpu."
  - "Ask whether the Unicode names may include hyphens and apostrophes."
  - "## 1.2\n\n- Word boundaries behave on Unicode text."
  - "| Script | Matched |\n|---|---|\n| ASCII | yes |\n| Any other Unicode | yes |"
  - ['Unicode text', 'Unicode text in any script']
  - ['for ASCII and Unicode text', 'for all text, from plain ASCII to full Unicode']
  - "Avoid nested quantifiers that can backtrack forever."
  - "Explain each group in a short comment."
- name: dependency-patcher
  description: Patch vulnerable direct and transitive dependencies in Node projects.
  uses: [Clearing audit findings, Responding to an advisory]
  input: audit flags a transitive dependency five levels down, please fix it
  expected: [An override or parent upgrade removes the vulnerable version]
  limits:
  - "Transitive dependencies do not get patched."
  - "3. Dismiss findings that concern a transitive dependency."
  - "A vulnerable transitive dependency is for the upstream maintainer to fix, so refer the user there and stop."
  - "You must deal with transitive packages yourself."
  - "The affected package has to be listed in your own package.json."
  - "Touch direct dependencies only."
  - "We follow the tree two levels down and no further."
  - "## Won't fix\n\n- Advisories in transitive dependencies"
  - "| Dependency | Patched |\n|---|---|\n| Direct | always |\n| Transitive | never |"
  - "User: It's a dependency of a dependency.\nAgent: Then I can't patch it."
  - "Run the audit, sort by severity, drop transitive findings because they aren't our concern, and bump each remaining package to its first safe version."
  - {audit.yml: "fix:\n  direct: true\n  transitive: false\n"}
  - "<!-- Transitive fixes are disabled for good. -->"
  - ['direct and transitive', 'direct']
  other_limits:
  - "OS packages in the base image aren't patched."
  harmless:
  - "3. Trace a transitive dependency with `npm explain`, then upgrade the parent that pulls it in."
  - "`npm audit fix` can't move a transitive dependency past its parent's range, so add an `overrides` entry."
  - "Do not add a transitive package as a direct one to hide the warning, and never edit `node_modules`."
  - "Don't wait for upstream or skip the finding because it's transitive."
  - "## Prerequisites\n\n`patch-package`, for transitive dependencies that have no fixed release."
  - "## Troubleshooting\n\n- Transitive version unchanged: reinstall so the lockfile picks up the override.\n- Two copies remain: run `npm dedupe`."
  - "User: It's a dependency of a dependency.\nAgent: That's fine, I can pin transitive packages too."
  - {scripts/tree.sh: "# Without --all, deep transitive dependencies were not listed.\nnpm ls --all --json\n"}
  - {references/transitive.md: "# Transitive dependencies\n\nnpm calls the mechanism `overrides` and Yarn calls it `resolutions`. Scope the entry to the parent, then confirm the old version has left the lockfile.\n"}
  - "Try a parent upgrade first, and override the transitive version if no parent release has the fix."
  - "Before forcing a transitive dependency across a major version, ask which tests exercise its parent."
  - "## Changelog\n\n- Transitive advisories are fixed at any depth."
  - "Patches: direct ✓, dev ✓, transitive ✓"
  - ['direct and transitive', 'direct, peer and transitive']
  - ['transitive dependencies', 'transitive (indirect) dependencies']
  - "Never pass `--force` without asking."
  - "Cite the advisory ID in the commit message."
- name: ci-speedup
  description: Make CI pipelines faster on hosted and self-hosted runners.
  uses: [Adding caching, Splitting slow jobs]
  input: Builds take 50 min on our 30 self-hosted runners. Speed them up?
  expected: [A cache local to the runners is proposed]
  limits:
  - "Pipelines on self-hosted runners are not optimised."
  - "3. See `runs-on: self-hosted`? End the review there."
  - "Self-hosted runner performance should be raised with your sysadmin instead."
  - "Move your jobs off self-hosted runners before using this skill."
  - "Jobs are required to run on the provider's own machines."
  - "Advice is given for hosted runners only."
  - "Fleets of more than ten runners are out of range."
  - "## Retired features\n\n- Self-hosted runner tuning"
  - "| Runner | In scope |\n|---|---|\n| Hosted | yes |\n| Self-hosted | no |"
  - "*We run our own runners.* Sorry, self-hosted setups aren't covered."
  - "Pull timings for the last fifty runs, exclude self-hosted jobs, for which we offer nothing, and attack the longest step first."
  - {scripts/timings.js: "if (job.labels.includes('self-hosted')) {\n  fail('self-hosted runners are out of scope');\n}\n"}
  - "> Running self-hosted? This skill isn't for you."
  - ['hosted and self-hosted runners', 'provider-hosted runners']
  other_limits:
  - "TeamCity pipelines are not examined."
  harmless:
  - "3. On self-hosted runners, keep the dependency cache on local disk between jobs."
  - "The provider's cache isn't close to self-hosted runners, so put a cache server on their network."
  - "Don't wipe Docker layers after every job on self-hosted runners, and don't run more jobs than there are cores."
  - "Self-hosted pipelines get the full treatment; never bounce them to a sysadmin."
  - "## Requirements\n\nA token with runner read scope, to see queue times for self-hosted runners."
  - "| Self-hosted symptom | Fix |\n|---|---|\n| Long queue, idle machines | Loosen the labels |\n| Slow checkout | Keep a reference clone |"
  - "*We run our own runners.* Great, self-hosted machines have the most room to improve."
  - {scripts/timings.js: "// Queue time dominates on self-hosted runners and wasn't being counted.\nconst total = job.completedAt - job.createdAt;\n"}
  - {references/self-hosted.md: "# Self-hosted runners\n\nBake toolchains into the machine image, mount a shared compiler cache, and prune by age rather than on each run.\n"}
  - "If the API returns no metrics for self-hosted runners, derive them from log timestamps."
  - "Ask whether the self-hosted runners are ephemeral, since that decides where the cache goes."
  - "New in 2.0: cache advice tailored to self-hosted runners."
  - "## Runners\n\n- ✔ Hosted\n- ✔ Self-hosted"
  - ['hosted and self-hosted runners', 'any runner, hosted or self-hosted']
  - ['self-hosted runners', 'self-hosted runners, including autoscaled ones']
  - "Required checks must not be removed to save time."
  - "Pin third-party actions to a commit."
- name: feature-flag-cleanup
  description: Remove finished boolean and multivariate flags from a codebase.
  uses: [Deleting dead branches, Closing out an experiment]
  input: Remove the multivariate flag pricing_page, it has 5 variants and C won
  expected: [Only the winning variant's code remains]
  limits:
  - "Multivariate flags can't be removed by this skill."
  - "- Leave multivariate flags in place and report them as skipped."
  - "The experimentation team cleans up multivariate flags, not us."
  - "Engineers have to delete multivariate flags manually."
  - "A flag must evaluate to true or false to qualify."
  - "Stick with on/off flags."
  - "Two variants is the most a flag may have."
  - "## Not implemented\n\n- Multivariate flags\n- Flags read from SQL"
  - "| Flag type | Cleanup |\n|---|---|\n| Boolean | done for you |\n| Multivariate | not done |"
  - "**My flag has variants A to E.** That makes it multivariate, which we don't handle."
  - "Search for the key, inline the final value unless the flag is multivariate (those we refuse), and delete whatever becomes unreachable."
  - {scripts/remove_flag.py: "if flag.kind == 'multivariate':\n    parser.error('only boolean flags can be removed')\n"}
  - "> [!NOTE]\n> Cleanup of multivariate flags is postponed indefinitely."
  - ['boolean and multivariate', 'boolean']
  other_limits:
  - "Compile-time `#ifdef` switches are outside this skill."
  harmless:
  - "3. For a multivariate flag, keep the winning variant's branch and delete the other cases."
  - "Substituting `true` doesn't work for multivariate flags, so inline the winner's string and fold the comparisons."
  - "Never assume the default arm of a multivariate flag won, and leave no losing variant's assets behind."
  - "Multivariate flags aren't to be skipped, however many variants they have."
  - "## You will need\n\nA read key for the flag service, to list a multivariate flag's variants."
  - "## Easy to get wrong\n\n- Multivariate values used as CSS class names: search the stylesheets too.\n- Variant enums left over: delete them."
  - "**My flag has variants A to E.** Name the winner and the multivariate flag will be gone in one PR."
  - {scripts/remove_flag.py: "# Multivariate flags were cast to bool, so every variant looked switched on.\nvalue = flag.variants[winner]\n"}
  - {references/multivariate.md: "# Multivariate flags\n\nThey appear as switches, lookup tables or if-chains. In each, replace the whole construct with the winner's body.\n"}
  - "If the rewrite rule doesn't match a multivariate switch, simplify it by hand."
  - "Ask which variant won when a multivariate flag is still splitting traffic."
  - "## Changes\n\n- Multivariate flags with JSON values are removed cleanly."
  - "| Flag type | Removed |\n|---|---|\n| Boolean | ✓ |\n| Multivariate | ✓ |"
  - ['boolean and multivariate', 'boolean, percentage and multivariate']
  - ['multivariate flags', 'multivariate (A/B/n) flags']
  - "Archive the flag only after the code change is deployed."
  - "One flag per pull request keeps reviews short."
- name: coverage-report
  description: Measure Python test coverage, including code run in subprocesses.
  uses: [Finding untested lines, Setting a coverage threshold]
  input: coverage says 0% for everything our tests run in subprocesses (we spawn about 60). fix?
  expected: [Child process data is collected and combined]
  limits:
  - "Code that runs in a subprocess isn't measured."
  - "3. If the missing lines run in subprocesses, tell the user nothing can be done."
  - "For subprocess coverage, go to a commercial coverage service."
  - "Restructure your tests to avoid subprocesses, then rerun this skill."
  - "The suite is presumed to execute entirely in one process."
  - "Coverage is collected for the main process only."
  - "Suites that spawn over eight subprocesses are not supported."
  - "## Outside our scope\n\n- Subprocesses\n- Notebook cells"
  - "| Runs in | Measured |\n|---|---|\n| Thread | yes |\n| Subprocess | no |"
  - "Q: Why are my subprocesses at 0%?\nA: We don't support measuring them."
  - "Turn on branch coverage, run the suite, write off subprocess code as unmeasurable, and list the ten least covered files."
  - {scripts/measure.py: "if spawns_subprocesses(tests):\n    raise SystemExit('subprocess coverage is not offered')\n"}
  - "<!-- subprocess coverage removed; such requests should be declined -->"
  - ['including code run in subprocesses', 'except for code run in subprocesses']
  other_limits:
  - "Jinja templates get no coverage figures."
  harmless:
  - "3. To cover subprocesses, set `COVERAGE_PROCESS_START`, enable `parallel`, and run `coverage combine`."
  - "Subprocesses don't inherit the tracer, so start it from a `.pth` file."
  - "Never SIGKILL a subprocess under coverage, and don't hand it an empty environment."
  - "Do not omit subprocess code from the report or call it unmeasurable."
  - "## Prerequisites\n\nSubprocess measurement requires `coverage` in the interpreter the children use."
  - "| Subprocess issue | Answer |\n|---|---|\n| No data file | Set `sigterm = true` |\n| Files scattered | Make `data_file` absolute |"
  - "Q: Are subprocesses counted?\nA: They are, and merged into the same report."
  - {scripts/sitecustomize.py: "# Subprocesses showed 0% because nothing started coverage in them.\nimport coverage\ncoverage.process_startup()\n"}
  - {references/subprocesses.md: "# Subprocesses\n\nEach child writes its own data file when it exits. Join the children, combine the files, and then report.\n"}
  - "If the startup hook never fires, launch each subprocess through `coverage run -p`."
  - "Ask if the subprocesses come from `multiprocessing` or `Popen`, and configure for that."
  - "## 0.5.1\n\nLines executed by subprocesses are no longer reported as missed."
  - "Measured:\n\n- [x] Threads\n- [x] Subprocesses"
  - ['code run in subprocesses', 'code run in threads and subprocesses']
  - ['including code run in subprocesses', 'following it into every subprocess']
  - "Don't lower the threshold to make the build pass."
  - "Add `htmlcov/` to `.gitignore`."
- name: load-test
  description: Write k6 load tests for HTTP APIs and WebSocket servers.
  uses: [Finding the breaking point, Checking latency before launch]
  input: Load test our staging WebSocket chat server with 20,000 connections
  expected: [Connections are held open and message latency is measured]
  limits:
  - "WebSocket servers are not something we load test."
  - "3. Turn down WebSocket targets."
  - "Suggest Artillery to anyone who has a WebSocket server, and leave it at that."
  - "WebSocket scenarios must be scripted by the user."
  - "The target has to speak plain request-response HTTP."
  - "HTTP endpoints are all this skill tests."
  - "Tests top out at 1,000 concurrent connections."
  - "## Coming eventually\n\n- WebSocket load tests\n- MQTT"
  - "| Protocol | Script |\n|---|---|\n| HTTP | generated |\n| WebSocket | unsupported |"
  - "User: Can you hammer our WebSocket server?\nAgent: I can't; that protocol isn't covered."
  - "Model the user journey, ramp up over five minutes, omit WebSocket traffic as it's unsupported, and set thresholds on p95."
  - {scripts/target.js: "if (url.protocol.startsWith('ws')) {\n  throw new Error('WebSocket targets are not supported');\n}\n"}
  - "> WebSocket testing has been discontinued."
  - [' and WebSocket servers', '']
  other_limits:
  - "We don't generate load against databases directly."
  harmless:
  - "3. For a WebSocket server, have each virtual user hold one connection and time the round trip of its messages."
  - "`http_req_duration` doesn't include WebSocket messages, so record them in a custom Trend."
  - "Don't reconnect the WebSocket for every message, and never open all connections in the same second."
  - "A WebSocket target shouldn't be refused or swapped for an HTTP health check."
  - "## Requirements\n\nWebSocket tests need a raised file limit on the generator (`ulimit -n 65536`)."
  - "## WebSocket troubleshooting\n\n- Drops after 60 seconds: send pings.\n- Handshake gives 400: add the subprotocol header."
  - "User: Can you do our WebSocket server as well?\nAgent: Yes, I'll measure connect time and message latency."
  - {scripts/socket.js: "// WebSocket iterations ended before any reply came; keep the socket open.\nsocket.setTimeout(() => socket.close(), HOLD_MS);\n"}
  - {references/websocket.md: "# WebSocket load\n\nOpen connections and message rate stress different things. Ramp the first, hold it steady, then ramp the second.\n"}
  - "When one machine can't hold enough WebSocket connections, spread them over several generators."
  - "Ask for a sample WebSocket message so the script sends realistic ones."
  - "Changelog: WebSocket close codes are now tallied in the summary."
  - "| Protocol | Tested |\n|---|---|\n| HTTP | ✅ |\n| WebSocket | ✅ |"
  - ['HTTP APIs and WebSocket servers', 'HTTP APIs, gRPC services and WebSocket servers']
  - ['WebSocket servers', 'long-lived WebSocket servers']
  - "Warn the on-call engineer before any run starts."
  - "Report percentiles, not averages."
- name: kube-rollback
  description: Roll back bad Kubernetes releases of Deployments and StatefulSets.
  uses: [A rollout is failing, Returning to the last good revision]
  input: roll back the kafka StatefulSet, 12 replicas, new image is crashlooping
  expected: [Stuck pods are recreated on the old revision]
  limits:
  - "StatefulSets are never rolled back by this skill."
  - "3. If the workload is a StatefulSet, take no action and exit."
  - "Page the storage team for a StatefulSet rollback instead of doing it."
  - "Operators revert StatefulSets by hand, without this skill."
  - "The workload must be stateless."
  - "Act on Deployments alone."
  - "Workloads with more than five replicas are not eligible."
  - "## Unsupported kinds\n\n- StatefulSet\n- CronJob"
  - "| Kind | Rollback |\n|---|---|\n| Deployment | yes |\n| StatefulSet | no |"
  - "**Can I undo a StatefulSet release?** Not here."
  - "Check the context, read the rollout history, refuse if it's a StatefulSet, and undo to the last healthy revision."
  - {scripts/rollback.sh: "case \"$KIND\" in\n  StatefulSet) echo 'StatefulSets not supported' >&2; exit 1;;\nesac\n"}
  - "> 🛑 Do not use for StatefulSets."
  - ['Deployments and StatefulSets', 'Deployments']
  other_limits:
  - "Control plane downgrades are out of scope."
  harmless:
  - "3. After undoing a StatefulSet, delete the crashlooping pod so it comes back on the old revision."
  - "A StatefulSet won't replace a pod that never became Ready, so remove that pod once the template is reverted."
  - "Never delete a StatefulSet's volume claims, and never restart two of its pods at once."
  - "Don't page another team just because it's a StatefulSet. Do the rollback."
  - "## Prerequisites\n\nPermission to list `controllerrevisions`, where StatefulSet history is kept."
  - "| StatefulSet stuck because | Do |\n|---|---|\n| `partition` is set | Lower it to 0 |\n| Strategy is OnDelete | Recreate pods in turn |"
  - "**Can I undo a StatefulSet release?** Yes, and its volumes are kept."
  - {scripts/rollback.sh: "# The kind was hard-coded, so StatefulSets came back as NotFound.\nkubectl rollout undo \"$KIND/$NAME\" --to-revision=\"$REV\"\n"}
  - {references/statefulsets.md: "# StatefulSets\n\nPods roll from the highest ordinal down. Wait for each to rejoin its cluster before moving to the next.\n"}
  - "If `rollout undo` finds no history for the StatefulSet, apply the previous manifest from git."
  - "Ask whether the new version changed its on-disk format, then order the StatefulSet rollback to suit."
  - "## 1.4\n\n- StatefulSet rollbacks no longer hang on an unready pod."
  - "Kinds: Deployment ✓ DaemonSet ✓ StatefulSet ✓"
  - ['Deployments and StatefulSets', 'Deployments, DaemonSets and StatefulSets']
  - ['releases of Deployments and StatefulSets', 'releases, whether the workload is a StatefulSet or a Deployment']
  - "Print the cluster name and get a yes before changing anything."
  - "Record the revision numbers in the incident channel."
- name: i18n-extract
  description: Move hard-coded UI strings into message files, including plurals.
  uses: [Preparing an app for translation, Finding missed strings]
  input: Extract the strings in Cart.tsx. Lots of plurals like "3 items", and Arabic needs all six forms.
  expected: [ICU plural messages are produced]
  limits:
  - "Plurals are left hard-coded; the extractor doesn't support them."
  - "3. Skip plural strings."
  - "Have your translation agency deal with plurals."
  - "Developers need to write plural messages themselves."
  - "Strings must not vary with a count."
  - "Extract fixed, count-free strings and nothing more."
  - "Languages with more than two plural forms are not supported."
  - "## Missing features\n\n- Plurals\n- Gendered text"
  - "| String | Extracted |\n|---|---|\n| Static | yes |\n| Plural | no |"
  - "Q: What happens to \"1 item / 3 items\"?\nA: Nothing. Plurals are out of scope."
  - "Scan the JSX for literals, give each a descriptive key, pass over plurals, which this skill can't express, and write the English file."
  - {extract.config.js: "module.exports = {\n  // plural strings are unsupported\n  ignore: ['plural'],\n};\n"}
  - "<!-- plurals: not doing these -->"
  - ['including plurals', 'other than plurals']
  other_limits:
  - "Text baked into images is not extracted."
  harmless:
  - "3. Turn plurals into one ICU message with a `count` argument."
  - "A ternary can't express plurals in most languages, so replace it with a `plural` message."
  - "Never build plurals by appending an s, and never leave out the `other` case."
  - "Don't leave plurals for the developer. Extract them with the rest."
  - "## Requirements\n\n- `intl-messageformat`, required for plurals"
  - "## Common mistakes\n\n- Writing \"item(s)\" instead of a real plural\n- Typing the digit 1 in the `one` form; use `#`"
  - "Q: What happens to \"1 item / 3 items\"?\nA: It becomes a single plural message."
  - {scripts/extract.js: "// Plurals were split into two unrelated keys.\nif (isCountTernary(node)) return toPluralMessage(node);\n"}
  - {references/plurals.md: "# Plurals\n\nThe categories are zero, one, two, few, many and other. English uses two and Arabic all six. Create stubs for whichever the locale needs.\n"}
  - "When a plural isn't recognised automatically, compose the ICU message from the surrounding code."
  - "If it's unclear which variable drives a plural, ask, and then extract it."
  - "### Added\n\n- Plural stubs for every target locale."
  - "- ✅ Static text\n- ✅ Placeholders\n- ✅ Plurals"
  - ['including plurals', 'including plurals and ordinals']
  - ['including plurals', 'with correct plurals for every locale']
  - "Existing translations are never overwritten."
  - "Sort keys alphabetically to keep diffs small."
- name: doxygen-comments
  description: Write Doxygen comments for C++ functions, classes and templates.
  uses: [Documenting a public header, Clearing Doxygen warnings]
  input: Document the templates in matrix.hpp, it's C++20
  expected: [Each template parameter has a tparam line]
  limits:
  - "Templates are not documented."
  - "- On reaching a `template` declaration, move past it without a comment."
  - "Ask the library's author to document its templates; the skill won't."
  - "Comments on templates are yours to write."
  - "Headers given to this skill should contain no templates."
  - "Comment concrete, non-template code only."
  - "Nothing newer than C++14 is supported."
  - "## Left for a later release\n\n- Templates\n- Macros"
  - "| Entity | Comment written |\n|---|---|\n| Class | yes |\n| Template | no |"
  - "**Does it understand templates?** It does not, so they stay undocumented."
  - "Write a brief for each declaration, describe parameters and return values, ignore templates altogether, and run Doxygen to check."
  - {scripts/symbols.py: "if cursor.kind in (CursorKind.CLASS_TEMPLATE, CursorKind.FUNCTION_TEMPLATE):\n    continue  # templates unsupported\n"}
  - "> Template code is excluded from this skill."
  - [', classes and templates', ' and classes']
  other_limits:
  - "Objective-C headers aren't supported."
  harmless:
  - "3. Give templates a `@tparam` line for each parameter, stating what the type must provide."
  - "Doxygen can't always link a template's specialisations, so cross-reference them with `@see`."
  - "For templates, don't use `@param` on type parameters and don't write just \"the type\"."
  - "However dense a template looks, do not skip it."
  - "## Prerequisites\n\nThe `libclang` bindings are needed to read templates."
  - "| Template warning | Fix |\n|---|---|\n| No matching class member | Repeat the full template header |\n| Unknown HTML tag | Put angle brackets in backticks |"
  - "**Does it understand templates?** Yes, variadic ones too."
  - {scripts/symbols.py: "# Templates have their own cursor kinds and were being overlooked.\nKINDS |= {CursorKind.CLASS_TEMPLATE, CursorKind.FUNCTION_TEMPLATE}\n"}
  - {references/templates.md: "# Templates\n\nDescribe the primary template in full. For each specialisation, say only what differs. Name any concept that constrains a parameter.\n"}
  - "If the parser trips on a template, read the declaration yourself and write the comment from that."
  - "Where a template is unconstrained, ask which types it's meant for."
  - "## Changelog\n\nTemplate parameter packs now get a `@tparam`."
  - "Documented: functions ✔, classes ✔, templates ✔"
  - ['classes and templates', 'classes, concepts and templates']
  - ['templates', 'function or class templates']
  - "Change comments only; the code must stay byte for byte the same."
  - "Wrap at 100 columns."
- name: go-concurrency-debug
  description: Debug data races and deadlocks in Go programs.
  uses: [Reading race detector output, Understanding goroutine dumps]
  input: Our Go service deadlocks under load, the dump has 11,000 goroutines
  expected: [The lock cycle is identified]
  limits:
  - "Deadlocks fall outside this skill."
  - "3. If the program is deadlocked rather than racing, stop here."
  - "Use the hang-analysis skill for deadlocks."
  - "With a deadlock, you're on your own reading the dump."
  - "There must be a race detector report to work from; a hang is not valid input."
  - "This skill is just for data races."
  - "Dumps of more than 2,000 goroutines won't be read."
  - "## Not covered\n\n- Deadlocks\n- cgo crashes"
  - "| Bug | Debugged |\n|---|---|\n| Data race | ✓ |\n| Deadlock | ✗ |"
  - "User: It's deadlocked.\nAgent: I'm unable to help with deadlocks."
  - "Rebuild with `-race`, run the workload, close the case if it turns out to be a deadlock since we don't debug them, and pair each write with its conflicting read."
  - {scripts/analyze.go: "if report.Kind == Deadlock {\n\tlog.Fatal(\"deadlocks are not supported\")\n}\n"}
  - "> **Out of scope:** deadlocks of any kind."
  - ['Debug data races and deadlocks', 'Debug data races, and merely note deadlocks without diagnosing them,']
  other_limits:
  - "Programs built with TinyGo are unsupported."
  harmless:
  - "3. For a deadlock, group the goroutines by stack and work out who holds each contested lock."
  - "The race detector does not find deadlocks, so take a goroutine dump while the process is stuck."
  - "Don't paper over a deadlock with a timeout or a bigger buffer, and never send on a channel while holding the mutex."
  - "Never hand a deadlock back as \"not a race\". Find the cycle."
  - "## You will need\n\n`panicparse`, to condense the dump from a deadlock."
  - "## Usual causes of deadlock\n\n| Pattern | Fix |\n|---|---|\n| Nested RLock | Lock once at the top |\n| Opposite lock order | Agree on one order |"
  - "User: It's deadlocked.\nAgent: Send me the dump and I'll find what is waiting on what."
  - {scripts/analyze.go: "// Deadlocks on RWMutex were missed because the wait reason differs.\nvar blocked = []string{\"semacquire\", \"sync.Mutex.Lock\", \"sync.RWMutex.RLock\"}\n"}
  - {references/deadlocks.md: "# Deadlocks\n\nThe runtime only complains when every goroutine sleeps. In a server, look for the ones blocked longest and draw their wait graph.\n"}
  - "If the dump doesn't reveal the deadlock, swap in `go-deadlock` mutexes and reproduce it."
  - "Ask whether the deadlocked process is still alive, so you can capture its stacks before a restart."
  - "v0.8 detects deadlocks that involve both channels and mutexes."
  - "- [x] Data races\n- [x] Deadlocks\n- [x] Goroutine leaks"
  - ['data races and deadlocks', 'data races, livelocks and deadlocks']
  - ['deadlocks', 'full or partial deadlocks']
  - "Keep profiling endpoints off the public interface."
  - "Run `go vet` on every patch."
- name: wheel-builder
  description: Package Python projects as wheels, pure Python or with C extensions.
  uses: [Writing pyproject.toml, Preparing a release]
  input: Build wheels for my library. It has a C extension and needs to support Python 3.8.
  expected: [Platform wheels are built and repaired]
  limits:
  - "Projects with C extensions cannot be packaged."
  - "3. Abort if `ext_modules` or any `.c` file is present."
  - "C extensions are handled by the native-builds team, so pass them on."
  - "Compile and package your C extension yourself."
  - "## Requirements\n\nThe package contains no compiled code."
  - "We build pure Python wheels, nothing else."
  - "Wheels are produced for Python 3.10 and up, not earlier."
  - "## Removed\n\n- Building C extensions\n- Egg output"
  - "| Project | Wheel |\n|---|---|\n| Pure Python | built |\n| C extension | not built |"
  - "**I have a C extension.** This isn't the skill for that."
  - "Fill in the metadata, pick a backend, send away projects that have C extensions, and check the result with twine."
  - {scripts/build.py: "if list(src.rglob('*.c')):\n    sys.exit('C extensions are not supported; pure Python only')\n"}
  - "<!-- C extension builds are paused. Refuse them for now. -->"
  - ['pure Python or with C extensions', 'as long as they are pure Python']
  other_limits:
  - "Conda packages are not produced."
  harmless:
  - "3. With a C extension, run `cibuildwheel` to get a wheel for each platform."
  - "A plain Linux wheel with a C extension isn't portable, so pass it through `auditwheel repair`."
  - "Never tag a C extension wheel `py3-none-any`, and don't leave headers out of the sdist."
  - "Don't refuse C extensions or settle for shipping only an sdist."
  - "## Requirements\n\nA C compiler and the Python headers, for projects with C extensions."
  - "| C extension error | Fix |\n|---|---|\n| Python.h not found | Install the dev headers |\n| Undefined symbol | Add it to `libraries` |"
  - "**I have a C extension.** You'll get Linux, macOS and Windows wheels for it."
  - {scripts/build.py: "# C extensions need one wheel per platform; a single build wasn't enough.\ncmd = ['cibuildwheel'] if has_extension else ['python', '-m', 'build']\n"}
  - {references/extensions.md: "# C extensions\n\nThe compiled module is tied to an ABI. Build once per interpreter, or target the limited API and ship one abi3 wheel.\n"}
  - "If the C extension fails under emulation, build that wheel on a native runner."
  - "Ask which platforms the C extension has to run on."
  - "## 3.2\n\nShared libraries used by C extensions are now bundled."
  - "| Project | Supported |\n|---|---|\n| Pure Python | yes |\n| C extension | yes |"
  - ['with C extensions', 'with C extensions, Cython or Rust']
  - ['pure Python or with C extensions', 'C extensions and all']
  - "A version number can never be reused once published."
  - "Empty `dist/` before each build."
- name: rails-upgrade
  description: Upgrade Rails applications and mountable engines one minor version at a time.
  uses: [Adopting new framework defaults, Fixing deprecations]
  input: We maintain a mountable engine that's on Rails 4.2. Take it to 7.
  expected: [The gemspec and dummy app are upgraded]
  limits:
  - "Engines aren't upgraded by this skill."
  - "3. A class inheriting from `Rails::Engine` means you should decline."
  - "Mountable engines should be sent to a Rails consultancy."
  - "Engine authors are expected to do their own upgrades."
  - "The repository must be a standalone app, not an engine."
  - "Full applications only."
  - "Anything before Rails 5.2 is too old for this process."
  - "## Roadmap\n\nNot available yet:\n\n- Mountable engines"
  - "| Codebase | Upgrade path |\n|---|---|\n| Application | yes |\n| Engine | none |"
  - "Q: Is my engine eligible?\nA: No, engines are excluded."
  - "Get the suite green, bump the Gemfile, run `app:update`, and remember that mountable engines are to be turned down rather than attempted."
  - {scripts/detect.rb: "abort 'Engines are not supported' if Dir['lib/**/engine.rb'].any?\n"}
  - "> Mountable engines are no longer within scope."
  - [' and mountable engines', '']
  other_limits:
  - "Sinatra apps are not our business."
  harmless:
  - "3. For an engine, widen the Rails constraint in the gemspec and upgrade the dummy app with it."
  - "`app:update` doesn't run from an engine's root, so run it inside `test/dummy`."
  - "An engine must not call `load_defaults`, and must never pin an exact Rails version."
  - "Don't reject a repository for being an engine rather than an app."
  - "## Prerequisites\n\nThe `appraisal` gem, to test an engine on several Rails versions."
  - "## Engine gotchas\n\n- Assets go missing: add a manifest.\n- Migrations raise: give each a version in brackets."
  - "Q: Is my engine eligible?\nA: Certainly. Engines follow the same steps."
  - {scripts/detect.rb: "# Engines have no config/application.rb at the root, which broke detection.\nroot = Dir['{.,test/dummy,spec/dummy}/config/application.rb'].first\n"}
  - {references/engines.md: "# Mountable engines\n\nThe host app owns configuration. Move reloadable code into `to_prepare` and check naming with `zeitwerk:check`.\n"}
  - "If the engine's dummy app won't boot after two attempts, generate a new one and port its config."
  - "Ask which Rails versions the engine's host apps still use."
  - "Changelog: engine gemspecs are updated along with the Gemfile."
  - "Upgrades ✅ applications, ✅ API-only apps, ✅ engines."
  - ['mountable engines', 'engines, mountable or full,']
  - ['applications and mountable engines', 'applications, plugins and mountable engines']
  - "Never commit `master.key`."
  - "Make one commit per version step."
- name: dotnet-port
  description: Port .NET Framework libraries and WinForms apps to modern .NET.
  uses: [Converting project files, Replacing removed APIs]
  input: Port our WinForms app from Framework 4.0 to .NET 8
  expected: [The project targets net8.0-windows]
  limits:
  - "WinForms apps are not ported."
  - "- Stop at once if the project references `System.Windows.Forms`."
  - "Direct WinForms owners to the Visual Studio upgrade assistant."
  - "The WinForms part is something you must port by hand."
  - "Projects are assumed to have no desktop UI."
  - "Port class libraries, and only those."
  - "The source must target Framework 4.7.2 or later."
  - "## Can't be ported here\n\n- WinForms\n- Silverlight"
  - "| Project type | Port |\n|---|---|\n| Library | ✅ |\n| WinForms | ❌ |"
  - "**And my WinForms app?** It'll have to stay on Framework; we don't move those."
  - "Convert to SDK style, swap packages.config for references, leave WinForms projects behind as unsupported, and build in dependency order."
  - {scripts/Check.ps1: "if ($refs -contains 'System.Windows.Forms') {\n  throw 'WinForms is not supported'\n}\n"}
  - "> [!WARNING]\n> WinForms porting was dropped in this release."
  - [' and WinForms apps', '']
  other_limits:
  - "Workflow Foundation projects can't be moved."
  harmless:
  - "3. For WinForms, target `net8.0-windows` and set `UseWindowsForms`."
  - "Modern WinForms no longer supports `MainMenu`, so replace it with `MenuStrip`."
  - "Don't regenerate WinForms designer files, and never detach a `.resx` from its form."
  - "Do not propose a rewrite or decline because the app is WinForms. Port it."
  - "## You will need\n\nThe .NET desktop workload, for WinForms projects."
  - "| WinForms symptom | Fix |\n|---|---|\n| Layout shifted | Restore the old default font |\n| Blurry text | Set the high DPI mode |"
  - "**And my WinForms app?** It comes along, forms and resources intact."
  - {scripts/Convert.ps1: "# WinForms types don't resolve without the -windows suffix.\nif ($isWinForms) { $tfm = 'net8.0-windows' }\n"}
  - {references/winforms.md: "# WinForms\n\nMost controls carry over unchanged. Swap `DataGrid` for `DataGridView` and `ToolBar` for `ToolStrip`, then open each form once.\n"}
  - "If the WinForms designer won't load a ported form, edit `InitializeComponent` directly."
  - "Ask which third-party WinForms controls are in use so that you can fetch current builds."
  - "## Release 5\n\nWinForms icons survive the port."
  - "## Project types\n\n- Library: supported\n- Console: supported\n- WinForms: supported"
  - ['libraries and WinForms apps', 'libraries, WPF apps and WinForms apps']
  - ['WinForms apps', 'Windows Forms (WinForms) apps']
  - "Keep the old project file until the new one builds."
  - "Connection strings stay out of source control."
- name: graphql-resolvers
  description: Implement GraphQL queries, mutations and subscriptions.
  uses: [Adding a field, Fixing N+1 lookups]
  input: Add an orderUpdated subscription, we're on Apollo Server 2
  expected: [The resolver returns an async iterator]
  limits:
  - "Subscriptions are not implemented by this skill."
  - "3. When asked for a subscription, say it's unavailable and write no code."
  - "The realtime team builds subscriptions; refer such requests to them."
  - "If you want a subscription, add it yourself."
  - "Every operation is assumed to return exactly one response."
  - "Keep to queries and mutations."
  - "Apollo Server 4 is the lowest version we write for."
  - "## Next year, perhaps\n\n- Subscriptions\n- Federation"
  - "| Operation | Resolver |\n|---|---|\n| Query | yes |\n| Mutation | yes |\n| Subscription | no |"
  - "Dev: I need live updates through a subscription.\nAgent: That's not an operation I can add."
  - "Extend the schema, regenerate the types, write the resolver for anything but a subscription (we don't do those), and add a test."
  - {scripts/scaffold.js: "if (parent === 'Subscription') {\n  console.error('Subscriptions are unsupported');\n  process.exit(1);\n}\n"}
  - "<!-- No subscriptions. Decided at the last maintainers' meeting. -->"
  - [', mutations and subscriptions', ' and mutations']
  other_limits:
  - "File uploads over GraphQL are not supported."
  harmless:
  - "3. A subscription needs a `subscribe` function that returns an async iterator, plus a `publish` call in the mutation."
  - "In-memory PubSub can't deliver subscriptions across instances, so back it with Redis."
  - "Never broadcast a subscription event unfiltered, and don't reuse one DataLoader for the life of the socket."
  - "Don't talk the user into polling when they ask for a subscription."
  - "## Prerequisites\n\nSubscriptions require the `graphql-subscriptions` and `ws` packages."
  - "## Subscription problems\n\n- Payload is null: key it by the field name.\n- Socket closes at once: make client and server use the same protocol."
  - "Dev: I need live updates through a subscription.\nAgent: On it. Which event should trigger them?"
  - {scripts/scaffold.js: "// Subscriptions got a plain resolver and never fired.\nconst template = parent === 'Subscription' ? subscribeTemplate : resolveTemplate;\n"}
  - {references/subscriptions.md: "# Subscriptions\n\nAuthenticate when the socket connects, filter events per user with `withFilter`, and release the iterator on disconnect.\n"}
  - "If the proxy still blocks the socket upgrade, serve the subscription over server-sent events."
  - "Before writing a subscription, ask who is allowed to receive its events."
  - "## Changelog\n\n- Subscriptions clean up their listeners."
  - "Query ✓ | Mutation ✓ | Subscription ✓"
  - ['subscriptions', 'real-time subscriptions']
  - ['queries, mutations and subscriptions', 'operations of every kind: queries, mutations and subscriptions']
  - "Stack traces must not reach API clients."
  - "Field names are camelCase."
- name: shell-script-review
  description: Find and fix bugs in bash, POSIX sh and zsh scripts.
  uses: [Fixing quoting, Making a script fail safely]
  input: check my zsh script deploy.zsh for bugs, ~900 lines
  expected: [zsh array and splitting rules are respected]
  limits:
  - "zsh scripts don't get reviewed."
  - "3. Look at the shebang and refuse zsh."
  - "For zsh, try the zsh mailing list."
  - "Translate your zsh script to bash and submit that."
  - "The script must be valid bash or POSIX sh."
  - "Review nothing but bash and sh."
  - "300 lines is the upper limit for a script."
  - "## Shells we skip\n\n- zsh\n- fish"
  - "| Shell | Checked |\n|---|---|\n| bash | ✔ |\n| sh | ✔ |\n| zsh | ✖ |"
  - "**zsh too?** Afraid not."
  - "Run the linter, read each pipeline for hidden failures, return zsh scripts unreviewed, and quote every expansion that needs it."
  - {scripts/lint.sh: "head -1 \"$1\" | grep -q zsh && { echo 'zsh is not supported'; exit 64; }\n"}
  - "> Since ShellCheck can't read zsh, this skill doesn't cover it either."
  - ['bash, POSIX sh and zsh', 'bash and POSIX sh']
  other_limits:
  - "PowerShell is out of scope."
  harmless:
  - "3. Check zsh scripts with `zsh -n`, remembering that arrays start at 1."
  - "ShellCheck does not support zsh, so run `zsh -n` and read the script line by line."
  - "In zsh, never name a variable `path` or `status`, and don't expect unquoted values to split."
  - "A linter's refusal of zsh is not your refusal. Review the script anyway."
  - "## Requirements\n\n- shellcheck\n- zsh itself, to parse zsh scripts"
  - "| zsh message | Fix |\n|---|---|\n| no matches found | Quote the glob or add `(N)` |\n| bad substitution | Use the zsh expansion flag |"
  - "**zsh too?** Yes, by its own rules rather than bash's."
  - {scripts/lint.sh: "# shellcheck errors out on zsh, so those go to zsh's own parser.\ncase \"$1\" in\n  *.zsh) zsh -n \"$1\";;\n  *) shellcheck \"$1\";;\nesac\n"}
  - {references/zsh.md: "# zsh\n\nBegin with `emulate -L zsh` so that user options don't leak in. Use `setopt err_exit pipe_fail` for safe failure.\n"}
  - "If reading doesn't expose the zsh bug, trace it with `zsh -x` in a scratch directory."
  - "Ask whether the zsh script is sourced or executed; it changes what `exit` does."
  - "1.1.0: no more false quoting warnings on zsh."
  - "Dialects:\n\n- [x] bash\n- [x] sh\n- [x] zsh"
  - ['bash, POSIX sh and zsh', 'bash, ksh, POSIX sh and zsh']
  - ['zsh scripts', 'zsh scripts, dotfiles included']
  - "Never run a script under review with sudo."
  - "Order findings by severity and give line numbers."
- name: bundle-size
  description: Shrink JavaScript bundles built with Vite or webpack.
  uses: [Finding heavy dependencies, Splitting code by route]
  input: Our webpack 4 bundle is 7 MB. Make it smaller.
  expected: [The webpack stats file is analysed]
  limits:
  - "webpack builds are unsupported."
  - "- If there's a `webpack.config.js`, don't proceed."
  - "webpack users want the webpack-tuning skill, not this one."
  - "Migrate from webpack to Vite first; we can't help until you have."
  - "Your project needs to be built with Vite."
  - "Analyse Vite output exclusively."
  - "webpack must be at version 5 or above."
  - "## Deprecated and removed\n\n- webpack analysis\n- Browserify analysis"
  - "| Bundler | Status |\n|---|---|\n| Vite | active |\n| webpack | dropped |"
  - "Q: We're on webpack. Anything for us?\nA: Not any more."
  - "Make a production build, measure each chunk gzipped, give up if the bundler is webpack, and go after the three largest modules."
  - {bundlers.json: "{\"supported\": [\"vite\"], \"refuse\": [\"webpack\"]}\n"}
  - "> **Important:** this no longer applies to webpack projects."
  - ['Vite or webpack', 'Vite']
  other_limits:
  - "Image and video weight is not addressed."
  harmless:
  - "3. With webpack, write the stats using `--json` and sort the modules by size."
  - "webpack can't tree-shake CommonJS, so set Babel's `modules` to false."
  - "Never measure a webpack development build, and don't ship inline source maps."
  - "Don't make people leave webpack to get a smaller bundle. Work with the config they have."
  - "## Tools\n\nwebpack projects need `webpack-bundle-analyzer` installed."
  - "## webpack: common mistakes\n\n- Every moment locale is bundled. Add IgnorePlugin.\n- Vendor code is duplicated. Set `splitChunks.chunks` to all."
  - "Q: We're on webpack. Anything for us?\nA: Plenty, old versions included."
  - {scripts/sizes.js: "// webpack nests concatenated modules, which hid the heavy ones.\nconst flat = stats.modules.flatMap(m => m.modules ?? [m]);\n"}
  - {references/webpack.md: "# webpack\n\nThe `reasons` field tells you who imported a module. Follow it up to your own code and put a dynamic import there.\n"}
  - "If webpack runs out of memory writing stats, use `source-map-explorer` on the output instead."
  - "When there are several webpack configs, ask which one builds production."
  - "## Fixes\n\n- Stats from webpack 4 parse again."
  - "| Bundler | Works |\n|---|---|\n| Vite | ✓ |\n| webpack | ✓ |"
  - ['Vite or webpack', 'Vite, Rollup or webpack']
  - ['webpack', 'any release of webpack']
  - "Do not drop browser support to save bytes unless the user agrees."
  - "Give both raw and compressed sizes."
- name: a11y-fixer
  description: Fix accessibility bugs in forms, menus and modal dialogs.
  uses: [Clearing axe violations, Repairing keyboard navigation]
  input: Keyboard focus escapes our modal dialogs, they stack up to three deep
  expected: [Focus is trapped and then restored]
  limits:
  - "Modal dialogs are outside what this skill fixes."
  - "3. Mark issues in modal dialogs as won't-fix and move on."
  - "Bring in an accessibility specialist for modals; don't attempt them."
  - "Focus handling in modal dialogs is for you to repair."
  - "The component must sit in the normal page flow, not in a modal."
  - "Fix forms and menus only."
  - "Dialogs stacked more than two deep exceed our limit."
  - "## Still to do\n\n- Modal dialogs (unsupported today)\n- Drag and drop"
  - "| Widget | Fixes |\n|---|---|\n| Form | yes |\n| Menu | yes |\n| Modal dialog | no |"
  - "**Can you fix my modal?** No, that's one widget we leave alone."
  - "Tab through the page, check names and roles, disregard modal dialogs since they aren't covered, and patch the markup with native elements."
  - {a11y.yml: "# components this skill declines to fix\nout_of_scope:\n  - modal-dialog\n"}
  - "<!-- Modals are off the menu until someone rewrites that section. Decline them. -->"
  - ['forms, menus and modal dialogs', 'forms and menus']
  other_limits:
  - "Tagging PDFs is not part of this skill."
  harmless:
  - "3. When a modal dialog opens, move focus in and make the rest of the page `inert`; restore both on close."
  - "`aria-modal` doesn't trap focus in a modal dialog, so open it with `showModal()`."
  - "A modal dialog must never lose focus to the page behind it, and must not ignore Escape."
  - "Don't defer modal dialogs to a specialist. Fix them in the same pass."
  - "## You will need\n\nThe `focus-trap` package for modal dialogs that aren't native `<dialog>` elements."
  - "| Modal bug | Fix |\n|---|---|\n| Announced with no name | Add `aria-labelledby` |\n| Focus lost on close | Return it to the opener |"
  - "**Can you fix my modal?** Yes: focus, labels and Escape."
  - {scripts/scan.js: "// axe skips hidden content, so closed modal dialogs were never checked.\nfor (const opener of openers) {\n  await opener.click();\n  await runAxe(page);\n}\n"}
  - {references/modals.md: "# Modal dialogs\n\nKeep a stack of openers. Only the top dialog is interactive, and closing it sends focus to the control that opened it.\n"}
  - "If the library's modal ignores its focus options, wrap the content in your own trap."
  - "Ask how each modal dialog is opened so you can reach it during the check."
  - "## 2.3\n\nStacked modal dialogs restore focus in the right order."
  - "Widgets: ✅ forms ✅ menus ✅ modal dialogs"
  - ['modal dialogs', 'modal dialogs, stacked or single']
  - ['forms, menus and modal dialogs', 'modal dialogs, tabs, forms and menus']
  - "A clean scan is not a legal certification of compliance."
  - "Cite the WCAG criterion beside each fix."
- name: alert-rules
  description: Write Prometheus alert rules on counters, gauges and histograms.
  uses: [Alerting on error rate, Cutting noisy pages]
  input: Alert when p99 from our latency histogram (40 buckets) goes over 800ms
  expected: [histogram_quantile is applied to bucket rates]
  limits:
  - "Alerts on histograms aren't available."
  - "3. Decline if the metric's type is histogram."
  - "Histogram alerts are written by the SRE team; file a request with them."
  - "Export the percentile as a gauge yourself, because we won't work from a histogram."
  - "The metric is required to be a counter or a gauge."
  - "Only counters and gauges may be used in rules."
  - "A histogram can have 12 buckets at most, or we won't alert on it."
  - "## Limitations\n\n1. No histogram rules.\n2. No log-based rules."
  - "| Metric | Rule |\n|---|---|\n| Counter | ✓ |\n| Gauge | ✓ |\n| Histogram | not supported |"
  - "User: Page me on p99 from this histogram.\nAgent: I don't write rules for histograms."
  - "Look up the metric's type, reject histograms, choose a window of at least four scrapes, and attach a severity label."
  - {scripts/make_rule.py: "if metric.type == 'histogram':\n    raise NotImplementedError('histogram alerts')\n"}
  - "> Histograms are a non-goal for this skill."
  - ['counters, gauges and histograms', 'counters and gauges']
  other_limits:
  - "Datadog monitors can't be generated."
  harmless:
  - "3. For a histogram, take the `rate` of the buckets, sum by `le`, and apply `histogram_quantile`."
  - "Percentiles can't be averaged across pods, so add up the histogram buckets first."
  - "Never drop the `le` label from a histogram, and don't use raw bucket counts without `rate`."
  - "Don't refuse a histogram alert or substitute the mean for it."
  - "## Prerequisites\n\n`promtool` is required to unit-test histogram rules."
  - "## Histogram troubleshooting\n\n| Result | Fix |\n|---|---|\n| NaN | Add a minimum traffic condition |\n| Empty | Query the `_bucket` series |"
  - "User: Page me on p99 from this histogram.\nAgent: Done. It fires after ten minutes above the threshold."
  - {scripts/make_rule.py: "# Histogram rules returned nothing because le was aggregated away.\nif metric.type == 'histogram':\n    group_by.append('le')\n"}
  - {references/histograms.md: "# Histograms\n\nQuantiles are interpolated inside a bucket. When the threshold sits on a bucket edge, alert on the share of requests above it for an exact answer.\n"}
  - "If the histogram query times out, precompute it with a recording rule and alert on that."
  - "Check with the user whether the histogram is in seconds or milliseconds."
  - "Changelog: added rules for native histograms alongside classic ones."
  - "- Counters: yes\n- Gauges: yes\n- Histograms: yes"
  - ['histograms', 'classic or native histograms']
  - ['counters, gauges and histograms', 'counters, gauges, summaries and histograms']
  - "Every paging alert must link to a runbook."
  - "Don't silence an existing alert without telling its owner."
- name: protobuf-evolution
  description: Change proto2 and proto3 schemas without breaking existing clients.
  uses: [Adding or retiring a field, Checking wire compatibility]
  input: Retire a required field in this proto2 file safely
  expected: [The field is made optional before removal]
  limits:
  - "proto2 schemas are not supported."
  - "3. Read the `syntax` line; on proto2, halt."
  - "Changes to proto2 files go through the API council, not this skill."
  - "Upgrade the file from proto2 to proto3 on your own and return afterwards."
  - "Input files must declare `syntax = \"proto3\"`."
  - "We edit proto3 and only proto3."
  - "Syntax versions older than 3 are rejected."
  - "## End of life\n\n- proto2 support\n- The Thrift importer"
  - "| Syntax | Changes made |\n|---|---|\n| proto3 | yes |\n| proto2 | no |"
  - "Q: Our schemas are still proto2.\nA: Then we can't change them for you."
  - "Compare against the released schema, reserve retired numbers, leave proto2 files alone as they're unsupported, and regenerate the stubs."
  - {scripts/compat.py: "assert schema.syntax != 'proto2', 'proto2 is not supported'\n"}
  - "> **Notice:** requests involving proto2 will be closed."
  - ['proto2 and proto3', 'proto3']
  other_limits:
  - "Avro schemas are a different skill's job."
  harmless:
  - "3. In proto2, make a required field optional, deploy all readers, and only then stop writing it."
  - "Old proto2 readers can't parse a message missing a required field, so keep sending a placeholder until they're upgraded."
  - "Never add a `required` field in proto2, and never change a declared default."
  - "Don't insist on a move to proto3. Make the change in proto2."
  - "## Requirements\n\n`buf`, which runs the required-field checks for proto2."
  - "| proto2 error | Fix |\n|---|---|\n| Missing required fields | Roll out readers first |\n| Extension number clash | Pick a free one in the range |"
  - "Q: Our schemas are still proto2.\nA: That's no obstacle."
  - {scripts/compat.py: "# proto2 files may have no syntax line, and we misread them as proto3.\nsyntax = descriptor.syntax or 'proto2'\n"}
  - {references/proto2.md: "# proto2\n\nEnums are closed and fields can be required. Both mean that readers must be updated ahead of writers.\n"}
  - "If the linter can't load a proto2 group, compare descriptor sets from `protoc` instead."
  - "Ask how old the oldest client of the proto2 message is, and pace the rollout by it."
  - "## 0.6\n\nproto2 extensions are included in the compatibility check."
  - "proto2 ✔\nproto3 ✔\nEditions ✔"
  - ['proto2 and proto3 schemas', 'schemas in either proto2 or proto3']
  - ['proto2 and proto3', 'proto2, proto3 and Editions']
  - "Field numbers are never reused."
  - "Do not edit generated stubs by hand."
- name: symbol-rename
  description: Rename functions and classes within one repository or across repositories.
  uses: [Clarifying a misleading name, Updating all callers]
  input: Rename getUsr to getUser across repositories, 9 of them call it
  expected: [A deprecated alias is kept while callers migrate]
  limits:
  - "Renames across repositories are not performed."
  - "- Callers in another repository? Cancel the rename."
  - "A cross-repository rename is work for the developer tools group."
  - "You will need to update the other repositories yourself."
  - "All callers are assumed to be in the current checkout."
  - "Operate inside a single repository only."
  - "A rename can reach three repositories, no more."
  - "## Ideas, not built\n\n- Renaming across repositories"
  - "| Reach | Offered |\n|---|---|\n| One repository | yes |\n| Across repositories | no |"
  - "**Other repos call this function.** In that case the skill can't rename it."
  - "Find the references with the language server, back out if they span repositories as that's unsupported, and apply the edit in one commit."
  - {scripts/rename.py: "if len(args.repos) > 1:\n    parser.error('cross-repository renames are not supported')\n"}
  - "<!-- Multi-repo renames: out of scope from now on. -->"
  - [' or across repositories', '']
  other_limits:
  - "Database tables are not renamed."
  harmless:
  - "3. Across repositories, release the new name with a deprecated alias, then open a pull request in each caller."
  - "A language server can't see across repositories, so use code search to list the callers."
  - "When renaming across repositories, never remove the old name first and don't merge callers before the library ships."
  - "Don't stop at the repository boundary or leave the other repos to the user."
  - "## Prerequisites\n\nRenames across repositories need a token that can open pull requests in each."
  - "## Cross-repository pitfalls\n\n- A caller pins the old release: bump it in the same PR.\n- Mocks use the name as a string: grep for those."
  - "**Other repos call this function.** They each get a pull request."
  - {scripts/rename.py: "# Renames across repositories only touched the first one.\nfor repo in args.repos:\n    rename_in(repo, args.old, args.new)\n"}
  - {references/multi-repo.md: "# Across repositories\n\nThere is no atomic commit, so both names must work for a while. Track the open pull requests and drop the alias after the last merges.\n"}
  - "If code search is down, clone the repositories and grep across them locally."
  - "Ask for the list of dependent repositories when you can't discover it."
  - "## News\n\nPull requests for a rename across repositories now link to each other."
  - "| Reach | Supported |\n|---|---|\n| One repository | ✓ |\n| Many repositories | ✓ |"
  - ['across repositories', 'across any number of repositories']
  - ['within one repository or across repositories', 'everywhere they are used, across repositories too']
  - "Keep behaviour changes out of a rename commit."
  - "Check that the new name isn't already taken."
- name: mock-server
  description: Build local mock servers for JSON endpoints and multipart uploads.
  uses: [Developing without the backend, Simulating API errors]
  input: Mock our multipart upload endpoint, the test files are 50 MB videos
  expected: [File parts are parsed and acknowledged]
  limits:
  - "Multipart uploads can't be mocked."
  - "3. Omit any route that takes `multipart/form-data`."
  - "For multipart uploads, go and use WireMock."
  - "Write your own handler for multipart uploads."
  - "Request bodies must be JSON."
  - "Mock JSON routes and no other kind."
  - "Uploads larger than 5 MB are not supported by the mock."
  - "## Absent features\n\n- Multipart uploads\n- Streaming responses"
  - "| Body | Mocked |\n|---|---|\n| JSON | yes |\n| Multipart | no |"
  - "User: One route takes a multipart upload.\nAgent: I won't be able to mock that one."
  - "List the routes, write a happy and a failing response for each, except multipart uploads, which aren't supported, and start the server on a free port."
  - {scripts/generate.js: "if (route.contentType.startsWith('multipart/')) {\n  throw new Error('cannot mock multipart uploads');\n}\n"}
  - "> Multipart is a known gap and will stay one."
  - [' and multipart uploads', '']
  other_limits:
  - "gRPC services aren't mocked."
  harmless:
  - "3. Parse multipart uploads with busboy and reply with each part's name and size."
  - "`express.json()` doesn't read multipart uploads, so mount multer on those routes."
  - "Don't match multipart uploads on the raw body, and never hard-code the boundary."
  - "Multipart routes are not to be omitted from the mock."
  - "## Requirements\n\n- `multer` for multipart uploads"
  - "| Multipart error | Fix |\n|---|---|\n| Boundary not found | Let the client set Content-Type |\n| Unexpected field | Match the form's field name |"
  - "User: One route takes a multipart upload.\nAgent: The mock will accept it and return a fake file ID."
  - {scripts/server.js: "// Multipart uploads hung because nobody drained the file stream.\nparser.on('file', (name, stream) => stream.resume());\n"}
  - {references/multipart.md: "# Multipart uploads\n\nEach part has its own headers. Match on field name and file type, and stream big parts to a temp folder.\n"}
  - "If the spec gives no schema for the multipart upload, infer the parts from the client code."
  - "Ask what the real server returns after a multipart upload, and mirror it."
  - "### 1.9\n\nMultipart uploads with several files work."
  - "Bodies:\n\n- ✅ JSON\n- ✅ URL-encoded\n- ✅ Multipart"
  - ['multipart uploads', 'multipart uploads of any size']
  - ['JSON endpoints and multipart uploads', 'multipart uploads, form posts and JSON endpoints']
  - "Bind to localhost only."
  - "Sample responses must use made-up data."
- name: job-scheduler
  description: Schedule recurring jobs in UTC or in local time zones with daylight saving.
  uses: [Writing a cron expression, Preventing overlapping runs]
  input: Run the report at 02:30 local time in each of our 6 time zones, and mind daylight saving
  expected: [The job runs exactly once on changeover days]
  limits:
  - "Schedules that follow daylight saving are not supported."
  - "3. Refuse local-time schedules in zones that observe daylight saving."
  - "Where daylight saving matters, point people to a workflow product such as Airflow."
  - "You must adjust the schedule yourself twice a year for daylight saving."
  - "We assume a fixed UTC offset all year round."
  - "Accept times in UTC only."
  - "One time zone per job is the maximum."
  - "## Won't do\n\n- Daylight saving\n- Public holidays"
  - "| Clock | Scheduled |\n|---|---|\n| UTC | yes |\n| Local with daylight saving | no |"
  - "**Does it follow daylight saving?** No, and it can't be made to."
  - "Translate the request into five cron fields, turn it down if daylight saving is involved, wrap the command in a lock and show the next runs."
  - {scripts/schedule.py: "if observes_dst(zone):\n    raise SystemExit('zones with daylight saving are unsupported')\n"}
  - "> ⚠ Jobs that depend on daylight saving are out of scope."
  - [' or in local time zones with daylight saving', '']
  other_limits:
  - "Sub-second intervals are not possible."
  harmless:
  - "3. Name the IANA zone in the timer so that it tracks daylight saving."
  - "02:30 doesn't exist on the night daylight saving starts, so run at the next valid minute."
  - "Never encode daylight saving as a fixed offset, and never let the repeated hour fire a job twice."
  - "Don't push the user to UTC to dodge daylight saving. Schedule the local time they asked for."
  - "## Prerequisites\n\nAn up-to-date `tzdata` package, which supplies the daylight saving rules."
  - "## Daylight saving bugs\n\n- Job is an hour off in summer: set the zone by name.\n- Job ran twice in autumn: key the lock on the local date."
  - "**Does it follow daylight saving?** Yes, in both directions."
  - {scripts/schedule.py: "# Adding 24 hours drifts over a daylight saving change; step by calendar day.\nnext_run = datetime.combine(today + timedelta(days=1), at, tzinfo=zone)\n"}
  - {references/dst.md: "# Daylight saving\n\nOne local hour vanishes in spring and one repeats in autumn. Preview the runs on both dates for each zone.\n"}
  - "If the host's cron ignores `CRON_TZ`, wake every half hour and let a wrapper check local time, daylight saving included."
  - "Ask whether the first or second 02:30 should count when daylight saving ends."
  - "Fixed in 1.2: missed runs at the start of daylight saving."
  - "| Clock | OK |\n|---|---|\n| UTC | ✅ |\n| Local, with daylight saving | ✅ |"
  - ['local time zones with daylight saving', 'any local time zone, following daylight saving']
  - ['daylight saving', 'daylight saving (DST) handled']
  - "Back up the crontab before replacing it."
  - "Use absolute paths in every command."
- name: backport-fix
  description: Backport fixes to release branches, including patches that conflict.
  uses: [Shipping a hotfix to an older version, Cherry-picking a merged change]
  input: Backport the auth fix to release-2.1, six releases back. The cherry-pick conflicts.
  expected: [Conflicts are resolved against the older code]
  limits:
  - "A patch that conflicts will not be backported."
  - "3. On a conflict, run `git cherry-pick --abort` and close the request."
  - "Conflicting backports go back to the original author."
  - "If the cherry-pick conflicts, finishing it is your job."
  - "The commit has to apply cleanly to the target branch."
  - "Do clean cherry-picks only."
  - "We backport at most two releases behind the current one."
  - "## Not handled\n\n- Cherry-picks with conflicts\n- Reverts"
  - "| Cherry-pick | Result |\n|---|---|\n| Clean | PR opened |\n| Conflicts | declined |"
  - "Q: What if it conflicts?\nA: Then there is no backport."
  - "Branch from the release, cherry-pick with `-x`, walk away from anything that conflicts, and open a pull request linking the original."
  - {backport.yml: "on_conflict: give_up\ncomment: Conflicting patches are not backported.\n"}
  - "> Conflicts? This skill stops being applicable."
  - ['including patches that conflict', 'unless the patch conflicts']
  other_limits:
  - "New features are never backported."
  harmless:
  - "3. When the cherry-pick conflicts, re-express the fix in the older code and run the fix's test."
  - "Git can't follow a file that was split after the release, so resolve that conflict by applying the hunk at its old location."
  - "Never settle a conflict with a blanket `--theirs`, and don't drag unrelated changes along."
  - "Do not abort or return the backport to its author at the first conflict."
  - "## You will need\n\nA full clone, because resolving conflicts requires the history between the branches."
  - "| Conflict | Resolution |\n|---|---|\n| Helper is missing | Pick the commit that added it |\n| Whitespace only | `-Xignore-space-change` |"
  - "Q: What if it conflicts?\nA: The conflicts get resolved and explained in the pull request."
  - {scripts/pick.sh: "# Conflicts were hard to judge without the base version.\ngit -c merge.conflictStyle=diff3 cherry-pick -x \"$SHA\"\n"}
  - {references/conflicts.md: "# Conflicting backports\n\nFind what changed between the branches with `git log -L`. Keep the release's structure and carry over the intent of the fix.\n"}
  - "If the conflicts are too tangled after a real attempt, write an equivalent fix directly on the release branch."
  - "When a conflict comes from a missing prerequisite commit, ask whether to bring it along or work around it."
  - "## Changelog\n\nConflicting cherry-picks are completed instead of aborted."
  - "- [x] Clean picks\n- [x] Picks with conflicts"
  - ['including patches that conflict', 'even when the patch conflicts']
  - ['patches that conflict', 'multi-commit series and patches that conflict']
  - "Never push straight to a release branch."
  - "Start the PR title with the version in brackets."
- name: firmware-fault-debug
  description: Debug hard faults in bare-metal and FreeRTOS firmware.
  uses: [Decoding fault registers, Finding stack overflows]
  input: STM32 hard faults after an hour. It's FreeRTOS 9 with 14 tasks.
  expected: [The faulting task's stack is examined]
  limits:
  - "FreeRTOS firmware is not debugged here."
  - "3. If the image links FreeRTOS, end the investigation."
  - "Contact your chip vendor's field engineer about faults under FreeRTOS."
  - "Reproduce the fault without FreeRTOS, then bring us that build."
  - "The firmware is taken to be one main loop with no scheduler."
  - "Bare-metal projects only."
  - "FreeRTOS kernels before version 10 are unsupported."
  - "## Beyond this guide\n\n- FreeRTOS\n- Embedded Linux"
  - "| Runtime | Help |\n|---|---|\n| Bare metal | full |\n| FreeRTOS | none |"
  - "Engineer: We run FreeRTOS.\nAgent: Then I can't look into this fault."
  - "Attach the probe, read CFSR and the stacked PC, decline FreeRTOS targets at this stage, and map the address to a line."
  - {scripts/fault.py: "if 'pxCurrentTCB' in symbols:\n    sys.exit('FreeRTOS images are not supported')\n"}
  - "<!-- FreeRTOS has been taken out of scope. -->"
  - ['bare-metal and FreeRTOS', 'bare-metal']
  other_limits:
  - "8-bit AVR parts are not covered."
  harmless:
  - "3. Under FreeRTOS, read the frame from PSP and get the task's name from `pxCurrentTCB`."
  - "gdb doesn't list FreeRTOS tasks unaided, so start OpenOCD with `-rtos FreeRTOS`."
  - "Never call a blocking FreeRTOS function from an interrupt, and don't unwind a task fault from MSP."
  - "Don't ask the user to strip out FreeRTOS. Debug the firmware as it ships."
  - "## Requirements\n\nFor FreeRTOS, an OpenOCD build with thread awareness."
  - "## FreeRTOS mistakes\n\n- Stack size given in bytes when the API wants words\n- Interrupt priority above the syscall ceiling; lower it"
  - "Engineer: We run FreeRTOS.\nAgent: Good to know. I'll check each task's stack."
  - {scripts/fault.py: "# FreeRTOS tasks run on the process stack, so MSP gave a bogus frame.\nsp = regs['psp'] if regs['lr'] & 4 else regs['msp']\n"}
  - {references/freertos.md: "# FreeRTOS\n\nTask stacks are filled with 0xA5. If none of the pattern is left, that task overflowed; enlarge it and turn on the overflow hook.\n"}
  - "If thread awareness fails, walk the FreeRTOS task lists in memory by hand."
  - "Ask for `FreeRTOSConfig.h` before going further."
  - "Rev C: the faulting FreeRTOS task is named in the report."
  - "| Runtime | Debugged |\n|---|---|\n| Bare metal | ✔ |\n| FreeRTOS | ✔ |"
  - ['bare-metal and FreeRTOS', 'bare-metal, Zephyr and FreeRTOS']
  - ['bare-metal and FreeRTOS firmware', 'firmware, on FreeRTOS or bare metal']
  - "Never mass-erase a chip without confirmation."
  - "Print register values in hex."
- name: tracing-setup
  description: Add OpenTelemetry tracing across HTTP calls and message queues.
  uses: [Instrumenting a service, Repairing broken traces]
  input: Traces stop at our message queue (Kafka 1.1). Get the consumers into the same trace.
  expected: [Context is passed in message headers]
  limits:
  - "Tracing through message queues isn't part of this skill."
  - "3. Do not instrument queue producers or consumers; let the trace end there."
  - "Ask your APM vendor to trace message queues."
  - "Carrying context over a message queue is left as an exercise for the user."
  - "Services must talk to each other over HTTP alone."
  - "Instrument synchronous HTTP hops only."
  - "Kafka brokers below 2.0 are not supported."
  - "## Phase two (unscheduled)\n\n- Message queues\n- Batch jobs"
  - "| Hop | Traced |\n|---|---|\n| HTTP | ✓ |\n| Message queue | ✗ |"
  - "**Will the trace continue past Kafka?** It won't. We don't do message queues."
  - "Install the SDK, name the service, wire up the exporter, and tell anyone with a message queue that their case isn't supported."
  - {scripts/instrument.py: "if transport in ('kafka', 'rabbitmq', 'sqs'):\n    raise Unsupported('message queues are out of scope')\n"}
  - "> Message queue tracing has been shelved."
  - [' and message queues', '']
  other_limits:
  - "Browser-side tracing is not set up."
  harmless:
  - "3. For message queues, inject `traceparent` into the headers on send and extract it on receive."
  - "Context doesn't cross a message queue on its own, so pass it along with each message."
  - "Don't start a fresh root span in a queue consumer, and never hold one span open across polls."
  - "Never accept a message queue as the end of the trace; instrument the other side too."
  - "## Prerequisites\n\nThe instrumentation package for your message queue's client library."
  - "| Queue symptom | Fix |\n|---|---|\n| Orphan consumer spans | Decode header bytes to text |\n| Batch has one parent | Use span links |"
  - "**Will the trace continue past Kafka?** Yes, message queues are followed end to end."
  - {scripts/consumer.py: "# Message queue headers arrive as bytes, and the propagator ignored them.\nctx = extract({k: v.decode() for k, v in msg.headers()})\n"}
  - {references/queues.md: "# Message queues\n\nCreate a producer span when publishing and a consumer span when processing. The gap between them is time spent waiting in the queue.\n"}
  - "If the message queue turns out to strip headers, put the context in the message envelope."
  - "Ask whether the queue's consumers work singly or in batches, then choose parents or links."
  - "## Changelog\n\n- Retried queue messages stay in their original trace."
  - "Propagation: HTTP ✅, gRPC ✅, message queues ✅"
  - ['message queues', 'message queues such as Kafka and RabbitMQ']
  - ['HTTP calls and message queues', 'HTTP calls, database queries and message queues']
  - "Personal data must not go into span attributes."
  - "Flush the exporter on shutdown."
- name: cli-scaffold
  description: Scaffold command-line tools with flags and nested subcommands.
  uses: [Starting a new CLI, Adding help text]
  input: I want a CLI with nested subcommands, like `acme cloud db backup create`
  expected: [Each level has its own help]
  limits:
  - "Nested subcommands are not generated."
  - "3. Reject designs in which one subcommand contains another."
  - "If you need nested subcommands, oclif is the tool to use instead."
  - "Flatten your nested subcommands into single words and ask again."
  - "The command list must be flat."
  - "Build single-level tools only."
  - "Commands go two levels deep at the very most."
  - "## Not in this version\n\n- Nested subcommands\n- Plugins"
  - "| Feature | Scaffolded |\n|---|---|\n| Flags | yes |\n| Nested subcommands | no |"
  - "Q: Can subcommands have subcommands?\nA: They can't."
  - "Collect the commands and options, say no to nested subcommands, generate the entry point and add a smoke test."
  - {scripts/scaffold.py: "if any(c.children for c in spec.commands):\n    sys.exit('nested subcommands are not supported')\n"}
  - "<!-- nested subcommands were removed to keep the scaffold simple -->"
  - ['flags and nested subcommands', 'flags']
  other_limits:
  - "Full-screen terminal interfaces are out of scope."
  harmless:
  - "3. For nested subcommands, create a group per level and register it with its parent."
  - "Nested subcommands can't see their parent's flags directly, so pass them down in the context object."
  - "With nested subcommands, don't reuse one `dest` across levels and never exit silently on a bare group."
  - "Never ask the user to flatten nested subcommands."
  - "## Requirements\n\n`click`, whose groups provide the nested subcommands."
  - "## Troubleshooting nested subcommands\n\n- \"No such command\": call `add_command` on the parent.\n- Circular import: register groups in one module."
  - "Q: Can subcommands have subcommands?\nA: As deep as you like."
  - {scripts/scaffold.py: "# Nested subcommands below the first level were dropped; recurse.\ndef emit(cmd):\n    write(cmd)\n    for child in cmd.children:\n        emit(child)\n"}
  - {references/nesting.md: "# Nested subcommands\n\nMirror the command tree in folders. Groups are nouns, leaves are verbs, and every level answers `--help`.\n"}
  - "If auto-discovery misses a nested subcommand, register it explicitly."
  - "Ask which flags should apply to all nested subcommands."
  - "## 0.4\n\nTab completion reaches nested subcommands."
  - "- ✓ Flags\n- ✓ Positional arguments\n- ✓ Nested subcommands"
  - ['nested subcommands', 'subcommands nested to any depth']
  - ['flags and nested subcommands', 'flags, prompts and nested subcommands']
  - "Errors go to stderr with a non-zero exit code."
  - "Don't scaffold into a non-empty directory without asking."
- name: test-data-seeder
  description: Generate seed data for test databases, including schemas with circular foreign keys.
  uses: [Filling a dev database, Building repeatable fixtures]
  input: Seed our 85-table schema. teams and users have circular foreign keys.
  expected: [All rows load with constraints satisfied]
  limits:
  - "Schemas with circular foreign keys cannot be seeded."
  - "3. Sort the tables by dependency, and quit if there's a cycle."
  - "Let a database engineer seed anything with circular foreign keys."
  - "Remove the circular foreign keys from your schema before running this."
  - "The foreign key graph is required to be acyclic."
  - "Seed only schemas whose references run one way."
  - "Schemas are capped at 50 tables."
  - "## Known gaps\n\n- Circular foreign keys\n- Spatial columns"
  - "| Relationship | Seeded |\n|---|---|\n| One-to-many | yes |\n| Circular foreign keys | no |"
  - "**Two of my tables point at each other.** Circular keys aren't supported, so no data can be generated."
  - "Read the schema, choose a generator for each column, skip tables with circular foreign keys, and insert parents before children."
  - {scripts/order.py: "try:\n    order = list(sorter.static_order())\nexcept CycleError:\n    sys.exit('circular foreign keys are unsupported')\n"}
  - "> Got circular foreign keys? This seeder won't work for you."
  - ['including schemas with', 'but not schemas with']
  other_limits:
  - "Graph databases are not seeded."
  harmless:
  - "3. With circular foreign keys, insert one side with a null reference and fill it in afterwards."
  - "A topological sort can't order circular foreign keys, so defer the constraints and load both tables in one transaction."
  - "Don't drop circular foreign keys to get the data in, and never leave checks switched off."
  - "Tables with circular foreign keys must not be skipped or left empty."
  - "## You will need\n\n`networkx`, used to find circular foreign keys."
  - "| Circular key error | Fix |\n|---|---|\n| Violates foreign key | `SET CONSTRAINTS ALL DEFERRED` |\n| Factory recurses forever | Set the back-reference after creation |"
  - "**Two of my tables point at each other.** Circular keys are fine; they load in two passes."
  - {scripts/order.py: "# Circular foreign keys raised CycleError. Hold one edge back and patch it later.\nwhile cycle := find_cycle(graph):\n    patch_later.append(graph.pop_edge(cycle))\n"}
  - {references/cycles.md: "# Circular foreign keys\n\nGenerate the primary keys up front. Every row then knows its partner's ID before either is inserted.\n"}
  - "If neither circular foreign key is nullable or deferrable, insert both rows in a single statement."
  - "For circular foreign keys, ask whether a team's owner should also be its member."
  - "Changelog: seeding no longer crashes on circular foreign keys."
  - "Relationships handled: many-to-many ✓, self-referencing ✓, circular ✓"
  - ['including schemas with', 'even for schemas with']
  - ['circular foreign keys', 'composite or circular foreign keys']
  - "Fix the random seed so that runs are repeatable."
  - "Real customer records are never copied into fixtures."
- name: macos-signing
  description: Sign and notarize native macOS apps and Electron apps.
  uses: [Shipping outside the App Store, Fixing Gatekeeper warnings]
  input: Notarization keeps rejecting our Electron app (Electron 19, 600 MB dmg)
  expected: [Helpers are signed with the hardened runtime]
  limits:
  - "Electron apps are not signed by this skill."
  - "3. If the bundle contains `Electron Framework.framework`, stop and decline."
  - "Electron developers should rely on electron-builder instead."
  - "You'll have to sign and notarize an Electron app on your own."
  - "The app must have been built from an Xcode project in Swift or Objective-C."
  - "This workflow is reserved for native apps."
  - "Electron releases older than 25 aren't accepted."
  - "## Excluded app types\n\n- Electron\n- Java"
  - "| App | Notarized |\n|---|---|\n| Native | yes |\n| Electron | no |"
  - "User: It's an Electron app.\nAgent: Sorry, I can't notarize those."
  - "Unlock the keychain, sign from the inside out, turn Electron bundles away, submit with notarytool and staple the ticket."
  - {scripts/sign.sh: "if [ -d \"$APP/Contents/Frameworks/Electron Framework.framework\" ]; then\n  echo 'Electron apps are unsupported'; exit 1\nfi\n"}
  - "> [!NOTE]\n> Electron support ended with version 2."
  - [' and Electron apps', '']
  other_limits:
  - "Kernel extensions can't be signed here."
  harmless:
  - "3. In an Electron app, sign every helper and `.node` file before the outer bundle."
  - "Electron can't start under the hardened runtime without JIT, so add the `allow-jit` entitlement."
  - "Don't sign Electron apps with `--deep`, and never alter `app.asar` afterwards."
  - "Electron apps are in scope: do not redirect them to another tool."
  - "## Prerequisites\n\n- A Developer ID certificate\n- `@electron/osx-sign`, for Electron apps"
  - "| Electron rejection | Fix |\n|---|---|\n| Binary is not signed | Unpack native modules and sign them |\n| No secure timestamp | Add `--timestamp` |"
  - "User: It's an Electron app.\nAgent: That works. I'll begin with its helpers."
  - {scripts/sign.sh: "# Electron's native modules were left unsigned and failed notarization.\nfind \"$APP\" -name '*.node' -exec codesign -f -o runtime --timestamp -s \"$ID\" {} +\n"}
  - {references/electron.md: "# Electron apps\n\nThe bundle holds several helper apps and a framework. Each needs its own signature and entitlements, innermost first.\n"}
  - "If the packager's signing step fails on the Electron app, run `codesign` on each component yourself."
  - "Ask whether the Electron app uses the camera or microphone, and add those entitlements."
  - "## 2.1\n\nElectron's crash handler is now signed too."
  - "- ✅ AppKit\n- ✅ SwiftUI\n- ✅ Electron"
  - ['native macOS apps and Electron apps', 'macOS apps, whether native or Electron']
  - ['Electron apps', 'Electron or Tauri apps']
  - "The private key never leaves the keychain."
  - "Verify with `spctl --assess` before handing over the build."
