// A search's filters, and the query that they make.

export const PLACE_KEYS = ["neighbourhood", "district", "city", "near", "origin"];
export const CUISINE_KEYS = ["cuisines", "any_cuisine", "not_cuisines"];
export const QUERY_KEYS = [
  ...PLACE_KEYS,
  ...CUISINE_KEYS,
  ...["features", "price", "rating", "min_rating", "open_now", "sort", "left_out", "bbox"],
  ...["table", "date", "time", "party_size"],
];

/** With these keys dropped and those set. What depended on the old search goes too. */
export function changed(filters, dropped, added = {}) {
  const kept = Object.entries(filters).filter(([key]) => key !== "left_out" && !dropped.includes(key));
  const given = Object.entries(added).filter(([, value]) => value && value.length !== 0);
  const next = Object.fromEntries([...kept, ...given]);
  if (next.sort === "nearest" && !next.near && !next.origin) delete next.sort;
  return next;
}

export function toQuery({ table, ...filters }, more = {}) {
  const query = new URLSearchParams();
  for (const [key, values] of Object.entries({ ...filters, table: table && true, ...table, ...more })) {
    for (const value of [values ?? []].flat()) query.append(key, isPoint(value) ? `${value.lat},${value.lon}` : value);
  }
  query.sort();
  return query;
}

export const same = (one, other) => String(toQuery(one)) === String(toQuery(other));
export const isPoint = (value) => value?.lat !== undefined;
