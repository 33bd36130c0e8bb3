#include "libcore/recipe/written_items.h"

#include "libcore/model/model_words.h"

namespace mortar {
namespace {

/// The room or link of this number, among the `items` of the recipe and its parts. If there are fewer, it is
/// null, and `number` is reduced by how many there are.
template <typename SomeRecipe, typename Items>
auto* findWritten(SomeRecipe& recipe, Items LevelGraph::*items, int& number) {
    auto* list = &(recipe.*items);
    for (auto part = recipe.parts.begin(); list != nullptr && number >= std::ssize(*list);) {
        number -= sizeOf(*list);
        list = part == recipe.parts.end() ? nullptr : &((part++)->second.*items);
    }
    return list == nullptr ? nullptr : &(*list)[number];
}

template <typename SomeRecipe>
auto& linkNumbered(SomeRecipe& recipe, int link) {
    auto* found = findWritten(recipe, &LevelGraph::links, link);
    return found != nullptr ? *found : recipe.branches[link].link;
}

Message inSection(const Section& section, const Message& name) {
    return section.part.empty() ? name
                                : Message::tr("%1 in %2", "a room and a part").with(name, section.part);
}

} // namespace

std::vector<Section> sectionsOf(const Recipe& recipe) {
    std::vector<Section> sections{{{}, &recipe}};
    for (const auto& [name, part] : recipe.parts) {
        const Section before = sections.back();
        sections.push_back({name, &part, before.firstRoom + sizeOf(before.graph->rooms),
                            before.firstLink + sizeOf(before.graph->links)});
    }
    return sections;
}

Section sectionOf(const Recipe& recipe, const std::string& part) {
    const std::vector<Section> sections = sectionsOf(recipe);
    return sections.at(positionOf(sections, part, &Section::part));
}

Section sectionOfRoom(const Recipe& recipe, int room) {
    const std::vector<Section> sections = sectionsOf(recipe);
    return *std::prev(std::ranges::upper_bound(sections, room, {}, &Section::firstRoom));
}

Section sectionOfLink(const Recipe& recipe, int link) {
    const std::vector<Section> sections = sectionsOf(recipe);
    const Section& last = *std::prev(std::ranges::upper_bound(sections, link, {}, &Section::firstLink));
    return link - last.firstLink < std::ssize(last.graph->links) ? last : Section();
}

int firstBranchLink(const Recipe& recipe) {
    auto links = sizeOf(recipe.links);
    for (const auto& part : recipe.parts)
        links += sizeOf(part.second.links);
    return links;
}

const RoomSpec& writtenRoom(const Recipe& recipe, int room) {
    return *findWritten(recipe, &LevelGraph::rooms, room);
}

RoomSpec& writtenRoom(Recipe& recipe, int room) {
    return *findWritten(recipe, &LevelGraph::rooms, room);
}

const Link& writtenLink(const Recipe& recipe, int link) {
    return linkNumbered(recipe, link);
}

Link& writtenLink(Recipe& recipe, int link) {
    return linkNumbered(recipe, link);
}

Message writtenRoomName(const Recipe& recipe, int room) {
    const Section section = sectionOfRoom(recipe, room);
    const Message name(writtenRoom(recipe, room).name);
    return section.graph->rooms.size() == 1 && name == Message(section.part) ? name
                                                                             : inSection(section, name);
}

Message writtenLinkName(const Recipe& recipe, int link) {
    const Section section = sectionOfLink(recipe, link);
    return section.graph == nullptr ? Message::tr("branch %1").with(link - firstBranchLink(recipe) + 1)
                                    : inSection(section, linkName(*section.graph, link - section.firstLink));
}

void forEachWrittenRoom(Recipe& recipe, const std::function<void(RoomSpec&)>& change) {
    std::ranges::for_each(recipe.rooms, change);
    for (auto& part : recipe.parts)
        std::ranges::for_each(part.second.rooms, change);
}

void forEachWrittenLink(Recipe& recipe, const std::function<void(Link&)>& change) {
    std::ranges::for_each(recipe.links, change);
    for (auto& part : recipe.parts)
        std::ranges::for_each(part.second.links, change);
    for (Branch& branch : recipe.branches)
        change(branch.link);
}

Recipe withEveryPart(const Recipe& recipe) {
    Recipe all = recipe;
    static_cast<Grammar&>(all) = {};
    int mostFillers = 0;
    for (const Branch& branch : recipe.branches)
        mostFillers = std::max(mostFillers, branch.link.mostFillers);
    std::vector<Link> ring;
    for (const auto& [name, part] : recipe.parts) {
        const auto first = sizeOf(all.rooms);
        for (const RoomSpec& room : part.rooms)
            all.rooms.emplace_back(room).name = name + ": " + room.name;
        for (Link link : part.links) {
            link.from += first;
            link.to += first;
            all.links.push_back(std::move(link));
        }
        ring.push_back({first + part.exitSpec(), first + sizeOf(part.rooms), 0, mostFillers});
    }
    if (!ring.empty())
        ring.back().to = sizeOf(recipe.rooms);
    all.links.insert(all.links.end(), ring.begin(), ring.end());
    for (Link& link : all.links) {
        link.via.clear();
        link.chance = 1;
    }
    return all;
}

} // namespace mortar
