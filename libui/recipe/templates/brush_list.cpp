#include "libui/recipe/templates/brush_list.h"

#include "libcore/explain/art_words.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/verify/rules/rule_type.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/panels.h"

#include <QColorDialog>
#include <QLineEdit>
#include <QListWidget>

namespace mortar::ui {

namespace {

std::pair<Drawings, Names> kindsOf(const Recipe& recipe) {
    return {{.objectTypes = recipe.own.objectTypes, .tiles = recipe.own.tiles}, namesIn(recipe.spawnTables)};
}

/// Something new has no `oldName`.
RenamedRole renamedRole(std::string_view prefix, const std::string& oldName, const std::string& newName) {
    return oldName.empty() ? RenamedRole()
                           : RenamedRole{std::string(prefix) + oldName, std::string(prefix) + newName};
}

} // namespace

BrushList::BrushList(RecipeEditor& editor, TemplatePictures& pictures)
    : editor_(editor), pictures_(pictures),
      list_(described(new QListWidget, "brushes",
                      tr("What to paint with. Drag with the left button to paint, and with the right to "
                         "erase. With the keyboard, use the arrows, Enter and Backspace."))) {
    list_->setIconSize({24, 24});
    list_->setUniformItemSizes(true);
    setLayout(column({list_,
                      row({button("newObjectType", tr("New Object..."),
                                  tr("Add an object type of your own. To give it a picture, assign a tile to "
                                     "its role under Tiles > Roles."),
                                  [this] { askForObjectType({}); }),
                           button("newTileKind", tr("New Tile..."),
                                  tr("Add a kind of tile of your own. To give it art, assign tiles to its "
                                     "role under Tiles > Roles."),
                                  [this] { askForTileKind({}); })}),
                      row({button("editBrush", tr("Edit..."),
                                  tr("Rename or change the selected tile or object type, if it is your own."),
                                  [this] { editChosen(); }),
                           button("typeProperties", tr("Properties..."),
                                  tr("Set the properties that every object of the selected type has."),
                                  [this] { editChosenProperties(); }),
                           button("removeObjectType", tr("Remove"),
                                  tr("Remove the selected tile or object type, if it is your own."),
                                  [this] { removeChosen(); })})}));
    layout()->setContentsMargins({});
    layout()->setSpacing(spacing::tight);

    connect(&editor, &RecipeEditor::changed, this, [this] {
        if (isVisible() && kinds_ != kindsOf(editor_.recipe()))
            listBrushes();
    });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int index) { brush_ = brushes_[index]; });
}

void BrushList::showEvent(QShowEvent* /*event*/) {
    listBrushes();
}

void BrushList::listBrushes() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    brushes_.clear();
    const auto add = [this](const TemplateBrush& brush, const QString& name, const Template& sample) {
        brushes_.push_back(brush);
        new QListWidgetItem(QPixmap::fromImage(pictures_.of(sample, sample.tiles.bounds())), name, list_);
    };
    const TemplateLibrary& library = editor_.library();
    for (int index = 0; index < library.tiles.count(); ++index)
        if (const auto tile = static_cast<Tile>(index); isPaintable(tile))
            add(tile, toText(artName(library.tiles[tile].name)), {TileMap({1, 1}, tile)});
    for (const auto& [name, type] : library.objectTypes) {
        const Spot spot{.types = {name}};
        add(spot, toText(artName(name)), {TileMap(type.size, Tile::Floor), {spot}});
    }
    for (const std::string& name : namesIn(editor_.recipe().spawnTables)) {
        const Spot spot{.table = name};
        add(spot, phrase(tr("Table: %1"), name), {TileMap({1, 1}, Tile::Floor), {spot}});
    }
    brushes_.emplace_back(PropertyBrush());
    new QListWidgetItem(themedIcon("names"), tr("An object's properties"), list_);
    kinds_ = kindsOf(editor_.recipe());
    choose(TemplateBrush(brush_));
}

void BrushList::choose(const TemplateBrush& brush) {
    const int index = std::max(0, positionOf(brushes_, brush));
    brush_ = brushes_[index];
    list_->setCurrentRow(index);
}

std::string BrushList::chosenType() const {
    const Spot* spot = std::get_if<Spot>(&brush_);
    return spot == nullptr || spot->types.empty() ? std::string() : spot->types[0];
}

