#include "libcore/io/json/project_loading.h"

#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/look_import.h"
#include "libcore/io/rooms/source_loading.h"
#include "libcore/serialize/recipe/curves.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mortar {

OpenedFile decodeProject(const QByteArray& bytes, const QString& fileName) {
    const QByteArray text = asUtf8(bytes, fileName);
    return parseProject({text.constData(), static_cast<std::size_t>(text.size())}, fileName.toStdString(),
                        realFolderOf(fileName));
}

bool isDocumentFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           decodeText(file.read(4096)).contains(QRegularExpression(R"(^\s*[{/<])"));
}

Recipe withAssignments(const Recipe& recipe, const QStringList& assignments, const QString& fileName) {
    ParameterValues values;
    for (const QString& assignment : assignments) {
        try {
            const auto [name, value] = readAssignment(recipe.parameters, assignment.toStdString());
            if (values.try_emplace(name, value).first->second != value)
                throw InputError(Message::tr("%1 was already given another value.").with(name));
        } catch (const InputError& error) {
            throw InputError(error.message().at({"--with " + assignment.toStdString()}));
        }
    }
    return withValues(recipe, values, fileName.toStdString());
}

OpenedFile loadProject(const QString& nameOrPath, Sources sources, const QStringList& assignments) {
    const Names builtIns = builtInRecipeNames();
    const int builtIn = findName(builtIns, nameOrPath.toStdString());
    OpenedFile file = builtIn != none && !isDocumentFile(nameOrPath)
                          ? OpenedFile{FileKind::Recipe, {builtInRecipe(builtIns[builtIn])}}
                          : decodeProject(readFile(nameOrPath, limits::projectMegabytes), nameOrPath);
    Recipe& recipe = file.project.recipe;
    recipe = withAssignments(recipe, assignments, nameOrPath);
    if (sources == Sources::Read)
        readSources(recipe);
    return file;
}

Recipe recipeAt(const Recipe& recipe, const ParameterValues& values, const std::string& fileName) {
    Recipe other = withValues(recipe, values, fileName);
    if (std::ranges::any_of(other.sources, [](const Source& source) { return source.kit().rooms.empty(); }))
        readSources(other);
    return other;
}

void showValue(Recipe& recipe, const std::string& parameter, int value) {
    const int usual = recipe.parameters.at(parameter).defaultValue();
    recipe = recipeAt(recipe, {{parameter, value}});
    recipe.parameters.at(parameter).savedValue = usual == value ? std::nullopt : std::optional(usual);
}

void requireSoundThroughout(const Project& project, const std::string& fileName, const Warn& warn) {
    Messages given;
    requireSound(project, fileName, [&](const Message& warning) { warn(given.emplace_back(warning)); });
    Project other{.art = project.art};
    for (const ParameterValues& values : valuesToTry(project.recipe)) {
        const Message where = Message::tr("%1 (with %2)");
        const Message described = describeValues(project.recipe, values);
        try {
            other.recipe = recipeAt(project.recipe, values, fileName);
            requireSound(other, fileName, [&](const Message& warning) {
                if (!includes(given, warning))
                    warn(where.with(given.emplace_back(warning), described));
            });
        } catch (const InputError& error) {
            throw InputError(where.with(error.message(), described));
        }
    }
}

QStringList sourcesOf(const Project& project) {
    QStringList paths =
        paletteSources(project.art) + sheetSources(project.art) + sourceFilesOf(project.recipe);
    for (const Pin& pin : project.pins)
        paths += sourceFilesOf(pin.dungeon->recipe);
    return paths;
}

} // namespace mortar
