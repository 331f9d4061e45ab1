package cli

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// peekPipe is peek for a pipe: tee(2) copies what waits in it to another.
func peekPipe(file *os.File) (head []byte, ended, ok bool) {
	copied, copyTo, err := os.Pipe()
	if err != nil {
		return nil, false, false
	}
	defer func() { _ = copied.Close() }()
	// The writer's end is asked about first, so that nothing can arrive unseen before it.
	state := []unix.PollFd{{Fd: int32(file.Fd())}}
	_, _ = unix.Poll(state, 0) // on an error the pipe counts as open
	_, err = unix.Tee(int(file.Fd()), int(copyTo.Fd()), peekSize, unix.SPLICE_F_NONBLOCK)
	_ = copyTo.Close()
	if err != nil && !errors.Is(err, unix.EAGAIN) {
		return nil, false, false
	}
	head, err = io.ReadAll(copied)
	return head, state[0].Revents&unix.POLLHUP != 0, err == nil
}
