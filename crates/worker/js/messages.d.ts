// The messages between the page and the worker.

/** The first message to a new worker. */
export interface Start {
  /** The engine's WebAssembly. */
  code: ArrayBuffer;
  edition: string;
  roomsUrl?: string;
  /** Ids and entries that an earlier worker couldn't store. */
  unsaved: [string, string][];
}

export interface Request {
  /** The page's address, such as `#/helper?game=1a2b`. */
  address: string;
  /** The site's own address, up to the `#`. */
  site: string;
  /** Language tags, the most wanted first. */
  languages: string[];
  /** A form or a file to post. */
  body?: Uint8Array;
}

export interface Response {
  /** Set, and nothing else, if the starter engine leaves this much of the request to the whole one. */
  rest?: Request;
  status: number;
  /** Where the redirects have led. */
  address: string;
  body: string;
  /** Set if the body is a file to download. */
  fileName?: string;
  /** Set if the address switches the language. */
  chosenLanguage?: string;
  unsaved: [string, string][];
}
