/** A hash of everything in the site. */
declare const RELEASE: string;
/** What to keep beside the page, its script and its style, relative to the worker. */
declare const FILES: string[];
/** What a script or a style ends with, unless it was cut off. */
declare const END_MARK: string;
