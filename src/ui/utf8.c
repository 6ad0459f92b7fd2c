#include "ui/utf8.h"

enum { REPLACEMENT = 0xfffd, LAST_CODE = 0x10ffff };

int utf8_next(const char **text) {
    int lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return REPLACEMENT;
    int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    int code = lead & (0x3f >> more);
    for (; more > 0; more--) {
        if ((**text & 0xc0) != 0x80)
            return REPLACEMENT;
        code = code << 6 | (*(*text)++ & 0x3f);
    }
    return code > 0 && code <= LAST_CODE ? code : REPLACEMENT;
}

void utf8_add(Buffer *out, int code) {
    static const unsigned char LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    unsigned char bytes[4];
    for (int i = more; i > 0; i--, code >>= 6)
        bytes[i] = (unsigned char)(0x80 | (code & 0x3f));
    bytes[0] = (unsigned char)(LEADS[more] | code);
    buffer_add(out, bytes, (size_t)more + 1);
}
