#include "libcore/model/properties/property.h"

#include "libcore/base/text/paths.h"
#include "libcore/base/text/unicode.h"

#include <cctype>

namespace mortar {
namespace {

template <typename... Types>
bool holdsAny(const PropertyValue& value) {
    if (const auto* members = value.as<Properties>())
        return std::ranges::any_of(*members, holdsAny<Types...>, &Property::value);
    if (const auto* items = value.as<PropertyValue::List>())
        return std::ranges::any_of(*items, holdsAny<Types...>);
    return (... || (value.as<Types>() != nullptr));
}

void visitValue(PropertyValue& value, const std::string& path,
                const std::function<void(PropertyValue&, const std::string&)>& visit) {
    if (auto* members = std::get_if<Properties>(&value)) {
        for (Property& member : *members)
            visitValue(member.value, path + '/' + member.name, visit);
    } else if (auto* items = std::get_if<PropertyValue::List>(&value)) {
        for (std::size_t index = 0; index < items->size(); ++index)
            visitValue((*items)[index], path + '/' + std::to_string(index), visit);
    } else {
        visit(value, path);
    }
}

} // namespace

FilePath FilePath::written(std::string text, std::string_view folder) {
    // As in Tiled's `toUrl`, whatever starts with a scheme is a URL. That also spares a Windows drive.
    const auto afterScheme = std::ranges::find_if(text, [](unsigned char letter) {
        return std::isalnum(letter) == 0 && letter != '+' && letter != '-' && letter != '.';
    });
    if (afterScheme != text.begin() && afterScheme != text.end() && *afterScheme == ':')
        return {std::move(text)};
    std::ranges::replace(text, '\\', '/');
    return {resolved(text, folder)};
}

bool Reference::isNumber() const {
    constexpr std::size_t mostDigits = 10;
    return !id.empty() && id.size() <= mostDigits && id.find_first_not_of("0123456789") == std::string::npos;
}

PropertyValue::PropertyValue() = default;
PropertyValue::PropertyValue(const PropertyValue& other) = default;
PropertyValue::PropertyValue(PropertyValue&& other) noexcept = default;
PropertyValue& PropertyValue::operator=(const PropertyValue& other) = default;
PropertyValue& PropertyValue::operator=(PropertyValue&& other) noexcept = default;
PropertyValue::~PropertyValue() = default;
bool Property::operator==(const Property& other) const = default;

std::optional<double> PropertyValue::number() const {
    if (const auto* whole = as<std::int64_t>())
        return static_cast<double>(*whole);
    return as<double>() == nullptr ? std::nullopt : std::optional(*as<double>());
}

bool PropertyValue::isOn() const {
    if (const auto* word = as<std::string>())
        return findName({"true", "yes", "1"}, *word) != none;
    return as<bool>() != nullptr ? *as<bool>() : number().value_or(0) != 0;
}

void forEachValue(Properties& properties,
                  const std::function<void(PropertyValue&, const std::string&)>& visit) {
    for (Property& property : properties)
        visitValue(property.value, property.name, visit);
}

bool holdsReference(const PropertyValue& value) {
    return holdsAny<Reference>(value);
}

bool dependsOnPlace(const PropertyValue& value) {
    return holdsAny<Point, FilePath, Reference>(value);
}

Properties withPointsMoved(Properties properties, Point cells) {
    forEachValue(properties, [cells](PropertyValue& value, const std::string& /*path*/) {
        if (auto* cell = std::get_if<Point>(&value))
            *cell = *cell + cells;
    });
    return properties;
}

const PropertyValue& propertyOf(const Properties& properties, std::string_view name) {
    static const PropertyValue nothing;
    for (const bool isExact : {true, false})
        for (const Property& property : properties)
            if (isExact ? property.name == name : folded(property.name) == folded(name))
                return property.value;
    return nothing;
}

PropertyValue PropertyType::blank() const {
    const std::array<PropertyValue, 4> ofKind{std::string(), 0.0, 0, false};
    return kind == Kind::Choice ? choices[0] : ofKind[static_cast<std::size_t>(kind)];
}

Properties overlaid(Properties under, const Properties& over) {
    for (const Property& property : over) {
        std::erase_if(under, [&property](const Property& other) { return other.name == property.name; });
        under.push_back(property);
    }
    return under;
}

Properties usualProperties(const std::vector<Properties>& owners) {
    std::vector<std::pair<const Property*, int>> votes;
    for (const Properties& properties : owners) {
        for (const Property& property : properties) {
            const auto same = std::ranges::find_if(
                votes, [&property](const auto& vote) { return *vote.first == property; });
            ++(same == votes.end() ? votes.emplace_back(&property, 0) : *same).second;
        }
    }
    std::ranges::stable_sort(votes, std::greater(), [](const auto& vote) { return vote.second; });
    Properties usual;
    for (const auto& vote : votes)
        if (!includes(usual, vote.first->name, &Property::name) && !holdsReference(vote.first->value))
            usual.push_back(*vote.first);
    return usual;
}

Message faultOfPropertyName(const std::string& name) {
    static const Names taken{"depth",    "door", "from", "gives",   "godot_node_type", "kind", "label",
                             "leads_to", "lock", "name", "pattern", "prefab",          "room", "side",
                             "tags",     "to",   "type", "way"};
    return findName(taken, name) == none
               ? faultOfName(name)
               : Message::tr("exports have a property \"%1\" of Mortar's own. Choose another name.")
                     .with(name);
}

} // namespace mortar
