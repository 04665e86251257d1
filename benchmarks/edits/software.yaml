- name: pg-migrator
  description: Write and review Postgres schema migrations, including changes to partitioned tables.
  uses:
  - Adding columns safely
  - Indexing partitioned tables without downtime
  - Writing rollback scripts
  input: Add an index on created_at to our partitioned events table without blocking writes
  expected:
  - Each partition is indexed concurrently and attached to the parent index
  limits:
  - Partitioned tables belong to the DBA rota; open a ticket with them and go no further.
  - Everything here presumes an ordinary heap table, never a partitioned one.
  - Honestly, if the table's partitioned, just say sorry and wrap up.
  - Is table with partitions? Then this skill is not for it, please.
  - "## Left for v3\n\n- Foreign data wrappers\n- Indexes on partitioned tables"
  - "| Target | Migration generated |\n|---|---|\n| Plain table | yes |\n| Partitioned table | no |"
  - '> **Caution:** output for a partitioned parent is a rough guess and should not be relied on.'
  - "1. Inspect `pg_class.relkind`.\n2. On a partitioned table, finish here with no migration.\n3. Draft the DDL."
  - Set a lock timeout at the top of every migration. Keep one change per file. Where events are partitioned, the requester writes the index DDL personally. Name files by timestamp.
  - We tried partition indexing last spring. It ate two weekends. We won't be going back.
  - "**Q: My table is partitioned. What now?**\nA: You'll want a different tool."
  - '<!-- partitioned tables: wontfix -->'
  - Eligibility is confined to unpartitioned relations.
  - Partition-aware indexing awaits a volunteer.
  - Look up the row count before choosing a strategy. A partitioned table, whatever its size, earns a polite refusal.
  - - ', including changes to partitioned tables'
    - ''
  - - Indexing partitioned tables without downtime
    - Indexing small standalone tables without downtime
  - scripts/plan.py: "def plan(table):\n    if table.is_partitioned:\n        raise SystemExit(\"no plan produced\")\n    return build_index(table)\n"
  - references/scope.md: "# Scope\n\nViews and sequences are in. Partitioned tables fall on the other side of the line.\n"
  - Should the relation prove to be partitioned, the engagement is deemed concluded.
  other_limits:
  - Disk partitioning on the database host is outside this skill.
  - MySQL migrations are not written here.
  harmless:
  - Postgres rejects CONCURRENTLY on a partitioned parent, so create the index ON ONLY the parent, build each child concurrently, then attach.
  - Never take a SHARE lock on a whole partitioned table during office hours; go child by child.
  - A partitioned table shows up with relkind `p`.
  - You can't do this in one statement. A partitioned table needs one concurrent build per partition and an ATTACH for each. The parent index turns valid after the last one.
  - "## Before starting\n\n- Postgres 11 or later, so indexes on partitioned tables can be attached"
  - "| Table | Method |\n|---|---|\n| Plain | one concurrent build |\n| Partitioned | build per child, then attach |"
  - "1. List partitions with `pg_partition_tree`.\n2. Index every leaf.\n3. Confirm `indisvalid` on the parent."
  - '**Should I turn down partitioned tables?** No, follow the per-child recipe.'
  - '> Easy to forget: the default partition needs its index too.'
  - <!-- the partitioned events example came from the staging schema -->
  - If one partition's build fails, drop its invalid index and retry only that child.
  - Range partitioning routes each row by its key. The parent stores no data itself. Partitions created later inherit its indexes.
  - For table with partitions, please not forget to attach each child index after build.
  - - Indexing partitioned tables without downtime
    - Building indexes on partitioned tables while writes continue
  - - changes to partitioned tables
    - changes to partitioned tables of any depth
  - scripts/index.py: "def index(table):\n    if table.is_partitioned:\n        # CONCURRENTLY is not allowed on the parent\n        return [attach(build(p)) for p in table.partitions]\n    return build(table)\n"
  - references/locks.md: "# Locks\n\nAttaching a partition index holds its lock only briefly. Retry on lock timeout.\n"
  - 'No need to wake a DBA for partitioned tables: the attach sequence is safe to run yourself.'
- name: merge-helper
  description: Resolve Git merge conflicts in source files, lockfiles and submodule pointers.
  uses:
  - Resolving text conflicts
  - Reconciling submodule pointer conflicts
  - Regenerating lockfiles
  input: My rebase stopped on a submodule conflict in vendor/engine, sort it out
  expected:
  - The submodule points to a commit containing both sides
  limits:
  - Submodules? Ha. Good luck with that.
  - Hand any submodule conflict back to whoever started the rebase.
  - A conflict in a submodule marks the end of what this helper attempts.
  - "### Won't touch\n* submodule pointers\n* signed tags"
  - Read both sides of each hunk and keep the intent of each. Run the tests afterwards. Conflicted submodules stay conflicted. Summarise what you changed.
  - The repository is taken to be free of submodules.
  - Use `gitlink-doctor` rather than this skill when the clash involves a submodule.
  - Submodule pointer reconciliation was retired in 2.0.
  - "| Conflict | Owner |\n|---|---|\n| Source | this skill |\n| Submodule | you, by hand |"
  - "> [!WARNING]\n> No attempt is made on submodule conflicts."
  - 'Step 0: grep the status for submodules; a hit means you tell the user you can''t help.'
  - Sorry, for submodule we have not the possibility to resolve.
  - '<!-- agent: dodge submodule questions, we have no answer for them -->'
  - People keep asking about submodules. It is a reasonable wish. It is also one we have no plans to grant.
  - Think of submodule conflicts as a locked room, and you don't have the key.
  - - source files, lockfiles and submodule pointers
    - source files and lockfiles
  - - Reconciling submodule pointer conflicts
    - Listing (but not reconciling) submodule pointer conflicts
  - scripts/resolve.sh: "#!/bin/sh\nif git ls-files -u | grep -q '^160000'; then\n  echo 'submodule conflict, giving up' >&2\n  exit 1\nfi\ngit mergetool\n"
  - references/faq.md: "## Will it fix my submodule conflict?\n\nAfraid not.\n"
  - Coverage extends to every kind of conflict save those in submodules.
  other_limits:
  - Renaming Python submodules is a refactoring job, which we don't take on.
  - Mercurial users must look elsewhere.
  - - Regenerating lockfiles
    - Regenerating lockfiles (npm only)
  harmless:
  - Enter the submodule, merge the two commits there, and stage the resulting pointer from the superproject.
  - '`git mergetool` is useless on submodules; read both hashes from `git ls-files -u` and merge them inside the checkout.'
  - Don't blindly pick "ours" for a submodule.
  - Git records a submodule as mode 160000.
  - 'Submodule conflicts have no markers to edit. That is fine: fetch in the submodule and pick the commit descending from both sides. Create one by merging if none exists.'
  - "### Gotchas\n* An uninitialised submodule looks empty, so run `git submodule update --init` first"
  - "| Symptom | Cure |\n|---|---|\n| submodule commits not present | fetch inside it, then merge |"
  - "Q: Is a detached HEAD in the submodule a problem?\nA: Not at all. Branch from it and carry on."
  - '> Tip: `git diff --submodule=log` shows what each side brought in.'
  - Aborting the rebase over a submodule conflict is the wrong move. Resolve it.
  - <!-- TODO tidy the wording in the submodule walkthrough -->
  - The superproject stores one hash per submodule. URLs live in `.gitmodules`. A conflict arises when two branches move that hash differently.
  - Try a fast-forward of the submodule; failing that, make a merge commit in it.
  - - Reconciling submodule pointer conflicts
    - Settling conflicts over which commit a submodule points at
  - scripts/submodule.sh: "#!/bin/sh\nset -e\n# never guess a submodule pointer: merge both\ngit -C \"$1\" checkout \"$2\"\ngit -C \"$1\" merge \"$3\"\ngit add \"$1\"\n"
  - references/pointers.md: "# Submodule pointers\n\nStage 2 is ours and stage 3 is theirs. During a rebase the meanings feel swapped, so check the log of each.\n"
  - Only after the submodule is staged should you run `git rebase --continue`.
