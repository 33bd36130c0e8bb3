#include "libcore/base/text/unicode.h"

#include <boost/locale/encoding_utf.hpp>
#include <boost/spirit/home/support/char_encoding/unicode.hpp>

#include <algorithm>

namespace mortar {

// Pools match tags in any letter case, so libmortar needs Unicode's tables. ICU and utf8proc would have to be
// built for each of a game's platforms, and the C library's answers depend on the locale. Boost's character
// classes are headers alone.
using Unicode = boost::spirit::char_encoding::unicode;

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
    letters.erase(std::find_if_not(letters.rbegin(), letters.rend(), Unicode::isspace).base(), letters.end());
    letters.erase(letters.begin(), std::ranges::find_if_not(letters, Unicode::isspace));
    return textOf(letters);
}

std::string printable(std::string_view text) {
    std::u32string kept;
    for (const char32_t letter : lettersOf(text)) {
        if (Unicode::isspace(letter))
            kept += kept.ends_with(U' ') ? U"" : U" ";
        else if (!Unicode::iscntrl(letter) && !Unicode::is_format(letter) &&
                 !Unicode::is_noncharacter_code_point(letter))
            kept += letter;
    }
    return trimmed(textOf(kept));
}

std::string folded(std::string_view text) {
    // Most names are ASCII, and a source's are folded thousands of times.
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        std::string lower(text);
        for (char& letter : lower)
            letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        return lower;
    }
    std::u32string letters = lettersOf(text);
    for (char32_t& letter : letters)
        letter = Unicode::tolower(Unicode::toupper(letter));
    return textOf(letters);
}

std::string capitalised(std::string_view text) {
    std::u32string letters = lettersOf(text);
    if (!letters.empty())
        letters[0] = Unicode::toupper(letters[0]);
    return textOf(letters);
}

} // namespace mortar
