# cu2hip compiles the runtime at first use. This target is never needed: it puts the sources into
# the compile database, for editors and clang-tidy. The folders need not exist.
file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS *.cpp)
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
