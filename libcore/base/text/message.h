#pragma once

#include "libcore/base/geometry/geometry.h"
#include "libcore/base/positions.h"

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mortar {

/// How messages are put into words. This class speaks English.
class Language {
public:
    virtual ~Language() = default;

    /// The template that stands for an English one. Its arguments are those of `Message::tr`.
    virtual std::string translate(const char* source, const char* comment, int count) const;
    /// "1,234.5"
    virtual std::string number(double value, int decimals) const;
};

/// For files and JSON, whose bytes never depend on the user's language.
inline const Language english;

/// Where a fault lies. A flag or a sheet can stand for the file.
struct Place {
    std::string file;
    /// The way to a JSON value, as in "rooms[2].size".
    std::string key;
    /// Counted from 1, or 0 if it is not known.
    int line = 0;
};

/// Something that is said: an English template, its arguments and its place. It is put into a language only
/// where it is shown.
class Message {
public:
    Message() = default;
    /// A name, a number or a user's text, which is said as it is in every language.
    explicit Message(std::string_view text);
    explicit Message(Size size);
    explicit Message(std::integral auto whole) : Message(std::to_string(whole)) {}
    /// The same for a QString, which the core cannot name.
    template <typename Text>
    requires requires(Text text) { text.toStdString(); }
    explicit Message(const Text& text) : Message(text.toStdString()) {}

    // Not inline, since thousands of places make one.
    Message(const Message& other) noexcept;
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    /// A template to translate, from a literal. `comment` tells equal ones apart. `count` takes the place of
    /// %n, and picks a side of each {one|many}.
    static Message tr(const char* source, const char* comment = nullptr, int count = none);
    /// A template with no words of its own.
    static Message pattern(std::string_view text);
    /// Written as the language writes numbers in sentences.
    static Message number(double value, int decimals);

    /// Fills in %1 to %9. That is done in one pass, so a "%2" in a user's text stays as it is.
    template <typename... Values>
    Message with(const Values&... values) const {
        return withAll({Message(values)...});
    }
    Message at(const Place& place) const;

    bool empty() const { return content_ == nullptr; }
    std::string in(const Language& language) const;
    /// Whether both say the same in English.
    bool operator==(const Message& other) const;

private:
    struct Content;
    friend Message joined(const std::vector<Message>& parts, std::string_view separator);

    static Message of(Content content);
    Message withAll(std::initializer_list<Message> arguments) const;

    std::shared_ptr<const Content> content_;
};

using Messages = std::vector<Message>;

Message joined(const Messages& parts, std::string_view separator);

} // namespace mortar
