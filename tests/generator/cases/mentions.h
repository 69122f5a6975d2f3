/* A comment that only mentions a set makes no carrier. */
enum demo_send_flags { DEMO_SEND_EAGER = 1 << 0 };
enum demo_recv_flags { DEMO_RECV_PEEK = 1 << 0 };

struct demo_queue {
    int depth;           /* Applies to all of demo_send_flags. */
    unsigned recv_flags; /* Unlike demo_send_flags, these stay. */
    unsigned send_flags; /* In truth, a bitmask of demo_recv_flags. */
};
