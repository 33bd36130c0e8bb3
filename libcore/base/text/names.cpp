#include "libcore/base/text/names.h"

#include "libcore/base/limits.h"
#include "libcore/base/positions.h"
#include "libcore/base/text/unicode.h"

namespace mortar {

Message faultOfName(std::string_view name) {
    const std::u32string letters = lettersOf(name);
    if (trimmed(name).empty() || letters.size() > limits::nameLength)
        return Message::tr("a name must have 1 to %1 characters.").with(limits::nameLength);
    // XML, and so a Tiled map, has no way to hold these.
    if (std::ranges::any_of(
            letters, [](char32_t letter) { return letter < U' ' || letter == 0xfffe || letter == 0xffff; }))
        return Message::tr("a name cannot hold control characters, such as a tab or a line break.");
    return {};
}

Message nameIsTaken(std::string_view name) {
    return Message::tr("the name \"%1\" is already in use.").with(name);
}

int findName(const Names& names, std::string_view wanted) {
    const auto found = std::ranges::find_if(
        names, [alike = folded(wanted)](const std::string& name) { return folded(name) == alike; });
    return found == names.end() ? none : static_cast<int>(found - names.begin());
}

std::string uniqueName(std::string_view wanted, const Names& taken) {
    std::string stem = startOf(printable(wanted), limits::nameLength / 2);
    if (stem.empty())
        stem = "unnamed";
    std::string name = stem;
    for (int number = 2; findName(taken, name) != none; ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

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
