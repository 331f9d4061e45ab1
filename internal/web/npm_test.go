package web

import (
	"regexp"
	"testing"
)

func TestThePackagesPagesLinkOnlyToEachOther(t *testing.T) {
	files := Files{}
	if err := addPages(files, "../.."); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"README.md", "board.md"} {
		links := regexp.MustCompile(`\]\(([^):#]+)[#)]`).FindAllStringSubmatch(string(files[name]), -1)
		if len(links) == 0 {
			t.Errorf("%s does not link to the other page", name)
		}
		for _, link := range links {
			if files[link[1]] == nil {
				t.Errorf("%s links to %s, which is not in the package", name, link[1])
			}
		}
	}
}
