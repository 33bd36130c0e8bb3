#include "libcore/layout/backtrack/backjumping.h"

#include <algorithm>

namespace mortar {

bool Backjumping::list(std::span<const int> roots, std::size_t most) {
    for (const int run : listed_)
        isListed_[run] = false;
    listed_.clear();
    const auto add = [this](int run) {
        if (!isListed_[run] && (run == 0 || stands_(run)))
            isListed_[listed_.emplace_back(run)] = true;
    };
    if (keepsFirst_ && !roots.empty() && roots[0] == 0)
        return false;
    std::for_each(roots.begin(), roots.end(), add);
    for (std::size_t head = 0; head < listed_.size() && listed_.size() <= most; ++head)
        for (const int next : runs_[listed_[head]].dependents)
            add(next);
    return listed_.size() <= most;
}

const std::vector<int>& Backjumping::sorted() {
    std::sort(listed_.begin(), listed_.end(), std::greater());
    return listed_;
}

const std::vector<int>& Backjumping::without(std::span<const int> roots) {
    list(roots, runs_.size());
    return sorted();
}

const std::vector<int>& Backjumping::wayFor(int run, int blocker, Random& random) {
    const int reach = random.below(countFailure(run));
    const std::size_t most = (3 + reach * reach) / 2;
    if (reach < 2 && !runs_[run].closes)
        return without({});
    if (blocker != none && blocker != run && random.coin() && list({&blocker, 1}, most))
        return sorted();
    int root = runs_[run].closes && random.coin() ? runs_[run].goal : runs_[run].parent;
    for (int climbed = 0; climbed < reach / 5 && root != 0 && list({&runs_[root].parent, 1}, most); ++climbed)
        root = runs_[root].parent;
    return without({&root, 1});
}

} // namespace mortar
