
#include "libcore/base/error.h"
#include "libcore/base/json/json_parser.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/export_job.h"
#include "libcore/io/exported_art.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/json/json_rewrite.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/serialize/dungeon/dungeon_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Whether two items of a list are the same room, door, object or layer.
bool isSameItem(const Json& one, const Json& other) {
    const std::array keys{"type", "name", "x", "y", "tiles"};
    return one.is_object() && other.is_object() && std::ranges::all_of(keys, [&](const char* key) {
               return one.value(key, Json()) == other.value(key, Json());
           });
}

/// Moves the keys that a designer has added from an old dungeon file to a new one. They are those that the
/// old file has, and that Mortar does not write when it exports the old dungeon again.
class AddedKeys {
public:
    explicit AddedKeys(QString path) : path_(std::move(path)) {}

    bool foundAny() const { return foundAny_; }

    /// `fresh` is null if the new file has nothing that stands for `old`.
    void move(const Json& old, const Json& again, Json* fresh, const std::string& way) {
        if (old.is_object() && again.is_object())
            moveMembers(old, again, fresh != nullptr && fresh->is_object() ? fresh : nullptr, way);
        else if (old.is_array() && again.is_array() && old != again)
            moveItems(old, again, fresh != nullptr && fresh->is_array() ? fresh : nullptr, way);
    }

private:
    void moveMembers(const Json& old, const Json& again, Json* fresh, const std::string& way) {
        for (const auto& member : old.items()) {
            const std::string& key = member.key();
            const std::string inner = way.empty() ? key : std::string(way).append(".").append(key);
            const bool isInFresh = fresh != nullptr && fresh->contains(key);
            // These three allow no other keys, and Mortar may write those that they have in another way.
            if (inner == "recipe_file" || inner == "art" || inner == "prefabs")
                continue;
            if (again.contains(key)) {
                move(member.value(), again[key], isInFresh ? &(*fresh)[key] : nullptr, inner);
            } else if (fresh == nullptr) {
                throw InputError(
                    Message::tr("Mortar does not know this key, and the new dungeon has no place for it. "
                                "Choose another name.")
                        .at({path_.toStdString(), inner}));
            } else if (!isInFresh) {
                (*fresh)[key] = member.value();
                foundAny_ = true;
            }
        }
    }

    void moveItems(const Json& old, const Json& again, Json* fresh, const std::string& way) {
        for (std::size_t index = 0; index < old.size(); ++index) {
            const Json* read = counterpartOf(old[index], again, index);
            if (read != nullptr && *read != old[index])
                move(old[index], *read, fresh != nullptr ? counterpartOf(*read, *fresh, index) : nullptr,
                     way + '[' + std::to_string(index) + ']');
        }
    }

    /// Null if there is none. It is most likely at `index`.
    template <typename List>
    static List* counterpartOf(const Json& item, List& list, std::size_t index) {
        if (!item.is_object())
            return nullptr;
        if (index < list.size() && isSameItem(item, list[index]))
            return &list[index];
        const auto found =
            std::ranges::find_if(list, [&item](const Json& other) { return isSameItem(item, other); });
        return found == list.end() ? nullptr : &*found;
    }

    QString path_;
    bool foundAny_ = false;
};

} // namespace

QByteArray rewriteDungeon(const OutputFile& file) {
    const QByteArray present = readFile(file.path, limits::projectMegabytes);
    const OpenedFile old = decodeProject(present, file.path);
    if (old.kind != FileKind::Dungeon)
        return file.bytes;
    const QByteArray again = exportFiles(old.project.pins[0], old.project.art, {{file.path}})[0].bytes;
    if (again == present)
        return file.bytes;
    const auto parse = [&file](const QByteArray& bytes) {
        return parseJson(asUtf8(bytes, file.path).toStdString(), file.path.toStdString());
    };
    Json fresh = parse(file.bytes);
    AddedKeys added(file.path);
    added.move(parse(present), parse(again), &fresh, {});
    return withCommentsOf(present, added.foundAny() ? toBytes(printJson(fresh)) : file.bytes);
}

std::vector<OutputFile> exportJson(const ExportRequest& request, const MapSource& source) {
    ExportedArt art(request);
    const std::string text =
        printDungeon(source.dungeon, source.look, source.art, request.map, realFolderOf(request.path),
                     [&art](const MapImage& image) { return art.copy(image); });
    return std::move(art).finish(toBytes(text));
}

} // namespace mortar
