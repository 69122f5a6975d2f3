// Small questions about strings and lists of them.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace rdmaflags::tool {

using Strings = std::vector<std::string>;

bool starts_with(std::string_view text, std::string_view start);
bool ends_with(std::string_view text, std::string_view end);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
std::string_view trim(std::string_view text);
/// Keeps empty parts.
Strings split(std::string_view text, char separator);
std::string join(const Strings& parts, std::string_view separator);
/// "1 set", "2 sets".
std::string counted(std::size_t count, std::string_view noun);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline bool is_identifier_char(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_';
}

bool is_identifier(std::string_view text);
bool is_cpp_keyword(std::string_view text);
/// Each run of identifier characters, numbers included.
std::vector<std::string_view> identifiers_in(std::string_view text);

/// `*` in the pattern stands for any text.
bool matches(const std::string& pattern, const std::string& text);

/// "; did you mean X?" with the nearest of the names, or nothing if there is none.
std::string suggestion(std::string_view word, const Strings& names);

inline bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

template <class T, class U>
bool contains(const std::vector<T>& items, const U& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

template <class Items, class Predicate>
bool any_of(const Items& items, Predicate predicate) {
    return std::any_of(items.begin(), items.end(), predicate);
}

template <class Items, class Predicate>
bool all_of(const Items& items, Predicate predicate) {
    return std::all_of(items.begin(), items.end(), predicate);
}

/// Unlike with std::remove_if, the predicate may change the item.
template <class T, class Predicate>
void keep_if(std::vector<T>& items, Predicate wanted) {
    auto end = items.begin();
    for (T& item : items) {
        if (wanted(item) && &*end++ != &item) {
            end[-1] = std::move(item);
        }
    }
    items.erase(end, items.end());
}

/// Appends those of `more` that `items` lacks.
void add_missing(Strings& items, const Strings& more);

}  // namespace rdmaflags::tool
