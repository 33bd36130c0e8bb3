#include "libui/project/file_watch.h"

#include "libcore/io/files/input_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/rooms/source_loading.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libui/project/discard.h"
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

FileWatch::FileWatch(Document& document, QWidget* window)
    : document_(document), window_(window),
      reading_([this](const Message& failure) { emit said(phrase(tr("Not reloaded: %1"), failure)); }) {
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
    return waitFor([path = document_.path(), known = knownProject()] {
        const QByteArray now = contentOf(path);
        return now.isEmpty() ? State::Gone : now == known() ? State::Same : State::Changed;
    });
}

std::function<QByteArray()> FileWatch::knownProject() const {
    const auto seen = seen_.find({Kind::Project, document_.path()});
    return [readable = seen == seen_.end() ? std::shared_future<Reading>() : seen->second.readable] {
        return readable.valid() ? readable.get().content.value(0) : QByteArray();
    };
}

void FileWatch::forgetProject() {
    if (const auto seen = seen_.find({Kind::Project, document_.path()}); seen != seen_.end())
        seen->second.readable = {};
}

FileWatch::Reading FileWatch::read(const QString& path) {
    Reading reading{{path}};
    if (const QString image =
            isTilesetFile(path) ? orNothing([&path] { return imageFileOf(path); }) : QString();
        !image.isEmpty())
        reading.paths.push_back(image);
    for (const QString& file : reading.paths)
        reading.content.push_back(contentOf(file));
    if (reading.content.contains(QByteArray()))
        reading.content.clear();
    return reading;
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
        const std::shared_future<Reading> first = std::async(std::launch::async, read, source.name);
        // A change before this reading would go unnoticed, so a small file is waited for.
        first.wait_for(std::chrono::milliseconds(10));
        seen_[source] = {first, first, ++readings_};
        watcher_.lookAgain();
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
    reading_.start([this, seen = seen_](const Job::Channel& channel) {
        for (const auto& [source, before] : seen) {
            const std::shared_future<Reading> now = std::async(std::launch::deferred, read, source.name);
            QStringList watched;
            for (const QString& file : now.get().paths)
                if (QFileInfo(file).isFile())
                    watched << file << QFileInfo(file).absolutePath();
            if (!watched.isEmpty())
                channel.send([this, watched] {
                    // A file that was not watched until now may have changed since it was read.
                    if (watcher_.addPaths(watched).size() < watched.size())
                        watcher_.lookAgain();
                });
            if (now.get().content.isEmpty() || now.get().content == before.latest.get().content)
                continue;
            channel.send([this, changed = source, now, number = before.number] {
                // Mortar may have saved or opened the file itself meanwhile.
                if (seen_.contains(changed) && seen_[changed].number == number &&
                    !SettledWatcher::isUserBusy())
                    takeChange(changed, now);
                // Reloading changes the list, so the other files get their turn afterwards.
                watcher_.lookAgain();
            });
            return;
        }
    });
}

void FileWatch::takeChange(const Source& source, const std::shared_future<Reading>& now) {
    seen_[source].latest = now;
    attempt([&, before = seen_[source].readable] {
        reload(source, before.valid() ? before.get().content : Content(), now.get().content);
        if (seen_.contains(source))
            seen_[source].readable = now;
    });
}

bool FileWatch::offer(const QString& path, SourceChange change, const std::function<void()>& replace) {
    const QString question = change == SourceChange::InBoth
                                 ? tr("Another program has changed %1, and you have edited it here too. "
                                      "Which version do you want?")
                                 : tr("%1 has changed since this project was saved, and the project's copy "
                                      "of it may have edits. Which version do you want?");
    if (change != SourceChange::InFile &&
        askWarily(window_, phrase(question, path), {tr("&Load the File"), tr("&Keep My Edits")}) != 0) {
        // The choice is lost unless the project is saved.
        document_.history().resetClean();
        return false;
    }
    // Any change clears the status bar, so this is said afterwards.
    const QString news = phrase(tr("Reloaded %1"), path);
    replace();
    emit said(news);
    return true;
}

void FileWatch::reloadSheet(int index) {
    const Sheet& sheet = document_.art().sheets[index];
    if (!canReload(sheet))
        return;
    Reloaded<Sheet> result = waitFor(
        [&sheet, saved = QFileInfo(document_.path()).lastModified()] { return reloaded(sheet, saved); });
    if (result.change == SourceChange::None || !offer(toText(sheet.source), result.change, [&] {
            document_.changeSheet(index, std::move(result.item), tr("Reload sheet"));
        }))
        document_.noteDigests(index, result.item.digests);
    discard(std::move(result));
}

void FileWatch::reloadPalette(int index) {
    const UserPalette& palette = document_.art().palettes[index];
    if (!canReload(palette))
        return;
    Reloaded<UserPalette> result = waitFor(
        [&palette, saved = QFileInfo(document_.path()).lastModified()] { return reloaded(palette, saved); });
    if (result.change == SourceChange::None || !offer(toText(palette.source), result.change, [&] {
            document_.changePalette(index, std::move(result.item));
        }))
        document_.noteDigest(index, result.item.digest);
}

void FileWatch::reloadRecipe(const QString& path, const QByteArray& before, const QByteArray& now) {
    const auto decode = [&path](const QByteArray& bytes) {
        return decodeWithRooms(bytes, path).project.recipe;
    };
    const Recipe onDisk = decode(now);
    const Recipe old = orNothing([&] { return decode(before); });
    if (onDisk != document_.recipe() && onDisk != old)
        offer(path, changeWith(document_.recipe() != old),
              [&] { document_.changeRecipe(onDisk, tr("Reload recipe")); });
}

void FileWatch::reload(const Source& source, const Content& before, const Content& content) {
    const QString& path = source.name;
    if (source.kind == Kind::Project) {
        OpenedFile file = decodeWithRooms(content[0], path);
        if (offer(path, changeWith(!document_.history().isClean()),
                  [&] { document_.reset(std::move(file.project), path); }))
            reloadArt();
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
