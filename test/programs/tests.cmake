# Read by CTest each time it starts, so a new file needs no other edit. Makes three tests of every
# .cu, .cpp and .hip file below this folder: one for each wave size, and
# one for the HIP 6.4 that scripts/test unpacks.
#
# A line "// cu2hip-run: WORDS" in a file adds to its `cu2hip run FILE`, which starts in the file's
# folder. A source file that such a line names is part of that program, not one of its own.
#
# A line "// cu2hip-chips: CHIPS" adds a test for each chip, for code that has paths of its own there.

set(root ${CMAKE_CURRENT_LIST_DIR})
file(GLOB_RECURSE programs RELATIVE ${root} ${root}/*.cu ${root}/*.cpp ${root}/*.hip)

foreach(program IN LISTS programs)
  file(STRINGS "${root}/${program}" lines REGEX "^// cu2hip-run:")
  list(TRANSFORM lines REPLACE "^// cu2hip-run:" "")
  list(JOIN lines " " text)
  separate_arguments("words_of_${program}" UNIX_COMMAND "${text}")
  get_filename_component(folder "${program}" DIRECTORY)
  foreach(word IN LISTS "words_of_${program}")
    cmake_path(SET part NORMALIZE "${folder}/${word}")
    list(REMOVE_ITEM programs "${part}")
  endforeach()
endforeach()

if("$ENV{XDG_CACHE_HOME}" MATCHES "^/")
  set(rocm6 "$ENV{XDG_CACHE_HOME}/cu2hip/rocm-6")
else()
  set(rocm6 "$ENV{HOME}/.cache/cu2hip/rocm-6")
endif()
set(wave32 --wave 32)
set(wave64 --wave 64)
set(hip6 --wave 64 --rocm-path "${rocm6}")

foreach(program IN LISTS programs)
  get_filename_component(folder "${root}/${program}" DIRECTORY)
  get_filename_component(file "${program}" NAME)
  file(STRINGS "${root}/${program}" line REGEX "^// cu2hip-chips:")
  string(REGEX MATCHALL "gfx[0-9a-z]+" chips "${line}")
  foreach(chip IN LISTS chips)
    set(${chip} --arch ${chip})
  endforeach()
  foreach(variant wave32 wave64 hip6 ${chips})
    set(name "programs.${program}.${variant}")
    add_test("${name}" "${CU2HIP}" run ${${variant}} "${file}" ${words_of_${program}})
    set_tests_properties("${name}" PROPERTIES WORKING_DIRECTORY "${folder}" TIMEOUT 600
      LABELS programs)
    if("$ENV{CI}" STREQUAL "")
      set_tests_properties("${name}" PROPERTIES SKIP_REGULAR_EXPRESSION
        "error: no ROCm found;error: --rocm-path names")
    endif()
  endforeach()
endforeach()
