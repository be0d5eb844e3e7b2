# For https://pre-commit.com; docs/guides/ci.md has the rest.
- &lint
  id: cu2hip-lint
  name: cu2hip lint
  description: Reports CUDA that will not port to AMD GPUs. cu2hip must be on PATH.
  entry: cu2hip lint --force-exclude
  language: system
  files: (?i)\.(cu|cuh|c|cc|cpp|cxx|h|hh|hpp|hxx|inl)$
  # cu2hip uses every core, and reads a header better together with its includers.
  require_serial: true
- <<: *lint
  id: cu2hip-lint-pip
  description: The same, with a cu2hip that pre-commit builds and installs with pip.
  language: python
