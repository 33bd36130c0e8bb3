#include "libcore/rules/count_rule.h"

namespace mortar {

int CountRule::measure(const Recipe& /*recipe*/, const Plan& plan) const {
    int count = 0;
    for (const Room& room : plan.rooms) {
        const int chunks = room.box.width * room.box.height;
        if (!room.isFiller) {
            count += of.contains(Content::Plain) ? chunks : 0;
            continue;
        }
        for (int chunk = 0; chunk < std::ssize(room.contents); ++chunk)
            count += chunk < chunks && of.contains(room.contents[chunk]) ? 1 : 0;
    }
    return count;
}

Evidence CountRule::evidence(const Recipe& /*recipe*/, const Plan& plan) const {
    Evidence found;
    for (int id = 0; id < std::ssize(plan.rooms); ++id) {
        const Room& room = plan.rooms[id];
        const std::size_t before = found.chunks.size();
        forEachPoint(room.box, [&](Point chunk) {
            if (of.contains(room.contentAt(chunk)))
                found.chunks.push_back(chunk);
        });
        if (found.chunks.size() > before)
            found.rooms.push_back(id);
    }
    return found;
}

} // namespace mortar
