// Npm builds the npm package. Run it at the top of the repository:
//
//	go run ./internal/cmd/npm FOLDER
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"sudoku.example/sudoku.git/internal/web"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("give one folder for the package")
	}
	files, err := web.Package(context.Background(), ".")
	if err == nil {
		err = files.Write(os.Args[1])
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Built", os.Args[1])
}
