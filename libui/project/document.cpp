#include "libui/project/document.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_layers.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/base/limits.h"
#include "libcore/files/files.h"
#include "libcore/formats/art_reloading.h"
#include "libcore/formats/json/json_comments.h"
#include "libcore/formats/json/project_loading.h"
#include "libcore/project/project_file.h"
#include "libcore/project/stored_size.h"
#include "libui/shell/language.h"
#include "libui/shell/waiting.h"

namespace mortar::ui {
namespace {

/// A change that is its own reverse.
class Toggle : public Change {
public:
    Toggle(std::size_t bytes, std::function<void()> swap, std::function<void()> announce)
        : bytes_(bytes), swap_(std::move(swap)), announce_(std::move(announce)) {}

    void make() override {
        swap_();
        announce_();
    }
    void takeBack() override { make(); }
    std::size_t bytes() const override { return bytes_; }

private:
    std::size_t bytes_;
    std::function<void()> swap_;
    std::function<void()> announce_;
};

/// A generous size for a room, a link, or anything else that holds no grid.
constexpr std::size_t smallThing = 256;

std::size_t bytesOf(const Sheet& sheet) {
    return sheet.image.pixels.cells().size_bytes() * (1 + sheet.layers.size()) + smallThing;
}

std::size_t bytesOf(const Recipe& recipe) {
    std::size_t bytes = smallThing * (1 + recipe.rooms.size() + recipe.links.size());
    for (const auto* drawings : {&recipe.own.templates, &recipe.own.patterns})
        for (const auto& drawing : *drawings)
            bytes += drawing.second.tiles.cells().size_bytes();
    return bytes;
}

std::size_t bytesOf(const Pin& pin) {
    return pin.dungeon->map.tiles.cells().size_bytes() + bytesOf(pin.dungeon->recipe);
}

auto rolesOf(Sheet& sheet) {
    return std::tie(sheet.roles, sheet.pieces, sheet.weights);
}

/// `find` is asked each time, since a list's items move as it grows.
template <typename Value, typename Find>
std::function<void()> swapping(const Find& find, Value value) {
    return [find, other = std::move(value)]() mutable { std::swap(find(), other); };
}

/// Puts `item` in the list at `index` or, without one, takes out the item there.
template <typename Item>
std::function<void()> listing(std::vector<Item>& list, std::ptrdiff_t index,
                              std::optional<std::type_identity_t<Item>> item = {}) {
    return [&list, index, held = std::move(item)]() mutable {
        if (held) {
            list.insert(list.begin() + index, std::move(*held));
            held.reset();
        } else {
            held = std::move(list[index]);
            list.erase(list.begin() + index);
        }
    };
}

std::function<void()> together(std::function<void()> one, std::function<void()> other) {
    return [one = std::move(one), other = std::move(other)] {
        one();
        other();
    };
}

/// The same for a sheet and for the tiles of it that a dungeon's file holds. Assembled pieces come last in
/// those, so only a second pass gives both the same order.
Sheet comparableForm(const Sheet& sheet) {
    Sheet compact = withRoleTilesOnly(withRoleTilesOnly(sheet).sheet).sheet;
    compact.source.clear();
    return compact;
}

/// Wherever a project chooses a tile set by name.
void swapTileSetNames(Project& project, const std::string& one, const std::string& other) {
    const auto swapName = [&](std::string& name) { name = name == one ? other : name == other ? one : name; };
    swapName(project.look.tileSet);
    std::for_each(project.recipe.tileSets.begin(), project.recipe.tileSets.end(), swapName);
    for (Pin& pin : project.pins)
        swapName(pin.look.tileSet);
}

} // namespace

class Document::Painting : public Change {
public:
    Painting(Document& document, int sheet, int layer, PixelPatch patch, Palette colours)
        : document_(document), sheet_(sheet), layer_(layer), patch_(std::move(patch)),
          before_(painted().image.palette), after_(std::move(colours)), stroke_(document.stroke_) {}

    bool absorb(const Change& other) override {
        const auto* later = dynamic_cast<const Painting*>(&other);
        if (later == nullptr || later->stroke_ != stroke_ || later->sheet_ != sheet_ ||
            later->layer_ != layer_)
            return false;
        patch_.append(later->patch_);
        after_ = later->after_;
        return true;
    }

