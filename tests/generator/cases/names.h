/* Members that start with a digit, mix two stems, or share more than the stem. */
enum demo_atomic_size { DEMO_ATOMIC_SIZE_4_BYTES = 1 << 0, DEMO_ATOMIC_SIZE_8_BYTES = 1 << 1 };
enum demo_msg_flags { DEMO_SEND_FLAG_SIGNALED = 1 << 0, DEMO_MSG_URGENT = 1 << 1 };
enum demo_retry_flags { DEMO_RETRY_ON_TIMEOUT = 1 << 0, DEMO_RETRY_ON_RESET = 1 << 1 };
enum demo_queue_mask { DEMO_QUEUE_STATE = 1 << 0, DEMO_QUEUE_ACCESS_FLAGS = 1 << 1 };
enum demo_port_flags2 { DEMO_PORT_WIDE = 1 << 0 };
enum demo_access { DEMO_ACCESS_READ = 1 << 0 };
enum demo_capabilities { DEMO_CAPABILITY_DELETE = 1 << 0 };
enum demo_flags { DEMO_QUIET = 1 << 0 };
