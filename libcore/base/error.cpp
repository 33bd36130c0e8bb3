#include "libcore/base/error.h"

#include <new>

namespace mortar {

Message describeException() {
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Message::tr("There is not enough memory for this job.");
    } catch (const std::exception& error) {
        return Message::tr("The job failed because of a bug in Mortar: %1").with(error.what());
    } catch (...) {
        return Message::tr("The job failed because of a bug in Mortar.");
    }
}

} // namespace mortar
