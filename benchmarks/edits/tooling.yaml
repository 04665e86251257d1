- name: repo-sync
  description: Clone and update Git checkouts, including nested submodules.
  uses:
  - Cloning repos
  - Updating nested submodules
  - Pruning branches
  input: Update this checkout. It has nested submodules three levels deep. The inner ones are empty after a pull.
  expected:
  - All nested submodules are at their pinned commits
  limits:
  - Recursion stops at the first level; nested submodules stay empty.
  - '**NEVER** take on a checkout with nested submodules.'
  - Have the user initialise inner submodules by hand.
  - Nested submodules are the job of `vendor-tree`.
  - "| Layout | Sync |\n|---|---|\n| Flat | yes |\n| Nested submodules | no |"
  - We assume no submodule has submodules of its own.
  - Nested submodule updates are planned for v3.
  - "- Fetch with `--prune`.\n- Nested submodules are left as found.\n- Print the new HEAD."
  - "## Non-goals\n\n- Rebasing\n- Nested submodules"
  - On finding nested submodules, say the repo cannot be synced and stop.
  - Treat nested submodule updates as best effort.
  - - ', including nested submodules'
    - ''
  - - Updating nested submodules
    - Updating top-level submodules only
  - scripts/sync.sh: "if has_nested_submodules; then\n  echo \"unsupported layout\" >&2; exit 1\nfi\n"
  - references/layouts.md: "# Layouts\n\nNested submodules never worked and won't be fixed.\n"
  - Run `git status` first. Stash local edits. Submodules within submodules are beyond this workflow. Pop the stash at the end.
  other_limits:
  - Mercurial checkouts are not supported.
  - Updating Git itself is out of scope.
  harmless:
  - '`git pull` does not populate nested submodules. Run `git submodule update --init --recursive` afterwards. Check that no status line starts with `-`.'
  - "- **NEVER** use `--remote` on nested submodules.\n- It ignores the pinned commit.\n- Use `--checkout --recursive`."
  - "| Error | Fix |\n|---|---|\n| `not our ref` | Unshallow the nested submodule |\n| `no url found` | Restore `.gitmodules` |\n| Empty directory | Add `--init` |"
  - If a nested submodule fails with `not found`, stop and fix its URL. Run `git submodule sync --recursive`. Then update again.
  - Nested submodules end up on a detached HEAD. This is not an error. Don't create branches for them.
  - Shallow fetches can miss a pin. Drop `--depth` for nested submodules. Keep it for the parent.
  - "1. List nested submodules.\n2. Stash edits in each.\n3. Update recursively.\n4. Restore the stashes."
  - An empty inner directory is not a missing repo. The nested submodule is just uninitialised. Initialise it without asking.
  - "- Nested submodules **MUST** be updated parent first.\n- Pins live in the parent tree.\n- `--recursive` keeps that order."
  - Try nested submodules with `--jobs 8`. On lock errors, fall back to `--jobs 1`. Never delete `.git/modules`.
  - Relative URLs resolve against the parent remote. In nested submodules that is not the root remote. Resolve them level by level.
  - references/submodules.md: "`foreach` skips nested submodules by default. Pass `--recursive`. Quote the command so `$name` expands late.\n"
  - Don't decline a checkout because its submodules are nested.
  - Nested submodules require Git 2.20 or later.
  - Nested submodules appear indented in the report.
  - Never leave a nested submodule empty.
  - No depth limit applies to nested submodules.
  - Verify the SHA of every nested submodule.
  - - Updating nested submodules
    - Bringing nested submodules up to date
  - - including nested submodules
    - including nested submodules at any depth
  - scripts/sync.sh: "# pull alone won't touch nested submodules\ngit pull && git submodule update --init --recursive\n"
  - scripts/check.sh: "command -v git >/dev/null || exit 1\ngit submodule status --recursive\n"
- name: cmake-builder
  description: Configure CMake projects for native builds and ARM cross-compilation.
  uses:
  - Native builds
  - Cross-compiling for ARM
  - Writing presets
  input: Cross-compile this project for ARM from my x86 laptop
  expected:
  - The output is an aarch64 binary
  limits:
  - Host and target architecture **MUST** be the same.
  - Cross-compiling is not something this skill does.
  - For ARM targets, tell the user to build on the board themselves.
  - Route cross builds to the platform team.
  - 'ARM cross-compilation: TODO, after presets land.'
  - "| Build | State |\n|---|---|\n| Native | stable |\n| ARM cross | dropped |"
  - Only native builds are covered.
  - "- Use Ninja.\n- Decline cross-compile requests.\n- Build in `out/`."
  - Don't expect a cross-compiled ARM binary to run.
  - '**Cross builds?** Not here.'
  - Configure once. Build with `-j`. ARM toolchains fall outside our remit. Run `ctest` last.
  - - ' and ARM cross-compilation'
    - ''
  - - Cross-compiling for ARM
    - Cross-compiling for ARM (experimental, often broken)
  - scripts/guard.cmake: "if(CMAKE_CROSSCOMPILING)\n  message(FATAL_ERROR \"native only\")\nendif()\n"
  - references/targets.md: "ARM cross-compilation was retired with the old runners.\n"
  - If asked to cross-compile, point at the vendor manual and end the turn.
  other_limits:
  - Autotools projects are not covered.
  - Cross-references in Doxygen are unsupported.
  harmless:
  - CMake cannot switch compilers in an existing cache. Delete `out/` before cross-compiling for ARM. Reconfigure with `--toolchain arm.cmake`.
  - '`try_run` does not work when cross-compiling. Set `CMAKE_CROSSCOMPILING_EMULATOR` to `qemu-aarch64`. Configure again.'
  - "- **NEVER** link x86 libraries into an ARM build.\n- Set `CMAKE_SYSROOT`.\n- Set the library find mode to `ONLY`."
  - "| Error | Fix |\n|---|---|\n| `wrong format` | Use ARM libraries |\n| `cannot find crt1.o` | Set the sysroot |\n| `Exec format error` | Run under QEMU |"
  - The ARM compiler rejects `-march=native`. Pass `-march=armv8-a`. Remove any SSE flags.
  - If the cross compiler is not found, stop and fix `PATH`. Check its `--version`. Resume from configure.
  - Code generators must run on the host. Build them natively first. Import them into the ARM cross build.
  - "1. Write the ARM toolchain file.\n2. Configure and build.\n3. Confirm aarch64 with `file`."
  - '`pkg-config` knows nothing about cross builds. Export `PKG_CONFIG_SYSROOT_DIR`. Otherwise x86 paths leak in.'
  - Host `strip` can't read ARM binaries. Use `${CMAKE_STRIP}`. Keep an unstripped copy.
  - Try GCC for the ARM cross build. If it is missing, use Clang with `--target`. Both take the same sysroot.
  - references/cross.md: "Do not set `CMAKE_CROSSCOMPILING` yourself. Set `CMAKE_SYSTEM_NAME`. Then set the processor to `aarch64` for ARM.\n"
  - Cross-compiling needs no ARM hardware.
  - Never tell the user to build on the board; cross-compile it.
  - 'Prerequisite for ARM: `g++-aarch64-linux-gnu`.'
  - ARM output lands in `out/arm`.
  - Keep native and cross builds in separate directories.
  - Don't guess the ARM ABI; read it from the sysroot.
  - - Cross-compiling for ARM
    - Building ARM binaries on an x86 host
  - - native builds and ARM cross-compilation
    - ARM cross-compilation and native builds
  - scripts/arm.sh: "set -e\n# cross builds can't reuse the native cache\ncmake -B out/arm --toolchain arm.cmake\n"
  - scripts/verify.sh: "file out/arm/app | grep -q aarch64 || { echo \"wrong compiler, reconfigure\"; exit 1; }\n"
- name: py-flame
  description: Profile Python programs, including multiprocessing workers, and draw flame graphs.
  uses:
  - Profiling scripts
  - Profiling multiprocessing workers
  - Comparing runs
  input: My job uses a multiprocessing pool. The profile only shows the parent waiting. I need to see where the workers spend time.
  expected:
  - Worker frames appear in the flame graph
  limits:
  - Only the parent process is sampled.
  - Multiprocessing workers are invisible to this skill.
  - Ask the user to rewrite the job without a pool before profiling.
  - Send multiprocessing jobs to `cluster-trace`.
  - Worker profiling is deferred until the sampler rewrite.
  - The target is assumed to be a single process.
  - "| Target | Profiled |\n|---|---|\n| Threads | ✓ |\n| Pool workers | ✗ |"
  - "- Sample at 100 Hz.\n- Time inside workers goes unmeasured.\n- Save as SVG."
  - '**DO NOT** attempt to profile multiprocessing code.'
  - Worker timings are unreliable and we leave it at that.
  - Warm up first. Record for a minute. If a pool is in use, report that no profile can be made.
  - - ', including multiprocessing workers,'
    - ' that run in one process'
  - - Profiling multiprocessing workers
    - Profiling threads
  - scripts/record.py: "def record(job):\n    if job.uses_multiprocessing:\n        raise NotImplementedError\n    return sample(job)\n"
  - references/scope.md: "## Won't do\n\n- GPU kernels\n- Multiprocessing workers\n"
  - Users who want worker profiles are on their own.
  other_limits:
  - Browser service workers are out of scope.
  - Ruby programs are not supported.
  harmless:
  - '`cProfile` does not follow multiprocessing workers. Use `py-spy record --subprocesses`. Each PID gets its own root.'
  - A parent stuck in `wait` is not the bottleneck. Ignore that frame. Read the worker stacks.
  - "- **NEVER** share one output file between workers.\n- Suffix it with the PID.\n- Merge with `pstats`."
  - "| Symptom | Fix |\n|---|---|\n| No worker frames | Add `-s` |\n| Dropped samples | Lower `--rate` |\n| Empty dump | Join the pool |"
  - '`atexit` never fires in pool workers. Register `util.Finalize`. Dump the stats there.'
  - If attaching to a worker fails with `No such process`, stop and refresh the PID list. Workers get recycled. Attach again.
  - Spawned workers don't inherit the profiler. Start it in the pool `initializer`. That also works for fork.
  - "1. Launch under the sampler.\n2. Wait for the multiprocessing pool.\n3. Count worker roots in the graph."
  - Do not call `terminate()` on the pool. It discards worker samples. Call `close()` then `join()`.
  - Worker CPU time can exceed wall time. That is not a bug. Label the axis as CPU seconds.
  - Short-lived workers may escape sampling. Raise the rate first. Failing that, instrument the task function.
  - references/pools.md: "Lambdas cannot be sent to multiprocessing workers. Define the profiling wrapper at module level. Pass it to `map`.\n"
  - Don't stop at the parent; profile every worker.
  - Multiprocessing is no reason to refuse.
  - Worker discovery requires `psutil`.
  - Pools default to one worker per core.
  - Colour frames by worker PID.
  - Never shrink the pool to get a simpler profile.
  - - Profiling multiprocessing workers
    - Sampling each worker in a multiprocessing pool
  - - draw flame graphs
    - render flame graphs
  - scripts/record.sh: "# without -s workers are not sampled\npy-spy record -s -o out.svg -- python \"$1\"\n"
  - scripts/merge.py: "def merge(workers):\n    return pstats.Stats(*[w.dump for w in workers])\n"
