// Gathers marks that would overlap at a zoom. One pass: each joins a cluster within reach, or starts one.

const REACH_PX = 48;
const NEIGHBOURS = [0, -1, 1].flatMap((across) => [0, -1, 1].map((down) => [across, down]));

/** Returns the clusters for a zoom, as {x, y, count, marks}. A cluster stands on its first mark, the best ranked. */
export function clusterer(rows) {
  const marks = rows.map(([lat, lon, count, id, name]) => {
    const { x, y } = L.CRS.EPSG3857.latLngToPoint(L.latLng(lat, lon), 0);
    return { lat, lon, count, id, name, x, y };
  });
  const byZoom = new Map();
  return (zoom) => {
    if (!byZoom.has(zoom)) byZoom.set(zoom, cluster(marks, 2 ** zoom));
    return byZoom.get(zoom);
  };
}

function cluster(marks, scale) {
  const cells = new Map();
  const keyOf = (x, y, [across, down] = [0, 0]) =>
    (Math.floor(x / REACH_PX) + across) * 2 ** 24 + Math.floor(y / REACH_PX) + down;
  const clusters = [];
  for (const mark of marks) {
    const [x, y] = [mark.x * scale, mark.y * scale];
    const isInReach = (other) => Math.hypot(other.x - x, other.y - y) < REACH_PX;
    let home;
    for (const step of NEIGHBOURS) home ??= cells.get(keyOf(x, y, step))?.find(isInReach);
    if (!home) {
      home = { x, y, count: 0, marks: [] };
      clusters.push(home);
      cells.set(keyOf(x, y), [...(cells.get(keyOf(x, y)) ?? []), home]);
    }
    home.count += mark.count;
    home.marks.push(mark);
  }
  return clusters;
}
