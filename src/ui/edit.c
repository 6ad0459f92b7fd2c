#include "ui/edit.h"

#include "base/containers.h"
#include "base/maths.h"
#include "ui/utf8.h"

#include <string.h>

#define STB_TEXTEDIT_CHARTYPE int
#include <stb/stb_textedit.h>

struct EditState {
    STB_TexteditState stb;
};

// Every character counts as one unit wide; the text field turns points into characters itself.
static void lay_out_row(StbTexteditRow *row, const Edit *edit, int start) {
    int count = array_count(edit->codes) - start;
    *row =
        (StbTexteditRow){.x1 = (float)count, .baseline_y_delta = 1, .ymax = 1, .num_chars = count};
}

static int insert_codes(Edit *edit, int at, const int *codes, int count) {
    arrinsn(edit->codes, at, count);
    memcpy(edit->codes + at, codes, sizeof *codes * (size_t)count);
    return 1;
}

enum { WITH_SHIFT = 1 << 16 };

#define STB_TEXTEDIT_STRING Edit
#define STB_TEXTEDIT_STRINGLEN(edit) array_count((edit)->codes)
#define STB_TEXTEDIT_LAYOUTROW lay_out_row
#define STB_TEXTEDIT_GETWIDTH(edit, start, index) 1.0f
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(edit, index) ((edit)->codes[index])
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_DELETECHARS(edit, at, count) arrdeln((edit)->codes, at, count)
#define STB_TEXTEDIT_INSERTCHARS insert_codes
#define STB_TEXTEDIT_K_SHIFT WITH_SHIFT
#define STB_TEXTEDIT_K_LEFT KEY_LEFT
#define STB_TEXTEDIT_K_RIGHT KEY_RIGHT
#define STB_TEXTEDIT_K_UP KEY_UP
#define STB_TEXTEDIT_K_DOWN KEY_DOWN
#define STB_TEXTEDIT_K_PGUP KEY_PAGE_UP
#define STB_TEXTEDIT_K_PGDOWN KEY_PAGE_DOWN
#define STB_TEXTEDIT_K_LINESTART KEY_HOME
#define STB_TEXTEDIT_K_LINEEND KEY_END
#define STB_TEXTEDIT_K_TEXTSTART KEY_COUNT
#define STB_TEXTEDIT_K_TEXTEND (KEY_COUNT + 1)
#define STB_TEXTEDIT_K_DELETE KEY_DELETE
#define STB_TEXTEDIT_K_BACKSPACE KEY_BACKSPACE
#define STB_TEXTEDIT_K_UNDO KEY_UNDO
#define STB_TEXTEDIT_K_REDO KEY_REDO
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb/stb_textedit.h>

static int *decode(const char *text, int most) {
    int *codes = NULL;
    while (*text && array_count(codes) < most) {
        int code = utf8_next(&text);
        if (code >= ' ' && code != 0x7f)
            arrput(codes, code);
    }
    return codes;
}

void edit_start(Edit *edit, const char *text, int longest) {
    edit_free(edit);
    *edit = (Edit){decode(text, longest), longest, MEMORY_NEW(struct EditState, 1)};
    stb_textedit_initialize_state(&edit->state->stb, true);
    edit_key(edit, KEY_SELECT_ALL, false);
}

void edit_free(Edit *edit) {
    arrfree(edit->codes);
    memory_free(edit->state);
    *edit = (Edit){0};
}

void edit_type(Edit *edit, const char *text) {
    int start, end;
    edit_selection(edit, &start, &end);
    int *codes = decode(text, edit->longest - array_count(edit->codes) + end - start);
    if (codes)
        stb_textedit_paste(edit, &edit->state->stb, codes, array_count(codes));
    arrfree(codes);
}

void edit_key(Edit *edit, Key key, bool shift) {
    STB_TexteditState *stb = &edit->state->stb;
    if (key == KEY_SELECT_ALL) {
        stb->select_start = 0;
        stb->select_end = stb->cursor = array_count(edit->codes);
    } else if (key == KEY_CUT) {
        stb_textedit_cut(edit, stb);
    } else {
        bool history = key == KEY_UNDO || key == KEY_REDO;
        stb_textedit_key(edit, stb, (int)key | (shift && !history ? WITH_SHIFT : 0));
        stb_textedit_clamp(edit, stb);
    }
}

void edit_place(Edit *edit, int index, bool extend) {
    (extend ? stb_textedit_drag : stb_textedit_click)(edit, &edit->state->stb, (float)index, 0);
}

int edit_cursor(const Edit *edit) {
    return edit->state->stb.cursor;
}

void edit_selection(const Edit *edit, int *start, int *end) {
    const STB_TexteditState *stb = &edit->state->stb;
    bool none = stb->select_start == stb->select_end;
    *start = none ? stb->cursor : int_min(stb->select_start, stb->select_end);
    *end = none ? stb->cursor : int_max(stb->select_start, stb->select_end);
}

void edit_text(const Edit *edit, int start, int end, Buffer *out) {
    out->size = 0;
    buffer_add(out, "", 0);
    for (int i = start; i < end; i++)
        utf8_add(out, edit->codes[i]);
}
