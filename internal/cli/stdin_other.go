//go:build !linux

package cli

import "os"

// peekPipe fails, as only Linux can look into a pipe without taking from it.
func peekPipe(*os.File) (head []byte, ended, ok bool) { return nil, false, false }

// isOwnPipeline is never asked, since peekPipe fails.
func isOwnPipeline(*os.File) bool { return false }
