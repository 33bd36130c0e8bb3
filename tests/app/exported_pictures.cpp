#include "tests/app/exported_pictures.h"

#include "libcore/io/files/text.h"

#include <QPainter>

namespace mortar::test {
namespace {

class ExportCanvas {
public:
    ExportCanvas(const Folder& folder, QSize size)
        : picture(size, QImage::Format_ARGB32_Premultiplied), folder_(folder) {
        picture.fill(0);
    }

    /// `box` is rotated about its top left.
    void draw(const std::string& sheet, const QRect& source, int flips, const QRectF& box, double opacity,
              double rotation = 0) {
        const auto known = sheets_.try_emplace(sheet);
        if (known.second)
            known.first->second = QImage(folder_ / toText(sheet)).convertedTo(QImage::Format_ARGB32);
        QImage tile = known.first->second.copy(source);
        tile = ((flips & 4) != 0 ? tile.transformed(QTransform(0, 1, 1, 0, 0, 0)) : tile)
                   .mirrored((flips & 1) != 0, (flips & 2) != 0);
        forEachPoint({0, 0, tile.width(), tile.height()}, [&](Point p) {
            const QRgb own = tile.pixel(p.x, p.y);
            tile.setPixel(p.x, p.y,
                          qRgba(qRed(own) * tint.red() / 255, qGreen(own) * tint.green() / 255,
                                qBlue(own) * tint.blue() / 255, qAlpha(own)));
        });
        QPainter painter(&picture);
        painter.setClipRect(clip.isNull() ? picture.rect() : clip);
        painter.setOpacity(opacity);
        painter.translate(box.topLeft());
        painter.rotate(rotation);
        painter.drawImage(0, 0, tile.scaled(box.size().toSize()));
    }

