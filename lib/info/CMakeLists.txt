cu2hip_add_component(info driver)
set_property(SOURCE version.cpp PROPERTY COMPILE_DEFINITIONS CU2HIP_VERSION="${PROJECT_VERSION}")
