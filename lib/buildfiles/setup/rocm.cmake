# Sets a folder up for HIP, in the ways that CMake and nvcc set it up for CUDA. It is included
# before the language is enabled. cu2hip wrote this file; it is yours to edit.

include_guard(DIRECTORY)

# The GPUs to build for. -DCMAKE_HIP_ARCHITECTURES="gfx90a;gfx1100" names others.
if(GPU_TARGETS)
  set(CMAKE_HIP_ARCHITECTURES "${GPU_TARGETS}" CACHE STRING "The AMD GPUs to build for")
else()
  set(GPU_TARGETS @TARGETS@)
  set(CMAKE_HIP_ARCHITECTURES "${GPU_TARGETS}" CACHE STRING "The AMD GPUs to build for")
  set(GPU_TARGETS ${CMAKE_HIP_ARCHITECTURES})
endif()

# What tests of CUDA's version take to be true, here as in the sources.
set(CU2HIP_CUDA_VERSION_MAJOR @CUDA_MAJOR@)
set(CU2HIP_CUDA_VERSION_MINOR @CUDA_MINOR@)
set(CU2HIP_CUDA_VERSION ${CU2HIP_CUDA_VERSION_MAJOR}.${CU2HIP_CUDA_VERSION_MINOR})

# AMD's Python packages say where they are. Its other packages put each version in /opt.
execute_process(COMMAND rocm-sdk path --root OUTPUT_VARIABLE CU2HIP_PYTHON_ROCM
                OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(GLOB CU2HIP_ROCM_VERSIONS /opt/rocm-*)
list(SORT CU2HIP_ROCM_VERSIONS COMPARE NATURAL ORDER DESCENDING)
find_program(CU2HIP_HIPCC NAMES hipcc amdclang++ NAMES_PER_DIR
             HINTS ${ROCM_PATH} ENV ROCM_PATH ${CU2HIP_PYTHON_ROCM}
             PATHS /opt/rocm/core /opt/rocm ${CU2HIP_ROCM_VERSIONS}
             PATH_SUFFIXES bin lib/llvm/bin NO_CMAKE_PATH)
if(CU2HIP_HIPCC)
  string(REGEX REPLACE "(/lib/llvm)?/bin/[^/]*$" "" ROCM_PATH "${CU2HIP_HIPCC}")
  list(APPEND CMAKE_PREFIX_PATH "${ROCM_PATH}")
  foreach(cu2hip_clang lib/llvm/bin/clang++ llvm/bin/clang++)
    if(NOT CMAKE_HIP_COMPILER AND NOT DEFINED ENV{HIPCXX} AND EXISTS "${ROCM_PATH}/${cu2hip_clang}")
      set(CMAKE_HIP_COMPILER "${ROCM_PATH}/${cu2hip_clang}")
    endif()
  endforeach()
endif()

# Clang's link of relocatable device code reads temporary files, so it would never be up to date.
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)

