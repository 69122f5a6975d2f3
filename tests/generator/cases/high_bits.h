/* Bit 31 must not turn negative, and values need not be in sequence. */
enum demo_signed_flags { DEMO_SIGNED_LOW = 1 << 0, DEMO_SIGNED_TOP = (int)(1u << 31) };
enum demo_gap_flags { DEMO_GAP_LATE = 1 << 20, DEMO_GAP_EARLY = 1 << 1, DEMO_GAP_TOP = 1ul << 31 };

#define DEMO_INT_FLAG_TOP ((int)(1u << 31))
#define DEMO_WIDE_FLAG_TOP (1ull << 63)
