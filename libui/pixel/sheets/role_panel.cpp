#include "libui/pixel/sheets/role_panel.h"

#include "libcore/art/looks.h"
#include "libcore/explain/art_words.h"
#include "libui/pixel/sheets/tile_picker.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {

std::vector<std::string> rolesFor(const Recipe& recipe) {
    std::vector<std::string> names = roleNames(*modelLook().tileSet);
    for (const auto& type : recipe.own.objectTypes)
        if (!builtInTemplates().objectTypes.contains(type.first))
            names.push_back(std::string(ownObjectRole) + type.first);
    for (const OwnTile& kind : recipe.own.tiles.own)
        names.push_back(std::string(ownTileRole) + kind.name);
    return names;
}

RolePanel::RolePanel(Studio& studio)
    : studio_(studio), picker_(new TilePicker(studio)),
      roles_(described(
          tableList(), "roles",
          tr("What each tile is for in a dungeon. A role without tiles is drawn with built-in ones."))),
      weight_(
          described(weightBox(), "tileWeight",
                    tr("How often the chosen tiles are drawn, beside the other variants of their role."))) {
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
    setPanelLayout(this,
                   column({Grow{picker_}, row({labelFor(weight_, tr("Weight of the chosen tiles")), weight_}),
                           Grow{roles_}, buttons}));

    connect(&studio, &Studio::sheetChanged, this, &RolePanel::refresh);
    connect(&studio, &Studio::optionsChanged, this, [this] {
        const QSignalBlocker quiet(weight_);
        weight_->setValue(studio_.sheet().weightOf(studio_.options().tiles.origin()));
    });
    weight_->setValue(studio.sheet().weightOf({}));
    connect(weight_, &QDoubleSpinBox::valueChanged, this, &RolePanel::setWeight);
    connect(&studio.document(), &Document::recipeChanged, this, &RolePanel::refresh);
    connect(roles_, &QTreeWidget::currentItemChanged, this, [this] { picker_->showRole(chosenRole()); });
    refresh();
}

void RolePanel::listRoles() {
    const std::vector<std::string> names = rolesFor(studio_.document().recipe());
    if (std::exchange(roleNames_, names) == names)
        return;
    roles_->clear();
    for (const std::string& role : roleNames_)
        new QTreeWidgetItem(roles_, {toText(artName(role))});
    roles_->setCurrentItem(roles_->topLevelItem(0));
}

void RolePanel::refresh() {
    listRoles();
    const Sheet& sheet = studio_.sheet();
    for (int index = 0; index < std::ssize(roleNames_); ++index) {
        const std::string& name = roleNames_[index];
        const auto cut = std::ranges::count(sheet.pieces, name, &Pieces::role);
        const auto count = static_cast<int>(
            Blob::count * cut + (sheet.roles.contains(name) ? std::ssize(sheet.roles.at(name)) : 0));
        const bool leftOut = (name == shadedFloorRole && sheet.draws("floor")) ||
                             (name == ornamentRole && sheet.draws("wall"));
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

std::string RolePanel::chosenRole() const {
    return roleNames_[std::max(0, roles_->currentIndex().row())];
}

void RolePanel::assign(bool keepOld) {
    const Rect chosen = studio_.options().tiles.intersected(Rect::of(studio_.sheet().tiles()));
    if (chosen.empty())
        return;
    studio_.document().changeRoles(studio_.sheetIndex(), tr("Assign role"), [&](Sheet& sheet) {
        if (!keepOld)
            sheet.dropRole(chosenRole());
        std::vector<Point>& tiles = sheet.roles[chosenRole()];
        forEachPoint(chosen, [&tiles](Point tile) { tiles.push_back(tile); });
        // A block of 48 tiles is the usual way to lay out 47.
        if (isBlobRole(chosenRole()) && tiles.size() == Blob::count + 1)
            tiles.pop_back();
    });
}

void RolePanel::clearRole() {
    studio_.document().changeRoles(studio_.sheetIndex(), tr("Clear role"),
                                   [this](Sheet& sheet) { sheet.dropRole(chosenRole()); });
}

void RolePanel::setWeight(double weight) {
    const Rect chosen = studio_.options().tiles.intersected(Rect::of(studio_.sheet().tiles()));
    studio_.document().changeRoles(studio_.sheetIndex(), tr("Change weight"), [&](Sheet& sheet) {
        forEachPoint(chosen, [&](Point tile) { sheet.setWeight(tile, weight); });
    });
}

} // namespace mortar::ui
