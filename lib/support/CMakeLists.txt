cu2hip_add_component(support
  SOURCES
    command_line.cpp
    folders.cpp
    paths.cpp
    spelling.cpp
    subprocess.cpp
)
