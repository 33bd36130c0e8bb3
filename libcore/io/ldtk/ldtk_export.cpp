
#include "libcore/base/json/json_printer.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/ldtk/foreign_levels.h"
#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/io/ldtk/native_levels.h"
#include "libcore/model/properties/property_file.h"

namespace mortar {
namespace {

/// Null if no room is from LDtk.
const RoomKit* firstProjectOf(const Map& map) {
    for (const MapRoom& placed : map.rooms)
        if (placed.source && placed.source->format == KitFormat::Ldtk && placed.source->native)
            return placed.source.get();
    return nullptr;
}

/// That of `base` or, without one, that of Mortar's own projects.
std::string identifierStyleOf(const RoomKit* base) {
    return base == nullptr ? "Free" : base->native->value("identifierStyle", "Free");
}

/// The entities that their definitions list in the project's table of contents.
Json tableOfContents(const Json& project) {
    Json table = Json::array();
    for (const Json& definition : project["defs"]["entities"]) {
        if (!definition.value("exportToToc", false))
            continue;
        Json& entry = table.emplace_back(Json{{"identifier", definition.at("identifier")},
                                              {"instances", Json::array()},
                                              {"instancesData", Json::array()}});
        const auto add = [&](const Json& level, const Json& layer, const Json& entity) {
            const Json iids{{"worldIid", project["dummyWorldIid"]},
                            {"levelIid", level["iid"]},
                            {"layerIid", layer["iid"]},
                            {"entityIid", entity["iid"]}};
            Json fields = Json::object();
            for (const Json& field : entity["fieldInstances"])
                for (const Json& declared : definition.at("fieldDefs"))
                    if (declared.at("uid") == field.at("defUid") && declared.value("exportToToc", false))
                        fields[field.at("__identifier").get<std::string>()] = field.at("__value");
            entry["instances"].push_back(iids);
            entry["instancesData"].push_back({{"iids", iids},
                                              {"worldX", entity["__worldX"]},
                                              {"worldY", entity["__worldY"]},
                                              {"widPx", entity["width"]},
                                              {"heiPx", entity["height"]},
                                              {"fields", fields}});
        };
        for (const Json& level : project["levels"])
            for (const Json& layer : level["layerInstances"])
                for (const Json& entity : layer["entityInstances"])
                    if (entity.at("defUid") == definition.at("uid"))
                        add(level, layer, entity);
    }
    return table;
}

/// Writes one level for each room. Rooms from LDtk keep their project's definitions, to which only level
/// fields are added; all else is declared beside those.
class LdtkWriter {
public:
    explicit LdtkWriter(const ExportRequest& request)
        : map_(request.map), base_(firstProjectOf(map_)), art_(request),
          declared_(base_ == nullptr ? LdtkDeclarations(map_.kit.tileSize)
                                     : LdtkDeclarations(map_.kit.tileSize, base_->native->at("defs"),
                                                        base_->native->at("nextUid"))),
          properties_(map_.propertyTypes, declared_, identifierStyleOf(base_)), work_{map_, LdtkIds(map_),
                                                                                      declared_, art_,
                                                                                      properties_} {}

    std::vector<OutputFile> write() && {
        // LDtk lists layers from the top down.
        const int entityLayer =
            map_.drawsObjects() ? declared_.addLayer("entities", "Entities", Json::object())["uid"].get<int>()
                                : none;
        std::vector<PendingLevel> pendingLevels = convertRooms();
        if (map_.drawsObjects())
            annotateWithEntities(work_, entityLayer, pendingLevels);
        else
            annotateWithFields(work_, pendingLevels);
        if (map_.floors.size() > 1) {
            // A designer's own layers may not allow the entity.
            const Json layer = entityLayer == none ? declared_.addLayer("stairs", "Entities", Json::object())
                                                   : declared_.json()["layers"][0];
            addStairsEntities(work_, layer["uid"], layer["identifier"], pendingLevels);
        }
        if (!map_.drawsObjects())
            addPictureEntities(work_, pendingLevels, isNative_);

        if (includes(map_.kit.layers, true, &MapLayer::isOverhead)) {
            // The overhead layers, one for each sheet, are the first that have tiles.
            Json& layers = declared_.json()["layers"];
            const auto first =
                std::ranges::find_if(layers, [](const Json& layer) { return layer["__type"] == "Tiles"; });
            const auto sheets = (layers.end() - first) / std::ssize(map_.cells);
            std::rotate(layers.begin(), first, first + sheets);
        }
        Json levels = Json::array();
        for (Json& neighbours : ldtkNeighbours(map_, work_.ids))
            levels.emplace_back(levelOf(sizeOf(levels), pendingLevels[levels.size()]))["__neighbours"] =
                std::move(neighbours);

        // All is in one file and one world, whatever the source's way.
        Json project = newLdtkProject(map_, work_.ids);
        project.update(base_ == nullptr ? Json::object() : *base_->native);
        project.update({{"iid", work_.ids.of("project")},
                        {"dummyWorldIid", work_.ids.of("world")},
                        {"nextUid", declared_.freeUid()},
                        {"worldLayout", map_.screen == Size{1, 1} ? "Free" : "GridVania"},
                        {"externalLevels", false},
                        {"defs", declared_.json()}});
        Json& flags = project["flags"];
        flags.erase(std::remove(flags.begin(), flags.end(), "MultiWorlds"), flags.end());
        project["levels"] = std::move(levels);
        project["toc"] = tableOfContents(project);
        return std::move(art_).finish(toBytes(printJson(project)));
    }

private:
    std::vector<PendingLevel> convertRooms() {
        std::map<const RoomKit*, bool> isNative;
        std::vector<int> native;
        std::vector<int> foreign;
        for (int room = 0; room < std::ssize(map_.rooms); ++room) {
            const RoomKit* source = map_.rooms[room].source.get();
            if (!isNative.contains(source))
                isNative[source] = base_ != nullptr && source != nullptr && source->native &&
                                   source->native->at("defs") == base_->native->at("defs");
            (isNative[source] ? native : foreign).push_back(room);
            isNative_.push_back(isNative[source]);
        }
        std::vector<PendingLevel> pendingLevels(map_.rooms.size());
        if (base_ != nullptr) {
            NativeLevels levels(work_, *base_, native);
            for (const int room : native)
                pendingLevels[room] = levels.convert(room);
        }
        ForeignLevels levels(work_, foreign);
        for (const int room : foreign)
            pendingLevels[room] = levels.convert(room);
        levels.finish();
        return pendingLevels;
    }

