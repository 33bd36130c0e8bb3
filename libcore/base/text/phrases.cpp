#include "libcore/base/text/phrases.h"

namespace mortar {
namespace {

Message joinWithLast(const Message& pattern, Messages items) {
    if (items.size() < 2)
        return joined(items, {});
    const Message last = items.back();
    items.pop_back();
    return pattern.with(joined(items, ", "), last);
}

} // namespace

Message listAll(Messages items) {
    return joinWithLast(Message::tr("%1 and %2"), std::move(items));
}

Message listSome(Messages items) {
    constexpr std::size_t mostListed = 10;
    if (items.size() > mostListed + 1) {
        items[mostListed] = Message::tr("%1 more").with(items.size() - mostListed);
        items.resize(mostListed + 1);
    }
    return listAll(std::move(items));
}

Message listChoices(Messages items) {
    return joinWithLast(Message::tr("%1 or %2"), std::move(items));
}

Message withSeparators(std::int64_t number) {
    return Message::number(static_cast<double>(number), 0);
}

Message decimal(double number) {
    return Message::number(number, 1);
}

Message percent(double share) {
    return Message::tr("%1%").with(decimal(100 * share));
}

} // namespace mortar