void BrushList::askForObjectType(const std::string& present) {
    ObjectType type =
        present.empty() ? ObjectType{.mustBeReached = true} : editor_.library().objectTypes.at(present);
    FormDialog dialog(this, tr("Object Type"));
    const QLineEdit* name = dialog.addText(tr("Name"), present.empty() ? tr("chest") : toText(present));
    QComboBox* ground = dialog.addChoice(
        "objectGround", tr("Stands"),
        {tr("On the floor, and always within reach"), tr("Anywhere on the floor"), tr("In water")});
    ground->setCurrentIndex(type.mustBeReached ? 0 : type.swims ? 2 : 1);

    const QSpinBox* width = dialog.addNumber("objectWidth", tr("Width in tiles"), 1,
                                             limits::largestObject.width, type.size.width);
    const QSpinBox* height = dialog.addNumber("objectHeight", tr("Height in tiles"), 1,
                                              limits::largestObject.height, type.size.height);
    if (!dialog.ask())
        return;

    type = {{width->value(), height->value()},
            ground->currentIndex() == 0,
            ground->currentIndex() == 2,
            type.properties};
    const std::string key = name->text().trimmed().toStdString();
    const bool done = editor_.editWhole(
        present.empty() ? tr("Add object type") : tr("Change object type"),
        [&](Recipe& recipe) {
            Names others = namesIn(editor_.library().objectTypes);
            std::erase(others, present);
            checkedName(name->text(), others);
            if (!present.empty() && key != present) {
                renameObjectType(recipe, present, key);
                renameCountedType(recipe, present, key);
                renameInCurves(recipe, {"type", "types", "objects"}, present, key);
            }
            recipe.own.objectTypes[key] = type;
        },
        renamedRole(ownObjectRole, present, key));
    if (done)
        choose(Spot{.types = {key}});
}

void BrushList::askForTileKind(std::optional<Tile> present) {
    const TileKinds kinds = editor_.recipe().own.tiles;
    const std::size_t index =
        present ? static_cast<std::size_t>(*present) - tileTraits.size() : kinds.own.size();
    OwnTile kind =
        present
            ? kinds.own[index]
            : OwnTile{.name = tr("lava").toStdString(), .terrain = Terrain::Hazard, .colour = {0xffe0602a}};
    FormDialog dialog(this, tr("Kind of Tile"));
    const QLineEdit* name = dialog.addText(tr("Name"), toText(kind.name));
    QComboBox* terrain =
        dialog.addChoice("footing", tr("It is"), {tr("Safe to walk on"), tr("A hazard"), tr("Solid")});
    terrain->setCurrentIndex(static_cast<int>(indexOf(kind.terrain)));

    auto* colour = new QPushButton;
    const auto showColour = [&kind, colour] {
        QPixmap swatch(16, 16);
        swatch.fill(QColor(kind.colour.argb));
        colour->setIcon(swatch);
        colour->setText(toText(toHex(kind.colour)));
    };
    showColour();
    connect(colour, &QPushButton::clicked, &dialog, [&] {
        if (const QColor picked = QColorDialog::getColor(QColor(kind.colour.argb), &dialog); picked.isValid())
            kind.colour = {picked.rgb()};
        showColour();
    });
    dialog.addRow(tr("Colour"), colour);
    if (!dialog.ask())
        return;

    const bool done = editor_.editWhole(
        present ? tr("Change kind of tile") : tr("Add kind of tile"),
        [&](Recipe& recipe) {
            const std::string wanted = checkedName(name->text());
            if (const int same = findName(kinds.names(), wanted);
                same != none && static_cast<Tile>(same) != present)
                throw InputError(nameIsTaken(wanted));
            recipe.own.tiles.own.resize(std::max(kinds.own.size(), index + 1));
            recipe.own.tiles.own[index] = {wanted, present ? kind.sign : freeSign(wanted, kinds),
                                           tileTerrains[terrain->currentIndex()], kind.colour};
        },
        renamedRole(ownTileRole, present ? kind.name : "", name->text().trimmed().toStdString()));
    if (done)
        choose(TileKinds::ofOwn(index));
}

void BrushList::editChosen() {
    if (const Tile* tile = std::get_if<Tile>(&brush_); tile != nullptr && TileKinds::isOwn(*tile))
        askForTileKind(*tile);
    else if (!chosenType().empty() && !builtInTemplates().objectTypes.contains(chosenType()))
        askForObjectType(chosenType());
    else
        emit editor_.said(tr("Select one of your own tiles or object types."));
}

void BrushList::editChosenProperties() {
    const std::string type = chosenType();
    if (type.empty()) {
        emit editor_.said(tr("Select an object type."));
        return;
    }
    const ObjectType present = editor_.library().objectTypes.at(type);
    editor_.editProperties(this, present.properties, [&](Recipe& recipe) -> Properties& {
        return recipe.own.objectTypes.emplace(type, present).first->second.properties;
    });
}

void BrushList::removeChosen() {
    if (const Tile* tile = std::get_if<Tile>(&brush_); tile != nullptr && TileKinds::isOwn(*tile))
        editor_.edit(tr("Remove kind of tile"),
                     [kind = *tile](Recipe& recipe) { removeTileKind(recipe, kind); });
    else if (!chosenType().empty() && !builtInTemplates().objectTypes.contains(chosenType()))
        editor_.edit(tr("Remove object type"),
                     [type = chosenType()](Recipe& recipe) { removeObjectType(recipe, type); });
    else
        emit editor_.said(tr("Select one of your own tiles or object types."));
}

} // namespace mortar::ui
