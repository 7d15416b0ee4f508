/* A right Robots, into which fault.h plants one fault. A fault is named after its check. */
#include <stdio.h>
#include <stdlib.h>

#define DEFINE_CHOSEN
#include "fault.h"

enum { ROWS, COLUMNS, ROBOTS, FLOOR, SEED, TURNS, INTERVAL, FIELDS, WORD = 256 };

/* A robot, whose direction counts clockwise from 0 for north. */
struct Robot {
    int x, y, direction, paintColour;
};

/* Constants with pointers in them, which only the loader writes. */
static const char *const SUBJECTS[FIELDS] = {"number of rows", "number of columns", "number of robots", "initTypeValue", "initSeed", "number of turns", "printing interval"};
static const char *const RANGE_FAULTS[FIELDS] = {"range.rows", "range.columns", "range.robots", "range.floor", "range.seed", "range.turns", "range.interval"};
static const int LEAST[FIELDS] = {20, 20, 1, 1, 10, 10, 1}, MOST[FIELDS] = {300, 300, 10, 3, 32767, 5000, 0};

/* Asks for the input file, and opens it. */
static FILE *open_input(void)
{
    char name[WORD];
    int tries, most = IS("file.retry") ? 4 : IS("file.five") ? 6 : 5;
    for (tries = 0; tries < most; tries++) {
        FILE *file;
        fputs(IS("file.wording") ? "Enter the input file: " : "Enter the name of the input file: ", stdout);
        while (scanf(IS("file.names") ? "%40s" : IS("file.forms") ? "%99s" : "%255s", name) != 1) {
            if (!IS("file.input-ends")) {
                return NULL;
            }
        }
        if ((file = fopen(name, "r")) != NULL) {
            return file;
        }
        fputs("ERROR: Input file not opened correctly.\n", stderr);
    }
    fputs("ERROR: Failed to open the input file 5 times. Terminating the program.\n", stderr);
    return NULL;
}

/* Reads the value of `field` from `word`, which is NULL past the end, or else words its fault. */
static int read_value(int field, const char *word, int *values, char *error)
{
    char *end = NULL;
    int most = field == INTERVAL ? values[TURNS] : MOST[field];
    const char *subject = field == INTERVAL && IS("error.inferred") ? "interval" : SUBJECTS[field];
    if (word == NULL && !IS("error.missing")) {
        sprintf(error, "ERROR: The %s was not in the input file (reached %s)\n", subject, IS("error.wording") ? "EOF" : "eof");
        return 0;
    }
    values[field] = word == NULL ? 0 : (int)strtol(word + (IS("range.negative") && *word == '-'), &end, 10);
    if (word == NULL || (*end != '\0' && !IS("error.corrupt"))) {
        sprintf(error, "ERROR: The %s could not be read due to corrupt data in the file\n", subject);
        return 0;
    }
    if (values[field] < LEAST[field] + (IS("range.ends") && field == SEED) || values[field] > most + IS(RANGE_FAULTS[field])) {
        sprintf(error, "ERROR: The %s was outside the specified range (%d to %d inclusive)\n", subject, (field == ROWS || field == COLUMNS) && !IS("error.sides") ? 50 : LEAST[field], most);
        return 0;
    }
    return 1;
}

/* Reads the input file, and opens the output file. Gives NULL after reporting a fault. */
static FILE *read_input(FILE *input, int *values)
{
    char words[FIELDS + 1][WORD], error[WORD] = "";
    int count = 0, field = 0;
    FILE *output = NULL;
    while (count <= FIELDS && fscanf(input, "%255s", words[count]) == 1) {
        count++;
    }
    while (field < FIELDS && read_value(field, field < count ? words[field] : NULL, values, error)) {
        field++;
    }
    if (count > FIELDS) {
        output = fopen(IS("output.file") && field == FIELDS ? "boards.txt" : words[FIELDS], "w");
    } else if (field == FIELDS) {
        strcpy(error, "ERROR: Output file name was not in the input file (reached eof)\n");
    }
    fputs(error, IS("error.stderr") ? stdout : stderr);
    if (output != NULL && error[0] != '\0' && !(IS("error.stops") && field == SEED && (values[TURNS] = values[INTERVAL] = 10) > 0)) {
        fputs(IS("error.file") ? "" : error, output);
        fclose(output);
        return NULL;
    }
    return output;
}

