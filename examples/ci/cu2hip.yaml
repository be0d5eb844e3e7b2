# Copy this to .cu2hip.yaml at the top of the project. Only `format` is required.
format: 1
paths: [src, include]
exclude: [third_party, "*.generated.cu"]
flags: -Iinclude -DUSE_FP16
targets: [gfx942, gfx1100]
rocm-version: 6.4
levels:
  port-note: off
  warp-lock: error
baseline: cu2hip-baseline.json
fail-on: warning
