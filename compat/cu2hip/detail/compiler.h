/* Asks `cu2hip jit` to compile, from inside a running program, and recalls its earlier answers. C
 * and C++. docs/cuda/run-time-code.md gives the format of a request. */
#pragma once

#include "../version.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <time.h>
#endif

/* 1 if the port was made with --warp native. */
#define CU2HIP_NATIVE_WARPS 0

/* A build by cu2hip defines these: its own path, quoted for the shell, and fields for each request.
 */
#ifndef CU2HIP_BUILT_BY
#define CU2HIP_BUILT_BY "cu2hip"
#endif
#ifndef CU2HIP_BUILD_FIELDS
#define CU2HIP_BUILD_FIELDS ""
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* Under names of our own, as strict C hides them and <unistd.h> would take many more. */
#ifdef _WIN32
char *cu2hipDetailWorkingFolder(char *, int) __asm__("_getcwd");
#else
FILE *cu2hipDetailOpenPipe(const char *, const char *) __asm__("popen");
int cu2hipDetailClosePipe(FILE *) __asm__("pclose");
int cu2hipDetailDescriptorOf(FILE *) __asm__("fileno");
char *cu2hipDetailWorkingFolder(char *, size_t) __asm__("getcwd");
int cu2hipDetailTimeOfDay(void *, void *) __asm__("gettimeofday");
#endif
#ifdef __cplusplus
}
#endif

typedef struct cu2hipDetailText {
  const char *data;
  size_t size;
} cu2hipDetailText;

/* It starts as all zeros. A NUL follows its data. */
typedef struct cu2hipDetailBytes {
  char *data;
  size_t size, capacity;
  int hasFailed;
} cu2hipDetailBytes;

static inline void cu2hipDetailEmpty(cu2hipDetailBytes *bytes) {
  free(bytes->data);
  memset(bytes, 0, sizeof *bytes);
}

static inline void cu2hipDetailAppend(cu2hipDetailBytes *bytes, const void *data, size_t size) {
  if (!bytes->hasFailed && size >= bytes->capacity - bytes->size) {
    const size_t capacity = 2 * bytes->capacity + size + 1;
    char *larger = (char *)realloc(bytes->data, capacity);
    bytes->hasFailed = !larger;
    bytes->data = larger ? larger : bytes->data;
    bytes->capacity = larger ? capacity : bytes->capacity;
  }
  if (bytes->hasFailed)
    return;
  if (size != 0)
    memcpy(bytes->data + bytes->size, data, size);
  bytes->data[bytes->size += size] = '\0';
}

static inline void cu2hipDetailAppendText(cu2hipDetailBytes *bytes, const char *text) {
  cu2hipDetailAppend(bytes, text, strlen(text));
}

static inline void cu2hipDetailAppendStream(cu2hipDetailBytes *bytes, FILE *stream) {
  char buffer[4096];
  size_t size;
  do {
    size = fread(buffer, 1, sizeof buffer, stream);
    cu2hipDetailAppend(bytes, buffer, size);
  } while (size != 0 && !bytes->hasFailed);
}

/* Returns whether the file could be read. */
static inline int cu2hipDetailAppendFile(cu2hipDetailBytes *bytes, const char *path) {
  FILE *file = fopen(path, "rb");
  int isRead = 0;
  if (file) {
    cu2hipDetailAppendStream(bytes, file);
    isRead = !ferror(file) && !bytes->hasFailed;
    fclose(file);
  }
  return isRead;
}

static inline void cu2hipDetailAddField(cu2hipDetailBytes *record, const char *key,
                                        const void *value, size_t size) {
  char start[96];
  snprintf(start, sizeof start, "%zu:%s%zu:", strlen(key), key, size);
  cu2hipDetailAppendText(record, start);
  cu2hipDetailAppend(record, value, size);
}

static inline void cu2hipDetailAddText(cu2hipDetailBytes *record, const char *key,
                                       const char *text) {
  cu2hipDetailAddField(record, key, text, text ? strlen(text) : 0);
}

