// Floating-point arithmetic, against the host's in each rounding mode, comparisons and conversions.
#include "formats.h"

#include <algorithm>

template <class T, class F> T onHost(Rounding mode, T a, T b, T c, F operation) {
  std::fesetround(mode);
  volatile T x = a, y = b, z = c;
  volatile T result = operation(x, y, z);
  std::fesetround(rn);
  return result;
}
#define ROUNDED(mode, value) onHost(mode, a, b, c, [](auto x, auto y, auto z) { return value; })

float flush(float x) { return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0f, x) : x; }
Exact unit(Exact x) { return std::isnan(x) || x <= 0 ? 0 : std::min<Exact>(x, 1); }
Exact rectify(Exact x) { return std::signbit(x) && !std::isnan(x) ? 0 : x; }

Exact least(Exact a, Exact b) {
  if (std::isnan(a) || std::isnan(b))
    return std::isnan(a) ? b : a;
  return a < b || (a == b && std::signbit(a)) ? a : b;
}
Exact most(Exact a, Exact b) { return -least(-a, -b); }

/// Exact enough to round to 16 bits: only the sign of a far smaller addend counts.
Exact fused(Exact a, Exact b, Exact c) {
  const Exact smallest = std::ldexp(std::fabs(a * b), -40);
  const bool isTiny = std::isfinite(smallest) && c != 0 && std::fabs(c) < smallest;
  return a * b + (isTiny ? std::copysign(smallest, c) : c);
}

template <class F> u32 onHalves(const Format &format, u32 a, u32 b, u32 c, F operation) {
  const auto at = [&](int shift) {
    const auto read = [&](u32 word) { return format.value(u16(word >> shift)); };
    return format.code(operation(read(a), read(b), read(c))) << shift;
  };
  return at(0) | at(16);
}
#define HALVES(format, value)                                                                      \
  onHalves(format, a, b, c, [](Exact x, Exact y, Exact z) { return value; })

/// `d` if it is close to `exact`, so that it passes.
template <class T> T near(T d, Exact exact, Exact relative, Exact absolute = 0x1p-126L) {
  return std::fabs(d - exact) <= std::fabs(exact) * relative + absolute ? d : T(exact);
}

template <class D, class A> D toInteger(A x, Exact (*round)(Exact)) {
  if (std::isnan(x))
    return sizeof(D) == 8 || sizeof(A) == 8 ? D(1ULL << (8 * sizeof(D) - 1)) : 0;
  return D(
      std::clamp<Exact>(round(x), std::numeric_limits<D>::min(), std::numeric_limits<D>::max()));
}

f32 toSingle(Exact x, Rounding mode) { return asBits<f32>(single.code(x, mode)); }

void arithmetic() {
  BINARY(f32, f32, "add.f32", a + b);
  BINARY(f32, f32, "add.rz.f32", ROUNDED(rz, x + y));
  BINARY(f64, f64, "sub.rm.f64", ROUNDED(rm, x - y));
  BINARY(f32, f32, "mul.rp.f32", ROUNDED(rp, x * y));
  BINARY(f32, f32, "add.ftz.f32", flush(flush(a) + flush(b)));
  BINARY(f32, f32, "mul.rn.sat.f32", unit(a * b));
  TERNARY(f32, f32, "fma.rn.f32", std::fma(a, b, c));
  TERNARY(f32, f32, "mad.rz.f32", ROUNDED(rz, std::fma(x, y, z)));
  TERNARY(f64, f64, "fma.rp.f64", ROUNDED(rp, std::fma(x, y, z)));
  BINARY(f32, f32, "div.rn.f32", a / b);
  BINARY(f64, f64, "div.rm.f64", ROUNDED(rm, x / y));
  UNARY(f32, f32, "rcp.rp.f32", ROUNDED(rp, 1 / x));
  UNARY(f64, f64, "sqrt.rz.f64", ROUNDED(rz, std::sqrt(x)));
  UNARY(f32, f32, "abs.ftz.f32", std::fabs(flush(a)));
  UNARY(f64, f64, "neg.f64", -a);
  BINARY(f32, f32, "copysign.f32", std::copysign(b, a));
  BINARY(f32, f32, "min.f32", least(a, b));
  BINARY(f64, f64, "max.f64", most(a, b));
  BINARY(f32, f32, "max.NaN.f32", std::isunordered(a, b) ? NAN : most(a, b));
  BINARY(f32, f32, "min.xorsign.abs.f32",
         least(std::fabs(a), std::fabs(b)) * (std::signbit(a) == std::signbit(b) ? 1 : -1));
  MODEL(f32, f32, "mul, then add",
        ROUNDED(rn, onHost(rn, x, y, z, [](f32 p, f32 q, f32) { return p * q; }) + z),
        asm("mul.rn.f32 %0, %1, %2; add.rn.f32 %0, %0, %3;" : "=&f"(d) : "f"(a), "f"(b), "f"(c)));
}

