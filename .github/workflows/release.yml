name: Release

on:
  workflow_dispatch:
    inputs:
      registry:
        description: The URL of a registry where the @puzzles scope is yours
        required: true

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          registry-url: ${{ inputs.registry }}
          scope: '@puzzles'
      - name: Name the repository, which provenance checks
        run: |
          for package in packages/*/; do
            (cd "$package" && npm pkg set repository.type=git "repository.directory=${package%/}" \
              "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      - name: Publish and tag
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          npm run release -- "$REGISTRY"
          git push --tags
        env:
          REGISTRY: ${{ inputs.registry }}
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: true
