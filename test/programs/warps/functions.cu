// The warp functions have 32 lanes at both wave sizes.
using Mask = unsigned;
#include "model.h"

int main() { return compareWithModel(32); }
