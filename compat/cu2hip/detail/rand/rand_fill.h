/* The order in which cuRAND's host API gives a generator's numbers. Its lanes, one subsequence
 * each, take turns to give an item: one number, a pair of normal ones, or four of Philox's. */
#pragma once

#include "rand_engines.h"

#include <stddef.h>

enum cu2hipDetailRandEngine { cu2hipDetailRandXorwow, cu2hipDetailRandPhilox, cu2hipDetailRandMrg };

enum cu2hipDetailRandShape {
  cu2hipDetailRandBits,
  cu2hipDetailRandUniform,
  cu2hipDetailRandNormal,
  cu2hipDetailRandLogNormal,
  cu2hipDetailRandPoisson
};

/* Where a generator stands. The offset counts items, but Philox's counts numbers. */
struct cu2hipDetailRandPlace {
  enum cu2hipDetailRandEngine engine;
  unsigned lanes;
  unsigned long long seed, offset;
};

/* XORWOW's counter and register, MRG32k3a's recurrences, or Philox's block and its count of blocks.
 */
struct cu2hipDetailRandLane {
  unsigned words[6];
};

struct cu2hipDetailRandJob {
  struct cu2hipDetailRandPlace place;
  enum cu2hipDetailRandShape shape;
  int isDouble;
  double mean, deviation;
  size_t count, items;
};

static inline unsigned cu2hipDetailRandLaneCount(enum cu2hipDetailRandEngine engine, int isLegacy) {
  return engine == cu2hipDetailRandPhilox             ? 65536
         : engine == cu2hipDetailRandMrg && !isLegacy ? 81920
                                                      : 4096;
}

CU2HIP_RAND_FUNCTION int cu2hipDetailRandIsPaired(enum cu2hipDetailRandShape shape) {
  return shape == cu2hipDetailRandNormal || shape == cu2hipDetailRandLogNormal;
}

/* How many items went before the one that has this index in a job. */
CU2HIP_RAND_FUNCTION unsigned long long
cu2hipDetailRandTurn(const struct cu2hipDetailRandPlace *place, size_t item) {
  return place->offset / (place->engine == cu2hipDetailRandPhilox ? 4 : 1) + item;
}

CU2HIP_RAND_FUNCTION void cu2hipDetailRandSetBlocks(unsigned *words, unsigned long long blocks) {
  words[4] = (unsigned)blocks;
  words[5] = (unsigned)(blocks >> 32);
}

/* One lane's draws. The last two are Philox's. */
struct cu2hipDetailRandSource {
  const struct cu2hipDetailRandPlace *place;
  unsigned *words;
  unsigned long long subsequence, drawn;
};

CU2HIP_RAND_FUNCTION unsigned cu2hipDetailRandDraw(struct cu2hipDetailRandSource *from) {
  unsigned *words = from->words;
  if (from->place->engine == cu2hipDetailRandXorwow)
    return cu2hipDetailXorwowNext(words, words + 1);
  if (from->place->engine == cu2hipDetailRandMrg)
    return cu2hipDetailMrgNext(words, words + 3);
  if (from->drawn++ % 4 == 0)
    cu2hipDetailPhilox(from->place->seed, from->subsequence, from->drawn / 4, words);
  const unsigned first = words[0];
  for (int i = 0; i < 3; ++i)
    words[i] = words[i + 1];
  return first;
}

CU2HIP_RAND_FUNCTION double cu2hipDetailRandFraction(struct cu2hipDetailRandSource *from,
                                                     int isDouble) {
  const unsigned draw = cu2hipDetailRandDraw(from);
  if (from->place->engine == cu2hipDetailRandMrg)
    return cu2hipDetailMrgFraction(draw);
  return isDouble ? cu2hipDetailRandDouble(draw, cu2hipDetailRandDraw(from))
                  : cu2hipDetailRandFloat(draw);
}

CU2HIP_RAND_FUNCTION double cu2hipDetailRandCount(struct cu2hipDetailRandSource *from,
                                                  double mean) {
  double count = -1;
  if (mean < 10)
    for (double product = exp(mean); product >= 1; product *= cu2hipDetailRandFraction(from, 1))
      ++count;
  while (count < 0) {
    const double first = cu2hipDetailRandFraction(from, 1);
    count = cu2hipDetailPoissonTry(mean, first, cu2hipDetailRandFraction(from, 1));
  }
  return count;
}

