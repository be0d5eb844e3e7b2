// `cu2hip jit`: compiles for a running program, which gives its request on standard input.
#pragma once

#include "report/console.h"

namespace cu2hip {

CommandResult serveJitRequest();

} // namespace cu2hip
