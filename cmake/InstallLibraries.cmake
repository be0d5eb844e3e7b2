# Runs as a portable build is installed. It copies the shared libraries that the program takes from
# `toolchain`, and the licences of all the packages that the installation has a part of.

cmake_policy(VERSION 3.25)
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(program "${prefix}/bin/cu2hip")
set(licences "${prefix}/share/doc/cu2hip/licences")

set(CMAKE_OBJDUMP "${toolchain}/bin/objdump")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|rt)\\.so")
list(TRANSFORM libraries REPLACE ".*/" "")
# The older kind of run path wins over LD_LIBRARY_PATH, and serves the libraries too.
execute_process(COMMAND "${toolchain}/bin/patchelf" --force-rpath --set-rpath "$ORIGIN/../lib/cu2hip"
  "${program}" COMMAND_ERROR_IS_FATAL ANY)

file(MAKE_DIRECTORY "${prefix}/lib/cu2hip")
file(WRITE "${licences}/README"
  "cu2hip holds parts of these packages of conda-forge, which also has their sources.\n\n")
file(GLOB records "${toolchain}/conda-meta/*.json")
foreach(record IN LISTS records)
  file(READ "${record}" json)
  foreach(field name version license extracted_package_dir)
    string(JSON ${field} GET "${json}" ${field})
  endforeach()
  string(REGEX MATCH "^(clangdev|llvmdev|llvm-openmp|(kernel-headers|libstdcxx-devel|sysroot)_.*)$"
    is_used "${name}")
  foreach(library IN LISTS libraries)
    # As it was packed: conda writes the toolchain's path into the one that it installs.
    set(original "${extracted_package_dir}/lib/${library}")
    if(EXISTS "${original}")
      # Under the name that is asked for, since a wheel cannot hold links.
      execute_process(COMMAND "${toolchain}/bin/strip" --strip-unneeded "${original}"
        -o "${prefix}/lib/cu2hip/${library}" COMMAND_ERROR_IS_FATAL ANY)
      list(REMOVE_ITEM libraries "${library}")
      set(is_used TRUE)
    endif()
  endforeach()
  if(is_used)
    file(APPEND "${licences}/README" "${name} ${version}: ${license}\n")
    file(GLOB texts "${extracted_package_dir}/info/licenses/*")
    file(COPY ${texts} DESTINATION "${licences}/${name}")
  endif()
endforeach()
if(libraries)
  message(FATAL_ERROR "no package of ${toolchain} has ${libraries}; remove it, and build again")
endif()