    void takeBack() override {
        patch_.revert(painted().pixelsOf(layer_));
        finish(before_);
    }
    void make() override {
        patch_.apply(painted().pixelsOf(layer_));
        finish(after_);
    }
    std::size_t bytes() const override { return patch_.bytes() + smallThing; }

private:
    Sheet& painted() { return document_.project_.art.sheets[sheet_]; }
    void finish(const Palette& colours) {
        Sheet& sheet = painted();
        sheet.image.palette = colours;
        if (!sheet.layers.empty()) {
            Flattener flattener(sheet.layers, colours);
            patch_.forEachRun(
                [&](const Rect& run, Pixel /*pixel*/) { flattener.flatten(sheet.image.pixels, run); });
        }
        document_.sheetAnnouncer(sheet_)();
    }

    Document& document_;
    int sheet_;
    int layer_;
    PixelPatch patch_;
    Palette before_;
    Palette after_;
    int stroke_;
};

Document::Document() : history_(std::size_t{limits::undoMegabytes} << 20U) {
    reset({builtInRecipe()}, {});
}

void Document::reset(Project project, const QString& path) {
    history_.clear();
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
    const bool namesArt = !recipe().palettes.empty() || !recipe().tileSets.empty();
    if (namesArt && reviewedArt_ != std::pair(paletteNames(art()), tileSetNames(art()))) {
        review();
        emit findingsChanged();
    }
    emit artChanged();
}

std::function<void()> Document::sheetAnnouncer(int sheet) {
    return [this, sheet] {
        emit sheetTouched(std::min(sheet, static_cast<int>(art().sheets.size()) - 1));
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
                          std::function<void()> announce) {
    for (const Source& source : recipe.sources)
        latestKits_[source.settings.path] = source.read->kit;
    toggle(description, bytesOf(project_.recipe),
           together(swapping([this]() -> Recipe& { return project_.recipe; }, std::move(recipe)),
                    swapping([this]() -> QString& { return recipePath_; }, path)),
           std::move(announce));
}

void Document::changeRecipe(Recipe recipe, const QString& description) {
    swapRecipe(std::move(recipe), recipePath_, description, [this] { takeLatestKits(); });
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

void Document::addSheet(Sheet sheet) {
    requireRoomIn(project_, storedBytes(sheet));
    const auto index = static_cast<int>(art().sheets.size());
    toggle(tr("Add sheet"), smallThing, listing(project_.art.sheets, index, std::move(sheet)),
           sheetAnnouncer(index));
}

void Document::removeSheet(int sheet) {
    toggle(tr("Remove sheet"), bytesOf(art().sheets[sheet]), listing(project_.art.sheets, sheet),
           sheetAnnouncer(sheet));
}

void Document::changeSheet(int sheet, Sheet changed, const QString& description) {
    const Sheet& old = art().sheets[sheet];
    requireRoomIn(project_, storedBytes(changed) - storedBytes(old));
    if (changed == old)
        return;
    const auto follow = [this, one = old.name, other = changed.name] {
        swapTileSetNames(project_, one, other);
    };
    const auto announce = [this, sheet, isRenamed = old.name != changed.name] {
        sheetAnnouncer(sheet)();
        if (!isRenamed)
            return;
        if (!recipe().tileSets.empty())
            takeLatestKits();
        emit lookChanged();
        emit pinsChanged();
    };
    toggle(description, bytesOf(old),
           together(
               swapping([this, sheet]() -> Sheet& { return project_.art.sheets[sheet]; }, std::move(changed)),
               follow),
           announce);
}

void Document::changeRoles(int sheet, const QString& description, const std::function<void(Sheet&)>& change) {
    Sheet other;
    rolesOf(other) = rolesOf(project_.art.sheets[sheet]);
    change(other);
    if (rolesOf(other) == rolesOf(project_.art.sheets[sheet]))
        return;
    const auto swapRoles = [this, sheet, other]() mutable {
        auto held = rolesOf(other);
        rolesOf(project_.art.sheets[sheet]).swap(held);
    };
    toggle(description, smallThing * (1 + other.roles.size()), swapRoles, sheetAnnouncer(sheet));
}

void Document::changeColours(int sheet, Palette colours, const QString& description) {
    const Sheet& old = art().sheets[sheet];
    if (!old.layers.empty()) {
        // What the layers blend into depends on the colours.
        changeSheet(sheet, waitFor([&] {
                        Sheet changed = old;
                        changed.image.palette = colours;
                        flattenSheet(changed, changed.image.pixels.bounds());
                        return changed;
                    }),
                    description);
    } else if (colours != old.image.palette) {
        toggle(description, smallThing,
               swapping([this, sheet]() -> Palette& { return project_.art.sheets[sheet].image.palette; },
                        std::move(colours)),
               sheetAnnouncer(sheet));
    }
}

void Document::changeLayer(int sheet, int layer, Layer changed, const QString& description) {
    const auto swapLook = [this, sheet, layer, other = std::move(changed)]() mutable {
        Sheet& whole = project_.art.sheets[sheet];
        std::swap(whole.layers[layer], other);
        std::swap(whole.layers[layer].pixels, other.pixels);
        whole.image.pixels = waitFor([&whole] {
            Grid<Pixel> shown(whole.image.pixels.size());
            Flattener(whole.layers, whole.image.palette).flatten(shown, shown.bounds());
            return shown;
        });
    };
    toggle(description, smallThing, swapLook, sheetAnnouncer(sheet));
}

void Document::paint(int sheet, int layer, PixelPatch patch, Palette colours, const QString& description) {
    if (!patch.empty())
        history_.add(description,
                     std::make_shared<Painting>(*this, sheet, layer, std::move(patch), std::move(colours)));
}

void Document::addPalette(UserPalette palette) {
    toggle(tr("Add palette"), smallThing,
           listing(project_.art.palettes, std::ssize(art().palettes), std::move(palette)),
           [this] { announceArt(); });
}

void Document::removePalette(int palette) {
    toggle(tr("Remove palette"), smallThing, listing(project_.art.palettes, palette),
           [this] { announceArt(); });
}

void Document::changePalette(int palette, UserPalette changed) {
    const auto find = [this, palette]() -> UserPalette& { return project_.art.palettes[palette]; };
    toggle(tr("Change palette"), smallThing, swapping(find, std::move(changed)), [this] { announceArt(); });
}

void Document::addPin(Pin pin) {
    requireRoomIn(project_, storedBytes(*pin.dungeon));
    toggle(tr("Pin dungeon"), smallThing, listing(project_.pins, std::ssize(project_.pins), std::move(pin)),
           [this] { emit pinsChanged(); });
}

void Document::removePin(int pin) {
    toggle(tr("Unpin dungeon"), bytesOf(project_.pins[pin]), listing(project_.pins, pin),
           [this] { emit pinsChanged(); });
}

void Document::editDungeon(const Pin& before, std::shared_ptr<const Dungeon> edited,
                           const QString& description) {
    std::vector<Pin>& pins = project_.pins;
    const int found = findPin(pins, before);
    const bool isFirst = found == none;
    const std::ptrdiff_t index = isFirst ? std::ssize(pins) : found;
    const Pin earlier = isFirst ? before : pins[found];
    const Pin after{std::move(edited), earlier.look};
    if (isFirst)
        requireRoomIn(project_, storedBytes(*after.dungeon));
    toggle(description, bytesOf(after),
           isFirst ? listing(pins, index, after)
                   : swapping([&pins, index]() -> Pin& { return pins[index]; }, after),
           [this, isFirst, after, earlier, isMade = false]() mutable {
               isMade = !isMade;
               emit pinsChanged();
               emit dungeonEdited((isMade ? earlier : after).dungeon, isMade ? after : earlier,
                                  isMade || !isFirst);
           });
}

Pin Document::adoptDungeon(Pin pin, const Art& art) {
    requireRoomIn(project_, storedBytes(*pin.dungeon));
    Art merged = waitFor([this] { return project_.art; });
    std::size_t bytes = 0;
    for (Sheet sheet : art.sheets) {
        if (std::any_of(merged.sheets.begin(), merged.sheets.end(),
                        [wanted = comparableForm(sheet)](const Sheet& other) {
                            return comparableForm(other) == wanted;
                        }))
            continue;
        detachExcerpt(sheet);
        pin.look.tileSet = sheet.name = uniqueName(sheet.name, tileSetNames(merged));
        merged.sheets.push_back(std::move(sheet));
    }
    for (UserPalette palette : art.palettes) {
        if (std::any_of(merged.palettes.begin(), merged.palettes.end(), [&palette](const UserPalette& other) {
                return std::tie(other.name, other.colours, other.mapping) ==
                       std::tie(palette.name, palette.colours, palette.mapping);
            }))
            continue;
        pin.look.palette = palette.name = uniqueName(palette.name, paletteNames(merged));
        merged.palettes.push_back(std::move(palette));
    }
    for (const Sheet& sheet : merged.sheets)
        bytes += bytesOf(sheet);
    const auto swapBoth = together(swapping([this]() -> Art& { return project_.art; }, std::move(merged)),
                                   listing(project_.pins, std::ssize(project_.pins), pin));
    toggle(tr("Open dungeon"), bytes, swapBoth, [this] {
        sheetAnnouncer(0)();
        emit pinsChanged();
    });
    return pin;
}

} // namespace mortar::ui
