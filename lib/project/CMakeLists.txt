cu2hip_add_component(project
  SOURCES
    changed_lines.cpp
    compile_database.cpp
    compile_flags.cpp
    discovery.cpp
    encoding.cpp
    file_changes.cpp
    include_guesser.cpp
    nvcc_options.cpp
    path_patterns.cpp
    source_files.cpp
    source_limits.cpp
    source_scan.cpp
    standard_headers.cpp
    unified_diff.cpp
  DEPENDS report)
