cu2hip_add_component(toolchain
  SOURCES
    cache_folder.cpp
    code_object.cpp
    compression.cpp
    dependency_file.cpp
    diagnostics.cpp
    driver_jobs.cpp
    elf_file.cpp
    failed_targets.cpp
    fat_binary.cpp
    frontend_job.cpp
    gpu_code.cpp
    header_cache.cpp
    header_loan.cpp
    header_manifest.cpp
    header_probes.cpp
    hipcc.cpp
    job_inputs.cpp
    job_runner.cpp
    libraries.cpp
    loader.cpp
    local_gpus.cpp
    offload_bundle.cpp
    prologue.cpp
    rocm.cpp
    section_editor.cpp
    slice_order.cpp
    slim.cpp
    target_id.cpp
    target_selection.cpp
    target_table.cpp
  DEPENDS support)
# LLVM, whose package finds zstd, unpacks only whole buffers, and a bundle may hold gigabytes.
target_link_libraries(cu2hip_toolchain PRIVATE zstd::libzstd_shared)
cu2hip_embed_files(cu2hip_toolchain
  FUNCTION embeddedTargetTable BASE ${CMAKE_CURRENT_SOURCE_DIR} GLOB targets.yaml)
