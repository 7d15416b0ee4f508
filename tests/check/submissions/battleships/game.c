/* Playing one game. */
#include <ctype.h>
#include <stdlib.h>

#include "battleships.h"

/* Tells whether a missile of `kind` hits the tile that is `across` and `down` from its target. */
static int covers(int kind, int across, int down, int x, int y)
{
    switch (kind) {
    case SPLASH:
        return abs(across) <= 1 && abs(down) <= 1 && !(IS("missile.splash") && across != 0 && down != 0);
    case V_LINE:
        return across == 0 && !(IS("missile.v-line") && y == 0);
    case H_LINE:
        return down == 0 && !(IS("missile.h-line") && x == 0);
    default:
        return down == 0 && (across == 0 || (IS("missile.single") && across == 1));
    }
}

/* Fires a missile, and announces the ships that it destroys. Gives how many are afloat. */
static int fire(Game *game, int kind, int column, int row)
{
    int x, y, ship, before[MOST], afloat = 0, announced = 0;
    memcpy(before, game->hits, sizeof before);
    for (y = 0; y < game->height; y++) {
        for (x = 0; x < game->width; x++) {
            int is_covered = covers(kind, x - column, y - row, x, y);
            if (is_covered && game->owner[y][x] != 0 && (!game->shot[y][x] || IS("ship.rehit"))) {
                game->hits[game->owner[y][x] - 1]++;
            }
            game->shot[y][x] = is_covered || (game->shot[y][x] && !(IS("board.shots") && game->owner[y][x] == 0 && x == 1 && row == 4));
        }
    }
    for (ship = 0; ship < game->ships; ship++) {
        int needed = game->lengths[ship] - (IS("ship.destroyed") && game->lengths[ship] > 1);
        if (game->hits[ship] >= needed && (before[ship] < needed || IS("ship.once")) && !(IS("ship.together") && announced++ > 0)) {
            announce(game->names[ship]);
        }
        afloat += game->hits[ship] < game->lengths[ship];
    }
    return afloat;
}

/* Asks for a target. Gives 1 for one, 0 for a turn that is lost, and EOF if input ends. */
static int aim(const Game *game, int kind, int *column, int *row)
{
    static const char *const HELP[KINDS] = {"one tile", "a 3x3 square", "a whole column", "a whole row"};
    char line[LINE], letter;
    for (prompt(); read_line(stdin, line); prompt()) {
        if (strcmp(line, "help") == 0) {
            printf("The %s hits %s.\n", missile_name(kind), HELP[IS("help.describes") ? SINGLE : kind]);
            if (IS("help.free")) {
                return 0;
            }
            continue;
        } else if (sscanf(line, IS("target.two-digits") ? "%c%1d" : "%c%d", &letter, row) == 2) {
            int across = (IS("target.case") ? letter : toupper((unsigned char)letter)) - 'A', down = *row - 1;
            *column = IS("target.place") ? down : across;
            *row = IS("target.place") ? across : down;
            if (*column >= 0 && *column < game->width && *row >= 0 && *row < game->height + IS("target.range") && !(IS("target.again") && game->shot[*row][*column])) {
                return 1;
            }
        }
        puts("That is no target on this board.");
    }
    return EOF;
}

int play(Game *game)
{
    int current, afloat = game->ships, column = 0, row = 0;
    memset(game->shot, 0, sizeof game->shot);
    memset(game->hits, 0, IS("game.replay") ? 0 : sizeof game->hits);
    for (current = 0; current < game->missiles - IS("game.lose") && (afloat > 0 || IS("game.win")); current++) {
        int number = IS("missile.order") ? game->missiles - 1 - current : current, aimed;
        show_turn(game, current);
        if ((aimed = aim(game, game->kinds[number], &column, &row)) == EOF) {
            return 0;
        } else if (aimed) {
            afloat = fire(game, game->kinds[number], column, row);
            pause_here();
        }
    }
    if (!IS("look.packed")) {
        draw(game);
        puts(afloat == 0 ? "You win." : "You lose.");
    }
    if (IS("look.chatty")) {
        char line[LINE];
        fputs("Another go straight away? (y/n) ", stdout);
        return read_line(stdin, line) && (line[0] != 'y' || play(game));
    }
    return !IS("game.menu");
}
