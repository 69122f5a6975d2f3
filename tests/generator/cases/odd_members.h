/* One odd member neither loses a set nor makes one. */
enum demo_open_flags { DEMO_OPEN_READ = 1 << 0, DEMO_OPEN_SYNC = 1 << 4, DEMO_OPEN_NEXT };
enum demo_mode_flags { DEMO_MODE_A = 1, DEMO_MODE_B = 2, DEMO_MODE_AB = 3, DEMO_MODE_C = 8 };

enum demo_op { DEMO_OP_READ = 1, DEMO_OP_WRITE = 2, DEMO_OP_SEND = 3, DEMO_OP_RECV = 1 << 7 };
enum demo_field_kind { DEMO_KIND_A = 1, DEMO_KIND_B = 2, DEMO_KIND_C = 3, DEMO_KIND_D = 4 };
enum { DEMO_BUFFER_SIZE = 1 << 12 };
