#include "libcore/runtime/pack_view.h"

#include "libcore/runtime/status_error.h"

namespace mortar {

PackView::PackView(Pack pack, bool gameKnowsFloors)
    : knowsFloors(gameKnowsFloors), fingerprint(pack.fingerprint()),
      open(std::make_shared<const OpenPack>(std::move(pack))) {
    const Recipe& recipe = open->pack().recipe;
    requireKnowledgeOfFloors(recipe.mayHaveStairs());
    for (const auto& [name, parameter] : recipe.parameters)
        parameters.push_back({sizeof(mortar_parameter), parameter.range.least, parameter.range.most,
                              name.c_str(), store_.text(parameter.textOf(parameter.value)),
                              store_.list(parameter.choices)});
    for (const std::vector<PackedLook>& row : open->pack().looks)
        for (const PackedLook& packed : row)
            looks.push_back({sizeof(mortar_look), packed.sheet, packed.look.tileSet->name.c_str(),
                             packed.look.palette.name.c_str()});
}

void PackView::requireKnowledgeOfFloors(bool hasFloors) const {
    if (hasFloors && !knowsFloors)
        throw StatusError(
            MORTAR_HAS_FLOORS,
            Message::tr("This pack's dungeons have several floors. Open it with mortar_open_with_floors, "
                        "which says that the game can handle floors."));
}

} // namespace mortar
