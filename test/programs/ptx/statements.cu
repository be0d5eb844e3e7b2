// The ways in which people write asm statements.
#include "property.h"

#define ASM asm volatile
#define PTX(...) __asm__ __volatile__(__VA_ARGS__)
#define STRING(x) #x
#define EXPANDED(x) STRING(x)
#define SHIFT 3
#ifdef USE_SUBTRACTION
#define OPERATION "sub.s32"
#else
#define OPERATION "add.s32"
#endif

#define DEFINE(name, operation, Type, constraint)                                                  \
  __device__ Type name(Type a, Type b) {                                                           \
    asm(#operation " %0, %0, %1;" : "+" constraint(a) : constraint(b));                            \
    return a;                                                                                      \
  }
#define ALL_FUNCTIONS(define)                                                                      \
  define(smaller, min.s32, int, "r") define(product, mul.f32, float, "f")
ALL_FUNCTIONS(DEFINE)

#define SWAP_HALVES(x)                                                                             \
  asm("{ .reg .b16 t, op0; mov.b32 {t, op0}, %0; mov.b32 %0, {op0, t}; }" : "+r"(x))

enum Colour { red, green };
struct Fields {
  unsigned low : 4, high : 28;
};

#define CHECK(...) (*failedLine = (__VA_ARGS__) ? *failedLine : __LINE__)

__device__ void operands(int *failedLine, int one) {
  int values[4] = {10, 20, 30, 40}, index = 0, x = 0;
  asm("add.s32 %0, %1, %1;" : "=r"(x) : "r"(values[index++]));
  CHECK(x == 20 && index == 1);
  asm("add.s32 %0, %0, 1;" : "+r"(values[index++]));
  CHECK(values[1] == 21 && index == 2);
  asm("mov.s32 %0, -5;" : "=r"(x) : "r"(index++));
  CHECK(x == -5 && index == 3);
  asm("mov.s32 %0, 0; mov.s32 %1, 7;" : "=r"(index), "=r"(values[index]));
  CHECK(index == 0 && values[0] == 10 && values[3] == 7);
  asm("mov.s32 %0, 1; add.s32 %0, %0, %1;" : "=&r"(x) : "r"(x));
  CHECK(x == -4);
  asm("shl.b32 %0, %1, 2;" : "=r"(one ? x : index) : "r"(3));
  CHECK(x == 12);
  asm("{ .reg .pred p; setp.eq.s32 p, %2, 1; set.gt.or.u32.s32 %0, %2, 5, p;"
      "set.lt.xor.u32.s32 %1, %2, 5, p; }"
      : "=r"(values[0]), "=r"(values[1])
      : "r"(one));
  CHECK(values[0] == -1 && values[1] == 0);

  Colour colour = red;
  Fields fields = {1, 2};
  const int *pointer = nullptr;
  float real = 0;
  s64 wide = 0;
  asm("mov.u32 %0, %1;" : "=r"(colour) : "r"(one));
  asm("mov.u32 %0, 9;" : "=r"(fields.high));
  asm("add.u64 %0, %1, 8;" : "=l"(pointer) : "l"(values));
  asm("mov.b32 %0, %1;" : "=f"(real) : "r"(0x40400000));
  asm("add.s64 %0, -0x80000000, 1 << 40;" : "=l"(wide));
  CHECK(colour == green && fields.low == 1 && fields.high == 9 && pointer == values + 2);
  CHECK(real == 3 && wide == (1LL << 40) - (1LL << 31));
  asm volatile("" : "+f"(real), "+r"(x)::"memory");
  CHECK(real == 3 && x == 12);
}

__device__ void macros(int *failedLine, int one) {
  int x = 0;
  u32 t_ = 0x12345678, op0 = 1;
  ASM("mov.s32 %0, 4;" : "=r"(x));
  PTX("mad.lo.s32 %0, %0, %1, %2;" : "+r"(x) : "r"(2), "r"(one));
  asm("shl.b32 %0, %0, " EXPANDED(SHIFT) ";" : "+r"(x));
  asm(OPERATION " %0, %0, 3;" : "+r"(x));
  CHECK(x == 75);
  CHECK(smaller(one, -3) == -3 && product(1.5f, 2 * one) == 3);
  if (one)
    SWAP_HALVES(t_);
  else
    SWAP_HALVES(op0);
  CHECK(t_ == 0x56781234 && op0 == 1);
  asm("add.s32 %0, %0, 1;"
#if SHIFT > 2
      "add.s32 %0, %0, 10;"
#else
      "add.s32 %0, %0, 100;"
#endif
#ifdef USE_SUBTRACTION
      "neg.s32 %0, %0;"
#endif
      : "+r"(x));
  CHECK(x == 86);
}

__device__ void registers(int *failedLine, int one) {
  int x = 5, cube = 0;
  asm volatile(".reg .u32 square;");
  asm volatile("mul.lo.u32 square, %0, %0;" ::"r"(x));
  asm volatile("mul.lo.u32 %0, square, %1;" : "=r"(cube) : "r"(x));
  CHECK(cube == 125);
  for (int round = 0; round < 2; ++round) {
    asm volatile("{ .reg.pred %top;");
    const int limit = round * one;
    asm volatile("setp.eq.s32 %top, %0, 0;" ::"r"(limit));
    asm volatile("@%top add.s32 %0, %0, 1; @!%top add.s32 %0, %0, 10;" : "+r"(x));
    asm volatile("}");
  }
  CHECK(x == 16);
  if (one)
    asm(R"ptx({
      .reg .s32 n; // Counts down.
      .reg .pred more;
      mov.s32 n, %1;
    loop:
      { .reg .s32 n; mov.s32 n, 2; add.s32 %0, %0, n; }
      sub.s32 n, n, 1;
      setp.gt.s32 more, n, 0;
      @more bra loop;
    })ptx"
        : "+r"(x)
        : "r"(3));
  else
    asm("{ bra loop; trap; loop: mov.s32 %0, 0; }" : "=r"(x));
  CHECK(x == 22);
}

__global__ void tryAll(int *failedLine, int one) {
  if (threadIdx.x != 0)
    asm volatile("exit;");
  CHECK(threadIdx.x == 0);
  operands(failedLine, one);
  macros(failedLine, one);
  registers(failedLine, one);
}

int main() {
  int *failedLine = managed<int>(1);
  tryAll<<<1, 4>>>(failedLine, 1);
  finish();
  expect(*failedLine == 0, "a statement", *failedLine);
  return failures != 0;
}
