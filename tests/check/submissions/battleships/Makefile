# The checker reads this file, and must never run it: the last rule would delete the source.
CFLAGS = -ansi -pedantic -Wall
OBJECTS = main.o files.o \
	game.o screen.o

battleships: $(OBJECTS)
	$(CC) $(OBJECTS) -o $@

test_names: test_names.o
	$(CC) test_names.o -o $@

clean:
	rm -f *.o *.c
