#include "libcore/rooms/prefabs/name_hints.h"

#include "libcore/base/positions.h"
#include "libcore/base/unicode.h"

#include <algorithm>

namespace mortar {

bool mentions(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [letters = folded(name)](std::string_view word) {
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
        if (includes(words, folded(name.substr(start, end - start))))
            return true;
    }
    return false;
}

} // namespace mortar
