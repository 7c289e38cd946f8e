#include <stdio.h>
#include <stdlib.h>

static unsigned long line = 1;

static void require(bool holds, const char *rule) {
    if (holds) return;
    fprintf(stderr, "line %lu: %s\n", line, rule);
    exit(43);
}

// Reads an operand that starts with `byte`, and the `sign` after it.
static uint64_t operand(int byte, int sign) {
    uint64_t value = 0;
    do {
        int code = 0;
        for (int place = 0; place < 3; place++, byte = getchar()) {
            require(byte >= '0' && byte <= '9', "expected a three-digit display code");
            code = code * 10 + (byte - '0');
        }
        const int digit = sevens_index(code);
        require(digit >= 0 && digit <= 9, "a code is no digit's");
        value = value * 10 + (uint64_t)digit;
        require(value > 0, "an operand must be positive, with no leading zero digit");
        require(value <= MAX_SUM, "an operand is too large");
    } while (byte != sign);
    return value;
}

int main(void) {
    for (int byte; (byte = getchar()) != 'B'; line++) {
        const uint64_t a = operand(byte, '+');
        require(a + operand(getchar(), '=') <= MAX_SUM, "the sum is too large");
        require(getchar() == '\n', "the line must end in LF after the =");
    }
    require(line > 1, "at least one case must come before BYE");
    for (const char *rest = "YE\n"; *rest; rest++) require(getchar() == *rest, "expected BYE");
    require(getchar() == EOF, "nothing may follow BYE");
    return 42;
}
