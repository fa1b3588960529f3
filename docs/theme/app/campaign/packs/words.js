import { captions } from "../../controls/captions.js";

/** The view's words have joined the shared captions by the time anything is drawn. */
export const words = /** @type {typeof captions & py.Words["pack_page"]} */ (captions);
