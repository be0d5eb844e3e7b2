#include "own.h"

void bindOther(const int *memory) { cudaBindTexture(0, own, memory, sizeof *memory); }
void fetchOther(int *out) { fetchOwn<<<1, 1>>>(out); }
