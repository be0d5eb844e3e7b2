// Integer, bit, carry and video instructions, against models that follow PTX's manual bit by bit.
#include "property.h"

#include <algorithm>

using Wide = __int128;

template <class T> constexpr int width = 8 * sizeof(T);
template <class T> bool bit(T x, u64 index) { return index < width<T> && (u64(x) >> index & 1); }

template <class T> Wide saturate(Wide x) {
  return std::clamp<Wide>(x, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}

template <class F> u64 fromEachBit(int count, F f) {
  u64 result = 0;
  for (int index = 0; index < count; ++index)
    result |= u64(f(index)) << index;
  return result;
}

template <class T> Wide product24(T a, T b) {
  const auto low = [](T x) {
    return Wide(x & 0xffffff) - (std::is_signed_v<T> && bit(x, 23) ? 1 << 24 : 0);
  };
  return low(a) * low(b);
}

template <class T> u64 shiftRight(T a, u32 count) {
  return fromEachBit(width<T>,
                     [&](u64 i) { return i + count < width<T> ? bit(a, i + count) : a < 0; });
}

template <class T> u64 shiftLeft(T a, u32 count) {
  return fromEachBit(width<T>, [&](u32 i) { return i >= count && bit(a, i - count); });
}

template <class T> u64 extract(T a, u8 start, u8 length) {
  const bool sign =
      std::is_signed_v<T> && length != 0 && bit(a, std::min(start + length, width<T>) - 1);
  return fromEachBit(width<T>, [&](int i) {
    return i < length && start + i < width<T> ? bit(a, start + i) : sign;
  });
}

template <class T> u64 insert(T a, T b, u8 start, u8 length) {
  return fromEachBit(width<T>, [&](int i) {
    return i >= start && i < start + length ? bit(a, i - start) : bit(b, i);
  });
}

template <class T> int highestBit(T a) {
  int index = width<T> - 1;
  while (index >= 0 && bit(a, index) == (a < 0))
    --index;
  return index;
}

int countBits(u64 a) { return a == 0 ? 0 : int(a & 1) + countBits(a >> 1); }

int findNth(u32 mask, int base, int offset) {
  if (offset == 0)
    return bit(mask, base) ? base : -1;
  for (int at = base, seen = 0; at >= 0 && at < 32; at += offset > 0 ? 1 : -1)
    if (bit(mask, at) && ++seen == std::abs(offset))
      return at;
  return -1;
}

u32 lookUp(u32 a, u32 b, u32 c, int table) {
  return fromEachBit(32,
                     [&](int i) { return bit(table, 4 * bit(a, i) + 2 * bit(b, i) + bit(c, i)); });
}

/// `source` gives the selector of each byte of the result.
template <class F> u32 permute(u32 a, u32 b, F source) {
  return fromEachBit(32, [&](int i) {
    const int selector = source(i / 8);
    return bit(u64(b) << 32 | a, 8 * (selector & 7) + (selector & 8 ? 7 : i % 8));
  });
}
#define PERMUTED(source) permute(a, b, [=, n = int(c & 3)](int i) { return source; })

template <class T> int part(u32 word, int index) { return T(word >> width<T> * index); }

template <class A, class B> u32 dot(u32 a, u32 b, u32 c, int first) {
  for (int i = 0; i < 32 / width<A>; ++i)
    c += part<A>(a, i) * part<B>(b, first + i);
  return c;
}

template <class A, class B, class F> u32 merged(u32 a, u32 b, F f) {
  return fromEachBit(32, [&](int i) {
    return bit(int(f(part<A>(a, i / width<A>), part<B>(b, i / width<A>))), i % width<A>);
  });
}
#define MERGED(A, B, value) (merged<A, B>(a, b, [](int x, int y) { return value; }))

void arithmetic() {
  BINARY(s32, s32, "add.s32", Wide(a) + b);
  BINARY(u16, u16, "add.u16", a + b);
  BINARY(s64, s64, "sub.s64", Wide(a) - b);
  BINARY(s32, s32, "add.sat.s32", saturate<s32>(Wide(a) + b));
  BINARY(s32, s32, "sub.sat.s32", saturate<s32>(Wide(a) - b));
  BINARY(u32, u32, "add.u16x2", MERGED(u16, u16, x + y));
  BINARY(u16, u16, "mul.lo.u16", Wide(a) * b);
  BINARY(s16, s16, "mul.hi.s16", Wide(a) * b >> 16);
  BINARY(u32, u32, "mul.hi.u32", Wide(a) * b >> 32);
  BINARY(s64, s64, "mul.hi.s64", Wide(a) * b >> 64);
  BINARY(u64, u64, "mul.hi.u64", (unsigned __int128)(a)*b >> 64);
  BINARY(s64, s32, "mul.wide.s32", Wide(a) * b);
  BINARY(u32, u16, "mul.wide.u16", Wide(a) * b);
  TERNARY(s32, s32, "mad.lo.s32", Wide(a) * b + c);
  TERNARY(u32, u32, "mad.hi.u32", (Wide(a) * b >> 32) + c);
  TERNARY(s32, s32, "mad.hi.sat.s32", saturate<s32>((Wide(a) * b >> 32) + c));
  MODEL(s64, s64, "mad.wide.s32", Wide(s32(a)) * s32(b) + c,
        asm("mad.wide.s32 %0, %1, %2, %3;" : "=l"(d) : "r"(s32(a)), "r"(s32(b)), "l"(c)));
  BINARY(u32, u32, "mul24.lo.u32", product24(a, b));
  BINARY(s32, s32, "mul24.hi.s32", product24(a, b) >> 16);
  TERNARY(s32, s32, "mad24.lo.s32", product24(a, b) + c);
  TERNARY(s32, s32, "mad24.hi.sat.s32", saturate<s32>((product24(a, b) >> 16) + c));
  TERNARY(s32, s32, "sad.s32", c + (a < b ? Wide(b) - a : Wide(a) - b));
  TERNARY(u64, u64, "sad.u64", c + (a < b ? b - a : a - b));
  BINARY(s32, s32, "div.s32", b == 0 ? d : Wide(a) / b);
  BINARY(u64, u64, "div.u64", b == 0 ? d : a / b);
  BINARY(s64, s64, "rem.s64", b == 0 ? d : Wide(a) % b);
  UNARY(s32, s32, "abs.s32", a < 0 ? -Wide(a) : a);
  UNARY(s16, s16, "neg.s16", -a);
  BINARY(u32, u32, "min.u32", std::min(a, b));
  BINARY(s64, s64, "max.s64", std::max(a, b));
  BINARY(s32, s32, "min.relu.s32", std::max(std::min(a, b), 0));
  BINARY(u32, u32, "max.relu.s16x2", MERGED(s16, s16, std::max({x, y, 0})));
}

void bits() {
  BINARY(u32, u32, "and.b32", a & b);
  BINARY(u64, u64, "or.b64", a | b);
  BINARY(u16, u16, "xor.b16", a ^ b);
  UNARY(u64, u64, "not.b64", ~a);
  UNARY(u32, u32, "cnot.b32", a == 0);
  UNARY(u32, u64, "popc.b64", countBits(a));
  UNARY(u32, u32, "clz.b32", 31 - highestBit(a));
  UNARY(u32, u64, "clz.b64", 63 - highestBit(a));
  UNARY(u32, u32, "brev.b32", fromEachBit(32, [&](int i) { return bit(a, 31 - i); }));
  UNARY(u32, u32, "bfind.u32", highestBit(a));
  UNARY(u32, s64, "bfind.s64", highestBit(a));
  UNARY(u32, s32, "bfind.shiftamt.s32", highestBit(a) < 0 ? -1 : 31 - highestBit(a));
  BINARY(u32, u32, "shl.b32", shiftLeft(a, b));
  BINARY(u32, u32, "shr.u32", shiftRight(a, b));
  BINARY(s32, s32, "shr.s32", shiftRight(a, b));
  MODEL(s64, s64, "shr.s64", shiftRight(a, b),
        asm("shr.s64 %0, %1, %2;" : "=l"(d) : "l"(a), "r"(u32(b))));
  MODEL(u16, u32, "shl.b16", shiftLeft(u16(a), b),
        asm("shl.b16 %0, %1, %2;" : "=h"(d) : "h"(u16(a)), "r"(b)));
  TERNARY(u32, u32, "shf.l.wrap.b32", shiftLeft(u64(b) << 32 | a, c % 32) >> 32);
  TERNARY(u32, u32, "shf.l.clamp.b32", shiftLeft(u64(b) << 32 | a, std::min(c, 32U)) >> 32);
  TERNARY(u32, u32, "shf.r.wrap.b32", shiftRight(u64(b) << 32 | a, c % 32));
  TERNARY(u32, u32, "shf.r.clamp.b32", shiftRight(u64(b) << 32 | a, std::min(c, 32U)));
  TERNARY(u32, u32, "bfe.u32", extract(a, b, c));
  TERNARY(s32, s32, "bfe.s32", extract(a, b, c));
  MODEL(s64, s64, "bfe.s64", extract(a, b, c),
        asm("bfe.s64 %0, %1, %2, %3;" : "=l"(d) : "l"(a), "r"(u32(b)), "r"(u32(c))));
  MODEL(u32, u32, "bfi.b32", insert(a, b, c, e),
        asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(d) : "r"(a), "r"(b), "r"(c), "r"(e)));
  MODEL(u64, u64, "bfi.b64", insert(a, b, c, e),
        asm("bfi.b64 %0, %1, %2, %3, %4;" : "=l"(d) : "l"(a), "l"(b), "r"(u32(c)), "r"(u32(e))));
  BINARY(u32, u32, "bmsk.clamp.b32", insert(~0U, 0U, std::min(a, 32U), std::min(b, 32U)));
  BINARY(u32, u32, "bmsk.wrap.b32", insert(~0U, 0U, a % 32, b % 32));
  BINARY(s32, s32, "szext.clamp.s32", extract(a, 0, std::min<u32>(b, 32)));
  BINARY(u32, u32, "szext.wrap.u32", extract(a, 0, b % 32));
  MODEL(u32, u32, "fns", findNth(a, b % 32, int(c % 9) - 4),
        asm("fns.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(a), "r"(b % 32), "r"(int(c % 9) - 4)));
  MODEL(u32, u32, "lop3", lookUp(a, b, c, 0xEA),
        asm("lop3.b32 %0, %1, %2, %3, (0xF0 & 0xCC) | 0xAA;" : "=r"(d) : "r"(a), "r"(b), "r"(c)));
  MODEL(u32, u32, "lop3", lookUp(a, b, c, 0x1D),
        asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(d) : "r"(a), "r"(b), "r"(c), "n"(0x1D)));
  TERNARY(u32, u32, "prmt.b32", PERMUTED(c >> 4 * i & 15));
  TERNARY(u32, u32, "prmt.b32.f4e", PERMUTED(n + i));
  TERNARY(u32, u32, "prmt.b32.b4e", PERMUTED((n - i) & 7));
  TERNARY(u32, u32, "prmt.b32.rc8", PERMUTED(n));
  TERNARY(u32, u32, "prmt.b32.ecl", PERMUTED(std::max(n, i)));
  TERNARY(u32, u32, "prmt.b32.ecr", PERMUTED(std::min(n, i)));
  TERNARY(u32, u32, "prmt.b32.rc16", PERMUTED(n % 2 * 2 + i % 2));
}

void video() {
  TERNARY(u32, u32, "dp4a.s32.s32", (dot<s8, s8>(a, b, c, 0)));
  TERNARY(u32, u32, "dp4a.u32.s32", (dot<u8, s8>(a, b, c, 0)));
  TERNARY(u32, u32, "dp2a.lo.s32.u32", (dot<s16, u8>(a, b, c, 0)));
  TERNARY(u32, u32, "dp2a.hi.u32.s32", (dot<u16, s8>(a, b, c, 2)));
  TERNARY(u32, u32, "vsub4.s32.s32.s32.sat", MERGED(s8, s8, saturate<s8>(x - y)));
  TERNARY(u32, u32, "vadd4.u32.s32.u32.sat", MERGED(s8, u8, saturate<u8>(x + y)));
  TERNARY(u32, u32, "vavrg2.s32.s32.s32", MERGED(s16, s16, std::lround((x + y) / 2.0)));
  TERNARY(u32, u32, "vmin2.u32.u32.u32", MERGED(u16, u16, std::min(x, y)));
  TERNARY(u32, u32, "vmax4.s32.s32.s32", MERGED(s8, s8, std::max(x, y)));
  TERNARY(u32, u32, "vabsdiff4.u32.u32.u32.add",
          (dot<u8, u8>(MERGED(u8, u8, std::abs(x - y)), 0x01010101, c, 0)));
  TERNARY(u32, u32, "vset4.u32.u32.eq", MERGED(u8, u8, x == y));
  TERNARY(u32, u32, "vset2.s32.u32.lt", MERGED(s16, u16, x < y));
  TERNARY(u32, u32, "vset4.s32.s32.ge.add",
          (dot<u8, u8>(MERGED(s8, s8, x >= y), 0x01010101, c, 0)));
  BINARY(u32, u32, "vadd.s32.u32.s32.sat", saturate<s32>(Wide(a) + s32(b)));
  BINARY(u32, u32, "vshl.u32.u32.u32.sat.clamp", saturate<u32>(Wide(a) << std::min(b, 32U)));
  TERNARY(u32, u32, "vshr.u32.u32.u32.clamp.add", shiftRight(a, b) + c);
  TERNARY(u32, u32, "vshl.u32.u32.u32.wrap.add", shiftLeft(a, b % 32) + c);
  TERNARY(u32, u32, "vmad.u32.u32.u32.po", a * b + c + 1);
  TERNARY(s32, s32, "vmad.s32.s32.s32.sat.shr15", saturate<s32>((Wide(a) * b + c) >> 15));
  MODEL(u32, u32, "vmad", part<u8>(a, 1) * part<u8>(b, 3) + c,
        asm("vmad.u32.u32.u32 %0, %1.b1, %2.b3, %3;" : "=r"(d) : "r"(a), "r"(b), "r"(c)));
  MODEL(u32, u32, "vadd into a byte", (c & 0xff00ffff) | u32(saturate<u8>(Wide(s32(a)) + s32(b))) << 16,
        asm("vadd.u32.s32.s32.sat %0.b2, %1, %2, %3;" : "=r"(d) : "r"(a), "r"(b), "r"(c)));
  MODEL(u32, u32, "vsub into a half", (c & 0xffff) | (a - b) << 16,
        asm("vsub.s32.u32.u32 %0.h1, %1, %2, %3;" : "=r"(d) : "r"(a), "r"(b), "r"(c)));
  TERNARY(s32, s32, "vmin.s32.s32.s32.max", std::max(std::min(a, b), c));
  MODEL(u32, u32, "vabsdiff", std::min<u32>(std::abs(part<s8>(a, 2) - part<u16>(b, 1)), c),
        asm("vabsdiff.u32.s32.u32.min %0, %1.b2, %2.h1, %3;" : "=r"(d) : "r"(a), "r"(b), "r"(c)));
}

// As big-number libraries write it: the flag passes between functions, inlined or not.
__device__ __noinline__ u32 addFirst(u32 a, u32 b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}
__device__ __noinline__ u32 addLast(u32 a, u32 b) {
  asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ u64 addInCalls(u64 a, u64 b) {
  const u32 low = addFirst(a, b);
  return u64(addLast(a >> 32, b >> 32)) << 32 | low;
}

/// The sum of the three words of b:a:c - c:b:a, and of the borrow out of them.
__device__ u64 subtractInLoop(u64 a, u64 b, u64 c) {
  const u64 left[] = {c, a, b}, right[] = {a, b, c};
  u64 word, sum;
  asm volatile("sub.cc.u64 %0, %1, %2;" : "=l"(sum) : "l"(left[0]), "l"(right[0]));
#pragma unroll 1
  for (int index = 1; index < 3; ++index) {
    asm volatile("subc.cc.u64 %0, %1, %2;" : "=l"(word) : "l"(left[index]), "l"(right[index]));
    sum += word;
  }
  asm volatile("subc.u64 %0, 0, 0;" : "=l"(word));
  return sum + word;
}

u64 subtractByHand(u64 a, u64 b, u64 c) {
  const Wide first = Wide(c) - a, second = Wide(a) - b - (first < 0),
             third = Wide(b) - c - (second < 0);
  return first + second + third - (third < 0);
}

void carries() {
  MODEL(u64, u64, "add.cc in calls", a + b, d = addInCalls(a, b));
  MODEL(u64, u64, "subc.cc in a loop", subtractByHand(a, b, c), d = subtractInLoop(a, b, c));
  MODEL(u64, u64, "addc.cc", (Wide(c) + e + (Wide(a) + b >> 64)) >> 64,
        asm("add.cc.u64 %0, %1, %2; addc.cc.u64 %0, %3, %4; addc.u64 %0, 0, 0;" : "=&l"(d) : "l"(a),
            "l"(b), "l"(c), "l"(e)));
  MODEL(u64, u32, "madc", Wide(a) * b + (u64(e) << 32 | c),
        asm("{ .reg .u32 lo, hi; mad.lo.cc.u32 lo, %1, %2, %3; madc.hi.u32 hi, %1, %2, %4;"
            "mov.b64 %0, {lo, hi}; }" : "=l"(d) : "r"(a),
            "r"(b), "r"(c), "r"(e)));
  MODEL(
      u32, u32, "madc.cc", (Wide(u32(a * c)) + b + (((Wide(a) * b >> 32) + e) >> 32)) >> 32,
      asm("mad.hi.cc.u32 %0, %1, %2, %4; madc.lo.cc.u32 %0, %1, %3, %2; addc.u32 %0, 0, 0;" : "=&r"(
              d) : "r"(a),
          "r"(b), "r"(c), "r"(e)));
  // What ptxas makes of a mixed chain.
  MODEL(u32, u32, "sub.cc, addc", a >= b,
        asm("sub.cc.u32 %0, %1, %2; addc.u32 %0, 0, 0;" : "=r"(d) : "r"(a), "r"(b)));
}

int main() {
  arithmetic();
  bits();
  video();
  carries();
  return failures != 0;
}
