#include "libcore/base/names.h"

#include "libcore/base/limits.h"
#include "libcore/base/phrases.h"
#include "libcore/base/unicode.h"

#include <numeric>

namespace mortar {
namespace {

std::size_t editDistance(const std::u32string& one, const std::u32string& other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char32_t letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at <= other.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

Message faultOfName(std::string_view name) {
    const std::u32string letters = lettersOf(name);
    if (trimmed(name).empty() || letters.size() > limits::nameLength)
        return Message::tr("a name must have 1 to %1 characters.").with(limits::nameLength);
    // XML, and so a Tiled map, has no way to hold these.
    if (std::any_of(letters.begin(), letters.end(),
                    [](char32_t letter) { return letter < U' ' || letter == 0xfffe || letter == 0xffff; }))
        return Message::tr("a name cannot hold control characters, such as a tab or a line break.");
    return {};
}

Message nameIsTaken(std::string_view name) {
    return Message::tr("the name \"%1\" is already in use.").with(name);
}

int findName(const Names& names, std::string_view wanted) {
    const auto found =
        std::find_if(names.begin(), names.end(),
                     [alike = folded(wanted)](const std::string& name) { return folded(name) == alike; });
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

Message suggestInsteadOf(std::string_view word, const Names& known) {
    constexpr std::size_t longestCompared = 64;
    constexpr std::size_t mostListed = 16;
    const auto compared = [](std::string_view text) {
        return lettersOf(folded(startOf(text, longestCompared)));
    };
    std::vector<std::size_t> distances;
    for (const std::string& name : known)
        distances.push_back(editDistance(compared(word), compared(name)));
    const auto least = std::min_element(distances.begin(), distances.end());
    if (least == distances.end())
        return {};
    const std::string& nearest = known[least - distances.begin()];
    if (2 * *least <= lettersOf(nearest).size() || known.size() > mostListed)
        return Message::tr("Did you mean \"%1\"?").with(nearest);
    return Message::tr("Use %1.").with(listChoices(messagesOf(known)));
}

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
