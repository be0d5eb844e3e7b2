# Runs as a portable build is installed. It copies the shared libraries that the program takes from
# `toolchain`, and the licences of all the packages that the installation has a part of.

cmake_policy(VERSION 3.25)
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(program "${prefix}/bin/cu2hip")
set(CMAKE_OBJDUMP "${toolchain}/bin/objdump")

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|rt)\\.so")
file(MAKE_DIRECTORY "${prefix}/lib/cu2hip")
set(names "")
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  list(APPEND names "${name}")
  # Under the name that is asked for, since a wheel cannot hold links.
  execute_process(COMMAND "${toolchain}/bin/strip" --strip-unneeded "${library}"
    -o "${prefix}/lib/cu2hip/${name}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
# The older kind of run path wins over LD_LIBRARY_PATH, and serves the libraries too.
execute_process(COMMAND "${toolchain}/bin/patchelf" --force-rpath --set-rpath "$ORIGIN/../lib/cu2hip"
  "${program}" COMMAND_ERROR_IS_FATAL ANY)

set(licences "${prefix}/share/doc/cu2hip/licences")
set(notice "cu2hip's packages hold parts of these packages of conda-forge, which has their sources.\n\n")
file(GLOB records "${toolchain}/conda-meta/*.json")
foreach(record IN LISTS records)
  file(READ "${record}" json)
  set(is_used FALSE)
  if(record MATCHES "/(clangdev|llvmdev|llvm-openmp|(kernel-headers|libstdcxx-devel|sysroot)_linux-64)-[^/]*$")
    set(is_used TRUE)
  endif()
  foreach(name IN LISTS names)
    string(FIND "${json}" "\"lib/${name}\"" position)
    if(position GREATER -1)
      set(is_used TRUE)
    endif()
  endforeach()
  if(is_used)
    foreach(field name version license extracted_package_dir)
      string(JSON ${field} GET "${json}" ${field})
    endforeach()
    string(APPEND notice "${name} ${version}: ${license}\n")
    file(GLOB texts "${extracted_package_dir}/info/licenses/*")
    if(texts)
      file(COPY ${texts} DESTINATION "${licences}/${name}")
    endif()
  endif()
endforeach()
file(WRITE "${licences}/README" "${notice}")
