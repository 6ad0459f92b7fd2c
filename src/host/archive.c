#include "host/archive.h"

#include "base/containers.h"
#include "base/text.h"

bool archive_is_worth_deflating(const char *name) {
    static const char *const COMPRESSED[] = {".png", ".jpg", ".jpeg", ".webp", ".ogg", ".zip"};
    EACH_OF (extension, COMPRESSED, COUNT_OF(COMPRESSED))
        if (text_has_extension(name, *extension))
            return false;
    return true;
}
