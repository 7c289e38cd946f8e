static size_t answer_len;

static void measure(const char *piece, size_t len) {
    (void)piece;
    answer_len += len;
}

// Whether the bytes are a byte order mark and then whole UTF-16 characters, one of them ASCII.
static bool is_utf16(const unsigned char *bytes, size_t len) {
    if (len < 2 || len % 2 == 1) return false;
    const size_t high = bytes[0] == 0xFF ? 1 : 0;
    if (bytes[high] != 0xFE || bytes[1 - high] != 0xFF) return false;
    bool in_pair = false, has_ascii = false;
    for (size_t at = 2 + high; at < len; at += 2) {
        if (((bytes[at] & 0xFC) == 0xDC) != in_pair) return false;
        in_pair = (bytes[at] & 0xFC) == 0xD8;
        has_ascii |= bytes[at] == 0 && bytes[at ^ 1] < 0x80;
    }
    return has_ascii && !in_pair;
}

static int refuse(const char *rule) {
    fprintf(stderr, "%s\n", rule);
    return 43;
}

int main(void) {
    static char text[MAX_TEST_LEN + 1];
    const size_t len = fread(text, 1, sizeof text, stdin);
    if (len > MAX_TEST_LEN) return refuse("the input is too long");
    if (is_utf16((const unsigned char *)text, len)) return refuse("the input is UTF-16");
    solve(text, len, measure);
    return answer_len > MAX_TEST_LEN ? refuse("the answer is too long") : 42;
}
