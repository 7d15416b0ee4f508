# Marks a student's repository on each push. Save it as .github/workflows/check.yml beside the
# assignment's parlour.toml, and set the variable PARLOUR_GIT to the address of Parlour's repository.
name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    # The runner's user isn't root, and its kernel confines each run.
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: ~/.cargo/bin/parlour
          key: parlour-1
      - name: Install Parlour
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          PARLOUR_GIT: ${{ vars.PARLOUR_GIT }}
        run: cargo install --locked --bin parlour --git "$PARLOUR_GIT"
      # This comes before the marking, as a job that fails saves no cache at its end.
      - uses: actions/cache/save@v4
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/.cargo/bin/parlour
          key: parlour-1
      # A fixed seed gives the same commit the same mark.
      - name: Mark the assignment
        run: parlour check --one --seed 2026
