#include "buildfiles/rules.h"

#include "buildfiles/build_files.h"

namespace cu2hip {
namespace buildfiles {

constexpr Rule buildFlagRule = {
    "build-flag", "An nvcc flag in a build file has no equal in HIP",
    "A note means that the flag only tunes NVIDIA's code generator, and a warning that the program "
    "may behave differently without it. Both kinds are taken out. An error means that the flag "
    "asks for a step that HIP lacks, such as a device link of its own; it stays, for you to "
    "rewrite that step."};

constexpr Rule buildLibraryRule = {
    "build-library", "A build file links a CUDA library that ROCm lacks",
    "The library is taken off the link line, so that the rest of the project still configures and "
    "builds. Code that calls it has findings of its own. Link whatever replaces it there."};

constexpr Rule buildLogicRule = {
    "build-logic", "A build file depends on something that only NVIDIA's toolkit has",
    "It runs one of NVIDIA's programs, reads a variable that CMake sets only for CUDA, or tests a "
    "compute capability. The text is left as it is. Decide what the step or the test should be "
    "for AMD GPUs."};

constexpr Rule buildSourceRule = {
    "build-source", "A build file may not name a translated source",
    "Either it names a `.cu` file that is not in the translated tree, such as a generated one, or "
    "a pattern such as `*.cu` became `*.hip` although some files kept their names. Translate the "
    "generator's template, or list the kept files by name. With `--keep-names`, no pattern "
    "changes."};

constexpr Rule buildSyntaxRule = {
    "build-syntax", "A CMake file cannot be parsed",
    "CMake would refuse the file too. It is copied as it is. Fix it and translate again."};

constexpr Rule buildSystemRule = {
    "build-system", "A build file of another kind was not ported",
    "cu2hip ports CMake files and Makefiles. This script, template, or file of another build "
    "system names `.cu` files or nvcc, and is copied as it is. Port it by hand, or keep the CUDA "
    "tree and build it under `cu2hip exec`."};

} // namespace buildfiles

std::vector<const Rule *> buildFileRules() {
  using namespace buildfiles;
  return {&buildFlagRule,   &buildLibraryRule, &buildLogicRule,
          &buildSourceRule, &buildSyntaxRule,  &buildSystemRule};
}

} // namespace cu2hip
