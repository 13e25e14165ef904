// The rule files that the build puts in.

declare const GALLERY: string[];
declare const FIRST_BOARD: string;
