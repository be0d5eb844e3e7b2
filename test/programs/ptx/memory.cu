// Loads, stores, address spaces, copies, atomics and clocks.
#include "formats.h"

#include <algorithm>

void accesses() {
  MODEL(s32, u64, "ld.s8", s8(a >> 16),
        asm volatile("ld.s8 %0, [%1+2];" : "=r"(d) : "l"(&a) : "memory"));
  MODEL(u64, u64, "ld.u16", u16(a >> 16),
        asm volatile("ld.volatile.u16 %0, [%1+-2];" : "=l"(d) : "l"((char *)&a + 4) : "memory"));
  MODEL(u64, u64, "st.u8", (a & ~0xff00ULL) | u8(b) << 8, d = a;
        asm volatile("st.u8 [%0+%2], %1;" ::"l"(&d), "r"(u32(b)), "n"(1) : "memory"));
  MODEL(f32, f32, "ld.b32 of a float", a,
        asm volatile("ld.b32 %0, [%1];" : "=f"(d) : "l"(&a) : "memory"));
  MODEL(
      u64, u64, "mov.b64", a << 16 | a >> 48,
      asm("{ .reg .b16 h<4>; mov.b64 {h0, h1, h2, h3}, %1; mov.b64 %0, {h3, h0, h1, h2}; }" : "=l"(
          d) : "l"(a)));
  MODEL(u32, f64, "mov.b64", asBits<u64>(a) >> 32, asm("mov.b64 {_, %0}, %1;" : "=r"(d) : "d"(a)));
}

constexpr int threads = 96;

/// Reverses the words of each thread, and takes them from the next thread, through shared memory.
__global__ void rotate(const uint4 *in, uint4 *out) {
  __shared__ uint4 tile[threads];
  uint4 v;
  asm("ld.global.nc.L1::no_allocate.L2::128B.v4.u32 {%0, %1, %2, %3}, [%4];"
      : "=r"(v.x), "=r"(v.y), "=r"(v.z), "=r"(v.w)
      : "l"(in + threadIdx.x));
  u32 mine;
  asm("{ .reg .u64 wide; cvta.to.shared.u64 wide, %1; cvt.u32.u64 %0, wide; }"
      : "=r"(mine)
      : "l"(tile + threadIdx.x));
  asm volatile("st.shared.v4.b32 [%0], {%4, %3, %2, %1};" ::"r"(mine), "r"(v.x), "r"(v.y), "r"(v.z),
               "r"(v.w));
  asm volatile("bar.sync 0;" ::: "memory");
  const size_t next = __cvta_generic_to_shared(tile + (threadIdx.x + 1) % threads);
  const u64 *generic;
  asm("cvta.shared.u64 %0, %1;" : "=l"(generic) : "l"(next));
  u64 high;
  asm volatile("ld.volatile.shared.u64 %0, [%1 + 2 * 4];" : "=l"(high) : "l"(next));
  asm volatile("{ .reg .pred p, q; isspacep.shared p, %3; isspacep.global q, %0; and.pred p, p, q;"
               "@p st.global.cg.v2.u64 [%0], {%1, %2}; }" ::"l"(out + threadIdx.x),
               "l"(*generic), "l"(high), "l"(generic));
}

/// Each thread reads as many bytes as its number says, and the odd ones none of the last four.
__global__ void copyAsynchronously(const uint4 *in, uint4 *out, u32 *lastWords) {
  __shared__ uint4 tile[threads];
  __shared__ u32 words[threads];
  tile[threadIdx.x] = make_uint4(~0U, ~0U, ~0U, ~0U);
  asm volatile("cp.async.cg.shared.global.L2::256B [%0], [%1], %2, %3;" ::"r"(
                   u32(__cvta_generic_to_shared(tile + threadIdx.x))),
               "l"(in + threadIdx.x), "n"(16), "r"(threadIdx.x % 17));
  asm volatile("{ .reg .pred odd; setp.ne.u32 odd, %2, 0; cp.async.ca.shared.global [%0], [%1+12], "
               "4, odd; }" ::"r"(u32(__cvta_generic_to_shared(words + threadIdx.x))),
               "l"(in + threadIdx.x), "r"(threadIdx.x % 2));
  asm volatile("cp.async.commit_group; cp.async.wait_group 0; cp.async.wait_all;" ::: "memory");
  out[threadIdx.x] = tile[threadIdx.x];
  lastWords[threadIdx.x] = words[threadIdx.x];
}

