
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libui/recipe/graph_view.h"
#include "libui/shell/language.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mortar::ui {
namespace {

/// So that none moves when the graph changes.
void fixPlaces(Recipe& recipe) {
    GraphPicture(recipe, english).storePlaces(recipe);
}

Recipe chosenExcerpt(const RecipeEditor& editor) {
    Recipe placed = editor.recipe();
    fixPlaces(placed);
    Recipe excerpt = excerptOf(placed, editor.rooms());
    excerpt.parts = editor.wholeOf(editor.recipe()).parts;
    return excerpt;
}

void insertAt(RecipeEditor& editor, Recipe excerpt, QPointF corner, const QString& description) {
    GraphPicture picture(excerpt, english);
    const QPointF shift = corner - picture.bounds().topLeft();
    for (int room = 0; room < std::ssize(excerpt.rooms); ++room)
        picture.move(room, picture.placeOf(room) + shift);
    picture.storePlaces(excerpt);
    std::set<int> added;
    if (editor.edit(description, [&](Recipe& recipe) {
            fixPlaces(recipe);
            added = insertRooms(recipe, excerpt);
        }))
        editor.chooseRooms(added);
}

using Places = std::vector<QPointF>;

/// `change` gets their places, in order along the line.
void rearrange(RecipeEditor& editor, const QString& description, Qt::Orientation line,
               const std::function<void(Places&)>& change) {
    if (editor.rooms().empty())
        return;
    editor.edit(description, [&](Recipe& recipe) {
        GraphPicture picture(recipe, english);
        const auto along = [&](int room) {
            const QPointF place = picture.placeOf(room);
            return line == Qt::Horizontal ? std::pair(place.x(), place.y()) : std::pair(place.y(), place.x());
        };
        std::vector rooms(editor.rooms().begin(), editor.rooms().end());
        std::ranges::sort(rooms, {}, along);
        Places places;
        for (const int room : rooms)
            places.push_back(picture.placeOf(room));
        change(places);
        for (std::size_t index = 0; index < rooms.size(); ++index)
            picture.move(rooms[index], places[index]);
        picture.storePlaces(recipe);
    });
}

QRectF chosenBounds(const RecipeEditor& editor) {
    const GraphPicture picture(editor.recipe(), english);
    QRectF bounds;
    for (const int room : editor.rooms())
        bounds |= picture.boxOf(room);
    return bounds;
}

} // namespace

void copyRooms(const RecipeEditor& editor) {
    if (!editor.rooms().empty())
        QGuiApplication::clipboard()->setText(toText(printRecipe(chosenExcerpt(editor))));
}

void pasteRooms(RecipeEditor& editor, QPointF place) {
    const QString text = QGuiApplication::clipboard()->text();
    if (!text.contains("mortar-recipe"))
        throw InputError(Message::tr("There are no rooms on the clipboard. Select some, and copy them."));
    insertAt(editor, parseProject(text.toStdString(), Text::tr("The clipboard").toStdString()).project.recipe,
             place, Text::tr("Paste rooms"));
}

void duplicateRooms(RecipeEditor& editor) {
    if (editor.rooms().empty())
        return;
    const GraphPicture picture(editor.recipe(), english);
    QRectF place = chosenBounds(editor);
    const auto coversARoom = [&] {
        for (int room = 0; room <= editor.recipe().exitSpec(); ++room)
            if (picture.boxOf(room).intersects(place))
                return true;
        return false;
    };
    while (coversARoom())
        place.translate(GraphPicture::spacing.x(), 0);
    insertAt(editor, chosenExcerpt(editor), place.topLeft(), Text::tr("Duplicate rooms"));
}

void removeChosen(RecipeEditor& editor) {
    const int link = editor.item().link;
    const std::set<int> rooms = editor.rooms();
    editor.choose({});
    editor.edit(link != none ? Text::tr("Remove link") : Text::tr("Remove room"), [&](Recipe& recipe) {
        if (link != none || !rooms.empty())
            fixPlaces(recipe);
        if (link != none)
            recipe.links.erase(recipe.links.begin() + link);
        for (auto room = rooms.rbegin(); room != rooms.rend() && recipe.rooms.size() > 1; ++room)
            removeRoom(recipe, *room);
    });
}

void alignRooms(RecipeEditor& editor, Qt::Orientation line) {
    rearrange(editor, Text::tr("Align rooms"), line,
              [line, middle = chosenBounds(editor).center()](Places& places) {
                  QPointF least = places[0];
                  for (QPointF& place : places) {
                      place = line == Qt::Horizontal ? QPointF(std::max(least.x(), place.x()), middle.y())
                                                     : QPointF(middle.x(), std::max(least.y(), place.y()));
                      least = place + GraphPicture::spacing;
                  }
              });
}

void spaceRoomsEvenly(RecipeEditor& editor) {
    const QSizeF span = chosenBounds(editor).size() - GraphPicture::roomSize;
    const bool isWide = span.width() > span.height();
    rearrange(editor, Text::tr("Space rooms evenly"), isWide ? Qt::Horizontal : Qt::Vertical,
              [isWide](Places& places) {
                  const QPointF whole = places.back() - places[0];
                  for (std::size_t index = 1; index < places.size(); ++index) {
                      const QPointF even = places[0] + whole * static_cast<double>(index) /
                                                           static_cast<double>(places.size() - 1);
                      places[index] = isWide ? QPointF(even.x(), places[index].y())
                                             : QPointF(places[index].x(), even.y());
                  }
              });
}

void moveRooms(RecipeEditor& editor, QPointF by) {
    rearrange(editor, Text::tr("Move room"), Qt::Horizontal, [by](Places& places) {
        for (QPointF& place : places)
            place += by;
    });
}

} // namespace mortar::ui
