/* Linked into the build with sanitizers, on Linux. It keeps a log in the file that PARLOUR_LOG names:
   a line as the program starts, one for each of its first allocations, one as it ends, and one for
   each file that it leaves open. It refuses the allocation whose number, from 1, is PARLOUR_REFUSE. */

/* The build may be strict C89, which hides AT_FDCWD. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>

enum { MAX_LOGGED = 1000, FIRST_FILE = 3, LAST_FILE = 32, LINE_SIZE = 64 };

/* A student may call a function of their own `write` or `close`, so the system is called directly. */
long syscall(long number, ...);
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

/* Adds a line to the log. */
static void note(const char *event, size_t number)
{
    const char *name = getenv("PARLOUR_LOG");
    char line[LINE_SIZE];
    const int length = sprintf(line, "%s %lu\n", event, (unsigned long)number);
    const long file = syscall(SYS_openat, AT_FDCWD, name, O_WRONLY | O_APPEND | O_CREAT, 0600);
    syscall(SYS_write, file, line, (size_t)length);
    syscall(SYS_close, file);
}

/* Counts an allocation of `size` bytes, and tells whether it is the one to refuse. */
static int is_refused(size_t size)
{
    static long count;
    const char *refused = getenv("PARLOUR_REFUSE");
    if (++count <= MAX_LOGGED) {
        note("allocated", size);
    }
    return refused != NULL && strtol(refused, NULL, 10) == count;
}

/* The program's malloc. Each wrapper has a frame of its own, and a report names the next one. */
void *__wrap_malloc(size_t size)
{
    return is_refused(size) ? NULL : __real_malloc(size);
}

/* The program's calloc. */
void *__wrap_calloc(size_t count, size_t size)
{
    return is_refused(count * size) ? NULL : __real_calloc(count, size);
}

/* The program's realloc. */
void *__wrap_realloc(void *block, size_t size)
{
    return is_refused(size) ? NULL : __real_realloc(block, size);
}

/* Gives the standard streams buffers that aren't on the heap. Whatever is there at the end is then
   the program's own, even if a global variable still points to it. */
__attribute__((constructor)) static void begin(void)
{
    static char input[BUFSIZ], output[BUFSIZ];
    setvbuf(stdin, input, _IOLBF, sizeof input);
    setvbuf(stdout, output, _IOLBF, sizeof output);
    note("started", 0);
}

/* Notes the end, and the files that are still open. */
__attribute__((destructor)) static void end(void)
{
    long file;
    note("ended", 0);
    for (file = FIRST_FILE; file <= LAST_FILE; file++) {
        if (syscall(SYS_fcntl, file, F_GETFD) == 0) {
            note("open", (size_t)file);
        }
    }
}
