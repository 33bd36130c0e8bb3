#include "libui/recipe/parts/part_palette.h"

#include "libcore/io/draw/graph/graph_thumbnail.h"
#include "libcore/serialize/recipe/grammar_file.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"

namespace mortar::ui {
namespace {

constexpr QSize partPictureSize{92, 56};

QPixmap framed(QPixmap picture, const QColor& colour) {
    QPainter painter(&picture);
    painter.setPen(QPen(colour, 6));
    painter.drawRect(QRect({}, partPictureSize));
    painter.end();
    return picture;
}

QString purposeOf(const std::string& builtIn) {
    const std::map<std::string, QString> purposes{
        {"hall", Text::tr("One room on the way.")},
        {"dead end", Text::tr("One room with a reward, for a branch.")},
        {"hub", Text::tr("A large room with side rooms.")},
        {"two ways", Text::tr("The way forks, and both ways lead on.")},
        {"two keys", Text::tr("Each of two ways has a key, and the door ahead takes both.")},
        {"key loop", Text::tr("A locked door, and a loop that leads to its key and back.")},
        {"hidden shortcut", Text::tr("A long way, and a short one behind a secret door.")},
        {"dangerous route", Text::tr("A short way through spikes, and a long safe one.")},
        {"goal seen early", Text::tr("A prize behind bars, which open only from the prize's side.")},
        {"blocked retreat", Text::tr("The door shuts behind the player, who must fight through.")},
        {"false goal", Text::tr("A room that looks like the end, with a trapdoor to the real way on.")},
        {"gambit", Text::tr("Treasure for a player who risks a one-way door into a lair.")}};
    return purposes.contains(builtIn) ? purposes.at(builtIn) : QString();
}

} // namespace

Names offeredParts(const Recipe& recipe) {
    Names names = namesIn(recipe.parts);
    for (const auto& part : builtInParts())
        if (!recipe.parts.contains(part.first))
            names.push_back(part.first);
    return names;
}

PartPalette::PartPalette() {
    describe(this, "parts", tr("The recipe's parts, and then the built-in ones."));
    showAsIcons(this);
    setIconSize(partPictureSize);
    setGridSize(partPictureSize +
                QSize(spacing::small + spacing::tight, fontMetrics().height() + spacing::normal));
    setTextElideMode(Qt::ElideRight);
    setWordWrap(false);
    setVerticalScrollMode(ScrollPerPixel);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    setFont(small);
}

void PartPalette::showPartsOf(const Recipe& recipe) {
    if (drawn_ == recipe.parts)
        return;
    drawn_ = recipe.parts;
    names_ = offeredParts(recipe);
    setRowCount(this, sizeOf(names_));
    for (int line = 0; line < count(); ++line) {
        const std::string& name = names_[line];
        const bool isOwn = recipe.parts.contains(name);
        Part part = isOwn ? recipe.parts.at(name) : builtInParts().at(name);
        for (RoomSpec& room : part.rooms)
            room.part = name;
        QPixmap picture(partPictureSize * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        {
            QPainter painter(&picture);
            drawGraphThumbnail(painter, QRectF({}, partPictureSize), part);
        }
        QIcon icon(picture);
        icon.addPixmap(framed(picture, palette().color(accentRole)), QIcon::Selected);
        item(line)->setIcon(icon);
        item(line)->setText(toText(name));
        item(line)->setData(Qt::ForegroundRole, isOwn ? QVariant() : QVariant(palette().color(mutedInkRole)));
        item(line)->setToolTip(plainToolTip(
            ((isOwn ? toText(name) : phrase(tr("%1 (built in)"), name)) + u'\n' + purposeOf(name))
                .trimmed()));
    }
}

Names PartPalette::chosenParts() const {
    Names chosen;
    for (int line = 0; line < count(); ++line)
        if (item(line)->isSelected())
            chosen.push_back(names_[line]);
    return chosen;
}

void PartPalette::chooseParts(const Names& parts) {
    for (int line = 0; line < count(); ++line)
        item(line)->setSelected(includes(parts, names_[line]));
}

} // namespace mortar::ui
