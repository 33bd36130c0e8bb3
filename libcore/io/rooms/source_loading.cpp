#include "libcore/io/rooms/source_loading.h"

#include "libcore/io/files/file_names.h"
#include "libcore/io/files/text.h"
#include "libcore/io/ldtk/ldtk_reader.h"
#include "libcore/io/tiled/maps/tiled_library.h"
#include "libcore/rooms/prefabs/guessing.h"

#include <QDir>

namespace mortar {
namespace {

/// The file itself, or the one project in a folder that has no maps; otherwise empty.
QString ldtkProjectAt(const QString& path) {
    if (!QFileInfo(path).isDir())
        return extensionOf(path) == "ldtk" ? path : QString();
    const QDir folder(path);
    const QStringList projects = folder.entryList({"*.ldtk"}, QDir::Files);
    return projects.size() == 1 && folder.entryList({"*.tmx", "*.tmj"}, QDir::Files).isEmpty()
               ? folder.filePath(projects[0])
               : QString();
}

} // namespace

QStringList sourceExtensions() {
    return {"ldtk", "tmx", "tmj", "world"};
}

bool isRoomSource(const QString& path) {
    return QFileInfo(path).isDir() || sourceExtensions().contains(extensionOf(path)) || isTiledJsonMap(path);
}

std::shared_ptr<const RoomKit> readKit(const std::string& path) {
    SourceFiles files(path);
    files.note(path);
    RoomKit kit;
    try {
        const QString project = ldtkProjectAt(toText(path));
        kit = project.isEmpty() ? readTiledRooms(path, files) : readLdtkRooms(project.toStdString(), files);
        if (kit.rooms.empty() && kit.leftOut.empty())
            kit.failure =
                Message::tr(
                    "there is no room in it. Give an LDtk project, or Tiled maps or their folder or world.")
                    .at({path});
    } catch (const InputError& error) {
        kit.failure = error.message();
    }
    files.sign(kit);
    return std::make_shared<const RoomKit>(std::move(kit));
}

void readSources(Recipe& recipe) {
    std::map<std::string, std::shared_ptr<const RoomKit>> kits;
    for (Source& source : recipe.sources) {
        auto& kit = kits[source.settings.path];
        kit = kit ? kit : readKit(source.settings.path);
        source = makeSource(source.settings, kit);
    }
}

std::vector<Source> guessSources(const QStringList& paths) {
    if (paths.size() > limits::sources)
        throw InputError(Message::tr("There are %1 sources, and the limit is %2. Give their folder instead.")
                             .with(paths.size(), limits::sources));
    std::vector<Source> sources;
    Messages failures;
    for (const QString& given : paths) {
        const std::string path = realPathOf(QDir::cleanPath(QFileInfo(given).absoluteFilePath()));
        const std::shared_ptr<const RoomKit> kit = readKit(path);
        if (!kit->failure.empty() || kit->rooms.empty())
            failures.push_back(kit->failure.empty() ? joined(kit->leftOut, "\n") : kit->failure);
        else if (!sources.empty() && kit->tileSize != sources[0].kit().tileSize)
            failures.push_back(
                Message::tr("its tiles are %1 pixels wide, and those of the other rooms are %2.")
                    .with(kit->tileSize, sources[0].kit().tileSize)
                    .at({path}));
        else
            sources.push_back(makeSource(guessSettings(path, *kit), kit));
    }
    if (sources.empty())
        throw InputError(joined(failures, "\n"));
    if (!failures.empty()) {
        RoomKit first = sources[0].kit();
        first.leftOut.insert(first.leftOut.end(), failures.begin(), failures.end());
        sources[0] = makeSource(sources[0].settings, std::make_shared<const RoomKit>(std::move(first)));
    }
    return sources;
}

QStringList sourceFilesOf(const Recipe& recipe) {
    QStringList paths;
    for (const Source& source : recipe.sources) {
        // A stored dungeon's kit has not been read from its files, but still knows some.
        const RoomKit& kit = source.kit();
        paths << toTexts(kit.files) << toText(source.settings.path) << toText(kit.file);
        for (const DrawnRoom& room : kit.rooms)
            paths << toText(room.file);
        for (const auto& tileset : kit.tilesets)
            paths << toText(tileset->file) << toText(tileset->image ? tileset->image->file : std::string());
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace mortar