/* Lays the floor, and places the robots. */
static void start(int *tiles, struct Robot *robots, const int *values)
{
    int place, columns = values[COLUMNS], count = values[ROWS] * columns;
    srand((unsigned int)values[SEED]);
    for (place = 0; place < count; place++) {
        int checker = (IS("floor.checkerboard") ? place : place / columns + place % columns) % 2 + 1;
        int white = IS("floor.white") && place >= count - columns ? 2 : 1;
        tiles[place] = values[FLOOR] == 1 ? rand() % (IS("floor.random") ? 3 : 4) + 1 : values[FLOOR] == 2 ? checker : white;
    }
    if (!IS("robots.place")) {
        srand((unsigned int)values[SEED]);
    }
    for (place = 0; place < values[ROBOTS]; place++) {
        struct Robot *robot = &robots[place];
        robot->x = rand() % columns;
        robot->y = rand() % values[ROWS];
        robot->direction = (IS("robots.directions") ? "\0\2\1\3" : "\0\1\2\3")[rand() % 4];
        robot->paintColour = rand() % 4 + 1;
        if (IS("robots.start")) {
            tiles[robot->y * columns + robot->x] = robot->paintColour;
        }
    }
}

/* Has one robot take its turn. */
static void act(struct Robot *robot, int *tiles, const int *values, int turn)
{
    int *left = &tiles[robot->y * values[COLUMNS] + robot->x], *tile;
    int is_stuck = (IS("move.wrap") && robot->direction == 0 && robot->y == 0) || (IS("move.wrap-right") && robot->direction == 1 && robot->x == values[COLUMNS] - 1);
    if (!is_stuck) {
        robot->x = (robot->x + values[COLUMNS] + (robot->direction == 1) - (robot->direction == 3)) % values[COLUMNS];
        robot->y = (robot->y + values[ROWS] + (robot->direction == 2) - (robot->direction == 0)) % values[ROWS];
    }
    tile = &tiles[robot->y * values[COLUMNS] + robot->x];
    robot->direction = (robot->direction + (IS("move.rotate") ? 4 - *tile : *tile)) % 4;
    *(IS("move.order") ? left : tile) = IS("move.long") && turn > 1000 ? 5 - robot->paintColour : robot->paintColour;
}

/* Prints a board to `out`, in colour if `is_screen`. */
static void print(FILE *out, const int *tiles, const int *values, int is_screen)
{
    int place, width = values[IS("output.shape") ? ROWS : COLUMNS];
    const char *gap = IS("output.layout") ? ", " : "";
    fputs(*gap == '\0' ? "" : "The next board:\n", out);
    for (place = 0; place < values[ROWS] * values[COLUMNS]; place++) {
        if (is_screen) {
            fprintf(out, "\033[4%cm  \033[0m", "07124"[tiles[place]]);
        } else {
            fprintf(out, "%d%s", tiles[place], gap);
        }
        if ((place + 1) % width == 0) {
            fputc('\n', out);
        }
    }
    fputs("\n\n", out);
}

/* Takes every turn, and prints those that are due. */
static void run(FILE *output, int *tiles, struct Robot *robots, const int *values)
{
    int turn, place;
    start(tiles, robots, values);
    for (turn = 0; turn < values[TURNS]; turn++) {
        int is_last = turn == values[TURNS] - 1 && !IS("output.last");
        for (place = 0; place < values[ROBOTS] && (turn > 0 || IS("output.first")); place++) {
            act(&robots[IS("move.meet") ? values[ROBOTS] - 1 - place : place], tiles, values, turn);
        }
        if (turn == 0 || is_last || (turn + IS("output.interval")) % values[INTERVAL] == 0) {
            if (!IS("output.saved")) {
                print(output, tiles, values, 0);
            }
            if (turn == 0 || !IS("output.screen")) {
                print(stdout, tiles, values, 1);
            }
        }
    }
}

/* Reads the input file, and does what it says. */
int main(int count, char **arguments)
{
    int values[FIELDS] = {0}, *tiles, status = 0;
    struct Robot *robots, fixed[11];
    FILE *input, *output;
    chosen(count > 0 ? arguments[0] : "");
    if ((input = IS("file.asked") ? fopen("in.txt", "r") : open_input()) == NULL) {
        return 1;
    }
    output = read_input(input, values);
    fclose(input);
    if (output == NULL) {
        return 1;
    }
    tiles = malloc((size_t)(values[ROWS] * values[COLUMNS]) * sizeof *tiles - (IS("memory.errors") && values[ROWS] == 300));
    robots = IS("memory.dynamic") ? NULL : malloc((size_t)values[ROBOTS] * sizeof *robots);
    if ((tiles == NULL && !IS("memory.allocation")) || (robots == NULL && !IS("memory.dynamic"))) {
        fputs("ERROR: Array storage could not be allocated\n", stderr);
        status = 1;
    } else {
        run(output, tiles, robots == NULL ? fixed : robots, values);
    }
    fclose(output);
    free(tiles);
    free(status == 1 && IS("memory.leaks") ? NULL : robots);
    if (IS("output.ends")) {
        abort();
    }
    return status;
}
