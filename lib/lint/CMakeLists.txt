cu2hip_add_component(lint port)
set_property(SOURCE formats.cpp PROPERTY COMPILE_DEFINITIONS CU2HIP_VERSION="${PROJECT_VERSION}")
