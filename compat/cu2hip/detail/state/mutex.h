/* A mutex that a static initialiser can make. C and C++. */
#pragma once

#ifdef _WIN32

typedef void *cu2hipDetailMutex;
#define CU2HIP_UNLOCKED 0

#ifdef __cplusplus
extern "C" {
#endif
/* Under names of our own, as <windows.h> would take many more. */
void cu2hipDetailLock(cu2hipDetailMutex *) __asm__("AcquireSRWLockExclusive");
void cu2hipDetailUnlock(cu2hipDetailMutex *) __asm__("ReleaseSRWLockExclusive");
#ifdef __cplusplus
}
#endif

#else

#include <pthread.h>

typedef pthread_mutex_t cu2hipDetailMutex;
#define CU2HIP_UNLOCKED PTHREAD_MUTEX_INITIALIZER

static inline void cu2hipDetailLock(cu2hipDetailMutex *mutex) { pthread_mutex_lock(mutex); }
static inline void cu2hipDetailUnlock(cu2hipDetailMutex *mutex) { pthread_mutex_unlock(mutex); }

#endif
