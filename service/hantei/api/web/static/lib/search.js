// Searching a reference by words, typed in any width and case.

const folded = (text) => text.normalize("NFKC").toLowerCase();

/** The entries `{name, description}` that have every word: first those with them in the name, shortest first. */
export function search(entries, typed) {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  const hasAll = (text) => words.every((word) => folded(text).includes(word));
  const byName = entries.filter(({ name }) => hasAll(name)).sort((a, b) => a.name.length - b.name.length);
  return [
    ...byName,
    ...entries.filter(({ name, description }) => !hasAll(name) && hasAll(`${name} ${description}`)),
  ];
}
