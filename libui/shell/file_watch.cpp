#include "libui/shell/file_watch.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/files/files.h"
#include "libcore/formats/json/project_loading.h"
#include "libcore/formats/palette/palette_file.h"
#include "libcore/formats/png/png.h"
#include "libcore/formats/tiled/tileset_file.h"
#include "libui/shell/dialogs.h"
#include "libui/shell/language.h"

#include <QApplication>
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

} // namespace

FileWatch::FileWatch(Document& document, QWidget* window) : document_(document), window_(window) {
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    connect(&settling_, &QTimer::timeout, this, &FileWatch::look);
    // Many programs save by replacing the file, which only its folder shows.
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, &settling_, qOverload<>(&QTimer::start));
    connect(&document, &Document::replaced, this, [this] {
        recipePath_.clear();
        seen_.clear();
    });
    connect(&document, &Document::artChanged, this, &FileWatch::listSources);
    connect(&document, &Document::pathChanged, this, [this] {
        seen_.erase({Kind::Project, document_.path()});
        listSources();
    });
}

void FileWatch::followRecipe(const QString& path) {
    recipePath_ = path;
    seen_.erase({Kind::Recipe, path});
    listSources();
}

void FileWatch::listSources() {
    std::set<Source> sources{{Kind::Project, document_.path()}, {Kind::Recipe, recipePath_}};
    for (const Sheet& sheet : document_.art().sheets)
        sources.insert({Kind::Sheet, toText(sheet.source)});
    for (const UserPalette& palette : document_.art().palettes)
        sources.insert({Kind::Palette, toText(palette.source)});
    std::erase_if(seen_, [&sources](const auto& entry) { return !sources.contains(entry.first); });
    for (const Source& source : sources) {
        if (source.name.isEmpty() || seen_.contains(source))
            continue;
        const QString path = source.kind == Kind::Sheet && QFileInfo(source.name).isFile()
                                 ? orNothing([&source] { return imageFileOf(source.name); })
                                 : source.name;
        const QByteArray bytes = contentOf(path);
        seen_[source] = {path, bytes, bytes};
        if (QFileInfo(path).isFile())
            watcher_.addPaths({path, QFileInfo(path).absolutePath()});
    }
}

void FileWatch::look() {
    // A dialog may be working on what would be replaced.
    if (QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton) {
        settling_.start();
        return;
    }
    for (auto& entry : seen_) {
        const QByteArray now = contentOf(entry.second.path);
        if (now.isEmpty())
            continue;
        watcher_.addPath(entry.second.path);
        if (now == entry.second.bytes)
            continue;
        entry.second.bytes = now;
        try {
            const Source source = entry.first;
            reload(source, Seen(entry.second), now);
            if (seen_.contains(source))
                seen_[source].readable = now;
        } catch (const Error& error) {
            emit said(phrase(tr("Not reloaded: %1"), error.message()));
        }
        // Reloading changes the list, so the other files get their turn afterwards.
        settling_.start();
        return;
    }
}

bool FileWatch::mayReplace(const QString& path, bool isEdited) {
    if (isEdited &&
        ask(window_,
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

void FileWatch::reload(const Source& source, const Seen& before, const QByteArray& now) {
    const QString& path = before.path;
    const auto readBefore = [&before](const auto& read) {
        return orNothing([&] { return read(before.readable); });
    };
    if (source.kind == Kind::Project) {
        if (OpenedFile file = decodeProject(now, path); mayReplace(path, !document_.history().isClean()))
            document_.reset(std::move(file.project), path);
        else
            document_.history().resetClean();
    } else if (source.kind == Kind::Recipe) {
        const auto read = [&path](const QByteArray& bytes) {
            return decodeProject(bytes, path).project.recipe;
        };
        if (const Recipe recipe = read(now); shouldTake(path, readBefore(read), document_.recipe(), recipe))
            document_.changeRecipe(recipe, tr("Reload recipe"));
    }

    for (int index = 0; source.kind == Kind::Sheet && index < std::ssize(document_.art().sheets); ++index) {
        const auto read = [&path](const QByteArray& bytes) { return decodePng(bytes, path); };
        if (Sheet sheet = document_.art().sheets[index];
            toText(sheet.source) == source.name &&
            shouldTake(path, readBefore(read), sheet.image, read(now))) {
            replaceImage(sheet, read(now));
            document_.changeSheet(index, std::move(sheet), tr("Reload sheet"));
        }
    }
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
