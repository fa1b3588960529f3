/**
 * A page opened from a folder may not load modules from files. The build puts their sources, as
 * `sources`, round this classic script, and an import map finds them by the names it gave them.
 */

const imports = Object.fromEntries(
  // @ts-expect-error `sources` comes from the build.
  Object.entries(sources).map(([name, source]) => [
    name,
    URL.createObjectURL(new Blob([String(source)], { type: "text/javascript" })),
  ]),
);

/** @param {string} type @param {string} textContent */
const addScript = (type, textContent) =>
  document.body.append(Object.assign(document.createElement("script"), { type, textContent }));

addScript("importmap", JSON.stringify({ imports }));
addScript("module", 'import "greywing/app/runtime/from-file/main.js";');
