file(GLOB commands CONFIGURE_DEPENDS cu2hip/*.cpp)
add_executable(cu2hip ${commands})
target_link_libraries(cu2hip PRIVATE
  cu2hip_exec cu2hip_hipify cu2hip_info cu2hip_inspect cu2hip_jit cu2hip_lint cu2hip_translate)
target_precompile_headers(cu2hip REUSE_FROM cu2hip_precompiled)

# Under this name, the program is `cu2hip nvcc`.
add_custom_command(TARGET cu2hip POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E create_symlink cu2hip $<TARGET_FILE_DIR:cu2hip>/cu2hip-nvcc VERBATIM)
install(FILES $<TARGET_FILE_DIR:cu2hip>/cu2hip-nvcc TYPE BIN)

include(HipifyLinks.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_executable(cu2hip-generate cu2hip-generate.cpp)
target_link_libraries(cu2hip-generate PRIVATE cu2hip_manual)
set_target_properties(cu2hip-generate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_target(docs COMMAND cu2hip-generate --in ${PROJECT_SOURCE_DIR}
  COMMENT "Writing the generated files" VERBATIM)

set(out ${PROJECT_BINARY_DIR}/share)
add_custom_command(OUTPUT ${out}/cu2hip.1 ${out}/cu2hip.bash ${out}/_cu2hip
  COMMAND ${CMAKE_COMMAND} -E make_directory ${out}
  COMMAND cu2hip-generate --manual $<TARGET_FILE:cu2hip> --in ${out}
  DEPENDS cu2hip cu2hip-generate
  COMMENT "Writing the man page and the shell completions" VERBATIM)
add_custom_target(manual ALL DEPENDS ${out}/cu2hip.1)

install(FILES ${out}/cu2hip.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${out}/cu2hip.bash RENAME cu2hip
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${out}/_cu2hip DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
