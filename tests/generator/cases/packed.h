#include <stdint.h>
enum demo_frame_field {
    DEMO_FRAME_FIELD_FLAGS = 1 << 0,
    DEMO_FRAME_FIELD_LENGTH = 1 << 1,
    DEMO_FRAME_FIELD_SPAN = 1 << 2,
    DEMO_FRAME_FIELD_TITLE = 1 << 3,
    DEMO_FRAME_FIELD_KEYS = 1 << 4
};
enum demo_frame_flags { DEMO_FRAME_FLAG_FIRST = 1 << 0, DEMO_FRAME_FLAG_LAST = 1 << 1 };
struct demo_span {
    uint64_t start, end;
};
struct demo_frame {
    uint8_t kind;
    uint32_t field_mask;
    uint32_t flags;
    uint64_t length;
    struct demo_span span;
    char title[4];
    uint32_t keys[2];
} __attribute__((packed));