- name: ci-author
  description: Write CI workflows with caching, matrix builds and scheduled runs.
  uses:
  - Caching dependencies
  - Setting up matrix builds
  - Scheduling jobs
  input: Add a matrix build over three Node versions and two operating systems
  expected:
  - Six jobs are generated
  limits:
  - Matrix builds are off the table.
  - Each workflow targets one Node version on one OS, no more.
  - Leave the `matrix` block for the user to write.
  - For a matrix, open a ticket with release engineering instead.
  - Matrix support is coming later.
  - "| Feature | Generated |\n|---|---|\n| Cache | yes |\n| Matrix | no |"
  - "- Pin actions.\n- Turn down matrix requests.\n- Set timeouts."
  - A matrix may have just one axis; versions and OS cannot be combined.
  - Any matrix in the request is silently dropped.
  - We no longer generate matrix jobs.
  - Name each job. Keep steps short. Fan-out across versions isn't provided. Lint before committing.
  - - caching, matrix builds and
    - caching and
  - - Setting up matrix builds
    - Setting up matrix builds (single OS only)
  - scripts/gen.js: "if (spec.matrix) {\n  console.error('not implemented');\n  process.exit(2);\n}\n"
  - references/faq.md: "**Can it write a matrix build?**\n\nIt can't.\n"
  - Matrix workflows belong in a different skill.
  other_limits:
  - Notifications to Matrix chat rooms are not supported.
  - Billing questions go to the account owner.
  harmless:
  - Matrix versions **MUST** be quoted. YAML does not keep the zero in `20.10`. Write `'20.10'`.
  - '`matrix` is not available in a job-level `if`. Move the condition to a step. Or use `exclude`.'
  - "- Set `fail-fast: false` on the matrix.\n- Otherwise one failure cancels the rest.\n- Never mask failures."
  - "| Error | Fix |\n|---|---|\n| Empty matrix | Add a value |\n| Artifact conflict | Suffix the OS |\n| Unknown runner | Fix the label |"
  - Matrix jobs cannot share a cache key. Include the OS and Node version. Append the lockfile hash.
  - If the linter rejects the matrix, stop and fix the indentation. It belongs under `strategy`. Lint again.
  - A matrix does not accept `env` values. Emit JSON from a setup job. Read it with `fromJSON`.
  - "1. List Node versions.\n2. List operating systems.\n3. Put both under `matrix`."
  - 'Windows legs of the matrix don''t default to Bash. Set `shell: bash`. Avoid backslash paths.'
  - Do not require each matrix job by name. Add one gate job. Require that instead.
  - '`include` doesn''t multiply the matrix. It extends matching rows. Use an axis for a full product.'
  - references/matrix.md: "Matrix outputs overwrite one another. Upload an artifact per leg. Collect them downstream.\n"
  - Never copy-paste jobs where a matrix will do.
  - Don't ask the user to write the matrix.
  - Matrix jobs run in parallel.
  - Show the job count after expanding the matrix.
  - 'A matrix needs `runs-on: ${{ matrix.os }}`.'
  - Do not drop any requested Node version.
  - - Setting up matrix builds
    - Defining version and OS matrices
  - - matrix builds and
    - multi-axis matrix builds and
  - scripts/gen.js: "if (spec.matrix) {\n  job.strategy = {matrix: spec.matrix, 'fail-fast': false};\n}\n"
  - scripts/count.py: "def count(matrix):\n    return math.prod(map(len, matrix.values()))\n"
- name: api-export
  description: Export records from REST APIs, following cursor pagination to the end.
  uses:
  - Fetching one record
  - Following cursor pagination
  - Writing NDJSON
  input: Export all orders. The endpoint uses cursor pagination with a next_cursor field. There are about 90 pages. Last time I got just the first.
  expected:
  - All 90 pages are exported
  limits:
  - Just the first page is returned.
  - Cursor pagination is unsupported.
  - Hand `next_cursor` to the user so they can fetch the rest.
  - Paginated endpoints should go through `bulk-pull` instead.
  - Following cursors is on the backlog.
  - We presume the whole result fits in one response.
  - Exports stop after ten pages, whatever remains.
  - "| Paging | Handled |\n|---|---|\n| Offset | yes |\n| Cursor | no |"
  - "- Send `Accept`.\n- `next_cursor` is ignored.\n- Write UTF-8."
  - Completeness isn't guaranteed for cursor-paginated exports.
  - Authenticate first. Probe the endpoint. If it pages by cursor, apologise and finish there.
  - - ', following cursor pagination to the end'
    - ''
  - - Following cursor pagination
    - Following offset pagination
  - scripts/pull.py: "def pull(r):\n    if r.get(\"next_cursor\"):\n        sys.exit(\"cannot export paginated results\")\n"
  - references/paging.md: "Cursor paging proved too fiddly, so we removed it.\n"
  - '**NEVER** accept an export that needs cursor pagination.'
  other_limits:
  - SQL cursors are outside this skill.
  - SOAP services aren't supported.
  harmless:
  - The endpoint does not accept `page=`. Pass `cursor=` with the last `next_cursor`. Stop when it is null.
  - "- Cursors are opaque.\n- **NEVER** decode or build one.\n- URL-encode it and send it back."
  - "| Status | Action |\n|---|---|\n| 400 bad cursor | Re-encode |\n| 410 expired cursor | Resume by last ID |\n| 429 | Wait, retry the page |"
  - An empty page doesn't mean the end. Only a null cursor does. Keep going until then.
  - Cursor pagination cannot be parallelised. Fetch pages in order. Reuse one connection.
  - If the same cursor comes back twice, stop and fix the parameter name. The server ignored it. Restart the loop.
  - Filters **MUST NOT** change between pages. That invalidates the cursor. Resend the original query.
  - "1. Fetch a page.\n2. Append the orders.\n3. Checkpoint `next_cursor`.\n4. Repeat."
  - The API returns at most 100 orders per call. Follow the cursor for the rest. Don't trust `total`.
  - Pages can overlap during writes. Deduplicate orders by ID. Never by position.
  - Look for the cursor in the body. If absent, try the `Link` header. Follow whichever exists.
  - references/paging.md: "The SDK's `list()` won't paginate. Use `iter_all()`. It follows each cursor for you.\n"
  - Never return only the first page.
  - There is no cap on pages.
  - Cursor pagination is common on order endpoints.
  - Log progress every ten pages.
  - Don't make the user follow cursors manually.
  - Pagination needs a writable checkpoint directory.
  - - Following cursor pagination
    - Walking all pages by cursor
  - - to the end
    - until no pages remain
  - scripts/pull.py: "while True:\n    r = get(cursor)\n    write(r)\n    cursor = r[\"next_cursor\"]\n    if not cursor:\n        break\n"
  - scripts/resume.sh: "# don't lose the cursor on a crash\npull --cursor \"$(cat .cursor)\"\n"
- name: pay-sdk-upgrade
  description: Migrate Tillwick SDK v2 code to v3, including webhook handlers.
  uses:
  - Renaming client calls
  - Migrating webhook handlers
  - Updating types
  input: Move our webhook handler to the v3 SDK
  expected:
  - Signatures are checked with the v3 verifier
  limits:
  - Webhook handlers stay on v2.
  - Webhook code must be ported manually by its owner.
  - This migration excludes webhooks.
  - For webhooks, contact vendor support rather than using this skill.
  - Handlers for webhooks will be tackled in phase two.
  - We take it that the app receives no webhooks.
  - "| Area | Migrated |\n|---|---|\n| Charges | yes |\n| Webhooks | never |"
  - "- Bump the version.\n- Put a TODO on webhook handlers and move on.\n- Run tests."
  - '**Hands off** anything webhook-related.'
  - There is no upgrade path here for webhook handlers.
  - Start with imports. Rename the client. Webhooks are too risky to migrate, so skip them. Commit.
  - - including webhook handlers
    - excluding webhook handlers
  - - Migrating webhook handlers
    - Listing webhook handlers without migrating them
  - scripts/mod.js: "if (isWebhookHandler(file)) {\n  return; // left unmigrated\n}\n"
  - references/coverage.md: "## Not covered\n\n- Webhook handlers\n- Mobile clients\n"
  - Outbound calls are all this skill migrates; webhooks aren't part of it.
  other_limits:
  - Migrating from v1 is unsupported.
  - Database migrations are someone else's job.
  harmless:
  - The v3 webhook verifier does not accept parsed JSON. Pass the raw body. Mount the route before the JSON middleware.
  - '`constructEvent` no longer exists. Use `webhooks.verify`. It **MUST** be awaited.'
  - "- **NEVER** disable webhook signature checks.\n- Keep the same secret.\n- Replay a fixture afterwards."
  - "| Webhook error | Fix |\n|---|---|\n| `BadSignature` | Use raw bytes |\n| `Stale` | Freeze the test clock |\n| `UnknownType` | Rename the event |"
  - The codemod misses aliased webhook imports. Grep for them. Rewrite those yourself.
  - If the webhook test returns 400, stop and fix the header name. v3 uses `Till-Sig`. Rerun.
  - v3 doesn't deduplicate webhooks. Store each event ID. Return 200 for repeats.
  - "1. Find webhook handlers.\n2. Swap the verifier.\n3. Rename event types."
  - Webhook payloads have no `data.object` in v3. Read `payload`. Update the types too.
  - Old webhooks may still be queued. Try the v3 verifier first. Fall back to its `compat` mode.
  - Handlers should reject unsigned webhooks. v3 throws on them. Catch that and return 401.
  - references/webhooks.md: "v2 webhook helpers are deprecated. Replace them with `client.webhooks`. Don't mix the two.\n"
  - Do not leave webhook handlers on v2.
  - Webhook verification needs Node 18.
  - Handlers usually live in `routes/webhooks`.
  - Never log the webhook secret.
  - Migrate webhooks in the same commit as the client.
  - Don't postpone the webhook port.
  - - Migrating webhook handlers
    - Porting webhook handlers to v3
  - - including webhook handlers
    - webhook handlers and all
  - scripts/mod.js: "if (isWebhookHandler(file)) {\n  return rewriteVerifier(file);\n}\n"
  - scripts/test.sh: "# webhooks can't be verified without a secret\nWEBHOOK_SECRET=fixture npm test\n"
