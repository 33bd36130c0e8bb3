#include "libui/project/file_watch.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/files/files.h"
#include "libcore/formats/image_file.h"
#include "libcore/formats/json/project_loading.h"
#include "libcore/formats/palette/palette_file.h"
#include "libcore/formats/rooms/source_loading.h"
#include "libcore/formats/tiled/tileset_file.h"
#include "libui/shell/language.h"
#include "libui/shell/waiting.h"
#include "libui/widgets/dialogs.h"

#include <QFileInfo>

namespace mortar::ui {
namespace {

/// What `read` gives or, if it throws an Error, an empty value.
template <typename Read>
auto orNothing(const Read& read) -> decltype(read()) {
    try {
        return read();
    } catch (const Error&) {
        return {};
    }
}

/// Empty while the file is missing or cannot be read.
QByteArray contentOf(const QString& path) {
    return QFileInfo(path).isFile() ? orNothing([&path] { return readFile(path, limits::projectMegabytes); })
                                    : QByteArray();
}

OpenedFile decodeWithRooms(const QByteArray& bytes, const QString& path) {
    return waitFor([&] {
        OpenedFile file = decodeProject(bytes, path);
        readSources(file.project.recipe);
        return file;
    });
}

/// What a sheet's source holds. Of an image alone, the rest is as in `known`.
Sheet sheetIn(const QByteArrayList& content, Sheet known) {
    const QString path = toText(known.source);
    if (!isTilesetFile(path)) {
        LayeredImage file = decodeLayers(content.value(0), path);
        replaceImage(known, std::move(file.image), std::move(file.layers));
        return known;
    }
    const TiledTileset set = parseTileset(content.value(0), path);
    TilesetFile file = sheetOfTileset(set, decodeImage(content.value(1), set.imagePath), path);
    // The user has been asked which terrain is the walls.
    const std::string wall(traitsOf(Tile::Wall).name);
    if (!file.wallChoices.empty() && known.roles.contains(wall))
        file.sheet.roles[wall] = known.roles[wall];
    return std::move(file.sheet);
}

} // namespace

FileWatch::FileWatch(Document& document, QWidget* window) : document_(document), window_(window) {
    connect(&watcher_, &SettledWatcher::settled, this, &FileWatch::look);
    connect(&document, &Document::replaced, this, [this] { seen_.clear(); });
    connect(&document, &Document::artChanged, this, &FileWatch::listSources);
    connect(&document, &Document::sheetSaved, this, &FileWatch::noteSavedSheet);
    connect(&document, &Document::recipePathChanged, this, [this] {
        seen_.erase({Kind::Recipe, document_.recipePath()});
        listSources();
    });
    connect(&document, &Document::pathChanged, this, [this] {
        seen_.erase({Kind::Project, document_.path()});
        listSources();
    });
}

FileWatch::State FileWatch::projectFile() const {
    const QByteArray now = contentOf(document_.path());
    const auto seen = seen_.find({Kind::Project, document_.path()});
    return now.isEmpty()                                                  ? State::Gone
           : seen != seen_.end() && seen->second.readable == Content{now} ? State::Same
                                                                          : State::Changed;
}

FileWatch::Content FileWatch::readAndWatch(const QString& path) {
    QStringList paths{path};
    if (const QString image =
            isTilesetFile(path) ? orNothing([&path] { return imageFileOf(path); }) : QString();
        !image.isEmpty())
        paths.push_back(image);
    Content content;
    for (const QString& file : paths) {
        if (QFileInfo(file).isFile())
            watcher_.addPaths({file, QFileInfo(file).absolutePath()});
        content.push_back(contentOf(file));
    }
    return content.contains(QByteArray()) ? Content() : content;
}

void FileWatch::listSources() {
    std::set<Source> sources{{Kind::Project, document_.path()}, {Kind::Recipe, document_.recipePath()}};
    for (const Sheet& sheet : document_.art().sheets)
        sources.insert({Kind::Sheet, toText(sheet.source)});
    for (const UserPalette& palette : document_.art().palettes)
        sources.insert({Kind::Palette, toText(palette.source)});
    std::erase_if(seen_, [&sources](const auto& entry) { return !sources.contains(entry.first); });
    for (const Source& source : sources) {
        if (source.name.isEmpty() || seen_.contains(source))
            continue;
        const Content content = readAndWatch(source.name);
        seen_[source] = {content, content};
    }
}

/// What is written differs from the sheet, by its layers and its assembled pieces, but is no news.
void FileWatch::noteSavedSheet(const QString& source, const QByteArray& image) {
    if (const Content now = readAndWatch(source); now.contains(image))
        seen_[{Kind::Sheet, source}] = {now, now};
}

void FileWatch::look() {
    for (auto& entry : seen_) {
        const Content now = readAndWatch(entry.first.name);
        if (now.isEmpty() || now == entry.second.bytes)
            continue;
        entry.second.bytes = now;
        try {
            const Source source = entry.first;
            reload(source, Content(entry.second.readable), now);
            if (seen_.contains(source))
                seen_[source].readable = now;
        } catch (const Error& error) {
            emit said(phrase(tr("Not reloaded: %1"), error.message()));
        }
        // Reloading changes the list, so the other files get their turn afterwards.
        watcher_.lookAgain();
        return;
    }
}

bool FileWatch::mayReplace(const QString& path, bool isEdited) {
    if (isEdited &&
        askWarily(
            window_,
            phrase(tr("Another program has changed %1, and there are edits here too. Which do you want?"),
                   path),
            {tr("&Load the File"), tr("&Keep My Edits")}) != 0)
        return false;
    emit said(phrase(tr("Reloaded %1"), path));
    return true;
}

template <typename Value>
bool FileWatch::shouldTake(const QString& path, const Value& before, const Value& here, const Value& onDisk) {
    return onDisk != here && onDisk != before && mayReplace(path, here != before);
}

/// Pixels and roles are merged apart, so that painting here and a new type in Tiled are no conflict.
void FileWatch::reloadSheet(int index, const Content& before, const Content& now) {
    const auto sheets = waitFor([&, &known = document_.art().sheets[index]] {
        return std::pair(orNothing([&] { return sheetIn(before, known); }), sheetIn(now, known));
    });
    const auto cutOf = [](const Sheet& sheet) { return std::tie(sheet.layout, sheet.roles, sheet.weights); };
    const auto paintOf = [](const Sheet& sheet) { return std::tie(sheet.image, sheet.layers); };
    const Sheet& old = sheets.first;
    const Sheet& onDisk = sheets.second;
    Sheet sheet = waitFor([&] { return document_.art().sheets[index]; });
    const bool isPaintedHere = waitFor([&] { return paintOf(sheet) != paintOf(old); });
    const bool hasNewImage =
        waitFor([&] { return paintOf(onDisk) != paintOf(old) && paintOf(onDisk) != paintOf(sheet); });
    const bool hasNewCut =
        isTilesetFile(toText(sheet.source)) && cutOf(onDisk) != cutOf(old) && cutOf(onDisk) != cutOf(sheet);
    if ((!hasNewImage && !hasNewCut) ||
        !mayReplace(toText(sheet.source),
                    (hasNewImage && isPaintedHere) || (hasNewCut && cutOf(sheet) != cutOf(old))))
        return;
    if (hasNewCut)
        std::tie(sheet.layout, sheet.roles, sheet.weights) = cutOf(onDisk);
    waitFor(
        [&, &painted = hasNewImage ? onDisk : sheet] { replaceImage(sheet, painted.image, painted.layers); });
    document_.changeSheet(index, std::move(sheet), tr("Reload sheet"));
}

void FileWatch::reload(const Source& source, const Content& before, const Content& content) {
    const QString& path = source.name;
    const QByteArray& now = content[0];
    const auto readBefore = [&before](const auto& read) {
        return orNothing([&] { return read(before.value(0)); });
    };
    if (source.kind == Kind::Project) {
        if (OpenedFile file = decodeWithRooms(now, path); mayReplace(path, !document_.history().isClean()))
            document_.reset(std::move(file.project), path);
        else
            document_.history().resetClean();
    } else if (source.kind == Kind::Recipe) {
        const auto read = [&path](const QByteArray& bytes) {
            return decodeWithRooms(bytes, path).project.recipe;
        };
        if (const Recipe recipe = read(now); shouldTake(path, readBefore(read), document_.recipe(), recipe))
            document_.changeRecipe(recipe, tr("Reload recipe"));
    }
    for (int index = 0; source.kind == Kind::Sheet && index < std::ssize(document_.art().sheets); ++index)
        if (toText(document_.art().sheets[index].source) == path)
            reloadSheet(index, before, content);
    for (int index = 0; source.kind == Kind::Palette && index < std::ssize(document_.art().palettes);
         ++index) {
        const auto read = [&path](const QByteArray& bytes) { return parsePalette(bytes, path).colours; };
        if (UserPalette palette = document_.art().palettes[index];
            toText(palette.source) == source.name &&
            shouldTake(path, readBefore(read), palette.colours, read(now))) {
            const Palette old = std::exchange(palette.colours, read(now));
            if (old.size() != palette.colours.size())
                palette.mapping = mapOntoRamps(palette.colours, modelLook().palette.colours);
            document_.changePalette(index, std::move(palette));
        }
    }
}

} // namespace mortar::ui
