// What the pages use that TypeScript's own library does not know of.

interface Window {
  /** Material's: fires for each page, instant navigation included. */
  document$?: { subscribe(listener: () => void): void };
  /** Material's: fires when instant navigation changes the address. */
  location$?: { subscribe(listener: () => void): void };
  /** Made ahead of the modules, for a returning reader. */
  greywingWorker?: Worker;
  /** In a copy opened from a folder only. */
  greywingRuntime?: { worker: string; files: unknown };
}

interface Navigator {
  connection?: { saveData: boolean };
}

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): void };
}
