/* Numbers, some of which are powers of two. As flags, I16 | I32 would be I64. */
#define DEMO_CODE(n) ((unsigned long)(n) << 3)
#define DEMO_DT_I8 DEMO_CODE(0)
#define DEMO_DT_I16 DEMO_CODE(1)
#define DEMO_DT_I32 DEMO_CODE(2)
#define DEMO_DT_I64 DEMO_CODE(3)
#define DEMO_DT_U8 DEMO_CODE(4)
#define DEMO_DT_U16 DEMO_CODE(5)

#define DEMO_OFF_SEND_RING 0x8000000
#define DEMO_OFF_RECV_RING 0x10000000

#define DEMO_VENDOR_ID_FIRST 0x1000
#define DEMO_VENDOR_ID_SECOND 0x2000

enum demo_level { DEMO_LEVEL_LOW = 1 << 8, DEMO_LEVEL_MID = 2 << 8, DEMO_LEVEL_HIGH = 3 << 8 };
