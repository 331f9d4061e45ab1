package cli

import (
	"slices"
	"strconv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// setFields replaces the record's fields of the same keys, and adds the others.
func setFields(r *format.Record, fields ...format.Field) {
	kept := slices.DeleteFunc(slices.Clone(r.Fields), func(old format.Field) bool {
		i := slices.IndexFunc(fields, func(f format.Field) bool { return f.Key == old.Key })
		if i >= 0 && fields[i].Value != old.Value {
			warn(r, warnReplaced, old.Key)
		}
		return i >= 0
	})
	r.Fields = slices.Concat(kept, fields)
}

// dropFields removes fields that are no longer true of the record.
func dropFields(r *format.Record, keys ...string) {
	r.Fields = slices.DeleteFunc(slices.Clone(r.Fields), func(f format.Field) bool {
		isStale := slices.Contains(keys, f.Key)
		if isStale {
			warn(r, warnStale, f.Key)
		}
		return isStale
	})
}

func textField(key, value string) format.Field { return format.Field{Key: key, Value: value} }

func boolField(key string, value bool) format.Field {
	return format.Field{Key: key, Value: strconv.FormatBool(value), Bare: true}
}

func numberField[N int | uint64](key string, n N) format.Field {
	return format.Field{Key: key, Value: strconv.FormatUint(uint64(n), 10), Bare: true}
}

func ratingField(key string, rating sudoku.Rating) format.Field {
	return format.Field{Key: key, Value: rating.String(), Bare: true}
}
