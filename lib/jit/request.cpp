#include "jit/request.h"

namespace cu2hip::jit {

using llvm::StringRef;

std::optional<Fields> Fields::unpack(StringRef bytes) {
  std::optional<Record> record = unpackRecord(bytes);
  if (!record || record->size() % 2 != 0)
    return std::nullopt;
  Fields fields;
  fields.record = std::move(*record);
  return fields;
}

void Fields::remove(StringRef key) {
  Record all = std::exchange(record, {});
  for (size_t at = 0; at < all.size(); at += 2)
    if (all[at] != key)
      llvm::append_values(record, std::move(all[at]), std::move(all[at + 1]));
}

std::vector<StringRef> Fields::all(StringRef key) const {
  std::vector<StringRef> values;
  for (size_t at = 0; at < record.size(); at += 2)
    if (record[at] == key)
      values.emplace_back(record[at + 1]);
  return values;
}

StringRef Fields::one(StringRef key) const {
  std::vector<StringRef> values = all(key);
  return values.empty() ? "" : values.back();
}

std::vector<std::pair<StringRef, StringRef>> Fields::named(StringRef key) const {
  std::vector<std::pair<StringRef, StringRef>> pairs;
  for (auto [name, value] : llvm::zip(all((key + "-name").str()), all(key)))
    pairs.emplace_back(name, value);
  return pairs;
}

std::string Answer::pack() const {
  Record forC = names;
  for (std::string &name : forC)
    name += '\0';
  return packRecord(
      {std::string(1, static_cast<char>(status)), log + '\0', image, packRecord(forC)});
}

llvm::Expected<DriverOptions> driverOptionsFor(const Fields &request) {
  DriverOptions options{.rocmPath = request.one("rocm-path").str(),
                        .simulates = !request.one("simulate").empty(),
                        .force = true};
  options.simulator.noChecks = request.one("checks") == "none";
  options.simulator.checks = options.simulator.noChecks ? "" : request.one("checks");
  // The program may run in any folder, whose build files and configuration are not its own.
  options.port.ignoresConfiguration = true;
  options.port.readsBuildFiles = false;
  options.port.showsProgress = false;
  for (const Setting &setting : allSettings())
    if (StringRef value = request.one(setting.key()); !value.empty())
      if (llvm::Error error = setting.read(value, options.port.settings))
        return error;
  return options;
}

} // namespace cu2hip::jit
