#include "flags/nvcc_options.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip {
namespace {

using enum OptionEffect;
constexpr OptionValue flag = OptionValue::None;
constexpr OptionValue one = OptionValue::One;
constexpr OptionValue joined = OptionValue::OneJoined;
constexpr OptionValue list = OptionValue::List;
constexpr OptionValue nvccList = OptionValue::NvccList;

// Every option that `nvcc --help` lists in CUDA 13.0, and those of CUDA 11 and 12 that it dropped.
// The first row that fits is taken.
constexpr CompilerOption options[] = {
    // What to produce.
    {"--compile -c --device-w -dw", flag, Action, "-c"},
    {"--device-c -dc", flag, Action, "-dc"},
    {"--device-link -dlink", flag, Action, "-dlink"},
    {"--link -link", flag, Action, "-link"},
    {"--lib -lib", flag, Action, "-lib"},
    {"--run -run", flag, Action, "-run"},
    {"--preprocess -E", flag, Action, "-E"},
    {"--cuda -cuda", flag, Action, "-cuda"},
    {"--cubin -cubin", flag, Action, "-cubin"},
    {"--fatbin -fatbin", flag, Action, "-fatbin"},
    {"--ptx -ptx", flag, Action, "-ptx"},
    {"--optix-ir -optix-ir", flag, Action, "-optix-ir"},
    {"--ltoir -ltoir", flag, Action, "-ltoir"},
    {"--generate-dependencies -M", flag, Action, "-M"},
    {"--generate-nonsystem-dependencies -MM", flag, Action, "-MM"},
    {"--generate-dependencies-with-compile -MD", flag, Action, "-MD"},
    {"--generate-nonsystem-dependencies-with-compile -MMD", flag, Action, "-MMD"},
    {"--generate-dependency-targets -MP", flag, Action, "-MP"},
    {"--dependency-output -MF", joined, Action, "-MF %"},
    {"--dependency-target-name -MT", joined, Action, "-MT %"},
    {"-MQ", joined, Action, "-MQ %"},
    {"-S", flag, Action, "-S"},
    {"-fsyntax-only", flag, Action, "-fsyntax-only"},
    {"--output-file -o", one, Action, "-o %"},
    {"--output-directory -odir", one, Action, "-odir %"},
    {"--run-args -run-args", nvccList, Action, "-run-args %"},
    {"--dryrun -dryrun", flag, Action, "-dryrun"},
    {"--clean-targets -clean", flag, Action, "-clean"},
    {"--fdevice-syntax-only -fdevice-syntax-only", flag, Action, "-fdevice-syntax-only"},
    {"--list-gpu-code -code-ls", flag, Action, "-code-ls"},
    {"--list-gpu-arch -arch-ls", flag, Action, "-arch-ls"},
    {"--help -h", flag, Action, "--help"},
    {"--version -V", flag, Action, "--version"},

    // The preprocessor and the language.
    {"--include-path -I", list, IncludeFolder, "-I"},
    {"--system-include -isystem", list, IncludeFolder, "-isystem"},
    {"-iquote", joined, IncludeFolder, "-iquote"},
    {"-idirafter", joined, IncludeFolder, "-idirafter"},
    {"-include-pch", one, None},
    {"--pre-include -include", list, PreInclude},
    {"--define-macro -D", list, Define},
    {"--undefine-macro -U", list, Parser, "-U%"},
    {"--std -std", one, Parser, "-std=%"},
    {"--x -x", joined, Language},
    {"--options-file -optf", nvccList, OptionsFile},
    {"--extended-lambda -extended-lambda --expt-extended-lambda -expt-extended-lambda", flag,
     Parser, "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"--expt-relaxed-constexpr -expt-relaxed-constexpr", flag, Parser,
     "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {"--no-exceptions -noeh", flag, Compiler, "-fno-exceptions"},
    {"--ftemplate-depth -ftemplate-depth", one, Compiler, "-ftemplate-depth=%"},
    {"--ftemplate-backtrace-limit -ftemplate-backtrace-limit", one, Compiler,
     "-ftemplate-backtrace-limit=%"},
    {"--no-host-device-initializer-list -nohdinitlist --no-host-device-move-forward "
     "-nohdmoveforward",
     flag, None},

    // What the program computes.
    {"--default-stream=per-thread -default-stream=per-thread", one, PerThreadStream},
    {"--default-stream=legacy -default-stream=legacy --default-stream=null -default-stream=null",
     one, None},
    {"--relocatable-device-code=true -rdc=true", one, Compiler, "-fgpu-rdc"},
    {"--relocatable-device-code=false -rdc=false", one, Compiler, "-fno-gpu-rdc"},
    {"--use_fast_math -use_fast_math", flag, FastMath, "all"},
    {"--ftz=true -ftz=true --ftz=false -ftz=false", one, FastMath, "ftz"},
    {"--prec-div=true -prec-div=true --prec-div=false -prec-div=false", one, FastMath, "div"},
    {"--prec-sqrt=true -prec-sqrt=true --prec-sqrt=false -prec-sqrt=false", one, FastMath, "sqrt"},
    {"--fmad=true -fmad=true --fmad=false -fmad=false", one, FastMath, "fmad"},
    {"--machine=64 -m=64", one, None},
    {"--m64 -m64", flag, None},
    {"--machine=32 -m=32", one, NoEqual, "HIP programs are 64-bit"},
    {"--m32 -m32 --no-align-double", flag, NoEqual, "HIP programs are 64-bit"},
    {"--entries -e", nvccList, Tuning, "every kernel is compiled"},
    {"--sanitize -sanitize", one, NoEqual, "ROCm has -fsanitize=address, on xnack+ targets"},
    {"--device-stack-protector=false -device-stack-protector=false", one, None},
    {"--device-stack-protector=true -device-stack-protector=true", one, NoEqual,
     "AMD device code has no stack canaries"},
    {"--compile-as-tools-patch -astoolspatch --extensible-whole-program -ewp "
     "--relocatable-ptx -reloc-ptx",
     flag, NoEqual, "use -fgpu-rdc to link device code from several files"},
    {"--keep-device-functions -keep-device-functions", flag, NoEqual,
     "mark the functions __attribute__((used))"},
    {"-Xcudafe -Xcicc -Xfatbin --nvlink-options -Xnvlink", nvccList, Tuning,
     "it goes to a program that only NVIDIA's toolchain has"},

    // Optimisation and debugging.
    {"--optimize -O", joined, Optimise},
    {"--debug -g", flag, Compiler, "-g"},
    {"--device-debug -G", flag, DeviceDebug},
    {"--generate-line-info -lineinfo", flag, Compiler, "-Xarch_device -gline-tables-only"},
    {"--profile -pg", flag, Compiler, "-Xarch_host -pg"},
    {"--frandom-seed -frandom-seed", one, Compiler, "-frandom-seed=%"},
    {"--resource-usage -res-usage", flag, Compiler, "-Rpass-analysis=kernel-resource-usage"},
    {"--maxrregcount -maxrregcount", one, Tuning,
     "bound a kernel's registers with __launch_bounds__"},
    {"--ptxas-options -Xptxas", nvccList, AssemblerOptions},
    {"--restrict -restrict", flag, Tuning, "mark the kernels' pointers __restrict__"},
    {"--Ofast-compile -Ofc --dopt -dopt --jump-table-density -jtd --optimization-info -opt-info",
     one, Tuning, "device code is always optimised"},
    {"--dlink-time-opt -dlto --lto -lto --gen-opt-lto -gen-opt-lto --extra-device-vectorization "
     "-extra-device-vectorization --source-in-ptx -src-in-ptx",
     flag, None},

    // Targets. The AMD ones are named apart from the flags.
    {"--gpu-architecture -arch --generate-code -gencode --cuda-gpu-arch --offload-arch", one,
     Architecture},
    {"--gpu-code -code --cuda-path", one, None},

    // Other tools.
    {"--compiler-options -Xcompiler", nvccList, HostOptions},
    {"--linker-options -Xlinker", nvccList, Linker, "-Xlinker %"},
    {"--archive-options -Xarchive", nvccList, Action, "-Xarchive %"},
    {"--library -l", list, Library, "-l%"},
    {"--library-path -L", list, Linker, "-L%"},
    {"--shared -shared", flag, Linker, "-shared"},
    {"--relocatable-link -r", flag, Linker, "-r"},
    {"--host-linker-script -hls", one, NoEqual, "hipcc needs no linker script"},
    {"--augment-host-linker-script -aug-hls", flag, NoEqual, "hipcc needs no linker script"},
    {"--no-device-link -nodlink", flag, None},

    // Diagnostics.
    {"--disable-warnings -w", flag, Compiler, "-w"},
    {"--Wreorder -Wreorder", flag, Compiler, "-Wreorder"},
    {"--Wno-deprecated-declarations -Wno-deprecated-declarations", flag, Compiler,
     "-Wno-deprecated-declarations"},
    {"--Werror -Werror", nvccList, WarningsAsErrors},
    {"--Wdefault-stream-launch -Wdefault-stream-launch --Wmissing-launch-bounds "
     "-Wmissing-launch-bounds --Wext-lambda-captures-this -Wext-lambda-captures-this "
     "--Wno-deprecated-gpu-targets -Wno-deprecated-gpu-targets --display-error-number -err-no "
     "--no-display-error-number -no-err-no --verbose -v",
     flag, None},
    {"--diag-error -diag-error --diag-suppress -diag-suppress --diag-warn -diag-warn "
     "--brief-diagnostics -brief-diag",
     one, None},

    // How nvcc does its own work.
    {"--compiler-bindir -ccbin --archiver-binary -arbin --cudart -cudart --cudadevrt -cudadevrt "
     "--libdevice-directory -ldir --target-directory -target-dir --keep-dir -keep-dir --time -time "
     "--threads -t --split-compile -split-compile --split-compile-extended -split-compile-extended "
     "--fdevice-time-trace -fdevice-time-trace --input-drive-prefix -idp "
     "--dependency-drive-prefix -ddp --drive-prefix -dp --compress-mode -compress-mode "
     "--static-global-template-stub -static-global-template-stub --qpp-config -qpp-config "
     "--device-entity-has-hidden-visibility -device-entity-has-hidden-visibility",
     one, None},
    {"--objdir-as-tempdir -objtemp --allow-unsupported-compiler -allow-unsupported-compiler "
     "--use-local-env -use-local-env --force-cl-env-setup -force-cl-env-setup "
     "--forward-unknown-to-host-compiler -forward-unknown-to-host-compiler "
     "--forward-unknown-to-host-linker -forward-unknown-to-host-linker --forward-unknown-opts "
     "-forward-unknown-opts --dont-use-profile -noprof --keep -keep --save-temps -save-temps "
     "--no-compress -no-compress --jobserver -jobserver",
     flag, None},

    // GCC's and Clang's, whose value would otherwise be read as a flag or a file.
    {"-Xclang", one, Compiler, "-Xclang %"},
    {"-mllvm", one, Compiler, "-mllvm %"},
    {"-Xarch_host", one, Compiler, "-Xarch_host %"},
    {"-Xarch_device", one, Compiler, "-Xarch_device %"},
    {"-Xpreprocessor", one, Compiler, "-Xpreprocessor %"},
    {"-Xassembler", one, Compiler, "-Xassembler %"},
    {"-imacros", one, Compiler, "-imacros %"},
    {"-isysroot", one, Compiler, "-isysroot %"},
    {"--sysroot", one, Compiler, "--sysroot=%"},
    {"--target -target", one, Compiler, "--target=%"},
    {"--param", one, Compiler, "--param %"},
    {"-z", one, Linker, "-z %"},
    {"-B", one, Linker, "-B%"},
};

constexpr llvm::StringRef sharedWithClang =
    "-c -E -S -M -MM -MD -MMD -MP -MF -MT -MQ -o -O -g -w -v -r -z -B -m64 -shared --version -pg "
    "-h --help -fsyntax-only -iquote -idirafter -imacros -include-pch -isysroot --sysroot --target "
    "-target --param -mllvm -Xclang -Xarch_host -Xarch_device -Xpreprocessor -Xassembler "
    "--offload-arch -Wreorder -Wno-deprecated-declarations -frandom-seed -save-temps";

constexpr llvm::StringRef partsOnlyNvccHas =
    "gencode generate-code gpu-architecture gpu-code Xcompiler compiler-options ptxas Xcudafe "
    "Xfatbin nvlink use_fast_math lineinfo generate-line-info extended-lambda expt- -rdc "
    "relocatable-device-code maxrregcount default-stream ccbin compiler-bindir "
    "deprecated-gpu-targets -prec- -ftz -fmad cudart device-debug compress-mode cuda-path";

/// One spelling of an option.
struct Spelling {
  const CompilerOption *option;
  /// The value that chooses it, if only one does.
  llvm::StringRef onlyFor;
};

const llvm::StringMap<std::vector<Spelling>> &spellingsByName() {
  static const auto spellings = [] {
    llvm::StringMap<std::vector<Spelling>> result;
    for (const CompilerOption &option : options)
      for (llvm::StringRef spelling : llvm::split(option.names, ' '))
        result[spelling.split('=').first].push_back({&option, spelling.split('=').second});
    return result;
  }();
  return spellings;
}

/// To GCC these are whole; to nvcc they take the next word.
bool isWhole(llvm::StringRef word, llvm::StringRef next) {
  llvm::StringRef kind = next.split(',').first;
  if (word == "-Werror")
    return !isWarningOfNvccAlone(kind) && kind != "reorder" && kind != "deprecated-declarations";
  return word == "-O" && (next.empty() || !llvm::isDigit(next[0]));
}

/// The option's name, or "".
llvm::StringRef nameAtFront(llvm::StringRef word) {
  const auto &spellings = spellingsByName();
  auto formOf = [&](llvm::StringRef name) {
    auto found = spellings.find(name);
    return found == spellings.end() ? std::nullopt : std::optional(found->second[0].option->value);
  };
  llvm::StringRef name = word.split('=').first;
  if (formOf(name) && (name == word || formOf(name) != flag))
    return name;
  if (word.starts_with("-t") && llvm::all_of(word.drop_front(2), llvm::isDigit))
    return word.take_front(2);
  for (; name.size() >= 2 && !name.starts_with("--"); name = name.drop_back())
    if (formOf(name) == joined || formOf(name) == list)
      return name;
  return "";
}

} // namespace

llvm::ArrayRef<CompilerOption> compilerOptions() { return options; }

Argument readArgument(llvm::ArrayRef<llvm::StringRef> words) {
  llvm::StringRef next = words.size() > 1 ? words[1] : "";
  Argument argument{.name = nameAtFront(words[0])};
  if (argument.name.empty() || isWhole(words[0], next))
    return {};
  llvm::ArrayRef<Spelling> spellings = spellingsByName().at(argument.name);
  argument.value = words[0].drop_front(argument.name.size());
  if (!argument.value.consume_front("=") && argument.value.empty() &&
      spellings[0].option->value != flag) {
    argument.value = next;
    argument.lacksValue = words.size() == 1;
    argument.count = argument.lacksValue ? 1 : 2;
  }
  const Spelling *chosen = llvm::find_if(spellings, [&](const Spelling &one) {
    return one.onlyFor.empty() || one.onlyFor == argument.value;
  });
  argument.hasWrongValue = chosen == spellings.end();
  argument.option = (argument.hasWrongValue ? spellings[0] : *chosen).option;
  return argument;
}

bool isSharedWithClang(llvm::StringRef name) {
  return llvm::is_contained(llvm::split(sharedWithClang, ' '), name);
}

bool isOnlyForNvcc(llvm::StringRef name) {
  return llvm::any_of(llvm::split(partsOnlyNvccHas, ' '),
                      [&](llvm::StringRef part) { return name.contains(part); });
}

bool isWarningOfNvccAlone(llvm::StringRef kind) {
  return llvm::is_contained({"all-warnings", "cross-execution-space-call", "default-stream-launch",
                             "missing-launch-bounds", "ext-lambda-captures-this"},
                            kind);
}

} // namespace cu2hip
