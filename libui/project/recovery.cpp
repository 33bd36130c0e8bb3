#include "libui/project/recovery.h"

#include "libcore/io/files/input_file.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/json/project_loading.h"
#include "libui/shell/user_folders.h"
#include "libui/widgets/dialogs.h"

#include <QDir>
#include <QElapsedTimer>
#include <QUuid>

namespace mortar::ui {
namespace {

constexpr int shortestWaitMs = 1000;

/// The project, and beside it the path that it belongs at and a digest of `known`, which is what the file
/// there held when the window last read or wrote it.
void writeCopy(const QString& stem, const Project& project, const QString& path, const QByteArray& known) {
    writeFiles({{stem + ".path", path.toUtf8()},
                {stem + ".digest", digestOf(known).toUtf8()},
                {stem + ".mortar", toBytes(printProject(project))}});
}

void removeCopy(const QString& stem) {
    for (const char* extension : {".mortar", ".path", ".digest"})
        QFile::remove(stem + extension);
}

/// Empty if the file cannot be read. The copy is worth offering without it.
QByteArray bytesOrNothing(const QString& path) {
    try {
        return readFile(path, limits::projectMegabytes);
    } catch (const InputError&) {
        return {};
    }
}

/// Empty for a project that has never been saved.
QString projectPathOf(const QString& stem) {
    return QString::fromUtf8(bytesOrNothing(stem + ".path"));
}

/// Whether the project's file holds something that the copy did not start from.
bool hasChangedSince(const QString& stem) {
    const QString path = projectPathOf(stem);
    return QFileInfo(path).isFile() && waitFor([&] {
               return digestOf(bytesOrNothing(path)).toUtf8() != bytesOrNothing(stem + ".digest");
           });
}

QString offerOf(const QString& stem, const QDateTime& written) {
    const QString path = projectPathOf(stem);
    const QString time = QLocale().toString(written, QLocale::ShortFormat);
    if (path.isEmpty())
        return phrase(Recovery::tr("Mortar did not close properly. There is unsaved work from %1, on a "
                                   "project that has no file yet."),
                      time);
    const QString offer = phrase(
        Recovery::tr("Mortar did not close properly. There is unsaved work from %1 on %2."), time, path);
    return hasChangedSince(stem)
               ? offer + "\n\n" +
                     Recovery::tr(
                         "That file has changed since. Recovering leaves it as it is, and saving asks first.")
               : offer;
}

} // namespace

QString Recovery::folder() {
    return dataFolder() + "/recovery";
}

Recovery::Recovery(Document& document, FileWatch& watch)
    : document_(document), watch_(watch), stem_(folder() + u'/' + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(stem_ + ".lock"), job_([this](const Message& cause) {
          emit said(phrase(tr("Autosave failed, so save soon. %1"), cause));
      }) {
    timer_.setSingleShot(true);
    timer_.setInterval(shortestWaitMs);
    const auto schedule = [this] {
        if (!timer_.isActive())
            timer_.start();
    };
    connect(&document.history(), &QUndoStack::indexChanged, this, schedule);
    // Queued, since the history is clean for a moment while it forgets old steps.
    connect(
        &document.history(), &QUndoStack::cleanChanged, this,
        [this, schedule] { document_.history().isClean() ? autosave() : schedule(); }, Qt::QueuedConnection);
    connect(&timer_, &QTimer::timeout, this, &Recovery::autosave);
}

Recovery::~Recovery() {
    job_.cancelAndWait();
    removeCopy(stem_);
}

void Recovery::autosave() {
    if (job_.isRunning()) {
        timer_.start();
    } else if (document_.history().isClean()) {
        removeCopy(stem_);
    } else {
        if (!lock_.isLocked() && QDir().mkpath(folder()))
            lock_.tryLock();
        std::vector<std::pair<Size, std::size_t>> sizes;
        for (const Sheet& sheet : document_.art().sheets)
            sizes.emplace_back(sheet.image.pixels.size(), sheet.layers.size());
        // Getting fresh memory takes ten times as long as copying into it, so that is done in the background.
        job_.start([this, sizes](const Job::Channel& channel) {
            const auto copy = std::make_shared<Project>();
            for (const auto& [size, layers] : sizes)
                copy->art.sheets.push_back(
                    {.image = {Grid<Pixel>(size)},
                     .layers = std::vector(layers, Layer{.pixels = Grid<Pixel>(size)})});
            channel.send([this, copy] {
                *copy = document_.project();
                write(copy);
            });
        });
    }
}

void Recovery::write(const std::shared_ptr<const Project>& project) {
    job_.start([this, stem = stem_, project, path = document_.path(),
                known = watch_.knownProject()](const Job::Channel& channel) {
        QElapsedTimer clock;
        clock.start();
        writeCopy(stem, *project, path, known());
        // A large project is copied less often, so that painting stays smooth.
        channel.send([this, wait = std::max(shortestWaitMs, 10 * static_cast<int>(clock.elapsed()))] {
            timer_.setInterval(wait);
        });
    });
}

void Recovery::offer(QWidget* window) {
    for (const QFileInfo& copy : QDir(folder()).entryInfoList({"*.mortar"}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.completeBaseName());
        // A lock is free once its process has gone, and never just for being old.
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        const int answer = ask(window, offerOf(stem, copy.lastModified()),
                               {tr("&Recover"), tr("&Discard"), tr("Ask &Next Time")});
        if (answer == 0 && recover(window, stem))
            return;
        if (answer == 1)
            removeCopy(stem);
    }
}

bool Recovery::recover(QWidget* window, const QString& stem) {
    return reportingErrors(window, [&] {
        const QString path = projectPathOf(stem);
        document_.reset(waitFor([&stem] { return loadProject(stem + ".mortar").project; }), path);
        document_.history().resetClean();
        if (hasChangedSince(stem))
            watch_.forgetProject();
        // The old copy goes only once this window has its own.
        lock_.tryLock();
        waitFor([&, known = watch_.knownProject()] { writeCopy(stem_, document_.project(), path, known()); });
        removeCopy(stem);
        watch_.reloadArt();
    });
}

} // namespace mortar::ui
