// Libsudoku is the shared library for C, and for every language that can call C.
// sudoku.h describes it. Build it with
//
//	go build -buildmode=c-shared -o libsudoku.so ./cmd/libsudoku
//
// Only export.go needs cgo, so the module builds and tests with no C compiler.
package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/request"
)

func main() {}

// status is one of the numbers in sudoku.h.
type status uint8

const (
	statusOK        status = 0
	statusCancelled status = 7
	statusInternal  status = 9
)

var statusOfCode = map[errcode.Code]status{
	errcode.BadRequest: 1, errcode.Invalid: 2, errcode.None: 3, errcode.Multiple: 4, errcode.Solved: 5, errcode.GaveUp: 6,
	errcode.Unsupported: 10,
}

func statusOf(err error) status {
	switch {
	case err == nil:
		return statusOK
	case errors.Is(err, context.Canceled):
		return statusCancelled
	}
	return statusOfCode[errcode.Of(err)]
}

// run returns the answer of some work, or the reason for its failure. A panic must not reach C.
func run(token uint64, work request.Work) (s status, text string) {
	defer func() {
		if fault := recover(); fault != nil {
			s, text = statusInternal, fmt.Sprint("a fault in the Sudoku library: ", fault)
		}
	}()
	ctx, live := contextOf(token)
	if !live {
		return statusCancelled, context.Canceled.Error()
	}
	answer, err := work(ctx)
	if err != nil {
		return statusOf(err), err.Error()
	}
	return statusOK, string(answer)
}

// A token is a number that is never used twice, so a stale one can do no harm.
var (
	lastToken  atomic.Uint64
	liveTokens sync.Map // of cancellable, by token
)

type cancellable struct {
	ctx    context.Context
	cancel context.CancelFunc
}

func newToken() uint64 {
	token := lastToken.Add(1)
	ctx, cancel := context.WithCancel(context.Background())
	liveTokens.Store(token, cancellable{ctx, cancel})
	return token
}

func cancelToken(token uint64) {
	if c, live := liveTokens.LoadAndDelete(token); live {
		c.(cancellable).cancel()
	}
}

func contextOf(token uint64) (ctx context.Context, live bool) {
	if c, live := liveTokens.Load(token); live {
		return c.(cancellable).ctx, true
	}
	return context.Background(), token == 0
}
