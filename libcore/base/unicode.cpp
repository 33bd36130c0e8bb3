#include "libcore/base/unicode.h"

#include <boost/locale/encoding_utf.hpp>
#include <boost/spirit/home/support/char_encoding/unicode/query.hpp>

#include <algorithm>

namespace mortar {

namespace ucd = boost::spirit::ucd;

bool isUtf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end;)
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, end)))
            return false;
    return true;
}

std::u32string lettersOf(std::string_view text) {
    return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::string textOf(std::u32string_view letters) {
    return boost::locale::conv::utf_to_utf<char>(letters.data(), letters.data() + letters.size());
}

std::string startOf(std::string_view text, std::size_t letters) {
    constexpr std::size_t longestLetter = 4;
    return textOf(lettersOf(text.substr(0, longestLetter * letters)).substr(0, letters));
}

std::string trimmed(std::string_view text) {
    std::u32string letters = lettersOf(text);
    letters.erase(std::find_if_not(letters.rbegin(), letters.rend(), ucd::is_white_space).base(),
                  letters.end());
    letters.erase(letters.begin(), std::find_if_not(letters.begin(), letters.end(), ucd::is_white_space));
    return textOf(letters);
}

std::string printable(std::string_view text) {
    std::u32string kept;
    for (const char32_t letter : lettersOf(text)) {
        // Letters that are newer than the tables count as unassigned.
        const bool isLetter = ucd::get_major_category(letter) != ucd::properties::other ||
                              (ucd::get_category(letter) == ucd::properties::unassigned &&
                               !ucd::is_noncharacter_code_point(letter));
        if (ucd::is_white_space(letter))
            kept += kept.ends_with(U' ') ? U"" : U" ";
        else if (isLetter)
            kept += letter;
    }
    return trimmed(textOf(kept));
}

std::string folded(std::string_view text) {
    std::u32string letters = lettersOf(text);
    for (char32_t& letter : letters)
        letter = ucd::to_lowercase(ucd::to_uppercase(letter));
    return textOf(letters);
}

std::string capitalised(std::string_view text) {
    std::u32string letters = lettersOf(text);
    if (!letters.empty())
        letters[0] = ucd::to_uppercase(letters[0]);
    return textOf(letters);
}

} // namespace mortar
