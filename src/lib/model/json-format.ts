export const JSON_FORMAT = 'tack';
/** Raised only when an older Tack would misread the file. New fields alone do not raise it. */
export const JSON_VERSION = 1;