    QImage picture;
    QColor tint = Qt::white;
    QRect clip;

private:
    const Folder& folder_;
    std::map<std::string, QImage> sheets_;
};

const Json& definedAs(const Json& project, const char* list, const Json& uid) {
    const Json& all = project["defs"][list];
    return all.at(positionOf(all, uid, [](const Json& item) { return item["uid"]; }));
}

void drawLdtkTiles(ExportCanvas& canvas, const Json& project, const Json& layer, const Json& definition,
                   QPoint origin, int levelWidth) {
    const int grid = definition["gridSize"];
    const int columns = (levelWidth - layer["pxOffsetX"].get<int>() + grid - 1) / grid;
    const bool isPainted = definition["type"] == "Tiles";
    for (const Json& tile : layer[isPainted ? "gridTiles" : "autoLayerTiles"]) {
        const Json& tileset = definedAs(project, "tilesets",
                                        layer["overrideTilesetUid"].is_null() ? definition["tilesetDefUid"]
                                                                              : layer["overrideTilesetUid"]);
        const int across = (tileset["pxWid"].get<int>() + grid - 1) / grid;
        const int id = tile["t"];
        const int cell = tile["d"].back();
        const QPoint at =
            isPainted ? grid * QPoint(cell % columns, cell / columns) : QPoint(tile["px"][0], tile["px"][1]);
        canvas.draw(tileset["relPath"], {id % across * grid, id / across * grid, grid, grid}, tile["f"],
                    QRectF(origin + at, QSize(grid, grid)),
                    definition["displayOpacity"].get<double>() * (isPainted ? 1 : tile["a"].get<double>()));
    }
}

void drawLdtkEntity(ExportCanvas& canvas, const Json& project, const Json& entity, QPoint origin) {
    const Json& definition = definedAs(project, "entities", entity["defUid"]);
    Json tile = definition["tileRect"];
    for (std::size_t index = 0; index < definition["fieldDefs"].size(); ++index) {
        const Json& field = definition["fieldDefs"][index];
        const Json& values = entity["fieldInstances"][index]["realEditorValues"];
        if (field["editorDisplayMode"] != "EntityTile" || values.empty())
            continue;
        const QStringList box = toText(values[0]["params"][0].get<std::string>()).split(u',');
        tile = {{"tilesetUid", field["tilesetUid"]},
                {"x", box[0].toInt()},
                {"y", box[1].toInt()},
                {"w", box[2].toInt()},
                {"h", box[3].toInt()}};
    }
    if (!tile.is_null())
        canvas.draw(
            definedAs(project, "tilesets", tile["tilesetUid"])["relPath"],
            QRect(tile["x"], tile["y"], tile["w"], tile["h"]), 0,
            QRectF(entity["px"][0], entity["px"][1], entity["width"], entity["height"]).translated(origin),
            1);
}

} // namespace

QImage drawnByTiled(const Folder& folder, const QString& file) {
    runProgram(folder, "tmxrasterizer", {"--no-smoothing", file, "by-tiled.png"},
               {"QT_QPA_PLATFORM=offscreen"});
    const QImage picture(folder / "by-tiled.png");
    QFile::remove(folder / "by-tiled.png");
    return picture;
}

QImage drawnAsLdtkDoes(const Folder& folder, const Json& project, QSize size) {
    ExportCanvas canvas(folder, size);
    for (const Json& level : project["levels"]) {
        canvas.clip = QRect(level["worldX"], level["worldY"], level["pxWid"], level["pxHei"]);
        std::for_each(
            level["layerInstances"].rbegin(), level["layerInstances"].rend(), [&](const Json& layer) {
                const Json& definition = definedAs(project, "layers", layer["layerDefUid"]);
                const QPoint origin = canvas.clip.topLeft() + QPoint(layer["pxOffsetX"], layer["pxOffsetY"]) +
                                      QPoint(definition["pxOffsetX"], definition["pxOffsetY"]);
                if (layer["visible"] == false)
                    return;
                drawLdtkTiles(canvas, project, layer, definition, origin, level["pxWid"]);
                for (const Json& entity : layer["entityInstances"])
                    drawLdtkEntity(canvas, project, entity, origin);
            });
    }
    return canvas.picture;
}

QImage drawnFromJson(const Folder& folder, const Json& dungeon, QSize size) {
    ExportCanvas canvas(folder, size);
    for (const Json& layer : dungeon["layers"]) {
        const double opacity = layer["visible"] == true ? layer["opacity"].get<double>() : 0;
        canvas.tint = QColor(toText(layer["tint"].get<std::string>()));
        for (const Json& room : dungeon["rooms"]) {
            const Json& own = layer["rooms"][room["id"].get<std::size_t>()];
            for (const Json& tile : own.is_null() ? own : own["tiles"]) {
                const QRect source(tile[3], tile[4], tile[5], tile[6]);
                canvas.draw(dungeon["sheets"][tile[2].get<std::size_t>()], source, tile[7],
                            QRectF(QPoint(tile[0], tile[1]) +
                                       dungeon["tile_size"].get<int>() * QPoint(room["x"], room["y"]),
                                   tile[7] >= 4 ? source.size().transposed() : source.size()),
                            opacity * tile[8].get<double>());
            }
        }
        std::vector<Json> objects;
        for (const Json& object : dungeon["objects"])
            if (object.contains("tile") && object["layer"] == layer["name"] && object["visible"] == true)
                objects.push_back(object);
        if (layer["top_down"] == true)
            std::ranges::stable_sort(objects, {}, [](const Json& object) {
                return object["pixels"][1].get<double>() + object["pixels"][3].get<double>();
            });
        for (const Json& object : objects) {
            const Json& tile = object["tile"];
            const Json& box = object["picture"];
            canvas.draw(dungeon["sheets"][tile[0].get<std::size_t>()],
                        QRect(tile[1], tile[2], tile[3], tile[4]), tile[5],
                        QRectF(box[0], box[1], box[2], box[3]), opacity * object["opacity"].get<double>(),
                        object["rotation"]);
        }
    }
    return canvas.picture;
}

QImage drawnInGame(const Folder& folder, const mortar_pack* pack, mortar_dungeon* dungeon, QSize size) {
    ExportCanvas canvas(folder, size);
    const mortar_info& info = *mortar_info_of(dungeon);
    for (int index = 0; index < info.layer_count; ++index) {
        const mortar_layer& layer = *mortar_layer_at(dungeon, index);
        canvas.tint = QColor::fromRgba(layer.tint);
        const auto draw = [&](const mortar_tile& tile, QSizeF box, double rotation) {
            canvas.draw(mortar_sheet_name(pack, tile.sheet),
                        {tile.source.x, tile.source.y, tile.source.width, tile.source.height}, tile.flips,
                        {QPointF(tile.x, tile.y), box}, layer.visible != 0 ? layer.opacity * tile.opacity : 0,
                        rotation);
        };
        for (int tile = 0; tile < layer.tile_count; ++tile)
            draw(layer.tiles[tile], QSize(layer.details[tile].width, layer.details[tile].height), 0);
        std::vector<const mortar_object*> objects;
        for (int place = 0; place < info.object_count; ++place)
            if (const mortar_object* object = mortar_object_at(dungeon, place);
                object->sprite != nullptr && std::string(object->layer) == layer.name)
                objects.push_back(object);
        if (layer.top_down != 0)
            std::ranges::stable_sort(objects, {},
                                     [](const mortar_object* object) { return object->y + object->height; });
        for (const mortar_object* object : objects)
            draw(*object->sprite, {object->sprite_width, object->sprite_height}, object->rotation);
    }
    return canvas.picture;
}

int differingPixels(const QImage& one, const QImage& other) {
    if (one.isNull() || one.size() != other.size())
        return -1;
    const QImage first = one.convertedTo(QImage::Format_ARGB32_Premultiplied);
    const QImage second = other.convertedTo(QImage::Format_ARGB32_Premultiplied);
    int count = 0;
    for (qsizetype at = 0; at < first.sizeInBytes(); at += 4)
        count += std::equal(first.constBits() + at, first.constBits() + at + 4, second.constBits() + at,
                            [](int a, int b) { return std::abs(a - b) <= 4; })
                     ? 0
                     : 1;
    return count;
}

} // namespace mortar::test
