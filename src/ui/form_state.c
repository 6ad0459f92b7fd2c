// What a form remembers between descriptions.
#include "ui/form_inside.h"

#include "base/text.h"

#include <string.h>

void form_free(Form *form) {
    shfree(form->unfolded);
    Buffer *buffers[] = {&form->typing, &form->typed,   &form->picking,
                         &form->search, &form->changed, &form->marked};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
}

bool form_is_unfolded(Form *form, const char *path) {
    if (!form->unfolded)
        sh_new_strdup(form->unfolded);
    return shget(form->unfolded, path);
}

void form_set_unfolded(Form *form, const char *path, bool unfolded) {
    if (form_is_unfolded(form, path) != unfolded)
        shput(form->unfolded, path, unfolded);
}

void form_start_unfolded(Form *form, const char *path) {
    if (!form_is_unfolded(form, path) && shgeti(form->unfolded, path) < 0)
        form_set_unfolded(form, path, true);
}

void form_reveal(Form *form, const char *path) {
    Buffer part = {0};
    for (const char *at = path; *at; at++) {
        buffer_add(&part, at, 1);
        if (!at[1] || strchr(".[", at[1]))
            form_set_unfolded(form, part.data, true);
    }
    buffer_free(&part);
    buffer_set(&form->marked, path);
    form->revealing = true;
}

bool form_names_path(const Buffer *buffer, const char *path) {
    return buffer->size && text_equal(buffer->data, path);
}