    std::string nameOfLevel(int id) const {
        const MapRoom& room = map_.rooms[id];
        return room.source ? room.drawn->name + ' ' + std::to_string(id)
                           : "room " + std::to_string(id) + ' ' + (room.name.empty() ? room.kind : room.name);
    }

    Json levelOf(int room, PendingLevel& pending) {
        const Rect box = map_.inPixels(map_.rooms[room].box);
        Json level = LdtkDeclarations::filledIn("level", pending.level);
        // Godot's importer names a scene after its level, so two exports must not share a name.
        level.update({{"identifier", LdtkDeclarations::identifier(nameOfLevel(room) + ' ' + hash_)},
                      {"iid", work_.ids.ofRoom(room)},
                      {"uid", declared_.takeUid()},
                      {"worldX", box.x},
                      {"worldY", box.y},
                      {"worldDepth", map_.rooms[room].floor},
                      {"pxWid", box.width},
                      {"pxHei", box.height},
                      {"useAutoIdentifier", false},
                      {"externalRelPath", nullptr}});
        const Json own = level.value("fieldInstances", Json::array());
        Json& fields = level["fieldInstances"] = ldtkFields(declared_.json()["levelFields"], pending.fields);
        for (Json& field : fields)
            for (const Json& known : own)
                if (known.at("defUid") == field["defUid"] &&
                    !pending.fields.contains(field["__identifier"].get<std::string>()))
                    field = known;
        Json layers = Json::array();
        for (const Json& definition : declared_.json()["layers"])
            layers.push_back(layerOf(definition, level, room, pending));
        level["layerInstances"] = std::move(layers);
        return level;
    }

    Json layerOf(const Json& definition, const Json& level, int room, PendingLevel& pending) const {
        Json layer = emptyLdtkLayer(definition, level, work_.ids.ofLayer(room, definition.at("identifier")));
        layer["__tilesetDefUid"] = definition.value("tilesetDefUid", Json());
        if (const auto own = pending.layers.find(definition["uid"]); own != pending.layers.end())
            layer.update(own->second);
        if (definition["__type"] == "IntGrid" && !layer["intGridCsv"].is_binary())
            layer["intGridCsv"] = numberRows({layer["__cWid"], layer["__cHei"]}, [](Point) { return 0; });
        for (const Json& tileset : declared_.json()["tilesets"])
            if (tileset.at("uid") == layer["__tilesetDefUid"])
                layer["__tilesetRelPath"] = tileset.at("relPath");
        return layer;
    }

    const Map& map_;

    const RoomKit* base_;
    ExportedArt art_;
    LdtkDeclarations declared_;
    LdtkProperties properties_;
    LdtkWork work_;
    /// For each room, whether it is from the project that the export is based on.
    std::vector<bool> isNative_;
    /// Of the layout and of Mortar's sheet.
    std::string hash_ =
        digestOf(toBytes(map_.identity + (map_.cells.empty() ? "" : art_.copy(*map_.kit.tilesets[0]->image))))
            .toStdString();
};

} // namespace

std::vector<OutputFile> exportLdtk(const ExportRequest& request) {
    return reportingDamage(request.path, [&request] { return LdtkWriter(request).write(); });
}

} // namespace mortar