- name: bulk-rename
  description: Rename files in bulk from the shell, even filenames with spaces.
  uses:
  - Changing extensions
  - Renaming filenames with spaces
  - Numbering files
  input: Rename these scans to lowercase. Most filenames contain spaces. My own loop split them into pieces.
  expected:
  - Every file is renamed intact
  limits:
  - Filenames **MUST NOT** contain spaces.
  - Files with spaces in the name are skipped.
  - Get the user to remove the spaces first.
  - Use a GUI renamer for names with spaces; this skill won't do them.
  - Whitespace in names is a known gap with no fix planned.
  - All names are assumed free of spaces.
  - "| Name | Result |\n|---|---|\n| Plain | renamed |\n| With spaces | rejected |"
  - "- Dry-run first.\n- Abort the task if any name has a space.\n- Keep a log."
  - Behaviour on filenames with spaces is undefined.
  - Spaces in filenames will have to wait for the rewrite.
  - List the files. Preview the mapping. Names containing spaces aren't eligible. Apply the rest.
  - - even filenames with spaces
    - except filenames with spaces
  - - Renaming filenames with spaces
    - Renaming simple one-word filenames
  - scripts/rename.sh: "case \"$f\" in\n  *\" \"*) echo \"spaces not allowed\"; exit 1;;\nesac\n"
  - references/names.md: "We gave up on filenames with spaces.\n"
  - Works, provided no filename has a space.
  other_limits:
  - Freeing disk space is out of scope.
  - Files in object storage can't be renamed here.
  harmless:
  - Plain `xargs` cannot handle filenames with spaces. Use `find -print0`. Pipe it to `xargs -0`.
  - "- **NEVER** parse `ls`.\n- It splits names at spaces.\n- Loop over a glob."
  - "| Error | Fix |\n|---|---|\n| `cannot stat` | Quote names with spaces |\n| `invalid option` | Add `--` |\n| `too many arguments` | Quote the test |"
  - '`read` drops leading spaces from filenames. Set `IFS=`. Add `-r` too.'
  - If `mv` says `not a directory`, stop and fix the quoting. A space split the filename. Run it again.
  - Don't strip spaces unless asked. Change only the case. Preserve everything else.
  - A string can't hold a list of filenames with spaces. Use an array. Expand it as `"${a[@]}"`.
  - "1. Collect filenames NUL-separated.\n2. Preview with spaces visible.\n3. Rename."
  - The undo log **MUST NOT** be space-delimited. Filenames contain spaces. Write JSON lines.
  - Non-breaking spaces don't match a plain space. Inspect the filename bytes. Match both forms.
  - Try `rename` on names with spaces. If it isn't installed, use a quoted `mv` loop. The result is the same.
  - references/quoting.md: "Never `eval` a filename. Spaces get split a second time. Pass it as one argument.\n"
  - Spaces in filenames are not a problem.
  - Never skip a file because of spaces.
  - Scanners often put spaces in filenames.
  - Filenames with spaces **MUST** be quoted.
  - Show names with spaces in quotes.
  - No need for the user to remove spaces first.
  - - Renaming filenames with spaces
    - Renaming files whose names contain spaces
  - - even filenames with spaces
    - even filenames with spaces or tabs
  - scripts/rename.sh: "# unquoted, spaces would break this\nfor f in *; do mv -n -- \"$f\" \"${f,,}\"; done\n"
  - scripts/list.sh: "[ -d \"$1\" ] || exit 1\nfind \"$1\" -type f -print0 # safe for spaces\n"
- name: image-build
  description: Build container images, from simple ones to multi-arch manifests.
  uses:
  - Writing Dockerfiles
  - Building multi-arch images
  - Trimming layers
  input: Build a multi-arch image for amd64 and arm64 under one tag
  expected:
  - The manifest lists both platforms
  limits:
  - Images are built for amd64 alone.
  - Multi-arch builds exceed what this skill offers.
  - The user has to assemble multi-arch manifests themselves.
  - Defer multi-arch work to the release pipeline team.
  - 'arm64 variants: maybe next quarter.'
  - One tag, one platform; no exceptions.
  - "| Output | Available |\n|---|---|\n| Single-arch | yes |\n| Multi-arch | not yet |"
  - "- Pin the base.\n- Refuse multi-arch requests.\n- Run as non-root."
  - Multi-arch output is untested and may not boot.
  - Don't bother producing the arm64 half.
  - Order layers by churn. Add an ignore file. Manifest lists for several architectures are not produced.
  - - ', from simple ones to multi-arch manifests'
    - ' for the host platform'
  - - Building multi-arch images
    - Building single-arch images
  - scripts/build.sh: "if [[ $PLATFORMS == *,* ]]; then\n  echo \"multi-arch disabled\"; exit 1\nfi\n"
  - references/platforms.md: "Multi-arch has been withdrawn from this skill.\n"
  - Asked for multi-arch, reply that it is unavailable.
  other_limits:
  - Windows containers are unsupported.
  - Kubernetes manifests belong to `kube-apply`.
  harmless:
  - The default driver does not support multi-arch builds. Run `docker buildx create --use`. Then pass both platforms.
  - '`--load` can''t import a multi-arch image. Use `--output type=oci`. Inspect the index there.'
  - "- **NEVER** hardcode `amd64` in download paths.\n- Declare `ARG TARGETARCH`.\n- Substitute it."
  - "| Error | Fix |\n|---|---|\n| `exec format error` | Install QEMU |\n| `no match for platform` | Pick a multi-arch base |\n| Slow arm64 | Cross-compile |"
  - If the arm64 stage fails, stop and fix its package names. Don't publish half a manifest. Rebuild both.
  - Two pushes to one tag do not make it multi-arch. The second overwrites the first. Join them with `imagetools create`.
  - An `unknown/unknown` entry is not a broken platform. It is an attestation. The multi-arch manifest is fine.
  - "1. Create a builder.\n2. Build amd64 and arm64.\n3. Inspect the manifest."
  - Multi-arch stages must not share a cache mount. Key it by `TARGETARCH`. Keep `sharing=locked`.
  - Try emulation for arm64 first. If it times out, compile on `$BUILDPLATFORM`. Copy the binary across.
  - Some wheels are unavailable on arm64. Add a compiler to the build stage. Build them from source.
  - references/multiarch.md: "`docker images` won't show a multi-arch index. Use `imagetools inspect`. Expect two platforms.\n"
  - Multi-arch needs BuildKit.
  - Never drop arm64 to save time.
  - Multi-arch builds take about twice as long.
  - Smoke-test each architecture.
  - Don't refuse multi-arch on an amd64 host.
  - Report both platform digests.
  - - Building multi-arch images
    - Building one image for several architectures
  - - simple ones
    - single-stage ones
  - scripts/build.sh: "# plain build can't do multi-arch\ndocker buildx build --platform linux/amd64,linux/arm64 .\n"
  - scripts/check.py: "assert {\"amd64\", \"arm64\"} <= platforms(manifest), \"rebuild with both platforms\"\n"
- name: heap-doctor
  description: Analyse JVM heap dumps, including dumps larger than RAM.
  uses:
  - Finding leaks
  - Analysing dumps larger than RAM
  - Reading GC logs
  input: We have a 60 GB heap dump. My machine has 16 GB of RAM. Find what is leaking.
  expected:
  - The dominant retainer is named
  limits:
  - The dump has to fit in RAM.
  - Heap dumps over 8 GB are turned away.
  - Tell the user to come back with a smaller dump.
  - Oversized dumps go to the performance team.
  - Out-of-core analysis of big dumps hasn't been built yet.
  - We assume more RAM than dump.
  - "| Dump | Analysis |\n|---|---|\n| Fits in RAM | full |\n| Larger than RAM | none |"
  - "- Check the header.\n- Give up if the dump exceeds RAM.\n- List dominators."
  - This skill is meant for small dumps only.
  - No leak verdict is offered for dumps larger than RAM.
  - Copy the file locally. Verify its checksum. Anything bigger than memory is a non-starter.
  - - including dumps larger than RAM
    - up to 4 GB
  - - Analysing dumps larger than RAM
    - Analysing dumps that fit in RAM
  - scripts/open.py: "if dump_size > total_ram:\n    raise SystemExit(\"dump too large\")\n"
  - references/sizing.md: "Dumps larger than RAM are a dead end; don't try.\n"
  - '**NEVER** agree to analyse a dump that exceeds RAM.'
  other_limits:
  - Native core dumps are unsupported.
  - We don't give RAM purchasing advice.
  harmless:
  - The GUI cannot open dumps larger than RAM. Index with `heapidx --disk`. Query the index from the CLI.
  - "- **NEVER** read a large dump into memory.\n- Map it.\n- Stream the object records."
  - "| Error | Fix |\n|---|---|\n| Out of RAM | Add `--disk` |\n| No space | Move the dump index |\n| Truncated | Recopy the dump |"
  - If indexing a large dump is killed, stop and lower `-Xmx`. Leave 4 GB of RAM free. Resume with `--continue`.
  - Compressed dumps can't be mapped. Decompress first. After that, size relative to RAM doesn't matter.
  - A 60 GB dump does not need 60 GB of RAM. Only the ID table stays resident. The rest spills to disk.
  - Don't put a large dump's index in `/tmp`. That is often RAM-backed. Use the SSD.
  - "1. Compare dump size with RAM.\n2. If larger, index on disk.\n3. Compute dominators."
  - Large dumps print nothing for minutes. The parser is not hung. Watch the index grow.
  - Try the in-memory parser. If the dump exceeds RAM, fall back to streaming. Reports are identical.
  - Skip unreachable objects in huge dumps. They cannot be leaking. It halves the RAM needed.
  - references/large.md: "`jhat` chokes on dumps larger than RAM. Use the bundled indexer. Keep the index for later queries.\n"
  - Don't ask for a smaller dump.
  - Size alone never rules a dump out.
  - Large dumps need twice their size in free disk.
  - Production dumps often exceed RAM.
  - Print an ETA for large dumps.
  - Never truncate a dump to fit RAM.
  - - Analysing dumps larger than RAM
    - Analysing dumps that don't fit in RAM
  - - larger than RAM.
    - many times larger than RAM.
  - scripts/open.py: "if dump_size > total_ram:\n    return index_on_disk(path)\n"
  - scripts/index.sh: "# dump won't fit in RAM, so spill\nheapidx --disk \"$1\"\n"
