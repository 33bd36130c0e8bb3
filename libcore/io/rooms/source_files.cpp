#include "libcore/io/rooms/source_files.h"

#include "libcore/base/json/json_parser.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/paths.h"
#include "libcore/base/text/phrases.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/image_file.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace mortar {

namespace {

constexpr std::array<std::int64_t, 6> limitOfBudget{std::int64_t{limits::sourceMegabytes} << 20,
                                                    limits::prefabs,
                                                    limits::sourceCells,
                                                    limits::sourceTiles,
                                                    limits::sourceObjects,
                                                    limits::sourcePixels};

} // namespace

bool SourceFiles::canSpare(Budget budget, std::int64_t amount) const {
    const auto index = static_cast<std::size_t>(budget);
    return spent_[index] + amount <= limitOfBudget[index] / 2;
}

void SourceFiles::remark(const Message& note) {
    if (!includes(remarks_, note))
        remarks_.push_back(note);
}

void SourceFiles::spend(Budget budget, std::int64_t amount) {
    const auto index = static_cast<std::size_t>(budget);
    spent_[index] += amount;
    if (spent_[index] <= limitOfBudget[index])
        return;
    const Messages names{Message::tr("bytes"), Message::tr("rooms"),   Message::tr("cells in its layers"),
                         Message::tr("tiles"), Message::tr("objects"), Message::tr("pixels in its images")};
    throw SourceTooLarge(Message::tr("it has more than the limit of %1 %2. Split it into several sources.")
                             .with(withSeparators(limitOfBudget[index]), names[index])
                             .at({source_}));
}

QByteArray SourceFiles::read(const std::string& path) {
    note(path);
    const QFileInfo file(toText(path));
    // A map could name a pipe, which would never end.
    if (file.exists() && !file.isFile())
        throw InputError(
            Message::tr("%1: cannot be read: %2").with(path, Message::tr("it is not a plain file")));
    spend(Budget::Bytes, file.size());
    const QByteArray bytes = readFile(file.filePath(), limits::sourceMegabytes);
    hash_ = qHashMulti(hash_, bytes);
    return bytes;
}

JsonField SourceFiles::parse(QByteArray bytes, const std::string& path,
                             std::span<const std::string_view> longLists) {
    bytes = asUtf8(std::exchange(bytes, {}), toText(path));
    return JsonField::of(
        parseJson({bytes.constData(), static_cast<std::size_t>(bytes.size())}, path, {}, longLists), path);
}

std::shared_ptr<const MapImage> SourceFiles::image(const std::string& path, std::optional<Colour> colourKey) {
    std::shared_ptr<const MapImage>& known = images_[{path, colourKey.value_or(Colour()).argb}];
    if (known)
        return known;
    const QByteArray bytes = read(path);
    LayeredImage file = isAseprite(bytes) ? decodeAseprite(bytes, toText(path))
                                          : LayeredImage{decodeImage(bytes, toText(path), {"jpeg"})};
    for (const Message& warning : file.warnings)
        remark(warning);
    Image& image = file.image;
    spend(Budget::Pixels, image.pixels.size().area());
    if (colourKey && image.isIndexed())
        std::ranges::replace(image.palette, *colourKey, Colour());
    else if (colourKey)
        std::ranges::replace(image.pixels.cells(), colourKey->argb, Pixel());
    return known = std::make_shared<const MapImage>(
               MapImage{path, digestOf(bytes).toStdString(), std::move(image), colourKey});
}

void SourceFiles::sign(RoomKit& kit) {
    kit.notes.insert(kit.notes.end(), remarks_.begin(), remarks_.end());
    kit.files.assign(paths_.begin(), paths_.end());
    kit.hash = qHashMulti(hash_, toTexts(kit.files));
}

std::string pathIn(const std::string& file, std::string path) {
    std::ranges::replace(path, '\\', '/');
    return resolved(path, folderOf(file));
}

void checkRoomSize(const JsonField& field, Size size) {
    if (size.area() == 0)
        field.fail(Message::tr("it has no tiles."));
    if (std::max(size.width, size.height) > limits::prefabSide)
        field.fail(Message::tr("it is %1 tiles, and the limit is %2 a side.").with(size, limits::prefabSide));
}

Message faultWhile(const std::function<void()>& read) {
    try {
        read();
    } catch (const SourceTooLarge&) {
        throw;
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace mortar