void approximations() {
  UNARY(f32, f32, "rcp.approx.ftz.f32", near(d, flush(1 / flush(a)), 0x1p-22));
  UNARY(f32, f32, "sqrt.approx.f32", near(d, std::sqrt(a), 0x1p-22, 0));
  UNARY(f32, f32, "rsqrt.approx.ftz.f32", near(d, 1 / std::sqrt(flush(a)), 0x1p-21));
  UNARY(f64, f64, "rsqrt.approx.f64", near(d, 1 / std::sqrt(a), 0x1p-48, 0));
  UNARY(f32, f32, "ex2.approx.ftz.f32", near(d, std::exp2(a), 0x1p-21));
  UNARY(f32, f32, "lg2.approx.f32", near(d, std::log2(a), 0x1p-21, 0x1p-22));
  UNARY(f32, f32, "sin.approx.f32", std::fabs(a) < 4 ? near(d, std::sin(a), 0, 0x1p-19) : d);
  UNARY(f32, f32, "cos.approx.f32", std::fabs(a) < 4 ? near(d, std::cos(a), 0, 0x1p-19) : d);
  UNARY(f32, f32, "tanh.approx.f32", near(d, std::tanh(a), 0x1p-11));
  BINARY(f32, f32, "div.full.f32", near(d, a / b, 0x1p-22));
  BINARY(f32, f32, "div.approx.ftz.f32",
         std::fabs(b) > 0x1p126 ? d : near(d, flush(a) / flush(b), 0x1p-21));
}

void halves() {
  BINARY(f16, f16, "add.f16", HALVES(half, x + y) & 0xffff);
  BINARY(f16x2, f16x2, "sub.f16x2", HALVES(half, x - y));
  BINARY(f16x2, f16x2, "mul.sat.f16x2", HALVES(half, unit(x * y)));
  TERNARY(f16x2, f16x2, "fma.rn.f16x2", HALVES(half, fused(x, y, z)));
  TERNARY(f16x2, f16x2, "fma.rn.relu.f16x2", HALVES(half, rectify(fused(x, y, z))));
  BINARY(bf16x2, bf16x2, "add.bf16x2", HALVES(brain, x + y));
  BINARY(bf16x2, bf16x2, "mul.bf16x2", HALVES(brain, x * y));
  TERNARY(bf16x2, bf16x2, "fma.rn.bf16x2", HALVES(brain, fused(x, y, z)));
  BINARY(f16x2, f16x2, "max.f16x2", HALVES(half, most(x, y)));
  UNARY(bf16x2, bf16x2, "neg.bf16x2", HALVES(brain, -x));
}