# For the support headers, and for host code that includes HIP's.
get_filename_component(CU2HIP_SUPPORT_DIR "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
include_directories("${CU2HIP_SUPPORT_DIR}")
if(CMAKE_HIP_PLATFORM STREQUAL "nvidia")
  add_compile_definitions(__HIP_PLATFORM_NVIDIA__)
else()
  add_compile_definitions(__HIP_PLATFORM_AMD__=1)
  # nvcc optimises device code in any build and a debug build's host code never, and does not warn
  # of a status that goes unread.
  string(APPEND CMAKE_HIP_FLAGS_INIT " -Xarch_device -O3 -Wno-unused-value -Wno-unused-result")
  set(CMAKE_HIP_FLAGS_DEBUG -g CACHE STRING "Flags used by the HIP compiler during DEBUG builds.")
  # Goes before the compiler, to keep flags such as -O0 and -ffast-math from device code.
  set(CU2HIP_HIP_LAUNCHER sh "${CMAKE_CURRENT_LIST_DIR}/launcher.sh" CACHE INTERNAL "")
endif()

# What custom commands run in nvcc's place.
set(CU2HIP_HIP_COMMAND ${CU2HIP_HIP_LAUNCHER} "${CU2HIP_HIPCC}" "-I${CU2HIP_SUPPORT_DIR}")
list(TRANSFORM CMAKE_HIP_ARCHITECTURES PREPEND --offload-arch= OUTPUT_VARIABLE _cu2hip_flags)
list(APPEND CU2HIP_HIP_COMMAND ${_cu2hip_flags})

# CUDA_SEPARABLE_COMPILATION: the device code of these targets may call across files. With no
# target, it holds for those that this folder adds from here on.
function(cu2hip_separable_compilation)
  set(compile "$<$<COMPILE_LANG_AND_ID:HIP,Clang>:-fgpu-rdc>"
              "$<$<COMPILE_LANGUAGE:HIP>:-D__CUDACC_RDC__>")
  # The last flag keeps a read past an array's end from deleting the rest of that thread's work.
  set(optimise "-Xarch_device -O3 -Xarch_device -mllvm=-enable-constraint-elimination=false")
  set(link "$<$<LINK_LANG_AND_ID:HIP,Clang>:SHELL:-fgpu-rdc ${optimise}>")
  if(ARGC EQUAL 0)
    add_compile_options(${compile})
    add_link_options(${link})
  endif()
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE ${compile})
    target_link_options(${target} PUBLIC ${link})
  endforeach()
endfunction()

# What FindCUDA's cuda_add_executable and cuda_add_library do beyond CMake's own commands.
function(cu2hip_use_nvcc_flags target)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  # Of the C++ compiler's flags, those that bear on what the program computes.
  set(host "")
  if(NOT DEFINED CUDA_PROPAGATE_HOST_FLAGS OR CUDA_PROPAGATE_HOST_FLAGS)
    string(REGEX MATCHALL " -([DUO]|march=|m(avx|sse|fma)|fopenmp|ffast-math)[^ ]*" host
           " ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
  endif()
  string(JOIN " " flags ${host} ${CUDA_NVCC_FLAGS} ${CUDA_NVCC_FLAGS_${type}} ${ARGN})
  if(flags)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:${flags}>")
  endif()
  if(CUDA_SEPARABLE_COMPILATION OR flags MATCHES "-fgpu-rdc")
    cu2hip_separable_compilation(${target})
  endif()
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES hip::host)
endfunction()

# Gives each target the launcher, before any of its own. CMake takes only .hip files for HIP, and a
# .cu file may have kept its name.
function(_cu2hip_finish_targets folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(launcher TARGET ${target} PROPERTY HIP_COMPILER_LAUNCHER)
    if(NOT launcher MATCHES "/cu2hip/launcher\\.sh")
      list(PREPEND launcher ${CU2HIP_HIP_LAUNCHER})
      set_property(TARGET ${target} PROPERTY HIP_COMPILER_LAUNCHER ${launcher})
    endif()
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    string(REGEX MATCHALL "[^;:]*\\.cu[;>]" sources "${sources};")
    foreach(source IN LISTS sources)
      string(REGEX REPLACE ">$" "" source "${source}")
      get_property(binary_dir TARGET ${target} PROPERTY BINARY_DIR)
      get_filename_component(path "${source}" ABSOLUTE BASE_DIR "${folder}")
      if(NOT EXISTS "${path}")
        get_filename_component(path "${source}" ABSOLUTE BASE_DIR "${binary_dir}")
      endif()
      get_property(language SOURCE "${path}" DIRECTORY "${folder}" PROPERTY LANGUAGE)
      get_directory_property(has_hip DIRECTORY "${folder}" DEFINITION CMAKE_HIP_COMPILER_LOADED)
      if(source AND has_hip AND NOT language)
        set_property(SOURCE "${path}" DIRECTORY "${folder}" PROPERTY LANGUAGE HIP)
      endif()
    endforeach()
  endforeach()
  get_directory_property(below DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(folder IN LISTS below)
    _cu2hip_finish_targets("${folder}")
  endforeach()
endfunction()
cmake_language(DEFER CALL _cu2hip_finish_targets "${CMAKE_CURRENT_SOURCE_DIR}")
