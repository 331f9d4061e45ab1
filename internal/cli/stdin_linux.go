package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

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

// isOwnPipeline reports whether a pipe is some program's standard output, and is not just inherited from our parent.
func isOwnPipeline(file *os.File) bool {
	pipe, err := os.Readlink(fmt.Sprint("/proc/self/fd/", file.Fd()))
	isPipe := func(path string) bool {
		link, _ := os.Readlink(path) // another user's process has none that we may read
		return link == pipe
	}
	if err != nil || isPipe(fmt.Sprintf("/proc/%d/fd/0", os.Getppid())) {
		return false
	}
	processes, _ := filepath.Glob("/proc/[0-9]*")
	return slices.ContainsFunc(processes, func(folder string) bool { return isPipe(folder + "/fd/1") })
}
