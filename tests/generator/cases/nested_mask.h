#include <stdint.h>
enum demo_op_field {
    DEMO_OP_FIELD_AM = 1 << 0,
    DEMO_OP_FIELD_RMA = 1 << 1,
    DEMO_OP_FIELD_RETRY = 1 << 2,
    DEMO_OP_FIELD_JITTER = 1 << 3
};
enum demo_op_am_field { DEMO_OP_AM_FIELD_ID = 1 << 0, DEMO_OP_AM_FIELD_HEADER = 1 << 1 };
enum demo_retry_field { DEMO_RETRY_FIELD_COUNT = 1 << 0, DEMO_RETRY_FIELD_DELAY = 1 << 1 };
struct demo_retry {
    uint64_t field_mask;
    int count;
    int delay;
    int noise;
};
struct demo_op {
    uint64_t field_mask;
    union {
        struct {
            uint64_t field_mask;
            uint8_t id;
            union {
                uint64_t value;
                void* pointer;
            } header;
        } am;
        struct {
            uint64_t address;
        } rma;
    };
    struct demo_retry retry;
};
