"""Writes random C++ functions that have no undefined behaviour, and so one result on any machine."""

import random
from collections.abc import Callable

PRELUDE = """
typedef unsigned char u8; typedef unsigned short u16; typedef unsigned u32; typedef unsigned long long u64;
typedef signed char s8; typedef short s16; typedef int s32; typedef long long s64;
typedef float f32; typedef double f64;
#ifdef __CUDA__
#define DEVICE __attribute__((device))
#define CONSTANT __attribute__((constant))
#define KERNEL(name) extern "C" __attribute__((global)) void name(const u64 *in, u64 *out) { \\
  u32 t = __nvvm_read_ptx_sreg_tid_x(); out[t] = name##_body(in + 4 * t); }
#else
#define DEVICE
#define CONSTANT
#define KERNEL(name) extern "C" void name(const u64 *in, u64 *out) { \\
  for (int t = 0; t < 64; ++t) out[t] = name##_body(in + 4 * t); }
#endif
#define APART static DEVICE __attribute__((noinline))
struct Mixed { u8 small; f32 real; u64 wide; s16 pair[2]; };
CONSTANT const s16 table[8] = {3, -1, 400, -32768, 77, 0, 32767, -9};
APART u32 stir(u32 a, u8 b) { return a * 2654435761u ^ b; }
APART u32 fold(u32 a, u8 b) { return b < 9 ? a : fold(a >> 3, b / 3) + a; }
DEVICE u32 (*choices[2])(u32, u8) = {stir, fold};
APART Mixed turn(Mixed m, f64 x) { return {u8(m.wide), f32(x), m.wide + m.small, {m.pair[1], s16(m.real > 0)}}; }
template <class To, class From> DEVICE To toInteger(From x) { return x > 0 && x < 100 ? To(x) : To(7); }
DEVICE static u64 bitsOf(f64 x) { return x != x ? 1 : __builtin_bit_cast(u64, x); }
"""
INTEGERS = ["u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64"]
REALS = ["f32", "f64"]


