name: Explain a dependency update

on:
  pull_request:
    paths: [uv.lock]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # the merge commit, and the base that it was merged into
          persist-credentials: false
      - uses: astral-sh/setup-uv@v6
      - id: tests
        run: uv run --locked python -m pytest
      - name: Find the upgrades that broke the tests
        if: failure() && steps.tests.outcome == 'failure'
        run: >-
          uvx --from "$WHEELBISECT" bisect upgrade HEAD~1:uv.lock uv.lock --markdown
          -- python -m pytest >> "$GITHUB_STEP_SUMMARY"
        env:
          # Where to install it from: a wheel, a git address, or its name on your index.
          WHEELBISECT: ${{ vars.WHEELBISECT }}
