# cu2hip compiles the runtime at first use, so only the unit tests need this: what is not HIP's.
file(GLOB engine_sources CONFIGURE_DEPENDS simulator/engine/*.cpp simulator/checks/*.cpp)
add_library(cu2hip_simulator_engine STATIC EXCLUDE_FROM_ALL ${engine_sources})
target_link_libraries(cu2hip_simulator_engine PRIVATE cu2hip_options)
target_compile_options(cu2hip_simulator_engine PRIVATE -O0)

# This target is never needed: it puts the rest into the compile database, for editors and
# clang-tidy. The folders need not exist.
file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM runtime_sources ${engine_sources})
add_library(cu2hip_simulator_runtime OBJECT EXCLUDE_FROM_ALL ${runtime_sources})
target_link_libraries(cu2hip_simulator_runtime PRIVATE cu2hip_options)
target_compile_options(cu2hip_simulator_runtime PRIVATE -Wno-deprecated-declarations)
target_compile_definitions(cu2hip_simulator_runtime PRIVATE __HIP_PLATFORM_AMD__)
set(cache_home "$ENV{XDG_CACHE_HOME}")
if(NOT cache_home)
  set(cache_home $ENV{HOME}/.cache)
endif()
target_include_directories(cu2hip_simulator_runtime SYSTEM PRIVATE
  $ENV{ROCM_PATH}/include /opt/rocm/include ${cache_home}/cu2hip/rocm/include)
set_property(SOURCE python/cu2hip_torch/native/device.cpp
  PROPERTY COMPILE_OPTIONS -isystem ${cache_home}/cu2hip/tools/pytorch/include)