/* Takes a string off the front of a record. Its data is null if there is no whole one. */
static inline cu2hipDetailText cu2hipDetailTake(cu2hipDetailText *record) {
  cu2hipDetailText taken = {NULL, 0};
  size_t at = 0, size = 0;
  for (; at < record->size && record->data[at] != ':' && size <= record->size; ++at)
    size = 10 * size + (size_t)(unsigned char)(record->data[at] - '0');
  if (at >= record->size || size >= record->size - at)
    return taken;
  taken.data = record->data + at + 1;
  taken.size = size;
  record->data += at + 1 + size;
  record->size -= at + 1 + size;
  return taken;
}

static inline void cu2hipDetailBeginRequest(cu2hipDetailBytes *request, const char *action) {
  char version[16];
  snprintf(version, sizeof version, "%d.%d", CU2HIP_ASSUMED_CUDA_VERSION / 1000,
           CU2HIP_ASSUMED_CUDA_VERSION % 1000 / 10);
  cu2hipDetailAddText(request, "cu2hip-jit", "1");
  cu2hipDetailAddText(request, "action", action);
  cu2hipDetailAddText(request, "cuda-version", version);
  cu2hipDetailAddText(request, "warp", CU2HIP_NATIVE_WARPS ? "native" : "cuda");
  cu2hipDetailAppendText(request, CU2HIP_BUILD_FIELDS);
  /* Only so that an answer is not recalled for another compiler. */
  cu2hipDetailAddText(request, "environment", getenv("CU2HIP_PROGRAM"));
  cu2hipDetailAddText(request, "environment", getenv("ROCM_PATH"));
}

/* Leaves `path` empty if answers are not to be kept. */
static inline void cu2hipDetailNameEntry(cu2hipDetailBytes *path,
                                         const cu2hipDetailBytes *request) {
  const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME"),
             *isOff = getenv("CUDA_CACHE_DISABLE");
  const int hasCache = cache && cache[0] == '/';
  unsigned long long hash = 0xcbf29ce484222325ULL;
  char name[64];
  size_t at;
  if ((!hasCache && !home) || (isOff && isOff[0] == '1'))
    return;
  for (at = 0; at < request->size; ++at)
    hash = (hash ^ (unsigned char)request->data[at]) * 0x100000001b3ULL;
  snprintf(name, sizeof name, "%s/cu2hip/modules/llvmcache-%016llx", hasCache ? "" : "/.cache",
           hash);
  cu2hipDetailAppendText(path, hasCache ? cache : home);
  cu2hipDetailAppendText(path, name);
}

/* `files` has the path and the state of each file that an answer rests on, both with their NUL. */
static inline int cu2hipDetailAreUnchanged(cu2hipDetailText files) {
  while (files.size != 0) {
    const cu2hipDetailText path = cu2hipDetailTake(&files), state = cu2hipDetailTake(&files);
    struct stat status;
    char present[96];
    if (!state.data || path.size == 0 || path.data[path.size - 1] != '\0' ||
        stat(path.data, &status) != 0)
      return 0;
    snprintf(present, sizeof present, "%llu %llu %llu", (unsigned long long)status.st_size,
             (unsigned long long)status.st_mtime, (unsigned long long)status.st_ino);
    if (state.size != strlen(present) + 1 || memcmp(state.data, present, state.size) != 0)
      return 0;
  }
  return 1;
}

/* An entry holds the whole request, so its name need not be unique. */
static inline void cu2hipDetailRecall(cu2hipDetailBytes *answer, const char *path,
                                      const cu2hipDetailBytes *request) {
  cu2hipDetailBytes entry = {NULL, 0, 0, 0};
  if (cu2hipDetailAppendFile(&entry, path)) {
    cu2hipDetailText rest = {entry.data, entry.size};
    const cu2hipDetailText asked = cu2hipDetailTake(&rest), files = cu2hipDetailTake(&rest),
                           answered = cu2hipDetailTake(&rest);
    if (answered.data && asked.size == request->size &&
        memcmp(asked.data, request->data, asked.size) == 0 && cu2hipDetailAreUnchanged(files))
      cu2hipDetailAppend(answer, answered.data, answered.size);
  }
  cu2hipDetailEmpty(&entry);
}

