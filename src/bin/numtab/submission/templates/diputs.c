#include <stdio.h>
#include <stdlib.h>

static void *resized(void *memory, size_t size) {
    memory = realloc(memory, size + 1);
    if (memory == NULL) exit(EXIT_FAILURE);
    return memory;
}

static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

// Greedily reads a number in either notation. Returns its length, or 0 at a byte of text.
static size_t scan_number(const char *text, size_t len, uint32_t *value) {
    if (!is_digit(text[0])) return diputs_scan(text, len, value);
    size_t at = 1;
    *value = (uint32_t)(text[0] - '0');
    for (; *value > 0 && at < len && is_digit(text[at]); at++) {
        const uint64_t longer = (uint64_t)*value * 10 + (uint64_t)(text[at] - '0');
        if (longer > DIPUTS_MAX_VALUE) break;
        *value = (uint32_t)longer;
    }
    return at;
}

// Sorts a byte at a time, lowest first. The even number of passes ends in `values`.
static void radix_sort(uint32_t *values, size_t count) {
    uint32_t *const spare = (uint32_t *)resized(NULL, count * sizeof *spare);
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t *from = shift % 16 ? spare : values;
        uint32_t *to = shift % 16 ? values : spare;
        size_t starts[257] = {0};
        for (size_t i = 0; i < count; i++) starts[(from[i] >> shift & 255) + 1]++;
        for (size_t i = 1; i < 257; i++) starts[i] += starts[i - 1];
        for (size_t i = 0; i < count; i++) to[starts[from[i] >> shift & 255]++] = from[i];
    }
    free(spare);
}

static size_t write_decimal(uint32_t value, char *out) {
    const size_t len = value < 10 ? 0 : write_decimal(value / 10, out);
    out[len] = (char)('0' + value % 10);
    return len + 1;
}

// Passes the answer to `put`, a piece at a time. It overwrites `text`.
static void solve(char *text, size_t len, void (*put)(const char *, size_t)) {
    // Shrink each number to one byte, which no text can be: the zero of its notation.
    uint32_t *const values = (uint32_t *)resized(NULL, len * sizeof *values);
    size_t count = 0, kept = 0;
    for (size_t at = 0; at < len;) {
        const size_t number_len = scan_number(text + at, len - at, &values[count]);
        text[kept++] = number_len == 0 ? text[at] : is_digit(text[at]) ? '0' : DIPUTS_ZERO;
        count += number_len > 0;
        at += number_len > 0 ? number_len : 1;
    }
    if (count % 2 == 1) radix_sort(values, count);

    enum { FLUSH_LEN = 1 << 16, ROOM = DIPUTS_MAX_LEN + 16 };
    static char out[FLUSH_LEN + ROOM];
    size_t out_len = 0;
    for (size_t at = 0, next = 0; at < kept; at++) {
        if (text[at] == '0') {
            out_len += diputs_encode(values[next++], out + out_len, ROOM);
        } else if (text[at] == DIPUTS_ZERO) {
            out_len += write_decimal(values[next++], out + out_len);
        } else {
            out[out_len++] = text[at];
        }
        if (out_len >= FLUSH_LEN || at + 1 == kept) {
            put(out, out_len);
            out_len = 0;
        }
    }
    free(values);
}
