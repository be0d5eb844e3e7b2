cu2hip_add_component(toolchain
  SOURCES
    compression.cpp
    diagnostics.cpp
    driver_jobs.cpp
    fat_binary.cpp
    frontend_job.cpp
    gpu_code.cpp
    header_cache.cpp
    header_manifest.cpp
    hipcc.cpp
    libraries.cpp
    local_gpus.cpp
    offload_bundle.cpp
    prologue.cpp
    rocm.cpp
    target_id.cpp
    target_selection.cpp
    target_table.cpp
  DEPENDS support)
cu2hip_embed_files(cu2hip_toolchain
  FUNCTION embeddedTargetTable BASE ${CMAKE_CURRENT_SOURCE_DIR} GLOB targets.yaml)