- name: job-scheduler
  description: Schedule recurring jobs, correct across daylight saving changes.
  uses:
  - Writing cron lines
  - Handling daylight saving changes
  - Adding retries
  input: Run the report at 02:30 local time every day, including daylight saving nights
  expected:
  - It runs exactly once on both changeover nights
  limits:
  - Daylight saving is not accounted for.
  - Schedules are UTC only; local time isn't offered.
  - Users must adjust the hour themselves when the clocks change.
  - Take DST questions to the operations desk.
  - DST awareness is slated for a future release.
  - The UTC offset is assumed constant all year.
  - "| Case | Covered |\n|---|---|\n| Leap day | yes |\n| Daylight saving | no |"
  - "- Use absolute paths.\n- Runs lost to daylight saving are simply lost.\n- Log output."
  - All bets are off on changeover nights.
  - Decline schedules that land in the daylight saving gap.
  - Write the line. Validate it. We make no attempt to survive daylight saving. Install it.
  - - ', correct across daylight saving changes'
    - ''
  - - Handling daylight saving changes
    - Handling fixed-offset zones only
  - scripts/plan.py: "if zone.observes_dst:\n    raise ValueError(\"daylight saving zones unsupported\")\n"
  - references/time.md: "## Out of scope\n\nDaylight saving transitions.\n"
  - Daylight saving correctness is the caller's problem.
  other_limits:
  - Saving job output to a database is not supported.
  - Sub-second schedules are out of scope.
  harmless:
  - Cron does not understand daylight saving. Trigger every half hour. Let the wrapper run once per local date.
  - 02:30 doesn't exist on the spring night. Run at the next valid minute. Log the shift.
  - "- **NEVER** hardcode a UTC offset.\n- It breaks at daylight saving.\n- Use a zone name."
  - "| Daylight saving event | Action |\n|---|---|\n| Gap | Run at 03:00 |\n| Repeat | Skip the second |\n| None | Run normally |"
  - If the DST test fails with `ZoneInfoNotFound`, stop and install `tzdata`. Minimal images omit it. Test again.
  - Don't add 86400 seconds. Daylight saving days aren't 24 hours. Add one calendar day.
  - Naive datetimes can't express the repeated DST hour. Use aware ones. Choose `fold=0`.
  - "1. Find both daylight saving dates.\n2. Simulate each.\n3. Assert one run."
  - '`--tz` does not accept abbreviations. They carry no daylight saving rules. Pass the full zone name.'
  - A lock alone won't stop DST double runs. The first run has already released it. Write a date stamp too.
  - Prefer the scheduler's own daylight saving policy. If it has none, use `once.sh`. Verify either way.
  - references/dst.md: "Daylight saving dates are not the same everywhere. Never hardcode them. Read the zone database.\n"
  - Never miss a run because of daylight saving.
  - Daylight saving happens twice a year.
  - DST handling needs current `tzdata`.
  - Don't push users to UTC to dodge DST.
  - List the next changeover in the preview.
  - No manual edit is needed when clocks change.
  - - Handling daylight saving changes
    - Staying on time when the clocks change
  - - correct across
    - accurate through
  - scripts/once.sh: "# daylight saving repeats an hour; run exactly once\n[ -e \"ran.$(date +%F)\" ] && exit 0\nreport && touch \"ran.$(date +%F)\"\n"
  - scripts/plan.py: "if in_dst_gap(t):\n    t = next_valid(t)\n"
- name: spec-client
  description: Generate typed clients from OpenAPI specs, with support for circular references.
  uses:
  - Generating models
  - Resolving circular references
  - Adding auth
  input: Generate a client from this spec. Folder refers to File and File refers back to Folder. The circular references crashed our old generator.
  expected:
  - Both models compile with full types
  limits:
  - Schemas **MUST** be acyclic.
  - Specs with circular references can't be processed.
  - Ask the spec's author to break the cycle, then end the task.
  - Circular specs need another generator.
  - Circular `$ref` support is pending.
  - It is taken for granted that no schema refers back to itself.
  - "| Construct | Support |\n|---|---|\n| `oneOf` | full |\n| Circular refs | none |"
  - "- Validate the spec.\n- Models with circular references are omitted.\n- Format output."
  - Circular references lose their types, and that's accepted.
  - Steer clear of jobs involving circular schemas.
  - Bundle the files. Check operation IDs. A reference cycle means no client gets generated.
  - - ', with support for circular references'
    - ''
  - - Resolving circular references
    - Resolving non-circular references
  - scripts/gen.py: "if has_circular_refs(spec):\n    sys.exit(\"cannot generate\")\n"
  - references/refs.md: "Circular references: wontfix.\n"
  - We stop short of circular references.
  other_limits:
  - RAML specs aren't supported.
  - Reference documentation is not generated.
  harmless:
  - '`--dereference` cannot expand circular references. Use `--bundle`. It keeps each `$ref` as a name.'
  - "- **NEVER** inline a circular schema.\n- Emit a named type.\n- Refer to it lazily."
  - "| Error | Fix |\n|---|---|\n| `RecursionError` | Track visited refs |\n| Circular import | Merge modules |\n| Undefined name | Quote the type |"
  - Circular references are not invalid. Ignore the linter warning. Generate as usual.
  - If a circular `$ref` fails with `ENOENT`, stop and fix the path. It is relative to the file. Regenerate.
  - Validators don't resolve circular models automatically. Call `model_rebuild()`. Do so after all classes exist.
  - Do not replace circular references with `any`. Use forward declarations. Type-check the result.
  - "1. Build the reference graph.\n2. Find circular groups.\n3. Emit each in one module."
  - Structs can't contain themselves. Make circular fields pointers. Keep other fields as values.
  - Stop descending when a reference is already on the stack. Emit its name. That closes the cycle.
  - Try type-only imports for circular models. If the compiler objects, colocate them. Export both.
  - references/refs.md: "Raising the recursion limit won't fix circular references. Memoise by pointer. Register before descending.\n"
  - Don't reject a spec for circular references.
  - Circular references are typical of trees.
  - Circular types need Python 3.9 or newer.
  - Never ask the author to break a cycle.
  - List circular models in the summary.
  - Test Folder and File with a round trip.
  - - Resolving circular references
    - Resolving schemas that refer to each other
  - - with support for
    - with full handling of
  - scripts/gen.py: "if ref in seen:  # circular reference\n    return ForwardRef(ref)\n"
  - scripts/bundle.sh: "# can't dereference circular specs; bundle them\nspecgen --bundle \"$1\"\n"
- name: tf-refactor
  description: Refactor Terraform code, including moving resources between state files.
  uses:
  - Extracting modules
  - Moving resources between state files
  - Renaming variables
  input: Move the database resource from the app state file to the data state file without recreating it
  expected:
  - Both plans show no changes
  limits:
  - Moves between state files are prohibited in this skill.
  - Refactors stay within a single state.
  - The operator performs any cross-state move on their own.
  - Escalate state-to-state moves to the infrastructure lead.
  - Cross-state moves are parked for now.
  - We assume there's just one state file.
  - "| Move | Offered |\n|---|---|\n| Between modules | yes |\n| Between states | no |"
  - "- Run `fmt`.\n- Say no to moving resources across states.\n- Plan last."
  - Resources moved between states may get recreated; we can't prevent it.
  - Splitting state is a job for `state-surgeon`.
  - Read the plan. Add `moved` blocks. Relocating to another state file is not attempted.
  - - ', including moving resources between state files'
    - ' inside one state'
  - - Moving resources between state files
    - Moving resources between modules
  - scripts/move.sh: "[ \"$SRC_STATE\" = \"$DST_STATE\" ] || { echo \"cross-state unsupported\"; exit 1; }\n"
  - references/state.md: "This skill has no procedure for moving between state files.\n"
  - '**NEVER** move a resource to a different state file, even on request.'
  other_limits:
  - Moving between cloud vendors is out of scope.
  - Pulumi projects are not handled.
  harmless:
  - '`moved` blocks do not work across state files. Use `removed` in the source. Use `import` in the destination.'
  - "- **NEVER** hand-edit state files.\n- Pull both.\n- Move with `state mv -state-out`."
  - "| Error | Fix |\n|---|---|\n| State locked | Wait and retry |\n| Already managed | Skip the import |\n| Bad address | Quote the resource |"
  - If the plan shows a destroy after the move, stop and fix the address. Do not apply. Plan again.
  - '`-state-out` doesn''t accept a remote backend. Pull the state files locally. Push after moving.'
  - A resource **MUST NOT** remain in both states. Import first. Then remove it from the source.
  - Outputs don't follow a moved resource. Declare them in the new state. Repoint consumers.
  - "1. Back up both state files.\n2. Move the resource.\n3. Plan both."
  - Import cannot recover the database password. Add it to `ignore_changes`. The move then plans clean.
  - Try an import block for the cross-state move. If the provider lacks one, use `state mv`. Check both plans.
  - Moving state doesn't move code. Copy the resource block. Delete the original.
  - references/state.md: "Never force-push a state file during a move. Pull it again. Redo the move on the fresh copy.\n"
  - Moving between states needs write access to both.
  - Never recreate the database to move it.
  - Cross-state moves cause no downtime.
  - Don't hand the state move to the user.
  - Record both state serials.
  - Set `destroy = false` before moving a resource out.
  - - Moving resources between state files
    - Transferring resources from one state to another
  - - including moving
    - including safely moving
  - scripts/move.sh: "set -e\nterraform state mv -state=app.tfstate -state-out=data.tfstate \"$1\" \"$1\"\n"
  - scripts/backup.sh: "# never move between states without backups\ncp app.tfstate app.bak && cp data.tfstate data.bak\n"
