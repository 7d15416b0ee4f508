/* A reference for robots-2025.toml. Put your own term's solution in its place. */
#include <stdio.h>
#include <stdlib.h>

enum { COLOURS = 6, MAGENTA = 5, STRIDE = 4, MOST_ROBOTS = 10 };
enum { ROWS, COLUMNS, ROBOTS, FLOOR, SEED, ITERATIONS, INTERVAL, VALUES };

/* A painter. Directions count clockwise from north, which is 0. */
struct robot {
    int row, column, direction, paint;
};

/* Reads the seven values and the output's name from `file`. Tells whether all are valid. */
static int read_values(FILE *file, int *values, char *output)
{
    const char *names[VALUES] = {"rows", "columns", "robots", "floor", "seed", "iterations", "interval"};
    const int least[VALUES] = {12, 12, 1, 1, 10, 5, 1};
    const int most[VALUES] = {100, 100, MOST_ROBOTS, 3, 32767, 2000, 2000};
    for (int place = 0; place < VALUES; place++) {
        if (fscanf(file, "%d", &values[place]) != 1 || values[place] < least[place] || values[place] > most[place]) {
            fprintf(stderr, "ERROR: The %s must be from %d to %d\n", names[place], least[place], most[place]);
            return 0;
        }
    }
    return fscanf(file, "%255s", output) == 1;
}

/* Lays random stripes, a checkerboard of squares of four tiles a side, or all magenta. */
static void lay_floor(int *tiles, const int *values)
{
    for (int column = 0; column < values[COLUMNS]; column++) {
        int stripe = values[FLOOR] == 1 ? rand() % COLOURS + 1 : MAGENTA;
        for (int row = 0; row < values[ROWS]; row++) {
            int square = (row / STRIDE + column / STRIDE) % 2 ? MAGENTA : COLOURS;
            tiles[row * values[COLUMNS] + column] = values[FLOOR] == 2 ? square : stripe;
        }
    }
}

/* Moves `robot` four tiles, painting each, and turns it by the colour that the last one had. */
static void move(struct robot *robot, int *tiles, int rows, int columns)
{
    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    int found = 0;
    for (int step = 0; step < STRIDE; step++) {
        robot->row = (robot->row + down[robot->direction] + rows) % rows;
        robot->column = (robot->column + right[robot->direction] + columns) % columns;
        found = tiles[robot->row * columns + robot->column];
        tiles[robot->row * columns + robot->column] = robot->paint;
    }
    robot->direction = (robot->direction + found) % 4;
}

/* Runs the world, and writes each board that is due under its heading. */
static void run(int *tiles, const int *values, FILE *out)
{
    struct robot robots[MOST_ROBOTS];
    srand((unsigned)values[SEED]);
    lay_floor(tiles, values);
    for (int number = 0; number < values[ROBOTS]; number++) {
        robots[number].row = rand() % values[ROWS];
        robots[number].column = rand() % values[COLUMNS];
        robots[number].direction = rand() % 4;
        robots[number].paint = rand() % 4 + 1;
    }
    for (int iteration = 0; iteration < values[ITERATIONS]; iteration++) {
        if (iteration % values[INTERVAL] == 0 || iteration == values[ITERATIONS] - 1) {
            fprintf(out, "Iteration %d:\n", iteration);
            for (int tile = 0; tile < values[ROWS] * values[COLUMNS]; tile++) {
                fprintf(out, "%d%c", tiles[tile], (tile + 1) % values[COLUMNS] ? ' ' : '\n');
            }
        }
        for (int number = 0; number < values[ROBOTS]; number++) {
            move(&robots[number], tiles, values[ROWS], values[COLUMNS]);
        }
    }
}

/* Asks for the input file, and does what it says. */
int main(void)
{
    char name[256];
    int values[VALUES];
    printf("Enter the name of the input file: ");
    FILE *in = scanf("%255s", name) == 1 ? fopen(name, "r") : NULL;
    if (in == NULL) {
        fprintf(stderr, "ERROR: Input file not opened correctly.\n");
        return 1;
    }
    int is_valid = read_values(in, values, name);
    fclose(in);
    FILE *out = is_valid ? fopen(name, "w") : NULL;
    if (out == NULL) {
        return 1;
    }
    int *tiles = calloc((size_t)(values[ROWS] * values[COLUMNS]), sizeof *tiles);
    if (tiles != NULL) {
        run(tiles, values, out);
    }
    free(tiles);
    return fclose(out) != 0;
}
