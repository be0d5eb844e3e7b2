cu2hip_add_component(binary targets)
# LLVM, whose package finds zstd, unpacks only whole buffers, and a bundle may hold gigabytes.
target_link_libraries(cu2hip_binary PRIVATE zstd::libzstd_shared)
