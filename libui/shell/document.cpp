#include "libui/shell/document.h"

#include "libcore/io/files.h"
#include "libcore/io/looks.h"
#include "libcore/io/project_file.h"
#include "libcore/io/text.h"

namespace mortar::ui {
namespace {

/// A change that is its own reverse.
class ToggleCommand : public QUndoCommand {
public:
    ToggleCommand(const QString& text, std::function<void()> toggle, std::function<void()> announce)
        : QUndoCommand(text), toggle_(std::move(toggle)), announce_(std::move(announce)) {}

    void undo() override { redo(); }
    void redo() override {
        toggle_();
        announce_();
    }

private:
    std::function<void()> toggle_;
    std::function<void()> announce_;
};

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

} // namespace

class Document::PaintCommand : public QUndoCommand {
public:
    PaintCommand(Document& document, int sheet, PixelPatch patch, Palette colours, const QString& text)
        : QUndoCommand(text), document_(document), sheet_(sheet), patch_(std::move(patch)),
          before_(image().palette), after_(std::move(colours)), stroke_(document.stroke_) {}

    int id() const override { return stroke_; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = static_cast<const PaintCommand&>(*other);
        if (later.sheet_ != sheet_)
            return false;
        patch_.append(later.patch_);
        after_ = later.after_;
        return true;
    }
    void undo() override {
        patch_.revert(image().pixels);
        finish(before_);
    }
    void redo() override {
        patch_.apply(image().pixels);
        finish(after_);
    }

private:
    Image& image() { return document_.project_.art.sheets[sheet_].image; }
    void finish(const Palette& colours) {
        image().palette = colours;
        document_.sheetAnnouncer(sheet_)();
    }

    Document& document_;
    int sheet_;
    PixelPatch patch_;
    Palette before_;
    Palette after_;
    int stroke_;
};

Document::Document() {
    reset(loadProject(defaultRecipe).project, {});
}

void Document::reset(Project project, const QString& path) {
    history_.clear();
    project_ = std::move(project);
    path_ = path;
    if (project_.art.sheets.empty())
        project_.art.sheets.push_back(blankSheet(tr("my tiles").toStdString(), 16, {8, 4}));
    emit replaced();
    sheetAnnouncer(0)();
    emit recipeChanged();
    emit pinsChanged();
    emit pathChanged();
}

void Document::save(const QString& path) {
    writeFiles({{path, printProject(project_)}});
    path_ = path;
    history_.setClean();
    emit pathChanged();
}

std::function<void()> Document::announcer(void (Document::*signal)()) {
    return [this, signal] { emit(this->*signal)(); };
}

std::function<void()> Document::sheetAnnouncer(int sheet) {
    return [this, sheet] {
        emit sheetTouched(std::min(sheet, static_cast<int>(art().sheets.size()) - 1));
        emit artChanged();
    };
}

void Document::changeRecipe(Recipe recipe, const QString& description) {
    history_.push(new ToggleCommand(
        description, swapping([this]() -> Recipe& { return project_.recipe; }, std::move(recipe)),
        announcer(&Document::recipeChanged)));
}

void Document::addSheet(Sheet sheet) {
    const auto index = static_cast<int>(art().sheets.size());
    history_.push(new ToggleCommand(tr("Add sheet"), listing(project_.art.sheets, index, std::move(sheet)),
                                    sheetAnnouncer(index)));
}

void Document::removeSheet(int sheet) {
    history_.push(
        new ToggleCommand(tr("Remove sheet"), listing(project_.art.sheets, sheet), sheetAnnouncer(sheet)));
}

template <typename Value>
void Document::changeInSheet(int sheet, const std::function<Value&(Sheet&)>& part, Value value,
                             const QString& description) {
    const auto find = [this, sheet, part]() -> Value& { return part(project_.art.sheets[sheet]); };
    if (find() != value)
        history_.push(
            new ToggleCommand(description, swapping(find, std::move(value)), sheetAnnouncer(sheet)));
}

void Document::changeSheet(int sheet, Sheet changed, const QString& description) {
    changeInSheet<Sheet>(sheet, std::identity(), std::move(changed), description);
}

void Document::changeRoles(int sheet, Roles roles, const QString& description) {
    changeInSheet<Roles>(sheet, &Sheet::roles, std::move(roles), description);
}

void Document::changeColours(int sheet, Palette colours, const QString& description) {
    changeInSheet<Palette>(
        sheet, [](Sheet& whole) -> Palette& { return whole.image.palette; }, std::move(colours), description);
}

void Document::paint(int sheet, PixelPatch patch, Palette colours, const QString& description) {
    if (!patch.empty())
        history_.push(new PaintCommand(*this, sheet, std::move(patch), std::move(colours), description));
}

void Document::addPalette(UserPalette palette) {
    history_.push(new ToggleCommand(
        tr("Add palette"), listing(project_.art.palettes, std::ssize(art().palettes), std::move(palette)),
        announcer(&Document::artChanged)));
}

void Document::removePalette(int palette) {
    history_.push(new ToggleCommand(tr("Remove palette"), listing(project_.art.palettes, palette),
                                    announcer(&Document::artChanged)));
}

void Document::changePalette(int palette, UserPalette changed) {
    const auto find = [this, palette]() -> UserPalette& { return project_.art.palettes[palette]; };
    history_.push(new ToggleCommand(tr("Change palette"), swapping(find, std::move(changed)),
                                    announcer(&Document::artChanged)));
}

void Document::addPin(Pin pin) {
    history_.push(new ToggleCommand(tr("Pin dungeon"),
                                    listing(project_.pins, std::ssize(project_.pins), std::move(pin)),
                                    announcer(&Document::pinsChanged)));
}

void Document::removePin(int pin) {
    history_.push(new ToggleCommand(tr("Unpin dungeon"), listing(project_.pins, pin),
                                    announcer(&Document::pinsChanged)));
}

Pin Document::adoptDungeon(Pin pin, const Art& art) {
    const Art& own = project_.art;
    history_.beginMacro(tr("Open dungeon"));
    for (Sheet sheet : art.sheets) {
        if (std::any_of(own.sheets.begin(), own.sheets.end(),
                        [&sheet](const Sheet& other) { return withRoleTilesOnly(other) == sheet; }))
            continue;
        pin.look.tileSet = toText(sheet.name = uniqueName(toText(sheet.name), tileSetNames(own)));
        addSheet(std::move(sheet));
    }
    for (UserPalette palette : art.palettes) {
        if (std::find(own.palettes.begin(), own.palettes.end(), palette) != own.palettes.end())
            continue;
        pin.look.palette = toText(palette.name = uniqueName(toText(palette.name), paletteNames(own)));
        addPalette(std::move(palette));
    }
    addPin(pin);
    history_.endMacro();
    return pin;
}

} // namespace mortar::ui
