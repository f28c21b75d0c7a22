/** The files of one build. tools/package-site.js writes it into the page. Paths are relative to that. */
interface Manifest {
  /** The main wasm and its script, which are all that the lobby needs. */
  wasm: string;
  script: string;
  /** The styles of everything but the lobby and the rules. */
  styles: string;
  /** The wasm files that a game's first move needs. */
  games: string[];
  /** The same for the dungeon. */
  dungeon: string[];
  /** Every file that the site needs offline, with its integrity hash. */
  hashes: Record<string, string>;
}
