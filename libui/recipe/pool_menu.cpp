
#include "libui/recipe/forms.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"

namespace mortar::ui {

void fillPoolMenu(QMenu& menu, const RecipeEditor& editor, const Names& chosen,
                  const std::function<void(std::string)>& flip) {
    std::set<std::string> unlisted(chosen.begin(), chosen.end());
    const auto add = [&](QMenu& owner, const std::string& name, const QString& aside) {
        addTicked(owner, toText(name) + (aside.isEmpty() ? aside : u'\t' + aside), includes(chosen, name),
                  [flip, name] { flip(name); });
        unlisted.erase(name);
    };
    const Recipe& recipe = editor.recipe();
    std::map<std::string, int> tags;
    std::set<std::string> names;
    for (const PrefabId id : recipe.prefabs()) {
        if (!recipe[id].fault.empty())
            continue;
        names.insert(recipe[id].name);
        for (const std::string& tag : std::span(recipe[id].tags).subspan(1))
            ++tags[tag];
    }
    for (const auto& [tag, count] : tags)
        add(menu, tag, toText(count));
    if (!recipe.sources.empty()) {
        QMenu* byName = tags.empty() ? &menu : menu.addMenu(Text::tr("By Name"));

        for (const std::string& name : names)
            add(*byName, name, {});
    } else {
        for (const std::string& name : namesIn(editor.library().templates))
            add(menu, name, {});
    }
    // What has gone from the sources can still be taken out.
    for (const std::string& name : std::set(unlisted))
        add(menu, name, {});
}

} // namespace mortar::ui
