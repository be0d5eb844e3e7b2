// Stands in for rocTX, and prints what it is given.
#include <roctracer/roctx.h>
#include <stdio.h>

void roctxMarkA(const char *text) { printf("mark %s\n", text); }
int roctxRangePushA(const char *text) { return printf("push %s\n", text); }
int roctxRangePop(void) { return puts("pop"); }
roctx_range_id_t roctxRangeStartA(const char *text) {
  printf("start %s\n", text);
  return 7;
}
void roctxRangeStop(roctx_range_id_t id) { printf("stop %d\n", (int)id); }
