/* A name that fits a set is not enough, where something speaks against it. */
enum demo_tcp_flags { DEMO_TCP_V6 = 1 << 0 };
#define DEMO_HANDLE_MEMBERS int type; unsigned flags;
struct demo_tcp {
    DEMO_HANDLE_MEMBERS
};
struct demo_tcp_attr {
    unsigned backlog, flags;
};

#define DEMO_HAT_UP 0x1
#define DEMO_HAT_DOWN 0x4
struct demo_binding {
    int hat;
    int hat_mask;
};
struct demo_event {
    int hat;
};
