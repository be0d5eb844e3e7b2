# Copy this to .github/workflows/amd.yml. Set the repository variable CU2HIP_IMAGE to an image that
# has cu2hip, a ROCm and a Python with PyTorch for the CPU. The runner needs no GPU.
name: AMD, simulated

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: ${{ vars.CU2HIP_IMAGE }}
    strategy:
      matrix:
        wave: [32, 64]
    steps:
      - uses: actions/checkout@v4
      - run: pip install pytest
      - run: cu2hip exec --simulate --wave ${{ matrix.wave }} -- pip install .
      - run: cu2hip exec --simulate --wave ${{ matrix.wave }} -- pytest
