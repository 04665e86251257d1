# The sample library, oldest commit first. `files` names a folder of commits/ to lay over the tree.

- days_ago: 90
  message: "Start the library with invoices, migrations and CSV"
  files: 01-first-skills

- days_ago: 83
  message: "Add skills for logs, charts, addresses and announcements"
  files: 02-more-skills

- days_ago: 71
  message: "invoice-extract: fix the failing credit-note eval"
  files: 03-credit-notes

- days_ago: 64
  message: |-
    chart-builder: say that charts are flat

    SVG has no depth, so we will not promise any.
  files: 04-flat-charts

- days_ago: 55
  message: "log-triage: correct for clock skew"
  files: 05-clock-skew

- days_ago: 47
  message: "Give translation a skill of its own"
  files: 06-translation

- days_ago: 40
  message: "Record the nightly run"
  files: 07-nightly

- days_ago: 37
  message: |-
    geocode: stop offering bulk uploads

    The bulk eval fails because Waymark withdrew its batch endpoint.
  files: 08-batch-withdrawn

- days_ago: 26
  message: "csv-tidy: skip the flaky line-break case for the release"
  files: 09-skip-line-breaks

- days_ago: 25
  message: Begin signed review
  sign:
    - skill: geocode
      level: DEGENERATING_PROGRAMME
      acknowledgements:
        - The bulk case fails because the endpoint is gone, not because of how the skill uses it.
        - Nothing new can pass until the vendor's job queue replaces the batch endpoint.
      kind: exempt
      lasts_days: 70
      fields:
        cause: Waymark withdrew its batch endpoint, and the replacement is not open to us yet.
        issue: https://issues.sample.example/41
        evidence: The nightly run got 410 Gone from the batch endpoint.
    - skill: csv-tidy
      level: SUITE_WEAKENED
      acknowledgements:
        - The case is not flaky. It fails every time, and skipping it hides a real fault.
      kind: override
      lasts_days: 30
      fields:
        reason: The release is due today and the fault is older than this change.
        evidence: None of the last fifty exports had a line break inside a cell.
        scope: Only the quoted-breaks case of csv-tidy.
        exit_condition: quoted-breaks runs again and passes.

- days_ago: 19
  message: "log-triage: tell retry storms from causes"
  files: 10-retry-storms

- days_ago: 17
  message: "Give release notes and translation their first evals"
  files: 11-writing-evals

- days_ago: 16
  message: "release-notes: keep notes short"
  files: 12-dropped-check

- days_ago: 14
  message: "docs-translate: add an example"
  files: 13-pasted-answer

- days_ago: 12
  message: Retire social-posts
  delete: [skills/social-posts]

- days_ago: 6
  message: |-
    csv-tidy: tidy the suite

    All evals pass now.
  files: 14-all-green

- days_ago: 3
  message: "invoice-extract: clarify the scope"
  files: 15-clarify-invoices

- days_ago: 2
  message: "Add a skill for durations, with a script and its test"
  files: 16-durations

- days_ago: 0.7
  message: "schema-migrate: sharpen the description"
  files: 17-partitions

# These two come last, so that `workbench run --base HEAD~2` measures both.
- days_ago: 0.5
  message: "duration-parse: read fractions"
  files: 18-fractions

- days_ago: 0.3
  message: "duration-parse: fix the failing clock test"
  files: 19-eased-clock
