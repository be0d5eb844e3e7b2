#include "inspect/output.h"

#include "binary/code_object.h"

#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/JSON.h>

namespace cu2hip {
namespace {

/// Members may be added within a version. None is removed, or changes its meaning.
constexpr int formatVersion = 1;

std::string validUtf8(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

class JsonOutput : public InspectionOutput {
public:
  JsonOutput(llvm::raw_ostream &out, std::optional<Gpu> gpu)
      : out(out), json(out, /*IndentSize=*/2), gpu(std::move(gpu)) {
    json.objectBegin();
    json.attribute("version", formatVersion);
    json.attributeBegin("files");
    json.arrayBegin();
  }

  void show(const InspectedFile &file) override {
    json.object([&] {
      json.attribute("path", validUtf8(file.path));
      json.attribute("kind", file.code.fileKind);
      json.attribute("hasNvidiaCode", file.code.hasNvidiaCode);
      printStrings("targets", namesOf(file.code.targets()));
      if (file.verdict) {
        json.attribute("loads", file.verdict->loads());
        printStrings("caveats", caveatsOf(file));
        json.attribute("rocm", versionOf(file.loader));
        json.attributeObject("loadedByRocm", [&] {
          for (const auto &[loader, verdict] : file.verdicts)
            printStrings(versionOf(loader),
                         verdict.loads() ? namesOf(verdict.loaded) : std::vector<std::string>());
        });
      }
      json.attributeArray("bundles", [&] {
        for (auto [index, bundle] : llvm::enumerate(file.code.bundles))
          printBundle(bundle, file.verdict ? file.verdict->chosen[index] : nullptr);
      });
      if (file.forEachKernel)
        json.attributeArray("kernels", [&] {
          file.forEachKernel([&](size_t bundle, const Slice &slice, const Kernel &kernel) {
            printKernel(bundle, slice, kernel);
          });
        });
    });
  }

  void finish(const InspectionSummary &summary) override {
    json.arrayEnd();
    json.attributeEnd();
    printStrings("errors", summary.errors);
    if (gpu)
      json.attributeObject("gpu", [&] {
        json.attribute("name", validUtf8(gpu->name));
        json.attribute("target", validUtf8(gpu->target.str()));
        json.attribute("loads", summary.loads());
        if (summary.refusals != 0)
          json.attribute("advice", validUtf8(adviceFor(gpu->target, summary)));
      });
    json.objectEnd();
    out << '\n';
  }

private:
  void printStrings(llvm::StringRef name, llvm::ArrayRef<std::string> texts) {
    json.attributeArray(name, [&] {
      for (const std::string &text : texts)
        json.value(validUtf8(text));
    });
  }

  void printBundle(const Bundle &bundle, const Slice *chosen) {
    json.object([&] {
      if (!bundle.member.empty())
        json.attribute("member", validUtf8(bundle.member));
      json.attribute("compressed", bundle.compressed);
      json.attribute("storedBytes", bundle.storedSize);
      if (gpu)
        json.attribute("loaded", chosen ? llvm::json::Value(chosen->target.str()) : nullptr);
      json.attributeArray("slices", [&] {
        for (const Slice &slice : bundle.slices)
          json.object([&] { printSlice(slice); });
      });
    });
  }

  void printSlice(const Slice &slice) {
    json.attribute("target", slice.target.str());
    json.attribute("format", nameOf(slice.kind));
    json.attribute("bytes", slice.size);
    if (slice.kind != Slice::Kind::CodeObject)
      return;
    json.attribute("codeObjectVersion", slice.codeObjectVersion);
    json.attribute("kernels", slice.kernels);
    json.attributeArray("waveSizes", [&] {
      if (slice.hasWave32)
        json.value(32);
      if (slice.hasWave64)
        json.value(64);
    });
  }

  void printKernel(size_t bundle, const Slice &slice, const Kernel &kernel) {
    json.object([&] {
      json.attribute("name", validUtf8(llvm::demangle(kernel.name)));
      json.attribute("symbol", validUtf8(kernel.name));
      json.attribute("bundle", bundle);
      json.attribute("target", slice.target.str());
      json.attribute("waveSize", kernel.waveSize);
      json.attribute("vgprs", kernel.vectorRegisters);
      json.attribute("agprs", kernel.accumulationRegisters);
      json.attribute("sgprs", kernel.scalarRegisters);
      json.attribute("vgprSpills", kernel.vectorSpills);
      json.attribute("sgprSpills", kernel.scalarSpills);
      json.attribute("sharedBytes", kernel.sharedBytes);
      json.attribute("scratchBytes", kernel.scratchBytes);
      json.attribute("maxBlockSize", kernel.maxBlockSize);
    });
  }

  llvm::raw_ostream &out;
  llvm::json::OStream json;
  std::optional<Gpu> gpu;
};

} // namespace

std::unique_ptr<InspectionOutput> InspectionOutput::json(llvm::raw_ostream &out,
                                                         std::optional<Gpu> gpu) {
  return std::make_unique<JsonOutput>(out, std::move(gpu));
}

} // namespace cu2hip
