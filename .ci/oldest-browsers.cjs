// Lists what the given scripts and style sheets use that a browser of `browserslist` lacks.

const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const DoIUse = require("doiuse");
const { Linter } = require("eslint");
const compat = require("eslint-plugin-compat");
const postcss = require("postcss");

const browsers = readFileSync(join(__dirname, "browserslist"), "utf8").match(/^[^#\n].*/gm);

// The build supplies the prefixes; a page works as well without the others.
const HARMLESS_CSS = [
  "css-hyphens",
  "css-masks",
  "css-paged-media",
  "css-resize",
  "css-scrollbar",
  "css-selection",
  "css-text-wrap-balance",
  "css-touch-action",
  "css3-cursors",
  "css3-cursors-grab",
  "css3-cursors-newer",
];
// Used only after a check that they are there.
const CHECKED_FOR = ["ClipboardItem", "navigator.connection", "navigator.wakeLock", "requestIdleCallback"];

function inScript(path) {
  const config = {
    plugins: { compat },
    rules: { "compat/compat": "error" },
    settings: { browsers, lintAllEsApis: true, polyfills: CHECKED_FOR },
    languageOptions: { ecmaVersion: 2023 },
  };
  const found = new Linter().verify(readFileSync(path, "utf8"), config);
  return found.map(({ line, message }) => `${path}:${line}: ${message}`);
}

function inStyleSheet(path) {
  const found = [];
  const onFeatureUsage = ({ feature, featureData: { missing }, usage }) =>
    missing && found.push(`${path}:${usage.source.start.line}: ${feature} is not in ${missing}`);
  const plugin = new DoIUse({ browsers, ignore: HARMLESS_CSS, onFeatureUsage });
  postcss(plugin).process(readFileSync(path, "utf8"), { from: path }).sync();
  return found;
}

const paths = process.argv.slice(2);
const faults = paths.flatMap((path) => (path.endsWith(".js") ? inScript : inStyleSheet)(path));
for (const fault of faults) console.log(fault);
process.exitCode = faults.length ? 1 : 0;
