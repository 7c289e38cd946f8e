#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static void print(const char *piece, size_t len) { fwrite(piece, 1, len, stdout); }

int main(void) {
#ifdef _WIN32
    // A text stream would end at Ctrl-Z, and change line ends.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    char *text = NULL;
    size_t len = 0;
    for (size_t size = 1 << 20; !feof(stdin) && !ferror(stdin); size *= 2) {
        text = (char *)resized(text, size);
        len += fread(text + len, 1, size - len, stdin);
    }
    if (!ferror(stdin)) solve(text, len, print);
    free(text);
    return ferror(stdin) || fflush(stdout) != 0 || ferror(stdout) ? 1 : 0;
}
