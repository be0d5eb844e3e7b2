# For https://pre-commit.com. cu2hip must be on PATH; docs/ci.md has the rest.
- id: cu2hip-lint
  name: cu2hip lint
  description: Reports CUDA that will not port to AMD GPUs.
  entry: cu2hip lint --force-exclude
  language: system
  files: (?i)\.(cu|cuh|c|cc|cpp|cxx|h|hh|hpp|hxx|inl)$
  # cu2hip uses every core, and reads a header better together with its includers.
  require_serial: true
