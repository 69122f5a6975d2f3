/* A macro renames an enumerator, and both would be called Meta. */
enum demo_uapi_act_flags { DEMO_UAPI_ACT_FLAGS_META = 1 << 0 };
#define DEMO_ACT_FLAGS_META DEMO_UAPI_ACT_FLAGS_META

/* Two different flags would both be called Sync, so neither is. */
enum demo_file_flags { DEMO_FILE_SYNC = 1 << 0, DEMO_FILE_FLAG_SYNC = 1 << 1 };
