// The kernels of simulator.hip, for Oclgrind. OpenCL 1.2 has no shuffle, so local memory stands in.
#define TILE 16

kernel void vectorAdd(global const float *a, global const float *b, global float *c, int n) {
  int i = get_global_id(0);
  if (i < n)
    c[i] = a[i] + b[i];
}

kernel void tiledMultiply(global const float *a, global const float *b, global float *c, int n) {
  local float left[TILE][TILE], right[TILE][TILE];
  int x = get_local_id(0), y = get_local_id(1);
  int row = get_global_id(1), column = get_global_id(0);
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; ++k)
      sum += left[y][k] * right[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}

kernel void shuffleReduce(global const float *a, global float *sums) {
  local float cells[256];
  int i = get_global_id(0), own = get_local_id(0);
  cells[own] = a[i];
  for (int distance = 16; distance; distance /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (own % 32 < distance)
      cells[own] += cells[own + distance];
  }
  if (i % 32 == 0)
    sums[i / 32] = cells[own];
}
