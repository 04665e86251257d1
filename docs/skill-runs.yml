# Copy to .github/workflows/, and put your own eval command in. See runs.md, "In CI".
name: Skill runs
on: pull_request
permissions:
  contents: read
env:
  SOURCE: ${{ vars.WORKBENCH_SOURCE }}
jobs:
  run:
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: |  # before the checkout, so that nothing of the change runs outside the sandbox
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          pip install "$SOURCE" pytest
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false
      - name: Run and sign one share
        env:
          RUNNER_KEY: ${{ secrets.RUNNER_KEY }}
          MODEL_TOKEN: ${{ secrets.MODEL_TOKEN }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          (umask 077 && printenv RUNNER_KEY > "$RUNNER_TEMP/key")
          workbench run --base "origin/$GITHUB_BASE_REF" --shard "$SHARD" --key "$RUNNER_TEMP/key" \
            --max-minutes 30 --pass-env MODEL_TOKEN \
            --command "pytest \"\$WORKBENCH_SKILL\" --junitxml \"\$WORKBENCH_OUT/junit.xml\""
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: runs-${{ matrix.shard }}
          path: .review/runs/*.json
          include-hidden-files: true
          if-no-files-found: ignore
  gate:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install "$SOURCE"
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: runs-*
          merge-multiple: true
          path: .review/runs
      - run: workbench gate --base "origin/$GITHUB_BASE_REF" --worktree
