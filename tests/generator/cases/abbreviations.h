/* ADDR is a known short form of "address". PORT is none of "portal", and may not be listen_port.
   THRESH is no word, and so stands for the one that it starts. */
#include <stdint.h>

enum demo_peer_field {
    DEMO_PEER_FIELD_PORT = 1 << 0,
    DEMO_PEER_FIELD_ADDR = 1 << 1,
    DEMO_PEER_FIELD_RETRY_THRESH = 1 << 2,
    DEMO_PEER_FIELD_CHANNEL = 1 << 3
};

struct demo_peer {
    uint64_t field_mask;
    int portal;
    int listen_port;
    const char* address;
    int retry_threshold;
    int chan;
};
