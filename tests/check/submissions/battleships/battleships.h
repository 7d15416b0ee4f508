/* A right Battleships, into which fault.h plants one fault or one look. A fault is named after its
   check. */
#ifndef BATTLESHIPS_H
#define BATTLESHIPS_H

#include <stdio.h>

#include "fault.h"

enum { MAX_SIDE = 12, ROOM = 14, LINE = 256, MOST = 200, SINGLE = 0, SPLASH, V_LINE, H_LINE, KINDS };

/* A game: its files, and the shots so far. */
typedef struct {
    int width, height, ships, missiles;
    char *names[MOST];
    int kinds[MOST], lengths[MOST], hits[MOST];
    /* Each tile's ship, from 1, and whether it has been shot. */
    int owner[ROOM][ROOM], shot[ROOM][ROOM];
} Game;

/* The name of a kind of missile. */
const char *missile_name(int kind);
/* Reads a line without its end. Gives 0 if there is none. */
int read_line(FILE *file, char *line);
/* Reads both files. Gives 0 after reporting a fault. */
int load(Game *game, const char *board, const char *missiles);
/* Plays one game. Gives 0 if the program is to end. */
int play(Game *game);
/* Draws the board. */
void draw(const Game *game);
/* Shows the turn whose missile is number `current`, from 0. */
void show_turn(const Game *game, int current);
/* Asks for a target. */
void prompt(void);
/* Announces a ship. */
void announce(const char *name);
/* Waits for Enter, in the look that does. */
void pause_here(void);
/* Shows the menu. */
void show_menu(void);

#endif