class Writer:
    """Each type has two variables: its name with `a` and with `b`."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.labels = 0

    def integer(self, kind: str, depth: int) -> str:
        pick = self.random.choice
        if depth == 0:
            return pick([f"{kind}a", f"{kind}b", f"{kind}({self.random.getrandbits(pick([3, 12, 40]))}ull)"])
        wide = "u64" if kind.endswith("64") else "u32"
        bits = int(wide[1:])

        def same() -> str:
            return self.integer(kind, depth - 1)

        forms: list[Callable[[], str]] = [
            lambda: f"{wide}({same()}) {pick('+-*&|^')} {wide}({same()})",
            lambda: f"{same()} {pick('/%')} {kind}(({same()} & 63) + 1)",
            lambda: f"{same()} {pick('/%')} {pick([3, 7, 10, 16])}",
            lambda: f"{wide}({same()}) << ({same()} & {bits - 1})",
            lambda: f"{same()} >> ({same()} & {bits - 1})",
            lambda: f"{self.condition(depth - 1)} ? {same()} : {same()}",
            lambda: self.integer(pick(INTEGERS), depth - 1),
            lambda: f"toInteger<{kind}>({self.real(pick(REALS), depth - 1)})",
            lambda: f"__builtin_{pick(['popcountll', 'clzll', 'ctzll', 'bswap64', 'bitreverse64'])}({same()} | 256)",
            lambda: f"__builtin_rotateleft{bits}({same()}, {same()})",
            lambda: f"__builtin_elementwise_{pick(['min', 'max', 'add_sat', 'sub_sat'])}({same()}, {same()})",
            lambda: f"(unsigned __int128)({same()}) * u64b >> {pick([32, 64, 70])}",
            lambda: f"{pick(['table', 'own'])}[{same()} & 7]",
            lambda: f"{pick(['stir', 'fold', 'choices[u8b & 1]'])}({same()}, {same()})",
        ]
        return f"{kind}({pick(forms)()})"

    def real(self, kind: str, depth: int) -> str:
        pick = self.random.choice
        if depth == 0:
            return pick([f"{kind}a", f"{kind}b", f"{kind}({self.random.uniform(-9, 9)})"])
        suffix = "f" if kind == "f32" else ""

        def same() -> str:
            return self.real(kind, depth - 1)

        forms: list[Callable[[], str]] = [
            lambda: f"{same()} {pick('+-*/')} {same()}",
            lambda: f"__builtin_{pick(['fabs', 'floor', 'ceil', 'trunc', 'rint', 'sqrt'])}{suffix}({same()})",
            lambda: f"__builtin_fma{suffix}({same()}, {same()}, -{same()})",
            lambda: f"{self.condition(depth - 1)} ? {same()} : {same()}",
            lambda: self.real(pick(REALS), depth - 1),
            lambda: self.integer(pick(INTEGERS), depth - 1),
        ]
        return f"{kind}({pick(forms)()})"

    def value(self, kind: str, depth: int) -> str:
        return (self.real if kind in REALS else self.integer)(kind, depth)

    def condition(self, depth: int) -> str:
        kind, pick = self.random.choice(INTEGERS + REALS), self.random.choice
        return f"{pick(['', '!'])}({self.value(kind, depth)} {pick(['<', '<=', '==', '!=', '>'])} {self.value(kind, depth)})"

    def block(self, depth: int) -> str:
        return "{\n" + "".join(self.statement(depth) for _ in range(self.random.randint(1, 3))) + "}\n"

    def statement(self, depth: int) -> str:
        kind = self.random.choice(INTEGERS + REALS)
        form = self.random.randrange(8 if depth else 4)
        if form == 0:
            return f"own[{self.integer('u8', 1)} & 7] = {self.integer('s32', 2)};\n"
        if form == 1:
            return f"mixed = turn(mixed, {self.real('f64', 1)});\n"
        if form < 4:
            name = kind + self.random.choice("ab")
            return f"{name} = {self.value(kind, 3)}; sum = sum * 31 + {'bitsOf' if kind in REALS else ''}({name});\n"
        if form == 4:
            return f"if ({self.condition(1)}) {self.block(depth - 1)} else {self.block(depth - 1)}"
        if form == 5:
            return f"for (int n = {self.integer('u8', 1)} & 3; n >= 0; --n) {self.block(depth - 1)}"
        if form == 6:
            cases = "".join(f"case {n}: {self.block(0)} {self.random.choice(['break;', ''])}" for n in range(5))
            return f"switch ({self.integer('u32', 1)} % 6) {{{cases}}}\n"
        self.labels += 2
        top, middle = f"at{self.labels}", f"at{self.labels + 1}"
        return (f"if ({self.condition(1)}) goto {middle};\n{top}: {self.block(depth - 1)}{middle}: {self.block(0)}"
                f"if (--turns > 0 && {self.condition(1)}) goto {top};\n")

    def kernel(self, name: str) -> str:
        start = "".join(f"{kind} {kind}a = in[{n % 4}], {kind}b = in[{(n + 1) % 4}] >> {n};\n" for n, kind in enumerate(INTEGERS))
        start += "".join(f"{kind} {kind}a = s16a / {kind}(8), {kind}b = s8b;\n" for kind in REALS)
        return (f"static DEVICE u64 {name}_body(const u64 *in) {{\n{start}"
                "u64 sum = 0; int turns = 4; s32 own[8] = {1, 2, 3}; Mixed mixed = {u8a, f32a, u64b, {s16a, s16b}};\n"
                + "".join(self.statement(2) for _ in range(6))
                + "return sum + own[u8a & 7] + mixed.small + bitsOf(mixed.real) + mixed.wide + mixed.pair[0] + mixed.pair[1];\n"
                f"}}\nKERNEL({name})\n")


def source_of(seed: int, names: list[str]) -> str:
    writer = Writer(seed)
    return PRELUDE + "".join(map(writer.kernel, names))
