// What cu2hip/detail/compiler.h asks from inside a running program, and what it is answered.
#pragma once

#include "driver/driver.h"
#include "support/cache/record.h"

namespace cu2hip::jit {

/// Keys with their values. A key may come many times.
class Fields {
public:
  static std::optional<Fields> unpack(llvm::StringRef bytes);
  std::string pack() const { return packRecord(record); }

  void add(llvm::StringRef key, llvm::StringRef value) {
    llvm::append_values(record, key.str(), value.str());
  }
  void remove(llvm::StringRef key);
  std::vector<llvm::StringRef> all(llvm::StringRef key) const;
  /// The last value, or "".
  llvm::StringRef one(llvm::StringRef key) const;
  /// Each value of `key`, after the value of KEY-name that goes with it.
  std::vector<std::pair<llvm::StringRef, llvm::StringRef>> named(llvm::StringRef key) const;

private:
  Record record;
};

struct Answer {
  /// The header knows them by these characters.
  enum class Status : char {
    Done = 'd',
    BadSource = 's',
    BadOption = 'o',
    BadImage = 'i',
    NoCompiler = 'n'
  };

  Status status = Status::Done;
  std::string log;
  std::string image;
  /// Each name expression, followed by its symbol.
  Record names;
  /// The user's files that it rests on.
  std::vector<std::string> files;

  static Answer failure(Status status, const llvm::Twine &why) {
    return {status, ("error: " + why + "\n").str()};
  }
  std::string pack() const;
};

/// With the settings that the program was built with, and no target yet.
llvm::Expected<DriverOptions> driverOptionsFor(const Fields &request);

} // namespace cu2hip::jit
