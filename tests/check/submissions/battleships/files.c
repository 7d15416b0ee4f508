/* Reading the two files. */
#include <ctype.h>
#include <stdlib.h>

#include "battleships.h"

const char *missile_name(int kind)
{
    static const char *const NAMES[KINDS] = {"single", "splash", "v-line", "h-line"};
    return NAMES[kind];
}

int read_line(FILE *file, char *line)
{
    if (fgets(line, LINE, file) == NULL) {
        return 0;
    }
    line[IS("files.newline") ? strlen(line) - 1 : strcspn(line, IS("files.forms") ? "\n" : "\r\n")] = '\0';
    return 1;
}

/* Reports a fault in a file. */
static int refuse(const char *why)
{
    fprintf(IS("files.stderr") ? stdout : stderr, "Error: %s\n", why);
    return 0;
}

/* Puts the tiles of the newest ship on the board. */
static int lay(Game *game, int column, int row, int facing, int length)
{
    int sign = IS("ship.direction") ? -1 : 1, place, margin = IS("ship.edges") && length > 1;
    int across = sign * ((facing == 'W') - (facing == 'E')), down = sign * ((facing == 'N') - (facing == 'S'));
    for (place = 0; place < length + IS("ship.length"); place++) {
        int x = column + place * across, y = row + place * down;
        if (x < 0 || x >= game->width || y < 0 || y >= game->height - margin * (down == 1)) {
            if (place >= length || (place == 0 ? IS("files.location") : IS("files.fit"))) {
                continue;
            }
            return refuse("a ship is off the board");
        } else if (game->owner[y][x] != 0 && !IS("files.other")) {
            return refuse("two ships overlap");
        }
        game->owner[y][x] = game->ships;
        game->lengths[game->ships - 1]++;
    }
    return 1;
}

/* Adds the ship on `line`. */
static int add_ship(Game *game, const char *line)
{
    char letter, facing[LINE], *name;
    int row, length, start = 0, way;
    if (sscanf(line, "%c%d %255s %d %n", &letter, &row, facing, &length, &start) != 4 || game->ships == MOST) {
        return refuse("a ship's line is malformed");
    }
    way = IS("ship.case") ? facing[0] : toupper((unsigned char)facing[0]);
    if ((strchr("NESW", way) == NULL || facing[1] != '\0') && !IS("files.direction")) {
        return refuse("a direction is unknown");
    } else if (length < 1 - IS("files.length") || length > (IS("ship.long") ? 10 : MAX_SIDE)) {
        return refuse("a length is out of range");
    } else if (line[start] == '\0' && !IS("files.name")) {
        return refuse("a ship has no name");
    } else if ((name = malloc(strlen(line + start) + !IS("memory.errors"))) == NULL) {
        return refuse("no memory");
    }
    game->names[game->ships++] = strcpy(name, line + start);
    name[IS("ship.name") ? strcspn(name, " ") : strlen(name)] = '\0';
    letter = (char)(toupper((unsigned char)letter) - 'A');
    if (IS("ship.location") && game->width == game->height) {
        return lay(game, row - 1, letter, strchr("NESW", way) == NULL ? 'N' : way, length);
    }
    return lay(game, letter, row - 1, strchr("NESW", way) == NULL ? 'N' : way, length);
}

/* Reads the board file. */
static int read_board(Game *game, FILE *file)
{
    char line[LINE];
    int most = MAX_SIDE + IS("files.size"), least = 1 + IS("board.size");
    if (!read_line(file, line) || sscanf(line, "%d,%d", &game->width, &game->height) != 2 || game->width < least || game->width > most || game->height < least || game->height > most) {
        game->width = game->height = 0;
        return refuse("the size isn't from 1,1 to 12,12");
    }
    while (read_line(file, line)) {
        if (!add_ship(game, line)) {
            return 0;
        }
    }
    return game->ships > 0 || refuse("there are no ships");
}

/* Reads the missile file. */
static int read_missiles(Game *game, FILE *file)
{
    char line[LINE], *letter;
    while (game->missiles < (IS("game.long") ? 20 : MOST) && read_line(file, line)) {
        int kind = 0;
        for (letter = line; *letter != '\0' && !IS("missile.case"); letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
        while (kind < KINDS && strncmp(line, missile_name(kind), IS("files.missile") ? 6 : LINE) != 0) {
            kind++;
        }
        if (kind == KINDS) {
            return refuse("a missile is unknown");
        }
        game->kinds[game->missiles++] = kind;
    }
    return game->missiles > 0 || refuse("there are no missiles");
}

/* Reads the file called `name` with `read`. */
static int read_file(Game *game, const char *name, int (*read)(Game *, FILE *))
{
    FILE *file = fopen(name, "r");
    int is_valid;
    if (file == NULL) {
        return IS("files.missing") || refuse("a file can't be opened");
    }
    is_valid = read(game, file);
    fclose(file);
    return is_valid;
}

int load(Game *game, const char *board, const char *missiles)
{
    return read_file(game, board, read_board) && read_file(game, missiles, read_missiles);
}
