// All else in the library is hidden.
#pragma GCC visibility push(default)
#include "libcore/runtime/include/mortar.h"
#pragma GCC visibility pop

#include "libcore/base/error.h"
#include "libcore/runtime/dungeon_view.h"

#include <cstdlib>
#include <cstring>

// NOLINTBEGIN(readability-identifier-naming): mortar.h names them.
struct mortar_pack {
    std::shared_ptr<const mortar::OpenPack> open;
};

struct mortar_dungeon : mortar::DungeonView {
    using DungeonView::DungeonView;
};
// NOLINTEND(readability-identifier-naming)

namespace mortar {
namespace {

/// Null if there is no memory even for that.
char* copyOfMessage() noexcept try {
    const std::string message = describeException().in(english);
    void* copy = std::malloc(message.size() + 1);
    return copy == nullptr ? nullptr
                           : static_cast<char*>(std::memcpy(copy, message.c_str(), message.size() + 1));
} catch (...) {
    return nullptr;
}

template <typename Work>
auto guarded(char** error, Work work) noexcept -> decltype(work()) {
    if (error != nullptr)
        *error = nullptr;
    try {
        return work();
    } catch (...) {
        if (error != nullptr)
            *error = copyOfMessage();
        return nullptr;
    }
}

template <typename Item>
const Item* itemAt(const std::vector<Item>& items, std::int32_t index) {
    return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

/// Those of an older program are shorter, and those of a newer one longer.
mortar_options optionsIn(const mortar_options* given) {
    mortar_options options{};
    if (given == nullptr)
        return options;
    if (given->size < sizeof given->size)
        throw InputError(Message::tr("The size of the options is not set."));
    std::memcpy(&options, given, std::min<std::size_t>(given->size, sizeof options));
    if (options.max_attempts < 0 || options.max_attempts > limits::searchedAttempts)
        throw InputError(Message::tr("max_attempts must be from 0 to %1.").with(limits::searchedAttempts));
    return options;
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
    std::unique_ptr<mortar_pack> pack(mortar_open_with_floors(bytes, size, error));
    if (!pack || !pack->open->pack().recipe.mayHaveStairs())
        return pack.release();
    return mortar::guarded(error, []() -> mortar_pack* {
        throw mortar::InputError(
            mortar::Message::tr("This pack's dungeons have several floors, and the game has not said that it "
                                "knows floors. It must open the pack with mortar_open_with_floors."));
    });
}

mortar_pack* mortar_open_with_floors(const void* bytes, size_t size, char** error) {
    return mortar::guarded(error, [=] {
        const std::string_view all =
            bytes == nullptr ? std::string_view() : std::string_view(static_cast<const char*>(bytes), size);
        return new mortar_pack{std::make_shared<const mortar::OpenPack>(all)};
    });
}

void mortar_close(mortar_pack* pack) {
    delete pack;
}

const char* mortar_sheet_name(const mortar_pack* pack, int32_t sheet) {
    const std::string* name = pack == nullptr ? nullptr : mortar::itemAt(pack->open->pack().sheets, sheet);
    return name == nullptr ? nullptr : name->c_str();
}

mortar_dungeon* mortar_generate(const mortar_pack* pack, uint32_t seed, char** error) {
    return mortar_generate_with(pack, seed, nullptr, error);
}

mortar_dungeon* mortar_generate_with(const mortar_pack* pack, uint32_t seed, const mortar_options* options,
                                     char** error) {
    return mortar::guarded(error, [=] {
        if (pack == nullptr)
            throw mortar::InputError(mortar::Message::tr("There is no pack to generate from."));
        const mortar_options bound = mortar::optionsIn(options);
        const auto goesOn = [&bound](int rejected) {
            return rejected == 0 || bound.keep_going == nullptr ||
                   bound.keep_going(bound.context, rejected) != 0;
        };
        const int attempts = bound.max_attempts == 0 ? pack->open->pack().maxAttempts : bound.max_attempts;
        return new mortar_dungeon(pack->open, pack->open->generate(seed, attempts, goesOn));
    });
}

void mortar_free_dungeon(mortar_dungeon* dungeon) {
    delete dungeon;
}

void mortar_free_text(char* text) {
    std::free(text);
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
    return mortar::guarded(nullptr, [=] {
        return mortar_floor_of(dungeon, floor) == nullptr ? nullptr
                                                          : mortar::itemAt(dungeon->layers(floor), index);
    });
}

const mortar_room_layer* mortar_room_layer_at(mortar_dungeon* dungeon, int32_t room, int32_t layer) {
    return mortar::guarded(nullptr,
                           [=] { return dungeon == nullptr ? nullptr : dungeon->roomLayer(room, layer); });
}

const mortar_tile_type* mortar_tile_type_at(mortar_dungeon* dungeon, int32_t index) {
    return mortar::guarded(
        nullptr, [=] { return dungeon == nullptr ? nullptr : mortar::itemAt(dungeon->tileTypes(), index); });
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
    return mortar::guarded(nullptr,
                           [dungeon] { return dungeon == nullptr ? nullptr : dungeon->json().c_str(); });
}
