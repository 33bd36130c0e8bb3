#include "libui/project/document.h"

#include "libcore/art/looks.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/json/json_rewrite.h"
#include "libcore/io/json/project_loading.h"
#include "libui/project/discard.h"
#include "libui/project/undo_steps.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"

namespace mortar::ui {

Document::Document() : history_(std::size_t{limits::undoMegabytes} << 20U) {
    reset({builtInRecipe()}, {});
}

void Document::reset(Project project, const QString& path) {
    discard(history_.takeAll());
    discard(std::move(project_));
    project_ = std::move(project);
    path_ = path;
    recipePath_.clear();
    dungeonFiles_.clear();
    latestKits_.clear();
    if (project_.art.sheets.empty())
        project_.art.sheets.emplace_back(starterSheet()).name = tr("my tiles").toStdString();
    review();
    emit replaced();
    sheetAnnouncer(0)();
    emit recipeReplaced();
    emit recipeChanged();
    emit lookChanged();
    emit pinsChanged();
    emit pathChanged();
}

void Document::save(const QString& path) {
    waitFor([&] {
        const QByteArray bytes = toBytes(printProject(project_, realFolderOf(path)));
        writeFiles({{path, withCommentsOfFile(path_, bytes)}}, sources({path_}));
    });
    path_ = path;
    history_.setClean();
    emit pathChanged();
}

QStringList Document::sources(const QStringList& except) const {
    QStringList paths = sourcesOf(project_) << path_ << recipePath_;
    paths.removeIf([&except](const QString& path) { return except.contains(path); });
    return paths;
}

void Document::review() {
    reviewedArt_ = {paletteNames(art()), tileSetNames(art())};
    findings_ = reviewRecipe(recipe(), art());
}

void Document::announceArt() {
    if (recipe().namesArt() && reviewedArt_ != std::pair(paletteNames(art()), tileSetNames(art()))) {
        review();
        emit findingsChanged();
    }
    emit artChanged();
}

std::function<void()> Document::sheetAnnouncer(int sheet) {
    return [this, sheet] {
        emit sheetTouched(std::min(sheet, sizeOf(art().sheets) - 1));
        announceArt();
    };
}

void Document::toggle(const QString& description, std::size_t bytes, std::function<void()> swap,
                      std::function<void()> announce) {
    history_.add(description, std::make_shared<Toggle>(bytes, std::move(swap), std::move(announce)));
}

void Document::takeLatestKits() {
    for (Source& source : project_.recipe.sources)
        if (const auto latest = latestKits_.find(source.settings.path);
            latest != latestKits_.end() && latest->second->hash != source.kit().hash)
            source = makeSource(source.settings, latest->second);
    review();
    emit recipeChanged();
}

void Document::refreshRooms(const std::string& path, std::shared_ptr<const RoomKit> kit) {
    latestKits_[path] = std::move(kit);
    takeLatestKits();
    emit roomsRefreshed();
}

void Document::swapRecipe(Recipe recipe, const QString& path, const QString& description,
                          std::function<void()> announce, std::function<void()> swapMore) {
    for (const Source& source : recipe.sources)
        latestKits_[source.settings.path] = source.read->kit;
    toggle(
        description, bytesOf(project_.recipe),
        together(swapping([this]() -> Recipe& { return project_.recipe; }, std::move(recipe)),
                 together(swapping([this]() -> QString& { return recipePath_; }, path), std::move(swapMore))),
        std::move(announce));
}

void Document::changeRecipe(Recipe recipe, const QString& description, const RenamedRole& renamed) {
    swapRecipe(
        std::move(recipe), recipePath_, description,
        [this, changesArt = renamed.from != renamed.to] {
            takeLatestKits();
            if (changesArt)
                announceArt();
        },
        roleRenamer(renamed));
}

void Document::replaceRecipe(Recipe recipe, const QString& path, const QString& description) {
    swapRecipe(std::move(recipe), path, description, [this, isOtherFile = path != recipePath_] {
        emit recipeReplaced();
        takeLatestKits();
        if (isOtherFile)
            emit recipePathChanged();
    });
}

void Document::changeLook(LookChoice look) {
    if (look != project_.look)
        toggle(tr("Choose look"), smallThing,
               swapping([this]() -> LookChoice& { return project_.look; }, std::move(look)),
               [this] { emit lookChanged(); });
}

} // namespace mortar::ui
