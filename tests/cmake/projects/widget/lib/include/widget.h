#pragma once

enum widget_open_flags {
    WIDGET_OPEN_READ = 1 << 0,
    WIDGET_OPEN_WRITE = 1 << 1,
#ifdef WITH_SYNC
    WIDGET_OPEN_SYNC = 1 << 2,
#endif
#ifdef WITH_DIRECT
    WIDGET_OPEN_DIRECT = 1 << 3,
#endif
#ifdef __riscv
    WIDGET_OPEN_RISCV = 1 << 4,
#endif
};
