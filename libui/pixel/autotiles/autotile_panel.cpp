#include "libui/pixel/autotiles/autotile_panel.h"

#include "libcore/explain/art_words.h"
#include "libcore/io/draw/colours.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/pixel/sheets/role_list.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QFormLayout>

namespace mortar::ui {
namespace {

QIcon diagramOf(const AutotileLayout& layout, QSize size) {
    const SheetLayout grid{12};
    const Size whole = grid.sheetFor(layout.tiles.size());
    QPixmap picture(2 * size);
    picture.fill(colours::ground);
    QPainter painter(&picture);
    const double scale =
        std::min((picture.width() - 6.0) / whole.width, (picture.height() - 6.0) / whole.height);
    painter.translate((picture.width() - scale * whole.width) / 2,
                      (picture.height() - scale * whole.height) / 2);
    painter.scale(scale, scale);
    drawPiecesShape(painter, grid, {.layout = std::string(layout.name)});
    painter.end();
    return picture;
}

} // namespace

AutotilePanel::AutotilePanel(Studio& studio)
    : studio_(studio),
      roles_(described(new QComboBox, "autotileRole", tr("What the tiles are for in a dungeon."))),
      layouts_(described(new QComboBox, "autotileLayout", tr("How the pieces are arranged."))),
      variantChoice_(
          described(new QComboBox, "autotileVariant",
                    tr("A role may have several sets of 47 tiles. The dungeon mixes them at random."))),
      weight_(described(weightBox(), "autotileWeight",
                        tr("How often this variant is used, relative to the others."))),
      variantRow_(new QWidget), grid_(new AutotileGrid), label_(named(plainLabel(), "autotileLabel")),
      redraw_(button("redrawAutotile", tr("Redraw"),
                     tr("Copy this tile to a free place on the sheet, so that you can paint it separately."),
                     [this] { reportingErrors(this, [this] { redraw(); }); })),
      cutAgain_(button("cutAutotile", tr("Cut Again"),
                       tr("Make this tile from the pieces again, in place of the one that you painted."),
                       [this] { cutAgain(); })),
      joinsOutside_(described(new QCheckBox(tr("No edge towards the outside")), "joinsOutside",
                              tr("Walls then show no edge where they border the empty space around the "
                                 "rooms. Use it for art that shows only the inside of a room."))) {
    layouts_->setIconSize({54, 32});
    // Its layout is that of new pieces, and that which is laid where none is recognised.
    layouts_->addItem(tr("Detect from the image"), toText(usualLayout));
    for (const AutotileLayout& layout : autotileLayouts())
        layouts_->addItem(diagramOf(layout, layouts_->iconSize()), toText(layoutTitle(layout.name)),
                          toText(layout.name));
    layouts_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    layouts_->view()->setMinimumWidth(layouts_->view()->sizeHintForColumn(0) + 24);
    variantChoice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* variant = row(
        {Grow{variantChoice_}, labelFor(weight_, tr("Weight")), weight_,
         iconButton("removeVariant", "remove", tr("Stop using this variant. Its pixels stay on the sheet."),
                    [this] { removeVariant(); })});
    variant->setContentsMargins({});
    variantRow_->setLayout(variant);
    QBoxLayout* chosen = row({Grow{label_}, redraw_, cutAgain_});
    auto* form = new QFormLayout;
    form->addRow(tr("Role"), roles_);
    form->addRow(tr("Layout"), layouts_);
    setPanelLayout(
        this,
        column(
            {form,
             row({button("layPieces", tr("Use Existing Pieces"),
                         tr("Click where the pieces already are on the sheet."), [this] { startPlacing(); }),
                  button("startPieces", tr("Start New Pieces"),
                         tr("Add a set of plain pieces in free rows of the sheet, for you to paint over."),
                         [this] {
                             reportingErrors(this, [this] { startPieces(this, studio_, newPieces()); });
                         })}),
             variantRow_, grid_, chosen, joinsOutside_}));

    refreshing_.setSingleShot(true);
    connect(&refreshing_, &QTimer::timeout, this, &AutotilePanel::refresh);
    connect(&studio, &Studio::sheetChanged, &refreshing_, qOverload<>(&QTimer::start));
    for (const QComboBox* choice : {roles_, variantChoice_})
        connect(choice, &QComboBox::activated, this, &AutotilePanel::refresh);
    connect(joinsOutside_, &QCheckBox::clicked, this, [this](bool on) {
        studio_.document().changeRoles(studio_.sheetIndex(), tr("Change walls"),
                                       [on](Sheet& sheet) { sheet.wallsJoinOutside = on; });
    });
    connect(weight_, &QDoubleSpinBox::valueChanged, this, &AutotilePanel::setWeight);
    connect(grid_, &QListWidget::currentRowChanged, this, [this](int number) {
        showChosenTile();
        if (const Autotiles shown = chosenVariant(); shown.places.contains(number))
            studio_.set(&StudioOptions::tiles, cellAt(shown.places.at(number)));
    });
    listRoles();
}

void AutotilePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

Pieces AutotilePanel::newPieces() const {
    return {roles_->currentData().toString().toStdString(), layouts_->currentData().toString().toStdString(),
            studio_.options().tiles.origin()};
}

Autotiles AutotilePanel::chosenVariant() const {
    return variants_.empty() ? Autotiles() : variants_[variantChoice_->currentIndex()];
}

void AutotilePanel::listRoles() {
    const QVariant chosen = roles_->count() > 0 ? roles_->currentData() : toText(traitsOf(Tile::Wall).name);
    roles_->clear();
    for (const std::string& role : rolesFor(studio_.document().recipe()))
        if (isBlobRole(role))
            roles_->addItem(toText(artName(role)), toText(role));
    roles_->setCurrentIndex(std::max(0, roles_->findData(chosen)));
}

void AutotilePanel::refresh() {
    if (!isVisible())
        return;
    listRoles();
    const Sheet& sheet = studio_.sheet();
    const std::size_t before = variants_.size();
    variants_ = autotilesOf(sheet, newPieces().role);
    const int last = sizeOf(variants_) - 1;
    // Pieces that have just been added are the ones to look at.
    const bool areAdded = variants_.size() > before && variants_.back().pieces != none;
    const int chosen = areAdded ? last : std::min(last, std::max(0, variantChoice_->currentIndex()));
    variantChoice_->clear();
    for (const Autotiles& variant : variants_)
        variantChoice_->addItem(variant.pieces == none
                                    ? phrase(tr("Variant %1: whole tiles"), variantChoice_->count() + 1)
                                    : phrase(QStringLiteral("%1: %2"), variantChoice_->count() + 1,
                                             layoutTitle(sheet.pieces[variant.pieces].layout)));
    variantChoice_->setCurrentIndex(chosen);
    variantChoice_->view()->setMinimumWidth(variantChoice_->view()->sizeHintForColumn(0));
    variantRow_->setEnabled(!variants_.empty());
    const Autotiles shown = chosenVariant();
    const QSignalBlocker quiet(weight_);
    weight_->setValue(shown.pieces != none   ? sheet.pieces[shown.pieces].weight
                      : shown.places.empty() ? 1
                                             : sheet.weightOf(shown.places.at(0)));
    joinsOutside_->setVisible(newPieces().role == traitsOf(Tile::Wall).name && !variants_.empty());
    joinsOutside_->setChecked(sheet.wallsJoinOutside);
    grid_->showTiles(shown, sheet.image.palette);
    showChosenTile();
}

void AutotilePanel::showChosenTile() {
    const Autotiles shown = chosenVariant();
    const bool isRedrawn = shown.pieces != none && shown.places.contains(grid_->currentRow());
    label_->setText(
        variants_.empty()
            ? tr("Choose a layout. Then use pieces that are on the sheet already, or start new ones.")
            : grid_->currentIndex().data().toString());
    redraw_->setVisible(shown.pieces != none && !isRedrawn);
    cutAgain_->setVisible(isRedrawn);
}

void AutotilePanel::startPlacing() {
    studio_.set(&StudioOptions::recognisesLayout, layouts_->currentIndex() == 0);
    studio_.set(&StudioOptions::placing, newPieces());
    emit placingStarted();
    emit studio_.said(
        tr("Click the top left piece, or move there with the arrow keys and press Enter. Esc cancels."));
}

void AutotilePanel::setWeight(double weight) {
    studio_.document().changeRoles(studio_.sheetIndex(), tr("Change weight"),
                                   [weight, shown = chosenVariant()](Sheet& sheet) {
                                       if (shown.pieces != none)
                                           sheet.pieces[shown.pieces].weight = weight;
                                       else
                                           for (const auto& place : shown.places)
                                               sheet.setWeight(place.second, weight);
                                   });
}

void AutotilePanel::removeVariant() {
    studio_.document().changeRoles(
        studio_.sheetIndex(), tr("Remove variant"), [this, role = newPieces().role](Sheet& sheet) {
            if (const int pieces = chosenVariant().pieces; pieces != none) {
                sheet.pieces.erase(sheet.pieces.begin() + pieces);
                return;
            }
            std::vector<Point>& tiles = sheet.roles[role];
            const auto first = tiles.begin() + std::ptrdiff_t{variantChoice_->currentIndex()} * Blob::count;
            tiles.erase(first, first + Blob::count);
            if (tiles.empty())
                sheet.roles.erase(role);
        });
}

void AutotilePanel::redraw() {
    Point place;
    studio_.changeSheet(tr("Redraw autotile"),
                        [&place, pieces = chosenVariant().pieces, number = grid_->currentRow()](
                            Sheet& sheet) { place = redrawAutotile(sheet, pieces, number); });
    studio_.set(&StudioOptions::tiles, cellAt(place));
    emit studio_.said(tr("Paint the tile in the dotted frame. It no longer changes with the pieces."));
}

void AutotilePanel::cutAgain() {
    studio_.document().changeRoles(studio_.sheetIndex(), tr("Cut autotile again"), [this](Sheet& sheet) {
        sheet.pieces[chosenVariant().pieces].redrawn.erase(grid_->currentRow());
    });
}

} // namespace mortar::ui
