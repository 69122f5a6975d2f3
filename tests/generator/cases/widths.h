/* The width is that of the widest carrier, whatever the values. */
#include <stdint.h>

enum demo_feature { DEMO_FEATURE_TAG = 1 << 0 };
enum demo_hash_flags { DEMO_HASH_FAST = 1 << 0 };
enum demo_wait_flags { DEMO_WAIT_ALL = 1 << 0 };
enum demo_loose_flags { DEMO_LOOSE_ONE = 1 << 0 };

struct demo_config {
    uint64_t features;
    uint8_t hash; /* Use enum demo_hash_flags */
};

/** @param [in] how  From @ref demo_wait_flags. */
int demo_block(int timeout, uint16_t how);
