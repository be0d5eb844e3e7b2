#include <nvrtc.h>

#include <vector>

std::vector<char> compile(const char *source, const char *const *headers, char **options) {
  nvrtcProgram program;
  size_t size = 0;
  nvrtcCreateProgram(&program, source, "kernel", 1, headers, headers);
  if (nvrtcCompileProgram(program, 1, options) == NVRTC_SUCCESS)
    nvrtcGetPTXSize(program, &size);
  std::vector<char> code(size);
  nvrtcGetPTX(program, code.data());
  nvrtcDestroyProgram(&program);
  return code;
}

int main() { return 0; }
