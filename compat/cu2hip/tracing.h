// NVTX's events and names on rocTX, which records only text. For C and C++.
#pragma once

#include <roctracer/roctx.h>

#include <stdio.h>

// NOLINTBEGIN(modernize-*,performance-enum-size): this is C too.
typedef enum cu2hipTraceColorType {
  CU2HIP_TRACE_COLOR_NONE,
  CU2HIP_TRACE_COLOR_ARGB
} cu2hipTraceColorType;

typedef enum cu2hipTraceMessageType {
  CU2HIP_TRACE_MESSAGE_NONE,
  CU2HIP_TRACE_MESSAGE_ASCII
} cu2hipTraceMessageType;

typedef struct cu2hipTraceEvent {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t messageType;
  struct {
    const char *ascii;
  } message;
} cu2hipTraceEvent;

#define CU2HIP_TRACE_VERSION 3
#define CU2HIP_TRACE_EVENT_SIZE ((uint16_t)sizeof(cu2hipTraceEvent))

typedef struct cu2hipTraceLabel {
  char text[1024];
} cu2hipTraceLabel;

/// "message [category 2] [color ff00ff00]". A very long message is cut.
static inline void cu2hipTraceDescribe(const cu2hipTraceEvent *event, cu2hipTraceLabel *label) {
  char category[32] = "";
  char color[32] = "";
  if (event->category != 0)
    snprintf(category, sizeof category, " [category %u]", event->category);
  if (event->colorType == CU2HIP_TRACE_COLOR_ARGB)
    snprintf(color, sizeof color, " [color %08x]", event->color);
  snprintf(label->text, sizeof label->text, "%.950s%s%s",
           event->messageType == CU2HIP_TRACE_MESSAGE_ASCII ? event->message.ascii : "", category,
           color);
}

static inline void cu2hipTraceMark(const cu2hipTraceEvent *event) {
  cu2hipTraceLabel label;
  cu2hipTraceDescribe(event, &label);
  roctxMarkA(label.text);
}

static inline int cu2hipTraceRangePush(const cu2hipTraceEvent *event) {
  cu2hipTraceLabel label;
  cu2hipTraceDescribe(event, &label);
  return roctxRangePushA(label.text);
}

static inline roctx_range_id_t cu2hipTraceRangeStart(const cu2hipTraceEvent *event) {
  cu2hipTraceLabel label;
  cu2hipTraceDescribe(event, &label);
  return roctxRangeStartA(label.text);
}

/// Marks "device 1 is NAME".
static inline void cu2hipTraceNameNumber(const char *kind, long long number, const char *name) {
  cu2hipTraceLabel label;
  snprintf(label.text, sizeof label.text, "%s %lld is %.950s", kind, number, name);
  roctxMarkA(label.text);
}

static inline void cu2hipTraceNameHandle(const char *kind, const void *handle, const char *name) {
  cu2hipTraceLabel label;
  snprintf(label.text, sizeof label.text, "%s %p is %.950s", kind, handle, name);
  roctxMarkA(label.text);
}

static inline void cu2hipTraceNameCategory(uint32_t category, const char *name) {
  cu2hipTraceNameNumber("category", category, name);
}
static inline void cu2hipTraceNameDevice(int device, const char *name) {
  cu2hipTraceNameNumber("device", device, name);
}
static inline void cu2hipTraceNameThread(uint32_t thread, const char *name) {
  cu2hipTraceNameNumber("thread", thread, name);
}
static inline void cu2hipTraceNameContext(const void *context, const char *name) {
  cu2hipTraceNameHandle("context", context, name);
}
static inline void cu2hipTraceNameEvent(const void *event, const char *name) {
  cu2hipTraceNameHandle("event", event, name);
}
static inline void cu2hipTraceNameStream(const void *stream, const char *name) {
  cu2hipTraceNameHandle("stream", stream, name);
}
// NOLINTEND(modernize-*,performance-enum-size)
