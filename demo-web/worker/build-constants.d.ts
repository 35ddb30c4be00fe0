/** A hash of everything in the site. */
declare const RELEASE: string;
/** What to keep for offline use, relative to the worker. */
declare const FILES: string[];
