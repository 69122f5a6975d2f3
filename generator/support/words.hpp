// C names as lists of words.
#pragma once

#include <string>
#include <string_view>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// In lower case, and none is empty.
using Words = Strings;

/// Splits at each character that is no letter or digit.
Words words_of(std::string_view name);
/// The same without a final "t", which only says that the name is a type.
Words words_of_type(std::string_view name);
/// The words that say what a type is about. It also splits CamelCase, and drops a final "e" or "s".
Words telling_words(std::string_view type);
/// What follows the last underscore, in lower case.
std::string last_word(const std::string& name);
Words slice(const Words& words, std::size_t first, std::size_t end = std::string::npos);

std::string pascal_case(const Words& words);
bool is_plural(std::string_view word);
std::string singular(std::string_view word);
/// A form in which names compare equal whatever their plurals and underscores.
std::string loose_key(const Words& words);

/// The whole words that both names start with, each with its underscore.
std::string common_stem(std::string_view a, std::string_view b);
/// Each start of the name that ends in an underscore, longest first.
Strings stems_of(std::string_view name);

}  // namespace rdmaflags::tool
