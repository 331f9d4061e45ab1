package format

import "slices"

// Omits lists what the format has no place for, of all that came with a record's
// puzzle: "solution", "entries", "marks", "name", "comment" and the keys of its
// Fields. It lists nothing for a record with an Err, which keeps only its place.
func (w *Writer) Omits(record *Record) (keys []string) {
	if record.Err != nil || w.format == CSV || w.format == JSON || w.format == JSONL {
		return nil
	}
	omit := func(key role, lost bool) {
		if lost {
			keys = append(keys, string(key))
		}
	}
	isPicture := w.format == SVG || w.format == PNG
	hasNotes := w.format == SDK || w.format == OpenSudoku || w.options.Names && !isPicture
	omit(roleSolution, !w.options.Solved && present(&record.Solution))
	omit(roleEntries, !isPicture && present(&record.Entries))
	omit(roleMarks, slices.ContainsFunc(record.Marks, func(set uint32) bool { return set != 0 }))
	omit(roleName, record.Name != "" && !hasNotes && w.format != SVG)
	omit(roleComment, record.Comment != "" && !hasNotes)
	for _, field := range record.Fields {
		if field.Value != "" && (w.format != SDK || !isSDKHeader(field.Key)) {
			keys = append(keys, field.Key)
		}
	}
	return keys
}

func isSDKHeader(key string) bool {
	for _, header := range &sdkHeaders {
		if header.key == key {
			return true
		}
	}
	return false
}
