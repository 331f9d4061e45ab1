// Package request is the one table of flags and calls. The command, the HTTP API and
// WebAssembly all read it, so a name means the same in each.
//
//   - generating_flags.go lists the flags of generate and grid, which fill a [Generation].
//   - question_flags.go lists those of hint and rate, which fill a [Question].
//   - calls.go lists the calls that take and give JSON, and the files *_calls.go answer them.
//
// It opens no files and knows no file format: a [FrontEnd] turns text into grids.
// Fonts, net/http and package format would each take the WebAssembly past its size
// limit, so what needs them is in the subpackages bookflags and records.
package request
