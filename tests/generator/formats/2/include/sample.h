#pragma once
#include <linux/types.h>

#define SAMPLE_MAJOR 3
#define SAMPLE_MINOR 0

/* How a job runs. */
enum sample_run_flags_e {
    SAMPLE_RUN_FLAG_TIMED = 1 << 0, /* It has a deadline. */
    SAMPLE_RUN_FLAG_QUIET = 1 << 1,
    SAMPLE_RUN_FLAG_OLD __attribute__((deprecated)) = 1 << 2
};
enum sample_stop_flags { SAMPLE_STOP_FLAG_FORCE = 1 << 0 };
typedef enum sample_kind { SAMPLE_KIND_COPY, SAMPLE_KIND_FILL, SAMPLE_KIND_IDLE } sample_kind_t;

enum sample_job_field {
    SAMPLE_JOB_FIELD_FLAGS = 1 << 0,
    SAMPLE_JOB_FIELD_SPAN = 1 << 1,
    SAMPLE_JOB_FIELD_NAME = 1 << 2,
    SAMPLE_JOB_FIELD_LANE = 1 << 3,
    SAMPLE_JOB_FIELD_SPEED = 1 << 4
};
/* A job. */
typedef struct sample_job {
    __be32 field_mask;
    __be32 flags;
    union {
        struct {
            int start;
            int size;
        } span;
        char name[8]; /* For logs. */
    } where;
    unsigned lane : 4;
    int speed __attribute__((deprecated));
} sample_job_t;

typedef struct {
    enum sample_kind kind;
    unsigned run_flags;
    int deadline;
    const void* from;
    int odd_flags;
} sample_step_t;

enum sample_state_field { SAMPLE_STATE_FIELD_JOB = 1 << 0, SAMPLE_STATE_FIELD_DONE = 1 << 1 };
struct sample_state {
    unsigned field_mask : 2;
    int job;
    int done;
};

enum sample_op_field { SAMPLE_OP_FIELD_AM = 1 << 0, SAMPLE_OP_FIELD_RMA = 1 << 1 };
enum sample_op_am_field { SAMPLE_OP_AM_FIELD_ID = 1 << 0 };
struct sample_op {
    unsigned field_mask;
    union {
        struct {
            unsigned field_mask;
            int id;
        } am;
        int rma;
    };
};

enum sample_port_mask { SAMPLE_PORT_MTU = 1 << 0 };
struct sample_port {
    int mtu;
};

int sample_run(const struct sample_job* job, enum sample_kind kind);
int sample_stop(const struct sample_job* job);
int sample_query(struct sample_state* state);
int sample_modify_port(struct sample_port* port, int mask);
int sample_log(unsigned run_flags, const char* format, ...) __attribute__((deprecated));
const char* sample_error(int code);