#define PREDICATE(A, name, model)                                                                  \
  MODEL(u32, A, name, model,                                                                       \
        asm("{ .reg .pred p; " name "; selp.u32 %0, 1, 0, p; }" : "=r"(d) : C_##A(a), C_##A(b)))

void comparisons() {
  PREDICATE(s32, "setp.lt.s32 p, %1, %2", a < b);
  PREDICATE(u64, "setp.hs.u64 p, %1, %2", a >= b);
  PREDICATE(f32, "setp.ne.f32 p, %1, %2", a < b || a > b);
  PREDICATE(f32, "setp.leu.ftz.f32 p, %1, %2", !(flush(a) > flush(b)));
  PREDICATE(f64, "setp.nan.f64 p, %1, %2", std::isunordered(a, b));
  PREDICATE(f32, "setp.gt.f32 p, %1, 0f3FC00000", a > 1.5f);
  PREDICATE(f16x2, "setp.gt.f16x2 _|p, %1, %2", half.value(a >> 16) > half.value(b >> 16));
  PREDICATE(s32, "setp.lt.s32 p, %1, 0; setp.gt.xor.s32 _|p, %2, 5, !p", (b <= 5) != (a >= 0));
  PREDICATE(s32, "setp.lt.s32 p, %1, 0; setp.gt.and.s32 p, %2, 5, p; not.pred p, p",
            !(b > 5 && a < 0));
  PREDICATE(f32, "testp.normal.f32 p, %1", std::isnormal(a) || a == 0);
  PREDICATE(f64, "testp.subnormal.f64 p, %1", std::fpclassify(a) == FP_SUBNORMAL);
  PREDICATE(f32, "testp.infinite.f32 p, %1", std::isinf(a));
  BINARY(u32, f32, "set.geu.u32.f32", !(a < b) ? ~0U : 0);
  BINARY(f32, s32, "set.eq.f32.s32", a == b ? 1 : 0);
  BINARY(f16x2, f16x2, "set.le.f16x2.f16x2", HALVES(half, x <= y ? 1 : 0));
  TERNARY(f32, f32, "slct.ftz.f32.f32", flush(c) >= 0 ? a : b);
  TERNARY(s32, s32, "slct.s32.s32", c >= 0 ? a : b);
}

/// The statements of one macro are translated together, so conversions have their own.
#define CONVERT(D, A, name, model)                                                                 \
  MODEL(D, A, name, model, asm("cvt." name " %0, %1;" : "=" C_##D(d) : C_##A(a)))

void conversions() {
  CONVERT(s32, u32, "s32.s8", s8(a));
  CONVERT(u64, s32, "u64.s32", s64(a));
  CONVERT(s32, s32, "sat.s8.s32", std::clamp(a, -128, 127));
  CONVERT(u32, s64, "sat.u32.s64", std::clamp<s64>(a, 0, UINT32_MAX));
  CONVERT(s64, u64, "sat.s64.u64", std::min<u64>(a, INT64_MAX));
  CONVERT(s32, f32, "rni.s32.f32", toInteger<s32>(a, rintl));
  CONVERT(u32, f32, "rzi.sat.u8.f32", toInteger<u8>(a, truncl));
  CONVERT(u64, f32, "rpi.ftz.u64.f32", toInteger<u64>(flush(a), ceill));
  CONVERT(s32, f64, "rmi.s32.f64", toInteger<s32>(a, floorl));
  CONVERT(s16, f16, "rni.s16.f16", toInteger<s16>(f32(half.value(a)), rintl));
  CONVERT(f32, u64, "rz.f32.u64", toSingle(a, rz));
  CONVERT(f32, s32, "rm.f32.s32", toSingle(a, rm));
  CONVERT(f64, s64, "rp.f64.s64", asBits<f64>(twice.code(a, rp)));
  CONVERT(bf16, s64, "rn.bf16.s64", brain.code(a));
  CONVERT(f16, s32, "rz.f16.s32", half.code(a, rz));
  CONVERT(f32, f64, "rp.f32.f64", toSingle(a, rp));
  CONVERT(f32, f64, "rz.ftz.f32.f64", flush(toSingle(a, rz)));
  CONVERT(f64, f32, "f64.f32", a);
  CONVERT(f32, f32, "rzi.f32.f32", std::trunc(a));
  CONVERT(f64, f64, "rni.f64.f64", std::rint(a));
  CONVERT(f32, f32, "sat.f32.f32", unit(a));
  CONVERT(f32, f16, "f32.f16", half.value(a));
  CONVERT(f32, bf16, "f32.bf16", brain.value(a));
  CONVERT(f16, f32, "rn.f16.f32", half.code(a));
  CONVERT(f16, f64, "rm.f16.f64", half.code(a, rm));
  CONVERT(f16, f32, "rn.relu.satfinite.f16.f32", half.code(rectify(a), rn, true));
  CONVERT(bf16, f32, "rz.bf16.f32", brain.code(a, rz));
  CONVERT(u32, f32, "rna.tf32.f32", tensor.code(a, rna) << 13);
  CONVERT(f16x2, u16, "rn.f16x2.e4m3x2",
          half.code(e4m3.value(a >> 8)) << 16 | half.code(e4m3.value(u8(a))));
  CONVERT(u16, f16x2, "rn.satfinite.e5m2x2.f16x2",
          e5m2.code(half.value(a >> 16), rn, true) << 8 | e5m2.code(half.value(u16(a)), rn, true));
  BINARY(bf16x2, f32, "cvt.rn.bf16x2.f32", brain.code(a) << 16 | brain.code(b));
  BINARY(u16, f32, "cvt.rn.satfinite.e4m3x2.f32",
         e4m3.code(a, rn, true) << 8 | e4m3.code(b, rn, true));
  BINARY(u32, s32, "cvt.pack.sat.s16.s32",
         u32(std::clamp(a, -32768, 32767)) << 16 | u16(std::clamp(b, -32768, 32767)));
  TERNARY(u32, s32, "cvt.pack.sat.u4.s32.b32",
          u32(c) << 8 | std::clamp(a, 0, 15) << 4 | std::clamp(b, 0, 15));
}

int main() {
  arithmetic();
  approximations();
  halves();
  comparisons();
  conversions();
  return failures != 0;
}