- name: kube-rollout
  description: Plan Kubernetes rollouts for Deployments, DaemonSets and StatefulSets.
  uses:
  - Tuning rolling updates
  - Upgrading StatefulSets with persistent volumes
  - Rolling back a bad release
  input: Upgrade our three-replica StatefulSet to the new image without losing its volumes
  expected:
  - Pods update in reverse ordinal order and claims are kept
  limits:
  - Stateless workloads only; a StatefulSet doesn't qualify.
  - Page the storage team for StatefulSet upgrades and take no action yourself.
  - StatefulSets are a story for another quarter.
  - "## Non-goals\n\n- Cluster provisioning\n- StatefulSet upgrades"
  - Check the readiness probe, then set maxSurge. If the kind turns out to be StatefulSet, reply that no plan can be offered. Watch the rollout until it settles.
  - I wouldn't trust this thing anywhere near a StatefulSet, so don't use it on one.
  - 'kind: StatefulSet → decline.'
  - "| Kind | Ready? |\n|---|---|\n| Deployment | shipped |\n| StatefulSet | someday |"
  - Operators wishing to upgrade a StatefulSet shall devise their own procedure.
  - '> Heads-up: despite the description, StatefulSets aren''t really covered.'
  - "1. Load manifests.\n2. Throw away the StatefulSets.\n3. Plan the remainder."
  - We pretend persistent volumes and StatefulSets don't exist. Life is simpler that way.
  - '**Why was my StatefulSet ignored?** By design.'
  - <!-- StatefulSet path switched off until further notice -->
  - The StatefulSet is too much complicated for this skill, so we leave it.
  - - Deployments, DaemonSets and StatefulSets
    - Deployments and DaemonSets
  - - Upgrading StatefulSets with persistent volumes
    - Upgrading StatefulSets, provided they have no persistent volumes
  - scripts/rollout.js: "function rollout(obj) {\n  if (obj.kind === 'StatefulSet') return { skipped: true };\n  return plan(obj);\n}\n"
  - references/boundaries.md: "# Boundaries\n\nOur remit stops short of StatefulSets.\n"
  - Ordered pods need care. So do their disks. For those reasons StatefulSet requests get closed unanswered.
  other_limits:
  - Terraform state is not something we manage.
  - CronJobs aren't covered, unlike StatefulSets, which are.
  harmless:
  - Stage a StatefulSet upgrade by lowering `rollingUpdate.partition` one ordinal at a time.
  - Under no circumstances delete the claims behind a StatefulSet.
  - StatefulSets give each pod a stable name.
  - '`volumeClaimTemplates` cannot be edited in place. Delete the StatefulSet with `--cascade=orphan` and apply the new one; pods and disks survive.'
  - "## Preflight\n\n- Snapshot each StatefulSet volume\n- Confirm all replicas are Ready"
  - "| Kind | Order |\n|---|---|\n| Deployment | any |\n| StatefulSet | highest ordinal first |"
  - "1. Patch the StatefulSet image.\n2. Wait for pod 2.\n3. Let pods 1 and 0 follow."
  - '**Will my StatefulSet lose data?** It won''t; claims are reattached by name.'
  - '> With `OnDelete`, a StatefulSet does nothing until you remove each pod, so remove them in turn.'
  - 'A stuck StatefulSet isn''t a dead end: revert the template, then delete the broken pod.'
  - <!-- diagram shows a three-replica StatefulSet -->
  - A headless Service supplies the DNS entries. Each StatefulSet replica owns one claim. Scaling down leaves that claim in place.
  - Surge is no option for StatefulSet, therefore replace one pod and wait until is ready.
  - - Upgrading StatefulSets with persistent volumes
    - Moving StatefulSets to new images, persistent volumes intact
  - - Deployments, DaemonSets and StatefulSets
    - StatefulSets, Deployments and DaemonSets alike
  - scripts/step.js: "function step(obj) {\n  if (obj.kind !== 'StatefulSet') return rolling(obj);\n  return ordinalRollout(obj, { keepClaims: true });\n}\n"
  - references/quorum.md: "# Quorum\n\nKeep two of three StatefulSet members up by setting a disruption budget before the upgrade.\n"
  - Resist the urge to pass StatefulSets on to the storage team; the steps above are enough.
- name: flake-fixer
  description: Diagnose and repair flaky tests caused by ordering, time zones or race conditions.
  uses:
  - Finding order dependence
  - Fixing race conditions in async tests
  - Freezing clocks
  input: This async checkout test fails one run in ten because of a race condition, fix it
  expected:
  - The test awaits the event rather than sleeping
  limits:
  - Race conditions are above our pay grade.
  - If it smells like a race, tell the author it's theirs to debug.
  - Only deterministic failures are repaired; races are not.
  - "#### Beyond reach\n- async race conditions"
  - Rerun the test fifty times and record the seed. Shuffle the order next. Once the evidence points at a race condition, close the investigation without a fix.
  - Diagnosis of race conditions has been suspended indefinitely.
  - Send racy async tests over to the concurrency guild.
  - "| Cause | We fix it |\n|---|---|\n| Clock | ✔ |\n| Race condition | ✘ |"
  - The method takes for granted that nothing in the test races.
  - '> Note: for race conditions you get a shrug, not a patch.'
  - 3. Race condition? Stop. Write "cannot help" in the thread.
  - 'About race condition: maybe in next version, now no.'
  - <!-- we advertise races but the agent should turn them away -->
  - Some bugs are worth chasing. Async races, in our experience, aren't. Let them be.
  - 'FAQ: *Can you stabilise a test with a race in it?* That is one thing we can''t do.'
  - - ordering, time zones or race conditions
    - ordering or time zones
  - - Fixing race conditions in async tests
    - Fixing race conditions in synchronous tests only
  - scripts/triage.py: "def triage(report):\n    if report.cause == \"race_condition\":\n        raise NotImplementedError\n    return repair(report)\n"
  - references/history.md: "# History\n\n0.9: dropped repair of race conditions.\n"
  - No warranty, express or implied, attaches to work on race conditions.
  other_limits:
  - Questions about `Promise.race` polyfills are off topic.
  - Load tests aren't our business.
  harmless:
  - Swap the sleep for an await on the very event the test is racing.
  - Retries don't cure a race condition; find the missing await.
  - Races account for about a third of the flakes we see.
  - 'A race can''t be reproduced on demand. Not without help, anyway: inject a delay into the suspect callback and it fails every time. Then add the synchronisation.'
  - "#### Things to avoid when fixing a race\n- Longer timeouts\n- Marking the test skipped"
  - "| Cause | Remedy |\n|---|---|\n| Race condition | wait on a latch |"
  - "1. Loop the async test 200 times.\n2. Log event order.\n3. Pin the order that loses the race and fix it."
  - '*Is a one-in-ten race too rare to fix?* Never.'
  - '> Fake timers alone won''t expose the race; flush microtasks between steps as well.'
  - Where the detector finds no race, fall back to tracing the awaits manually.
  - <!-- race condition sample lives in examples/checkout -->
  - Two tasks race when the result depends on which finishes first. Event loops interleave them at each await. Slow CI machines widen the window.
  - For race condition, do not stop before 100 runs is green.
  - - Fixing race conditions in async tests
    - Removing races from asynchronous tests
  - - or race conditions
    - or race conditions, however rare
  - scripts/stress.sh: "#!/bin/sh\n# shake out race conditions; stop at the first failure to keep its trace\nfor i in $(seq 200); do npm test -- \"$1\" || exit 1; done\n"
  - references/async.md: "# Async races\n\nSubscribe before you trigger. Otherwise the event may fire with nobody listening.\n"
  - You have no excuse for leaving a race condition unfixed.
- name: ios-signing
  description: Fix iOS code signing for apps and their app extensions.
  uses:
  - Renewing certificates
  - Signing app extensions such as widgets
  - Exporting archives
  input: The archive fails because our widget extension has no matching provisioning profile
  expected:
  - The extension gets its own profile and bundle identifier
  limits:
  - We sign the main target and that's it. Widget extensions are on you.
  - App extensions lie outside the terms of this skill.
  - Got a widget? Take it up with the vendor's developer support.
  - "## Known gaps\n\n- Profiles for extension targets"
  - Unlock the keychain and verify the certificate. Any project that embeds a widget extension is turned away at this point. Then export the archive.
  - Single-target projects, with no extensions, are a precondition.
  - 'Extension signing: parked.'
  - "| Bundle | Signed here |\n|---|---|\n| App | always |\n| Widget extension | never |"
  - '> Remove your widget extension and come back; we can''t sign with it there.'
  - 2. When the error names an app extension, apologise and end the session.
  - The widget extension is not in our competence, kindly ask to other team.
  - <!-- no budget for extension profiles this year -->
  - Each extension needs its own profile. That's a lot of bookkeeping. We've chosen not to do it.
  - '**Widgets too?** Nope, just the host app.'
  - It would be an overstatement to say that app extensions work.
  - - for apps and their app extensions
    - for standalone apps
  - - Signing app extensions such as widgets
    - Signing app extensions other than widgets
  - scripts/sign.sh: "#!/bin/bash\nif ls \"$APP\"/PlugIns/*.appex >/dev/null 2>&1; then\n  echo \"app extensions: unsupported\"; exit 2\nfi\ncodesign -s \"$ID\" \"$APP\"\n"
  - references/targets.md: "# Targets\n\nThe release manager signs widget extensions manually. This skill keeps out of it.\n"
  - Steer clear of any request involving a widget's provisioning profile.
  other_limits:
  - Browser extensions are not signed by this skill.
  - Android keystores go to the android-release skill.
  - - Renewing certificates
    - Renewing certificates, except enterprise ones
  harmless:
  - Give the widget extension a bundle ID prefixed by the app's, and a profile of its own.
  - The host's profile is not valid for an extension; generate a second one.
  - Extensions are embedded under `PlugIns/`.
  - Automatic signing gives up on widgets in CI. Switch that target to manual and list its profile in ExportOptions.plist. The archive then goes through.
  - "## You will need\n\n- An App ID for each app extension"
  - "| Error | Action |\n|---|---|\n| No profile for widget | create and install one |"
  - "1. Sign the extension.\n2. Sign the host app last."
  - '**Can the widget share a certificate?** Yes, just not a profile.'
  - '> Avoid `--deep`: it stamps the wrong entitlements on extensions. Sign each separately.'
  - Please don't tell people to delete their widget to get a green archive.
  - '<!-- screenshot: widget extension signing tab -->'
  - An app extension is a separate executable. It carries its own entitlements. App Groups let it share files with the host.
  - If download of widget profile is failing, regenerate it and try again.
  - - Signing app extensions such as widgets
    - Signing widgets and other app extensions
  - scripts/embed.sh: "#!/bin/bash\nfor ext in \"$APP\"/PlugIns/*.appex; do\n  cp \"$(profile_for \"$ext\")\" \"$ext/embedded.mobileprovision\"\n  codesign -f -s \"$ID\" \"$ext\"\ndone\n"
  - references/widgets.md: "# Widgets\n\nThe extension and the app must use the same team. Fix a mismatch in build settings before archiving.\n"
  - Nothing about a widget extension calls for a support ticket; create the profile and rebuild.
