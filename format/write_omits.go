package format

import "slices"

// Omits lists what the format has no place for, of all that came with a record's
// puzzle: "solution", "entries", "marks", "name", "comment", "drawings" and the
// keys of its Fields. It lists nothing for a record with an Err, which keeps only its place.
func (w *Writer) Omits(record *Record) (keys []string) {
	f := &w.output
	if record.Err != nil {
		return nil
	}
	keepsDrawings := f.holdsDrawings && record.drawings() != nil
	if record.source != nil && record.source.drawings != nil && !keepsDrawings {
		keys = append(keys, "drawings")
	}
	if f.holdsAll {
		return keys
	}
	omit := func(key role, isSet bool) {
		if isSet && !slices.Contains(f.holds, key) && (!w.options.Names || !slices.Contains(f.holdsNamed, key)) {
			keys = append(keys, string(key))
		}
	}
	omit(roleSolution, !w.options.Solved && present(&record.withoutSamurai().Solution))
	omit(roleEntries, present(&record.Entries))
	omit(roleMarks, slices.ContainsFunc(record.Marks, func(set uint32) bool { return set != 0 }))
	omit(roleName, record.Name != "")
	omit(roleComment, record.Comment != "")
	for _, field := range record.Fields {
		if field.Value != "" && !slices.Contains(f.fields, field.Key) && (!w.options.Names || !slices.Contains(f.fieldsNamed, field.Key)) {
			keys = append(keys, field.Key)
		}
	}
	return keys
}
