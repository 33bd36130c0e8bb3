#include "libcore/generate/search_words.h"

#include "libcore/base/phrases.h"

#include <numeric>

namespace mortar {

Message countReasons(const Recipe& recipe, const std::vector<Outcome>& rejected) {
    std::vector<int> counts(Outcome::countFor(recipe));
    for (const Outcome outcome : rejected)
        ++counts[outcome.number()];
    std::vector<int> order(counts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&counts](int item) { return counts[item]; });
    Messages parts;
    for (const int number : order)
        if (counts[number] > 0)
            parts.push_back(Message::pattern("%1 %2").with(withSeparators(counts[number]),
                                                           Outcome::numbered(number).id(recipe)));
    return listAll(parts);
}

Message describeFailedSearch(const Recipe& recipe, Seed seed, const Search& search) {
    return Message::tr("No attempt of seed %1 was accepted (%2 tried). Rejected: %3.")
        .with(seed, withSeparators(std::ssize(search.rejected)), countReasons(recipe, search.rejected));
}

} // namespace mortar
