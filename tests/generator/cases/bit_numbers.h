/* Only a rule can say that an enum holds bit numbers. */
#include <stdint.h>

typedef enum demo_memory_type {
    DEMO_MEMORY_TYPE_HOST,
    DEMO_MEMORY_TYPE_GPU,
    DEMO_MEMORY_TYPE_LAST,
    DEMO_MEMORY_TYPE_UNKNOWN = DEMO_MEMORY_TYPE_LAST,
    DEMO_MEMORY_TYPE_VENDOR = 0xff
} demo_memory_type_t;

struct demo_support {
    uint64_t types; /* A bitmap of demo_memory_type_t */
    demo_memory_type_t preferred;
};
