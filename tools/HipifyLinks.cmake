# Links that stand in for HIPIFY's tools. They would hide the real ones, so they have a folder of
# their own, which users put on PATH if they want that.
set(hipify_folder ${CMAKE_INSTALL_LIBEXECDIR}/cu2hip/hipify)
file(RELATIVE_PATH installed_program
  ${CMAKE_INSTALL_FULL_LIBEXECDIR}/cu2hip/hipify ${CMAKE_INSTALL_FULL_BINDIR}/cu2hip)
set(links_to_install ${CMAKE_CURRENT_BINARY_DIR}/hipify-links)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/cu2hip/hipify ${links_to_install})
foreach(name hipify-clang hipify-perl)
  file(CREATE_LINK ../../../bin/cu2hip ${PROJECT_BINARY_DIR}/libexec/cu2hip/hipify/${name} SYMBOLIC)
  file(CREATE_LINK ${installed_program} ${links_to_install}/${name} SYMBOLIC)
endforeach()
install(DIRECTORY ${links_to_install}/ DESTINATION ${hipify_folder})
