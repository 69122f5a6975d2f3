#include <linux/types.h>
typedef __be16 demo_wire16;

enum demo_cqe_status { DEMO_CQE_STATUS_CHECKED = 1 << 2, DEMO_CQE_STATUS_IPV4 = 1 << 22 };
enum demo_cqe_flags { DEMO_CQE_FLAG_LAST = 1 << 0, DEMO_CQE_FLAG_VLAN = 1 << 9 };
struct demo_cqe {
    __be32 status;
    demo_wire16 flags;
};

enum demo_packet_field { DEMO_PACKET_FIELD_PORT = 1 << 0, DEMO_PACKET_FIELD_TTL = 1 << 9 };
struct demo_packet {
    __be64 field_mask;
    __be16 port;
    __u8 ttl;
};
