add_executable(cu2hip-manual completion.cpp help.cpp main.cpp man_page.cpp)
target_link_libraries(cu2hip-manual PRIVATE cu2hip_support)
set_target_properties(cu2hip-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(out ${PROJECT_BINARY_DIR}/share)
add_custom_command(OUTPUT ${out}/cu2hip.1 ${out}/cu2hip.bash ${out}/_cu2hip
  COMMAND ${CMAKE_COMMAND} -E make_directory ${out}
  COMMAND cu2hip-manual $<TARGET_FILE:cu2hip> ${out}
  DEPENDS cu2hip cu2hip-manual
  COMMENT "Writing the man page and the shell completions" VERBATIM)
add_custom_target(manual ALL DEPENDS ${out}/cu2hip.1)

install(FILES ${out}/cu2hip.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${out}/cu2hip.bash RENAME cu2hip
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${out}/_cu2hip DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
