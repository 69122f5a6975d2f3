/* An API with each shape of call. Every function is inline, and returns what it was given. */
#pragma once

#include <stdarg.h>
#include <stdint.h>

enum door_open_flags { DOOR_OPEN_WIDE = 1, DOOR_OPEN_QUIET = 2, DOOR_OPEN_SLOW = 4 };
enum door_attr_field { DOOR_ATTR_FIELD_WIDTH = 1, DOOR_ATTR_FIELD_HEIGHT = 2 };
enum door_job_field { DOOR_JOB_FIELD_KEY = 1, DOOR_JOB_FIELD_COLOUR = 2, DOOR_JOB_FIELD_COATS = 4 };

struct door_attr {
    uint64_t field_mask;
    int width;
    int height;
};

struct door_job {
    uint64_t field_mask;
    int key;
    int colour;
    int coats;
};

static inline int door_open(unsigned flags, int (*then)(int)) { return then((int)flags); }
static inline int door_delete(enum door_open_flags how, const char* new_) { return how + *new_; }
static inline unsigned door_default_flags(void) { return DOOR_OPEN_QUIET; }
static inline int door_unnamed(int, unsigned flags);
static inline int door_unnamed(int times, unsigned flags) { return times * (int)flags; }

static inline int door_log(unsigned flags, int count, ...) {
    va_list rest;
    va_start(rest, count);
    const int first = va_arg(rest, int);
    va_end(rest);
    return (int)flags + first;
}

static inline int door_knock(int result, unsigned flags) { return result + (int)flags; }
#define door_knock(result, flags) door_knock(result, (flags) | DOOR_OPEN_SLOW)

/* It knows no height, and says so in the mask. */
static inline int door_query(int door, struct door_attr* attr) {
    attr->field_mask &= DOOR_ATTR_FIELD_WIDTH;
    attr->width = 80;
    return door == 1 ? 0 : 22;
}

static inline int door_lock(struct door_job* job) { return job->key++; }
static inline int door_unlock(const struct door_job* job) { return -job->key; }
/* Its members and parameters have the names that generated code uses for its own. */
#define DOOR_VERSION 2
enum { DOOR_NO_ANSWER = -9 };
enum door_note_field {
    DOOR_NOTE_FIELD_NEVER = 1,
    DOOR_NOTE_FIELD_HAS_BIT = 2,
    DOOR_NOTE_FIELD_FILLED = 4
};
struct door_note {
    uint64_t field_mask;
    union {
        int number;
        char text[4];
    } never;
    int has_bit;
    int filled;
};
static inline int door_count(const struct door_note* note, int function, int c_note, int result) {
    return note->never.number + note->has_bit + function + c_note + result;
}
static inline int door_spell(struct door_note* note) { return ++note->never.text[1]; }
static inline int door_note_query(struct door_note* note) { return !(note->filled = 6); }

static inline int door_paint(const struct door_job* job) { return (int)job->field_mask; }
