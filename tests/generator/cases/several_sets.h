/* One member carries either of two sets, and a "field" enum need not be a field mask. */
enum demo_send_flags { DEMO_SEND_EAGER = 1 << 0 };
enum demo_close_flags { DEMO_CLOSE_FORCE = 1 << 0 };
enum demo_peer_flags_field { DEMO_PEER_FLAGS_LOCAL = 1 << 0 };

struct demo_request {
    unsigned flags;
};

struct demo_peer {
    unsigned options; /* From demo_peer_flags_field */
};
