// XXH64, written from Yann Collet's specification.
#include <string.h>

#include "CFiles.h"

static const uint64_t prime1 = 0x9E3779B185EBCA87, prime2 = 0xC2B2AE3D27D4EB4F, prime3 = 0x165667B19E3779F9,
                      prime4 = 0x85EBCA77C2B2AE63, prime5 = 0x27D4EB2F165667C5;

static inline uint64_t rotated(uint64_t value, int bits) { return value << bits | value >> (64 - bits); }
static inline uint64_t mixed(uint64_t sum, uint64_t lane) { return rotated(sum + lane * prime2, 31) * prime1; }

static inline uint64_t load(const uint8_t *bytes, size_t count) {
  uint64_t value = 0;
  memcpy(&value, bytes, count);
  return value;
}

uint64_t galley_digest(const void *bytes, size_t count) {
  const uint8_t *next = bytes;
  size_t left = count;
  uint64_t hash = prime5;
  if (left >= 32) {
    uint64_t sums[4] = {prime1 + prime2, prime2, 0, -prime1};
    for (; left >= 32; left -= 32, next += 32) {
      for (int i = 0; i < 4; i++) sums[i] = mixed(sums[i], load(next + 8 * i, 8));
    }
    hash = rotated(sums[0], 1) + rotated(sums[1], 7) + rotated(sums[2], 12) + rotated(sums[3], 18);
    for (int i = 0; i < 4; i++) hash = (hash ^ mixed(0, sums[i])) * prime1 + prime4;
  }
  hash += count;
  for (; left >= 8; left -= 8, next += 8) hash = rotated(hash ^ mixed(0, load(next, 8)), 27) * prime1 + prime4;
  for (; left >= 4; left -= 4, next += 4) hash = rotated(hash ^ load(next, 4) * prime1, 23) * prime2 + prime3;
  for (; left > 0; left--, next++) hash = rotated(hash ^ *next * prime5, 11) * prime1;
  hash = (hash ^ hash >> 33) * prime2;
  hash = (hash ^ hash >> 29) * prime3;
  return hash ^ hash >> 32;
}
