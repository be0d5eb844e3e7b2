# What `cmake --install` and CPack lay out. Every path is found from the program's own place.

include(CMakePackageConfigHelpers)

install(TARGETS cu2hip EXPORT cu2hip)
if(CU2HIP_PORTABLE)
  install(CODE "set(toolchain \"${LLVM_INSTALL_PREFIX}\")")
  install(SCRIPT cmake/InstallLibraries.cmake)
  # The parser reads these, and not the machine's.
  file(GLOB cxx_headers ${LLVM_LIBRARY_DIR}/gcc/*/*/include/c++)
  file(GLOB c_headers ${LLVM_INSTALL_PREFIX}/*/sysroot/usr/include)
  cu2hip_add_data(sysroot/c++ ${cxx_headers})
  cu2hip_add_data(sysroot/usr/include ${c_headers})
else()
  # Only LLVM's folder, if the system's loader does not search it.
  set_property(TARGET cu2hip PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
endif()

install(DIRECTORY compat/cu2hip TYPE INCLUDE)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
cu2hip_add_data(clang/include ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include
  REGEX "/(fuzzer|orc|ppc_wrappers|profile|sanitizer|xray|zos_wrappers)$|opencl|hlsl" EXCLUDE)
if(CU2HIP_PORTABLE)
  # In place of a link that leads out of that folder.
  install(FILES ${LLVM_INSTALL_PREFIX}/include/omp.h DESTINATION share/cu2hip/clang/include)
endif()
cu2hip_add_data(programs test/programs PATTERN tests.cmake EXCLUDE)

write_basic_package_version_file(${package}/cu2hip-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
export(EXPORT cu2hip NAMESPACE cu2hip:: FILE ${package}/cu2hip-targets.cmake)
install(FILES ${package_files} ${package}/cu2hip-config-version.cmake DESTINATION lib/cmake/cu2hip)
install(EXPORT cu2hip NAMESPACE cu2hip:: FILE cu2hip-targets.cmake DESTINATION lib/cmake/cu2hip)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The cu2hip project")
set(CPACK_PACKAGE_VENDOR cu2hip)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Ports CUDA projects to AMD GPUs")
set(CPACK_PACKAGE_DESCRIPTION "cu2hip rewrites CUDA as HIP, builds one binary for many AMD GPUs,
runs the result on a CPU, and reports what will not port.")
set(CPACK_PACKAGE_FILE_NAME cu2hip-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
if(CU2HIP_PORTABLE)
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE amd64)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.28)")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS g++)
else()
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # The parser reads the C++ library's headers, and the simulator compiles its runtime at first use.
  # dpkg-shlibdeps can miss libLLVM, by taking the link to it that belongs to the -dev package.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, libllvm${LLVM_VERSION_MAJOR}")
endif()
# Translating and linting need no ROCm, and AMD's own need not come from a package.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "hipcc, cmake (>= 3.25), libboost-dev, libeigen3-dev, \
libkissfft-dev, liblapacke-dev, libopenblas-dev")
include(CPack)
