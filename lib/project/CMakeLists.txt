cu2hip_add_component(project
  SOURCES
    compile_database.cpp
    compile_flags.cpp
    discovery.cpp
    encoding.cpp
    file_changes.cpp
    include_guesser.cpp
    nvcc_options.cpp
    source_files.cpp
    source_scan.cpp
    standard_headers.cpp
    unified_diff.cpp
  DEPENDS report)
