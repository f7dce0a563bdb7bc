/** One namespace in the index of names. Its pages are at `folder` + `page`. */
export interface NameGroup {
  namespace: string;
  folder: string;
  page: string;
  names: {
    name: string;
    label: string;
    /** Lower comes first among equal matches. */
    rank: number;
    /** Missing where it is the namespace, a dot and the name. */
    page?: string;
    /** The other names in its family, with `*` for `name`. */
    twins?: string[];
  }[];
}

export interface Hit {
  title: string;
  context: string;
  /** Below the base, with its closing slash. */
  path: string;
  /** HTML from Pagefind: text and `<mark>`. */
  excerpt?: string;
}

const MOST_HITS = 8;

/** The pages whose name is the query or begins with it, the exact ones first. Case and underscores count last. */
export function findNames(groups: NameGroup[], query: string): Hit[] {
  const wanted = loose(query);
  if (!wanted) return [];
  const closeness = (namespace: string, name: string): number => {
    const id = `.${namespace}.${name}`;
    if (id.endsWith(`.${query}`)) return 0;
    if (loose(id).endsWith(`.${wanted}`)) return 1;
    return loose(id).includes(`.${wanted}`, loose(`.${namespace}`).length - wanted.lastIndexOf(".") - 1) ? 3 : Infinity;
  };
  const found = groups.flatMap(({ namespace, folder, page, names }) => [
    {
      title: namespace,
      context: "namespace",
      path: `${folder}${page}/`,
      distance: loose(`.${namespace}`).endsWith(`.${wanted}`) ? 2 : Infinity,
      rank: 0,
    },
    ...names.map(({ name, label, rank, page = `${namespace}.${name}`, twins = [] }) => ({
      title: name,
      context: `${label} in ${namespace}`,
      path: `${folder}${page}/`,
      distance: Math.min(
        closeness(namespace, name),
        ...twins.map((twin) => closeness(namespace, twin.split("*").join(name)) + 0.5),
      ),
      rank,
    })),
  ]);
  return found
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance || a.rank - b.rank || a.title.length - b.title.length)
    .slice(0, MOST_HITS)
    .map(({ title, context, path }) => ({ title, context, path: encodeURI(path) }));
}

function loose(text: string): string {
  return text.toLowerCase().replace(/[_\s]/g, "");
}
