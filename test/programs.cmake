# Read by CTest each time it starts, so a new file needs no other edit. Makes two tests, one for each
# wave size, of every .cu and .hip file under programs/ and of each case that must run.
#
# A line "// cu2hip-run: WORDS" in a file adds to its `cu2hip run FILE`, which starts in the file's
# folder. A source file that such a line names is part of that program, not one of its own.

set(root ${CMAKE_CURRENT_LIST_DIR})
file(GLOB_RECURSE programs RELATIVE ${root} ${root}/programs/*.cu ${root}/programs/*.hip)
file(STRINGS ${root}/cases/expected.tsv cases REGEX "\truns$")
list(TRANSFORM cases REPLACE "\truns$" "")
list(REMOVE_ITEM cases "")
list(TRANSFORM cases PREPEND cases/)
list(APPEND programs ${cases})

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

foreach(program IN LISTS programs)
  get_filename_component(folder "${root}/${program}" DIRECTORY)
  get_filename_component(file "${program}" NAME)
  foreach(wave 32 64)
    set(name "${program}.wave${wave}")
    add_test("${name}" "${CU2HIP}" run --wave ${wave} "${file}" ${words_of_${program}})
    set_tests_properties("${name}" PROPERTIES WORKING_DIRECTORY "${folder}" TIMEOUT 600)
    if("$ENV{CI}" STREQUAL "")
      set_tests_properties("${name}" PROPERTIES SKIP_REGULAR_EXPRESSION "error: no ROCm found")
    endif()
  endforeach()
endforeach()
