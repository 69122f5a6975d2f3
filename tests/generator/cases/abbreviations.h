/* ADDR is a known short form of "address". PORT is none of "portal", and may not be listen_port. */
#include <stdint.h>

enum demo_peer_field { DEMO_PEER_FIELD_PORT = 1 << 0, DEMO_PEER_FIELD_ADDR = 1 << 1 };

struct demo_peer {
    uint64_t field_mask;
    int portal;
    int listen_port;
    const char* address;
};