/* The next number, or the next pair. */
CU2HIP_RAND_FUNCTION void cu2hipDetailRandValues(const struct cu2hipDetailRandJob *job,
                                                 struct cu2hipDetailRandSource *from,
                                                 double *values) {
  const int isMrg = job->place.engine == cu2hipDetailRandMrg;
  const int isLog = job->shape == cu2hipDetailRandLogNormal;
  if (job->shape == cu2hipDetailRandBits) {
    const unsigned draw = cu2hipDetailRandDraw(from);
    values[0] = isMrg ? cu2hipDetailMrgBits(draw) : draw;
    return;
  }
  values[0] = job->shape == cu2hipDetailRandPoisson ? cu2hipDetailRandCount(from, job->mean)
                                                    : cu2hipDetailRandFraction(from, job->isDouble);
  if (!cu2hipDetailRandIsPaired(job->shape))
    return;
  if (job->isDouble) {
    cu2hipDetailNormalDoublePair(values[0], cu2hipDetailRandFraction(from, 1), values);
    for (int i = 0; i < 2; ++i) {
      const double scaled = job->mean + job->deviation * values[i];
      values[i] = isLog ? exp(scaled) : scaled;
    }
    return;
  }
  float pair[2];
  cu2hipDetailNormalPair((float)values[0],
                         isMrg ? (float)cu2hipDetailRandFraction(from, 0) * (float)CU2HIP_RAND_TURN
                               : cu2hipDetailRandAngle(cu2hipDetailRandDraw(from)),
                         pair);
  for (int i = 0; i < 2; ++i) {
    const float scaled = (float)job->mean + (float)job->deviation * pair[i];
    values[i] = isLog ? expf(scaled) : scaled;
  }
}

CU2HIP_RAND_FUNCTION void cu2hipDetailRandStore(const struct cu2hipDetailRandJob *job, void *out,
                                                size_t index, double value) {
  if (index >= job->count)
    return;
  if (job->shape == cu2hipDetailRandBits || job->shape == cu2hipDetailRandPoisson)
    ((unsigned *)out)[index] = (unsigned)value;
  else if (job->isDouble)
    ((double *)out)[index] = value;
  else
    ((float *)out)[index] = (float)value;
}

/* Writes the job's item that has this index, from the lane whose turn it is. */
CU2HIP_RAND_FUNCTION void cu2hipDetailRandFill(const struct cu2hipDetailRandJob *job,
                                               struct cu2hipDetailRandLane *lane, size_t item,
                                               void *out) {
  struct cu2hipDetailRandSource from = {&job->place, lane->words, 0, 0};
  const size_t step = cu2hipDetailRandIsPaired(job->shape) ? 2 : 1;
  size_t first = item * step, size = step;
  if (job->place.engine == cu2hipDetailRandPhilox) {
    const unsigned long long turn = cu2hipDetailRandTurn(&job->place, item);
    const unsigned long long blocks = lane->words[4] | (unsigned long long)lane->words[5] << 32;
    /* A Poisson number takes any count of draws, so each item has a subsequence of its own. */
    const int isApart = job->shape == cu2hipDetailRandPoisson;
    from.subsequence = isApart ? job->place.lanes + turn : turn % job->place.lanes;
    from.drawn = isApart ? 0 : 4 * blocks;
    /* Numbers before the offset get an index that is out of range. */
    first = item * 4 - job->place.offset % 4;
    size = 4;
    /* An item that the job does not finish is made again by the next. */
    if (first + size <= job->count)
      cu2hipDetailRandSetBlocks(lane->words, blocks + (job->isDouble ? 2 : 1));
  }
  for (size_t done = 0; done < size; done += step) {
    double values[2];
    cu2hipDetailRandValues(job, &from, values);
    cu2hipDetailRandStore(job, out, first + done, values[0]);
    if (step == 2)
      cu2hipDetailRandStore(job, out, first + done + 1, values[1]);
  }
}

static inline void cu2hipDetailRandFillAll(const struct cu2hipDetailRandJob *job,
                                           struct cu2hipDetailRandLane *lanes, void *out) {
  for (size_t item = 0; item < job->items; ++item)
    cu2hipDetailRandFill(job, lanes + cu2hipDetailRandTurn(&job->place, item) % job->place.lanes,
                         item, out);
}

/* Each item before the offset is taken to have been one draw, or one block. */
static inline void cu2hipDetailRandSeedLanes(const struct cu2hipDetailRandPlace *place,
                                             struct cu2hipDetailRandLane *lanes) {
  const int isMrg = place->engine == cu2hipDetailRandMrg;
  struct cu2hipDetailRandLane next = {{0}};
  unsigned *words = next.words;
  if (place->engine == cu2hipDetailRandPhilox) {
    for (unsigned index = 0; index < place->lanes; ++index) {
      cu2hipDetailRandSetBlocks(words, cu2hipDetailRandTurn(place, place->lanes - 1 - index) /
                                           place->lanes);
      lanes[index] = next;
    }
    return;
  }
  if (isMrg) {
    cu2hipDetailMrgSeed(words, words + 3, place->seed);
    cu2hipDetailMrgSkip(words, words + 3, place->offset / place->lanes, cu2hipDetailMrgNumber);
  } else {
    cu2hipDetailXorwowSeed(words, words + 1, place->seed);
    cu2hipDetailXorwowSkip(words, words + 1, place->offset / place->lanes);
  }
  for (unsigned index = 0; index < place->lanes; ++index) {
    struct cu2hipDetailRandSource from = {place, lanes[index].words, 0, 0};
    lanes[index] = next;
    if (index < place->offset % place->lanes)
      cu2hipDetailRandDraw(&from);
    if (isMrg)
      cu2hipDetailMrgSkip(words, words + 3, 1, cu2hipDetailMrgSubsequence);
    else
      cu2hipDetailXorwowSkipSubsequences(words + 1, 1);
  }
}
