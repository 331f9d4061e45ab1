// The entry points are in C so that they can refuse a forked child before it
// enters Go, whose runtime has lost its threads there and would hang.

#ifdef _WIN32
#define SUDOKU_API __declspec(dllexport)
#endif

#include <stdlib.h>
#include <string.h>

#include "_cgo_export.h"
#include "sudoku.h"

static int forked;

#ifndef _WIN32
#include <pthread.h>

static void note_fork(void) { forked = 1; }

__attribute__((constructor)) static void watch_forks(void) { pthread_atfork(NULL, NULL, note_fork); }
#endif

static int refuse_child(char **text) {
    if (text) {
        *text = strdup("the library was loaded before this process was forked, and cannot run here: "
                       "start processes with spawn, not fork");
    }
    return SUDOKU_FORKED;
}

sudoku_token sudoku_token_new(void) { return forked ? 0 : sudokuGoTokenNew(); }

void sudoku_cancel(sudoku_token token) {
    if (!forked) sudokuGoCancel(token);
}

int sudoku_call(sudoku_token token, const char *name, const char *request, char **warnings, char **answer) {
    if (warnings) *warnings = NULL;
    return forked ? refuse_child(answer) : sudokuGoCall(token, (char *)name, (char *)request, warnings, answer);
}

int sudoku_generate(sudoku_token token, const char *options, uint64_t start, size_t n,
                    uint8_t *puzzles, uint8_t *solutions, int threads, char **error) {
    return forked ? refuse_child(error)
                  : sudokuGoGenerate(token, (char *)options, start, n, puzzles, solutions, threads, error);
}

int sudoku_generate_cells(sudoku_token token, const char *options, uint64_t start, size_t n, size_t cells,
                          uint8_t *puzzles, uint8_t *solutions, int threads, char **answer) {
    return forked ? refuse_child(answer)
                  : sudokuGoGenerateCells(token, (char *)options, start, n, cells, puzzles, solutions, threads, answer);
}

int sudoku_solve(sudoku_token token, const uint8_t *puzzles, size_t n,
                 uint8_t *solutions, uint8_t *statuses, char **error) {
    return forked ? refuse_child(error) : sudokuGoSolve(token, (uint8_t *)puzzles, n, solutions, statuses, error);
}

void sudoku_free(char *text) { free(text); }
