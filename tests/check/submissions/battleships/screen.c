/* Drawing, in the brief's look and in three others: boxes on a cleared screen with pauses, packed
   tiles with hardly a word, and a chatty one with a legend and a list of the fleet. */
#include "battleships.h"

#ifdef MONO
#define HAS_COLOUR IS("colour.mono")
#else
#define HAS_COLOUR (!IS("colour.tiles"))
#endif

#ifdef DEBUG
#define REVEALS (!IS("colour.debug"))
#else
#define REVEALS IS("board.hidden")
#endif

/* Picks the text for the chosen look. */
static const char *by_look(const char *brief, const char *boxes, const char *packed, const char *chatty)
{
    return IS("look.boxes") ? boxes : IS("look.packed") ? packed : IS("look.chatty") ? chatty : brief;
}

/* Draws one tile. */
static void draw_tile(int is_shot, int has_ship)
{
    int symbol = !is_shot ? '#' : !has_ship ? 'X' : IS("board.symbols") ? 'O' : '0';
    const char *colour = is_shot ? (has_ship ? "0;32" : "0;31") : has_ship && REVEALS ? by_look("1;35", "38;5;201", "95", "45") : "1;34";
    fputs(by_look(" ", " ", "", " ["), stdout);
    if (HAS_COLOUR || (has_ship && !is_shot && REVEALS && !IS("board.hidden"))) {
        printf("\033[%sm%c\033[0m", colour, symbol);
    } else {
        putchar(symbol);
    }
    fputs(by_look(" |", " \342\224\202", "", "]"), stdout);
}

void draw(const Game *game)
{
    static const char *const LEGEND[] = {"    # = unknown", "    X = miss", "    0 = hit"};
    int x, y;
    fputs(by_look(":) ||", "\033[H\033[2J\342\224\202    \342\224\202", "  ", "       "), stdout);
    for (x = 0; x < game->width && !IS("board.axes"); x++) {
        printf(by_look(" %c |", " %c \342\224\202", "%c", "  %c "), (IS("look.chatty") ? 'a' : 'A') + x);
    }
    for (y = 0; y < game->height; y++) {
        printf(by_look("\n---++---+\n%2d ||", "\n\n\342\224\202 %02d \342\224\202", "\n%2d", "\nRow %2d:"), y + 1);
        for (x = 0; x < game->width; x++) {
            draw_tile(game->shot[y][x], game->owner[y][x] != 0);
        }
        printf(by_look("", " %d", "", ""), y + 1);
        fputs(IS("look.chatty") && y < 3 ? LEGEND[y] : "", stdout);
    }
    putchar('\n');
}

void show_turn(const Game *game, int current)
{
    int ship, left = game->missiles - current - !IS("turn.left");
    int number = IS("missile.order") ? game->missiles - 1 - current : IS("turn.missile") ? 0 : current;
    draw(game);
    for (ship = 0; ship < game->ships && IS("look.chatty"); ship++) {
        printf("Still out there: %s\n", game->hits[ship] < game->lengths[ship] ? game->names[ship] : "-");
    }
    printf(by_look("Missiles Left: %d\nCurrent Missile: %s\n", "Ammo %02d | Loaded %s\n", "+%d %s", "After this you have %d in reserve. Your crew has loaded a %s.\n"), left, missile_name(game->kinds[number]));
}

void prompt(void)
{
    fputs(IS("turn.prompt") ? "" : by_look("Enter Next Target: ", "Type a target and press Enter\n", "> ", "Where shall we send it, captain?\n"), stdout);
}

void announce(const char *name)
{
    printf(by_look("Ship destroyed: %s\n", "*** SUNK ***\n%s\n", "sunk %s\n", "Down she goes: the %s is no more!\n"), name);
}

void pause_here(void)
{
    char line[LINE];
    if (IS("look.boxes")) {
        fputs("Press Enter to continue...", stdout);
        (void)read_line(stdin, line);
    }
}

void show_menu(void)
{
    fputs(by_look("\n1 Play the Game\n", "\033[H\033[2J[1] New battle\n", "1=play ", "\nType 1 to set sail\n"), stdout);
    fputs(IS("menu.options") ? "" : by_look("2 List all missiles\n", "[2] Armoury\n", "2=list ", "Type 2 to see the hold\n"), stdout);
    fputs(by_look("3 Create Board File\n4 Create Missile File\n", "[3] Make board  [4] Make missiles\n", "3=board 4=missiles ", "Type 3 or 4 to write a file\n"), stdout);
    fputs(by_look("0 Exit\nChoice: ", "[0] Quit\n", "0=exit: ", "Type 0 to go ashore\nWell? "), stdout);
}
