/* The generators XORWOW (Marsaglia, 2003), Philox4x32-10 (Salmon and others, 2011) and MRG32k3a
 * (L'Ecuyer, 1999), seeded and scaled as cuRAND does it. For C and C++, on the host and the device.
 */
#pragma once

#include <math.h>

#ifdef __HIPCC__
#include <hip/hip_runtime.h>
#define CU2HIP_RAND_FUNCTION __host__ __device__ inline
#define CU2HIP_RAND_CONSTANT constexpr
#else
#define CU2HIP_RAND_FUNCTION static inline
#define CU2HIP_RAND_CONSTANT const
#endif

#include "xorwow_jumps.h"

/* XORWOW: a shift register `v` of five words, and a counter `d`. */

CU2HIP_RAND_FUNCTION void cu2hipDetailXorwowShift(unsigned *v) {
  const unsigned oldest = v[0] ^ v[0] >> 2, newest = v[4];
  for (int i = 0; i < 4; ++i)
    v[i] = v[i + 1];
  v[4] = newest ^ newest << 4 ^ oldest ^ oldest << 1;
}

CU2HIP_RAND_FUNCTION unsigned cu2hipDetailXorwowNext(unsigned *d, unsigned *v) {
  cu2hipDetailXorwowShift(v);
  *d += 362437;
  return v[4] + *d;
}

/* Shifts count * 2^scale times. The register is linear, so a far state is a sum of the next 160. */
CU2HIP_RAND_FUNCTION void cu2hipDetailXorwowJump(unsigned *v, unsigned long long count, int scale) {
  for (; count != 0; count &= count - 1) {
    const unsigned *terms = cu2hipDetailXorwowJumps[scale + __builtin_ctzll(count)];
    unsigned shifted[5] = {v[0], v[1], v[2], v[3], v[4]}, sum[5] = {0, 0, 0, 0, 0};
    for (int word = 0; word < 5; ++word)
      for (unsigned bit = 0, bits = terms[word]; bit < 32; ++bit) {
        const unsigned mask = 0 - (bits >> bit & 1);
        for (int i = 0; i < 5; ++i)
          sum[i] ^= shifted[i] & mask;
        cu2hipDetailXorwowShift(shifted);
      }
    for (int i = 0; i < 5; ++i)
      v[i] = sum[i];
  }
}

CU2HIP_RAND_FUNCTION void cu2hipDetailXorwowSkip(unsigned *d, unsigned *v,
                                                 unsigned long long count) {
  *d += 362437 * (unsigned)count;
  for (unsigned steps = count % 256; steps != 0; --steps)
    cu2hipDetailXorwowShift(v);
  cu2hipDetailXorwowJump(v, count / 256, 8);
}

/* A subsequence has 2^67 numbers, over which the counter comes round. */
CU2HIP_RAND_FUNCTION void cu2hipDetailXorwowSkipSubsequences(unsigned *v,
                                                             unsigned long long count) {
  cu2hipDetailXorwowJump(v, count, 67);
}

/* Marsaglia's starting values, stirred with the two halves of the seed. */
CU2HIP_RAND_FUNCTION void cu2hipDetailXorwowSeed(unsigned *d, unsigned *v,
                                                 unsigned long long seed) {
  const unsigned low = ((unsigned)seed ^ 0xAAD26B49U) * 1099087573U;
  const unsigned high = ((unsigned)(seed >> 32) ^ 0xF7DCEFDDU) * 2591861531U;
  *d = 6615241 + low + high;
  v[0] = 123456789 + low;
  v[1] = 362436069 ^ low;
  v[2] = 521288629 + high;
  v[3] = 88675123 ^ high;
  v[4] = 5783321 + low;
}

