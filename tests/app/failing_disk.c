/* Preloaded into mortar by a test. Renaming fails for a file named failing.dot, and for every file after
 * that. With MORTAR_NO_LINKS, hard links fail too, as on FAT. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* stdio.h is left out, since its declaration of rename has parameter names that are reserved. */
int renameat(int fromFolder, const char* from, int toFolder, const char* to);

/* NOLINTNEXTLINE(misc-use-internal-linkage): it takes the place of the C library's. */
int rename(const char* from, const char* to) {
    static int broken = 0;
    if (broken || strstr(to, "failing.dot") != NULL) {
        broken = 1;
        errno = EIO;
        return -1;
    }
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int link(const char* from, const char* to) {
    if (getenv("MORTAR_NO_LINKS") != NULL) {
        errno = EPERM;
        return -1;
    }
    return linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}
