cu2hip_add_component(support SOURCES command_line.cpp spelling.cpp)
