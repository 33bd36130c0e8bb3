#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {
namespace {

/// Limits the width or the height of the box around the layout, in its cells.
class ExtentRule : public RuleType {
public:
    ExtentRule(Description description, int Rect::*length, Message inChunks, Message inTiles)
        : RuleType(std::move(description)), length_(length), inChunks_(std::move(inChunks)),
          inTiles_(std::move(inTiles)) {}

    int measure(const Trial& trial, Evidence* evidence) const override {
        const Layout& layout = trial.layout;
        const Rect all = layout.bounds();
        if (evidence != nullptr) {
            const bool isAcross = length_ == &Rect::width;
            const Rect last = isAcross ? Rect{all.right() - 1, all.y, 1, all.height}
                                       : Rect{all.x, all.bottom() - 1, all.width, 1};
            const auto roomOver = [&layout](const Rect& edge) {
                return positionOf(layout.rooms, true,
                                  [&](const Room& room) { return layout.boxOnFloor(room).overlaps(edge); });
            };
            *evidence = {.rooms = {roomOver(Rect::at(all.origin(), last.size())), roomOver(last)},
                         .marks = marks::Ruler{isAcross}};
        }
        return all.*length_;
    }

    Message nameMeasure(const Rule& /*rule*/, const Recipe& recipe) const override {
        return recipe.traits().isOnGrid ? inChunks_ : inTiles_;
    }

    std::optional<Possible> bound(const Trial& smallest, const Trial& largest) const override {
        if (!smallest.recipe.traits().isOnGrid)
            return std::nullopt;
        int endToEnd = 0;
        for (const Room& room : largest.layout.rooms)
            endToEnd += room.isFiller ? 2 : room.box.*length_;
        return Possible{measure(smallest, nullptr), endToEnd};
    }

private:
    int Rect::*length_;
    Message inChunks_;
    Message inTiles_;
};

} // namespace

const RuleType& widthRule() {
    static const ExtentRule type(
        {.keyword = "width", .title = Message::tr("Overall width"), .remedy = Remedy::Box}, &Rect::width,
        Message::tr("chunks from left to right"), Message::tr("tiles from left to right"));
    return type;
}

const RuleType& heightRule() {
    static const ExtentRule type(
        {.keyword = "height", .title = Message::tr("Overall height"), .remedy = Remedy::Box}, &Rect::height,
        Message::tr("chunks from top to bottom"), Message::tr("tiles from top to bottom"));
    return type;
}

} // namespace mortar
