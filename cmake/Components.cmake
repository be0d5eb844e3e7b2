# How cu2hip's own libraries and programs are built.

add_library(cu2hip_options INTERFACE)
target_include_directories(cu2hip_options INTERFACE ${PROJECT_SOURCE_DIR}/lib)
# Designated initialisers leave out the members that keep their defaults.
target_compile_options(cu2hip_options INTERFACE
  -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${CU2HIP_WERROR}>:-Werror>)

# LLVM's shared libraries or its static ones, which must never be mixed.
add_library(cu2hip_llvm INTERFACE)
add_library(cu2hip_clang INTERFACE)
target_include_directories(cu2hip_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
if(CU2HIP_PORTABLE)
  include(${CMAKE_CURRENT_LIST_DIR}/Portable.cmake)
else()
  find_package(Clang REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)
  target_link_libraries(cu2hip_llvm INTERFACE LLVM)
  target_link_libraries(cu2hip_clang INTERFACE clang-cpp)
endif()

# cu2hip_add_data(NAME FOLDER [ARGUMENT...])
# Makes FOLDER the program's share/cu2hip/NAME, in the build folder and in an installation. The
# arguments are those of install(DIRECTORY).
function(cu2hip_add_data name folder)
  set(link ${PROJECT_BINARY_DIR}/share/cu2hip/${name})
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(REAL_PATH ${folder} folder)
  file(CREATE_LINK ${folder} ${link} SYMBOLIC)
  install(DIRECTORY ${folder}/ DESTINATION share/cu2hip/${name} ${ARGN})
endfunction()

# cu2hip_add_precompiled(NAME HEADER...)
# Adds a target whose precompiled header others reuse.
add_custom_target(precompiled)
function(cu2hip_add_precompiled name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE cu2hip_options cu2hip_llvm)
  target_precompile_headers(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h ${ARGN})
  # With the time in it, ccache would never see the same header twice.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang\ -fno-pch-timestamp>)
  add_dependencies(precompiled ${name})
endfunction()
cu2hip_add_precompiled(cu2hip_precompiled)

# cu2hip_add_component(NAME [DEPENDENCY...])
# Adds the static library cu2hip_NAME, with every source below the current folder.
function(cu2hip_add_component name)
  list(TRANSFORM ARGN PREPEND cu2hip_)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(cu2hip_${name} STATIC ${sources})
  target_link_libraries(cu2hip_${name} PUBLIC cu2hip_options cu2hip_llvm ${ARGN})
  target_precompile_headers(cu2hip_${name} REUSE_FROM cu2hip_precompiled)
endfunction()

# cu2hip_embed_files(TARGET FUNCTION name BASE folder GLOB pattern...)
# Builds the matching text files into TARGET, which declares
#   llvm::ArrayRef<cu2hip::EmbeddedFile> cu2hip::name();
function(cu2hip_embed_files target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;BASE" "GLOB")
  list(TRANSFORM arg_GLOB PREPEND ${arg_BASE}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${arg_GLOB})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${arg_FUNCTION}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedFiles.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${arg_FUNCTION} -DBASE=${arg_BASE} "-DFILES=${files}"
            -DOUTPUT=${output} -P ${script}
    DEPENDS ${files} ${script}
    COMMENT "Embedding ${arg_FUNCTION}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
