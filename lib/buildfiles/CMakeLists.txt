cu2hip_add_component(buildfiles
  SOURCES
    build_files.cpp
    cmake_commands.cpp
    cmake_flags.cpp
    cmake_names.cpp
    cmake_syntax.cpp
    document.cpp
    make_port.cpp
    make_syntax.cpp
    make_variables.cpp
    names.cpp
    nvcc_flags.cpp
    reading/cmake_commands.cpp
    reading/cmake_conditions.cpp
    reading/cmake_expressions.cpp
    reading/cmake_targets.cpp
    reading/cmake_variables.cpp
    reading/commands.cpp
    reading/make_commands.cpp
    reading/make_expander.cpp
    reading/makefile.cpp
    rules.cpp
  DEPENDS project report support)
cu2hip_embed_files(cu2hip_buildfiles
  FUNCTION embeddedSetupFiles BASE ${CMAKE_CURRENT_SOURCE_DIR}/setup GLOB *.cmake *.mk *.sh)
