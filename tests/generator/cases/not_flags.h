/* Each uses a shift or has "flags" in its name, and none is a set. */
#define DEMO_BIT(i) (1ul << (i))

enum demo_opcode { DEMO_OP_SEND, DEMO_OP_WRITE, DEMO_OP_RECV = 1 << 7, DEMO_OP_RECV_MORE };

enum demo_join_flags { DEMO_JOIN_FLAG_FULL, DEMO_JOIN_FLAG_SEND_ONLY };

enum demo_class { DEMO_CLASS_A = 0, DEMO_CLASS_B = 3, DEMO_CLASS_MASK = DEMO_BIT(3) - 1 };

#define DEMO_ID_MAX DEMO_BIT(5)
#define DEMO_PAGE_SIZE (1 << 12)
#define DEMO_VERSION ((1 << 24) | (13 << 16))
#define DEMO_ALONE (1 << 3)
#define OTHER_FLAG_STRAY (1 << 0)
