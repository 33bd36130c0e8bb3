#include "libcore/rooms/prefabs/name_hints.h"

#include "libcore/base/unicode.h"

#include <algorithm>

namespace mortar {

bool mentions(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [letters = folded(name)](std::string_view word) {
        return letters.find(word) != std::string::npos;
    });
}

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words) {
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
        for (end = start; end < name.size() && isCapital(name[end]);)
            ++end;
        while (end < name.size() && isSmall(name[end]))
            ++end;
        if (std::find(words.begin(), words.end(), folded(name.substr(start, end - start))) != words.end())
            return true;
    }
    return false;
}

} // namespace mortar
