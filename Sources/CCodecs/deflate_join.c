// libdeflate only writes whole streams. For another to follow, the last block must lose its "final" bit and be padded
// to a byte with an empty stored block. Both places are found by stepping over the codes (RFC 1951), which writes no
// output and so costs far less than inflating.
#include <string.h>

#include "internal.h"

enum { maxCodeLength = 15, endOfBlock = 256, literalCodes = 288, distanceCodes = 32, lengthCodes = 19 };
enum { stored, fixed, dynamic };

typedef struct {
  const uint8_t *bytes;
  size_t bit, end;
} Reader;

/// Maps the next `width` bits to a symbol, shifted up by 5, and the number of bits that it takes with its extra bits.
typedef struct {
  int width;
  uint16_t entries[1 << maxCodeLength];
} Table;

/// The next 57 bits or more.
static inline uint64_t peek(const Reader *reader) {
  uint64_t bits;
  memcpy(&bits, reader->bytes + (reader->bit < reader->end ? reader->bit : reader->end) / 8, sizeof bits);
  return bits >> reader->bit % 8;
}

static unsigned take(Reader *reader, int count) {
  unsigned bits = (unsigned)peek(reader) & ((1u << count) - 1);
  reader->bit += (size_t)count;
  return bits;
}

static int no_extra_bits(int symbol) { return (void)symbol, 0; }
static int length_extra_bits(int symbol) { return symbol < 265 || symbol >= 285 ? 0 : (symbol - 261) / 4; }
static int distance_extra_bits(int symbol) { return symbol < 4 ? 0 : symbol / 2 - 1; }

static void build(Table *table, const uint8_t *lengths, int count, int (*extra_bits)(int)) {
  unsigned uses[maxCodeLength + 1] = {0}, next[maxCodeLength + 1] = {0};
  table->width = 1;
  for (int symbol = 0; symbol < count; symbol++) {
    uses[lengths[symbol]]++;
    if (lengths[symbol] > table->width) table->width = lengths[symbol];
  }
  for (int length = 2; length <= maxCodeLength; length++) next[length] = (next[length - 1] + uses[length - 1]) << 1;
  for (int symbol = 0; symbol < count; symbol++) {
    int length = lengths[symbol];
    if (length == 0) continue;
    uint16_t entry = (uint16_t)(symbol << 5 | (length + extra_bits(symbol)));
    unsigned code = __builtin_bitreverse16((uint16_t)next[length]++) >> (16 - length);
    for (; code < 1u << table->width; code += 1u << length) table->entries[code] = entry;
  }
}

static void read_code_lengths(Reader *reader, Table *table, uint8_t *lengths, int count, int lengthCount) {
  static const uint8_t order[lengthCodes] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
  uint8_t ownLengths[lengthCodes] = {0};
  for (int i = 0; i < lengthCount; i++) ownLengths[order[i]] = (uint8_t)take(reader, 3);
  build(table, ownLengths, lengthCodes, no_extra_bits);
  for (int i = 0; i < count;) {
    unsigned entry = table->entries[peek(reader) & ((1u << table->width) - 1)], symbol = entry >> 5;
    reader->bit += entry & 31;
    uint8_t length = symbol < 16 ? (uint8_t)symbol : symbol == 16 && i > 0 ? lengths[i - 1] : 0;
    unsigned times = symbol < 16 ? 1 : symbol == 18 ? 11 + take(reader, 7) : 3 + take(reader, symbol == 16 ? 2 : 3);
    for (; times > 0 && i < count; times--) lengths[i++] = length;
  }
}

static void read_tables(Reader *reader, unsigned type, Table *literals, Table *distances) {
  uint8_t lengths[literalCodes + distanceCodes];
  int literalCount = literalCodes, distanceCount = distanceCodes;
  if (type == fixed) {
    for (int i = 0; i < literalCodes; i++) lengths[i] = i < 144 || i >= 280 ? 8 : i < 256 ? 9 : 7;
    memset(lengths + literalCodes, 5, distanceCodes);
  } else {
    literalCount = 257 + (int)take(reader, 5);
    distanceCount = 1 + (int)take(reader, 5);
    read_code_lengths(reader, literals, lengths, literalCount + distanceCount, 4 + (int)take(reader, 4));
  }
  build(literals, lengths, literalCount, length_extra_bits);
  build(distances, lengths + literalCount, distanceCount, distance_extra_bits);
}

static void skip_block(Reader *outer) {
  Reader reader = *outer;
  unsigned type = take(outer, 2);
  if (type == stored) {
    outer->bit = (outer->bit + 7) / 8 * 8;
    size_t length = take(outer, 16);
    outer->bit += 16 + 8 * length;
    return;
  }
  Table literals, distances;
  read_tables(outer, type, &literals, &distances);
  reader.bit = outer->bit;
  unsigned literalMask = (1u << literals.width) - 1, distanceMask = (1u << distances.width) - 1;
  for (unsigned symbol = 0; symbol != endOfBlock && reader.bit <= reader.end;) {
    uint64_t bits = peek(&reader);
    unsigned entry = literals.entries[bits & literalMask], length = entry & 31;
    unsigned distanceLength = distances.entries[bits >> length & distanceMask] & 31;
    symbol = entry >> 5;
    reader.bit += length + (distanceLength & -(unsigned)(symbol > endOfBlock));
  }
  outer->bit = reader.bit;
}

size_t galley_open_end(uint8_t *bytes, size_t size) {
  memset(bytes + size, 0, openEndRoom);
  Reader reader = {bytes, 0, 8 * size};
  for (bool isFinal = false; !isFinal;) {
    if (reader.bit >= reader.end) return 0;
    uint8_t *header = bytes + reader.bit / 8, flag = (uint8_t)(1 << reader.bit % 8);
    isFinal = take(&reader, 1);
    *header &= (uint8_t)~flag;
    skip_block(&reader);
  }
  if ((reader.bit + 7) / 8 != size) return 0;
  // The bits after the last block are zeros, and three zeros start a stored block.
  size = (reader.bit + 3 + 7) / 8;
  memcpy(bytes + size, "\x00\x00\xff\xff", 4);
  return size + 4;
}
