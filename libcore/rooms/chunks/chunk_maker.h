#pragma once

#include "libcore/rooms/room_settings.h"

namespace mortar {

/// Makes rooms from chunks: boxes on a grid with a socket on each chunk's edge. A named room is drawn from a
/// template, and a filler from a pattern and its features.
class ChunkMaker : public RoomMaker {
public:
    static constexpr RoomTraits chunkTraits{.isOnGrid = true, .clearsWays = true};

    explicit ChunkMaker(const RoomSettings& given)
        : RoomMaker(chunkTraits, given.chunk, given.own.tiles), settings(given) {}

    TemplateSet templatesFor(const LayoutProblem& problem, const Layout& kept) const override;
    int mostDoorsOf(const RoomSpec& spec) const override;
    std::vector<Socket> socketsOf(const LevelGraph& graph, const Room& room) const override;
    Grid<std::uint8_t> cellsForStairsIn(const Room& room) const override;
    const std::string& drawingOf(const LevelGraph& graph, const Room& room) const override;
    void chooseFeatures(Layout& layout, Random random) const override;
    void choosePatterns(Layout& layout, Random random) const override;
    void chooseStairsTiles(Layout& layout, Random furnishing) const override;
    void chooseMissingPatterns(Layout& layout, Random random) const override;
    std::vector<RoomContents> furnish(const Layout& layout, Random random,
                                      const FurnishingTask& task) const override;
    const ObjectType* objectType(const std::string& name) const override;
    void changeDoorways(const Room& room, TileMap& tiles, const Doorways& before,
                        const Doorways& after) const override;
    std::vector<Alternative> alternativesFor(const LayoutProblem& problem, const Layout& layout,
                                             int room) const override;

    bool isNatural(const LevelGraph& graph, const Room& room) const override;

    const RoomSettings settings;

private:
    void chooseMissingShapes(Layout& layout, const Random& patterns) const;
};

} // namespace mortar
