#include "ptx/forms.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::ptx {
namespace {

// Macros, since the table joins them with other literals.
#define ROUNDING "[rn=|rz|rm|rp] "
#define COMPARISON "eq|ne|lt|le|gt|ge|lo=lt|ls=le|hi=gt|hs=ge|equ|neu|ltu|leu|gtu|geu|num|nan "
#define SCOPE "[cta|gpu|sys] "
#define SPACE "[~global|shared|shared::cta|local|const|param|param::entry|param::func] "
#define CACHE_HINTS                                                                                \
  "[~L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|L1::no_allocate] "        \
  "[~L2::evict_normal|L2::evict_first|L2::evict_last] [~L2::cache_hint] "                          \
  "[~L2::64B|L2::128B|L2::256B] "
#define LOAD                                                                                       \
  "[weak=|volatile=uncached|relaxed|acquire] [mmio=uncached] [~nc] "                               \
  "[ca=|cs=|lu=|cg|cv=uncached] " SCOPE SPACE CACHE_HINTS
#define STORE                                                                                      \
  "[weak=|volatile=uncached|relaxed|release] [mmio=uncached] "                                     \
  "[wb=|cs=|cg|wt=uncached] " SCOPE SPACE CACHE_HINTS
#define ATOMIC "[relaxed=|acquire|release|acq_rel] [~noftz] [~L2::cache_hint] " SCOPE SPACE
#define BARRIER "[~cta] [~aligned] "
#define LAYOUTS "1d=Row|2d=Plane|3d=Volume|a1d=Rows|a2d=Planes"
#define SURFACE LAYOUTS " trap=Trap|clamp=Clamp|zero=Zero ~b [~v2|v4] [~ca|cg|cs|cv|wb|wt]"
#define WHOLE_WARP "~sync ~aligned "

// clang-format off
constexpr Form allForms[] = {
    {"add|sub", "[sat]", "INT|INTx2", "d s s", "@$0<$T$M>", "integer"},
    {"mul", "lo|hi|wide", "INT", "d s s", "@mul_$1<$T>", "integer"},
    {"mad", "lo|hi|wide [sat]", "INT", "d s s s", "@mad_$1<$T$M>", "integer"},
    {"mul24", "lo|hi", "WORD", "d s s", "@mul24_$1<$T>", "integer"},
    {"mad24", "lo|hi [sat]", "WORD", "d s s s", "@mad24_$1<$T$M>", "integer"},
    {"sad", "", "INT", "d s s s", "@sad<$T>", "integer"},
    {"div|rem", "", "INT", "d s s", "@$0<$T>", "integer"},
    {"abs|neg", "", "s16|s32|s64", "d s", "@$0<$T>", "integer"},
    {"min|max", "[relu]", "INT|INTx2", "d s s", "@$0<$T$M>", "integer"},

    {"add|sub|addc|subc", "cc", "u32|s32|u64|s64", "d s s", "@$0_$1<$T>", "carry"},
    {"addc|subc", "", "u32|s32|u64|s64", "d s s", "@$0<$T>", "carry"},
    {"mad|madc", "lo|hi cc", "u32|s32|u64|s64", "d s s s", "@$0_$1_$2<$T>", "carry"},
    {"madc", "lo|hi", "u32|s32|u64|s64", "d s s s", "@$0_$1<$T>", "carry"},

    {"and|or|xor", "", "pred|BITS", "d s s", "@bit_$0<$T>", "bits"},
    {"not", "", "pred|BITS", "d s", "@bit_not<$T>", "bits"},
    {"cnot|popc|clz|brev", "", "BITS", "d s", "@$0<$T>", "bits"},
    {"shl|shr", "", "BITS|INT", "d s s", "@$0<$T>", "bits"},
    {"shf", "l|r clamp|wrap", "b32", "d s s s", "@shf_$1_$2", "bits"},
    {"bfind", "[shiftamt]", "u32|s32|u64|s64", "d s", "@bfind<$T$M>", "bits"},
    {"fns", "", "b32", "d s s s", "@fns", "bits"},
    {"bfe", "", "u32|s32|u64|s64", "d s s s", "@bfe<$T>", "bits"},
    {"bfi", "", "b32|b64", "d s s s s", "@bfi<$T>", "bits"},
    {"bmsk", "clamp|wrap", "b32", "d s s", "@bmsk_$1", "bits"},
    {"szext", "clamp|wrap", "WORD", "d s s", "@szext_$1<$T>", "bits"},
    {"lop3", "", "b32", "d s s s s", "@lop3", "bits"},
    {"prmt", "", "b32", "d s s s", "@prmt", "bits"},
    {"prmt", "f4e|b4e|rc8|ecl|ecr|rc16", "b32", "d s s s", "@prmt_$1", "bits"},

    {"dp4a", "", "WORD WORD", "d s s s", "@dp4a<$T>", "video"},
    {"dp2a", "lo|hi", "WORD WORD", "d s s s", "@dp2a_$1<$T>", "video"},
    {"vadd|vsub|vabsdiff|vmin|vmax", "[sat]", "WORD WORD WORD", "d f f", "@video<@$0, $T$M>", "video"},
    {"vadd|vsub|vabsdiff|vmin|vmax", "add|min|max [sat]", "WORD WORD WORD", "d f f s", "@video_$1<@$0, $T$M>", "video"},
    {"vadd|vsub|vabsdiff|vmin|vmax", "[sat]", "WORD WORD WORD", "m f f s", "@video_merge<@$0, $T$M>", "video"},
    {"vmad", "[sat]", "WORD WORD WORD", "d f f s", "@vmad<0, 0, $T$M>", "video"},
    {"vmad", "~po [sat]", "WORD WORD WORD", "d f f s", "@vmad<1, 0, $T$M>", "video"},
    {"vmad", "shr7=7|shr15=15 [sat]", "WORD WORD WORD", "d f f s", "@vmad<0, $1, $T$M>", "video"},
    {"vmad", "shr7=7|shr15=15 ~po [sat]", "WORD WORD WORD", "d f f s", "@vmad<1, $1, $T$M>", "video"},
    {"vshl|vshr", "clamp|wrap [sat]", "WORD WORD u32", "m f f s", "@video_merge<@$0_$1, $T$M>", "video"},
    {"vshl|vshr", "clamp|wrap [sat]", "WORD WORD u32", "d f f", "@video<@$0_$1, $T$M>", "video"},
    {"vshl|vshr", "clamp|wrap add|min|max [sat]", "WORD WORD u32", "d f f s", "@video_$2<@$0_$1, $T$M>", "video"},
    {"vadd2|vsub2|vavrg2|vabsdiff2|vmin2|vmax2|vadd4|vsub4|vavrg4|vabsdiff4|vmin4|vmax4",
     "[sat|add=accumulate]", "WORD WORD WORD", "d s s s", "@$0<$T$M>", "video"},
    {"vset2|vset4", "eq|ne|lt|le|gt|ge [add=accumulate]", "WORD WORD", "d s s s", "@$0<@vset_$1, $T$M>", "video"},

    {"add|sub|mul", ROUNDING "[ftz] [sat]", "f32|f64", "d s s", "@f$0<$T$M>", "float"},
    {"add|sub|mul", "[~rn] [ftz] [sat]", "HALF", "d s s", "@f$0<$T$M>", "float"},
    {"fma|mad", ROUNDING "[ftz] [sat]", "f32|f64", "d s s s", "@fma<$T$M>", "float"},
    {"fma", "~rn [ftz] [sat|relu]", "HALF", "d s s s", "@fma<$T$M>", "float"},
    {"div", "rn=|rz|rm|rp|full=|approx [ftz]", "f32|f64", "d s s", "@fdiv<$T$M>", "float"},
    {"rcp|sqrt", "rn=|rz|rm|rp|approx [ftz]", "f32|f64", "d s", "@$0<$T$M>", "float"},
    {"rsqrt", "~approx [ftz]", "f32|f64", "d s", "@$0<$T$M>", "float"},
    {"sin|cos|lg2", "~approx [ftz]", "f32", "d s", "@$0<$T$M>", "float"},
    {"ex2|tanh", "~approx [ftz]", "f32|HALF", "d s", "@$0<$T$M>", "float"},
    {"abs|neg", "[ftz]", "f32|f64|HALF", "d s", "@f$0<$T$M>", "float"},
    {"min|max", "[ftz] [NaN=keep_nan]", "f32|f64|HALF", "d s s", "@f$0<$T$M>", "float"},
    {"min|max", "[ftz] [NaN=keep_nan] xorsign ~abs", "f32|HALF", "d s s", "@f$0<$T$M>", "float"},
    {"copysign", "", "f32|f64", "d s s", "@copysign<$T>", "float"},
    {"testp", "finite|infinite|number|notanumber|normal|subnormal", "f32|f64", "d s", "@testp_$1<$T>", "float"},

    {"setp", COMPARISON "[ftz]", "BITS|INT|FLOAT|HALF", "p s s", "@setp<$T, @$1$M>", "compare"},
    {"setp", COMPARISON "and|or|xor [ftz]", "BITS|INT|FLOAT|HALF", "p s s s", "@setp_$2<$T, @$1$M>", "compare"},
    {"set", COMPARISON "[ftz]", "u16|s16|WORD|f32|f16|bf16 BITS|INT|FLOAT", "d s s", "@set<$T, @$1$M>", "compare"},
    {"set", COMPARISON "[ftz]", "WORD|f16x2|bf16x2 f16x2|bf16x2", "d s s", "@set<$T, @$1$M>", "compare"},
    {"set", COMPARISON "and|or|xor [ftz]", "u16|s16|WORD|f32|f16|bf16 BITS|INT|FLOAT", "d s s s", "@set_$2<$T, @$1$M>", "compare"},
    {"set", COMPARISON "and|or|xor [ftz]", "WORD|f16x2|bf16x2 f16x2|bf16x2", "d s s s", "@set_$2<$T, @$1$M>", "compare"},
    {"selp", "", "BITS|INT|f32|f64", "d s s s", "@selp<$T>", "compare"},
    {"slct", "[ftz]", "BITS|INT|f32|f64 s32|f32", "d s s s", "@slct<$T$M>", "compare"},

    {"cvt", "[sat]", "ANYINT ANYINT", "d s", "@cvt<$T$M>", "convert"},
    {"cvt", "rni|rzi|rmi|rpi [ftz] [~sat]", "ANYINT FLOAT", "d s", "@cvt<$T$M>", "convert"},
    {"cvt", ROUNDING "[ftz] [sat] [relu] [satfinite]", "FLOAT ANYINT|FLOAT", "d s", "@cvt<$T$M>", "convert"},
    {"cvt", "rni|rzi|rmi|rpi [ftz] [sat]", "FLOAT FLOAT", "d s", "@cvt<$T$M>", "convert"},
    {"cvt", "rn=|rz|rna [relu] [satfinite]", "tf32 f32", "d s", "@cvt<$T$M>", "convert"},
    {"cvt", "rn=|rz [relu] [satfinite]", "f16x2|bf16x2 f32", "d s s", "@cvt<$T$M>", "convert"},
    {"cvt", "~rn [relu] satfinite", "e4m3x2|e5m2x2 f32", "d s s", "@cvt<$T$M>", "convert"},
    {"cvt", "~rn [relu] satfinite", "e4m3x2|e5m2x2 f16x2|bf16x2", "d s", "@cvt<$T$M>", "convert"},
    {"cvt", "~rn [relu]", "f16x2 e4m3x2|e5m2x2", "d s", "@cvt<$T$M>", "convert"},
    {"cvt", "~pack ~sat", "u16|s16 s32", "d s s", "@cvt_pack<$T>", "convert"},
    {"cvt", "~pack ~sat", "u8|s8|u4|s4 s32 b32", "d s s s", "@cvt_pack<$T>", "convert"},

    {"mov", "", "pred|BITS|INT|f32|f64", "d s", "@mov<$T>", "core"},
    {"mov", "", "BITS", "d S", "@pack<$T, $N>", "core"},
    {"mov", "", "BITS", "D s", "@unpack<$T, $N>", "core"},
    {"mov", "~v2|v4|v8", "MEMORY", "D S", "@mov_vector<$T, $N>", "core"},

    {"ld|ldu", LOAD, "MEMORY", "d a -?", "@ld<$T$M>", "memory"},
    {"ld|ldu", "~v2|v4|v8 " LOAD, "MEMORY", "D a -?", "@ld_vector<$T, $N$M>", "memory"},
    {"st", STORE, "MEMORY", "a s -?", "@st<$T$M>", "memory"},
    {"st", "~v2|v4|v8 " STORE, "MEMORY", "a S -?", "@st_vector<$T, $N$M>", "memory"},
    {"prefetch|prefetchu", "~L1|L2|L2::evict_last|L2::evict_normal [~global]", "", "a", "@prefetch", "memory"},
    {"createpolicy", "~fractional ~L2::evict_last|L2::evict_normal|L2::evict_first|L2::evict_unchanged "
     "[~L2::evict_first|L2::evict_unchanged]", "b64", "d -?", "@createpolicy", "memory"},
    {"cvta", "shared|shared::cta", "u32|u64", "d s", "@cvta_shared", "memory"},
    {"cvta", "global|const|local|param [to]", "u64", "d s", "@mov<$T>", "core"},
    {"cvta", "shared|shared::cta to", "u32|u64", "d s", "@cvta_to_shared", "memory"},
    {"isspacep", "global|shared|shared::cta=shared|local", "", "d s", "@isspacep_$1", "memory"},
    {"cp", "~async ~ca|cg ~shared|shared::cta ~global [~L2::64B|L2::128B|L2::256B]", "", "a a s s?", "@cp_async", "memory"},
    {"cp", "~async ~ca|cg ~shared|shared::cta ~global [~L2::64B|L2::128B|L2::256B] ~L2::cache_hint", "", "a a s -", "@cp_async", "memory"},
    {"cp", "~async ~ca|cg ~shared|shared::cta ~global [~L2::64B|L2::128B|L2::256B] ~L2::cache_hint", "", "a a s s -", "@cp_async", "memory"},
    {"cp", "commit_group|wait_all ~async", "", "", "@cp_async_$1", "memory"},
    {"cp", "wait_group ~async", "", "s", "@cp_async_$1", "memory"},
    {"membar", "cta|gl=gpu|sys", "", "", "@fence<@sc, @$1>", "memory"},
    {"fence", "sc|acq_rel|acquire|release cta|gpu|sys", "", "", "@fence<@$1, @$2>", "memory"},
    {"fence", "cta|gpu|sys", "", "", "@fence<@acq_rel, @$1>", "memory"},

    {"atom", "add " ATOMIC, "u32|s32|u64|s64|f32|f64|HALF", "d a s -?", "@atom_$1<$T$M>", "atomic"},
    {"atom", "min|max|inc|dec|and|or|xor|exch " ATOMIC, "b32|b64|u32|s32|u64|s64", "d a s -?", "@atom_$1<$T$M>", "atomic"},
    {"atom", "cas " ATOMIC, "BITS", "d a s s", "@atom_$1<$T$M>", "atomic"},
    {"red", "add " ATOMIC, "u32|s32|u64|s64|f32|f64|HALF", "a s -?", "@atom_$1<$T$M>", "atomic"},
    {"red", "min|max|inc|dec|and|or|xor " ATOMIC, "b32|b64|u32|s32|u64|s64", "a s -?", "@atom_$1<$T$M>", "atomic"},

    {"shfl", "up|down|bfly|idx ~sync", "b32", "p s s s s", "@shfl_$1", "warp"},
    {"shfl", "up|down|bfly|idx", "b32", "p s s s", "@shfl_$1", "warp"},
    {"vote", "all|any|uni [~sync]", "pred", "d s s?", "@vote_$1", "warp"},
    {"vote", "ballot [~sync]", "b32", "d s s?", "@vote_$1", "warp"},
    {"match", "any ~sync", "b32|b64", "d s s", "@match_$1<$T>", "warp"},
    {"match", "all ~sync", "b32|b64", "p s s", "@match_$1<$T>", "warp"},
    {"redux", "add|min|max|and|or|xor ~sync", "b32|WORD", "d s s", "@redux_$1<$T>", "warp"},
    {"activemask", "", "b32", "d", "@activemask", "warp"},
    {"bar", "~warp ~sync", "", "s", "@bar_warp_sync", "warp"},

    // With no thread count, a barrier is for the whole block, whatever its number.
    {"bar|barrier", "~sync " BARRIER, "", "s", "@bar_sync", "control"},
    {"bar|barrier", "popc ~red " BARRIER, "u32", "d s s", "@bar_red_$1", "control"},
    {"bar|barrier", "and|or ~red " BARRIER, "pred", "d s s", "@bar_red_$1", "control"},
    {"nanosleep", "", "u32", "s", "@nanosleep", "control"},
    {"trap|brkpt", "", "", "", "@trap", "control"},
    {"bra", "[~uni]", "", "l", "goto", ""},
    {"exit", "", "", "", "return", ""},

    {"tex", "~1d ~v4", "WORD|f32 s32", "D t", "@tex_fetch<$T>", "image"},
    {"tex", LAYOUTS "|cube=Cube|acube=Cubes ~v4 [~base]", "WORD|f32 f32", "D t", "@tex<@Layout::$1, $T>", "image"},
    {"tex", LAYOUTS "|cube=Cube|acube=Cubes ~v4 ~level", "WORD|f32 f32", "D t s", "@tex_level<@Layout::$1, $T>", "image"},
    {"tex", LAYOUTS " ~v4 ~grad", "WORD|f32 f32", "D t S S", "@tex_grad<@Layout::$1, $T>", "image"},
    {"tld4", "r=0|g=1|b=2|a=3 ~2d ~v4", "WORD|f32 f32", "D t", "@tld4<$1, $T>", "image"},
    {"suld", SURFACE, "b8|BITS", "D t", "@suld<@Layout::$1, $T, $N, hipBoundaryMode$2>", "image"},
    {"sust", SURFACE, "b8|BITS", "t S", "@sust<@Layout::$1, $T, $N, hipBoundaryMode$2>", "image"},

    {"ldmatrix", WHOLE_WARP "~m8n8 ~x1|x2|x4 [trans] " SPACE, "b16", "D a", "@ldmatrix<$N$M>", "matrix"},
    {"stmatrix", WHOLE_WARP "~m8n8 ~x1|x2|x4 [trans] " SPACE, "b16", "a S", "@stmatrix<$N$M>", "matrix"},
    {"movmatrix", WHOLE_WARP "~m8n8 ~trans", "b16", "d s", "@movmatrix", "matrix"},
    {"mma", "m16n8k8|m16n8k16 ~row.col " WHOLE_WARP, "f16|f32 f16 f16 f16|f32", "D S S S", "@mma<@$1, $T>", "matrix"},
    {"mma", "m16n8k8|m16n8k16 ~row.col " WHOLE_WARP, "f32 bf16 bf16 f32", "D S S S", "@mma<@$1, $T>", "matrix"},
    {"mma", "m16n8k4|m16n8k8 ~row.col " WHOLE_WARP, "f32 tf32 tf32 f32", "D S S S", "@mma<@$1, $T>", "matrix"},
    {"mma", "m16n8k16|m16n8k32 ~row.col " WHOLE_WARP, "f16|f32 e4m3|e5m2 e4m3|e5m2 f16|f32", "D S S S", "@mma<@$1, $T>", "matrix"},
    {"mma", "m8n8k4|m16n8k4|m16n8k8|m16n8k16 ~row.col [~rn] " WHOLE_WARP, "f64 f64 f64 f64", "D S S S", "@mma<@$1, $T>", "matrix"},
    {"mma", "m8n8k16|m16n8k16|m16n8k32 ~row.col [satfinite] " WHOLE_WARP, "s32 s8|u8 s8|u8 s32", "D S S S", "@mma<@$1, $T$M>", "matrix"},
    {"mma", "m8n8k32|m16n8k32|m16n8k64 ~row.col [satfinite] " WHOLE_WARP, "s32 s4|u4 s4|u4 s32", "D S S S", "@mma<@$1, $T$M>", "matrix"},
    {"mma", "row.col=row_col|row.row=row_row|col.col=col_col|col.row=col_row ~m8n8k4 " WHOLE_WARP,
     "f16|f32 f16 f16 f16|f32", "D S S S", "@mma_m8n8k4<@$1, $T>", "matrix"},
};
// clang-format on

constexpr Type allTypes[] = {
    {"pred", "bool"},    {"b8", "uint8_t"},   {"b16", "uint16_t"},   {"b32", "uint32_t"},
    {"b64", "uint64_t"}, {"u4", "@u4"},       {"u8", "uint8_t"},     {"u16", "uint16_t"},
    {"u32", "uint32_t"}, {"u64", "uint64_t"}, {"s4", "@s4"},         {"s8", "int8_t"},
    {"s16", "int16_t"},  {"s32", "int32_t"},  {"s64", "int64_t"},    {"f32", "float"},
    {"f64", "double"},   {"f16", "@f16"},     {"f16x2", "@f16x2"},   {"bf16", "@bf16"},
    {"tf32", "@tf32"},   {"e4m3", "@e4m3"},   {"bf16x2", "@bf16x2"}, {"e4m3x2", "@e4m3x2"},
    {"e5m2", "@e5m2"},   {"u16x2", "@u16x2"}, {"e5m2x2", "@e5m2x2"}, {"s16x2", "@s16x2"},
};

constexpr llvm::StringRef otherRate = "counts the cycles of another clock";

constexpr SpecialRegister specialRegisters[] = {
    {"%tid.x", "threadIdx.x", "core"},
    {"%tid.y", "threadIdx.y", "core"},
    {"%tid.z", "threadIdx.z", "core"},
    {"%ntid.x", "blockDim.x", "core"},
    {"%ntid.y", "blockDim.y", "core"},
    {"%ntid.z", "blockDim.z", "core"},
    {"%ctaid.x", "blockIdx.x", "core"},
    {"%ctaid.y", "blockIdx.y", "core"},
    {"%ctaid.z", "blockIdx.z", "core"},
    {"%nctaid.x", "gridDim.x", "core"},
    {"%nctaid.y", "gridDim.y", "core"},
    {"%nctaid.z", "gridDim.z", "core"},
    {"WARP_SZ", "32", "warp"},
    {"%laneid", "@laneid()", "warp"},
    {"%warpid", "@warpid()", "warp"},
    {"%lanemask_eq", "@lanemask_eq()", "warp"},
    {"%lanemask_lt", "@lanemask_lt()", "warp"},
    {"%lanemask_le", "@lanemask_le()", "warp"},
    {"%lanemask_gt", "@lanemask_gt()", "warp"},
    {"%lanemask_ge", "@lanemask_ge()", "warp"},
    {"%clock", "@clock32()", "control", otherRate},
    {"%clock_hi", "@clock_hi()", "control", otherRate},
    {"%clock64", "@clock64()", "control", otherRate},
    {"%globaltimer", "@globaltimer()", "control", "is scaled from a counter's nominal rate"},
    {"%globaltimer_lo", "@globaltimer_lo()", "control", "is scaled from a counter's nominal rate"},
    {"%globaltimer_hi", "@globaltimer_hi()", "control", "is scaled from a counter's nominal rate"},
    {"%smid", "@smid()", "control", "has gaps, so it can exceed the number of multiprocessors"},
};

template <class Entry> const Entry *findByName(llvm::ArrayRef<Entry> table, llvm::StringRef name) {
  const Entry *found = llvm::find_if(table, [&](const Entry &entry) { return entry.name == name; });
  return found == table.end() ? nullptr : found;
}

} // namespace