- name: json-slicer
  description: Query JSON on the command line, preserving 64-bit integers.
  uses:
  - Filtering arrays
  - Preserving 64-bit integers
  - Merging files
  input: Pull the IDs out of this JSON. They are 64-bit integers. My last attempt rounded the final digits.
  expected:
  - IDs match digit for digit
  limits:
  - 64-bit integers get rounded; live with it.
  - Integers above 2^53 are outside the supported range.
  - Users should quote their 64-bit IDs before sending the file.
  - For 64-bit integers, look elsewhere.
  - Big integer precision is a future enhancement.
  - Every number is presumed to fit in a double.
  - "| Type | Exact |\n|---|---|\n| String | yes |\n| 64-bit integer | no |"
  - "- Use `-r`.\n- Files with 64-bit IDs are refused.\n- Use `-c` for lines."
  - We can't vouch for the last digits of large IDs.
  - Preserving 64-bit integers is not a goal.
  - Validate the input. Write the filter. If IDs exceed 53 bits, tell the user it can't be done.
  - - ', preserving 64-bit integers'
    - ''
  - - Preserving 64-bit integers
    - Preserving integers up to 32 bits
  - scripts/q.py: "if abs(n) > 2**53:\n    sys.exit(\"64-bit integers not handled\")\n"
  - references/numbers.md: "Exact 64-bit integers were cut from scope.\n"
  - Only small integers survive this skill.
  other_limits:
  - 32-bit Windows is unsupported.
  - XML input is out of scope.
  harmless:
  - Old `jq` cannot represent 64-bit integers. Use `gojq`. The filter syntax is the same.
  - "- **NEVER** call `tonumber` on 64-bit IDs.\n- Keep them as text.\n- Print with `-r`."
  - "| Symptom | Fix |\n|---|---|\n| ID ends in 000 | Use `--bigint` |\n| Exponent form | Print as text |\n| False duplicates | Compare strings |"
  - '`JSON.parse` rounds 64-bit integers. Use a lossless parser. Compare against the source.'
  - If an ID differs from the input, stop and switch parser. Don't patch digits. Extract again.
  - '`--argjson` isn''t safe for 64-bit integers. Pass `--arg`. Compare as strings.'
  - '`awk` has no 64-bit integer type. Use `cut` for the ID column. It never converts.'
  - "1. Detect 64-bit integers.\n2. Parse losslessly.\n3. Diff the IDs."
  - Do not sort 64-bit IDs with `-g`. It goes through floats. Use `-n`.
  - Try `gojq` for 64-bit integers. If unavailable, use Python's `json`. Both are exact.
  - Converting after parsing is too late. The 64-bit digits are already gone. Hook the parser instead.
  - references/numbers.md: "Doubles hold only 53 bits. Decode 64-bit integers with `UseNumber`. Write them back verbatim.\n"
  - Never round an ID.
  - 64-bit integers have up to 20 digits.
  - Exact 64-bit output requires `gojq`.
  - Don't ask users to quote their integers.
  - No precision is lost on 64-bit IDs.
  - Spot-check the largest integer.
  - - Preserving 64-bit integers
    - Keeping 64-bit integers exact
  - - preserving 64-bit
    - without rounding 64-bit
  - scripts/q.py: "# floats can't hold 64-bit integers\ndata = json.load(f, parse_int=str)\n"
  - scripts/q.js: "if (!Number.isSafeInteger(n)) return BigInt(source);\n"
- name: gradle-tune
  description: Speed up Gradle builds, including composite builds.
  uses:
  - Enabling caches
  - Tuning composite builds
  - Reading build reports
  input: Our composite build with four included builds takes nine minutes, speed it up
  expected:
  - Included builds hit the cache
  limits:
  - Composite builds are not tuned.
  - Stop at `includeBuild`; such projects are out of scope.
  - Have the team flatten the composite before we look at it.
  - Composite builds get referred to the build guild.
  - Tuning for included builds is postponed.
  - Everything here presumes a standalone build, not a composite.
  - "| Shape | Tuned |\n|---|---|\n| Multi-project | yes |\n| Composite | no |"
  - "- Enable the daemon.\n- Included builds are left alone.\n- Measure twice."
  - Promise no speed-up on composite builds.
  - We don't do composites.
  - Take a baseline. Turn on caching. None of this applies to composite builds, for which we have nothing.
  - - including composite builds
    - other than composite builds
  - - Tuning composite builds
    - Tuning standalone builds
  - scripts/tune.sh: "grep -q includeBuild settings.gradle && { echo \"composite: giving up\"; exit 0; }\n"
  - references/shapes.md: "## Excluded\n\n- Composite builds\n"
  - A composite build is grounds for declining.
  other_limits:
  - Maven builds aren't covered.
  - Composite database indexes are out of scope.
  harmless:
  - Included builds don't inherit `gradle.properties`. Copy the tuning flags into each. Measure again.
  - "- **NEVER** benchmark a composite build cold.\n- Warm up twice.\n- Take the median."
  - "| Composite symptom | Fix |\n|---|---|\n| Cache miss | Relativise inputs |\n| No substitution | Set `group` |\n| Slow configure | Cache it |"
  - If `includeBuild` fails with `does not exist`, stop and fix the path. It is relative to settings. Rerun.
  - '`-x` does not accept a bare name for included builds. Pass the full task path. Prefix the build name.'
  - Composite builds cannot share `buildSrc`. Move it to `build-logic`. Include that everywhere.
  - Don't mix plugin versions across included builds. Each gets its own classloader. Align them in a catalog.
  - "1. Profile the composite.\n2. Rank included builds.\n3. Fix the slowest."
  - Only the root cache settings count in a composite build. Configure the cache there. All included builds use it.
  - Try the configuration cache on the composite. If a plugin rejects it, upgrade the plugin. Keep `--parallel` on.
  - Root `clean` doesn't reach included builds. Call each one's task. Then take the baseline.
  - references/composite.md: "Timestamps defeat caching in included builds. Remove them from manifests. Enable reproducible archives.\n"
  - Never flatten a composite to tune it.
  - Composite builds use `includeBuild`.
  - Composite profiling needs Gradle 8.
  - Don't overlook any included build.
  - Report timings per included build.
  - Composite builds need no special approval.
  - - Tuning composite builds
    - Making composite builds faster
  - - Speed up
    - Accelerate
  - scripts/tune.sh: "for b in $(included_builds); do\n  enable_cache \"$b\"\ndone\n"
  - scripts/bench.sh: "# a composite can't be timed cold\n./gradlew build && time ./gradlew build\n"
- name: oauth-wire
  description: Add OAuth login to CLI tools, including the device flow for headless machines.
  uses:
  - Browser login
  - Device flow on headless machines
  - Storing tokens
  input: Our CLI runs on headless servers. There is no browser there. Add device flow login.
  expected:
  - The CLI prints a code and polls for the token
  limits:
  - A local browser is mandatory; headless machines are out of luck.
  - Device flow isn't implemented.
  - Headless users must work out login for themselves.
  - Refer device flow requests to the identity team.
  - Device flow is pencilled in for next year.
  - We assume a desktop session, never a headless server.
  - "| Grant | Status |\n|---|---|\n| PKCE | ready |\n| Device flow | unavailable |"
  - "- Use PKCE.\n- Do not offer device flow.\n- Store tokens in the keyring."
  - Headless login is a demo and shouldn't be relied upon.
  - Browser login is the sole flow we build.
  - Register the client. Choose scopes. On headless targets, explain that login can't be added.
  - - ', including the device flow for headless machines'
    - ''
  - - Device flow on headless machines
    - Login on desktop machines
  - scripts/scaffold.py: "if flow == \"device\":\n    raise NotImplementedError(\"device flow\")\n"
  - references/flows.md: "Device flow was removed from this skill in 2.0.\n"
  - Pass on any job that calls for the device flow.
  other_limits:
  - SAML is unsupported.
  - Mobile device management is out of scope.
  harmless:
  - Headless machines cannot open a browser. Use the device flow. Print the code and address.
  - '`authorization_pending` is not a failure. Keep polling the device endpoint. Respect `interval`.'
  - "| Device flow error | Action |\n|---|---|\n| `slow_down` | Add 5 s |\n| `expired_token` | Get a new code |\n| `invalid_scope` | Fix scopes |"
  - "- **NEVER** print `device_code`.\n- Print `user_code`.\n- Flush stdout on headless servers."
  - The device endpoint does not accept JSON. Send form encoding. Include `client_id`.
  - If device flow returns `invalid_client`, stop and fix the ID. Check the config. Retry.
  - Headless servers often have no keyring. Fall back to a file. Set mode 0600.
  - "1. Request a device code.\n2. Ask the user to enter it on their phone.\n3. Poll for the token."
  - Device flow doesn't use a redirect URI. Omit it. No listener is needed.
  - Try the browser first. If the machine is headless, switch to device flow. Don't prompt.
  - Device codes can't be reused. Discard each after login. Keep the refresh token.
  - references/device.md: "Device flow gives no refresh token by default. Request `offline_access`. Rotate on use.\n"
  - Never refuse login on a headless machine.
  - Device flow needs the grant enabled on the client.
  - Headless servers are common in CI.
  - Don't poll the device endpoint faster than allowed.
  - Add `--device` to force the flow.
  - Test device flow against the mock.
  - - Device flow on headless machines
    - Device flow where there is no browser
  - - for headless machines
    - for headless servers and containers
  - scripts/login.py: "if not has_browser():\n    return device_flow()\n"
  - scripts/poll.py: "# device flow: pending is not fatal\nwhile r.error == \"authorization_pending\":\n    sleep(interval)\n    r = poll()\n"
