#include <stdbool.h>
enum demo_job_flags { DEMO_JOB_FLAG_TIMED = 1 << 0, DEMO_JOB_FLAG_QUIET = 1 << 1 };
#define DEMO_KIND_COPY 3
#define DEMO_KIND_FILL 7
struct demo_route {
    bool is_far;
    int hops;
};
struct demo_job {
    unsigned flags;
    int deadline;
    struct demo_route route;
    int kind;
    union {
        struct {
            const void* from;
            void* to;
        } copy;
        char fill;
    };
};
