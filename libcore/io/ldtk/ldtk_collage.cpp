#include "libcore/io/ldtk/ldtk_collage.h"

#include "libcore/base/json_printer.h"
#include "libcore/io/files/files.h"
#include "libcore/io/ldtk/foreign_levels.h"
#include "libcore/io/ldtk/native_levels.h"
#include "libcore/model/property_file.h"

namespace mortar {
namespace {

/// Null if no room is from LDtk.
const RoomKit* firstProjectOf(const MapArt& collage) {
    for (const PlacedRoom& placed : collage.rooms)
        if (placed.source->format == KitFormat::Ldtk && placed.source->native)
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

class LdtkCollage {
public:
    explicit LdtkCollage(const ExportRequest& request)
        : map_(request.map), collage_(*map_.collage), base_(firstProjectOf(collage_)), art_(request.path),
          declared_(base_ == nullptr ? LdtkDeclarations(map_.tileSize)
                                     : LdtkDeclarations(map_.tileSize, base_->native->at("defs"),
                                                        base_->native->at("nextUid"))),
          properties_(map_.propertyTypes, declared_, identifierStyleOf(base_)),
          work_{map_, collage_, LdtkIds(map_), declared_, art_, properties_} {}

    std::vector<OutputFile> write() && {
        std::vector<PendingLevel> pendingLevels = convertRooms();
        addOwnFields(pendingLevels);
        Json levels = Json::array();
        for (Json& neighbours : ldtkNeighbours(map_, work_.ids))
            levels.emplace_back(
                levelOf(static_cast<int>(levels.size()), pendingLevels[levels.size()]))["__neighbours"] =
                std::move(neighbours);

        // All is in one file and one world, whatever the source's way.
        Json project = newLdtkProject(map_, work_.ids);
        project.update(base_ == nullptr ? Json::object() : *base_->native);
        project.update({{"iid", work_.ids.of("project")},
                        {"dummyWorldIid", work_.ids.of("world")},
                        {"nextUid", declared_.takeUid()},
                        {"worldLayout", "Free"},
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
        for (int room = 0; room < std::ssize(collage_.rooms); ++room) {
            const RoomKit* source = collage_.rooms[room].source.get();
            if (!isNative.contains(source))
                isNative[source] = source->native && base_ != nullptr &&
                                   source->native->at("defs") == base_->native->at("defs");
            (isNative[source] ? native : foreign).push_back(room);
        }
        std::vector<PendingLevel> pendingLevels(collage_.rooms.size());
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

    /// A game that does not know a level field passes over it, which it may not do with an entity.
    void addOwnFields(std::vector<PendingLevel>& pendingLevels) {
        Json examples{{"mortar_room", 0},
                      {"mortar_name", ""},
                      {"mortar_kind", ""},
                      {"mortar_prefab", ""},
                      {"mortar_depth", 0},
                      {"mortar_gives", ""},
                      {"mortar_tags", ""},
                      {"mortar_doors", Json::array()},
                      {"mortar_objects", Json::array()}};
        Json& declared = declared_.json()["levelFields"];
        for (const Json& field : declared)
            examples.erase(field.at("identifier").get<std::string>());
        for (const Json& field : declared_.fieldDefinitions(examples))
            declared.push_back(field);
        for (std::size_t id = 0; id < pendingLevels.size(); ++id) {
            const MapRoom& room = map_.rooms[id];
            pendingLevels[id].fields.update({{"mortar_name", room.name.empty() ? Json() : Json(room.name)},
                                             {"mortar_kind", room.kind},
                                             {"mortar_objects", Json::array()}});
            properties_.declare(declared, room.own);
            pendingLevels[id].fields.update(properties_.valuesOf(declared, room.own));
            const Json properties = propertiesJson(room.properties);
            for (const auto& property : properties.items())
                pendingLevels[id].fields["mortar_" + property.key()] = property.value();
        }
        for (const MapObject& entity : map_.entities) {
            if (!entity.layer.empty())
                continue;
            Json about = withBox({{"type", entity.type}, {"name", entity.name}},
                                 map_.inPixels(entity.box.moved(-map_.rooms[entity.room].box.origin())));
            about["properties"] = propertiesJson(entity.properties);
            pendingLevels[entity.room].fields["mortar_objects"].push_back(about.dump());
        }
        for (const MapDoor& door : map_.doors) {
            for (const auto& [room, other] : {std::pair(door.from, door.to), std::pair(door.to, door.from)}) {
                const Rect box = map_.rooms[room].box;
                Json about = withBox({{"leads_to", other}},
                                     map_.inPixels(door.box.intersected(box).moved(-box.origin())));
                about.update(propertiesJson(overlaid(door.properties, door.own)));
                pendingLevels[room].fields["mortar_doors"].push_back(about.dump());
            }
        }
    }

    Json levelOf(int room, PendingLevel& pending) {
        const Rect box = map_.inPixels(map_.rooms[room].box);
        Json level = LdtkDeclarations::filledIn("level", pending.level);
        // Godot's importer names a scene after its level, so two exports must not share a name.
        level.update({{"identifier", LdtkDeclarations::identifier(collage_.rooms[room].room->name + ' ' +
                                                                  std::to_string(room) + ' ' + stamp_)},
                      {"iid", work_.ids.ofRoom(room)},
                      {"uid", declared_.takeUid()},
                      {"worldX", box.x},
                      {"worldY", box.y},
                      {"worldDepth", 0},
                      {"pxWid", box.width},
                      {"pxHei", box.height},
                      {"useAutoIdentifier", false},
                      {"externalRelPath", nullptr}});
        const Json own = level.value("fieldInstances", Json::array());
        Json& fields = level["fieldInstances"] =
            LdtkDeclarations::fields(declared_.json()["levelFields"], pending.fields);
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
    const MapArt& collage_;
    const RoomKit* base_;
    ExportedArt art_;
    LdtkDeclarations declared_;
    LdtkProperties properties_;
    LdtkWork work_;
    std::string stamp_ = digestOf(toBytes(map_.identity)).toStdString();
};

} // namespace

std::vector<OutputFile> exportLdtkCollage(const ExportRequest& request) {
    return LdtkCollage(request).write();
}

} // namespace mortar
