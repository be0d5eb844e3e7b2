// The routines that have both a typed form and a generic one with 64-bit sizes.
#pragma once

#include "call.h"

namespace cu2hip::sim::solver {

/// Without `pivots`, the rows keep their order.
Status getrf(const Call &call, Matrix a, Matrix pivots);
Status getrs(const Call &call, char operation, Matrix a, Matrix pivots, Matrix b);
Status potrf(const Call &call, char fill, Matrix a);
Status potrs(const Call &call, char fill, Matrix a, Matrix b);
Status geqrf(const Call &call, Matrix a, Matrix tau);

} // namespace cu2hip::sim::solver
