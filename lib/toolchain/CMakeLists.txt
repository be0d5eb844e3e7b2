cu2hip_add_component(toolchain SOURCES hipcc.cpp rocm.cpp DEPENDS support)
