#pragma once

#include "libcore/edit/draft.h"
#include "libcore/edit/link_chains.h"

namespace mortar {

/// What is left to lay out around the rooms that are kept, as a recipe for `makePlanner`.
class PartialRecipe {
public:
    /// With `keepsDrawings`, each named prefab room stays the prefab that it is.
    PartialRecipe(const Draft& draft, const RoomSet& kept, bool keepsDrawings);

    /// Why two kept rooms can never be joined; otherwise empty.
    const Message& obstacle() const { return obstacle_; }
    const Recipe& recipe() const { return recipe_; }
    const Layout& kept() const { return kept_; }
    /// In the draft, of one of the rooms that stand.
    int idOf(int kept) const { return keptIds_[kept]; }

    /// Puts a finished layout into a copy of that draft, with its new rooms blank, and gives their ids. Rooms
    /// keep their ids as far as can be. With `keepsContents`, so does a room its contents if it has the same
    /// shape as before.
    RoomSet merge(Draft& draft, const Layout& filled, bool keepsContents) const;

private:
    /// A stretch of one of the whole recipe's links.
    struct Segment {
        int link = none;
        bool isLast = false;
    };

    void addRooms(const Draft& draft, bool keepsDrawings);
    void addLink(const Draft& draft, const LinkChains& chains, int index);
    /// `open` are the stretches of a link that are to be laid out, and `present` the fillers that it has.
    void shareFillers(const Draft& draft, const Link& link, std::span<Link> open, int present,
                      bool hasLastDoor);
    bool isKept(int place) const { return place < std::ssize(keptIds_); }
    std::vector<int> idsFor(const Draft& draft, const Layout& filled) const;

    Recipe recipe_;
    Layout kept_;
    Message obstacle_;
    std::vector<int> keptIds_;
    /// For each of its rooms and links, what it is in the whole recipe.
    std::vector<int> specs_;
    std::vector<Segment> segments_;
    /// The place of each of the draft's rooms among its own, if it is kept; and that of each of the whole
    /// recipe's.
    std::vector<int> placeOfRoom_;
    std::vector<int> placeOfSpec_;
};

} // namespace mortar
