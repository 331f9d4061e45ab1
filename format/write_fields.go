package format

import (
	"slices"
)

// fieldsOf lists all that CSV and JSON hold of a record.
func fieldsOf(record *Record) []Field {
	fields := make([]Field, 0, 3+len(record.Fields))
	add := func(key role, value string) {
		if value != "" {
			fields = append(fields, Field{Key: string(key), Value: value})
		}
	}
	hasSolution := present(&record.Solution) && record.Err == nil
	if present(&record.Grid) || !hasSolution && record.Err == nil {
		add(rolePuzzle, record.Grid.String())
	}
	if hasSolution {
		add(roleSolution, besidePuzzle(&record.Solution, &record.Grid))
	}
	if record.Err != nil {
		add(keyStatus, status(record.Err))
	}
	if present(&record.Entries) {
		add(roleEntries, besidePuzzle(&record.Entries, &record.Grid))
	}
	add(roleMarks, marksText(record.Marks))
	for _, field := range record.Fields {
		if indexOfKey(fields, field.Key) < 0 {
			fields = append(fields, field)
		}
	}
	add(roleName, record.Name)
	add(roleComment, record.Comment)
	return fields
}

func indexOfKey(fields []Field, key string) int {
	return slices.IndexFunc(fields, func(f Field) bool { return f.Key == key })
}
