/* Preloaded into a command, this hides the files of /proc that macOS and gVisor lack. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <string.h>

/* Opens `path`, unless it lists a thread's children or names its system call. */
int open64(const char *path, int flags, ...)
{
    va_list rest;
    int mode;

    if (strstr(path, "/proc/") == path && (strstr(path, "/children") != NULL || strstr(path, "/syscall") != NULL)) {
        errno = ENOENT;
        return -1;
    }
    va_start(rest, flags);
    mode = va_arg(rest, int);
    va_end(rest);
    return openat(AT_FDCWD, path, flags, mode);
}
