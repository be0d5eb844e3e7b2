/* Loads and links modules that are text: PTX, and what stands in for it from NVRTC and from
 * `cu2hip-nvcc -ptx`. A code object goes straight to HIP. C and C++. Each function takes the
 * arguments of the CUDA function that it is named after. */
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipLinkState CUlinkState
#define cu2hipLinker CUlinkState_st
#define cu2hipModuleLoad hipModuleLoad
#define cu2hipModuleLoadData hipModuleLoadData
#define cu2hipModuleLoadDataEx hipModuleLoadDataEx
#define cu2hipLinkCreate(...) hipCUResultTohipError(cuLinkCreate(__VA_ARGS__))
#define cu2hipLinkAddData(...) hipCUResultTohipError(cuLinkAddData(__VA_ARGS__))
#define cu2hipLinkAddFile(...) hipCUResultTohipError(cuLinkAddFile(__VA_ARGS__))
#define cu2hipLinkComplete(...) hipCUResultTohipError(cuLinkComplete(__VA_ARGS__))
#define cu2hipLinkDestroy(...) hipCUResultTohipError(cuLinkDestroy(__VA_ARGS__))

#else

#include "detail/compiler.h"
#include "device_limits.h"
#include "error_codes.h"

/* Where the options ask for reports. A size, and the time, are written into the array of values. */
typedef struct cu2hipDetailReports {
  char *logs[2];
  size_t capacities[2];
  void **sizes[2], **time;
} cu2hipDetailReports;

static inline hipError_t cu2hipDetailReadOptions(cu2hipDetailReports *reports, unsigned count,
                                                 const hipJitOption *options, void **values) {
  unsigned index;
  if (count != 0 && (!options || !values))
    return hipErrorInvalidValue;
  for (index = 0; index < count; ++index) {
    const hipJitOption option = options[index];
    const int isOfErrors =
        option == hipJitOptionErrorLogBuffer || option == hipJitOptionErrorLogBufferSizeBytes;
    if (option == hipJitOptionInfoLogBuffer || option == hipJitOptionErrorLogBuffer) {
      reports->logs[isOfErrors] = (char *)values[index];
    } else if (option == hipJitOptionInfoLogBufferSizeBytes || isOfErrors) {
      reports->capacities[isOfErrors] = (unsigned)(size_t)values[index];
      reports->sizes[isOfErrors] = values + index;
    } else if (option == hipJitOptionWallTime) {
      reports->time = values + index;
    } else if (option == hipJitOptionGlobalSymbolCount && values[index]) {
      return hipErrorNotSupported;
    }
  }
  return hipSuccess;
}

/* An error that the program has no buffer for goes to standard error, as its status cannot say why.
 */
static inline hipError_t cu2hipDetailReport(const cu2hipDetailReports *reports, hipError_t status,
                                            const char *log) {
  const int hasFailed = status != hipSuccess;
  int kind;
  for (kind = 0; kind < 2; ++kind)
    if (reports->logs[kind] && reports->capacities[kind] != 0) {
      snprintf(reports->logs[kind], reports->capacities[kind], "%s", kind == hasFailed ? log : "");
      *reports->sizes[kind] = (void *)strlen(reports->logs[kind]);
    }
  if (hasFailed && *log && !(reports->logs[1] && reports->capacities[1] != 0))
    fprintf(stderr, "cu2hip: cannot load a module:\n%s", log);
  return status;
}

static inline double cu2hipDetailMilliseconds(void) {
#ifdef _WIN32
  /* There, it counts the time that has passed. */
  return 1e3 * (double)clock() / CLOCKS_PER_SEC;
#else
  struct {
    long seconds, microseconds;
  } now = {0, 0};
  (void)cu2hipDetailTimeOfDay(&now, NULL);
  return 1e3 * (double)now.seconds + 1e-3 * (double)now.microseconds;
#endif
}

static inline void cu2hipDetailReportTime(const cu2hipDetailReports *reports, double start) {
  const float elapsed = (float)(cu2hipDetailMilliseconds() - start);
  if (reports->time)
    memcpy(reports->time, &elapsed, sizeof elapsed);
}

static inline int cu2hipDetailBeginsWith(const void *image, const char *magic) {
  return strncmp((const char *)image, magic, strlen(magic)) == 0;
}

/* Every binary has a NUL long before it could have this. */
static inline int cu2hipDetailIsText(const void *image) {
  return !cu2hipDetailBeginsWith(image, "!<arch>") &&
         strstr((const char *)image, ".version") != NULL;
}

static inline int cu2hipDetailIsNvidias(const void *image) {
  const int cudaMachine = 190;
  return cu2hipDetailBeginsWith(image, "\x50\xed\x55\xba") ||
         cu2hipDetailBeginsWith(image, "\xb1\x43\x62\x46") ||
         (cu2hipDetailBeginsWith(image, "\177ELF") &&
          ((const unsigned char *)image)[18] == cudaMachine);
}

/* Text that holds code which is ready to load, and the stack that its kernels need. */
#define CU2HIP_DETAIL_CODE_MARK ".pragma \"cu2hip-image 1 code "

