cu2hip_add_component(hipify
  SOURCES hipify.cpp launch_macros.cpp statistics.cpp support_copies.cpp
  DEPENDS port)
