// Lays bricks and ashlar in horizontal courses on a torus. Each course is cut at even or random places, and a
// cut is drawn again if it lies under a joint of the course above. Every other course starts at the tile's
// edge, so that no joint runs down that edge.

#include "libcore/image/stonework/stone_map.h"

namespace mortar {
namespace {

using Cuts = std::vector<int>;

/// Where each of about `length / piece` even pieces starts.
Cuts evenCuts(int length, int piece) {
    const int count = std::max(1, (length + piece / 2) / piece);
    Cuts cuts(count);
    for (int index = 0; index < count; ++index)
        cuts[index] = index * length / count;
    return cuts;
}

class CourseLayer {
public:
    CourseLayer(Size size, const FillSettings& settings, Random shared, Random own)
        : size_(size), settings_(settings),
          joint_(std::min(settings.buffer, std::min({settings.minSize, size.height, size.width}) / 3)),
          shared_(shared), own_(own) {}

    std::vector<Rect> lay() && {
        Cuts tops =
            settings_.bond == Bond::Mixed ? unevenCourses() : evenCuts(size_.height, settings_.minSize);
        tops.push_back(size_.height);
        for (std::size_t course = 0; course + 1 < tops.size(); ++course) {
            const bool startsAtEdge = course % 2 == 1;
            above_ = settings_.bond == Bond::Brick ? brickCuts(startsAtEdge) : ashlarCuts(startsAtEdge);
            for (std::size_t index = 0; index < above_.size(); ++index) {
                const int end = index + 1 < above_.size() ? above_[index + 1] : above_[0] + size_.width;
                add({above_[index], tops[course], end - above_[index], tops[course + 1] - tops[course]});
            }
        }
        return std::move(stones_);
    }

private:
    /// Low and high by turns.
    Cuts unevenCourses() {
        const int low = settings_.minSize;
        Cuts tops{0};
        for (bool isHigh = true;; isHigh = !isHigh) {
            const int next = tops.back() + (isHigh ? shared_.between(low * 3 / 2, low * 7 / 4)
                                                   : low + shared_.below(low / 4 + 1));
            if (size_.height - next < low * 3 / 4)
                return tops.size() > 1 ? tops : Cuts{0, size_.height * 5 / 8};
            tops.push_back(next);
        }
    }

    Cuts brickCuts(bool startsAtEdge) const {
        Cuts cuts = evenCuts(size_.width, settings_.maxSize);
        for (int& cut : cuts)
            cut += startsAtEdge ? 0 : size_.width / sizeOf(cuts) / 2;
        return cuts;
    }

    bool isUnderJoint(int x) const {
        const auto next = std::ranges::lower_bound(above_, x - 1);
        return next != above_.end() && *next <= x + 1;
    }

    int drawCut(int least, int most) {
        constexpr int tries = 4;
        int cut = own_.between(least, most);
        for (int turn = 1; turn < tries && isUnderJoint(cut); ++turn)
            cut = own_.between(least, most);
        return cut;
    }

    Cuts ashlarCuts(bool startsAtEdge) {
        // Of a stone that crosses the edge, each tile holds at least this.
        const int stub = std::min(stoneReach + joint_ + 1, size_.width / 2);
        const int longest = settings_.maxSize;
        const int shortest = std::max(stub, longest / 2);
        const int tail = startsAtEdge ? shortest : stub;
        const int longestTail = startsAtEdge ? longest : std::max(stub, longest * 2 / 3);
        Cuts cuts{startsAtEdge ? 0 : drawCut(stub, std::min(longestTail, size_.width - stub))};
        while (size_.width - cuts.back() > longestTail + 1 && size_.width - cuts.back() >= shortest + tail)
            cuts.push_back(drawCut(cuts.back() + shortest,
                                   std::min(cuts.back() + std::max(shortest, longest), size_.width - tail)));
        return cuts;
    }

    void add(const Rect& cell) {
        const bool mayBeTwo = settings_.bond == Bond::Mixed &&
                              cell.height >= std::max(settings_.minSize * 3 / 2, 2 * (joint_ + 3)) &&
                              cell.x > stoneReach && cell.right() < size_.width - stoneReach;
        const int upper = mayBeTwo && own_.below(3) == 0 ? cell.height / 2 : cell.height;
        stones_.push_back({cell.x, cell.y, cell.width - joint_, upper - joint_});
        if (upper < cell.height)
            stones_.push_back({cell.x, cell.y + upper, cell.width - joint_, cell.height - upper - joint_});
    }

    Size size_;
    const FillSettings& settings_;
    int joint_;
    Random shared_;
    Random own_;
    Cuts above_;
    std::vector<Rect> stones_;
};

} // namespace

std::vector<Rect> layCourses(Size size, const FillSettings& settings, Random shared, Random own) {
    return CourseLayer(size, settings, shared, own).lay();
}

StoneMap mapOfCourses(Size size, std::span<const Rect> stones) {
    StoneMap map(size, joint);
    StoneId id = 0;
    for (const Rect& stone : stones) {
        map.fill(stone, ++id);
        map.fill(stone.moved({-size.width, 0}), id);
    }
    return map;
}

} // namespace mortar
