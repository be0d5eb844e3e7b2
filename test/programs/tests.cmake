# Read by CTest each time it starts, so a new file needs no other edit. Makes three tests of every
# .cu, .cpp and .hip file below this folder: one for each wave size, and one for the HIP 6.4 that
# scripts/test unpacks. `cu2hip selftest` runs the same programs on a GPU.
#
# A line "// cu2hip-run: WORDS" in a file adds to its `cu2hip run FILE`, which starts in the file's
# folder. A source file that such a line names is part of that program, not one of its own.
#
# A line "// cu2hip-chips: CHIPS" adds a test for each chip, for code that has paths of its own there.

set(root ${CMAKE_CURRENT_LIST_DIR})
execute_process(COMMAND "${CU2HIP}" selftest --list OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" listing "${listing}")

if("$ENV{XDG_CACHE_HOME}" MATCHES "^/")
  set(rocm6 "$ENV{XDG_CACHE_HOME}/cu2hip/rocm-6")
else()
  set(rocm6 "$ENV{HOME}/.cache/cu2hip/rocm-6")
endif()
set(wave32 --wave 32)
set(wave64 --wave 64)
set(hip6 --wave 64 --rocm-path "${rocm6}")

foreach(entry IN LISTS listing)
  separate_arguments(words UNIX_COMMAND "${entry}")
  list(POP_FRONT words program)
  get_filename_component(folder "${root}/${program}" DIRECTORY)
  get_filename_component(file "${program}" NAME)
  file(STRINGS "${root}/${program}" line REGEX "^// cu2hip-chips:")
  string(REGEX MATCHALL "gfx[0-9a-z]+" chips "${line}")
  foreach(chip IN LISTS chips)
    set(${chip} --arch ${chip})
  endforeach()
  foreach(variant wave32 wave64 hip6 ${chips})
    set(name "programs.${program}.${variant}")
    add_test("${name}" "${CU2HIP}" run ${${variant}} "${file}" ${words})
    set_tests_properties("${name}" PROPERTIES WORKING_DIRECTORY "${folder}" TIMEOUT 600
      LABELS programs)
    if("$ENV{CI}" STREQUAL "")
      set_tests_properties("${name}" PROPERTIES SKIP_REGULAR_EXPRESSION
        "error: no ROCm found;error: --rocm-path names")
    endif()
  endforeach()
endforeach()
