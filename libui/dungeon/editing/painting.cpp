#include "libcore/model/room_index.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libui/dungeon/editing/gesture.h"
#include "libui/shell/language.h"

namespace mortar::ui {
namespace {

class TileStrokeGesture : public Gesture {
public:
    TileStrokeGesture(MapEditor& editor, Point tile, const Rect& area)
        : Gesture(editor), stroke_(editor.tool(), editor.brush().tile, tile, editor.chosenTiles),
          area_(area) {
        show();
    }

    void dragTo(Point tile) override {
        stroke_.dragTo(tile);
        show();
    }

    void release() override {
        const TilePatch patch = stroke_.patchOf(dungeon().contents.tiles, area_);
        const TileMap& tiles = dungeon().contents.tiles;
        if (std::ranges::any_of(patch, [&tiles](const PaintedTile& painted) {
                return tiles[painted.at] != Tile::Empty && tiles[painted.at] != painted.tile;
            }))
            editor().edit(editor().tool() == TileTool::Move ? Text::tr("Move tiles")
                                                            : Text::tr("Paint tiles"),
                          painting(patch));
        editor().cancel();
        editor().chosenTiles = stroke_.selection();
    }

private:
    static MapEditor::Edit painting(const TilePatch& patch) {
        return [patch](Draft& draft, MapSelection& /*selection*/) { draft.paint(patch); };
    }

    void show() const {
        editor().chosenTiles = stroke_.selection();
        if (const TilePatch patch = stroke_.patchOf(dungeon().contents.tiles, area_);
            !patch.empty() || editor().previewed())
            editor().preview(painting(patch));
    }

    TileStroke stroke_;
    Rect area_;
};

} // namespace

std::unique_ptr<Gesture> beginPainting(MapEditor& editor, Point tile) {
    const Dungeon& dungeon = *editor.dungeon();
    const int room = RoomIndex(dungeon.layout()).atTile(tile);
    const TileTool tool = editor.tool();
    const MapBrush brush = editor.brush();
    if (tool == TileTool::Picker) {
        if (room != none && isPaintable(dungeon.contents.tiles[tile]))
            editor.setBrush({dungeon.contents.tiles[tile]});
    } else if (const std::optional<ObjectRef> object =
                   tool == TileTool::Eraser ? objectAt(dungeon, tile) : std::nullopt) {
        editor.edit(Text::tr("Delete objects"), [ref = *object](Draft& draft, MapSelection& selection) {
            removeObjects(draft, {ref});
            selection = {};
        });
    } else if (brush.type.empty() || tool == TileTool::Eraser || tool == TileTool::Move) {
        // The bucket keeps to one room.
        return std::make_unique<TileStrokeGesture>(editor, tile,
                                                   tool != TileTool::Bucket
                                                       ? dungeon.contents.areaOf(editor.inspection().floor())
                                                   : room == none ? Rect()
                                                                  : dungeon.layout().tilesOf(room));
    } else if (room != none) {
        editor.edit(Text::tr("Add object"), [&](Draft& draft, MapSelection& selection) {
            selection = {.objects = {addObject(draft, brush.type, brush.name, tile)}};
        });
    }
    return nullptr;
}

} // namespace mortar::ui