void copies() {
  uint4 *in = managed<uint4>(threads), *out = managed<uint4>(threads);
  u32 *words = managed<u32>(threads);
  std::generate_n(&in->x, 4 * threads, [] { return generator(); });
  rotate<<<1, threads>>>(in, out);
  finish();
  for (int thread = 0; thread < threads; ++thread) {
    const uint4 from = in[(thread + 1) % threads], to = out[thread];
    EXPECT(to.x == from.w && to.y == from.z && to.z == from.y && to.w == from.x);
  }
  copyAsynchronously<<<1, threads>>>(in, out, words);
  finish();
  for (int thread = 0; thread < threads; ++thread) {
    char expected[16] = {};
    std::memcpy(expected, in + thread, thread % 17);
    EXPECT(std::memcmp(expected, out + thread, 16) == 0);
    EXPECT(words[thread] == (thread % 2 ? 0 : in[thread].w));
  }
}

/// Gives what memory holds afterwards, or `c` if the old value does not come back.
#define ATOMIC(T, name, operands, model)                                                           \
  MODEL(T, T, name, model, __shared__ T cells[128]; T old; cells[threadIdx.x] = a;                 \
        asm volatile(name " %0, [%1], " operands ";" : "=" C_##T(old) : "l"(cells + threadIdx.x),  \
                     C_##T(b), C_##T(c) : "memory");                                               \
        d = old == a || a != a ? cells[threadIdx.x] : c)

__global__ void count(u32 *total, u32 *cycle, f32 *sum) {
  asm volatile("red.release.gpu.global.add.u32 [%0], %1;" ::"l"(total), "r"(threadIdx.x)
               : "memory");
  asm volatile("red.global.inc.u32 [%0], 99;" ::"l"(cycle));
  asm volatile("atom.sys.add.f32 _, [%0], 0.5;" ::"l"(sum));
}

void atomics() {
  ATOMIC(u64, "atom.add.u64", "%2", a + b);
  ATOMIC(s32, "atom.cta.min.s32", "%2", std::min(a, b));
  ATOMIC(u64, "atom.acq_rel.gpu.max.u64", "%2", std::max(a, b));
  ATOMIC(u32, "atom.inc.u32", "%2", a >= b ? 0 : a + 1);
  ATOMIC(u32, "atom.dec.u32", "%2", a == 0 || a > b ? b : a - 1);
  ATOMIC(u32, "atom.and.b32", "%2", a & b);
  ATOMIC(u32, "atom.or.b32", "%2", a | b);
  ATOMIC(u64, "atom.xor.b64", "%2", a ^ b);
  ATOMIC(u32, "atom.acquire.exch.b32", "%2", b);
  ATOMIC(u16, "atom.cas.b16", "%2, %3", a == b ? c : a);
  ATOMIC(u64, "atom.release.sys.cas.b64", "%2, %3", a == b ? c : a);
  ATOMIC(f64, "atom.add.f64", "%2", a + b);
  ATOMIC(f16, "atom.add.noftz.f16", "%2", half.code(half.value(a) + half.value(b)));

  u32 *counters = managed<u32>(2);
  f32 *sum = managed<f32>(1);
  count<<<4, threads>>>(counters, counters + 1, sum);
  finish();
  EXPECT(counters[0] == 4 * 95 * 48 && counters[1] == 4 * threads % 100 && *sum == 2 * threads);
}

/// One block waits for a message from another, and times the wait.
__global__ void passMessage(u32 *flag, u32 *message, u64 *report) {
  if (blockIdx.x == 0) {
    asm volatile("st.global.wt.u32 [%0], 42; membar.gl; fence.acq_rel.sys; "
                 "st.release.gpu.global.u32 [%1], 1;" ::"l"(message),
                 "l"(flag)
                 : "memory");
    return;
  }
  u64 times[4];
  u32 unit;
  asm volatile("mov.u64 %0, %%clock64; mov.u64 %1, %globaltimer;" : "=l"(times[0]), "=l"(times[1]));
  asm volatile("{ .reg .pred waits; .reg .u32 seen;\n"
               "again: nanosleep.u32 20000; ld.acquire.gpu.global.u32 seen, [%0];\n"
               "setp.eq.u32 waits, seen, 0; @waits bra again; }" ::"l"(flag)
               : "memory");
  asm volatile("mov.u64 %0, %%clock64; mov.u64 %1, %globaltimer;" : "=l"(times[2]), "=l"(times[3]));
  asm volatile("prefetch.global.L2 [%1]; ld.global.cv.u32 %0, [%1];"
               : "=l"(report[0])
               : "l"(message));
  asm volatile("mov.u32 %0, %%smid;" : "=r"(unit));
  report[1] = times[2] > times[0] && times[3] > times[1] && unit < 1024;
}

int main() {
  accesses();
  copies();
  atomics();
  u32 *words = managed<u32>(2);
  u64 *report = managed<u64>(2);
  passMessage<<<2, 1>>>(words, words + 1, report);
  finish();
  EXPECT(report[0] == 42 && report[1] == 1);
  return failures != 0;
}
