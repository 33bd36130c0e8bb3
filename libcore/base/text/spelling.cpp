#include "libcore/base/text/spelling.h"

#include "libcore/base/text/phrases.h"
#include "libcore/base/text/unicode.h"

#include <numeric>

namespace mortar {

namespace {

/// Levenshtein's, with one row of the table at a time.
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

Message suggestInsteadOf(std::string_view word, const Names& known) {
    constexpr std::size_t longestCompared = 64;
    constexpr std::size_t mostListed = 16;
    const auto compared = [](std::string_view text) {
        return lettersOf(folded(startOf(text, longestCompared)));
    };
    std::vector<std::size_t> distances;
    for (const std::string& name : known)
        distances.push_back(editDistance(compared(word), compared(name)));
    const auto least = std::ranges::min_element(distances);
    if (least == distances.end())
        return {};
    const std::string& nearest = known[least - distances.begin()];
    if (2 * *least <= lettersOf(nearest).size() || known.size() > mostListed)
        return Message::tr("Did you mean \"%1\"?").with(nearest);
    return Message::tr("Use %1.").with(listChoices(messagesOf(known)));
}

} // namespace mortar
