// A user's own API, whose names and declarations are as awkward as real ones get.
#pragma once

#include "core/compilers.hpp"

namespace testing {

/// Writes widget/include/widget.h, generates its tree, and gives the options that find both.
inline std::string generate_widget(const Sandbox& box) {
    box.write("widget.toml", R"(
        format = 1
        api = "widget"
        headers = ["widget.h"]
        prefixes = ["widget_"]
    )");
    box.write("widget/include/widget.h", R"(
        #pragma once
        #include <stdint.h>
        #define OLD __attribute__((deprecated))

        enum widget_event_flags {
            WIDGET_EVENT_NONE = 0,
            WIDGET_EVENT_OLD OLD = 1 << 0,
            WIDGET_EVENT_STATUS = 1 << 1,
            WIDGET_EVENT_SUCCESS = 1 << 2,
            WIDGET_EVENT_ALWAYS = 1 << 3,
            WIDGET_EVENT_KEY_PRESS OLD = 1 << 4
        };
        enum OLD widget_old_flags { WIDGET_OLD_A = 1 << 0, WIDGET_OLD_B = 1 << 1 };
        enum widget_color { WIDGET_COLOR_NONE, WIDGET_COLOR_RED OLD, WIDGET_COLOR_TAN, WIDGET_COLOR_SKY };

        #define WIDGET_CAP_FLAG_LOW (1ul << 0)
        #define WIDGET_CAP_FLAG_TRUE (1ul << 1)
        #define WIDGET_CAP_FLAG_HIGH (1ul << 40)

        enum widget_params_field {
            WIDGET_PARAMS_FIELD_MAX = 1 << 0,
            WIDGET_PARAMS_FIELD_LEGACY = 1 << 1,
            WIDGET_PARAMS_FIELD_EVENT_FLAGS = 1 << 2,
            WIDGET_PARAMS_FIELD_COLOR = 1 << 3
        };
        struct widget_params {
            uint64_t field_mask;
            int max;
            int legacy OLD;
            unsigned event_flags; /* Bits of enum widget_event_flags. */
            enum widget_color color;
        };

        int widget_open(const struct widget_params *params);
        OLD int widget_old_open(const struct widget_params *params);
    )");
    box.must("rdmaflags generate --prefix widget --rules widget.toml --api widget -o tree");
    return with_tree("tree") + "-Iwidget/include ";
}

}  // namespace testing
