#include <stdio.h>

static size_t write_number(uint64_t value, char *out) {
    const size_t len = value < 10 ? 0 : write_number(value / 10, out);
    const int code = sevens_code((size_t)(value % 10));
    out[len] = (char)('0' + code / 100);
    out[len + 1] = (char)('0' + code / 10 % 10);
    out[len + 2] = (char)('0' + code % 10);
    return len + 3;
}

static uint64_t read_number(const char *text) {
    uint64_t value = 0;
    for (; text[0] && text[1] && text[2]; text += 3) {
        const int code = (text[0] - '0') * 100 + (text[1] - '0') * 10 + (text[2] - '0');
        value = value * 10 + (uint64_t)sevens_index(code);
    }
    return value;
}

int main(void) {
    char a[64], b[64], sum[64];
    // BYE is no operand, so it ends the loop.
    while (scanf(" %63[0123456789] + %63[0123456789] =", a, b) == 2) {
        sum[write_number(read_number(a) + read_number(b), sum)] = '\0';
        printf("%s+%s=%s\n", a, b, sum);
    }
    return ferror(stdin) || fflush(stdout) != 0 || ferror(stdout) ? 1 : 0;
}