/* Philox: the four numbers at a position of a subsequence, counted in fours. */
CU2HIP_RAND_FUNCTION void cu2hipDetailPhilox(unsigned long long seed,
                                             unsigned long long subsequence,
                                             unsigned long long position, unsigned *x) {
  unsigned low = (unsigned)seed, high = (unsigned)(seed >> 32);
  x[0] = (unsigned)position;
  x[1] = (unsigned)(position >> 32);
  x[2] = (unsigned)subsequence;
  x[3] = (unsigned)(subsequence >> 32);
  for (int round = 0; round < 10; ++round, low += 0x9E3779B9U, high += 0xBB67AE85U) {
    const unsigned long long first = 0xD2511F53ULL * x[0], second = 0xCD9E8D57ULL * x[2];
    x[0] = (unsigned)(second >> 32) ^ x[1] ^ low;
    x[1] = (unsigned)second;
    x[2] = (unsigned)(first >> 32) ^ x[3] ^ high;
    x[3] = (unsigned)first;
  }
}

/* MRG32k3a: two recurrences of three words each. */

#define CU2HIP_MRG_M1 4294967087ULL
#define CU2HIP_MRG_M2 4294944443ULL

/* From 1 to CU2HIP_MRG_M1. */
CU2HIP_RAND_FUNCTION unsigned cu2hipDetailMrgNext(unsigned *s1, unsigned *s2) {
  const unsigned a = (1403580ULL * s1[1] + 810728 * (CU2HIP_MRG_M1 - s1[0])) % CU2HIP_MRG_M1;
  const unsigned b = (527612ULL * s2[2] + 1370589 * (CU2HIP_MRG_M2 - s2[0])) % CU2HIP_MRG_M2;
  for (int i = 0; i < 2; ++i) {
    s1[i] = s1[i + 1];
    s2[i] = s2[i + 1];
  }
  s1[2] = a;
  s2[2] = b;
  return a > b ? a - b : a - b + (unsigned)CU2HIP_MRG_M1;
}

/* Multiplies `columns` vectors of three words by a 3 x 3 matrix. */
CU2HIP_RAND_FUNCTION void cu2hipDetailMrgMultiply(const unsigned *matrix, unsigned *vectors,
                                                  int columns, unsigned long long modulus) {
  unsigned product[9];
  for (int i = 0; i < 3 * columns; ++i) {
    unsigned long long sum = 0;
    for (int k = 0; k < 3; ++k)
      sum = (sum +
             (unsigned long long)matrix[i / columns * 3 + k] * vectors[k * columns + i % columns]) %
            modulus;
    product[i] = (unsigned)sum;
  }
  for (int i = 0; i < 3 * columns; ++i)
    vectors[i] = product[i];
}

enum cu2hipDetailMrgStride {
  cu2hipDetailMrgNumber,
  cu2hipDetailMrgSubsequence,
  cu2hipDetailMrgSequence
};

/* The two transition matrices, to the powers 1, 2^76 and 2^127. */
static CU2HIP_RAND_CONSTANT unsigned cu2hipDetailMrgStrides[3][2][9] = {
    {{0, 1, 0, 0, 0, 1, 4294156359, 1403580, 0}, {0, 1, 0, 0, 0, 1, 4293573854, 0, 527612}},
    {{82758667, 1871391091, 4127413238, 3672831523, 69195019, 1871391091, 3672091415, 3528743235,
      69195019},
     {1511326704, 3759209742, 1610795712, 4292754251, 1511326704, 3889917532, 3859662829,
      4292754251, 3708466080}},
    {{2427906178, 3580155704, 949770784, 226153695, 1230515664, 3580155704, 1988835001, 986791581,
      1230515664},
     {1464411153, 277697599, 1610723613, 32183930, 1464411153, 1022607788, 2824425944, 32183930,
      2093834863}}};

