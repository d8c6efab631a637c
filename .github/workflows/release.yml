# Turns the pending changesets into versions, then publishes what the registry lacks.
name: Release

on:
  workflow_dispatch:

concurrency: release

permissions:
  contents: write

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          registry-url: ${{ vars.NPM_REGISTRY }}
      - run: pnpm install --frozen-lockfile
      - run: pnpm test
      - name: Version
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "github-actions[bot]@users.noreply.github.com"
          pnpm changeset version
          pnpm format
          git add --all
          git diff --cached --quiet || git commit --message "Release"
          git push
      - name: Publish
        run: |
          pnpm release
          git push --tags
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
