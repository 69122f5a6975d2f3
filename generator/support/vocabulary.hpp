// What the words of C names mean, in any library. The words of one API are in its rules file.
#pragma once

#include <string_view>

#include "support/words.hpp"

namespace rdmaflags::tool {

enum class Meaning {
    /// Usually ends a stem, and says that the constants are bits.
    Kind,
    /// The kinds of the sets that say which members of a struct are valid.
    FieldMask,
    /// Says, in a type's name, that its constants are bits. It ends no stem.
    Bits,
    /// Anywhere in a constant's name, makes it a limit.
    Extreme,
    /// At the end of a constant's name, makes it a size or a version.
    Measure,
    /// At the end of a stem, says that the constants are places or identities.
    Code,
    /// At the end of a constant's name, makes it a bit's number or a count.
    BitNumber,
    /// Says that a constant is several flags.
    Combination,
    /// Says that a constant is no flags.
    Nothing,
    /// Says that a macro only shows that a feature exists.
    Presence,
    /// At the end of a constant's name, may make it a marker.
    Marker,
    /// Says that an enumerator is only there to make its enum wide.
    Widener,
    /// Says that an integer holds flags.
    Carrier,
    /// Suggests as much. That is enough for a report, and too little for a link.
    PossibleCarrier,
    /// At the start of an integer's name, makes it a number of things.
    Quantity,
    /// At the end of a struct's name, says what it is for, and not what it is about.
    Role,
    /// In a comment, says that the set after it is meant.
    Introduction,
    /// In a comment, says that an integer holds a bit for each of several constants.
    Bitmap,
    /// In a comment, says that an integer holds flags.
    FlagsInProse,
    /// In a comment, says that an integer holds a number.
    Index,
    /// After a stem in a comment, stands for each of its constants.
    Wildcard,
    /// Ends the name of an integer type that holds its highest byte first.
    BigEndian,
    /// In an array's name, says that it must not be printed.
    Secret,
};

/// The word is in lower case.
bool means(std::string_view word, Meaning meaning);
bool has_word(const Words& words, Meaning meaning);

/// Whether a type's name says that its constants are flags.
bool is_named_as_flags(std::string_view type);
/// As *_MAX and *_SIZE are, which are often powers of two.
bool is_named_as_limit(const std::string& constant);
/// As *_NONE and *_ALL are.
bool is_named_as_flag_group(const std::string& constant);
/// Whether the name is one that any library gives to a struct's field mask.
bool is_named_as_field_mask(std::string_view member);
/// Whether the comment is that of a struct's field mask.
bool describes_field_mask(std::string_view comment);
/// The name up to and including the underscore after its first kind word, or nothing.
std::string kind_stem(std::string_view name);

/// The words in the singular, with each usual abbreviation written out.
Words spelt_out(Words words);
/// Whether the start of a word is known to mean something else, as "port" does in "portal".
bool is_word_in_itself(std::string_view start, std::string_view word);

}  // namespace rdmaflags::tool
