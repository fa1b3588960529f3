import { html } from "../lit.js";

const PATHS = {
  undo: "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 10h-3",
  redo: "m16 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 10h3",
  folder: "M3 5h6l2 3h10v11H3z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  link: "m9 15 6-6M11 6l2-2a5 5 0 0 1 7 7l-2 2M6 11l-2 2a5 5 0 0 0 7 7l2-2",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  die: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  frame: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5M12 12h.1",
  picture: "M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 5M16 9h.1",
  screen: "M3 4h18v12H3zM8 20h8m-4-4v4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  check: "m4 13 5 5L20 7",
  error: "M12 3a9 9 0 1 0 .01 0M9 9l6 6M15 9l-6 6",
  warning: "M12 3 2 20h20zM12 10v4m0 3v.1",
  approval: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v2m0 3v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="gw-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
