/** Works out each distinct key once. Generated packages repeat the same texts thousands of times. */
export function memoized<T, K = string>(make: (key: K) => T): (key: K) => T {
  const known = new Map<K, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as T;
  };
}

/** Works out a value at first use. */
export function once<T>(make: () => T): () => T {
  return memoized<T, void>(make);
}

/** Works out a value once for each object, and holds it only as long as the object lives. */
export function perObject<K extends object, T>(make: (key: K) => T): (key: K) => T {
  const known = new WeakMap<K, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as T;
  };
}
