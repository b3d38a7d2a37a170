// Runs the search in force, for the list and the map.

import { latestOnly, request } from "../core/http.js";
import { set, state, watch } from "../core/state.js";
import { toQuery } from "./filters.js";

const PAGE = 30;
const latest = latestOnly();

export function startSearch() {
  watch(["filters", "bbox"], runSearch);
}

function runSearch() {
  set({ results: null });
  latest(
    Promise.all([findVenues(state.filters, { bbox: state.bbox, limit: PAGE }), findMarks(state.bbox), loadOptions()]),
    ([results, marks]) => set({ results, marks }),
    (error) => set({ results: { error, retry: runSearch }, marks: null }),
  );
}

export function findVenues(filters, more) {
  return request("/api/venues", { query: toQuery(filters, more) });
}

export function findMarks(bbox) {
  return request("/api/map", { query: toQuery(state.filters, { bbox }) });
}

export function findMore(offset) {
  return findVenues(state.filters, { bbox: state.bbox, limit: PAGE, offset });
}

async function loadOptions() {
  if (!state.options) set({ options: await request("/api/options") });
}