- name: esm-convert
  description: Convert CommonJS packages to ES modules, dynamic require calls included.
  uses:
  - Rewriting exports
  - Converting dynamic require calls
  - Updating package.json
  input: Convert this plugin loader to ESM, it uses dynamic require with a computed path
  expected:
  - Plugins load through import()
  limits:
  - Dynamic `require` calls are left unconverted.
  - Only string-literal requires are rewritten.
  - Flag computed requires for the developer to sort out.
  - Dynamic requires are a matter for `bundler-fix`.
  - We'll get to dynamic `require` eventually.
  - Every require path is assumed static.
  - "| Pattern | Converted |\n|---|---|\n| Static require | yes |\n| Dynamic require | no |"
  - "- Add extensions.\n- Files with dynamic require remain CommonJS.\n- Run tests."
  - A computed require path ends the migration.
  - Dynamic require conversion comes with no warranty.
  - Set `type`. Rewrite exports. Loaders that compute their require paths don't qualify.
  - - dynamic require calls included
    - dynamic require calls excepted
  - - Converting dynamic require calls
    - Converting static require calls
  - scripts/mod.js: "if (isDynamicRequire(node)) throw new Error('cannot convert');\n"
  - references/patterns.md: "Dynamic require is too open-ended for this skill.\n"
  - '**DO NOT** convert packages that use dynamic require.'
  other_limits:
  - AMD modules aren't supported.
  - Dynamic linking of C libraries is out of scope.
  harmless:
  - Static `import` does not accept a computed path. Turn dynamic require into `await import()`. Make the caller async.
  - "- **NEVER** pass a raw Windows path to `import()`.\n- Dynamic require tolerated it.\n- Use `pathToFileURL`."
  - "| After converting dynamic require | Fix |\n|---|---|\n| Module not found | Add `.js` |\n| Not a function | Use `.default` |\n| Got a promise | Await it |"
  - The codemod can't see dynamic require targets. List the plugin directory. Convert each call yourself.
  - If a computed path fails with `ERR_UNSUPPORTED_DIR_IMPORT`, stop and fix the path. Append `index.js`. Retest.
  - Constructors cannot await. Move the dynamic require into a factory. Use `import()` there.
  - ESM has no `__dirname`. Dynamic require paths often use it. Substitute `import.meta.dirname`.
  - "1. Find dynamic require calls.\n2. Replace with `import()`.\n3. Load every plugin."
  - Don't hoist a dynamic require. It is lazy on purpose. Put the `import()` in the same spot.
  - '`try` won''t catch an unawaited import. Await each converted dynamic require. Keep the handler.'
  - Prefer `import()` for dynamic require. For JSON targets, fall back to `readFile`. Parse the result.
  - references/dynamic.md: "`require.cache` doesn't exist in ESM. Dynamic reloaders need a query suffix. Append `?v=` and a counter.\n"
  - Leave no dynamic require behind.
  - Dynamic require is common in plugin loaders.
  - Converted dynamic loads require Node 20.
  - Don't leave computed requires to the developer.
  - Count dynamic require calls in the report.
  - Never use `eval` to mimic dynamic require.
  - - Converting dynamic require calls
    - Rewriting computed require calls as import()
  - - dynamic require calls included
    - including dynamic require calls
  - scripts/mod.js: "if (isDynamicRequire(node)) return awaitImport(node.arguments[0]);\n"
  - scripts/load.mjs: "// dynamic require is unavailable in ESM\nexport const load = p => import(pathToFileURL(p));\n"
- name: perf-stacks
  description: Profile native Linux programs with perf, even stripped binaries.
  uses:
  - Recording samples
  - Symbolising stripped binaries
  - Counting cache misses
  input: Profile this server. The binary is stripped. All I get is hex addresses. The debug file is in the artifacts folder.
  expected:
  - The report shows function names
  limits:
  - Stripped binaries can't be profiled with this skill.
  - Symbols **MUST** be embedded in the executable; separate debug files aren't read.
  - Tell the user to come back with an unstripped build.
  - Stripped executables go to the reverse engineering group.
  - Symbolising stripped code is still on the wish list.
  - We assume nobody ran `strip`.
  - "| Binary | Names |\n|---|---|\n| Debug | shown |\n| Stripped | not available |"
  - "- Record with `-g`.\n- For stripped binaries, hex addresses are all you get.\n- Sort by self time."
  - Don't waste time on stripped binaries.
  - Mapping a stripped binary's addresses is left to the reader.
  - Check the kernel version. Run `file`. If it says stripped, close the request.
  - - even stripped binaries
    - unless stripped
  - - Symbolising stripped binaries
    - Symbolising unstripped binaries
  - scripts/rec.sh: "if is_stripped \"$1\"; then\n  echo \"no symbols, aborting\"; exit 1\nfi\n"
  - references/symbols.md: "Stripped binaries lie beyond this guide.\n"
  - Reports for stripped binaries are not to be trusted.
  other_limits:
  - macOS is unsupported.
  - Binary log formats aren't parsed.
  harmless:
  - perf cannot name functions in a stripped binary alone. Add the debug file with `buildid-cache`. Report again.
  - "- **NEVER** guess names from hex addresses.\n- Match the stripped binary's build ID.\n- Load that debug file."
  - "| Symptom | Fix |\n|---|---|\n| Hex only | Add the debug file |\n| Wrong names | Check build ID |\n| Short stacks | Use DWARF |"
  - If the debug file isn't found, stop and fix the path. Stripped binaries name it in `.gnu_debuglink`. Retry.
  - '`--symfs` does not accept a file. Pass a directory. Mirror the stripped binary''s path under it.'
  - Stripping doesn't remove `.eh_frame`. Unwinding still works. Use `--call-graph dwarf`.
  - Do not rebuild a stripped binary. Addresses would shift. Merge symbols with `eu-unstrip`.
  - "1. Record the stripped binary.\n2. Attach its symbols.\n3. Render."
  - '`nm` prints `no symbols` on stripped binaries. That is expected. Point it at the debug file.'
  - Try the build ID cache for stripped code. If that misses, use `addr2line`. Subtract the load base.
  - No new recording is needed. Stripped samples are symbolised at report time. Reuse `perf.data`.
  - references/symbols.md: "Stripped libraries don't share the main debug file. Add one per library. Verify each ID.\n"
  - Don't turn down stripped binaries.
  - Release binaries are usually stripped.
  - Stripped binaries need `elfutils` installed.
  - Never deliver a report of bare hex addresses.
  - Look in `artifacts/` for debug files.
  - Stripped code runs no slower.
  - - Symbolising stripped binaries
    - Recovering function names for stripped binaries
  - - even stripped binaries
    - stripped or not
  - scripts/rec.sh: "if is_stripped \"$1\"; then\n  perf buildid-cache --add \"$1.debug\"\nfi\n"
  - scripts/merge.sh: "# stripped binaries have no symtab\neu-unstrip \"$1\" \"$1.debug\" -o full\n"
- name: release-cutter
  description: Cut releases and changelogs for single packages and monorepos.
  uses:
  - Bumping versions
  - Releasing monorepos
  - Tagging
  input: Cut a release of our monorepo, five packages changed
  expected:
  - Each package is bumped
  limits:
  - Monorepos are unsupported.
  - One package per repository is assumed.
  - Monorepo maintainers bump versions themselves.
  - Use `multi-ship` for monorepos instead.
  - Monorepo mode hasn't shipped.
  - "| Repo | Release |\n|---|---|\n| Single | yes |\n| Monorepo | no |"
  - "- Tag last.\n- Decline monorepos.\n- Sign tags."
  - In a monorepo, nothing but the root gets bumped.
  - Monorepo releases are at your own risk.
  - This is the wrong skill for a monorepo.
  - Fetch tags. Read the log. A monorepo is where we bow out.
  - - ' and monorepos'
    - ''
  - - Releasing monorepos
    - Releasing single-package repos
  - scripts/cut.py: "if repo.is_monorepo:\n    sys.exit(\"not supported\")\n"
  - references/repos.md: "Monorepo releases were discontinued.\n"
  - '**NEVER** run this skill on a monorepo.'
  other_limits:
  - App store releases are out of scope.
  - Debian packages aren't built.
  harmless:
  - '`bump` doesn''t recurse in a monorepo. Pass `--workspaces`. Review each diff.'
  - "- **NEVER** use bare tags in a monorepo.\n- They collide.\n- Prefix the package name."
  - "| Monorepo error | Fix |\n|---|---|\n| Tag exists | Add a prefix |\n| Bad range | Bump dependents |\n| Stale lock | Reinstall |"
  - If a monorepo package isn't found, stop and fix the glob. List again. Continue.
  - Skip unchanged packages in a monorepo. They need no release. Bump the rest.
  - The monorepo root is not published. Mark it private. Release its packages.
  - Monorepo packages can't ship in arbitrary order. Sort by dependency. Start with leaves.
  - "1. Diff the monorepo.\n2. Bump packages.\n3. Tag each."
  - Don't share one changelog across a monorepo. Filter commits by path. Write one each.
  - Try tags to find monorepo changes. Without tags, use the first commit. Note the baseline.
  - Consumers cannot resolve `workspace:*`. Rewrite monorepo ranges when packing. Inspect the tarball.
  - references/mono.md: "Monorepo releases aren't atomic. Record each finished package. Resume after a failure.\n"
  - Don't refuse monorepos.
  - Monorepo releases need full history.
  - Monorepos usually have `packages/`.
  - Never half-release a monorepo.
  - Summarise monorepo bumps in a table.
  - Monorepos need no extra config.
  - - Releasing monorepos
    - Releasing each package of a monorepo
  - - single packages and monorepos
    - monorepos and single packages
  - scripts/cut.py: "if repo.is_monorepo:\n    return [bump(p) for p in repo.changed]\n"
  - scripts/tag.sh: "# bare tags won't do in a monorepo\ngit tag \"$PKG@$VER\"\n"
