#include "libcore/base/error.h"
#include "libcore/runtime/dungeon_view.h"
#include "libcore/runtime/failures.h"
#include "libcore/runtime/pack_view.h"
#include "libcore/runtime/save/save.h"

#include <cstring>

// NOLINTBEGIN(readability-identifier-naming): mortar.h names them.
struct mortar_pack : mortar::PackView {
    using PackView::PackView;
};

struct mortar_dungeon : mortar::DungeonView {
    using DungeonView::DungeonView;
};
// NOLINTEND(readability-identifier-naming)

namespace mortar {
namespace {

template <typename Item>
const Item* itemAt(const std::vector<Item>& items, std::int32_t index) {
    return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

std::string_view bytesAt(const void* bytes, std::size_t size) {
    return bytes == nullptr ? std::string_view() : std::string_view(static_cast<const char*>(bytes), size);
}

std::string textAt(const char* text) {
    return text == nullptr ? "" : text;
}

const Pack& packOf(const mortar_pack* pack) {
    if (pack == nullptr)
        throw StatusError(MORTAR_BAD_ARGUMENT, Message::tr("There is no pack to generate from."));
    return pack->open->pack();
}

bool isOnMap(const mortar_dungeon* dungeon, int floor, Point tile) {
    return mortar_floor_of(dungeon, floor) != nullptr &&
           Rect::of({dungeon->info.width, dungeon->info.height}).contains(tile);
}

/// Those of an older program are shorter, and those of a newer one longer.
mortar_options optionsIn(const mortar_options* given) {
    mortar_options options{};
    if (given == nullptr)
        return options;
    if (given->size < sizeof given->size)
        throw InputError(Message::tr("The size of the options is not set."));
    const std::string_view all = bytesAt(given, given->size);
    if (all.find_first_not_of('\0', sizeof options) != std::string_view::npos)
        throw StatusError(
            MORTAR_TOO_NEW,
            Message::tr("The options set something that this library does not know. Use a newer one."));
    std::memcpy(&options, given, std::min<std::size_t>(given->size, sizeof options));
    if (options.max_attempts < 0 || options.max_attempts > limits::searchedAttempts)
        throw InputError(Message::tr("max_attempts must be from 0 to %1.").with(limits::searchedAttempts));
    return options;
}

mortar_dungeon* generate(const mortar_pack* handle, Seed seed, const mortar_options& options) {
    const Pack& pack = packOf(handle);
    bool hasGivenUp = false;
    const auto goesOn = [&](int rejected) {
        hasGivenUp = rejected > 0 && options.keep_going != nullptr &&
                     options.keep_going(options.context, rejected) == 0;
        return !hasGivenUp;
    };
    bool isCancelled = false;
    const std::function<bool()> ask = [&] {
        isCancelled = isCancelled || options.is_cancelled(options.context) != 0;
        return isCancelled;
    };
    const StopToken stop(options.is_cancelled == nullptr ? nullptr : &ask);
    try {
        const int attempts = options.max_attempts == 0 ? pack.file->maxAttempts : options.max_attempts;
        return new mortar_dungeon(handle->open, handle->open->generate(seed, attempts, goesOn, stop),
                                  pack.lookOf(seed), stop);
    } catch (const JobError& error) {
        throw StatusError(hasGivenUp ? MORTAR_CANCELLED : MORTAR_NO_DUNGEON, error.message());
    }
}

} // namespace
} // namespace mortar

const char* mortar_version() {
    return MORTAR_VERSION;
}

int32_t mortar_interface() {
    return MORTAR_INTERFACE;
}

mortar_pack* mortar_open(const void* bytes, size_t size, char** error) {
    return mortar::guarded(error, MORTAR_DAMAGED, [=] {
        return new mortar_pack(mortar::readPack(mortar::bytesAt(bytes, size)), false);
    });
}

mortar_pack* mortar_open_with_floors(const void* bytes, size_t size, char** error) {
    return mortar::guarded(error, MORTAR_DAMAGED, [=] {
        return new mortar_pack(mortar::readPack(mortar::bytesAt(bytes, size)), true);
    });
}

mortar_pack* mortar_with(const mortar_pack* pack, const char* parameter, const char* value, char** error) {
    return mortar::guarded(error, MORTAR_BAD_ARGUMENT, [=] {
        const mortar::Pack& given = mortar::packOf(pack);
        return new mortar_pack(given.with(mortar::textAt(parameter), mortar::textAt(value)),
                               pack->knowsFloors);
    });
}

mortar_pack* mortar_with_look(const mortar_pack* pack, const char* tileset, const char* palette,
                              char** error) {
    return mortar::guarded(error, MORTAR_BAD_ARGUMENT, [=] {
        const mortar::Pack& given = mortar::packOf(pack);
        return new mortar_pack(given.with({mortar::textAt(palette), mortar::textAt(tileset)}),
                               pack->knowsFloors);
    });
}

const mortar_parameter* mortar_parameter_at(const mortar_pack* pack, int32_t index) {
    return pack == nullptr ? nullptr : mortar::itemAt(pack->parameters, index);
}

const mortar_look* mortar_look_at(const mortar_pack* pack, int32_t index) {
    return pack == nullptr ? nullptr : mortar::itemAt(pack->looks, index);
}

uint64_t mortar_fingerprint(const mortar_pack* pack) {
    return pack == nullptr ? 0 : pack->fingerprint;
}

uint32_t mortar_seed_from(const char* text) {
    return mortar::seedFromText(text == nullptr ? "" : text);
}

void mortar_close(mortar_pack* pack) {
    delete pack;
}

const char* mortar_sheet_name(const mortar_pack* pack, int32_t sheet) {
    const std::string* name =
        pack == nullptr ? nullptr : mortar::itemAt(pack->open->pack().file->sheets, sheet);
    return name == nullptr ? nullptr : name->c_str();
}

mortar_dungeon* mortar_generate(const mortar_pack* pack, uint32_t seed, char** error) {
    return mortar_generate_with(pack, seed, nullptr, error);
}

mortar_dungeon* mortar_generate_with(const mortar_pack* pack, uint32_t seed, const mortar_options* options,
                                     char** error) {
    return mortar::guarded(error, MORTAR_BAD_ARGUMENT,
                           [=] { return mortar::generate(pack, seed, mortar::optionsIn(options)); });
}

const void* mortar_save(mortar_dungeon* dungeon, size_t* size) {
    const std::string* bytes =
        mortar::orNull([=] { return dungeon == nullptr ? nullptr : &dungeon->save(); });
    if (size != nullptr)
        *size = bytes == nullptr ? 0 : bytes->size();
    return bytes == nullptr ? nullptr : bytes->data();
}

mortar_dungeon* mortar_load(const mortar_pack* pack, const void* bytes, size_t size, char** error) {
    return mortar::guarded(error, MORTAR_DAMAGED, [=] {
        mortar::LoadedSave loaded = mortar::readSave(mortar::packOf(pack), mortar::bytesAt(bytes, size));
        pack->requireKnowledgeOfFloors(loaded.dungeon.layout().floors.areSeveral());
        return new mortar_dungeon(pack->open, std::move(loaded.dungeon), std::move(loaded.look), {},
                                  mortar::bytesAt(bytes, size));
    });
}

void mortar_free_dungeon(mortar_dungeon* dungeon) {
    delete dungeon;
}

void mortar_free_text(char* text) {
    mortar::freeFailure(text);
}

int32_t mortar_status_of(const char* error) {
    return error == nullptr ? MORTAR_OK : mortar::statusOfFailure(error);
}

const mortar_info* mortar_info_of(const mortar_dungeon* dungeon) {
    return dungeon == nullptr ? nullptr : &dungeon->info;
}

const mortar_kind* mortar_kind_at(const mortar_dungeon* dungeon, int32_t index) {
    return dungeon == nullptr ? nullptr : mortar::itemAt(dungeon->kinds, index);
}

const mortar_room* mortar_room_at(const mortar_dungeon* dungeon, int32_t index) {
    return dungeon == nullptr ? nullptr : mortar::itemAt(dungeon->rooms, index);
}

const mortar_door* mortar_door_at(const mortar_dungeon* dungeon, int32_t index) {
    return dungeon == nullptr ? nullptr : mortar::itemAt(dungeon->doors, index);
}

const mortar_key* mortar_key_at(const mortar_dungeon* dungeon, int32_t index) {
    return dungeon == nullptr ? nullptr : mortar::itemAt(dungeon->keys, index);
}

const mortar_object* mortar_object_at(const mortar_dungeon* dungeon, int32_t index) {
    return dungeon == nullptr ? nullptr : mortar::itemAt(dungeon->objects, index);
}

const mortar_layer* mortar_layer_at(mortar_dungeon* dungeon, int32_t index) {
    return mortar_floor_layer_at(dungeon, 0, index);
}

const mortar_floor* mortar_floor_of(const mortar_dungeon* dungeon, int32_t floor) {
    const bool isThere =
        dungeon != nullptr && floor >= dungeon->floors.front().floor && floor <= dungeon->floors.back().floor;
    return isThere ? &dungeon->floors[floor - dungeon->info.lowest_floor] : nullptr;
}

const mortar_layer* mortar_floor_layer_at(mortar_dungeon* dungeon, int32_t floor, int32_t index) {
    return mortar::orNull([=] {
        return mortar_floor_of(dungeon, floor) == nullptr ? nullptr
                                                          : mortar::itemAt(dungeon->layers(floor), index);
    });
}

const mortar_room_layer* mortar_room_layer_at(mortar_dungeon* dungeon, int32_t room, int32_t layer) {
    return mortar::orNull([=] { return dungeon == nullptr ? nullptr : dungeon->roomLayer(room, layer); });
}

const mortar_tile_type* mortar_tile_type_at(mortar_dungeon* dungeon, int32_t index) {
    return mortar::orNull(
        [=] { return dungeon == nullptr ? nullptr : mortar::itemAt(dungeon->tileTypes(), index); });
}

const mortar_property* mortar_property_at(const mortar_properties* properties, int32_t index) {
    return properties == nullptr ? nullptr : mortar::itemAt(properties->all, index);
}

const mortar_property* mortar_find_property(const mortar_properties* properties, const char* name) {
    if (properties == nullptr || name == nullptr)
        return nullptr;
    const auto found = std::ranges::find_if(properties->all, [name](const mortar_property& property) {
        return std::strcmp(property.name, name) == 0;
    });
    return found == properties->all.end() ? nullptr : &*found;
}

const char* mortar_json(mortar_dungeon* dungeon) {
    return mortar::orNull([dungeon] { return dungeon == nullptr ? nullptr : dungeon->json().c_str(); });
}

const char* mortar_tiled(mortar_dungeon* dungeon, int32_t floor) {
    return mortar::orNull([=] {
        return mortar_floor_of(dungeon, floor) == nullptr ? nullptr : dungeon->tiledJson(floor).c_str();
    });
}

int32_t mortar_find_room(mortar_dungeon* dungeon, int32_t floor, int32_t x, int32_t y) {
    const mortar_room* room = mortar::orNull([=] {
        return mortar::isOnMap(dungeon, floor, {x, y})
                   ? mortar_room_at(dungeon, dungeon->roomAt(floor, {x, y}))
                   : nullptr;
    });
    return room == nullptr ? mortar::none : static_cast<int32_t>(room - dungeon->rooms.data());
}

int32_t mortar_find_door(const mortar_dungeon* dungeon, int32_t floor, int32_t x, int32_t y) {
    return mortar::isOnMap(dungeon, floor, {x, y}) ? dungeon->doorAt(floor, {x, y}) : mortar::none;
}

const char* const* mortar_find_lock(const mortar_dungeon* dungeon, int32_t floor, int32_t x, int32_t y) {
    const mortar_door* door = mortar_door_at(dungeon, mortar_find_door(dungeon, floor, x, y));
    return door == nullptr || door->lock[0] == nullptr ? nullptr : door->lock;
}
