// Line drawings on a grid of 24.

const SVG = "http://www.w3.org/2000/svg";
const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4m8-4v4",
  chat: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-4 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4M8 9h8m-8 3.5h5",
  check: "M5 12.5l4.5 4.5L19 7",
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  compare: "M12 4v16m-4 0h8M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zm14 0-3 7a3 2.5 0 0 0 6 0z",
  directions: "M20 4 4 11l7 2 2 7z",
  down: "M7 10l5 5 5-5",
  info: `${circle(12, 12, 9)}M12 11v5.5m0-9v.2`,
  locate: `${circle(12, 12, 7)}${circle(12, 12, 2)}M12 2v3m0 14v3M2 12h3m14 0h3`,
  minus: "M6 12h12",
  phone:
    "M5 4h3.5L10 8.5 8 10a12 12 0 0 0 6 6l1.5-2 4.5 1.5V19a1.5 1.5 0 0 1-1.5 1.5A16 16 0 0 1 3.5 5.5 1.5 1.5 0 0 1 5 4",
  pin: `M12 21c-4-4-7-7.5-7-11a7 7 0 0 1 14 0c0 3.5-3 7-7 11${circle(12, 10, 2.5)}`,
  plus: "M6 12h12m-6-6v12",
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5 20 20`,
  send: "M12 19V5m-6 6 6-6 6 6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2L9.4 9z",
  warning: "M12 4 2.5 20h19zM12 10v4.5m0 2.5v.2",
  // Food.
  plate: "M5 3v5a2.5 2.5 0 0 0 5 0V3M7.5 3v18M18 21V3c-3 1.5-4 6-4 11h4",
  bowl: "M3 12h18a9 8 0 0 1-5 7v1.5H8V19a9 8 0 0 1-5-7M8 8.5c-1.5-2 1.5-2.5 0-4.5m4 4.5c-1.5-2 1.5-2.5 0-4.5m4 4.5c-1.5-2 1.5-2.5 0-4.5",
  burger: "M4 10c0-7 16-7 16 0zM3 13.5c3-2 3 2 6 0s3 2 6 0 3 2 6 0M4 17h16c0 2-1 3-3 3H7c-2 0-3-1-3-3",
  cake: `M4 20v-8l10-5c3 0 6 2.5 6 5v8zm0-8h16M4 16h16${circle(14, 5, 1.5)}`,
  fish: "M22 12c-4-7-12-7-16 0 4 7 12 7 16 0M6 12 2 8v8zm11.5-1v.2M14 8.5c-1 2-1 5 0 7",
  pide: "M2.5 21.5C4 11 11 4 21.5 2.5 20 13 13 20 2.5 21.5M6.5 13l4.5 4.5M9.5 9.5l5 5M13 6.5l4.5 4.5",
  pizza: "M12 22 3.5 5.5a19 19 0 0 1 17 0zM5.2 8.8a16 16 0 0 1 13.6 0M10.5 11.5v.2m3 1.5v.2m-2 3v.2",
  skewer: "M2 22l3.5-3.5m13-13L22 2M3.5 16.5l4 4 3-3-4-4zm5-5 4 4 3-3-4-4zm5-5 4 4 3-3-4-4z",
  tea: "M7.5 3h9c-.3 3.5-2 5-2 7.5 0 2 1.5 3 1.5 5a2.5 2.5 0 0 1-2.5 2.5h-3A2.5 2.5 0 0 1 8 15.5c0-2 1.5-3 1.5-5 0-2.5-1.7-4-2-7.5m1 3.5h7M5 21h14",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
