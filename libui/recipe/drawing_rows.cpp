// The rows for what Mortar draws itself: routed corridors and generated rooms.

#include "libcore/recipe/recipe_edits.h"
#include "libui/recipe/forms.h"
#include "libui/shell/language.h"

#include <QSpinBox>

namespace mortar::ui {

void addCorridorRows(RecipeForm& form, const QByteArray& name, const RecipeForm::Get<CorridorSpec>& get,
                     const std::function<CorridorSpec&(Recipe&)>& set) {
    form.addLeastAndMost(
        {name + "Length", Text::tr("Length"),
         Text::tr("The shortest and the longest that a routed corridor may be, in tiles from door to door.")},
        {1, limits::corridorLength}, [get] { return get().length; },
        [set](Recipe& recipe, Range length) { set(recipe).length = length; });
    form.addNumber(
            {name + "Width", Text::tr("Width"),
             Text::tr("The width of a routed corridor between its walls, in tiles.")},
            0, limits::corridorWidth, [get] { return get().width; },
            [set](Recipe& recipe, int width) { set(recipe).width = width; })
        ->setSpecialValueText(Text::tr("same as the sockets"));
}

void addShapesRow(RecipeForm& form, const RecipeForm::Field& field, const RecipeForm::Get<RoomShapes>& get,
                  const std::function<RoomShapes&(Recipe&)>& set) {
    form.addFlags(
        field,
        [] {
            return QStringList{Text::tr("box", "shape"), Text::tr("round"), Text::tr("cross", "shape"),
                               Text::tr("hall"),         Text::tr("chasm"), Text::tr("cave")};
        },
        [get](int index) { return get().contains(static_cast<RoomShape>(index)); },
        [set](Recipe& recipe, int index) {
            RoomShapes& shapes = set(recipe);
            const auto shape = static_cast<RoomShape>(index);
            shapes.contains(shape) ? shapes.erase(shape) : shapes.insert(shape);
            addChasmKind(recipe);
        });
}

} // namespace mortar::ui