llvm::ArrayRef<Form> forms() { return allForms; }

llvm::StringRef typeClass(llvm::StringRef name) {
  return llvm::StringSwitch<llvm::StringRef>(name)
      .Case("BITS", "b16|b32|b64")
      .Case("WORD", "u32|s32")
      .Case("INT", "u16|u32|u64|s16|s32|s64")
      .Case("INTx2", "u16x2|s16x2")
      .Case("ANYINT", "u8|u16|u32|u64|s8|s16|s32|s64")
      .Case("FLOAT", "f16|bf16|f32|f64")
      .Case("HALF", "f16|f16x2|bf16|bf16x2")
      .Case("MEMORY", "b8|b16|b32|b64|u8|u16|u32|u64|s8|s16|s32|s64|f32|f64")
      .Default(name);
}

const Type *findType(llvm::StringRef name) { return findByName<Type>(allTypes, name); }

llvm::StringRef storedAs(llvm::StringRef type) {
  return llvm::StringSwitch<llvm::StringRef>(type)
      .Cases({"f16", "bf16"}, "b16")
      .Cases({"f16x2", "bf16x2"}, "b32")
      .Default(type);
}

const SpecialRegister *findSpecialRegister(llvm::StringRef name) {
  return findByName<SpecialRegister>(specialRegisters, name);
}

} // namespace cu2hip::ptx
