/** The entry of the copy that opens from a folder: the usual one, over shared storage. */

import { useBackend } from "../../storage/store.js";
import { frameStorage } from "./frame-storage.js";

const storage = frameStorage();
useBackend(storage);
import("../../main.js");

// The theme switch remembers its choice by itself, which in Firefox lasts for one file only.
const root = document.documentElement;
storage.theme().then(
  (theme) => {
    if (theme) root.dataset.theme = theme;
    const remember = () => storage.theme(root.dataset.theme ?? "").catch(() => {});
    new MutationObserver(remember).observe(root, { attributeFilter: ["data-theme"] });
  },
  () => {},
);
