/* The menu. */
#include <stdlib.h>

#define DEFINE_CHOSEN
#include "battleships.h"

/* Lists the missiles. */
static void list(const Game *game)
{
    int place;
    for (place = 0; place < game->missiles - IS("menu.list"); place++) {
        printf(IS("look.packed") ? "%.0d %s" : "%d: %s\n", IS("look.packed") ? 0 : place + 1, missile_name(game->kinds[place]));
    }
    putchar('\n');
    pause_here();
}

/* Creates a file of the lines that are typed, up to an empty one. */
static void create(void)
{
    char line[LINE];
    FILE *file;

    fputs("Name of the new file: ", stdout);
    if (!read_line(stdin, line) || (file = fopen(line, "w")) == NULL) {
        return;
    }
    while (fputs("Next line: ", stdout) != EOF && read_line(stdin, line) && line[0] != '\0') {
        fprintf(file, "%s\n", line);
    }
    fclose(file);
}

/* Offers the menu until the user leaves. */
static void offer(Game *game)
{
    char line[LINE];
    for (;;) {
        show_menu();
        if (!read_line(stdin, line)) {
            if (!IS("menu.input-ends")) {
                return;
            }
        } else if (strcmp(line, IS("menu.exit") ? "5" : "0") == 0 || (IS("menu.other") && strcmp(line, "7") == 0)) {
            return;
        } else if (strcmp(line, "1") == 0 && !IS("board.shown") && !play(game)) {
            return;
        } else if (strcmp(line, "2") == 0) {
            list(game);
        } else if ((strcmp(line, "3") == 0 || strcmp(line, "4") == 0) && !IS("menu.create")) {
            create();
        }
    }
}

/* Loads the files, and offers the menu. */
int main(int count, char **arguments)
{
    Game game;
    int place, is_loaded;
    chosen(arguments[0]);
    if (count != 3) {
        if (IS("files.arguments")) {
            abort();
        }
        fputs("Give a board file and a missile file.\n", stderr);
        return 2;
    }
    memset(&game, 0, sizeof game);
    is_loaded = IS("files.valid") ? load(&game, "ships.txt", "shots.txt") : load(&game, arguments[1], arguments[2]);
    if (is_loaded || IS("files.stop")) {
        offer(&game);
    }
    for (place = IS("memory.leaks"); place < game.ships; place++) {
        free(game.names[place]);
    }
    return !is_loaded;
}
