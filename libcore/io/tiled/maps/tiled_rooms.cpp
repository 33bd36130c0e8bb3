
#include "libcore/base/limits.h"
#include "libcore/base/text/paths.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/tiled/maps/tiled_library.h"
#include "libcore/model/map/oriented_room.h"
#include "libcore/model/properties/property_file.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <deque>

namespace mortar {
namespace {

/// A map's file, and the folders by which it was reached from the source.
struct FoundMap {
    std::string file;
    Names folders;
};

class MapFinder {
public:
    explicit MapFinder(SourceFiles& files) : files_(files) {}

    /// Of a map that has been saved in several formats, the .tmx is taken.
    std::vector<FoundMap> find(const QString& folder) && {
        // Links come last, so that a folder that is also reached without one keeps its own name.
        for (waiting_.push_back({folder.toStdString()}); !waiting_.empty(); waiting_.pop_front())
            search(toText(waiting_.front().file), waiting_.front().folders);
        std::vector<FoundMap> all;
        for (const auto& map : maps_)
            all.push_back(map.second);
        return all;
    }

private:
    void search(const QString& path, const Names& way) {
        constexpr int mostEntries = 50'000;
        // The paths in a map start where it really lies.
        const QDir folder(QFileInfo(path).isSymLink() ? QFileInfo(path).canonicalFilePath() : path);
        if (!seen_.insert(folder.canonicalPath()).second)
            return;
        files_.note(folder.path().toStdString());
        for (const QFileInfo& entry :
             folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            if (++entries_ > mostEntries)
                throw SourceTooLarge(
                    Message::tr("there are more than %1 files here. Give the folder of the rooms alone.")
                        .with(mostEntries)
                        .at({folder.path().toStdString()}));
            const QString file = entry.filePath();
            if (entry.isDir()) {
                Names inner = way;
                inner.push_back(entry.fileName().toStdString());
                if (!entry.isSymLink())
                    search(file, inner);
                // A link to a folder above would take in all that lies beside the source.
                else if (!(folder.canonicalPath() + u'/').startsWith(entry.canonicalFilePath() + u'/'))
                    waiting_.push_back({file.toStdString(), inner});
            } else if (extensionOf(file) == "tmx" || extensionOf(file) == "tmj" || isTiledJsonMap(file)) {
                FoundMap& known = maps_[(toTexts(way) << entry.completeBaseName()).join(u'/')];
                known = {std::max(known.file, file.toStdString()), way};
            }
        }
    }

    SourceFiles& files_;
    /// By their ways from the source, without the extension.
    std::map<QString, FoundMap> maps_;
    std::deque<FoundMap> waiting_;
    std::set<QString> seen_;
    int entries_ = 0;
};

std::vector<FoundMap> mapsOfWorld(const JsonField& world, const std::string& path) {
    std::set<std::string> maps;
    for (const JsonField& map : world.itemsOf("maps"))
        maps.insert(pathIn(path, map["fileName"].text()));
    for (const JsonField& pattern : world.itemsOf("patterns", limits::rules)) {
        const QRegularExpression expression(toText(pattern["regexp"].text()));
        if (!expression.isValid())
            pattern["regexp"].fail(Message(expression.errorString()));
        for (const QString& name : QDir(toText(folderOf(path))).entryList(QDir::Files).filter(expression))
            maps.insert(pathIn(path, name.toStdString()));
    }
    std::vector<FoundMap> all;
    for (const std::string& file : maps) {
        QStringList folders =
            toText(folderOf(relativeTo(file, folderOf(path)))).split(u'/', Qt::SkipEmptyParts);
        folders.removeAll("..");
        all.push_back({file, toNames(folders)});
    }
    return all;
}

void keepCommonestTileSize(std::vector<RoomKit>& parts, RoomKit& kit) {
    std::map<int, int> counts;
    for (const RoomKit& part : parts)
        if (++counts[part.tileSize] > counts[kit.tileSize])
            kit.tileSize = part.tileSize;
    for (const RoomKit& part : parts)
        if (part.tileSize != kit.tileSize)
            kit.leftOut.push_back(
                Message::tr("its tiles are %1 pixels wide, and those of the other rooms are %2.")
                    .with(part.tileSize, kit.tileSize)
                    .at({part.rooms[0].file}));
    std::erase_if(parts, [&kit](const RoomKit& part) { return part.tileSize != kit.tileSize; });
}

/// A room is called after its file, and after its folders too if it shares that name.
void gather(std::vector<RoomKit> parts, const std::string& folder, RoomKit& kit) {
    std::vector<const RoomKit*> all;
    std::map<std::string, int> namesakes;
    for (const RoomKit& part : parts)
        ++namesakes[stemOf(toText(all.emplace_back(&part)->rooms[0].file))];
    const std::vector<KitPlaces> places = mergeKits(all, kit);
    std::set<std::string> taken;
    Messages odd;
    for (RoomKit& part : parts) {
        DrawnRoom& room = part.rooms[0];
        places[kit.rooms.size()].move(room);
        const std::string stem = stemOf(toText(room.file));
        room.name = uniqueName(
            namesakes[stem] > 1 ? (toTexts(room.folders) << toText(stem)).join(u'/').toStdString() : stem,
            {});
        if (taken.contains(room.name))
            room.name = uniqueName(room.name, {taken.begin(), taken.end()});
        taken.insert(room.name);
        if (places[kit.rooms.size()].looksDifferent)
            odd.emplace_back(room.name);
        kit.rooms.push_back(std::move(room));
    }
    if (!odd.empty())
        kit.notes.push_back(describeOddLayers(odd).at({folder}));
}

} // namespace

bool isTiledJsonMap(const QString& path) {
    if (extensionOf(path) != "json" || !QFileInfo(path).isFile() ||
        QFileInfo(path).size() > limits::jsonMegabytes << 20)
        return false;
    // By its words, so that a map with a fault in it still counts, and is named.
    QFile file(path);
    const QString text = file.open(QIODevice::ReadOnly) ? decodeText(file.readAll()) : QString();
    return text.contains(R"("tilewidth")") && text.contains(R"("layers")") && !text.contains(R"("mortar-)");
}

RoomKit readTiledRooms(const std::string& path, SourceFiles& files) {
    const QString source = toText(path);
    const bool isFolder = QFileInfo(source).isDir();
    const std::string folder = isFolder ? path : folderOf(path);
    TiledLibrary library(folder, files);
    std::vector<FoundMap> maps{{path}};
    if (isFolder)
        maps = MapFinder(files).find(source);
    else if (extensionOf(source) == "world")
        maps = mapsOfWorld(library.load(path), path);
    files.spend(SourceFiles::Budget::Rooms, std::ssize(maps));

    RoomKit kit;
    std::vector<RoomKit> parts;
    for (const auto& [file, folders] : maps) {
        try {
            RoomKit part = readTiledMap(library.load(file), file, library, files);
            part.rooms[0].folders = folders;
            if (const Json properties = propertiesJson(part.rooms[0].properties);
                properties.contains("recipe") && properties.contains("seed") &&
                properties.contains("attempt") && file != path)
                kit.leftOut.push_back(Message::tr("it is a dungeon that Mortar has exported.").at({file}));
            else
                parts.push_back(std::move(part));
        } catch (const SourceTooLarge&) {
            throw;
        } catch (const InputError& error) {
            if (file == path)
                throw;
            kit.leftOut.push_back(error.message());
        }
    }
    keepCommonestTileSize(parts, kit);
    gather(std::move(parts), folder, kit);
    kit.directions = findDirections(kit, library.types.enums);
    return kit;
}

} // namespace mortar