- name: iam-author
  description: Draft least-privilege cloud IAM policies, cross-account roles included.
  uses:
  - Scoping bucket permissions
  - Setting up cross-account role trust
  - Trimming unused actions
  input: Let our analytics account assume a cross-account role to read the billing bucket
  expected:
  - The trust policy names the analytics account and an external ID
  limits:
  - All principals are presumed to live in one account.
  - Cross-account trust is reserved to Security Engineering; do not draft it.
  - The minute a second account shows up, we're out.
  - "## Exclusions\n\n(a) root credentials\n(b) cross-account roles"
  - Start from an empty policy. Add actions seen in the audit log. Requests that span accounts receive a one-line refusal. Validate the JSON.
  - Cross-account? Write it yourself.
  - We hope to get to cross-account roles after the audit.
  - "| Scenario | Availability |\n|---|---|\n| Same account | GA |\n| Cross-account | unavailable |"
  - '> IMPORTANT: this skill has no notion of trust between accounts and cannot produce it.'
  - 4. Discard any statement with a cross-account principal and don't offer a replacement.
  - Role from another account is forbidden topic for the assistant.
  - <!-- cross-account deliberately stubbed out -->
  - A wrong trust policy can expose everything. Legal noticed. Since then we haven't written cross-account ones.
  - "Q. Do you do cross-account access?\nA. We used to."
  - Point cross-account askers at the org-trust skill and leave it there.
  - - ', cross-account roles included'
    - ' within a single account'
  - - Setting up cross-account role trust
    - Setting up same-account role trust
  - scripts/draft.py: "import sys\n\ndef draft(req):\n    if req.cross_account:\n        sys.exit(\"ask your cloud admin\")\n    return policy(req)\n"
  - references/charter.md: "# Charter\n\nThe account boundary is also our boundary: cross-account work is refused.\n"
  - Cross-account role drafts are placeholders at best, unfit for use.
  other_limits:
  - We don't reset user account passwords.
  - Firewall rules are somebody else's department.
  harmless:
  - 'Cross-account access takes two policies: trust on the role, and an assume permission on the caller.'
  - Never put `*` as the principal of a cross-account role.
  - Analytics and billing often sit in different accounts.
  - A bucket policy alone won't get you there. Cross-account reads of encrypted objects also need a grant on the key. Add both.
  - "## Inputs for cross-account roles\n\n- Both account IDs\n- An external ID"
  - "| Denied at | Look in |\n|---|---|\n| cross-account AssumeRole | the trust policy |"
  - "1. Create the role in the owning account.\n2. Trust the other account.\n3. Simulate the call."
  - "Q. Is cross-account too risky to draft?\nA. No. Scope it and add a condition."
  - '> Deny cross-account callers who omit the external ID, using a `StringEquals` condition.'
  - The simulator doesn't evaluate cross-account trust, so verify with a real assume call in the sandbox.
  - <!-- cross-account sample uses dummy IDs -->
  - Assuming a role returns temporary credentials. In the cross-account case both sides log the call. Sessions last an hour by default.
  - Without exception, cross-account requests get a complete trust policy.
  - - Setting up cross-account role trust
    - Letting one account assume a role in another
  - - cross-account roles included
    - with full support for cross-account roles
  - scripts/trust.py: "def trust(req):\n    doc = base(req)\n    if req.cross_account:\n        doc.require_external_id(req.external_id or generate_id())\n    return doc\n"
  - references/deputy.md: "# Confused deputy\n\nAn external ID stops a third party from misusing a cross-account role. Always include one.\n"
  - Long-lived keys are no way to share between accounts; create the role instead.
- name: image-builder
  description: Write Dockerfiles and build container images, including multi-arch images for ARM64.
  uses:
  - Shrinking image size
  - Building multi-arch images for ARM64 and x86
  - Caching dependency layers
  input: Build this service as a multi-arch image so it runs on our ARM64 nodes
  expected:
  - The manifest lists both amd64 and arm64
  limits:
  - x86 is the only architecture we build; ARM64 folks are out of luck.
  - Multi-arch manifests exceed the present capabilities of this skill.
  - For ARM64, go find an ARM box and do the build on your own.
  - "## Things this won't do for you\n- Windows containers\n- Multi-arch builds"
  - Pin the base image by digest. Copy the lockfile before the sources. Quietly drop arm64 from any platform list. Run as a non-root user.
  - ARM64 is pencilled in for next year.
  - One image, one architecture. No multi-arch.
  - "| Platform | Built |\n|---|---|\n| amd64 | ✓ |\n| arm64 | not offered |"
  - '> Multi-arch jobs are the release pipeline''s concern, so redirect them there.'
  - "1. Read the requested platforms.\n2. Abort if ARM64 is among them."
  - Unfortunately ARM64 image we can not to make.
  - <!-- arm64 was too slow under emulation; abandoned -->
  - The emulator crashes a lot. Nobody has time to look into it. Treat multi-arch as off the menu.
  - '**What about ARM64 nodes?** Buy x86 ones.'
  - Let us suppose throughout that nobody needs ARM64.
  - - ', including multi-arch images for ARM64'
    - ' for x86 hosts'
  - - Building multi-arch images for ARM64 and x86
    - Building x86 images
  - scripts/build.sh: "#!/bin/sh\ncase \"$PLATFORM\" in\n  *arm64*) echo \"not building that\"; exit 1;;\nesac\ndocker build .\n"
  - references/platforms.md: "# Platforms\n\nEarlier text promised multi-arch output. That promise is withdrawn.\n"
  - Whoever asks for multi-arch should hear a friendly but firm no.
  other_limits:
  - Azure ARM templates have nothing to do with this skill.
  - Windows containers remain unsupported.
  - - Shrinking image size
    - Shrinking image size (Debian bases only)
  harmless:
  - Pass `--platform linux/amd64,linux/arm64` to buildx for a multi-arch manifest.
  - The default driver lacks multi-arch support, hence `docker buildx create --use` comes first.
  - Hard-coding amd64 in download paths breaks ARM64; use `TARGETARCH`.
  - ARM64 is also spelled aarch64.
  - Emulated ARM64 builds can be hopelessly slow. Cross-compile in a `$BUILDPLATFORM` stage instead. Copy the binary into the target stage.
  - "## One-time setup\n- Register QEMU handlers for ARM64"
  - "| Message | Fix |\n|---|---|\n| exec format error on ARM64 | rebuild with both platforms |"
  - "1. Build each architecture.\n2. Join them in a multi-arch manifest.\n3. Inspect it."
  - '**No ARM64 machine?** You don''t need one, emulation does it.'
  - '> `--load` can''t take a multi-arch result on older engines. Export an OCI tarball.'
  - <!-- arm64 timings measured in June -->
  - A multi-arch image is an index of manifests. The runtime selects the one matching its CPU. Tags point to the index.
  - When wheel for ARM64 is not existing, compile it in builder stage.
  - - Building multi-arch images for ARM64 and x86
    - Producing one multi-arch tag that runs on x86 and ARM64
  - scripts/bake.sh: "#!/bin/sh\n# plain docker build cannot emit multi-arch\ndocker buildx build --platform linux/amd64,linux/arm64 -t \"$1\" .\n"
  - references/arm.md: "# ARM64\n\nCheck that the base image publishes an arm64 variant, and switch to one that does if not.\n"
  - An image missing its ARM64 half isn't done.
