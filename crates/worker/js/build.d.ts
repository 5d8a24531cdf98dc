/** The build that a service worker belongs to, with each file's hash by its path. `cargo xtask site` fills this in. */
declare const BUILD: { edition: string; hashes: Record<string, string> };
