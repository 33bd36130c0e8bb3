#include "libui/pixel/sheets/role_list.h"

#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/qt_image.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/widgets/controls.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace mortar::ui {
namespace {

/// The role's first variant, or a thin wall if it has autotiles. A role without tiles has the built-in
/// picture.
QImage pictureOfRole(const Sheet& own, const std::string& role) {
    const std::shared_ptr<const Sheet> builtIn = builtInSheet(0, own.layout.tileSize);
    const Sheet& sheet = own.draws(role) ? own : *builtIn;
    if (!sheet.draws(role))
        return role.starts_with(ownObjectRole)
                   ? pictureOfRole(own, "marker")
                   : pictureOfRole(own, role.starts_with(ownTileRole) ? "bricks" : "wall face");
    Image picture{{}, sheet.image.palette};
    if (const std::vector<Autotiles> variants =
            isBlobRole(role) ? autotilesOf(sheet, role) : std::vector<Autotiles>();
        !variants.empty()) {
        picture.pixels = variants[0].tiles[0];
    } else {
        const std::vector<Point>& tiles = sheet.roles.at(role);
        const auto sprite = builtInSprites().sprites.find(role);
        const Size size =
            sprite != builtInSprites().sprites.end() && sprite->second.size().area() == std::ssize(tiles)
                ? sprite->second.size()
                : sheet.blockOf(role).size;
        std::vector<AnimatedTile> parts;
        for (const Point tile : std::span(tiles).first(size.area()))
            parts.push_back(sheet.framesOf(tile));
        picture.pixels = joinedTiles(parts, size).frames[0];
    }
    return toQImage(picture, picture.pixels.bounds());
}

QString describeTilesOf(const Sheet& sheet, const std::string& role) {
    const auto count = static_cast<int>(Blob::count * std::ranges::count(sheet.pieces, role, &Pieces::role) +
                                        (sheet.roles.contains(role) ? std::ssize(sheet.roles.at(role)) : 0));
    const bool isLeftOut = (role == shadedFloorRole && sheet.draws("floor")) ||
                           ((role == wallFaceRole || (role == ornamentRole && !sheet.draws(wallFaceRole))) &&
                            sheet.draws("wall"));
    if (const auto part = doorPartOf(role); count == 0 && part && part->first != Leaf::OneWay &&
                                            sheet.draws(doorRole(part->first, opposite(part->second))))
        return Text::tr("as opposite side");
    if (count == 0)
        return isLeftOut ? Text::tr("not used") : Text::tr("built-in");
    if (const Block block = sheet.blockOf(role); block != Block())
        return toText(
            Message::tr("%n {block|blocks} of %1", nullptr, count / block.tileCount()).with(block.size));
    return toText(isBlobRole(role) && count % Blob::count == 0
                      ? Message::tr("%n {autotile|autotiles}", nullptr, count)
                      : Message::tr("%n {tile|tiles}", nullptr, count));
}

class RoleDelegate : public QStyledItemDelegate {
public:
    RoleDelegate(RoleList* list, const Studio& studio)
        : QStyledItemDelegate(list), list_(*list), studio_(studio) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {pictureSide, std::max(pictureSide, 2 * option.fontMetrics.height()) + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const std::string& role = list_.roleAt(index.row());
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        if (isChosen)
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
        const QRect inner = option.rect.adjusted(margin, margin, -margin, -margin);
        drawCrisp(*painter, QRect(inner.topLeft(), QSize(pictureSide, inner.height())),
                  pictureOfRole(studio_.sheet(), role));
        const QRect text = inner.adjusted(pictureSide + 2 * margin, 0, 0, 0);
        const QColor ink = option.palette.color(isChosen ? QPalette::HighlightedText : QPalette::Text);
        const QString tiles = index.siblingAtColumn(1).data().toString();
        painter->save();
        painter->setPen(ink);
        painter->drawText(text, Qt::AlignTop,
                          option.fontMetrics.elidedText(
                              index.data().toString(), Qt::ElideRight,
                              text.width() - option.fontMetrics.horizontalAdvance(tiles) - margin));
        painter->setPen(studio_.sheet().draws(role) ? ink : colours::faded(ink, 160));
        painter->drawText(text, Qt::AlignTop | Qt::AlignRight, tiles);
        QFont small = option.font;
        small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.85);
        painter->setFont(small);
        painter->setPen(colours::faded(ink, 180));
        painter->drawText(
            text, Qt::AlignBottom,
            QFontMetrics(small).elidedText(toText(describeRole(role)), Qt::ElideRight, text.width()));
        painter->restore();
    }

private:
    static constexpr int pictureSide = 32;
    static constexpr int margin = 3;

    const RoleList& list_;
    const Studio& studio_;
};

} // namespace

std::vector<std::string> rolesFor(const Recipe& recipe) {
    std::vector<std::string> names = roleNames();
    for (const auto& type : recipe.own.objectTypes)
        if (!builtInTemplates().objectTypes.contains(type.first))
            names.push_back(std::string(ownObjectRole) + type.first);
    for (const OwnTile& kind : recipe.own.tiles.own)
        names.push_back(std::string(ownTileRole) + kind.name);
    return names;
}

RoleList::RoleList(const Studio& studio) : studio_(studio) {
    describe(this, "roles",
             tr("What each tile is for in a dungeon. A role without tiles is drawn with built-in ones."));
    // The second column is drawn within the first.
    setColumnCount(2);
    hideColumn(1);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemDelegate(new RoleDelegate(this, studio));
    connect(&studio, &Studio::sheetChanged, this, &RoleList::refresh);
    connect(&studio.document(), &Document::recipeChanged, this, &RoleList::refresh);
    refresh();
}

void RoleList::showOnly(const QString& part) {
    for (int row = sizeOf(roles_) - 1; row >= 0; --row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setHidden(!item->text(0).contains(part, Qt::CaseInsensitive));
        if (!item->isHidden() && !part.isEmpty())
            setCurrentItem(item);
    }
}

void RoleList::refresh() {
    if (const std::vector<std::string> names = rolesFor(studio_.document().recipe());
        std::exchange(roles_, names) != names) {
        clear();
        for (const std::string& role : roles_)
            (new QTreeWidgetItem(this, {toText(artName(role))}))->setToolTip(0, toText(describeRole(role)));
        setCurrentItem(topLevelItem(0));
    }
    for (int row = 0; row < sizeOf(roles_); ++row)
        topLevelItem(row)->setText(1, describeTilesOf(studio_.sheet(), roles_[row]));
    viewport()->update();
}

} // namespace mortar::ui