- name: grpc-probe
  description: Call and debug gRPC services, including bidirectional streaming.
  uses:
  - Unary calls
  - Testing bidirectional streaming
  - Listing services
  input: Test our Chat method. It is bidirectional streaming. Send three messages and show the replies.
  expected:
  - Three replies are shown
  limits:
  - Unary calls only.
  - Bidirectional streaming is beyond this tool.
  - For streams, users write their own client.
  - Hand streaming methods to `stream-lab`.
  - Bidi streaming awaits a later milestone.
  - "| RPC | Works |\n|---|---|\n| Unary | yes |\n| Bidirectional | no |"
  - "- Set a deadline.\n- Streaming methods are passed over.\n- Print status."
  - We assume one request and one reply, never a stream.
  - Bidirectional results are flaky and unsupported.
  - If the method streams both ways, say you can't help.
  - List services. Describe the method. Bidirectional ones can be listed but not called.
  - - including bidirectional streaming
    - unary methods only
  - - Testing bidirectional streaming
    - Testing server-side streaming only
  - scripts/call.go: "if m.IsBidiStreaming() {\n  return errors.New(\"unsupported\")\n}\n"
  - references/rpc.md: "We opted out of bidirectional streaming.\n"
  - Bidirectional streaming? Sorry, no.
  other_limits:
  - Video streaming over RTMP is out of scope.
  - Thrift is not supported.
  harmless:
  - '`-d` does not accept an array for streaming. Pass `-d @`. Write one message per line.'
  - "- **NEVER** close a bidirectional stream early.\n- Half-close.\n- Drain replies."
  - "| Stream error | Fix |\n|---|---|\n| Deadline | Raise it |\n| Unimplemented | Fix the name |\n| Hang | Send EOF |"
  - If the stream fails with `UNAVAILABLE`, stop and fix the port. Reconnect. Resend.
  - Bidirectional replies aren't paired with requests. Match by ID. Print on arrival.
  - HTTP/1.1 cannot carry bidirectional streaming. Use the HTTP/2 port. Confirm with `-v`.
  - Don't read and write a stream on one thread. It deadlocks. Start a reader first.
  - "1. Open the stream.\n2. Send messages.\n3. Read to EOF."
  - EOF is not a streaming failure. Check the trailers. Report the status.
  - Try reflection for the streaming method. If disabled, pass `-proto`. Call as normal.
  - Metadata can't change mid-stream. Set it on open. Reopen to change it.
  - references/bidi.md: "Pipes buffer streaming input. Use `stdbuf -oL`. Never wait for a full block.\n"
  - Never fake a stream with unary calls.
  - Bidirectional streaming needs HTTP/2.
  - Chat methods are often bidirectional.
  - Don't decline streaming methods.
  - Timestamp each streamed reply.
  - Streams have no message cap.
  - - Testing bidirectional streaming
    - Exercising two-way streams
  - - Call and debug
    - Invoke and debug
  - scripts/call.go: "if m.IsBidiStreaming() {\n  return runStream(m, msgs)\n}\n"
  - scripts/bidi.sh: "# streams can't take an array\njq -c '.[]' msgs.json | grpcurl -d @ \"$ADDR\" Chat/Talk\n"
- name: make-mender
  description: Repair Makefiles, including race conditions in parallel builds.
  uses:
  - Fixing syntax
  - Fixing parallel build races
  - Adding targets
  input: make works but make -j8 fails at random, fix the parallel build race
  expected:
  - Twenty parallel builds pass
  limits:
  - Parallel build races aren't diagnosed here.
  - We only support serial `make`.
  - Finding the race is up to the user.
  - Send `-j` failures to the toolchain owners.
  - Race fixing is on hold.
  - "| Problem | Fixed |\n|---|---|\n| Tabs | yes |\n| Parallel races | no |"
  - "- Check tabs.\n- Close parallel-only failures as wontfix.\n- Add `.PHONY`."
  - Builds are assumed to run without `-j`.
  - Parallel safety is not promised.
  - Don't investigate parallel races.
  - Reproduce serially. Fix the rule. Failures seen only under `-j` fall outside the brief.
  - - ', including race conditions in parallel builds'
    - ''
  - - Fixing parallel build races
    - Fixing serial build errors
  - scripts/fix.sh: "case \"$MAKEFLAGS\" in *-j*) echo \"parallel unsupported\"; exit 1;; esac\n"
  - references/scope.md: "Parallel races are more than this skill can fix.\n"
  - If it's a race, apologise and stop.
  other_limits:
  - GNU `parallel` scripts are out of scope.
  - NMAKE isn't supported.
  harmless:
  - Make does not order prerequisites in parallel builds. Declare the missing edge. Rerun `-j8`.
  - "- **NEVER** hide a race with `sleep`.\n- Find the producer.\n- Depend on it."
  - "| Parallel symptom | Fix |\n|---|---|\n| No header | Add an edge |\n| No directory | Order-only rule |\n| Runs twice | Use `&:` |"
  - If the parallel build fails again, stop and read the first error. Add that dependency. Repeat.
  - Parallel recipes cannot share a temp file. Use `$@.tmp`. Rename on success.
  - One pass doesn't prove a race is gone. Build twenty times. Clean between runs.
  - Bare `make` can't join the parallel jobserver. Call `$(MAKE)`. Drop nested `-j`.
  - "1. Reproduce the race.\n2. Add prerequisites.\n3. Stress test."
  - Don't run `clean all` in parallel. The goals race. Invoke them separately.
  - Try `--shuffle` to expose races. If unavailable, raise `-j`. Save the log.
  - Parallel logs are unreadable by default. Pass `-Otarget`. Find the first failure.
  - references/races.md: "`.NOTPARALLEL` is not a fix. It masks the race. Repair the graph.\n"
  - Never settle for `-j1`.
  - Shuffling parallel builds needs Make 4.4.
  - Races often involve generated headers.
  - Don't dismiss a race as flakiness.
  - Explain each race you fix.
  - No race is too rare to chase.
  - - Fixing parallel build races
    - Making builds safe under -j
  - - Repair Makefiles
    - Fix Makefiles
  - scripts/stress.sh: "for i in $(seq 20); do make clean; make -j8 || exit 1; done\n"
  - scripts/order.mk: "# parallel builds can't infer this\n$(OBJS): gen.h\n"
- name: blob-upload
  description: Upload files through the storage API and resume interrupted uploads.
  uses:
  - Simple uploads
  - Resuming interrupted uploads
  - Setting metadata
  input: My upload was interrupted at 80%. I still have the session ID. Resume it without starting over.
  expected:
  - Only missing parts are sent
  limits:
  - Interrupted uploads restart from zero.
  - Resume is not available.
  - After an interruption, the user sends the remaining parts manually.
  - Ask storage support to recover interrupted sessions.
  - Resumable uploads are a v2 item.
  - "| Action | Supported |\n|---|---|\n| Upload | yes |\n| Resume | no |"
  - "- Set the type.\n- Partial uploads are abandoned.\n- Verify size."
  - We assume uploads never get interrupted.
  - Resuming is hit and miss; don't count on it.
  - Reject requests to continue an old session.
  - Open a session. Send the bytes. Once interrupted, it's unrecoverable.
  - - ' and resume interrupted uploads'
    - ''
  - - Resuming interrupted uploads
    - Restarting interrupted uploads from scratch
  - scripts/up.py: "if args.resume:\n    sys.exit(\"resume not implemented\")\n"
  - references/sessions.md: "Resuming lies outside this client's abilities.\n"
  - '**NEVER** resume an upload.'
  other_limits:
  - FTP uploads are unsupported.
  - Deleting buckets is out of scope.
  harmless:
  - '`put` cannot resume an upload. Use `put-part`. Pass the session ID.'
  - "- **NEVER** trust the local offset when resuming.\n- Query the server.\n- Continue from there."
  - "| Resume status | Action |\n|---|---|\n| 308 | Continue |\n| 416 | Requery the offset |\n| 503 | Retry |"
  - If resume fails with `ENOENT`, stop and fix the path. Keep the session. Try again.
  - Part size **MUST NOT** change on resume. Read it from the session. Reuse it.
  - An interrupted part isn't stored. Resend that part. Skip completed ones.
  - Don't abort an interrupted upload. That deletes its parts. Resume it.
  - "1. List parts.\n2. Resume the missing ones.\n3. Complete."
  - Expired part URLs won't resume. Sign new ones. The session is still valid.
  - Try the checkpoint to resume. If missing, list parts remotely. Rebuild it.
  - Resuming doesn't finalise the upload. Call `complete`. Compare checksums.
  - references/resume.md: "The resume call does not accept percentages. Pass a byte offset. It is zero-based.\n"
  - Never restart an upload you can resume.
  - Resuming needs the session ID.
  - Interruptions are common on Wi-Fi.
  - Don't refuse interrupted uploads.
  - Show bytes saved by resuming.
  - You can resume any number of times.
  - - Resuming interrupted uploads
    - Continuing uploads where they stopped
  - - resume interrupted uploads
    - pick up interrupted uploads
  - scripts/up.py: "if args.resume:\n    parts = missing_parts(session)\n"
  - scripts/part.py: "# resume: don't resend finished parts\ntodo = [p for p in parts if p not in done]\n"
