#include "libui/project/file_watch.h"

#include "libcore/io/files/input_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/rooms/source_loading.h"
#include "libcore/io/tiled/tileset_file.h"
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

SourceChange changeWith(bool isEdited) {
    return isEdited ? SourceChange::InBoth : SourceChange::InFile;
}

} // namespace

FileWatch::FileWatch(Document& document, QWidget* window) : document_(document), window_(window) {
    connect(&watcher_, &SettledWatcher::settled, this, &FileWatch::look);
    connect(&document, &Document::replaced, this, [this] { seen_.clear(); });
    connect(&document, &Document::artChanged, this, &FileWatch::listSources);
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
    return now.isEmpty() ? State::Gone : now == knownProject() ? State::Same : State::Changed;
}

QByteArray FileWatch::knownProject() const {
    const auto seen = seen_.find({Kind::Project, document_.path()});
    return seen == seen_.end() ? QByteArray() : seen->second.readable.value(0);
}

void FileWatch::forgetProject() {
    if (const auto seen = seen_.find({Kind::Project, document_.path()}); seen != seen_.end())
        seen->second.readable.clear();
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

void FileWatch::attempt(const std::function<void()>& reload) {
    try {
        reload();
    } catch (const Error& error) {
        emit said(phrase(tr("Not reloaded: %1"), error.message()));
    }
}

void FileWatch::reloadArt() {
    for (int index = 0; index < std::ssize(document_.art().sheets); ++index)
        attempt([this, index] { reloadSheet(index); });
    for (int index = 0; index < std::ssize(document_.art().palettes); ++index)
        attempt([this, index] { reloadPalette(index); });
}

void FileWatch::look() {
    for (auto& entry : seen_) {
        const Content now = readAndWatch(entry.first.name);
        if (now.isEmpty() || now == entry.second.bytes)
            continue;
        entry.second.bytes = now;
        attempt([this, &now, source = entry.first, before = entry.second.readable] {
            reload(source, before, now);
            if (seen_.contains(source))
                seen_[source].readable = now;
        });
        // Reloading changes the list, so the other files get their turn afterwards.
        watcher_.lookAgain();
        return;
    }
}

bool FileWatch::mayReplace(const QString& path, SourceChange change) {
    const QString question =
        change == SourceChange::InBoth
            ? tr("Another program has changed %1, and there are edits here too. Which do you want?")
            : tr("%1 has changed since this project was saved, and the project's copy of it may have edits. "
                 "Which do you want?");
    if (change != SourceChange::InFile &&
        askWarily(window_, phrase(question, path), {tr("&Load the File"), tr("&Keep My Edits")}) != 0) {
        // The choice is lost unless the project is saved.
        document_.history().resetClean();
        return false;
    }
    emit said(phrase(tr("Reloaded %1"), path));
    return true;
}

void FileWatch::reloadSheet(int index) {
    const Sheet& sheet = document_.art().sheets[index];
    if (!canReload(sheet))
        return;
    Reloaded<Sheet> result = waitFor(
        [&sheet, saved = QFileInfo(document_.path()).lastModified()] { return reloaded(sheet, saved); });
    if (result.change != SourceChange::None && mayReplace(toText(sheet.source), result.change))
        document_.changeSheet(index, std::move(result.item), tr("Reload sheet"));
    else
        document_.noteDigests(index, result.item.digests);
}

void FileWatch::reloadPalette(int index) {
    const UserPalette& palette = document_.art().palettes[index];
    if (!canReload(palette))
        return;
    Reloaded<UserPalette> result = reloaded(palette, QFileInfo(document_.path()).lastModified());
    if (result.change != SourceChange::None && mayReplace(toText(palette.source), result.change))
        document_.changePalette(index, std::move(result.item));
    else
        document_.noteDigest(index, result.item.digest);
}

void FileWatch::reloadRecipe(const QString& path, const QByteArray& before, const QByteArray& now) {
    const auto read = [&path](const QByteArray& bytes) {
        return decodeWithRooms(bytes, path).project.recipe;
    };
    const Recipe onDisk = read(now);
    const Recipe old = orNothing([&] { return read(before); });
    if (onDisk != document_.recipe() && onDisk != old &&
        mayReplace(path, changeWith(document_.recipe() != old)))
        document_.changeRecipe(onDisk, tr("Reload recipe"));
}

void FileWatch::reload(const Source& source, const Content& before, const Content& content) {
    const QString& path = source.name;
    if (source.kind == Kind::Project) {
        if (OpenedFile file = decodeWithRooms(content[0], path);
            mayReplace(path, changeWith(!document_.history().isClean()))) {
            document_.reset(std::move(file.project), path);
            reloadArt();
        }
    } else if (source.kind == Kind::Recipe) {
        reloadRecipe(path, before.value(0), content[0]);
    }
    for (int index = 0; source.kind == Kind::Sheet && index < std::ssize(document_.art().sheets); ++index)
        if (toText(document_.art().sheets[index].source) == path)
            reloadSheet(index);
    for (int index = 0; source.kind == Kind::Palette && index < std::ssize(document_.art().palettes); ++index)
        if (toText(document_.art().palettes[index].source) == path)
            reloadPalette(index);
}

} // namespace mortar::ui
