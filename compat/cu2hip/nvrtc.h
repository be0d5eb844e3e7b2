/* NVRTC, for AMD GPUs. cu2hip translates and compiles a program's source when it is asked to, so it
 * must be installed where the program runs. C and C++. Each function takes the arguments of
 * NVRTC's. */
#pragma once

#include <hip/hiprtc.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipRtcProgramState _nvrtcProgram
#define cu2hipRtcProgram nvrtcProgram
#define CU2HIP_RTC_CALL(name, ...) nvrtcResultTohiprtcResult(nvrtc##name(__VA_ARGS__))
#define cu2hipRtcAddNameExpression(...) CU2HIP_RTC_CALL(AddNameExpression, __VA_ARGS__)
#define cu2hipRtcCompileProgram(...) CU2HIP_RTC_CALL(CompileProgram, __VA_ARGS__)
#define cu2hipRtcCreateProgram(...) CU2HIP_RTC_CALL(CreateProgram, __VA_ARGS__)
#define cu2hipRtcDestroyProgram(...) CU2HIP_RTC_CALL(DestroyProgram, __VA_ARGS__)
#define cu2hipRtcGetCode(...) CU2HIP_RTC_CALL(GetPTX, __VA_ARGS__)
#define cu2hipRtcGetCodeSize(...) CU2HIP_RTC_CALL(GetPTXSize, __VA_ARGS__)
#define cu2hipRtcGetErrorString hiprtcGetErrorString
#define cu2hipRtcGetLoweredName(...) CU2HIP_RTC_CALL(GetLoweredName, __VA_ARGS__)
#define cu2hipRtcGetNumSupportedArchs(...) CU2HIP_RTC_CALL(GetNumSupportedArchs, __VA_ARGS__)
#define cu2hipRtcGetProgramLog(...) CU2HIP_RTC_CALL(GetProgramLog, __VA_ARGS__)
#define cu2hipRtcGetProgramLogSize(...) CU2HIP_RTC_CALL(GetProgramLogSize, __VA_ARGS__)
#define cu2hipRtcGetSupportedArchs(...) CU2HIP_RTC_CALL(GetSupportedArchs, __VA_ARGS__)
#define cu2hipRtcVersion hiprtcVersion

#else

#include "detail/compiler.h"

typedef struct cu2hipRtcProgramState {
  /* The fields that give its source, headers and name expressions. */
  cu2hipDetailBytes fields;
  /* All zeros until it is compiled. */
  cu2hipDetailAnswer answer;
} *cu2hipRtcProgram;

static inline hiprtcResult cu2hipRtcDestroyProgram(cu2hipRtcProgram *program) {
  if (!program || !*program)
    return HIPRTC_ERROR_INVALID_PROGRAM;
  cu2hipDetailEmpty(&(*program)->fields);
  cu2hipDetailEmpty(&(*program)->answer.bytes);
  free(*program);
  *program = NULL;
  return HIPRTC_SUCCESS;
}

static inline hiprtcResult cu2hipRtcCreateProgram(cu2hipRtcProgram *program, const char *source,
                                                  const char *name, int count,
                                                  const char *const *headers,
                                                  const char *const *headerNames) {
  int index;
  if (!program)
    return HIPRTC_ERROR_INVALID_PROGRAM;
  if (!source || count < 0 || (count > 0 && (!headers || !headerNames)))
    return HIPRTC_ERROR_INVALID_INPUT;
  for (index = 0; index < count; ++index)
    if (!headers[index] || !headerNames[index])
      return HIPRTC_ERROR_INVALID_INPUT;
  *program = (cu2hipRtcProgram)calloc(1, sizeof **program);
  if (!*program)
    return HIPRTC_ERROR_OUT_OF_MEMORY;
  cu2hipDetailAddText(&(*program)->fields, "name", name && *name ? name : "default_program");
  cu2hipDetailAddText(&(*program)->fields, "source", source);
  for (index = 0; index < count; ++index) {
    cu2hipDetailAddText(&(*program)->fields, "header-name", headerNames[index]);
    cu2hipDetailAddText(&(*program)->fields, "header", headers[index]);
  }
  if (!(*program)->fields.hasFailed)
    return HIPRTC_SUCCESS;
  (void)cu2hipRtcDestroyProgram(program);
  return HIPRTC_ERROR_OUT_OF_MEMORY;
}

static inline hiprtcResult cu2hipRtcAddNameExpression(cu2hipRtcProgram program,
                                                      const char *expression) {
  if (!program)
    return HIPRTC_ERROR_INVALID_PROGRAM;
  if (!expression)
    return HIPRTC_ERROR_INVALID_INPUT;
  if (program->answer.status == cu2hipDetailDone)
    return HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
  cu2hipDetailAddText(&program->fields, "expression", expression);
  return program->fields.hasFailed ? HIPRTC_ERROR_OUT_OF_MEMORY : HIPRTC_SUCCESS;
}

static inline hiprtcResult cu2hipRtcCompileProgram(cu2hipRtcProgram program, int count,
                                                   const char *const *options) {
  cu2hipDetailBytes request = {NULL, 0, 0, 0};
  char folder[4096];
  int index;
  if (!program)
    return HIPRTC_ERROR_INVALID_PROGRAM;
  if (count < 0 || (count > 0 && !options))
    return HIPRTC_ERROR_INVALID_INPUT;
  cu2hipDetailBeginRequest(&request, "compile");
  cu2hipDetailAppend(&request, program->fields.data, program->fields.size);
  for (index = 0; index < count; ++index)
    cu2hipDetailAddText(&request, "option", options[index]);
  cu2hipDetailAddText(&request, "folder", cu2hipDetailWorkingFolder(folder, sizeof folder));
  if (request.hasFailed || program->fields.hasFailed) {
    cu2hipDetailEmpty(&request);
    return HIPRTC_ERROR_OUT_OF_MEMORY;
  }
  cu2hipDetailEmpty(&program->answer.bytes);
  cu2hipDetailAsk(&program->answer, &request);
  switch (program->answer.status) {
  case cu2hipDetailDone:
    return HIPRTC_SUCCESS;
  case cu2hipDetailBadOption:
    return HIPRTC_ERROR_INVALID_OPTION;
  case cu2hipDetailNoCompiler:
    /* NVRTC's status for a part of itself that is missing. */
    return HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE;
  default:
    return HIPRTC_ERROR_COMPILATION;
  }
}

