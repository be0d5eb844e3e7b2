// Each file that includes this has a texture of its own.
static texture<int, 1, cudaReadModeElementType> own;

static __global__ void fetchOwn(int *out) { *out = tex1Dfetch(own, 0); }

void bindOther(const int *memory);
void fetchOther(int *out);
