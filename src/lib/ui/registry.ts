/** What components have entered under a key, for as long as they are on the page. */
export class Registry<Key, Value> extends Map<Key, Value> {
  /** Returns its own clean-up, which spares an entry that has taken this one's place. */
  register(key: Key, value: Value): () => void {
    this.set(key, value);
    return () => void (this.get(key) === value && this.delete(key));
  }
}
