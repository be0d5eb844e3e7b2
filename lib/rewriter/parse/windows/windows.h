/* What the parser reads for <windows.h>: the types and macros without which a declaration would not
 * parse. A call of a function that is not declared here does no harm. */
#pragma once

#define WINAPI
#define APIENTRY
#define CALLBACK
#define CONST const
#define VOID void
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define INFINITE 0xFFFFFFFF
#define TEXT(text) text
#define _T(text) text
#define _tmain main
#define UNREFERENCED_PARAMETER(name) (void)(name)

typedef char CHAR, TCHAR, _TCHAR, *LPSTR, *LPTSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN, UINT8, *LPBYTE;
typedef short SHORT, INT16;
typedef unsigned short WORD, USHORT, UINT16;
/* Windows's `long` has 32 bits. */
typedef int BOOL, INT, INT32, LONG, HRESULT;
typedef unsigned UINT, UINT32, ULONG, DWORD, *LPDWORD;
typedef long long LONGLONG, INT64, LONG64, LONG_PTR, INT_PTR, LPARAM, LRESULT;
typedef unsigned long long ULONGLONG, UINT64, DWORD64, ULONG_PTR, DWORD_PTR, UINT_PTR, WPARAM;
typedef __SIZE_TYPE__ SIZE_T;
typedef float FLOAT;
typedef void *PVOID, *LPVOID, *HANDLE, *HINSTANCE, *HMODULE, *HWND, *HDC;
typedef const void *LPCVOID;
#ifdef __cplusplus
typedef wchar_t WCHAR, *LPWSTR;
typedef const wchar_t *LPCWSTR;
#endif

typedef union {
  struct {
    DWORD LowPart;
    LONG HighPart;
  };
  LONGLONG QuadPart;
} LARGE_INTEGER;

typedef struct {
  void *state;
} CRITICAL_SECTION;

#ifdef __cplusplus
extern "C" {
#endif
BOOL QueryPerformanceCounter(LARGE_INTEGER *);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *);
DWORD GetLastError(void);
DWORD GetTickCount(void);
void Sleep(DWORD);
#ifdef __cplusplus
}
#endif
