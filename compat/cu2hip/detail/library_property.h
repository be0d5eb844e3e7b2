/* The part that the math libraries' GetProperty functions share. For C and C++. */
#pragma once

#include <hip/library_types.h>

/* Returns whether `type` names a part of the version. */
static inline int cu2hipDetailVersionPart(hipLibraryPropertyType type, int *value, int first,
                                          int second, int third) {
  if (!value)
    return 0;
  switch (type) {
  case HIP_LIBRARY_MAJOR_VERSION:
    *value = first;
    return 1;
  case HIP_LIBRARY_MINOR_VERSION:
    *value = second;
    return 1;
  case HIP_LIBRARY_PATCH_LEVEL:
    *value = third;
    return 1;
  }
  return 0;
}
