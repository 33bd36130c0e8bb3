#pragma once

#include "libcore/serialize/project.h"
#include "libui/project/history.h"

#include <functional>

namespace mortar::ui {

// The parts from which a `Document` builds its undoable changes. Each step exchanges a value of the project
// with one that it holds, so running it a second time undoes it.

/// A change that is its own reverse.
class Toggle : public Change {
public:
    Toggle(std::size_t bytes, std::function<void()> swap, std::function<void()> announce)
        : bytes_(bytes), swap_(std::move(swap)), announce_(std::move(announce)) {}

    void make() override {
        swap_();
        announce_();
    }
    void takeBack() override { make(); }
    std::size_t bytes() const override { return bytes_; }

private:
    std::size_t bytes_;
    std::function<void()> swap_;
    std::function<void()> announce_;
};

/// A generous size for a room, a link, or anything else that holds no grid.
inline constexpr std::size_t smallThing = 256;

inline std::size_t bytesOf(const Sheet& sheet) {
    return sheet.image.pixels.cells().size_bytes() * (1 + sheet.layers.size()) + smallThing;
}

inline std::size_t bytesOf(const Recipe& recipe) {
    std::size_t bytes = smallThing * (1 + recipe.rooms.size() + recipe.links.size());
    for (const auto& part : recipe.parts)
        bytes += smallThing * (part.second.rooms.size() + part.second.links.size());
    // Curves keep the recipe twice more, as JSON.
    constexpr std::size_t withCurves = 8;
    bytes *= recipe.curves.written ? withCurves : 1;
    for (const auto* drawings : {&recipe.own.templates, &recipe.own.patterns})
        for (const auto& drawing : *drawings)
            bytes += drawing.second.tiles.cells().size_bytes();
    return bytes;
}

inline std::size_t bytesOf(const Pin& pin) {
    return pin.dungeon->contents.tiles.cells().size_bytes() + bytesOf(pin.dungeon->recipe);
}

/// `find` is asked each time, since a list's items move as it grows.
template <typename Value, typename Find>
std::function<void()> swapping(const Find& find, Value value) {
    return [find, other = std::move(value)]() mutable { std::swap(find(), other); };
}

/// Puts `item` in the list at `index` or, without one, takes out the item there.
template <typename Item>
std::function<void()> listing(std::vector<Item>& list, std::ptrdiff_t index,
                              std::optional<std::type_identity_t<Item>> item = {}) {
    return [&list, index, held = std::move(item)]() mutable {
        if (held) {
            list.insert(list.begin() + index, std::move(*held));
            held.reset();
        } else {
            held = std::move(list[index]);
            list.erase(list.begin() + index);
        }
    };
}

inline std::function<void()> together(std::function<void()> one, std::function<void()> other) {
    return [one = std::move(one), other = std::move(other)] {
        one();
        other();
    };
}

} // namespace mortar::ui
