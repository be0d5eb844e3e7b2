cu2hip_add_component(toolchain
  SOURCES
    diagnostics.cpp
    driver_jobs.cpp
    frontend_job.cpp
    header_cache.cpp
    header_manifest.cpp
    hipcc.cpp
    prologue.cpp
    rocm.cpp
  DEPENDS support)
