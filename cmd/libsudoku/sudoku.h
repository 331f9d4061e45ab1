/* Sudoku for C, and for every language that can call C.
 *
 * Threads: any function may be called from any number of threads at once.
 * Memory:  the library keeps no pointer that you pass. Each string that it gives
 *          you through a char ** is yours, to be freed with sudoku_free.
 * Text:    UTF-8, ended by a 0 byte.
 * Cells:   a classic 9x9 grid is 81 bytes in reading order, 1 to 9, or 0 for a blank.
 * Limits:  the library can't be unloaded, or used in a child of fork() until that calls exec().
 */
#ifndef SUDOKU_H
#define SUDOKU_H

#include <stddef.h>
#include <stdint.h>

#ifndef SUDOKU_API
#define SUDOKU_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns, and what sudoku_solve says of each puzzle. */
enum {
    SUDOKU_OK = 0,
    SUDOKU_BAD_REQUEST = 1, /* an unknown or wrong option, or a puzzle that cannot exist */
    SUDOKU_INVALID = 2,     /* the grid is unreadable, or its digits break a rule */
    SUDOKU_NONE = 3,        /* the puzzle has no solution */
    SUDOKU_MULTIPLE = 4,    /* it has several */
    SUDOKU_SOLVED = 5,      /* a hint was asked for a finished grid */
    SUDOKU_GAVE_UP = 6,     /* the work passed its budget */
    SUDOKU_CANCELLED = 7,
    SUDOKU_FORKED = 8,      /* this process is a child of fork() */
    SUDOKU_INTERNAL = 9,    /* a fault in the library, which is still usable */
    SUDOKU_UNSUPPORTED = 10 /* the puzzle's rules are not all known */
};

/* A token lets another thread cancel the calls that were given it. 0 is no token. */
typedef uint64_t sudoku_token;

/* Returns a new token. End it with sudoku_cancel, even if its calls have finished. */
SUDOKU_API sudoku_token sudoku_token_new(void);

/* Makes the token's calls, running and future, return SUDOKU_CANCELLED, and frees
 * the token. It does not wait for them. To cancel twice is harmless. */
SUDOKU_API void sudoku_cancel(sudoku_token token);

/* Makes a call by name, such as generate, solve, rate or hint, on this thread.
 * docs/wasm.md lists them all. The request is a JSON object.
 * *answer is set to JSON on SUDOKU_OK, and otherwise to the reason in words.
 * *warnings is set to NULL, or to a line for each thing that was left out of the puzzle,
 * such as a damaged solution. Either pointer may be NULL. */
SUDOKU_API int sudoku_call(sudoku_token token, const char *name, const char *request, char **warnings, char **answer);

/* Writes items start to start+n-1 of the options, a JSON object of the flags of
 * `sudoku generate` that asks for classic 9x9 puzzles. puzzles and solutions each
 * have room for 81*n bytes, or are NULL. threads is 0 for all cores.
 * *error is set to the reason for a failure, or to NULL. error may be NULL.
 * After a failure, only some of the items have been written. */
SUDOKU_API int sudoku_generate(sudoku_token token, const char *options, uint64_t start, size_t n,
                               uint8_t *puzzles, uint8_t *solutions, int threads, char **error);

/* Is sudoku_generate for any size or variant, and writes only the cells, without the rules.
 * Each item takes `cells` bytes, which must be the board's rows times its columns. A hole is 0.
 * On SUDOKU_OK, *answer is set to JSON such as {"rows":6,"cols":6}, which an n of 0 asks for alone. */
SUDOKU_API int sudoku_generate_cells(sudoku_token token, const char *options, uint64_t start, size_t n, size_t cells,
                                     uint8_t *puzzles, uint8_t *solutions, int threads, char **answer);

/* Solves n puzzles on this thread, and proves each solution to be the only one.
 * statuses[i] is SUDOKU_OK, SUDOKU_INVALID, SUDOKU_NONE or SUDOKU_MULTIPLE, and a
 * puzzle that fails gets 81 zeros. It does not fail the call. solutions has room for
 * 81*n bytes, and may be puzzles itself. error is as for sudoku_generate. */
SUDOKU_API int sudoku_solve(sudoku_token token, const uint8_t *puzzles, size_t n,
                            uint8_t *solutions, uint8_t *statuses, char **error);

/* Frees a string from this library. NULL is allowed. */
SUDOKU_API void sudoku_free(char *text);

#ifdef __cplusplus
}
#endif

#endif
