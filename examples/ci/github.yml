# Copy this to .github/workflows/cu2hip.yml. Set the repository variable CU2HIP_IMAGE to an image
# that has cu2hip on its PATH. The paths and the baseline come from .cu2hip.yaml.
name: cu2hip

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write

jobs:
  lint:
    runs-on: ubuntu-latest
    container: ${{ vars.CU2HIP_IMAGE }}
    steps:
      - uses: actions/checkout@v4
      - name: Read the sources once
        run: |
          cu2hip lint --fail-on never --format json > cu2hip.json
          cu2hip lint --fail-on never --merge cu2hip.json --format sarif > cu2hip.sarif
          cu2hip lint --fail-on never --merge cu2hip.json --format html > cu2hip.html
      - uses: actions/upload-artifact@v4
        with:
          name: porting-report
          path: cu2hip.html
      # Leave this step out if the repository has no code scanning.
      - uses: github/codeql-action/upload-sarif@v3
        with:
          sarif_file: cu2hip.sarif
          category: cu2hip
      - name: Annotate new findings, and fail on errors
        run: |
          cu2hip lint --merge cu2hip.json --format github
