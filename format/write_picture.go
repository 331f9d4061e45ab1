package format

import "errors"

func init() {
	registerOutput(outputFormat{name: SVG, open: openPicture, takesSymbols: true, holdsRules: true, holds: []role{roleEntries, roleName}})
	registerOutput(outputFormat{name: PNG, open: openPicture, takesSymbols: true, holdsRules: true, holds: []role{roleEntries}})
}

func openPicture(w *Writer) encoder {
	return encoder{write: w.writePicture, finish: func() error {
		if !w.drawn {
			return errors.New("there is no grid to draw")
		}
		return nil
	}}
}
