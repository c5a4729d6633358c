// What must be remembered about a handle or an address, which ROCm cannot be asked for.
#ifndef HIPIFY_ANSWERS_NOTES_H
#define HIPIFY_ANSWERS_NOTES_H

#include <hipify/answers/around.h>

// The first member of whatever is noted.
struct hipifyNote {
  const void* subject;
  struct hipifyNote* next;
};

// The lock guards the list, and not what a note says. It is held for a few steps.
struct hipifyNotes {
  struct hipifyNote* first;
  char lock;
};

static inline void hipifyLock(struct hipifyNotes* notes) {
  while (__atomic_test_and_set(&notes->lock, __ATOMIC_ACQUIRE)) {
  }
}
static inline void hipifyUnlock(struct hipifyNotes* notes) { __atomic_clear(&notes->lock, __ATOMIC_RELEASE); }

static inline int hipifyHasNotes(struct hipifyNotes* notes) {
  return __atomic_load_n(&notes->first, __ATOMIC_RELAXED) != 0;
}

// Finds a subject's note. If there is none, adds one of `bytes` zeros, unless that is 0 or memory is short.
static inline void* hipifyNoteOf(struct hipifyNotes* notes, const void* subject, size_t bytes) {
  struct hipifyNote* note;
  hipifyLock(notes);
  for (note = notes->first; note && note->subject != subject;) note = note->next;
  if (!note && bytes && (note = (struct hipifyNote*)__builtin_calloc(1, bytes))) {
    note->subject = subject;
    note->next = notes->first;
    __atomic_store_n(&notes->first, note, __ATOMIC_RELAXED);
  }
  hipifyUnlock(notes);
  return note;
}

// Says whether there was a note.
static inline int hipifyForget(struct hipifyNotes* notes, const void* subject) {
  struct hipifyNote **link = &notes->first, *note;
  hipifyLock(notes);
  while ((note = *link) && note->subject != subject) link = &note->next;
  if (note) __atomic_store_n(link, note->next, __ATOMIC_RELAXED);
  hipifyUnlock(notes);
  if (!note) return 0;
  __builtin_free(note);
  return 1;
}

#endif