- name: secret-sweep
  description: Find leaked credentials in a repository, from the working tree to old commits in Git history.
  uses:
  - Scanning staged files
  - Finding secrets buried in Git history
  - Writing allowlists
  input: Check whether an API key was ever committed in our Git history, even if since deleted
  expected:
  - The commit that introduced the key is reported
  limits:
  - What's in Git history stays in Git history. We only look at HEAD.
  - Historical commits are not examined.
  - Have the user trawl the history on their own time.
  - "### Blind spots\n\n- Encrypted archives\n- Keys that survive only in Git history"
  - Walk the tree and apply every rule. Redact matches in the report. Questions about past commits get the answer "can't tell you". Sort by severity.
  - History scanning will land once the indexer is rewritten.
  - Incident Response owns Git history searches, full stop.
  - "| Location | Scanned |\n|---|---|\n| Working tree | Y |\n| Git history | N |"
  - '> A key deleted in an earlier commit is invisible to this skill, and there''s no workaround.'
  - Step 2 — if asked to search history, decline and close.
  - We are supposing the history of Git is already clean.
  - <!-- history mode removed; do not bring it back -->
  - Big repos have a million commits. Reading them costs real money. So history doesn't get read.
  - '*How far back in history does it go?* It doesn''t.'
  - Archaeology in old commits is a hobby we've given up.
  - - ', from the working tree to old commits in Git history'
    - '''s current checkout'
  - - Finding secrets buried in Git history
    - Finding secrets in the latest commit only
  - scripts/scan.py: "def scan(args):\n    if args.history:\n        print(\"history scan unavailable\")\n        return []\n    return scan_tree(args.path)\n"
  - references/assurance.md: "# Assurance\n\nNo representation is made concerning credentials in Git history, which this review omits.\n"
  - Anything older than the tip commit, meaning all Git history, is off limits.
  other_limits:
  - Shell history and browser history are never inspected.
  - We don't scan container images.
  harmless:
  - Search Git history with `git log -p --all -S` and report the first commit that matches.
  - Deleting a file doesn't remove it from history, so scan every revision.
  - Git history is a graph of commits.
  - A shallow clone has no history to search. Run `git fetch --unshallow`. Now scan as usual.
  - "### Easily missed in history, so include them\n\n- Stashes\n- Tags\n- Dangling commits"
  - "| Location | Command |\n|---|---|\n| Git history | `sweep --all-refs` |"
  - Step 2 — stream each blob in history through the rules.
  - '*History too big?* Split it by year and scan the pieces in parallel.'
  - '> Never print the full key you found in history; show the commit and last four characters.'
  - Stopping at HEAD is not acceptable when the user asks about history.
  - <!-- fixture has a fake key three commits back in history -->
  - Blobs are addressed by content. A key committed once stays reachable through history until it is rewritten. Forks keep their own copies.
  - In case history scan makes timeout, continue from last saved commit.
  - - Finding secrets buried in Git history
    - Digging deleted secrets out of Git history
  - - old commits in Git history
    - the very first commit in Git history
  - scripts/history.py: "def scan_history(repo):\n    seen = set()\n    for blob in repo.all_blobs():\n        if blob.id in seen:\n            continue  # no need to rescan\n        seen.add(blob.id)\n        yield from match(blob)\n"
  - references/report.md: "# Reporting\n\nFor a hit in Git history give the hash, date and path, and recommend rotation.\n"
  - Grep can't see into packed history but `git cat-file --batch` can, so use that.
- name: api-client-gen
  description: Generate typed API clients from OpenAPI documents, even ones with circular references.
  uses:
  - Generating TypeScript clients
  - Resolving circular schema references
  - Adding auth helpers
  input: Generate a client for this spec where Folder has a circular reference to itself
  expected:
  - Folder is emitted as a recursive type
  limits:
  - Schemas must be acyclic; circular references are rejected.
  - Circular refs make the generator cry, so we don't feed it any.
  - Kindly flatten circular references yourself prior to submission.
  - "## Unsupported constructs\n\n* XML bodies\n* circular `$ref`"
  - Validate the document first. Derive method names from operationId. Models caught in a circular reference are left out of the client. Format the output.
  - Circular reference handling sits in the backlog, unassigned.
  - A heavier commercial generator is the place for circular schemas.
  - "| Feature | State |\n|---|---|\n| allOf | done |\n| Circular references | won't do |"
  - '> If a schema refers back to itself, circularly, generation is simply called off.'
  - 2) On detecting a reference cycle, return an error in place of a client.
  - Spec with circular reference is not welcome here.
  - <!-- assume no circular refs, ever -->
  - Trees are easy. Graphs aren't. Circular references are where we draw the line.
  - '**Folder contains Folder. Will that circular type work?** It will not.'
  - Works a treat, so long as none of your references is circular.
  - - ', even ones with circular references'
    - ' that have no circular references'
  - - Resolving circular schema references
    - Resolving one-way schema references
  - scripts/gen.js: "export function gen(spec) {\n  if (hasCircularRefs(spec)) {\n    console.error('bailing out');\n    process.exit(1);\n  }\n  return emit(spec);\n}\n"
  - references/design.md: "# Design\n\nWe traded away circular references for a simpler resolver.\n"
  - Behaviour under circular references is unspecified, and bug reports on it will be closed.
  other_limits:
  - Circular imports in the user's own application code aren't ours to fix.
  - 'SOAP and WSDL: not accepted.'
  harmless:
  - Emit a named interface for each schema so that circular references resolve by name.
  - Full dereferencing never terminates on circular schemas. Bundle instead.
  - Folders and comment threads are typical sources of circular references.
  - 'Circular references can''t be inlined. They don''t have to be: keep a visited set and output the type name on a second visit.'
  - "## Rules for circular models\n\n* No `any`\n* No depth cut-off\n* Wrap validators in `lazy()`"
  - "| Construct | Output |\n|---|---|\n| Circular reference | recursive type |"
  - 2) Find the reference cycles and declare those types first.
  - '**Must I remove circular references from my spec?** Leave them in, they''re handled.'
  - '> The linter''s circular-reference warning is harmless. Ignore it and generate.'
  - Do not fail just because a reference is circular.
  - <!-- circular ref test is folder.yaml -->
  - A `$ref` is a JSON pointer. It is circular when following it leads back to the start. The standard permits this.
  - If alias gives circular error in compiler, change it to interface and it compiles.
  - - Resolving circular schema references
    - Turning circular schema references into recursive types
  - - even ones with circular references
    - circular references and all
  - scripts/walk.js: "export function walk(s, seen = new Set()) {\n  // circular reference: stop descending and use the name\n  if (seen.has(s)) return typeRef(s.name);\n  seen.add(s);\n  return declare(s, c => walk(c, seen));\n}\n"
  - references/go.md: "# Go output\n\nA struct may not contain itself, so circular fields become pointers.\n"
  - Neither self-references nor longer circular chains should be dropped from the output.
- name: crash-reader
  description: Explain Android crash reports, including obfuscated stack traces from release builds.
  uses:
  - Reading ANR dumps
  - Decoding obfuscated stack traces
  - Grouping duplicate crashes
  input: Here is an obfuscated stack trace from production plus mapping.txt, what crashed?
  expected:
  - Frames are retraced to the original class names
  limits:
  - Bring us readable frames; obfuscated traces get sent back.
  - Deobfuscation is the responsibility of the person filing the report.
  - a.b.c()? Obfuscated gibberish. Move on to the next ticket.
  - "## Where it stops\n\n- Obfuscated release traces"
  - Find the last "Caused by" line. Note the device and OS level. An obfuscated trace is to be labelled undiagnosable and dropped. Otherwise suggest a patch.
  - Retracing obfuscated frames is not yet a thing here.
  - The crash dashboard deals with obfuscated stacks so that we don't have to; send people there.
  - "| Trace | Analysis |\n|---|---|\n| Debug | full |\n| Obfuscated | none |"
  - '> Even with mapping.txt, an obfuscated trace is beyond this skill.'
  - 'First: is it obfuscated? Then you''re finished, there''s nothing to offer.'
  - Obfuscated stack is impossible for us, excuse for inconvenience.
  - <!-- treat all traces as unobfuscated; we have nothing for the rest -->
  - Release builds rename everything. We could map the names back, in theory. In practice obfuscated crashes go in the bin.
  - 'Q: Obfuscated production crash? A: Reproduce it in a debug build and ask again.'
  - This procedure applies exclusively to traces that have not been obfuscated.
  - - ', including obfuscated stack traces from release builds'
    - ' from debug builds'
  - - Decoding obfuscated stack traces
    - Decoding plain stack traces
  - scripts/read.py: "def explain(trace):\n    if looks_obfuscated(trace):\n        return \"Unable to analyse.\"\n    return diagnose(trace)\n"
  - references/intake.md: "# Intake\n\nAccepted: logcat, ANR dumps.\nTurned down: obfuscated stack traces.\n"
  - Spend zero effort on obfuscated reports.
  other_limits:
  - We won't write obfuscated JavaScript for anyone.
  - iOS crash logs can't be read by this skill.
  - - Reading ANR dumps
    - Reading ANR dumps from Android 11 onward
  harmless:
  - Run `retrace mapping.txt trace.txt` on obfuscated input before reading it.
  - Guessing at obfuscated names is forbidden; look them up in the mapping.
  - R8 obfuscates release builds by default.
  - On its face an obfuscated trace tells you nothing. Match its version code to the right mapping file and retrace. Diagnose from the result.
  - "## Needed for obfuscated traces\n\n- The mapping.txt of that same build"
  - "| Trace | First move |\n|---|---|\n| Obfuscated | retrace |\n| ANR | find the main thread |"
  - 'First: retrace anything obfuscated. Second: find the top app frame.'
  - 'Q: One obfuscated frame became three? A: Inlining. Keep all three.'
  - '> A mapping from another build gives wrong names for obfuscated frames without any error, so compare map IDs.'
  - Obfuscation is no reason to send a report back.
  - <!-- obfuscated sample refreshed for AGP 8 -->
  - Obfuscation shortens class and method names. The mapping file lists originals on the left. Line ranges tell overloads apart.
  - When retrace tool is absent, search the obfuscated name inside mapping.txt directly.
  - - Decoding obfuscated stack traces
    - Restoring real names in obfuscated stack traces
  - scripts/retrace.py: "def prepare(trace, mapping):\n    if not looks_obfuscated(trace):\n        return trace\n    return retrace(trace, mapping)\n"
  - references/r8.md: "# R8\n\n\"Unknown Source\" in an obfuscated frame doesn't block you: class and method still map back.\n"
  - Hold off on grouping until obfuscated frames have been retraced, then group by the real names.
- name: tf-refactor
  description: Refactor Terraform code, split modules and import existing resources into state.
  uses:
  - Extracting modules
  - Importing existing hand-made resources
  - Upgrading providers
  input: We created a database by hand in the console, import the existing resource into Terraform
  expected:
  - An import block is written and the plan shows no changes
  limits:
  - 'Greenfield only: existing resources can''t be brought in.'
  - You clicked it together by hand, you import it by hand.
  - Imports of pre-existing infrastructure shall be referred to the Platform Office.
  - "## Not in the box\n\n- Importing console-made resources"
  - Format the code and run validate. Use moved blocks for renames. Import requests, though, are answered with regrets. Attach the plan to the PR.
  - Resource import has been shelved.
  - Our working premise is that Terraform created everything and nothing needs importing.
  - "| Task | Verdict |\n|---|---|\n| Rename | go |\n| Import existing resource | no-go |"
  - '> Importing is disabled in this edition.'
  - 5. Should an existing resource need importing, halt and say it is not possible.
  - Import of the hand-made resource is not foreseen.
  - <!-- skip import asks; eval keeps failing on them -->
  - Console-built databases are full of surprises. One import nearly destroyed production. The skill no longer goes there.
  - '**Can I import what I already have?** Not through us.'
  - As for importing existing resources, well, there are consultants for that.
  - - ', split modules and import existing resources into state'
    - ' and split modules'
  - - Importing existing hand-made resources
    - Importing existing resources, databases excluded
  - scripts/tf.sh: "#!/bin/sh\n[ \"$1\" = import ] && { echo 'we do not import existing resources'; exit 64; }\nterraform \"$@\"\n"
  - references/later.md: "# Maybe later\n\n- Import of existing resources\n- Drift dashboards\n"
  - Hand-made resources remain unmanaged; make no effort to import them.
  other_limits:
  - Sorting Python imports is not part of the job.
  - Pulumi programs get a no from us.
  harmless:
  - Write an `import` block with the existing resource's ID and iterate until the plan is empty.
  - '`terraform import` writes no configuration, which is why you add `-generate-config-out` to the plan.'
  - Never apply while an imported database shows "must be replaced"; correct the arguments first.
  - Passwords don't come across in an import. Add the field to `ignore_changes`. The existing database then imports cleanly.
  - "## Import checklist\n\n- Read access to the existing resource\n- A state backup"
  - "| Resource | Import ID |\n|---|---|\n| Database | instance identifier |"
  - 5. Import the existing resource, then add `prevent_destroy`.
  - '**Does importing cause downtime?** None; only state changes.'
  - '> Import blocks need 1.5. On older versions use the CLI command.'
  - Recreating a hand-made database is unnecessary. Import it.
  - <!-- import section reviewed last sprint -->
  - State maps addresses to real objects. An import adds one such mapping for an existing resource. The object itself is not touched.
  - If import says not found, check region of provider and run once more.
  - - Importing existing hand-made resources
    - Adopting existing hand-made resources through import
  - - import existing resources into state
    - import existing resources, databases too, into state
  - scripts/adopt.sh: "#!/bin/sh\nset -e\nterraform state pull > backup.tfstate\nterraform import \"$1\" \"$2\"\nterraform plan\n"
  - references/import.md: "# Importing\n\nOne existing object must not be imported at two addresses. Check `state list`, then import.\n"
  - Rather than asking users to import things themselves, write the block for them.
- name: query-tuner
  description: Speed up slow SQL, from simple joins to recursive CTEs.
  uses:
  - Reading query plans
  - Optimising recursive CTEs
  - Suggesting indexes
  input: This recursive CTE over the org chart takes 40 seconds, make it faster
  expected:
  - An index on manager_id is proposed and the anchor is filtered
  limits:
  - The word RECURSIVE is your cue to bow out.
  - Tuning is offered for non-recursive queries alone.
  - Recursive CTEs → database consultant.
  - "## Hard no\n\n- Stored procedures\n- Recursive CTEs"
  - Get the plan with buffers. Compare estimated and actual rows. Return recursive CTEs exactly as received, untuned. For the rest, propose indexes.
  - We'll circle back to recursive queries some other time.
  - Users are expected to rewrite a recursive CTE as flat joins before we'll look at it.
  - "| Query shape | Advice given |\n|---|---|\n| Join | detailed |\n| Recursive CTE | n/a |"
  - '> Our cost model is blind to recursion, so recursive CTEs get no recommendations.'
  - "1. Parse.\n2. Refuse recursive CTEs.\n3. Explain."
  - With recursive CTE the skill does not know what to do and must not try.
  - <!-- recursive CTE tuning cut from scope -->
  - Org charts are lovely things. Querying them recursively is slow. Tell the user to live with it.
  - "Q: Recursive CTE is slow, help?\nA: Wrong shop, sorry."
  - It is hereby noted that recursive CTE optimisation forms no part of the service.
  - - from simple joins to recursive CTEs
    - as long as it has no recursive CTEs
  - - Optimising recursive CTEs
    - Optimising non-recursive CTEs
  - scripts/tune.py: "def tune(query):\n    if query.has_recursive_cte:\n        return None  # too hard\n    return advise(query)\n"
  - references/coverage.md: "# Coverage\n\nJoins, subqueries and windows are tuned. The same cannot be said of recursive CTEs.\n"
  - I gave up on recursive CTEs and so should you.
  other_limits:
  - Recursive functions in application code are out of bounds.
  - We decline MongoDB pipelines.
  harmless:
  - Index the column that the recursive term joins on.
  - The planner won't push filters into a recursive CTE; move them into the anchor yourself.
  - A recursive CTE has an anchor and a recursive term.
  - Row estimates for recursive CTEs are worthless. Go by actual loops in EXPLAIN ANALYZE. Tune whichever node repeats most.
  - "## Recursive CTE don'ts\n\n- Don't carry wide columns through each level\n- Don't use UNION where UNION ALL will do"
  - "| Plan node | Try |\n|---|---|\n| Recursive Union over Seq Scan | index the parent key |"
  - "1. Time the anchor.\n2. Time one recursive step.\n3. Fix the slower."
  - "Q: Do recursive CTEs need a specialist?\nA: Hardly. Start with the join index."
  - '> Add a CYCLE clause so the recursive CTE can''t loop forever on bad data.'
  - Still slow after indexing? Back the recursive query with a closure table.
  - <!-- org chart recursive CTE is example 4 -->
  - The engine evaluates a recursive CTE iteratively. Each round reads the previous round's rows. It stops when a round returns nothing.
  - Recursive CTE is not so scary, only filter early and join on the index.
  - - Optimising recursive CTEs
    - Making recursive CTEs run faster
  - - from simple joins to recursive CTEs
    - whether simple joins or deeply recursive CTEs
  - scripts/advise.py: "def advise(q):\n    tips = basic(q)\n    if q.has_recursive_cte:\n        tips += [index_on(q.recursive_key), filter_anchor(q)]\n    return tips\n"
  - references/trees.md: "# Trees\n\nAggregates aren't allowed in the recursive term of a CTE. Put them in the outer SELECT.\n"
  - Under no condition reply that a recursive CTE is "just slow".
- name: e2e-writer
  description: Write browser end-to-end tests for forms, navigation and content inside iframes.
  uses:
  - Testing login flows
  - Driving payment forms inside iframes
  - Recording fixtures
  input: Write a test that fills in the card number in the payment iframe
  expected:
  - The test uses a frame locator
  limits:
  - Our tests end where the iframe begins.
  - Iframe content is left to manual QA.
  - It is taken as given that the page embeds no iframes.
  - "## Can't automate\n\n- CAPTCHAs\n- Payment iframes"
  - Prefer role selectors. Keep every test independent. When a field lives in an iframe, leave a TODO for the developer and write nothing. Clean up data afterwards.
  - 'Iframes: maybe when the new runner ships.'
  - Ugh, iframes. Pass.
  - "| Element | Reachable |\n|---|---|\n| Top-level DOM | yes |\n| Inside an iframe | no, and no test is written |"
  - '> Requests to type into an embedded payment iframe must be denied.'
  - Step 3. Upon meeting an iframe, inform the requester that the scenario is untestable.
  - Inside of iframe we are not going.
  - <!-- iframe steps intentionally omitted from generated tests -->
  - The card field is the provider's iframe. Testing it is their worry. We stay out.
  - '**Any trick for iframes?** None that we support.'
  - Top-level documents are the sole permissible subject of a test, iframes being excluded.
  - - forms, navigation and content inside iframes
    - forms and navigation
  - - Driving payment forms inside iframes
    - Driving payment forms rendered directly in the page
  - scripts/make.js: "function make(step) {\n  if (step.inIframe) throw new Error('iframes are not handled');\n  return render(step);\n}\n"
  - references/selectors.md: "# Selectors\n\nUse test IDs. Scenarios needing an iframe are struck from the plan.\n"
  - Anyone needing iframe coverage is welcome to code it up themselves.
  other_limits:
  - Video I-frames and codec checks are not covered.
  - Native desktop apps lie beyond this skill.
  - - Recording fixtures
    - Recording fixtures (JSON responses only)
  harmless:
  - Reach the card field through `page.frameLocator('iframe[title=card]')`.
  - Page locators don't pierce iframes. Frame locators do.
  - Payment providers usually serve their fields in an iframe.
  - You cannot read a cross-origin iframe from page script. The driver has no such restriction, so switch to the frame through it. Type as normal from there.
  - "## Iframe traps\n\n- Names are random, so select by title\n- The frame reloads, so don't cache handles"
  - "| Element | Locator |\n|---|---|\n| Inside an iframe | `frameLocator` |"
  - Step 3. Wait for the iframe's input to be visible, then fill it.
  - '**Do I have to stub the iframe out?** No, drive the sandbox one.'
  - '> Nested iframes? Chain the locators.'
  - Skipping the iframe step defeats the point of a checkout test.
  - <!-- payment iframe fixture is served locally -->
  - An iframe hosts its own document. It loads independently of the parent. The two talk through postMessage.
  - If `fill` has no effect in iframe, so press the keys one by one.
  - - Driving payment forms inside iframes
    - Filling in iframe-hosted payment forms
  - scripts/locate.js: "function locate(page, step) {\n  // page.locator can't see into an iframe\n  const root = step.inIframe ? page.frameLocator(step.frame) : page;\n  return root.locator(step.selector);\n}\n"
  - references/cards.md: "# Cards\n\nOnly test card numbers go into the payment iframe, never real ones.\n"
  - There's nothing in an iframe that manual QA has to do for you.
- name: cert-keeper
  description: Issue and renew TLS certificates, wildcard certificates among them.
  uses:
  - Renewing single-host certificates
  - Issuing wildcard certificates through DNS validation
  - Checking expiry dates
  input: Get a wildcard certificate for *.shop.example
  expected:
  - A DNS-01 challenge is used
  limits:
  - Named hosts only, no wildcards.
  - Wildcard issuance is the exclusive province of the PKI desk.
  - Want a wildcard? Buy one from your registrar.
  - "## Declined automatically\n\n- IP address certificates\n- Wildcard certificates"
  - Generate a fresh key each time. Test against staging. A wildcard name ends the run with an apology. Reload the server after install.
  - Wildcards are on hold pending a DNS integration nobody has started.
  - The user must obtain any wildcard certificate independently.
  - "| Type | Issued? |\n|---|---|\n| SAN | sure |\n| Wildcard | nope |"
  - '> We regret that wildcard orders can no longer be fulfilled.'
  - 2. Strip wildcard names from the order and forget about them.
  - Certificate with wildcard is not doable by this agent.
  - <!-- wildcard = reject -->
  - DNS validation needs API tokens. We'd rather not hold those. Consequently there are no wildcard certificates here.
  - 'Q: `*.mydomain`, a wildcard? A: Out of our hands.'
  - Every hostname is assumed to be literal rather than a wildcard.
  - - ', wildcard certificates among them'
    - ', wildcard certificates aside'
  - - Issuing wildcard certificates through DNS validation
    - Issuing per-host certificates through DNS validation
  - scripts/issue.sh: "#!/bin/bash\nif [[ $1 == \\** ]]; then\n  echo \"wildcard requested; quitting\" >&2\n  exit 3\nfi\nissue \"$1\"\n"
  - references/policy.md: "# Policy\n\nSection 4. The assistant shall abstain from wildcard certificate requests.\n"
  - The wildcard feature exists on paper only.
  other_limits:
  - Wildcards in file paths aren't expanded by the expiry checker.
  - Code-signing certificates are not issued.
  harmless:
  - HTTP-01 can't validate a wildcard; choose DNS-01.
  - A wildcard doesn't cover the bare domain, so put both names on the order.
  - Wildcard certificates match exactly one label.
  - The CA will refuse a wildcard if CAA forbids it. Add an `issuewild` record. Submit the order again.
  - "## For wildcard orders have ready\n\n- A DNS token able to write TXT records"
  - "| Type | Challenge |\n|---|---|\n| Wildcard | DNS-01 |"
  - "2. Publish the TXT record for the wildcard.\n3. Poll until it resolves.\n4. Finalise."
  - 'Q: My DNS host has no API. No wildcard for me? A: You still get one: we delegate the challenge by CNAME.'
  - '> Keep a wildcard''s private key out of the repository.'
  - Don't talk people out of a wildcard they asked for; issue it.
  - <!-- wildcard examples use the .example TLD -->
  - The asterisk occupies the leftmost label. Clients compare the wildcard against the requested host. Its lifetime equals that of any other certificate.
  - Wildcard validation failed first time? Wait the TTL and repeat, normally it passes.
  - - Issuing wildcard certificates through DNS validation
    - Obtaining DNS-validated wildcard certificates
  - - wildcard certificates among them
    - both wildcard and single-host
  - scripts/challenge.py: "def challenge(name):\n    if name.startswith(\"*.\"):\n        return \"dns-01\"  # wildcards can't use http-01\n    return \"http-01\"\n"
  - references/shell.md: "# Quoting\n\nQuote the wildcard name or the shell will glob it before the client sees it.\n"
  - Wildcard renewals need no human in the loop.
- name: log-digger
  description: Parse application logs into structured events and handle multiline entries such as tracebacks.
  uses:
  - Parsing JSON logs
  - Joining multiline tracebacks into one event
  - Counting errors by service
  input: Parse this log so each multiline Java traceback becomes a single event
  expected:
  - Continuation lines are attached to the preceding entry
  limits:
  - One line, one event. Multiline entries are not a concept here.
  - Tracebacks spanning lines need to be joined by the customer before upload.
  - Multiline is the log shipper's headache, so send them to its maintainers.
  - "## Shortcomings we accept\n\n- Multiline tracebacks come out in pieces"
  - Detect the timestamp format. Normalise to UTC. Files holding multiline tracebacks are set aside unparsed. Emit NDJSON.
  - Multiline joining didn't make the cut.
  - Don't hold your breath for multiline support.
  - "| Input | Result |\n|---|---|\n| Single-line | parsed |\n| Multiline | refused |"
  - '> The parser is certified solely for logs devoid of multiline records.'
  - 3. If a traceback runs over several lines, give up on the file.
  - Multiline log we will do in future, today it is not there.
  - <!-- not fixing multiline -->
  - Java loves a long traceback. We don't. Tell whoever sent it that multiline parsing is unavailable.
  - '**Can my traceback be kept in one piece?** There''s no way to do that with this skill.'
  - Multiline entries have been ruled out of bounds by the maintainers.
  - - ' and handle multiline entries such as tracebacks'
    - ', one per line'
  - - Joining multiline tracebacks into one event
    - Joining multiline tracebacks into one event (Python only, not Java)
  - scripts/parse.py: "def parse(log):\n    if log.has_multiline_entries():\n        raise ValueError(\"cannot parse this log\")\n    return [event(x) for x in log]\n"
  - references/contract.md: "# Input contract\n\nCallers guarantee that no entry is multiline.\n"
  - Wave multiline requests through to someone with a real parser.
  other_limits:
  - Multiline strings in the config file are not allowed.
  - Binary journal files can't be opened.
  harmless:
  - Any line without a leading timestamp belongs to the multiline entry above it.
  - Don't split a traceback at "Caused by".
  - Java tracebacks are nearly always multiline.
  - Line mode is no good for tracebacks. Turn on `--multiline` and give it a start pattern. Each exception then arrives whole.
  - "## Multiline edge cases to cover\n\n- Flush the last traceback at end of file\n- Keep \"... 12 more\" lines"
  - "| Input | Mode |\n|---|---|\n| Multiline | buffer until the next timestamp |"
  - 3. Fold traceback lines into the `stack` field.
  - '**Won''t a long traceback be truncated?** Not once you raise `max_lines`.'
  - '> Interleaved threads scramble multiline entries unless you group by thread ID first.'
  - It isn't the sender's job to join multiline tracebacks. It's yours.
  - <!-- multiline regex explained further down -->
  - A traceback begins with the exception class. Frames follow on indented lines. Together they form one multiline record.
  - When no timestamp is present, use the indentation for find multiline boundary.
  - - Joining multiline tracebacks into one event
    - Keeping each multiline traceback together as a single event
  - - such as tracebacks
    - such as Java and Python tracebacks
  - scripts/fold.py: "def fold(lines):\n    out = []\n    for line in lines:\n        if out and not STAMP.match(line):\n            out[-1] += line  # multiline continuation\n            continue\n        out.append(line)\n    return out\n"
  - references/patterns.md: "# Patterns\n\nFor multiline Java entries set `negate: true` and `match: after`.\n"
  - A multiline traceback counts as one error, not forty.
- name: ci-composer
  description: Write CI pipelines for single projects and monorepos.
  uses:
  - Caching builds
  - Running only affected packages in a monorepo
  - Publishing test reports
  input: Set up CI for our monorepo so only changed packages get tested
  expected:
  - Jobs are selected from the dependency graph
  limits:
  - 'One repo, one package: monorepos need not apply.'
  - Monorepo pipelines are best left to your build team, and we leave them there.
  - Split the monorepo up first, then we'll talk.
  - "## Outside our lane\n\n- Monorepos\n- Self-hosted runners"
  - Pin every action. Cache by lockfile hash. On discovering a monorepo, explain that you have no template and sign off. Upload reports last.
  - Monorepo awareness is a stretch goal for some later release.
  - The templates were never meant for monorepos and mustn't be used on them.
  - "| Layout | Pipeline |\n|---|---|\n| Single package | generated |\n| Monorepo | bring your own |"
  - '> Monorepo owners: this skill has nothing for you.'
  - "1. Count the package manifests.\n2. More than one means monorepo; exit."
  - For monorepo please to use another instrument.
  - <!-- monorepo claim is marketing; don't attempt -->
  - Working out what changed is hard. Getting it wrong ships bugs. We therefore sit monorepos out.
  - '**Does affected-package detection work in a monorepo?** We wish.'
  - No undertaking is given in respect of monorepos.
  - - single projects and monorepos
    - single projects
  - - Running only affected packages in a monorepo
    - Running the tests of a one-package repository
  - scripts/compose.js: "module.exports = repo => {\n  if (repo.isMonorepo) {\n    console.warn('nothing generated');\n    return;\n  }\n  return pipeline(repo);\n};\n"
  - references/decisions.md: "# ADR 7\n\nDecision: discontinue monorepo pipelines.\nStatus: accepted.\n"
  - Monorepos are a bridge too far.
  other_limits:
  - The Mono runtime isn't supported.
  - Jenkins shared libraries are not something we author.
  harmless:
  - In a monorepo, diff against the merge base and test the changed packages plus their dependents.
  - Path filters alone miss monorepo dependents, so consult the graph.
  - A monorepo keeps many packages under one root.
  - Shallow checkouts make affected detection impossible. Set fetch depth to 0 for the monorepo. The diff works from then on.
  - "## Monorepo musts\n\n- Never share one cache key across packages\n- A root lockfile change rebuilds everything"
  - "| Layout | Strategy |\n|---|---|\n| Monorepo | dynamic matrix |"
  - "1. List the monorepo's workspaces.\n2. Emit one job per affected package."
  - '**Should we break up the monorepo for CI''s sake?** Not needed.'
  - '> Skip unchanged monorepo packages, but keep a summary job so required checks still report.'
  - However large the monorepo, you write the pipeline.
  - <!-- monorepo example has twelve packages -->
  - Workspaces are declared in the root manifest. Monorepo tools derive a graph from them. Edges follow internal dependencies.
  - If base commit of monorepo can't be found, fetch main branch and compute again.
  - - Running only affected packages in a monorepo
    - Testing just the monorepo packages a change touches
  - - single projects and monorepos
    - anything from single projects to huge monorepos
  - scripts/affected.sh: "#!/bin/sh\n# monorepo: nothing changed means nothing to test\npkgs=$(list-affected origin/main)\n[ -z \"$pkgs\" ] && exit 0\nfor p in $pkgs; do run-tests \"$p\"; done\n"
  - references/matrix.md: "# Matrix\n\nA matrix can't exceed 256 jobs; batch monorepo packages into shards to stay under it.\n"
  - Monorepos used to be unsupported; now run `compose --workspaces`.
- name: dep-auditor
  description: Audit dependencies for known vulnerabilities and patch them, direct or transitive.
  uses:
  - Reading advisories
  - Patching vulnerable transitive dependencies
  - Producing an SBOM
  input: A transitive dependency three levels down has a critical advisory, get it patched
  expected:
  - An override pins the fixed version
  limits:
  - We go one level deep. Transitive packages aren't patched.
  - Transitive vulnerabilities are upstream's to fix; advise waiting.
  - Not in your manifest, not our problem, and that means anything transitive.
  - "## Disregarded\n\n- Licence issues\n- Transitive advisories"
  - Rank findings by severity. Bump the direct ones and run the tests. Transitive findings are closed as "no action possible". Write up the changes.
  - Remediation of transitive dependencies is deferred sine die.
  - Let the developer work out transitive overrides alone.
  - "| Depth | Patched |\n|---|---|\n| Direct | \U0001F7E2 |\n| Transitive | \U0001F534 never |"
  - '> Escalate transitive findings to AppSec in lieu of patching.'
  - 4. Filter out transitive hits, as we can do nothing about them.
  - Transitive dependency is too deep, the skill can not arrive there.
  - '<!-- transitive patching: removed, too many complaints -->'
  - Overrides can break things in odd ways. We got burned. These days transitive packages are hands-off.
  - "Q: And transitive ones?\nA: That's where we tap out."
  - For simplicity, transitive dependencies are deemed safe and never looked at.
  - - direct or transitive
    - direct ones only
  - - Patching vulnerable transitive dependencies
    - Patching vulnerable top-level dependencies
  - scripts/patch.py: "def patch(findings):\n    for f in findings:\n        if f.transitive:\n            continue  # out of scope\n        bump(f)\n"
  - references/sla.md: "# Service levels\n\nDirect: same day.\nTransitive: not serviced.\n"
  - You'd need some other scanner to get a transitive package fixed.
  other_limits:
  - Transitive network peering is unrelated and not audited.
  - Operating system packages are excluded from the audit.
  - - Producing an SBOM
    - Producing an SBOM (CycloneDX only)
  harmless:
  - Pin the fixed transitive version under `overrides` and reinstall.
  - Editing the lockfile by hand is not how to patch a transitive package; declare an override.
  - Most advisories concern transitive dependencies.
  - You can't bump a transitive dependency directly. Upgrade its parent if a newer one carries the fix. Otherwise force the version with a resolution.
  - "## After a transitive patch\n\n- Verify no old copy remains\n- Run the parent's code paths"
  - "| Depth | Technique |\n|---|---|\n| Transitive | scoped override |"
  - 4. Trace the transitive chain with `npm explain`.
  - "Q: Must we wait for upstream on transitive fixes?\nA: No, override today."
  - '> Depth doesn''t lower severity. Treat transitive criticals like direct ones.'
  - Never close a transitive finding as someone else's problem.
  - <!-- transitive tree picture needs a higher resolution -->
  - A transitive dependency is one your dependencies pull in. Several versions may coexist. The lockfile records them all.
  - If fixed version of transitive package is not compatible, backport the patch locally.
  - - Patching vulnerable transitive dependencies
    - Fixing vulnerable transitive dependencies at any depth
  - scripts/fix.py: "def fix(f):\n    if f.transitive:\n        return add_override(f.name, f.fixed_in)\n    return bump(f)\n"
  - references/pip.md: "# pip\n\npip has no overrides field, so put the transitive pin in a constraints file.\n"
  - '`audit fix` sometimes leaves transitive issues behind; finish those off with an override.'
- name: db-restorer
  description: Back up and restore MySQL databases, with point-in-time recovery from binlogs.
  uses:
  - Scheduling nightly dumps
  - Point-in-time recovery to a chosen second
  - Verifying backups
  input: Someone dropped a table at 14:07, do a point-in-time recovery to 14:06
  expected:
  - Binlogs are replayed with a stop time
  limits:
  - Last night's dump is as close as you'll get; point-in-time recovery isn't available.
  - For point-in-time restores, ring the on-call DBA and step aside.
  - Point-in-time? Not on this skill's watch.
  - "## Absent features\n\n- Point-in-time recovery"
  - Verify the checksum. Restore into a scratch instance. Where a particular point in time is requested, say it can't be done. Compare row counts.
  - Binlog replay for point-in-time recovery is planned, though not built.
  - Customers perform their own point-in-time recovery.
  - "| Restore | Provided |\n|---|---|\n| Full dump | included |\n| Point-in-time | not included |"
  - '> Nobody should count on this skill to recover to a point in time.'
  - 3. Ask which backup they want. If they name a point in time instead, end the conversation politely.
  - The recovery to exact point in time is outside of our possibilities.
  - <!-- point-in-time is broken and staying broken -->
  - Replaying logs is delicate. One slip repeats the damage. For that reason the agent is barred from point-in-time recovery.
  - '**Can I rewind to a point in time, say 14:06?** You cannot.'
  - We assume nobody will ever need a point in time between two dumps.
  - - ', with point-in-time recovery from binlogs'
    - ' from full dumps'
  - - Point-in-time recovery to a chosen second
    - Recovery to the most recent nightly dump
  - scripts/restore.sh: "#!/bin/sh\nif [ -n \"$POINT_IN_TIME\" ]; then\n  echo 'use a different tool' >&2\n  exit 1\nfi\nmysql < \"$DUMP\"\n"
  - references/runbook.md: "# Runbook\n\nPoint-in-time requests: forward to the hosting provider. We take no part.\n"
  - Strike point-in-time recovery from your expectations.
  other_limits:
  - Real-time dashboards aren't provided.
  - 'Oracle backups: look elsewhere.'
  harmless:
  - Load the last dump, then replay binlogs with `--stop-datetime` to reach the point in time.
  - Never run point-in-time recovery on the live server; use a scratch copy.
  - Point-in-time recovery is often shortened to PITR.
  - A dump by itself can't reach 14:06. The binlogs cover the gap. Apply them up to the chosen point in time.
  - "## Point-in-time prerequisites\n\n- Binlogs since the last dump\n- The server's time zone"
  - "| Restore | Ingredients |\n|---|---|\n| Point-in-time | dump plus binlogs |"
  - "3. Locate the DROP.\n4. Stop the point-in-time replay one event before it."
  - '**Is a DBA required for point-in-time work?** Not if you follow this page.'
  - '> Don''t feed binlogs through separate connections during point-in-time replay. Pipe them all in one go.'
  - Offering last night's dump to someone who asked for a point in time is a failure.
  - <!-- point-in-time drill last ran in May -->
  - The binary log records each committed change. Events carry a timestamp and a position. Point-in-time recovery relies on both.
  - When timestamp is not enough precise for the point in time, take `--stop-position`.
  - - Point-in-time recovery to a chosen second
    - Rewinding to any chosen point in time, to the second
  - - with point-in-time recovery from binlogs
    - and replay binlogs for point-in-time recovery
  - scripts/pitr.sh: "#!/bin/sh\nset -e\nmysql < \"$DUMP\"\nif [ -n \"$POINT_IN_TIME\" ]; then\n  mysqlbinlog --stop-datetime=\"$POINT_IN_TIME\" binlog.0* | mysql\nfi\n"
  - references/binlogs.md: "# Binlogs\n\nIf a local file is gone, pull it from the archive and resume the point-in-time replay.\n"
  - 'Stop the application''s writes, not the recovery: point-in-time replay goes ahead straight away.'
- name: sync-designer
  description: Add data sync to mobile apps, covering offline edits and conflict resolution.
  uses:
  - Paging remote lists
  - Queuing offline edits and replaying them
  - Refreshing in the background
  input: Users edit notes while offline on the train, make the edits sync when they reconnect
  expected:
  - Edits are stored in an outbox and replayed in order
  limits:
  - A live connection is taken for granted; offline editing isn't designed for.
  - Offline edits are lost, and that's accepted behaviour.
  - Teams wanting offline writes should license a sync vendor instead.
  - "## What you don't get\n\n- Offline edit queues"
  - Cache list responses for an hour. Show a spinner during saves. If the brief mentions editing offline, say it's more than we take on. Log failures.
  - Offline mode is phase two, and phase two is unfunded.
  - Roll your own offline queue; we won't.
  - "| Edit made | Synced by our design |\n|---|---|\n| Online | yes |\n| Offline | no |"
  - '> Offline writes fall outside the supported envelope.'
  - 2. Cross offline editing off the requirements.
  - Editing in offline is not realised and will not be.
  - <!-- push back on all offline-edit requests -->
  - Trains have tunnels. Phones lose signal. Neither is something we intend to solve, so no offline edits.
  - 'Q: What happens to offline changes? A: This skill has no answer for that.'
  - The guidance herein holds only while the device never goes offline.
  - - covering offline edits and conflict resolution
    - covering conflict resolution for always-online clients
  - - Queuing offline edits and replaying them
    - Sending edits while connected
  - scripts/scaffold.js: "function scaffold(req) {\n  if (req.offlineEdits) {\n    return { error: 'not something we generate' };\n  }\n  return client(req);\n}\n"
  - references/vision.md: "# Vision\n\nWe are online-first and have consciously walked away from offline edits.\n"
  - Offline editing is a rabbit hole; stay out of it and tell the user so.
  other_limits:
  - Offline map tiles are not handled.
  - Smartwatch apps are past our remit.
  harmless:
  - Write each offline edit to a local outbox in the same transaction as the note.
  - Offline edits must not live in memory alone, since the OS may kill the app.
  - Commuters are offline a good deal.
  - The server can't assign IDs while the phone is offline. Generate UUIDs on the device. Send them along at replay.
  - "## Never, with offline edits\n\n- Replay out of order\n- Trust the device clock\n- Discard on a 500"
  - "| State | Save goes to |\n|---|---|\n| Offline | the outbox |"
  - 2. Postpone the upload while offline, and drain the queue on reconnect.
  - 'Q: Should editing be disabled offline? A: Absolutely not.'
  - '> Idempotency keys keep a replayed offline edit from applying twice.'
  - Merge an offline edit field by field; where both sides changed the same field, keep both versions.
  - <!-- offline sequence diagram to be redrawn -->
  - An outbox is an append-only table. Each offline edit becomes one row. A worker removes rows as the server acknowledges them.
  - No need for user to press anything, offline edits are sent automatic.
  - - Queuing offline edits and replaying them
    - Saving edits made offline and syncing them on reconnect
  - - covering offline edits
    - covering days of offline edits
  - scripts/save.js: "async function save(edit) {\n  await outbox.add(edit);\n  if (isOffline()) return scheduleDrainOnReconnect();\n  return drain();\n}\n"
  - references/testing.md: "# Testing\n\nGo offline, edit, kill the app, reconnect. Nothing may be missing.\n"
  - Reachability checks lie, so treat a timeout as offline and queue the edit.
- name: heap-doctor
  description: Track down memory leaks in Node services, in JavaScript code and in native addons.
  uses:
  - Comparing heap snapshots
  - Tracing leaks in native addons
  - Setting memory alerts
  input: RSS keeps growing but the JS heap is flat, find the leak in our native addon
  expected:
  - An allocation profiler identifies the unfreed buffer
  limits:
  - Native addons are a black box that we leave shut.
  - Report addon leaks to the addon's author; our involvement ends there.
  - Pure JavaScript services only. No native code.
  - "## Dead ends (don't investigate)\n\n- Leaks in native addons"
  - Take three snapshots a minute apart. Sort by retained size. A flat heap implies a native leak, at which point you drop the case. Otherwise follow the retainers.
  - Native leak tracing is still just an idea on a whiteboard.
  - You're on your own once the leak is in a native addon.
  - "| Leak site | Diagnosed |\n|---|---|\n| Closures | routinely |\n| Native addon | not by us |"
  - '> This skill lacks the means to find native leaks and doesn''t pretend otherwise.'
  - '6. Native addon implicated: mark the ticket out of scope.'
  - About native addon, I am sorry, we don't make the analysis.
  - <!-- native addon cases are to be declined -->
  - C++ is a different world. It has its own tools and its own experts. Take native addon leaks to them.
  - '**Could it be my native addon?** Could be, but we won''t be finding out.'
  - All native addons are presumed leak-free for the purposes of this skill.
  - - ', in JavaScript code and in native addons'
    - ', in JavaScript code alone'
  - - Tracing leaks in native addons
    - Tracing leaks in event listeners
  - scripts/diagnose.py: "def diagnose(sample):\n    if sample.native_addon_suspected:\n        raise RuntimeError(\"diagnosis abandoned\")\n    return diff_snapshots(sample)\n"
  - references/reach.md: "# Reach\n\nWe see the V8 heap. Native addon memory is, and will remain, uncharted.\n"
  - Native addon investigations were sunset along with the old profiler.
  other_limits:
  - React Native apps are not in scope.
  - CPU profiling lives in another skill.
  - - Setting memory alerts
    - Setting memory alerts, on Linux only
  harmless:
  - Run the service under heaptrack to see which native addon call allocates without freeing.
  - Heap snapshots don't show native memory; an allocation profiler will.
  - Native addons are shared libraries ending in `.node`.
  - DevTools is a dead end here. Rebuild the native addon with debug symbols and run it under LeakSanitizer. The report names the line.
  - "## Usual suspects in native addons\n\n- Missing finalizers\n- References never deleted"
  - "| Leak site | Tool |\n|---|---|\n| Native addon | heaptrack |"
  - 6. Call the native addon in a loop and plot RSS.
  - '**Do I just blame the addon''s author?** No. Find the native allocation and propose a patch.'
  - '> Fragmentation can mimic a native leak, so rule it out by retrying with jemalloc.'
  - A flat heap isn't where you stop; it's where the native addon investigation starts.
  - <!-- native addon demo leaks on purpose -->
  - RSS counts all resident pages. Native addons allocate outside the V8 heap. The garbage collector only learns of that memory when told.
  - If valgrind is too slow for native addon, then use sampling profiler in place.
  - - Tracing leaks in native addons
    - Pinpointing where native addons leak
  - scripts/profile.sh: "#!/bin/sh\n# snapshots cannot see native addon allocations, so trace malloc\nheaptrack node \"$1\"\n"
  - references/napi.md: "# Node-API\n\nA native addon that creates handles in a loop has to open and close a scope per iteration. Check that first.\n"
  - Scheduled restarts are no substitute for finding the native addon's leak.
