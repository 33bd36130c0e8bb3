#include "libui/pixel/sheet_panel.h"

#include "libcore/art/looks.h"
#include "libcore/pixel/autotile/blob.h"
#include "libcore/recipe/built_in_recipes.h"
#include "libcore/words/art_words.h"
#include "libui/pixel/tile_picker.h"
#include "libui/shell/language.h"

#include <QComboBox>

namespace mortar::ui {

SheetPanel::SheetPanel(Studio& studio)
    : studio_(studio), sheets_(described(new QComboBox, "sheets", tr("The sheet being painted."))),
      picker_(new TilePicker(studio)),
      roles_(described(
          tableList(), "roles",
          tr("What each tile is for in a dungeon. A role without tiles is drawn with built-in ones."))) {
    sheets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    roles_->setHeaderLabels({tr("Role"), tr("Drawn with")});
    listRoles();
    QBoxLayout* buttons = row({
        button("assignRole", tr("Assign"), tr("Draw this role with the chosen tiles."),
               [this] { assign(false); }),
        button("addToRole", tr("Add"), tr("Add the chosen tiles to this role, as variants."),
               [this] { assign(true); }),
        button("clearRole", tr("Clear"), tr("Draw this role with built-in tiles again."),
               [this] { clearRole(); }),
    });
    QBoxLayout* layout = column({sheets_, picker_, roles_, buttons});
    layout->setStretch(1, 1);
    layout->setStretch(2, 1);
    setPanelLayout(this, layout);

    connect(&studio, &Studio::sheetChanged, this, &SheetPanel::refresh);
    connect(sheets_, &QComboBox::activated, &studio, &Studio::setSheet);
    connect(&studio.document(), &Document::recipeChanged, this, &SheetPanel::refresh);
    connect(roles_, &QTreeWidget::currentItemChanged, this, [this] { picker_->showRole(chosenRole()); });
    refresh();
}

void SheetPanel::listRoles() {
    std::vector<std::string> names = roleNames(*modelLook().tileSet);
    for (const auto& type : studio_.document().recipe().own.objectTypes)
        if (!builtInTemplates().objectTypes.contains(type.first))
            names.push_back(std::string(ownObjectRole) + type.first);
    for (const OwnTile& kind : studio_.document().recipe().own.tiles.own)
        names.push_back(std::string(ownTileRole) + kind.name);
    if (std::exchange(roleNames_, names) == names)
        return;
    roles_->clear();
    for (const std::string& role : roleNames_)
        new QTreeWidgetItem(roles_, {toText(artName(role))});
    roles_->setCurrentItem(roles_->topLevelItem(0));
}

void SheetPanel::refresh() {
    listRoles();
    sheets_->clear();
    for (const Sheet& sheet : studio_.document().art().sheets)
        sheets_->addItem(phrase(tr("%1 (%2 px)"), sheet.name, sheet.layout.tileSize));
    sheets_->setCurrentIndex(studio_.sheetIndex());

    const Roles& roles = studio_.sheet().roles;
    for (int index = 0; index < std::ssize(roleNames_); ++index) {
        const std::string& name = roleNames_[index];
        const int count = roles.contains(name) ? static_cast<int>(roles.at(name).size()) : 0;
        const bool leftOut = (name == shadedFloorRole && roles.contains("floor")) ||
                             (name == ornamentRole && roles.contains("wall"));
        QTreeWidgetItem* item = roles_->topLevelItem(index);
        item->setText(1, count == 0 ? (leftOut ? tr("not used") : tr("built-in"))
                         : isBlobRole(name) && count % Blob::count == 0
                             ? toText(Message::tr("%n {autotile|autotiles}", nullptr, count))
                             : toText(Message::tr("%n {tile|tiles}", nullptr, count)));
        QFont weight = font();
        weight.setBold(count > 0);
        item->setFont(1, weight);
    }
}

std::string SheetPanel::chosenRole() const {
    return roleNames_[std::max(0, roles_->currentIndex().row())];
}

void SheetPanel::assign(bool keepOld) {
    Roles roles = studio_.sheet().roles;
    const Rect chosen = studio_.options().tiles.intersected(Rect::of(studio_.sheet().tiles()));
    if (chosen.empty())
        return;
    std::vector<Point>& tiles = roles[chosenRole()];
    if (!keepOld)
        tiles.clear();
    forEachPoint(chosen, [&tiles](Point tile) { tiles.push_back(tile); });
    // A block of 48 tiles is the usual way to lay out 47.
    if (isBlobRole(chosenRole()) && tiles.size() == Blob::count + 1)
        tiles.pop_back();
    studio_.document().changeRoles(studio_.sheetIndex(), std::move(roles), tr("Assign role"));
}

void SheetPanel::clearRole() {
    Roles roles = studio_.sheet().roles;
    roles.erase(chosenRole());
    studio_.document().changeRoles(studio_.sheetIndex(), std::move(roles), tr("Clear role"));
}

} // namespace mortar::ui
