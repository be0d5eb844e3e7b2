cu2hip_add_component(exec
  SOURCES
    compilation.cpp
    compiler_caches.cpp
    device_link.cpp
    hip_compiler.cpp
    host_command.cpp
    host_compiler.cpp
    linking.cpp
    nvcc.cpp
    nvcc_command.cpp
    system_folders.cpp
    toolkit.cpp
  DEPENDS port)
