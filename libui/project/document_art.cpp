// A document's changes to its sheets and palettes.

#include "libcore/art/sheet_edits.h"
#include "libcore/serialize/stored_size.h"
#include "libui/project/document.h"
#include "libui/project/undo_steps.h"
#include "libui/shell/job.h"

namespace mortar::ui {

namespace {

auto rolesOf(Sheet& sheet) {
    return std::tie(sheet.roles, sheet.pieces, sheet.weights, sheet.blocks, sheet.animations,
                    sheet.wallsJoinOutside);
}

/// Wherever a project chooses a tile set by name.
void swapTileSetNames(Project& project, const std::string& one, const std::string& other) {
    const auto swapName = [&](std::string& name) { name = name == one ? other : name == other ? one : name; };
    swapName(project.look.tileSet);
    std::ranges::for_each(project.recipe.tileSets, swapName);
    for (auto& floor : project.recipe.floors)
        std::ranges::for_each(floor.second.tileSets, swapName);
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

void Document::addSheet(Sheet sheet) {
    requireRoomIn(project_, storedBytes(sheet));
    const auto index = sizeOf(art().sheets);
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
        if (recipe().namesArt())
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

std::function<void()> Document::roleRenamer(const RenamedRole& renamed) {
    std::map<int, Sheet> others;
    for (int index = 0; index < std::ssize(art().sheets) && renamed.from != renamed.to; ++index) {
        Sheet& other = others[index];
        rolesOf(other) = rolesOf(project_.art.sheets[index]);
        other.copyRole(renamed.from, renamed.to);
        // A pinned dungeon has its own copy of the recipe, with the old name.
        if (project_.pins.empty())
            other.dropRole(renamed.from);
    }
    return [this, others]() mutable {
        for (auto& [index, other] : others) {
            auto held = rolesOf(other);
            rolesOf(project_.art.sheets[index]).swap(held);
        }
    };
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

} // namespace mortar::ui
