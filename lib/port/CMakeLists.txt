cu2hip_add_component(port
  SOURCES build_files.cpp build_outputs.cpp inputs.cpp output.cpp port.cpp rules.cpp staging.cpp units.cpp
    configuration.cpp ignore_comments.cpp review.cpp settings.cpp shard.cpp translation_cache.cpp
    compute_capability.cpp dependencies.cpp project_flags.cpp
  DEPENDS buildfiles mappings project report rewriter toolchain)
