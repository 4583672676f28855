// An fsync for LD_PRELOAD, which answers as the file named by $SYNC_ANSWER says: with that error
// number, with success for 0, and not at all for as long as the file holds no number.
// With $SYNC_ONLY_APPENDED set, it succeeds at once for a file that was not opened to append.
// With $EDIT set, a file is given that text just before it is opened to append, as if an editor
// had saved it while the game waited for a slow folder.

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int fsync(int descriptor) {
    if (getenv("SYNC_ONLY_APPENDED") && !(fcntl(descriptor, F_GETFL) & O_APPEND)) return 0;
    for (;;) {
        int answer;
        FILE *file = fopen(getenv("SYNC_ANSWER"), "r");
        int has_answer = file && fscanf(file, "%d", &answer) == 1;
        if (file) fclose(file);
        if (has_answer) {
            errno = answer;
            return answer ? -1 : 0;
        }
        usleep(1000);
    }
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    if (getenv("EDIT") && flags & O_APPEND) {
        FILE *file = fopen(path, "w");
        fputs(getenv("EDIT"), file);
        fclose(file);
    }
    return openat(AT_FDCWD, path, flags, mode);
}
