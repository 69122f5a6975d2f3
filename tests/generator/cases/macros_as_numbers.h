/* Neighbours show that plain numbers are bits. What has a set's stem joins it or is reported. */
#define DEMO_EV_IN 1
#define DEMO_EV_OUT 2
#define DEMO_EV_ERR 4

#define DEMO_MIX_LOW 8
#define DEMO_MIX_HIGH 0x10

#define DEMO_OP_GET 1
#define DEMO_OP_PUT 2
#define DEMO_OP_ADD 3

#define DEMO_JOB_FLAG_A 1
#define DEMO_JOB_FLAG_B 2
#define DEMO_JOB_FLAG_AB 3
#define DEMO_JOB_FLAG_ANY (~0u)

enum demo_access_flags { DEMO_ACCESS_READ = 1 << 0, DEMO_ACCESS_WRITE = 1 << 1 };
#define DEMO_ACCESS_NONE 0
#define DEMO_ACCESS_RW 0x3
#define DEMO_ACCESS_RETRIES 3
