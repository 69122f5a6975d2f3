/* A made-up API for rules.toml. Every function is inline, and answers with what it was given. */
#pragma once

#include <infiniband/verbs.h>

#define LIFT_MAJOR 2
#define LIFT_MINOR 5

enum lift_ride_flags { LIFT_RIDE_FAST = 1 << 0, LIFT_RIDE_TIMED = 1 << 1 };
enum lift_halt_flags { LIFT_HALT_HARD = 1 << 0 };
enum lift_move { LIFT_MOVE_STAY, LIFT_MOVE_UP, LIFT_MOVE_DOWN };
enum lift_job_field { LIFT_JOB_FIELD_FLAGS = 1 << 0, LIFT_JOB_FIELD_FLOOR = 1 << 1, LIFT_JOB_FIELD_KEY = 1 << 2 };
enum lift_state_field { LIFT_STATE_FIELD_LOAD = 1 << 0, LIFT_STATE_FIELD_BUFFER = 1 << 1 };
enum lift_cabin_bits { LIFT_CABIN_LIGHT = 1 << 0 };

struct lift_job { uint64_t field_mask; unsigned flags; int floor; int key; };
struct lift_state { uint64_t field_mask; int load; char* buffer; };
struct lift_cabin_two { uint32_t present; int light; };
struct lift_step {
    enum lift_move move;
    unsigned how, how_mask, watched;
    int deadline, is_heavy, weight;
    union { struct { int floors; } up; struct { int floors, brake; } down; } by;
};

static inline const char* lift_error_text(int code) { return code == 5 ? "stuck" : "unknown"; }
static inline int lift_ride(const struct lift_job* job) { return job->floor; }
static inline int lift_halt(const struct lift_job* job) { return (int)job->flags; }
static inline int lift_share(int rights, unsigned later) { return rights + (int)later; }
static inline int lift_look(int lift, struct lift_state* state) {
    state->load = 80;
    return lift == 1 ? 0 : 5;
}
