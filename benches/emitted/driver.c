// The C driver. `main.rs` describes its output.
#define _POSIX_C_SOURCE 199309L
#include <stdio.h>
#include <time.h>

#include "../../tests/goldens/diputs.h"
#include "../../tests/goldens/sevens.h"

// These have external linkage, so that the compiler keeps every write to them.
uint32_t step;
char numerals[100][DIPUTS_MAX_LEN + 1];
size_t numeral_lens[100];
char text[1001];
uint8_t cells[1000];

static double get_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Repeats a batch of 100 calls for 0.2 s.
static void measure_calls(uint32_t (*volatile call)(uint32_t index)) {
    const double start = get_seconds();
    unsigned long long count = 0, checksum;
    do {
        checksum = 0;
        for (uint32_t index = 0; index < 100; index++, count++) checksum += call(index);
    } while (get_seconds() - start < 0.2);
    printf("%.0f %llu\n", (get_seconds() - start) * 1e9 / (double)count, checksum);
}

static uint32_t encode_numeral(uint32_t index) {
    numeral_lens[index] = diputs_encode(index * step, numerals[index], sizeof numerals[index]);
    return (uint32_t)numeral_lens[index];
}

static uint32_t decode_numeral(uint32_t index) {
    uint32_t value = 0;
    diputs_decode(numerals[index], numeral_lens[index], &value);
    return value;
}

static uint32_t encode_glyph(uint32_t index) {
    const char glyph[] = {(char)('0' + index % 10), '\0'};
    return (uint32_t)sevens_encode(glyph);
}

static uint32_t decode_code(uint32_t index) {
    sevens_decode(sevens_code(index % 10), text, sizeof text);
    return (uint32_t)text[0];
}

static uint32_t render_text(uint32_t index) {
    (void)index;
    return cells[sevens_render(text, cells, sizeof cells) - 1];
}

int main(void) {
    const uint32_t steps[] = {1, DIPUTS_MAX_VALUE / 100};
    for (size_t size = 0; size < 2; size++) {
        step = steps[size];
        measure_calls(encode_numeral);
        measure_calls(decode_numeral);
    }
    measure_calls(encode_glyph);
    measure_calls(decode_code);
    for (size_t len = 10; len <= 1000; len *= 100) {
        for (size_t index = 0; index < len; index++) text[index] = (char)('0' + index % 10);
        measure_calls(render_text);
    }
    return 0;
}
