/** The hashes of the engines and the worker, by file name. `cargo xtask site` fills this in. */
declare const HASHES: Record<string, string>;

interface Window {
  /** What `boot.js` offers to the page's script. */
  boot: {
    /** The name of the engine that this browser can run. */
    engine: string;
    /** The file of the starter engine, or "" if this visit begins with the whole one. */
    starter: string;
    /** Downloads an engine or the worker, and fails unless it matches its hash. */
    fetchAsset(name: string): Promise<Response>;
    /** Reloads the page if the host has another build by now. */
    reloadIfOutdated(): void;
    /** Replaces the whole page with a notice. */
    showNotice(id: "unsupported" | "unloaded"): void;
  };
}