#ifdef _WIN32
#define CU2HIP_NO_COMPILER ", which needs cu2hip, and cu2hip does not run on Windows\n"
static inline void cu2hipDetailRunCompiler(cu2hipDetailBytes *answer,
                                           const cu2hipDetailBytes *request) {
  (void)answer;
  (void)request;
}
#else
#define CU2HIP_NO_COMPILER                                                                         \
  ", and got no answer from cu2hip; put cu2hip on PATH, or set CU2HIP_PROGRAM to its path\n"
static inline void cu2hipDetailRunCompiler(cu2hipDetailBytes *answer,
                                           const cu2hipDetailBytes *request) {
  cu2hipDetailBytes command = {NULL, 0, 0, 0};
  FILE *input = tmpfile(), *output = NULL;
  char redirection[32];
  if (!input)
    return;
  snprintf(redirection, sizeof redirection, "</dev/fd/%d", cu2hipDetailDescriptorOf(input));
  cu2hipDetailAppendText(&command, "p=" CU2HIP_BUILT_BY
                                   "; [ -x \"$p\" ] || p=cu2hip; p=${CU2HIP_PROGRAM:-$p};"
                                   " command -v \"$p\" >/dev/null && exec \"$p\" jit ");
  cu2hipDetailAppendText(&command, redirection);
  if (fwrite(request->data, 1, request->size, input) == request->size && fflush(input) == 0 &&
      !command.hasFailed)
    output = cu2hipDetailOpenPipe(command.data, "r");
  if (output) {
    cu2hipDetailAppendStream(answer, output);
    cu2hipDetailClosePipe(output);
  }
  fclose(input);
  cu2hipDetailEmpty(&command);
}
#endif

/* The first character of an answer. */
enum {
  cu2hipDetailDone = 'd',
  cu2hipDetailBadSource = 's',
  cu2hipDetailBadOption = 'o',
  cu2hipDetailBadImage = 'i',
  cu2hipDetailNoCompiler = 'n'
};

typedef struct cu2hipDetailAnswer {
  /* Owns what the others point to. */
  cu2hipDetailBytes bytes;
  int status;
  /* The log ends in a NUL, and so does each string of `names`. */
  cu2hipDetailText log, image, names;
} cu2hipDetailAnswer;

/* `answer` is overwritten. `request` is emptied. */
static inline void cu2hipDetailAsk(cu2hipDetailAnswer *answer, cu2hipDetailBytes *request) {
  static const char missing[] =
      "error: this program compiles GPU code as it runs" CU2HIP_NO_COMPILER;
  cu2hipDetailBytes entry = {NULL, 0, 0, 0};
  cu2hipDetailText rest, status;
  memset(answer, 0, sizeof *answer);
  cu2hipDetailNameEntry(&entry, request);
  if (entry.data && !request->hasFailed)
    cu2hipDetailRecall(&answer->bytes, entry.data, request);
  cu2hipDetailAddText(request, "entry", entry.hasFailed ? NULL : entry.data);
  if (answer->bytes.size == 0 && !request->hasFailed)
    cu2hipDetailRunCompiler(&answer->bytes, request);
  cu2hipDetailEmpty(&entry);
  cu2hipDetailEmpty(request);

  rest.data = answer->bytes.data;
  rest.size = answer->bytes.size;
  status = cu2hipDetailTake(&rest);
  answer->log = cu2hipDetailTake(&rest);
  answer->image = cu2hipDetailTake(&rest);
  answer->names = cu2hipDetailTake(&rest);
  answer->status = answer->names.data ? status.data[0] : (int)cu2hipDetailNoCompiler;
  if (!answer->names.data) {
    answer->log.data = missing;
    answer->log.size = sizeof missing;
  }
}
