package order

// Generation is how many keys a Recent is sure to remember.
const Generation = 8192

// Recent is a map that forgets what has not been put for long. It takes all of its memory at the
// first Put, so the heap stays level if V holds no pointer to more. It is not safe for concurrent use.
type Recent[V any] struct{ young, old map[int64]V }

func (r *Recent[V]) Get(key int64) (v V, ok bool) {
	if v, ok = r.young[key]; !ok {
		v, ok = r.old[key]
	}
	return v, ok
}

func (r *Recent[V]) Put(key int64, v V) {
	if r.young == nil {
		r.young, r.old = make(map[int64]V, Generation), make(map[int64]V, Generation)
	} else if len(r.young) >= Generation {
		clear(r.old)
		r.young, r.old = r.old, r.young
	}
	r.young[key] = v
}

// Len counts the keys that are held, some of them twice.
func (r *Recent[V]) Len() int { return len(r.young) + len(r.old) }
