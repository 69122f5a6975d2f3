// The formatter that {fmt} and std::format share.
#pragma once

#include <rdmaflags/format.hpp>
#include <string_view>

namespace rdmaflags::detail {

/// `{}`, `{:c}` and `{:?}` give the three styles, and take a string's fill, alignment and width.
/// The types of an integer, such as `{:#x}`, give the bits.
template <class TextFormatter, class BitsFormatter, class PlainParseContext>
class Formatter {
public:
    template <class ParseContext>
    constexpr auto parse(ParseContext& context) {
        const std::string_view spec = own_spec(context);
        const char type = spec.empty() ? 's' : spec.back();
        as_bits_ = std::string_view("xXbBod").find(type) != std::string_view::npos;
        if (as_bits_) {
            return bits_.parse(context);
        }
        if (type != 'c' && type != '?') {
            return text_.parse(context);
        }
        style_ = type == 'c' ? Style::C : Style::Debug;
        // A context of our own can't number the caller's arguments. So a width taken from one is
        // replaced by a spec that the library refuses.
        const bool takes_argument = spec.find('{') != std::string_view::npos;
        PlainParseContext layout(takes_argument ? "+}" : spec.substr(0, spec.size() - 1));
        text_.parse(layout);
        return context.begin() + static_cast<std::ptrdiff_t>(spec.size());
    }

    template <class T, class FormatContext>
    auto format(const T& value, FormatContext& context) const {
        if (as_bits_) {
            return bits_.format(std::uint64_t{shown_flags(value).bits()}, context);
        }
        return text_.format(rdmaflags::text(value, style_).view(), context);
    }

private:
    /// The text up to the brace that closes this field.
    template <class ParseContext>
    static constexpr std::string_view own_spec(const ParseContext& context) {
        std::size_t size = 0;
        int depth = 0;
        for (auto at = context.begin(); at != context.end() && (*at != '}' || depth > 0); ++at) {
            depth += static_cast<int>(*at == '{') - static_cast<int>(*at == '}');
            ++size;
        }
        return size == 0 ? std::string_view() : std::string_view(&*context.begin(), size);
    }

    TextFormatter text_;
    BitsFormatter bits_;
    Style style_ = Style::Cpp;
    bool as_bits_ = false;
};

}  // namespace rdmaflags::detail