static inline int cu2hipDetailHoldsCode(const void *image) {
  return strstr((const char *)image, CU2HIP_DETAIL_CODE_MARK) != NULL;
}

/* The code is in Base64, in the strings that follow the mark. Returns whether they end as they
 * must. */
static inline int cu2hipDetailDecode(cu2hipDetailBytes *code, size_t *stack, const char *text) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  unsigned char values[256];
  unsigned bits = 0, count = 0, index;
  memset(values, 64, sizeof values);
  for (index = 0; index < 64; ++index)
    values[(unsigned char)digits[index]] = (unsigned char)index;
  text = strstr(text, CU2HIP_DETAIL_CODE_MARK) + strlen(CU2HIP_DETAIL_CODE_MARK);
  *stack = strtoul(text, NULL, 10);
  while ((text = strstr(text, "\"cu2hip-")) && cu2hipDetailBeginsWith(text, "\"cu2hip-data "))
    for (text = strchr(text, ' ') + 1; values[(unsigned char)*text] < 64; ++text) {
      bits = bits << 6 | values[(unsigned char)*text];
      if ((count += 6) >= 8) {
        const unsigned char byte = (unsigned char)(bits >> (count -= 8));
        cu2hipDetailAppend(code, &byte, 1);
      }
    }
  return text && cu2hipDetailBeginsWith(text, "\"cu2hip-end\"") && code->data && !code->hasFailed;
}

/* `inputs` has their fields. The image is a code object, or text that holds one. */
static inline hipError_t cu2hipDetailCompile(cu2hipDetailBytes *image,
                                             const cu2hipDetailBytes *inputs,
                                             const cu2hipDetailReports *reports) {
  cu2hipDetailBytes request = {NULL, 0, 0, 0};
  cu2hipDetailAnswer answer;
  hipDeviceProp_t properties;
  int device;
  hipError_t status = inputs->hasFailed ? hipErrorOutOfMemory : hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipGetDeviceProperties(&properties, device);
  if (status != hipSuccess)
    return status;
  cu2hipDetailBeginRequest(&request, "link");
  cu2hipDetailAddText(&request, "chip", properties.gcnArchName);
  cu2hipDetailAppend(&request, inputs->data, inputs->size);
  cu2hipDetailAsk(&answer, &request);
  cu2hipDetailAppend(image, answer.image.data, answer.image.size);
  status = answer.status == cu2hipDetailNoCompiler ? cu2hipErrorJitCompilerNotFound
           : answer.status == cu2hipDetailBadImage ? hipErrorInvalidImage
           : answer.status != cu2hipDetailDone     ? hipErrorInvalidKernelFile
           : image->hasFailed                      ? hipErrorOutOfMemory
                                                   : hipSuccess;
  status = cu2hipDetailReport(reports, status, answer.log.data);
  cu2hipDetailEmpty(&answer.bytes);
  return status;
}

/* Gives the code for the current device, and reserves its stack. `code` stays empty if `image` is
 * that. */
static inline hipError_t cu2hipDetailCodeOf(cu2hipDetailBytes *code, const void *image,
                                            const char *name, const cu2hipDetailReports *reports) {
  cu2hipDetailBytes inputs = {NULL, 0, 0, 0}, text = {NULL, 0, 0, 0};
  size_t stack = 0;
  hipError_t status = hipSuccess;
  if (cu2hipDetailIsNvidias(image))
    return cu2hipDetailReport(
        reports, hipErrorNoBinaryForGpu,
        "error: this is NVIDIA's machine code; load PTX, or build the module with cu2hip-nvcc\n");
  if (!cu2hipDetailIsText(image))
    return hipSuccess;
  if (!cu2hipDetailHoldsCode(image)) {
    cu2hipDetailAddText(&inputs, "input-name", name);
    cu2hipDetailAddText(&inputs, "input", (const char *)image);
    status = cu2hipDetailCompile(&text, &inputs, reports);
    cu2hipDetailEmpty(&inputs);
    image = text.data;
  }
  if (status == hipSuccess && !cu2hipDetailIsText(image)) {
    *code = text;
    return hipSuccess;
  }
  if (status == hipSuccess && !cu2hipDetailDecode(code, &stack, (const char *)image))
    status = cu2hipDetailReport(reports, hipErrorInvalidImage,
                                "error: the module's text is cut short\n");
  cu2hipDetailReserveStack(stack);
  cu2hipDetailEmpty(&text);
  return status;
}

static inline hipError_t cu2hipDetailLoad(hipModule_t *module, const void *image, const char *name,
                                          const cu2hipDetailReports *reports) {
  cu2hipDetailBytes code = {NULL, 0, 0, 0};
  const double start = cu2hipDetailMilliseconds();
  hipError_t status =
      cu2hipDetailReport(reports, module && image ? hipSuccess : hipErrorInvalidValue, "");
  if (status == hipSuccess)
    status = cu2hipDetailCodeOf(&code, image, name, reports);
  if (status == hipSuccess)
    status = hipModuleLoadData(module, code.data ? code.data : image);
  cu2hipDetailEmpty(&code);
  cu2hipDetailReportTime(reports, start);
  return status;
}

