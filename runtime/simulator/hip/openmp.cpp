// ROCm's Clang ends each dynamic OpenMP loop with this call, which does nothing on a host. The
// system's libomp, with which a simulated program may have to run, lacks it before LLVM 19.

[[gnu::weak]] void endOpenMpLoop() __asm__("__kmpc_dispatch_deinit");
void endOpenMpLoop() {}
