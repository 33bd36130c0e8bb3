
#include "libcore/art/dressing.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/recipe/recipe.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libui/dungeon/editing/edit_panel.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"

#include <QListWidget>

namespace mortar::ui {
namespace {

/// A prefab's art is its own, so it is painted open or solid, or with its source's values and terrains.
std::vector<MapBrush> brushesOf(const Recipe& recipe) {
    std::vector<MapBrush> brushes{{Tile::Wall}, {Tile::Floor}};
    const int first = recipe.traits().hasOwnArt ? static_cast<int>(firstMaterialTile) : 0;
    for (int index = first, count = recipe.tileKinds().count(); index < count; ++index)
        if (const auto tile = static_cast<Tile>(index);
            isPaintable(tile) && tile != Tile::Wall && tile != Tile::Floor)
            brushes.push_back({tile});
    for (const std::string& key : keyNames(recipe))
        brushes.push_back({Tile::Floor, std::string(keyType), key});
    for (const std::string& type : objectTypeNames(recipe))
        if (type != keyType && type != stairsType)
            brushes.push_back({Tile::Floor, type});
    return brushes;
}

QString nameOf(const MapBrush& brush, const Recipe& recipe) {
    if (!brush.name.empty())
        return toText(brush.name);
    const TileKinds kinds = recipe.tileKinds();
    const Message name = artName(brush.type.empty() ? kinds[brush.tile].name : brush.type);
    // The prefabs may have a Player or an Exit of their own.
    return recipe.traits().hasOwnArt && isEssential(brush.type) ? phrase(Text::tr("%1 (Mortar's)"), name)
                                                                : toText(name);
}

class MapBrushes : public QListWidget {
public:
    explicit MapBrushes(MapEditor& editor) : editor_(editor) {
        describe(this, "mapBrushes", Text::tr("What the pencil and the other tools put into the dungeon."));
        setIconSize({24, 24});
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setGridSize({19 * fontMetrics().averageCharWidth(), 28});
        connect(&editor, &MapEditor::changed, this, [this] {
            if (isVisible())
                listBrushes();
        });
        connect(&editor.inspection(), &Inspection::lookChanged, this, [this] {
            brushes_.clear();
            if (isVisible())
                listBrushes();
        });
        connect(&editor, &MapEditor::toolChanged, this, [this] { showBrush(); });
        connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row != none)
                editor_.setBrush(brushes_[row]);
        });
    }

protected:
    void showEvent(QShowEvent* event) override {
        listBrushes();
        QListWidget::showEvent(event);
    }

private:
    void listBrushes() {
        const auto& shown = editor_.inspection().shown();
        if (!shown || brushes_ == brushesOf(shown->recipe))
            return;
        const Recipe& recipe = shown->recipe;
        QSignalBlocker quiet(this);
        clear();
        brushes_ = brushesOf(recipe);
        for (const MapBrush& brush : brushes_) {
            new QListWidgetItem(pictureOf(brush, *shown), nameOf(brush, recipe), this);
        }
        quiet.unblock();
        showBrush();
    }

    QPixmap pictureOf(const MapBrush& brush, const Dungeon& shown) const {
        const RoomMaker& maker = *shown.layout().maker;
        if (shown.ownArt && brush.tile >= firstMaterialTile) {
            QPixmap swatch(iconSize());
            swatch.fill(
                maker.tileKinds.own[static_cast<std::size_t>(brush.tile) - tileTraits.size()].colour.argb);
            return swatch;
        }
        const ObjectType* type = maker.objectType(brush.type);
        LevelContents sample{
            TileMap(type == nullptr ? oneTile : type->size, brush.tile), {}, chunkLegend(maker.tileKinds)};
        if (!brush.type.empty())
            sample.objects.push_back({.type = brush.type, .box = sample.tiles.bounds()});
        const Image image = drawContents(sample, editor_.inspection().look(), sample.tiles.bounds());
        return QPixmap::fromImage(toQImage(image, image.pixels.bounds()));
    }

    void showBrush() {
        if (!brushes_.empty())
            setCurrentRow(std::max(0, positionOf(brushes_, editor_.brush())));
    }

    MapEditor& editor_;
    std::vector<MapBrush> brushes_;
};

} // namespace

QWidget* makeMapBrushes(MapEditor& editor) {
    return new MapBrushes(editor);
}

} // namespace mortar::ui
