#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// Reads the `rooms`, `links` and `keys` of a recipe or of one of its parts, and the links of its branches.
class GraphReader {
public:
    /// The recipe must have its sources and drawings already, and gets the types of new properties. `parts`
    /// gives the names that a `via` may have. A fault in one room or link is added to `faults`, and reading
    /// goes on.
    GraphReader(Recipe& recipe, std::function<Names()> parts, Messages& faults);

    void read(const JsonField& owner, LevelGraph& graph);
    /// All of a link but its ends.
    Link readLinkSettings(const JsonField& field);
    /// The position of the room that a field names, in the graph that was read last.
    int findRoom(const JsonField& field) const;
    /// Whether that graph's rooms were all read to their ends.
    bool hasWholeRooms() const { return wholeRooms_ > 0 && wholeRooms_ == specByName_.size(); }

    /// Runs `readItem` on each, and notes what it throws.
    void readEach(const std::vector<JsonField>& items, const std::function<void(const JsonField&)>& readItem);

private:
    void readRoom(const JsonField& unnamed, LevelGraph& graph);
    void readPool(const JsonField& field, RoomSpec& room);
    std::string readTemplateName(const JsonField& field);
    void readKeys(const JsonField& owner, LevelGraph& graph) const;

    Recipe& recipe_;
    std::function<Names()> parts_;
    Messages& faults_;
    /// Empty until a room names one.
    Names templates_;
    std::map<std::string, int> specByName_;
    std::size_t wholeRooms_ = 0;
};

/// The keys that a link has besides `from` and `to`.
std::vector<std::string_view> linkKeysWith(std::initializer_list<std::string_view> more);
/// "[least, most]"
Range readRange(const JsonField& field, int least, int most);
/// Throws InputError if the owner has one of these keys, which are for chunk rooms, and the recipe has
/// sources.
void refuseWithSources(const Recipe& recipe, const JsonField& owner,
                       const std::vector<std::string_view>& keys);

/// Adds `keys`, if there are any, and then `rooms` and `links`.
void addGraph(Json& owner, const LevelGraph& graph);
void addLinkSettings(Json& owner, const Link& link);

CorridorSpec readCorridorSpec(const JsonField& field, const Recipe& recipe);
Json corridorSpecJson(const CorridorSpec& spec);

} // namespace mortar
