/* The _e says nothing. rdmaflags 1.0.0 made AllowFlagsEs of it, which stays as an alias. */
enum demo_allow_flags_e { DEMO_ALLOW_FLAG_ALL = 1 << 0, DEMO_ALLOW_FLAG_CUSTOM = 1 << 1 };
