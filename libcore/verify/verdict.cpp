#include "libcore/verify/verdict.h"

namespace mortar {

void Verdict::reject(Outcome reason) {
    violations.insert(std::ranges::upper_bound(violations, reason), reason);
}

void Verdict::reject(Flaw flaw) {
    if (flaw.sentences.empty())
        return;
    for (Flaw& known : flaws) {
        if (known.outcome == flaw.outcome) {
            known.sentences.insert(known.sentences.end(), flaw.sentences.begin(), flaw.sentences.end());
            known.rooms.insert(known.rooms.end(), flaw.rooms.begin(), flaw.rooms.end());
            known.tiles.insert(known.tiles.end(), flaw.tiles.begin(), flaw.tiles.end());
            return;
        }
    }
    reject(flaw.outcome);
    flaws.push_back(std::move(flaw));
}

const Flaw* Verdict::flawOf(Outcome reason) const {
    const auto found = std::ranges::find(flaws, reason, &Flaw::outcome);
    return found == flaws.end() ? nullptr : &*found;
}

Message explainFlaw(const Flaw& flaw) {
    constexpr std::size_t mostSaid = 4;
    Messages said = flaw.sentences;
    if (said.size() > mostSaid) {
        said.resize(mostSaid - 1);
        said.push_back(Message::tr("There {is one more|are %n more} like this.", nullptr,
                                   static_cast<int>(flaw.sentences.size() - said.size())));
    }
    if (!flaw.advice.empty())
        said.push_back(flaw.advice);
    return joined(said, " ");
}

} // namespace mortar
