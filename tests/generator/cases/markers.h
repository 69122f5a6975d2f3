/* Markers move between releases. RESERVED below another flag, and LAST beside FIRST, are flags. */
enum demo_init_flags {
    DEMO_INIT_FD = 1 << 0,
    DEMO_INIT_PATH = 1 << 1,
    DEMO_INIT_RESERVED = 1 << 2,
    DEMO_INIT_FLAGS_SUPPORTED = DEMO_INIT_RESERVED - 1
};
enum demo_feature { DEMO_FEATURE_PUT = 1 << 0, DEMO_FEATURE_GET = 1 << 1, DEMO_FEATURE_LAST };
enum demo_cb_flags { DEMO_CB_FLAG_RESERVED = 1 << 1, DEMO_CB_FLAG_ASYNC = 1 << 2 };
enum demo_piece_flags { DEMO_PIECE_FIRST = 1 << 0, DEMO_PIECE_LAST = 1 << 1 };
enum demo_table_mask { DEMO_TABLE_RESERVED = 1 << 0 };
