/* An enumerator can't go above bit 31, so macros take over. */
enum demo_device_cap_flags { DEMO_DEVICE_RESIZE = 1, DEMO_DEVICE_STEERING = 1 << 29 };

#define DEMO_DEVICE_RAW_SCATTER (1ULL << 34)
#define DEMO_DEVICE_END_PADDING (1ULL << 36)
