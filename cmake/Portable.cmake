# With CU2HIP_PORTABLE, the program needs nothing of the machine but glibc. The toolchain is the one
# that `scripts/install-deps portable` takes from conda-forge.

# By their files, since Clang's targets would bring the shared LLVM. The linker takes what is used.
file(GLOB clang_archives ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a)
file(GLOB llvm_archives ${LLVM_LIBRARY_DIR}/libLLVM[A-Za-z]*.a)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(cu2hip_llvm INTERFACE ${clang_archives} ${llvm_archives} ZLIB::ZLIB
  zstd::libzstd_shared Threads::Threads ${CMAKE_DL_LIBS} rt)
target_link_options(cu2hip_llvm INTERFACE -fuse-ld=lld LINKER:--gc-sections LINKER:--as-needed)
