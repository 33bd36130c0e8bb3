#include "libcore/base/error.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/io/tiled/tileset_parser.h"
#include "libcore/io/tiled/tileset_rewrite.h"
#include "libcore/model/properties/property_file.h"

#include <pugixml.hpp>

#include <sstream>

namespace mortar {
namespace {

// The document keeps its white space, so that the file differs only where it was edited. These two keep it
// indented as Tiled does, by one space a level.

/// Before `next`, or as the last child if that is null.
pugi::xml_node addElement(pugi::xml_node parent, const char* name, pugi::xml_node next = {}) {
    std::string indent = "\n";
    for (pugi::xml_node above = parent.parent(); above.type() == pugi::node_element; above = above.parent())
        indent += ' ';
    if (next.empty() && parent.last_child().type() != pugi::node_pcdata)
        parent.append_child(pugi::node_pcdata).set_value(indent.c_str());
    if (next.empty())
        next = parent.last_child();
    else if (next.previous_sibling().type() == pugi::node_pcdata)
        next = next.previous_sibling();
    parent.insert_child_before(pugi::node_pcdata, next).set_value((indent + ' ').c_str());
    return parent.insert_child_before(name, next);
}

void removeElement(pugi::xml_node element) {
    if (element.previous_sibling().type() == pugi::node_pcdata)
        element.parent().remove_child(element.previous_sibling());
    element.parent().remove_child(element);
}

/// A list of numbers is written with commas between them.
void setAttribute(pugi::xml_node element, const char* name, const Json& value) {
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    pugi::xml_attribute attribute = element.attribute(name);
    if (attribute.empty())
        attribute = element.append_attribute(name);
    attribute.set_value((value.is_array() ? text.substr(1, text.size() - 2) : text).c_str());
}

/// With the values of `object` as its attributes, but for its lists of objects.
pugi::xml_node addElementOf(pugi::xml_node parent, const char* name, const Json& object) {
    const pugi::xml_node element = addElement(parent, name);
    for (const auto& entry : object.items())
        if (!entry.value().is_array() || entry.value().front().is_number())
            setAttribute(element, entry.key().c_str(), entry.value());
    return element;
}

class TsxEditor {
public:
    TsxEditor(pugi::xml_node tileset, const TilesetEdits& edits) : tileset_(tileset), edits_(edits) {}

    void edit() const {
        setValues();
        // The old tiles of these terrains may have been cut off the sheet, and so have no new ids.
        for (const auto& terrain : edits_.terrains)
            for (const pugi::xml_node set = terrainSet(terrain.first); !set.child("wangtile").empty();)
                removeElement(set.child("wangtile"));
        // The same holds for the old frames of an animation that is replaced.
        for (const pugi::xml_node other : tileset_.children("tile"))
            if (!other.child("animation").empty() &&
                edits_.animations.contains(edits_.newId(other.attribute("id").as_int())))
                removeElement(other.child("animation"));
        renumber();
        for (const auto& [name, terrain] : edits_.terrains)
            setTerrain(name, terrain);
        for (const auto& [id, probability] : edits_.probabilities)
            setAttribute(tile(id), "probability", probability);
        for (const auto& [id, frames] : edits_.animations) {
            const pugi::xml_node animation =
                frames.is_null() ? pugi::xml_node() : addElement(tile(id), "animation");
            for (const Json& frame : frames)
                addElementOf(animation, "frame", frame);
        }
        for (const int id : edits_.untyped)
            for (const char* key : {"type", "class"})
                tile(id).remove_attribute(key);
        setLists();
    }

private:
    void setValues() const {
        constexpr std::string_view image = "image";
        for (const auto& entry : edits_.values.items()) {
            const std::string& key = entry.key();
            if (key.starts_with(image))
                setAttribute(tileset_.child("image"), key == image ? "source" : key.c_str() + image.size(),
                             entry.value());
            else
                setAttribute(tileset_, key.c_str(), entry.value());
        }
    }

    void renumber() const {
        const char* const tileIds = "tile/@id | tile/animation/frame/@tileid | terraintypes/terrain/@tile | "
                                    "wangsets/wangset/@tile | wangsets/wangset/*/@tile | "
                                    "wangsets/wangset/wangtile/@tileid";
        for (const pugi::xpath_node& found : tileset_.select_nodes(tileIds))
            if (const int id = found.attribute().as_int(-1); id >= 0)
                found.attribute().set_value(edits_.newId(id));
    }

    pugi::xml_node terrainSet(const std::string& name) const {
        return tileset_.child("wangsets").find_child_by_attribute("wangset", "name", name.c_str());
    }

    void setTerrain(const std::string& name, const Json& terrain) const {
        pugi::xml_node set = terrainSet(name);
        if (terrain.is_null()) {
            removeElement(set);
            return;
        }
        if (set.empty()) {
            set = addElementOf(childOrNew("wangsets"), "wangset", terrain);
            addElementOf(set, "wangcolor", terrain["colors"][0]);
        }
        for (const Json& wangTile : terrain["wangtiles"])
            addElementOf(set, "wangtile", wangTile);
    }

    pugi::xml_node childOrNew(const char* name, pugi::xml_node next = {}) const {
        return tileset_.child(name).empty() ? addElement(tileset_, name, next) : tileset_.child(name);
    }

    /// It is added, in the order of the ids, if it is missing.
    pugi::xml_node tile(int id) const {
        pugi::xml_node next;
        for (const pugi::xml_node other : tileset_.children("tile")) {
            if (other.attribute("id").as_int() == id)
                return other;
            if (next.empty() && other.attribute("id").as_int() > id)
                next = other;
        }
        const pugi::xml_node added =
            addElement(tileset_, "tile", next.empty() ? tileset_.child("wangsets") : next);
        setAttribute(added, "id", id);
        return added;
    }

    void setLists() const {
        const pugi::xml_node properties = childOrNew("properties", tileset_.child("image"));
        for (const pugi::xpath_node& found : properties.select_nodes("property"))
            if (listNameOf(found.node().attribute("name").value()))
                removeElement(found.node());
        for (const Json& property : tiledProperties(propertiesOfJson(edits_.lists)))
            addElementOf(properties, "property", property);
    }

    pugi::xml_node tileset_;
    const TilesetEdits& edits_;
};

} // namespace

QByteArray editTsx(const QByteArray& bytes, const QString& path, const TilesetEdits& edits) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        bytes.constData(), bytes.size(), pugi::parse_full | pugi::parse_ws_pcdata | pugi::parse_fragment);
    if (parsed.status != pugi::status_ok)
        throw InputError(Message(std::string_view(parsed.description())).at({path.toStdString()}));
    TsxEditor(document.child("tileset"), edits).edit();
    const bool isUtf16 =
        parsed.encoding == pugi::encoding_utf16_le || parsed.encoding == pugi::encoding_utf16_be;
    std::ostringstream text;
    document.save(text, "",
                  pugi::format_raw | pugi::format_no_declaration | (isUtf16 ? pugi::format_write_bom : 0),
                  parsed.encoding);
    return QByteArray::fromStdString(text.str());
}

} // namespace mortar
