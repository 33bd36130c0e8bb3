#include "libcore/io/rooms/source_loading.h"

#include "libcore/base/text/phrases.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/text.h"
#include "libcore/io/ldtk/ldtk_reader.h"
#include "libcore/io/tiled/maps/tiled_library.h"
#include "libcore/rooms/sources/guessing.h"
#include "libcore/rooms/sources/kit_names.h"

#include <QDir>
#include <QDirIterator>

namespace mortar {
namespace {

/// The LDtk projects in a folder, and below it if asked, without the editor's backups.
QStringList ldtkProjectsIn(const QString& folder, QDirIterator::IteratorFlags flags) {
    QStringList projects;
    for (QDirIterator found(folder, {"*.ldtk"}, QDir::Files, flags); found.hasNext();)
        if (const QString path = found.next();
            !QDir(folder).relativeFilePath(path).contains("backup", Qt::CaseInsensitive))
            projects << path;
    projects.sort();
    return projects;
}

/// A folder is read as Tiled's, unless it has one LDtk project at its top and no map there, or has no map at
/// all.
RoomKit readRooms(const std::string& path, SourceFiles& files) {
    const QString source = toText(path);
    if (!QFileInfo(source).isDir())
        return extensionOf(source) == "ldtk" ? readLdtkRooms(path, files) : readTiledRooms(path, files);
    QStringList projects = ldtkProjectsIn(source, {});
    if (projects.size() != 1 || !QDir(source).entryList({"*.tmx", "*.tmj"}, QDir::Files).isEmpty()) {
        RoomKit kit = readTiledRooms(path, files);
        projects = kit.rooms.empty() && kit.leftOut.empty()
                       ? ldtkProjectsIn(source, QDirIterator::Subdirectories)
                       : QStringList();
        if (projects.isEmpty())
            return kit;
    }
    if (projects.size() > 1)
        throw InputError(Message::tr("it has several LDtk projects. Choose one of %1.")
                             .with(listSome(messagesOf(projects.replaceInStrings(source + u'/', QString()))))
                             .at({path}));
    return readLdtkRooms(projects[0].toStdString(), files);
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
        kit = readRooms(path, files);
        kit.linkProperties = findLinkProperties(kit);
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
