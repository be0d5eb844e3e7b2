// The options of one command, bound to the caller's variables. llvm::cl is not used because its
// registry is global, and shared with every option of libLLVM.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/raw_ostream.h>

#include <functional>
#include <string>
#include <vector>

namespace cu2hip {

/// An option's `names` are its spellings, such as "-o, --output". A value is written `--output X`,
/// `--output=X`, `-o X` or `-oX`. Every StringRef and variable must outlive this object.
class CommandLine {
public:
  using Handler = std::function<llvm::Error(llvm::StringRef value)>;

  CommandLine(llvm::StringRef usage, llvm::StringRef description, llvm::StringRef examples)
      : usage(usage), description(description), examples(examples) {}

  void flag(llvm::StringRef names, llvm::StringRef help, bool &isSet);
  void option(llvm::StringRef names, llvm::StringRef value, llvm::StringRef help, Handler handler);
  void option(llvm::StringRef names, llvm::StringRef value, llvm::StringRef help, std::string &out);
  void option(llvm::StringRef names, llvm::StringRef value, llvm::StringRef help, unsigned &out);
  /// An option that may be given many times.
  void option(llvm::StringRef names, llvm::StringRef value, llvm::StringRef help,
              std::vector<std::string> &out);
  /// Everything after `marker` (such as "--"), up to another marker. A marker that is `final`
  /// takes the other markers too.
  void rest(llvm::StringRef marker, llvm::StringRef value, llvm::StringRef help,
            std::vector<std::string> &out, bool final = false);
  /// The arguments that are not options. Without this call, they are refused.
  void positionals(std::vector<std::string> &out) { positional = &out; }

  enum class Outcome { Proceed, HelpWanted };
  llvm::Expected<Outcome> parse(llvm::ArrayRef<std::string> arguments) const;
  /// Parses, and then prints the help or calls `command`, which gives an exit status.
  llvm::Expected<int> run(llvm::ArrayRef<std::string> arguments,
                          llvm::function_ref<llvm::Expected<int>()> command) const;
  void printHelp(llvm::raw_ostream &out) const;

private:
  enum class Kind { Flag, Value, Rest, FinalRest };
  struct Option {
    Kind kind;
    llvm::StringRef names, value, help;
    Handler handler;
  };

  const Option *find(llvm::StringRef name) const;
  llvm::Error unknownOption(llvm::StringRef name) const;
  /// Handles the option at the front of `arguments`, and removes it and its value.
  llvm::Error takeOption(llvm::ArrayRef<std::string> &arguments) const;

  llvm::StringRef usage, description, examples;
  std::vector<Option> options;
  std::vector<std::string> *positional = nullptr;
};

/// Takes one of `choices`, which must outlive it. `what` names them in the message.
CommandLine::Handler readChoice(std::string &out, llvm::StringRef what,
                                llvm::ArrayRef<llvm::StringRef> choices);

/// Adds each value to `out`, after `prefix`.
CommandLine::Handler appendTo(std::vector<std::string> &out, const char *prefix);

} // namespace cu2hip
