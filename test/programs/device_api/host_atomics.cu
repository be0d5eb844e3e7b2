// Every atomic reaches managed and pinned memory, in each scope and each way of writing it.
#include <cuda/atomic>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>

constexpr int threads = 96;

struct Cells {
  float sum, own;
  double wide;
  int least, most;
  long long longest;
  unsigned cleared, flipped, up, down, count;
  unsigned long long set;
  __half half;
  __nv_bfloat16 brain;
};

#define UPDATE(cells, Add, Min, Max, And, Or, Xor, Inc, Dec)                                       \
  Add(&(cells).sum, 1);                                                                            \
  Add(&(cells).wide, 2);                                                                           \
  Min(&(cells).least, 40 - me);                                                                    \
  Max(&(cells).most, me - 40);                                                                     \
  Max(&(cells).longest, (long long)me << 32);                                                      \
  And(&(cells).cleared, ~(1U << me % 8));                                                          \
  Or(&(cells).set, 1ULL << me % 40);                                                               \
  Xor(&(cells).flipped, me + 1);                                                                   \
  Inc(&(cells).up, 9);                                                                             \
  Dec(&(cells).down, 9);                                                                           \
  Inc(&(cells).count, ~0U)

__global__ void byFunctions(Cells *cells) {
  const int me = threadIdx.x;
  atomicAdd(&cells[0].own, 1.f);
  UPDATE(cells[0], atomicAdd, atomicMin, atomicMax, atomicAnd, atomicOr, atomicXor, atomicInc,
         atomicDec);
  UPDATE(cells[1], atomicAdd_system, atomicMin_system, atomicMax_system, atomicAnd_system,
         atomicOr_system, atomicXor_system, atomicInc_system, atomicDec_system);
  UPDATE(cells[2], atomicAdd_block, atomicMin_block, atomicMax_block, atomicAnd_block,
         atomicOr_block, atomicXor_block, atomicInc_block, atomicDec_block);
  atomicAdd(&cells[0].half, __half(1.f));
  atomicAdd(&cells[0].brain, __nv_bfloat16(1.f));
}

__global__ void byClassesAndPtx(Cells *cells) {
  const int me = threadIdx.x;
  using cuda::atomic_ref;
  atomic_ref<float>(cells->sum) += 1;
  atomic_ref<int>(cells->least).fetch_min(40 - me);
  atomic_ref<unsigned, cuda::thread_scope_device>(cells->cleared) &= ~(1U << me % 8);
  atomic_ref<unsigned long long>(cells->set) |= 1ULL << me % 40;
  atomic_ref<unsigned>(cells->count)++;
  asm volatile("red.add.f64 [%0], %1;" ::"l"(&cells->wide), "d"(2.0));
  asm volatile("red.max.s32 [%0], %1;" ::"l"(&cells->most), "r"(me - 40));
  asm volatile("red.sys.max.s64 [%0], %1;" ::"l"(&cells->longest), "l"((long long)me << 32));
  asm volatile("red.release.gpu.xor.b32 [%0], %1;" ::"l"(&cells->flipped), "r"(me + 1));
  asm volatile("red.inc.u32 [%0], 9;" ::"l"(&cells->up));
  asm volatile("red.dec.u32 [%0], 9;" ::"l"(&cells->down));
}

bool isRight(Cells *cells) {
  for (int i = 0; i < 4; ++i)
    cells[i] = {0, 0, 0, 0, 0, 0, 0xFFFF, 0, 0, 0, 0, 0, __half(0.f), __nv_bfloat16(0.f)};
  byFunctions<<<1, threads>>>(cells);
  byClassesAndPtx<<<1, threads>>>(cells + 3);
  bool right = cudaDeviceSynchronize() == cudaSuccess && cells->own == threads &&
               float(cells->half) == threads && float(cells->brain) == threads;
  for (const Cells *c = cells; c < cells + 4; ++c)
    if (c->sum != threads || c->wide != 2 * threads || c->least != 41 - threads ||
        c->most != threads - 41 || c->longest != (threads - 1LL) << 32 || c->cleared != 0xFF00 ||
        c->set != (1ULL << 40) - 1 || c->flipped != threads || c->up != threads % 10 ||
        c->down != 10 - threads % 10 || c->count != threads) {
      printf("an update of cell %d is lost\n", int(c - cells));
      right = false;
    }
  return right;
}

int main() {
  Cells *managed, *pinned;
  return cudaMallocManaged(&managed, 4 * sizeof(Cells)) != cudaSuccess ||
         cudaMallocHost(&pinned, 4 * sizeof(Cells)) != cudaSuccess || !isRight(managed) ||
         !isRight(pinned);
}
