#include "libui/pixel/sheets/role_panel.h"

#include "libcore/explain/art_words.h"
#include "libui/pixel/sheets/role_list.h"
#include "libui/pixel/sheets/tile_picker.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace mortar::ui {
namespace {

bool isProp(const std::string& role) {
    const int kind = positionOf(tileTraits, role, &TileTraits::name);
    return role.starts_with(ownObjectRole) ||
           (kind != none && tileTraits[kind].terrain == Terrain::Solid && !isBlobRole(role));
}

/// Whether all of its art lies on the ground or the wall.
bool isFlat(const std::string& role) {
    const auto door = doorPartOf(role);
    return door ? door->first.has_value() : role == wallFaceRole || role == "floor" || role == "paving";
}

} // namespace

RolePanel::RolePanel(Studio& studio)
    : studio_(studio), picker_(new TilePicker(studio)), roles_(new RoleList(studio)),
      weight_(described(
          weightBox(), "tileWeight",
          tr("How often the selected tiles are used, relative to the other variants of their role."))),
      isBlock_(described(new QCheckBox(tr("One block")), "isBlock",
                         tr("The selected tiles together are one picture. Otherwise each is a variant."))),
      footprintWidth_(described(spinBox(1, 1, 1), "footprintWidth",
                                tr("How many of the block's columns stand on the ground."))),
      footprintHeight_(described(spinBox(1, 1, 1), "footprintHeight",
                                 tr("How many of the block's rows stand on the ground. The rows above them "
                                    "are drawn over the player."))) {
    QBoxLayout* buttons = row({
        button("assignRole", tr("Assign"),
               tr("Use the selected tiles for this role, in place of those that it has."),
               [this] { assign(false); }),
        button("addToRole", tr("Add"), tr("Add the selected tiles to this role, as variants."),
               [this] { assign(true); }),
        button("clearRole", tr("Clear"), tr("Use the built-in tiles for this role again."),
               [this] { clearRole(); }),
    });
    buttons->insertWidget(0, weight_);
    buttons->insertWidget(0, labelFor(weight_, tr("Weight")));
    auto* search = described(new QLineEdit, "roleSearch", tr("Type part of a role's name."));
    search->setPlaceholderText(tr("Find a role"));

    connect(search, &QLineEdit::textChanged, roles_, &RoleList::showOnly);
    setPanelLayout(this, column({Grow{picker_, 2}, search, Grow{roles_, 3},
                                 row({isBlock_, Stretch{}, labelFor(footprintWidth_, tr("Footprint")),
                                      footprintWidth_, footprintHeight_}),
                                 buttons}));
    connect(&studio, &Studio::optionsChanged, this, &RolePanel::followTiles);
    connect(weight_, &QDoubleSpinBox::valueChanged, this, &RolePanel::setWeight);
    connect(roles_, &QTreeWidget::currentItemChanged, this, &RolePanel::followRole);
    connect(isBlock_, &QCheckBox::toggled, this, &RolePanel::followTiles);
    followRole();
}

Rect RolePanel::chosenTiles() const {
    return studio_.options().tiles.intersected(Rect::of(studio_.sheet().tiles()));
}

void RolePanel::followRole() {
    const std::string role = roles_->chosenRole();
    picker_->showRole(role);
    const bool isAlwaysBlock = doorPartOf(role) || role == wallFaceRole;
    isBlock_->setEnabled(largestBlockOf(role).area() > 1 && !isAlwaysBlock);
    isBlock_->setChecked(isAlwaysBlock || isProp(role) || studio_.sheet().blockOf(role) != Block());
    offeredFor_ = {};
    followTiles();
}

void RolePanel::followTiles() {
    const QSignalBlocker quiet(weight_);
    weight_->setValue(studio_.sheet().weightOf(studio_.options().tiles.origin()));
    const std::string role = roles_->chosenRole();
    const Size size = studio_.options().tiles.size();
    for (QSpinBox* box : {footprintWidth_, footprintHeight_})
        box->setEnabled(isBlock_->isChecked() && !isFlat(role) && size.area() > 1);
    if (std::exchange(offeredFor_, size) == size)
        return;
    const auto& types = studio_.document().recipe().own.objectTypes;
    const auto type =
        role.starts_with(ownObjectRole) ? types.find(role.substr(ownObjectRole.size())) : types.end();
    const Size usual = type != types.end() ? type->second.size
                       : isFlat(role)      ? size
                                           : Size{size.width, size.height - 1};
    footprintWidth_->setMaximum(size.width);
    footprintHeight_->setMaximum(size.height);
    footprintWidth_->setValue(usual.width);
    footprintHeight_->setValue(usual.height);
}

Block RolePanel::chosenBlock() const {
    const Size size = chosenTiles().size();
    const Size footprint{footprintWidth_->value(), footprintHeight_->value()};
    return {size, Rect::at({(size.width - footprint.width) / 2, size.height - footprint.height}, footprint)};
}

void RolePanel::assign(bool keepOld) {
    const Rect chosen = chosenTiles();
    const std::string role = roles_->chosenRole();
    if (chosen.empty())
        return;
    if (isBlock_->isChecked() && !Block::ofNumbers(chosenBlock().numbers(), largestBlockOf(role))) {
        emit studio_.said(
            phrase(tr("A block for \"%1\" may have up to %2 tiles."), artName(role), largestBlockOf(role)));
        return;
    }
    if (const Size old = studio_.sheet().blockOf(role).size;
        keepOld && studio_.sheet().draws(role) &&
        old != (isBlock_->isChecked() ? chosen.size() : Size{1, 1})) {
        emit studio_.said(
            phrase(tr("Each variant of \"%1\" has %2 tiles. Select that many, or press Assign."),
                   artName(role), old));
        return;
    }
    studio_.document().changeRoles(studio_.sheetIndex(), tr("Assign role"), [&](Sheet& sheet) {
        if (!keepOld)
            sheet.dropRole(role);
        if (isBlock_->isChecked()) {
            sheet.addBlock(role, chosen.origin(), chosenBlock());
            return;
        }
        std::vector<Point>& tiles = sheet.roles[role];
        forEachPoint(chosen, [&tiles](Point tile) { tiles.push_back(tile); });
        // A block of 48 tiles is the usual way to lay out 47.
        if (isBlobRole(role) && tiles.size() == Blob::count + 1)
            tiles.pop_back();
    });
}

void RolePanel::clearRole() {
    studio_.document().changeRoles(studio_.sheetIndex(), tr("Clear role"),
                                   [this](Sheet& sheet) { sheet.dropRole(roles_->chosenRole()); });
}

void RolePanel::setWeight(double weight) {
    const Rect chosen = chosenTiles();
    studio_.document().changeRoles(studio_.sheetIndex(), tr("Change weight"), [&](Sheet& sheet) {
        forEachPoint(chosen, [&](Point tile) { sheet.setWeight(tile, weight); });
    });
}

} // namespace mortar::ui
