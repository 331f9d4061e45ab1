package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWildcardsAreExpandedWhereTheShellDoesNot(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("week [1]", 0o700); err != nil {
		t.Fatal(err)
	}
	writeFile(t, "a.txt", ".234341221434321\n")
	writeFile(t, "B.TXT", ".143432112343412\n")
	writeFile(t, "c.csv", "not a puzzle\n")
	writeFile(t, "week [1]/d.txt", ".412123443212143\n")
	for arg, want := range map[string]string{
		"*.txt":                            "2143432112343412 1234341221434321",
		filepath.Join("week [1]", "?.txt"): "3412123443212143",
		filepath.Join("w*", "d.txt"):       "3412123443212143",
		"*23434122143432*":                 "1234341221434321",
		"*.sdk":                            "",
	} {
		var stdout, stderr strings.Builder
		a := &app{stdout: &stdout, stderr: &stderr, expandsWildcards: true}
		code := a.run(t.Context(), []string{"solve", arg})
		if got := strings.Join(strings.Fields(stdout.String()), " "); got != want || (code == exitDone) != (want != "") {
			t.Errorf("%s gave %q, %d and %s", arg, got, code, &stderr)
		}
	}
}
