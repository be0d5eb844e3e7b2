/* The numbers of NVIDIA's architectures, which programs compare and hand to the JIT compiler. HIP
 * loads the code for the device that is present, whichever is named. */
#pragma once

typedef enum cu2hipJitTarget {
  cu2hipJitTarget20 = 20,
  cu2hipJitTarget21 = 21,
  cu2hipJitTarget30 = 30,
  cu2hipJitTarget32 = 32,
  cu2hipJitTarget35 = 35,
  cu2hipJitTarget37 = 37,
  cu2hipJitTarget50 = 50,
  cu2hipJitTarget52 = 52,
  cu2hipJitTarget53 = 53,
  cu2hipJitTarget60 = 60,
  cu2hipJitTarget61 = 61,
  cu2hipJitTarget62 = 62,
  cu2hipJitTarget70 = 70,
  cu2hipJitTarget72 = 72,
  cu2hipJitTarget75 = 75,
  cu2hipJitTarget80 = 80,
  cu2hipJitTarget86 = 86,
  cu2hipJitTarget87 = 87,
  cu2hipJitTarget89 = 89,
  cu2hipJitTarget90 = 90,
  cu2hipJitTarget100 = 100,
  cu2hipJitTarget101 = 101,
  cu2hipJitTarget103 = 103,
  cu2hipJitTarget110 = 110,
  cu2hipJitTarget120 = 120,
  cu2hipJitTarget121 = 121
} cu2hipJitTarget;

/* A module holds one kind of code, so there is never a choice. */
typedef enum cu2hipJitFallback { cu2hipJitPreferPtx, cu2hipJitPreferBinary } cu2hipJitFallback;