static inline hipError_t cu2hipModuleLoadDataEx(hipModule_t *module, const void *image,
                                                unsigned count, hipJitOption *options,
                                                void **values) {
  cu2hipDetailReports reports;
  hipError_t status;
  memset(&reports, 0, sizeof reports);
  status = cu2hipDetailReadOptions(&reports, count, options, values);
  return status == hipSuccess ? cu2hipDetailLoad(module, image, NULL, &reports) : status;
}

static inline hipError_t cu2hipModuleLoadData(hipModule_t *module, const void *image) {
  return cu2hipModuleLoadDataEx(module, image, 0, NULL, NULL);
}

static inline hipError_t cu2hipModuleLoad(hipModule_t *module, const char *path) {
  cu2hipDetailBytes file = {NULL, 0, 0, 0};
  cu2hipDetailReports reports;
  hipError_t status;
  memset(&reports, 0, sizeof reports);
  /* HIP says what is wrong with a file that cannot be read, and can see that one is cut short. */
  if (path && cu2hipDetailAppendFile(&file, path) &&
      (cu2hipDetailIsText(file.data) || (file.size > 64 && cu2hipDetailIsNvidias(file.data))))
    status = cu2hipDetailLoad(module, file.data, path, &reports);
  else
    status = hipModuleLoad(module, path);
  cu2hipDetailEmpty(&file);
  return status;
}

typedef struct cu2hipLinker {
  cu2hipDetailReports reports;
  cu2hipDetailBytes inputs;
  /* While there is one input, and that is ready to load, it is here too and needs no compiler. */
  cu2hipDetailBytes image;
} *cu2hipLinkState;

static inline hipError_t cu2hipLinkDestroy(cu2hipLinkState state) {
  if (!state)
    return hipErrorInvalidHandle;
  cu2hipDetailEmpty(&state->inputs);
  cu2hipDetailEmpty(&state->image);
  free(state);
  return hipSuccess;
}

static inline hipError_t cu2hipLinkCreate(unsigned count, hipJitOption *options, void **values,
                                          cu2hipLinkState *state) {
  cu2hipDetailReports reports;
  hipError_t status;
  memset(&reports, 0, sizeof reports);
  status = state ? cu2hipDetailReadOptions(&reports, count, options, values) : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  *state = (cu2hipLinkState)calloc(1, sizeof **state);
  if (!*state)
    return hipErrorOutOfMemory;
  (*state)->reports = reports;
  return cu2hipDetailReport(&reports, hipSuccess, "");
}

/* What an input holds decides how it is read, whatever its type. Its errors come from LinkComplete.
 */
static inline hipError_t cu2hipLinkAddData(cu2hipLinkState state, hipJitInputType type,
                                           const void *data, size_t size, const char *name,
                                           unsigned count, hipJitOption *options, void **values) {
  cu2hipDetailBytes *image;
  if (!state)
    return hipErrorInvalidHandle;
  if (!data || size == 0 || (count != 0 && (!options || !values)))
    return hipErrorInvalidValue;
  image = &state->image;
  cu2hipDetailEmpty(image);
  cu2hipDetailAppend(image, data, size);
  if (state->inputs.size != 0 || image->hasFailed ||
      (cu2hipDetailIsText(image->data) ? !cu2hipDetailHoldsCode(image->data)
                                       : type != hipJitInputCubin && type != hipJitInputFatBinary))
    cu2hipDetailEmpty(image);
  cu2hipDetailAddText(&state->inputs, "input-name", name);
  cu2hipDetailAddField(&state->inputs, "input", data, size);
  return state->inputs.hasFailed ? hipErrorOutOfMemory : hipSuccess;
}

static inline hipError_t cu2hipLinkAddFile(cu2hipLinkState state, hipJitInputType type,
                                           const char *path, unsigned count, hipJitOption *options,
                                           void **values) {
  cu2hipDetailBytes file = {NULL, 0, 0, 0};
  const hipError_t status =
      !path ? hipErrorInvalidValue
      : cu2hipDetailAppendFile(&file, path)
          ? cu2hipLinkAddData(state, type, file.data, file.size, path, count, options, values)
          : hipErrorFileNotFound;
  cu2hipDetailEmpty(&file);
  return status;
}

static inline hipError_t cu2hipLinkComplete(cu2hipLinkState state, void **image, size_t *size) {
  const double start = cu2hipDetailMilliseconds();
  hipError_t status = hipSuccess;
  if (!state)
    return hipErrorInvalidHandle;
  if (state->image.size == 0)
    status = cu2hipDetailCompile(&state->image, &state->inputs, &state->reports);
  cu2hipDetailReportTime(&state->reports, start);
  if (status == hipSuccess && image)
    *image = state->image.data;
  if (status == hipSuccess && size)
    *size = state->image.size;
  return status;
}

#endif
