// Uses the library as a game would. It prints each failed check, and exits with 1 if there was any.
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sudoku.h"

static _Atomic int failures;
#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))

static void fail(int line, const char *condition) {
    failures++;
    printf("line %d: %s\n", line, condition);
}

// The first puzzle of the seed 2026-01-01, as the command prints it.
#define GOLDEN "46...2..5.5.....1......3...53..............4.84..7.9.6....4..71...7...9...5.6.8.."

static int answers(const char *name, const char *request, int status, const char *part) {
    char *answer = NULL;
    int right = sudoku_call(0, name, request, NULL, &answer) == status && strstr(answer, part);
    if (!right) printf("%s gave %s\n", name, answer);
    sudoku_free(answer);
    return right;
}

static void *use(void *unused) {
    enum { N = 50 };
    uint8_t puzzles[N * 81], solutions[N * 81], statuses[N];
    char *error = "not set";
    CHECK(answers("generate", "{\"seed\": \"2026-01-01\"}", SUDOKU_OK, GOLDEN));
    CHECK(sudoku_generate(0, "{\"seed\": \"2026-01-01\"}", 0, N, puzzles, solutions, 0, &error) == SUDOKU_OK && !error);
    for (int i = 0; i < 81; i++) CHECK(puzzles[i] == (GOLDEN[i] == '.' ? 0 : GOLDEN[i] - '0'));

    puzzles[2] = 10;
    memset(puzzles + 81, 0, 81);
    memset(puzzles + 2 * 81, 1, 81);
    CHECK(sudoku_solve(0, puzzles, N, puzzles, statuses, NULL) == SUDOKU_OK);
    CHECK(statuses[0] == SUDOKU_INVALID && statuses[1] == SUDOKU_MULTIPLE && statuses[2] == SUDOKU_INVALID);
    CHECK(puzzles[0] == 0 && puzzles[2 * 81] == 0 && statuses[3] == SUDOKU_OK);
    CHECK(memcmp(puzzles + 3 * 81, solutions + 3 * 81, (N - 3) * 81) == 0);
    return unused;
}

static void *cancel_soon(void *token) {
    usleep(20000);
    sudoku_cancel(*(sudoku_token *)token);
    return NULL;
}

int main(void) {
    pthread_t threads[8];
    for (int i = 0; i < 8; i++) pthread_create(&threads[i], NULL, use, NULL);
    for (int i = 0; i < 8; i++) pthread_join(threads[i], NULL);

    CHECK(answers("solve", "{\"puzzle\": \"11..............\"}", SUDOKU_INVALID, "r1c1 and r1c2"));
    CHECK(answers("solve", "{\"puzzle\": \"12....3....3....\"}", SUDOKU_NONE, "no solution"));
    CHECK(answers("hint", "{\"puzzle\": \"1234341221434321\"}", SUDOKU_SOLVED, "solved"));
    CHECK(answers("generate", "{\"seed\": \"a\", \"clues\": 19, \"budget\": 1}", SUDOKU_GAVE_UP, "budget"));
    CHECK(answers("sing", "{}", SUDOKU_BAD_REQUEST, "no call named"));
    CHECK(answers(NULL, NULL, SUDOKU_BAD_REQUEST, "no call named"));
    CHECK(sudoku_generate(0, "{\"size\": 4}", 0, 1, NULL, NULL, 1, NULL) == SUDOKU_BAD_REQUEST);
    uint8_t small[17] = {0};
    CHECK(sudoku_generate_cells(0, "{\"size\": 6}", 0, 1, 16, NULL, small, 1, NULL) == SUDOKU_BAD_REQUEST && !small[0]);
    CHECK(sudoku_generate_cells(0, "{\"size\": 4}", 0, 1, 16, NULL, small, 1, NULL) == SUDOKU_OK && small[15] && !small[16]);
    CHECK(sudoku_solve(0, NULL, 1, NULL, NULL, NULL) == SUDOKU_BAD_REQUEST);

    sudoku_token token = sudoku_token_new();
    pthread_create(&threads[0], NULL, cancel_soon, &token);
    CHECK(sudoku_generate(token, "{}", 0, 20000000, NULL, NULL, 1, NULL) == SUDOKU_CANCELLED);
    pthread_join(threads[0], NULL);
    CHECK(sudoku_call(token, "generate", "{}", NULL, NULL) == SUDOKU_CANCELLED);
    sudoku_cancel(token);

    int child;
    fflush(stdout);
    if (fork() == 0) _exit(!answers("generate", "{}", SUDOKU_FORKED, "spawn"));
    CHECK(wait(&child) > 0 && child == 0);
    return failures > 0;
}
