#include "libui/recipe/recipe_form.h"
#include "libui/rooms/rooms_editor.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"

namespace mortar::ui {
namespace {

class WayForm : public RecipeForm {
public:
    explicit WayForm(RoomsEditor& editor) : RecipeForm(editor), editor_(editor) {
        showWhen([&editor] { return editor.way() != none; });
        addChoice(
            {"way", Text::tr("Declared way"), Text::tr("The settings below apply to this declared way.")},
            [this] { return names(); }, [&editor] { return editor.way(); },
            [&editor](Recipe& /*recipe*/, int way) { editor.chooseWay(way); });
        addEnd({"wayFrom", Text::tr("From"), Text::tr("The tile where it starts.")}, &DeclaredWay::from);
        addEnd({"wayTo", Text::tr("To"), Text::tr("The tile where it ends.")}, &DeclaredWay::to);
        addChoice(
            {"wayNeeds", Text::tr("Needs"), Text::tr("The ability that a player needs to take this way.")},
            [this] { return QStringList{Text::tr("no ability")} + toTexts(abilities()); },
            [this] { return editor_.recipe().movement.gaitOf(chosen().needs); },
            [this](Recipe& recipe, int gait) {
                change(recipe, [&](DeclaredWay& way) { way.needs = gait == 0 ? "" : abilities()[gait - 1]; });
            });
        static constexpr std::array flags{&DeclaredWay::goesBothWays, &DeclaredWay::isForbidden};
        addFlags(
            {"wayIs", Text::tr("It is"),
             Text::tr("A forbidden way tells Mortar that a jump or a fall that seems possible is not.")},
            [] {
                return QStringList{Text::tr("two-way"), Text::tr("forbidden")};
            },
            [this](int flag) { return chosen().*flags[flag]; },
            [this](Recipe& recipe, int flag) {
                change(recipe, [flag](DeclaredWay& way) { way.*flags[flag] = !(way.*flags[flag]); });
            });
        showWhen([&editor] { return editor.prefab() != nullptr && editor.recipe().isWalkable; });
        addButtons(button("addWay", Text::tr("Declare a Way"),
                          Text::tr("Tell Mortar about a move that it does not know, such as a wall jump, a "
                                   "lift or a teleport. You can also drag across the room with Shift held."),
                          [&editor] {
                              const Point middle = editor.prefab()->ground.bounds().centre();
                              editor.addWay(middle, {middle.x, middle.y / 2});
                          }),
                   button("removeWay", Text::tr("Remove Way"), Text::tr("Remove the selected declared way."),
                          [&editor] {
                              if (const int way = editor.way(); way != none)
                                  editor.edit(Text::tr("Remove way"), [&](Recipe& recipe) {
                                      editor.changeWays(recipe, [way](std::vector<DeclaredWay>& ways) {
                                          ways.erase(ways.begin() + way);
                                      });
                                  });
                          }));
    }

private:
    Names abilities() const { return namesIn(editor_.recipe().movement.abilities); }
    DeclaredWay chosen() const { return editor_.correctionOf(editor_.prefabId()).ways[editor_.way()]; }

    QStringList names() const {
        QStringList all;
        for (const DeclaredWay& way : editor_.correctionOf(editor_.prefabId()).ways)
            all << phrase(Text::tr("%1, %2 to %3, %4"), way.from.x, way.from.y, way.to.x, way.to.y);
        return all;
    }

    void change(Recipe& recipe, const std::function<void(DeclaredWay&)>& edit) const {
        editor_.changeWays(recipe, [&](std::vector<DeclaredWay>& ways) { edit(ways[editor_.way()]); });
    }

    void addEnd(const Field& field, Point DeclaredWay::*end) {
        addPair(
            field, ",", {}, {limits::prefabSide, limits::prefabSide},
            [this, end] {
                return Size{(chosen().*end).x, (chosen().*end).y};
            },
            [this, end](Recipe& recipe, Size typed) {
                const Size room = editor_.prefab()->size();
                change(recipe, [&](DeclaredWay& way) {
                    way.*end = {std::min(typed.width, room.width - 1),
                                std::min(typed.height, room.height - 1)};
                });
            });
    }

    RoomsEditor& editor_;
};

} // namespace

QWidget* makeWayForm(RoomsEditor& editor) {
    return new WayForm(editor);
}

} // namespace mortar::ui
