cu2hip_add_component(support SOURCES command_line.cpp paths.cpp spelling.cpp)
