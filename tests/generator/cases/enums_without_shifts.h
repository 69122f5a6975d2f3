/* Without a shift, the name or the values must leave no doubt. */
enum demo_poll_flags { DEMO_POLL_IN = 0x1, DEMO_POLL_OUT = 0x2 };

enum demo_colour { DEMO_COLOUR_RED = 1, DEMO_COLOUR_GREEN = 2, DEMO_COLOUR_BLUE = 4 };

enum demo_window_type { DEMO_WINDOW_TYPE_1 = 1, DEMO_WINDOW_TYPE_2 = 2 };

enum { DEMO_NAME_SIZE = 64, DEMO_PATH_SIZE = 256, DEMO_LINE_SIZE = 1024 };