CU2HIP_RAND_FUNCTION void cu2hipDetailMrgSkip(unsigned *s1, unsigned *s2, unsigned long long count,
                                              enum cu2hipDetailMrgStride stride) {
  unsigned first[9], second[9];
  for (int i = 0; i < 9; ++i) {
    first[i] = cu2hipDetailMrgStrides[stride][0][i];
    second[i] = cu2hipDetailMrgStrides[stride][1][i];
  }
  for (; count != 0; count /= 2) {
    if (count % 2) {
      cu2hipDetailMrgMultiply(first, s1, 1, CU2HIP_MRG_M1);
      cu2hipDetailMrgMultiply(second, s2, 1, CU2HIP_MRG_M2);
    }
    if (count > 1) {
      cu2hipDetailMrgMultiply(first, first, 3, CU2HIP_MRG_M1);
      cu2hipDetailMrgMultiply(second, second, 3, CU2HIP_MRG_M2);
    }
  }
}

CU2HIP_RAND_FUNCTION void cu2hipDetailMrgSeed(unsigned *s1, unsigned *s2, unsigned long long seed) {
  const unsigned long long low = seed ? (unsigned)seed ^ 0x55555555U : 1;
  const unsigned long long high = seed ? (unsigned)(seed >> 32) ^ 0xAAAAAAAAU : 1;
  for (int i = 0; i < 3; ++i) {
    s1[i] = (unsigned)(12345 * (i == 1 ? high : low) % CU2HIP_MRG_M1);
    s2[i] = (unsigned)(12345 * (i == 1 ? low : high) % CU2HIP_MRG_M2);
  }
}

/* What a draw of MRG32k3a gives as 32 bits, and as a fraction. */
CU2HIP_RAND_FUNCTION unsigned cu2hipDetailMrgBits(unsigned draw) {
  return (unsigned)(unsigned long long)(draw * 1.000000048662);
}
CU2HIP_RAND_FUNCTION double cu2hipDetailMrgFraction(unsigned draw) {
  return draw * 2.3283065498378288e-10;
}

/* Distributions. A fraction is the middle of the interval that its bits stand for, and so not 0. */

CU2HIP_RAND_FUNCTION float cu2hipDetailRandFloat(unsigned bits) {
  return (float)bits * (1 / 4294967296.f) + 1 / 8589934592.f;
}

CU2HIP_RAND_FUNCTION double cu2hipDetailRandDouble(unsigned low, unsigned high) {
  return (double)(low ^ (unsigned long long)high << 21) * (1 / 9007199254740992.) +
         1 / 18014398509481984.;
}

#define CU2HIP_RAND_TURN 6.283185307179586

/* Box and Muller's two normal numbers, from a fraction and an angle. */
CU2HIP_RAND_FUNCTION void cu2hipDetailNormalPair(float fraction, float angle, float *pair) {
  const float radius = sqrtf(-2 * logf(fraction));
  pair[0] = radius * sinf(angle);
  pair[1] = radius * cosf(angle);
}

CU2HIP_RAND_FUNCTION float cu2hipDetailRandAngle(unsigned bits) {
  const float unit = (float)CU2HIP_RAND_TURN / 4294967296.f;
  return (float)bits * unit + unit / 2;
}

CU2HIP_RAND_FUNCTION void cu2hipDetailNormalDoublePair(double fraction, double turns,
                                                       double *pair) {
  const double radius = sqrt(-2 * log(fraction));
  pair[0] = radius * sin(turns * CU2HIP_RAND_TURN);
  pair[1] = radius * cos(turns * CU2HIP_RAND_TURN);
}

/* One try of Hoermann's transformed rejection (PTRS, 1993), for a mean of 10 or more. Gives a
 * Poisson number from two fractions, or a negative one to ask for another try. */
CU2HIP_RAND_FUNCTION double cu2hipDetailPoissonTry(double mean, double u, double v) {
  const double b = 0.931 + 2.53 * sqrt(mean), a = -0.059 + 0.02483 * b;
  const double edge = 0.5 - fabs(u - 0.5), k = floor((2 * a / edge + b) * (u - 0.5) + mean + 0.43);
  if (edge >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2))
    return k;
  if (k < 0 || (edge < 0.013 && v > edge))
    return -1;
  const double height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (edge * edge) + b);
  return log(height) <= k * log(mean) - mean - lgamma(k + 1) ? k : -1;
}