/* Gives the size of `text`, or its characters. Both count its NUL. */
static inline hiprtcResult cu2hipDetailGive(cu2hipDetailText text, size_t *size, char *characters) {
  if (size)
    *size = text.size ? text.size : 1;
  if (characters)
    memcpy(characters, text.size ? text.data : "", text.size ? text.size : 1);
  return size || characters ? HIPRTC_SUCCESS : HIPRTC_ERROR_INVALID_INPUT;
}

static inline hiprtcResult cu2hipRtcGetProgramLogSize(cu2hipRtcProgram program, size_t *size) {
  return program ? cu2hipDetailGive(program->answer.log, size, NULL) : HIPRTC_ERROR_INVALID_PROGRAM;
}
static inline hiprtcResult cu2hipRtcGetProgramLog(cu2hipRtcProgram program, char *log) {
  return program ? cu2hipDetailGive(program->answer.log, NULL, log) : HIPRTC_ERROR_INVALID_PROGRAM;
}

/* In place of both PTX and a cubin: text, which the functions of cu2hip/modules.h load on any GPU.
 */
static inline hiprtcResult cu2hipRtcGetCodeSize(cu2hipRtcProgram program, size_t *size) {
  return program ? cu2hipDetailGive(program->answer.image, size, NULL)
                 : HIPRTC_ERROR_INVALID_PROGRAM;
}
static inline hiprtcResult cu2hipRtcGetCode(cu2hipRtcProgram program, char *code) {
  return program ? cu2hipDetailGive(program->answer.image, NULL, code)
                 : HIPRTC_ERROR_INVALID_PROGRAM;
}

static inline hiprtcResult cu2hipRtcGetLoweredName(cu2hipRtcProgram program, const char *expression,
                                                   const char **name) {
  cu2hipDetailText rest, known;
  if (!program)
    return HIPRTC_ERROR_INVALID_PROGRAM;
  if (!expression || !name)
    return HIPRTC_ERROR_INVALID_INPUT;
  if (program->answer.status != cu2hipDetailDone)
    return HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION;
  for (rest = program->answer.names; (known = cu2hipDetailTake(&rest)).data;) {
    const char *lowered = cu2hipDetailTake(&rest).data;
    if (strcmp(known.data, expression) == 0) {
      *name = lowered;
      return HIPRTC_SUCCESS;
    }
  }
  return HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
}

static inline hiprtcResult cu2hipRtcVersion(int *major, int *minor) {
  if (!major || !minor)
    return HIPRTC_ERROR_INVALID_INPUT;
  *major = CU2HIP_ASSUMED_CUDA_VERSION / 1000;
  *minor = CU2HIP_ASSUMED_CUDA_VERSION % 1000 / 10;
  return HIPRTC_SUCCESS;
}

static inline hiprtcResult cu2hipDetailArchitectures(int *count, int *list) {
  static const int all[] = {50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90};
  if (count)
    *count = (int)(sizeof all / sizeof *all);
  if (list)
    memcpy(list, all, sizeof all);
  return count || list ? HIPRTC_SUCCESS : HIPRTC_ERROR_INVALID_INPUT;
}
static inline hiprtcResult cu2hipRtcGetNumSupportedArchs(int *count) {
  return cu2hipDetailArchitectures(count, NULL);
}
static inline hiprtcResult cu2hipRtcGetSupportedArchs(int *list) {
  return cu2hipDetailArchitectures(NULL, list);
}

static inline const char *cu2hipRtcGetErrorString(hiprtcResult result) {
  static const char *const names[] = {"NVRTC_SUCCESS",
                                      "NVRTC_ERROR_OUT_OF_MEMORY",
                                      "NVRTC_ERROR_PROGRAM_CREATION_FAILURE",
                                      "NVRTC_ERROR_INVALID_INPUT",
                                      "NVRTC_ERROR_INVALID_PROGRAM",
                                      "NVRTC_ERROR_INVALID_OPTION",
                                      "NVRTC_ERROR_COMPILATION",
                                      "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE",
                                      "NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION",
                                      "NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION",
                                      "NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID",
                                      "NVRTC_ERROR_INTERNAL_ERROR"};
  return (size_t)result < sizeof names / sizeof *names ? names[result] : "NVRTC_ERROR unknown";
}

#endif

#if defined(__cplusplus) && (defined(__GXX_RTTI) || defined(__cpp_rtti))
extern "C++" {
#include <cxxabi.h>
#include <stdlib.h>
#include <string>
#include <typeinfo>

inline hiprtcResult cu2hipRtcGetTypeName(const std::type_info &type, std::string *name) {
  char *text = abi::__cxa_demangle(type.name(), NULL, NULL, NULL);
  if (!text)
    return HIPRTC_ERROR_INTERNAL_ERROR;
  *name = text;
  free(text);
  return HIPRTC_SUCCESS;
}
template <class T> hiprtcResult cu2hipRtcGetTypeName(std::string *name) {
  return cu2hipRtcGetTypeName(typeid(T), name);
}
}
#endif
