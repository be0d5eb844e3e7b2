// Why some PTX is not lowered, and what to write in its place.
#pragma once

#include "ptx/parser.h"

namespace cu2hip::ptx {

/// The error that lowering gives.
class Refusal : public llvm::ErrorInfo<Refusal> {
public:
  Refusal(std::string text, std::string advice)
      : text(std::move(text)), advice(std::move(advice)) {}

  void log(llvm::raw_ostream &stream) const override { stream << text; }
  std::error_code convertToErrorCode() const override { return llvm::inconvertibleErrorCode(); }

  bool hasOwnAdvice() const;

  // NOLINTNEXTLINE(readability-identifier-naming): the name that llvm::ErrorInfo looks for.
  static char ID;
  std::string text;
  std::string advice;
};

/// With no advice of its own, it gives the advice that suits any PTX.
llvm::Error refuse(const llvm::Twine &text, llvm::StringRef advice = "");

/// For an instruction that no form matches.
llvm::Error refuseInstruction(const Statement &instruction);

/// For a name that is neither declared nor a special register that can be read.
llvm::Error refuseName(llvm::StringRef name);

/// Whether `refuseInstruction` knows the opcode.
bool isKnownGap(llvm::StringRef opcode);

} // namespace cu2hip::ptx
