/* These share only the API's prefix, so nothing says what their set is called, or where it ends. */
#define DEMO_TYPE 0x1U
#define DEMO_MODE 0x2U
#define DEMO_NLINK 0x4U
#define DEMO_UID 0x8U
