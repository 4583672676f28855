// An fsync for LD_PRELOAD, which answers as the file named by $SYNC_ANSWER says: with that error
// number, with success for 0, and not at all for as long as the file holds no number.
// With $SYNC_ONLY_APPENDED set, it succeeds at once for a file that was not opened to append.

#include <errno.h>
#include <fcntl.h>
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
