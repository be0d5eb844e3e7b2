# What find_package(cu2hip) reads: the target cu2hip::cu2hip, and the functions of docs/cmake.md.

if(CMAKE_VERSION VERSION_LESS 3.25)
  set(cu2hip_FOUND FALSE)
  set(cu2hip_NOT_FOUND_MESSAGE "cu2hip's functions need CMake 3.25 or later")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/cu2hip-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cu2hip-functions.cmake")

# A language must be enabled in the highest folder that links it, which is usually this one.
_cu2hip_find_rocm()
if(CU2HIP_HIPCC AND NOT DEFINED CMAKE_CURRENT_FUNCTION)
  cu2hip_enable_hip()
endif()
