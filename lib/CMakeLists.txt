add_subdirectory(support)
add_subdirectory(report)
add_subdirectory(mappings)
add_subdirectory(toolchain)
