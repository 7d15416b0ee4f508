/* The functions of Windows's C library that students use most, so that a program that was written there
   still gets its marks. Each is weak, so a program's own takes its place. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_TARGETS = 8, MAX_FORMAT = 256, MAX_WIDTH_DIGITS = 12 };

/* A call of scanf_s, as scanf takes it. */
struct Scan {
    char format[MAX_FORMAT + MAX_TARGETS * MAX_WIDTH_DIGITS];
    void *targets[MAX_TARGETS];
};

/* Fills `scan`. In `arguments` a size follows each array, and becomes the width of its conversion. */
static void translate(struct Scan *scan, const char *format, va_list arguments)
{
    char *out = scan->format;
    int count = 0;

    format = strlen(format) < MAX_FORMAT ? format : "";
    while (*format != '\0' && count < MAX_TARGETS) {
        if ((*out++ = *format++) != '%') {
            continue;
        }
        if (*format == '%' || *format == '*') {
            *out++ = *format++;
        } else {
            const char conversion = format[strspn(format, "0123456789hlL")];

            scan->targets[count++] = va_arg(arguments, void *);
            if (conversion == 'c' || conversion == 's' || conversion == '[') {
                const unsigned int size = va_arg(arguments, unsigned int);

                if (*format == 's' || *format == '[') {
                    out += sprintf(out, "%u", size - 1);
                }
            }
        }
    }
    strcpy(out, format);
}

/* Reads from `stream`, or if that is NULL from `text`. */
static int scan_from(FILE *stream, const char *text, const char *format, va_list arguments)
{
    struct Scan scan = {"", {NULL}};
    void **to = scan.targets;

    translate(&scan, format, arguments);
    if (stream == NULL) {
        return sscanf(text, scan.format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
    }
    return fscanf(stream, scan.format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

/* scanf, with a size after each array. */
__attribute__((weak)) int scanf_s(const char *format, ...)
{
    va_list arguments;
    int count;

    va_start(arguments, format);
    count = scan_from(stdin, "", format, arguments);
    va_end(arguments);
    return count;
}

/* The same for fscanf. */
__attribute__((weak)) int fscanf_s(FILE *stream, const char *format, ...)
{
    va_list arguments;
    int count;

    va_start(arguments, format);
    count = scan_from(stream, "", format, arguments);
    va_end(arguments);
    return count;
}

/* The same for sscanf. */
__attribute__((weak)) int sscanf_s(const char *text, const char *format, ...)
{
    va_list arguments;
    int count;

    va_start(arguments, format);
    count = scan_from(NULL, text, format, arguments);
    va_end(arguments);
    return count;
}

/* fopen, which gives 0 if it works. */
__attribute__((weak)) int fopen_s(FILE **stream, const char *name, const char *mode)
{
    *stream = fopen(name, mode);
    return *stream == NULL;
}

/* strcpy, which gives 0 if the text fits in `size` bytes. */
__attribute__((weak)) int strcpy_s(char *target, size_t size, const char *text)
{
    const int fits = strlen(text) < size;

    strcpy(target, fits ? text : "");
    return !fits;
}

/* The same for strcat. */
__attribute__((weak)) int strcat_s(char *target, size_t size, const char *text)
{
    return strcpy_s(target + strlen(target), size - strlen(target), text);
}

/* Reads a key, which a terminal passes on with the rest of its line. */
__attribute__((weak)) int getch(void)
{
    return getchar();
}

/* Its newer name. */
__attribute__((weak)) int _getch(void)
{
    return getchar();
}

/* A pause for effect, which no check looks for. */
__attribute__((weak)) void Sleep(unsigned long milliseconds)
{
    (void)milliseconds;
}
