/* Chooses the one fault, or the one style, of a test submission. It is the macro FAULT, or else the
   executable's own name, so that one build serves for every fault. */
#ifndef FAULT_H
#define FAULT_H

#include <string.h>

/* The chosen name, which the first call sets from `program` unless FAULT does. */
const char *chosen(const char *program);

/* Tells whether `name` is the chosen one. */
#define IS(name) (strcmp(chosen(""), name) == 0)

#ifdef DEFINE_CHOSEN
const char *chosen(const char *program)
{
    static const char *name;
    if (name == NULL) {
        name = strrchr(program, '/') == NULL ? program : strrchr(program, '/') + 1;
#ifdef FAULT
        name = FAULT;
#endif
    }
    return name;
}
#endif

#endif
