/* MAX_ENUM only makes the enum 32 bits wide. */
typedef enum demo_queue_flag_bits {
    DEMO_QUEUE_DRAW_BIT = 0x1,
    DEMO_QUEUE_COPY_BIT = 0x2,
    DEMO_QUEUE_BIND_BIT = 0x4,
    DEMO_QUEUE_FLAG_BITS_MAX_ENUM = 0x7FFFFFFF
} demo_queue_flag_bits;
