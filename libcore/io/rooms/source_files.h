#pragma once

#include "libcore/base/error.h"
#include "libcore/base/json/json_field.h"
#include "libcore/model/map/room_kit.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace mortar {

/// A limit on a whole source has been passed, so that it is no use going on to its next room.
class SourceTooLarge : public InputError {
public:
    using InputError::InputError;
};

/// Reads the files of one source, within its limits, and notes which they were. All of it throws InputError.
class SourceFiles {
public:
    enum class Budget : std::uint8_t { Bytes, Rooms, Cells, Tiles, Objects, Pixels };

    explicit SourceFiles(std::string source) : source_(std::move(source)) {}

    QByteArray read(const std::string& path);
    /// `longLists` as for `parseJson`.
    static JsonField parse(QByteArray bytes, const std::string& path,
                           std::span<const std::string_view> longLists = {});
    /// Each is read once.
    std::shared_ptr<const MapImage> image(const std::string& path, std::optional<Colour> colourKey);
    /// For one that was looked at, but not read.
    void note(const std::string& path) { paths_.insert(path); }
    /// Before memory is taken for so many more.
    void spend(Budget budget, std::int64_t amount);

    /// Whether so many more would leave half of the limit for what cannot be done without.
    bool canSpare(Budget budget, std::int64_t amount) const;

    /// What the designer should know of a file. Each is said once.
    void remark(const Message& note);

    /// Gives the kit its `files` and its `hash`, and adds the remarks to its notes.
    void sign(RoomKit& kit);

private:
    std::string source_;
    std::set<std::string> paths_;
    Messages remarks_;
    std::size_t hash_ = 0;
    std::array<std::int64_t, 6> spent_{};
    std::map<std::pair<std::string, std::uint32_t>, std::shared_ptr<const MapImage>> images_;
};

/// A path as an editor has written it into `file`.
std::string pathIn(const std::string& file, std::string path);

/// Throws InputError at `field` if a room of so many tiles is too large, or empty.
void checkRoomSize(const JsonField& field, Size size);

/// Runs `read`, and gives the message of its InputError; nothing if it had none. A fault in one room or image
/// does not spoil the rest of the source, but SourceTooLarge does, and passes through.
Message faultWhile(const std::function<void()>& read);

} // namespace mortar
