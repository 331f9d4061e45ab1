//go:build !unix

package main

import (
	"errors"
	"os"
	"time"
)

// cpuUsed falls back on the wall clock.
func cpuUsed() time.Duration { return time.Duration(time.Now().UnixNano()) }

func peakBytes(*os.ProcessState) (float64, error) {
	return 0, errors.New("peak memory is measured only on Unix")
}