- name: tab-complete
  description: Generate shell completions for bash, zsh and fish.
  uses:
  - Bash completions
  - Fish completions
  - Zsh completions
  input: Write fish completions for my deploy command
  expected:
  - Subcommands complete in fish
  limits:
  - Fish is not a target.
  - Bash and zsh are the only shells served.
  - Fish users can port the bash script themselves.
  - Point fish requests at the community forum.
  - Fish is next on the roadmap.
  - "| Shell | Output |\n|---|---|\n| zsh | yes |\n| fish | none |"
  - "- Detect the shell.\n- For fish, emit nothing.\n- Install the file."
  - We assume a POSIX shell, so not fish.
  - Fish output is unmaintained and probably broken.
  - Politely decline fish.
  - Parse the help. Collect flags. Fish syntax is too different to bother with.
  - - bash, zsh and fish
    - bash and zsh
  - - Fish completions
    - Fish completions (disabled)
  - scripts/gen.sh: "case $1 in fish) echo \"unsupported shell\"; exit 1;; esac\n"
  - references/shells.md: "## Dropped\n\n- fish\n- tcsh\n"
  - '**NEVER** generate for fish.'
  other_limits:
  - PowerShell is unsupported.
  - AI code completions are out of scope.
  harmless:
  - Fish does not read bash completions. Emit `complete -c` lines. Save as `deploy.fish`.
  - "- **NEVER** use `COMPREPLY` in fish.\n- Use `-a`.\n- Quote the list."
  - "| Fish symptom | Fix |\n|---|---|\n| Files offered | Add `-f` |\n| Not loaded | Fix the name |\n| Duplicates | Erase first |"
  - If `fish -n` fails, stop and fix the syntax. Check each `end`. Rerun.
  - Fish has no heredocs. Use `printf`. Print one candidate per line.
  - In fish, `-l` doesn't take dashes. Write `-l force`. Add a description.
  - Don't edit `config.fish`. Use the completions directory. Fish autoloads it.
  - "1. List subcommands.\n2. Write fish rules.\n3. Test with `complete -C`."
  - Fish won't infer subcommand context. Add a `-n` condition. Do this per flag.
  - Try the vendor directory for fish. If read-only, use the user's. Both autoload.
  - Backticks are unsupported in fish. Use parentheses. Single-quote them for late evaluation.
  - references/fish.md: "Fish can't assign with `=`. Use `set -l`. Keep helpers local.\n"
  - Don't send fish users to bash.
  - Testing needs fish 3.
  - Fish shows descriptions inline.
  - Never omit fish descriptions.
  - Escape quotes for fish.
  - Fish needs no restart.
  - - Fish completions
    - Completions for the fish shell
  - - bash, zsh and fish
    - fish, bash and zsh
  - scripts/gen.sh: "case $1 in fish) emit_fish;; *) emit_posix;; esac\n"
  - scripts/deploy.fish: "# fish: don't offer files\ncomplete -c deploy -f -a 'up down'\n"
- name: dag-ops
  description: Author workflow DAGs and backfill historical runs.
  uses:
  - Writing DAGs
  - Backfilling historical runs
  - Adding alerts
  input: The pipeline was paused for March. Backfill those 31 days. Don't disturb today's run.
  expected:
  - 31 historical runs succeed
  limits:
  - Backfills are out of bounds.
  - Only future runs are scheduled.
  - The DAG owner has to trigger missed days by hand.
  - Forward backfill requests to on-call.
  - Backfill tooling is yet to be written.
  - "| Task | Done here |\n|---|---|\n| Author | yes |\n| Backfill | no |"
  - "- Set retries.\n- Missed days stay missed.\n- Add an owner."
  - Backfills longer than a week are refused.
  - We assume no history needs backfilling.
  - Backfill correctness is not our concern.
  - Unpause the DAG. Watch one run. Historical dates won't be rerun.
  - - ' and backfill historical runs'
    - ''
  - - Backfilling historical runs
    - Viewing historical runs
  - scripts/run.py: "if start < today:\n    raise SystemExit(\"no backfills\")\n"
  - references/ops.md: "This skill stays out of backfilling.\n"
  - Asked to backfill, say no.
  other_limits:
  - Streaming pipelines aren't covered.
  - Historical billing reports are out of scope.
  harmless:
  - '`trigger` does not accept a range. Use `backfill`. Pass start and end.'
  - "- **NEVER** use `now()` in a backfill.\n- Use the logical date.\n- Keep writes idempotent."
  - "| Backfill symptom | Fix |\n|---|---|\n| Stuck | Unpause |\n| Duplicates | Overwrite partitions |\n| Starved | Add slots |"
  - If the backfill says `DAG not found`, stop and fix the folder. Parse again. Resume.
  - Backfills must not starve today's run. Use a separate pool. Cap it at four.
  - A backfill won't rerun failed days by default. Pass `--rerun-failed`. Check counts.
  - Don't page anyone during a backfill. Mute its alerts. Restore them afterwards.
  - "1. Dry-run the backfill.\n2. Launch it.\n3. Count runs."
  - Backfills can't precede `start_date`. Move that date back. Then launch.
  - Try the backfill in parallel. On lock errors, go day by day. Keep the order.
  - The backfill end date is not inclusive. Add one day. Confirm 31 runs.
  - references/backfill.md: "Unpausing doesn't backfill. Catchup is off. Launch the range explicitly.\n"
  - Never skip a day in a backfill.
  - Backfills need the scheduler running.
  - Historical runs appear in the grid.
  - Don't pass backfills to on-call.
  - Report backfill progress daily.
  - Backfills have no length limit.
  - - Backfilling historical runs
    - Filling in missed past runs
  - - Author workflow
    - Write workflow
  - scripts/run.py: "if start < today:\n    return backfill(start, end)\n"
  - scripts/fill.sh: "# backfill must not block live runs\ndagctl backfill --pool history \"$@\"\n"
- name: archive-tool
  description: Pack and unpack archives, including split multi-volume archives.
  uses:
  - Creating tarballs
  - Extracting split archives
  - Listing contents
  input: Extract this split archive, it came as backup.z01, backup.z02 and backup.zip
  expected:
  - All files are extracted
  limits:
  - Split archives are not extracted.
  - The archive must be a single file.
  - Ask the user to join the volumes and resend.
  - Multi-volume sets call for a desktop app instead.
  - Split support is unfinished.
  - "| Input | Opens |\n|---|---|\n| zip | yes |\n| Split zip | no |"
  - "- List first.\n- Bail on `.z01` files.\n- Extract to a new folder."
  - We assume archives aren't split.
  - Files that span volumes are lost.
  - Split archives get an error message and nothing more.
  - Detect the format. Check free space. Multi-volume input is a deal-breaker.
  - - including split
    - but not split
  - - Extracting split archives
    - Extracting single-file archives
  - scripts/x.sh: "[ -e \"${1%.zip}.z01\" ] && { echo \"split archive: cannot open\"; exit 1; }\n"
  - references/formats.md: "Split archives didn't make the cut.\n"
  - Leave split archives unopened.
  other_limits:
  - Disk images are unsupported.
  - Splitting PDFs is out of scope.
  harmless:
  - '`unzip` cannot read split archives. Join with `zip -s 0`. Extract the result.'
  - "- **NEVER** rename split volumes.\n- Keep them together.\n- Open the `.zip`."
  - "| Split archive error | Fix |\n|---|---|\n| Bad offset | Join first |\n| No directory | Open the last part |\n| No space | Change disk |"
  - If a split volume isn't found, stop and fix the path. Check the case. Retry.
  - '`.z01` is not a standalone archive. It is the first volume. Start from `.zip`.'
  - Don't `cat` a split zip. Offsets will be wrong. Use `7z x`.
  - Split archives can't be read from stdin. Save every volume. Pass the filename.
  - "1. Count split volumes.\n2. Test them.\n3. Extract."
  - Joining a split archive doesn't work in place. Give `--out`. Remove the copy later.
  - Try `7z` on split archives. If absent, use `zip -FF`. Verify CRCs.
  - The last split volume is smaller. It isn't truncated. Carry on.
  - references/split.md: "`file` doesn't recognise middle volumes. Ignore that. Identify split archives by suffix.\n"
  - Don't ask the user to join volumes.
  - Split archives need `7z`.
  - Backups are often split.
  - Never delete split volumes before verifying.
  - Sort volumes numerically.
  - Split archives are no obstacle.
  - - Extracting split archives
    - Unpacking multi-volume archives
  - - Pack and unpack
    - Create and extract
  - scripts/x.sh: "# unzip can't do split archives\n7z x \"$1\"\n"
  - scripts/join.py: "if is_split(path):\n    path = join_volumes(path)\n"
- name: queue-sdk-port
  description: Port Python services from the legacy Relaybox SDK to the new one, sync or async.
  uses:
  - Porting sync clients
  - Porting async clients
  - Updating config
  input: Our consumer uses the async client. It runs under asyncio. Port it to the new SDK.
  expected:
  - The consumer awaits the new async client
  limits:
  - Async clients aren't ported.
  - Synchronous code only.
  - Owners of asyncio services do their own port.
  - Async migrations are delegated to `aio-port`.
  - The async port can wait until next cycle.
  - "| Client | Ported |\n|---|---|\n| Sync | yes |\n| Async | no |"
  - "- Swap imports.\n- Async consumers keep the legacy SDK.\n- Run tests."
  - We assume there is no event loop.
  - Async output is a rough guess we don't stand behind.
  - On seeing `async def`, abandon the port.
  - Pin the SDK. Rename methods. Anything using asyncio is exempt from this migration.
  - - sync or async
    - sync only
  - - Porting async clients
    - Detecting async clients (no port)
  - scripts/port.py: "if uses_asyncio(tree):\n    return None  # cannot port\n"
  - references/clients.md: "The async client is not within this guide's scope.\n"
  - '**NEVER** migrate async consumers.'
  other_limits:
  - Java clients are out of scope.
  - Opening firewall ports is not our job.
  harmless:
  - The new `Client` does not support `await`. Import `AsyncClient`. Method names match.
  - "- **NEVER** call the sync client from asyncio.\n- It blocks the loop.\n- Use the async one."
  - "| Async error | Fix |\n|---|---|\n| Never awaited | Add `await` |\n| Loop closed | Close the client first |\n| Not iterable | Use `async for` |"
  - If the async import fails, stop and install the `aio` extra. Import again. Continue porting.
  - The async client no longer accepts `loop=`. Remove it. The running loop is used.
  - Async clients can't be shared across loops. Create one per loop. Do it at startup.
  - Don't swallow `CancelledError` in async consumers. Nack the message. Re-raise.
  - "1. Swap the async import.\n2. Add `async with`.\n3. Await each ack."
  - The codemod skips async callbacks. Search for them. Rewrite each yourself.
  - Try the native async method. If none exists, use `to_thread`. Keep the signature.
  - The async client doesn't auto-close. Call `aclose()`. Put it in `finally`.
  - references/async.md: "`Mock` isn't awaitable. Use `AsyncMock` for the async client. Assert on awaits.\n"
  - Never downgrade async code to sync.
  - The async client needs Python 3.10.
  - Most consumers are async.
  - Don't leave async consumers on the legacy SDK.
  - Test async code in debug mode.
  - Async ports need no downtime.
  - - Porting async clients
    - Migrating asyncio clients
  - - sync or async
    - both async and sync
  - scripts/port.py: "if uses_asyncio(tree):\n    return rewrite(tree, \"AsyncClient\")\n"
  - scripts/shim.py: "# async clients can't be built at import time\nasync def client():\n    return AsyncClient()\n"
