// The output validator: `numtab check --protocol icpc`, for a jury answer that is right.
// It forgives CRLF and white space at the very end, and nothing else.
// Usage: compare INPUT ANSWER FEEDBACK_DIR < OUTPUT
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

enum { JURY_FAULT = 3, ACCEPTED = 42, WRONG_ANSWER = 43 };

// The next byte, or EOF. A CRLF is read as one LF.
static int next_byte(FILE *file) {
    const int byte = getc(file);
    if (byte != '\r') return byte;
    const int after = getc(file);
    if (after == '\n') return after;
    if (after != EOF) ungetc(after, file);
    return byte;
}

// Whether `byte` and the rest of the file are all white space.
static bool is_blank_from(int byte, FILE *file) {
    while (isspace(byte)) byte = getc(file);
    return byte == EOF;
}

static int fail(const char *path) {
    perror(path);
    return JURY_FAULT;
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("expected INPUT ANSWER FEEDBACK_DIR\n", stderr);
        return JURY_FAULT;
    }
    FILE *const answer = fopen(argv[2], "rb");
    if (answer == NULL) return fail(argv[2]);

    unsigned long line = 1, column = 1;
    int expected = next_byte(answer), found = next_byte(stdin);
    while (expected == found && expected != EOF) {
        line += expected == '\n';
        column = expected == '\n' ? 1 : column + 1;
        expected = next_byte(answer);
        found = next_byte(stdin);
    }
    const bool is_right = is_blank_from(expected, answer) && is_blank_from(found, stdin);
    const bool is_unread = ferror(answer);
    fclose(answer);
    if (is_unread) return fail(argv[2]);

    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/judgemessage.txt", argv[3]);
    FILE *const message = fopen(path, "w");
    if (message == NULL) return fail(path);
    if (is_right) {
        fputs("ok the output is right\n", message);
    } else {
        fprintf(message, "wrong answer line %lu, column %lu\n", line, column);
    }
    if (fclose(message) != 0) return fail(path);
    return is_right ? ACCEPTED : WRONG_ANSWER;
}
