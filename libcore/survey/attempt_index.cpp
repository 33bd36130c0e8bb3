#include "libcore/survey/attempt_index.h"

namespace mortar {
namespace {

constexpr int blocksInBatch = 16;

} // namespace

AttemptIndex::AttemptIndex(Recipe recipe, Seed seed, Outcome outcome)
    : recipe_(std::move(recipe)), seed_(seed), outcome_(outcome),
      blockSize_(std::max(1, attemptsInBatch(recipe_) / blocksInBatch)) {}

void AttemptIndex::extend(int attempts) {
    AttemptRunner runner(recipe_, seed_);
    for (int block = 0; block < blocksInBatch && searched_ < attempts; ++block) {
        int found = matches();
        for (const int end = std::min(attempts, searched_ + blockSize_); searched_ < end; ++searched_)
            found += runner.run(searched_) == outcome_ ? 1 : 0;
        matchesBefore_.push_back(found);
    }
}

int AttemptIndex::numberOf(int match) const {
    const auto block = std::upper_bound(matchesBefore_.begin(), matchesBefore_.end(), match) - 1;
    AttemptRunner runner(recipe_, seed_);
    int number = static_cast<int>(block - matchesBefore_.begin()) * blockSize_;
    for (int skipped = match - *block; runner.run(number) != outcome_ || skipped-- > 0;)
        ++number;
    return number;
}

} // namespace mortar
