#include "libcore/rooms/redrawing/redrawing.h"

namespace mortar {
namespace {

/// The IntGrid's value that a tile must get whatever the examples say: the painted one, or the source's
/// first for a kind of ground of which the model has no example.
const Material* valueFor(const RoomChange& change, Point tile, EnumSet<Terrain> inModel) {
    if (const Material* painted = change.paint.valueOr(tile, nullptr))
        return painted;
    const Terrain wanted = change.after[tile];
    const std::vector<Material>& all = change.source.materials;
    const int usual = inModel.contains(wanted) || wanted == Terrain::Safe
                          ? none
                          : positionOf(all, wanted, &Material::terrain);
    return usual == none ? nullptr : &all[usual];
}

void setValues(DrawnRoom& room, const RoomChange& change) {
    EnumSet<Terrain> inModel;
    for (const Terrain terrain : change.model.ground.cells())
        inModel.insert(terrain);
    forEachPoint(change.after.bounds(), [&](Point tile) {
        const Material* material = change.isChanged[tile] == 0 ? nullptr : valueFor(change, tile, inModel);
        if (material == nullptr || material->tileset != none)
            return;
        for (RoomLayer& layer : room.layers)
            if (layer.layer == material->layer)
                layer.values.fill(cellsOnTile(tile, change.kit().tileSize,
                                              change.kit().layers[layer.layer].grid, layer.offset),
                                  static_cast<std::uint16_t>(material->value));
    });
}

} // namespace

DrawnRoom blankRoomLike(const DrawnRoom& model, const RoomKit& kit, Size size) {
    DrawnRoom room{.name = "corridor",
                   .file = model.file,
                   .size = size,
                   .native = model.native,
                   .clipsTiles = model.clipsTiles};
    for (const RoomLayer& layer : model.layers) {
        RoomLayer& blank = room.layers.emplace_back(RoomLayer{.layer = layer.layer,
                                                              .native = layer.native,
                                                              .offset = layer.offset,
                                                              .groupProperties = layer.groupProperties,
                                                              .ruleInputs = layer.ruleInputs});
        // Otherwise all corridors of one model would start with the same variants.
        blank.ruleInputs.seed ^= size.width * limits::prefabSide + size.height;
        const int grid = kit.layers[layer.layer].grid;
        const Size pixels = kit.inPixels(size);
        if (!layer.values.cells().empty())
            blank.values =
                Grid<std::uint16_t>({(pixels.width + grid - 1) / grid, (pixels.height + grid - 1) / grid});
    }
    return room;
}

std::vector<std::set<int>> redraw(DrawnRoom& room, const RoomChange& change) {
    if (change.source.isOfFormat2 && !change.isBlank) {
        restoreFormat2Seals(room, change);
        return redrawObjects(room, change);
    }
    const auto hasRules = [&change](const RoomLayer& layer) {
        return change.kit().layers[layer.layer].rules && layer.ruleInputs.tileset != none;
    };
    std::vector<EnumSet<Terrain>> done;
    for (RoomLayer& layer : room.layers)
        done.push_back(hasRules(layer) || includes(change.doorLayers, layer.layer)
                           ? everyTerrain
                           : redrawByTerrain(layer, sizeOf(done), change));
    redrawByExample(room, change, done);
    setValues(room, change);
    for (RoomLayer& layer : room.layers)
        if (hasRules(layer))
            redrawByRules(room, layer, change);
    return redrawObjects(room, change);
}

} // namespace mortar
