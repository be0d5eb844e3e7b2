#include "port/rules.h"

#include "buildfiles/build_files.h"
#include "report/fault_rules.h"
#include "rewriter/rewriter.h"

namespace cu2hip {

constexpr Rule compileErrorRule = {
    "compile-error", "hipcc refuses the translation",
    "`lint --compile` gave the translated file to the real compiler, and this is its error. One "
    "that arises in a library's header is shown at the line of the project that led there. A build "
    "of the file prints the compiler's whole message.\n\n"
    "If nvcc takes the code with the same flags, change it as the message says, or name a patch in "
    "`.cu2hip.yaml`."};

constexpr Rule notCompiledRule = {
    "not-compiled", "A file could not be given to hipcc as its build would",
    "`lint --compile` did not find a header that the build may make or download, so it cannot say "
    "whether the file compiles.\n\n"
    "Configure the project under `cu2hip exec`, with `-DCMAKE_EXPORT_COMPILE_COMMANDS=ON`, and "
    "give "
    "the build folder with `-p`. Or pass the header's folder after `--` as `-I`."};

constexpr Rule compilerFlagRule = {
    "compiler-flag", "An nvcc flag has no equal in hipcc",
    "The flag comes from the compile database or from after `--`, and hipcc is not given it. A "
    "note means that it only tunes NVIDIA's code generator. A warning means that the program may "
    "behave differently without it: follow the advice, and take the flag out of the AMD build. A "
    "note at a line of source says that the architecture which the flags name was not taken, as "
    "that line needs one of its features."};

constexpr Rule fileKeptRule = {
    "file-kept", "A file is in the way of the output, and was kept",
    "cu2hip never replaces a file of the project with another.\n\n"
    "Where `x.cu` and `x.hip` both exist, `x.cu` is translated and keeps its name. Remove or "
    "rename the one that you do not want. A `.cu` file that a `.hip` file includes keeps its name "
    "too. hipcc compiles a `.cu` file as HIP.\n\n"
    "Where a support header in the project differs from cu2hip's own, it may hold your edits, so "
    "it stays. Delete it and translate again to get the current one."};

constexpr Rule ignoreCommentRule = {
    "ignore-comment", "An ignore comment has no effect as it is written",
    "`// cu2hip-ignore(rule)` accepts that rule's findings on its own line, or on the next line of "
    "code if it stands alone. `// cu2hip-ignore-begin(rule)` accepts them up to "
    "`// cu2hip-ignore-end`. Several rules go between commas, and a reason may follow."};

constexpr Rule notInDatabaseRule = {
    "not-in-database", "The compile database describes none of the sources",
    "The sources were parsed with guessed include folders and none of the build's macros. A "
    "database names files by their absolute paths, so this happens when the tree was moved or "
    "copied. Generate the database again for this tree."};

constexpr Rule outsideTreeRule = {
    "outside-tree", "A file that the project uses is not among those translated",
    "A source includes a header that uses CUDA, or a link leads to source, outside the paths that "
    "were given. It was not translated. Name it too, or translate a folder that holds both. "
    "It is only a note if `.cu2hip.yaml` excludes the header."};

constexpr Rule overLimitRule = {
    "over-limit", "A file is too large or too deeply nested",
    "A source may have 32 MiB, and may nest brackets, and `#if`, 1000 deep. A file past a limit is "
    "copied and not translated, and the files that include it are parsed as if it were empty.\n\n"
    "Split it up. If it has no CUDA, as generated data has not, put it under `exclude` in "
    "`.cu2hip.yaml`."};

constexpr Rule skippedFileRule = {
    "skipped-file", "A file could not be read as source",
    "A file or folder that cannot be read, a pipe, a socket and a device are missing from the "
    "output. A file with a source's extension that is not text, or is in UTF-32 or damaged UTF-16, "
    "is copied and not translated. Fix its permissions or save it as UTF-8."};

constexpr Rule unreadConfigurationRule = {
    "unread-configuration", "A .cu2hip.yaml inside the tree is not used",
    "A run has one configuration: the nearest above the paths that it was given. Run cu2hip on "
    "the inner folder by itself, and put that folder under `exclude` in the outer configuration."};

constexpr Rule kernelScratchRule = {
    "kernel-scratch", "A kernel uses scratch memory",
    "`--report-speed` found that the compiler keeps some of each thread's values in the GPU's main "
    "memory, as CUDA does with local memory. The figures are for one thread.\n\n"
    "With no `__launch_bounds__`, HIP leaves room for blocks of 1024 threads, which allows 64 or "
    "128 "
    "registers on chips with 64 lanes. nvcc gives such a kernel up to 255."};

constexpr Rule lowOccupancyRule = {
    "low-occupancy", "Few waves of a kernel fit on the GPU at once",
    "`--report-speed` found that a SIMD can hold at most a quarter of the waves that it could, so "
    "there is little to run while they wait for memory. Shared memory that the launch asks for is "
    "not "
    "counted. A kernel that mostly computes, such as a matrix product, may be fastest so."};

constexpr Rule softwarePathRule = {
    "software-path", "A loop does in software what NVIDIA's GPUs do in one instruction",
    "`--report-speed` found, inside a loop, code of the support headers that stands in for an "
    "instruction that the target lacks, or cannot safely use. The result is right."};

std::vector<const Rule *> allRules() {
  std::vector<const Rule *> rules = rewriterRules();
  rules.insert(rules.end(), {&compilerFlagRule, &fileKeptRule, &notInDatabaseRule, &outsideTreeRule,
                             &skippedFileRule});
  rules.insert(rules.end(), {&ignoreCommentRule, &overLimitRule, &unreadConfigurationRule});
  rules.insert(rules.end(), {&compileErrorRule, &notCompiledRule});
  rules.insert(rules.end(), {&kernelScratchRule, &lowOccupancyRule, &softwarePathRule});
  llvm::append_range(rules, buildFileRules());
  llvm::append_range(rules, llvm::make_pointer_range(faultRules()));
  std::ranges::sort(rules, {}, &Rule::id);
  return rules;
}

llvm::ArrayRef<Rule> retiredRules() {
  static constexpr Rule retired[] = {
      {"atomic-on-host-memory", "Atomics are safe on host memory"},
      {"compute-capability", "The host sees the capability that `__CUDA_ARCH__` has"},
      {"host-warp-size", "The host sees the warp size that kernels have"},
      {"include-order", "Standard headers compile after HIP's"},
      {"last-error", "An error stays until the program asks for it"},
      {"launch-bounds", "The least number of blocks becomes the target's least number of waves"},
      {"runtime-compilation", "Source for NVRTC is translated when the program compiles it"},
      {"vector-layout", "Vector types have CUDA's alignment"},
  };
  return retired;
}

std::vector<llvm::StringRef> allRuleIds() {
  std::vector<llvm::StringRef> ids;
  for (const Rule *rule : allRules())
    ids.push_back(rule->id);
  for (const Rule &rule : retiredRules())
    ids.push_back(rule.id);
  return ids;
}

Finding fileFinding(const Rule &rule, Severity severity, llvm::StringRef file,
                    const llvm::Twine &message, const llvm::Twine &advice) {
  return {.file = file.str(),
          .severity = severity,
          .rule = rule.id.str(),
          .message = message.str(),
          .advice = advice.str()};
}

} // namespace cu2hip
