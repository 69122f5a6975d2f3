// Reads a mask from text. It is no template, so a program holds one copy for all its sets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <rdmaflags/detail/flags/bits.hpp>
#include <rdmaflags/detail/text/spelling.hpp>
#include <rdmaflags/detail/text/vocabulary.hpp>
#include <string_view>

namespace rdmaflags::detail {

enum class Fault { None, UnknownName, AmbiguousName, TooWide, Misplaced, OtherSet, Disagreement };

inline namespace v1_1 {

class TextReader {
public:
    TextReader(std::string_view text, const Vocabulary& vocabulary) noexcept
        : at_(text.data()), end_(text.data() + text.size()), vocabulary_(vocabulary) {}

    /// Reads the whole text. After a fault, `bad_word` is the part of the text that caused it.
    Fault read() noexcept {
        constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
        if (end_ - at_ >= 3 && std::string_view(at_, 3) == byte_order_mark) {
            at_ += byte_order_mark.size();
        }
        skip_spaces();
        const char* const start = at_;
        const Fault fault = read_list();
        if (at_ == end_) {
            return fault;
        }
        if (*at_ == '(' && word_.data() == start) {
            return read_debug();
        }
        return fault == Fault::None ? misplaced() : fault;
    }

    [[nodiscard]] std::uint64_t bits() const noexcept { return bits_; }
    [[nodiscard]] std::string_view bad_word() const noexcept { return word_; }

private:
    static bool is_space(char c) noexcept { return c == ' ' || (c >= '\t' && c <= '\r'); }
    static bool ends_word(char c) noexcept {
        return is_space(c) || c == '|' || c == ',' || c == '(' || c == ')';
    }

    void skip_spaces() noexcept {
        while (at_ != end_ && is_space(*at_)) {
            ++at_;
        }
    }

    void take_word() noexcept {
        const char* stop = at_;
        while (stop != end_ && !ends_word(*stop)) {
            ++stop;
        }
        word_ = {at_, static_cast<std::size_t>(stop - at_)};
        at_ = stop;
    }

    Fault misplaced() noexcept {
        word_ = {at_, 1};
        return Fault::Misplaced;
    }

    /// Reads words up to the end or a closing bracket. A comma may end the list. A bar may not,
    /// since that is how a line looks when it was cut short.
    Fault read_list() noexcept {
        while (at_ != end_ && *at_ != ')') {
            if (const Fault fault = read_word(); fault != Fault::None) {
                return fault;
            }
            skip_spaces();
            if (at_ != end_ && (*at_ == '|' || *at_ == ',')) {
                const char* const mark = at_++;
                skip_spaces();
                if (*mark == '|' && (at_ == end_ || *at_ == ')')) {
                    at_ = mark;
                    return misplaced();
                }
            }
        }
        return Fault::None;
    }

    /// Reads `(0x3: A | B)`, after the name of the set.
    Fault read_debug() noexcept {
        if (!names_this_set(word_)) {
            return Fault::OtherSet;
        }
        const char* const bracket = at_++;
        skip_spaces();
        take_word();
        if (word_.size() < 2 || word_.back() != ':') {
            at_ = bracket;
            return misplaced();
        }
        word_.remove_suffix(1);
        const std::string_view number = word_;
        bits_ = 0;
        if (const Fault fault = add_number(); fault != Fault::None) {
            return fault;
        }
        const std::uint64_t stated = bits_;
        bits_ = 0;
        skip_spaces();
        if (const Fault fault = read_list(); fault != Fault::None) {
            return fault;
        }
        if (at_ == end_) {
            at_ = bracket;
            return misplaced();
        }
        ++at_;
        skip_spaces();
        if (at_ != end_) {
            return misplaced();
        }
        word_ = number;
        return bits_ == stated ? Fault::None : Fault::Disagreement;
    }

    [[nodiscard]] bool names_this_set(std::string_view name) const noexcept {
        const std::string_view own = vocabulary_.set_name;
        return loosely_equal(name, own) || loosely_equal(name, own.substr(own.rfind(':') + 1));
    }

    /// Names start alike, so the end is tried first.
    static bool starts_with_word(std::string_view text, std::string_view name) noexcept {
        const std::size_t size = name.size();
        return size <= text.size() && text[size - 1] == name.back() &&
               (size == text.size() || ends_word(text[size])) &&
               std::memcmp(text.data(), name.data(), size) == 0;
    }

    /// Printed names are in the vocabulary's order, so the search goes on from the last one.
    bool take_exact_name(const Word* first, const Word* last) noexcept {
        const std::string_view rest(at_, static_cast<std::size_t>(end_ - at_));
        for (const Word* word = first; word != last; ++word) {
            if (starts_with_word(rest, word->text)) {
                word_ = {at_, word->text.size()};
                at_ += word_.size();
                bits_ |= word->value;
                next_ = word + 1;
                return true;
            }
        }
        return false;
    }

    Fault read_word() noexcept {
        if (take_exact_name(next_, vocabulary_.end()) ||
            take_exact_name(vocabulary_.begin(), next_)) {
            return Fault::None;
        }
        return read_number_or_loose_name();
    }

    Fault read_number_or_loose_name() noexcept {
        take_word();
        if (word_.empty()) {
            return misplaced();
        }
        return word_[0] >= '0' && word_[0] <= '9' ? add_number() : add_loose_name();
    }

    Fault add_loose_name() noexcept {
        const Word* match = nullptr;
        bool ambiguous = false;
        for (const Word& word : vocabulary_) {
            if (loosely_equal(word.text, word_)) {
                ambiguous = ambiguous || (match != nullptr && match->value != word.value);
                match = &word;
            }
        }
        if (match == nullptr || ambiguous) {
            return ambiguous ? Fault::AmbiguousName : Fault::UnknownName;
        }
        bits_ |= match->value;
        return Fault::None;
    }

    Fault add_number() noexcept {
        const bool hex = word_.size() > 2 && word_[0] == '0' && to_lower(word_[1]) == 'x';
        const std::string_view digits = std::string_view("0123456789abcdef", hex ? 16 : 10);
        const std::uint64_t largest = all_bits_of(vocabulary_.width);
        std::uint64_t value = 0;
        for (const char c : word_.substr(hex ? 2 : 0)) {
            const std::size_t digit = digits.find(to_lower(c));
            if (digit == std::string_view::npos) {
                return Fault::UnknownName;
            }
            if (value > (largest - digit) / digits.size()) {
                return Fault::TooWide;
            }
            value = value * digits.size() + digit;
        }
        bits_ |= value;
        return Fault::None;
    }

    const char* at_;
    const char* end_;
    const Vocabulary& vocabulary_;
    const Word* next_ = vocabulary_.begin();
    std::string_view word_;
    std::uint64_t bits_ = 0;
};

}  // namespace v1_1
}  // namespace rdmaflags::detail
