// Flags from text: all three styles, and what people type.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <cstddef>
#include <cstdint>
#include <rdmaflags/detail/flags/lifetime.hpp>
#include <rdmaflags/detail/text/text_reader.hpp>
#include <rdmaflags/flags.hpp>
#include <rdmaflags/result.hpp>
#include <string>
#include <string_view>

namespace rdmaflags {

class ParseError {
public:
    [[gnu::cold]] ParseError(detail::Fault fault, std::string_view text, std::string_view word,
                             const detail::Vocabulary& vocabulary)
        : word_(word), position_(static_cast<std::size_t>(word.data() - text.data())) {
        message_.append(vocabulary.set_name).append(": ");
        append_quoted_word();
        message_.append(" at position ").append(std::to_string(position_)).append(cause(fault));
        if (fault == detail::Fault::TooWide) {
            message_.append(std::to_string(vocabulary.width)).append(" bits");
        } else if (fault == detail::Fault::UnknownName) {
            append_suggestion(vocabulary);
        }
    }

    /// Names the bad word and its position, and offers the nearest name.
    [[nodiscard]] const std::string& message() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return message_;
    }
    [[nodiscard]] const std::string& word() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return word_;
    }
    /// The word's offset in the text, in bytes from 0.
    [[nodiscard]] std::size_t position() const noexcept { return position_; }

private:
    static const char* cause(detail::Fault fault) noexcept {
        switch (fault) {
            case detail::Fault::AmbiguousName:
                return " could be either of two members; write the name exactly";
            case detail::Fault::TooWide:
                return " does not fit in ";
            case detail::Fault::Misplaced:
                return " is out of place";
            case detail::Fault::OtherSet:
                return " is not the name of this set";
            case detail::Fault::Disagreement:
                return " disagrees with the names after it";
            case detail::Fault::None:
            case detail::Fault::UnknownName:
                break;
        }
        return " is neither a member nor a number";
    }

    /// The message goes into logs, so it stays one short line.
    void append_quoted_word() {
        constexpr std::size_t longest = 80;
        message_ += '"';
        for (const char c : std::string_view(word_).substr(0, longest)) {
            message_ += static_cast<unsigned char>(c) < ' ' ? '?' : c;
        }
        message_ += word_.size() > longest ? "...\"" : "\"";
    }

    void append_suggestion(const detail::Vocabulary& vocabulary) {
        detail::NearestName nearest(word_);
        for (const detail::Word& word : vocabulary) {
            nearest.offer(word.text);
        }
        if (!nearest.name().empty()) {
            message_.append("; did you mean ").append(nearest.name()).append("?");
        }
    }

    std::string message_;
    std::string word_;
    std::size_t position_;
};

/// `T` is a set or its enum, and the value is the set. Nothing is allocated on success.
template <class T, std::uint64_t Tree = detail::tree_of<typename detail::SetOf<T>::enum_type>>
Result<detail::SetOf<T>, ParseError> parse(std::string_view text) {
    using Set = detail::SetOf<T>;
    const detail::Vocabulary& names = detail::vocabulary<typename Set::enum_type, Tree>;
    detail::TextReader reader(text, names);
    if (const detail::Fault fault = reader.read(); fault != detail::Fault::None) {
        return ParseError(fault, text, reader.bad_word(), names);
    }
    return Set::from_bits_retain(static_cast<typename Set::bits_type>(reader.bits()));
}

}  // namespace rdmaflags

#include <rdmaflags/detail/flags/epilogue.hpp>
