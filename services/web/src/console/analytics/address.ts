import { useLocation } from 'preact-iso';

export type Query = Readonly<Record<string, string | undefined>>;

/** A page's choices are in its address, so that they can be reloaded, shared and gone back to. */
export function useAddress() {
  const { path, query, route } = useLocation();
  /** A change to nothing, or to an empty text, takes that choice out. */
  function hrefWith(changes: Query): string {
    const kept = Object.entries({ ...query, ...changes }).filter(([, value]) => value);
    const search = new URLSearchParams(kept as string[][]).toString();
    return search ? `${path}?${search}` : path;
  }
  return { query: query as Query, hrefWith, change: (changes: Query) => route(hrefWith(changes)) };
}
