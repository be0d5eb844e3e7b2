#include "ptx/module/supplied_functions.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::ptx {
namespace {

using llvm::StringRef;

struct Family {
  /// A letter of `typeOf` for the result, and one for each parameter. With an `r`, there is a
  /// function for double, and one for float whose name ends in f.
  StringRef signature;
  /// What CUDA's name has before each of `names`.
  StringRef prefix;
  /// What follows `__nv_`. A `*` stands for each rounding mode. `a=b` gives CUDA's name as b.
  StringRef names;
};

constexpr Family libdevice[] = {
    {"rr", "",
     "acos acosh asin asinh atan atanh cbrt ceil cos cosh cospi cyl_bessel_i0 cyl_bessel_i1 erf "
     "erfc erfcinv erfcx erfinv exp exp10 exp2 expm1 fabs floor j0 j1 lgamma log log10 log1p log2 "
     "logb nearbyint normcdf normcdfinv rcbrt rint round rsqrt sin sinh sinpi sqrt tan tanh tgamma "
     "trunc y0 y1"},
    {"rrr", "", "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder rhypot"},
    {"rrrr", "", "fma norm3d rnorm3d"},
    {"rrrrr", "", "norm4d rnorm4d"},
    {"riR", "", "norm rnorm"},
    {"rri", "", "ldexp powi scalbn"},
    {"rir", "", "jn yn"},
    {"ir", "", "ilogb"},
    {"lr", "", "llrint llround"},
    {"rs", "", "nan"},
    {"rrI", "", "frexp"},
    {"rrR", "", "modf"},
    {"rrrI", "", "remquo"},
    {"vrRR", "", "sincos sincospi"},
    {"if", "__", "finitef isinff isnanf signbitf float2int_* float_as_int"},
    {"id", "__",
     "isfinited=finite isinfd=isinf isnand=isnan signbitd=signbit double2int_* double2hiint "
     "double2loint"},
    {"ff", "__",
     "fast_cosf=cosf fast_exp10f=exp10f fast_expf=expf fast_log10f=log10f fast_log2f=log2f "
     "fast_logf=logf fast_sinf=sinf fast_tanf=tanf fast_tanhf=tanhf frcp_* frsqrt_rn fsqrt_* "
     "saturatef"},
    {"fff", "__", "fast_fdividef=fdividef fast_powf=powf fadd_* fdiv_* fmul_* fsub_*"},
    {"ffff", "__", "fmaf_* fmaf_ieee_*"},
    {"vfFF", "__", "fast_sincosf=sincosf"},
    {"dd", "__", "drcp_* dsqrt_*"},
    {"ddd", "__", "dadd_* ddiv_* dmul_* dsub_*"},
    {"dddd", "__", "fma_*"},
    {"uf", "__", "float2uint_* float_as_uint"},
    {"lf", "__", "float2ll_*"},
    {"mf", "__", "float2ull_*"},
    {"ud", "__", "double2uint_*"},
    {"ld", "__", "double2ll_* double_as_longlong"},
    {"md", "__", "double2ull_*"},
    {"fd", "__", "double2float_*"},
    {"fi", "__", "int2float_* int_as_float"},
    {"fu", "__", "uint2float_* uint_as_float"},
    {"fl", "__", "ll2float_*"},
    {"fm", "__", "ull2float_*"},
    {"di", "__", "int2double_rn"},
    {"du", "__", "uint2double_rn"},
    {"dl", "__", "ll2double_* longlong_as_double"},
    {"dm", "__", "ull2double_*"},
    {"dii", "__", "hiloint2double"},
    {"fh", "@", "half2float=cvt<float,@f16>"},
    {"hf", "@", "float2half_rn=cvt<@f16,float>"},
    {"ii", "", "abs"},
    {"ll", "", "llabs"},
    {"iii", "", "max min"},
    {"uuu", "", "umax umin"},
    {"lll", "", "llmax llmin"},
    {"mmm", "", "ullmax ullmin"},
    {"ii", "__", "clz ffs"},
    {"il", "__", "clzll ffsll"},
    {"iu", "__", "popc"},
    {"im", "__", "popcll"},
    {"uu", "__", "brev"},
    {"mm", "__", "brevll"},
    {"iii", "__", "hadd mul24 mulhi rhadd"},
    {"uuu", "__", "uhadd umul24 umulhi urhadd"},
    {"lll", "__", "mul64hi"},
    {"mmm", "__", "umul64hi"},
    {"uiiu", "__", "sad"},
    {"uuuu", "__", "byte_perm usad"},
};

StringRef typeOf(char letter, bool isFloat) {
  return llvm::StringSwitch<StringRef>(StringRef(&letter, 1))
      .Case("r", isFloat ? "float" : "double")
      .Case("R", isFloat ? "float *" : "double *")
      .Case("f", "float")
      .Case("F", "float *")
      .Case("d", "double")
      .Case("h", "uint16_t")
      .Case("i", "int")
      .Case("I", "int *")
      .Case("u", "unsigned")
      .Case("l", "long long")
      .Case("m", "unsigned long long")
      .Case("s", "char *")
      .Default("void");
}

SuppliedFunction describe(const llvm::Twine &cudaName, StringRef signature, bool isFloat = false) {
  SuppliedFunction function{cudaName.str(), typeOf(signature[0], isFloat)};
  for (char letter : signature.drop_front())
    function.parameters.push_back(typeOf(letter, isFloat));
  return function;
}

const llvm::StringMap<SuppliedFunction> &allSupplied() {
  static const auto all = [] {
    llvm::StringMap<SuppliedFunction> byName = {
        {"vprintf", describe("@vprintf", "iss")},
        {"malloc", describe("malloc", "sm")},
        {"free", describe("free", "vs")},
        {"__assertfail", describe("@assertfail", "vssusm")}};
    for (const Family &family : libdevice)
      for (StringRef entry : llvm::split(family.names, ' ')) {
        bool isRounded = entry.consume_back("*");
        auto add = [&](StringRef suffix) {
          auto [name, inCuda] = entry.split('=');
          byName[("__nv_" + name + suffix).str()] =
              describe(family.prefix + (inCuda.empty() ? name : inCuda) + suffix, family.signature,
                       suffix == "f");
        };
        if (isRounded)
          llvm::for_each(std::array{"rn", "rz", "rd", "ru"}, add);
        else
          add("");
        if (family.signature.contains('r'))
          add("f");
      }
    return byName;
  }();
  return all;
}

} // namespace

const SuppliedFunction *findSupplied(StringRef name) {
  auto found = allSupplied().find(name);
  return found == allSupplied().end() ? nullptr : &found->second;
}

std::vector<StringRef> suppliedNames() {
  return {allSupplied().keys().begin(), allSupplied().keys().end()};
}

} // namespace cu2hip::ptx
